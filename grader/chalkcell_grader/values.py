"""Plain values: all that a judge ever sees of a result, and their form as JSON."""

import contextlib
import enum
import functools
import math
import numbers
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, MappingView, Set
from dataclasses import dataclass, field, fields, is_dataclass
from types import MemberDescriptorType
from typing import Any, TypeAlias

MAX_ITEMS = 100_000
MAX_DEPTH = 100
MAX_CHARACTERS = 1_000_000

# None, bool, int, float, complex, str, bytes, list, tuple, frozenset, dict or a class below.
Plain: TypeAlias = Any
# A JSON scalar, or a list whose first item names its type.
Wire: TypeAlias = Any

ANSWER_MODULES = ("answer", "__main__")
_EXACT_IN_JSON = 2**53
_ATTRIBUTES_OF_A_CLASS = (property, functools.cached_property, MemberDescriptorType)


class Yielded(list[Plain]):
    """What a generator or other iterator gave."""


@dataclass(frozen=True)
class Record:
    """An instance of a class from the exercise, by its public attributes."""

    name: str
    fields: dict[Plain, Plain] = field(hash=False)


@dataclass(frozen=True)
class Opaque:
    """Any other object. `text` is its repr where that states its whole value, else empty."""

    name: str
    text: str


def parts(value: Plain) -> Plain:
    """What a path indexes: a record's fields, or the value itself."""
    return value.fields if isinstance(value, Record) else value


class PastLimit(Exception):
    """A result that is too `large`, too `deep`, or `cyclic`."""


class Malformed(ValueError):
    """Data that `encode` could not have written."""


def encode(value: object) -> Wire:
    """Copy `value` without trusting its `__eq__`, `__hash__` or class name."""
    return _Encoder().value(value)


class _Budget:
    def __init__(self) -> None:
        self.items = MAX_ITEMS
        self.characters = MAX_CHARACTERS

    def text(self, text: str) -> str:
        self.characters -= len(text)
        if self.characters < 0:
            raise PastLimit("large")
        return text


class _Encoder(_Budget):
    def __init__(self) -> None:
        super().__init__()
        self.open: list[int] = []

    def value(self, value: Any) -> Wire:
        self.items -= 1
        if self.items < 0:
            raise PastLimit("large")
        kind = type(value)
        if value is None or kind is bool:
            return value
        if kind is int:
            return value if abs(value) < _EXACT_IN_JSON else ["int", self.text(hex(value))]
        if kind is float:
            return value if math.isfinite(value) else ["float", repr(value)]
        if kind is str:
            return self.text(value)
        if id(value) in self.open:
            raise PastLimit("cyclic")
        if len(self.open) >= MAX_DEPTH:
            raise PastLimit("deep")
        self.open.append(id(value))
        wire = self.compound(value, kind)
        self.open.pop()
        return wire

    def compound(self, value: Any, kind: type) -> Wire:
        # Asking an abstract class is slow the first time, so the commonest kinds go before that.
        if kind is list or issubclass(kind, tuple):
            return ["list" if kind is list else "tuple", *map(self.value, value)]
        if kind is dict or issubclass(kind, Mapping):
            return ["dict", *self.pairs(value.items())]
        if issubclass(kind, list | range | deque | MappingView):
            return ["list", *map(self.value, value)]
        if issubclass(kind, Set):
            return ["set", *map(_hashable, map(self.value, value))]
        if issubclass(kind, Iterator):
            return ["yielded", *map(self.value, value)]
        if issubclass(kind, bytes | bytearray):
            return ["bytes", self.text(value[: MAX_CHARACTERS + 1].decode("latin-1"))]
        if kind.__module__.startswith("numpy") and hasattr(value, "tolist"):
            if value.size > MAX_ITEMS:
                raise PastLimit("large")
            return self.value(value.tolist())
        if issubclass(kind, enum.Enum) and not issubclass(kind, int | str):
            return self.opaque(kind, f"{kind.__name__}.{value.name}")
        if issubclass(kind, str):
            return self.text(str.__str__(value))
        if issubclass(kind, numbers.Number):
            return self.number(value)
        if is_dataclass(kind) or kind.__module__ in ANSWER_MODULES:
            return ["record", self.text(kind.__name__), *self.pairs(_attributes(value))]
        standard = kind.__module__.partition(".")[0] in sys.stdlib_module_names
        text = repr(value) if standard else ""
        return self.opaque(kind, "" if " at 0x" in text else text)

    def pairs(self, pairs: Iterable[tuple[object, object]]) -> list[Wire]:
        wires = []
        for key, item in pairs:
            wires += [_hashable(self.value(key)), self.value(item)]
        return wires

    def opaque(self, kind: type, text: str) -> Wire:
        return ["opaque", self.text(kind.__name__), self.text(text)]

    def number(self, value: Any) -> Wire:
        if isinstance(value, complex):
            return ["complex", self.value(value.real), self.value(value.imag)]
        if isinstance(value, float):
            return self.value(float.__float__(value))
        try:
            whole = int(value)
        except (ValueError, OverflowError):  # Decimal has NaN and infinity.
            return self.value(float(value))
        return self.value(whole if whole == value else float(value))


