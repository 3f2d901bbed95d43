title:
  en: Bins for a reliability diagram
  zh: 可靠性图的分箱
prompt:
  en: |
    `reliability(actual, probabilities, n_bins)` has three faults. Repair it to follow these rules.

    - Cut the range from 0 to 1 into `n_bins` equal bins, with edges at `k / n_bins`.
    - A probability on an edge goes to the **lower** bin. 0 goes to the first bin, and 1 to the last.
    - Return a list with `(mean probability, share of positives, number of samples)` for each bin,
      from the lowest bin up, not rounded.
    - Leave out empty bins, so empty lists give an empty list.

    `actual` is a list of 0 and 1, with 1 positive. The probabilities are from 0 to 1, in any order,
    and `n_bins` is from 1 to 10. Do not use scikit-learn.
  zh: |
    `reliability(actual, probabilities, n_bins)` 有三处错误，请按下面的规则修好它。

    - 把 0 到 1 等分成 `n_bins` 个分箱，分界点是 `k / n_bins`。
    - 恰好落在分界点上的概率归**较低**的一箱。0 归第一箱，1 归最后一箱。
    - 返回一个列表，从低到高，每箱给出一个 `(平均概率, 正类占比, 样本数)`，不要四舍五入。
    - 空的分箱不列出，所以输入为空列表时返回空列表。

    `actual` 是由 0 和 1 组成的列表，1 是正类。概率都在 0 到 1 之间，没有排过序；`n_bins` 在 1 到 10 之间。不要用 scikit-learn。
hints:
  - en: Ask three questions. Where do 0.5 and 1.0 go when there are two bins? What happens to a bin with nothing in it? What is the first number of each row?
    zh: 想三个问题：分两箱时，0.5 和 1.0 会落到哪里？遇到空的分箱会怎样？每一行的第一个数算的是什么？
  - en: Counting from 0, a probability's bin is the number of edges above 0 that it is strictly greater than.
    zh: 分箱从 0 开始编号的话，一个概率严格大于几个分界点（不算 0），它就在第几号箱。
  - en: The index is `sum(p > k / n_bins for k in range(1, n_bins))`. In the second loop, skip a bin `if not members`, and use `sum(p for a, p in members) / size` for the mean.
    zh: 分箱的编号是 `sum(p > k / n_bins for k in range(1, n_bins))`。在第二个循环里，用 `if not members` 跳过空箱，平均概率写成 `sum(p for a, p in members) / size`。
starter: |
  def reliability(actual, probabilities, n_bins):
      bins = [[] for _ in range(n_bins)]
      for a, p in zip(actual, probabilities):
          index = int(p * n_bins)
          bins[index].append((a, p))
      rows = []
      for index, members in enumerate(bins):
          size = len(members)
          mean = (index + 0.5) / n_bins
          share = sum(a for a, p in members) / size
          rows.append((mean, share, size))
      return rows
solution: |
  def reliability(actual, probabilities, n_bins):
      bins = [[] for _ in range(n_bins)]
      for a, p in zip(actual, probabilities):
          index = sum(p > k / n_bins for k in range(1, n_bins))
          bins[index].append((a, p))
      rows = []
      for members in bins:
          if not members:
              continue
          size = len(members)
          mean = sum(p for a, p in members) / size
          share = sum(a for a, p in members) / size
          rows.append((mean, share, size))
      return rows
forbid: [sklearn]
examples:
  - reliability([0, 1, 1, 0], [0.1, 0.5, 0.9, 0.7], 2)
  - reliability([0, 1, 1], [0.0, 1.0, 0.9], 5)
hidden:
  - call: reliability([], [], 4)
    about: {en: Both lists are empty, zh: 两个列表都是空的}
  - call: reliability([1, 0, 0], [0.9, 0.2, 0.4], 1)
    about: {en: There is only one bin, zh: 只有一个分箱}
  - call: reliability([0, 1] * 5, [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0], 10)
    about: {en: Every probability is on an edge, zh: 每个概率都恰好在分界点上}
  - call: reliability([0, 1, 0, 1], [0.2, 0.2001, 0.1999, 0.4], 5)
    about: {en: Probabilities lie just either side of an edge, zh: 概率紧挨在分界点两侧}
  - call: reliability([0, 1, 0, 1], [0.0, 0.1, 0.0, 0.95], 4)
    about: {en: Some probabilities are exactly 0, zh: 有的概率恰好是 0}
withheld:
  - reliability([1, 0, 0, 1, 0, 1, 0], [0.35, 0.8, 0.35, 0.8, 0.05, 0.6, 0.35], 5)
  - reliability([1, 0, 1, 1, 0], [1.0, 0.33, 0.34, 0.67, 0.0], 3)
generate: |
  def case(rng):
      actual = [rng.randint(0, 1) for _ in range(rng.randint(2, 8))]
      probabilities = [rng.randint(0, 20) / 20 for _ in actual]
      return f"reliability({actual}, {probabilities}, {rng.choice([2, 2, 3, 4, 5])})"
mistakes:
  closed-on-the-left:
    replace: p > k / n_bins
    with: p >= k / n_bins
    also:
      - {replace: "sum(p > k / n_bins for k in range(1, n_bins))", with: "int(p * n_bins)"}
    says:
      en: A probability on an edge goes to your higher bin, as it does with `int(p * n_bins)`. It belongs in the lower one.
      zh: 落在分界点上的概率被你归到了较高的一箱，`int(p * n_bins)` 就会这样。它应当归较低的一箱。
  zero-in-the-last-bin:
    replace: sum(p > k / n_bins for k in range(1, n_bins))
    with: sum(p > k / n_bins for k in range(n_bins)) - 1
    says:
      en: A probability of 0 lands in your last bin. Its index comes out as -1, which Python counts from the end.
      zh: 概率 0 落进了最后一箱。它的编号算出来是 -1，而 Python 会把 -1 当成倒数第一个。
  zero-left-out:
    replace: bins[index].append((a, p))
    with: bins[index] += [(a, p)] if p else []
    says:
      en: A probability of exactly 0 is in none of your bins. The first bin takes it.
      zh: 恰好为 0 的概率没有进入任何一箱。它应当归第一箱。
  empty-bin-divides:
    replace: "        if not members:\n            continue\n"
    with: ""
    says:
      en: An empty bin makes your code divide by zero. Skip it.
      zh: 遇到空的分箱，你的代码会除以零。请跳过它。
  empty-bin-kept:
    replace: "            continue"
    with: "            rows.append((0.0, 0.0, 0))\n            continue"
    says:
      en: You give an empty bin a row of zeros, which would be drawn as a real point. Leave it out.
      zh: 你给空的分箱填了一行 0，画出来就像一个真实的点。请不要列出它。
  middle-of-the-bin:
    replace: sum(p for a, p in members) / size
    with: (bins.index(members) + 0.5) / n_bins
    says:
      en: You give the middle of each bin. Give the mean of the probabilities that are in it.
      zh: 你给出的是每箱的中点，应当给出箱内各概率的平均值。
  share-first:
    replace: (mean, share, size)
    with: (share, mean, size)
    says:
      en: The mean probability and the share of positives have changed places. The mean comes first here.
      zh: 平均概率和正类占比的位置反了。本题里平均概率在前。
