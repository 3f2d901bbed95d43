"""Values that can be written down as code."""

import builtins
import math
from collections.abc import Iterator
from typing import Any

_SCALARS = (type(None), bool, int, str, bytes, complex)
_DEEPEST = 30
_LONG = 150


class NoLiteral(Exception):
    pass


def literal(value: object) -> str | None:
    """Code that gives an equal value of the same types, with no part in two places."""
    try:
        text = _written(value, 0)
    except (NoLiteral, ValueError):  # An integer may have too many digits.
        return None
    parts = list(mutable_parts(value))
    return text if len(parts) == len(set(parts)) else None


def _written(value: Any, depth: int) -> str:
    kind = type(value)
    if kind in _SCALARS:
        return repr(value)
    if kind is range:
        return f"range({value.stop})" if (value.start, value.step) == (0, 1) else repr(value)
    if kind is float:
        return repr(value) if math.isfinite(value) else f"float('{value}')"
    if kind is type and vars(builtins).get(name := str(value.__name__)) is value:
        return name
    if depth > _DEEPEST or kind not in (list, tuple, set, frozenset, dict):
        raise NoLiteral
    items = [_written(each, depth + 1) for each in value]
    if kind is dict:
        values = (_written(each, depth + 1) for each in value.values())
        return "{" + ", ".join(map("{}: {}".format, items, values)) + "}"
    if kind is list:
        return f"[{', '.join(items)}]"
    if kind is tuple:
        return f"({', '.join(items)}{',' * (len(items) == 1)})"
    members = "{" + ", ".join(sorted(items)) + "}" if items else ""
    return members if members and kind is set else f"{kind.__name__}({members})"


def as_plain(value: Any, *, arrays: bool = False, depth: int = 0) -> Any:
    """With Python's numbers for NumPy's, and on request with lists for arrays and tuples."""
    kind = type(value)
    if kind.__module__ == "numpy" and getattr(getattr(value, "dtype", 0), "kind", "O") in "biufcU":
        return value.tolist() if arrays or kind.__name__ != "ndarray" else value
    if kind not in (list, tuple) or depth > _DEEPEST:
        return value
    items = [as_plain(each, arrays=arrays, depth=depth + 1) for each in value]
    return items if arrays else kind(items)


def is_long_constant(name: str, text: str) -> bool:
    """Such data reads better by its name."""
    return name.isupper() and len(text) > _LONG


def parts_of(value: Any, depth: int = 0) -> Iterator[Any]:
    """The value, and all that it holds."""
    yield value
    if isinstance(value, list | tuple | set | frozenset | dict) and depth <= _DEEPEST:
        for each in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from parts_of(each, depth + 1)


def mutable_parts(value: object) -> Iterator[int]:
    """By identity."""
    return (id(each) for each in parts_of(value) if isinstance(each, list | set | dict))
