title:
  en: The Brier score
  zh: Brier 分数
prompt:
  en: |
    Replace each `...` to finish `brier(actual, probabilities)`. `actual` is a list of 0 and 1, and
    `probabilities` gives each sample's predicted probability of being 1. The lists have the same
    length, and are never empty.

    Return the mean of the squared gaps between probability and label, not rounded. Do not use scikit-learn.
  zh: |
    把每处 `...` 换成代码，补全 `brier(actual, probabilities)`。`actual` 是由 0 和 1 组成的列表，`probabilities` 是模型给出的各样本为 1 的概率。两个列表等长，且不为空。

    返回概率与标签之差的平方的平均值，不要四舍五入。不要用 scikit-learn。
hints:
  - en: A probability of 0.8 is 0.2 away from the label 1, and 0.8 away from the label 0. One subtraction covers both, since squaring removes the sign.
    zh: 概率 0.8 与标签 1 相差 0.2，与标签 0 相差 0.8。平方会去掉正负号，所以两种情况用同一个减法就行。
  - en: Add `(p - a) ** 2` for each sample, then divide the total by `len(actual)`. In Python a power is `**`, not `^`.
    zh: 每个样本累加 `(p - a) ** 2`，最后用总和除以 `len(actual)`。Python 的乘方是 `**`，不是 `^`。
starter: |
  def brier(actual, probabilities):
      total = 0.0
      for a, p in zip(actual, probabilities):
          total += ...
      return ...
solution: |
  def brier(actual, probabilities):
      total = 0.0
      for a, p in zip(actual, probabilities):
          total += (p - a) ** 2
      return total / len(actual)
forbid: [sklearn]
examples:
  - call: brier([1, 0], [0.75, 0.5])
    returns: 0.15625
hidden:
  - call: brier([1, 0, 1], [1.0, 0.0, 1.0])
    about: {en: The model is certain and right, zh: 模型十分肯定，而且都说对了}
  - call: brier([1, 0, 0], [0.0, 1.0, 1.0])
    about: {en: The model is certain and wrong, zh: 模型十分肯定，却都说错了}
  - call: brier([0, 0, 0], [0.2, 0.6, 0.1])
    about: {en: No sample is positive, zh: 一个正例也没有}
  - call: brier([1], [0.123])
    about: {en: There is only one sample, zh: 只有一个样本}
  - call: brier([1] + [0] * 99, [0.01] * 100)
    about: {en: Positives are rare, zh: 正例很少}
withheld:
  - brier([1, 0, 0, 1, 0, 1, 0], [0.35, 0.8, 0.35, 0.8, 0.05, 0.6, 0.35])
  - brier([1, 1, 1], [0.5, 0.999, 0.25])
generate: |
  def case(rng):
      actual = [rng.randint(0, 1) for _ in range(rng.randint(2, 7))]
      return f"brier({actual}, {[rng.randint(0, 10) / 10 for _ in actual]})"
mistakes:
  not-squared:
    replace: (p - a) ** 2
    with: abs(p - a)
    also:
      - {replace: (p - a) ** 2, with: p - a}
      - {replace: (p - a) ** 2, with: a - p}
      - {replace: (p - a) ** 2, with: (p - a) * 2}
    says:
      en: The gaps are not squared. Put the subtraction in brackets, then `** 2`; the square is what makes a confident error cost more.
      zh: 差值没有取平方，请给减法加上括号，再写 `** 2`。有了平方，说得越笃定，错了才扣得越多。
  missing-brackets:
    replace: (p - a) ** 2
    with: a - p ** 2
    also:
      - {replace: (p - a) ** 2, with: p ** 2 - a ** 2}
    says:
      en: You do not square the gap itself. Subtract first, inside brackets, and square the result.
      zh: 你没有对差值本身取平方。请先在括号里相减，再对结果平方。
  sum-not-mean:
    replace: total / len(actual)
    with: total
    says:
      en: You return the sum, which grows with the number of samples. Divide by that number.
      zh: 你返回的是总和，样本越多它就越大。还要除以样本数。
  thresholded:
    replace: (p - a) ** 2
    with: ((p >= 0.5) - a) ** 2
    also:
      - {replace: (p - a) ** 2, with: (round(p) - a) ** 2}
    says:
      en: You turn each probability into 0 or 1 first, which gives the error rate. Use the probability as it is.
      zh: 你先把概率变成了 0 或 1，算出的是错误率。请直接使用概率。
  square-root:
    replace: total / len(actual)
    with: (total / len(actual)) ** 0.5
    says:
      en: You take a square root at the end. The Brier score is the mean of the squares itself.
      zh: 你在最后开了平方。Brier 分数就是平方的平均值，不用再开方。
  higher-is-better:
    replace: total / len(actual)
    with: 1 - total / len(actual)
    says:
      en: You return 1 minus the Brier score. It is a penalty, so perfect forecasts get 0.
      zh: 你返回的是 1 减去 Brier 分数。它算的是扣分，完美的预报应当得 0。
dismiss:
  - p - a -> a - p
  - len(actual) -> len(probabilities)
