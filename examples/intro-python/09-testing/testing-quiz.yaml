title: {en: Think it over, zh: 想一想}
questions:
  all-pass:
    ask: {en: "All your tests pass. What do you know?", zh: 你的测试全部通过了，这说明什么？}
    choices:
      tried: {en: The function is right on the values that I tried, zh: 函数在我试过的那些值上是对的}
      right:
        text: {en: The function is right, zh: 函数完全正确}
        why: {en: A fault may lie at a value that no test tries., zh: 错误可能藏在没有测到的值上。}
      nothing: {en: Nothing at all, zh: 什么也说明不了}
    answer: tried
