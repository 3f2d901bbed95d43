« hint("exercise") »
kind: puzzle
« entry("title", title) »
# All that follows is a working stand-in. Replace it with your own task.
« text("prompt", "State the task here. For now: arrange the lines so that `total(xs)` returns the sum.", "在这里写明任务。暂定：排列这些代码行，使 `total(xs)` 返回总和。") »
# The learner gets these lines, shuffled and without their indentation.
solution: |
  def total(xs):
      found = 0
      for x in xs:
          found += x
      return found
# Wrong lines that are mixed in. One that ends with a colon needs quotes.
distractors:
  - found = x
# Any arrangement that passes the cases is right.
examples:
  - total([1, 2, 4])
hidden:
  - call: total([])
    « text("about", "the list is empty", "列表为空", 4) »
# An arrangement that behaves like one of these wrong programs is told what it says.
mistakes:
  keeps-the-last:
    replace: found += x
    with: found = x
    « text("says", "Only the last number is kept. Which line adds to what was there?", "这样只留下了最后一个数。哪一行是在原有的基础上累加？", 4) »
