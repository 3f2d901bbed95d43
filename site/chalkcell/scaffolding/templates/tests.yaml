« hint("exercise") »
kind: tests
« entry("title", title) »
# All that follows is a working stand-in. Replace it with your own task.
« text("prompt", "State every rule here. For now: write tests for `is_adult(age)`, which is true from the age of 18.", "在这里写明每一条规则。暂定：为 `is_adult(age)` 编写测试，年满 18 岁时它为真。") »
starter: |
  def test_a_child():
      assert not is_adult(5)
# The right program. The page does not show it.
subject: |
  def is_adult(age):
      return age >= 18
# Tests that pass on the subject and catch every wrong program. They are not put in the site.
solution: |
  def test_from_eighteen():
      assert not is_adult(17)
      assert is_adult(18)
      assert is_adult(40)
# The wrong programs. A learner whose tests let one through is told what it says.
mistakes:
  a-year-late:
    replace: ">="
    with: ">"
    « text("says", "What about somebody who is just 18?", "刚满 18 岁的人呢？", 4) »
  a-year-early:
    replace: "18"
    with: "17"
    « text("says", "Who is the oldest person that is not an adult?", "未成年人最大是几岁？", 4) »
  # This one is not in the site. Only `chalkcell grade` uses it.
  only-eighteen:
    replace: ">="
    with: "=="
    « text("says", "Try somebody well past 18.", "试试远大于 18 岁的人。", 4) »
    withheld: true
