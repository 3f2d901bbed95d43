title:
  en: Average precision
  zh: 平均精确率
prompt:
  en: |
    Write `average_precision(actual, scores)`. `actual` is a list of 0 and 1, with 1 positive, and
    `scores` has a number for each sample, in no particular order. A score can be any number,
    even below 0 or above 1.

    Take each distinct score as the threshold, from the highest down, and flag the samples at or
    above it. Multiply the precision there by the recall gained since the threshold before; recall
    starts at 0. Return the sum, not rounded.

    With no positives, or no samples, return `0.0`. Do not use scikit-learn.
  zh: |
    编写 `average_precision(actual, scores)`。`actual` 是由 0 和 1 组成的列表，1 是正类；`scores` 是各样本的分数，没有排过序，也不一定在 0 到 1 之间。

    把每个不同的分数从高到低依次当作阈值，标记分数大于或等于它的样本。用这时的精确率，乘以比上一个阈值新增的召回率（召回率从 0 算起）。返回这些乘积的和，不要四舍五入。

    没有正例或没有样本时，返回 `0.0`。不要用 scikit-learn。
hints:
  - en: Start from the loop of your sweep. Each exercise runs alone, so copy in any code that you want to reuse.
    zh: 可以从阈值扫描的那个循环改起。每道练习都是单独运行的，想用之前的代码，需要把它复制过来。
  - en: Keep two numbers between rounds of the loop, the total and the previous recall. Both start at 0.
    zh: 循环过程中要记住两个数：累计的和，以及上一个召回率。它们都从 0 开始。
  - en: |
      Return `0.0` first if `sum(actual)` is 0. Then, for each `t` in `sorted(set(scores), reverse=True)`, work out precision and recall, and:

      ```python
      total += (recall - previous) * precision
      previous = recall
      ```
    zh: |
      如果 `sum(actual)` 是 0，先返回 `0.0`。然后对 `sorted(set(scores), reverse=True)` 里的每个 `t`，算出精确率和召回率，再执行：

      ```python
      total += (recall - previous) * precision
      previous = recall
      ```
starter: |
  def average_precision(actual, scores):
      ...
solution: |
  def average_precision(actual, scores):
      positives = sum(actual)
      if not positives:
          return 0.0
      total = previous = 0.0
      for t in sorted(set(scores), reverse=True):
          flagged = [a for a, s in zip(actual, scores) if s >= t]
          precision = sum(flagged) / len(flagged)
          recall = sum(flagged) / positives
          total += (recall - previous) * precision
          previous = recall
      return total
forbid: [sklearn]
examples:
  - call: average_precision([0, 0, 1, 1, 0, 1], [0.1, 0.4, 0.4, 0.8, 0.8, 0.9])
    returns: 0.7555555555555555
  - average_precision([0, 0], [0.3, 0.6])
hidden:
  - call: average_precision([], [])
    about: {en: Both lists are empty, zh: 两个列表都是空的}
  - call: average_precision([0, 1, 0, 1], [0.2, 0.7, 0.3, 0.9])
    about: {en: Every positive outscores every negative, zh: 所有正例的分数都高于负例}
  - call: average_precision([1, 0, 0, 1, 0], [0.5, 0.5, 0.5, 0.5, 0.5])
    about: {en: Every score is the same, zh: 所有分数都相同}
  - call: average_precision([1, 0, 1, 1, 0], [0.7, 0.9, 0.7, 0.7, 0.2])
    about: {en: Several positives are tied, zh: 几个正例的分数并列}
  - call: average_precision([1, 0, 1, 0], [0.99122, 0.99121, 0.99124, 0.99123])
    about: {en: The scores are very close together, zh: 分数非常接近}
  - call: average_precision([0, 1, 0, 1, 1, 0], [-3.5, 12, 7, -1, 2.5, -0.5])
    about: {en: Some scores are negative or above 1, zh: 有的分数是负数或大于 1}
withheld:
  - average_precision([1, 0, 0, 1, 0, 1, 0], [0.35, 0.8, 0.35, 0.8, 0.05, 0.6, 0.35])
  - average_precision([1, 1, 1], [3, 1, 2])
  - average_precision([0, 0, 0], [3, 1, 3])
