title:
  en: The evaluation report
  zh: 评估报告
prompt:
  en: |
    Write `report(y, scores, threshold, fp_cost, fn_cost)`, without scikit-learn. `y` and `scores`
    are NumPy arrays, and both classes are present. A score at or above the threshold is flagged.
    Return a dict with these keys, and round nothing:

    - `rows`, `share`: the number of rows, and the share of them that are positive, from 0 to 1.
    - `matrix`: `[[TN, FP], [FN, TP]]`.
    - `precision`, `recall`. Precision is `None` if nothing is flagged: a report should say that it
      is undefined.
    - `interval`: recall's confidence interval, from `study.interval(hits, n)`, which gives the
      interval for `hits` out of `n`.
    - `auc`: from `study.auc(y, scores)`.
    - `brier`: the mean squared gap between score and label.
    - `cost`: the total cost of the false alarms and misses.
    - `baseline_cost`: the total cost of flagging everything or of flagging nothing, whichever is
      less.

    Press **Run** for the real model's figures, and compare them with the report above.
  zh: |
    编写 `report(y, scores, threshold, fp_cost, fn_cost)`，不要用 scikit-learn。`y` 和 `scores` 是 NumPy 数组，两类样本都有。分数大于或等于阈值就标记。返回包含下列各键的字典，一律不要四舍五入：

    - `rows`、`share`：行数，以及正类占比（0 到 1）。
    - `matrix`：`[[TN, FP], [FN, TP]]`。
    - `precision`、`recall`：精确率和召回率。一个也没标记时，精确率取 `None`，因为报告应当如实写明它无定义。
    - `interval`：召回率的置信区间，用 `study.interval(hits, n)` 计算，它给出比率 `hits / n` 的区间。
    - `auc`：用 `study.auc(y, scores)` 计算。
    - `brier`：分数与标签之差的平方的平均值。
    - `cost`：误报和漏报的总代价。
    - `baseline_cost`：“一律标记”和“一律不标记”两者中较低的总代价。

    点击**运行**，得到真实模型的各项数字，再与上面的报告对照。
hints:
  - en: Get the four counts first, from your `confusion`. Only `auc` and `brier` need the scores themselves.
    zh: 先用你的 `confusion` 得到四个计数。只有 `auc` 和 `brier` 要用到分数本身。
  - en: Recall is TP hits out of TP + FN tries, so those are the arguments of `study.interval`. Flagging everything makes every negative a false alarm, and flagging nothing makes every positive a miss.
    zh: 召回率是 TP + FN 次里命中 TP 次，`study.interval` 的两个参数就由此而来。一律标记，每个负例都是误报；一律不标记，每个正例都是漏报。
  - en: The Brier score is `((scores - y) ** 2).mean()`, and the baseline is `min((tn + fp) * fp_cost, (tp + fn) * fn_cost)`. Precision is `tp / (tp + fp) if tp + fp else None`.
    zh: Brier 分数是 `((scores - y) ** 2).mean()`，基线是 `min((tn + fp) * fp_cost, (tp + fn) * fn_cost)`，精确率是 `tp / (tp + fp) if tp + fp else None`。
uses: [mask-counts]
setup: import numpy as np
starter: |
  import numpy as np
  import study


  def report(y, scores, threshold, fp_cost, fn_cost):
      (tn, fp), (fn, tp) = confusion(y, scores, threshold)
      ...


  if __name__ == "__main__":
      X, y = study.load("test")
      scores = study.Model(*study.load("train"))(X)
      for key, value in report(y, scores, 0.24, 1, 9).items():
          if value is not None:
              value = np.round(value, 3).tolist()
          print(f"{key:14}{value}")
solution: |
  import study


  def report(y, scores, threshold, fp_cost, fn_cost):
      (tn, fp), (fn, tp) = confusion(y, scores, threshold)
      positives, negatives = tp + fn, tn + fp
      return {
          "rows": len(y),
          "share": y.mean(),
          "matrix": [[tn, fp], [fn, tp]],
          "precision": tp / (tp + fp) if tp + fp else None,
          "recall": tp / positives,
          "interval": study.interval(tp, positives),
          "auc": study.auc(y, scores),
          "brier": ((scores - y) ** 2).mean(),
          "cost": fp * fp_cost + fn * fn_cost,
          "baseline_cost": min(negatives * fp_cost,
                               positives * fn_cost),
      }
