title: {en: The first week, zh: 第一周回顾}
questions:
  last-index:
    ask:
      en: A list has <<n>> values. Counting from the front, what is the index of the last?
      zh: 一个列表有 <<n>> 个值。从前往后数，最后一个值的索引是多少？
    vary: |
      def values(rng):
          return {"n": rng.randint(4, 12)}
    number: n - 1
    why: {en: The first index is 0., zh: 第一个值的索引是 0。}
  add-to-a-list:
    ask: {en: "Which method adds a value at the end of a list?", zh: 哪个方法能在列表末尾添加一个值？}
    accept: [append, append(), .append, .append()]
  average:
    ask:
      en: Put in order the steps that find the average of a list.
      zh: 要求出一个列表的平均值，请把这些步骤排好顺序。
    order:
      start: {en: Set the total to 0, zh: 把总和设为 0}
      add: {en: Add each value to the total, zh: 把每个值加到总和上}
      divide: {en: Divide the total by the list's length, zh: 用总和除以列表的长度}
      show: {en: Print the result, zh: 输出结果}
