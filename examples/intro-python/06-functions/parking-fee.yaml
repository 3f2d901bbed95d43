title: {en: The parking fee, zh: 停车费}
prompt:
  en: |
    Write `parking_fee(hours)`, which returns the fee for a whole number of hours. The first 2 hours
    are free, and each further hour costs 3. Nobody pays more than 20.
  zh: 编写 `parking_fee(hours)`，返回停车 `hours` 小时（整数）的费用：前 2 小时免费，之后每小时 3 元，20 元封顶。
hints:
  - en: Work out the fee first. Then correct it if it is below 0 or above 20.
    zh: 先算出费用，如果小于 0 或大于 20，再作调整。
starter: |
  def parking_fee(hours):
      ...
solution: |
  def parking_fee(hours):
      fee = (hours - 2) * 3
      return min(max(fee, 0), 20)
points: 2
partial: true
examples:
  - {call: parking_fee(5), returns: 9, required: true}
  - parking_fee(2)
hidden:
  - call: parking_fee(1)
    about: {en: the stay is shorter than the free time, zh: 停车时间比免费时长还短}
  - call: parking_fee(9)
    about: {en: the stay is long, zh: 停车时间很长}
withheld:
  - parking_fee(8)
  - parking_fee(24)
mistakes:
  negative-fee:
    replace: max(fee, 0)
    with: fee
    says:
      en: A short stay gets a fee below zero. What should one hour cost?
      zh: 停车时间短时，费用成了负数。停一小时该收多少？
  no-upper-limit:
    replace: min(max(fee, 0), 20)
    with: max(fee, 0)
    says: {en: "What is the most that anybody pays?", zh: 停车费最多收多少？}
