"""A course of two exercises with `feedback: none`, and a secret in each key that can hold one."""

from support.courses import make_course, write

DOSE = """\
title: Dose
feedback: none
prompt: Write `dose(kg)`, which gives 1 ml for each 4 kg, with its fraction.
starter: |
  def dose(kg):
      ...
solution: |
  def private_helper(kg):
      return kg / 4

  def dose(kg):
      return private_helper(kg)
examples:
  - {call: dose(8), about: An ordinary child}
  - dose(100)
hidden:
  - {call: dose(41773091), about: SECRET situation}
  - dose(int(open("ward.txt").read()))
withheld:
  - dose(int(open("night.txt").read()))
generate: |
  def case(rng):
      return f"dose(int(open('drawn.txt').read()) + {rng.randint(1, 3)})"
compare: |
  def compare(got, expected, args):
      return abs(got - expected) < 1e-6 * int(open("limits.txt").read())
mistakes:
  rounds-down: {replace: " / ", with: " // ", says: "SECRET advice ![](hint-picture.svg)"}
partial: true
points: 6
"""
TABLETS = """\
title: Tablets
feedback: none
prompt: Write the class `Pack`, which is made from a number of tablets.
solution: |
  class Pack:
      def __init__(self, count):
          self.stock_left = count + 1
withheld:
  - Pack(62119843)
"""
ROUNDS_DOWN = "def dose(kg):\n    return kg // 4\n"
RIGHT_DOSE = "def dose(kg):\n    return kg / 4\n"


def exam_course(folder):
    make_course(folder, settings="solutions: on-request", dose=DOSE, tablets=TABLETS)
    numbers = {"ward": "83540127", "night": "12", "drawn": "20", "limits": "1"}
    picture = '<svg xmlns="http://www.w3.org/2000/svg"/>'
    files = {f"01-one/{name}.txt": text for name, text in numbers.items()}
    return write(folder, {**files, "01-one/hint-picture.svg": picture})
