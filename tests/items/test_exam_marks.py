"""What `grade` makes of an exercise with `feedback: none`."""

import pytest

from support.courses import write
from support.exam_exercises import RIGHT_DOSE, ROUNDS_DOWN, exam_course
from support.handing_in import grade, hand_in

PACK = "class Pack:\n    def __init__(self, n):\n        self.stock_left = n + 1\n"
ANSWERS = {
    "right": (RIGHT_DOSE, PACK),
    "down": (ROUNDS_DOWN, PACK.replace(" + 1", "")),
    "broken": ("def dose(kg):\n    return kg\n", "class Pack\n"),
}


@pytest.fixture(scope="module")
def grades(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exam")
    for id, (dose, tablets) in ANSWERS.items():
        answers = {"dose": {"code": dose}, "tablets": {"code": tablets}}
        write(folder, {f"in/{id}.json": hand_in(id, answers)})
    return grade(exam_course(folder / "course"), folder / "in", out=folder / "out")


def test_every_case_counts_and_none_as_published(grades):
    assert grades.column("dose") == {"right": "6", "down": "3", "broken": "0"}
    assert grades.column("tablets") == {"right": "1", "down": "0", "broken": "0"}
    assert grades.learner("right")["published"] == 0


def test_the_teacher_is_told_the_mistake(grades):
    assert "rounds-down" in grades.learner("down")["items"]["dose"]["mistakes"]
    assert "SECRET advice" in grades.page()


def test_a_learner_is_told_only_of_the_examples(grades):
    told = {id: grades.feedback(id) for id in ANSWERS}
    secrets = ["SECRET", "41773091", "62119843", ".txt", "rounds-down"]
    assert [each for each in secrets if each in "".join(told.values())] == []
    assert "Grading cases 1/3" in told["down"] and "Grading cases 0/1" in told["down"]
    assert "An ordinary child" in told["broken"] and "SyntaxError" in told["broken"]
