id: evaluating-classifiers
title:
  en: Evaluating classifiers
  zh: 分类器评估
description:
  en: |
    A model is 92% accurate. Is that good? This course teaches you to find out: to count what a
    classifier gets wrong, choose and defend a threshold, and spot a figure that misleads.

    You need Python's lists, loops and functions. Every example runs in this page, with nothing
    to install, and your work stays in your browser.
  zh: |
    一个模型的准确率是 92%，这算好吗？这门课教你自己找到答案：数清分类器错在哪里，选出说得出理由的阈值，看穿会误导人的数字。

    会用 Python 的列表、循环和函数就够了。所有例子都直接在页面里运行，不用安装任何东西，你写的内容只保存在自己的浏览器里。
languages: [en, zh]
packages: [numpy]
solutions: after-solving
