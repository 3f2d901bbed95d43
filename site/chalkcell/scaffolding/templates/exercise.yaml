« hint("exercise") »
« entry("title", title) »
# All that follows is a working stand-in. Replace it with your own task.
« text("prompt", "State the task here. For now: write `solve(n)`, which returns twice `n`.", "在这里写明任务。暂定：编写 `solve(n)`，返回 `n` 的两倍。") »
hints:
  - « item("Write a hint here. Hints open one at a time.", "在这里写提示。提示会逐条展开。") »
starter: |
  def solve(n):
      ...
# Expected results come from running this. It is not put in the site.
solution: |
  def solve(n):
      return n * 2
# The learner sees these.
examples:
  - solve(3)
  - solve(10)
# These run in the browser, and are not displayed.
hidden:
  - call: solve(-7)
    « text("about", "the number is negative", "这个数是负数", 4) »
# These are not in the site. Only `chalkcell grade` runs them.
withheld:
  - solve(21)
# An answer that behaves like one of these wrong programs is told what it says.
mistakes:
  squares:
    replace: n * 2
    with: n ** 2
    « text("says", "This squares the number. Which operator multiplies?", "这样算的是平方。乘法用哪个运算符？", 4) »
