"""A DataFrame as the plain texts of a table's cells, cut and formatted as pandas does it."""

from html.parser import HTMLParser
from typing import Any, NotRequired, TypedDict

import pandas

MAX_ROWS = 1000
MAX_COLUMNS = 200
MAX_CELLS = 20_000
_NOTEBOOK_COLUMNS = 20


class FrameCell(TypedDict):
    text: str
    scope: NotRequired[str]  # Of a heading: `col` or `row`.
    colSpan: NotRequired[int]
    rowSpan: NotRequired[int]


def table_of(frame: Any) -> dict[str, Any] | None:
    """Nothing if the options of pandas ask for text."""
    shown, (height, width) = pandas.options.display, frame.shape
    # Outside a notebook the default is 0, for the width of the terminal.
    columns = _NOTEBOOK_COLUMNS if shown.max_columns == 0 else shown.max_columns or MAX_COLUMNS
    columns = min(columns, MAX_COLUMNS)
    room = min(MAX_ROWS, MAX_CELLS // max(min(columns, width), 1))
    rows = min(shown.max_rows or room, room)
    is_cut_by_pandas = shown.max_rows and height > shown.max_rows
    least = min(shown.min_rows or rows, rows) if is_cut_by_pandas else rows
    options = ("display.max_columns", columns, "display.max_rows", rows, "display.min_rows", least)
    with pandas.option_context(*options):
        html = frame._repr_html_()
    reader = _TableReader()
    reader.feed(html or "")
    head, body = reader.parts["thead"], reader.parts["tbody"]
    if not head:
        return None
    # The name of a level of the columns stands at the start of its row.
    for row in head[: frame.columns.nlevels]:
        for cell in row[: frame.index.nlevels]:
            if cell["text"]:
                cell["scope"] = "row"
    says_size = height > rows or width > columns or frame.empty
    return {"head": head, "body": body, "size": [height, width] if says_size else None}


class _TableReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: dict[str, list[list[FrameCell]]] = {"thead": [], "tbody": []}
        self._part = "thead"
        self._cell: FrameCell | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in self.parts:
            self._part = tag
        elif tag == "tr":
            self.parts[self._part].append([])
        elif tag in ("th", "td"):
            cell = self._cell = FrameCell(text="")
            if tag == "th":
                cell["scope"] = "col" if self._part == "thead" else "row"
            if span := dict(attrs).get("colspan"):
                cell["colSpan"] = int(span)
            if span := dict(attrs).get("rowspan"):
                cell["rowSpan"] = int(span)
            self.parts[self._part][-1].append(cell)

    def handle_data(self, data: str) -> None:
        if self._cell is not None:
            self._cell["text"] += data

    def handle_endtag(self, tag: str) -> None:
        if self._cell is not None and not self._cell["text"]:
            self._cell.pop("scope", None)  # A screen reader would announce an empty heading.
        self._cell = None
