title:
  en: Count with masks
  zh: 用掩码计数
prompt:
  en: |
    Finish `confusion(y, scores, threshold)`. `y` is a NumPy array of 0 and 1, and `scores` is an
    array of the same length. Both may be empty. A row is flagged when its score is at or above
    the threshold.

    Return the counts as `[[TN, FP], [FN, TP]]`, always 2 by 2. Do not use scikit-learn.
  zh: |
    写完 `confusion(y, scores, threshold)`。`y` 是由 0 和 1 组成的 NumPy 数组，`scores` 是等长的分数数组，两者可能为空。分数大于或等于阈值的样本会被标记。

    按 `[[TN, FP], [FN, TP]]` 返回四个计数，始终是两行两列。不要用 scikit-learn。
hints:
  - en: "`scores >= threshold` is the mask of flagged rows, and `~` turns a mask into its opposite."
    zh: "`scores >= threshold` 就是被标记样本的掩码，`~` 可以把掩码取反。"
  - en: FP is `(~positive & flagged).sum()`, and FN is `(positive & ~flagged).sum()`. TN has `~` on both masks.
    zh: FP 是 `(~positive & flagged).sum()`，FN 是 `(positive & ~flagged).sum()`，TN 则要把两个掩码都取反。
setup: import numpy as np
starter: |
  def confusion(y, scores, threshold):
      positive = y == 1
      flagged = ...
      tp = (positive & flagged).sum()
      ...
solution: |
  def confusion(y, scores, threshold):
      positive = y == 1
      flagged = scores >= threshold
      tp = (positive & flagged).sum()
      fp = (~positive & flagged).sum()
      fn = (positive & ~flagged).sum()
      tn = (~positive & ~flagged).sum()
      return [[tn, fp], [fn, tp]]
forbid: [sklearn]
examples:
  - call: |
      confusion(np.array([0, 0, 0, 1, 1, 1]),
                np.array([.1, .2, .4, .1, .2, .3]), 0.35)
    returns: [[2, 1], [3, 0]]
hidden:
  - call: confusion(np.array([1, 0, 1]), np.array([0.3, 0.3, 0.3]), 0.3)
    about: {en: Scores equal the threshold, zh: 分数恰好等于阈值}
  - call: confusion(np.array([1, 1]), np.array([0.9, 0.8]), 0.5)
    about: {en: Every row is a true positive, zh: 所有样本都是真正例}
  - call: confusion(np.array([], dtype=int), np.array([]), 0.5)
    about: {en: Both arrays are empty, zh: 两个数组都是空的}
withheld:
  - confusion(np.array([0, 0, 1, 0, 1, 0, 0]), np.array([.24, .239, .241, .7, .06, 0, .1]), 0.24)
generate: |
  def case(rng):
      size = rng.randint(1, 9)
      y = rng.choices([0, 1], k=size)
      scores = [rng.randint(1, 6) / 10 for _ in y]
      return f"confusion(np.array({y}), np.array({scores}), {rng.randint(2, 6) / 10})"
mistakes:
  strictly-above:
    replace: ">="
    with: ">"
    says:
      en: A score equal to the threshold must be flagged. Use `>=`.
      zh: 分数等于阈值时也要标记，请用 `>=`。
  errors-swapped:
    replace: "[[tn, fp], [fn, tp]]"
    with: "[[tn, fn], [fp, tp]]"
    says:
      en: FP and FN have changed places. The top row holds the real negatives, so it ends with the false alarms.
      zh: FP 和 FN 的位置反了。上面一行是负例，所以它的第二个数是误报数。
  positives-first:
    replace: "[[tn, fp], [fn, tp]]"
    with: "[[tp, fp], [fn, tn]]"
    also:
      - {replace: "[[tn, fp], [fn, tp]]", with: "[[tp, fn], [fp, tn]]"}
    says:
      en: Your matrix starts with TP. In this order class 0 comes first, so it starts with TN.
      zh: 你的矩阵以 TP 开头。本课的排法是类别 0 在前，所以第一个数是 TN。
  not-both:
    replace: ~positive & ~flagged
    with: ~(positive & flagged)
    says:
      en: Your TN counts every row that is not a true positive, errors included. A true negative is neither positive nor flagged, so each mask needs its own `~`.
      zh: 你把真正例以外的样本全算成了 TN，连判错的也在内。真负例既不是正例，也没被标记，所以两个掩码要分别取反。
  fixed-threshold:
    replace: ">= threshold"
    with: ">= 0.5"
    says:
      en: Your code always cuts at 0.5. Use the `threshold` that is passed in.
      zh: 你的代码总是以 0.5 为界。请使用传入的 `threshold`。
