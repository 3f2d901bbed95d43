kind: puzzle
title: {en: Saving up, zh: 攒钱}
prompt:
  en: |
    You save 1 coin on the first day, 2 on the second, and so on. Arrange a program that asks for a
    number of days, and prints how many coins you then have. Indent the line that is repeated.
  zh: 第一天存 1 枚硬币，第二天存 2 枚，依此类推。拼出一个程序：询问天数，再输出一共存了多少枚。要重复执行的那一行需要缩进。
solution: |
  days = int(input("Days? "))
  coins = 0
  for day in range(1, days + 1):
      coins += day
  print(coins)
distractors:
  - "for day in range(1, days):"
  - coins = day
examples:
  - {input: "4", prints: "10"}
hidden:
  - input: "1"
  - input: "7"
mistakes:
  last-day-left-out:
    replace: days + 1
    with: days
    says:
      en: The last day is missing. Where does `range` stop?
      zh: 最后一天没算进去。`range` 到哪里为止？
  keeps-the-last:
    replace: coins += day
    with: coins = day
    says:
      en: Only the last day's coins are kept. Which line adds to what was there?
      zh: 只留下了最后一天的硬币。哪一行是在原有的数上累加？
