"""Plain values: all that a judge ever sees of a result, and their form as JSON."""

import contextlib
import enum
import importlib
import math
import numbers
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, MappingView, Set
from dataclasses import dataclass, field, replace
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
# The arrays, tables and figures in a result have these limits instead.
MAX_CELLS = 5_000_000
MAX_CELL_CHARACTERS = 10_000_000

# For the types of each library, the module of `adapters` that makes them plain.
ADAPTERS = {
    "numpy": "numpy_adapter",
    "scipy": "numpy_adapter",
    "pandas": "pandas_adapter",
    "matplotlib": "matplotlib_adapter",
    "mpl_toolkits": "matplotlib_adapter",
    "seaborn": "matplotlib_adapter",
    "sklearn": "matplotlib_adapter",
}

# None, bool, int, float, complex, str, bytes, list, tuple, frozenset, dict or a class below.
Plain: TypeAlias = Any
# A JSON scalar, or a list whose first item names its type.
Wire: TypeAlias = Any

_EXACT_IN_JSON = 2**53
_USUAL = Rules()


class Yielded(list[Plain]):
    """What a generator or other iterator gave."""


class Array(list[Plain]):
    """An array, as nested lists. It matches what they do, but feedback speaks of its shape."""

    packed: Wire = None  # The wire that it was read from, if that has it as bytes.


class OtherSequence(list[Plain]):
    """An array, a range or the like. It is told from a list only under `exact_types`."""

    packed: Wire = None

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


class DataValue:
    """A table, a figure or the like. The subclasses are in `data_values`."""

    __slots__ = ()

    def type_name(self) -> str:
        raise NotImplementedError

    def wire(self) -> Wire:
        raise NotImplementedError

    def basic(self) -> Plain:
        """As lists and dicts, for an author's `compare`."""
        raise NotImplementedError

    def text(self) -> str:
        """On one line."""
        raise NotImplementedError

    def preview(self) -> str:
        """On several lines, if that reads better."""
        return self.text()

    def inner(self) -> Iterator[Plain]:
        """The values in it that may be more than numbers and text."""
        return iter(())


def parts(value: Plain) -> Plain:
    """What a path indexes: a record's fields, or the value itself."""
    return value.fields if isinstance(value, Record) else value


def nested(value: Plain) -> Iterator[Plain]:
    """The value, and every value within it."""
    yield value
    inner = parts(value)
    if isinstance(inner, dict | list | tuple | frozenset) and not getattr(inner, "packed", None):
        for item in (*inner, *inner.values()) if isinstance(inner, dict) else inner:
            yield from nested(item)
    elif isinstance(inner, DataValue):
        for item in inner.inner():
            yield from nested(item)


def as_lists(value: Plain, convert: Callable[[DataValue], Plain]) -> Plain:
    """A copy in which each `Array` is a list, and each `DataValue` is converted."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, DataValue):
        return convert(value)
    if isinstance(value, Record):
        return replace(value, fields=as_lists(value.fields, convert))
    if isinstance(value, dict):
        return {key: as_lists(item, convert) for key, item in value.items()}
    if not isinstance(value, list | tuple):
        return value
    items = [item if type(item) in _SCALARS else as_lists(item, convert) for item in value]
    if isinstance(value, OtherSequence):
        return OtherSequence(value.name, items)
    return items if isinstance(value, Array) else type(value)(items)


def for_authors(value: Plain) -> Plain:
    """What `compare` is given."""
    return as_lists(value, lambda each: each.basic())


class PastLimit(Exception):
    """A result that is too `large`, too `deep`, or `cyclic`."""


class Malformed(ValueError):
    """Data that `encode` could not have written."""


def encode(value: object, rules: Rules = _USUAL) -> Wire:
    """Copy `value` without trusting its `__eq__`, `__hash__` or class name."""
    return Encoder(rules).value(value)


class _Budget:
    def __init__(self) -> None:
        self.items = MAX_ITEMS
        self.characters = MAX_CHARACTERS
        self._aside = MAX_CELLS, MAX_CELL_CHARACTERS
        self._is_in_bulk = False

    @contextlib.contextmanager
    def in_bulk(self) -> Iterator[None]:
        """Within this, the limits are those for arrays, tables and figures."""
        if self._is_in_bulk:
            yield
            return
        self._swap()
        try:
            yield
        finally:
            self._swap()

    def _swap(self) -> None:
        (self.items, self.characters), self._aside = self._aside, (self.items, self.characters)
        self._is_in_bulk = not self._is_in_bulk

    @property
    def cells_spent(self) -> int:
        return MAX_CELLS - self._aside[0]

    def require_room(self, items: int) -> None:
        if items > self.items:
            raise PastLimit("large")

    def spend(self, items: int, characters: int = 0) -> None:
        self.items -= items
        self.characters -= characters
        if self.items < 0 or self.characters < 0:
            raise PastLimit("large")

    def text(self, text: str) -> str:
        self.characters -= len(text)
        if self.characters < 0:
            raise PastLimit("large")
        return text


class Encoder(_Budget):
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
        if kind is list and self.rules.large_arrays and not self.rules.exact_types:
            from .adapters.numpy_adapter import long_list_wire

            if wire := long_list_wire(value, self):
                return wire
        if adapter := ADAPTERS.get(str(kind.__module__).partition(".")[0]):
            wire = importlib.import_module(f".adapters.{adapter}", __package__).adapt(value, self)
            if wire is not NotImplemented:
                return wire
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
        if issubclass(kind, DataValue):  # An adapter made it.
            return value.wire()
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
        case ["list" | "tuple" | "array", *items] | ["other", _, *items]:
            return ["tuple", *map(_hashable, items)]
        case ["yielded", *_]:
            return ["opaque", "iterator", ""]
        case ["dict", *_]:
            return ["opaque", "mapping", ""]
    return wire


def decode(wire: Wire, decoder: "Decoder | None" = None) -> Plain:
    """Read a value from an interpreter that may have forged it. Raises only `Malformed`."""
    try:
        return (decoder or Decoder()).values([wire], 0)[0]
    except (PastLimit, TypeError, ValueError, OverflowError) as error:
        raise Malformed(str(error)) from None


class Decoder(_Budget):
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
            case ["array", *parts]:
                with self.in_bulk():
                    return Array(self.values(parts, depth))
            case ["other", str(name), *parts]:
                with self.in_bulk():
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
            case ["packed" | "summary" | "table" | "drawing" | "time" as tag, *parts]:
                from .data_values.readers import read_data

                with self.in_bulk():
                    return read_data(tag, parts, self, depth)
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
    if type(value) is str:  # A table's cell may be longer than `encode` allows on its own.
        return value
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
            return value.packed or ["other", value.name, *map(to_wire, value)]
        case Array():
            return value.packed or ["array", *map(to_wire, value)]
        case DataValue():
            return value.wire()
        case list() | tuple():
            return [type(value).__name__.lower(), *map(to_wire, value)]
    return encode(value)
