"""Finds each sender's row in the roster, by the best evidence that tells them from all others."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from chalkcell.gradebook.hand_ins.hand_in import HandIn
from chalkcell.gradebook.hand_ins.senders import Sender
from chalkcell.gradebook.rosters.roster import Member, Roster

from .same_person import are_strangers, identity, is_named, name_parts, run_together, spellings


@dataclass(frozen=True, eq=False)
class Account:
    """All that one sender has sent, and whose it is."""

    sender: Sender
    files: list[HandIn]  # Those that could be read, newest batch first.
    member: Member | None = None
    in_group: bool = False
    namesakes: list[Member] = field(default_factory=list)  # If it is unclear which row is theirs.

    @property
    def key(self) -> str:
        row = self.member and self.member.worksheet_row
        return f"moodle-{row.participant}" if row and self.in_group else self.sender.key

    @property
    def name(self) -> str:
        return (self.member and self.member.name) or self.sender.name

    @property
    def typed_ids(self) -> list[str]:
        return list(dict.fromkeys(each.typed_id for each in self.files if each.typed_id))


Index = dict[str, list[Member]]
Clue = Callable[[Account], Iterable[Member]]


def match_senders(accounts: Sequence[Account], roster: Roster) -> list[Account]:
    members = list(roster.members.values())
    if roster.worksheet and all(each.sender.platform == "moodle" for each in accounts):
        return _by_worksheet(accounts, members)
    clues = _Clues(members)
    found: dict[Account, Member] = {}

    def follow(clue: Clue, among: Iterable[Account]) -> None:
        taken = {member.id for member in found.values()}
        waiting = (each for each in among if each not in found)
        options = {e: {m.id: m for m in clue(e) if m.id not in taken} for e in waiting}
        sole = {each: next(iter(rows.values())) for each, rows in options.items() if len(rows) == 1}
        claims = Counter(member.id for member in sole.values())
        found.update(pair for pair in sole.items() if claims[pair[1].id] == 1)

    follow(clues.canvas_id, accounts)
    # Somebody whom Canvas's own export lacks is not their namesake in it.
    others = [e for e in accounts if not (roster.is_canvas_export and clues.is_canvas_user(e))]
    for clue in (clues.name_and_id, clues.name):
        follow(clue, others)
    unnamed = [each for each in others if not clues.name(each)]
    for clue in (clues.part_of_name, clues.signed_id, clues.id, clues.signed_name):
        follow(clue, unnamed)
    unclear = {each: clues.name(each) for each in others if each not in found}
    return [
        replace(each, member=found.get(each), namesakes=unclear.get(each, [])) for each in accounts
    ]


def _by_worksheet(accounts: Sequence[Account], members: Sequence[Member]) -> list[Account]:
    """A group's folder has the group's number, which may also be some participant's."""
    rows = [(each, each.worksheet_row) for each in members if each.worksheet_row]
    by_number = {row.participant: member for member, row in rows}
    by_group: Index = {}
    for member, row in rows:
        for cell in set(map(_joined, row.details)) - {_joined(member.name), ""}:
            by_group.setdefault(cell, []).append(member)

    def group_of(account: Account) -> list[Member]:
        own = by_number.get(account.sender.id)
        is_person = own and is_named(account.sender.name, own.name)
        return [] if is_person else by_group.get(_joined(account.sender.name), [])

    if not any(map(group_of, accounts)):
        return [replace(each, member=by_number.get(each.sender.id)) for each in accounts]
    unknown = [replace(each, in_group=True) for each in accounts if not group_of(each)]
    return [replace(e, member=m, in_group=True) for e in accounts for m in group_of(e)] + unknown


def _joined(name: str) -> str:
    return "".join(name_parts(name.replace("_", " ")))


class _Clues:
    """Each gives the rows that a sender might be."""

    def __init__(self, members: Sequence[Member]) -> None:
        def index(keys: Callable[[Member], Iterable[str]]) -> Index:
            found: Index = {}
            for member in members:
                for key in set(keys(member)):
                    found.setdefault(key, []).append(member)
            return found

        self._by_canvas_id = index(lambda each: [each.canvas_id] if each.canvas_id else [])
        self._by_name = index(lambda each: run_together(each.name))
        self._by_part = index(lambda each: name_parts(each.name))
        self._by_id = index(lambda each: each.aliases)

    def is_canvas_user(self, account: Account) -> bool:
        return account.sender.platform == "canvas" and account.sender.id.isdigit()

    def canvas_id(self, account: Account) -> list[Member]:
        return self._by_canvas_id.get(account.sender.id, []) if self.is_canvas_user(account) else []

    def name(self, account: Account) -> list[Member]:
        return self._called(account.sender.name)

    def name_and_id(self, account: Account) -> list[Member]:
        typed = self._typed(account)
        return [each for each in self.name(account) if each in typed]

    def part_of_name(self, account: Account) -> list[Member]:
        """As when a middle name is left out, or a group's name is put first."""
        parts = set(name_parts(account.sender.name))
        rows = (each for part in parts for each in self._by_part.get(part, ()))
        shared = ((each, parts.intersection(name_parts(each.name))) for each in rows)
        return [e for e, both in shared if len(both) > 1 and is_named(account.sender.name, e.name)]

    def signed_id(self, account: Account) -> list[Member]:
        signed = {each.name for each in account.files}
        return [e for e in self._typed(account) if any(is_named(e.name, name) for name in signed)]

    def id(self, account: Account) -> list[Member]:
        return [e for e in self._typed(account) if not are_strangers(account.sender.name, e.name)]

    def signed_name(self, account: Account) -> list[Member]:
        rows = (each for file in account.files for each in self._called(file.name))
        return [each for each in rows if not are_strangers(account.sender.name, each.name)]

    def _typed(self, account: Account) -> list[Member]:
        return [each for id in account.typed_ids for each in self._by_id.get(identity(id), ())]

    def _called(self, name: str) -> list[Member]:
        rows = (each for form in sorted(spellings(name)) for each in self._by_name.get(form, ()))
        return list({each.id: each for each in rows}.values())
