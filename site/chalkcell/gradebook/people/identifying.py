"""Gives each hand-in the id of the learner whose it is. A platform's word counts before theirs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from chalkcell.gradebook.hand_ins.hand_in import HandIn, one_line
from chalkcell.gradebook.hand_ins.senders import Sender
from chalkcell.gradebook.notices import Notice, listed
from chalkcell.gradebook.rosters.roster import Roster
from chalkcell_grader.words import message

from .learners import Learner
from .same_person import are_strangers, identity, is_named, run_together, spellings
from .sender_matching import Account, match_senders


@dataclass(frozen=True)
class Identified:
    hand_ins: list[HandIn]
    known: list[Learner]  # Those whom more than a typed id tells of, still without their files.
    ids: dict[str, str]  # By the key of a sender, for the next run to keep.
    notices: list[Notice]


def identify(
    files: Sequence[HandIn],
    unread: Sequence[Sender],
    roster: Roster | None,
    remembered: Mapping[str, str],
) -> Identified:
    """`files` has the newest batch first. `unread` are the senders of those that were no use."""
    by_key: dict[str, Account] = {}
    for file in files:
        if file.sender:
            by_key.setdefault(file.sender.key, Account(file.sender, [])).files.append(file)
    for sender in unread:
        by_key.setdefault(sender.key, Account(sender, []))
    if not by_key:
        return Identified(list(files), [], dict(remembered), [])
    accounts = match_senders([*by_key.values()], roster) if roster else [*by_key.values()]
    loose = [each for each in files if not each.sender]
    register = _Register(accounts, loose, roster, remembered)
    hand_ins = [register.sent(file, account) for account in accounts for file in account.files]
    hand_ins += map(register.loose, loose)
    notices = [notice for account in accounts for notice in register.notices(account)]
    present = {each.id for each in hand_ins}
    ids = {each.key: id for each in accounts if (id := register.of[each].id) in present}
    return Identified(hand_ins, register.known, {**remembered, **ids}, notices)


class _Register:
    """The senders as learners, each with an id that nobody else has."""

    def __init__(
        self,
        accounts: Sequence[Account],
        loose: Sequence[HandIn],
        roster: Roster | None,
        remembered: Mapping[str, str],
    ) -> None:
        self._members = roster.members if roster else {}
        self._has_student_ids = bool(roster and roster.has_student_ids)
        self._has_typed_ids = bool(roster and roster.has_typed_ids)
        self._remembered = remembered
        self._typed_by: dict[str, list[Account]] = {}
        for account in accounts:
            for id in set(map(identity, account.typed_ids)):
                self._typed_by.setdefault(id, []).append(account)
        self._names = {form for each in accounts for form in spellings(each.sender.name)}
        self._names.update(form for e in self._members.values() for form in run_together(e.name))
        self._claimants = {
            id: [each for each in typists if self._claims(each, id)]
            for id, typists in self._typed_by.items()
        }
        self._loose_by_id: dict[str, list[HandIn]] = {}
        self._loose_by_name: dict[str, list[HandIn]] = {}
        for file in loose:
            self._loose_by_id.setdefault(identity(file.id), []).append(file)
            for form in run_together(file.name):
                self._loose_by_name.setdefault(form, []).append(file)
        self._taken = set(self._members)
        # Those who were graded before choose first, so that a newcomer never takes their id.
        in_turn = sorted(accounts, key=lambda each: each.key not in remembered)
        self.of = {each: self._learner(each) for each in in_turn}
        self.known = list(self.of.values())

        self._by_id: dict[str, list[Learner]] = {}
        for account, learner in self.of.items():
            for id in {*learner.aliases, *map(identity, account.typed_ids)}:
                self._by_id.setdefault(id, []).append(learner)
        sent = {each.member.id for each in accounts if each.member}
        silent = [Learner(e.id, e.name, e) for e in self._members.values() if e.id not in sent]
        self._nameless: dict[str, list[Learner]] = {}  # Those whose own id is not known, by name.
        for learner in [*self.known, *silent]:
            if not (learner.member and self._has_typed_ids) and not (
                learner.sender and learner.student_id
            ):
                for form in run_together(learner.name):
                    self._nameless.setdefault(form, []).append(learner)
        self._adopted: dict[str, Learner] = {}

    def _learner(self, account: Account) -> Learner:
        member, before = account.member, self._remembered.get(account.key, "")
        on_record = member.id if member and member.has_id and self._has_student_ids else ""
        if member and on_record and identity(before) not in member.aliases:
            before = ""  # What was typed then gives way to a roster that knows better.
        student_id = on_record or self._claimed_id(account)
        wishes = filter(None, [before, student_id, member.id if member else "", account.key])
        own = identity(member.id) if member else None
        free = (id for id in wishes if identity(id) == own or identity(id) not in self._taken)
        id = next(free, f"{account.key}-{len(self._taken)}")
        self._taken.add(identity(id))
        sender = account.sender
        signed = [
            each.name for each in account.files if not self._is_signed_by_other(each, account)
        ]
        fitting = (name for name in signed if not are_strangers(sender.name, name))
        is_readable = sender.platform == "moodle" and sender.name
        name = sender.name if is_readable else next(filter(None, fitting), sender.name)
        name = (member and member.name) or one_line(name)
        return Learner(
            id, name, member, sender=sender, in_group=account.in_group, student_id=student_id
        )

    def _claimed_id(self, account: Account) -> str:
        """The id that they typed, if nobody else has as good a claim to it."""
        mailed = (e for form in spellings(account.name) for e in self._loose_by_name.get(form, ()))
        for id in account.typed_ids or sorted({each.id for each in mailed}):
            claimants = self._claimants.get(identity(id), [account])
            is_free = self._members.get(identity(id)) in (None, account.member)
            if claimants == [account] and is_free and not self._was_anothers(id, account):
                return id
        return ""

    def _was_anothers(self, id: str, account: Account) -> bool:
        """Somebody else was graded under it in an earlier run, from a file with no sender."""
        first = min((each.batch for each in account.files), default=0)
        names = {account.name, *(each.name for each in account.files)}
        return identity(self._remembered.get(account.key, "")) != identity(id) and any(
            file.batch < first and not any(is_named(name, file.name) for name in names)
            for file in self._loose_by_id.get(identity(id), ())
        )

    def _claims(self, account: Account, id: str) -> bool:
        files = (each for each in account.files if identity(each.typed_id) == identity(id))
        return any(not self._is_signed_by_other(each, account) for each in files)

    def _is_signed_by_other(self, file: HandIn, account: Account) -> bool:
        """A name that is nobody's in the class may be a nickname."""
        is_own = is_named(account.name, file.name) or (
            not account.in_group and is_named(account.sender.name, file.name)
        )
        return not is_own and bool(account.name) and bool(self._names & run_together(file.name))

    def _is_anothers(self, id: str) -> bool:
        return identity(id) in self._members or len(self._typed_by.get(identity(id), ())) > 1

    def _is_own(self, id: str, account: Account) -> bool:
        member = account.member
        if member and identity(id) in self._members:
            return self._members[identity(id)] is member
        is_on_record = member and identity(id) in member.aliases
        return bool(is_on_record) or identity(id) == identity(self.of[account].student_id)

    def sent(self, file: HandIn, account: Account) -> HandIn:
        return replace(file, id=self.of[account].id, personal_id=self._personal_id(file, account))

    def _personal_id(self, file: HandIn, account: Account) -> str:
        """What was typed, unless there is reason to think that it is not the sender's."""
        learner, typed = self.of[account], file.typed_id
        if not typed:
            return learner.student_id or learner.id
        if account.in_group or self._is_own(typed, account):
            return typed
        if account.member and account.member.has_id and self._has_typed_ids:
            is_same_sort = _sort(typed) == _sort(account.member.id)
            if is_same_sort or identity(typed) in self._members:
                return account.member.id
        return (
            learner.student_id or learner.id if self._is_signed_by_other(file, account) else typed
        )

    def loose(self, file: HandIn) -> HandIn:
        """A file that came by another way joins the learner whose id, or else name, it has."""
        id = identity(file.id)
        owners = self._by_id.get(id, [])
        if member := self._members.get(id):
            owners = [each for each in owners if each.member is member]
        elif len(owners) != 1 or identity(owners[0].id) != id:
            owners = [each for each in owners if is_named(each.name, file.name)]
        if not (owners or member):
            named = (e for form in spellings(file.name) for e in self._nameless.get(form, ()))
            owners = list({each.id: each for each in named}.values())
        if len(owners) != 1:
            return file
        [owner] = owners
        if not owner.sender and owner.id not in self._adopted:
            own_id = owner.id if self._has_student_ids or id in self._taken else file.id
            self._taken.add(identity(own_id))
            self._adopted[owner.id] = replace(owner, id=own_id, student_id=own_id)
            self.known.append(self._adopted[owner.id])
        return replace(file, id=self._adopted.get(owner.id, owner).id)

    def notices(self, account: Account) -> Iterator[Notice]:
        learner, before = self.of[account], self._remembered.get(account.key)

        def notice(file: HandIn, template: str, **more: str) -> Notice:
            values = {"id": learner.id, "name": learner.name, "typed": file.typed_id}
            values |= {"signed": file.name, "sender": one_line(account.sender.name), **more}
            return Notice("sender", file.path, template, values, 1, [learner.id])

        for file in account.files[:1]:
            if account.namesakes:
                ids = listed(each.id for each in account.namesakes)
                yield notice(file, _NAMESAKES, ids=ids)
            if before and identity(before) != identity(learner.id):
                yield notice(file, _NEW_ID, before=before)
        faults = {self._fault(file, account): file for file in reversed(account.files)}
        yield from (notice(file, fault) for fault, file in faults.items() if fault)

    def _fault(self, file: HandIn, account: Account) -> str:
        learner, typed = self.of[account], file.typed_id
        if account.in_group:
            return ""
        if not typed:
            return _NO_ID
        if self._is_signed_by_other(file, account):
            return _OTHER_NAME
        if self._is_own(typed, account):
            if are_strangers(account.sender.name, file.name) and not (
                account.member and is_named(account.sender.name, account.member.name)
            ):
                return _OTHER_SENDER
            return "" if account.member or identity(typed) == identity(learner.id) else _OTHER_ID
        if account.member and self._has_student_ids and not self._has_typed_ids:
            # The whole class types another sort of id than the roster has.
            return _OTHER_ID if self._is_anothers(typed) else ""
        return _OTHER_ID if learner.student_id or account.member else _SHARED_ID


