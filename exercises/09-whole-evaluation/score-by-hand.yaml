title:
  en: One score by hand
  zh: 手算一个分数
prompt:
  en: |
    Write `score(row, mean, std, w)`, without NumPy or scikit-learn. Return the score that logistic
    regression gives one sample, not rounded.

    `row` is a list of unscaled features. `mean` and `std` are lists of the same length, from the
    training rows, and no `std` is 0. `w` is one longer: the intercept, then a weight for each
    scaled feature.

    The second example is the malignant lump that the model was so sure about.
  zh: |
    编写 `score(row, mean, std, w)`，返回逻辑回归给一个样本打的分数，不要四舍五入。不要用 NumPy 或 scikit-learn。

    `row` 是尚未标准化的特征列表。`mean` 和 `std` 是与它等长的列表，来自训练集，`std` 里没有 0。`w` 比它们多一项：先是截距，再依次是各个特征标准化后的权重。

    第二个示例就是被模型很有把握地判错的那个恶性肿块。
hints:
  - en: There are three steps. Scale each feature, add up the weighted features and the intercept, then squeeze the sum with `1 / (1 + math.exp(-z))`.
    zh: 分三步：把每个特征标准化；加权求和，再加上截距；最后用 `1 / (1 + math.exp(-z))` 压到 0 和 1 之间。
  - en: Start from `z = w[0]`. Loop over `zip(row, mean, std, w[1:])`, and add `weight * (x - m) / s` each time.
    zh: 从 `z = w[0]` 开始，遍历 `zip(row, mean, std, w[1:])`，每次加上 `weight * (x - m) / s`。
starter: |
  import math


  def score(row, mean, std, w):
      ...
solution: |
  import math


  def score(row, mean, std, w):
      z = w[0]
      for x, m, s, weight in zip(row, mean, std, w[1:]):
          z += weight * (x - m) / s
      return 1 / (1 + math.exp(-z))
forbid: [numpy, sklearn]
tolerance: 0.000001
seconds: 10
examples:
  - score([14, 3], [10, 5], [2, 4], [-1, 1.5, 2])
  - |
    import study
    model = study.Model(*study.load("train"))
    row = study.load("test")[0][12]
    parts = row, model.mean, model.std, model.w
    score(*(part.tolist() for part in parts))
hidden:
  - call: score([7, 2], [7, 2], [3, 5], [-2, 4, 1])
    about: {en: Every feature is at its mean, zh: 每个特征都恰好等于均值}
  - call: score([0.08], [0.1], [0.01], [0, 1.5])
    about: {en: The intercept is 0, zh: 截距为 0}
withheld:
  - score([1, 20, 300], [2, 10, 500], [0.5, 8, 250], [0.3, -1, 0.25, 2])
generate: |
  def case(rng):
      size = rng.randint(1, 3)
      row, mean = ([rng.randint(1, 6) for _ in range(size)] for _ in range(2))
      std = rng.choices([2, 4, 5], k=size)
      w = rng.choices([-1.5, -1, -0.5, 0.5, 1, 2], k=size + 1)
      return f"score({row}, {mean}, {std}, {w})"
mistakes:
  not-scaled:
    replace: (x - m) / s
    with: x
    says:
      en: You apply the weights to the raw features. They were fitted to scaled ones, so scale each feature first.
      zh: 你把权重直接乘在了原始特征上。权重是按标准化后的特征拟合的，要先做标准化。
  no-intercept:
    replace: z = w[0]
    with: z = 0
    says:
      en: The intercept, `w[0]`, is missing from the sum.
      zh: 求和时漏掉了截距 `w[0]`。
  shifted-weights:
    replace: w[1:]
    with: w
    says:
      en: Each feature is paired with the weight before its own. The features' weights start at `w[1]`.
      zh: 每个特征都错配了前一项的权重。特征的权重从 `w[1]` 开始。
  wrong-sign:
    replace: exp(-z)
    with: exp(z)
    says:
      en: You return 1 minus the score. Check the minus sign in $e^{-z}$.
      zh: 你返回的是 1 减去分数。检查一下 $e^{-z}$ 里的负号。
  not-squeezed:
    replace: 1 / (1 + math.exp(-z))
    with: z
    says:
      en: That is the sum $z$. Squeeze it into a score with $1 / (1 + e^{-z})$.
      zh: 这是加权和 $z$，还要用 $1 / (1 + e^{-z})$ 把它变成分数。
