"""The rows of `adjustments.csv`, which is the teacher's: read as typed, and changed safely."""

import contextlib
import csv
import difflib
import io
import itertools
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock

from chalkcell.durable_file import append_durably, replace_durably
from chalkcell.gradebook.notices import Unusable
from chalkcell.gradebook.output.file_stamp import Stamp, file_stamp
from chalkcell.gradebook.people.same_person import identity
from chalkcell.gradebook.sheets.cell_text import number_in
from chalkcell.gradebook.sheets.read_sheet import (
    MAX_BYTES,
    MAX_ROWS,
    SEPARATORS,
    UNCLOSED,
    SheetRow,
    read_sheets,
)
from chalkcell_grader.words import message

FILE_NAME = "adjustments.csv"
_BY_MARK = ("out_of", "automatic", "rubric", "as_group", "fingerprint")
COLUMNS = ("id", "item", "points", "comment", *_BY_MARK)
MAX_COMMENT = 10_000

_NUMBERS = ("points", "out_of", "automatic")
_HEADINGS = {name.replace("_", ""): name for name in COLUMNS} | {
    "studentid": "id",
    "comments": "comment",
    "学号": "id",
    "题目": "item",
    "分数": "points",
    "评语": "comment",
}
# More than this could be cut short by a crash, so the whole file is replaced instead.
_MAX_APPENDED = 4096

_NO_TABLE = message("this file cannot be read; save it as CSV, with at most {rows} rows")
_IN_USE = message(
    "nothing was saved, because this file is read-only or open in another program, such as Excel; "
    "close it there, and try again"
)


@dataclass(frozen=True)
class Adjustment:
    """A row, as text."""

    cells: Mapping[str, str]  # One for each of `COLUMNS`.
    others: Mapping[int, str] = field(default_factory=dict)  # The teacher's own, by position.
    line: int = 0  # In the file, when it was read.
    number: int = 0  # In a spreadsheet, where a comment of several lines takes one row.
    is_split: bool = False  # A separator that was meant as text seems to have split a cell.


