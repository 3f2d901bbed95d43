"""`chalkcell check` on cells, links, quizzes, solutions, starters and mistakes."""

import pytest

from support.check_reports import check, exercise
from support.courses import DOUBLE, chalkcell, make_course, write

LESSON = """\
# One

```python run
print(1 / 0)
```

```python run raises
print("fine")
```

```python run raises
int("x")
```

```python run
name = input("Name? ")
```

```python run
size = 2  # slider 0 5
print(1 / size)
```

```python run continue
print(size)
```

## A heading

[Here](#a-heading), [an exercise](#sound) and [there](../02-two#far) exist.

[This](#a-haeding) does not.

Nor does [that](../02-two/lesson.en.md#near).

```python run unfinished
print(____)
```
"""

QUIZ = """\
title: Quiz
questions:
  pick:
    ask: Which?
    choices:
      a: {en: big, zh: 大}
      b: {en: large, zh: 大}
      c: "True"
      d: "true"
    answer: a
  sort:
    ask: In order?
    order:
      one: the same
      two: the  same
  dice:
    ask: What does it print?
    code: |
      import random
      print(random.randint(1, 1000))
  seeded:
    ask: What does it print?
    code: |
      import random
      random.seed(4)
      print(random.randint(1, 1000))
"""

AREA = "def area(w, h):\n    return w * h"
MISTAKES = """
forbid: [math]
mistakes:
  sum: {says: x, replace: w * h, with: w + h, also: [{replace: w * h, with: h * w}]}
  unparsed: {says: x, replace: w * h, with: w *}
  unloaded: {says: x, code: import nowhere}
  forbidden: {says: x, code: "import math\\narea = math.hypot"}
  square: {says: x, replace: w * h, with: w * w}
  twin: {says: x, replace: w * h, with: w ** 2}
  uncaught: {says: x, replace: w * h, with: w * max(h, 3)}
  anything: {says: x, replace: w * h, with: w * h * 100, catch_all: true}
""".replace("w * max(h, 3)", '"w * max(h, 3)"')

