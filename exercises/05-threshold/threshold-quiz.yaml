title:
  en: Check yourself
  zh: 自测
questions:
  count-the-flags:
    ask:
      en: What does this print? Put each number on a line of its own.
      zh: 这段代码会打印什么？每个数占一行。
    code: |
      scores = [0.9, 0.6, 0.6, 0.4, 0.2]
      for t in 0.7, 0.6, 0.5:
          print(sum(s >= t for s in scores))
    why:
      en: The two scores of 0.6 are flagged together, as soon as the threshold equals them. Going on to 0.5 passes no score, so it changes nothing.
      zh: 阈值一降到 0.6，两个 0.6 就同时被标记。再降到 0.5 没有越过任何分数，所以结果不变。

  rows-in-a-sweep:
    ask:
      en: Seven samples have the scores 0.8, 0.3, 0.8, 0.5, 0.3, 0.1 and 0.3. Over all possible thresholds, how many different sets of flagged samples are there, not counting the empty one?
      zh: 7 个样本的分数是 0.8、0.3、0.8、0.5、0.3、0.1、0.3。阈值可以任取，被标记的样本一共有几种不同的组合？一个都不标记的情况不算。
    number: 4
    why:
      en: There is one for each distinct score, that is, for 0.8, 0.5, 0.3 and 0.1. Tied samples are always flagged together.
      zh: 每个不同的分数对应一种，即 0.8、0.5、0.3 和 0.1。并列的样本总是一起被标记。

  raise-the-threshold:
    ask:
      en: You raise the threshold, with the same model and the same samples. Which of these can happen?
      zh: 模型和样本都不变，只把阈值调高。哪些情况可能发生？
    choices:
      precision-falls:
        en: Precision goes down
        zh: 精确率下降
      recall-rises:
        text:
          en: Recall goes up
          zh: 召回率上升
        why:
          en: A higher threshold flags nothing new, so it cannot find another positive.
          zh: 阈值调高不会标记任何新样本，也就不可能多找到正例。
      more-false-alarms:
        text:
          en: False positives go up
          zh: 假正例增多
        why:
          en: A stricter model flags less. It risks more misses, not more false alarms.
          zh: 模型更严，标记得就更少。可能增多的是漏报，不是误报。
      recall-same:
        en: Recall stays the same
        zh: 召回率不变
    answer: [precision-falls, recall-same]
    why:
      en: Raising the threshold only takes flags away. If they were all on negatives, recall stays the same. If they were all on positives, and a false alarm remains, precision falls.
      zh: 调高阈值只会撤掉一些标记。撤掉的如果全是负例，召回率不变；如果全是正例，而误报还在，精确率就会下降。

  meet-the-demand:
    ask:
      en: |
        You need the highest precision with recall at least 0.85. Which of these thresholds do you choose?

        | Threshold | Precision | Recall |
        |---|---|---|
        | 0.7 | 0.90 | 0.80 |
        | 0.5 | 0.68 | 0.85 |
        | 0.4 | 0.70 | 0.95 |
        | 0.2 | 0.50 | 1.00 |
      zh: |
        要求召回率不低于 0.85，在此前提下精确率最高。下面几个阈值该选哪个？

        | 阈值 | 精确率 | 召回率 |
        |---|---|---|
        | 0.7 | 0.90 | 0.80 |
        | 0.5 | 0.68 | 0.85 |
        | 0.4 | 0.70 | 0.95 |
        | 0.2 | 0.50 | 1.00 |
    choices:
      seven-tenths:
        text: "0.7"
        why:
          en: It has the best precision and the best F1, but its recall is below the demand.
          zh: 它的精确率和 F1 都最高，可召回率没有达到要求。
      five-tenths:
        text: "0.5"
        why:
          en: It is the highest threshold that qualifies, but a lower one beats it on both precision and recall.
          zh: 它是满足约束的最高阈值，但还有一个更低的阈值，精确率和召回率都比它好。
      four-tenths: "0.4"
      two-tenths:
        text: "0.2"
        why:
          en: It qualifies, but once the demand on recall is met, precision decides.
          zh: 它满足约束，但召回率达标之后，比的就是精确率了。
    answer: four-tenths
    why:
      en: Three thresholds reach a recall of 0.85, and 0.4 is the most precise of them. Precision zigzags, so compare all that qualify.
      zh: 有三个阈值的召回率达到 0.85，其中 0.4 的精确率最高。精确率有起伏，满足约束的阈值要全部比一遍。

  flag-everything:
    ask:
      en: A validation set has <<positives>> positives and <<negatives>> negatives. What is the precision when the threshold equals the lowest score? Give a number between 0 and 1, to two decimal places.
      zh: 验证集里有 <<positives>> 个正例、<<negatives>> 个负例。阈值等于最低的分数时，精确率是多少？请填 0 到 1 之间的小数，保留两位。
    vary: |
      def values(rng):
          total = rng.choice([50, 200, 300])
          positives = total * rng.randrange(10, 42, 2) // 100
          return {"positives": positives, "negatives": total - positives, "total": total}
    number: positives / total
    within: 0.005
    why:
      en: Everything is flagged, so precision is the share of positives, <<positives>> / <<total>>. Every precision-recall curve on this data ends there.
      zh: 这时所有样本都被标记，精确率就是正类占比，即 <<positives>> / <<total>>。在这批数据上，任何模型的 PR 曲线都终止于这一点。

  compute-average-precision:
    ask:
      en: From the highest score down, with no ties, five samples have the labels 1, 0, 0, 1, 0. What is the average precision? Give a number between 0 and 1, to two decimal places.
      zh: 5 个样本没有并列，按分数从高到低，标签依次是 1、0、0、1、0。平均精确率是多少？请填 0 到 1 之间的小数，保留两位。
    number: 0.75
    within: 0.005
    why:
      en: Each positive adds half of the recall. Precision is 1 at the first and $2/4$ at the second, so AP is $0.5 \times 1 + 0.5 \times 0.5 = 0.75$. The negatives' rows add no recall.
      zh: 每个正例带来一半的召回率。找到第一个时精确率是 1，找到第二个时是 $2/4$，所以 AP 为 $0.5 \times 1 + 0.5 \times 0.5 = 0.75$。负例所在的行没有新增召回率。

  judge-average-precision:
    ask:
      en: One sample in 100 is positive, and a model's average precision is 0.30. How does it compare with random scores?
      zh: 正类占比是 1%，某模型的平均精确率是 0.30。它和随机打分比起来怎么样？
    choices:
      worse:
        text:
          en: Worse, since random scores get about 0.50
          zh: 更差，随机打分约为 0.50
        why:
          en: Random flags are right as often as positives occur. That is half the time only when the classes are equal in size.
          zh: 随机标记时，标对的比例就是正类占比。只有两类一样多，它才是一半。
      better:
        en: Better, since random scores get about 0.01
        zh: 更好，随机打分约为 0.01
      far-worse:
        text:
          en: Worse, since random scores get about 0.99
          zh: 更差，随机打分约为 0.99
        why:
          en: That is the accuracy of flagging nothing. Average precision gives no credit for true negatives.
          zh: 0.99 是什么都不标记时的准确率。真负例再多，也不会给平均精确率加分。
      depends:
        text:
          en: Unknown, until a threshold has been chosen
          zh: 不好说，要先选定阈值
        why:
          en: Average precision already covers every threshold. Choosing one does not change it.
          zh: 平均精确率已经涵盖了所有阈值，选哪个都不会改变它。
    answer: better
    why:
      en: The baseline of average precision is the share of positives. The same 0.30 would be poor if half the samples were positive.
      zh: 平均精确率的基线是正类占比。如果正例占一半，同样的 0.30 就很差了。

  order-of-work:
    ask:
      en: Put these steps in the order that gives a fair figure for a model and its threshold.
      zh: 要公正地评估一个模型和它的阈值，这几步应当按什么顺序做？
    order:
      split:
        en: Split the data into three sets
        zh: 把数据分成三份
      fit:
        en: Fit the model on the training set
        zh: 在训练集上训练模型
      sweep:
        en: Sweep the scores of the validation set
        zh: 用验证集的分数做阈值扫描
      fix:
        en: Fix the threshold that best meets the need
        zh: 定下最符合需求的阈值
      report:
        en: Measure precision and recall on the test set
        zh: 在测试集上计算精确率和召回率
    why:
      en: The threshold is learnt from data, like the model. The test set stays closed until both are fixed.
      zh: 阈值和模型一样，也是从数据里学来的。两者都定下来之后，才能动测试集。

  short-on-the-test-set:
    ask:
      en: Your threshold had recall 0.87 on the validation set, and gets 0.82 on the test set. The demand is 0.85. What is the right next step?
      zh: 你选的阈值在验证集上的召回率是 0.87，到测试集上只有 0.82，而要求是 0.85。接下来怎么做才妥当？
    choices:
      nudge:
        text:
          en: Lower it until test recall is 0.85, and report that result
          zh: 把阈值调低到测试集的召回率达到 0.85，报告这个结果
        why:
          en: Then the test set has chosen the threshold, and 0.85 is true by construction. It says little about new data.
          zh: 这样阈值就是测试集选出来的，0.85 是凑出来的结果，说明不了新数据上的表现。
      quote-validation:
        text:
          en: Report 0.87, since that is where the threshold was tuned
          zh: 报告 0.87，因为阈值本来就是在验证集上调好的
        why:
          en: That figure helped to choose the threshold, so it includes the luck of that choice.
          zh: 这个数参与了阈值的挑选，里面掺着挑选时的运气。
      report-and-redo:
        en: Report 0.82, and test any new threshold on fresh data
        zh: 报告 0.82，如果重选阈值，就另找数据测试
      resplit:
        text:
          en: Try other random splits until the test set reaches 0.85
          zh: 换几种随机划分，直到测试集的召回率达到 0.85
        why:
          en: Choosing the split for its result is tuning on the test set by another route.
          zh: 看结果来挑划分，只是换了种方式在测试集上调参。
    answer: report-and-redo
    why:
      en: Some drop is to be expected, and the test figure is the fair one. Choose again with a margin on validation data, and confirm it on rows that played no part.
      zh: 得分有所回落很正常，测试集上的数才是公正的。可以在验证集上留出余量重选，再用没参与过选择的数据来确认。
