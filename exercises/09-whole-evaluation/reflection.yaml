title:
  en: Would you trust it?
  zh: 你信得过它吗
optional: true
questions:
  another-clinic:
    ask:
      en: |
        A colleague reads your report and writes: “Recall and precision are both 0.976, so it is
        ready. Let's use it at the screening clinic across town.” That clinic has its own
        microscope, and about 1 in 100 of its samples is malignant.

        Reply in a paragraph or two. What does the report show, what could be different there, and
        what would you measure before deciding? Use figures from the lesson.
      zh: |
        一位同事读完你的报告，发来消息：“召回率和精确率都是 0.976，可以用了，拿到城那头的筛查门诊去吧。”那家门诊用的是另一台显微镜，每 100 个样本里大约只有 1 个是恶性。

        请写一两段话回复：报告证明了什么？到了那里，哪些情况可能不同？做决定之前，你还要测什么？请引用本课的数字。
    rubric:
      interval:
        text:
          en: Says that recall rests on 42 positives, and gives its interval or the weak slice
          zh: 指出召回率只基于 42 个正例，并给出置信区间或薄弱的切片
        points: 0
      rarer:
        text:
          en: Explains why precision falls where malignant samples are rarer
          zh: 解释为什么恶性样本更少见时，精确率会下降
        points: 0
      shift:
        text:
          en: Uses the stress test to show what another microscope could do to the misses
          zh: 用压力测试说明，换一台显微镜可能让漏报增加
        points: 0
      new-test:
        text:
          en: Proposes a test on that clinic's data, with the threshold chosen on other rows
          zh: 提出用那家门诊的数据来测试，且选阈值和测试不用同一批样本
        points: 0
    why:
      en: |
        Read your reply again, and look for these four points. If one is missing, add it in your
        own words.

        1. **How sure is 0.976?** It is 41 of 42, with an interval from 0.88 to 1.00, and only 11 of
           12 where the nuclei are small. The report shows a promising model on one source of data.
        2. **Precision will not travel.** Of 10,000 samples there, 100 are malignant, and about 98
           would be found. At the test's rate of 1 false alarm in 72, the other 9,900 give about
           138. Precision is then about 0.42, with the very same model.
        3. **Recall may not travel either.** Measurements 10% lower raised the misses from 1 to 9,
           and AUC did not move. Another microscope could do just that.
        4. **What to measure.** Collect labelled samples at that clinic, with enough malignant ones.
           Agree on the costs first, choose the threshold on one part, and test once on the rest,
           beside a baseline.

        If you wrote “it needs more data”, say which data, and which figure it would settle. If you
        agreed with your colleague, work through the sum in point 2, then reread
        [lesson 2](../02-who-pays/lesson.md).
      zh: |
        再读一遍你的回复，看看有没有下面四点。缺了哪一点，就用自己的话补上。

        1. **0.976 有多大把握**？它是 42 个找到 41 个，置信区间是 0.88 到 1.00；细胞核较小的 12 个只找到 11 个。报告只能说明，模型在这一个来源的数据上很有希望。
        2. **精确率不能照搬**。那里的 10,000 个样本中有 100 个恶性，大约能找到 98 个。按测试集上 72 个误报 1 个的比例，其余 9,900 个会误报约 138 个。模型一点没变，精确率却只剩 0.42 左右。
        3. **召回率也未必保得住**。测量值偏低 10%，漏报就从 1 个增加到 9 个，AUC 却毫无变化。换一台显微镜，完全可能出现这种情况。
        4. **还要测什么**。在那家门诊收集带标签的样本，恶性的要足够多。先商定代价，用一部分数据选阈值，再用其余数据只测一次，并与基线比较。

        如果你写的是“需要更多数据”，请说清要什么数据，用来确定哪个数字。如果你赞同那位同事，不妨亲手算一遍第 2 点，再重读[第 2 课](../02-who-pays/lesson.md)。
