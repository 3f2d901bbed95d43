"""Tells whether a value has changed between two steps, and where, beyond the part that is shown.

A pickle of a value's contents is quick to make and to compare, and keeps none of them alive.
"""

import contextlib
import io
import itertools
import operator
import pickle
from collections import deque
from collections.abc import Iterable
from typing import Any

from chalkcell_grader.short_repr import brief, fields, safe_repr

MAX_BYTES = 200_000
MAX_BUFFER_BYTES = 2_000_000
MAX_OBJECTS = 1000  # A longer chain of them could overflow the stack, and crash Python.
MAX_PATH = 60

_ABSENT = object()


class _TooLarge(Exception):
    pass


class _Bounded(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() + len(data) > MAX_BYTES:
            raise _TooLarge
        return super().write(data)


class _Fields(dict[str, object]):
    """Stands for an object that is known by its attributes."""


class _Text(str):
    """Stands for any other object, by what it prints or by the hash of its bytes."""


class _Pickler(pickle.Pickler):
    _objects = 0

    def reducer_override(self, value: Any) -> Any:
        """Only stand-ins are written, so that reading them back runs none of the learner's code."""
        if any(value is kind for kind in (dict, list, _Fields, _Text)):
            return NotImplemented
        self._objects += 1
        if self._objects > MAX_OBJECTS:
            raise _TooLarge
        if isinstance(value, dict):
            return dict, (), None, None, iter(value.items())
        if isinstance(value, list | deque):
            return list, (), None, iter(value)
        if (found := fields(value)) is not None:
            return _Fields, (), None, None, iter(found.items())
        return _Text, (_array_hash(value) or safe_repr(value),)


def _array_hash(value: Any) -> str | None:
    """A large array leaves its middle out of its `repr`."""
    try:
        view = memoryview(value)
    except (TypeError, ValueError):
        return None
    with view:
        if view.nbytes > MAX_BUFFER_BYTES:
            raise _TooLarge
        return f"{view.format}{view.shape}{hash(view.tobytes())}" if view.ndim else None


def contents(value: object) -> bytes | None:
    """None if there is too much to look through at every step."""
    file = _Bounded()
    try:
        _Pickler(file).dump(value)
    except Exception:
        return None
    return file.getvalue()


def first_change(before: bytes, after: bytes, value: Any) -> tuple[str, str] | None:
    """The way to the first item that is new or different, such as `[20]['a']`, and its value."""
    path = ""
    with contextlib.suppress(Exception):  # Such as a value that contains itself.
        old, new = pickle.loads(before), pickle.loads(after)
        while len(path) < MAX_PATH and (key := _first_different_key(old, new)) is not _ABSENT:
            if isinstance(new, _Fields):
                value, step = getattr(value, key), f".{key}"
            elif isinstance(new, dict) and key not in value:  # A stand-in is no key of the value.
                break
            else:
                value, step = value[key], f"[{brief(key, MAX_PATH)}]"
            old, new, path = _item(old, key), new[key], path + step
    return (path, brief(value)) if path else None


def _first_different_key(old: Any, new: Any) -> Any:
    if type(old) is not type(new) or not isinstance(new, list | tuple | dict):
        return _ABSENT
    if len(new) < len(old):  # A removal shifts the later items, which have not changed.
        return _ABSENT
    keys: Iterable[Any]
    if isinstance(new, dict):
        earlier = map(old.get, new, itertools.repeat(_ABSENT))
        keys = itertools.compress(new, map(operator.ne, earlier, new.values()))
    else:
        keys = itertools.compress(itertools.count(), map(operator.ne, [*old, _ABSENT], new))
    # NaN is unequal even to itself.
    return next((key for key in keys if repr(_item(old, key)) != repr(new[key])), _ABSENT)


def _item(items: Any, key: Any) -> Any:
    try:
        return items[key]
    except LookupError:
        return _ABSENT
