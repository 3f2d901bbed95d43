title:
  en: A point on both curves
  zh: 两条曲线上各取一点
prompt:
  en: |
    A threshold gives one point on the ROC curve and one on the precision-recall curve. Write
    `curve_points(y, scores, threshold)`, which returns both, in a dict:

    - `roc`: the pair (false positive rate, recall).
    - `pr`: the pair (recall, precision).

    `y` and `scores` are NumPy arrays, and both classes are present. A score at or above the
    threshold is flagged. If nothing is flagged, take precision as `1.0`, where scikit-learn's curve
    ends. Do not round, or use scikit-learn.

    Press **Run** to draw the real ROC curve with your function.
  zh: |
    一个阈值在 ROC 曲线和 PR 曲线上各对应一个点。编写 `curve_points(y, scores, threshold)`，用字典返回这两个点：

    - `roc`：二元组（假正例率，召回率）。
    - `pr`：二元组（召回率，精确率）。

    `y` 和 `scores` 是 NumPy 数组，两类样本都有。分数大于或等于阈值就标记。一个也没标记时，精确率取 `1.0`，与 scikit-learn 曲线的端点一致。不要四舍五入，也不要用 scikit-learn。

    点击**运行**，就会用你的函数画出真实数据的 ROC 曲线。
hints:
  - en: Your `confusion` gives the four counts. Recall divides TP by the real positives, and the false positive rate divides FP by the real negatives.
    zh: 四个计数可以由你的 `confusion` 得到。召回率是 TP 除以正例数，假正例率是 FP 除以负例数。
  - en: Recall is `tp / (tp + fn)`, and the false positive rate is `fp / (fp + tn)`. Precision is `tp / (tp + fp) if tp + fp else 1.0`.
    zh: 召回率是 `tp / (tp + fn)`，假正例率是 `fp / (fp + tn)`，精确率是 `tp / (tp + fp) if tp + fp else 1.0`。
uses: [mask-counts]
setup: import numpy as np
starter: |
  def curve_points(y, scores, threshold):
      (tn, fp), (fn, tp) = confusion(y, scores, threshold)
      ...


  if __name__ == "__main__":
      import chalkplot as plot
      import study

      X, y = study.load("test")
      scores = study.Model(*study.load("train"))(X)
      points = [curve_points(y, scores, t)["roc"]
                for t in sorted(scores)]
      plot.line(*zip(*points))
      plot.show("ROC", x="FPR", y="TPR")
solution: |
  def curve_points(y, scores, threshold):
      (tn, fp), (fn, tp) = confusion(y, scores, threshold)
      recall = tp / (tp + fn)
      fpr = fp / (fp + tn)
      precision = tp / (tp + fp) if tp + fp else 1.0
      return {"roc": (fpr, recall), "pr": (recall, precision)}
forbid: [sklearn]
examples:
  - |
    curve_points(np.array([0, 0, 0, 0, 1, 1]),
                 np.array([.1, .6, .7, .8, .2, .9]), 0.5)
hidden:
  - call: curve_points(np.array([0, 1, 1]), np.array([0.2, 0.4, 0.6]), 0.9)
    about: {en: Nothing is flagged, zh: 一个也没标记}
  - call: curve_points(np.array([0, 1, 0, 1, 1]), np.array([0.4, 0.4, 0.1, 0.8, 0.3]), 0.4)
    about: {en: Tied scores equal the threshold, zh: 并列的分数恰好等于阈值}
  - call: curve_points(np.array([1, 0, 0]), np.array([0.1, 0.9, 0.2]), 0.5)
    about: {en: Only a negative is flagged, zh: 只标记了一个负例}
withheld:
  - curve_points(np.array([0, 0, 1, 1, 0, 1, 0]), np.array([.1, .4, .4, .8, .8, .9, .399]), 0.4)
generate: |
  def case(rng):
      y = [0, 1, *rng.choices([0, 1], k=rng.randint(1, 6))]
      rng.shuffle(y)
      scores = [rng.randint(1, 6) / 10 for _ in y]
      return f"curve_points(np.array({y}), np.array({scores}), {rng.randint(1, 7) / 10})"
mistakes:
  strictly-above:
    replace: = confusion(y, scores, threshold)
    with: = confusion(y, scores > threshold, 1)
    says:
      en: A score equal to the threshold must be flagged. Use `>=`.
      zh: 分数等于阈值时也要标记，请用 `>=`。
  rate-over-all:
    replace: fp / (fp + tn)
    with: fp / len(y)
    says:
      en: You divide the false alarms by all rows. The false positive rate divides them by the real negatives.
      zh: 你用误报数除以了全部样本数。假正例率的分母是负例数。
  specificity:
    replace: fp / (fp + tn)
    with: tn / (fp + tn)
    says:
      en: Your first ROC coordinate is specificity. The false positive rate is 1 minus that.
      zh: 你给出的 ROC 横坐标是特异度。假正例率等于 1 减去特异度。
  nothing-flagged:
    replace: else 1.0
    with: else 0.0
    also:
      - {replace: " if tp + fp else 1.0", with: ""}
    says:
      en: When nothing is flagged, precision is undefined. For this curve, take it as `1.0`.
      zh: 一个也没标记时，精确率无定义。画这条曲线时，把它取作 `1.0`。