class AdjustmentSheet:
    """Raises `Unusable` for a file that cannot be read or written."""

    def __init__(self, out: Path) -> None:
        self.path = out / FILE_NAME
        self.rows: dict[int, Adjustment] = {}  # In order. A row keeps its key until a `refresh`.
        self._keys = itertools.count()
        self._seen: Stamp | None = None
        self._content = bytearray()
        self._lines: dict[int, bytes] | None = None  # Of the rows, once the file has been written.

    def refresh(self, *, closely: bool = False) -> bool:
        """Reads the file again if somebody else has changed it, and says whether it did."""
        state = file_stamp(self.path)
        if state == self._seen and not (closely and self._on_disk() != self._content):
            return False
        self._seen = None
        self._content = bytearray(self._on_disk())
        self._read()
        self._seen = state
        return True

    @contextlib.contextmanager
    def editing(self) -> Iterator[None]:
        """Keeps other processes from changing the file. Call `refresh` and `write` inside it."""
        # These programs do not lock the file everywhere, and would save over the change.
        for name in (f"~${FILE_NAME}", f".~lock.{FILE_NAME}#"):
            if self.path.with_name(name).exists():
                template = message(
                    "nothing was saved, because this file is open in a spreadsheet; close it "
                    "there, or delete `{name}` if it is closed already, and try again"
                )
                raise Unusable(template, name=name)
        try:
            with FileLock(self.path.with_name(".chalkcell-adjustments.lock")):
                yield
        except PermissionError:
            raise Unusable(_IN_USE) from None
        except OSError as error:
            template = message("nothing was saved, because this file cannot be written: {cause}")
            raise Unusable(template, cause=error.strerror) from None

    def new_key(self) -> int:
        return next(self._keys)

    def as_cell(self, number: float | None) -> str:
        return "" if number is None else f"{number:.12g}".replace(".", self._decimal_mark)

    def write(self, changes: Mapping[int, Adjustment | None]) -> None:
        """Adds, replaces or removes the row of each key. Adding takes no longer in a long file."""
        seen, self._seen = self._seen, None  # After a failure, the file is read again.
        only_adds = bool(seen) and self._lines is not None and self.rows.keys().isdisjoint(changes)
        if self._lines is None:
            self._lines = {key: self._line(row) for key, row in self.rows.items()}
        for key, row in changes.items():
            if row:
                self.rows[key], self._lines[key] = row, self._line(row)
            else:
                del self.rows[key], self._lines[key]
        added = b"".join(self._lines.get(key, b"") for key in changes)
        if only_adds and len(added) <= _MAX_APPENDED:
            self._content += added
            self._require_readable()
            append_durably(self.path, added)
        else:
            # Without the mark, Excel garbles Chinese.
            head = b"".join(["\ufeff".encode(), *map(self._encoded, self._head)])
            self._content = bytearray().join([head, *self._lines.values()])
            self._require_readable()
            replace_durably(self.path, self._content)
        self._seen = file_stamp(self.path)

    def _require_readable(self) -> None:
        if len(self._content) > MAX_BYTES or len(self._head) + len(self.rows) >= MAX_ROWS:
            template = message(
                "nothing was saved, because this file would pass its limit of {size} MB or {rows} "
                "rows"
            )
            raise Unusable(template, size=MAX_BYTES // 10**6, rows=f"{MAX_ROWS:,}")

    def _on_disk(self) -> bytes:
        with contextlib.suppress(OSError):  # Reading it as a sheet names the cause.
            if self.path.is_file():
                with self.path.open("rb") as file:
                    return file.read(MAX_BYTES + 1)
        return b""

    def _read(self) -> None:
        self._separator, found, at = _table(self.path)
        header = found[at][1]
        self._width, self._positions = len(header), _positions(header)
        _require_columns(found[at])
        self.rows, self._head = {}, []
        self._lines = None
        breaks = 0
        for index, (line, cells) in enumerate(found):
            row = self._row(cells, line, line - breaks)
            breaks += sum(cell.count("\n") for cell in cells)
            # Sorting in a spreadsheet can move the header below some of the rows.
            if index < at and not _has_points(row):
                self._head.append(cells)
            # Two markers' files may have been joined, each with its header and byte order mark.
            elif [cells[0].removeprefix("\ufeff"), *cells[1:]] != header:
                self.rows[self.new_key()] = row
        numbers = "".join(row.cells[name] for row in self.rows.values() for name in _NUMBERS)
        has_commas = "," in numbers or (self._separator == ";" and "." not in numbers)
        self._decimal_mark = "," if has_commas else "."
        widest = max((at + 1 for row in self.rows.values() for at in row.others), default=0)
        header = header + [""] * (widest - len(header))
        header += [name for name in COLUMNS if name not in self._positions]
        self._head.append(header)
        self._width, self._positions = len(header), _positions(header)

    def _row(self, cells: list[str], line: int, number: int) -> Adjustment:
        cells = list(cells)
        while cells and not cells[-1].strip():
            cells.pop()
        points, comment = self._positions.get("points", -2), self._positions.get("comment", -2)
        pair = ",".join(cells[points : points + 2])
        may_be_decimal = self._separator == "," and comment == points + 1
        is_split = may_be_decimal and bool(re.fullmatch(r"\d+,\d{1,4}", pair))
        if comment == self._width - 1 and len(cells) > self._width and not is_split:
            cells[comment:] = [f"{self._separator} ".join(cells[comment:])]
        others = dict(enumerate(cells))
        own = {name: others.pop(self._positions.get(name, -1), "").strip() for name in COLUMNS}
        return Adjustment(own, others, line, number, is_split or len(cells) > self._width)

    def _line(self, row: Adjustment) -> bytes:
        cells = {**row.others, **{self._positions[name]: row.cells[name] for name in COLUMNS}}
        return self._encoded([cells.get(at, "") for at in range(self._width)])

    def _encoded(self, cells: Sequence[str]) -> bytes:
        text = io.StringIO()
        csv.writer(text, delimiter=self._separator).writerow(cells)
        return text.getvalue().encode(errors="replace")


def _table(path: Path) -> tuple[str, list[SheetRow], int]:
    """The separator, the rows, and which of them is the header."""
    readings: list[list[SheetRow]] = [[] for _ in SEPARATORS]
    try:
        if os.path.lexists(path):
            readings = next(iter(read_sheets(path, _HEADINGS.keys())), [])
    except Unusable as fault:
        # The reader's own messages about a table call it a roster.
        if "roster" not in (notice := fault.notice("")).template:
            raise
        raise Unusable(_NO_TABLE, line=notice.line, rows=f"{MAX_ROWS:,}") from None
    if len(readings) != len(SEPARATORS):  # A workbook, which could not be written back whole.
        raise Unusable(_NO_TABLE, rows=f"{MAX_ROWS:,}")
    for separator, reading in zip(SEPARATORS, readings, strict=True):
        rows = [row for row in reading if "".join(row[1]).strip() not in ("", UNCLOSED.strip())]
        if not rows:
            return ",", [(1, list(COLUMNS))], 0
        for at, (_, cells) in enumerate(rows):
            if {"id", "item"} <= _positions(cells).keys():
                if rows[-1][1][-1].endswith(UNCLOSED):
                    template = message("a quotation mark in this row is never closed")
                    raise Unusable(template, line=rows[-1][0])
                return separator, rows, at
    raise Unusable(message("this file needs a header: `id,item,points,comment`"))


def _column(heading: str) -> str | None:
    return _HEADINGS.get(re.sub(r"[\W_]", "", identity(heading)))


def _positions(header: Sequence[str]) -> dict[str, int]:
    return {name: at for at, cell in enumerate(header) if (name := _column(cell))}


def _require_columns(header: SheetRow) -> None:
    """A column that is doubled, or under another name, would be passed over in silence."""
    line, cells = header
    names = [_column(cell) for cell in cells]
    for name in COLUMNS:
        if names.count(name) > 1:
            raise Unusable(message("two columns are headed `{name}`"), line=line, name=name)
    unknown = [identity(cell) for cell in cells if cell.strip() and not _column(cell)]
    for name, likeness in (("points", 0), ("comment", 0.7)):
        if name not in names and (like := difflib.get_close_matches(name, unknown, 1, likeness)):
            template = message("no column is headed `{name}`; rename `{other}`, or add one")
            raise Unusable(template, line=line, name=name, other=like[0])


def _has_points(row: Adjustment) -> bool:
    cells = row.cells
    is_decided = number_in(cells["points"]) is not None or cells["fingerprint"]
    return bool(cells["id"] and cells["item"] and is_decided)
