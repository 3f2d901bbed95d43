title:
  en: Check yourself
  zh: 自测
questions:
  price-a-model:
    ask:
      en: On 200 orders a model raises <<fp>> false alarms and misses <<fn>> frauds. A false alarm costs 4, a miss costs 50, and right predictions are free. What is the expected cost of one order? Give two decimal places.
      zh: 某模型在 200 笔订单上误报 <<fp>> 笔，漏报 <<fn>> 笔。一次误报的代价是 4，一次漏报是 50，判对没有代价。每笔订单的期望代价是多少？保留两位小数。
    vary: |
      def values(rng):
          fp, fn = rng.randint(11, 30), rng.randint(2, 9)
          return {"fp": fp, "fn": fn, "total": 4 * fp + 50 * fn}
    number: total / 200
    within: 0.005
    why:
      en: The total is <<fp>> × 4 + <<fn>> × 50 = <<total>>. Divide it by all 200 orders, not only by the errors.
      zh: 总代价是 <<fp>> × 4 + <<fn>> × 50 = <<total>>。再除以全部订单数 200，而不是只除以判错的笔数。

  threshold-from-costs:
    ask:
      en: A model's scores are calibrated. A false alarm costs 5, a miss costs 20, and right predictions are free. Which threshold gives the lowest expected cost? Give two decimal places.
      zh: 某模型的分数已经校准。一次误报的代价是 5，一次漏报是 20，判对没有代价。阈值取多少，期望代价最低？保留两位小数。
    number: 0.2
    within: 0.005
    why:
      en: It is $5 / (5 + 20) = 0.20$. At that probability, flagging and passing both cost 4 on average.
      zh: $5 / (5 + 20) = 0.20$。在这个概率下，标记和放行的期望代价都是 4。

  double-both:
    ask:
      en: Right predictions are free. The cost of a false alarm and the cost of a miss both double. What happens to the cheapest threshold?
      zh: 判对没有代价。如果误报和漏报的代价同时翻倍，代价最低的阈值会怎样？
    choices:
      falls:
        text: {en: "It falls, as misses now cost more", zh: 会降低，因为漏报的代价高了}
        why:
          en: Dearer misses alone would lower it. Here false alarms have risen in the same proportion.
          zh: 只有漏报的代价变高，阈值才会降低。这里误报的代价也同比例提高了。
      stays:
        en: It stays, as their ratio is the same
        zh: 不变，因为两者的比值没变
      rises:
        text: {en: "It rises, as every flag is now riskier", zh: 会升高，因为标记的风险大了}
        why:
          en: Not flagging has become riskier by the same factor, so the balance between them is unchanged.
          zh: 不标记的风险也按同样的倍数增大了，两边的平衡没有变。
    answer: stays
    why:
      en: Every threshold's cost doubles, so the cheapest is still the cheapest.
      zh: 每个阈值的代价都翻了一倍，原来最低的仍然最低。

  order-the-thresholds:
    ask:
      en: Scores are calibrated and right predictions are free. Order these cases by the threshold that you would use, lowest first.
      zh: 分数已经校准，判对没有代价。下面每种情况该用多高的阈值？请从低到高排列。
    order:
      screening: {en: "False alarm 2, miss 38", zh: 误报代价 2，漏报代价 38}
      fraud: {en: "False alarm 30, miss 90", zh: 误报代价 30，漏报代价 90}
      photos: {en: "False alarm 1, miss 1", zh: 误报代价 1，漏报代价 1}
      spam: {en: "False alarm 8, miss 2", zh: 误报代价 8，漏报代价 2}
    why:
      en: The thresholds are $2/40$, $30/120$, $1/2$ and $8/10$. The size of the costs does not matter, only the false alarm's share of their sum.
      zh: 阈值依次是 $2/40$、$30/120$、$1/2$ 和 $8/10$。代价本身的大小无关紧要，要看的是误报代价在两者之和里占多少。

  read-the-costs:
    ask:
      en: What does this print?
      zh: 这段代码输出什么？
    code: |
      costs = [[0, 3], [20, 1]]
      pairs = [(1, 0), (0, 1), (0, 1), (1, 1)]
      print(sum(costs[a][p] for a, p in pairs))
    why:
      en: There is a miss at 20, two false alarms at 3 each, and a true positive at 1.
      zh: 一次漏报算 20，两次误报各算 3，还有一个真正例算 1。

  uncalibrated:
    ask:
      en: A model ranks well, but its scores are far from calibrated. You know the cost of each error. Which of these are sound ways to set the threshold?
      zh: 某模型排序很准，但分数远未校准。两种错误的代价都已知。下面哪些定阈值的办法是可靠的？
    choices:
      search-validation:
        en: Search for the lowest cost on validation data
        zh: 在验证集上搜索代价最低的阈值
      formula-raw:
        text: {en: Apply the cost formula to the scores as they are, zh: 直接对现有的分数套用代价公式}
        why:
          en: The formula treats a score as a probability. Good ranking does not make it one.
          zh: 公式把分数当作概率。排序再准，也不等于分数就是概率。
      calibrate-first:
        en: Calibrate on held-out rows, then use the formula
        zh: 先用留出的数据校准，再套用公式
      search-test:
        text: {en: Search for the lowest cost on the final test set, zh: 在测试集上搜索代价最低的阈值}
        why:
          en: The test set would then have helped to choose, and its cost would tend to be too low.
          zh: 这样测试集就参与了选择，在它上面算出的代价往往偏低。
    answer: [search-validation, calibrate-first]
    why:
      en: A search needs only the order of the scores, and the formula needs probabilities. Either way, the test set stays out of it.
      zh: 搜索只依赖分数的排序，公式则需要概率。无论用哪种，都不能动测试集。

  weighted-scores:
    ask:
      en: You train with a weight of 9 on fraud and 1 on the rest. A large group of new orders all score about 0.5. What share of them should you expect to be fraud?
      zh: 训练时，欺诈的权重是 9，正常订单是 1。现在有一大批新订单的分数都在 0.5 左右。其中大约有多少是欺诈？
    choices:
      half:
        text: {en: About 50%, zh: 约 50%}
        why:
          en: That reads the score as a probability. The model was trained as if fraud were nine times as common as it is.
          zh: 这是把分数当成了概率。模型训练时，每笔欺诈都被当成了九笔。
      most:
        text: {en: About 90%, zh: 约 90%}
        why:
          en: The weight pushes scores up, so the real share is below the score.
          zh: 权重把分数抬高了，所以真实比例应低于分数。
      tenth:
        en: About 10%
        zh: 约 10%
    answer: tenth
    why:
      en: One fraud at weight 9 balances nine honest orders, and that balance is what a score of 0.5 now means.
      zh: 一笔权重为 9 的欺诈，正好抵得上九笔正常订单。现在的 0.5 分表示的就是这种平衡。

  balanced-weight:
    ask:
      en: A training set has 40 positives and 360 negatives. What is the balanced weight of the positive class?
      zh: 训练集里有 40 个正例、360 个负例。正类的平衡权重是多少？
    number: 5
    why:
      en: It is $400 / (2 \times 40) = 5$. Each class then has a total weight of 200.
      zh: $400 / (2 \times 40) = 5$。这样每一类的总权重都是 200。

  clicks:
    ask:
      en: A news site wants readers to find articles worth their time. Its model predicts clicks. With each version the AUC rises, and more readers leave an article within seconds. What should the team do first?
      zh: 某新闻网站希望读者读到值得读的文章，模型预测的是点击。每更新一版，AUC 都更高，点开几秒就退出的读者却也更多。团队首先该做什么？
    choices:
      relabel:
        en: Check whether a click means a worthwhile read
        zh: 核对“点击”能否代表“值得读”
      more-data:
        text: {en: Collect more clicks and train a larger model, zh: 收集更多点击，训练更大的模型}
        why:
          en: The model already predicts clicks better each time. More of the same label leads further the same way.
          zh: 模型预测点击已经越来越准了。同样的标签再多，也只是在原来的方向上走得更远。
      other-metric:
        text: {en: Score the click predictions by F1 instead of AUC, zh: 改用 F1 来评估点击预测}
        why:
          en: Any metric on those labels rewards a click that the reader regrets.
          zh: 只要标签不变，读者后悔的点击在任何指标里都算成功。
      reweight:
        text: {en: Give the clicked articles a higher class weight, zh: 给被点击的文章更高的类别权重}
        why:
          en: Weights change how much each label counts. They cannot change what it means.
          zh: 权重只能改变标签的分量，改变不了标签的含义。
    answer: relabel
    why:
      en: A click is a proxy label. When the metric improves and the aim suffers, look at the gap between the label and the aim.
      zh: 点击只是代理标签。指标在变好，目标却在变差，就该查一查标签与目标之间的差距。
