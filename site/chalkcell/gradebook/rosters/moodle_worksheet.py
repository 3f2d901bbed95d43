"""Reads an assignment's grading worksheet from Moodle.

Its headings are in the teacher's language, so its columns are known by their order and values.
"""

import functools
import itertools
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from chalkcell.gradebook.people.same_person import identity
from chalkcell.gradebook.sheets.read_sheet import SheetRow

_PARTICIPANT = re.compile(r"\s*(\D{2,}?)\s*(\d+)\s*")
_NUMBER = re.compile(r"\s*(\d+(?:[.,]\d+)?)\s*")
_TIME = re.compile(r"(?=.*\d[:.h]\s?\d\d)(?=.*(?:\d{4}|\d[/.-]\d\d?[/.-]\d)).{,100}")
# The end of a status such as "Submitted for grading - Extension granted until: …".
_EXTENSION = re.compile(r"[:：]\s*([^:：]{,50}\d{4}.{,50}?)[\s-]*$")
# For a sheet whose columns somebody has moved, or that has no maximum to be known by.
_ENGLISH = {
    "identifier": "identifier",
    "fullname": "name",
    "status": "status",
    "duedate": "due",
    "grade": "grade",
    "maximumgrade": "maximum",
    "lastmodified(submission)": "submitted",
    "lastmodified(grade)": "graded",
}


@dataclass(frozen=True)
class Worksheet:
    header: SheetRow
    rows: list[SheetRow]  # Each is as long as the header, with its cells as they came.
    places: dict[str, int]  # Of the columns that were found, by the names in `_ENGLISH`.

    @functools.cached_property
    def by_line(self) -> dict[int, "WorksheetRow"]:
        return {line: WorksheetRow(self, line, cells) for line, cells in self.rows}

    @functools.cached_property
    def maximum(self) -> float | None:
        """None for a scale, or an assignment that takes no grade."""
        found = (_NUMBER.fullmatch(row.cell("maximum")) for row in self.by_line.values())
        numbers = {float(each[1].replace(",", ".")) for each in found if each}
        return numbers.pop() if len(numbers) == 1 and "grade" in self.places else None

    @functools.cached_property
    def usual_due(self) -> str:
        """Once anybody's due date is overridden, every row has one."""
        dates = Counter(row.cell("due") for row in self.by_line.values())
        return dates.most_common(1)[0][0] if 2 * max(dates.values()) > len(self.rows) else ""


@dataclass(frozen=True, eq=False)
class WorksheetRow:
    sheet: Worksheet
    line: int
    cells: list[str]

    def cell(self, column: str) -> str:
        at = self.sheet.places.get(column)
        return "" if at is None or _is_blank(self.cells[at]) else self.cells[at].strip()

    @property
    def participant(self) -> str:
        return re.sub(r"\D", "", self.cell("identifier"))

    @property
    def details(self) -> list[str]:
        """The cells before the grade, which hold the learner's ids, status and group."""
        return self.cells[: self.sheet.places.get("grade")]

    @property
    def extensions(self) -> list[str]:
        """Moodle has two kinds: one that is granted, and a due date that is overridden."""
        cells = [self.cell("status")] if "status" in self.sheet.places else self.details
        found = (_EXTENSION.search(cell[-300:]) for cell in cells if " - " in cell)
        due = self.cell("due")
        overridden = [due] if due and due != self.sheet.usual_due else []
        return [*(each[1] for each in found if each), *overridden]


def find_worksheet(readings: Sequence[list[SheetRow]]) -> Worksheet | None:
    return next(filter(None, map(_worksheet, readings)), None)


def resembles_worksheet(rows: Sequence[SheetRow]) -> bool:
    """For one that was not found, because its columns have been moved."""
    columns = [*itertools.zip_longest(*(cells for _, cells in rows if any(cells)), fillvalue="")]
    has_participants = any(all(_PARTICIPANT.fullmatch(c[:100]) for c in each) for each in columns)
    return has_participants and sum(map(_are_times, columns)) > 1


def _worksheet(rows: list[SheetRow]) -> Worksheet | None:
    for header in rows:
        titles = enumerate(map(identity, header[1]))
        places = {_ENGLISH[title]: at for at, title in titles if title in _ENGLISH}
        if {"identifier", "graded"} <= places.keys():
            below = _participants(rows, header, places["identifier"])
            return Worksheet(header, below, places) if below else None
    for header, (_, cells) in itertools.pairwise(rows):
        if len(header[1]) > 5 and not re.search(r"\d", header[1][0]):
            below = _participants(rows, header, 0) if _PARTICIPANT.fullmatch(cells[0]) else []
            if below:
                places = _by_values([*zip(*(cells for _, cells in below), strict=True)])
                return Worksheet(header, below, places) if places else None
    return None


def _participants(rows: list[SheetRow], header: SheetRow, at: int) -> list[SheetRow]:
    width = len(header[1])
    below = [(line, (cells + [""] * width)[:width]) for line, cells in rows if line > header[0]]
    found = [(_PARTICIPANT.fullmatch(row[1][at][:100]), row) for row in below]
    word = next((each[1] for each, _ in found if each), None)
    return [row for each, row in found if each and each[1] == word]


def _by_values(columns: list[tuple[str, ...]]) -> dict[str, int]:
    """The grade is followed by its maximum, one or two columns of words, and then times."""
    times = [at for at, cells in enumerate(columns) if _are_times(cells)]
    maxima = [
        at
        for at, cells in enumerate(columns[:-2])
        if at > 2
        and len(set(cells)) == 1
        and (_NUMBER.fullmatch(cells[0]) or "\n" in cells[0])
        and all(re.fullmatch(r"\D+", cell) for cell in columns[at + 1])
        and {at + 2, at + 3}.intersection(times)
    ]
    if not maxima:
        return {}
    maximum = maxima[-1]
    before, after = [at for at in times if at < maximum - 1], [at for at in times if at > maximum]
    places = {"identifier": 0, "grade": maximum - 1, "maximum": maximum, "graded": after[:2][-1]}
    if len(after) > 1:
        places["submitted"] = after[0]
    # With overrides, the status is followed by the opening, due and cut-off dates.
    end = before[0] if before else maximum - 1
    last_filled = max(at for at in range(end) if all(columns[at]))
    if before:
        places |= {"status": last_filled, "due": last_filled + 2}
    # An anonymous sheet has its status where the names would be.
    names = {cell for cell in columns[1] if not re.search(r"[\d@]", cell)}
    if last_filled > 1 and 2 * len(names) > len(columns[1]):
        places["name"] = 1
    return places


def _are_times(cells: Sequence[str]) -> bool:
    return any(cells) and all(_is_blank(cell) or _TIME.fullmatch(cell[:200]) for cell in cells)


def _is_blank(cell: str) -> bool:
    return cell.strip() in ("", "-", "'-")
