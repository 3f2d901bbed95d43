title: A week of walking
prompt: |
  The list `steps` and the number `goal` are already there. Set `total` to the sum of the steps, `best`
  to the largest number of steps, and `good_days` to the number of days with at least `goal` steps.
setup: |
  steps = [6200, 10450, 8000, 3100, 12020, 7999, 9100]
  goal = 8000
solution: |
  total = sum(steps)
  best = max(steps)
  good_days = len([day for day in steps if day >= goal])
examples:
  - total == sum(steps)
hidden:
  - total
  - best
  - good_days
