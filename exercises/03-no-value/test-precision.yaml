kind: tests
title:
  en: Catch the wrong precision
  zh: 揪出写错的精确率
optional: true
points: 0
prompt:
  en: |
    Several people have written `precision(actual, predicted, zero_division=0.0)`, and only one got
    it right. Write tests that pass on the right version, and catch each wrong one by failing on it.
    Do not write `precision` yourself. These are its rules:

    - The lists hold 0 and 1, with 1 positive. It returns the precision, from 0 to 1, not rounded.
    - If nothing is flagged, it returns `zero_division`.
    - If the lists differ in length, it raises `ValueError`.

    Compare a fraction with `== pytest.approx(1 / 3)`. To expect an error, put the call in a
    `with pytest.raises(ValueError):` block.
  zh: |
    几个人各写了一个 `precision(actual, predicted, zero_division=0.0)`，只有一个是对的。请编写测试：遇到正确的版本要全部通过，遇到每个错误的版本都至少有一个失败。不必自己写 `precision`，它的规则如下：

    - 两个列表由 0 和 1 组成，1 是正类。返回精确率，取值从 0 到 1，不做四舍五入。
    - 一个也没标记时，返回 `zero_division`。
    - 两个列表长度不同时，抛出 `ValueError`。

    比较小数，可以写 `== pytest.approx(1 / 3)`。要确认会抛出异常，就把调用放进 `with pytest.raises(ValueError):` 里。
hints:
  - en: A perfect model scores 1 on nearly any metric, so the first test tells little apart. Choose lists whose four counts all differ, and work out their precision by hand.
    zh: 完美的模型在几乎任何指标上都得 1，所以现成的这个测试分辨不出什么。挑一组四个计数各不相同的列表，手算出精确率。
  - en: Give each rule a test. Precision can be a true zero, or have no value. With the default `zero_division`, both come out as `0.0`, so pass `1.0` to tell them apart.
    zh: 每条规则都写一个测试。精确率可能真的是 0，也可能无定义；`zero_division` 取默认值时两者都是 `0.0`，传入 `1.0` 才分得开。
  - en: |
      This test has flags that are all wrong. Write one like it in which nothing is flagged.

      ```python
      def test_only_false_alarms():
          assert precision([0, 1], [1, 0], 1.0) == 0
      ```
    zh: |
      下面的测试里，标记全是错的。照着它再写一个“一个也没标记”的测试。

      ```python
      def test_only_false_alarms():
          assert precision([0, 1], [1, 0], 1.0) == 0
      ```
starter: |
  def test_a_perfect_model():
      assert precision([1, 0], [1, 0]) == 1
subject: |
  def precision(actual, predicted, zero_division=0.0):
      if len(actual) != len(predicted):
          raise ValueError("lengths differ")
      tp = sum(a * p for a, p in zip(actual, predicted))
      flags = sum(predicted)
      if flags == 0:
          return zero_division
      return tp / flags
solution: |
  def test_four_different_counts():
      actual    = [1, 0, 0, 1, 1, 1, 0, 0, 0, 0]
      predicted = [1, 1, 1, 0, 0, 0, 0, 0, 0, 0]
      got = precision(actual, predicted)
      assert got == pytest.approx(1 / 3)


  def test_nothing_is_flagged():
      assert precision([1, 0], [0, 0]) == 0
      assert precision([1, 0], [0, 0], 1.0) == 1


  def test_only_false_alarms():
      assert precision([0, 1], [1, 0], 1.0) == 0


  def test_lengths_differ():
      with pytest.raises(ValueError):
          precision([1, 0], [1])
      with pytest.raises(ValueError):
          precision([1], [1, 0])
mistakes:
  recall:
    replace: return tp / flags
    with: return tp / max(sum(actual), 1)
    says:
      en: It computes another metric, which agrees with precision on all your lists. Try a different number of false alarms and misses.
      zh: 它算的是另一个指标，在你的列表上恰好都等于精确率。试试让误报数和漏报数不相等。
  accuracy:
    replace: return tp / flags
    with: return sum(a == p for a, p in zip(actual, predicted)) / len(actual)
    says:
      en: It gives credit for true negatives too. Try lists whose four counts all differ.
      zh: 它把真负例也算作了成绩。试试四个计数各不相同的列表。
  rounded:
    replace: return tp / flags
    with: return round(tp / flags, 2)
    says:
      en: It is only nearly right. Try a precision whose decimals never end.
      zh: 它的结果只是大致正确。试试精确率除不尽的情况。
  no-guard:
    replace: flags == 0
    with: "False"
    says:
      en: It crashes on a model that flags nothing. Do you test such a model?
      zh: 它遇到什么都不标记的模型就会报错。你测过这样的模型吗？
  convention-ignored:
    replace: return zero_division
    with: return 0.0
    says:
      en: It ignores the caller's convention. Flag nothing, and pass a `zero_division` that is not 0.
      zh: 它不理会调用者的约定。试试一个也不标记，同时传入不为 0 的 `zero_division`。
  another-default:
    replace: zero_division=0.0
    with: zero_division=1.0
    says:
      en: It makes a model that flags nothing look perfect, unless it is told otherwise. Try leaving `zero_division` out.
      zh: 它在默认情况下，会给什么都不标记的模型打满分。试试不传 `zero_division`。
  zero-taken-for-undefined:
    replace: flags == 0
    with: tp == 0
    says:
      en: It takes a true zero for “no value”. What should flags that are all wrong score, when `zero_division` is 1?
      zh: 它把真正的 0 当成了“无定义”。`zero_division` 为 1 时，标记全错的模型应该得几分？
  any-lengths:
    replace: len(actual) != len(predicted)
    with: "False"
    says:
      en: It scores lists that do not belong together. Test the last rule.
      zh: 它连对不上的两个列表也照算不误。请测一测最后一条规则。
  one-side-only:
    replace: len(actual) != len(predicted)
    with: len(actual) > len(predicted)
    says:
      en: It notices different lengths only one way round. Let each list be the longer one in turn.
      zh: 它只能发现其中一个列表偏长。让两个列表轮流做较长的那个。
