"""The list of a class, as a teacher, a registry, Moodle or Canvas writes it."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from pathlib import Path

from chalkcell_grader.words import Words, message

from ..problems import Problem, Refused
from .hand_in import one_line
from .names import identity
from .notices import Notice, Unusable
from .sheets import UNCLOSED, Row, read_sheets

MAX_TITLE_ROWS = 30

# Headers as `heading` leaves them, the most specific first.
_EMAILS = "emailaddress email 邮箱 电子邮件地址".split()
_IDS = (
    "studentid studentnumber studentno 学号 学生学号 學號 学籍号 学工号 考号 sisuserid idnumber "
    "learnerid matriculationnumber sid id userid 编号 sisloginid username 用户名"
).split() + _EMAILS
_NAMES = "name fullname studentname learnername 姓名 学生姓名 student learner 学生 名字".split()
_GIVEN_NAMES = "firstname givenname 名".split()
_FAMILY_NAMES = "lastname surname familyname 姓 姓氏".split()
# Canvas's export has these among its students.
_NO_LEARNERS = ("Points Possible", "Student, Test")
# A ruled line, or a sum under the table.
_FOOTER = re.compile(r"[\W_]+|(total|count|合计|总计|人数|共)[\W\d]*人?", re.IGNORECASE)
_HAN = re.compile("[\u3400-\u9fff]+")


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    line: int
    cells: Mapping[str, str]  # The whole row, by `heading`.

    @property
    def email(self) -> str:
        return _first(self.cells, _EMAILS)


@dataclass(frozen=True)
class Roster:
    path: Path
    members: dict[str, Member] = field(default_factory=dict)  # By `identity`.
    notices: list[Notice] = field(default_factory=list)


def heading(cell: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", identity(cell[:100]))


def read_roster(
    path: Path, handed_in: Set[str], words: Words, names: Set[str] = frozenset()
) -> Roster:
    """Of several columns of ids, the one that has most of the identities `handed_in` counts."""
    roster = Roster(path)
    errors: list[Notice] = []
    try:
        tables = [table for readings in read_sheets(path, names) if (table := _table(readings))]
        for table in tables:
            errors += _enrol(roster, table, handed_in)
        if not roster.members and not errors:
            raise Unusable(_NOBODY if tables else _NO_HEADER)
    except Unusable as failure:
        errors.append(failure.notice(str(path)))
    if errors:
        raise Refused(*(Problem(path, error.line, error.text(words)) for error in errors))
    return roster


_NOBODY = message("this roster has no id under its header")
_NO_HEADER = message(
    "this roster has no column of ids; head that column `id` or `学号`, and the names `name`"
)

_Table = list[tuple[int, dict[str, str]]]


def _table(readings: list[list[Row]]) -> _Table:
    """The header is the row with the most headings that are known."""
    known = {*_IDS, *_NAMES, *_GIVEN_NAMES, *_FAMILY_NAMES}
    candidates = [
        (len(known.intersection(header)), header, rows, at)
        for rows in readings
        for at, (_, cells) in enumerate(rows[:MAX_TITLE_ROWS])
        if set(header := [_known_part(cell, known) for cell in cells]).intersection(_IDS)
    ]
    if not candidates:
        return []
    _, header, rows, at = max(candidates, key=lambda candidate: candidate[0])
    if unclosed := next((line for line, cells in rows if UNCLOSED in cells[-1]), None):
        raise Unusable(message("a quotation mark in this row is never closed"), line=unclosed)
    # Reversed, so that the first of two columns with one heading counts.
    return [
        (line, dict(reversed([*zip(header, map(_unguarded, cells), strict=False)])))
        for line, cells in rows[at:]
    ]


def _known_part(cell: str, known: Set[str]) -> str:
    """A header in two languages, such as `学号 Student ID`, counts by its Chinese."""
    whole = heading(cell)
    return next((part for part in [whole, *_HAN.findall(whole)] if part in known), whole)


def _unguarded(cell: str) -> str:
    """Without what keeps a spreadsheet from reading it as a number or a formula."""
    text = one_line(cell)
    guarded = re.fullmatch(r"""="(.*)"|'([\d=+@-].*)""", text)
    return text if guarded is None else guarded[1] or guarded[2] or ""


def _enrol(roster: Roster, table: _Table, handed_in: Set[str]) -> Iterator[Notice]:
    """Yields the faults that make the roster unusable."""
    (_, header), *rows = table

    def evidence(column: str) -> tuple[int, bool]:
        ids = {identity(cells.get(column, "")) for _, cells in rows}
        return len(ids & handed_in), any(ids)

    column, path = max(filter(header.__contains__, _IDS), key=evidence), str(roster.path)
    for line, cells in rows:
        id, name = cells.get(column, ""), _name(cells)
        repeats_header = id == header[column]
        if repeats_header or name in _NO_LEARNERS or _FOOTER.fullmatch(id or name or "-"):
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
            first = roster.members.setdefault(identity(id), Member(id, name, line, cells))
            if identity(first.name) != identity(name):
                template = message("`{name}` in line {line} has the id `{id}` too; mend one")
                values = {"name": first.name, "line": first.line, "id": id}
                yield Notice("roster", path, template, values, line)


def _first(cells: Mapping[str, str], headings: Sequence[str]) -> str:
    return next((cells[each] for each in headings if cells.get(each)), "")


def _name(cells: Mapping[str, str]) -> str:
    whole, given, family = (_first(cells, each) for each in (_NAMES, _GIVEN_NAMES, _FAMILY_NAMES))
    if _HAN.fullmatch(family + given):
        return whole or family + given
    return whole or f"{given} {family}".strip()
