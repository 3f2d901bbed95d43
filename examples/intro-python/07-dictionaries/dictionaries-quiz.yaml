title: {en: Check yourself, zh: 自测}
questions:
  same-key:
    ask: {en: "What does this print?", zh: 这段代码输出什么？}
    code: |
      prices = {"tea": 3, "cake": 5}
      prices["tea"] = 4
      print(len(prices), prices["tea"])
    why:
      en: A key is there only once, so assigning to it again replaces its value.
      zh: 同一个键只会出现一次，再次赋值会替换原来的值。
  list-or-dictionary:
    ask:
      en: Which of these is better kept in a dictionary than in a list?
      zh: 下面哪种数据更适合用字典而不是列表来存放？
    choices:
      numbers: {en: "Phone numbers, to be found by name", zh: 要按姓名查找的电话号码}
      queue:
        text: {en: The people in a queue, zh: 正在排队的人}
        why: {en: "Here the position matters, which suits a list.", zh: 这里重要的是先后位置，用列表更合适。}
      steps: {en: The steps of a recipe, zh: 一道菜的各个步骤}
    answer: numbers
