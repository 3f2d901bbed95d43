"""The list of a class, as a teacher, a registry, Moodle or Canvas writes it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from chalkcell.problems import Problem, Refused
from chalkcell_grader.words import Words, message

from .hand_in import one_line
from .notices import Notice, Unusable
from .read_sheet import UNCLOSED, SheetRow, read_sheets
from .roster_headings import EMAILS, FAMILY_NAMES, GIVEN_NAMES, HAN, ID_NUMBERS, IDS, NAMES, heading
from .roster_table import RosterTable, Signatures, find_table, without_zero_fraction
from .same_person import identity

# Canvas's export has these among its students.
_NO_LEARNERS = ("Points Possible", "Student, Test")
_SUM = re.compile(r"(total|count|summe|gesamt|合计|总计|人数|共)[\W\d]*人?", re.IGNORECASE)
_RULED_LINE = re.compile(r"[\W_]*")
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    line: int
    cells: Mapping[str, str]  # The whole row, by `heading`.
    id_title: str  # What the roster calls the column that `id` is from.

    @property
    def id_number(self) -> str:
        """What Moodle calls so, which may not be the id that learners typed."""
        return next((self.cells[each] for each in ID_NUMBERS if each in self.cells), "")

    @property
    def email(self) -> str:
        if any(each in self.cells for each in EMAILS):
            return _first(self.cells, EMAILS)
        addresses = set(filter(_EMAIL.fullmatch, self.cells.values()))
        return addresses.pop() if len(addresses) == 1 else ""


@dataclass(frozen=True)
class Roster:
    path: Path
    members: dict[str, Member] = field(default_factory=dict)  # By `identity`.
    notices: list[Notice] = field(default_factory=list)


def read_roster(path: Path, signatures: Signatures, words: Words) -> Roster:
    roster = Roster(path)
    errors: list[Notice] = []
    try:
        tables = _tables(path, signatures)
        for table in tables:
            errors += _enrol(roster, table)
        if not roster.members and not errors:
            raise Unusable(_NOBODY)
    except Unusable as failure:
        errors.append(failure.notice(str(path)))
    if errors:
        raise Refused(*(Problem(path, error.line, error.text(words)) for error in errors))
    return roster


_NOBODY = message("this roster has no id under its header")
_NO_IDS = message(
    "this roster has no column of ids that fits the hand-ins, which have ids such as `{id}`; "
    "add one, and head it `id`"
)


def _tables(path: Path, signatures: Signatures) -> list[RosterTable]:
    names = {part for name in signatures.values() for part in re.findall(r"\w+", name)}
    sheets = [list(map(_as_meant, readings)) for readings in read_sheets(path, names)]
    found = [find_table(readings, signatures) for readings in sheets]
    # A sheet of learners who have all handed in nothing goes by the other sheets' heading.
    proven = [heading(table.id_title) for table in found if table and table.support]
    headings = [*filter(None, proven), *IDS]
    found = [
        table if table and table.support else find_table(readings, signatures, headings)
        for table, readings in zip(found, sheets, strict=True)
    ]
    tables = list(filter(None, found))
    only_emails = all(heading(table.id_title) in EMAILS for table in tables)
    if not tables or (only_emails and not proven and "@" not in "".join(signatures)):
        raise Unusable(_NO_IDS, id=next(iter(signatures), ""))
    for line, cells in (row for table in tables for row in table.rows):
        if cells[-1] == UNCLOSED:
            raise Unusable(message("a quotation mark in this row is never closed"), line=line)
    return tables


def _as_meant(rows: list[SheetRow]) -> list[SheetRow]:
    return [
        (line, [UNCLOSED if UNCLOSED in cell else _unguarded(cell) for cell in cells])
        for line, cells in rows
    ]


def _unguarded(cell: str) -> str:
    """Without what keeps a spreadsheet from reading it as a number or a formula."""
    text = one_line(cell)
    guarded = re.fullmatch(r"""="(.*)"|'([\d=+@-].*)""", text)
    return text if guarded is None else guarded[1] or guarded[2] or ""


def _enrol(roster: Roster, table: RosterTable) -> Iterator[Notice]:
    """Yields the faults that make the roster unusable."""
    path = str(roster.path)
    for id, (line, row) in zip(table.ids, table.rows, strict=True):
        # Reversed, so that the first of two columns with one heading counts.
        cells = dict(
            reversed([*zip(table.headings, map(without_zero_fraction, row), strict=False)])
        )
        name = _name(cells) or _joined([row[at] for at in table.name_columns if at < len(row)])
        repeats_header = id and id == table.id_title
        is_sum = identity(id) not in table.matched and any(map(_SUM.fullmatch, (id, name)))
        if repeats_header or is_sum or name in _NO_LEARNERS or _RULED_LINE.fullmatch(id or name):
            continue
        if not id:
            template = message("`{name}` has no id in the roster, and is left out")
            roster.notices.append(Notice("roster", path, template, {"name": name}, line))
        elif re.fullmatch(r"\d[.,]\d+E\+\d+", id, re.IGNORECASE):
            template = message(
                "a spreadsheet has rounded this id to `{id}`; save the roster as .xlsx, or format "
                "the column as text"
            )
            yield Notice("roster", path, template, {"id": id}, line)
        else:
            member = Member(id, name, line, cells, table.id_title)
            first = roster.members.setdefault(identity(id), member)
            if identity(first.name) != identity(name):
                template = message("`{name}` in line {line} has the id `{id}` too; mend one")
                values = {"name": first.name, "line": first.line, "id": id}
                yield Notice("roster", path, template, values, line)


def _first(cells: Mapping[str, str], headings: Sequence[str]) -> str:
    return next((cells[each] for each in headings if cells.get(each)), "")


def _name(cells: Mapping[str, str]) -> str:
    whole, given, family = (_first(cells, each) for each in (NAMES, GIVEN_NAMES, FAMILY_NAMES))
    # Beside one half of a name, `Name`, `Nom` or `Nombre` is the other half.
    if whole and (bool(given) == bool(family) or given + family in whole):
        return whole
    given, family = given or whole, family or whole
    return _joined([family, given] if HAN.fullmatch(family + given) else [given, family])


def _joined(parts: list[str]) -> str:
    return ("" if HAN.fullmatch("".join(parts)) else " ").join(filter(None, parts))
