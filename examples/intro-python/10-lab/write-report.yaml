title: {en: Write the report, zh: 生成报告}
prompt:
  en: |
    Write `write_report(source, target)`. It reads the spending in the file `source`, and writes a
    report to the file `target`. The report has a line such as `food: 15` for each category, in
    alphabetical order, and then one such as `total: 19`. Call your functions from parts 1 and 2.
  zh: |
    编写 `write_report(source, target)`：读取文件 `source` 中的开销，把报告写入文件 `target`。每个类别占一行，如 `food: 15`，按字母顺序排列；最后一行是总计，如 `total: 19`。请调用你在前两步写好的函数。
hints:
  - en: "`sorted(totals)` gives a dictionary's keys in order, and `sum(totals.values())` adds up its values."
    zh: "`sorted(totals)` 给出排好序的键，`sum(totals.values())` 求出所有值的和。"
uses: [read-spending, category-totals]
starter: |
  def write_report(source, target):
      ...
solution: |
  def write_report(source, target):
      totals = category_totals(read_spending(source))
      with open(target, "w") as file:
          for category in sorted(totals):
              file.write(f"{category}: {totals[category]}\n")
          file.write(f"total: {sum(totals.values())}\n")
points: 4
partial: true
examples:
  - call: write_report("monday.txt", "report.txt")
    files: [report.txt]
    required: true
hidden:
  - call: write_report("week.txt", "week-report.txt")
    files: [week-report.txt]
    about: {en: the report is for the whole week, zh: 生成整周的报告}
    weight: 2
  - call: |
      open("empty.txt", "w").close()
      write_report("empty.txt", "report.txt")
    files: [report.txt]
    about: {en: nothing was spent, zh: 没有任何开销}
mistakes:
  not-sorted:
    replace: sorted(totals)
    with: totals
    says:
      en: The categories are in the order of the file. Which order does the report need?
      zh: 类别是按文件里出现的顺序排的。报告要求按什么顺序？
