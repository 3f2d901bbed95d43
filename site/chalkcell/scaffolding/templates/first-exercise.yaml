« hint("exercise") »
« text("title", "Celsius to Fahrenheit", "摄氏度转华氏度") »
« text("prompt", "Write `to_fahrenheit(celsius)`. Multiply by 9/5, add 32, and return the result unrounded.", "编写 `to_fahrenheit(celsius)`：先乘以 9/5，再加 32，返回结果，不要取整。") »
hints:
  - « item("Water boils at 100 °C, which is 212 °F. Does your function agree?", "水在 100 °C（212 °F）沸腾。你的函数算出来是多少？") »
starter: |
  def to_fahrenheit(celsius):
      ...
# Expected results come from running this. It is not put in the site.
solution: |
  def to_fahrenheit(celsius):
      return celsius * 9 / 5 + 32
# The learner sees these.
examples:
  - to_fahrenheit(0)
  - to_fahrenheit(100)
# These run in the browser, and are not displayed.
hidden:
  - call: to_fahrenheit(-40)
    « text("about", "it is below freezing", "温度低于冰点", 4) »
  - call: to_fahrenheit(36.6)
    « text("about", "the result is not a whole number", "结果不是整数", 4) »
# These are not in the site. Only `chalkcell grade` runs them.
withheld:
  - to_fahrenheit(21.5)
# An answer that behaves like one of these wrong programs is told what it says.
mistakes:
  added-first:
    replace: celsius * 9 / 5 + 32
    with: (celsius + 32) * 9 / 5
    « text("says", "You added 32 before you multiplied. Which comes first?", "你先加了 32 再做乘法。应该先做哪一步？", 4) »
