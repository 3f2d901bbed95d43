title:
  en: Check yourself
  zh: 自测
questions:
  which-undefined:
    ask:
      en: A test set has 20 negatives and no positives. The model flags none of them. Which metrics are undefined?
      zh: 测试集里有 20 个负例，没有正例，模型一个也没标记。哪些指标无定义？
    choices:
      accuracy:
        text:
          en: Accuracy
          zh: 准确率
        why:
          en: Its denominator is all 20 samples, and every one is right.
          zh: 准确率的分母是全部 20 个样本，而且都判对了。
      precision:
        en: Precision
        zh: 精确率
      recall:
        en: Recall
        zh: 召回率
      specificity:
        text:
          en: Specificity
          zh: 特异度
        why:
          en: It divides by the real negatives, and there are 20 of them.
          zh: 特异度的分母是负例数，这里有 20 个。
      f1:
        en: F1
        zh: F1 分数
    answer: [precision, recall, f1]
    why:
      en: TP, FP and FN are all 0, so every denominator that is made only of those is 0. A denominator that includes TN is 20.
      zh: TP、FP、FN 都是 0，只由它们组成的分母也都是 0；含有 TN 的分母则是 20。

  meaning-of-zero:
    ask:
      en: On a test set with both classes, a model's F1 is 0. What must be true?
      zh: 测试集里两类样本都有，某模型的 F1 是 0。哪种说法一定成立？
    choices:
      nothing-flagged:
        text:
          en: It flagged no sample at all
          zh: 它一个样本也没标记
        why:
          en: That is one way to get 0. Flagging only negatives is another.
          zh: 这只是一种可能。标记的全是负例，F1 也是 0。
      all-wrong:
        text:
          en: It got every sample wrong
          zh: 它把所有样本都判错了
        why:
          en: F1 ignores true negatives. A model can get every negative right and still score 0.
          zh: F1 不计真负例。负例全部判对，F1 照样可以是 0。
      useless-scores:
        text:
          en: Its scores carry no information
          zh: 它打的分数毫无用处
        why:
          en: The scores may put every positive on top, and still all lie below the threshold.
          zh: 也许正例的分数都排在最前面，只是全都没有达到阈值。
      no-true-positive:
        en: It flagged no real positive
        zh: 它一个正例也没标记
    answer: no-true-positive
    why:
      en: The numerator of F1 is $2TP$, so F1 = 0 means TP = 0, and no more. Count the flags and look at the scores to learn why.
      zh: F1 的分子是 $2TP$，所以 F1 = 0 只说明 TP = 0。要知道原因，还得数一数标记，再看看分数。

  f1-with-convention:
    ask:
      en: A model has TP = 0, FP = 0 and FN = 6. What is its F1 with `zero_division=1.0`?
      zh: 某模型的 TP = 0，FP = 0，FN = 6。取 `zero_division=1.0` 时，它的 F1 是多少？
    number: 0
    why:
      en: F1 is $0 / 6$, an ordinary zero, so the convention is not used. It would be used for precision, which is $0 / 0$.
      zh: F1 是 $0 / 6$，有定义，就等于 0，用不上约定。用得上约定的是精确率，它才是 $0 / 0$。

  silent-alert:
    ask:
      en: What does this print?
      zh: 这段代码会打印什么？
    code: |
      daily = [0.9, float("nan"), 0.3, 0.0]
      alerts = 0
      for precision in daily:
          if precision < 0.5:
              alerts += 1
      print(alerts)
    why:
      en: Only 0.3 and 0.0 raise an alert. NaN is not less than anything, so the day with no flags slips by.
      zh: 只有 0.3 和 0.0 触发了告警。NaN 不小于任何数，没有标记的那一天就这样漏过去了。

  pooled-precision:
    ask:
      en: On Monday a model flags 2 parts, and both are faulty. On Tuesday it flags none. On Wednesday it flags 8, and 2 are faulty. What is its pooled precision for the three days? Give a number between 0 and 1, to two decimal places.
      zh: 某模型周一标记了 2 个零件，都是次品；周二没有标记；周三标记了 8 个，其中 2 个是次品。合并计数后，这三天的精确率是多少？请填 0 到 1 之间的小数，保留两位。
    number: 0.4
    within: 0.005
    why:
      en: There are 10 flags and 4 are right, so it is 0.40. Tuesday adds nothing to either count, and needs no convention.
      zh: 一共标记 10 个，对了 4 个，所以是 0.40。周二对分子和分母都没有贡献，也就不需要任何约定。

  compute-f2:
    ask:
      en: A model has TP = <<tp>>, FP = <<fp>> and FN = <<fn>>. What is its F-beta with $\beta = 2$? Give a number between 0 and 1, to two decimal places.
      zh: 某模型的 TP = <<tp>>，FP = <<fp>>，FN = <<fn>>。$\beta = 2$ 时，它的 F-beta 是多少？请填 0 到 1 之间的小数，保留两位。
    vary: |
      def values(rng):
          tp, fp, fn = rng.choice([4, 6, 8, 10]), rng.randint(8, 14), rng.randint(1, 3)
          whole = 5 * tp + 4 * fn + fp
          result = f"{5 * tp / whole:.3f}"
          return {"tp": tp, "fp": fp, "fn": fn, "part": 5 * tp, "whole": whole, "result": result}
    number: part / whole
    within: 0.0051
    why:
      en: With $\beta^2 = 4$, the numerator is 5 × <<tp>> = <<part>>, and the denominator is <<part>> + 4 × <<fn>> + <<fp>> = <<whole>>. Dividing gives about <<result>>.
      zh: $\beta^2 = 4$，分子是 5 × <<tp>> = <<part>>，分母是 <<part>> + 4 × <<fn>> + <<fp>> = <<whole>>，相除约为 <<result>>。

  choose-beta:
    ask:
      en: Shipping a faulty part costs far more than checking a sound one again. Faulty is the positive class. Which F-beta fits that need?
      zh: 放过一个次品的代价，远高于把合格品再检查一遍。以次品为正类，F-beta 该怎么选？
    choices:
      half:
        text:
          en: $\beta = 0.5$, to weigh misses more
          zh: 取 $\beta = 0.5$，加重漏报的分量
        why:
          en: Misses do matter more, but their weight is $\beta^2$. A $\beta$ below 1 makes them count for less.
          zh: 漏报确实更要紧，但它的权重是 $\beta^2$，$\beta$ 小于 1 反而减轻了它的分量。
      two-for-misses:
        en: $\beta = 2$, to weigh misses more
        zh: 取 $\beta = 2$，加重漏报的分量
      two-for-alarms:
        text:
          en: $\beta = 2$, to weigh false alarms more
          zh: 取 $\beta = 2$，加重误报的分量
        why:
          en: A false alarm is the cheap error here, and a $\beta$ above 1 puts its weight on FN.
          zh: 这里误报的代价较低，而且 $\beta$ 大于 1 时，加重的是 FN。
      one:
        text:
          en: $\beta = 1$, to be fair to both errors
          zh: 取 $\beta = 1$，对两种错误一视同仁
        why:
          en: Equal weight is a claim about costs too, and here it is a false one.
          zh: 一视同仁等于假定两种错误代价相同，而这里并非如此。
    answer: two-for-misses
    why:
      en: A faulty part that is shipped is a miss. A $\beta$ above 1 makes misses weigh more, and so leans toward recall.
      zh: 放过次品是漏报。$\beta$ 大于 1 会加重漏报的分量，也就是偏重召回率。

  equals-accuracy:
    ask:
      en: A test set holds only real positives. Whatever the model predicts, its accuracy there equals another metric. Give that metric's name.
      zh: 测试集里全是正例。这时不管模型怎样预测，准确率总是等于另一个指标。请填这个指标的名称。
    accept: [recall, the recall, its recall, sensitivity, true positive rate, the true positive rate, true-positive rate, TPR, balanced accuracy, 召回率, 召回, 查全率, 灵敏度, 敏感度, 敏感性, 真正例率, 真阳性率, 平衡准确率]
    why:
      en: With no negatives, TN and FP are 0, so accuracy is $TP / (TP + FN)$. That is recall.
      zh: 没有负例，TN 和 FP 都是 0，准确率就成了 $TP / (TP + FN)$，这正是召回率。

  stress-test:
    ask:
      en: You want to know how well a model does on faulty parts alone. How should you prepare the test set?
      zh: 你想单独看看模型在次品上的表现。测试集该怎么准备？
    choices:
      select-actual:
        en: Keep the rows whose actual label is 1
        zh: 只留下实际标签为 1 的行
      relabel:
        text:
          en: Set the actual label of every row to 1
          zh: 把每一行的实际标签都改成 1
        why:
          en: Sound parts would then be called faulty. You would measure how much the model flags, and count its false alarms as successes.
          zh: 这是把合格品也说成了次品。测出来的只是模型标记了多少，误报还被算成了功劳。
      select-flagged:
        text:
          en: Keep the rows that the model predicts as 1
          zh: 只留下模型预测为 1 的行
        why:
          en: That throws away every miss, which is what you wanted to see. Accuracy on those rows is precision.
          zh: 这样就把漏报全扔掉了，而那正是你想看的。这些行上的准确率其实是精确率。
    answer: select-actual
    why:
      en: Select the real positives, and change no label. Then report recall alone, since that set can show no false alarm.
      zh: 筛选出正例，不改任何标签。这样的测试集不可能出现误报，所以只报告召回率。

  trace-back:
    ask:
      en: F1 is 0. Put these checks in order, starting nearest to the metric and working back toward its source.
      zh: F1 是 0。请从离指标最近的一步开始，按往回追查的顺序排列这些检查。
    order:
      flags:
        en: Count the samples that were flagged
        zh: 数一数标记了多少个样本
      scores:
        en: Compare the scores with the threshold
        zh: 把分数和阈值比一比
      labels:
        en: Count the labels that the model was trained on
        zh: 数一数模型训练时见到的标签
      file:
        en: Read how the labels are spelt in the raw file
        zh: 查看原始文件里标签的写法
    why:
      en: The metric comes from predictions, predictions from scores, scores from the training data, and that from the raw file. Each check tells you whether you need the next.
      zh: 指标来自预测，预测来自分数，分数来自训练数据，训练数据又来自原始文件。每查一步，就知道还要不要再往回查。
