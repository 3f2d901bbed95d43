title:
  en: Evaluate a classifier
  zh: 评估一个分类器
prompt:
  en: |
    Write `evaluate(actual, predicted)`. Both arguments are lists of 0 and 1, and 1 is the positive
    class. Return a dict with seven keys:

    - `tp`, `fp`, `fn`, `tn`: the four counts.
    - `accuracy`, `precision`, `recall`: the three ratios, from 0 to 1, not rounded.

    A ratio whose denominator is 0 is `0.0`; decide that for each ratio on its own. Two empty lists
    are valid input. If the lists differ in length, raise `ValueError`. Do the counting yourself,
    without scikit-learn.
  zh: |
    编写 `evaluate(actual, predicted)`。两个参数都是由 0 和 1 组成的列表，1 是正类。返回一个字典，包含七个键：

    - `tp`、`fp`、`fn`、`tn`：四个计数。
    - `accuracy`、`precision`、`recall`：准确率、精确率和召回率，取值从 0 到 1，不要四舍五入。

    哪个比率的分母是 0，哪个比率就取 `0.0`，三个比率各自判断。两个空列表也是合法输入。两个列表长度不同时，抛出 `ValueError`。请自己计数，不要用 scikit-learn。
hints:
  - en: Go through both lists together with `for a, p in zip(actual, predicted)`. Each pair adds 1 to exactly one of the four counts.
    zh: 用 `for a, p in zip(actual, predicted)` 同时遍历两个列表。每一对都只给四个计数中的一个加 1。
  - en: Accuracy is `(tp + tn)` over all four counts, precision is `tp / (tp + fp)`, and recall is `tp / (tp + fn)`. Any of the three denominators can be 0.
    zh: 准确率是 `(tp + tn)` 除以四个计数之和，精确率是 `tp / (tp + fp)`，召回率是 `tp / (tp + fn)`。三个分母都可能是 0。
  - en: |
      Check the lengths first, then count. Give each ratio a guard of its own, like this one:

      ```python
      if len(actual) != len(predicted):
          raise ValueError("lengths differ")
      ...
      precision = tp / (tp + fp) if tp + fp else 0.0
      ```

      End with `return {"tp": tp, "fp": fp, ...}`, with all seven keys.
    zh: |
      先检查长度，再计数。每个比率单独判断分母，像这样：

      ```python
      if len(actual) != len(predicted):
          raise ValueError("lengths differ")
      ...
      precision = tp / (tp + fp) if tp + fp else 0.0
      ```

      最后写 `return {"tp": tp, "fp": fp, ...}`，七个键都要有。
starter: |
  def evaluate(actual, predicted):
      tp = fp = fn = tn = 0
      ...
solution: |
  def ratio(part, whole):
      return part / whole if whole else 0.0


  def evaluate(actual, predicted):
      if len(actual) != len(predicted):
          raise ValueError("lengths differ")
      pairs = list(zip(actual, predicted))
      tp = pairs.count((1, 1))
      fp = pairs.count((0, 1))
      fn = pairs.count((1, 0))
      tn = pairs.count((0, 0))
      accuracy = ratio(tp + tn, len(pairs))
      precision = ratio(tp, tp + fp)
      recall = ratio(tp, tp + fn)
      return {
          "tp": tp, "fp": fp, "fn": fn, "tn": tn,
          "accuracy": accuracy,
          "precision": precision,
          "recall": recall,
      }
forbid: [sklearn]
dismiss:
  # A part is never larger than its whole, so the two guards agree.
  - part / whole if whole else 0.0 -> part / whole if part else 0.0
examples:
  - |
    evaluate([1, 1, 1, 1, 0, 0, 1, 1, 1, 0],
             [1, 1, 1, 1, 1, 1, 0, 0, 0, 0])
  - call: evaluate([1, 0], [1])
    raises: ValueError
