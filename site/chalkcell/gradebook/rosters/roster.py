"""The list of a class, as a teacher, a registry, Moodle or Canvas writes it."""

import functools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from chalkcell.gradebook.hand_ins.hand_in import one_line
from chalkcell.gradebook.notices import Notice, Unusable
from chalkcell.gradebook.people.same_person import identity
from chalkcell.gradebook.sheets.read_sheet import UNCLOSED, SheetRow, read_sheets
from chalkcell.problems import Problem, Refused
from chalkcell_grader.words import Words, message

from .moodle_worksheet import Worksheet, WorksheetRow, find_worksheet, resembles_worksheet
from .roster_headings import EMAILS, FAMILY_NAMES, GIVEN_NAMES, HAN, ID_NUMBERS, IDS, NAMES, heading
from .roster_table import RosterTable, Signatures, find_table, without_zero_fraction

# Canvas's export has these among its students.
_NO_LEARNERS = ("Points Possible", "Student, Test")
_CANVAS_HEADINGS = {"sisuserid", "sisloginid"}
_SUM = re.compile(r"(total|count|summe|gesamt|合计|总计|人数|共)[\W\d]*人?", re.IGNORECASE)
_RULED_LINE = re.compile(r"[\W_]*")
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")


@dataclass(frozen=True, eq=False)
class Member:
    id: str
    name: str
    line: int
    cells: Mapping[str, str]  # The whole row, by `heading`.
    id_title: str  # What the roster calls the column that `id` is from.
    has_id: bool = True  # If not, that cell is empty, and `id` is their email or the platform's.
    worksheet_row: WorksheetRow | None = None

    @property
    def canvas_id(self) -> str:
        return _canvas_id(self.cells)

    @functools.cached_property
    def aliases(self) -> set[str]:
        """The `identity` of each id that their row has."""
        ids = [self.id, self.email, self.email.partition("@")[0], *map(self.cells.get, IDS)]
        return set(map(identity, filter(None, ids)))

    @property
    def id_number(self) -> str:
        """What Moodle calls so, which may not be the id that learners typed."""
        return next((self.cells[each] for each in ID_NUMBERS if each in self.cells), "")

    @property
    def email(self) -> str:
        return _email(self.cells)


@dataclass(frozen=True)
class Roster:
    path: Path
    members: dict[str, Member] = field(default_factory=dict)  # By `identity`.
    notices: list[Notice] = field(default_factory=list)
    worksheet: Worksheet | None = None
    assignments: dict[str, float] = field(default_factory=dict)  # In Canvas's export, with points.
    has_typed_ids: bool = True  # Whether its ids are of the sort that learners typed.
    has_student_ids: bool = True  # Also if they are others, but no emails or platform's numbers.

    @functools.cached_property
    def is_canvas_export(self) -> bool:
        return any(each.canvas_id for each in self.members.values())


def read_roster(
    path: Path, signatures: Signatures, words: Words, senders: Sequence[str] = ()
) -> Roster:
    """With the names of a platform's `senders`, it need not have the ids that were typed."""
    errors: list[Notice] = []
    try:
        names = {part for name in (*signatures.values(), *senders) for part in _words(name)}
        sheets = read_sheets(path, names)
        worksheet = next(filter(None, map(find_worksheet, sheets)), None)
        tables = (
            [_in_worksheet(worksheet, signatures)] if worksheet else _tables(sheets, signatures)
        )
        roster = _unfilled(path, tables, signatures, worksheet)
        _check(tables, signatures, roster, by_platform=bool(senders))
        for table in tables:
            errors += _enrol(roster, table, by_platform=bool(senders))
        if senders and not worksheet and any(resembles_worksheet(each.rows) for each in tables):
            roster.notices.append(Notice("import", str(path), _REARRANGED))
        if not roster.members and not errors:
            raise Unusable(_NOBODY)
    except Unusable as failure:
        errors.append(failure.notice(str(path)))
    if errors:
        raise Refused(*(Problem(path, error.line, error.text(words)) for error in errors))
    return roster


_NOBODY = message("this roster has no id under its header")
_REARRANGED = message(
    "if this is Moodle's grading worksheet, its columns have been moved or removed, so it is not "
    "filled in and its times are not used; download it again"
)
_NO_IDS = message(
    "this roster has no column of ids that fits the hand-ins, which have ids such as `{id}`; "
    "add one, and head it `id`"
)


def _words(name: str) -> Iterable[str]:
    return re.findall(r"\w+", name)


def _unfilled(
    path: Path, tables: Sequence[RosterTable], signatures: Signatures, worksheet: Worksheet | None
) -> Roster:
    fitting = {id for table in tables if table.support for id in table.matched}
    has_typed_ids = bool(fitting) and 2 * len(fitting) >= len(signatures)
    has_student_ids = has_typed_ids or any(_has_student_ids(each, worksheet) for each in tables)
    return Roster(
        path,
        worksheet=worksheet,
        assignments={title: points for each in tables for title, points in _assignments(each)},
        has_typed_ids=has_typed_ids,
        has_student_ids=has_student_ids,
    )


