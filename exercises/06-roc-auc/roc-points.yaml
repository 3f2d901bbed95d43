title:
  en: Points of the ROC curve
  zh: ROC 曲线上的点
prompt:
  en: |
    This `roc_points(actual, scores)` starts in the wrong place, and gives a different curve if you
    shuffle samples with tied scores. Repair it, or write it afresh.

    Return a list of `(fpr, tpr)`. The first is `(0.0, 0.0)`. Then comes one point for each
    **distinct** score, from the highest down, with every sample at or above that score flagged.
    Keep every such point, even in the middle of a straight stretch, and do not round.

    `actual` is a list of 0 and 1, with 1 positive, and both classes are always present. The
    scores can be any numbers, in any order. Do not use scikit-learn.
  zh: |
    下面的 `roc_points(actual, scores)` 起点不对，而且只要调换并列样本的先后，画出的曲线就会变。请修好它，也可以重写。

    返回由 `(fpr, tpr)` 组成的列表。第一个点是 `(0.0, 0.0)`；之后从高到低，每个**不同的**分数对应一个点，这时分数大于或等于它的样本都被标记。这些点都要保留，即使落在一段直线的中间；不要四舍五入。

    `actual` 是由 0 和 1 组成的列表，1 是正类，两个类别一定都有。分数可以是任意的数，没有排过序。不要用 scikit-learn。
hints:
  - en: Try it on two samples with the same score, one of each class. How many points should there be, and how many are there?
    zh: 用两个分数相同的样本试一试，一个正例、一个负例。应该有几个点？实际有几个？
  - en: Put the point for "nothing flagged" in the list before the loop. In the loop, add a point only after the last sample of a tied group.
    zh: 循环开始前，先把“什么都不标记”的那个点放进列表。在循环里，等一组并列的样本全部数完再添加点。
  - en: Start with `points = [(0.0, 0.0)]`. Append only `if i + 1 == len(ranked) or ranked[i + 1][0] != score`, that is, when no sample follows or the next score differs.
    zh: 一开始写 `points = [(0.0, 0.0)]`。只在 `i + 1 == len(ranked) or ranked[i + 1][0] != score` 成立时才添加点，也就是后面没有样本了，或者下一个分数不同。
starter: |
  def roc_points(actual, scores):
      positives = sum(actual)
      negatives = len(actual) - positives
      ranked = sorted(zip(scores, actual), key=lambda row: -row[0])
      points = []
      tp = fp = 0
      for i, (score, label) in enumerate(ranked):
          tp += label
          fp += 1 - label
          points.append((fp / negatives, tp / positives))
      return points
solution: |
  def roc_points(actual, scores):
      positives = sum(actual)
      negatives = len(actual) - positives
      ranked = sorted(zip(scores, actual), key=lambda row: -row[0])
      points = [(0.0, 0.0)]
      tp = fp = 0
      for i, (score, label) in enumerate(ranked):
          tp += label
          fp += 1 - label
          if i + 1 == len(ranked) or ranked[i + 1][0] != score:
              points.append((fp / negatives, tp / positives))
      return points
forbid: [sklearn]
examples:
  - roc_points([1, 0, 1], [0.9, 0.6, 0.3])
  - roc_points([0, 1, 0, 1], [0.5, 0.5, 0.2, 0.8])
hidden:
  - call: roc_points([1, 0, 0, 1, 0], [0.5, 0.5, 0.5, 0.5, 0.5])
    about: {en: Every score is the same, zh: 所有分数都相同}
  - call: roc_points([1, 0, 1, 0, 0], [0.8, 0.3, 0.8, 0.3, 0.6])
    about: {en: Samples of the same class are tied, zh: 同一类别的样本分数并列}
  - call: roc_points([1, 1, 1, 0, 0, 0], [0.9, 0.8, 0.7, 0.3, 0.2, 0.1])
    about: {en: Several points lie on one straight line, zh: 几个点在同一条直线上}
  - call: roc_points([1, 0, 1, 0], [0.99122, 0.99121, 0.99124, 0.99123])
    about: {en: The scores are very close together, zh: 分数非常接近}
  - call: roc_points([0, 1, 0, 1, 1, 0], [-3.5, 12, 0, -1, 0, 7])
    about: {en: Some scores are negative or above 1, zh: 有的分数是负数或大于 1}
withheld:
  - roc_points([1, 0, 0, 1, 0, 1, 0], [0.35, 0.8, 0.35, 0.8, 0.05, 0.6, 0.35])
  - roc_points([0, 1, 1, 0], [1, 0, 1, 1])
generate: |
  def case(rng):
      actual = [0, 1] + [rng.randint(0, 1) for _ in range(rng.randint(0, 5))]
      rng.shuffle(actual)
      scores = [rng.randint(1, 7) / 10 for _ in actual]
      return f"roc_points({actual}, {scores})"
mistakes:
  no-origin:
    replace: points = [(0.0, 0.0)]
    with: points = []
    says:
      en: Your curve lacks its first point. With a threshold above every score, nothing is flagged and both rates are 0.
      zh: 你的曲线少了第一个点。阈值高于所有分数时，什么都不标记，两个比率都是 0。
  ties-one-by-one:
    replace: if i + 1 == len(ranked) or ranked[i + 1][0] != score
    with: if True
    also:
      - code: |
          def roc_points(actual, scores):
              ranked = [a for _, a in sorted(zip(scores, actual), reverse=True)]
              return [
                  (ranked[:k].count(0) / actual.count(0), sum(ranked[:k]) / sum(actual))
                  for k in range(len(ranked) + 1)
              ]
    says:
      en: You add a point for every sample, even within a tie. No threshold can separate equal scores, so they make one point together.
      zh: 你给每个样本都添了一个点，并列的也不例外。相同的分数任何阈值都分不开，它们合起来只产生一个点。
  point-too-early:
    replace: if i + 1 == len(ranked) or ranked[i + 1][0] != score
    with: if i == 0 or ranked[i - 1][0] != score
    says:
      en: You add the point after the first sample of a tied group. Wait until the whole group is counted.
      zh: 一组并列的样本才数了第一个，你就添加了点。要等整组都数完。
  no-last-point:
    replace: i + 1 == len(ranked) or
    with: i + 1 < len(ranked) and
    says:
      en: Your curve stops short of (1, 1). The lowest score is a threshold too, and it flags everything.
      zh: 你的曲线没有走到 (1, 1)。最低的分数也是一个阈值，这时所有样本都被标记。
  axes-swapped:
    replace: (fp / negatives, tp / positives)
    with: (tp / positives, fp / negatives)
    says:
      en: The two rates have changed places. FPR, the share of the negatives that are flagged, comes first.
      zh: 两个比率弄反了。排在前面的应当是 FPR，即负例中被标记的比例。
  false-alarms-over-flags:
    replace: fp / negatives
    with: fp / (tp + fp)
    also:
      - {replace: fp / negatives, with: fp / len(actual)}
    says:
      en: FPR has the wrong denominator. Divide the false positives by the number of real negatives.
      zh: FPR 的分母不对，应当用假正例数除以实际的负例数。
dismiss:
  - len(actual) -> len(scores)
  - ranked[i + 1][0] != score -> ranked[i + 1][0] < score