generate: |
  def case(rng):
      size = rng.randint(2, 8)
      actual = [rng.randint(0, 1) for _ in range(size)]
      scores = [rng.randint(1, 8) / 10 for _ in range(size)]
      return f"average_precision({actual}, {scores})"
mistakes:
  no-guard:
    replace: "    if not positives:\n        return 0.0\n"
    with: ""
    also:
      - {replace: if not positives, with: if not actual}
      - {replace: "        return 0.0", with: "        return 0 / positives"}
    says:
      en: With no positives, your code divides by zero. Return `0.0` before you start.
      zh: 没有正例时，你的代码会除以零。这种情况请一开始就返回 `0.0`。
  plain-mean:
    replace: (recall - previous) * precision
    with: precision / len(set(scores))
    says:
      en: You take the plain mean of the precisions. Weight each by the recall that its threshold adds, so that one with no new positive counts for nothing.
      zh: 你直接对各个精确率取了平均。应当按每个阈值新增的召回率加权，没有找到新正例的阈值不该有贡献。
  whole-recall:
    replace: (recall - previous) * precision
    with: recall * precision
    says:
      en: You multiply by the whole recall, where only the gain should count. Subtract the previous recall, and update it in every round.
      zh: 你乘的是整个召回率，而不是新增的部分。要减去上一个召回率，并且每一轮都更新它。
  trapezoids:
    replace: "        total += (recall - previous) * precision\n"
    with: "        before = [a for a, s in zip(actual, scores) if s > t] or [1]\n        total += (recall - previous) * (precision + sum(before) / len(before)) / 2\n"
    also:
      - replace: "        total += (recall - previous) * precision\n"
        with: "        before = [a for a, s in zip(actual, scores) if s > t] or flagged\n        total += (recall - previous) * (precision + sum(before) / len(before)) / 2\n"
    says:
      en: You average neighbouring precisions, which adds up trapezoids. Average precision is a sum of steps, each as high as the precision at its own threshold.
      zh: 你对相邻的两个精确率取了平均，算的是梯形。平均精确率要按台阶算，每级的高度就是当前阈值下的精确率。
  first-step-missing:
    replace: total += (recall - previous) * precision
    with: total += (recall - previous) * precision * (t != max(scores))
    says:
      en: The highest threshold adds nothing to your sum. Its step counts too, from recall 0 to the recall there.
      zh: 最高的阈值没有计入你的结果。它也有一级台阶，从召回率 0 到它自己的召回率。
  lowest-first:
    replace: ", reverse=True"
    with: ""
    says:
      en: You go from the lowest threshold up, so recall jumps to 1 and then falls. Start from the highest.
      zh: 你是从最低的阈值开始的，召回率会先跳到 1 再往下掉。请从最高的阈值开始。
  ties-one-by-one:
    code: |
      def average_precision(actual, scores):
          ranked = sorted(zip(scores, actual), reverse=True)
          places = [k for k, (_, a) in enumerate(ranked, 1) if a]
          return sum(tp / k / len(places) for tp, k in enumerate(places, 1))
    also:
      - code: |
          def average_precision(actual, scores):
              ranked = sorted(zip(scores, actual), key=lambda row: -row[0])
              places = [k for k, (_, a) in enumerate(ranked, 1) if a]
              return sum(tp / k / len(places) for tp, k in enumerate(places, 1))
      - code: |
          def average_precision(actual, scores):
              ranked = sorted(zip(scores, actual), key=lambda row: row[0])[::-1]
              places = [k for k, (_, a) in enumerate(ranked, 1) if a]
              return sum(tp / k / len(places) for tp, k in enumerate(places, 1))
    says:
      en: You take tied samples one at a time. No threshold can separate them, so flag them all before you work out the precision.
      zh: 你把并列的样本一个个加了进来。任何阈值都分不开它们，要全部标记之后再算精确率。
  fixed-grid:
    replace: sorted(set(scores), reverse=True)
    with: "[k / 100 for k in range(100, -1, -1) if k / 100 <= max(scores)]"
    says:
      en: Your thresholds come from a fixed grid, which merges close scores and misses those outside it. Use the distinct scores themselves.
      zh: 你用的是一组固定的等距阈值，相近的分数会被并在一起，超出范围的分数也照顾不到。请直接用各个不同的分数作阈值。
dismiss:
  - set(scores) -> scores
