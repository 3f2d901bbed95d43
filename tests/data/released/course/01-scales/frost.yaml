title: Frost
prompt: Write `frost(celsius)`, which says whether it is below zero.
starter: |
  def frost(celsius):
      ...
solution: |
  def frost(celsius):
      return celsius < 0
examples:
  - frost(-3)
hidden:
  - frost(0)
