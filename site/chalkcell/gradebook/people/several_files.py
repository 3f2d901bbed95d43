"""Which of one learner's several files count."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Literal

from chalkcell.gradebook.hand_ins.hand_in import HandIn
from chalkcell.gradebook.notices import Notice, listed
from chalkcell_grader.words import message

from .learners import Learner

Duplicates = Literal["latest", "best"]


def contenders(learner: Learner, rule: Duplicates | None) -> list[HandIn]:
    """The hand-ins that need marking. With none for a learner who has some, they are unsettled."""
    files = [] if learner.is_several_people else learner.hand_ins
    if rule == "best" or not files:
        return files
    joined = _joined(_newest_first(files) if rule == "latest" else [files])
    return [joined] if joined else []


def _newest_first(files: Sequence[HandIn]) -> list[list[HandIn]]:
    stated = all(each.saved_at for each in files)
    by_time: dict[datetime, list[HandIn]] = {}
    for each in files:
        by_time.setdefault((stated and each.saved_at) or each.modified, []).append(each)
    return [by_time[time] for time in sorted(by_time, reverse=True)]


def _joined(ranks: Sequence[Sequence[HandIn]]) -> HandIn | None:
    """Each item has its answer from the first rank that has one; None if that rank disagrees."""
    answers: dict[str, object] = {}
    for files in ranks:
        new: dict[str, object] = {}
        for id, answer in (pair for each in files for pair in each.given.items()):
            if id not in answers and new.setdefault(id, answer) != answer:
                return None
        answers |= new
    every = [each for files in ranks for each in files]
    whole = (each for each in every if each.given == answers)
    return next(whole, None) or replace(every[0], answers=answers)


def finalists(totals: Mapping[HandIn, float], days_late: Callable[[HandIn], int]) -> list[HandIn]:
    """The contenders joined, best first: once as of each day on which one came, earliest first."""
    ranked = sorted(totals, key=lambda each: (-totals[each], days_late(each)))
    days = sorted(set(map(days_late, ranked)))
    joined = (_joined([[each] for each in ranked if days_late(each) <= day]) for day in days)
    return list(filter(None, joined))


def choice_notice(
    learner: Learner, rule: Duplicates | None, chosen: HandIn | None
) -> Notice | None:
    """What to say of the hand-in that counts, if there were several."""
    if len(learner.hand_ins) < 2:
        return None
    if learner.is_several_people:
        template = message(
            "{count} hand-ins have the id `{id}` but different names, so it has no marks; mend "
            "the id or the name in the file that is wrong: {files}"
        )
    elif chosen is None and rule:
        template = message(
            "{count} hand-ins have the id `{id}` and none is the latest, so it has no marks; "
            "remove the outdated ones, or use `--duplicates best`: {files}"
        )
    elif chosen is None:
        template = message(
            "{count} hand-ins have the id `{id}`, so it has no marks; remove the outdated ones, "
            "or use `--duplicates latest` or `--duplicates best`: {files}"
        )
    elif rule == "best" and any(f.given.keys() - chosen.given.keys() for f in learner.hand_ins):
        template = message(
            "{count} hand-ins have the id `{id}`; the late ones are left out, since their penalty "
            "would cost as much as they add, or more: {files}"
        )
    elif _joined([learner.hand_ins]) and any(chosen.given != f.given for f in learner.hand_ins):
        template = message(
            "{count} hand-ins have the id `{id}` and answer different things, so they count "
            "together: {files}"
        )
    elif all(chosen.given != each.given for each in learner.hand_ins):
        template = message(
            "{count} hand-ins have the id `{id}`, and count together; where they differ, "
            "`--duplicates` has picked the answer: {files}"
        )
    elif rule == "latest":
        template = message("{count} hand-ins have the id `{id}`; this is the latest of: {files}")
    elif rule == "best":
        template = message("{count} hand-ins have the id `{id}`; this is the best of: {files}")
    else:
        template = message("{count} hand-ins have the id `{id}` and the same answers: {files}")
    files = listed(f"{each.path} ({each.name})" for each in learner.hand_ins)
    values = {"count": len(learner.hand_ins), "id": learner.id, "files": files}
    path = (chosen or learner.hand_ins[0]).path
    return Notice("duplicate", path, template, values, 1, [learner.id])