forbid: [sklearn]
examples:
  - |
    report(np.array([0, 0, 0, 1, 1]),
           np.array([.1, .4, .6, .5, .9]), 0.3, 1, 9)
hidden:
  - call: report(np.array([0, 1, 0]), np.array([0.1, 0.4, 0.2]), 0.5, 1, 9)
    about: {en: Nothing is flagged, zh: 一个也没标记}
  - call: report(np.array([0, 1, 0, 1, 1]), np.array([0.3, 0.3, 0.1, 0.8, 0.2]), 0.3, 2, 5)
    about: {en: Tied scores equal the threshold, zh: 并列的分数恰好等于阈值}
  - call: report(np.array([0, 0, 0, 1]), np.array([0.9, 0.2, 0.1, 0.4]), 0.5, 4, 3)
    about: {en: False alarms cost more than misses, zh: 误报的代价高于漏报}
withheld:
  - report(np.array([1, 0, 0, 1, 0, 1, 0]), np.array([.24, .239, .7, .06, .24, .95, .01]), 0.24, 3, 7)
generate: |
  def case(rng):
      y = [0, 1, *rng.choices([0, 1], k=rng.randint(1, 5))]
      rng.shuffle(y)
      scores = [rng.randint(1, 7) / 10 for _ in y]
      rest = f"{rng.randint(2, 8) / 10}, {rng.randint(1, 3)}, {rng.choice([1, 4, 9])}"
      return f"report(np.array({y}), np.array({scores}), {rest})"
mistakes:
  undefined-precision:
    replace: else None
    with: else 0.0
    also:
      - {replace: " if tp + fp else None", with: ""}
    says:
      en: When nothing is flagged, this report gives precision as `None`, so that nobody takes it for a measurement.
      zh: 一个也没标记时，这份报告里的精确率应是 `None`，免得被人当成测出来的数值。
  interval-over-all-rows:
    replace: study.interval(tp, positives)
    with: study.interval(tp, len(y))
    also:
      - {replace: "study.interval(tp, positives)", with: "study.interval(tp + tn, len(y))"}
    says:
      en: Your interval is over all the rows. Recall rests on the real positives only, so it is TP out of TP + FN.
      zh: 你的置信区间是按全部样本算的。召回率只与正例有关，是 TP + FN 个里找到 TP 个。
  auc-of-flags:
    replace: study.auc(y, scores)
    with: study.auc(y, (scores >= threshold) * 1.0)
    says:
      en: Your AUC is computed from the 0 and 1 predictions, which have lost the ranking. Pass the scores.
      zh: 你的 AUC 是用 0 和 1 的预测算的，排序信息已经丢了。应当传入分数。
  brier-of-flags:
    replace: (scores - y)
    with: ((scores >= threshold) - y)
    says:
      en: Your Brier score is the error rate of the predictions. Compute it from the scores, before any threshold.
      zh: 你算出的 Brier 分数其实是预测的错误率。它应当直接用分数来算，与阈值无关。
  costs-swapped:
    replace: fp * fp_cost + fn * fn_cost
    with: fp * fn_cost + fn * fp_cost
    says:
      en: In `cost`, false alarms and misses have each other's price.
      zh: 计算 `cost` 时，误报和漏报的代价用反了。
  one-baseline:
    replace: min(negatives * fp_cost,
    with: min(positives * fn_cost,
    also:
      - {replace: "positives * fn_cost)", with: "negatives * fp_cost)"}
    says:
      en: You price only one baseline. Work out both flagging everything and flagging nothing, and take the cheaper.
      zh: 你只算了一条基线。“一律标记”和“一律不标记”都要算，再取代价较低的。
  strictly-above:
    replace: = confusion(y, scores, threshold)
    with: = confusion(y, scores > threshold, 1)
    says:
      en: A score equal to the threshold must be flagged. Use `>=`.
      zh: 分数等于阈值时也要标记，请用 `>=`。
dismiss:
  - len(y) -> len(scores)
  - scores - y -> y - scores