def _hashable(wire: Wire) -> Wire:
    """A `range` or an iterator can be a key or a set's member, but its plain list could not."""
    if type(wire) is not list:
        return wire
    match wire:
        case ["list" | "tuple", *items]:
            return ["tuple", *map(_hashable, items)]
        case ["yielded", *_]:
            return ["opaque", "iterator", ""]
        case ["dict", *_]:
            return ["opaque", "mapping", ""]
    return wire


def _attributes(value: Any) -> list[tuple[str, object]]:
    if is_dataclass(value):
        names = [each.name for each in fields(value) if each.compare]
    else:
        members = (item for kind in type(value).__mro__ for item in vars(kind).items())
        names = [*getattr(value, "__dict__", ())]
        names += [name for name, member in members if isinstance(member, _ATTRIBUTES_OF_A_CLASS)]
    found = []
    for name in dict.fromkeys(name for name in names if not name.startswith("_")):
        with contextlib.suppress(Exception):  # A property may not apply to this instance.
            found.append((name, getattr(value, name)))
    return found


def decode(wire: Wire) -> Plain:
    """Read a value from an interpreter that may have forged it. Raises only `Malformed`."""
    try:
        return _Decoder().values([wire], 0)[0]
    except (PastLimit, TypeError, ValueError, OverflowError) as error:
        raise Malformed(str(error)) from None


class _Decoder(_Budget):
    def values(self, wires: list[Wire], depth: int) -> list[Plain]:
        """Scalars stand for themselves, and are most of any result, so they cost no call."""
        self.items -= len(wires)
        if self.items < 0 or (wires and depth > MAX_DEPTH):
            raise PastLimit("large")
        found = []
        for wire in wires:
            if type(wire) is str:
                self.characters -= len(wire)
            found.append(wire if type(wire) in _SCALARS else self.compound(wire, depth + 1))
        if self.characters < 0:
            raise PastLimit("large")
        return found

    def compound(self, wire: Wire, depth: int) -> Plain:
        """`depth` is that of its parts."""
        match wire:
            case ["dict", *parts]:
                return self.pairs(parts, depth)
            case ["list" | "tuple" | "yielded" as tag, *parts]:
                return _SEQUENCES[tag](self.values(parts, depth))
            case ["set", *parts]:
                return frozenset(_keys(self.values(parts, depth)))
            case ["record", str(name), *parts]:
                return Record(self.text(name), self.pairs(parts, depth))
            case ["int", str(digits)]:
                return int(self.text(digits), 16)
            case ["float", "nan" | "inf" | "-inf" as name]:
                return float(name)
            case ["complex", real, imaginary]:
                return complex(*self.values([real, imaginary], depth))
            case ["bytes", str(text)]:
                return self.text(text).encode("latin-1")
            case ["opaque", str(name), str(text)]:
                return Opaque(self.text(name), self.text(text))
        raise ValueError("unknown type")

    def pairs(self, parts: list[Wire], depth: int) -> dict[Plain, Plain]:
        values = self.values(parts, depth)
        return dict(zip(_keys(values[::2]), values[1::2], strict=True))


_SCALARS = frozenset({str, int, float, bool, type(None)})
_SEQUENCES = {"list": list, "tuple": tuple, "yielded": Yielded}


def _keys(keys: list[Plain]) -> list[Plain]:
    # Keys chosen to collide would make building their table take quadratic time.
    if len(keys) > 1000 and len(set(map(hash, keys))) < len(keys) // 100:
        raise PastLimit("large")
    return keys


def to_wire(value: Plain) -> Wire:
    """The inverse of `decode`."""
    match value:
        case Record(name, attributes):
            return ["record", name, *to_wire(attributes)[1:]]
        case Opaque(name, text):
            return ["opaque", name, text]
        case dict():
            return ["dict", *(to_wire(part) for pair in value.items() for part in pair)]
        case frozenset():
            return ["set", *sorted(map(to_wire, value), key=repr)]
        case list() | tuple():
            return [type(value).__name__.lower(), *map(to_wire, value)]
    return encode(value)
