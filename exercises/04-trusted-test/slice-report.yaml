title:
  en: A slice report
  zh: 切片报告
prompt:
  en: |
    Write `slice_report(groups, actual, predicted, min_size)`. `groups` names each sample's slice.
    `actual` and `predicted` hold 0 and 1, with 1 positive. The three lists have the same length,
    and may be empty.

    Return a dict from each slice's name to a dict with four keys:

    - `size`: its number of samples.
    - `positives`: its number of real positives.
    - `recall`: its recall, from 0 to 1, not rounded.
    - `interval`: Wilson's 95% interval for that recall, as `(low, high)`.

    In a slice with no real positives, `recall` and `interval` are both `None`. Leave out every slice
    with fewer than `min_size` samples.

    The lesson's `wilson(hits, n)` is already defined, so just call it. Do not use scikit-learn.
  zh: |
    编写 `slice_report(groups, actual, predicted, min_size)`。`groups` 是各个样本所属切片的名称；`actual` 和 `predicted` 由 0 和 1 组成，1 是正类。三个列表长度相同，可能为空。

    返回一个字典，键是切片名称，值是包含四个键的字典：

    - `size`：切片的样本量。
    - `positives`：切片里的正例数。
    - `recall`：切片的召回率，取值从 0 到 1，不要四舍五入。
    - `interval`：这个召回率的 95% Wilson 区间，写成 `(下限, 上限)`。

    切片里没有正例时，`recall` 和 `interval` 都是 `None`。样本量小于 `min_size` 的切片不要列出。

    课文里的 `wilson(hits, n)` 已经定义好了，直接调用即可。不要用 scikit-learn。
hints:
  - en: First sort the samples into slices, in a dict from each name to its list of `(a, p)` pairs. Then work on one slice at a time.
    zh: 先把样本按切片归类，存成一个字典：键是名称，值是 `(a, p)` 的列表。然后逐个处理切片。
  - en: In one slice, `tp` is `pairs.count((1, 1))`, and `positives` is `tp + pairs.count((1, 0))`. Recall and its interval are both made from those two numbers.
    zh: 在一个切片里，`tp` 是 `pairs.count((1, 1))`，`positives` 是 `tp + pairs.count((1, 0))`。召回率和它的区间都由这两个数算出。
  - en: Group with `slices.setdefault(name, []).append((a, p))`. Skip a slice if `len(pairs) < min_size`. If `positives` is above 0, use `tp / positives` and `wilson(tp, positives)`; otherwise use `None` for both.
    zh: 用 `slices.setdefault(name, []).append((a, p))` 归类。`len(pairs) < min_size` 的切片直接跳过。`positives` 大于 0 时，用 `tp / positives` 和 `wilson(tp, positives)`，否则两项都填 `None`。
setup: |
  def wilson(hits, n, z=1.96):
      centre = (hits + z**2 / 2) / (n + z**2)
      spread = hits * (n - hits) / n + z**2 / 4
      half = z * spread**0.5 / (n + z**2)
      return max(0.0, centre - half), min(1.0, centre + half)
starter: |
  def slice_report(groups, actual, predicted, min_size):
      ...
solution: |
  def slice_report(groups, actual, predicted, min_size):
      slices = {}
      for name, a, p in zip(groups, actual, predicted):
          slices.setdefault(name, []).append((a, p))

      report = {}
      for name, pairs in slices.items():
          if len(pairs) < min_size:
              continue
          tp = pairs.count((1, 1))
          positives = tp + pairs.count((1, 0))
          recall = interval = None
          if positives:
              recall = tp / positives
              interval = wilson(tp, positives)
          report[name] = {
              "size": len(pairs),
              "positives": positives,
              "recall": recall,
              "interval": interval,
          }
      return report
forbid: [sklearn]
examples:
  - |
    slice_report(["day", "day", "day", "night", "night", "night"],
                 [1, 1, 0, 0, 0, 0],
                 [1, 0, 0, 0, 1, 0], min_size=2)
