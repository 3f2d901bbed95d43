"""Who is in the class, and which files are whose."""

import itertools
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from chalkcell.gradebook.hand_ins.hand_in import HandIn
from chalkcell.gradebook.hand_ins.senders import Sender
from chalkcell.gradebook.notices import Notice
from chalkcell.gradebook.rosters.roster import Member, Roster
from chalkcell_grader.words import message

from .same_person import (
    have_something_in_common,
    identity,
    is_named,
    is_one_person,
    name_parts,
    spellings,
)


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
