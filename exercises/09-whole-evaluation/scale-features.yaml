title:
  en: Scale without a leak
  zh: 没有泄漏的标准化
prompt:
  en: |
    `scale(train, test)` takes two NumPy tables with the same columns, and should return both,
    scaled, as a pair. The tables have at least one row each, and may hold integers.

    From each column subtract its **training** mean, and divide by its **training** standard
    deviation, as `.std()` computes it. Where that deviation is 0, divide by 1 instead.

    This version has three faults. Repair it, without scikit-learn.
  zh: |
    `scale(train, test)` 接收两个列相同的 NumPy 二维数组，应按原顺序返回标准化后的两个数组。每个数组至少有一行，元素可能是整数。

    每一列都减去**训练集**中该列的均值，再除以**训练集**中该列的标准差（按 `.std()` 的默认算法）。标准差为 0 时，改为除以 1。

    现在这个版本有三处错误。请修好它，不要用 scikit-learn。
hints:
  - en: Which rows do the mean and the deviation come from? Is there one of each for every column? What if a column never varies?
    zh: 均值和标准差是用哪些行算的？是每一列各算一个吗？如果某一列的值全都相同呢？
  - en: Use `train.mean(axis=0)` and `train.std(axis=0)`. Then `std = np.where(std == 0, 1, std)` replaces the zeros.
    zh: 改用 `train.mean(axis=0)` 和 `train.std(axis=0)`，再用 `std = np.where(std == 0, 1, std)` 把 0 换掉。
setup: import numpy as np
starter: |
  import numpy as np


  def scale(train, test):
      both = np.vstack([train, test])
      mean = both.mean()
      std = both.std()
      return (train - mean) / std, (test - mean) / std
solution: |
  import numpy as np


  def scale(train, test):
      mean = train.mean(axis=0)
      std = train.std(axis=0)
      std = np.where(std == 0, 1, std)
      return (train - mean) / std, (test - mean) / std
forbid: [sklearn]
examples:
  - call: |
      scale(np.array([[1, 10], [3, 50]]),
            np.array([[4, 20]]))
    returns: ([[-1.0, -1.0], [1.0, 1.0]], [[2.0, -0.5]])
hidden:
  - call: scale(np.array([[5, 1], [5, 2], [5, 6]]), np.array([[8, 3], [5, 0]]))
    about: {en: A column never varies in the training rows, zh: 某一列在训练集里的值全都相同}
  - call: scale(np.array([[2.0, 7.0]]), np.array([[3.5, 1.0]]))
    about: {en: There is one training row, zh: 训练集只有一行}
  - call: scale(np.array([[0.001], [0.002], [0.006]]), np.array([[0.9], [0.004]]))
    about: {en: A feature has very small values, zh: 某个特征的值非常小}
withheld:
  - scale(np.array([[1.5, 0, 900], [2.5, 0, 400], [7.0, 0, 650]]), np.array([[3.0, -2, 100]]))
generate: |
  def case(rng):
      width = rng.randint(1, 3)
      train, test = (
          [rng.choices([0, 1, 1, 4, 9], k=width) for _ in range(rng.randint(least, 3))]
          for least in (2, 1)
      )
      return f"scale(np.array({train}), np.array({test}))"
mistakes:
  all-rows:
    replace: train.
    with: np.vstack([train, test]).
    says:
      en: The test rows help to set the mean and the deviation. That is a leak. Compute both from `train` alone.
      zh: 测试集参与了均值和标准差的计算，这就是泄漏。两者都只能用 `train` 来算。
  scaled-apart:
    replace: (test - mean) / std
    with: (test - test.mean(axis=0)) / np.where(test.std(axis=0) == 0, 1, test.std(axis=0))
    says:
      en: The test rows are scaled by their own mean and deviation, so the same measurement becomes a different number in each set. Use the training figures for both.
      zh: 测试集用的是它自己的均值和标准差，同一个测量值在两边就成了不同的数。两边都要用训练集的均值和标准差。
  whole-table:
    replace: axis=0
    with: ""
    says:
      en: You use one mean and one deviation for the whole table. Each column needs its own, with `axis=0`.
      zh: 整张表只用了一个均值和一个标准差。每一列都要单独算，请加上 `axis=0`。
  constant-column:
    replace: np.where(std == 0, 1, std)
    with: std
    says:
      en: A column that never varies has a deviation of 0, and dividing by it gives `nan` or `inf`. Divide that column by 1.
      zh: 值全都相同的列，标准差是 0，除以它会得到 `nan` 或 `inf`。这样的列应除以 1。
