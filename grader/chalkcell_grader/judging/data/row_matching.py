"""Pairs the rows of two tables that match, wherever they stand."""

import itertools
from collections.abc import Hashable, Sequence

from chalkcell_grader.data_values.times import TimeValue
from chalkcell_grader.judging.compare import Strictness, same
from chalkcell_grader.value_text import show
from chalkcell_grader.values import Plain

Cells = Sequence[Plain]
# The answer's cells and the expected ones, for each column that counts.
ColumnPairs = Sequence[tuple[Cells, Cells]]

_SIMPLE = {str, int, float, type(None), TimeValue}
# Rows that are close in every column are tried against this many others, so that time stays linear.
_LOOK_AHEAD = 20


def same_cell(got: Plain, expected: Plain, strictness: Strictness) -> bool:
    if type(got) is type(expected) and type(got) in _SIMPLE and got == expected:
        return True
    return same(got, expected, strictness)


def same_cells(got: Cells, expected: Cells, strictness: Strictness) -> bool:
    if len(got) != len(expected):
        return False
    if _are_simple(got, expected) and got == expected:
        return True
    return all(map(same_cell, got, expected, itertools.repeat(strictness)))


def _are_simple(got: Cells, expected: Cells) -> bool:
    """Whether cells that Python calls equal also match. `True` and `1` do not."""
    kinds = {*map(type, got), *map(type, expected)}
    return kinds <= _SIMPLE or kinds <= {bool, type(None)}


def pair_rows(pairs: ColumnPairs, strictness: Strictness) -> dict[int, int]:
    """For each expected row that the answer has too, its place there. Equal rows pair in order."""
    if not all(itertools.starmap(_are_simple, pairs)):
        return _pair_close_rows(pairs, strictness)
    # Most rows are equal to the last digit, and those are far quicker to find.
    waiting: dict[Hashable, list[int]] = {}
    for at, row in reversed([*enumerate(zip(*(it for _, it in pairs), strict=True))]):
        waiting.setdefault(row, []).append(at)
    found, spare = {}, []
    for at, row in enumerate(zip(*(got for got, _ in pairs), strict=True)):
        if equal := waiting.get(row):
            found[equal.pop()] = at
        else:
            spare.append(at)
    rows = sorted(at for each in waiting.values() for at in each)
    rest = [([got[at] for at in spare], [it[at] for at in rows]) for got, it in pairs]
    close = _pair_close_rows(rest, strictness) if rows and spare else {}
    return found | {rows[row]: spare[place] for row, place in close.items()}


def _pair_close_rows(pairs: ColumnPairs, strictness: Strictness) -> dict[int, int]:
    keyed = [_keys(got, expected, strictness) for got, expected in pairs]
    buckets: dict[Hashable, tuple[list[int], list[int]]] = {}
    for at, key in enumerate(zip(*(expected for _, expected in keyed), strict=True)):
        buckets.setdefault(key, ([], []))[1].append(at)
    # The answer's keys are only looked up, so keys that were chosen to collide cost nothing.
    for at, key in enumerate(zip(*(got for got, _ in keyed), strict=True)):
        if key in buckets:
            buckets[key][0].append(at)
    loose = [pair for pair in pairs if not {*map(type, pair[1])} <= {str, int, bool, type(None)}]
    found: dict[int, int] = {}
    for own, wanted in buckets.values():
        if loose and len(wanted) > 1:
            own.sort(key=lambda at: [_rank(got[at]) for got, _ in loose])
            wanted.sort(key=lambda at: [_rank(expected[at]) for _, expected in loose])
        own.reverse()
        for row in wanted:
            for place in range(len(own) - 1, max(len(own) - 1 - _LOOK_AHEAD, -1), -1):
                if all(same_cell(got[own[place]], it[row], strictness) for got, it in loose):
                    found[row] = own.pop(place)
                    break
    return found


def _keys(got: Cells, expected: Cells, strictness: Strictness) -> tuple[Cells, Cells]:
    """Cells that match have equal keys. So may others, where there is a tolerance."""
    groups: dict[Plain, int] = {}
    if float in map(type, expected):
        numbers = sorted(it for it in (*got, *expected) if type(it) is float or _is_small(it))
        group, last = 0, numbers[0]
        for number in numbers:
            bound = max(strictness.relative * max(abs(number), abs(last)), strictness.absolute)
            group += number - last > bound
            groups[number], last = group, number
    has_periods = any(type(it) is TimeValue and it.length for it in (*got[:1], *expected[:1]))

    def key(cell: Plain) -> Hashable:
        kind = type(cell)
        if kind in (int, float) and groups:
            return groups.get(cell)
        if kind is TimeValue and has_periods:
            return "a time"
        return cell if kind in _SIMPLE else _compound_key(cell)

    return [*map(key, got)], [*map(key, expected)]


def _is_small(cell: Plain) -> bool:
    return type(cell) is int and abs(cell) < 2**63


def _compound_key(cell: Plain) -> Hashable:
    """Only its texts and truth values, which have no tolerance."""
    if isinstance(cell, list | tuple):
        return tuple(map(_compound_key, cell))
    return (cell,) if type(cell) in (str, bool) else ()


def _rank(cell: Plain) -> tuple[int, Plain]:
    if type(cell) in (int, float):
        return 0, cell
    if isinstance(cell, list | tuple):
        return 1, [*map(_rank, cell)]
    return (2, cell.nanoseconds) if type(cell) is TimeValue else (3, show(cell))


def runs_between(pairing: dict[int, int]) -> tuple[int, ...]:
    """The lengths of the shortest runs of rows that a pairing only shuffles within themselves."""
    ends, furthest = [0], 0
    for row in range(len(pairing)):
        if (furthest := max(furthest, pairing[row])) == row:
            ends.append(row + 1)
    return tuple(after - before for before, after in itertools.pairwise(ends))
