"""Finds expected floats that the default tolerance could not tell from 0, and that may matter."""

import math
from collections.abc import Iterator, Sequence

from chalkcell_grader.key import Case
from chalkcell_grader.values import Plain, parts

# The default tolerance is also an absolute bound, which tells little apart below this.
SMALL = 1e-6
WITHIN_BOUND = 1e-8
# Where the true result is 0, floats leave at most about this share of the numbers around it.
ROUNDING = 1e-13


def too_near_zero(cases: Sequence[Case]) -> tuple[Case, float] | None:
    """Such a float, with its case."""
    columns: dict[object, list[tuple[Case, float]]] = {}
    for case in cases:
        for path, number in _floats(case.expected):
            columns.setdefault((case.subject, path), []).append((case, number))
    for column in columns.values():
        largest = max(abs(number) for _, number in column)
        for case, number in column:
            # A drawn case lands near 0 by chance, and is one of many.
            is_meant = abs(number) > ROUNDING * largest or _is_round(number)
            is_lost = is_meant and abs(number) < WITHIN_BOUND and case.group != "generated"
            if largest < SMALL or is_lost:
                return case, number
    return None


def _is_round(number: float) -> bool:
    """As 2e-20 is, and no rounding error."""
    return math.isclose(float(f"{number:.7g}"), number, rel_tol=1e-14)


def _floats(value: Plain, path: tuple[Plain, ...] = ()) -> Iterator[tuple[object, float]]:
    """All items of a list are of one kind, but each field of a dict or tuple is of its own."""
    value = parts(value)
    if isinstance(value, float | complex):
        if 0 < abs(value) < math.inf:
            yield path, value if isinstance(value, float) else abs(value)
    elif isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _floats(item, (*path, key))
    elif isinstance(value, list | frozenset):
        for item in value:
            yield from _floats(item, path)
