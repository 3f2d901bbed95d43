"""A hand-in's answers, matched with what the course now asks."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from chalkcell_grader.show import shorten
from chalkcell_grader.words import message

from ..compiling.course import Compiled
from ..compiling.exercise import CompiledExercise
from ..compiling.quiz import CompiledQuiz
from ..course.model import Course
from .hand_in import HandIn, read_code, read_response
from .notices import Notice, listed
from .quizzes import QuestionResult, mark_question

MAX_GONE = 50

Place = tuple[str, str | None]  # An item's id, and a question's.


@dataclass(frozen=True)
class Script:
    """What there is to mark in a hand-in. Quizzes need no sandbox, so they are marked already."""

    hand_in: HandIn
    code: dict[str, str] = field(default_factory=dict)
    questions: dict[Place, QuestionResult] = field(default_factory=dict)
    changed: list[Place] = field(default_factory=list)
    gone: list[Place] = field(default_factory=list)
    malformed: list[Place] = field(default_factory=list)


def read_script(
    hand_in: HandIn, course: Course, items: Mapping[str, Compiled], *, accept_changed: bool
) -> Script:
    script = Script(hand_in)
    for id, item in items.items():
        if (answer := hand_in.answers.get(id)) is None:
            continue
        if isinstance(item, CompiledExercise):
            _read_exercise(script, item, answer)
        elif isinstance(answer, dict):
            _read_quiz(script, item, answer, accept_changed)
        else:
            script.malformed.append((id, None))
    known = {item.id for item in course.items()}
    script.gone.extend((id, None) for id in hand_in.answers if id not in known)
    del script.gone[MAX_GONE:]
    return script


def _read_exercise(script: Script, item: CompiledExercise, answer: object) -> None:
    id = item.exercise.id
    if (code := read_code(answer)) is None:
        script.malformed.append((id, None))
        return
    script.code[id] = code.text
    if code.version not in (None, item.version):
        script.changed.append((id, None))


def _read_quiz(
    script: Script, item: CompiledQuiz, answers: dict[str, Any], accept_changed: bool
) -> None:
    quiz = item.quiz
    script.gone.extend((quiz.id, id) for id in answers if id not in quiz.spec.questions)
    for question in item.questions:
        place, answer = (quiz.id, question.id), answers.get(question.id)
        response = read_response(answer)
        if answer is None or (response and not "".join(response.value).strip()):
            continue
        if response and response.version not in (None, question.version):
            script.changed.append(place)
            if not accept_changed:
                continue
        if result := response and mark_question(question, response):
            script.questions[place] = result
        else:
            script.malformed.append(place)


def script_notices(
    scripts: Iterable[Script], course: Course, *, accept_changed: bool
) -> Iterator[Notice]:
    """A change in the course concerns many learners at once, so it is told once."""
    changed: dict[Place, list[str]] = {}
    gone: dict[Place, list[str]] = {}
    for script in scripts:
        id = script.hand_in.id
        for places, found in ((script.changed, changed), (script.gone, gone)):
            for place in places:
                found.setdefault(place, []).append(id)
        if script.malformed:
            template = message("the page would not have taken these answers, which get 0: {items}")
            values = {"items": listed(map(_name, script.malformed))}
            yield Notice("malformed", script.hand_in.path, template, values, 1, [id])

    files = {item.id: item.file for item in course.items()}
    for (item, question), ids in changed.items():
        if question is None or accept_changed:
            template = message(
                "`{item}` has changed since these learners answered it, and is marked as it now "
                "stands: {ids}"
            )
        else:
            template = message(
                "`{item}` has changed since these learners answered it, so they get 0 for it; if "
                "only its wording changed, use `--accept-changed`: {ids}"
            )
        where = files[item].problem(("questions", question) if question else ("prompt",), "")
        values = {"item": _name((item, question)), "ids": listed(ids)}
        yield Notice("changed", str(where.path), template, values, where.line, ids)
    for place, ids in gone.items():
        template = message("`{item}` is not in the course, so its answers are not marked: {ids}")
        values = {"item": _name(place), "ids": listed(ids)}
        yield Notice("gone", str(files.get(place[0], course.file).path), template, values, 1, ids)


def _name(place: Place) -> str:
    return shorten("/".join(part for part in place if part is not None), 100)
