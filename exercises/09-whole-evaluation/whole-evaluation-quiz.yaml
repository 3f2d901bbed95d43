title:
  en: Check yourself
  zh: 自测
questions:
  order-the-steps:
    ask:
      en: Put these steps of an evaluation in order.
      zh: 请把评估的这几个步骤排好顺序。
    order:
      split: {en: Set the test rows aside, zh: 留出测试集}
      cross-validate: {en: Compute out-of-fold scores, zh: 算出折外分数}
      choose: {en: Choose the threshold, zh: 选定阈值}
      measure: {en: Count the test errors at that threshold, zh: 统计测试集在该阈值下的错误}
      write: {en: Write up the results, zh: 把结果写成报告}
    why:
      en: The test rows go aside before anything is learned. The threshold comes from out-of-fold scores, and only then is it measured on the test rows.
      zh: 学习任何东西之前，先留出测试集。阈值根据折外分数来选，选定之后才到测试集上测量。

  coded-as-zero:
    ask:
      en: In scikit-learn's copy of the data, malignant is 0 and benign is 1. You keep that coding, and call `recall_score` with its defaults. What does it measure?
      zh: 在 scikit-learn 的副本里，恶性是 0，良性是 1。如果沿用这种编码，按默认参数调用 `recall_score`，算出的是什么？
    choices:
      malignant-found:
        text: {en: The share of malignant lumps called malignant, zh: 恶性肿块中被判为恶性的比例}
        why:
          en: The function does not know which class you care about. It takes 1 as positive.
          zh: 函数并不知道你关心哪一类，它默认以 1 为正类。
      benign-found:
        en: The share of benign lumps called benign
        zh: 良性肿块中被判为良性的比例
      both-found:
        text: {en: The mean of the two classes' recalls, zh: 两个类别各自召回率的平均值}
        why:
          en: That is balanced accuracy. By default, `recall_score` looks at class 1 alone.
          zh: 这是平衡准确率。`recall_score` 默认只看类别 1。
    answer: benign-found
    why:
      en: With benign as 1, its "recall" is what this lesson would call specificity. No error warns you, so check the coding first.
      zh: 良性记作 1 时，它算出的“召回率”其实是本课意义上的特异度。程序不会报错，所以要先查清编码。

  training-only:
    ask:
      en: Which of these must be worked out without the test rows?
      zh: 下面哪些量在确定时不能用到测试集？
    choices:
      means: {en: The means used for scaling, zh: 标准化所用的均值}
      interval:
        text: {en: The reported recall's interval, zh: 报告中召回率的置信区间}
        why:
          en: The interval describes the test result, so it comes from the test counts. It changes nothing in the model.
          zh: 置信区间描述的是测试结果，本来就要用测试集的计数来算，它不会改变模型。
      cut: {en: The threshold for flagging, zh: 用来标记的阈值}
      penalty: {en: The value of the setting C, zh: 参数 C 的取值}
      matrix:
        text: {en: The final confusion matrix, zh: 最终的混淆矩阵}
        why:
          en: This is a measurement, and measuring is what the test rows are for.
          zh: 这是测量结果，而测试集正是用来测量的。
    answer: [means, cut, penalty]
    why:
      en: Anything that affects a prediction is part of the model, and must not learn from the test rows.
      zh: 凡是会影响预测的量，都是模型的一部分，不能从测试集里学。

  scale-one-value:
    ask:
      en: A feature has a mean of <<mean>> and a standard deviation of 4 in the training rows. In the test rows they are <<other>> and 5. One test row has the value <<value>>. What is its scaled value? Give two decimal places.
      zh: 某特征在训练集里的均值是 <<mean>>，标准差是 4；在测试集里分别是 <<other>> 和 5。某个测试样本的值是 <<value>>，标准化之后是多少？保留两位小数。
    vary: |
      def values(rng):
          mean = rng.randint(12, 20)
          return {"mean": mean, "other": mean + 1, "value": mean + rng.choice([2, 3, 5, 6, 7, 9])}
    number: (value - mean) / 4
    within: 0.005
    why:
      en: It is (<<value>> − <<mean>>) / 4. The test rows' own mean and deviation play no part.
      zh: 应当算 (<<value>> − <<mean>>) / 4。测试集自己的均值和标准差用不上。

  read-a-mask:
    ask:
      en: What does this print?
      zh: 这段代码输出什么？
    code: |
      import numpy as np

      y = np.array([1, 0, 1, 1, 0, 1])
      scores = np.array([0.9, 0.6, 0.3, 0.1, 0.2, 0.5])
      print((scores >= 0.3)[y == 1].mean())
    why:
      en: The mask keeps the four positives, and three of them score 0.3 or more. This is recall.
      zh: 掩码留下四个正例，其中三个的分数不低于 0.3。这就是召回率。

  steady-auc:
    ask:
      en: On data from a new laboratory, the model's AUC is as high as ever, but its recall at your threshold is much lower. Which explanation fits?
      zh: 换成另一家实验室的数据后，模型的 AUC 和原来一样高，选定阈值下的召回率却低了很多。哪种解释说得通？
    choices:
      ranking-lost:
        text: {en: The model no longer ranks malignant above benign, zh: 模型不再能把恶性排在良性前面}
        why:
          en: AUC measures just that ranking, and it has not fallen.
          zh: AUC 衡量的正是这种排序，而它并没有下降。
      rarer:
        text: {en: Malignant lumps look the same but are rarer there, zh: 恶性肿块的情况相同，只是更少见}
        why:
          en: That lowers precision. Recall is a share of the positives, however many there are.
          zh: 这会降低精确率。召回率是正例中的比例，与正例有多少无关。
      slid:
        en: The scores have all slid down, in the same order
        zh: 分数整体下滑了，先后顺序没变
      bug:
        text: {en: One of the two figures must have been miscalculated, zh: 这两个数里一定有一个算错了}
        why:
          en: Both can be right. AUC ignores the threshold, and recall depends on it.
          zh: 两个数可以都对。AUC 与阈值无关，召回率则取决于阈值。
    answer: slid
    why:
      en: A shift that keeps the order leaves AUC alone, while positives drop below the fixed threshold.
      zh: 只要顺序不变，分数怎么偏移都不影响 AUC，正例却会掉到固定的阈值以下。

  positives-only:
    ask:
      en: You select 20 real positives as a stress test, and the model flags 17. Accuracy on this set is 0.85. Which other metric from lesson 1 always equals accuracy on such a set? Give its name.
      zh: 你挑出 20 个真正的正例做压力测试，模型标记了其中 17 个，准确率是 0.85。在这种数据上，第 1 课的哪个指标总是与准确率相等？请填指标的名称。
    accept: [recall, the recall, recall rate, recall score, sensitivity, true positive rate, true-positive rate, the true positive rate, TPR, hit rate, 召回率, 召回, 查全率, 灵敏度, 敏感度, 敏感性, 真正例率, 真阳性率, 真正率]
    why:
      en: With no negatives, TN and FP are 0, so accuracy is $TP / (TP + FN)$, which is recall. Such a set says nothing about false alarms.
      zh: 没有负例，TN 和 FP 都是 0，准确率就成了 $TP / (TP + FN)$，也就是召回率。这样的数据反映不出误报的情况。

  tempting-threshold:
    ask:
      en: Cross-validation chose 0.24, which misses one test positive. You then notice that 0.06 would miss none. What belongs in the report?
      zh: 交叉验证选出的阈值 0.24 在测试集上漏报了一个。你随后发现，改用 0.06 就一个也不漏。报告里应该写什么？
    choices:
      as-planned:
        en: The result at 0.24, with its one miss
        zh: 阈值 0.24 的结果，包括那次漏报
      switch:
        text: {en: "The result at 0.06, with a recall of 1", zh: 阈值 0.06 的结果，召回率为 1}
        why:
          en: That threshold was fitted to one test row. Its perfect recall is true by construction, and promises nothing for new rows.
          zh: 这个阈值是照着一个测试样本定的，召回率当然是满分，对新样本却没有任何保证。
      drop-row:
        text: {en: "The result at 0.24, without the odd row", zh: 阈值 0.24 的结果，剔除那个样本}
        why:
          en: A row is not faulty because the model gets it wrong. New data will have hard cases too.
          zh: 模型判错了，不等于样本有问题。新数据里照样会有难判的样本。
    answer: as-planned
    why:
      en: A test result is fair only for choices made without it. If misses matter more than you thought, change the plan and test on new data.
      zh: 只有没参考过测试集的选择，测试结果才可信。如果漏报比原先想的更严重，就修改计划，再用新数据测试。

  narrow-the-interval:
    ask:
      en: The report gives recall as 41 of 42, with a wide confidence interval. Which of these would earn a narrower one, if recall stayed about the same?
      zh: 报告里的召回率是 42 个找到 41 个，置信区间比较宽。假如召回率大致不变，怎样做才能得到更窄而且可信的区间？
    choices:
      more-benign:
        text: {en: Testing on many more benign lumps, zh: 测试更多的良性肿块}
        why:
          en: Benign rows are not in recall's numerator or its denominator.
          zh: 召回率的分子和分母里都没有良性样本。
      more-training:
        text: {en: Training on many more lumps of both kinds, zh: 用更多的两类肿块来训练}
        why:
          en: The model might improve, but you would still be measuring it on 42 positives.
          zh: 模型也许会变好，但用来测量它的仍然只有 42 个正例。
      more-malignant:
        en: Testing on many more malignant lumps
        zh: 测试更多的恶性肿块
      copies:
        text: {en: Counting each test row ten times, zh: 把每个测试样本重复算十次}
        why:
          en: The formula would print a narrower range, but a false one. It assumes independent rows, and copies add no evidence.
          zh: 公式会算出更窄的范围，但那是假象。它假定样本相互独立，而复制品提供不了新的证据。
    answer: more-malignant
    why:
      en: Recall is measured on the real positives alone, so their number decides how sure it is.
      zh: 召回率只在正例上测量，所以它有多可靠，取决于正例的个数。
