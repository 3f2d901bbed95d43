"""Plain values as short text, the way that Python would print them."""

import math
from collections.abc import Iterator, Sequence

from .values import Array, DataValue, Opaque, OtherSequence, Plain, Record, Yielded

MAX_SHOWN = 400
_SEQUENCE_NAMES = {"ndarray": "array", "range": "range", "deque": "deque"}


def shorten(text: str, limit: int = MAX_SHOWN) -> str:
    return text if len(text) <= limit else text[:limit] + "…"


def show(value: Plain) -> str:
    if type(value) is str and len(value) <= MAX_SHOWN:  # Judging names every wrong field.
        return shorten(repr(value))
    text = ""
    for piece in _pieces(value):
        text += piece
        if len(text) > MAX_SHOWN:
            break
    return shorten(text)


def preview(value: Plain) -> str:
    """Like `show`, but a table or a figure takes several lines."""
    return value.preview() if isinstance(value, DataValue) else show(value)


def path_text(path: tuple[Plain, ...], names: Sequence[str] = ()) -> str:
    """`names` are those of a tuple's positions, where it has any."""
    first, *rest = path
    name = first if isinstance(first, str) and first.isidentifier() else f"[{show(first)}]"
    if type(first) is int and 0 <= first < len(names):
        name = names[first] or name
    return shorten(name + "".join(f"[{show(part)}]" for part in rest))


def type_name(value: Plain) -> str:
    """The type's name. A learner chooses a class's name, so it could spell out a hidden input."""
    if value is None:
        return "None"
    if isinstance(value, OtherSequence):
        return _SEQUENCE_NAMES.get(value.name, "object")
    if isinstance(value, DataValue):
        return value.type_name()
    names = {
        Array: "array",
        Yielded: "iterator",
        frozenset: "set",
        Record: "object",
        Opaque: "object",
    }
    return names.get(type(value), type(value).__name__)


def _pieces(value: Plain) -> Iterator[str]:
    match value:
        case Opaque(name, text):
            yield text or f"<{name}>"
        case DataValue():
            yield value.text()
        case Record(name, fields):
            yield f"{name}("
            yield from _joined([iter([f"{key}=", show(item)]) for key, item in fields.items()])
            yield ")"
        case dict():
            yield "{"
            for index, (key, item) in enumerate(value.items()):
                yield f"{', ' if index else ''}{show(key)}: "
                yield from _pieces(item)
            yield "}"
        case frozenset():
            yield "{" + ", ".join(sorted(map(show, value))) + "}" if value else "set()"
        case OtherSequence():
            yield f"{'array' if value.name == 'ndarray' else value.name}("
            yield from _pieces(value[:MAX_SHOWN])
            yield ")"
        case list() | tuple():
            brackets = {list: ("[", "]"), Array: ("[", "]"), Yielded: ("iter([", "])")}
            opening, closing = brackets.get(type(value), ("(", ",)" if len(value) == 1 else ")"))
            yield opening
            yield from _joined([_pieces(item) for item in value[:MAX_SHOWN]])
            yield closing
        case int() if value.bit_length() > 4000:  # Printing one takes quadratic time.
            yield f"{'-' if value < 0 else ''}10**{math.log10(abs(value)):.6f}"
        case str() | bytes():
            yield repr(value[: MAX_SHOWN + 1])
        case _:
            yield repr(value)


def _joined(items: list[Iterator[str]]) -> Iterator[str]:
    for index, item in enumerate(items):
        if index:
            yield ", "
        yield from item
