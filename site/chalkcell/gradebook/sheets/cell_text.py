"""Text and numbers in a CSV's cells, on their way through a spreadsheet and back."""

import re
import unicodedata
from decimal import Decimal

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_FORMULA = r"[\s\"]*[=+\-@＝＋－＠]"
# What a spreadsheet would turn into a number, a date, a time or a truth value.
_VALUE = rf"(?:true|false|(?=\D*\d)(?:[\W\d]|e|[ap]m|{_MONTH}){{1,40}})\Z"
# It may split a line at semicolons instead, so each of them can start a cell.
_AT_RISK = rf"(?:^(?='*(?:{_FORMULA}|[\s#]|{_VALUE}))|(?<=;)(?='*{_FORMULA}))"
_TO_GUARD = re.compile(_AT_RISK, re.IGNORECASE)
_GUARD = re.compile(f"{_AT_RISK}'", re.IGNORECASE)

_NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]{1,3})?", re.IGNORECASE)
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?: ?0?0:00(?::00)?)?"
    r"|\d{1,2}[-/. ]+[^\W\d]{3,9}\.?(?:[-/ ]\d{2,4})?|[^\W\d]{3,4}[-/. ]+\d{2}"
    r"|(?:\d{2,4}年)?\d{1,2}月(?:\d{1,2}日)?"
)
_LIKE_A_DATE = re.compile(rf"(?:\d+|{_MONTH})(?:[-/]?(?:\d+|{_MONTH})){{1,2}}", re.IGNORECASE)
_DIGITS_KEPT = 15


def guarded(text: str) -> str:
    """With an apostrophe wherever a spreadsheet would see anything but text."""
    return _TO_GUARD.sub("'", text)


def unguarded(cell: str) -> str:
    return _GUARD.sub("", cell) if "'" in cell else cell


def guarded_name(name: str) -> str:
    """An id stays as people know it, unless it could be a formula."""
    return guarded(name) if re.search(f"(?:^|;)'*{_FORMULA}", name) else name


def number_in(cell: str) -> Decimal | None:
    """With no sign, and with a decimal point or comma."""
    text = unicodedata.normalize("NFKC", cell).strip().removeprefix("'").replace(",", ".")
    return Decimal(text) if _NUMBER.fullmatch(text) else None


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def is_shortened(cell: str) -> bool:
    """As in `1.23457E+11`."""
    return number_in(cell) is not None and "e+" in cell.lower()


def is_number_from(name: str, cell: str) -> bool:
    """Whether a spreadsheet that took `name` for a number could have saved it as `cell`."""
    before, after = number_in(name), number_in(cell)
    if before is None or after is None:
        return False
    if is_shortened(cell):
        return 2 * abs(before - after) <= Decimal(10) ** int(after.as_tuple().exponent)
    lost = before.adjusted() + 1 - _DIGITS_KEPT
    is_cut = lost > 0 and cell.endswith("0" * lost) and abs(before - after) < 10**lost
    return before == after or is_cut


def is_date_from(name: str, cell: str) -> bool:
    return is_date(cell) and not name.isdigit() and bool(_LIKE_A_DATE.fullmatch(name))
