"""How `grade` marks and reports the cases that only it has."""

import pytest

from support.courses import make_course, write
from support.handing_in import grade, hand_in

pytestmark = pytest.mark.slow

TASK = "title: T\nprompt: P\nsolution: 'def f(n): return 2 * n'\nseconds: 0.3\n"
PARTIAL = TASK + "examples: [f(1)]\nhidden: [f(2)]\nwithheld: [f(3), f(4), f(5)]\npartial: true\n"
DRAWN = 'generate: |\n  def case(rng): return f"f({{rng.randint(10, {})}})"\n'


def hangs_on(condition):
    return {"code": f"def f(n):\n    while {condition}: pass\n    return 2 * n"}


@pytest.fixture(scope="module")
def grades(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpublished")
    items = {
        "partial": PARTIAL + "points: 5",
        "drawn": PARTIAL + DRAWN.format(9999) + "points: 6",
        "dozen": TASK + DRAWN.format(21),
    }
    answers = {
        "withheld": {"partial": hangs_on("n == 3"), "dozen": hangs_on("False")},
        "example": {"partial": hangs_on("n == 1")},
        "drawn": {"drawn": hangs_on("n > 9")},
    }
    write(folder, {f"in/{id}.json": hand_in(id, each) for id, each in answers.items()})
    return grade(make_course(folder / "course", **items), folder / "in", out=folder / "out")


def test_under_partial_a_time_out_costs_only_its_own_case(grades):
    assert grades.column("partial") == {"withheld": "4", "example": "4", "drawn": "0"}
    assert grades.column("drawn")["drawn"] == "5"


def test_a_time_out_on_a_withheld_case_is_named(grades):
    assert "Grading cases 2/3" in grades.feedback("withheld")
    assert "ran out of time on 1 of the cases" in grades.feedback("withheld")
    assert "of the cases that are not in the page" not in grades.feedback("example")


def test_the_report_says_which_exercise_has_nothing_unpublished(grades):
    assert grades.page().count("All of its cases are in the site") == 1
