"""The variables of one frame as a step shows them, with what has changed since the last step."""

import contextlib
from collections.abc import Mapping, Sized
from dataclasses import dataclass
from typing import Any

from chalkcell_grader.short_repr import CUT, brief, fields, is_data

from .changes import contents, first_change

MAX_VARIABLES = 100
EASILY_COUNTED = 10

_SIMPLE = (bool, float, type(None))


@dataclass(frozen=True)
class _Seen:
    identity: int
    contents: bytes | None
    text: str
    length: int | None


class Variables:
    def __init__(self) -> None:
        self._seen: dict[str, _Seen] = {}

    def show(self, names: Mapping[str, object]) -> dict[str, Any]:
        shown = [name for name, value in list(names.items()) if _is_shown(name, value)]
        before, self._seen, rows = self._seen, {}, []
        # The newest are those that the code at hand is most likely to use.
        for name in shown[-MAX_VARIABLES:]:
            now = self._seen[name] = _observe(names[name], before.get(name))
            rows.append({"name": name, **_row(names[name], before.get(name), now)})
        return {"variables": rows, "more": len(shown) - len(rows)}


def _is_shown(name: object, value: object) -> bool:
    is_name = isinstance(name, str) and name.isidentifier() and not name.startswith("__")
    return is_name and is_data(value)


def _observe(value: object, before: _Seen | None) -> _Seen:
    if type(value) in _SIMPLE or (type(value) is int and value.bit_length() < 64):
        return _Seen(0, b"", repr(value), None)
    length = _length(value)
    too_large = before and before.contents is None and before.identity == id(value)
    found = None if before and too_large and length == before.length else contents(value)
    unchanged = before and found and (found, id(value)) == (before.contents, before.identity)
    return before if before and unchanged else _Seen(id(value), found, brief(value), length)


def _length(value: object) -> int | None:
    with contextlib.suppress(Exception):
        if isinstance(value, Sized) and fields(value) is None:
            return len(value)
    return None


def _row(value: object, before: _Seen | None, now: _Seen) -> dict[str, Any]:
    row: dict[str, Any] = {"text": now.text}
    is_cut = now.text.endswith(CUT) or "..." in now.text  # As NumPy and pandas cut theirs.
    if now.length is not None and (is_cut or now.length > EASILY_COUNTED):
        row["length"] = now.length
    if now.contents is None and not isinstance(value, str | bytes):
        row["unwatched"] = True
    if not before or (before.text, before.length) != (now.text, now.length):
        row["changed"] = True
    if is_cut and before and before.contents and now.contents and before.contents != now.contents:
        row["changed"] = True
        if change := first_change(before.contents, now.contents, value):
            row["change"] = change
    return row
