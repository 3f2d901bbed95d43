title:
  en: Compute AUC
  zh: 计算 AUC
prompt:
  en: |
    Write `auc(actual, scores)`, which returns the area under the ROC curve: a number from 0 to 1,
    not rounded. It equals the share of (positive, negative) pairs in which the positive has the
    higher score, with a tied pair counting half. Use either view.

    - `actual` is a list of 0 and 1, with 1 positive. Both classes are always present.
    - `scores` has a number for each sample, in no particular order. Scores can be negative, large,
      or extremely close; two are tied only if they are exactly equal.
    - A ranking that is worse than chance gets less than 0.5.

    There are at most a few hundred samples. Do not use scikit-learn.
  zh: |
    编写 `auc(actual, scores)`，返回 ROC 曲线下的面积，取值从 0 到 1，不要四舍五入。它也等于所有（正例，负例）样本对里，正例分数更高的比例，并列的样本对算一半。两种思路任选。

    - `actual` 是由 0 和 1 组成的列表，1 是正类，两个类别一定都有。
    - `scores` 是各样本的分数，没有排过序。分数可能是负数，可能很大，也可能极其接近；只有完全相等才算并列。
    - 排序比随机猜测还差时，结果应当小于 0.5。

    样本最多几百个。不要用 scikit-learn。
hints:
  - en: Counting pairs is the shortest way. Begin by splitting the scores into two lists, the positives' and the negatives'.
    zh: 数样本对的写法最短。先把分数分成两个列表：正例的和负例的。
  - en: Compare every positive with every negative, in two nested loops. A pair earns 1, 0.5 or 0. How many pairs are there in all?
    zh: 用两层循环，让每个正例和每个负例都比一次，每一对得 1、0.5 或 0 分。一共有多少对？
  - en: |
      Get `positives` with `[s for a, s in zip(actual, scores) if a == 1]`, and `negatives` likewise. Then:

      ```python
      for p in positives:
          for n in negatives:
              ...  # 1 if p > n, 0.5 if p == n
      ```

      Divide the total by `len(positives) * len(negatives)`.
    zh: |
      用 `[s for a, s in zip(actual, scores) if a == 1]` 得到 `positives`，同理得到 `negatives`。然后：

      ```python
      for p in positives:
          for n in negatives:
              ...  # p > n 加 1，p == n 加 0.5
      ```

      最后用总分除以 `len(positives) * len(negatives)`。
starter: |
  def auc(actual, scores):
      ...
solution: |
  def auc(actual, scores):
      positives = [s for a, s in zip(actual, scores) if a == 1]
      negatives = [s for a, s in zip(actual, scores) if a == 0]
      right = tied = 0
      for p in positives:
          for n in negatives:
              if p > n:
                  right += 1
              elif p == n:
                  tied += 1
      pairs = len(positives) * len(negatives)
      return (right + tied / 2) / pairs
forbid: [sklearn]
# Scores here are either well apart or within a hundred-thousandth of each other. So grids of
# thresholds, coarse or fine, all go wrong alike, and a few wrong programs stand for them all.
examples:
  - call: auc([0, 0, 1, 1, 0, 1], [0.1, 0.4, 0.4, 0.8, 0.8, 0.9])
    returns: 0.7777777777777778
  - call: auc([1, 0, 0, 1, 0], [-2.5, 4, -7, 30, 12])
    returns: 0.6666666666666666
