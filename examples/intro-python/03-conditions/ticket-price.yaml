title: {en: The price of a ticket, zh: 门票价格}
prompt:
  en: |
    Ask for a visitor's age, and print the price of their museum ticket. Children under 6 pay 0,
    people of 65 or more pay 8, and everybody else pays 15.
  zh: 询问参观者的年龄，输出博物馆门票的价格：不满 6 岁为 0，65 岁及以上为 8，其他人为 15。
hints:
  - en: There are three prices, so you need three branches.
    zh: 有三种价格，就需要三个分支。
starter: |
  age = int(input("Age? "))
solution: |
  age = int(input("Age? "))
  if age < 6:
      print(0)
  elif age >= 65:
      print(8)
  else:
      print(15)
examples:
  - {input: "30", prints: "15"}
  - {input: "5", prints: "0"}
hidden:
  - input: "6"
    about: &boundary {en: the age is right at a boundary, zh: 年龄正好在边界上}
  - {input: "64", about: *boundary}
  - {input: "65", about: *boundary}
  - input: "80"
withheld:
  - input: "0"
mistakes:
  six-goes-free:
    replace: age < 6
    with: age <= 6
    says: {en: "Is a child of 6 under 6?", zh: 刚满 6 岁的孩子算“不满 6 岁”吗？}
  sixty-five-left-out:
    replace: ">= 65"
    with: "> 65"
    says: {en: "What should somebody of exactly 65 pay?", zh: 正好 65 岁的人该付多少？}
  two-prices:
    replace: elif
    with: if
    says:
      en: A small child is given two prices. An `else` belongs only to the nearest `if` above it.
      zh: 小孩得到了两个价格。`else` 只和它上面最近的那个 `if` 配对。
