"""A later run into the same output folder: it may add to the marks there, but not lose them."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from chalkcell.course.model import Course
from chalkcell_grader.words import message

from .collecting import collect
from .earlier_run import Earlier, EarlierLearner, Request
from .hand_in import HandIn
from .learners import Learner
from .notices import Notice, Unusable, listed
from .same_person import identity, spellings


@dataclass(frozen=True)
class Intake:
    """The hand-ins of a run, and the request that they answer."""

    request: Request
    hand_ins: list[HandIn]
    notices: list[Notice]


def take_in(request: Request, earlier: Earlier | None, course: Course, out: Path) -> Intake:
    """Hand-ins that are only a part of the class join those of the earlier runs."""
    given = _collected(request, course, out)
    if not (given.hand_ins and earlier and earlier.request and earlier.course == course.spec.id):
        return given
    before, now = earlier.request.sources, request.sources
    if now < before or (before - now and absent(earlier, given.hand_ins)):
        return _collected(earlier.request.continued_by(request), course, out)
    return given


def _collected(request: Request, course: Course, out: Path) -> Intake:
    ignored = [out, course.file.path.parent, *filter(None, [request.roster])]
    notices: list[Notice] = []
    batches_by_id: dict[str, list[list[HandIn]]] = {}
    for batch in reversed(request.batches):
        found, unread = collect(batch, course.spec.id, ignoring=ignored)
        ignored += batch
        notices += unread
        by_id: dict[str, list[HandIn]] = {}
        for each in found:
            by_id.setdefault(identity(each.id), []).append(each)
        for id, files in by_id.items():
            batches_by_id.setdefault(id, []).append(files)
    hand_ins: list[HandIn] = []
    for batches in batches_by_id.values():
        files, notice = _current(batches, has_rule=bool(request.duplicates))
        hand_ins += files
        notices += [notice] if notice else []
    return Intake(request, hand_ins, notices)


def _current(batches: list[list[HandIn]], *, has_rule: bool) -> tuple[list[HandIn], Notice | None]:
    """Of the files with one id, newest batch first. A second hand-in must not blank a mark."""
    latest, *older = sorted(
        batches, key=lambda files: max(f.saved_at or f.modified for f in files), reverse=True
    )
    contents = [(each.name, each.answers) for each in latest]
    older = [[f for f in files if (f.name, f.answers) not in contents] for files in older]
    first, every = latest[0], [each for files in (latest, *older) for each in files]
    if has_rule or Learner(first.id, "", None, every).is_several_people:
        return every, None
    current, replaced = list(latest), []
    for files in older:
        answered = {id for each in current for id in each.given}
        for each in files:
            rest = {id: answer for id, answer in each.given.items() if id not in answered}
            current += [replace(each, answers=rest)] if rest else []
            replaced += [each.path] if rest != each.given else []
    template = message("`{id}` handed in again; this later file counts in place of: {files}")
    values = {"id": first.id, "files": listed(replaced)}
    notice = Notice("duplicate", first.path, template, values, 1, [first.id])
    return current, notice if replaced else None


def absent(earlier: Earlier, hand_ins: Sequence[HandIn]) -> list[EarlierLearner]:
    """Those who have marks, and now no hand-in."""
    ids = {identity(each.id) for each in hand_ins}
    return [each for each in earlier.graded if identity(each.id) not in ids]


def check_losses(
    earlier: Earlier, intake: Intake, course: Course, items: Collection[str], given: Sequence[Path]
) -> list[str]:
    """Refuses a run that would lose marks. Returns the ids that the teacher has taken out."""
    if earlier.course != course.spec.id:
        template = message(
            "this folder has the results of the course `{other}`; choose another `--out`, or add "
            "`--replace` to discard them"
        )
        raise Unusable(template, other=earlier.course)
    unchosen = {item.id for item in course.items()}.difference(items)
    if dropped := [id for id in earlier.answered if id in unchosen]:
        template = message(
            "this folder has marks that `--only` would remove; choose another `--out`, or add "
            "`--replace` to discard the marks for: {items}"
        )
        raise Unusable(template, items=listed(dropped))
    gone = absent(earlier, intake.hand_ins)
    explained = {*_mended(gone, intake.hand_ins), *_taken_out(earlier, gone, given)}
    if lost := [each.id for each in gone if each.id not in explained]:
        template = message(
            "this folder has marks whose hand-ins are not in this run; give the class's hand-ins "
            "and options too, choose another `--out`, or add `--replace` to discard the marks "
            "of: {ids}"
        )
        raise Unusable(template, ids=listed(lost))
    return [each.id for each in gone]


def _mended(absent: Sequence[EarlierLearner], hand_ins: Sequence[HandIn]) -> Iterator[str]:
    """The same file, under the same name, now has another id."""
    names = {os.path.abspath(each.path): each.name for each in hand_ins}
    for learner in absent:
        if spellings(learner.name) & spellings(names.get(os.path.abspath(learner.file or ""), "")):
            yield learner.id


def _taken_out(
    earlier: Earlier, absent: Sequence[EarlierLearner], given: Sequence[Path]
) -> list[str]:
    """Files removed from a folder that is graded again. If most are gone, it was reused instead."""
    folders = tuple(os.path.join(os.path.abspath(path), "") for path in given if path.is_dir())
    inside = {e.id for e in earlier.graded if os.path.abspath(e.file or "").startswith(folders)}
    gone = [each for each in absent if each.id in inside]
    # A file that is still there was overwritten or damaged, which nobody means to do.
    removed = [each.id for each in gone if not os.path.lexists(each.file or "")]
    return removed if 2 * len(gone) <= len(inside) else []
