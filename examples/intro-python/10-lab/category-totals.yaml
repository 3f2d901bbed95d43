title: {en: Add up each category, zh: 按类别汇总}
prompt:
  en: |
    Write `category_totals(rows)`. It takes rows such as those of part 1, and returns a dictionary
    with the total amount for each category.
  zh: 编写 `category_totals(rows)`：参数是第一步得到的那种列表，返回一个字典，记录每个类别的总金额。
hints:
  - en: "`for category, amount in rows:` takes each row apart for you."
    zh: "`for category, amount in rows:` 可以直接把每一项拆开。"
uses: [read-spending]
starter: |
  def category_totals(rows):
      ...
solution: |
  def category_totals(rows):
      totals = {}
      for category, amount in rows:
          totals[category] = totals.get(category, 0) + amount
      return totals
points: 2
examples:
  - call: category_totals([["food", 12], ["travel", 4], ["food", 3]])
    returns: {"food": 15, "travel": 4}
  - category_totals(read_spending("week.txt"))
hidden:
  - call: category_totals([])
    about: {en: nothing was spent, zh: 没有任何开销}
withheld:
  - category_totals([["tea", 2], ["tea", 2], ["rent", 90], ["tea", 3]])
mistakes:
  keeps-the-last:
    replace: totals.get(category, 0) + amount
    with: amount
    says:
      en: Each category has only its last amount. Add to what is already there.
      zh: 每个类别只留下了最后一笔。要在已有的金额上累加。
