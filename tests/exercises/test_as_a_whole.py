"""What holds for the bundled course from its first lesson to its last."""

import contextlib
import re

import pytest

from chalkcell.items.exercise.exercise_spec import ExerciseSpec
from chalkcell.items.quiz.quiz_spec import QuizSpec
from support.course_code import COURSE, course, prose
from support.courses import chalkcell_process, mostly_exhaustive

LESSONS = [lesson for lesson in course().lessons if lesson.numbered]


@pytest.mark.timeout(600)
@pytest.mark.usefixtures("bundled_site")  # So that its solutions are not run twice at once.
@pytest.mark.parametrize("only", mostly_exhaustive([["--only", "no-value"], []]), ids=str)
def test_check_proves_the_course_with_no_surviving_mutant_left_unexamined(only):
    result = chalkcell_process("check", COURSE, *only)
    assert (result.returncode, result.stderr) == (0, "")


def test_every_exercise_has_hints_cases_of_each_kind_and_three_mistakes():
    exercises = [item for item in course().items() if isinstance(item.spec, ExerciseSpec)]
    assert len(LESSONS) == 9
    assert len(exercises) >= 25
    for each in exercises:
        spec = each.spec
        assert all([spec.hints, spec.examples, spec.hidden, spec.withheld, spec.generate]), each.id
        assert len(spec.mistakes) >= 3, each.id


def test_quizzes_are_mixed_and_a_right_choice_does_not_stand_out():
    places, longest = [], []
    for lesson in LESSONS:
        required = (item for item in lesson.items.values() if not item.spec.optional)
        (quiz,) = (item for item in required if isinstance(item.spec, QuizSpec))
        questions = quiz.spec.questions.values()
        assert len(questions) >= 8
        assert len({question.kind for question in questions}) >= 2
        for question in (
            each for each in questions if isinstance(getattr(each, "answer", None), str)
        ):
            choices = question.choices
            assert all(each.why for id, each in choices.items() if id != question.answer), quiz.id
            places.append(list(choices).index(question.answer))
            for language in ("en", "zh"):
                lengths = {id: len(each.text.plain(language)) for id, each in choices.items()}
                right = lengths.pop(question.answer)
                assert right <= 1.3 * max(lengths.values()) + 3, (quiz.id, question.answer)
                longest.append(right > max(lengths.values()))
    assert max(map(places.count, places)) < 0.45 * len(places)
    assert sum(longest) < 0.4 * len(longest)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_both_languages_have_the_same_code_and_the_listings_run_on_cpython(lesson):
    english, chinese = ([cell.code for cell in lesson.pages[code].cells] for code in ("en", "zh"))
    assert english == chinese
    texts = prose(lesson.name).values()
    listings = {code for text in texts for code in re.findall(r"(?ms)^```python\n(.*?)^```", text)}
    with contextlib.chdir(lesson.folder):
        for code in listings:
            exec(code, {})
