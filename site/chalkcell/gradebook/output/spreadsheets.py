"""The marks as tables: a CSV and a workbook."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet
from rich.cells import cell_len

from chalkcell.gradebook.marked import Marked
from chalkcell.gradebook.results import Results
from chalkcell_grader.words import Words, message

CellValue = str | float | None

STATUSES = {
    "graded": message("Graded"),
    "missing": message("Missing"),
    "duplicate": message("Several hand-ins"),
}
_OWN_HEADERS = ("id", "name", "total", "published_subtotal")
# A spreadsheet may split a line at semicolons instead, so each of them can start a cell.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")


class ExtraColumn(NamedTuple):
    name: str
    title: str
    value: Callable[[Marked], float]


_EXTRAS = (
    ExtraColumn("awaiting", message("Points awaiting marking"), lambda it: it.awaiting),
    ExtraColumn("to_confirm", message("Decisions to confirm"), lambda it: len(it.held)),
    ExtraColumn("days_late", message("Days late"), lambda it: it.late.days if it.late else 0),
    ExtraColumn("penalty", message("Points lost for lateness"), lambda it: it.penalty),
)


def _extras(results: Results) -> list[ExtraColumn]:
    """Those that say something of somebody."""
    return [each for each in _EXTRAS if any(each.value(marked) for _, marked in results.graded)]


def as_number(points: float) -> str:
    return f"{points:.12g}"


def for_people(points: float) -> str:
    """Rounded to be read. Sums are made of the points themselves."""
    return as_number(round(points, 2))


def grades_csv(results: Results) -> bytes:
    extras, items = _extras(results), item_headers(results)
    taken = {each.lower() for each in items}
    more = [f"{each.name} (learner)" if each.name in taken else each.name for each in extras]
    rows: list[list[CellValue]] = [["id", "name", *items, *_OWN_HEADERS[2:], *more]]
    for row in results.rows:
        values = (each.value(row.marked) if row.marked else None for each in extras)
        rows.append([row.learner.id, row.learner.name, *marks_of(results, row.marked), *values])
    return as_csv(rows, "utf-8-sig")  # Without the mark, Excel garbles Chinese names.


def workbook(results: Results, words: Words, language: str) -> bytes:
    label, book = words.label, openpyxl.Workbook()
    book.remove(book.worksheets[0])
    sums = [label("Total"), label("Published subtotal"), label("Status")]
    extras = _extras(results)
    sums += (label(each.title) for each in extras)
    marks: list[list[CellValue]] = [
        [label("Student ID"), label("Name"), *item_headers(results), *sums]
    ]
    for row in results.rows:
        learner, status = row.learner, label(STATUSES[row.status])
        if results.roster and row.marked and not learner.member:
            status = label("Not on the roster")
        elif row.marked and (row.marked.awaiting_answers or row.marked.held):
            status = label("Not final")
        elif row.marked and not learner.hand_ins:
            status = label("Marked with no hand-in")
        values = (each.value(row.marked) if row.marked else None for each in extras)
        marks.append([learner.id, learner.name, *marks_of(results, row.marked), status, *values])
    _fill(book.create_sheet(label("Grades")), marks, frozen="C2")

    items: list[list[CellValue]] = [
        ["id", label("Title"), label("Points"), label("Answers published")]
    ]
    for each in results.columns:
        published = label("Yes") if each.published else label("No")
        items.append([each.id, each.title.plain(language), each.points, published])
    _fill(book.create_sheet(label("Items")), items)

    notices: list[list[CellValue]] = [[label("File"), label("Notice")]]
    notices += ([each.path, each.text(words)] for each in results.notices)
    _fill(book.create_sheet(label("Notices")), notices)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def item_headers(results: Results) -> list[str]:
    ids = (each.id for each in results.columns)
    return [f"{id} (item)" if id.lower() in _OWN_HEADERS else id for id in ids]


def marks_of(results: Results, marked: Marked | None) -> list[CellValue]:
    if marked is None:
        return [None] * (len(results.columns) + 2)
    return [*marked.points.values(), marked.total, marked.published]


def as_text_cell(text: str) -> str:
    """So that no spreadsheet runs it as a formula."""
    return _FORMULA.sub(r"\1'", text)


def as_csv(rows: Iterable[Sequence[CellValue]], encoding: str) -> bytes:
    def as_text(cell: CellValue) -> str:
        if isinstance(cell, str):
            return as_text_cell(cell)
        return "" if cell is None else as_number(cell)

    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode(encoding, errors="replace")


def _fill(sheet: Worksheet, rows: Sequence[Sequence[CellValue]], frozen: str = "A2") -> None:
    for line, row in enumerate(rows, 1):
        for position, value in enumerate(row, 1):
            if isinstance(value, str):
                cell = sheet.cell(line, position, _storable(value))
                # As text, even if it starts with `=`, and also once the teacher edits it.
                cell.data_type, cell.number_format = "s", "@"
            else:
                cell = sheet.cell(line, position, value)
                if value and value != round(value, 2):
                    cell.number_format = "0.00"
    for position, cells in enumerate(zip(*rows, strict=True), 1):
        sheet.cell(1, position).font = Font(bold=True)
        width = max(cell_len(str(value or "")) for value in cells)
        sheet.column_dimensions[get_column_letter(position)].width = min(max(width + 4, 10), 100)
    sheet.freeze_panes = frozen
    sheet.auto_filter.ref = sheet.dimensions


def _storable(text: str) -> str:
    return re.sub(f"{ILLEGAL_CHARACTERS_RE.pattern}|[\ud800-\udfff\ufffe\uffff]", "\ufffd", text)
