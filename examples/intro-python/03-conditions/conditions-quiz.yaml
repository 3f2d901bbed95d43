title: {en: Check yourself, zh: 自测}
questions:
  which-are-true:
    ask: {en: "If `n` is 7, which of these are true?", zh: "`n` 等于 7 时，下面哪些条件成立？"}
    choices:
      between: "`n > 5 and n < 10`"
      outside: "`n < 5 or n > 10`"
      not-eight: "`not n == 8`"
      text:
        text: '`n == "7"`'
        why: {en: A number is never equal to a string., zh: 数字和字符串永远不相等。}
    answer: [between, not-eight]
    partial: true
  first-branch:
    ask: {en: "What does this print?", zh: 这段代码输出什么？}
    code: |
      score = 95
      if score >= 60:
          print("pass")
      elif score >= 90:
          print("excellent")
    why:
      en: Only the first branch that fits is run, so the stricter condition should come first.
      zh: 只有第一个符合条件的分支会执行，所以更严格的条件应该写在前面。
