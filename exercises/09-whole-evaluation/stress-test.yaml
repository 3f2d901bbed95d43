title:
  en: Repair a stress test
  zh: 修好压力测试
prompt:
  en: |
    `stress(model, X, y, threshold, factors)` should return a list with one recall for each factor,
    in order. It is the recall when every measurement in the original `X` is multiplied by that
    factor. Do not round it.

    `X` and `y` are NumPy arrays, with at least one positive. `model(X)` returns the rows' scores,
    and a score at or above the threshold is flagged. In the small cases the model is `toy`, which
    divides the first feature by 8.

    This version has two faults. Repair it.
  zh: |
    `stress(model, X, y, threshold, factors)` 应返回一个列表，依次给出每个系数对应的召回率，也就是把原始 `X` 的所有测量值乘以该系数之后的召回率，不要四舍五入。

    `X` 和 `y` 是 NumPy 数组，至少有一个正例。`model(X)` 返回各行的分数，分数大于或等于阈值就标记。小用例里的模型是 `toy`，它把第一个特征除以 8 作为分数。

    现在这个版本有两处错误。请修好它。
hints:
  - en: What does `y = np.ones(len(y))` do to the benign rows? And what does `X` hold when the loop reaches its second factor?
    zh: 那句 `y = np.ones(len(y))` 对良性样本做了什么？循环进行到第二个系数时，`X` 里存的是什么？
  - en: Delete the line that overwrites `y`. Score `model(X * factor)`, and do not assign to `X`.
    zh: 删掉覆盖 `y` 的那一行。用 `model(X * factor)` 打分，不要给 `X` 重新赋值。
uses: [mask-counts]
setup: |
  import numpy as np


  def toy(X):
      return X[:, 0] / 8
starter: |
  import numpy as np


  def stress(model, X, y, threshold, factors):
      y = np.ones(len(y))
      recalls = []
      for factor in factors:
          X = X * factor
          scores = model(X)
          fn, tp = confusion(y, scores, threshold)[1]
          recalls.append(tp / (tp + fn))
      return recalls
solution: |
  def stress(model, X, y, threshold, factors):
      recalls = []
      for factor in factors:
          scores = model(X * factor)
          fn, tp = confusion(y, scores, threshold)[1]
          recalls.append(tp / (tp + fn))
      return recalls
seconds: 10
examples:
  - call: |
      stress(toy, np.array([[1.0], [3.0], [6.0]]),
             np.array([0, 1, 1]), 0.3, [0.5, 1])
    returns: [0.5, 1.0]
  - |
    import study
    model = study.Model(*study.load("train"))
    X, y = study.load("test")
    stress(model, X, y, 0.24, [0.95, 0.9, 0.8])
hidden:
  - call: stress(toy, np.array([[4.0], [2.0], [7.0]]), np.array([1, 1, 0]), 0.5, [1])
    about: {en: A score equals the threshold, zh: 分数恰好等于阈值}
  - call: stress(toy, np.array([[6.0], [5.0]]), np.array([1, 1]), 0.35, [0.5, 0.5, 1])
    about: {en: A factor is repeated, zh: 同一个系数出现两次}
withheld:
  - stress(toy, np.array([[1.0, 9], [5, 2], [3, 3], [6, 0]]), np.array([1, 0, 1, 1]), 0.375, [1.25, 0.5, 1])
generate: |
  def case(rng):
      size = rng.randint(2, 6)
      X = [[float(rng.randint(1, 6))] for _ in range(size)]
      y = rng.sample([1, *rng.choices([0, 1], k=size - 1)], size)
      factors = rng.sample([0.5, 0.75, 1, 1.25], rng.randint(1, 3))
      return f"stress(toy, np.array({X}), np.array({y}), {rng.choice([0.25, 0.5])}, {factors})"
mistakes:
  relabelled:
    replace: confusion(y,
    with: confusion(np.ones(len(y)),
    says:
      en: Every row is treated as positive, so a benign row that is rightly left alone counts as a miss. Keep the real labels.
      zh: 所有样本都被当成了正例，良性样本没被标记本是对的，却算作了漏报。请保留真实的标签。
  factors-pile-up:
    replace: model(X * factor)
    with: model(X := X * factor)
    says:
      en: Each factor is applied on top of the ones before it. Start from the original `X` every time.
      zh: 每个系数都叠加在了前面的系数之上。每次都应从原始的 `X` 算起。
  scores-multiplied:
    replace: model(X * factor)
    with: model(X) * factor
    says:
      en: You multiply the scores. The factor belongs on the measurements, before the model sees them.
      zh: 你把系数乘在了分数上。应当先乘在测量值上，再交给模型。
  no-factor:
    replace: model(X * factor)
    with: model(X)
    says:
      en: The factor has no effect on your result. Give the model `X * factor`.
      zh: 系数对你的结果没有任何影响。应当把 `X * factor` 交给模型。
