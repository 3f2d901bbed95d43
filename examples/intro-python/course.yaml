id: intro-python
title: {en: Python in two weeks, zh: 两周学会 Python 基础}
description:
  en: Ten short lessons, one for each weekday, and an exam. You need never have programmed before.
  zh: 十节短课，每个工作日一节，最后有一次测验。不需要任何编程基础。
languages: [en, zh]
