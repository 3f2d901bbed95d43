title:
  en: A threshold by cross-validation
  zh: 用交叉验证选阈值
prompt:
  en: |
    Write `cv_threshold(X, y, fold, train, min_recall)`, without scikit-learn.

    `X`, `y` and `fold` are NumPy arrays of features, labels and fold numbers. There are two or more
    folds, numbered from 0, and at least one positive. `train(X, y)` returns a model, and
    `model(X)` returns an array of scores, as with `study.Model`.

    1. Give each row its out-of-fold score, from a model trained on all the other folds.
    2. Of those scores, return the **highest** that, as a threshold, gives a recall of at least
       `min_recall` over all rows together. A score at or above the threshold is flagged.

    `min_recall` is above 0 and at most 1. Most cases pass `toy`, a tiny stand-in for `study.Model`.
    It is already defined, so you can try your function with it. You need not know how it scores.
  zh: |
    编写 `cv_threshold(X, y, fold, train, min_recall)`，不要用 scikit-learn。

    `X`、`y` 和 `fold` 都是 NumPy 数组，分别存放特征、标签和每一行所在折的编号。至少有两折，从 0 开始编号；至少有一个正例。`train(X, y)` 返回一个模型，`model(X)` 返回分数数组，用法与 `study.Model` 相同。

    1. 算出每一行的折外分数：给它打分的模型，要用其余各折训练。
    2. 把所有行合在一起计算召回率。在这些分数中，找出作为阈值时召回率不低于 `min_recall` 的，返回其中**最高**的一个。分数大于或等于阈值就标记。

    `min_recall` 大于 0，不超过 1。多数用例传入的是 `toy`，它是 `study.Model` 的简易替身，已经定义好了，可以直接拿来试你的函数，不必关心它怎样打分。
hints:
  - en: Start with `scores = np.zeros(len(y))`. For each `k` in `set(fold)`, the mask `held = fold == k` picks the rows to score, and `~held` the rows to train on.
    zh: 先建 `scores = np.zeros(len(y))`。对 `set(fold)` 里的每个 `k`，掩码 `held = fold == k` 挑出要打分的行，`~held` 挑出用来训练的行。
  - en: Assigning to `scores[held]` keeps each score beside its own label. The recall at `t` is `(scores[y == 1] >= t).mean()`.
    zh: 给 `scores[held]` 赋值，分数就不会与标签错位。阈值为 `t` 时的召回率是 `(scores[y == 1] >= t).mean()`。
  - en: In the loop, write `scores[held] = train(X[~held], y[~held])(X[held])`. After it, take the `max` of those `t` in `scores` whose recall is `>= min_recall`.
    zh: 循环里写 `scores[held] = train(X[~held], y[~held])(X[held])`。循环结束后，在 `scores` 中找出召回率 `>= min_recall` 的那些 `t`，再取 `max`。
setup: |
  import numpy as np


  def toy(X, y):
      shift = X.mean() - y.mean()
      return lambda rows: 1 / (1 + np.exp(shift - rows[:, 0]))
starter: |
  import numpy as np


  def cv_threshold(X, y, fold, train, min_recall):
      ...
solution: |
  import numpy as np


  def cv_threshold(X, y, fold, train, min_recall):
      scores = np.zeros(len(y))
      for k in set(fold):
          held = fold == k
          model = train(X[~held], y[~held])
          scores[held] = model(X[held])
      return max(
          t for t in scores
          if (scores[y == 1] >= t).mean() >= min_recall
      )
forbid: [sklearn]
tolerance: 0.000001
seconds: 10
examples:
  - |
    cv_threshold(np.array([[1], [2], [3], [5]]),
                 np.array([0, 1, 1, 1]),
                 np.array([0, 1, 0, 1]), toy, 0.6)
  - |
    import study
    X, y = study.load("train")
    cv_threshold(X, y, study.folds(y), study.Model, 0.97)
hidden:
  - call: cv_threshold(np.array([[4], [1], [2], [0]]), np.array([1, 1, 0, 0]), np.array([0, 1, 1, 0]), toy, 0.5)
    about: {en: Recall can be exactly the minimum, zh: 召回率可以恰好等于下限}
  - call: cv_threshold(np.array([[0], [3], [1], [2], [4]]), np.array([1, 0, 1, 0, 1]), np.array([2, 0, 1, 0, 2]), toy, 1)
    about: {en: Every positive must be found, zh: 必须找到所有正例}
  - call: cv_threshold(np.array([[2], [2], [2], [5], [0]]), np.array([1, 1, 0, 1, 0]), np.array([0, 0, 0, 1, 1]), toy, 0.5)
    about: {en: Several scores are tied, zh: 有几个分数并列}
withheld:
  - cv_threshold(np.array([[3], [0], [1], [4], [2], [1], [5]]), np.array([1, 0, 1, 1, 0, 1, 0]), np.arange(7), toy, 0.75)
generate: |
  def case(rng):
      size, k = rng.randint(4, 7), rng.randint(2, 3)
      X = [[rng.randint(0, 5)] for _ in range(size)]
      y = rng.sample([0, 1, 1, *rng.choices([0, 1], k=size - 3)], size)
      fold = rng.sample([i % k for i in range(size)], size)
      arrays = ", ".join(f"np.array({each})" for each in (X, y, fold))
      return f"cv_threshold({arrays}, toy, {rng.choice([0.5, 0.75, 1])})"
mistakes:
  trained-on-everything:
    replace: train(X[~held], y[~held])
    with: train(X, y)
    says:
      en: Your model is trained on all the rows, including those that it scores. Leave out the fold that is being scored.
      zh: 你的模型是用全部数据训练的，包括它要打分的那些行。训练时要去掉正在打分的那一折。
  trained-on-the-fold:
    replace: train(X[~held], y[~held])
    with: train(X[held], y[held])
    says:
      en: Each model is trained on the very fold that it scores. Train it on the other folds.
      zh: 每个模型恰恰是用它要打分的那一折训练的。应当用其余各折来训练。
  lowest:
    replace: max(
    with: min(
    says:
      en: You return the lowest score, which flags every row. Take the highest threshold that still reaches the recall.
      zh: 你返回了最低的分数，这会把所有样本都标记出来。应当取召回率仍能达标的最高阈值。
  whole-number-scores:
    replace: np.zeros(len(y))
    with: np.zeros_like(y)
    says:
      en: Your threshold comes out as 0. That happens when the scores are stored in an array of integers, such as `np.zeros_like(y)`, which drops their fractions. `np.zeros(len(y))` holds floats.
      zh: 你算出的阈值是 0。把分数存进 `np.zeros_like(y)` 这样的整数数组，小数部分会被丢掉，就会这样。`np.zeros(len(y))` 才能存浮点数。
  out-of-order:
    replace: scores[held] = model(X[held])
    with: scores[np.sort(fold) == k] = model(X[held])
    says:
      en: Your scores are in the order of the folds, but the labels are still in the order of the rows. Put each score back in its own row.
      zh: 分数是按折的顺序排的，标签却还是原来的顺序，两者错位了。要把每个分数放回它自己的那一行。
dismiss:
  - set(fold) -> fold
  - len(y) -> len(X)
  - len(y) -> len(fold)
