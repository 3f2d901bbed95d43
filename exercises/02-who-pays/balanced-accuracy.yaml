title:
  en: Balanced accuracy
  zh: 平衡准确率
prompt:
  en: |
    Write `balanced_accuracy(actual, predicted)`. It returns the plain mean of the recalls of the
    classes, from 0 to 1, not rounded.

    - The labels are strings or whole numbers, and there may be one class or many.
    - The classes are the labels that occur in `actual`. A label that is only predicted is a wrong
      answer, and not a class.
    - The lists have the same length, and are not empty.

    Do not use scikit-learn.
  zh: |
    编写 `balanced_accuracy(actual, predicted)`，返回各类召回率的算术平均，取值从 0 到 1，不要四舍五入。

    - 标签是字符串或整数，类别可能只有一个，也可能有很多个。
    - 类别以 `actual` 里出现过的标签为准。只在预测里出现的标签算作答错，不算一个类别。
    - 两个列表长度相同，都不为空。

    不要用 scikit-learn。
hints:
  - en: "`set(actual)` gives the classes. Work out one recall for each, and collect them in a list."
    zh: "`set(actual)` 就是所有类别。给每一类算一个召回率，存进列表。"
  - en: A class's recall is the number of samples where both the label and the prediction are that class, over the number of samples whose label is that class.
    zh: 某一类的召回率，分子是实际标签和预测都是这一类的样本数，分母是实际标签是这一类的样本数。
  - en: With `pairs = list(zip(actual, predicted))`, the recall of `label` is `pairs.count((label, label)) / actual.count(label)`. Return `sum(recalls) / len(recalls)`.
    zh: 令 `pairs = list(zip(actual, predicted))`，则 `label` 这一类的召回率是 `pairs.count((label, label)) / actual.count(label)`。最后返回 `sum(recalls) / len(recalls)`。
starter: |
  def balanced_accuracy(actual, predicted):
      ...
solution: |
  def balanced_accuracy(actual, predicted):
      pairs = list(zip(actual, predicted))
      recalls = []
      for label in set(actual):
          found = pairs.count((label, label))
          recalls.append(found / actual.count(label))
      return sum(recalls) / len(recalls)
forbid: [sklearn]
examples:
  - balanced_accuracy([1, 1, 0, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0, 1])
  - |
    balanced_accuracy(["cat", "cat", "cat", "dog", "fox"],
                      ["cat", "cat", "dog", "dog", "dog"])
hidden:
  - call: balanced_accuracy([0] * 19 + [1], [0] * 20)
    about:
      en: The model always gives the majority label
      zh: 模型一律回答多数类
  - call: balanced_accuracy(["a", "a", "a", "b"], ["a", "c", "a", "b"])
    about:
      en: One label is predicted but never really occurs
      zh: 有一个标签只在预测里出现
  - call: balanced_accuracy([1, 1, 1], [1, 0, 1])
    about:
      en: There is only one class
      zh: 只有一个类别
  - call: balanced_accuracy([3, 7, 7, -1, 4], [3, 7, 7, -1, 4])
    about:
      en: There are four classes, and every prediction is right
      zh: 有四个类别，预测全部正确
  - call: balanced_accuracy([0, 1, 1], [1, 0, 0])
    about:
      en: Every prediction is wrong
      zh: 预测全部错误
withheld:
  - balanced_accuracy(list("aaaaaaabbbcd"), list("aaabaeabccca"))
  - balanced_accuracy([0] * 30 + [1] * 7, [0] * 26 + [1] * 9 + [0] * 2)
generate: |
  def case(rng):
      labels = rng.choice([[0, 1], [0, 1, 2], ["a", "b", "c", "d"]])
      actual = rng.choices(labels, k=rng.randint(2, 11))
      predicted = [a if rng.random() < 0.5 else rng.choice(labels) for a in actual]
      return f"balanced_accuracy({actual}, {predicted})"
mistakes:
  plain-accuracy:
    replace: sum(recalls) / len(recalls)
    with: sum(a == p for a, p in pairs) / len(pairs)
    says:
      en: Your result is plain accuracy, in which a large class counts for more. Work out each class's recall, and give them all the same weight.
      zh: 你算出的是普通的准确率，样本多的类别分量更重。请分别算出各类的召回率，再让它们的权重相同。
  mean-precision:
    replace: actual.count(label)
    with: predicted.count(label)
    also:
      - {replace: actual.count(label), with: "max(1, predicted.count(label))"}
    says:
      en: You divide by how often a class was predicted, which gives its precision. Recall divides by how often it really occurs.
      zh: 你除以的是这一类被预测的次数，得到的是精确率。召回率的分母是这一类实际出现的次数。
  predicted-label-as-class:
    replace: set(actual)
    with: set(actual + predicted)
    also:
      - {replace: len(recalls), with: len(set(actual + predicted))}
    says:
      en: You treat a label that is only predicted as a class. It has no real samples and so no recall; take the classes from `actual` alone.
      zh: 你把只在预测里出现的标签也当成了一类。它没有实际样本，算不出召回率。类别只从 `actual` 里取。
  unpredicted-class-left-out:
    replace: set(actual)
    with: set(predicted)
    also:
      - {replace: set(actual), with: set(actual) & set(predicted)}
    says:
      en: You leave out a class that the model never predicts. Its recall is 0, and that belongs in the mean. Take the classes from `actual`.
      zh: 你漏掉了模型从未预测过的类别。它的召回率是 0，也要计入平均。类别应当从 `actual` 里取。
  two-classes-assumed:
    replace: len(recalls)
    with: "2"
    also:
      - {replace: set(actual), with: "(0, 1)"}
      - code: |
          def balanced_accuracy(actual, predicted):
              pairs = list(zip(actual, predicted))
              return sum(pairs.count((c, c)) / max(1, actual.count(c)) for c in (0, 1)) / 2
    says:
      en: Your code works for two classes only. There may be any number of them, with any labels, so find them in `actual` and divide by how many there are.
      zh: 你的代码只适用于两个类别。类别可以有任意多个，标签也不固定，请从 `actual` 里找出所有类别，再除以类别数。
  not-averaged:
    replace: sum(recalls) / len(recalls)
    with: sum(recalls)
    also:
      - {replace: len(recalls), with: len(actual)}
    says:
      en: The recalls are right, but you do not take their mean. Divide their sum by the number of classes.
      zh: 各类的召回率算对了，但平均数没有求对。应当用它们的和除以类别数。
