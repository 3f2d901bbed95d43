title:
  en: Make the folds
  zh: 划分各折
prompt:
  en: |
    Write `folds(n, k)`, for `k`-fold cross-validation of the rows 0 to `n - 1`. Return a list of
    `k` pairs, `(train, held_out)`. Both parts are lists of row positions in rising order.

    - The held-out folds are unbroken runs of rows, in order: the first starts at row 0. Do not shuffle.
    - When the rows do not divide evenly, the first folds take one more row each.
    - `train` has every row that is not in that fold.
    - Raise `ValueError` if `k` is below 2 or above `n`.

    Do not use scikit-learn.
  zh: |
    编写 `folds(n, k)`，为第 0 行到第 `n - 1` 行做 `k` 折交叉验证的划分。返回一个列表，包含 `k` 对 `(train, held_out)`，两部分都是从小到大排列的行号列表。

    - 留出的每一折都是连续的若干行，从第 0 行起依次往后排，不要打乱。
    - 除不尽时，前几折各多分一行。
    - `train` 包含这一折以外的所有行。
    - `k` 小于 2 或大于 `n` 时，抛出 `ValueError`。

    不要用 scikit-learn。
hints:
  - en: Every fold has at least `n // k` rows. That leaves `n % k` over, so that many folds get one more.
    zh: 每一折至少有 `n // k` 行，还剩下 `n % k` 行，所以有这么多折要各多分一行。
  - en: Keep a `start` that begins at 0. For each fold, work out its `end`, cut the list of rows there, and let the next fold start at `end`.
    zh: 用 `start` 记录起点，初始为 0。每一折先算出终点 `end`，据此切分行号列表，下一折再从 `end` 开始。
  - en: With `rows = list(range(n))`, fold `i` has `end = start + n // k`, plus 1 if `i < n % k`. Its pair is `(rows[:start] + rows[end:], rows[start:end])`. Check `k` before the loop.
    zh: 令 `rows = list(range(n))`。第 `i` 折的 `end = start + n // k`，若 `i < n % k` 再加 1；对应的一对是 `(rows[:start] + rows[end:], rows[start:end])`。别忘了在循环之前检查 `k`。
starter: |
  def folds(n, k):
      ...
solution: |
  def folds(n, k):
      if k < 2 or k > n:
          raise ValueError("k must be from 2 to n")
      rows = list(range(n))
      pairs = []
      start = 0
      for i in range(k):
          end = start + n // k
          if i < n % k:
              end += 1
          train = rows[:start] + rows[end:]
          pairs.append((train, rows[start:end]))
          start = end
      return pairs
forbid: [sklearn]
examples:
  - folds(5, 3)
  - call: folds(3, 4)
    raises: ValueError
hidden:
  - call: folds(6, 3)
    about:
      en: The rows divide evenly
      zh: 行数恰好除得尽
  - call: folds(7, 2)
    about:
      en: There are two folds, and one row left over
      zh: 分两折，余一行
  - call: folds(11, 4)
    about:
      en: Several rows are left over
      zh: 余下好几行
  - call: folds(10, 4)
    about:
      en: Some folds take an extra row, and several do not
      zh: 有几折要多分一行，还有几折不用
  - call: folds(4, 4)
    about:
      en: There are as many folds as rows
      zh: 折数等于行数
  - call: folds(5, 1)
    raises: ValueError
    about:
      en: There is only one fold
      zh: 只有一折
  - call: folds(5, 0)
    raises: ValueError
    about:
      en: "`k` is 0"
      zh: "`k` 为 0"
  - call: folds(0, 2)
    raises: ValueError
    about:
      en: There are no rows
      zh: 没有数据
withheld:
  - folds(23, 5)
  - folds(2, 2)
  - call: folds(6, -2)
    raises: ValueError
generate: |
  def case(rng):
      n = rng.randint(3, 14)
      return f"folds({n}, {rng.randint(2, min(n, 6))})"
mistakes:
  remainder-lost:
    replace: i < n % k
    with: "False"
    also:
      - replace: "    rows = list(range(n))"
        with: "    n -= n % k\n    rows = list(range(n))"
    says:
      en: When the rows do not divide evenly, the last few are never held out. Give one more row to each of the first `n % k` folds.
      zh: 除不尽时，最后几行从来没有被留出过。请给前 `n % k` 折各多分一行。
  remainder-misplaced:
    replace: "if i < n % k:\n            end += 1"
    with: "if i == k - 1:\n            end = n"
    also:
      - {replace: "if i < n % k:\n            end += 1", with: "if i == 0:\n            end += n % k"}
      - {replace: i < n % k, with: i >= k - n % k}
      - {replace: i < n % k, with: i <= n % k}
      - {replace: i < n % k, with: n % k}
      - {replace: "start + n // k\n        if i < n % k:\n            end += 1", with: (i + 1) * n // k}
    says:
      en: Every row is held out once, but the folds have the wrong sizes. Exactly the first `n % k` folds have `n // k + 1` rows, and the others `n // k`.
      zh: 每一行都被留出了一次，但各折的大小不对。恰好前 `n % k` 折各有 `n // k + 1` 行，其余各有 `n // k` 行。
  trains-on-held-out:
    replace: rows[:start] + rows[end:]
    with: rows
    says:
      en: Your training rows include the fold that is held out, which is a leak. Leave that fold out of them.
      zh: 你的训练数据里包含了留出的那一折，这就是泄漏。请把它排除在外。
  trains-on-one-side:
    replace: rows[:start] + rows[end:]
    with: rows[end:]
    also:
      - {replace: "rows[:start] + rows[end:]", with: "rows[:start]"}
    says:
      en: You train on the rows on one side of the fold only. Join those before it and those after it.
      zh: 你只用了这一折某一侧的行来训练。它前面和后面的行都要用上。
  pair-swapped:
    replace: (train, rows[start:end])
    with: (rows[start:end], train)
    says:
      en: Each pair is the wrong way round. The training rows come first, and the held-out fold second.
      zh: 每一对的顺序反了。训练数据在前，留出的那一折在后。
  k-refused:
    replace: k < 2 or k > n
    with: k < 2 or k >= n
    also:
      - {replace: k < 2 or k > n, with: k <= 2 or k > n}
    says:
      en: You raise `ValueError` for a `k` that is allowed. Both ends count, so `k` may be 2, and it may equal `n`.
      zh: 合理的 `k` 也被你拦下了。两端都是允许的：`k` 可以是 2，也可以等于 `n`。
  k-unchecked:
    replace: k < 2 or k > n
    with: "False"
    also:
      - {replace: k < 2 or k > n, with: k < 2}
      - {replace: k < 2 or k > n, with: k > n}
      - {replace: k < 2 or k > n, with: k < 1 or k > n}
    says:
      en: You let an impossible `k` through. One fold leaves nothing to train on, and more folds than rows leaves some empty. Raise `ValueError` unless `2 <= k <= n`.
      zh: 不合理的 `k` 没有被拦下。只分一折就没有数据可训练，折数多于行数又会出现空折。不满足 `2 <= k <= n` 时，请抛出 `ValueError`。
