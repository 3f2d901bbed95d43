title:
  en: Count the classes
  zh: 数一数两个类别
prompt:
  en: |
    Fill the gaps in `count_classes(rows)`. Each row is a dict from `csv.DictReader`, whose
    `"malignant"` is the text `"1"` or `"0"`. There is at least one row. Return a dict with:

    - `malignant`: the number of malignant rows.
    - `share`: their share of all rows.
    - `baseline`: the accuracy of always predicting the more common class, whichever that is.

    The last two go from 0 to 1, and are not rounded.
  zh: |
    补全 `count_classes(rows)`。每一行是 `csv.DictReader` 读出的字典，其中 `"malignant"` 的值是字符串 `"1"` 或 `"0"`。至少有一行。返回一个字典，包含：

    - `malignant`：恶性的行数。
    - `share`：恶性在所有行中的占比。
    - `baseline`：一律预测样本较多的那一类时的准确率。两类都可能是较多的一类。

    后两个值在 0 到 1 之间，不要四舍五入。
hints:
  - en: The text `"1"` does not equal the number `1`, and the text `"0"` counts as true. Compare with `"1"`, or convert with `int`.
    zh: 字符串 `"1"` 不等于数字 `1`，字符串 `"0"` 也会被当作真。要么与 `"1"` 比较，要么先用 `int` 转换。
  - en: Count with `sum(row["malignant"] == "1" for row in rows)`. The baseline is the larger of `share` and `1 - share`.
    zh: 用 `sum(row["malignant"] == "1" for row in rows)` 计数。基线是 `share` 和 `1 - share` 中较大的一个。
starter: |
  def count_classes(rows):
      malignant = ...
      share = malignant / len(rows)
      baseline = ...
      return {"malignant": malignant, "share": share,
              "baseline": baseline}
solution: |
  def count_classes(rows):
      malignant = sum(row["malignant"] == "1" for row in rows)
      share = malignant / len(rows)
      baseline = max(share, 1 - share)
      return {"malignant": malignant, "share": share,
              "baseline": baseline}
examples:
  - |
    count_classes([{"malignant": "0"}, {"malignant": "1"},
                   {"malignant": "0"}, {"malignant": "0"}])
  - |
    import csv
    with open("breast-cancer.csv") as file:
        rows = list(csv.DictReader(file))
    count_classes(rows)
hidden:
  - call: 'count_classes([{"malignant": m} for m in "11011"])'
    about: {en: Most rows are malignant, zh: 多数样本是恶性}
  - call: 'count_classes([{"malignant": "0"}])'
    about: {en: No row is malignant, zh: 没有恶性样本}
  - call: 'count_classes([{"size": "1", "malignant": m} for m in "0110"])'
    about: {en: The classes are equally common, zh: 两类样本一样多}
withheld:
  - 'count_classes([{"malignant": m} for m in "1011011101101"])'
generate: |
  def case(rng):
      rows = [{"malignant": rng.choice("01")} for _ in range(rng.randint(1, 7))]
      return f"count_classes({rows})"
mistakes:
  text-is-not-a-number:
    replace: == "1"
    with: == 1
    says:
      en: Your code never finds a malignant row. The value is the text `"1"`, which does not equal the number `1`.
      zh: 你的代码一个恶性样本也没找到。这个值是字符串 `"1"`，不等于数字 `1`。
  text-is-true:
    replace: row["malignant"] == "1"
    with: bool(row["malignant"])
    says:
      en: Your code counts every row as malignant. Any text that is not empty is true, even `"0"`.
      zh: 你的代码把每一行都算成了恶性。非空字符串都被当作真，`"0"` 也是。
  always-benign:
    replace: max(share, 1 - share)
    with: 1 - share
    says:
      en: Your baseline always predicts benign. When most rows are malignant, it should predict malignant.
      zh: 你的基线总是预测良性。恶性占多数时，它应该预测恶性。
