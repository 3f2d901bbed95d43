title: {en: Save a shopping list, zh: 保存购物清单}
prompt:
  en: |
    Write `save_list(path, items)`, which writes the items to the file named `path`, one on each
    line and numbered from 1, as in `1. rice`. It replaces any old file of that name.
  zh: 编写 `save_list(path, items)`，把各项物品写入名为 `path` 的文件，每行一项，从 1 开始编号，如 `1. rice`。如果已有同名文件，就覆盖它。
hints:
  - en: Open the file once, before the loop. Keep the number in a variable that grows by 1.
    zh: 文件只需在循环之前打开一次。用一个变量记录编号，每写一行加 1。
starter: |
  def save_list(path, items):
      ...
solution: |
  def save_list(path, items):
      with open(path, "w") as file:
          number = 1
          for item in items:
              file.write(f"{number}. {item}\n")
              number += 1
examples:
  - call: save_list("shopping.txt", ["rice", "eggs", "tea"])
    files: [shopping.txt]
hidden:
  - call: save_list("market.txt", ["fish"])
    files: [market.txt]
    about: {en: "`path` names another file", zh: "`path` 是另一个文件名"}
  - call: |
      save_list("party.txt", ["cake", "juice"])
      save_list("party.txt", ["fruit"])
    files: [party.txt]
    about: {en: a file of that name is already there, zh: 已经有同名的文件}
mistakes:
  numbers-from-zero:
    replace: number = 1
    with: number = 0
    says:
      en: Indexes start at 0, but this list is for people. Which number should come first?
      zh: 索引从 0 开始，但这份清单是给人看的。第一项的编号应该是几？
