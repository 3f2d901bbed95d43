title:
  en: Sweep the thresholds
  zh: 扫描阈值
prompt:
  en: |
    Replace each `...` to finish `sweep(actual, scores)`. `actual` is a list of 0 and 1, with 1
    positive, and `scores` has a number for each sample, in no particular order. A score can be any
    number, even below 0 or above 1.

    Return a list with one `(threshold, precision, recall)` for each **distinct** score, from the
    highest to the lowest. A sample is flagged when its score is at or above the threshold.

    With no positives, recall is `0.0`. Empty lists give an empty list. Do not round anything, and
    do not use scikit-learn.
  zh: |
    把每处 `...` 换成代码，补全 `sweep(actual, scores)`。`actual` 是由 0 和 1 组成的列表，1 是正类；`scores` 是各样本的分数，没有排过序，也不一定在 0 到 1 之间。

    返回一个列表：把每个**不同的**分数当作阈值，从高到低，各给出一个 `(阈值, 精确率, 召回率)`。分数大于或等于阈值的样本会被标记。

    没有正例时，召回率取 `0.0`。输入为空列表时，返回空列表。不要四舍五入，也不要用 scikit-learn。
hints:
  - en: A `set` drops repeated scores, and `sorted` with `reverse=True` puts the highest first.
    zh: 用 `set` 去掉重复的分数，再用 `sorted` 加上 `reverse=True` 从高到低排序。
  - en: The list `flagged` holds the labels of the flagged samples. Its sum is TP, and its length is TP + FP. It is never empty, because the threshold is one of the scores.
    zh: 列表 `flagged` 里是被标记样本的标签，求和就是 TP，长度就是 TP + FP。阈值本身就是某个样本的分数，所以它不会是空的。
  - en: Loop over `sorted(set(scores), reverse=True)` and test `s >= t`. Precision is `tp / len(flagged)`, and recall is `tp / positives if positives else 0.0`.
    zh: 遍历 `sorted(set(scores), reverse=True)`，条件写 `s >= t`。精确率是 `tp / len(flagged)`，召回率是 `tp / positives if positives else 0.0`。
starter: |
  def sweep(actual, scores):
      positives = sum(actual)
      rows = []
      for t in ...:
          flagged = [a for a, s in zip(actual, scores) if ...]
          tp = sum(flagged)
          precision = ...
          recall = ...
          rows.append((t, precision, recall))
      return rows
solution: |
  def sweep(actual, scores):
      positives = sum(actual)
      rows = []
      for t in sorted(set(scores), reverse=True):
          flagged = [a for a, s in zip(actual, scores) if s >= t]
          tp = sum(flagged)
          precision = tp / len(flagged)
          recall = tp / positives if positives else 0.0
          rows.append((t, precision, recall))
      return rows
forbid: [sklearn]
examples:
  - sweep([0, 1, 1, 0, 0], [0.6, 0.9, 0.3, 0.3, 0.1])
  - sweep([0, 0], [0.2, 0.7])
hidden:
  - call: sweep([], [])
    about: {en: Both lists are empty, zh: 两个列表都是空的}
  - call: sweep([1, 0, 0, 1, 0], [0.5, 0.5, 0.5, 0.5, 0.5])
    about: {en: Every score is the same, zh: 所有分数都相同}
  - call: sweep([1, 1, 1], [0.2, 0.8, 0.4])
    about: {en: Every sample is positive, zh: 所有样本都是正例}
  - call: sweep([1, 0, 1, 0], [0.9912, 0.9911, 0.9914, 0.9913])
    about: {en: The scores are very close together, zh: 分数非常接近}
  - call: sweep([0, 1, 0, 1, 1], [-3.5, 12, 0, -1, 2.5])
    about: {en: Some scores are negative or above 1, zh: 有的分数是负数或大于 1}
withheld:
  - sweep([1, 0, 0, 1, 0, 1, 0], [0.35, 0.8, 0.35, 0.8, 0.05, 0.6, 0.35])
  - sweep([0, 0, 0, 0], [3, 1, 3, 2])
generate: |
  def case(rng):
      size = rng.randint(1, 7)
      actual = [int(rng.random() < 0.4) for _ in range(size)]
      scores = [rng.randint(1, 9) / 10 for _ in range(size)]
      return f"sweep({actual}, {scores})"
mistakes:
  strictly-above:
    replace: s >= t
    with: s > t
    also:
      - replace: "s >= t]\n        tp = sum(flagged)\n        precision = tp / len(flagged)"
        with: "s > t]\n        tp = sum(flagged)\n        precision = tp / len(flagged) if flagged else 0.0"
      - replace: "s >= t]\n        tp = sum(flagged)\n        precision = tp / len(flagged)"
        with: "s > t]\n        tp = sum(flagged)\n        precision = tp / len(flagged) if flagged else 1.0"
    says:
      en: At the highest threshold your code has nothing to count. A score equal to the threshold is flagged, so compare with `>=`.
      zh: 在最高的阈值下，你的代码一个样本也没数到。分数等于阈值时也要标记，请用 `>=` 比较。
  flags-low-scores:
    replace: s >= t
    with: s <= t
    says:
      en: You flag the scores at or below the threshold. A high score means positive, so turn the comparison round.
      zh: 你标记的是小于或等于阈值的分数。分数越高越像正例，比较的方向要反过来。
  repeated-thresholds:
    replace: set(scores)
    with: scores
    says:
      en: A score that occurs twice gives you two rows. Tied scores make one threshold, so remove the repeats first.
      zh: 同一个分数出现两次，你就给出了两行。并列的分数只算一个阈值，请先去重。
  lowest-first:
    replace: ", reverse=True"
    with: ""
    says:
      en: Your rows run from the lowest threshold up. Start from the highest.
      zh: 你的结果是按阈值从低到高排的，应当从最高的开始。
  not-sorted:
    replace: sorted(set(scores), reverse=True)
    with: set(scores)
    also:
      - {replace: "sorted(set(scores), reverse=True)", with: "dict.fromkeys(scores)"}
      - {replace: "sorted(set(scores), reverse=True)", with: "set(sorted(scores, reverse=True))"}
      - {replace: "sorted(set(scores), reverse=True)", with: "scores"}
    says:
      en: Your thresholds are not in order. The scores arrive unsorted, and a `set` keeps no order, so sort last.
      zh: 你的阈值没有按顺序排列。传入的分数是乱序的，`set` 也不保留顺序，所以排序要放在最后一步。
  precision-recall-swapped:
    replace: (t, precision, recall)
    with: (t, recall, precision)
    says:
      en: Precision and recall have changed places. Precision divides by the number flagged, and comes first.
      zh: 精确率和召回率弄反了。精确率的分母是标记数，在结果里排在召回率前面。
  no-guard:
    replace: " if positives else 0.0"
    with: ""
    says:
      en: With no positives, recall divides by zero. It should be `0.0` then.
      zh: 没有正例时，召回率的分母是 0，这时应取 `0.0`。
  over-all-samples:
    replace: tp / len(flagged)
    with: tp / len(actual)
    also:
      - {replace: tp / positives, with: tp / len(actual)}
    says:
      en: One of your ratios divides by all the samples. Precision divides by the flagged ones, and recall by the positives.
      zh: 有一个比率除以了样本总数。精确率的分母是标记数，召回率的分母是正例数。
