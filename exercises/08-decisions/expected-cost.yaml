title:
  en: Expected cost
  zh: 期望代价
prompt:
  en: |
    Fill the two gaps in `expected_cost(actual, predicted, costs)`. It returns the mean cost of a
    sample, not rounded.

    `actual` and `predicted` are lists of 0 and 1, of the same length. `costs` is a cost matrix in
    the order `[[TN, FP], [FN, TP]]`. Any of its four prices may be other than 0, and a negative
    price is a gain. With no samples, return `0.0`. Do not use scikit-learn.
  zh: |
    补全 `expected_cost(actual, predicted, costs)` 里的两处空缺，返回平均每个样本的代价，不要四舍五入。

    `actual` 和 `predicted` 是由 0 和 1 组成的等长列表。`costs` 是代价矩阵，排法为 `[[TN, FP], [FN, TP]]`。四格都可能不是 0，负数表示收益。没有样本时返回 `0.0`。不要用 scikit-learn。
hints:
  - en: A label is 0 or 1, so it can be an index. The actual class picks the row, and the prediction picks the column.
    zh: 标签不是 0 就是 1，可以直接当下标用：实际类别决定行，预测类别决定列。
  - en: One sample costs `costs[a][p]`. At the end, divide `total` by `len(actual)`, unless that is 0.
    zh: 一个样本的代价是 `costs[a][p]`。最后用 `total` 除以 `len(actual)`，长度为 0 时另作处理。
starter: |
  def expected_cost(actual, predicted, costs):
      total = 0
      for a, p in zip(actual, predicted):
          total += ...
      return ...
solution: |
  def expected_cost(actual, predicted, costs):
      total = 0
      for a, p in zip(actual, predicted):
          total += costs[a][p]
      return total / len(actual) if actual else 0.0
forbid: [sklearn]
examples:
  - call: |
      expected_cost([1, 0, 0, 0], [0, 1, 1, 0],
                    [[0, 10], [90, 0]])
    returns: 27.5
hidden:
  - call: expected_cost([], [], [[1, 10], [90, 2]])
    about: {en: There are no samples, zh: 没有样本}
  - call: expected_cost([1, 0, 1], [1, 0, 1], [[1, 10], [90, 3]])
    about: {en: Right predictions have a price too, zh: 判对了也有代价}
  - call: expected_cost([1, 1, 0], [1, 1, 1], [[0, 5], [20, -40]])
    about: {en: One outcome is a gain, zh: 有一种结果带来收益}
  - call: expected_cost([1], [0], [[0, 0.5], [2.25, 0]])
    about: {en: There is one sample, zh: 只有一个样本}
withheld:
  - expected_cost([1, 0, 0, 1, 0, 0, 0], [0, 1, 1, 1, 0, 0, 0], [[-1, 7], [31, 2]])
  - expected_cost([0, 0, 0], [0, 0, 0], [[0, 3], [8, 1]])
generate: |
  def case(rng):
      size = rng.choice([1, 2, 3, 6, 7, 9])
      actual, predicted = (rng.choices([0, 1], k=size) for _ in range(2))
      costs = [[rng.choice([0, 0, 1]), rng.randint(2, 20)], [rng.randint(2, 99), rng.choice([0, 3, -5])]]
      return f"expected_cost({actual}, {predicted}, {costs})"
mistakes:
  transposed:
    replace: costs[a][p]
    with: costs[p][a]
    says:
      en: False alarms and misses have each other's price. The row is the actual class, and the column is the prediction.
      zh: 误报和漏报的代价用反了。行是实际类别，列是预测类别。
  total-not-mean:
    replace: total / len(actual)
    with: total
    says:
      en: That is the total cost. The expected cost is the mean for one sample.
      zh: 这是总代价。期望代价是平均每个样本的代价。
  errors-only:
    replace: costs[a][p]
    with: costs[a][p] if a != p else 0
    says:
      en: Your code charges only for errors. The TN and TP cells can have a price too.
      zh: 你只给判错的样本算了代价。TN 和 TP 两格也可能不是 0。
  no-guard:
    replace: " if actual else 0.0"
    with: ""
    says:
      en: With no samples, your code divides by 0. Return `0.0` there.
      zh: 没有样本时，你的代码会除以 0。这时应返回 `0.0`。
  floor-division:
    replace: total / len
    with: total // len
    says:
      en: The mean has been rounded down to a whole number. Divide with `/`, which keeps the fraction.
      zh: 平均值被向下取整了。用 `/` 做除法才会保留小数部分。
dismiss:
  - len(actual) -> len(predicted)
  - total / len(actual) if actual else 0.0 -> total / len(actual) if predicted else 0.0
