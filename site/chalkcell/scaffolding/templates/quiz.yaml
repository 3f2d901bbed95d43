« hint("quiz") »
« entry("title", title) »
# These questions are working stand-ins. Replace them with your own.
questions:
  first:
    « text("ask", "Write a question here. Which choice is right?", "在这里写问题。哪个选项是对的？", 4) »
    choices:
      « text("a", "A wrong choice", "错误的选项", 6) »
      « text("b", "The right choice", "正确的选项", 6) »
    answer: b
    « text("why", "Explain the answer here. It is shown after an attempt.", "在这里写解析，作答之后才会显示。", 4) »
  second:
    « text("ask", "An answer can also be a number. What is 6 × 7?", "答案也可以是一个数。6 × 7 是多少？", 4) »
    number: 42
