"""Reads back the files that a program has written."""

import contextlib
import os
import re
import stat
from collections.abc import Sequence
from typing import Any, TypeAlias

from chalkcell_grader.values import Opaque, to_wire

from .reset import SavedFolder

MAX_FILE_BYTES = 100_000
MAX_FILES = 10

# What can stand in the place of a file's content.
FOLDER, LINK, LARGE = (Opaque(kind, "") for kind in ("folder", "link", "large"))
Content: TypeAlias = str | bytes | Opaque

_NOT_IN_TEXT = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1a\x1c-\x1f]")
_START_BYTES = 200


def as_content(name: str, data: bytes) -> str | bytes:
    """Text has no byte order mark, and its lines end in a line feed alone."""
    if not name.lower().endswith(".bin") and not _NOT_IN_TEXT.search(data):
        with contextlib.suppress(UnicodeDecodeError):
            return re.sub(r"\r\n?", "\n", data.decode().removeprefix("\ufeff"))
    return data


class WrittenFiles:
    """Those of one run in `folder`. The `asked` ones are read even if they have not changed."""

    def __init__(self, folder: SavedFolder, asked: Sequence[str] = ()) -> None:
        self._folder, self._asked = folder, asked
        self._root = os.path.realpath(folder.path)
        self._reopened: dict[str, list[str]] = {}

    def note_opening(self, file: object, mode: object) -> None:
        """Keeps the first line of what is about to be emptied, or added to."""
        letter = "w" if "w" in str(mode) else "a" if "a" in str(mode) else ""
        if not letter or not isinstance(file, str | os.PathLike):
            return
        with contextlib.suppress(OSError, ValueError, TypeError):
            name = os.path.relpath(os.path.realpath(file), self._root)
            if name in self._asked and name not in self._reopened:
                descriptor = os.open(file, os.O_RDONLY)
                try:
                    start = os.read(descriptor, _START_BYTES).decode(errors="ignore")
                finally:
                    os.close(descriptor)
                if first := start.removeprefix("\ufeff").partition("\n")[0].rstrip():
                    self._reopened[name] = [letter, first]

    def contents(self) -> dict[str, Content]:
        others = sorted(set(self._folder.changed_files()).difference(self._asked))
        found = {name: self._read(name) for name in [*self._asked, *others[:MAX_FILES]]}
        return {name: content for name, content in found.items() if content is not None}

    def reply(self) -> dict[str, Any]:
        files = {name: to_wire(content) for name, content in self.contents().items()}
        return {"files": files, "reopened": self._reopened}

    def _read(self, name: str) -> Content | None:
        path = os.path.join(self._root, name)
        try:
            mode = os.lstat(path).st_mode
            if stat.S_ISDIR(mode):
                return FOLDER
            if not stat.S_ISREG(mode) or os.path.realpath(path) != path:
                return LINK
            with open(path, "rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
        except OSError:
            return None
        return LARGE if len(data) > MAX_FILE_BYTES else as_content(name, data)
