title:
  en: Check yourself
  zh: 自测
questions:
  stratified-count:
    ask:
      en: A data set has <<rows>> rows, and <<positives>> of them are positive. A stratified split puts <<percent>>% of the rows in the test set. How many positives are left in the **training** set?
      zh: 某数据集有 <<rows>> 行，其中 <<positives>> 行是正例。分层划分出 <<percent>>% 作测试集后，**训练集**里还有多少个正例？
    vary: |
      def values(rng):
          positives, percent = rng.choice([20, 40, 60, 80]), rng.choice([10, 20, 25, 30])
          held = positives * percent // 100
          return {
              "rows": rng.choice([1000, 2000]),
              "positives": positives,
              "percent": percent,
              "held": held,
              "left": positives - held,
          }
    number: left
    why:
      en: Each class gives up the same share. The test set takes <<percent>>% of <<positives>> positives, which is <<held>>, and <<left>> are left.
      zh: 每一类都按相同的比例划分。测试集从 <<positives>> 个正例里分走 <<percent>>%，即 <<held>> 个，还剩 <<left>> 个。

  spot-the-leaks:
    ask:
      en: Which of these are leaks?
      zh: 下面哪些做法会造成泄漏？
    choices:
      fill-from-all:
        en: Filling missing values with the mean of all rows, then splitting
        zh: 用全部数据的均值填补缺失值，然后再划分
      apply-to-test:
        text:
          en: Scaling the test rows with the mean of the training rows
          zh: 用训练集的均值给测试集做标准化
        why:
          en: That is the right way. Information may flow from the training rows to the test rows, but not back.
          zh: 这正是正确的做法。信息可以从训练集流向测试集，反过来才不行。
      choose-on-validation:
        text:
          en: Trying fifty thresholds on the validation set, then testing one
          zh: 在验证集上试五十个阈值，再测试选中的那个
        why:
          en: That is what a validation set is for. Its own score becomes too hopeful, but the test score stays fair.
          zh: 验证集就是干这个用的。它自己的得分会偏高，测试集的得分却仍然可信。
      copy-then-split:
        en: Copying each positive five times, then splitting
        zh: 把每个正例复制五份，然后再划分
    answer: [fill-from-all, copy-then-split]
    why:
      en: A mean of all the rows carries test values into training, and copies put the very same row on both sides. Splitting first prevents both.
      zh: 全部数据的均值会把测试集的信息带进训练；复制则会让同一行出现在两边。先划分，这两种泄漏就都不会发生。

  order-the-work:
    ask:
      en: Put these steps in an order that leaks nothing. The model needs scaled features.
      zh: 模型需要标准化之后的特征。请把这些步骤排成不会泄漏的顺序。
    order:
      split:
        en: Split the rows into three sets
        zh: 把数据划分成三份
      scale:
        en: Work out the mean and standard deviation for scaling
        zh: 算出标准化要用的均值和标准差
      fit:
        en: Fit the model
        zh: 训练模型
      choose:
        en: Choose the threshold
        zh: 选定阈值
      score:
        en: Score the test set
        zh: 在测试集上算分
    why:
      en: Split before anything is learnt. The scaling and the model come from the training rows, the threshold from the validation rows, and the test set is opened when nothing is left to choose.
      zh: 学任何东西之前先划分。标准化和模型来自训练集，阈值来自验证集，等到没有什么可选的了，才打开测试集。

  scale-a-test-value:
    ask:
      en: What does this print?
      zh: 这段代码会打印什么？
    code: |
      from statistics import mean, pstdev

      train, test = [10, 14], [18, 22]
      m, s = mean(train), pstdev(train)
      print(round((test[0] - m) / s))
    why:
      en: The training rows have a mean of 12, and each lies 2 from it, so the standard deviation is 2. The first test value becomes 3, and the second would be 5. Scaled by their own mean and spread, they would have been an ordinary-looking −1 and 1.
      zh: 训练集的均值是 12，两个值都与它相差 2，所以标准差是 2，第一个测试值就变成了 3，第二个则是 5。要是用测试集自己的均值和标准差，得到的会是看似平常的 −1 和 1。

  levelled-test:
    ask:
      en: Positives are 2% of real traffic. A team drops negatives at random from its test set until the classes are level. Compared with real use, what will that test tend to show?
      zh: 实际数据里正例占 2%。某团队从测试集里随机丢掉负例，直到两类一样多。与实际使用相比，这样测出的结果往往怎样？
    choices:
      recall-high:
        text:
          en: Recall too high, and precision about right
          zh: 召回率偏高，精确率大致不变
        why:
          en: Recall uses only the positives, and none of them was dropped.
          zh: 召回率只与正例有关，而正例一个也没丢。
      precision-high:
        en: Precision too high, and recall about right
        zh: 精确率偏高，召回率大致不变
      both-right:
        text:
          en: Both about right, as the drop was random
          zh: 两者都大致不变，因为是随机丢的
        why:
          en: Dropping at random keeps the share of negatives that are flagged. Precision depends on their number.
          zh: 随机丢弃只能保持负例被误报的比例，而精确率取决于误报的个数。
      both-low:
        text:
          en: Both too low, as there is less data
          zh: 两者都偏低，因为数据变少了
        why:
          en: Less test data makes a figure noisier, not lower. Here the rows that went were one class, and took their false alarms with them.
          zh: 测试数据少，只会让结果波动更大，并不会让它偏低。这里丢掉的全是负例，误报也跟着少了。
    answer: precision-high
    why:
      en: Most of the false alarms leave with the dropped negatives, while TP and FN stay as they were. Undersample the training rows only.
      zh: 大部分误报随着负例一起被丢掉了，TP 和 FN 却没变。欠采样只能用于训练集。

  times-trained-on:
    ask:
      en: Pick one row. In one run of 5-fold cross-validation, how many of the models have that row in their training data?
      zh: 做一遍 5 折交叉验证，任意一行数据会参与几个模型的训练？
    number: 4
    why:
      en: There are five models. A row is held out for one of them, and helps to train the other 4.
      zh: 一共训练五个模型。每一行只在其中一轮被留出，其余 4 轮都参与训练。

  read-the-folds:
    ask:
      en: On the same five folds, model A scores 0.70, 0.90, 0.75, 0.85 and 0.80. Model B scores 0.80, 0.78, 0.92, 0.72 and 0.83. What is a fair report?
      zh: 用相同的五折，模型 A 的得分是 0.70、0.90、0.75、0.85、0.80，模型 B 是 0.80、0.78、0.92、0.72、0.83。怎样下结论才合适？
    choices:
      higher-mean:
        text:
          en: B is better, because its mean is higher
          zh: B 更好，因为它的均值更高
        why:
          en: The means differ by 0.01, while single folds often differ by 0.10 or more, in both directions. Another split could reverse it.
          zh: 均值只差 0.01，各折上却互有胜负，差距常在 0.10 以上。换一种划分，结果就可能反过来。
      best-fold:
        text:
          en: B is better, because it has the best fold
          zh: B 更好，因为最高的一折是它的
        why:
          en: The best fold is the luckiest one. It does not estimate how a model will do on new rows.
          zh: 最高的一折只是运气最好的一折，不能用来估计模型在新数据上的表现。
      broken:
        text:
          en: The folds disagree, so there must be a leak
          zh: 各折得分不一致，说明一定有泄漏
        why:
          en: Folds hold different rows, so their scores differ even when all is well. A leak tends to raise scores, not scatter them.
          zh: 各折的数据不同，得分有高有低很正常。泄漏通常是让得分偏高，而不是让它分散。
      too-close:
        en: These folds do not show which is better
        zh: 凭这五折还分不出哪个更好
    answer: too-close
    why:
      en: The means are 0.80 and 0.81, and each model's standard deviation is about 0.07. Give both, and call it undecided.
      zh: 两者的均值是 0.80 和 0.81，标准差却都在 0.07 左右。应当把均值和标准差都写出来，并说明难分高下。

  interval-denominator:
    ask:
      en: A slice has 500 samples, of which 8 are really positive. The model flags 20 samples, and 6 of those are positive. Which `n` goes into the confidence interval for its recall?
      zh: 某个切片有 500 个样本，其中 8 个是正例。模型标记了 20 个，里面有 6 个是正例。计算召回率的置信区间时，`n` 应该取多少？
    number: 8
    why:
      en: Recall is 6 of 8, so `n` is 8, and the interval runs from 0.41 to 0.93. The slice looks large, but it holds very little evidence about recall.
      zh: 召回率是 8 个里找到 6 个，所以 `n` 取 8，区间是 0.41 到 0.93。切片看着很大，关于召回率的证据却很少。

  name-the-split:
    ask:
      en: "Fill in the word: a split that takes the same fraction of every class is called a ____ split."
      zh: 填空：从每一类里都抽取相同比例的划分，叫作“____划分”。
    accept: [stratified, stratified split, a stratified split, stratify, stratification, stratified sampling, 分层, 分层划分, 分层抽样, 分层采样, 分层随机, 分层的]
    why:
      en: A stratified split keeps the class share the same in each set, so a rare class is not left to luck.
      zh: 分层划分让每份数据的正类占比保持一致，少数类分到多少就不必靠运气了。

  same-patient:
    ask:
      en: You have ten scans from each of 100 patients, and the model will be used on new patients. How should you make the test set?
      zh: 你有 100 位患者的影像，每人十张，模型将来要用于新的患者。测试集该怎么划分？
    choices:
      by-patient:
        en: Take all the scans of 20 random patients
        zh: 随机选 20 位患者，取他们的全部影像
      two-each:
        text:
          en: Take two random scans from every patient
          zh: 从每位患者的影像里随机取两张
        why:
          en: Every test patient would be in the training set too. The model could score well by recognising people.
          zh: 这样，测试集里的每位患者都在训练集里出现过，模型靠认人就能得高分。
      by-label:
        text:
          en: Take 200 random scans, stratified by label
          zh: 按标签分层，随机取 200 张影像
        why:
          en: Stratifying fixes the class share. It does not stop one patient's scans from landing on both sides.
          zh: 分层只能保证正类占比，挡不住同一位患者的影像分到两边。
    answer: by-patient
    why:
      en: The test should be like the job. The model will meet people that it has never seen, so the test set must hold such people.
      zh: 测试要和实际使用一致。模型将来面对的是从未见过的人，测试集里也就必须是这样的人。
