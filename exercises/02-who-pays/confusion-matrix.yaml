title:
  en: Count a confusion matrix
  zh: 统计混淆矩阵
prompt:
  en: |
    Fill the two gaps in `confusion_matrix(actual, predicted, labels)`. It returns a list of rows,
    each a list of counts. Row `i`, column `j` counts the samples that are really `labels[i]` and
    were predicted as `labels[j]`.

    - Keep the order of `labels`, whether or not it is sorted. The labels are strings or whole numbers.
    - Every label gets a row and a column, even if no sample has it.
    - `actual` and `predicted` have the same length, may be empty, and hold only values from `labels`.

    Do not use scikit-learn.
  zh: |
    补全 `confusion_matrix(actual, predicted, labels)` 里的两处空缺。它返回一个列表，每个元素是一行计数，也用列表表示。第 `i` 行第 `j` 列是实际为 `labels[i]`、被预测为 `labels[j]` 的样本数。

    - 行和列都按 `labels` 给定的顺序排列，不要另行排序。标签是字符串或整数。
    - 每个标签都占一行一列，即使没有样本用到它。
    - `actual` 和 `predicted` 长度相同，可能为空，其中的值都在 `labels` 里。

    不要用 scikit-learn。
hints:
  - en: A row needs one 0 for each label. `labels.index(a)` gives the position of the label `a`.
    zh: 每一行里，有几个标签就要有几个 0。`labels.index(a)` 能给出标签 `a` 的位置。
  - en: The first gap is `[0] * len(labels)`. In the second, the row is `labels.index(a)` and the column is `labels.index(p)`; add 1 to `matrix[row][column]`.
    zh: 第一处填 `[0] * len(labels)`。第二处，行号是 `labels.index(a)`，列号是 `labels.index(p)`，给 `matrix[row][column]` 加 1。
starter: |
  def confusion_matrix(actual, predicted, labels):
      matrix = []
      for label in labels:
          matrix.append(...)
      for a, p in zip(actual, predicted):
          ...
      return matrix
solution: |
  def confusion_matrix(actual, predicted, labels):
      matrix = []
      for label in labels:
          matrix.append([0] * len(labels))
      for a, p in zip(actual, predicted):
          matrix[labels.index(a)][labels.index(p)] += 1
      return matrix
forbid: [sklearn]
examples:
  - confusion_matrix([0, 0, 0, 1, 1, 1], [0, 1, 1, 1, 1, 1], [0, 1])
  - |
    confusion_matrix(["cat", "cat", "dog", "fox"],
                     ["cat", "dog", "dog", "dog"],
                     ["cat", "dog", "fox"])
hidden:
  - call: confusion_matrix(["spam", "ham", "ham", "ham"], ["spam", "spam", "ham", "ham"], ["spam", "ham"])
    about:
      en: The labels are not in sorted order
      zh: 标签没有排过序
  - call: confusion_matrix([1, 1, 0, 0, 0], [1, 0, 0, 0, 0], [1, 0])
    about:
      en: The label 1 comes before the label 0
      zh: 标签 1 排在标签 0 前面
  - call: confusion_matrix(["a", "c", "c"], ["c", "c", "c"], ["a", "b", "c"])
    about:
      en: One label never occurs
      zh: 有一个标签从未出现
  - call: confusion_matrix([-1, 5, 5, 5], [20, 5, -1, 5], [-1, 5, 20])
    about:
      en: The labels are numbers other than 0, 1 and 2
      zh: 标签是 0、1、2 以外的整数
  - call: confusion_matrix([], [], ["no", "yes"])
    about:
      en: There are no samples
      zh: 没有样本
  - call: confusion_matrix(["ok", "ok"], ["ok", "ok"], ["ok"])
    about:
      en: There is only one label
      zh: 只有一个标签
withheld:
  - confusion_matrix(list("ddabcadbbd"), list("dabbcaddbc"), list("dbca"))
  - confusion_matrix([2, 2, 0, 2], [0, 0, 0, 2], [2, 1, 0])
generate: |
  def case(rng):
      pool = rng.choice([[0, 1, 2, 3], ["a", "b", "c", "d"]])
      labels = rng.sample(pool, rng.randint(2, 4))
      size = rng.randint(1, 10)
      actual, predicted = rng.choices(labels, k=size), rng.choices(labels, k=size)
      return f"confusion_matrix({actual}, {predicted}, {labels})"
mistakes:
  transposed:
    replace: "[labels.index(a)][labels.index(p)]"
    with: "[labels.index(p)][labels.index(a)]"
    says:
      en: Your rows and columns are swapped. The actual label picks the row, and the prediction picks the column.
      zh: 你把行和列弄反了。实际标签决定行，预测决定列。
  shared-row:
    replace: matrix.append([0] * len(labels))
    with: matrix = [[0] * len(labels)] * len(labels)
    says:
      en: All of your rows come out the same, as they do when they are one list used several times. Make a new list of zeros for each row.
      zh: 你的每一行都一模一样，同一个列表被反复引用时就会这样。请为每一行新建一个全是 0 的列表。
  label-as-position:
    replace: "[labels.index(a)][labels.index(p)]"
    with: "[a][p]"
    says:
      en: You use a label as if it were a position. That works only for 0, 1, 2… in that order. Look up where the label stands in `labels`.
      zh: 你把标签直接当成了下标，这只在标签依次是 0、1、2……时才行得通。请先查出它在 `labels` 里的位置。
  set-not-added:
    replace: += 1
    with: = 1
    says:
      en: None of your counts gets past 1. Add to the cell with `+=`, rather than set it.
      zh: 你的计数最多只到 1。请用 `+=` 累加，而不是直接赋值。
  labels-sorted:
    replace: "    matrix = []"
    with: "    labels = sorted(labels)\n    matrix = []"
    says:
      en: Your rows and columns are in sorted order. Keep the order in which `labels` gives them.
      zh: 你的行和列是按排序后的标签排列的。请保持 `labels` 给定的顺序。
