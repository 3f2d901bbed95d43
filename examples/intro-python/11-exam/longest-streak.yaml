title: {en: The longest streak, zh: 最长连续达标天数}
feedback: none
prompt:
  en: |
    The list `steps` has the number of steps that somebody walked on each day. Write
    `longest_streak(steps, goal)`, which returns the largest number of days in a row on which they
    walked at least `goal` steps. If there is no such day, it returns 0.
  zh: 列表 `steps` 记录了某人每天走的步数。编写 `longest_streak(steps, goal)`，返回步数不少于 `goal` 的最长连续天数。如果一天也没有达标，返回 0。
starter: |
  def longest_streak(steps, goal):
      ...
solution: |
  def longest_streak(steps, goal):
      best = 0
      streak = 0
      for count in steps:
          if count >= goal:
              streak += 1
          else:
              streak = 0
          best = max(best, streak)
      return best
points: 4
partial: true
examples:
  - call: longest_streak([7000, 9000, 2000, 8000], 6000)
    returns: 2
    weight: 0
    required: true
withheld:
  - longest_streak([], 5000)
  - longest_streak([100, 200], 5000)
  - longest_streak([5000, 5000, 4999], 5000)
  - call: longest_streak([900, 0, 800, 700, 600], 500)
    weight: 2
mistakes:
  counts-every-day:
    code: |
      def longest_streak(steps, goal):
          return len([count for count in steps if count >= goal])
    says:
      en: This counts all the good days, also those that are not in a row.
      zh: 把所有达标的天数都算上了，没有考虑是否连续。
