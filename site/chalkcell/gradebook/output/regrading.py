"""A later run into the same output folder: it may add to the marks there, but not lose them."""

import os
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from chalkcell.course.model import Course
from chalkcell.gradebook.hand_ins.collecting import collect
from chalkcell.gradebook.hand_ins.hand_in import HandIn
from chalkcell.gradebook.hand_ins.senders import Sender, SenderSignature, find_senders
from chalkcell.gradebook.notices import Notice, Unusable, listed
from chalkcell.gradebook.people.same_person import identity, spellings
from chalkcell_grader.words import message

from .earlier_run import Earlier, EarlierLearner, Request


@dataclass(frozen=True)
class Intake:
    """The hand-ins of a run, and the request that they answer."""

    request: Request
    hand_ins: list[HandIn]  # The newest batch first.
    unread: list[Sender]  # Of the files that are no hand-ins.
    notices: list[Notice]
    is_continued: bool = False


def take_in(request: Request, earlier: Earlier | None, course: Course, out: Path) -> Intake:
    """Hand-ins that are only a part of the class join those of the earlier runs."""
    if not (earlier and earlier.request and earlier.course == course.spec.id):
        return _collected(request, course, out)
    request = request.following(earlier.request)
    given = _collected(request, course, out)
    before, now = earlier.request.sources, request.sources
    # Where a platform is involved, a typed id does not show that its owner has handed in again.
    sent = set(map(identity, request.ids.values()))
    files = [
        replace(each, id="") if each.sender or identity(each.id) in sent else each
        for each in given.hand_ins
    ]
    if files and (now < before or (before - now and absent(earlier, files))):
        whole = _collected(earlier.request.continued_by(request), course, out)
        return replace(whole, is_continued=True)
    return given


def _collected(request: Request, course: Course, out: Path) -> Intake:
    ignored = [out, course.file.path.parent, *filter(None, [request.roster])]
    files: list[HandIn] = []
    notices: list[Notice] = []
    for at, batch in reversed([*enumerate(request.batches)]):
        found, unread = collect(batch, course.spec.id, ignoring=ignored)
        ignored += batch
        files += (replace(each, batch=at) for each in found)
        notices += unread
    senders = find_senders(
        {each.path: SenderSignature() for each in notices}
        | {each.path: SenderSignature(each.id, each.name) for each in files}
    )
    silent = [senders[each.path] for each in notices if each.path in senders]
    files = [replace(each, sender=senders.get(each.path)) for each in files]
    template = message("this file has no student id; ask for it again, with name and id filled in")
    notices += (Notice("unreadable", e.path, template) for e in files if not (e.id or e.sender))
    return Intake(request, [each for each in files if each.id or each.sender], silent, notices)


def absent(earlier: Earlier, hand_ins: Sequence[HandIn]) -> list[EarlierLearner]:
    """Those who have marks, and now no hand-in."""
    known = earlier.request.ids if earlier.request else {}
    ids = {identity(each.id) for each in hand_ins}
    ids.update(identity(known.get(each.sender.key, "")) for each in hand_ins if each.sender)
    return [each for each in earlier.graded if identity(each.id) not in ids]


def check_losses(
    earlier: Earlier,
    hand_ins: Sequence[HandIn],
    course: Course,
    items: Collection[str],
    given: Sequence[Path],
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
    gone = absent(earlier, hand_ins)
    explained = {*_mended(gone, hand_ins), *_taken_out(earlier, gone, given)}
    if lost := [each.id for each in gone if each.id not in explained]:
        template = message(
            "this folder has marks whose hand-ins are not in this run; give the class's hand-ins "
            "and options too, choose another `--out`, or add `--replace` to discard the marks "
            "of: {ids}"
        )
        raise Unusable(template, ids=listed(lost))
    return [each.id for each in gone]


def _mended(absent: Sequence[EarlierLearner], hand_ins: Sequence[HandIn]) -> Iterator[str]:
    """The same file, under the same name or from a known sender, now has another id."""
    files = {os.path.abspath(each.path): each for each in hand_ins}
    for learner in absent:
        file = files.get(os.path.abspath(learner.file or ""))
        if file and (file.sender or spellings(learner.name) & spellings(file.name)):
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
