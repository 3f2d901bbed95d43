"""A converted test means what the original did, or is listed as not converted."""

import json
import re

import pytest

from support.courses import chalkcell, write
from support.notebooks import answer, code, graded, imported
from support.reading import read_clean, spec_in

TRIED = "try:\n    assert f(1) == 2\n    score += 2\nexcept {}:\n    print('no')\n"
SCORED = "score = 0\n" + TRIED.format("AssertionError")
HELPERS = """
def check(got, wanted):
    print("ok" if got == wanted else "wrong")
def verify(got, wanted):
    assert got == wanted
"""


LETS_THROUGH = [
    SCORED + "score",
    SCORED + "print(score)",
    "assert callable(f)\n" + SCORED + "score",
    "assert callable(f)\nsum(f(x) == 2 * x for x in range(4))",
    "assert callable(f)\ndef mark():\n    return 4 * (f(1) == 2)\nmark()",
    TRIED.format(""),
    TRIED.format("(ValueError, Exception)"),
    SCORED + "except Exception:\n    raise",
    "def test():\n    try:\n        assert f(1) == 2\n    except:\n        pass\ntest()",
    "with contextlib.suppress(AssertionError):\n    assert f(1) == 2",
    "try:\n    if f(1) != 2: raise ValueError\nexcept ValueError:\n    pass",
    "check(f(1), 2)",
    "kit.kit_check(f(1), 2)",
    "doctest.testmod()",
    "assert (f(1) == 2, 'doubles')",
    "assert f(1) == 2 or 3",
]
OBJECTS = [
    SCORED + "assert score == 2",
    TRIED.format("AssertionError").replace("score += 2", "pass") + "    raise",
    "verify(f(1), 2)",
    "kit.kit_verify(f(1), 2)",
    "done = verify(f(1), 2)",
    "result = f(1)\nassert result == 2\nresult",
    "def assert_equal(a, b): assert abs(a - b) < 1\nassert_equal(f(1), 2.5)",
]


def with_tests(folder, tests):
    """The first test is in cell 3."""
    write(folder, {"kit.py": HELPERS.replace("def ", "def kit_")})
    cells = code(f"import kit{HELPERS}"), answer("def f(x): return 2 * x")
    return imported(folder, *cells, *map(graded, tests))


@pytest.mark.parametrize("test", LETS_THROUGH)
def test_a_test_that_lets_a_wrong_result_through_is_listed_and_not_converted(tmp_path, test):
    root, said = with_tests(tmp_path, [test])
    assert re.search("cell 3: .* left out", said)
    assert list(read_clean(root).items()) == []


def test_such_a_test_among_real_ones_is_listed_too(tmp_path):
    root, said = with_tests(tmp_path, ["check(f(1), 2)\nassert f(2) == 4"])
    assert [case.call.rpartition("\n")[2] for case in spec_in(root).examples] == ["f(2)"]
    assert "cell 3: `check(f(1), 2)` raises no error at a wrong result" in said


def test_a_test_that_objects_in_its_own_way_is_converted(tmp_path):
    root, said = with_tests(tmp_path, OBJECTS)
    assert "left out" not in said
    assert spec_in(root).points == len(OBJECTS)


def test_a_number_that_is_only_near_the_expected_one_fails_as_it_did(tmp_path):
    root, _ = imported(tmp_path, answer("def f(): return 1e-12"), graded("assert f() == 1e-12"))
    write(tmp_path, {"zero.py": "def f(): return 0", "right.py": "def f(): return 1e-12"})
    exercise = root / "01-week-1/f.yaml"
    codes = [
        chalkcell("try", exercise, tmp_path / name).returncode for name in ("zero.py", "right.py")
    ]
    assert codes == [1, 0]


def test_an_imported_exercise_passes_the_answers_that_its_tests_did(tmp_path):
    solution = "def f(x): return {1: [1, 2], 2: 0.3, 3: 4, 4: True, 5: None}[x]"
    tests = "assert f(1) == [1, 2]\nassert f(2) == 0.3\nassert f(3) == 4\nassert f(4) == True\n"
    tests += "assert f(5) is None"
    root, said = imported(
        tmp_path,
        code("rows = [1, 2]"),
        answer(solution.replace(": return", ": print('working'); return")),
        graded(tests, 3),
        graded("assert len(rows) == 2", 5),
    )
    assert "cell 4: a test was left out" in said
    assert (spec_in(root).points, spec_in(root).partial) == (3, False)

    changes = {"": "", "[1, 2]": "(1, 2)", "0.3": "0.1 + 0.2", " 4,": " 4.0,", "True": "1"}
    answers = {f"{at}.py": solution.replace(*pair) for at, pair in enumerate(changes.items())}
    files = [write(tmp_path, answers) / name for name in answers]
    lines = chalkcell("try", root / "01-week-1/f.yaml", *files, "--json").stdout.splitlines()
    assert [json.loads(line)["passed"] for line in lines] == [True, False, False, True, False]
    assert "`== True` and `== False` let 1 and 0 pass, and their cases do not" in said


def test_the_only_test_cell_with_points_stays_all_or_nothing(tmp_path):
    tests = graded("assert f(1) == 2\nassert f(2) == 4", 3), graded("assert f(3) == 6", 0)
    spec = spec_in(imported(tmp_path, answer("def f(x): return 2 * x"), *tests)[0])
    assert (spec.points, spec.partial) == (3, True)
    assert [(it.weight, it.required) for it in spec.examples] == [(1, True), (1, True), (0, False)]
