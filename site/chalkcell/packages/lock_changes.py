"""Tells an author how the lock has changed."""

from collections.abc import Iterator

from packaging.requirements import Requirement

from .lock_file import Lock
from .needs import name_of
from .pins import Pin, pyodide_pin

_SOURCES = {"pyodide": "Pyodide", "index": "the package index", "course": "the course's folder"}


def lock_changes(old: Lock | None, new: Lock, wanted: list[Requirement]) -> Iterator[str]:
    if old and old.pyodide != new.pyodide:
        yield f"  The lock was for Pyodide {old.pyodide}, and this Chalkcell has {new.pyodide}."
    before = old.pins if old else {}
    for name in sorted(before.keys() | new.pins.keys()):
        was, now = before.get(name), new.pins.get(name)
        if was and was != now:
            yield f"  - {_described(was)}"
        if now and was != now:
            yield f"  + {_described(now)}{_departure(now, new, wanted)}"


def _described(pin: Pin) -> str:
    return f"{pin.name} {pin.version}, from {_SOURCES[pin.source]}"


def _departure(pin: Pin, lock: Lock, wanted: list[Requirement]) -> str:
    build = pyodide_pin(pin.name)
    if not build or build.version == pin.version or pin.source == "course":
        return ""
    asked = [each for each in wanted if name_of(each) == pin.name and not build.meets(each)]
    untested = f"Pyodide tests its packages with {build.version}, and not with this version"
    if asked:
        return f", as `{asked[0]}` asks. {untested}."
    beside_builds = any(each.source == "pyodide" for each in lock.pins.values())
    return f", as another package needs. {untested}." if beside_builds else ""
