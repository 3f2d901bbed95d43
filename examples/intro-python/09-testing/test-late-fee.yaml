kind: tests
title: {en: Test the library's fee, zh: 测试图书馆的滞纳金}
prompt:
  en: |
    Write tests for `late_fee(days)`, which returns the fee for a book that was kept that many days.
    Up to 14 days are free. Each further day costs 2, but the fee is never more than 30.

    The function is already there. Your tests must pass on it, and catch each wrong version.
  zh: |
    请为 `late_fee(days)` 编写测试。它返回一本书借了 `days` 天应交的滞纳金：14 天以内（含 14 天）免费，之后每天 2 元，30 元封顶。

    这个函数已经写好了。你的测试既要让它通过，又要抓出每一个有错的版本。
starter: |
  def test_the_last_free_day():
      assert late_fee(14) == 0
subject: |
  def late_fee(days):
      if days <= 14:
          return 0
      return min((days - 14) * 2, 30)
solution: |
  def test_free_days():
      assert late_fee(3) == 0
      assert late_fee(14) == 0

  def test_late_days():
      assert late_fee(15) == 2
      assert late_fee(20) == 12

  def test_the_limit():
      assert late_fee(60) == 30
points: 2
partial: true
dismiss:
  - days <= 14 -> days < 14
  - days <= 14 -> days <= 13
mistakes:
  charges-every-day:
    replace: (days - 14)
    with: days
    says: {en: Try a book that is a few days late., zh: 试试晚还了几天的情况。}
  no-upper-limit:
    replace: min((days - 14) * 2, 30)
    with: (days - 14) * 2
    says: {en: Try a book that is very late., zh: 试试晚还了很久的情况。}
  pays-for-early-return:
    replace: days <= 14
    with: days == 14
    says: {en: Try a book that comes back early., zh: 试试提前还书的情况。}
  one-more-free-day:
    replace: days <= 14
    with: days <= 15
    says: {en: "Which is the first day that costs something?", zh: 从第几天开始收费？}
  flat-fee:
    replace: min((days - 14) * 2, 30)
    with: 2 if days < 29 else 30
    says: {en: "Does the fee grow from day to day?", zh: 滞纳金会逐日增加吗？}
    withheld: true
