title: {en: Basket quiz, zh: 购物篮测验}
questions:
  one:
    ask: Which function adds up a list?
    choices:
      add: {text: "`add`", why: There is no such built-in.}
      sum: "`sum`"
    answer: sum
    why: It takes any iterable of numbers.
  several:
    ask: Which are numbers?
    choices: {int: "3", text: '"3"', float: "0.50"}
    answer: [int, float]
    points: 2
  share:
    ask: What share of four is three?
    number: 0.75
    within: 0.001
  word:
    ask: Which keyword defines a function?
    accept: [def]
  prints:
    ask: What does this print?
    code: |
      print("a", 1)
      print([2])
  steps:
    ask: Put the steps of shopping in order.
    order: {pick: Pick, pay: Pay, pack: Pack}
  varied:
    ask: What do <<n>> apples cost at 3 each?
    vary: |
      def values(rng):
          return {"n": rng.randint(2, 9)}
    number: 3 * n
    why: Multiply <<n>> by three.
