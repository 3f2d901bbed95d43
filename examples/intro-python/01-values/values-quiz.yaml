title: {en: Check yourself, zh: 自测}
questions:
  types:
    ask: {en: Match each value with its type., zh: 为每个值选出它的类型。}
    pairs:
      whole: {term: "`12`", meaning: "`int`"}
      decimal: {term: "`12.0`", meaning: "`float`"}
      text: {term: '`"12"`', meaning: "`str`"}
    why:
      en: Quotes make a string, whatever is in them, and a decimal point makes a float.
      zh: 只要加了引号就是字符串，带小数点的则是浮点数。
  remainder:
    ask: {en: "What is `<<n>> % 4`?", zh: "`<<n>> % 4` 等于多少？"}
    vary: |
      def values(rng):
          return {"n": rng.randint(9, 30)}
    number: n % 4
    why:
      en: Take away 4 as often as you can, and see what is left.
      zh: 不断减去 4，直到不够减，剩下的就是余数。
  renaming:
    ask: {en: "What does this print?", zh: 这段代码输出什么？}
    code: |
      a = 2
      b = a
      a = 5
      print(a + b)
    why:
      en: "`b` got the value that `a` had at that moment, and does not follow later changes."
      zh: "`b` 得到的是 `a` 当时的值，之后 `a` 再变，它也不会跟着变。"