def _sort(id: str) -> str:
    """`s1001` and `s1010` are of one sort, and `1001` and `ann@example.org` are not."""
    return re.sub(r"\d+", "0", re.sub(r"[^\W\d]+", "a", id))


_NO_ID = message("this file has no id; `{id}` {name} sent it, so it is graded as theirs")
_OTHER_ID = message(
    "this file has the id `{typed}`, but `{id}` {name} sent it, so it is graded as theirs"
)
_OTHER_NAME = message(
    "this file is signed `{typed}` {signed}, but `{id}` {name} sent it, so it is graded as "
    "theirs; it may be a classmate's work"
)
_OTHER_SENDER = message(
    "this file is signed `{typed}` {signed} and was sent by {sender}; it is graded as `{id}`"
)
_SHARED_ID = message(
    "{name} sent this file with the id `{typed}`, which may be somebody else's, so it is graded "
    "as `{id}`; Moodle's worksheet or Canvas's export, as `--roster`, tells who is who"
)
_NAMESAKES = message(
    "{sender} sent this file, but the roster's rows of that name cannot be told from another "
    "learner's; give Moodle's worksheet or Canvas's export as `--roster`: {ids}"
)
_NEW_ID = message(
    "{name} was `{before}` in the earlier results, and by the roster is `{id}`; change that id in "
    "any rows of `adjustments.csv`, and in any `--extension`"
)
