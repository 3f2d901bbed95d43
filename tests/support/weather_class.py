"""A small course on the weather, and a class whose answers reach every part of the report."""

from chalkcell.items.quiz.personal import picked, pools
from support.courses import make_course, write
from support.handing_in import grade, hand_in

FROST = """\
title: {en: Days of frost, zh: 霜冻天数}
prompt: Write `frosts(lows)`, which counts the temperatures below 0.
starter: |
  def frosts(lows):
      ...
solution: |
  def frosts(lows):
      return sum(low < 0 for low in lows)
examples: ["frosts([3, -2])", "frosts([4])"]
hidden: ["frosts([-1, -5, 2])"]
withheld: ["frosts([0, 77])", "frosts([0, 0, -88])"]
mistakes:
  counts-zero: {replace: "< 0", with: "<= 0", says: Zero is not below zero.}
points: 4
"""
PRACTICE = """\
title: {en: Clouds, zh: 云}
questions:
  low:
    ask: Which clouds are low?
    choices: {stratus: Stratus, cumulus: Cumulus, fog: Fog, cirrus: Cirrus}
    answer: [stratus, cumulus, fog]
    partial: true
    points: 14
  kelvin:
    ask: What is <<c>> °C in kelvins?
    vary: "def values(rng): return dict(c=rng.randint(100, 999))"
    number: c + 273
  dew:
    ask: Why does dew form at night?
    rubric:
      cools: {text: The ground cools, points: 2}
      saturates: {text: The air is saturated, points: 1}
    why: Cold air holds less vapour.
"""
EXAM = """\
title: {en: Exam, zh: 考试}
feedback: none
personal: true
pick: 1
questions:
  wind: {ask: How many knots is a calm?, number: 0}
  rain: {ask: How many millimetres is an inch of rain?, number: 25.4, within: 0.1}
"""
ESSAY = """\
title: {en: Essay, zh: 论述}
feedback: none
questions:
  fronts:
    ask: Describe a cold front.
    rubric: {wedge: {text: Cold air wedges under warm air, points: 3}}
    why: It is denser.
"""
RIGHT = "def frosts(lows):\n    return len([x for x in lows if x < 0])"
COUNTS_ZERO = RIGHT.replace("<", "<=")
LONG_WAY = """\
def frosts(lows):
    found = []
    position = 0
    while position < len(lows):
        if not lows[position] >= 0 and lows[position] != 1000:
            found = found + [lows[position]]
        else:
            found = found + []
        position = position + 1
    total = 0
    for each in found:
        total = total + 1
    return total
"""
LONG_ANSWER = "<img src=x> The ground loses heat.\n\n" + "It goes on. " * 600 + "The last word."
ADJUSTMENTS = """\
id,item,points,comment,rubric
bo,frost,4,<b>Zero</b> is arguable.
cy,frost,1,It passes but was not your own method.
bo,practice/kelvin,1,
bo,practice/dew,2,What does the cooling do to the air?,cools
bo,essay/fronts,2,Say why it rises.
"""


def exam_question(id, *, own=True):
    (picked_for_them,) = picked(pools({"wind": 1, "rain": 1}, 1), id, "exam")
    return picked_for_them if own else ({"wind", "rain"} - {picked_for_them}).pop()


def _exam(id, *, own=True):
    return {exam_question(id, own=own): "0"}


def weather_hand_ins():
    kelvin = {"value": "1", "variant": 3}
    answers = {
        "ann": {
            "frost": {"code": COUNTS_ZERO},
            "practice": {"low": ["stratus", "fog"], "kelvin": kelvin, "dew": LONG_ANSWER},
            "exam": _exam("ann"),
        },
        "bo": {
            "frost": {"code": COUNTS_ZERO},
            "practice": {"kelvin": kelvin, "dew": "The ground cools."},
            "essay": {"fronts": "Warm air rises."},
        },
        "cy": {"frost": {"code": LONG_WAY}, "exam": _exam("cy", own=False)},
        "di": {"frost": {"code": "# Mine\n" + LONG_WAY.replace("found", "cold")}},
        "ed": {"frost": {"code": "def frosts(lows):\n    ...\n"}},
        "flo": {"frost": {"code": "def frosts(lows):\n    return 1 if len(lows) < 3 else 3"}},
    }
    files = {f"in/{id}.json": hand_in(id, each) for id, each in answers.items()}
    files["in/zh.json"] = hand_in("10", answers["ann"] | {"exam": {}}, "张伟", language="zh")
    return files | {f"in/a-{n}.txt": "notes" for n in range(8)}


def graded_weather_class(folder, course_name="my course"):
    items = {"frost": FROST, "practice": PRACTICE, "exam": EXAM, "essay": ESSAY}
    course = make_course(folder / course_name, settings="languages: [en, zh]", **items)
    ids = ["ann", "bo", "cy", "di", "ed", "flo", "gus"]
    roster = "id,name\n10,张伟\n" + "".join(f"{id},Example {id}\n" for id in ids)
    write(
        folder, {**weather_hand_ins(), "class.csv": roster, "_grades/adjustments.csv": ADJUSTMENTS}
    )
    arguments = [folder / "in", "--roster", folder / "class.csv", "--seed", "1"]
    return grade(course, *arguments, out=folder / "_grades")
