title:
  en: A calibrator
  zh: 写一个校准器
prompt:
  en: |
    Write `calibrate(actual, probabilities, new, n_bins)`. The first two lists are a validation set:
    labels of 0 and 1, and the model's probabilities. `new` holds its probabilities for other samples.

    Return a list with one value for each item of `new`, in the same order: the share of positives
    among the validation samples in its bin, not rounded. If that bin has no validation sample,
    keep the probability as it is.

    There are `n_bins` equal bins, from 1 to 10 of them, with edges at `k / n_bins`. A probability on
    an edge goes to the lower bin, and 0 goes to the first. Any of the lists can be empty. Do not
    use scikit-learn.
  zh: |
    编写 `calibrate(actual, probabilities, new, n_bins)`。前两个列表是验证集：由 0 和 1 组成的标签，以及模型给出的概率。`new` 是模型给另一批样本的概率。

    返回一个列表，与 `new` 按顺序一一对应：每个概率落在哪一箱，就给出验证集在那一箱里的正类占比，不要四舍五入。如果那一箱里没有验证集的样本，就保留原来的概率。

    把 0 到 1 等分成 `n_bins` 箱（1 到 10 箱），分界点是 `k / n_bins`。落在分界点上的概率归较低的一箱，0 归第一箱。各个列表都可能为空。不要用 scikit-learn。
hints:
  - en: You need the bin of a probability twice, for the validation samples and for the new ones. Write a small function for it.
    zh: 验证集的样本和新样本都要找所在的分箱，可以先为这件事写一个小函数。
  - en: First collect the validation labels of each bin. Keep the empty bins this time, so that a bin's number is its position in the list.
    zh: 先按分箱收集验证集的标签。这一次要保留空箱，这样分箱的编号才和它在列表里的位置一致。
  - en: |
      The bin of `p` is `sum(p > k / n_bins for k in range(1, n_bins))`. Start from `bins = [[] for _ in range(n_bins)]`, and append each label to its bin. Then, for each `p` in `new`, take the `labels` in its bin and give:

      ```python
      sum(labels) / len(labels) if labels else p
      ```
    zh: |
      `p` 所在分箱的编号是 `sum(p > k / n_bins for k in range(1, n_bins))`。先建好 `bins = [[] for _ in range(n_bins)]`，把每个标签放进对应的分箱。然后对 `new` 里的每个 `p`，取出它那一箱的标签 `labels`，给出：

      ```python
      sum(labels) / len(labels) if labels else p
      ```
starter: |
  def calibrate(actual, probabilities, new, n_bins):
      ...
solution: |
  def bin_of(p, n_bins):
      return sum(p > k / n_bins for k in range(1, n_bins))


  def calibrate(actual, probabilities, new, n_bins):
      bins = [[] for _ in range(n_bins)]
      for a, p in zip(actual, probabilities):
          bins[bin_of(p, n_bins)].append(a)
      result = []
      for p in new:
          labels = bins[bin_of(p, n_bins)]
          result.append(sum(labels) / len(labels) if labels else p)
      return result
forbid: [sklearn]
examples:
  - call: |
      calibrate([0, 1, 1, 1, 0, 1], [0.1, 0.2, 0.8, 0.9, 0.9, 1.0],
                [0.95, 0.05, 0.6], 4)
    returns: [0.75, 0.5, 0.6]
hidden:
  - call: calibrate([1, 0], [0.8, 0.3], [], 5)
    about: {en: There are no new probabilities, zh: 没有新的概率}
  - call: calibrate([], [], [0.7, 0.25], 5)
    about: {en: The validation set is empty, zh: 验证集是空的}
  - call: calibrate([0, 0, 1], [0.3, 0.4, 0.9], [0.35, 0.8], 2)
    about: {en: A bin has samples but no positives, zh: 某一箱里有样本，但没有正例}
  - call: calibrate([1, 0, 0, 1, 1], [0.0, 0.1, 0.2, 1.0, 0.9], [1.0, 0.0], 5)
    about: {en: Some probabilities are exactly 0 or 1, zh: 有的概率恰好是 0 或 1}
  - call: calibrate([0, 1, 0, 1], [0.3, 0.35, 0.8, 0.85], [0.3, 0.3001, 0.8, 0.9], 10)
    about: {en: Some probabilities are on an edge, zh: 有的概率恰好在分界点上}
  - call: calibrate([1, 0, 0], [0.9, 0.2, 0.4], [0.6, 0.1, 0.6], 1)
    about: {en: There is only one bin, zh: 只有一个分箱}
withheld:
  - calibrate([1, 0, 0, 1, 0, 1, 0], [0.35, 0.8, 0.35, 0.8, 0.05, 0.6, 0.35], [0.4, 0.9, 0.0, 0.61, 0.6], 5)
  - calibrate([1, 0, 1, 1, 0], [1.0, 0.33, 0.34, 0.67, 0.5], [0.66, 0.1, 0.7], 3)
generate: |
  def case(rng):
      actual = [rng.randint(0, 1) for _ in range(rng.randint(2, 8))]
      old, new = ([rng.randint(0, 20) / 20 for _ in range(n)] for n in (len(actual), 3))
      return f"calibrate({actual}, {old}, {new}, {rng.choice([2, 2, 3, 4, 5])})"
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
    replace: range(1, n_bins))
    with: range(n_bins)) - 1
    says:
      en: A probability of 0 lands in your last bin. Its index comes out as -1, which Python counts from the end.
      zh: 概率 0 落进了最后一箱。它的编号算出来是 -1，而 Python 会把 -1 当成倒数第一个。
  empty-bin-divides:
    replace: " if labels else p"
    with: ""
    says:
      en: When a new probability falls in an empty bin, your code divides by zero. Keep the probability as it is.
      zh: 新的概率落进空箱时，你的代码会除以零。这时应当保留原来的概率。
  empty-bin-is-zero:
    replace: else p)
    with: else 0.0)
    says:
      en: For an empty bin you give 0, which says "cannot happen" on no evidence. Keep the model's probability.
      zh: 对空箱你给出了 0，等于毫无依据地断言“不可能发生”。请保留模型原来的概率。
  no-positives-taken-for-empty:
    replace: if labels else
    with: if sum(labels) else
    says:
      en: You treat a bin with no positives as empty. If it has samples, its share is a real 0. Test the number of samples.
      zh: 你把没有正例的分箱当成了空箱。只要箱里有样本，占比就是实实在在的 0。要判断的是样本数。
  mean-probability:
    replace: .append(a)
    with: .append(p)
    says:
      en: You average the model's probabilities in the bin, which repeats what it said. Average the labels, which are what happened.
      zh: 你平均的是箱内的概率，这只是在重复模型的说法。应当对标签取平均，那才是实际发生的情况。
  one-list-for-all-bins:
    replace: "[[] for _ in range(n_bins)]"
    with: "[[]] * n_bins"
    says:
      en: Every probability gets the share of the whole validation set. Keep the bins apart; note that `[[]] * n` is the same list `n` times.
      zh: 每个概率得到的都是整个验证集的正类占比。各箱要分开统计；注意 `[[]] * n` 是把同一个列表重复了 `n` 次。
