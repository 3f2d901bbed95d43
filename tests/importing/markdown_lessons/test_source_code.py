"""A source's Python becomes live cells and exercises that work."""

import re

import pytest

from support.courses import chalkcell, try_answers
from support.markdown_sources import import_files


def myst(*cells):
    return "".join(f"```{{code-cell}}\n{cell}\n```\n\n" for cell in cells)


def live(options, code):
    lines = "".join(f"#| {option}\n" for option in options.split(", ") if option)
    return f"```{{pyodide}}\n{lines}{code}\n```\n\n"


CHECK = """\
feedback = None
if result == 0:
    feedback = {"correct": False, "message": "Not nothing."}
elif result == 7:
    feedback = {"correct": True, "message": "SECRET"}
else:
    feedback = {"correct": False, "message": "No."}
feedback"""
SAME_NAME = 'total = 11\n{"correct": envir_result["total"] == total}'
SOURCES = {
    "heights.csv": "2\n9\n",
    "unused.csv": "SECRET",
    "cells.md": myst(
        ":tags: [remove-cell]\nimport math\nkey = 'SECRET'",
        "%matplotlib inline\nheights = open('heights.csv').read().split()",
        ":tags: [raises-exception]\nclass Tide:\n    low = 2\nTide.high",
        ":tags: [hide-input]\nprint(Tide.low, heights, math.pi)",
        "print(key)",
        "import tide_tables\ntable = tide_tables.load()",
        "first = table[0]",
        "print(first)",
        ":tags: [raises-exception]\n1 / 0",
    )
    + "```python\nprint('only shown')\n```\n",
    "typed.md": "::: objectives\n- Add\n:::\n\n"
    "```python\ndepth = 3\n```\n\n```python\nfor name in collection:\n    depth = name\n```\n\n"
    "```python\nprint(depth)\n```\n\n```output\n3\n```\n\n"
    "```python\nprint(depth + 1)\n```\n\n```output\n5\n```\n\n"
    "```python\nprint(width)\n```\n\n```error\nNameError\n```\n",
    "apart.md": '!!! note\n    A\n\n```py title="One"\na = 1\n```\n\n```py\nprint(a)\n```\n\n'
    "```py\nprint(2)\n```\n\n```py\n>>> 3\n```\n",
    "tasks.qmd": live("", "low = 2\nspare = 0")
    + "## Range\n\nFind the **range**.\n\n"
    + live("setup: true, exercise: tidal_range", "high = 9")
    + live("exercise: tidal_range", "high - ______")
    + '::: {.hint exercise="tidal_range"}\n::: {.callout-note collapse="false"}\n'
    "Use `low`:\n\n```python\nlow\n```\n:::\n:::\n\n"
    + live("exercise: tidal_range, solution: true", "high - low")
    + live("exercise: tidal_range, check: true", CHECK)
    + live("exercise: twice", "def twice(n):\n    ______")
    + '::: {.solution exercise="twice"}\n```python\ndef twice(n):\n    return 2 * n\n```\n:::\n\n'
    + live("exercise: twice, check: true", '{"correct": envir_result["twice"](4) == 8}')
    + live("exercise: open", "______")
    + live("exercise: open, check: true", '{"correct": result > 7}')
    + live("exercise: ex_4", "______")
    + live("exercise: ex_4, check: true", CHECK)
    + live("exercise: total", "total = ______\ntotal")
    + live("exercise: total, solution: true", "total = 2 + 9\ntotal")
    + live("exercise: total, check: true", SAME_NAME),
    "blanks.qmd": live("", "low = 2")
    + live("", "high = low + ______")
    + live("exercise: free", "print(low)")
    + live("", "print(low + 1)")
    + live("", "print(high)"),
    "week/far.md": myst("print(open('../heights.csv').read())"),
    "closed.qmd": "---\nlive:\n  show-solutions: false\n  show-hints: false\n---\n"
    + live("exercise: half", "______")
    + live("exercise: half, hint: true", "SECRET")
    + live("exercise: half, solution: true", "1234 / 2"),
}


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    return import_files(tmp_path_factory.mktemp("code"), SOURCES, ".")


def fences(text):
    return re.findall(r"(?s)```(python[^\n]*)\n(.*?)\n```", text)


