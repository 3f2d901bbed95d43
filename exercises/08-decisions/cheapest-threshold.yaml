title:
  en: The cheapest threshold
  zh: 代价最低的阈值
prompt:
  en: |
    Write `cheapest_threshold(actual, scores, fp_cost, fn_cost)`. Return the pair
    `(threshold, total)`: the cheapest threshold, and the **total** cost of the errors that it makes.

    - `actual` is a list of 0 and 1, and `scores` is a list of the same length, in any order.
    - A sample is flagged when its score is at or above the threshold.
    - A false alarm costs `fp_cost` and a miss `fn_cost`. Both are whole numbers, 0 or more. Right
      predictions are free.
    - The candidates are the scores themselves, and `math.inf`, which flags nothing.
    - Of equally cheap candidates, take the highest. So empty lists give `(math.inf, 0)`.

    Do not use scikit-learn.
  zh: |
    编写 `cheapest_threshold(actual, scores, fp_cost, fn_cost)`，返回 `(threshold, total)`，即代价最低的阈值，以及该阈值下所有错误的**总代价**。

    - `actual` 是由 0 和 1 组成的列表，`scores` 是等长的分数列表，不一定排过序。
    - 分数大于或等于阈值的样本会被标记。
    - 一次误报的代价是 `fp_cost`，一次漏报的代价是 `fn_cost`，都是非负整数。判对没有代价。
    - 候选阈值是出现过的各个分数，再加上表示一律不标记的 `math.inf`。
    - 几个候选阈值代价相同时，取最高的。因此空列表的结果是 `(math.inf, 0)`。

    不要用 scikit-learn。
hints:
  - en: Start with an inner function that gives the total cost of one threshold. Count the negatives at or above it, and the positives below it.
    zh: 先写一个内部函数，算某一个阈值的总代价：数一数达到阈值的负例，再数一数低于阈值的正例。
  - en: Go through the candidates from the highest down, starting with `math.inf`. Replace your best only when a candidate is strictly cheaper.
    zh: 从 `math.inf` 开始，由高到低逐个尝试。只有代价严格更低时，才替换当前的最佳阈值。
  - en: |
      `min` keeps the first of equal items. With your function `total(threshold)`:

      ```python
      candidates = [math.inf, *sorted(scores, reverse=True)]
      best = min(candidates, key=total)
      ```
    zh: |
      遇到并列，`min` 会保留最靠前的一个。写好 `total(threshold)` 之后：

      ```python
      candidates = [math.inf, *sorted(scores, reverse=True)]
      best = min(candidates, key=total)
      ```
starter: |
  import math


  def cheapest_threshold(actual, scores, fp_cost, fn_cost):
      ...
solution: |
  import math


  def cheapest_threshold(actual, scores, fp_cost, fn_cost):
      rows = list(zip(actual, scores))

      def total(threshold):
          fp = sum(s >= threshold for a, s in rows if a == 0)
          fn = sum(s < threshold for a, s in rows if a == 1)
          return fp * fp_cost + fn * fn_cost

      candidates = [math.inf, *sorted(scores, reverse=True)]
      best = min(candidates, key=total)
      return best, total(best)
forbid: [sklearn]
examples:
  - call: |
      cheapest_threshold([0, 1, 0, 0, 1],
                         [0.1, 0.2, 0.4, 0.6, 0.9], 10, 90)
    returns: (0.2, 20)
  - cheapest_threshold([1, 0], [0.3, 0.8], 5, 1)
