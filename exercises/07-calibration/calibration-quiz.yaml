title:
  en: Check yourself
  zh: 自测
questions:
  meaning-of-calibrated:
    ask:
      en: A model for late parcels is calibrated. What should you expect?
      zh: 某个预测包裹延误的模型校准良好。由此可以预期什么？
    choices:
      of-the-late:
        text:
          en: Of the late parcels, about 80% were given 0.8 or more
          zh: 延误的包裹里，约 80% 得到了不低于 0.8 的概率
        why:
          en: That is recall at the threshold 0.8. Calibration starts from what the model said, not from what happened.
          zh: 这是阈值为 0.8 时的召回率。校准是按模型给的概率分组，不是按实际结果分组。
      of-those-given:
        en: Of the parcels given 0.8, about 80% turn out late
        zh: 概率为 0.8 的包裹里，约 80% 会延误
      all-late:
        text:
          en: Of the parcels given 0.8, nearly all turn out late
          zh: 概率为 0.8 的包裹，几乎全都会延误
        why:
          en: Then 0.8 would be too low. One in five of them should arrive on time.
          zh: 那样的话，0.8 就报低了。这些包裹本该有五分之一准时送达。
      accuracy:
        text:
          en: At the threshold 0.8, about 80% of predictions are right
          zh: 阈值取 0.8 时，约 80% 的预测是对的
        why:
          en: That is accuracy over all parcels. Calibration makes no promise about it.
          zh: 这是全部包裹上的准确率，校准对它没有任何保证。
    answer: of-those-given
    why:
      en: Calibrated means that among the samples given a probability, about that share are positive.
      zh: 校准良好是指：模型给出某个概率的那些样本里，正例的比例也大约是这个数。

  read-the-diagram:
    ask:
      en: A reliability diagram has a point at predicted 0.3 and observed 0.6, from a bin of 2,000 samples. What does it show?
      zh: 可靠性图上有一个点，平均概率是 0.3，实际的正类占比是 0.6，这一箱有 2000 个样本。它说明什么？
    choices:
      too-high:
        text:
          en: The model overstates the chance for these samples
          zh: 模型高估了这些样本为正例的概率
        why:
          en: Above the diagonal, it is the observed share that is higher. The model said less than what happened.
          zh: 点在对角线上方，较高的是实际占比，模型报的比实际低。
      better:
        text:
          en: The model does better here than a calibrated one
          zh: 模型在这一段比校准良好的模型还要好
        why:
          en: Higher is better on a ROC curve. On a reliability diagram, the diagonal is the best.
          zh: 越高越好的是 ROC 曲线。在可靠性图上，落在对角线上才最好。
      noise:
        text:
          en: The gap is just the noise to expect in any one bin
          zh: 这点差距只是单个分箱的正常波动
        why:
          en: It could be with ten samples. With 2,000, chance moves the share by only a few hundredths.
          zh: 只有十个样本时有可能。有 2000 个样本，随机波动只有百分之几。
      too-low:
        en: The model understates the chance for these samples
        zh: 模型低估了这些样本为正例的概率
    answer: too-low
    why:
      en: The model said 30%, and 60% were positive. A point above the diagonal is a probability that was too low.
      zh: 模型说 30%，实际有 60% 是正例。点在对角线上方，说明概率报低了。

  which-bin:
    ask:
      en: There are five equal bins, closed on the right and numbered 1 to 5 from the lowest. Which one takes a probability of 0.6?
      zh: 把 0 到 1 等分成五个左开右闭的分箱，从低到高编为 1 到 5 号。概率 0.6 落在几号箱？
    number: 3
    why:
      en: Bin 3 runs from just above 0.4 up to and including 0.6. A probability on an edge goes to the lower bin.
      zh: 3 号箱的范围是大于 0.4、不超过 0.6。落在分界点上的概率归较低的一箱。

  compute-brier:
    ask:
      en: A model gives a late parcel a probability of <<late>> of being late, and a punctual one <<punctual>>. What is the Brier score of the two? Give three decimal places.
      zh: 模型给一件延误的包裹报了 <<late>> 的延误概率，给一件准时的包裹报了 <<punctual>>。这两件包裹的 Brier 分数是多少？请保留三位小数。
    vary: |
      def values(rng):
          return {"late": rng.randint(6, 9) / 10, "punctual": rng.randint(2, 7) / 10}
    number: ((1 - late) ** 2 + punctual ** 2) / 2
    within: 0.0005
    why:
      en: The labels are 1 and 0, so the score is ((1 − <<late>>)² + <<punctual>>²) / 2.
      zh: 两件包裹的标签分别是 1 和 0，所以结果是 ((1 − <<late>>)² + <<punctual>>²) / 2。

  small-brier:
    ask:
      en: One sample in 50 is positive, and a model has a Brier score of 0.03. How good is that?
      zh: 正类占比是 2%，某模型的 Brier 分数是 0.03。这个成绩怎么样？
    choices:
      near-perfect:
        text:
          en: Good, since it is far below the 0.25 of a guess
          zh: 很好，远低于瞎猜的 0.25
        why:
          en: Saying 0.5 every time scores 0.25, but it is a foolish guess when positives are rare. Use the share of positives.
          zh: 一律报 0.5 确实得 0.25，可正例这么少，这种猜法太笨了。基线应当报正类占比。
      below-baseline:
        en: Poor, since always saying 0.02 does better
        zh: 不好，还不如一律报 0.02
      near-zero:
        text:
          en: Poor, since a good score would be close to 1
          zh: 不好，好的分数应当接近 1
        why:
          en: The Brier score is a penalty, so lower is better.
          zh: Brier 分数算的是扣分，越低越好。
      error-rate:
        text:
          en: Good, since 97% of predictions are right
          zh: 很好，97% 的预测都对了
        why:
          en: It is a mean squared gap, not an error rate. Besides, flagging nothing would be 98% accurate.
          zh: 它是误差平方的平均值，不是错误率。何况什么都不标记，准确率也有 98%。
    answer: below-baseline
    why:
      en: The baseline scores $0.02 \times 0.98 = 0.0196$, which is lower than the model's 0.03.
      zh: 基线的 Brier 分数是 $0.02 \times 0.98 = 0.0196$，比模型的 0.03 还低。

  squeeze:
    ask:
      en: A calibrated model's probabilities range from 0 to 1. You replace each `p` with `0.45 + p / 10`. Which of these stay the same?
      zh: 某个校准良好的模型，给出的概率遍布 0 到 1。现在把每个 `p` 都换成 `0.45 + p / 10`。哪些保持不变？
    choices:
      area:
        en: The area under the ROC curve
        zh: ROC 曲线下的面积
      brier:
        text:
          en: The Brier score
          zh: Brier 分数
        why:
          en: It uses the values. Every gap is now about a half, so the score moves to about 0.25.
          zh: 它用的是概率的数值。现在每个误差都在 0.5 左右，它会变到 0.25 上下。
      average-precision:
        en: The average precision
        zh: 平均精确率
      diagram:
        text:
          en: The reliability diagram
          zh: 可靠性图
        why:
          en: Its x axis is the probability, and all of them now crowd around 0.5.
          zh: 它的横轴就是概率，而现在所有概率都挤到了 0.5 附近。
    answer: [area, average-precision]
    why:
      en: The change keeps the order, and AUC and average precision depend on nothing else. Calibration depends on the values.
      zh: 这个变换不改变顺序，而 AUC 和平均精确率只取决于顺序。校准则取决于具体的数值。

  constant-forecast:
    ask:
      en: Of all parcels, 30% are late, and a model gives every one 0.3. It is calibrated. What is its AUC?
      zh: 全部包裹里有 30% 会延误，某模型给每件包裹都报 0.3，因此是校准良好的。它的 AUC 是多少？
    number: 0.5
    within: 0.005
    why:
      en: Every pair is tied, and counts half. A model can be calibrated and still tell you nothing about which parcel will be late.
      zh: 每个样本对都是并列，各算一半。模型可以校准良好，却完全说不出哪件包裹会延误。

  look-it-up:
    ask:
      en: This is a calibrator with two bins. What does it print?
      zh: 这是一个只有两箱的校准器。它输出什么？
    code: |
      low_labels = [0, 0, 1, 0]
      high_labels = [1, 0, 1, 1, 0]
      for p in 0.99, 0.5:
          labels = low_labels if p <= 0.5 else high_labels
          print(sum(labels) / len(labels))
    why:
      en: Each probability is replaced by its bin's share of positives. That is 3 of 5 for 0.99, and 1 of 4 for 0.5, which is on the edge and goes to the lower bin.
      zh: 每个概率都换成所在分箱的正类占比。0.99 那一箱是 5 个里有 3 个；0.5 在分界点上，归较低的一箱，是 4 个里有 1 个。

  where-to-fit:
    ask:
      en: You trained a model with the negatives undersampled, and its probabilities are too high. Which rows should its calibrator learn from?
      zh: 你训练模型时对负例做了欠采样，结果概率普遍偏高。校准器应当用哪些数据来拟合？
    choices:
      training:
        text:
          en: The training rows, as the model saw them
          zh: 模型训练时用的那批数据
        why:
          en: They have the wrong share of positives, and the model looks too good on them. The calibrator would learn both distortions.
          zh: 这批数据的正类占比不真实，模型在上面的表现也好得过头，校准器会把这两种偏差都学进去。
      balanced:
        text:
          en: Validation rows, undersampled in the same way
          zh: 同样做过欠采样的验证集
        why:
          en: Positives are too common there as well, so the probabilities would look right and stay too high.
          zh: 那里的正例同样过多，概率看上去没问题，实际上依旧偏高。
      natural:
        en: Validation rows, with the classes left as they are
        zh: 保持原有正类占比的验证集
      reporting:
        text:
          en: The test rows, on which you will report the result
          zh: 最后用来报告结果的测试集
        why:
          en: Fitting a calibrator is learning. Do it on the test rows, and they can no longer judge it.
          zh: 拟合校准器也是在学习。用了测试集，它就不能再用来检验效果了。
    answer: natural
    why:
      en: A calibrator learns how often positives really occur, so it needs unseen rows with the real share of positives.
      zh: 校准器要学的是正例实际有多常见，所以需要模型没见过、正类占比又真实的数据。
