kind: puzzle
title: {en: Next birthday, zh: 明年几岁}
prompt:
  en: Arrange a program that asks for an age, and prints the age a year later. One line is not needed.
  zh: 拼出一个程序：询问年龄，再输出一年后的年龄。有一行是多余的。
solution: |
  text = input("Your age? ")
  age = int(text)
  age = age + 1
  print(f"Next year you will be {age}.")
distractors:
  - print("Next year you will be {age}.")
examples:
  - input: "18"
    prints: Next year you will be 19.
hidden:
  - input: "9"
mistakes:
  no-f:
    replace: print(f"
    with: print("
    says:
      en: The curly brackets were printed as they are. What must stand before the quotes?
      zh: 花括号被原样输出了。引号前面少了什么？