hidden:
  - call: evaluate([1, 0, 1, 0, 0], [0, 0, 0, 0, 0])
    about:
      en: Nothing is predicted positive
      zh: 没有样本被预测为正类
  - call: evaluate([0, 0, 0, 0, 0], [1, 0, 1, 0, 0])
    about:
      en: No sample is really positive
      zh: 没有正例
  - call: evaluate([0, 0, 0, 0], [0, 0, 0, 0])
    about:
      en: Every sample is a true negative
      zh: 所有样本都是真负例
  - call: evaluate([], [])
    about:
      en: Both lists are empty
      zh: 两个列表都是空的
  - call: evaluate([1, 0, 1, 1, 0, 1], [1, 0, 1, 1, 0, 1])
    about:
      en: Every prediction is right
      zh: 预测全部正确
  - call: evaluate([1, 1, 0, 1, 0], [0, 0, 1, 0, 1])
    about:
      en: Every prediction is wrong
      zh: 预测全部错误
  - call: evaluate([1, 1, 1, 1], [1, 1, 1, 1])
    about:
      en: Every sample is a true positive
      zh: 所有样本都是真正例
  - call: evaluate([1, 0, 0, 0, 1, 0, 0] * 43, [1, 1, 0, 0, 0, 1, 0] * 43)
    about:
      en: A few hundred samples
      zh: 几百个样本
  - call: |
      evaluate([1, 0, 0, 1, 1], [1, 1, 0, 0, 1])
      evaluate([1, 1, 0, 0, 0, 0, 1], [1, 0, 1, 1, 0, 0, 1])
    about:
      en: The function is called a second time
      zh: 第二次调用这个函数
  - call: evaluate([0, 1], [0, 1, 1])
    raises: ValueError
    about:
      en: There are more predictions than labels
      zh: 预测比实际标签多
  - call: evaluate([], [0])
    raises: ValueError
    about:
      en: Only the labels are empty
      zh: 只有实际标签是空的
  - call: evaluate([1], [])
    raises: ValueError
    about:
      en: Only the predictions are empty
      zh: 只有预测是空的
withheld:
  - evaluate([0, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0], [1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 0])
  - evaluate([1] * 9 + [0] * 14, [0] * 23)
  - evaluate([0] * 17, [1] * 6 + [0] * 11)
  - call: evaluate([0, 1, 1, 0, 1], [0, 1])
    raises: ValueError
generate: |
  def case(rng):
      size = rng.choice([1, 2, 3, 4, 6, 7, 9, 11, 13, 17])
      actual, predicted = (
          [int(rng.random() < share) for _ in range(size)]
          for share in rng.choices([0.25, 0.5, 0.75], k=2)
      )
      return f"evaluate({actual}, {predicted})"
