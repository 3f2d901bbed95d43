title:
  en: F1 with a convention
  zh: 带约定的 F1
prompt:
  en: |
    Finish `f1(actual, predicted, zero_division=0.0)`. The lists hold 0 and 1, with 1 positive. They
    have the same length, and may be empty. The counting is done for you.

    Return F1, from 0 to 1, not rounded. Return `zero_division` only when F1 itself is undefined:
    when TP, FP and FN are all 0. The caller may pass `0.0`, `1.0` or NaN for it. Do not use scikit-learn.
  zh: |
    补全 `f1(actual, predicted, zero_division=0.0)`。两个列表由 0 和 1 组成，1 是正类；它们长度相同，可能为空。计数部分已经写好了。

    返回 F1，取值从 0 到 1，不要四舍五入。只有 F1 本身无定义，也就是 TP、FP、FN 全为 0 时，才返回 `zero_division`，它可能是 `0.0`、`1.0` 或 NaN。不要用 scikit-learn。
hints:
  - en: Use the formula in counts. It has one denominator to check, where the one in precision and recall has three.
    zh: 用计数形式的公式，只需检查一个分母；先算精确率和召回率的话，就得检查三个。
  - en: The denominator is `2 * tp + fp + fn`. If it is 0, return `zero_division`. Otherwise return `2 * tp` divided by it.
    zh: 分母是 `2 * tp + fp + fn`。它为 0 就返回 `zero_division`，否则返回 `2 * tp` 除以它。
starter: |
  def f1(actual, predicted, zero_division=0.0):
      pairs = list(zip(actual, predicted))
      tp = pairs.count((1, 1))
      fp = pairs.count((0, 1))
      fn = pairs.count((1, 0))
      ...
solution: |
  def f1(actual, predicted, zero_division=0.0):
      pairs = list(zip(actual, predicted))
      tp = pairs.count((1, 1))
      fp = pairs.count((0, 1))
      fn = pairs.count((1, 0))
      whole = 2 * tp + fp + fn
      if whole == 0:
          return zero_division
      return 2 * tp / whole
forbid: [sklearn]
examples:
  - f1([1, 1, 1, 1, 0, 0], [1, 1, 0, 0, 1, 0])
  - f1([0, 0, 0], [0, 0, 0], zero_division=1.0)
hidden:
  - call: f1([1, 0, 1], [0, 0, 0], zero_division=1.0)
    about:
      en: There are positives, nothing is flagged, and `zero_division` is 1
      zh: 有正例，但什么都没标记，`zero_division` 为 1
  - call: f1([0, 0, 0], [0, 1, 0], zero_division=1.0)
    about:
      en: There is a flag but no positive, and `zero_division` is 1
      zh: 有标记，但没有正例，`zero_division` 为 1
  - call: f1([1, 0, 0], [0, 1, 0], zero_division=1.0)
    about:
      en: Precision and recall are both a true zero
      zh: 精确率和召回率都有定义，且都是 0
  - call: f1([1, 0], [0, 0], zero_division=float("nan"))
    about:
      en: Nothing is flagged, and `zero_division` is NaN
      zh: 什么都没标记，`zero_division` 为 NaN
  - call: f1([0, 0], [0, 0], zero_division=float("nan"))
    about:
      en: Every sample is a true negative, and `zero_division` is NaN
      zh: 所有样本都是真负例，`zero_division` 为 NaN
  - call: f1([], [])
    about:
      en: The lists are empty, and `zero_division` is not given
      zh: 列表为空，且没有传入 `zero_division`
  - call: f1([1, 0, 1], [1, 0, 1])
    about:
      en: Every prediction is right
      zh: 预测全部正确
withheld:
  - f1([1] * 7 + [0] * 6, [1] * 5 + [0] * 4 + [1] * 4)
  - f1([], [], zero_division=1.0)
  - f1([1] * 6, [0] * 6, zero_division=1.0)
generate: |
  def case(rng):
      size = rng.randint(1, 11)
      actual, predicted = (
          [int(rng.random() < share) for _ in range(size)]
          for share in rng.choices([0, 0.4, 0.6, 0.8], k=2)
      )
      return f"f1({actual}, {predicted}, zero_division={rng.choice([0.0, 1.0])})"
mistakes:
  no-guard:
    replace: "    if whole == 0:\n        return zero_division\n"
    with: ""
    says:
      en: You divide by zero when TP, FP and FN are all 0. Check the denominator first, and return `zero_division` then.
      zh: TP、FP、FN 全为 0 时，你的代码会除以零。请先检查分母，为 0 就返回 `zero_division`。
  convention-ignored:
    replace: return zero_division
    with: return 0.0
    says:
      en: When F1 is undefined you always give 0. Return the caller's `zero_division`.
      zh: F1 无定义时，你总是返回 0。应当返回调用者传入的 `zero_division`。
  true-zero-replaced:
    replace: whole == 0
    with: tp == 0
    also:
      - {replace: whole == 0, with: tp + fp == 0 or tp + fn == 0}
      - {replace: whole == 0, with: tp + fp == 0}
      - {replace: whole == 0, with: tp + fn == 0}
      - {replace: whole == 0, with: whole == 0 or (tp == 0 and fp and fn)}
    says:
      en: You return `zero_division` where F1 has a value. With no true positive and at least one error, F1 is a true 0, even if precision or recall is undefined.
      zh: F1 明明有定义，你却返回了 `zero_division`。没有真正例而至少有一个错误时，即使精确率或召回率无定义，F1 也是实实在在的 0。
  through-the-ratios:
    replace: return 2 * tp / whole
    with: return 2 / ((tp + fp) / tp + (tp + fn) / tp)
    says:
      en: You divide by zero when TP is 0 and there are errors, as happens when you go through precision and recall. The formula in counts gives 0 there.
      zh: TP 为 0 而又有错误时，你的代码会除以零，先算精确率和召回率就会这样。改用计数形式的公式，这时结果就是 0。
  missing-two:
    replace: 2 * tp
    with: tp
    also:
      - {replace: return 2 * tp, with: return tp}
      - {replace: whole = 2 * tp, with: whole = tp}
    says:
      en: A factor of 2 is missing. TP is doubled both above and below the line.
      zh: 少乘了 2。分子和分母里的 TP 都要乘 2。
  ordinary-mean:
    replace: return 2 * tp / whole
    with: return (tp / (tp + fp) + tp / (tp + fn)) / 2 if tp else 0.0
    says:
      en: That is the ordinary mean of precision and recall. F1 is their harmonic mean, $2TP / (2TP + FP + FN)$.
      zh: 你算的是精确率和召回率的算术平均。F1 是它们的调和平均，即 $2TP / (2TP + FP + FN)$。
