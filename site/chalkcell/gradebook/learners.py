"""Who is in the class, and which files are whose."""

import itertools
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from chalkcell_grader.words import message

from .hand_in import HandIn
from .notices import Notice, listed
from .roster import Member, Roster
from .same_person import (
    have_something_in_common,
    identity,
    is_named,
    is_one_person,
    name_parts,
    spellings,
)
from .senders import Sender

Duplicates = Literal["latest", "best"]


@dataclass(frozen=True)
class Learner:
    id: str
    name: str
    member: Member | None = None  # Their row in the roster.
    hand_ins: list[HandIn] = field(default_factory=list)
    misfiled: list[HandIn] = field(default_factory=list)  # Other people's files with this id.
    every_file: list[HandIn] = field(default_factory=list)  # Also those that later ones replaced.
    sender: Sender | None = None
    in_group: bool = False  # Whether `sender` is their group.
    student_id: str = ""  # That a platform may know them by. `id` can be one made up here.

    @property
    def canvas_id(self) -> str:
        sender = self.sender
        is_known = sender and sender.platform == "canvas" and sender.id.isdigit()
        return (self.member and self.member.canvas_id) or (sender.id if sender and is_known else "")

    @property
    def import_id(self) -> str:
        """A platform does not take `１００１` for `1001`."""
        return unicodedata.normalize("NFKC", self.student_id)

    @property
    def aliases(self) -> set[str]:
        """The `identity` of each id that names them."""
        own = filter(None, [self.id, self.student_id])
        return {*map(identity, own), *(self.member.aliases if self.member else ())}

    @property
    def is_several_people(self) -> bool:
        if self.sender:
            return False
        names = {each.name for each in self.hand_ins}
        return not all(is_one_person(*pair) for pair in itertools.combinations(names, 2))


def find_learners(
    hand_ins: Sequence[HandIn], roster: Roster | None, known: Sequence[Learner]
) -> list[Learner]:
    """The roster in its own order, then everyone else by id."""
    members = roster.members if roster else {}
    by_member = {each.member.id: each for each in known if each.member}
    on_roster = (
        by_member.get(e.id) or Learner(e.id, e.name, e, student_id=e.id if e.has_id else "")
        for e in members.values()
    )
    learners = {identity(each.id): each for each in on_roster}
    others = {identity(each.id): each for each in known if not each.member}
    for each in hand_ins:
        if identity(each.id) not in learners:
            others.setdefault(identity(each.id), Learner(each.id, "", student_id=each.id))
    learners |= {id: others[id] for id in sorted(others, key=_in_natural_order)}
    for hand_in in hand_ins:
        learner = learners[id := identity(hand_in.id)]
        learner.hand_ins.append(hand_in)
        if not learner.name:
            learners[id] = replace(learner, name=hand_in.name)
    enrolled = {form for each in members.values() for form in spellings(each.name)}
    absent = [set(name_parts(each.name)) for each in learners.values() if not each.hand_ins]

    def is_enrolled(name: str) -> bool:
        """A part of a name will do, if it fits somebody whose hand-in is missing."""
        parts = set(name_parts(name))
        is_absent = parts and any(parts <= each for each in absent)
        return bool(is_absent or enrolled & spellings(name))

    return [_with_own_files(each, is_enrolled) for each in learners.values()]


def _with_own_files(learner: Learner, is_enrolled: Callable[[str], bool]) -> Learner:
    """The roster says whose an id is. A name that it lacks may be a nickname, and is let pass."""
    if not (learner.sender or (learner.member and learner.member.name)):
        return learner
    files = learner.hand_ins
    sent = [each for each in files if each.sender]
    names = {learner.name, *(each.name for each in sent if each.personal_id == each.typed_id)}
    signed = [
        each
        for each in files
        if each.sender or (each.name and any(is_named(name, each.name) for name in names))
    ]
    contested = bool(sent) or (bool(signed) and learner.is_several_people)
    misfiled = [
        each for each in files if each not in signed and (contested or is_enrolled(each.name))
    ]
    own = [each for each in files if each not in misfiled]
    return replace(learner, hand_ins=own, misfiled=misfiled)


def _in_natural_order(id: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(30), identity(id))


def roll_call(learners: Sequence[Learner], roster: Roster | None) -> Iterator[Notice]:
    yield from roster.notices if roster else ()
    absent = [each for each in learners if each.member and not each.hand_ins]
    by_id = {identity(each.id).lstrip("0"): each for each in absent}
    by_name = {identity(each.name): each for each in absent if each.name}
    for learner in learners:
        values, ids = {"id": learner.id, "name": learner.name}, [learner.id]
        if learner.sender and not learner.hand_ins:
            template = message("`{id}` {name} is missing: nothing that they sent is a hand-in")
            path, line = (
                (roster.path, learner.member.line) if roster and learner.member else ("", 1)
            )
            yield Notice("missing", str(path or learner.sender.prefix), template, values, line, ids)
        elif roster and learner.member is None:
            template = message("`{id}` {name} is not on the roster")
            if like := by_id.get(identity(learner.id).lstrip("0")) or by_name.get(
                identity(learner.name)
            ):
                template = message(
                    "`{id}` {name} is not on the roster; is it `{other}` {other_name}? If so, "
                    "mend the id in this file or in the roster"
                )
                values |= {"other": like.id, "other_name": like.name}
            yield Notice("unknown", learner.hand_ins[0].path, template, values, 1, ids)
        elif roster and learner.member and not learner.hand_ins:
            template = message("`{id}` {name} is missing: no readable hand-in has this id")
            if learner.misfiled:
                template = message("`{id}` {name} is missing: only somebody else used this id")
            yield Notice("missing", str(roster.path), template, values, learner.member.line, ids)
        yield from _other_names(learner) if learner.member or learner.sender else ()


def _other_names(learner: Learner) -> Iterator[Notice]:
    def notice(hand_in: HandIn, template: str) -> Notice:
        values = {"id": learner.id, "name": learner.name, "typed": hand_in.name}
        return Notice("other-name", hand_in.path, template, values, 1, [learner.id])

    graded = message("this file is signed {typed}, but the roster gives its id `{id}` to {name}")
    not_graded = message(
        "this file is signed {typed}, but the roster gives its id `{id}` to {name}, so it "
        "is not graded; mend the id or the name in this file"
    )
    if not learner.member:
        not_graded = message(
            "this file is signed {typed}, but {name} has handed in with its id `{id}`, so it is "
            "not graded; mend the id or the name in this file"
        )
    yield from (notice(each, not_graded) for each in learner.misfiled)
    for each in learner.hand_ins:
        if not (each.sender or have_something_in_common(each.name, learner.name)):
            yield notice(each, graded)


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
