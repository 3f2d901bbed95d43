"""A converted test means what the original did, or is listed as not converted."""

import json
import re

import pytest

from support.courses import chalkcell, write
from support.notebooks import answer, code, graded, imported
from support.reading import read_clean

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


def with_tests(folder, tests, *more_cells):
    """The first test is in cell 3."""
    write(folder, {"kit.py": HELPERS.replace("def ", "def kit_")})
    cells = code(f"import kit{HELPERS}"), answer("def f(x): return 2 * x")
    return imported(folder, *cells, *map(graded, tests), *more_cells)


@pytest.mark.parametrize("test", LETS_THROUGH)
def test_a_test_that_lets_a_wrong_result_through_is_listed_and_not_converted(tmp_path, test):
    root, said = with_tests(tmp_path, [test])
    assert re.search("cell 3: .* left out", said)
    assert list(read_clean(root).items()) == []


PICK = "def pick(x): return {1: [1, 2], 2: 0.3, 3: 4, 4: True, 5: None, 6: 1e-12}[x]"
PICKED = enumerate(["== [1, 2]", "== 0.3", "== 4", "== True", "is None", "== 1e-12"], 1)
OTHERS = [
    answer("def half(x): return x // 2"),
    graded("check(half(2), 1)\nassert half(4) == 2\nassert half(8) == 4", 3),
    graded("assert half(6) == 3", 0),
    code("rows = [1]"),
    answer("def total(): return sum(rows) + half(2)"),
    graded("unused = 0\nrows.append(2)\nassert total() == 4"),
    graded(
        "rows.append(3)\n### AUTOTEST total()\nrows.clear()\nif rows:\n    ### AUTOTEST 1\n    0"
    ),
    code("names = ['a', 'b']"),
    answer(PICK.replace(": return", ": print('working'); return")),
    graded("\n".join(f"assert pick({x}) {expected}" for x, expected in PICKED), 3),
    graded("assert len(names) == 2", 5),
    answer("class Box: pass\n### BEGIN SOLUTION\nbox = Box()\n### END SOLUTION", "box"),
    graded("assert isinstance(box, Box)"),
]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """Its folder, what the import said, and its exercises."""
    root, said = with_tests(tmp_path_factory.mktemp("meaning"), OBJECTS, *OTHERS)
    return root, said, {item.id: item.spec for item in read_clean(root).items()}


def test_a_test_that_objects_in_its_own_way_is_converted(course):
    assert course[2]["f"].points == len(OBJECTS)


def test_a_check_that_only_prints_among_real_ones_is_listed(course):
    assert "cell 11: `check(half(2), 1)` raises no error at a wrong result" in course[1]


def test_the_only_test_cell_with_points_stays_all_or_nothing(course):
    spec = course[2]["half"]
    assert (spec.points, spec.partial) == (3, True)
    assert [(it.weight, it.required) for it in spec.examples] == [(1, True), (1, True), (0, False)]


def test_a_case_repeats_what_the_tests_above_it_did_and_not_what_follows(course):
    assert [case.call for case in course[2]["total"].examples] == [
        "rows.append(2)\ntotal()",
        "rows.append(2)\nrows.append(3)\ntotal()",
    ]
    assert "cell 16: an AUTOTEST within a block was left out" in course[1]


def test_a_case_does_not_make_anew_what_the_starter_made(course):
    assert [case.call for case in course[2]["box"].examples] == ["isinstance(box, Box)"]


def test_a_test_that_does_not_use_the_answer_earns_nothing(course):
    assert "cell 20: a test was left out, since it does not use the answer" in course[1]
    assert (course[2]["pick"].points, course[2]["pick"].partial) == (3, False)


def test_an_imported_exercise_passes_the_answers_that_its_tests_did(course, tmp_path):
    changes = {" 4,": " 4.0,", "[1, 2]": "(1, 2)", "0.3": "0.1 + 0.2", "1e-12": "0", "True": "1"}
    answers = {f"{at}.py": PICK.replace(*pair) for at, pair in enumerate(changes.items())}
    files = [write(tmp_path, answers) / name for name in answers]
    tried = chalkcell("try", course[0] / "01-week-1/pick.yaml", *files, "--json")
    passed = [json.loads(line)["passed"] for line in tried.stdout.splitlines()]
    assert passed == [True, False, False, False, False]
    assert "its case does not let 1 or 0 pass" in course[1]
