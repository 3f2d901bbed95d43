"""What the teacher is told of answers that do not fit the course as it now stands."""

from collections.abc import Iterable, Iterator

from chalkcell.course.model import Course
from chalkcell.items.column import Place
from chalkcell.items.exercise.exercise_result import ExerciseResult
from chalkcell_grader.value_text import shorten
from chalkcell_grader.words import message

from .hand_ins.hand_in import one_line
from .marked import Marked
from .notices import Notice, listed

MAX_REWORDINGS = 10

_CHANGED = {
    "marked": message(
        "`{item}` has changed since these learners answered it, and is marked as it now "
        "stands: {ids}"
    ),
    "reworded": message(
        "`{item}` has changed since these learners answered it, so they get 0 for it; if "
        "only its wording changed, use `--accept-changed`: {ids}"
    ),
    "several": message(
        "`{item}` now takes several choices, but these learners could pick only one, so they get "
        "0 for it; to let any of them earn the point, keep one as `answer` and list the others "
        "under `also_right`: {ids}"
    ),
    "lines": message(
        "`{item}` has changed since these learners answered it, and their answers have lines that "
        "it does not give now, so they get 0 for it; if you changed those lines, use "
        "`--accept-changed` to mark the answers by running them: {ids}"
    ),
    "lost": message(
        "`{item}` has changed, and what these learners answered cannot be found in it, so they "
        "get 0 for it; to mark them, put it back as they saw it while you grade, and correct only "
        "its answer: {ids}"
    ),
}
_ASSUMED = message(
    "`{item}` has changed since these learners answered it, and their files do not say what it "
    "showed then; it is marked as it now stands, which is right only if each id names the same "
    "choice or item as before, and `vary` draws the same values: {ids}"
)
_UNKNOWN_TAKEN_AS = message(
    "in `{item}`, an option that is no longer there is taken to be `{now}`: {ids}"
)
_TAKEN_AS = message("in `{item}`, what read `{earlier}` is taken to be `{now}`: {ids}")
_NOT_THEIRS = message(
    "these answers are not to the questions or variants that `{id}` was given, so they earn "
    "nothing unless you mark them; the file may be a copy, the id may have been mistyped, or the "
    "quiz's questions or points may have changed since: {items}"
)
_AUTHORS_PARTS = message(
    "`{item}` does better with your solutions to the earlier parts than with these learners' own "
    "answers, so it is marked with yours: {ids}"
)
_GONE = message("`{item}` is not in the course, so its answers are not marked: {ids}")
_DISPLACED = message(
    "`{item}` now names another question, so the answers given under that id are not marked; if "
    "their question is still there, give it that id again: {ids}"
)


def answer_notices(hand_ins: Iterable[Marked], course: Course) -> Iterator[Notice]:
    """A change in the course concerns many learners at once, so it is told once."""
    changed: dict[tuple[Place, str], list[str]] = {}
    taken_as: dict[Place, dict[tuple[str, str], list[str]]] = {}
    gone: dict[Place, list[str]] = {}
    helped: dict[Place, list[str]] = {}
    for marked in hand_ins:
        id, answers = marked.hand_in.id, marked.answers
        for place, change in answers.changed.items():
            is_assumed = change.kind == "marked" and change.assumed
            template = _ASSUMED if is_assumed else _CHANGED[change.kind]
            changed.setdefault((place, template), []).append(id)
            for pair in change.taken_as if change.kind == "marked" else ():
                taken_as.setdefault(place, {}).setdefault(pair, []).append(id)
        for place, result in answers.results.items():
            if isinstance(result, ExerciseResult) and result.authors_parts == "counted":
                helped.setdefault(place, []).append(id)
        for place in answers.gone:
            gone.setdefault(place, []).append(id)
        if answers.not_theirs:
            values = {"id": answers.learner, "items": listed(map(_name, answers.not_theirs))}
            yield Notice("variant", marked.hand_in.path, _NOT_THEIRS, values, 1, [id])
        if answers.malformed:
            template = message("the page would not have taken these answers, which get 0: {items}")
            values = {"items": listed(map(_name, answers.malformed))}
            yield Notice("malformed", marked.hand_in.path, template, values, 1, [id])

    files = {item.id: item.file for item in course.items()}

    def about(place: Place, template: str, ids: list[str], **more: str) -> Notice:
        item, question = place
        where = files[item].problem(("questions", question) if question else ("prompt",), "")
        values = {"item": _name(place), "ids": listed(ids), **more}
        return Notice("changed", str(where.path), template, values, where.line, ids)

    for (place, template), ids in changed.items():
        yield about(place, template, ids)
    for place, pairs in taken_as.items():
        for (earlier, now), ids in list(pairs.items())[:MAX_REWORDINGS]:
            template = _TAKEN_AS if earlier else _UNKNOWN_TAKEN_AS
            yield about(place, template, ids, earlier=one_line(earlier), now=one_line(now))
    for place, ids in helped.items():
        where = files[place.item].problem(("uses",), "")
        values = {"item": _name(place), "ids": listed(ids)}
        yield Notice("lab", str(where.path), _AUTHORS_PARTS, values, where.line, ids)
    for (item, question), ids in gone.items():
        file = files.get(item, course.file)
        if question and ("questions", question) in file.lines:
            yield about(Place(item, question), _DISPLACED, ids)
        else:
            values = {"item": _name(Place(item, question)), "ids": listed(ids)}
            yield Notice("gone", str(file.path), _GONE, values, 1, ids)


def _name(place: Place) -> str:
    return shorten(str(place), 100)
