title:
  en: Why is F1 zero?
  zh: F1 为什么是 0
prompt:
  en: |
    Write `diagnose(actual, scores, threshold)`. `actual` holds 0 and 1, with 1 positive, and
    `scores` holds each sample's score. The lists have the same length, and may be empty. A sample
    is flagged when its score is at or above `threshold`.

    Return the string from the **first** row that applies.

    | Situation | Return |
    |---|---|
    | No sample is really positive | `"no positives"` |
    | At least one real positive is flagged | `"f1 above zero"` |
    | Something is flagged, but only negatives | `"wrong flags"` |
    | Nothing is flagged, and all the scores are exactly equal (as a single score is) | `"constant scores"` |
    | Nothing is flagged, and the scores differ | `"below threshold"` |
  zh: |
    编写 `diagnose(actual, scores, threshold)`。`actual` 由 0 和 1 组成，1 是正类；`scores` 是各个样本的分数。两个列表长度相同，可能为空。分数大于或等于 `threshold` 的样本会被标记。

    从上往下查表，返回**第一个**符合的情况所对应的字符串。

    | 情况 | 返回 |
    |---|---|
    | 没有正例 | `"no positives"` |
    | 至少有一个正例被标记 | `"f1 above zero"` |
    | 有标记，但标记的全是负例 | `"wrong flags"` |
    | 没有标记，且所有分数完全相等（只有一个分数也算） | `"constant scores"` |
    | 没有标记，且分数不全相等 | `"below threshold"` |
hints:
  - en: Write one `if` with a `return` for each row, in the table's order. Each can then take for granted that the rows above did not apply.
    zh: 按表里的顺序，每一行写一个 `if` 和 `return`。这样，后面的判断就不必再排除前面的情况。
  - en: Collect the actual labels of the flagged samples, with `flagged = [a for a, s in zip(actual, scores) if s >= threshold]`. That list settles two of the rows.
    zh: 先取出被标记样本的实际标签：`flagged = [a for a, s in zip(actual, scores) if s >= threshold]`。有了它，表里有两行就好判断了。
  - en: The four tests are `1 not in actual`, `1 in flagged`, `len(flagged) > 0` and `min(scores) == max(scores)`. If none holds, return `"below threshold"`.
    zh: 四个条件依次是 `1 not in actual`、`1 in flagged`、`len(flagged) > 0` 和 `min(scores) == max(scores)`。都不成立，就返回 `"below threshold"`。
starter: |
  def diagnose(actual, scores, threshold):
      ...
solution: |
  def diagnose(actual, scores, threshold):
      pairs = zip(actual, scores)
      flagged = [a for a, s in pairs if s >= threshold]
      if 1 not in actual:
          return "no positives"
      if 1 in flagged:
          return "f1 above zero"
      if flagged:
          return "wrong flags"
      if min(scores) == max(scores):
          return "constant scores"
      return "below threshold"
examples:
  - diagnose([0, 1, 0, 1], [0.1, 0.4, 0.2, 0.3], 0.5)
  - diagnose([0, 1, 0], [0.9, 0.2, 0.1], 0.5)
hidden:
  - call: diagnose([0, 0, 0], [0.1, 0.8, 0.3], 0.5)
    about:
      en: There are no positives, and something is flagged
      zh: 没有正例，但有标记
  - call: diagnose([0, 0], [0.2, 0.2], 0.5)
    about:
      en: There are no positives, and the scores are equal
      zh: 没有正例，且分数都相等
  - call: diagnose([], [], 0.5)
    about:
      en: The lists are empty
      zh: 列表为空
  - call: diagnose([0, 1, 1], [0.1, 0.5, 0.2], 0.5)
    about:
      en: A positive's score equals the threshold
      zh: 一个正例的分数恰好等于阈值
  - call: diagnose([0, 1], [0.7, 0.6], 0.7)
    about:
      en: A negative's score equals the threshold
      zh: 一个负例的分数恰好等于阈值
  - call: diagnose([0, 0, 1, 1], [0.4, 0.1, 0.3, 0.1], 0.25)
    about:
      en: The threshold is low, and both classes have a flag
      zh: 阈值较低，两类都有样本被标记
  - call: diagnose([1, 0, 0], [0.05, 0.05, 0.05], 0.5)
    about:
      en: The scores are equal, and below the threshold
      zh: 分数都相等，且低于阈值
  - call: diagnose([0, 1, 0], [0.8, 0.8, 0.8], 0.5)
    about:
      en: The scores are equal, and above the threshold
      zh: 分数都相等，且高于阈值
  - call: diagnose([0, 1, 0], [0.101, 0.102, 0.101], 0.5)
    about:
      en: The scores differ only slightly
      zh: 分数只有细微的差别
  - call: diagnose([1, 1], [0.3, 0.1], 0.5)
    about:
      en: Every sample is positive
      zh: 所有样本都是正例
  - call: diagnose([1], [0.3], 0.5)
    about:
      en: There is one sample
      zh: 只有一个样本
