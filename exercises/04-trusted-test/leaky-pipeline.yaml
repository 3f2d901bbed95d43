title:
  en: Repair a leaking pipeline
  zh: 修好有泄漏的流水线
prompt:
  en: |
    `pipeline(train, valid, test, thresholds)` takes a training, a validation and a test set. Each is
    a list of `(value, label)` rows. It scales the values, and flags a row whose scaled value is at
    or above a threshold. It returns a dict:

    - `mean`, `std`: the `mean` and `pstdev` that scale all three sets.
    - `threshold`: the one of `thresholds` that is chosen for the best accuracy; in a tie, the first listed.
    - `accuracy`: the final figure to report, not rounded.

    In the code, `max(thresholds, key=lambda t: …)` works out the expression for each threshold `t`,
    and gives the first threshold for which it is highest.

    The arithmetic is right, but there are **two leaks**. Close them, so that each set does only the
    job that the lesson gives it. No list is empty, and the training values are not all equal.
  zh: |
    `pipeline(train, valid, test, thresholds)` 接收训练集、验证集和测试集，每一份都是由 `(数值, 标签)` 组成的列表。它先把数值标准化，结果大于或等于阈值的行就标记。返回的字典包含：

    - `mean`、`std`：给三份数据做标准化所用的均值（`mean`）和标准差（`pstdev`）。
    - `threshold`：从 `thresholds` 里按准确率选出的最佳阈值；如有并列，取列表里靠前的。
    - `accuracy`：最终要报告的准确率，不要四舍五入。

    `max(thresholds, key=lambda t: …)` 会对每个阈值 `t` 算出冒号后面的值，再返回值最大的那个阈值，并列时取靠前的。

    代码里的计算都没错，但有**两处泄漏**。请把它们堵上，让每份数据只承担课文里规定的用途。所有列表都不为空，训练集的数值不会全部相等。
hints:
  - en: The pipeline learns two things from data, the scaling and the threshold. For each, see which rows it reads.
    zh: 这条流水线从数据里学了两样东西：标准化的参数和阈值。分别看看它们用到了哪些数据。
  - en: Take `values` from `train` alone. Choose `best` by the accuracy on `valid`. Then `test` appears only once, in the final accuracy.
    zh: "`values` 只从 `train` 里取，`best` 按 `valid` 上的准确率来选。这样，`test` 就只在最后算准确率时用到一次。"
starter: |
  from statistics import mean, pstdev


  def pipeline(train, valid, test, thresholds):
      values = [x for x, y in train + valid + test]
      m, s = mean(values), pstdev(values)

      def accuracy(rows, t):
          right = [((x - m) / s >= t) == y for x, y in rows]
          return sum(right) / len(rows)

      best = max(thresholds, key=lambda t: accuracy(test, t))
      return {
          "mean": m,
          "std": s,
          "threshold": best,
          "accuracy": accuracy(test, best),
      }
solution: |
  from statistics import mean, pstdev


  def pipeline(train, valid, test, thresholds):
      values = [x for x, y in train]
      m, s = mean(values), pstdev(values)

      def accuracy(rows, t):
          right = [((x - m) / s >= t) == y for x, y in rows]
          return sum(right) / len(rows)

      best = max(thresholds, key=lambda t: accuracy(valid, t))
      return {
          "mean": m,
          "std": s,
          "threshold": best,
          "accuracy": accuracy(test, best),
      }
examples:
  - |
    pipeline(train=[(2, 0), (2, 0), (6, 1), (6, 1)],
             valid=[(3, 0), (5, 1), (9, 1)],
             test=[(1, 0), (5, 0), (7, 1), (11, 1)],
             thresholds=[-1, 0, 1])