hidden:
  - call: auc([0, 1, 0, 1, 0], [0.15, 0.85, 0.35, 0.65, 0.25])
    about: {en: Every positive outscores every negative, zh: 所有正例的分数都高于负例}
  - call: auc([1, 0, 1, 0, 0], [0.15, 0.85, 0.35, 0.65, 0.75])
    about: {en: Every negative outscores every positive, zh: 所有负例的分数都高于正例}
  - call: auc([1, 1, 0, 0, 0], [0.45, 0.45, 0.45, 0.45, 0.45])
    about: {en: Every score is the same, zh: 所有分数都相同}
  - call: auc([1, 0], [0.75, 0.25])
    about: {en: There is one sample of each class, zh: 每个类别只有一个样本}
  - call: auc([1, 0, 1, 0, 0, 1, 0], [0.75, 0.55, 0.75, 0.15, 0.55, 0.35, 0.85])
    about: {en: Only samples of the same class are tied, zh: 只有同一类别的样本并列}
  - call: auc([0, 1, 1, 0, 1, 0, 0], [0.85, 0.85, 0.85, 0.35, 0.55, 0.15, 0.65])
    about: {en: Both classes share the highest score, zh: 两个类别在最高分上并列}
  - call: auc([1, 0, 0, 1, 0, 1, 0], [0.15, 0.15, 0.15, 0.75, 0.45, 0.65, 0.25])
    about: {en: Both classes share the lowest score, zh: 两个类别在最低分上并列}
  - call: auc([0, 1, 0, 1, 0, 1, 0, 0, 1], [0.55, 0.55, 0.55, 0.55, 0.55, 0.85, 0.25, 0.75, 0.15])
    about: {en: Several samples of each class share one score, zh: 两个类别各有几个样本同分}
  - call: auc([1, 0, 1, 0, 0, 1, 0], [1, 0, 0, 1, 0, 1, 0])
    about: {en: Every score is 0 or 1, zh: 分数只有 0 和 1}
  - call: auc([1, 0, 1, 0, 0, 1], [0.612344, 0.612343, 0.612342, 0.612341, 0.15, 0.85])
    about: {en: Some scores are very close together, zh: 有些分数非常接近}
  - call: auc([0, 1, 0, 1, 1, 0], [1e-20, 3e-20, 2e-20, 0.7312000000002, 4e-20, 0.7312000000001])
    about: {en: Some scores differ only after many decimal places, zh: 有些分数到小数点后很多位才不同}
  - call: auc([1, 0, 1, 0, 0], [-1, -1, -3, -4, -2])
    about: {en: Every score is negative, zh: 所有分数都是负数}
  - call: auc([0, 1, 1, 0, 1, 0], [9000, 100000, 20000, 80000, 50000, 30000])
    about: {en: The scores are large, zh: 分数很大}
  - call: auc([1, 0, 0, 1, 0, 1, 0], [0, 0, -2, 3, 2, -1, -3])
    about: {en: The scores lie on both sides of 0, zh: 分数有正有负，也有 0}
  - call: auc([0, 0, 0, 1, 0, 0, 0, 0], [0.15, 0.85, 0.25, 0.65, 0.35, 0.75, 0.45, 0.55])
    about: {en: There is only one positive, zh: 只有一个正例}
  - call: auc([1, 1, 0, 1, 1, 1, 1, 1], [0.15, 0.85, 0.35, 0.65, 0.25, 0.75, 0.45, 0.55])
    about: {en: There is only one negative, zh: 只有一个负例}
  - call: auc([1, 0, 0, 1, 0, 0, 0] * 18, [0.75, 0.15, 0.45, 0.45, 0.25, 0.85, 0.35, 0.65, 0.15, 0.55, 0.35, 0.25, 0.75, 0.15] * 9)
    about: {en: Over a hundred samples, zh: 一百多个样本}
  - call: |
      auc([1, 0, 0], [0.25, 0.75, 0.45])
      auc([0, 1, 1, 0, 0], [0.35, 0.85, 0.45, 0.55, 0.15])
    about: {en: The function is called a second time, zh: 第二次调用这个函数}
withheld:
  - auc([1, 0, 0, 1, 0, 1, 0, 1, 0], [0.35, 0.8, 0.35, 0.8, 0.05, 0.6, 0.35, 0.35, 0.7])
  - auc([0, 1, 0, 1, 1, 0, 0], [0.501, 0.504, 0.503, 0.502, 0.509, 0.5, 0.504])
  - auc([1, 0, 1, 0, 0, 1], [-250.5, -250.25, 1e6, 0.0, -1e6, 0.0])
  - auc([int(k * k % 7 < 2) for k in range(200)], [k * 37 % 101 / 101 for k in range(200)])
