title:
  en: A stratified split
  zh: 分层划分
prompt:
  en: |
    Fill the gaps in `stratified_split(labels, test_share)`. The rows have been shuffled already,
    so it needs no randomness. It returns `(train, test)`: two lists of row positions, counted from
    0, each in rising order.

    From a class with `n` rows, the **first** `round(n * test_share)` go to the test set, and the
    rest to the training set. Use Python's own `round`, even where that leaves a class with no row
    on one side.

    The labels are strings or whole numbers, in any number of classes, and the list may be empty.
    `test_share` lies between 0 and 1. Do not use scikit-learn.
  zh: |
    补全 `stratified_split(labels, test_share)`。数据已经打乱过了，所以不需要随机数。它返回 `(train, test)`，即两个行号列表，行号从 0 开始，各自从小到大排列。

    某一类有 `n` 行，就把其中**最前面的** `round(n * test_share)` 行分给测试集，其余分给训练集。直接用 Python 的 `round`，即使这样会让训练集或测试集里完全没有某一类。

    标签是字符串或整数，类别数不限，列表可能为空。`test_share` 在 0 和 1 之间。不要用 scikit-learn。
hints:
  - en: Inside the loop, `rows` holds the positions of one class. Work out how many of them the test set gets, and cut the list there.
    zh: 循环里的 `rows` 是某一类的所有行号。算出测试集该分到几个，再从那里把列表切开。
  - en: "`size` is `round(len(rows) * test_share)`. Add `rows[:size]` to `test` and `rows[size:]` to `train`."
    zh: "`size` 是 `round(len(rows) * test_share)`。把 `rows[:size]` 加入 `test`，把 `rows[size:]` 加入 `train`。"
starter: |
  def stratified_split(labels, test_share):
      train, test = [], []
      for label in set(labels):
          rows = [i for i, x in enumerate(labels) if x == label]
          size = ...
          test += ...
          train += ...
      return sorted(train), sorted(test)
solution: |
  def stratified_split(labels, test_share):
      train, test = [], []
      for label in set(labels):
          rows = [i for i, x in enumerate(labels) if x == label]
          size = round(len(rows) * test_share)
          test += rows[:size]
          train += rows[size:]
      return sorted(train), sorted(test)
forbid: [sklearn]
examples:
  - stratified_split([0, 0, 0, 0, 1, 0, 0, 1], 0.5)
  - stratified_split(["a", "b", "b", "a", "b", "b", "a"], 0.25)
hidden:
  - call: stratified_split([0] * 15 + [1] * 5, 0.2)
    about:
      en: All the positives come last
      zh: 正例都排在最后
  - call: stratified_split([0, 0, 1, 0, 0, 0, 0], 0.2)
    about:
      en: One class is too small to give the test set a row
      zh: 有一类太小，测试集一行也分不到
  - call: stratified_split(list("cabbcacbcacc"), 0.3)
    about:
      en: There are three classes
      zh: 有三个类别
  - call: stratified_split([1, 0, 1, 1, 0, 1, 0, 1], 0.5)
    about:
      en: A class's share of rows is a whole number and a half
      zh: 某一类应分的行数，小数部分恰好是 0.5
  - call: stratified_split([7, 7, 7, 7], 0.75)
    about:
      en: There is only one class
      zh: 只有一个类别
  - call: stratified_split([], 0.2)
    about:
      en: There are no rows
      zh: 没有数据
withheld:
  - stratified_split([0, 0, 1, 0, 2] * 7, 0.4)
  - stratified_split(list("xyyyyyyyyz"), 0.8)
generate: |
  def case(rng):
      classes = rng.choice([[0, 1], [0, 0, 0, 1], ["a", "b", "c"]])
      labels = rng.choices(classes, k=rng.randint(3, 14))
      return f"stratified_split({labels}, {rng.choice([0.2, 0.25, 0.4, 0.5, 0.75])})"
mistakes:
  size-from-all-rows:
    replace: len(rows)
    with: len(labels)
    says:
      en: You take a share of all the rows from every class. Each class gives a share of its own rows.
      zh: 你给每一类算的都是全部行数的比例。每一类应当按它自己的行数来算。
  not-round:
    replace: round(len(rows) * test_share)
    with: int(len(rows) * test_share)
    also:
      - {replace: round(len(rows) * test_share), with: int(-(-len(rows) * test_share // 1))}
      - {replace: round(len(rows) * test_share), with: int(len(rows) * test_share + 0.5)}
      - {replace: round(len(rows) * test_share), with: "max(1, round(len(rows) * test_share))"}
    says:
      en: Some classes give the test set one row too many or too few. Use Python's `round` as it is; it goes to the nearest whole number, and from a half to the even one.
      zh: 有的类别分给测试集的行数多了或少了一行。请直接用 Python 的 `round`：它取最接近的整数，恰好一半时取偶数。
  sides-swapped:
    replace: sorted(train), sorted(test)
    with: sorted(test), sorted(train)
    says:
      en: The two sets have changed places. The first rows of each class are for testing, and the result is `(train, test)`.
      zh: 训练集和测试集弄反了。每一类最前面的几行用来测试，返回的顺序是 `(train, test)`。
  test-rows-in-training:
    replace: train += rows[size:]
    with: train += rows
    says:
      en: Your training set also holds the test rows, so the model would see the answers. Give it only the rows that are left.
      zh: 你的训练集里也包含了测试集的行，模型会提前看到答案。训练集只能拿剩下的行。
  row-lost:
    replace: rows[size:]
    with: rows[size + 1:]
    says:
      en: A row of each class ends up in neither set. `rows[:size]` stops before position `size`, so the rest starts at `size`.
      zh: 每一类都有一行两边都没分到。`rows[:size]` 不包含下标 `size`，所以剩下的部分要从 `size` 开始。
  not-stratified:
    code: |
      def stratified_split(labels, test_share):
          rows = list(range(len(labels)))
          size = round(len(rows) * test_share)
          return rows[size:], rows[:size]
    says:
      en: You cut the whole list once, whatever the labels. Cut each class separately.
      zh: 你没有看标签，只把整个列表切了一刀。应当每一类分别切。
