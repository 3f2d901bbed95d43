"""The introductory course in `examples/`."""

import pytest

from chalkcell.items.exercise.exercise_spec import is_exercise
from chalkcell.items.kinds import SPECS
from chalkcell.items.quiz.quiz_spec import QUESTION_KINDS, QuizSpec
from support.courses import ROOT, chalkcell
from support.reading import read_clean

EXAMPLE = ROOT / "examples/intro-python"


@pytest.mark.slow
def test_check_finds_no_problem_and_has_no_note():
    result = chalkcell("check", EXAMPLE)
    assert (result.returncode, result.stderr) == (0, "")


def test_it_shows_every_kind_of_item_and_question_and_the_keys_for_real_assignments():
    course = read_clean(EXAMPLE)
    specs = [item.spec for item in course.items()]
    quizzes = [spec for spec in specs if isinstance(spec, QuizSpec)]
    questions = [question for quiz in quizzes for question in quiz.questions.values()]
    assert set(map(type, specs)) == set(SPECS)
    assert set(map(type, questions)) == set(QUESTION_KINDS)
    assert any(quiz.personal and quiz.pick for quiz in quizzes)

    exercises = [item.spec for item in course.items() if is_exercise(item)]
    cases = [case for spec in exercises for case in spec.written_cases()]
    assert {"uses", "feedback"} <= {key for spec in exercises for key in spec.model_fields_set}
    assert {"files", "weight", "required"} <= {k for case in cases for k in case.model_fields_set}
    cells = [cell for lesson in course.lessons for cell in lesson.pages["en"].cells]
    assert any(cell.uses and cell.continues for cell in cells)
