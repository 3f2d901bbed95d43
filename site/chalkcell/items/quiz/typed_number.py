"""Reads what a learner typed into a quiz, exactly as `typed-number.ts` does in the page.

Both are tested against tests/data/typed_answers.json.
"""

import re
import sys
import unicodedata
from fractions import Fraction
from typing import Literal

MAX_NUMBER_CHARACTERS = 500

Fault = Literal["ambiguous", "unreadable"]

# What a Chinese input method or a word processor gives for the keys that were pressed.
_MEANT = str.maketrans("。、⁄−–—“”‘’【】《》", ".//---\"\"''[]<>", "\u200b\ufeff")
SPACE = " \t\n\v\f\r\u1680\u2028\u2029"  # JavaScript's white space, once narrowed.
_RAISED = re.compile("[0-9０-９][¹²³⁰⁴-⁹⁻¼-¾⅐-⅞]")


def narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_MEANT)


def read_number(typed: str, unit: str = "") -> float | Fault:
    """`ambiguous` where there are two readings, and `unreadable` where there is none."""
    number = _read_exactly(typed, unit)
    return number if isinstance(number, str) else float(number)


def same_number(typed: str, unit: str, right: int | float, within: float) -> bool:
    """A whole number is exact, however many digits it has."""
    if isinstance(number := _read_exactly(typed, unit), str):
        return False
    if isinstance(right, int):
        return abs(number - right) <= Fraction(repr(within))
    return is_within(float(number), right, within)


def _read_exactly(typed: str, unit: str) -> Fraction | Fault:
    # Narrowing would turn 10² into 102.
    if len(typed) > MAX_NUMBER_CHARACTERS or _RAISED.search(typed):
        return "unreadable"
    text, suffix = narrow(typed).strip(SPACE).lower(), narrow(unit).lower()
    has_unit = bool(suffix) and text.endswith(suffix)
    text = text.removesuffix(suffix) if has_unit else text.removeprefix(suffix)
    percent = text.endswith("%")
    parts = []
    for part in text.removesuffix("%").split("/"):
        if isinstance(number := _read_decimal(part.strip(SPACE)), str):
            return number
        parts.append(number)
    above, below, *_ = [*parts, Fraction(1)]
    if len(parts) > 2 or not below or (percent and has_unit):
        return "unreadable"
    if abs(value := above / below / (100 if percent else 1)) >= 10**308:
        return "unreadable"
    # Asked for a percentage, 3/4 could be 75% or 0.75%.
    return "ambiguous" if len(parts) == 2 and suffix == "%" and not has_unit else value


def _read_decimal(text: str) -> Fraction | Fault:
    def looks(pattern: str) -> bool:
        return bool(re.fullmatch(f"[+-]?{pattern}", text, re.ASCII))

    if looks(r"[1-9]\d{0,2},\d{3}"):
        return "ambiguous"
    if looks(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?"):
        text = text.replace(",", "")
    elif looks(r"[1-9]\d{0,2}( \d{3})+([.,]\d*)?"):
        text = text.replace(" ", "")
    elif looks(r"[1-9]\d{0,2}(\.\d{3})+,\d+"):
        text = text.replace(".", "")
    text = text.replace(",", ".", 1)
    return Fraction(text) if looks(r"(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,3})?") else "unreadable"


def is_within(value: float, right: float, within: float) -> bool:
    """The bound is inclusive, with room for the rounding of both numbers."""
    slack = 4 * sys.float_info.epsilon * max(abs(value), abs(right), within)
    return abs(value - right) <= within + slack


def same_output(typed: str, right: str) -> bool:
    def lines(text: str) -> list[str]:
        return [_tight(line.rstrip(SPACE)) for line in narrow(text).strip(SPACE).split("\n")]

    return lines(typed) == lines(right)


def _tight(line: str) -> str:
    """`[3,5]` is the same list as `[3, 5]`."""
    return re.sub("([,:]) +", r"\1", line) if re.search(r"[\[({]", line) else line
