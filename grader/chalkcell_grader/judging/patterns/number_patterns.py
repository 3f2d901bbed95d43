"""Wrong numbers and truth values that all stand in one relation to the right ones."""

import math
from collections.abc import Callable

from chalkcell_grader.values import nested

from .columns import ResultColumn

_Pairs = set[tuple[float, float]]  # What an answer gave, and what was expected.

# Each with the number of different expected values that it must hold for.
_RELATIONS: dict[str, tuple[int, Callable[[float, float], bool]]] = {
    "wrong-sign": (2, lambda got, expected: math.isclose(got, -expected)),
    "one-too-large": (3, lambda got, expected: expected % 1 == 0 and got == expected + 1),
    "one-too-small": (3, lambda got, expected: expected % 1 == 0 and got == expected - 1),
    "doubled": (3, lambda got, expected: math.isclose(got, 2 * expected)),
    "halved": (3, lambda got, expected: math.isclose(2 * got, expected)),
    "upside-down": (2, lambda got, expected: math.isclose(got * expected, 1)),
    "fraction-dropped": (2, lambda got, expected: got in (int(expected), expected // 1)),
}
MAX_DIGITS = 6


def number_pattern(column: ResultColumn) -> str | None:
    if _is_opposite(column):
        return "opposite-truth"
    pairs: _Pairs = set()
    fitting = _RELATIONS
    for each in column.differences():
        got, expected = each.got, each.expected
        if each.kind != "value" or each.fault or not (_is_ordinary(got) and _is_ordinary(expected)):
            return None
        pairs.add((got, expected))
        fitting = {id: it for id, it in fitting.items() if it[1](got, expected)}
        if not fitting and abs(got - expected) > 0.5:
            return None
    different = len({expected for _, expected in pairs})
    for id, (fewest, _) in fitting.items():
        if different >= fewest and (id != "fraction-dropped" or _drops_every_fraction(column)):
            return id
    return "not-rounded" if different > 1 and _is_not_rounded(column, pairs) else None


def _is_ordinary(value: object) -> bool:
    return isinstance(value, int | float) and type(value) is not bool and abs(value) < 1e15


def _is_opposite(column: ResultColumn) -> bool:
    if column.right or len(column.wrong) < 3:
        return False
    are_truths = all(type(each) is bool for pair in column.wrong for each in pair)
    return are_truths and len({got for got, _ in column.wrong}) == 2


def _drops_every_fraction(column: ResultColumn) -> bool:
    """An answer that gives only 0 also gives what is left of any share below 1."""
    given = [it for got, _ in column.pairs for it in nested(got) if _is_ordinary(it)]
    return any(given) and all(each % 1 == 0 for each in given)


def _is_not_rounded(column: ResultColumn, pairs: _Pairs) -> bool:
    due = [it for _, each in column.pairs for it in nested(each) if _is_ordinary(it)]
    for digits in range(MAX_DIGITS + 1):
        if all(round(each, digits) == each for each in due):
            # A tiny error, as from a constant added to a denominator, also goes away on rounding.
            far = [got for got, expected in pairs if abs(got - expected) > 0.1 * 10**-digits]
            is_telling = len(far) >= (2 if digits else 4)
            return is_telling and all(round(got, digits) == expected for got, expected in pairs)
    return False
