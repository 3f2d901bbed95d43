title:
  en: Separate features from labels
  zh: 分开特征与标签
prompt:
  en: |
    `read_split(rows, split)` should return `(X, y)` for the rows whose `"split"` equals `split`,
    in their original order. Each row is a dict of text, from `csv.DictReader`.

    - `X` has a list of floats for each row: every column but `"split"` and `"malignant"`, in the
      row's own order. Those two columns may stand anywhere.
    - `y` has each row's `"malignant"`, as an integer.

    If no row matches, both lists are empty. This version has two leaks, which would make a model
    look better than it is. Repair it.
  zh: |
    `read_split(rows, split)` 应挑出 `"split"` 等于 `split` 的行，保持原来的顺序，返回 `(X, y)`。每一行是 `csv.DictReader` 读出的字典，值都是字符串。

    - `X` 里每行对应一个浮点数列表，按原来的列顺序，包含 `"split"` 和 `"malignant"` 以外的所有列。这两列可能在任何位置。
    - `y` 是各行的 `"malignant"`，转成整数。

    没有符合条件的行时，两个列表都为空。现在这个版本有两处泄漏，会让模型的得分虚高。请修好它。
hints:
  - en: Where does the function use its argument `split`? And which column ends up in both `X` and `y`?
    zh: 参数 `split` 在哪里用到了？哪一列同时进了 `X` 和 `y`？
  - en: Skip a row with `continue` when `row["split"] != split`. Keep a value only if `name not in ("split", "malignant")`.
    zh: 当 `row["split"] != split` 时，用 `continue` 跳过这一行。只保留满足 `name not in ("split", "malignant")` 的列。
starter: |
  def read_split(rows, split):
      X, y = [], []
      for row in rows:
          X.append([
              float(value) for name, value in row.items()
              if name != "split"
          ])
          y.append(int(row["malignant"]))
      return X, y
solution: |
  def read_split(rows, split):
      X, y = [], []
      for row in rows:
          if row["split"] != split:
              continue
          X.append([
              float(value) for name, value in row.items()
              if name not in ("split", "malignant")
          ])
          y.append(int(row["malignant"]))
      return X, y
examples:
  - |
    read_split([
        {"split": "train", "malignant": "1", "area": "9.5"},
        {"split": "test", "malignant": "0", "area": "4.25"},
    ], "test")
hidden:
  - call: 'read_split([{"split": "train", "malignant": "1", "a": "2"}], "test")'
    about: {en: No row is in that split, zh: 没有一行属于这部分数据}
  - call: 'read_split([{"b": "2.5", "malignant": "1", "a": "1", "split": "train"}], "train")'
    about: {en: The columns are in another order, zh: 列的顺序不同}
  - call: |
      import csv
      with open("breast-cancer.csv") as file:
          X, y = read_split(list(csv.DictReader(file)), "test")
      X[:2], y[:9]
    about: {en: The first test rows of the real data, zh: 真实数据中测试集的开头几行}
withheld:
  - 'read_split([{"malignant": m, "x": "0", "split": "test", "w": m} for m in "101"], "test")'
generate: |
  def case(rng):
      rows = [
          {"split": rng.choice(["train", "test"]), "malignant": rng.choice("01"),
           "radius": str(rng.randint(10, 99) / 4), "area": str(rng.randint(1, 99))}
          for _ in range(rng.randint(1, 4))
      ]
      return f"read_split({rows}, {rng.choice(['train', 'test'])!r})"
mistakes:
  label-in-features:
    replace: not in ("split", "malignant")
    with: '!= "split"'
    says:
      en: The label is still among the features, so a model could simply read the answer.
      zh: 标签还留在特征里，模型可以直接读到答案。
  every-row:
    replace: continue
    with: pass
    says:
      en: You return every row, so the training set and the test set would be the same. Keep only the rows of the split that was asked for.
      zh: 你返回了所有的行，训练集和测试集就成了同一批数据。只保留指定的那一部分。
  other-split:
    replace: row["split"] != split
    with: row["split"] == split
    says:
      en: You keep the rows that should be skipped, and skip those that should be kept.
      zh: 该跳过的行被留下了，该留下的行却被跳过了。
  stops-early:
    replace: continue
    with: break
    says:
      en: You stop at the first row of the other split. The two are mixed in the file, so skip that row and go on.
      zh: 一遇到属于另一部分的行，你就停下了。两部分数据在文件里是混排的，应当跳过这一行，继续往下读。