hidden:
  - call: slice_report(list("abababab"), [1, 1, 1, 0, 1, 0, 0, 1], [1, 1, 0, 1, 0, 1, 0, 1], 1)
    about:
      en: The slices' samples are mixed together
      zh: 各切片的样本交错排列
  - call: slice_report(list("aaabb"), [1, 0, 0, 1, 1], [1, 0, 1, 1, 0], 3)
    about:
      en: One slice has exactly `min_size` samples, and another has fewer
      zh: 一个切片的样本量恰好是 `min_size`，另一个不够
  - call: slice_report(list("aaaa"), [1, 1, 0, 0], [0, 0, 0, 0], 2)
    about:
      en: A slice has positives, and none is found
      zh: 切片里有正例，但一个也没找到
  - call: slice_report(list("aab"), [0, 0, 1], [0, 0, 1], 1)
    about:
      en: A slice has no positives and no flags
      zh: 切片里既没有正例，也没有标记
  - call: slice_report(list("abc"), [1, 1, 0], [1, 0, 0], 2)
    about:
      en: Every slice is too small
      zh: 所有切片都太小
  - call: slice_report([], [], [], 1)
    about:
      en: There are no samples
      zh: 没有样本
withheld:
  - slice_report(["web", "app", "web"] * 14, [1, 0, 0, 1, 1, 0, 0] * 6, [1, 0] * 21, 14)
  - slice_report(list("xyzzyzx"), [0, 1, 1, 1, 0, 1, 0], [1, 0, 1, 1, 1, 0, 1], 2)
generate: |
  def case(rng):
      size = rng.randint(3, 12)
      groups = rng.choices(["a", "a", "b", "c"], k=size)
      actual, predicted = rng.choices([0, 1], k=size), rng.choices([0, 1], k=size)
      return f"slice_report({groups}, {actual}, {predicted}, {rng.randint(1, 3)})"
mistakes:
  interval-from-size:
    replace: wilson(tp, positives)
    with: wilson(tp, len(pairs))
    also:
      - {replace: "wilson(tp, positives)", with: "wilson(recall * len(pairs), len(pairs))"}
    says:
      en: Your interval takes the slice's size as `n`. Negatives tell you nothing about recall, so `n` is the number of real positives.
      zh: 你算区间时把切片的样本量当成了 `n`。负例对召回率没有任何贡献，`n` 应当是正例数。
  interval-from-ratio:
    replace: wilson(tp, positives)
    with: wilson(recall, positives)
    says:
      en: You give `wilson` the recall. Its first argument is a count, the number of positives found.
      zh: 你把召回率传给了 `wilson`。它的第一个参数是计数，即找到的正例数。
  no-guard:
    replace: "if positives:"
    with: "if True:"
    says:
      en: You divide by zero in a slice with no real positives. Its recall and interval are both `None`.
      zh: 切片里没有正例时，你的代码会除以零。这时召回率和区间都应当是 `None`。
  undefined-is-zero:
    replace: recall = interval = None
    with: recall, interval = 0.0, None
    also:
      - {replace: recall = interval = None, with: "recall, interval = 0.0, (0.0, 0.0)"}
      - {replace: recall = interval = None, with: "recall, interval = 0.0, (0.0, 1.0)"}
    says:
      en: You give a recall of 0 to a slice with nothing to find, which reads as a failure. This report uses `None`.
      zh: 切片里根本没有正例，你却给出了 0 的召回率，看起来像是模型失败了。这份报告要求填 `None`。
  zero-is-undefined:
    replace: "if positives:"
    with: "if tp:"
    says:
      en: You give `None` when a slice has positives and none is found. That is a true recall of 0, and the very thing that the report should show.
      zh: 切片里有正例却一个也没找到时，你给出了 `None`。这时召回率是实实在在的 0，正是报告最该反映的情况。
  small-slices-kept:
    replace: len(pairs) < min_size
    with: "False"
    says:
      en: You report slices with fewer than `min_size` samples. Leave them out altogether.
      zh: 样本量小于 `min_size` 的切片也被你列了出来。请把它们整个去掉。
  too-many-left-out:
    replace: len(pairs) < min_size
    with: len(pairs) <= min_size
    also:
      - {replace: len(pairs) < min_size, with: "sum(a for a, p in pairs) < min_size"}
      - {replace: len(pairs) < min_size, with: "len(pairs) < min_size or not any(a for a, p in pairs)"}
    says:
      en: You leave out a slice that is large enough. Keep every slice with at least `min_size` samples, counting both classes.
      zh: 有的切片样本量足够，却被你去掉了。正例和负例加起来不少于 `min_size` 的切片都要保留。
