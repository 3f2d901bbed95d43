"""Test code as cases, for any source."""

from pathlib import Path

import pytest
import yaml

from chalkcell.importing.cases.converting import convert_tests
from chalkcell.importing.cases.exercise_draft import ExerciseDraft, OriginalTest
from chalkcell.importing.notes import Notes, SourcePlace
from chalkcell.packages import Packages
from chalkcell.sandbox.pool import Sandbox

SOLUTION = """
def words(text):
    if not text:
        raise ValueError("no text")
    return text.split()

def sort(items):
    items.sort()

total = sum(prices)
"""


@pytest.fixture(scope="module")
def sandbox():
    with Sandbox(Packages(), 1) as sandbox:
        yield sandbox


def place(line):
    return SourcePlace(Path("source"), line)


def converted(sandbox, *tests, solution=SOLUTION, starter="", **keys):
    draft = ExerciseDraft(
        place(1), "it", "It", "Do it.", solution, starter, "prices = [1, 2]", **keys
    )
    tests = [
        OriginalTest(place(at), it) if isinstance(it, str) else it for at, it in enumerate(tests, 1)
    ]
    proven = convert_tests(draft, tests, sandbox, notes := Notes())
    return proven, yaml.load(proven.yaml, yaml.BaseLoader), [str(note) for note in notes]


def cases_of(exercise):
    cases = (case for group in ("examples", "hidden") for case in exercise.get(group, ()))
    return {case["call"].strip(): case.get("returns") or case.get("raises") for case in cases}


def test_each_kind_of_test_code_becomes_plain_cases(sandbox):
    _, exercise, notes = converted(
        sandbox,
        "assert 3 == total",
        "for text in ['a', 'b c']:\n    found = words(text)\n    assert found == text.split(' ')",
        "try:\n    words('')\nexcept ValueError:\n    pass\nelse:\n    raise AssertionError",
        "if len(words('x y')) != 2:\n    raise AssertionError('two')",
        "assert_in('q', words('q'))\nassert not sort([])",
        "items = [2, 1]\nsort(items)\nassert items == [1, 2]",
        "rows = [[4, 3]]\nsort(rows[0])\nassert rows == [[3, 4]]",
    )
    found = cases_of(exercise)
    wanted = {
        "total": "3",
        "words('a')": ["a"],
        "words('b c')": ["b", "c"],
        "words('')": "ValueError",
        "len(words('x y'))": "2",
        "'q' in words('q')": "True",
        "bool(sort([]))": "False",
        "items = [2, 1]\nsort(items)\nitems": ["1", "2"],
        "words('a') == ['a']": "True",
    }
    assert {call: found.get(call) for call in wanted} == wanted
    assert "rows = [[4, 3]]\nsort(rows[0])\nassert rows == [[3, 4]]\nTrue" in found
    assert [note[:33] for note in notes] == ["source:7: a test is kept whole, s"]


def test_tests_that_tell_nothing_are_left_out_and_each_cause_is_told_once(sandbox):
    proven, _, notes = converted(
        sandbox,
        "assert total == 3",
        "assert total == 4",
        "print(total == 3)",
        "assert (total == 3, 'always true')",
        "assert 1 < 2",
    )
    assert [test.place.line for test in proven.kept] == [1]
    assert [note.partition(", since ")[2] for note in notes] == [
        "the solution fails it in the sandbox: AssertionError; mend one of them, and import again",
        "nothing in it raises an error at a wrong answer (also line 4)",
        "it does not use the answer",
    ]


def test_a_case_that_would_judge_the_starter_otherwise_keeps_its_assertion(sandbox):
    solution, starter = "def is_odd(n):\n    return n % 2 == 1", "def is_odd(n):\n    return 0"
    tests = "assert is_odd(2) == False", "assert is_odd(3) is True"
    exercise = converted(sandbox, *tests, solution=solution, starter=starter)[1]
    assert cases_of(exercise) == {"is_odd(2) == False": "True", "is_odd(3)": "True"}


def test_cases_share_the_points_of_their_test(sandbox):
    proven, exercise, _ = converted(
        sandbox,
        OriginalTest(place(1), "assert total > 0\nassert total < 9", group="examples", points=1),
        OriginalTest(place(2), "assert total == 3", group="withheld", points=2),
    )
    weights = [float(case["weight"]) for case in [*exercise["examples"], *exercise["withheld"]]]
    assert weights == pytest.approx([0.5, 0.5, 2])
    assert (exercise["points"], proven.is_ready) == ("3", True)


def test_a_later_part_is_proven_with_the_earlier_answer(sandbox):
    first = converted(sandbox, "assert words('a') == ['a']")[0]
    solution = "def count(text):\n    return len(words(text))"
    draft = ExerciseDraft(place(1), "later", "Later", "Count.", solution, "", uses=[first])
    test = OriginalTest(place(1), "count('a b')", expects_solution=True)
    later = convert_tests(draft, [test], sandbox, Notes())
    assert "uses: [it]" in later.yaml
    assert cases_of(yaml.load(later.yaml, yaml.BaseLoader)) == {"count('a b')": None}
