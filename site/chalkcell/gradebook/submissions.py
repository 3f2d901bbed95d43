"""A hand-in's answers, matched with what the course now asks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from chalkcell.compiled_course import Compiled
from chalkcell.course.model import Course
from chalkcell.items.exercise.compiled_exercise import CompiledExercise
from chalkcell.items.quiz.compiled_quiz import CompiledQuiz
from chalkcell.items.quiz.corrections.following import Change, Corrections, read_shown
from chalkcell.items.quiz.quiz_marks import QuestionResult, ids_in, mark_question

from .hand_in import HandIn, read_code, read_response

MAX_GONE = 50

Place = tuple[str, str | None]  # An item's id, and a question's.


@dataclass(frozen=True)
class Submission:
    """What there is to mark in a hand-in. Quizzes need no sandbox, so they are marked already."""

    hand_in: HandIn
    code: dict[str, str] = field(default_factory=dict)
    questions: dict[Place, QuestionResult] = field(default_factory=dict)
    changed: dict[Place, Change] = field(default_factory=dict)
    gone: list[Place] = field(default_factory=list)
    malformed: list[Place] = field(default_factory=list)


def read_submissions(
    hand_ins: Sequence[HandIn],
    course: Course,
    items: Mapping[str, Compiled],
    *,
    accept_changed: bool,
) -> list[Submission]:
    quizzes = {
        id: _QuizReader(item, hand_ins, accept_changed)
        for id, item in items.items()
        if isinstance(item, CompiledQuiz)
    }
    return [_read_submission(hand_in, course, items, quizzes) for hand_in in hand_ins]


def _read_submission(
    hand_in: HandIn,
    course: Course,
    items: Mapping[str, Compiled],
    quizzes: Mapping[str, "_QuizReader"],
) -> Submission:
    submission = Submission(hand_in)
    for id, item in items.items():
        if (answer := hand_in.answers.get(id)) is None:
            continue
        if isinstance(item, CompiledExercise):
            _read_exercise(submission, item, answer)
        elif isinstance(answer, dict):
            quizzes[id].read(submission, answer)
        else:
            submission.malformed.append((id, None))
    known = {item.id for item in course.items()}
    submission.gone.extend((id, None) for id in hand_in.answers if id not in known)
    del submission.gone[MAX_GONE:]
    return submission


def _read_exercise(submission: Submission, item: CompiledExercise, answer: object) -> None:
    id = item.exercise.id
    if (code := read_code(answer)) is None:
        submission.malformed.append((id, None))
        return
    submission.code[id] = code.text
    if code.version not in (None, item.version):
        submission.changed[id, None] = Change("marked")


class _QuizReader:
    """Reads a class's answers to one quiz."""

    def __init__(
        self, item: CompiledQuiz, hand_ins: Iterable[HandIn], accept_changed: bool
    ) -> None:
        self._id, self._accept_changed = item.quiz.id, accept_changed
        seen: dict[str, set[str]] = {}
        for hand_in in hand_ins:
            answers = hand_in.answers.get(self._id)
            for answer in answers.values() if isinstance(answers, dict) else ():
                if (response := read_response(answer)) and response.version:
                    seen.setdefault(response.version, set()).update(ids_in(response))
        self._questions = {each.id: Corrections(each, seen) for each in item.questions}
        self._by_version: dict[str | None, list[str]] = {}
        for id, each in self._questions.items():
            for version in each.versions:
                self._by_version.setdefault(version, []).append(id)

    def read(self, submission: Submission, answers: Mapping[str, Any]) -> None:
        homes = self._homes(answers)
        homeless = answers.keys() - homes.values()
        submission.gone.extend((self._id, id) for id in answers if id in homeless)
        for id in self._questions:
            if id in homes and answers[homes[id]] is not None:
                self._read_answer(submission, id, answers[homes[id]])

    def _homes(self, answers: Mapping[str, Any]) -> dict[str, str]:
        """For each question, the id of its answer. One that was renamed keeps its answers."""
        homes, moved = {}, {}
        for id, answer in answers.items():
            response = read_response(answer)
            same = self._by_version.get(response.version if response else None, [])
            if id in same:
                homes[id] = id
            elif len(same) == 1:
                moved[same[0]] = id
        homes = moved | homes
        rest = (answers.keys() - homes.values()) & self._questions.keys()
        return {id: id for id in rest} | homes

    def _read_answer(self, submission: Submission, id: str, answer: object) -> None:
        place, corrections = (self._id, id), self._questions[id]
        if (response := read_response(answer)) is None:
            submission.malformed.append(place)
            return
        if not "".join(response.value).strip():
            return
        response, change = corrections.follow(response, read_shown(answer))
        result = mark_question(corrections.question, response)
        if change and not result:
            change = Change("lost")
        elif change and change.kind == "reworded" and self._accept_changed:
            change = replace(change, kind="marked")
        if change:
            submission.changed[place] = change
        if result and (not change or change.kind == "marked"):
            submission.questions[place] = result
        elif not change:
            submission.malformed.append(place)
