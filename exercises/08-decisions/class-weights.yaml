title:
  en: Repair the balanced weights
  zh: 修好平衡权重
prompt:
  en: |
    `class_weights(labels)` should return a dict from each label in the list to its balanced
    weight, $n / (k \, n_c)$, not rounded. Here $n$ is the number of samples, $k$ the number of
    different labels in the list, and $n_c$ the number of samples with that label.

    This version favours the common class, and that is not its only fault. Repair it, without
    scikit-learn. Labels may be integers or strings, and there may be any number of classes. An
    empty list gives `{}`.
  zh: |
    `class_weights(labels)` 应返回一个字典：键是列表里出现过的标签，值是它的平衡权重 $n / (k \, n_c)$，不要四舍五入。其中 $n$ 是样本数，$k$ 是列表里不同标签的个数，$n_c$ 是该标签的样本数。

    现在这个版本反而偏向样本多的类别，而且毛病不止这一处。请修好它，不要用 scikit-learn。标签可以是整数或字符串，类别个数不限。空列表返回 `{}`。
hints:
  - en: The rarer a class is, the larger its weight must be. Which side of the fraction should its count be on?
    zh: 类别越少见，权重应该越大。那么它的样本数该放在分子上，还是分母上？
  - en: The 2 is right only for two classes. There are `len(counts)` of them, so the weight is `len(labels) / (len(counts) * count)`.
    zh: 式子里的 2 只适用于两个类别。类别数是 `len(counts)`，所以权重是 `len(labels) / (len(counts) * count)`。
starter: |
  from collections import Counter


  def class_weights(labels):
      counts = Counter(labels)
      return {
          label: 2 * count / len(labels)
          for label, count in counts.items()
      }
solution: |
  from collections import Counter


  def class_weights(labels):
      counts = Counter(labels)
      return {
          label: len(labels) / (len(counts) * count)
          for label, count in counts.items()
      }
forbid: [sklearn]
examples:
  - call: class_weights([0, 0, 0, 0, 1])
    returns: {0: 0.625, 1: 2.5}
  - class_weights(["ok", "spam", "ok", "ok", "scam", "spam"])
hidden:
  - call: class_weights([])
    about: {en: The list is empty, zh: 列表是空的}
  - call: class_weights([1, 1, 1])
    about: {en: There is only one class, zh: 只有一个类别}
  - call: class_weights([3, 7, 7, 3, 9, 9, 5, 5])
    about: {en: Four classes are equally common, zh: 四个类别的样本一样多}
  - call: class_weights([0] * 950 + [1] * 50)
    about: {en: One class is rare, zh: 有一个类别很少见}
withheld:
  - class_weights(list("abacabadaba"))
  - class_weights([1, 1, 1, 1, 1, 0, 0])
generate: |
  def case(rng):
      classes = rng.choice([[0, 1], [0, 1, 2], ["a", "b", "c", "d"]])
      return f"class_weights({rng.choices(classes, k=rng.randint(1, 11))})"
mistakes:
  upside-down:
    replace: len(labels) / (len(counts) * count)
    with: len(counts) * count / len(labels)
    also:
      - {replace: len(labels) / (len(counts) * count), with: count / len(labels)}
    says:
      en: Your weights grow with the size of the class. A rare class needs the larger weight, so its count belongs in the denominator.
      zh: 你的权重随类别的样本数增大。少见的类别才需要更大的权重，所以样本数应放在分母上。
  always-two:
    replace: len(counts) * count
    with: 2 * count
    says:
      en: Your weights are right only when there are two classes. Count the different labels in the list.
      zh: 只有恰好两个类别时，你的权重才是对的。请数一数列表里有几种不同的标签。
  no-class-count:
    replace: (len(counts) * count)
    with: count
    says:
      en: The ratios are right, but every weight is $k$ times too large. Divide by the number of classes too.
      zh: 权重之间的比例对了，但每个都是应有值的 $k$ 倍。还要除以类别数。
  no-brackets:
    replace: (len(counts) * count)
    with: len(counts) * count
    says:
      en: The count is multiplied in where it should divide. Python reads `n / k * count` as `(n / k) * count`, so bracket the denominator.
      zh: 该类的样本数本该做除数，却被乘了进去。Python 把 `n / k * count` 当作 `(n / k) * count`，分母要加括号。
