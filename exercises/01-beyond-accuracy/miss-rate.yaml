kind: puzzle
title:
  en: "Warm-up: the share that was missed"
  zh: 热身：漏掉了多少
optional: true
points: 0
prompt:
  en: |
    Arrange the lines so that `miss_rate(actual, predicted)` returns the share of the real
    complaints that the model missed. The lists have the same length, and 1 is a complaint. If there
    are no complaints, return `0.0`. Two of the lines are not needed.
  zh: |
    把代码行排好，让 `miss_rate(actual, predicted)` 返回真正的投诉中被模型漏掉的比例。两个列表长度相同，1 表示投诉。一条投诉也没有时，返回 `0.0`。其中有两行用不上。
hints:
  - en: There are three stages. Start the counts at 0, go through the pairs, and only then divide.
    zh: 分三步：先把计数设为 0，再逐对查看，最后才做除法。
  - en: A miss is a real complaint that was predicted 0, so one `if` goes inside the other. The test for no complaints comes after the loop, indented as far as the `for`.
    zh: 漏报是被预测为 0 的投诉，所以一个 `if` 要套在另一个里面。“有没有投诉”要等循环结束再判断，缩进与 `for` 对齐。
solution: |
  def miss_rate(actual, predicted):
      complaints = missed = 0
      for a, p in zip(actual, predicted):
          if a == 1:
              complaints += 1
              if p == 0:
                  missed += 1
      if complaints == 0:
          return 0.0
      return missed / complaints
distractors:
  - "if p == 1:"
  - return missed / len(actual)
examples:
  - |
    miss_rate([1, 1, 0, 1, 1],
              [1, 0, 0, 1, 1])
  - miss_rate([0, 0], [1, 0])
hidden:
  - call: miss_rate([0, 1, 1], [0, 0, 0])
    about: {en: Nothing is flagged, zh: 一条也没标记}
  - call: miss_rate([1, 0, 1], [1, 1, 1])
    about: {en: Every complaint is found, zh: 所有投诉都找到了}
  - call: miss_rate([], [])
    about: {en: Both lists are empty, zh: 两个列表都是空的}
withheld:
  - miss_rate([0, 1, 1, 0, 1, 0, 0], [1, 0, 1, 0, 0, 0, 1])
generate: |
  def case(rng):
      size = rng.randint(1, 8)
      actual, predicted = (rng.choices([0, 1], k=size) for _ in range(2))
      return f"miss_rate({actual}, {predicted})"
mistakes:
  counts-the-found:
    replace: p == 0
    with: p == 1
    says:
      en: You count the complaints that were found, which gives recall. A missed one was predicted 0.
      zh: 你数的是找到的投诉，算出来的是召回率。漏掉的投诉，预测值是 0。
  over-all-messages:
    replace: missed / complaints
    with: missed / len(actual)
    says:
      en: You divide by all the messages. The question is about the real complaints alone.
      zh: 你除以了全部留言的条数。题目问的只是真正的投诉。
  every-zero-is-a-miss:
    replace: "            if p == 0:\n                missed += 1"
    with: "        if p == 0:\n            missed += 1"
    says:
      en: Every message predicted 0 counts as a miss, even one that is no complaint. Indent that test so that it runs only for real complaints.
      zh: 凡是预测为 0 的留言都被算成了漏报，连不是投诉的也在内。把这个判断再缩进一层，让它只对真正的投诉执行。
  no-guard:
    replace: "    if complaints == 0:\n        return 0.0\n"
    with: ""
    says:
      en: With no complaints, your code divides by 0. Test for that after the loop, before you divide.
      zh: 一条投诉也没有时，你的代码会除以 0。要在循环之后、除法之前先做判断。
  returns-in-the-loop:
    replace: "    if complaints == 0:\n        return 0.0\n    return"
    with: "        if complaints == 0:\n            return 0.0\n        return"
    says:
      en: Your function returns inside the loop, after the first message. Move the last lines left, so that they run once all are counted.
      zh: 你的函数在循环里就返回了，只看了第一条留言。把最后几行往左移，等全部数完再执行。
