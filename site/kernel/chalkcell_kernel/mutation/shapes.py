"""What an exercise's cases agree on: the kinds, ranges and shapes of their arguments."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any

# A place for a value: an argument, then a key, an index in a tuple, or `...` for any item.
Slot = tuple[Any, ...]
Arguments = list[tuple[Slot, Any]]
Path = tuple[Any, ...]  # Indexes and keys, from a list of arguments down to one value.

_MAX_RELATED = 6
_AT_MOST = "at most"
_ENOUGH_FOR_A_STEP = 8  # With fewer numbers, all could be even by chance.


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e15


def parts(arguments: Arguments) -> Iterator[tuple[Slot, Path, Any]]:
    for at, (slot, value) in enumerate(arguments):
        yield from _parts(slot, (at,), value)


def _parts(slot: Slot, path: Path, value: Any) -> Iterator[tuple[Slot, Path, Any]]:
    yield slot, path, value
    if isinstance(value, dict):
        # A record has fields of several kinds; a table has values of one.
        is_record = len(set(map(type, value.values()))) > 1
        for key, item in value.items():
            yield from _parts((*slot, key if is_record else ...), (*path, key), item)
    elif isinstance(value, list | tuple):
        is_record = isinstance(value, tuple) or len({type(each) is str for each in value}) > 1
        for at, item in enumerate(value):
            yield from _parts((*slot, at if is_record else ...), (*path, at), item)


class Shapes:
    def __init__(self, cases: Sequence[Arguments]) -> None:
        self.seen: dict[Slot, list[Any]] = {}
        held: dict[tuple[Any, ...], bool] = {}
        for arguments in cases:
            for slot, _, value in parts(arguments):
                self.seen.setdefault(slot, []).append(value)
            for rule, holds in _rules(arguments):
                held[rule] = held.get(rule, True) and holds
        self._rules = {rule for rule, holds in held.items() if holds}
        # If `a == b` in every case, that is a gap in the cases, and not a rule of the task.
        self._rules -= {(rule[1], rule[0], _AT_MOST) for rule in self._rules if _AT_MOST in rule}
        self._ranges = {slot: _Range(slot, values) for slot, values in self.seen.items()}
        # If a case looks for an item of its list, as `find(3, [1, 3])` does, any item is allowed.
        self._picked = {slot for arguments in cases for slot in _picked(arguments)}

    def has_floats(self, slot: Slot) -> bool:
        return any(type(value) is float for value in self.seen.get(slot, ()))

    def fit(self, arguments: Arguments) -> bool:
        ranges, picked = self._ranges, self._picked.intersection(_picked(arguments))
        return all(
            slot in picked or (slot in ranges and ranges[slot].holds(value))
            for slot, _, value in parts(arguments)
        ) and all(holds or rule not in self._rules for rule, holds in _rules(arguments))


def _picked(arguments: Arguments) -> Iterator[Slot]:
    lists = [value for _, value in arguments if isinstance(value, list)]
    # A count or a threshold can equal a label by chance, so lists with repeats say nothing.
    lists = [items for items in lists if len(set(map(repr, items))) == len(items)]
    yield from (slot for slot, value in arguments if any(value in items for items in lists))


class _Range:
    """The values that belong in one slot, as far as the cases show."""

    def __init__(self, slot: Slot, values: list[Any]) -> None:
        self._values = values
        numbers: list[Any] = sorted(filter(is_number, values))
        distinct = set(numbers)
        few = len(distinct) <= 3 and len(numbers) >= 2 * len(distinct)
        self._are_labels = ... in slot and (few or distinct == {0, 1})
        self._low, self._high = _widened(numbers[0], numbers[-1]) if numbers else (1.0, 0.0)
        are_many = len(distinct) >= _ENOUGH_FOR_A_STEP and all(type(n) is int for n in values)
        self._step = math.gcd(*(n - numbers[0] for n in distinct)) if are_many else 0
        lengths = [len(value) for value in values if isinstance(value, list | dict)]
        slack = len(lengths) == 1 or len(set(lengths)) > 1
        shortest = min(lengths, default=0)
        self._lengths = range(
            max(shortest - slack, min(shortest, 1)), max([0, *lengths]) + slack + 1
        )

    def holds(self, value: Any) -> bool:
        if isinstance(value, list | dict):
            return len(value) in self._lengths
        if is_number(value) and not self._are_labels:
            on_step = not self._step or (value - self._values[0]) % self._step == 0
            return bool(self._low <= value <= self._high and on_step)
        # A text may have a form of its own, such as a date's, so only those in the cases are safe.
        return isinstance(value, tuple | bool) or value in self._values


def _widened(low: float, high: float) -> tuple[float, float]:
    if low >= 0 and high <= 1 and float in (type(low), type(high)):
        return low, high
    if high - low >= 2:
        return min(low, 2) if type(low) is int else low, high  # Few tasks rule out small counts.
    # Cases with only 5 and 6 do not rule out 4 or 7, so the range grows, but keeps its sign.
    return low - 2 if low < 0 else min(low, max(low - 2, 1)), high + 2 if high >= 0 else high


def _rules(arguments: Arguments) -> Iterator[tuple[tuple[Any, ...], bool]]:
    """Rules that a task might set for its input, and whether these arguments keep each."""
    for slot, _, value in parts(arguments):
        if not isinstance(value, list) or len(value) < 2:
            continue
        if all(isinstance(row, list | tuple) for row in value):
            yield (slot, "rectangular"), len(set(map(len, value))) == 1
            yield (slot, "square"), len(value[0]) == len(value)
        yield (slot, "distinct"), len(set(map(repr, value))) == len(value)
        if (numeric := all(map(is_number, value))) or all(type(each) is str for each in value):
            yield (slot, "rising"), value == sorted(value)
            yield (slot, "falling"), value == sorted(value, reverse=True)
            yield (slot, "shares"), numeric and math.isclose(sum(value), 1)
    for (one, a), (other, b) in itertools.permutations(arguments[:_MAX_RELATED], 2):
        if isinstance(a, list | str) and isinstance(b, list | str):
            yield (one, other, "as long"), len(a) == len(b)
        elif is_number(a) and is_number(b):
            yield (one, other, _AT_MOST), a <= b
        elif is_number(a) and isinstance(b, list | str):
            yield (one, other, "index"), a < len(b)
            yield (one, other, "count"), a <= len(b)