def _has_student_ids(table: RosterTable, worksheet: Worksheet | None) -> bool:
    if worksheet and table.id_column == worksheet.places["identifier"]:
        return False
    title = heading(table.id_title)
    is_canvas_number = title == "id" and not _CANVAS_HEADINGS.isdisjoint(table.headings)
    return not (title in EMAILS or is_canvas_number or any(map(_EMAIL.fullmatch, table.ids[:5])))


def _assignments(table: RosterTable) -> Iterator[tuple[str, float]]:
    for _, cells in table.rows[:3]:
        for title, cell in zip(table.titles, cells, strict=False):
            if "Points Possible" in cells and re.fullmatch(r"\d[\d.,]*", cell):
                # As Canvas reads it: only the last point or comma is a decimal one.
                yield title, float(re.sub(r"[.,](?=.*[.,])", "", cell).replace(",", "."))


def _in_worksheet(worksheet: Worksheet, signatures: Signatures) -> RosterTable:
    """Its ids are those that were typed, or else the most telling that it has."""
    places = worksheet.places
    (_, titles), *rows = _as_meant([worksheet.header, *worksheet.rows])

    def evidence(table: RosterTable) -> tuple[float, bool, int]:
        title, is_number = heading(table.id_title), table.id_column == places["identifier"]
        is_known = title in IDS and not is_number and any(table.ids)
        return table.support, is_known or is_number, -IDS.index(title) if is_known else -len(IDS)

    others = {at for column, at in places.items() if column != "identifier"}
    columns = (at for at in range(len(titles)) if at not in others)
    tables = (RosterTable(titles, rows, at, signatures) for at in columns)
    return max(tables, key=evidence)


def _check(
    tables: Sequence[RosterTable], signatures: Signatures, roster: Roster, *, by_platform: bool
) -> None:
    is_proven = any(table.support for table in tables)
    has_no_ids = all(heading(table.id_title) in EMAILS for table in tables) or (
        roster.worksheet and not roster.has_student_ids
    )
    may_fit = is_proven or by_platform or "@" in "".join(signatures)
    if not tables or (has_no_ids and not may_fit):
        raise Unusable(_NO_IDS, id=next(iter(signatures), ""))
    for line, cells in (row for table in tables for row in table.rows):
        if UNCLOSED in cells:
            raise Unusable(message("a quotation mark in this row is never closed"), line=line)


def _tables(raw: list[list[list[SheetRow]]], signatures: Signatures) -> list[RosterTable]:
    sheets = [list(map(_as_meant, readings)) for readings in raw]
    found = [find_table(readings, signatures) for readings in sheets]
    # A sheet of learners who have all handed in nothing goes by the other sheets' heading.
    proven = [heading(table.id_title) for table in found if table and table.support]
    headings = [*filter(None, proven), *IDS]
    found = [
        table if table and table.support else find_table(readings, signatures, headings)
        for table, readings in zip(found, sheets, strict=True)
    ]
    return list(filter(None, found))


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


def _enrol(roster: Roster, table: RosterTable, *, by_platform: bool) -> Iterator[Notice]:
    """Yields the faults that make the roster unusable."""
    path = str(roster.path)
    for id, (line, row) in zip(table.ids, table.rows, strict=True):
        # Reversed, so that the first of two columns with one heading counts.
        cells = dict(
            reversed([*zip(table.headings, map(without_zero_fraction, row), strict=False)])
        )
        own = roster.worksheet.by_line[line] if roster.worksheet else None
        name = _unguarded(own.cell("name")) if own else ""
        name = name or _name(cells)
        name = name or _joined([row[at] for at in table.name_columns if at < len(row)])
        has_id = bool(id)
        if not id and own:
            id = _email(cells) or one_line(own.cell("identifier"))
        elif not id and by_platform:
            id = _email(cells) or (_canvas_id(cells) and f"canvas-{_canvas_id(cells)}")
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
            member = Member(id, name, line, cells, table.id_title, has_id, own)
            first = roster.members.setdefault(identity(id), member)
            if identity(first.name) != identity(name):
                template = message("`{name}` in line {line} has the id `{id}` too; mend one")
                values = {"name": first.name, "line": first.line, "id": id}
                yield Notice("roster", path, template, values, line)


def _first(cells: Mapping[str, str], headings: Sequence[str]) -> str:
    return next((cells[each] for each in headings if cells.get(each)), "")


def _email(cells: Mapping[str, str]) -> str:
    if any(each in cells for each in EMAILS):
        return _first(cells, EMAILS)
    addresses = set(filter(_EMAIL.fullmatch, cells.values()))
    return addresses.pop() if len(addresses) == 1 else ""


def _canvas_id(cells: Mapping[str, str]) -> str:
    return "" if _CANVAS_HEADINGS.isdisjoint(cells) else cells.get("id", "")


def _name(cells: Mapping[str, str]) -> str:
    whole, given, family = (_first(cells, each) for each in (NAMES, GIVEN_NAMES, FAMILY_NAMES))
    # Beside one half of a name, `Name`, `Nom` or `Nombre` is the other half.
    if whole and (bool(given) == bool(family) or given + family in whole):
        return whole
    given, family = given or whole, family or whole
    return _joined([family, given] if HAN.fullmatch(family + given) else [given, family])


def _joined(parts: list[str]) -> str:
    return ("" if HAN.fullmatch("".join(parts)) else " ").join(filter(None, parts))
