title:
  en: Repair the baseline
  zh: 修好基线
prompt:
  en: |
    `majority_baseline(train, test)` takes two lists of labels, either strings or whole numbers. It
    should return a dict with two keys:

    - `label`: the most common label in `train`. If several tie, the one that `sorted` puts first.
    - `accuracy`: the accuracy of always giving that label on `test`, from 0 to 1, not rounded.

    Neither list is empty, and the label might not occur in `test` at all. The code below runs, but it
    has two bugs. Repair them, without scikit-learn.
  zh: |
    `majority_baseline(train, test)` 接收两个标签列表，标签是字符串或整数。它应当返回一个字典，包含两个键：

    - `label`：`train` 里最常见的标签。如果有并列，取 `sorted` 排序后最靠前的。
    - `accuracy`：一律回答这个标签时，在 `test` 上的准确率，取值从 0 到 1，不要四舍五入。

    两个列表都不为空，这个标签在 `test` 里可能一次也不出现。下面的代码能运行，但有两处错误。请把它们改好，不要用 scikit-learn。
hints:
  - en: Which list may a model learn from? And which label does `most_common` give when two of them tie?
    zh: 模型只能从哪个列表里学？两个标签并列时，`most_common` 返回的又是哪一个？
  - en: Count `train`. Among equal counts, `most_common` keeps the label that it met first, so let it meet them in order, with `Counter(sorted(train))`.
    zh: 要统计的是 `train`。次数相同时，`most_common` 取先遇到的标签，所以先排好序再统计：`Counter(sorted(train))`。
starter: |
  from collections import Counter


  def majority_baseline(train, test):
      counts = Counter(test)
      label = counts.most_common(1)[0][0]
      accuracy = test.count(label) / len(test)
      return {"label": label, "accuracy": accuracy}
solution: |
  from collections import Counter


  def majority_baseline(train, test):
      counts = Counter(sorted(train))
      label = counts.most_common(1)[0][0]
      accuracy = test.count(label) / len(test)
      return {"label": label, "accuracy": accuracy}
dismiss:  # The first of the most common is the same however many are asked for.
  - counts.most_common(1) -> counts.most_common(2)
  - counts.most_common(1)[0] -> counts.most_common(1)[-1]
forbid: [sklearn]
examples:
  - majority_baseline([0, 0, 0, 1], [1, 1, 0, 1, 1])
  - majority_baseline(["spam", "ham", "spam", "ham"], ["ham", "ham", "spam"])
hidden:
  - call: majority_baseline(["b", "c", "c", "a", "c"], ["c", "a", "c", "c", "b", "c", "a"])
    about:
      en: The most common label is neither the first to appear nor the first in sorted order
      zh: 最常见的标签既不是最先出现的，也不是排序最靠前的
  - call: majority_baseline([1, 1, 0], [0, 0, 0, 0])
    about:
      en: The baseline's label is not in the test set
      zh: 基线的标签在测试集里没有出现
  - call: majority_baseline(["d", "b", "a", "c", "b", "d", "c"], ["d", "b", "d"])
    about:
      en: Three labels tie, and a rarer one sorts before them
      zh: 三个标签并列，另有一个较少见的标签排序更靠前
  - call: majority_baseline([10, 9, 9, 10], [10, 9, 10])
    about:
      en: Two numbers tie, and one has more digits
      zh: 两个整数并列，位数不同
  - call: majority_baseline([0, 1, 0, 1], [1, 0, 1])
    about:
      en: Two labels tie, and the smaller appears first
      zh: 两个标签并列，较小的先出现
  - call: majority_baseline(["ok"], ["ok"])
    about:
      en: Each list has one sample
      zh: 两个列表都只有一个样本
withheld:
  - majority_baseline(list("zyxzyxw"), list("xxzyzzz"))
  - majority_baseline([3] * 5 + [-2] * 4, [-2] * 9 + [3] * 2)
generate: |
  def case(rng):
      labels = rng.choice([[0, 1], [2, 7, 11], ["a", "b", "c"]])
      train = rng.choices(labels, k=rng.randint(1, 8))
      test = rng.choices(labels, k=rng.randint(1, 9))
      return f"majority_baseline({train}, {test})"
mistakes:
  learns-from-test:
    replace: sorted(train)
    with: sorted(test)
    also:
      - {replace: sorted(train), with: list(test)}
      - {replace: sorted(train), with: sorted(train + test)}
      - {replace: sorted(train), with: train + test}
    says:
      en: The test labels have a say in which label you choose. A baseline is a model, so it may learn only from `train`.
      zh: 你选标签时用到了测试集。基线也是模型，只能从 `train` 里学。
  tie-by-position:
    replace: sorted(train)
    with: train
    also:
      - {replace: sorted(train), with: "train[::-1]"}
    says:
      en: When labels tie, your choice depends on the order of the rows. Take the tied label that sorts first.
      zh: 标签并列时，你的结果取决于行的顺序。应当在并列的标签里取排序最靠前的。
  tie-to-last:
    replace: sorted(train)
    with: sorted(train, reverse=True)
    says:
      en: When labels tie, you take the one that sorts last. Take the one that sorts first.
      zh: 标签并列时，你取的是排序最靠后的，应当取最靠前的。
  counts-ignored:
    replace: counts.most_common(1)[0][0]
    with: min(counts)
    also:
      - {replace: "counts.most_common(1)[0][0]", with: max(counts)}
    says:
      en: You choose by the labels' own order, however often each occurs. The count comes first; the order only settles a tie.
      zh: 你只按标签本身的大小来选，没有看出现次数。应当先比次数，并列时才比大小。
  scored-on-train:
    replace: test.count(label) / len(test)
    with: train.count(label) / len(train)
    also:
      - {replace: test.count(label) / len(test), with: train.count(label) / len(test)}
      - {replace: test.count(label) / len(test), with: test.count(label) / len(train)}
    says:
      en: Your accuracy uses the training set. Once the label is chosen, both the count and the length come from `test`.
      zh: 你算准确率时用到了训练集。标签选定之后，分子和分母都应当来自 `test`。
