title: {en: Questions, zh: 测验题}
feedback: none
personal: true
pick: 4
questions:
  whole-division:
    ask: {en: "What is `<<n>> // 7`?", zh: "`<<n>> // 7` 等于多少？"}
    vary: |
      def values(rng):
          return {"n": rng.randint(15, 69)}
    number: n // 7
  rounds:
    ask:
      en: How many times does `for n in range(<<low>>, <<high>>):` run its body?
      zh: "`for n in range(<<low>>, <<high>>):` 的循环体会执行几次？"
    vary: |
      def values(rng):
          return {"low": rng.randint(2, 5), "high": rng.randint(9, 15)}
    number: high - low
  slice:
    ask: {en: "What does this print?", zh: 这段代码输出什么？}
    vary: |
      def values(rng):
          return {"word": rng.choice(["planet", "window", "garden"]), "end": rng.randint(3, 5)}
    code: print("<<word>>"[1:<<end>>])
  input-type:
    ask:
      en: The user types `42`. What is the type of the value that `input()` gives?
      zh: 用户输入了 `42`。`input()` 得到的值是什么类型？
    choices: {str: "`str`", int: "`int`", float: "`float`"}
    answer: str
  no-return:
    ask:
      en: Which value does a function give if it ends without `return`?
      zh: 函数如果没有执行 `return` 就结束了，调用它得到的是什么值？
    accept: [None]
  errors:
    ask: {en: Match each piece of code with its error., zh: 为每段代码选出它引发的错误。}
    pairs:
      index: {term: "`[1, 2][2]`", meaning: "`IndexError`"}
      key: {term: '`{"a": 1}["b"]`', meaning: "`KeyError`"}
      value: {term: '`int("two")`', meaning: "`ValueError`"}
    partial: true
