"""Plain values: all that a judge ever sees of a result, and their form as JSON."""

import enum
import math
import numbers
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, MappingView, Set
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from .running.objects import (
    ITEMS,
    attribute_names,
    class_constants,
    is_of_the_exercise,
    read_attributes,
)
from .running.rules import Rules

MAX_ITEMS = 100_000
MAX_DEPTH = 100
MAX_CHARACTERS = 1_000_000

# None, bool, int, float, complex, str, bytes, list, tuple, frozenset, dict or a class below.
Plain: TypeAlias = Any
# A JSON scalar, or a list whose first item names its type.
Wire: TypeAlias = Any

_EXACT_IN_JSON = 2**53
_USUAL = Rules()


class Yielded(list[Plain]):
    """What a generator or other iterator gave."""


class OtherSequence(list[Plain]):
    """An array, a range or the like. It is told from a list only under `exact_types`."""

    def __init__(self, name: str, items: Iterable[Plain]) -> None:
        super().__init__(items)
        self.name = name


@dataclass(frozen=True)
class Record:
    """An instance of a class from the exercise, by its public attributes."""

    name: str
    fields: dict[Plain, Plain]
    # Class attributes. The solution may have extra ones, so only those that both have are compared.
    constants: dict[Plain, Plain] = field(default_factory=dict, compare=False)

    def __hash__(self) -> int:
        return hash((self.name, _hash_of(self.fields)))


def _hash_of(value: Plain) -> int:
    if isinstance(value, dict):
        return hash(frozenset((key, _hash_of(item)) for key, item in value.items()))
    return hash(tuple(map(_hash_of, value)) if isinstance(value, list | tuple) else value)


@dataclass(frozen=True)
class Opaque:
    """Any other object. `text` is its repr where that states its whole value, else empty."""

    name: str
    text: str


def parts(value: Plain) -> Plain:
    """What a path indexes: a record's fields, or the value itself."""
    return value.fields if isinstance(value, Record) else value


def nested(value: Plain) -> Iterator[Plain]:
    """The value, and every value within it."""
    yield value
    inner = parts(value)
    if isinstance(inner, dict | list | tuple | frozenset):
        for item in (*inner, *inner.values()) if isinstance(inner, dict) else inner:
            yield from nested(item)


class PastLimit(Exception):
    """A result that is too `large`, too `deep`, or `cyclic`."""


class Malformed(ValueError):
    """Data that `encode` could not have written."""


def encode(value: object, rules: Rules = _USUAL) -> Wire:
    """Copy `value` without trusting its `__eq__`, `__hash__` or class name."""
    return _Encoder(rules).value(value)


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
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules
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
        if kind.__name__ in self.rules.attributes and is_of_the_exercise(kind):
            names = self.rules.attributes[kind.__name__]
            names = [ITEMS, *attribute_names(value)] if names == [ITEMS] else names
            if names != [ITEMS]:
                return self.record(value, names)
        if kind.__name__ in self.rules.tuple_fields and is_of_the_exercise(kind):
            items = read_attributes(value, self.rules.tuple_fields[kind.__name__])
            return ["tuple", *(self.value(item) for _, item in items)]
        # Asking an abstract class is slow the first time, so the commonest kinds go before that.
        if kind is list or issubclass(kind, tuple):
            return ["list" if kind is list else "tuple", *map(self.value, value)]
        if kind is dict or issubclass(kind, Mapping):
            return ["dict", *self.pairs(value.items())]
        if issubclass(kind, list):
            return ["list", *map(self.value, value)]
        if issubclass(kind, range | deque | MappingView):
            return self.sequence(kind, value)
        if issubclass(kind, Set):
            return ["set", *map(_hashable, map(self.value, value))]
        if issubclass(kind, Iterator):
            return ["yielded", *map(self.value, value)]
        if issubclass(kind, bytes | bytearray):
            return ["bytes", self.text(value[: MAX_CHARACTERS + 1].decode("latin-1"))]
        if kind.__module__.startswith("numpy") and hasattr(value, "tolist"):
            if value.size > MAX_ITEMS:
                raise PastLimit("large")
            items = value.tolist()
            return self.sequence(kind, items) if type(items) is list else self.value(items)
        if issubclass(kind, enum.Enum) and not issubclass(kind, int | str):
            return self.opaque(kind, f"{kind.__name__}.{value.name}")
        if issubclass(kind, str):
            return self.text(str.__str__(value))
        if issubclass(kind, numbers.Number):
            return self.number(value)
        if is_of_the_exercise(kind):
            record = self.record(value, attribute_names(value))
            constants = self.pairs(class_constants(value))
            return ["with", record, *constants] if constants else record
        standard = kind.__module__.partition(".")[0] in sys.stdlib_module_names
        text = repr(value) if standard else ""
        return self.opaque(kind, "" if " at 0x" in text else text)

    def sequence(self, kind: type, items: Iterable[object]) -> Wire:
        tag = ["other", self.text(kind.__name__)] if self.rules.exact_types else ["list"]
        return [*tag, *map(self.value, items)]

    def record(self, value: object, names: Iterable[str]) -> Wire:
        if self.rules.private_attributes:
            names = [*names, *getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
        return [
            "record",
            self.text(type(value).__name__),
            *self.pairs(read_attributes(value, names)),
        ]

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
    """A `range` or an iterator can be a key, but would be decoded as a list, which cannot."""
    if type(wire) is not list:
        return wire
    match wire:
        case ["list" | "tuple", *items] | ["other", _, *items]:
            return ["tuple", *map(_hashable, items)]
        case ["yielded", *_]:
            return ["opaque", "iterator", ""]
        case ["dict", *_]:
            return ["opaque", "mapping", ""]
    return wire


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
            case ["other", str(name), *parts]:
                return OtherSequence(self.text(name), self.values(parts, depth))
            case ["set", *parts]:
                return frozenset(_keys(self.values(parts, depth)))
            case ["record", str(name), *parts]:
                return Record(self.text(name), self.pairs(parts, depth))
            case ["with", ["record", str(name), *parts], *constants]:
                return Record(
                    self.text(name), self.pairs(parts, depth), self.pairs(constants, depth)
                )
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
        case Record(name, attributes, constants):
            record = ["record", name, *to_wire(attributes)[1:]]
            return ["with", record, *to_wire(constants)[1:]] if constants else record
        case Opaque(name, text):
            return ["opaque", name, text]
        case dict():
            return ["dict", *(to_wire(part) for pair in value.items() for part in pair)]
        case frozenset():
            return ["set", *sorted(map(to_wire, value), key=repr)]
        case OtherSequence():
            return ["other", value.name, *map(to_wire, value)]
        case list() | tuple():
            return [type(value).__name__.lower(), *map(to_wire, value)]
    return encode(value)
