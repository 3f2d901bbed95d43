title:
  en: Fit logistic regression
  zh: 拟合逻辑回归
prompt:
  en: |
    Fill the three gaps in `fit(X, y, C)`. `X` is a NumPy table of features, which you should not
    scale again. `y` is an array of 0 and 1 with both classes present, and `C` is above 0.

    Return the weights with the least loss, the intercept first. The intercept has no penalty. Any
    method passes if each weight is within 0.001 of the best, but do not use scikit-learn.

    Press **Run** to fit the real data with your function. It should make 4 errors on the test rows.
  zh: |
    补全 `fit(X, y, C)` 里的三处空缺。`X` 是存放特征的 NumPy 二维数组，不必再做标准化；`y` 是由 0 和 1 组成的数组，两类都有；`C` 大于 0。

    返回使损失最小的权重，截距排在最前面。截距不受惩罚。用什么方法都可以，只要每个权重与最优值相差不超过 0.001，但不要用 scikit-learn。

    点击**运行**，就会用你的函数拟合真实数据。它在测试集上应该判错 4 个。
hints:
  - en: Follow the cell with one weight. `A @ w` gives every row's $z$ at once, and `p` is `1 / (1 + np.exp(-z))`.
    zh: 照着只有一个权重的那段代码写。`A @ w` 一次算出每一行的 $z$，`p` 就是 `1 / (1 + np.exp(-z))`。
  - en: The slope is `A.T @ (p - y) + r * w`. Check the shapes. `g` has one entry for each weight, and `H` is a square table.
    zh: 斜率是 `A.T @ (p - y) + r * w`。检查一下形状：`g` 的长度等于权重的个数，`H` 是一张正方形的表。
  - en: The curvature is `A.T @ np.diag(p * (1 - p)) @ A + np.diag(r)`. Adding plain `r` would add it to every row, not to the diagonal. A quicker way to write the first part is `(A.T * p * (1 - p)) @ A`.
    zh: 曲率是 `A.T @ np.diag(p * (1 - p)) @ A + np.diag(r)`。如果直接加 `r`，它会加到每一行上，而不是对角线上。前一项写成 `(A.T * p * (1 - p)) @ A` 会算得更快。
setup: import numpy as np
starter: |
  import numpy as np


  def fit(X, y, C):
      A = np.column_stack([np.ones(len(X)), X])
      r = np.full(A.shape[1], 1 / C)
      r[0] = 0
      w = np.zeros(A.shape[1])
      for _ in range(12):
          p = ...
          g = ...
          H = ...
          w = w - np.linalg.solve(H, g)
      return w


  if __name__ == "__main__":
      import study

      X, y = study.load("train")
      scaled = study.Model(X, y).scaled
      w = fit(scaled(X), y, C=1)
      X, y = study.load("test")
      z = w[0] + scaled(X) @ w[1:]
      print("errors:", ((z >= 0) != y).sum())
solution: |
  import numpy as np


  def fit(X, y, C):
      A = np.column_stack([np.ones(len(X)), X])
      r = np.full(A.shape[1], 1 / C)
      r[0] = 0
      w = np.zeros(A.shape[1])
      for _ in range(12):
          p = 1 / (1 + np.exp(-A @ w))
          g = A.T @ (p - y) + r * w
          H = (A.T * p * (1 - p)) @ A + np.diag(r)
          w = w - np.linalg.solve(H, g)
      return w
forbid: [sklearn]
tolerance: 0.001
seconds: 10
examples:
  - |
    fit(np.array([[-1.0], [0.0], [1.0], [2.0]]),
        np.array([0, 1, 0, 1]), C=1)
hidden:
  - call: fit(np.zeros((5, 1)), np.array([1, 0, 0, 0, 0]), C=1)
    about: {en: The feature says nothing, zh: 特征不含任何信息}
  - call: fit(np.array([[-2.0], [-1.0], [1.0]]), np.array([0, 0, 1]), C=10)
    about: {en: The classes do not overlap, zh: 两类完全分得开}
  - call: fit(np.array([[1, 0], [0, 2], [-1, 1], [2, -1]]), np.array([1, 1, 0, 1]), C=0.1)
    about: {en: The penalty is strong, zh: 惩罚很重}
  - call: |
      import study
      X, y = study.load("train")
      fit((X - X.mean(axis=0)) / X.std(axis=0), y, C=1)
    about: {en: The real training rows, zh: 真实的训练集}
withheld:
  - fit(np.array([[0.5, 1, -1], [1.5, 0, 1], [-1, 1, 0], [0, -2, 1], [1, 1, 1]]), np.array([1, 0, 0, 0, 1]), C=3)
generate: |
  def case(rng):
      size, width = rng.randint(3, 6), rng.randint(1, 2)
      X = [[rng.randint(-4, 4) / 2 for _ in range(width)] for _ in range(size)]
      y = rng.sample([0, 1, *rng.choices([0, 1], k=size - 2)], size)
      return f"fit(np.array({X}), np.array({y}), C={rng.choice([0.5, 1, 2])})"
mistakes:
  penalised-intercept:
    replace: "    r[0] = 0\n"
    with: ""
    says:
      en: Your intercept is penalised too, which pulls it toward 0. Its entry in `r` must be 0.
      zh: 截距也受到了惩罚，被拉向了 0。它在 `r` 里对应的一项必须是 0。
  inverted-c:
    replace: 1 / C
    with: float(C)
    says:
      en: Your penalty grows with `C`. It should be `1 / C`, so that a larger `C` lets the weights grow.
      zh: 你的惩罚随 `C` 增大而加重。应当用 `1 / C`：`C` 越大，对权重的限制越松。
  no-penalty-in-slope:
    replace: (p - y) + r * w
    with: (p - y)
    says:
      en: The penalty is missing from the slope, so the weights grow too large. Add `r * w` to `g`.
      zh: 斜率里少了惩罚项，权重因此变得过大。请给 `g` 加上 `r * w`。
  one-step:
    replace: range(12)
    with: range(1)
    says:
      en: These are the weights after a single step. Repeat the step until they settle, and return after the loop.
      zh: 这是只走了一步的权重。要反复迭代到权重稳定，等循环结束后再返回。
dismiss:
  - len(X) -> len(y)
  - range(12) -> range(13)
  - range(12) -> range(11)
