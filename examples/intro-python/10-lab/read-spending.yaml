kind: puzzle
title: {en: Read the spending, zh: 读取开销}
prompt:
  en: |
    Arrange `read_spending(path)`, which returns a list with a row for each line of the file. A row
    is a list of the category and the amount, as a number.
  zh: 拼出函数 `read_spending(path)`。它返回一个列表，文件的每一行对应其中一项；每一项又是一个列表，包含类别和金额（数字）。
solution: |
  def read_spending(path):
      rows = []
      with open(path) as file:
          for line in file:
              category, amount = line.split(",")
              rows.append([category, int(amount)])
      return rows
distractors:
  - rows.append([category, amount])
examples:
  - call: read_spending("monday.txt")
    returns: [["travel", 4], ["food", 12], ["food", 3]]
hidden:
  - read_spending("week.txt")
mistakes:
  amounts-as-text:
    replace: int(amount)
    with: amount
    says:
      en: The amounts are still text, so they could not be added up.
      zh: 金额还是文本，没法用来求和。
