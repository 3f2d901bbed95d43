"""The cells of a CSV, TSV or xlsx file, as the text that its owner sees."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Set
from pathlib import Path
from typing import Any

import openpyxl

from chalkcell.decoding import NotText, UnclearEncoding, as_text, read_bytes
from chalkcell.gradebook.notices import Unusable, unclear
from chalkcell_grader.words import message

MAX_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_ROWS = 50_000
MAX_COLUMNS = 100
SEPARATORS = ",;\t|"
# Follows a text's last line. Only a cell whose quotation mark is never closed takes it in.
UNCLOSED = "\n\ufffe"

SheetRow = tuple[int, list[str]]  # With its line.


def read_sheets(path: Path, known: Set[str]) -> list[list[list[SheetRow]]]:
    """For each sheet, the ways of reading it: a text file has one for each separator."""
    data = read_bytes(path, MAX_BYTES)
    if data.startswith(b"PK\x03\x04"):
        return [[rows] for rows in _workbook(data)]
    try:
        text = as_text(data, known)
    except NotText:
        raise Unusable(_NO_TABLE) from None
    except UnclearEncoding as doubt:
        raise unclear(doubt) from None
    return [[_separated(text, separator) for separator in SEPARATORS]]


_NO_TABLE = message("this roster cannot be read; save it as CSV or as .xlsx, with no password")


def _separated(text: str, separator: str) -> list[SheetRow]:
    csv.field_size_limit(MAX_BYTES)  # A worksheet holds all that learners typed as online text.
    reader = csv.reader(io.StringIO(text + UNCLOSED), delimiter=separator, skipinitialspace=True)
    rows: list[SheetRow] = []
    line = 1
    try:
        for cells in reader:
            if any(cells):
                _add(rows, line, cells[:MAX_COLUMNS])
            line = reader.line_num + 1
    except csv.Error:
        raise Unusable(_NO_TABLE, line=line) from None
    return rows


def _add(rows: list[SheetRow], line: int, cells: list[str]) -> None:
    if len(rows) >= MAX_ROWS:
        template = message("this roster has more than {rows} rows, the limit")
        raise Unusable(template, line=line, rows=f"{MAX_ROWS:,}")
    rows.append((line, cells))


def _workbook(data: bytes) -> list[list[SheetRow]]:
    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            template = message("this roster is larger than {size} MB when unpacked, the limit")
            raise Unusable(template, size=MAX_UNPACKED_BYTES // 10**6)
        with warnings.catch_warnings(action="ignore"):  # They are about styles.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [_rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except Unusable:
        raise
    except Exception:  # openpyxl meets a damaged file with whatever error comes first.
        raise Unusable(_NO_TABLE) from None


def _rows(sheet: Any) -> list[SheetRow]:
    sheet.reset_dimensions()  # Some programs state the wrong size.
    rows: list[SheetRow] = []
    for line, cells in enumerate(sheet.iter_rows(), 1):
        if any(texts := [_as_shown(cell) for cell in cells[:MAX_COLUMNS]]):
            _add(rows, line, texts)
    return rows


def _as_shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, int | float) and value == int(value):
        # The number 7 with the format `000` is the id 007.
        width = len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 0
        return str(int(value)).zfill(width)
    return "" if value is None else str(value)