withheld:
  - diagnose([1, 1, 0, 1], [0.6, 0.6, 0.6, 0.7], 0.9)
  - diagnose([1, 0, 1], [0.0, 0.0, 0.0], 0.0)
  - diagnose([1, 0, 0, 1], [0.1, 0.2, 0.3, 0.2], 0.3)
generate: |
  def case(rng):
      size = rng.randint(1, 6)
      actual = rng.choices([0, 1], k=size)
      levels = rng.sample([0.1, 0.2, 0.3, 0.5, 0.7], rng.randint(1, 4))
      scores = rng.choices(levels, k=size)
      return f"diagnose({actual}, {scores}, {rng.choice([0.3, 0.5, 0.7, 0.9])})"
mistakes:
  strictly-above:
    replace: s >= threshold
    with: s > threshold
    also:
      - {replace: "if flagged:", with: "if max(scores) > threshold:"}
    says:
      en: You do not flag a score that equals the threshold. Compare with `>=`.
      zh: 分数恰好等于阈值时，你没有标记。请用 `>=` 比较。
  ends-compared:
    replace: min(scores) == max(scores)
    with: scores[0] == scores[-1]
    also:
      - {replace: min(scores) == max(scores), with: len(set(scores)) < len(scores) or len(scores) == 1}
    says:
      en: You answer `"constant scores"` when only some of the scores are equal. All of them must be, so compare the lowest with the highest.
      zh: 只有一部分分数相等时，你也返回了 `"constant scores"`。必须全部相等才算，可以比较最低分和最高分。
  fixed-threshold:
    replace: s >= threshold
    with: s >= 0.5
    says:
      en: You always cut at 0.5. Use the `threshold` that is passed in.
      zh: 你总是以 0.5 为界。请使用传入的 `threshold`。
  any-flag-counts:
    replace: if 1 in flagged
    with: if flagged
    says:
      en: You take any flag to mean that F1 is above zero. It takes a true positive; flags that all fall on negatives leave F1 at 0.
      zh: 只要有标记，你就认为 F1 大于 0。其实要有真正例才行；标记的全是负例时，F1 仍然是 0。
  any-false-alarm-counts:
    replace: if 1 in flagged
    with: if flagged and 0 not in flagged
    says:
      en: You answer `"wrong flags"` as soon as one negative is flagged. One flagged positive is enough to lift F1 above zero, whatever else is flagged.
      zh: 只要有一个负例被标记，你就返回 `"wrong flags"`。其实只要有一个正例被标记，F1 就大于 0，与误报多少无关。
  constant-too-early:
    replace: "    if 1 in flagged"
    with: "    if len(set(scores)) == 1:\n        return \"constant scores\"\n    if 1 in flagged"
    also:
      - replace: "    if 1 not in actual"
        with: "    if len(set(scores)) == 1:\n        return \"constant scores\"\n    if 1 not in actual"
    says:
      en: You answer `"constant scores"` where an earlier row applies. Equal scores that reach the threshold flag everything, for one. Test the rows in the table's order.
      zh: 前面的情况已经符合，你却返回了 `"constant scores"`。比如分数都相等且达到阈值时，所有样本都会被标记。请按表里的顺序判断。
  positives-checked-late:
    replace: if 1 not in actual
    with: if 1 not in actual and not flagged
    says:
      en: With no real positives and some flags, you blame the flags. That test set cannot give a true positive to any model, so check for it first.
      zh: 没有正例而有标记时，你把原因归到了标记上。这样的测试集，换什么模型都不会有真正例，所以要最先检查。
