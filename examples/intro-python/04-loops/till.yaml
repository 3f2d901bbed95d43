title: {en: At the till, zh: 收银台}
prompt:
  en: |
    Ask for prices, which are whole numbers, one at a time until the user types `0`. Then print
    their total.
  zh: 逐个询问商品的价格（整数），直到用户输入 `0` 为止，然后输出总价。
hints:
  - en: Ask once before the loop, so that `while` has a price to look at.
    zh: 在循环之前先问一次，`while` 才有价格可以判断。
  - en: Inside the loop, add the price to the total, and then ask for the next one.
    zh: 在循环里，先把价格加到总价上，再询问下一个。
starter: |
  total = 0
  price = int(input("Price? "))
solution: |
  total = 0
  price = int(input("Price? "))
  while price != 0:
      total += price
      price = int(input("Price? "))
  print(total)
examples:
  - input: ["4", "1", "7", "0"]
    prints: "12"
hidden:
  - input: "0"
    about: {en: nothing is bought, zh: 什么也没买}
withheld:
  - input: ["30", "30", "2", "9", "0"]
dismiss:
  - price != 0 -> price > 0
mistakes:
  first-price-lost:
    code: |
      total = 0
      price = int(input())
      while price != 0:
          price = int(input())
          total += price
      print(total)
    says:
      en: The first price is missing from the total. Is it replaced before it is added?
      zh: 总价里少了第一个价格。它是不是还没加上，就被新的价格替换了？
