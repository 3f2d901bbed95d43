"""Many numbers as one text, which is far quicker to write and to read than JSON."""

import binascii
import math
import struct
from collections.abc import Sequence
from typing import Any, TypeVar

from chalkcell_grader.values import Decoder, Plain, Wire, to_wire

# Up to this many items, JSON is as good.
MAX_UNPACKED = 1000
MAX_DIMENSIONS = 32
# By NumPy's kind and size. A code of `struct` is the same size on every platform.
CODES = dict(zip("b1 i1 i2 i4 i8 u1 u2 u4 u8 f4 f8".split(), "?bhiqBHIQfd", strict=True))
# A list takes the memory of about this many numbers.
_LIST_COST = 2

_T = TypeVar("_T")


def typed(value: object, kind: type[_T]) -> _T:
    if type(value) is not kind:
        raise ValueError(f"not a {kind.__name__}")
    return value


def as_text(raw: bytes) -> str:
    return binascii.b2a_base64(raw, newline=False).decode()


def as_bytes(text: object) -> bytes:
    return binascii.a2b_base64(typed(text, str), strict_mode=True)


def read_shape(wire: Wire) -> tuple[int, ...]:
    lengths = [typed(each, int) for each in typed(wire, list)]
    if not 0 < len(lengths) <= MAX_DIMENSIONS or not all(0 < each < 2**31 for each in lengths):
        raise ValueError("not a shape")
    return tuple(lengths)


def cost_of(shape: Sequence[int]) -> int:
    """Of an array as nested lists, in items of the budget."""
    lists = sum(math.prod(shape[:depth]) for depth in range(len(shape)))
    return math.prod(shape) + _LIST_COST * lists


def packed(shape: Sequence[int], code: str, raw: bytes, name: str = "") -> Wire:
    """`name` is that of its type, under `exact_types`."""
    return ["packed", name, [*shape], code, as_text(raw)]


def unpacked(shape: Wire, code: Wire, text: Wire, decoder: Decoder) -> list[Plain]:
    lengths = read_shape(shape)
    if code not in CODES.values():
        raise ValueError("not a type of number")
    decoder.spend(cost_of(lengths))
    view: Any = memoryview(as_bytes(text))
    return list(view.cast(code, lengths).tolist())


def cells_wire(cells: Sequence[Plain]) -> Wire:
    """A column, in which `None` is a missing value."""
    kinds = set(map(type, cells))
    if len(cells) > MAX_UNPACKED:
        code = _integer_code(min(cells), max(cells)) if kinds == {int} else ""
        if kinds <= {float, type(None)}:
            code, cells = "d", [math.nan if cell is None else cell for cell in cells]
        if code:
            return packed([len(cells)], code, struct.pack(f"{len(cells)}{code}", *cells))
    return ["list", *(cells if kinds <= {str, bool, type(None)} else map(_cell_wire, cells))]


def _cell_wire(cell: Plain) -> Wire:
    return cell if type(cell) in (int, float) and abs(cell) < 2**53 else to_wire(cell)


def _integer_code(low: int, high: int) -> str:
    widths = zip("bhiq", (7, 15, 31, 63), strict=True)
    return next((code for code, bits in widths if -(2**bits) <= low <= high < 2**bits), "")


def read_cells(wire: Wire, decoder: Decoder, depth: int) -> list[Plain]:
    [cells] = decoder.values([wire], depth)
    if not isinstance(cells, list):
        raise ValueError("not a column")
    return [None if type(cell) is float and cell != cell else cell for cell in cells]
