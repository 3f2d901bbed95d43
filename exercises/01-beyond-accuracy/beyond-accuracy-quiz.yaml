title:
  en: Check yourself
  zh: 自测
questions:
  choose-threshold:
    ask:
      en: You want to try 20 thresholds, keep the best, and report how well the model will do on new data. Which plan gives a fair figure?
      zh: 你想从 20 个阈值里选出最好的一个，并报告模型在新数据上的表现。怎样做，报告的得分才可信？
    choices:
      test-for-both:
        text:
          en: Choose on the test set, then report that test score
          zh: 在测试集上选，报告测试集上的得分
        why:
          en: Choosing is a kind of learning, even with no retraining. The winner may suit those rows by luck, so its score tends to be too high.
          zh: 即使不重新训练，挑选阈值也是在从数据里学习。胜出的阈值可能只是碰巧适合这批样本，得分往往偏高。
      validation-then-test:
        en: Choose on a validation set, then report the test score
        zh: 在验证集上选，报告测试集上的得分
      training-for-both:
        text:
          en: Choose on the training set, then report that training score
          zh: 在训练集上选，报告训练集上的得分
        why:
          en: The model has seen those rows. It can score well on them by remembering, which says little about new data.
          zh: 这些样本模型都见过，靠死记硬背就能得高分，说明不了它在新数据上的表现。
      all-then-split:
        text:
          en: Choose on all the data, then split off a test set to score
          zh: 在全部数据上选，再分出测试集算得分
        why:
          en: The split comes too late. The test rows have already helped to choose the threshold.
          zh: 这时再分已经晚了，测试集里的样本早就参与了阈值的挑选。
    answer: validation-then-test
    why:
      en: A test set can stand in for new data only if it played no part in any choice. Make the choices on a validation set, and use the test set once, at the end.
      zh: 测试集没有参与过任何选择，才能用来模拟新数据。选择都在验证集上做，测试集只在最后用一次。

  name-the-outcome:
    ask:
      en: Fraud is the positive class. A model lets a fraudulent payment through as normal. Which outcome is that?
      zh: 以欺诈为正类。模型把一笔欺诈交易当成正常交易放行了。这属于哪种结果？
    choices:
      true-positive:
        text:
          en: A true positive
          zh: 真正例（TP）
        why:
          en: The payment really is positive, but a true positive also needs the model to flag it.
          zh: 这笔交易确实是正例，但还得被模型标记出来，才算真正例。
      false-positive:
        text:
          en: A false positive
          zh: 假正例（FP）
        why:
          en: The word "positive" names the prediction, not the actual class. A false positive is a normal payment that was flagged.
          zh: 名字里的“正”指模型的判断，不是实际类别。假正例是被误报的正常交易。
      false-negative:
        en: A false negative
        zh: 假负例（FN）
      true-negative:
        text:
          en: A true negative
          zh: 真负例（TN）
        why:
          en: The model did say negative, but "true" would mean that it was right. A true negative is a normal payment let through.
          zh: 模型的确判成了负类，但“真”表示判对了。真负例是被放行的正常交易。
    answer: false-negative
    why:
      en: The model said negative, and that was false. Every missed positive is a false negative.
      zh: 模型判为负类，所以是“负”；判错了，所以是“假”。漏报的正例都是假负例。

  read-the-matrix:
    ask:
      en: For labels 0 and 1, with 1 positive, scikit-learn's `confusion_matrix(actual, predicted)` gives `[[50, 7], [3, 20]]`. How many samples did the model predict to be positive? Give a whole number.
      zh: 标签为 0 和 1，以 1 为正类。scikit-learn 的 `confusion_matrix(actual, predicted)` 返回 `[[50, 7], [3, 20]]`。模型把多少个样本预测为正类？请填整数。
    number: 27
    why:
      en: The order is `[[TN, FP], [FN, TP]]`, with actual classes in rows and predictions in columns. The predicted positives are $FP + TP = 7 + 20 = 27$. The bottom row, $3 + 20 = 23$, counts the actual positives.
      zh: 排法是 `[[TN, FP], [FN, TP]]`，行是实际类别，列是预测类别。预测为正类的有 $FP + TP = 7 + 20 = 27$ 个。下面一行的 $3 + 20 = 23$ 则是实际的正例数。

  compute-precision:
    ask:
      en: A model has TP = 18, FP = 6, FN = 12 and TN = 164. What is its precision? Give a number between 0 and 1, to two decimal places.
      zh: 某模型的 TP = 18，FP = 6，FN = 12，TN = 164。它的精确率是多少？请填 0 到 1 之间的小数，保留两位。
    number: 0.75
    within: 0.005
    why:
      en: The model flagged $18 + 6 = 24$ samples and 18 of them were positive, so precision is $18 / 24 = 0.75$. Dividing by the 30 actual positives would give recall, 0.60.
      zh: 模型标记了 $18 + 6 = 24$ 个样本，其中 18 个是正例，精确率为 $18 / 24 = 0.75$。如果除以实际的正例数 30，得到的 0.60 是召回率。

  meaning-of-recall:
    ask:
      en: A complaint classifier has a recall of 0.9. What does that tell you?
      zh: 某个投诉分类器的召回率是 0.9。这说明什么？
    choices:
      share-of-complaints:
        en: Of the real complaints, 90% are flagged
        zh: 所有投诉里，90% 被标记了出来
      share-of-flags:
        text:
          en: Of the flagged messages, 90% are complaints
          zh: 被标记的留言里，90% 是投诉
        why:
          en: That is precision. A model can find most complaints and still bury them in false alarms.
          zh: 这是精确率。模型可能找到了大部分投诉，同时也带来一大堆误报。
      share-of-messages:
        text:
          en: Of all messages, 90% are classified correctly
          zh: 全部留言里，90% 判对了
        why:
          en: That is accuracy, which also counts the messages rightly left alone.
          zh: 这是准确率，它把判对的普通留言也算了进去。
      share-of-others:
        text:
          en: Of the other messages, 90% are left alone
          zh: 普通留言里，90% 没有被标记
        why:
          en: That describes the negatives. Recall uses only the actual positives, so it says nothing about the other messages.
          zh: 这说的是负例。召回率只看正例，与普通留言判得怎样无关。
    answer: share-of-complaints
    why:
      en: Recall is $TP / (TP + FN)$, and its denominator is all the real complaints. At 0.9, one complaint in ten is missed.
      zh: 召回率是 $TP / (TP + FN)$，分母是全部投诉。0.9 意味着每十条投诉会漏掉一条。

  lower-threshold:
    ask:
      en: You keep the same model and test set, and lower the threshold from 0.5 to 0.3. Which statement is certain to hold?
      zh: 模型和测试集都不变，只把阈值从 0.5 降到 0.3。哪种说法一定成立？
    choices:
      precision-falls:
        text:
          en: Precision goes down
          zh: 精确率会下降
        why:
          en: It often does, but not always. If the newly flagged samples are all positives, precision rises or stays the same.
          zh: 通常如此，但不一定。如果新标记的样本全是正例，精确率就会上升或不变。
      more-misses:
        text:
          en: False negatives go up
          zh: 假负例会增多
        why:
          en: A model that flags more readily risks more false positives. Its false negatives can only fall or stay the same.
          zh: 模型标记得越积极，可能增多的是假正例；假负例只会减少或不变。
      accuracy-fixed:
        text:
          en: Accuracy does not change
          zh: 准确率不会改变
        why:
          en: The scores stay the same, but predictions come from the scores and the threshold together. When predictions change, accuracy can too.
          zh: 模型打的分没变，但预测是由分数和阈值共同决定的。预测变了，准确率就可能跟着变。
      recall-holds:
        en: Recall does not go down
        zh: 召回率不会下降
    answer: recall-holds
    why:
      en: Whatever was flagged at 0.5 is still flagged at 0.3, so TP cannot fall. The number of actual positives is fixed, so recall cannot fall either.
      zh: 阈值为 0.5 时被标记的样本，降到 0.3 后仍会被标记，所以 TP 不会减少。正例总数不变，召回率也就不会下降。

  rarer-positives:
    ask:
      en: A model flags 80% of complaints and 10% of other messages. It moves from an inbox where half the messages are complaints to one where 1 in 100 is. Both flagging rates stay the same. What happens?
      zh: 某模型会标记 80% 的投诉和 10% 的普通留言。原来的留言有一半是投诉，换到另一家店后，投诉只占 1%。如果这两个标记比例都不变，指标会怎样？
    choices:
      both-same:
        text:
          en: Precision and recall both stay the same
          zh: 精确率和召回率都不变
        why:
          en: Precision depends on the data as well as the model. More ordinary messages bring more false alarms for each complaint found.
          zh: 精确率不只取决于模型，也取决于数据。普通留言一多，每找到一条投诉就要搭上更多误报。
      recall-drops:
        text:
          en: Recall falls, and precision stays the same
          zh: 召回率下降，精确率不变
        why:
          en: Fewer complaints are found because there are fewer to find. The share found, which is recall, is still 80%.
          zh: 找到的投诉变少，是因为投诉本来就少了。召回率看的是比例，仍然是 80%。
      precision-drops:
        en: Precision falls, and recall stays the same
        zh: 精确率下降，召回率不变
    answer: precision-drops
    why:
      en: Take 1,000 messages. With 500 complaints, TP is 400 and FP is 50, so precision is 0.89. With 10 complaints, TP is 8 and FP is 99, so it is 0.07. Recall is 0.8 both times. This is why you report the share of positives.
      zh: 以 1000 条留言为例。投诉有 500 条时，TP 为 400，FP 为 50，精确率约为 0.89；投诉只有 10 条时，TP 为 8，FP 为 99，精确率约为 0.07。两次的召回率都是 0.8。所以报告指标时要附上正类占比。

  baseline-accuracy:
    ask:
      en: A test set has 400 parts, and 14 of them are faulty. A baseline says "not faulty" every time. What is its accuracy? Give a percentage, to one decimal place.
      zh: 测试集里有 400 个零件，其中 14 个是次品。某条基线一律回答“不是次品”。它的准确率是多少？请填百分数，保留一位小数。
    number: 96.5
    within: 0.05
    unit: "%"
    why:
      en: It is right on all 386 good parts, and $386 / 400 = 0.965$, or 96.5%. It finds no faulty part, so on this test set an accuracy of 96% is nothing to celebrate.
      zh: 386 个合格品全部判对，$386 / 400 = 0.965$，即 96.5%。可它一个次品也没找到。所以在这个测试集上，96% 的准确率并不值得高兴。

  nothing-flagged:
    ask:
      en: A test set has 3 positives and 17 negatives. The model predicts negative for all 20. Which metric has a denominator of 0?
      zh: 测试集里有 3 个正例、17 个负例，模型把这 20 个样本全部预测为负类。哪个指标的分母为 0？
    choices:
      precision-only:
        en: Precision, but not recall
        zh: 只有精确率
      recall-only:
        text:
          en: Recall, but not precision
          zh: 只有召回率
        why:
          en: Recall divides by the actual positives, and there are 3. It is precision that divides by the number flagged.
          zh: 召回率的分母是实际的正例数，这里是 3。以标记数为分母的是精确率。
      both-ratios:
        text:
          en: Both precision and recall
          zh: 精确率和召回率都是
        why:
          en: Both numerators are 0, but the denominators differ. Recall is $0 / 3$, an ordinary zero.
          zh: 两者的分子都是 0，分母却不同。召回率是 $0 / 3$，有定义，就等于 0。
      neither-ratio:
        text:
          en: Neither precision nor recall
          zh: 精确率和召回率都不是
        why:
          en: Having 20 samples protects only accuracy. Precision divides by the number flagged, and nothing was flagged.
          zh: 有 20 个样本，只能保证准确率的分母不为 0。精确率的分母是标记数，而模型一个也没标记。
    answer: precision-only
    why:
      en: Precision is $0 / 0$, which we report as 0.0 by convention. Recall is $0 / 3 = 0$ and accuracy is $17 / 20 = 0.85$. Each denominator needs its own check.
      zh: 精确率是 $0 / 0$，按约定记作 0.0；召回率是 $0 / 3 = 0$；准确率是 $17 / 20 = 0.85$。所以各个分母要分别检查。

  compute-f1:
    ask:
      en: A model has precision 0.9 and recall 0.3. What is its F1? Give a number between 0 and 1, to two decimal places.
      zh: 某模型的精确率为 0.9，召回率为 0.3。它的 F1 是多少？请填 0 到 1 之间的小数，保留两位。
    number: 0.45
    within: 0.005
    why:
      en: F1 is $2 \times 0.9 \times 0.3 / (0.9 + 0.3) = 0.45$. The ordinary mean would be 0.60; the harmonic mean is pulled toward the weaker side.
      zh: F1 为 $2 \times 0.9 \times 0.3 / (0.9 + 0.3) = 0.45$。算术平均是 0.60，调和平均则偏向较小的那个。

  equal-f1:
    ask:
      en: Two models both have an F1 of 0.6 on the same test set. What can you conclude?
      zh: 两个模型在同一个测试集上的 F1 都是 0.6。由此能得出什么结论？
    choices:
      same-misses:
        text:
          en: They miss the same number of positives
          zh: 两者漏报的正例一样多
        why:
          en: That would take equal recall. In F1, higher precision can make up for lower recall.
          zh: 召回率相同，漏报才一样多。而在 F1 里，较高的精确率可以弥补较低的召回率。
      errors-may-differ:
        en: One may miss far more than the other
        zh: 两者的漏报数可能相差很大
      sixty-percent-accurate:
        text:
          en: They are both right on 60% of samples
          zh: 两者都判对了 60% 的样本
        why:
          en: That would be accuracy. F1 leaves out the true negatives, so it is not the share of predictions that are correct.
          zh: 这说的是准确率。F1 不计真负例，并不是预测正确的比例。
      both-at-least:
        text:
          en: Each has a recall of at least 0.6
          zh: 两者的召回率都不低于 0.6
        why:
          en: F1 lies between precision and recall, so it is not a floor. Unless the two are equal, one of them is below 0.6.
          zh: F1 介于精确率和召回率之间，并不是它们的下限。除非两者相等，否则必有一个低于 0.6。
    answer: errors-may-differ
    why:
      en: Precision 0.75 with recall 0.5 gives an F1 of 0.6, and so does precision 0.5 with recall 0.75. With the lower recall, a model misses twice as many positives. F1 hides which side failed.
      zh: 精确率 0.75、召回率 0.5，F1 是 0.6；精确率 0.5、召回率 0.75，F1 也是 0.6。可前者的漏报是后者的两倍。单看 F1，分不清问题出在哪一边。

  small-slice:
    ask:
      en: A model is 95% accurate on 1,000 messages. Five of them are in French, and it gets 2 of those right. What should you do next?
      zh: 某模型在 1000 条留言上的准确率是 95%。其中有 5 条法语留言，只判对了 2 条。接下来该怎么做？
    choices:
      trust-overall:
        text:
          en: Expect 95% for French too, since that sample is larger
          zh: 总体的样本量更大，认定法语留言的准确率也是 95%
        why:
          en: The overall figure comes almost entirely from other languages. All five French messages could be wrong and it would barely move.
          zh: 总体得分几乎全由其他语言决定。就算 5 条法语留言全错，它也几乎不变。
      state-forty:
        text:
          en: Conclude that its accuracy on French messages is 40%
          zh: 直接下结论：模型对法语留言的准确率是 40%
        why:
          en: Five messages cannot support that. One more right answer would make it 60%.
          zh: 5 条留言撑不起这个结论。多判对 1 条，40% 就成了 60%。
      drop-slice:
        text:
          en: Remove the French messages from the test set as outliers
          zh: 把法语留言当作异常值，从测试集里删掉
        why:
          en: The score would rise and the model would be no better. People will still write in French, and the test would no longer show it.
          zh: 得分会变高，模型却没有变好。用户照样会写法语留言，只是测试再也反映不出来了。
      collect-more:
        en: Report 2 of 5, and collect more French messages to test
        zh: 写明 5 条判对 2 条，再多收集法语留言来测试
    answer: collect-more
    why:
      en: A poor result on a tiny slice is a warning, not a firm estimate. Give the counts, so that readers can see how little lies behind it, and get more data.
      zh: 很小的切片表现差，值得警惕，但还不是定论。写明样本量，让读者知道证据有多少，再补充数据。
