"""The files of a course that a site may publish, and those that it never may."""

import functools
import hashlib
import os
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from chalkcell.decoding import read_bytes
from chalkcell.problems import Problem, Refused

MAX_FILE_BYTES = 50_000_000
PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif", ".ico")
YAML_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Attachment:
    """A file of the course that the site may publish."""

    name: str
    content: bytes = field(repr=False)

    @functools.cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.content).hexdigest()

    @property
    def site_path(self) -> str:
        return f"files/{self.sha256[:12]}/{self.name.rpartition('/')[2]}"


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, it raises nothing at a loop of links."""
    return Path(os.path.realpath(path))


def refuse_outside(root: Path, path: Path) -> None:
    if not real_path(path).is_relative_to(real_path(root)):
        raise Refused(Problem(path, 1, "this is a link out of the course folder; copy the file in"))


def attach(path: Path, root: Path, name: str) -> Attachment | None:
    """None for what must never be published: anything outside the course, or hidden in it."""
    if not os.path.isfile(path):
        return None
    real, inside = real_path(path), real_path(root)
    if not real.is_relative_to(inside):
        return None
    hidden = any(part.startswith(".") for part in real.relative_to(inside).parts)
    if hidden or real.suffix.lower() in YAML_SUFFIXES:
        return None
    return Attachment(name, read_bytes(path, MAX_FILE_BYTES))


def as_on_disk(folder: Path, name: str) -> Path:
    """macOS may store an accent apart from its letter, and Windows authors type backslashes."""
    path = folder
    for part in Path(name.replace("\\", "/").replace("\0", "")).parts:
        path /= part if part.isascii() else _listed_name(path, part)
    return path


def _listed_name(folder: Path, name: str) -> str:
    """Trying the name would not do: macOS opens a file by any form of it."""
    try:
        listed = os.listdir(folder)
    except (OSError, ValueError):
        return name
    composed = unicodedata.normalize("NFC", name)
    alike = (each for each in listed if unicodedata.normalize("NFC", each) == composed)
    return name if name in listed else min(alike, default=name)
