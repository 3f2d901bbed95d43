"""The right items, lines or characters, but in another order, or with some added or left out."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import pairwise

from chalkcell_grader.values import Plain

from .columns import MAX_FIELDS, ResultColumn

# So many different items must be right, in all, before their agreement is more than luck.
MIN_ITEMS = 3

_Items = list[Hashable]
_Test = Callable[[_Items, _Items], bool]  # Of what an answer gave, and what was expected.

# The first that fits is named. `{}` stands for `item`, `line` or `character`.
_ONE_AT_AN_END: dict[str, _Test] = {
    "extra-last-{}": lambda got, expected: got[:-1] == expected,
    "extra-first-{}": lambda got, expected: got[1:] == expected,
    "missing-last-{}": lambda got, expected: got == expected[:-1],
    "missing-first-{}": lambda got, expected: got == expected[1:],
}
_CUT_SHORT: dict[str, _Test] = {
    "only-first-{}": lambda got, expected: got == expected[:1],
    "only-last-{}": lambda got, expected: got == expected[-1:],
}
_SOME: dict[str, _Test] = {
    "extra-{}s": lambda got, expected: _is_within(expected, got),
    "missing-{}s": lambda got, expected: _is_within(got, expected),
}


def item_pattern(column: ResultColumn) -> str | None:
    if not column.wrong:
        return None
    if all({*map(type, pair)} in ({dict}, {frozenset}) for pair in column.wrong):
        return _in_unordered(column)
    if not (unit := _unit(column)):
        return None
    lists = _Lists(column, unit)
    found = _in_order(lists) or (_in_repeats(lists) if unit == "item" else None)
    return found or _in_length(lists)


def _unit(column: ResultColumn) -> str | None:
    if column.part == "output":
        return "line"
    values = [each for pair in column.wrong for each in pair]
    if all(isinstance(each, str) for each in values):
        return "character"
    has_one_type = not column.strictness.exact_types or len(set(map(type, values))) == 1
    return "item" if has_one_type and all(isinstance(it, list | tuple) for it in values) else None


class _Lists:
    """A column's values as lists of items, made late since one case rules out most patterns."""

    def __init__(self, column: ResultColumn, unit: str) -> None:
        self.column, self.unit = column, unit
        self._wrong: list[tuple[_Items, _Items]] = []

    def items(self, value: Plain) -> _Items:
        if self.unit == "item":
            return [*map(self.column.identity, value)] if isinstance(value, list | tuple) else []
        if not isinstance(value, str):
            return []
        return [*value.splitlines()] if self.unit == "line" else [*value]

    def wrong(self) -> Iterator[tuple[_Items, _Items]]:
        for at, (got, expected) in enumerate(self.column.wrong):
            if at == len(self._wrong):
                self._wrong.append((self.items(got), self.items(expected)))
            yield self._wrong[at]

    def right(self) -> Iterator[_Items]:
        return map(self.items, self.column.right)

    def always(self, test: _Test) -> bool:
        return all(got != expected and test(got, expected) for got, expected in self.wrong())

    def shared(self) -> list[int]:
        """For each different wrong result, how many different items it has right."""
        pairs = {(tuple(got), tuple(expected)) for got, expected in self.wrong()}
        return [len(set(got) & set(expected)) for got, expected in pairs]


def _in_order(lists: _Lists) -> str | None:
    if not lists.always(lambda got, expected: Counter(got) == Counter(expected)):
        return None
    if sum(shared := lists.shared()) < MIN_ITEMS:
        return None
    # Any two items in the wrong order are reversed, so that takes a longer result to show.
    is_reversed = max(shared) > 2 and lists.always(lambda got, expected: got == expected[::-1])
    if is_reversed and all(each == each[::-1] for each in lists.right()):
        return f"reversed-{lists.unit}s"
    if lists.unit == "character":
        return None
    if lists.unit == "item" and _differs_only_in_ties(lists.column):
        return "misordered-ties"
    is_sorting = lists.unit == "item" and max(shared) > 2 and _is_unsorted(lists.column)
    return "unsorted-items" if is_sorting else f"misordered-{lists.unit}s"


def _differs_only_in_ties(column: ResultColumn) -> bool:
    """Whether the items are records, and one field by which they are sorted is always in order."""
    rows = [row for _, expected in column.wrong for row in expected]
    if not all(isinstance(row, list | tuple) for row in rows):
        return False
    for at in range(min(MAX_FIELDS, *map(len, rows))):
        keys = [[[row[at] for row in each] for each in pair] for pair in column.wrong]
        is_varied = any(each != each[::-1] for each, _ in keys)
        is_right = is_varied and all(got == expected for got, expected in keys)
        if is_right and any(all(_is_sorted(each, step) for each, _ in keys) for step in (1, -1)):
            return True
    return False


def _is_unsorted(column: ResultColumn) -> bool:
    expected = [each for _, each in column.pairs]
    return any(
        all(_is_sorted(each, step) for each in expected)
        and not all(_is_sorted(got, -step) for got, _ in column.wrong)
        for step in (1, -1)
    )


def _is_sorted(items: Plain, step: int) -> bool:
    try:
        return all(one <= other for one, other in pairwise(items[::step]))
    except (TypeError, KeyError):
        return False


def _in_repeats(lists: _Lists) -> str | None:
    if not lists.always(lambda got, expected: set(got) == set(expected)):
        return None
    # With one different item, a repeat cannot be told from an item too many.
    if max(lists.shared()) < 2 or any(map(_has_repeats, lists.right())):
        return None
    if lists.always(lambda got, expected: _has_repeats(expected) and not _has_repeats(got)):
        return "repeats-lost"
    if lists.always(lambda got, expected: _has_repeats(got) and not _has_repeats(expected)):
        return "repeats-kept"
    return None


def _has_repeats(items: _Items) -> bool:
    return len(set(items)) < len(items)


def _in_length(lists: _Lists) -> str | None:
    # A few letters turn up within a text by chance, so only its ends are telling.
    tables = [_ONE_AT_AN_END] if lists.unit == "character" else [_ONE_AT_AN_END, _CUT_SHORT, _SOME]
    for table in tables:
        fitting = [id for id, test in table.items() if lists.always(test)]
        if len(fitting) == 1 and _is_telling(lists.shared()):
            return fitting[0].format(lists.unit)
    return None


def _is_telling(shared: list[int]) -> bool:
    return sum(shared) >= MIN_ITEMS and (len(shared) > 1 or shared[0] > MIN_ITEMS)


def _is_within(some: _Items, whole: _Items) -> bool:
    rest = iter(whole)
    return all(each in rest for each in some)


def _in_unordered(column: ResultColumn) -> str | None:
    """A set's members, or a dict's entries where the keys depend on the input."""
    shapes = {frozenset(it) for _, it in column.pairs if isinstance(it, dict | frozenset)}
    if len(shapes) < 2:
        return None
    directions, shared = set(), {}
    for pair in column.wrong:
        got, expected = (
            frozenset(map(column.identity, it.items() if isinstance(it, dict) else it))
            for it in pair
        )
        directions.add("extra-items" if got > expected else got < expected and "missing-items")
        if False in directions or len(directions) > 1:
            return None
        shared[got, expected] = len(got & expected)
    return str(directions.pop()) if _is_telling([*shared.values()]) else None
