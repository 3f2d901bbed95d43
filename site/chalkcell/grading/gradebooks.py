"""The marks as tables: a CSV, a workbook, and the files that Moodle and Canvas import."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet
from rich.cells import cell_len

from chalkcell_grader.words import Words, message

from .register import Learner
from .results import Marked, Results
from .roster import heading

Cell = str | float | None

STATUSES = {
    "graded": message("Graded"),
    "missing": message("Missing"),
    "duplicate": message("Several hand-ins"),
}
_OWN_HEADERS = ("id", "name", "total", "published_subtotal")
_CANVAS_IDS = ("ID", "SIS User ID", "SIS Login ID", "Section")
# A spreadsheet may split a line at semicolons instead, so each of them can start a cell.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")


def as_number(points: float) -> str:
    return f"{points:.12g}"


def grades_csv(results: Results) -> bytes:
    rows: list[list[Cell]] = [["id", "name", *_item_headers(results), *_OWN_HEADERS[2:]]]
    rows += ([r.learner.id, r.learner.name, *_marks(results, r.marked)] for r in results.rows)
    return _csv(rows, "utf-8-sig")  # Without the mark, Excel garbles Chinese names.


def moodle_csv(results: Results) -> bytes:
    """Moodle asks which column is which, and matches users by ID number or by email address."""
    header = ["ID number", "Email address", "Full name", *_item_headers(results)]
    rows: list[list[Cell]] = [[*header, "Total", "Published subtotal"]]
    for learner, marked in _importable(results):
        id = _from_roster(learner, "ID number") or learner.id
        email = learner.member.email if learner.member else ""
        rows.append([id, email, learner.name, *_marks(results, marked)])
    return _csv(rows, "utf-8")


def canvas_csv(results: Results) -> bytes:
    """Canvas makes an assignment of every column but those with `Final Points` in their name."""
    sums = ["Final Points", "Published Final Points"]
    possible: list[Cell] = [*(each.points for each in results.columns), *["(read only)"] * 2]
    rows: list[list[Cell]] = [
        ["Student", *_CANVAS_IDS, *_item_headers(results), *sums],
        ["Points Possible", *[None] * len(_CANVAS_IDS), *possible],
    ]
    for learner, marked in _importable(results):
        ids = [_from_roster(learner, header) for header in _CANVAS_IDS]
        if not any(ids[1:3]):  # The roster is not Canvas's own, so its `ID` is not either.
            ids = ["", learner.id, learner.id, ids[3]]
        # Canvas takes any row with these words for the points of the whole class.
        name = learner.name.replace("Points Possible", "Points-Possible")
        rows.append([name, *ids, *_marks(results, marked)])
    return _csv(rows, "utf-8")


def workbook(results: Results, words: Words, language: str) -> bytes:
    label, book = words.label, openpyxl.Workbook()
    book.remove(book.worksheets[0])
    sums = [label("Total"), label("Published subtotal"), label("Status")]
    marks: list[list[Cell]] = [[label("Student ID"), label("Name"), *_item_headers(results), *sums]]
    for row in results.rows:
        learner, status = row.learner, label(STATUSES[row.status])
        if results.has_roster and row.marked and not learner.member:
            status = label("Not on the roster")
        marks.append([learner.id, learner.name, *_marks(results, row.marked), status])
    _fill(book.create_sheet(label("Grades")), marks, frozen="C2")

    items: list[list[Cell]] = [["id", label("Title"), label("Points"), label("Answers published")]]
    for each in results.columns:
        published = label("Yes") if each.published else label("No")
        items.append([each.id, each.title.plain(language), each.points, published])
    _fill(book.create_sheet(label("Items")), items)

    notices: list[list[Cell]] = [[label("File"), label("Notice")]]
    notices += ([each.path, each.text(words)] for each in results.notices)
    _fill(book.create_sheet(label("Notices")), notices)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _item_headers(results: Results) -> list[str]:
    ids = (each.id for each in results.columns)
    return [f"{id} (item)" if id.lower() in _OWN_HEADERS else id for id in ids]


def _marks(results: Results, marked: Marked | None) -> list[Cell]:
    if marked is None:
        return [None] * (len(results.columns) + 2)
    return [*marked.points.values(), marked.total, marked.published]


def _importable(results: Results) -> list[tuple[Learner, Marked]]:
    """A blank mark would erase the platform's own, and one unknown id stops Moodle's import."""
    return [pair for pair in results.graded if pair[0].member or not results.has_roster]


def _from_roster(learner: Learner, header: str) -> str:
    return learner.member.cells.get(heading(header), "") if learner.member else ""


def _csv(rows: Iterable[Sequence[Cell]], encoding: str) -> bytes:
    def as_text(cell: Cell) -> str:
        if isinstance(cell, str):
            return _FORMULA.sub(r"\1'", cell)
        return "" if cell is None else as_number(cell)

    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode(encoding, errors="replace")


def _fill(sheet: Worksheet, rows: Sequence[Sequence[Cell]], frozen: str = "A2") -> None:
    for line, row in enumerate(rows, 1):
        for position, value in enumerate(row, 1):
            if isinstance(value, str):
                cell = sheet.cell(line, position, _storable(value))
                # As text, even if it starts with `=`, and also once the teacher edits it.
                cell.data_type, cell.number_format = "s", "@"
            else:
                sheet.cell(line, position, value)
    for position, cells in enumerate(zip(*rows, strict=True), 1):
        sheet.cell(1, position).font = Font(bold=True)
        width = max(cell_len(str(value or "")) for value in cells)
        sheet.column_dimensions[get_column_letter(position)].width = min(max(width + 4, 10), 100)
    sheet.freeze_panes = frozen
    sheet.auto_filter.ref = sheet.dimensions


def _storable(text: str) -> str:
    return re.sub(f"{ILLEGAL_CHARACTERS_RE.pattern}|[\ud800-\udfff\ufffe\uffff]", "\ufffd", text)
