"""A live value as short text: the start of what Python itself would print for it."""

import inspect
import itertools
from collections.abc import Callable, Iterable, Iterator
from types import MemberDescriptorType, ModuleType
from typing import Any

from .value_text import show

MAX_BRIEF = 160
CUT = "…"
_ROWS = 4
_CELL = 24  # Characters, which any float fits in.
_NARROWEST_COLUMN = len("0: [], ")
_SPANS_AND_TIMES = ("Timestamp", "Timedelta", "Period", "Interval")

_Pieces = Callable[[object], Iterator[str]]

_BRACKETS: dict[type, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    set: ("{", "}"),
    frozenset: ("frozenset({", "})"),
}


def brief(value: object, limit: int = MAX_BRIEF) -> str:
    """Ends in `CUT` if there is more. An object with no `repr` of its own shows its fields."""
    return _cut(_pieces(value, (), limit), limit)


def _cut(pieces: Iterable[str], limit: int) -> str:
    text = ""
    for piece in pieces:
        if len(text) + len(piece) > limit:
            # Half of a number would read as another number.
            return (text + piece)[:limit] + CUT if len(piece) > limit // 4 else text + CUT
        text += piece
    return text


def is_data(value: object) -> bool:
    """Whether it is worth showing as a variable: not a module, a class or a function."""
    if isinstance(value, ModuleType | type) or type(value).__module__ in ("typing", "__future__"):
        return False
    return not callable(value) or inspect.isfunction(type(value).__call__)


def fields(value: object) -> dict[str, object] | None:
    """The attributes of an object that would print only as its class and its address."""
    kind = type(value)
    if kind.__repr__ is not object.__repr__:
        return None
    slots = [
        name
        for base in kind.__mro__
        for name, member in vars(base).items()
        if isinstance(member, MemberDescriptorType) and hasattr(value, name)
    ]
    return {name: getattr(value, name) for name in slots} | getattr(value, "__dict__", {})


def safe_repr(value: object) -> str:
    try:
        return repr(value)
    except Exception:  # As it will in the middle of `__init__`.
        return f"<{type(value).__name__}>"


def _pieces(value: object, within: tuple[int, ...], limit: int) -> Iterator[str]:
    def inner(item: object) -> Iterator[str]:
        return _pieces(item, (*within, id(value)), limit)

    def listed(opening: str, items: Iterable[Iterable[str]], closing: str) -> Iterator[str]:
        yield opening
        for index, item in enumerate(["..."] if id(value) in within else items):
            yield ", " if index else ""
            yield from item
        yield closing

    def labelled(label: Iterable[str], between: str, item: object) -> Iterator[str]:
        yield from label
        yield between
        yield from inner(item)

    kind = type(value)
    if kind is int:
        yield show(value)
    elif isinstance(value, str | bytes) and kind in (str, bytes):
        yield repr(value[:limit])
    elif isinstance(value, dict) and kind is dict:
        pairs = (labelled(inner(key), ": ", item) for key, item in value.items())
        yield from listed("{", pairs, "}")
    elif isinstance(value, list | tuple | set | frozenset) and kind in _BRACKETS and value:
        opening, closing = _BRACKETS[kind]
        lone = kind is tuple and len(value) == 1
        yield from listed(opening, map(inner, value), ",)" if lone else closing)
    elif kind.__name__ in ("DataFrame", "Series") and kind.__module__.startswith("pandas"):
        yield from ["..."] if id(value) in within else _table_pieces(value, inner, limit)
    elif (found := fields(value)) is not None:
        pairs = (labelled([name], "=", item) for name, item in found.items())
        yield from listed(f"<{kind.__name__}{' ' if found else ''}", pairs, ">")
    else:
        yield safe_repr(value)


def _table_pieces(table: Any, inner: _Pieces, limit: int) -> Iterator[str]:
    """Its shape and its first rows, as many as leave room for every column.

    pandas' own text has many lines, and would be cut early.
    """

    def cell(value: object) -> str:
        if type(value) is tuple and 1 < len(value) <= _ROWS:  # A label with several levels.
            return f"({', '.join(map(cell, value))})"
        if type(value).__name__ in _SPANS_AND_TIMES and type(value).__module__.startswith("pandas"):
            return str(value).removesuffix(" 00:00:00")
        return _cut(inner(value), _CELL)

    def cells(column: Any) -> list[str]:
        return [cell(each) for each in column[:_ROWS].tolist()]

    yield (shape := f"{type(table).__name__} {table.shape} ")
    if table.ndim == 1:
        opening, closing = "", ""
        columns = [("", cells(table.iloc)), ("index=", cells(table.index))]
    else:
        opening, closing = "{", "}"
        first = itertools.islice(table.items(), limit // _NARROWEST_COLUMN + 1)
        columns = [(f"{cell(name)}: ", cells(column.iloc)) for name, column in first]
    for rows in range(_ROWS, 0, -1):
        more = ["..."] * (len(table) > rows)
        listed = (f"{label}[{', '.join(texts[:rows] + more)}]" for label, texts in columns)
        text = opening + ", ".join(listed) + closing
        if len(shape + text) <= limit:
            break
    if len(shape + text) <= limit or table.ndim == 1:
        yield text
    else:
        for at, name in enumerate(table.columns):
            yield (", " if at else "columns=[") + cell(name)
        yield "] ..."
