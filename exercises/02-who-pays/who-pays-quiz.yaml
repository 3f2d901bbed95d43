title:
  en: Check yourself
  zh: 自测
questions:
  higher-accuracy:
    ask:
      en: One payment in 1,000 is fraud. You are told only that a detector is 99.5% accurate. What do you know about its recall?
      zh: 每 1000 笔交易里有 1 笔欺诈。现在只知道某个检测模型的准确率是 99.5%。它的召回率会是多少？
    choices:
      near-accuracy:
        text:
          en: It must be close to 99.5% too
          zh: 一定也接近 99.5%
        why:
          en: Accuracy is close to specificity here, because nearly every payment is negative. Recall has almost no weight in it.
          zh: 交易几乎都是负例，所以接近准确率的是特异度，召回率在其中几乎没有分量。
      any-value:
        en: It could be anything from 0 to 1
        zh: 从 0 到 1 都有可能
      none-found:
        text:
          en: It is 0, as the baseline scores higher
          zh: 一定是 0，因为还不如基线
        why:
          en: A useful detector can lose to the baseline on accuracy. Its errors may all be false alarms.
          zh: 有用的模型，准确率也可能不如基线。它的错误也许全是误报。
      above-half:
        text:
          en: It must be at least one half
          zh: 至少有一半
        why:
          en: Missing every fraud costs only 0.1% of accuracy, so this detector could be missing them all.
          zh: 欺诈全部漏掉，准确率也只损失 0.1%，所以它完全可能一笔也没抓到。
    answer: any-value
    why:
      en: It makes 5 errors in 1,000 payments. They could be 5 false alarms with the fraud caught, or 4 false alarms with the fraud missed.
      zh: 每 1000 笔它错 5 笔。可能是误报 5 笔、抓到了那笔欺诈，也可能是误报 4 笔、漏掉了那笔欺诈。

  mix-accuracy:
    ask:
      en: A model has recall <<recall>> and specificity <<specificity>>. The class share is <<share>>. What is its accuracy? Give a number between 0 and 1, to two decimal places.
      zh: 某模型的召回率是 <<recall>>，特异度是 <<specificity>>，正类占比是 <<share>>。它的准确率是多少？请填 0 到 1 之间的小数，保留两位。
    vary: |
      def values(rng):
          share = rng.choice([0.1, 0.2, 0.3])
          recall = rng.choice([0.3, 0.4, 0.5, 0.6])
          specificity = rng.choice([0.8, 0.9])
          return {
              "share": share,
              "rest": round(1 - share, 1),
              "recall": recall,
              "specificity": specificity,
              "result": f"{share * recall + (1 - share) * specificity:.2f}",
          }
    number: share * recall + (1 - share) * specificity
    within: 0.005
    why:
      en: "Weight recall by the share of positives, and specificity by the share of negatives: <<share>> × <<recall>> + <<rest>> × <<specificity>> = <<result>>."
      zh: 召回率按正例的比例加权，特异度按负例的比例加权：<<share>> × <<recall>> + <<rest>> × <<specificity>> = <<result>>。

  name-the-ratio:
    ask:
      en: Which metric is the share of the real negatives that a model rightly leaves alone? Give its name.
      zh: 所有负例里，模型判对、没有标记的比例，叫什么指标？请填名称。
    accept: [specificity, the specificity, true negative rate, the true negative rate, true-negative rate, TNR, selectivity, negative recall, recall of the negative class, the recall of the negative class, 负类召回率, 负类的召回率, 特异度, 特异性, 特异率, 真负例率, 真负率, 真阴性率, 真阴率]
    why:
      en: Specificity is $TN / (TN + FP)$. It is the recall of the negative class.
      zh: 特异度是 $TN / (TN + FP)$，相当于负类的召回率。

  baseline-prints:
    ask:
      en: What does this majority baseline print?
      zh: 这段多数类基线的代码会打印什么？
    code: |
      from collections import Counter

      train = [0, 1, 0, 0, 1]
      test = [1, 1, 0, 1]
      guess, count = Counter(train).most_common(1)[0]
      print(test.count(guess) / len(test))
    why:
      en: The training set's majority is 0, which is right on 1 of the 4 test samples. A majority baseline can score below one half when the test set differs from the training set.
      zh: 训练集的多数类是 0，它在 4 个测试样本里只对了 1 个。测试集和训练集不一样时，多数类基线的准确率也可能不到一半。

  class-recall:
    ask:
      en: With the labels cat, dog and fox in that order, and actual classes in rows, a confusion matrix is `[[8, 2, 0], [4, 15, 1], [0, 8, 2]]`. What is the recall of dog? Give a number between 0 and 1, to two decimal places.
      zh: 标签依次是猫、狗、狐狸，行是实际类别，混淆矩阵为 `[[8, 2, 0], [4, 15, 1], [0, 8, 2]]`。“狗”这一类的召回率是多少？请填 0 到 1 之间的小数，保留两位。
    number: 0.75
    within: 0.005
    why:
      en: The dog row holds $4 + 15 + 1 = 20$ real dogs, and $15 / 20 = 0.75$. Dividing by the column's total, 25, would give its precision, 0.60.
      zh: “狗”这一行共有 $4 + 15 + 1 = 20$ 个样本，$15 / 20 = 0.75$。如果除以这一列的总和 25，得到的 0.60 是精确率。

  constant-answer:
    ask:
      en: A test set has four classes, and 70% of it belongs to the largest. A model always answers with that class. What is its balanced accuracy? Give a number between 0 and 1, to two decimal places.
      zh: 测试集有四个类别，最大的一类占 70%。某模型一律回答这一类。它的平衡准确率是多少？请填 0 到 1 之间的小数，保留两位。
    number: 0.25
    within: 0.005
    why:
      en: The recalls are 1, 0, 0 and 0, and their mean is 0.25. The 70% is its plain accuracy, and plays no part.
      zh: 四类的召回率是 1、0、0、0，平均为 0.25。70% 是它的普通准确率，在这里用不上。

  share-changes:
    ask:
      en: A model keeps its recall of 0.7 and its specificity of 0.9, but positives become much rarer. Which figures change?
      zh: 某模型的召回率保持 0.7，特异度保持 0.9，但正例变得少见多了。哪些数字会变？
    choices:
      accuracy:
        en: Its accuracy
        zh: 它的准确率
      balanced:
        text:
          en: Its balanced accuracy
          zh: 它的平衡准确率
        why:
          en: That is the plain mean of recall and specificity, and neither has moved.
          zh: 平衡准确率是召回率和特异度的算术平均，这两个数都没变。
      precision:
        en: Its precision
        zh: 它的精确率
      missed-share:
        text:
          en: The share of positives that it misses
          zh: 正例中被它漏掉的比例
        why:
          en: That is 1 minus recall. It misses fewer positives, but the same share of them.
          zh: 这个比例等于 1 减召回率。漏掉的个数少了，比例却没变。
    answer: [accuracy, precision]
    why:
      en: Accuracy moves toward specificity, and precision falls as false alarms outnumber the positives found. A ratio taken within one actual class does not depend on the class share.
      zh: 准确率会向特异度靠拢；误报相对于找到的正例越来越多，精确率会下降。只在某一个实际类别内部计算的比率，不受正类占比影响。

  precision-first:
    ask:
      en: In which of these should precision come before recall?
      zh: 下面哪些场合应当优先保证精确率，而不是召回率？
    choices:
      cracks:
        text:
          en: Picking aircraft parts for a quick second check for cracks
          zh: 挑出可能有裂纹的飞机零件，再快速复检一遍
        why:
          en: A false alarm costs one quick check, and a miss could cost lives. That calls for recall.
          zh: 误报只是多检一次，漏报却可能出人命，应当优先保证召回率。
      delete-mail:
        en: Deleting suspected spam for good, with nobody reading it
        zh: 不经人工查看，直接永久删除疑似垃圾邮件
      screening:
        text:
          en: Inviting people to a harmless test for a dangerous disease
          zh: 通知可能患重病的人来做一项无害的复查
        why:
          en: The follow-up clears a false alarm, but a missed patient gets no second chance. That calls for recall.
          zh: 误报可以靠复查排除，漏掉的患者却没有第二次机会，应当优先保证召回率。
      close-accounts:
        en: Closing players' accounts for minor cheating, with no appeal
        zh: 因轻微作弊永久封禁玩家账号，且不能申诉
    answer: [delete-mail, close-accounts]
    why:
      en: Ask what follows a flag. When it does harm that cannot be undone, and a miss is only a nuisance, the flags must be right.
      zh: 要看标记之后会发生什么。如果后果无法挽回，而漏报只是添点麻烦，就必须标得准。

  eager-model:
    ask:
      en: A fraud model flags 30% of all payments, though under 1% are fraud. Which count is sure to be large, and who bears it?
      zh: 欺诈交易不到 1%，某个模型却标记了全部交易的 30%。哪个计数一定很大？由谁承担后果？
    choices:
      misses-victims:
        text:
          en: FN, borne by the victims of fraud
          zh: FN，由被盗刷的人承担
        why:
          en: Misses are frauds that were not flagged, so they are under 1% of the payments, however the model behaves.
          zh: 漏报是没被标记的欺诈，无论模型怎样，都不到全部交易的 1%。
      misses-customers:
        text:
          en: FN, borne by honest customers
          zh: FN，由正常的顾客承担
        why:
          en: Honest customers do suffer, but a flagged honest payment is a false positive. The second word is what the model said.
          zh: 吃亏的确实是正常顾客，但正常交易被标记属于假正例。“正、负”指的是模型的判断。
      alarms-customers:
        en: FP, borne by honest customers
        zh: FP，由正常的顾客承担
      hits-thieves:
        text:
          en: TP, borne by the thieves
          zh: TP，由骗子承担
        why:
          en: TP cannot exceed the number of frauds, so it makes up only a sliver of the flags.
          zh: TP 不可能超过欺诈的总数，在这么多标记里只占一个零头。
    answer: alarms-customers
    why:
      en: Even if every fraud is among the flags, more than 29% of all payments are honest ones that were stopped.
      zh: 就算所有欺诈都被标记了，被拦下的正常交易也超过全部交易的 29%。

  order-by-cost:
    ask:
      en: A false alarm costs 1 and a miss costs 10. Put these models in order, from the lowest total cost to the highest.
      zh: 一次误报的代价是 1，一次漏报的代价是 10。请把这些模型按总代价从低到高排列。
    order:
      moderate: FP = 30, FN = 2
      eager: FP = 70, FN = 0
      cautious: FP = 5, FN = 8
      silent: FP = 0, FN = 12
    why:
      en: The totals are $30 + 20 = 50$, $70 + 0 = 70$, $5 + 80 = 85$ and $0 + 120 = 120$. The model with only 12 errors has the best accuracy, and the highest cost.
      zh: 总代价分别是 $30 + 20 = 50$、$70 + 0 = 70$、$5 + 80 = 85$ 和 $0 + 120 = 120$。只错 12 次的模型准确率最高，代价却也最高。