hidden:
  - call: cheapest_threshold([], [], 1, 9)
    about: {en: Both lists are empty, zh: 两个列表都是空的}
  - call: cheapest_threshold([1, 0, 1, 0], [0.4, 0.6, 0.8, 0.2], 3, 3)
    about: {en: Two thresholds are equally cheap, zh: 两个阈值的代价相同}
  - call: cheapest_threshold([1, 0, 0, 1, 0], [0.5, 0.5, 0.5, 0.7, 0.1], 2, 3)
    about: {en: Positives and negatives share a score, zh: 正例和负例的分数并列}
  - call: cheapest_threshold([0, 0, 0], [0.2, 1.0, 0.6], 4, 7)
    about: {en: There are no positives, zh: 没有正例}
  - call: cheapest_threshold([1, 1, 1], [0.6, 0.0, 0.3], 4, 7)
    about: {en: There are no negatives, zh: 没有负例}
  - call: cheapest_threshold([0, 1, 0, 1], [0.501, 0.502, 0.5, 0.504], 1, 2)
    about: {en: The scores are very close together, zh: 分数彼此非常接近}
  - call: cheapest_threshold([1, 0, 1], [0.9, 0.5, 0.4], 6, 0)
    about: {en: Misses are free, zh: 漏报没有代价}
withheld:
  - cheapest_threshold([0, 1, 1, 0, 0, 1, 0], [0.31, 0.305, 0.9, 0.9, 0.05, 0.62, 0.62], 3, 8)
  - cheapest_threshold([0, 1, 0, 1], [0.1, 0.3, 0.7, 0.8], 0, 5)
generate: |
  def case(rng):
      size = rng.randint(1, 8)
      scores = [rng.randint(1, 9) / 10 for _ in range(size)]
      actual = [int(rng.random() < score) for score in scores]
      fp_cost, fn_cost = rng.choices([1, 1, 2, 3, 9], k=2)
      return f"cheapest_threshold({actual}, {scores}, {fp_cost}, {fn_cost})"
mistakes:
  costs-swapped:
    replace: fp * fp_cost + fn * fn_cost
    with: fp * fn_cost + fn * fp_cost
    says:
      en: False alarms and misses have each other's cost. A flagged negative costs `fp_cost`, and a positive left unflagged costs `fn_cost`.
      zh: 误报和漏报的代价用反了。被标记的负例算 `fp_cost`，没被标记的正例算 `fn_cost`。
  lowest-of-a-tie:
    replace: "[math.inf, *sorted(scores, reverse=True)]"
    with: "[*sorted(scores), math.inf]"
    also:
      - {replace: "[math.inf, *sorted(scores, reverse=True)]", with: "[math.inf, *sorted(scores)]"}
      - {replace: "[math.inf, *sorted(scores, reverse=True)]", with: "[*scores, math.inf]"}
      - {replace: "[math.inf, *sorted(scores, reverse=True)]", with: "[math.inf, *scores]"}
    says:
      en: You find the lowest cost, but when several thresholds share it you do not always take the highest of them.
      zh: 最低代价找对了，但几个阈值并列时，你没有总是取最高的那个。
  always-flags:
    replace: "[math.inf, *sorted(scores, reverse=True)]"
    with: sorted(scores, reverse=True) or [math.inf]
    also:
      - {replace: "[math.inf, *sorted(scores, reverse=True)]", with: "sorted(scores, reverse=True)"}
    says:
      en: Your threshold always flags something. Flagging nothing can be cheapest, so try `math.inf` too.
      zh: 你选的阈值总会标记一些样本。有时一律不标记的代价最低，所以 `math.inf` 也要试。
  strictly-above:
    replace: |-
      s >= threshold for a, s in rows if a == 0)
              fn = sum(s < threshold
    with: |-
      s > threshold for a, s in rows if a == 0)
              fn = sum(s <= threshold
    says:
      en: A score equal to the threshold must be flagged. Your code flags only the scores above it.
      zh: 分数等于阈值时也要标记，你的代码只标记了大于阈值的样本。
  mean-not-total:
    replace: return best, total(best)
    with: return best, total(best) / max(len(rows), 1)
    says:
      en: The threshold is right, but you return the mean cost. This exercise asks for the total.
      zh: 阈值是对的，但你返回的是平均代价。这道题要的是总代价。
