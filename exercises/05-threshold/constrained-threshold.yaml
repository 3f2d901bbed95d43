title:
  en: A threshold under a constraint
  zh: 在约束下选阈值
prompt:
  en: |
    `choose_threshold(actual, scores, least_recall)` sometimes picks a worse threshold than it
    could, and sometimes none. Repair it to follow these rules.

    - The candidates are the distinct scores. A sample is flagged when its score is at or above the threshold.
    - A candidate qualifies if its recall is **at least** `least_recall`.
    - Return the qualifying threshold with the **highest precision**. If several share it, return the **lowest** of them.

    `actual` is a list of 0 and 1 with at least one 1, and `scores` is in no particular order.
    A score can be any number, even 0, below 0 or above 1.
    `least_recall` is above 0 and at most 1, so some candidate always qualifies. Do not use scikit-learn.
  zh: |
    `choose_threshold(actual, scores, least_recall)` 有时选不到最好的阈值，有时干脆什么也选不出来。请按下面的规则修好它。

    - 候选阈值是所有不同的分数。分数大于或等于阈值的样本会被标记。
    - 召回率**不低于** `least_recall` 的候选阈值才算满足约束。
    - 在满足约束的阈值里，返回**精确率最高**的。如果有好几个一样高，返回其中**最低**的阈值。

    `actual` 是由 0 和 1 组成的列表，至少有一个 1；`scores` 没有排过序，分数可以是 0、负数或大于 1 的数。`least_recall` 大于 0 且不超过 1，所以总有阈值满足约束。不要用 scikit-learn。
hints:
  - en: There are two faults. What happens when recall is exactly `least_recall`? And is the first threshold that qualifies always the most precise?
    zh: 问题有两处。召回率恰好等于 `least_recall` 时会怎样？第一个满足约束的阈值，精确率一定最高吗？
  - en: Do not return inside the loop. Remember the best threshold so far and its precision, and return after the loop.
    zh: 不要在循环里返回。记下目前最好的阈值和它的精确率，等循环结束再返回。
  - en: Start with `best_precision = 0`. When `recall >= least_recall and precision >= best_precision`, store both `t` and `precision`. The thresholds go downward, so the second `>=` lets the lower one win a tie.
    zh: 先设 `best_precision = 0`。当 `recall >= least_recall and precision >= best_precision` 时，把 `t` 和 `precision` 都记下来。阈值是从高到低遍历的，所以第二个 `>=` 能让较低的阈值在精确率相同时胜出。
starter: |
  def choose_threshold(actual, scores, least_recall):
      for t in sorted(set(scores), reverse=True):
          flagged = [a for a, s in zip(actual, scores) if s >= t]
          precision = sum(flagged) / len(flagged)
          recall = sum(flagged) / sum(actual)
          if recall > least_recall:
              return t
solution: |
  def choose_threshold(actual, scores, least_recall):
      best, best_precision = None, 0
      for t in sorted(set(scores), reverse=True):
          flagged = [a for a, s in zip(actual, scores) if s >= t]
          precision = sum(flagged) / len(flagged)
          recall = sum(flagged) / sum(actual)
          if recall >= least_recall and precision >= best_precision:
              best, best_precision = t, precision
      return best
forbid: [sklearn]
examples:
  - choose_threshold([0, 1, 1, 1, 0], [0.9, 0.8, 0.6, 0.5, 0.2], 0.6)
  - choose_threshold([1, 0, 0, 1], [0.3, 0.5, 0.1, 0.7], 0.5)
hidden:
  - call: choose_threshold([1, 0, 1, 0, 0], [0.9, 0.7, 0.4, 0.2, 0.1], 1.0)
    about: {en: Every positive must be found, zh: 要求找到全部正例}
  - call: choose_threshold([0, 1, 0, 1, 0], [0.9, 0.8, 0.6, 0.4, 0.1], 0.5)
    about: {en: Two thresholds are equally precise, zh: 两个阈值的精确率相同}
  - call: choose_threshold([1, 1, 0, 0, 0, 1], [0.8, 0.5, 0.5, 0.5, 0.5, 0.3], 0.6)
    about: {en: A positive is tied with several negatives, zh: 一个正例和几个负例并列}
  - call: choose_threshold([1, 0, 1, 0], [0.9912, 0.9911, 0.9914, 0.9913], 0.85)
    about: {en: The scores are very close together, zh: 分数非常接近}
  - call: choose_threshold([0, 1, 1, 0, 1], [-7, 0, 4.5, -2, -3], 0.6)
    about: {en: Some scores are zero or negative, zh: 有的分数是 0 或负数}
  - call: choose_threshold([0] * 30 + [1], [0.6] * 30 + [0.2], 0.85)
    about: {en: Even the best precision is low, zh: 最好的精确率也很低}
withheld:
  - choose_threshold([1, 0, 1, 1, 0, 0, 1, 0], [0.7, 0.95, 0.85, 0.55, 0.45, 0.35, 0.15, 0.05], 0.25)
  - choose_threshold([1, 1, 1, 0, 0, 1], [6, 5, 4, 3, 2, 1], 0.75)
generate: |
  def case(rng):
      actual = [1] + [rng.randint(0, 1) for _ in range(rng.randint(2, 8))]
      rng.shuffle(actual)
      scores = [rng.randint(1, 9) / 10 for _ in actual]
      least_recall = rng.choice([0.25, 0.5, 0.5, 0.75, 0.85, 1.0])
      return f"choose_threshold({actual}, {scores}, {least_recall})"
mistakes:
  recall-must-exceed:
    replace: recall >= least_recall
    with: recall > least_recall
    says:
      en: You turn down a threshold whose recall is exactly `least_recall`. "At least" includes equal.
      zh: 召回率恰好等于 `least_recall` 的阈值被你排除了。“不低于”是包含等于的。
  first-that-qualifies:
    replace: best, best_precision = t, precision
    with: return t
    says:
      en: You return the highest threshold that qualifies. Precision zigzags, so a lower one may be better. Compare them all.
      zh: 你返回的是满足约束的最高阈值。精确率有起伏，更低的阈值可能更好，要全部比一遍。
  last-that-qualifies:
    replace: best, best_precision = t, precision
    with: best = t
    says:
      en: You always end up with the lowest score. Compare each precision with the best so far, and update that best along with the threshold.
      zh: 你得到的总是最低的分数。每个精确率都要和目前最好的比较，更新阈值时也要更新这个最好的精确率。
  higher-wins-a-tie:
    replace: precision >= best_precision
    with: precision > best_precision
    says:
      en: When two thresholds are equally precise, you keep the higher. Take the lower, which finds more positives at the same precision.
      zh: 两个阈值的精确率相同时，你留下了较高的。应当取较低的：精确率一样，它找到的正例更多。
  constraint-ignored:
    replace: "recall >= least_recall and "
    with: ""
    says:
      en: You return the most precise threshold even when its recall is too low. Compare only those that reach `least_recall`.
      zh: 即使召回率不够，你也返回了精确率最高的阈值。只有达到 `least_recall` 的阈值才能参加比较。
  returns-precision:
    replace: return best
    with: return best_precision
    says:
      en: You return the best precision. Return the threshold that gives it.
      zh: 你返回的是最高的精确率，题目要的是取得这个精确率的阈值。
dismiss:
  - ...best_precision = (None, 0) -> ...best_precision = (None, -1)
  - set(scores) -> scores