generate: |
  def case(rng):
      actual = [0, 1] + [int(rng.random() < 0.45) for _ in range(rng.randint(1, 8))]
      rng.shuffle(actual)
      plain = [0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85]
      close = [0.15, 0.712341, 0.712342, 0.712343, 0.712344]
      wide = [-40, -30, -20, -10, 10, 20, 30, 40]
      values = rng.choice([plain, plain, plain[::3], close, wide])
      scores = rng.choices(values, k=len(actual))
      if values is close:
          scores[rng.randrange(len(scores))] = 0.15
      return f"auc({actual}, {scores})"
mistakes:
  ties-count-nothing:
    replace: tied / 2
    with: "0"
    says:
      en: A positive and a negative with the same score earn nothing in your result, and should earn half. Testing only `>` does that; so does ranking the negative first, or adding rectangles where the curve slopes.
      zh: 正例和负例同分时，你的结果里这一对没有得分，其实应当算一半。只判断 `>`、并列时把负例排在前面，或者在曲线的斜线段按矩形算面积，都会这样。
  ties-count-fully:
    replace: tied / 2
    with: tied
    also:
      - {replace: tied / 2, with: tied * 1.5}
    says:
      en: A positive and a negative with the same score earn a full point or more in your result, and should earn half. Testing `>=` does that; so does sorting (score, label) pairs, which puts the positive ahead, or adding rectangles where the curve slopes.
      zh: 正例和负例同分时，你的结果里这一对得了 1 分甚至更多，其实只该算一半。用 `>=` 比较、对（分数，标签）排序而让正例排在前面，或者在曲线的斜线段按矩形算面积，都会这样。
  ties-one-by-one:
    code: |
      def auc(actual, scores):
          ranked = [a for _, a in sorted(zip(scores, actual), key=lambda row: -row[0])]
          right = sum(ranked[k:].count(0) for k, a in enumerate(ranked) if a)
          return right / (actual.count(1) * actual.count(0))
    also:
      - code: |
          def auc(actual, scores):
              ranked = [a for _, a in sorted(zip(scores, actual), key=lambda row: row[0])[::-1]]
              right = sum(ranked[k:].count(0) for k, a in enumerate(ranked) if a)
              return right / (actual.count(1) * actual.count(0))
    says:
      en: You take tied samples one at a time, so your result depends on the order of the input. Equal scores must move together, as one point of the curve or with one shared mean rank.
      zh: 你把并列的样本一个个地处理，结果会随输入的顺序改变。分数相同的样本要一起处理：在曲线上只产生一个点，或者共用平均名次。
  ties-left-out:
    replace: (right + tied / 2) / pairs
    with: right / (pairs - tied)
    also:
      - {replace: "(right + tied / 2) / pairs", with: "right / (pairs - tied) if pairs > tied else 0.5"}
      - {replace: "(right + tied / 2) / pairs", with: "right / (pairs - tied) if pairs > tied else 0.0"}
      - {replace: "(right + tied / 2) / pairs", with: "(right + tied / 2) / (pairs - tied)"}
    says:
      en: You leave tied pairs out of the number of pairs. They count in the denominator like any other, and earn half.
      zh: 你没有把并列的样本对算进总数。它们和别的样本对一样计入分母，只是得分算一半。
  half-rounded-down:
    replace: tied / 2
    with: tied // 2
    says:
      en: With an odd number of tied pairs, you lose half a point. `//` and `int()` drop it; use `/`.
      zh: 并列的样本对有奇数个时，你丢了半分。`//` 和 `int()` 会舍去小数，请用 `/`。
  tied-ranks:
    code: |
      def auc(actual, scores):
          ordered = sorted(scores)
          total = sum(ordered.index(s) + 1 for a, s in zip(actual, scores) if a)
          p, n = actual.count(1), actual.count(0)
          return (total - p * (p + 1) / 2) / (p * n)
    also:
      - code: |
          def auc(actual, scores):
              ordered = sorted(scores)
              total = sum(ordered.index(s) + ordered.count(s) for a, s in zip(actual, scores) if a)
              p, n = actual.count(1), actual.count(0)
              return (total - p * (p + 1) / 2) / (p * n)
      - code: |
          def auc(actual, scores):
              ordered = sorted(scores)
              total = sum(ordered.index(s) + (ordered.count(s) + 1) // 2 for a, s in zip(actual, scores) if a)
              p, n = actual.count(1), actual.count(0)
              return (total - p * (p + 1) / 2) / (p * n)
      - code: |
          def auc(actual, scores):
              ordered = sorted(set(scores))
              total = sum(ordered.index(s) + 1 for a, s in zip(actual, scores) if a)
              p, n = actual.count(1), actual.count(0)
              return (total - p * (p + 1) / 2) / (p * n)
    says:
      en: Tied scores get the wrong rank. Each should get the mean of the places that the group fills, so two scores in places 3 and 4 both get 3.5, and the next gets 5.
      zh: 并列分数的名次不对。它们都应当取所占位置的平均值：占第 3、4 位的两个分数都记 3.5，下一个记 5。
  rank-offset:
    code: |
      def auc(actual, scores):
          ordered = sorted(scores)
          total = sum(ordered.index(s) + (ordered.count(s) + 1) / 2 - 1 for a, s in zip(actual, scores) if a)
          p, n = actual.count(1), actual.count(0)
          return (total - p * (p + 1) / 2) / (p * n)
    also:
      - code: |
          def auc(actual, scores):
              ordered = sorted(scores)
              total = sum(ordered.index(s) + (ordered.count(s) + 1) / 2 for a, s in zip(actual, scores) if a)
              p, n = actual.count(1), actual.count(0)
              return (total - p * (p - 1) / 2) / (p * n)
      - code: |
          def auc(actual, scores):
              ordered = sorted(scores)
              total = sum(ordered.index(s) + (ordered.count(s) + 1) / 2 for a, s in zip(actual, scores) if a)
              p, n = actual.count(1), actual.count(0)
              return (total - n * (n + 1) / 2) / (p * n)
      - code: |
          def auc(actual, scores):
              ordered = sorted(scores)
              total = sum(ordered.index(s) + (ordered.count(s) + 1) / 2 for a, s in zip(actual, scores) if a)
              p, n = actual.count(1), actual.count(0)
              return (total) / (p * n)
    says:
      en: Your sum of ranks is off by an amount that depends only on the class sizes. With ranks from 1 and $P$ positives, subtract $P(P + 1) / 2$ from the sum of the positives' ranks.
      zh: 你的名次之和差了一个只与两类样本数有关的量。名次从 1 算起、正例有 $P$ 个时，要从正例的名次之和里减去 $P(P + 1) / 2$。
  reversed-order:
    replace: p > n
    with: p < n
    also:
      - code: |
          def auc(actual, scores):
              ranked = [a for _, a in sorted(zip(scores, actual), key=lambda row: row[0])]
              right = sum(ranked[k:].count(0) for k, a in enumerate(ranked) if a)
              return right / (actual.count(1) * actual.count(0))
    says:
      en: Your result is high when the ranking is bad, so something is the wrong way round. A pair is right when the positive, labelled 1, has the **higher** score. Check the comparison, the direction of any sort, and that FPR is on the x axis.
      zh: 排序越差，你的结果反而越高，说明有什么地方弄反了。标签为 1 的正例分数**更高**，这一对才算排对。请检查比较的方向、排序的方向，以及横轴是不是 FPR。
  never-below-half:
    replace: (right + tied / 2) / pairs
    with: 0.5 + abs((right + tied / 2) / pairs - 0.5)
    says:
      en: You turn a result below 0.5 into one above it. That hides a ranking that is backwards; return it as it is.
      zh: 你把低于 0.5 的结果翻成了高于 0.5，这会掩盖排序颠倒的问题。请如实返回。
  negative-area:
    replace: (right + tied / 2) / pairs
    with: -(right + tied / 2) / pairs
    also:
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = sorted(set(scores))
              points = [*map(point, cuts)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [k / 10 for k in range(11)]
              points = [*map(point, cuts)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
    says:
      en: Your area is negative, as happens when you walk the curve from right to left. Go from (0, 0) to (1, 1), with the highest threshold first, and take each width as the later FPR minus the earlier.
      zh: 你算出的面积是负的，从右往左沿曲线累加就会这样。请从最高的阈值开始，由 (0, 0) 走到 (1, 1)，宽度用后一个 FPR 减去前一个。
  ends-joined-wrongly:
    code: |
      def auc(actual, scores):
          def point(t):
              flagged = [a for a, s in zip(actual, scores) if s >= t]
              return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
          cuts = sorted(set(scores))
          points = [(0, 0), *map(point, cuts)]
          return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
    also:
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = sorted(set(scores))
              points = [(0, 0), *map(point, cuts), (1, 1)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
    says:
      en: Your curve jumps from (0, 0) straight to (1, 1), and then runs backwards. Take the thresholds from the highest down, so that FPR never decreases.
      zh: 你的曲线从 (0, 0) 直接跳到了 (1, 1)，然后又往回走。请从高到低遍历阈值，让 FPR 只增不减。
  thresholded-first:
    replace: "    positives = ["
    with: "    scores = [s >= 0.5 for s in scores]\n    positives = ["
    also:
      - code: |
          def auc(actual, scores):
              return sum(a == (s >= 0.5) for a, s in zip(actual, scores)) / len(actual)
    says:
      en: You turn the scores into predictions at one threshold, which throws their order away. AUC covers every threshold, so compare the scores themselves.
      zh: 你先用一个阈值把分数变成了预测，排序信息就丢了。AUC 涵盖所有阈值，请直接比较分数。
  fixed-grid:
    code: |
      def auc(actual, scores):
          def point(t):
              flagged = [a for a, s in zip(actual, scores) if s >= t]
              return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
          cuts = [k / 10 for k in range(10, -1, -1)]
          points = [*map(point, cuts)]
          return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
    also:
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [k / 10 for k in range(10, -1, -1)]
              points = [(0, 0), *map(point, cuts)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [k / 10 for k in range(10, -1, -1)]
              points = [*map(point, cuts), (1, 1)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [k / 10 for k in range(10, -1, -1)]
              points = [(0, 0), *map(point, cuts), (1, 1)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s > t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [k / 10 for k in range(10, -1, -1)]
              points = [*map(point, cuts)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s > t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [k / 10 for k in range(10, -1, -1)]
              points = [*map(point, cuts), (1, 1)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s > t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [k / 10 for k in range(10, -1, -1)]
              points = [(0, 0), *map(point, cuts), (1, 1)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [k / 10 for k in range(9, -1, -1)]
              points = [*map(point, cuts)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [max(scores), *(min(scores) + (max(scores) - min(scores)) * k / 20 for k in range(19, -1, -1))]
              points = [(0, 0), *map(point, cuts)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [max(scores), *(min(scores) + (max(scores) - min(scores)) * k / 20 for k in range(19, -1, -1))]
              points = [*map(point, cuts)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
    says:
      en: Your thresholds come from an evenly spaced grid. It cannot separate scores that fall between the same two steps, or beyond its ends. Use the distinct scores themselves as the thresholds.
      zh: 你用的是一组等距的阈值。落在同一个间隔里的分数，以及超出两端的分数，它都分不开。请直接用各个不同的分数作阈值。
  close-scores-merged:
    replace: "    positives = ["
    with: "    scores = [round(s, 2) for s in scores]\n    positives = ["
    also:
      - {replace: "    positives = [", with: "    scores = [round(s, 9) for s in scores]\n    positives = ["}
      - {replace: "    positives = [", with: "    scores = [float(f'{s:.9g}') for s in scores]\n    positives = ["}
      - {replace: "    positives = [", with: "    scores = [round(s, 14) for s in scores]\n    positives = ["}
    says:
      en: You treat scores that are merely close as tied. Rounding, a tolerance or a grid of thresholds does that. Compare the scores exactly as they are.
      zh: 你把只是接近的分数当成了并列。四舍五入、设置容差或使用等距的阈值都会这样。请按原样比较分数。
  scores-out-of-range:
    replace: "    positives = ["
    with: "    scores = [min(max(s, 0), 1) for s in scores]\n    positives = ["
    also:
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [1.1, *sorted(set(scores), reverse=True)]
              points = [*map(point, cuts)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [1.1, *sorted(set(scores), reverse=True), 0]
              points = [*map(point, cuts)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = [*sorted(set(scores), reverse=True), 0]
              points = [(0, 0), *map(point, cuts)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
    says:
      en: Your code works only for scores from 0 to 1. They can be any numbers, so a fixed value may not be above or below them all.
      zh: 你的代码只适用于 0 到 1 之间的分数。分数可以是任意的数，写死的值不一定比它们都高或都低。
  no-first-point:
    code: |
      def auc(actual, scores):
          def point(t):
              flagged = [a for a, s in zip(actual, scores) if s >= t]
              return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
          cuts = sorted(set(scores), reverse=True)
          points = [*map(point, cuts)]
          return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
    says:
      en: Your curve does not start at (0, 0), so you lose the first strip when both classes share the highest score. Add that point.
      zh: 你的曲线没有从 (0, 0) 开始，两个类别在最高分上并列时，第一个梯形就丢了。请补上这个点。
  no-last-point:
    code: |
      def auc(actual, scores):
          def point(t):
              flagged = [a for a, s in zip(actual, scores) if s > t]
              return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
          cuts = sorted(set(scores), reverse=True)
          points = [*map(point, cuts)]
          return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
    also:
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = sorted(set(scores), reverse=True)[:-1]
              points = [*map(point, cuts)]
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
    says:
      en: Your curve stops short of (1, 1), so you lose the last strip. Flag with `>=`, and make sure that the lowest score gets its point too.
      zh: 你的曲线没有走到 (1, 1)，最后一个梯形丢了。请用 `>=` 标记，并确保最低的分数也有对应的点。
  sorted-by-fpr-only:
    code: |
      def auc(actual, scores):
          def point(t):
              flagged = [a for a, s in zip(actual, scores) if s >= t]
              return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
          cuts = sorted(set(scores))
          points = sorted([(0, 0), *map(point, cuts), (1, 1)], key=lambda p: p[0])
          return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
    also:
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = sorted(set(scores))
              points = sorted([*map(point, cuts), (0, 0)], key=lambda p: p[0])
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
      - code: |
          def auc(actual, scores):
              def point(t):
                  flagged = [a for a, s in zip(actual, scores) if s >= t]
                  return flagged.count(0) / actual.count(0), sum(flagged) / sum(actual)
              cuts = sorted(set(scores))
              points = sorted([*map(point, cuts)], key=lambda p: p[0])
              return sum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in zip(points, points[1:]))
    says:
      en: Points with the same FPR are joined in the wrong order, so your strips start or end at the wrong height. Sort by FPR and then by TPR, or take the thresholds from the highest down.
      zh: FPR 相同的点连接顺序不对，梯形两边的高度就取错了。请先按 FPR、再按 TPR 排序，或者从高到低遍历阈值。
  wrong-denominator:
    replace: pairs = len(positives) * len(negatives)
    with: pairs = len(actual)
    also:
      - {replace: "len(positives) * len(negatives)", with: "len(actual) ** 2"}
      - {replace: "len(positives) * len(negatives)", with: "len(actual) * (len(actual) - 1)"}
      - {replace: "len(positives) * len(negatives)", with: "len(actual) * (len(actual) - 1) / 2"}
      - {replace: "len(positives) * len(negatives)", with: "len(positives)"}
      - {replace: "len(positives) * len(negatives)", with: "len(negatives)"}
      - {replace: "len(positives) * len(negatives)", with: "len(positives) ** 2"}
      - {replace: "len(positives) * len(negatives)", with: "len(negatives) ** 2"}
      - {replace: "len(positives) * len(negatives)", with: "len(positives) * len(actual)"}
      - {replace: "len(positives) * len(negatives)", with: "len(negatives) * len(actual)"}
      - {replace: "len(positives) * len(negatives)", with: "len(positives) / len(negatives)"}
      - {replace: "len(positives) * len(negatives)", with: "1"}
    says:
      en: Your count is right, but it is not divided by the number of pairs. That is the number of positives times the number of negatives, with brackets around the product. On the curve, TPR divides by the positives and FPR by the negatives.
      zh: 你数得没错，但没有除以样本对的总数。总数是正例数乘以负例数，这个乘积要加上括号。如果用曲线来算，TPR 的分母是正例数，FPR 的分母是负例数。
  factor-of-two:
    replace: (right + tied / 2) / pairs
    with: (2 * right + tied) / pairs
    also:
      - {replace: "(right + tied / 2) / pairs", with: "(right + tied / 2) / pairs / 2"}
    says:
      en: Your result is off by a factor of two. Count each pair once, and take a trapezoid's height as half the sum of its sides.
      zh: 你的结果和正确值差了一倍。每个样本对只数一次；梯形的高度是左右两边之和的一半。
  missing-brackets:
    replace: (right + tied / 2) / pairs
    with: right + tied / 2 / pairs
    says:
      en: Only the tied pairs are divided by the number of pairs. Put brackets around the whole sum.
      zh: 只有并列的那一项除以了样本对的总数。请给整个和加上括号。
  not-every-pair:
    replace: "    for p in positives:\n        for n in negatives:"
    with: "    for p, n in zip(positives, negatives):\n        if True:"
    also:
      - code: |
          def auc(actual, scores):
              positives = [s for a, s in zip(actual, scores) if a]
              negatives = [s for a, s in zip(actual, scores) if not a]
              marks = [(p > n) + (p == n) / 2 for p, n in zip(positives, negatives)]
              return sum(marks) / len(marks)
    says:
      en: You compare each positive with only one negative, as `zip` does. Every positive must meet every negative.
      zh: 每个正例只和一个负例比了，`zip` 就是这样配对的。每个正例都要和所有负例比一遍。
  repeated-scores-dropped:
    replace: "    right = tied = 0"
    with: "    positives, negatives = set(positives), set(negatives)\n    right = tied = 0"
    says:
      en: Samples of one class that share a score count only once in your result. Each sample makes its own pairs, so keep the repeats.
      zh: 同一类别里分数相同的样本，你只算了一次。每个样本都要各自配对，不能去重。
  scores-not-sorted:
    code: |
      def auc(actual, scores):
          right = sum(actual[k:].count(0) for k, a in enumerate(actual) if a)
          return right / (actual.count(1) * actual.count(0))
    also:
      - code: |
          def auc(actual, scores):
              right = sum(actual[:k].count(0) for k, a in enumerate(actual) if a)
              return right / (actual.count(1) * actual.count(0))
    says:
      en: Your result follows the order of the labels and ignores the scores. The samples arrive unsorted; if you sort, move each label together with its score.
      zh: 你的结果只取决于标签的先后，与分数无关。传入的样本没有排过序；如果要排序，标签必须跟着分数一起移动。
  miscounted:
    replace: (right + tied / 2) / pairs
    with: (right + tied / 2) / pairs / 3
    catch_all: true
    says:
      en: To find where it goes wrong, work through the first example by hand. Of its 9 pairs, 6 are in the right order and 2 are tied. Its curve goes through (0, 0), (0, 1/3), (1/3, 2/3), (2/3, 1) and (1, 1). Print your own counts or points, and compare.
      zh: 想找出错在哪里，可以手算第一个示例：9 对里有 6 对排对、2 对并列；曲线依次经过 (0, 0)、(0, 1/3)、(1/3, 2/3)、(2/3, 1) 和 (1, 1)。把你算出的计数或点打印出来对照一下。