ITEMS = {
    "sound": DOUBLE,
    "quiz": QUIZ,
    "unread": "title: No more\n",
    "failing": exercise("def f():\n    return 1 / 0", ["f()"]),
    "bad_setup": exercise("x = 1", ["x"], "setup: |\n  a = 1\n  b = nothing"),
    "forbidden": exercise("import math\nroot = math.isqrt", ["root(9)"], "forbid: [math]"),
    "starter": exercise("x = 1", ["x"], "starter: x = 2 - 1"),
    "unseeded": exercise("import random\nx = random.Random().random()", ["x"]),
    "seeded": exercise("import random\nx = random.randint(1, 6)", ["x"]),
    "rolling": exercise("import random\ndef f(): return random.randint(1, 6)", ["f()"]),
    "seed_in_case": exercise("from random import seed, random as f", ["seed(4); f()"]),
    "own_seed": exercise("import random\nx = random.Random(4).random()", ["x"]),
    "calendar": exercise("from datetime import date\nx = date.today().year", ["x"]),
    "set_order": exercise("def f(words):\n    return list(set(words))", ["f('abca')"]),
    "sorted_set": exercise("def f(words):\n    return sorted(set(words))", ["f('cabca')"]),
    "in_place": exercise("def tidy(xs):\n    xs.sort()", ["tidy([2, 1])"]),
    "private": exercise("class Box:\n    def __init__(self, n): self._n = n", ["[Box(1)]"]),
    "lenient": exercise("x = 1", ["x"], "compare: |\n  def compare(*_): return True"),
    "unlucky": exercise(
        "def f(n):\n    return 1 / n",
        more="""
        generate: |
          draws = []
          def case(rng):
              draws.append(1)
              return f"f({rng.randint(1, 99) if len(draws) < 150 else 0})"
        """,
    ),
    "mistakes": exercise(AREA, ["area(2, 3)", "area(5, 7)", "area(1, 4)"], MISTAKES),
    "unfair": exercise(
        "def helper():\n    return 1\ndef f():\n    return helper()",
        ["f()"],
        "hidden:\n  - helper()\nwithheld:\n  - f()",
    ),
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    files = {
        "course.yaml": "id: test\ntitle: Test\nlanguages: [en, zh]\n",
        "01-one/lesson.en.md": LESSON,
        "01-one/lesson.zh.md": "# 一\n\n\n```python run\nprint(1 / 0)\n```\n",
        "02-two/lesson.en.md": "# Two\n\n## Far\n\n```python run\nprint(2)\n```\n",
        "02-two/lesson.zh.md": "# 二\n\n```python run\nprint(2)\n```\n",
        **{f"01-one/{id}.yaml": text for id, text in ITEMS.items()},
    }
    return write(tmp_path_factory.mktemp("check"), files)


@pytest.fixture(scope="module")
def report(course):
    return check(course)


def by_line(faults):
    return {each.line: each.message for each in faults}


def test_every_cell_that_misbehaves_is_reported_at_its_line(report):
    faults = by_line(report.faults("lesson.en.md"))
    assert faults.keys() == {4, 7, 21, 32, 34}
    assert "raised ZeroDivisionError" in faults[4]
    assert "marked `raises`, but it runs to its end" in faults[7]
    assert "at `size = 0` this cell fails" in faults[21]
    assert report.fault("lesson.zh.md").line == 5


def test_a_withheld_case_is_not_offered_if_it_would_publish_a_file(tmp_path):
    more = "withheld:\n  - open('size.txt').read() == str(size)"
    item = exercise("size = 3 + 4", ["size > -100"], more)
    files = {"course.yaml": "id: a\ntitle: A\n", "one/lesson.md": "# One\n\n[It](size.yaml)\n"}
    files |= {"one/size.yaml": item, "one/size.txt": "7"}
    report = check(write(tmp_path, files))
    assert not any("size.txt" in each.below for each in report.faults("size"))
    assert any("would publish `size.txt`" in each.message for each in report.faults("size"))


def test_a_link_to_a_missing_heading_is_reported(report):
    faults = by_line(report.faults("lesson.en.md"))
    assert "did you mean `#a-heading`?" in faults[32]
    assert "`02-two/lesson.en.md` has no `#near`" in faults[34]


def test_choices_that_read_the_same_and_output_left_to_chance_are_reported(report):
    faults = by_line(report.faults("quiz"))
    assert faults.keys() == {7, 15, 18}
    assert "`a` and `b` have the same text in zh" in faults[7]
    assert "`one` and `two` have the same text;" in faults[15]
    assert "depends on chance" in faults[18]


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("failing", 5, "raised ZeroDivisionError"),
        ("bad_setup", 9, "NameError"),
        ("forbidden", 4, "the solution uses `math`"),
        ("starter", 7, "the starter passes every case"),
        ("unseeded", 3, "does not give the same results twice"),
        ("seeded", 3, "with other random numbers"),
        ("rolling", 3, "with other random numbers"),
        ("calendar", 3, "at a later time"),
        ("set_order", 3, "with its sets in another order"),
        ("in_place", 6, "doing nothing passes"),
        ("private", 7, "gives a `Box`, which cannot be compared"),
        ("lenient", 7, "`compare` accepts any result"),
        ("unlucky", 5, "with another seed"),
    ],
)
def test_an_exercise_that_could_give_a_wrong_verdict_is_refused(report, name, line, words):
    fault = report.fault(name)
    assert words in fault.message
    assert fault.line == line


@pytest.mark.parametrize("name", ["sound", "own_seed", "seed_in_case", "sorted_set", "unfair"])
def test_a_steady_exercise_is_not_refused(report, name):
    assert report.faults(name) == []


def test_each_wrong_program_must_be_caught_and_get_its_own_message(report):
    faults = by_line(report.faults("mistakes"))
    assert faults.keys() == set(range(12, 20))
    assert "`sum` passes every case in the site; add one" in faults[12]
    assert "does not parse" in faults[13]
    assert "does not load (ModuleNotFoundError" in faults[14]
    assert "told about `forbid`" in faults[15]
    assert "cannot tell it from `twin`" in faults[16]
    assert "cannot tell it from `square`" in faults[17]
    assert "add this under `hidden`" in faults[18]
    assert "diagnosed as `times-100`" in faults[19]


def test_a_case_that_is_unfair_or_repeated_is_a_note(report):
    notes = by_line(report.notes("unfair"))
    assert "needs `helper`" in notes[11]
    assert "is under `examples` too" in notes[13]


def test_a_file_that_cannot_be_read_is_reported_in_the_same_run(report):
    assert report.status == 1
    assert report.faults("unread")


@pytest.mark.usefixtures("report")
def test_only_picks_lessons_and_exercises(course):
    chosen = check(course, "two", "sound")
    assert (chosen.status, chosen.said) == (0, [])
    assert chosen.summary.startswith("No problems. 1 cell ran, 1 solution passed; ")
    assert {each.file for each in check(course, "02-two", "unread").said} == {"unread"}


def test_an_unknown_name_for_only_is_wrong_usage(tmp_path):
    result = chalkcell("check", make_course(tmp_path, double=DOUBLE), "--only", "duble")
    assert result.returncode == 2
    assert "did you mean `double`?" in result.stderr
