"""What an instance of one of the exercise's classes offers, however the class is written."""

import contextlib
import functools
from collections.abc import Iterable, Mapping, Set
from dataclasses import fields, is_dataclass
from types import MemberDescriptorType
from typing import Any

ANSWER_MODULES = ("answer", "__main__")
# The name under which a subclass of list, dict or set has its items compared, as an attribute.
ITEMS = "its items"
_PROPERTIES = (property, functools.cached_property, MemberDescriptorType)
_CONSTANTS = (str, int, float, bool, type(None))


def is_of_the_exercise(kind: type) -> bool:
    return kind.__module__ in ANSWER_MODULES or is_dataclass(kind)


def public_properties(kind: type) -> list[str]:
    members = (item for each in kind.__mro__ for item in vars(each).items())
    return [name for name, it in members if isinstance(it, _PROPERTIES) and name[0] != "_"]


def attribute_names(value: Any) -> list[str]:
    declared = fields(value) if is_dataclass(value) else ()
    names = [*(each.name for each in declared), *getattr(value, "__dict__", ())]
    ignored = {each.name for each in declared if not each.compare}
    names += public_properties(type(value))
    return [name for name in names if not name.startswith("_") and name not in ignored]


def class_constants(value: object) -> list[tuple[str, object]]:
    own = {*getattr(value, "__dict__", ()), *getattr(value, "__dataclass_fields__", ())}
    kinds = (kind for kind in reversed(type(value).__mro__) if is_of_the_exercise(kind))
    members = {name: it for kind in kinds for name, it in vars(kind).items() if name[0] != "_"}
    return [
        (name, it) for name, it in members.items() if type(it) in _CONSTANTS and name not in own
    ]


def read_attributes(value: object, names: Iterable[str]) -> list[tuple[str, object]]:
    found = []
    for name in dict.fromkeys(names):
        with contextlib.suppress(Exception):  # A property may not apply to this instance.
            item = _items(value) if name == ITEMS else getattr(value, name)
            # A property such as a vector's `unit` makes a new one each time, and would never end.
            if type(item) is not type(value) or item is getattr(value, name):
                found.append((name, item))
    return found


def _items(value: Any) -> object:
    return (dict if isinstance(value, Mapping) else set if isinstance(value, Set) else list)(value)