mistakes:
  no-guard:
    replace: " if whole else 0.0"
    with: ""
    says:
      en: Your code divides even when a denominator is 0. That happens when nothing is flagged, when nothing is positive, and when the lists are empty. Each such ratio should be `0.0`.
      zh: 分母是 0 时，你的代码仍然做了除法。一个都没标记、一个正例都没有、列表为空，这三种情况都会让某个分母变成 0，这时对应的比率应取 `0.0`。
  precision-unguarded:
    replace: precision = ratio(tp, tp + fp)
    with: precision = tp / (tp + fp) if pairs else 0.0
    also:
      - replace: precision = ratio(tp, tp + fp)
        with: precision = tp / (tp + fp) if tp + fn else 0.0
      - replace: precision = ratio(tp, tp + fp)
        with: precision = tp / (tp + fp)
    says:
      en: Precision still divides by zero. What is `tp + fp` when the model flags nothing? Each ratio needs a guard on its own denominator.
      zh: 精确率仍然会除以零。模型一个都没标记时，`tp + fp` 是多少？每个比率都要检查自己的分母。
  recall-unguarded:
    replace: recall = ratio(tp, tp + fn)
    with: recall = tp / (tp + fn) if pairs else 0.0
    also:
      - replace: recall = ratio(tp, tp + fn)
        with: recall = tp / (tp + fn) if tp + fp else 0.0
      - replace: recall = ratio(tp, tp + fn)
        with: recall = tp / (tp + fn)
      - replace: recall = ratio(tp, tp + fn)
        with: recall = ratio(tp, tp + fn) if tp + fp else 0 / (tp + fn)
      - replace: recall = ratio(tp, tp + fn)
        with: recall = ratio(tp, tp + fn) if tp + fp or not pairs else 0 / (tp + fn)
    says:
      en: Recall still divides by zero. What is `tp + fn` when no sample is really positive? Each ratio needs a guard on its own denominator.
      zh: 召回率仍然会除以零。一个正例都没有时，`tp + fn` 是多少？每个比率都要检查自己的分母。
  empty-unguarded:
    replace: accuracy = ratio(tp + tn, len(pairs))
    with: accuracy = (tp + tn) / len(pairs)
    also:
      - replace: accuracy = ratio(tp + tn, len(pairs))
        with: from statistics import mean; accuracy = mean(a == p for a, p in pairs)
    says:
      en: Your code divides by zero when both lists are empty. All three denominators are 0 then, accuracy's too, so each needs a guard.
      zh: 两个列表都为空时，你的代码会除以零。这时三个分母都是 0，准确率的也不例外，每一个都需要检查。
  one-guard-for-all:
    replace: "    return {"
    with: "    if not (tp + fp and tp + fn):\n        accuracy = 0.0\n    return {"
    also:
      - replace: "    return {"
        with: "    if not (tp + fp and tp + fn):\n        tp = fp = fn = tn = accuracy = 0\n    return {"
      - replace: "    return {"
        with: "    if not tp + fp:\n        accuracy = 0.0\n    return {"
      - replace: "    return {"
        with: "    if not tp + fn:\n        accuracy = 0.0\n    return {"
      - replace: "    return {"
        with: "    if not tp:\n        accuracy = 0.0\n    return {"
    says:
      en: When one ratio has no value, your code sets accuracy to 0 as well, although it has one. One `try` or one `if` around everything does that. Decide for each ratio on its own.
      zh: 一个比率算不出来时，你把准确率也设成了 0，可它明明算得出来。用一个 `try` 或一个 `if` 包住全部计算就会这样。请对每个比率分别判断。
  undefined-is-one:
    replace: else 0.0
    with: else 1.0
    any_field: true
    says:
      en: Where a denominator is 0, you give 1. That would call a model that flags nothing perfect. This task asks for `0.0`.
      zh: 分母是 0 时，你给出的是 1。这样一来，什么都不标记的模型反而成了满分。本题要求取 `0.0`。
  undefined-is-none:
    replace: else 0.0
    with: else None
    any_field: true
    says:
      en: Where a denominator is 0, you give `None`. That is a fair way to say "no value", but this task asks for `0.0`.
      zh: 分母是 0 时，你给出的是 `None`。用它表示“没有值”有道理，但本题要求取 `0.0`。
  undefined-is-nan:
    replace: else 0.0
    with: else float("nan")
    any_field: true
    says:
      en: Where a denominator is 0, you give NaN. That is a fair way to say "no value", but this task asks for `0.0`.
      zh: 分母是 0 时，你给出的是 NaN。用它表示“没有值”有道理，但本题要求取 `0.0`。
  padded-denominator:
    replace: part / whole if whole else 0.0
    with: part / (whole + 1e-7)
    any_field: true
    also:
      - {replace: part / whole if whole else 0.0, with: part / (whole + 1)}
      - {replace: part / whole if whole else 0.0, with: part / (whole + 1e-4)}
      - {replace: part / whole if whole else 0.0, with: part / (whole + 1e-5)}
      - {replace: part / whole if whole else 0.0, with: part / (whole + 1e-6)}
      - {replace: part / whole if whole else 0.0, with: part / (whole + 1e-8)}
      - {replace: part / whole if whole else 0.0, with: part / (whole + 1e-9)}
    says:
      en: You add a constant to a denominator. That avoids dividing by zero, but it makes every other result a little too small. Test for 0 instead.
      zh: 你给分母加了一个常数。这样虽然不会除以零，却让其他所有结果都偏小了一点。请改成判断分母是否为 0。
  fp-fn-swapped:
    replace: "((0, 1))\n    fn = pairs.count((1, 0))"
    with: "((1, 0))\n    fn = pairs.count((0, 1))"
    also:
      - replace: '"fp": fp, "fn": fn'
        with: '"fp": fn, "fn": fp'
    says:
      en: Your false positives and false negatives are swapped. The second word is what the model said, so a false **positive** is predicted 1 and really 0.
      zh: 你把假正例和假负例弄反了。“正”“负”说的是模型的预测，所以假**正**例是预测为 1、实际为 0。
  zero-is-positive:
    replace: pairs = list(zip(actual, predicted))
    with: pairs = [(1 - a, 1 - p) for a, p in zip(actual, predicted)]
    says:
      en: You count 0 as the positive class. Here it is 1, so a true positive has 1 in both lists.
      zh: 你把 0 当成了正类。这里正类是 1，真正例在两个列表里都是 1。
  cells-mixed-up:
    replace: "    accuracy = ratio"
    with: "    tp, tn = tn, tp\n    accuracy = ratio"
    also:
      - {replace: "    accuracy = ratio", with: "    fn, tn = tn, fn\n    accuracy = ratio"}
      - {replace: "    accuracy = ratio", with: "    fp, tn = tn, fp\n    accuracy = ratio"}
      - {replace: "    accuracy = ratio", with: "    tp, fp = fp, tp\n    accuracy = ratio"}
      - {replace: "    accuracy = ratio", with: "    tp, fn = fn, tp\n    accuracy = ratio"}
    says:
      en: Two of your four counts have each other's values. "True" means that the prediction was right, and "positive" that it was 1. Check each condition against that.
      zh: 四个计数里有两个互换了。“真”表示预测对了，“正”表示预测的是 1。请照这个逐一核对每个条件。
  count-too-wide:
    replace: '"tn": tn'
    with: '"tn": tn + tp + fp'
    also:
      - {replace: '"tn": tn', with: '"tn": tn + tp + fn'}
      - {replace: '"tn": tn', with: '"tn": tn + fp + fn'}
      - {replace: '"tn": tn', with: '"tn": tn + tp'}
      - {replace: '"tn": tn', with: '"tn": tn + fn'}
      - {replace: '"tn": tn', with: '"tn": tn + fp'}
      - {replace: '"tp": tp', with: '"tp": tp + tn'}
      - {replace: '"tp": tp', with: '"tp": tp + fp'}
      - {replace: '"tp": tp', with: '"tp": tp + fn'}
      - {replace: '"tp": tp', with: '"tp": tp + fp + fn'}
      - {replace: '"fp": fp', with: '"fp": fp + fn'}
      - {replace: '"fp": fp', with: '"fp": fp + tp'}
      - {replace: '"fp": fp', with: '"fp": fp + tn'}
      - {replace: '"fn": fn', with: '"fn": fn + fp'}
      - {replace: '"fn": fn', with: '"fn": fn + tn'}
      - {replace: '"fn": fn', with: '"fn": fn + tp'}
    says:
      en: One of your counts also takes in samples that belong to another. Each count must test both the label and the prediction, and an `else` belongs only to the `if` just above it.
      zh: 有一个计数把属于别的计数的样本也算了进来。每个计数都要同时看实际标签和预测；另外，`else` 只和紧挨着它的那个 `if` 配对。
  precision-recall-swapped:
    replace: "tp + fp)\n    recall = ratio(tp, tp + fn)"
    with: "tp + fn)\n    recall = ratio(tp, tp + fp)"
    says:
      en: Your precision and recall are swapped. Precision divides by what the model flagged; recall divides by what is really positive.
      zh: 你把精确率和召回率弄反了。精确率的分母是模型标记的样本数，召回率的分母是实际的正例数。
  precision-denominator:
    replace: ratio(tp, tp + fp)
    with: ratio(tp, tp + fn)
    also:
      - {replace: "ratio(tp, tp + fp)", with: "ratio(tp, len(pairs))"}
      - {replace: "ratio(tp, tp + fp)", with: "ratio(tp, tp + tn)"}
      - {replace: "ratio(tp, tp + fp)", with: "ratio(tp, fp)"}
      - {replace: "ratio(tp, tp + fp)", with: "ratio(tp, tp + fp + fn)"}
      - {replace: "ratio(tp, tp + fp)", with: "ratio(tp, fp + tn)"}
    says:
      en: Precision has the wrong denominator. It asks how many of the **flagged** samples are right. Which two counts make up the flagged ones?
      zh: 精确率的分母不对。它问的是**被标记的**样本里有多少是对的。被标记的样本由哪两个计数组成？
  recall-denominator:
    replace: ratio(tp, tp + fn)
    with: ratio(tp, tp + tn)
    also:
      - {replace: "ratio(tp, tp + fn)", with: "ratio(tp, tp + fp)"}
      - {replace: "ratio(tp, tp + fn)", with: "ratio(tp, len(pairs))"}
      - {replace: "ratio(tp, tp + fn)", with: "ratio(tp, fn)"}
      - {replace: "ratio(tp, tp + fn)", with: "ratio(tp, tp + fp + fn)"}
      - {replace: "ratio(tp, tp + fn)", with: "ratio(tp, fn + tn)"}
    says:
      en: Recall has the wrong denominator. It asks how many of the **really positive** samples were found. Which two counts make up the really positive ones?
      zh: 召回率的分母不对。它问的是**实际的正例**里有多少被找了出来。实际的正例由哪两个计数组成？
  accuracy-formula:
    replace: ratio(tp + tn, len(pairs))
    with: ratio(tp, len(pairs))
    also:
      - {replace: "ratio(tp + tn, len(pairs))", with: "ratio(tp + fp, len(pairs))"}
      - {replace: "ratio(tp + tn, len(pairs))", with: "ratio(tp + fn, len(pairs))"}
      - {replace: "ratio(tp + tn, len(pairs))", with: "ratio(fp + fn, len(pairs))"}
      - {replace: "ratio(tp + tn, len(pairs))", with: "ratio(tp + tn, tp + fp + fn)"}
      - {replace: "ratio(tp + tn, len(pairs))", with: "ratio(tp + tn, tp + tn + fp)"}
      - {replace: "ratio(tp + tn, len(pairs))", with: "ratio(tp + tn, tp + tn + fn)"}
      - {replace: "ratio(tp + tn, len(pairs))", with: "ratio(tp + tn, fp + fn)"}
    says:
      en: Accuracy is built from the wrong counts. It is all the right predictions, positive and negative, over all the samples.
      zh: 准确率用错了计数。它等于所有预测对的样本（正负都算）除以样本总数。
  missing-brackets:
    replace: ratio(tp + tn, len(pairs))
    with: tp + ratio(tn, len(pairs))
    also:
      - replace: "ratio(tp, tp + fp)\n    recall = ratio(tp, tp + fn)"
        with: "1 + fp if tp else 0.0\n    recall = 1 + fn if tp else 0.0"
      - replace: "ratio(tp, tp + fp)\n    recall = ratio(tp, tp + fn)"
        with: "tp / tp + fp if tp + fp else 0.0\n    recall = tp / tp + fn if tp + fn else 0.0"
    says:
      en: Python divides before it adds, so `a + b / c` divides only `b`, and `a / b + c` divides only by `b`. Put brackets around each sum.
      zh: Python 先算除法再算加法：`a + b / c` 只有 `b` 被除，`a / b + c` 只除以 `b`。请给每个和加上括号。
  guard-too-wide:
    replace: if whole else
    with: if whole and part != whole else
    any_field: true
    says:
      en: A ratio that should be 1 comes out as 0. Your guard seems to test each count for 0, but only the whole denominator matters.
      zh: 本该是 1 的比率被你算成了 0。你的判断似乎在逐个检查计数是否为 0，其实只需要看整个分母。
  rounding:
    replace: return part / whole if
    with: return round(part / whole, 2) if
    any_field: true
    also:
      - {replace: return part / whole if, with: "return round(part / whole, 3) if"}
      - {replace: return part / whole if, with: "return round(part / whole, 4) if"}
    says:
      en: You round the ratios. Return them with all of their digits, and round only when you print.
      zh: 你对比率做了四舍五入。返回时请保留全部位数，等到打印时再取舍。
  percentages:
    replace: part / whole
    with: 100 * part / whole
    any_field: true
    says:
      en: You give a percentage. This task asks for ratios from 0 to 1, so leave out the 100.
      zh: 你给出的是百分数。本题要的是 0 到 1 之间的比率，不用乘 100。
  floor-division:
    replace: part / whole
    with: part // whole
    any_field: true
    says:
      en: A ratio of yours loses its fraction, so it is always 0 or 1. `//` and `int()` do that; use `/`.
      zh: 你的比率丢掉了小数部分，所以只会是 0 或 1。`//` 和 `int()` 都会这样，请改用 `/`。
  printed-not-returned:
    replace: "    return {"
    with: "    return print(tp, fp, fn, tn) and {"
    says:
      en: You print the results, but the function returns nothing. `print` only shows a value; end with `return` and the dict.
      zh: 你把结果打印了出来，函数却什么也没返回。`print` 只负责显示，请在最后用 `return` 返回字典。
  no-length-check:
    replace: "len(actual) != len(predicted)"
    with: "False"
    also:
      - replace: raise ValueError("lengths differ")
        with: predicted[len(actual) - 1] if actual else None
      - replace: raise ValueError("lengths differ")
        with: actual[len(predicted) - 1] if predicted else None
    says:
      en: Lists of different length must `raise ValueError`, and yours does not. Compare the lengths first, and raise the error rather than print or return it.
      zh: 两个列表长度不同时必须 `raise ValueError`，你的代码没有这样做。请先比较长度，并且是抛出错误，而不是打印或返回它。
  length-checked-one-way:
    replace: "len(actual) != len(predicted)"
    with: "len(actual) > len(predicted)"
    also:
      - {replace: "len(actual) != len(predicted)", with: "len(actual) < len(predicted)"}
    says:
      en: You raise `ValueError` only when one particular list is the longer. Either can be; compare with `!=`.
      zh: 只有某一个列表更长时，你才抛出 `ValueError`。两个列表都可能更长，请用 `!=` 比较。
  empty-refused:
    replace: "if len(actual) != len(predicted)"
    with: "if not actual or len(actual) != len(predicted)"
    says:
      en: You raise `ValueError` for two empty lists. They have the same length, so they are valid; every count and ratio is then 0.
      zh: 两个列表都为空时，你抛出了 `ValueError`。它们长度相同，是合法输入，这时所有计数和比率都是 0。
  sample-skipped:
    replace: list(zip(actual, predicted))
    with: list(zip(actual, predicted))[1:]
    any_field: true
    also:
      - {replace: "list(zip(actual, predicted))", with: "list(zip(actual, predicted))[:-1]"}
    says:
      en: Your counts leave out the first or the last sample. `range(len(actual))` covers every position.
      zh: 你的计数漏掉了第一个或最后一个样本。`range(len(actual))` 才能覆盖所有位置。
  returns-in-the-loop:
    replace: "    pairs = list(zip(actual, predicted))"
    with: "    if not actual:\n        return None\n    pairs = [(actual[0], predicted[0])]"
    any_field: true
    says:
      en: Only the first sample is counted. Is your `return` inside the loop? Line it up with `for`.
      zh: 只有第一个样本被计入了。`return` 是不是写在了循环里面？请让它和 `for` 对齐。
  counts-carry-over:
    replace: "def evaluate(actual, predicted):\n"
    with: "def evaluate(actual, predicted, labels=[], flags=[]):\n    labels += actual\n    flags += predicted\n    actual, predicted = labels, flags\n"
    says:
      en: Your counts carry over from one call to the next. Set them to 0 inside the function.
      zh: 你的计数从上一次调用延续到了下一次。请在函数内部把它们设为 0。
  miscounted:
    replace: '"tp": tp, "fp": fp, "fn": fn, "tn": tn'
    with: '"tp": tp * 3, "fp": fp * 3, "fn": fn * 3, "tn": tn * 3'
    catch_all: true
    says:
      en: The counting goes wrong, so mend that before the ratios. Each label and the prediction at the same position must add 1 to exactly one count. Print each pair, and the count that it goes to.
      zh: 计数这一步就出错了，先改好它，再看比率。每个实际标签和同一位置的预测配成一对，每一对只给一个计数加 1。可以把每一对和它被计入的计数打印出来看看。
  accuracy-wrong:
    replace: '"accuracy": accuracy'
    with: '"accuracy": accuracy / 3'
    catch_all: true
    says:
      en: "Accuracy is worked out wrongly. It is the number of right predictions over the number of samples, and 0.0 only when there are no samples or none is right."
      zh: 准确率算错了。它等于预测对的样本数除以样本总数，只有在没有样本或全部预测错时才是 0.0。
  precision-wrong:
    replace: '"precision": precision'
    with: '"precision": precision / 3'
    catch_all: true
    says:
      en: Precision is worked out wrongly. It is the true positives over everything that the model flagged, and 0.0 when the model flagged nothing.
      zh: 精确率算错了。它等于真正例数除以模型标记的样本数；模型一个都没标记时取 0.0。
  recall-wrong:
    replace: '"recall": recall'
    with: '"recall": recall / 3'
    catch_all: true
    says:
      en: Recall is worked out wrongly. It is the true positives over everything that is really positive, and 0.0 when nothing is.
      zh: 召回率算错了。它等于真正例数除以实际的正例数；一个正例都没有时取 0.0。