hidden:
  - call: pipeline([(0, 0), (4, 1)], [(1, 0), (3, 0), (5, 1)], [(21, 0), (23, 1), (27, 1)], [0, 1, 2])
    about:
      en: The test values lie far from the training values
      zh: 测试集的数值与训练集相差很远
  - call: pipeline([(0, 0), (8, 1)], [(-3, 0), (13, 1)], [(3, 0), (5, 1), (7, 1)], [1, -1, 0])
    about:
      en: Several thresholds tie on the validation set
      zh: 几个阈值在验证集上并列
  - call: pipeline([(0, 0), (8, 1)], [(-3, 0), (13, 1)], [(3, 0), (5, 1), (7, 1)], [-1, 1, 0])
    about:
      en: Thresholds tie, and the lowest is listed first
      zh: 几个阈值并列，最小的排在最前面
  - call: pipeline([(1, 0), (5, 1)], [(2, 0), (4, 1)], [(3, 1), (0, 0), (8, 0)], [0])
    about:
      en: A scaled value equals the threshold
      zh: 有一个值标准化后恰好等于阈值
withheld:
  - pipeline([(1, 0), (2, 0), (9, 1)], [(3, 1), (2, 0), (6, 1)], [(3, 0), (5, 0), (8, 1)], [-0.5, 0.1, 0.9])
  - pipeline([(-6, 0), (-1, 1), (0, 1)], [(-2, 0), (4, 1)], [(-2, 1), (-9, 0), (1, 1)], [-1, 0, 1])
generate: |
  from statistics import mean, pstdev


  def case(rng):
      def rows():
          labels = [0, 1, *rng.choices([0, 1], k=rng.randint(1, 3))]
          return [(rng.randint(0, 9) + 4 * label, label) for label in labels]

      while True:
          train, valid, test = rows(), rows(), rows()
          thresholds = rng.sample([-1, -0.5, 0, 0.5, 1], 3)
          values = [x for x, _ in train]
          cuts = [mean(values) + t * pstdev(values) for t in thresholds]
          # On a cut, rounding would decide the prediction, and right methods could differ.
          clear = all(abs(x - cut) > 1e-6 for x, _ in valid + test for cut in cuts)
          if clear and pstdev(values):
              return f"pipeline({train}, {valid}, {test}, {thresholds})"
mistakes:
  scaling-sees-test:
    replace: for x, y in train]
    with: for x, y in train + valid + test]
    also:
      - {replace: "for x, y in train]", with: "for x, y in train + test]"}
      - {replace: "for x, y in train]", with: "for x, y in test]"}
    says:
      en: The test rows help to set your mean and standard deviation. Fit the scaling on the training rows alone.
      zh: 你的均值和标准差用到了测试集。标准化只能在训练集上拟合。
  scaling-sees-validation:
    replace: for x, y in train]
    with: for x, y in train + valid]
    also:
      - {replace: "for x, y in train]", with: "for x, y in valid]"}
    says:
      en: The validation rows help to set your scaling. They stand in for new data while you choose, so fit it on the training rows alone.
      zh: 你的标准化用到了验证集。做选择时，验证集也是用来模拟新数据的，所以只能在训练集上拟合。
  tuned-on-test:
    replace: accuracy(valid, t)
    with: accuracy(test, t)
    also:
      - {replace: "accuracy(valid, t)", with: "accuracy(valid + test, t)"}
    says:
      en: The test rows help to choose your threshold, so the accuracy that you report is partly luck. Choose on the validation set.
      zh: 你选阈值时用到了测试集，报告的准确率里就掺了运气。应当在验证集上选。
  tuned-on-training:
    replace: accuracy(valid, t)
    with: accuracy(train, t)
    also:
      - {replace: "accuracy(valid, t)", with: "accuracy(train + valid, t)"}
    says:
      en: The training rows help to choose your threshold. They have done their job in the fitting; choosing is for the validation set.
      zh: 你选阈值时用到了训练集。训练集负责拟合，做选择是验证集的事。
  reports-validation:
    replace: accuracy(test, best)
    with: accuracy(valid, best)
    says:
      en: You report the accuracy on the validation set. The threshold was picked to suit those rows, so the final figure must come from the test set.
      zh: 你报告的是验证集上的准确率。阈值就是照着这些数据选的，最终的得分必须在测试集上算。
