"""Where two plain values differ. They match when a teacher would call them the same."""

import cmath
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from chalkcell_grader.value_text import show
from chalkcell_grader.values import Array, DataValue, OtherSequence, Plain, Record, Yielded

DEFAULT_TOLERANCE = 1e-9

_NUMBERS = (int, float, complex)


class Strictness(NamedTuple):
    relative: float = DEFAULT_TOLERANCE
    absolute: float = DEFAULT_TOLERANCE
    exact_types: bool = False


_USUAL = Strictness()


class Difference(NamedTuple):
    path: tuple[Plain, ...]
    kind: Literal["value", "type", "length", "missing", "extra"]
    got: Plain
    expected: Plain
    fault: Any = None  # A `DataFault`, if it is one in an array, a table or a figure.


def same(got: Plain, expected: Plain, strictness: Strictness = _USUAL) -> bool:
    return next(differences(got, expected, strictness), None) is None


def differences(
    got: Plain, expected: Plain, strictness: Strictness, path: tuple[Plain, ...] = ()
) -> Iterator[Difference]:
    if isinstance(expected, DataValue) or isinstance(got, DataValue):
        from .data.data_differences import data_differences

        yield from data_differences(got, expected, strictness, path)
    elif not (_same_type if strictness.exact_types else _same_kind)(got, expected):
        yield Difference(path, "type", got, expected)
    elif isinstance(expected, Record):
        # An answer's class may keep more than the solution's does.
        shared = {name: it for name, it in expected.constants.items() if name in got.fields}
        wanted = expected.fields | shared
        asked = {name: item for name, item in got.fields.items() if name in wanted}
        yield from differences(asked, wanted, strictness, path)
    elif isinstance(expected, dict):
        unshared = _unshared_keys(got, expected, strictness)
        for key, item in expected.items():
            if key in unshared:
                yield Difference((*path, key), "missing", None, item)
            elif not _identical_scalars(got[key], item):
                yield from differences(got[key], item, strictness, (*path, key))
        for key, item in got.items() if unshared else ():
            if key in unshared:
                yield Difference((*path, key), "extra", item, None)
    elif isinstance(expected, list | tuple):
        if _are_arrays(got, expected) and _outline(got) != _outline(expected):
            from .data.array_differences import shape_difference

            if found := shape_difference(got, expected, path):
                yield found
                return
        if len(got) != len(expected):
            yield Difference(path, "length", got, expected)
            return
        for index, item in enumerate(expected):
            if not _identical_scalars(got[index], item):
                yield from differences(got[index], item, strictness, (*path, index))
    elif not _same_leaf(got, expected, strictness):
        yield Difference(path, "value", got, expected)


def _are_arrays(got: Plain, expected: Plain) -> bool:
    """A tuple has parts rather than a shape, even if the answer gives it as an array."""
    kinds = (type(got), type(expected))
    is_array = Array in kinds or (OtherSequence in kinds and getattr(got, "name", "") == "ndarray")
    return is_array and kinds[1] is not tuple


def _outline(value: Plain) -> list[int]:
    """Its shape, if it has one."""
    lengths = []
    while isinstance(value, list | tuple):
        lengths.append(len(value))
        value = value[0] if value else None
    return lengths


def same_output(got: str, expected: str) -> bool:
    return output_lines(got) == output_lines(expected)


def output_lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().splitlines()]


def _unshared_keys(
    got: dict[Plain, Plain], expected: dict[Plain, Plain], strictness: Strictness
) -> set[Plain]:
    """A dict takes `True` and `1` for one key, but they do not match."""
    own = {key: key for key in got if type(key) is not str}
    unlike = (key for key in expected if key in own and not _same_key(own[key], key, strictness))
    return (got.keys() ^ expected.keys()).union(unlike if own else ())


def _same_key(got: Plain, expected: Plain, strictness: Strictness) -> bool:
    return _identical_scalars(got, expected) or same(got, expected, strictness)


def _identical_scalars(got: Plain, expected: Plain) -> bool:
    """Most items of most results are simply right, and this is quicker than `differences`."""
    kind = type(got)
    return kind is type(expected) and kind in (int, float, str) and got == expected


def _same_type(got: Plain, expected: Plain) -> bool:
    if isinstance(expected, Record | OtherSequence):
        return type(got) is type(expected) and got.name == expected.name
    return type(got) is type(expected)


def _same_kind(got: Plain, expected: Plain) -> bool:
    if type(expected) in _NUMBERS:
        return type(got) in _NUMBERS
    if isinstance(expected, list | tuple):
        # An iterator cannot be indexed or read twice, so it does not stand in for a list.
        return type(got) in (list, tuple, Array) or type(got) is type(expected) is Yielded
    return _same_type(got, expected)


def _same_leaf(got: Plain, expected: Plain, strictness: Strictness) -> bool:
    if isinstance(expected, frozenset):
        return same(_in_order(got), _in_order(expected), strictness)
    if not isinstance(expected, float | complex):
        return bool(got == expected)
    try:
        if cmath.isnan(expected):
            return cmath.isnan(got)
        return cmath.isclose(
            got, expected, rel_tol=strictness.relative, abs_tol=strictness.absolute
        )
    except OverflowError:  # An integer beyond every float.
        return False


def _in_order(items: frozenset[Plain]) -> list[Plain]:
    return sorted(items, key=_rank)


def _rank(value: Plain) -> tuple[str, Plain]:
    """An order in which members that match, such as 1 and 1.0, take the same place."""
    if type(value) in (int, float) and value == value:
        return ("number", value)
    if isinstance(value, Record):
        return ("record", (value.name, _rank(value.fields)))
    if isinstance(value, dict):
        return ("dict", sorted(map(_rank, value.items())))
    if isinstance(value, list | tuple):
        return ("tuple", tuple(map(_rank, value)))
    if isinstance(value, frozenset):
        return ("set", sorted(map(_rank, value)))
    return ("text", value) if isinstance(value, str) else ("other", show(value))