def test_check_finds_no_fault_in_what_was_imported(imported):
    result = chalkcell("check", imported.root)
    assert "lesson.md" not in result.stderr
    assert "SECRET" not in imported.everything()


def test_cells_continue_as_the_sources_did(imported):
    assert fences(imported.file("cells")) == [
        ("python run", "heights = open('heights.csv').read().split()"),
        ("python run continue", "class Tide:\n    low = 2"),
        ("python", "Tide.high"),
        ("python run continue", "import math\nprint(Tide.low, heights, math.pi)"),
        ("python", "print(key)"),
        ("python", "import tide_tables\ntable = tide_tables.load()"),
        ("python", "first = table[0]"),
        ("python", "print(first)"),
        ("python run continue raises", "1 / 0"),
        ("python", "print('only shown')"),
    ]
    assert imported.file("cells", "heights.csv") == "2\n9\n"


def test_one_cause_of_failure_is_told_once(imported):
    (note,) = [line for line in imported.said.splitlines() if "tide_tables" in line]
    assert note.startswith("cells.md:28: code that needs `tide_tables` is a listing")
    assert note.endswith("(also line 33, line 37)")
    assert "cells.md:24: code that needs what a hidden cell makes is a listing" in imported.said


def test_code_that_learners_type_along_runs_in_one_session_with_its_output(imported):
    text = imported.file("typed")
    assert [words for words, _ in fences(text)] == [
        "python run",
        "python",
        "python run continue",
        "python run continue",
        "python run continue raises",
    ]
    assert "::: details Output\n```text\n3\n```\n:::" in text
    (note,) = [line for line in imported.said.splitlines() if "prints something other" in line]
    assert note.startswith("typed.md:22:")
    assert "also" not in note


def test_listings_continue_only_where_they_need_to(imported):
    assert [words for words, _ in fences(imported.file("apart"))] == [
        'python run caption="One"',
        "python run continue",
        "python run",
        "python",
    ]


def test_a_live_exercise_keeps_its_prompt_setup_hint_and_verdicts(imported, tmp_path):
    (exercise,) = imported.root.glob("*/tidal-range.yaml")
    written = exercise.read_text()
    assert "Find the **range**." in written
    assert "Use `low`:" in written
    assert "spare" not in written
    assert "## Range\n\n[Exercise](tidal-range.yaml)\n\n::: solution" in imported.file("tasks")
    answers = {"right": "result = high - low", "wrong": "result = high", "zero": "result = 0"}
    verdicts = try_answers(exercise, answers, tmp_path)
    assert [name for name in answers if verdicts[name]["passed"]] == ["right"]
    assert "[Exercise](twice.yaml)" in imported.file("tasks")


def test_a_checks_own_names_stay_apart_from_the_answers(imported, tmp_path):
    (exercise,) = imported.root.glob("*/total.yaml")
    verdicts = try_answers(exercise, {"right": "total = 11", "wrong": "total = 12"}, tmp_path)
    assert (verdicts["right"]["passed"], verdicts["wrong"]["passed"]) == (True, False)
    assert "result" not in exercise.read_text()


def test_the_solution_that_is_shown_is_one_that_passes(imported):
    assert "::: solution\n```python\nresult = high - low\n" in imported.file("tasks")


def test_with_no_solution_the_checks_value_stands_in_or_else_it_is_a_draft(imported):
    assert "result = 7" in imported.file("tasks", "ex-4.yaml")
    assert "result > 7" in imported.file("tasks", "_open.yaml")
    assert "an exercise with no solution is a draft" in imported.said


def test_a_cell_to_finish_stays_live_and_stops_only_what_needs_it(imported):
    assert fences(imported.file("blanks")) == [
        ("python run", "low = 2"),
        ("python run continue unfinished", "high = low + ______"),
        ("python run", "# From the cells above:\nlow = 2\n\nprint(low)"),
        ("python run", "# From the cells above:\nlow = 2\n\nprint(low + 1)"),
        ("python", "print(high)"),
    ]


def test_data_from_further_up_the_folder_is_taken_along(imported):
    assert fences(imported.file("far")) == [("python run", "print(open('heights.csv').read())")]
    assert imported.file("far", "heights.csv") == "2\n9\n"


def test_a_solution_that_the_source_hid_is_only_in_the_exercises_file(imported):
    assert "1234" not in imported.file("closed")
    assert "1234 / 2" in imported.file("closed", "half.yaml")
