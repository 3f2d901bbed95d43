"""What the YAML reader must know of a key before any spec has seen it.

A spec's field says so in its annotation, as in `Annotated[str, Role.CODE]`.
"""

import enum
import functools
import typing
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel


class Role(enum.Flag):
    TEXT = enum.auto()  # For people. Only a language can be a key below it.
    CODE = enum.auto()  # YAML must not join its lines.
    VERBATIM = enum.auto()  # No line of it is a key, or an item that lacks its space.
    LIST = enum.auto()
    NAMES = enum.auto()  # In `[…]`, a Chinese comma parts them too.
    COMMAS = enum.auto()  # A comma that might part two of its texts decides marks.
    BRACKETS = enum.auto()  # `[1, 2]` is text, not a list.
    PYTHON = enum.auto()  # So is `{1: 2}`.
    LITERAL = enum.auto()  # Its quotes are Python's too.


class EntryExample(typing.NamedTuple):
    """Marks a map whose keys are the author's own ids, and shows how an entry starts."""

    text: str


@dataclass
class Layout:
    """The roles of one place in a file, and the places below it. A list shares its items'."""

    roles: Role = Role(0)  # noqa: RUF009
    keys: dict[str, "Layout"] = field(default_factory=dict)
    entry: "Layout | None" = None  # Under any id.
    example: str = ""

    def at(self, *path: str | int) -> "Layout":
        here = self
        for key in path:
            if isinstance(key, str):
                here = here.entry or here.keys.get(key) or Layout()
        return here

    def keys_with(self, role: Role) -> set[str]:
        """Those at any depth whose values, or whose entries, have the role."""
        below = self.entry.keys if self.entry else self.keys
        own = {key for key, each in below.items() if (each.entry or each).roles & role}
        return own.union(*(each.keys_with(role) for each in below.values()))

    def _take(self, parts: Iterable[Any]) -> None:
        for part in parts:
            if isinstance(part, Role):
                self.roles |= part
            elif isinstance(part, EntryExample):
                self.example = part.text
            elif typing.get_origin(part) is dict and typing.get_args(part) != (str, str):
                self.entry = self.entry or Layout()
                self.entry._take(typing.get_args(part)[1:])
            elif isinstance(part, type) and issubclass(part, BaseModel):
                for name, key in part.model_fields.items():
                    below = self.keys.setdefault(key.alias or name, Layout())
                    below._take([key.annotation, *key.metadata])
            elif hasattr(part, "json_schema_input_type"):  # A validator, with the forms it takes.
                self._take([part.json_schema_input_type])
            else:
                self._take(typing.get_args(part))


@functools.cache
def layout_of(*specs: type[BaseModel]) -> Layout:
    """Of a file that may follow any one of `specs`."""
    layout = Layout()
    layout._take(specs)
    return layout
