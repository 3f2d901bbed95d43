title:
  en: Check yourself
  zh: 自测
questions:
  another-name:
    ask:
      en: The true positive rate is another name for which metric from lesson 1?
      zh: 真正例率其实就是第 1 课里的哪个指标？
    accept: [recall, the recall, recall rate, recall score, sensitivity, 召回率, 召回, 查全率, 灵敏度, 敏感度, 敏感性]
    why:
      en: Both are $TP / (TP + FN)$, the share of the positives that are flagged. Medicine calls it sensitivity.
      zh: 真正例率和召回率都是 $TP / (TP + FN)$，即正例中被标记的比例。医学上也叫它灵敏度。

  compute-fpr:
    ask:
      en: At one threshold, TP = <<tp>>, FP = <<fp>>, FN = <<fn>> and TN = <<tn>>. What is the false positive rate? Give a number between 0 and 1, to two decimal places.
      zh: 某个阈值下，TP = <<tp>>，FP = <<fp>>，FN = <<fn>>，TN = <<tn>>。假正例率是多少？请填 0 到 1 之间的小数，保留两位。
    vary: |
      def values(rng):
          fp = rng.randrange(24, 62, 2)
          return {"tp": rng.randint(63, 90), "fp": fp, "fn": rng.randint(5, 20), "tn": 200 - fp}
    number: fp / (fp + tn)
    within: 0.005
    why:
      en: FPR is the share of the negatives that are flagged, <<fp>> / (<<fp>> + <<tn>>). The positives play no part in it.
      zh: 假正例率是负例中被标记的比例，即 <<fp>> / (<<fp>> + <<tn>>)，与正例无关。

  count-the-pairs:
    ask:
      en: The positives score 0.9 and 0.5. The negatives score 0.7, 0.5, 0.3, 0.2 and 0.1. What is the AUC? Give a number between 0 and 1, to two decimal places.
      zh: 正例的分数是 0.9 和 0.5，负例的分数是 0.7、0.5、0.3、0.2 和 0.1。AUC 是多少？请填 0 到 1 之间的小数，保留两位。
    number: 0.85
    within: 0.005
    why:
      en: There are 10 pairs. The 0.9 wins all 5 of its own. The 0.5 wins 3, ties 1 and loses 1. So AUC is $(8 + 0.5) / 10 = 0.85$.
      zh: 一共 10 对。0.9 的 5 对全部排对；0.5 有 3 对排对、1 对并列、1 对排反。所以 AUC 为 $(8 + 0.5) / 10 = 0.85$。

  meaning-of-auc:
    ask:
      en: A model has an AUC of 0.9, with no tied scores. What does that tell you?
      zh: 某模型的 AUC 是 0.9，分数没有并列。这说明什么？
    choices:
      samples:
        text:
          en: At its best threshold, it classifies 90% of the samples correctly
          zh: 在最好的阈值下，它能判对 90% 的样本
        why:
          en: That would be an accuracy. AUC counts pairs, and involves no threshold.
          zh: 这说的是准确率。AUC 数的是样本对，不涉及阈值。
      pairs:
        en: A random positive outscores a random negative 90% of the time
        zh: 随机取一正一负，正例分数更高的概率是 90%
      flags:
        text:
          en: Averaged over the thresholds, 90% of its flags are on real positives
          zh: 各个阈值平均下来，它标记的样本有 90% 是正例
        why:
          en: That is about precision, which can be very low at this AUC if positives are rare.
          zh: 这说的是精确率。正例很少时，即使 AUC 这么高，精确率也可能很低。
      mean-score:
        text:
          en: It gives the real positives a probability of 90% on average
          zh: 它给正例的概率平均是 90%
        why:
          en: AUC sees only the order. Every score could be below 0.01 with the same AUC.
          zh: AUC 只看顺序。就算所有分数都低于 0.01，AUC 也可以不变。
    answer: pairs
    why:
      en: AUC is the share of the positive-negative pairs that are in the right order.
      zh: AUC 是正负样本对里排对的比例。

  auc-of-a-half:
    ask:
      en: Positives make up 2% of a large test set, and a model's AUC on it is 0.5. What does that show?
      zh: 在一个很大的测试集上，正类占比是 2%，某模型的 AUC 是 0.5。这说明什么？
    choices:
      below-guessing:
        text:
          en: It ranks worse than random scores would
          zh: 它的排序比随机打分还差
        why:
          en: Random scores put half the pairs in the right order. Worse than that is below 0.5.
          zh: 随机打分能排对一半的样本对。比它还差，AUC 应当低于 0.5。
      above-baseline:
        text:
          en: It ranks far better than the 0.02 of chance
          zh: 它的排序远好于随机水平 0.02
        why:
          en: The share of positives is the baseline of average precision. For AUC, chance is 0.5 at any share.
          zh: 以正类占比为基线的是平均精确率。不论占比多少，AUC 的随机水平都是 0.5。
      miscalibrated:
        text:
          en: Its probabilities are too high or too low
          zh: 它给的概率偏高或偏低
        why:
          en: AUC cannot tell. Giving every sample 0.02 would be the right probability overall, and has an AUC of 0.5.
          zh: AUC 看不出这一点。给每个样本都报 0.02，总体上概率没错，AUC 却正是 0.5。
      chance:
        en: It ranks about as well as random scores
        zh: 它的排序与随机打分相当
    answer: chance
    why:
      en: At 0.5, a positive is as likely to be below a negative as above it. That is chance, whatever the share of positives.
      zh: AUC 为 0.5，意味着正例排在负例前面和后面的机会一样大。这就是随机水平，与正类占比无关。

  keeps-auc:
    ask:
      en: A model's scores lie between 0 and 1. Which changes are certain to leave its AUC the same?
      zh: 某模型的分数在 0 到 1 之间。哪些改动一定不会改变它的 AUC？
    choices:
      round:
        text:
          en: Round each score to one decimal place
          zh: 把每个分数四舍五入到一位小数
        why:
          en: Rounding turns close scores into ties, and a tied pair counts half.
          zh: 四舍五入会把相近的分数变成并列，而并列的样本对只算一半。
      square:
        en: Replace each score with its square
        zh: 把每个分数换成它的平方
      flip:
        text:
          en: Subtract each score from 1
          zh: 用 1 减去每个分数
        why:
          en: That reverses the order, and gives 1 minus the AUC.
          zh: 这会把顺序倒过来，得到的是 1 减 AUC。
      copy-negatives:
        en: Count each negative sample ten times
        zh: 把每个负例都复制成十份
    answer: [square, copy-negatives]
    why:
      en: Squaring numbers from 0 to 1 keeps their order. Copying the negatives multiplies the right, tied and wrong pairs alike, so their shares hold.
      zh: 0 到 1 之间的数取平方后顺序不变。复制负例会让排对、并列、排反的样本对同比例增加，各自的比例不变。

  rank-the-rankings:
    ask:
      en: Each item lists four samples' labels from the highest score down, with no ties. Order them from the highest AUC to the lowest.
      zh: 每一项都是 4 个样本按分数从高到低排列后的标签，没有并列。请按 AUC 从高到低排序。
    order:
      alternating: 1, 0, 1, 0
      outer: 1, 0, 0, 1
      trailing: 0, 1, 0, 1
      backwards: 0, 0, 1, 1
    why:
      en: For each 1, count the 0s after it. Out of 4 pairs, `1, 0, 1, 0` has 3 right, `1, 0, 0, 1` has 2, `0, 1, 0, 1` has 1, and `0, 0, 1, 1` has none.
      zh: 数一数每个 1 后面有几个 0。总共 4 对，`1, 0, 1, 0` 排对 3 对，`1, 0, 0, 1` 排对 2 对，`0, 1, 0, 1` 排对 1 对，`0, 0, 1, 1` 一对也没排对。

  precision-from-rates:
    ask:
      en: There are 100 frauds among 100,100 payments. A threshold has TPR 0.9 and FPR 0.01, close to the ROC curve's top left corner. What is its precision? Give a number between 0 and 1, to two decimal places.
      zh: 100100 笔交易里有 100 笔欺诈。某个阈值的 TPR 是 0.9，FPR 是 0.01，很靠近 ROC 图的左上角。它的精确率是多少？请填 0 到 1 之间的小数，保留两位。
    number: 0.083
    within: 0.005
    why:
      en: TP is 90, and FP is 1% of 100,000, or 1,000. Precision is $90 / 1090$, about 0.08. A small rate of a large class is a lot of false alarms.
      zh: TP 是 90，FP 是 100000 的 1%，即 1000。精确率为 $90 / 1090$，约 0.08。负例一多，很小的比率也意味着大量误报。

  crossing-curves:
    ask:
      en: Model A has an AUC of 0.91 and model B of 0.88, and their ROC curves cross. You can afford an FPR of at most 0.02. How should you choose?
      zh: 模型 A 的 AUC 是 0.91，模型 B 是 0.88，两条 ROC 曲线有交叉。你能接受的 FPR 最多是 0.02。应当怎么选？
    choices:
      larger-area:
        text:
          en: Take A, as more area means a higher TPR at every FPR
          zh: 选 A，面积大说明每个 FPR 下的 TPR 都更高
        why:
          en: The curves cross, so each is higher somewhere. The area is mostly made of rates that you cannot afford.
          zh: 曲线有交叉，说明两者各有领先的地方。而面积主要来自你接受不了的那些 FPR。
      within-budget:
        en: Take the one with the higher TPR within that FPR
        zh: 看这个 FPR 范围内，谁能达到的 TPR 更高
      default-threshold:
        text:
          en: Take the one with the higher TPR at threshold 0.5
          zh: 看阈值同为 0.5 时，谁的 TPR 更高
        why:
          en: The same threshold can give two models very different FPRs, and both may be over your limit.
          zh: 同一个阈值下，两个模型的 FPR 可能相差很大，还可能都超出你的上限。
    answer: within-budget
    why:
      en: You will run the model at one point of its curve. Compare the models there, on validation data.
      zh: 模型上线后只工作在曲线的一个点上，应当在验证集上比较那一处的表现。
