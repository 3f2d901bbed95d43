"""Finds the hand-ins in files, folders and zips. A zip is read in memory, never unpacked."""

import contextlib
import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path, PureWindowsPath
from typing import IO

from chalkcell.course.attachments import real_path
from chalkcell.decoding import decode
from chalkcell.gradebook.notices import Notice, Unusable
from chalkcell_grader.value_text import shorten
from chalkcell_grader.words import message

from .hand_in import MAX_BYTES, NOT_A_HAND_IN, HandIn, Stray, read_hand_in

MAX_ZIP_BYTES = 500_000_000
MAX_ZIP_FILES = 20_000
# For a zip in a zip, which is a learner's upload.
MAX_INNER_ZIP_BYTES = 2 * MAX_BYTES
MAX_INNER_ZIP_FILES = 100

# What systems and tools keep for themselves, which includes old and deleted copies of hand-ins.
_LITTER = re.compile(
    r"__macosx|thumbs\.db|desktop\.ini|\.chalkcell-.*|\.trash(es|-\d+)?"
    r"|\.(git|hg|svn|venv|idea|vscode|ipynb_checkpoints|stversions|dropbox\.cache)",
    re.IGNORECASE,
)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


def collect(
    paths: Iterable[Path], course: str, *, ignoring: Iterable[Path]
) -> tuple[list[HandIn], list[Notice]]:
    """Folders are searched for everything but `ignoring` and what systems leave lying about."""
    collector = _Collector(course, set(map(real_path, ignoring)))
    for path in paths:
        for file in collector.files_in(path) if path.is_dir() else [path]:
            collector.add_file(file)
    return collector.hand_ins, [*collector.notices, *collector.links_not_followed()]


class _Collector:
    def __init__(self, course: str, ignored: set[Path]) -> None:
        self.hand_ins: list[HandIn] = []
        self.notices: list[Notice] = []
        self._course = course
        self._seen = ignored
        self._links: list[Path] = []
        self._room = MAX_ZIP_BYTES  # Shared by a zip and those in it.

    def files_in(self, root: Path) -> Iterator[Path]:
        def unreadable(error: OSError) -> None:
            self.notices.append(_unreadable(error).notice(error.filename))

        for folder, folders, files in os.walk(root, onerror=unreadable):
            self._seen.add(real_path(Path(folder)))
            inner = [Path(folder, name) for name in sorted(folders) if not _LITTER.fullmatch(name)]
            self._links += filter(Path.is_symlink, inner)
            folders[:] = [each.name for each in inner if real_path(each) not in self._seen]
            yield from (Path(folder, name) for name in sorted(files) if not _LITTER.fullmatch(name))

    def links_not_followed(self) -> Iterator[Notice]:
        """A link could lead to another class's files, or to the whole disk."""
        template = message(
            "this is a link to a folder, and was not searched; to grade what it holds, add it to "
            "the command"
        )
        for link in self._links:
            if real_path(link) not in self._seen:
                yield Notice("unreadable", str(link), template)

    def add_file(self, path: Path) -> None:
        if (real := real_path(path)) in self._seen:
            return
        self._seen.add(real)
        with self._alone(str(path)):
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):  # Opening a pipe would wait for ever.
                raise Stray(NOT_A_HAND_IN)
            with path.open("rb") as file:
                if _is_zip(path.name):
                    self._room = MAX_ZIP_BYTES
                    self._add_zip(file, str(path), inner=False)
                else:
                    modified = datetime.fromtimestamp(status.st_mtime, UTC)
                    self._add(_content(file), str(path), modified)

    def _add(self, data: bytes, path: str, modified: datetime) -> None:
        self.hand_ins.append(read_hand_in(data, path, modified, self._course))

    def _add_zip(self, file: IO[bytes], path: str, *, inner: bool) -> None:
        with zipfile.ZipFile(file) as archive:
            self._admit(archive.infolist(), inner=inner)
            members = [
                (_name(each), each)
                for each in archive.infolist()
                if not each.filename.endswith("/")
            ]
            for name, member in sorted(members, key=lambda pair: pair[0]):
                if any(map(_LITTER.fullmatch, PureWindowsPath(name).parts)):
                    continue
                inside = f"{path}/{shorten(name, 300)}"
                with self._alone(inside):
                    data = _unpacked(archive, member)
                    if _is_zip(name) and not inner:
                        self._add_zip(io.BytesIO(data), inside, inner=True)
                    else:
                        self._add(data, inside, _modified(member))

    def _admit(self, members: list[zipfile.ZipInfo], *, inner: bool) -> None:
        for member in members:
            # Windows's rules know both kinds of slash, and drives.
            name = PureWindowsPath(member.filename)
            if name.anchor or ".." in name.parts:
                template = message("this zip is refused: the path `{name}` climbs out of it")
                raise Unusable(template, name=shorten(member.filename, 100))
        # `zipfile` never gives more of a member than its stated size.
        size = sum(member.file_size for member in members)
        room = min(self._room, MAX_INNER_ZIP_BYTES) if inner else self._room
        files = MAX_INNER_ZIP_FILES if inner else MAX_ZIP_FILES
        if size > room or len(members) > files:
            template = message(
                "this zip is refused: it is too large when unpacked (the limits are {size} MB and "
                "{files} files); if you trust it, unpack it and give the folder"
            )
            raise Unusable(template, size=room // 10**6, files=f"{files:,}")
        self._room -= size

    @contextlib.contextmanager
    def _alone(self, path: str) -> Iterator[None]:
        """What goes wrong with this file concerns no other."""
        try:
            yield
        except Unusable as failure:
            is_hidden = PureWindowsPath(path).name.startswith((".", "~$"))
            if not (is_hidden and isinstance(failure, Stray)):
                self.notices.append(failure.notice(path))
        except OSError as error:
            self.notices.append(_unreadable(error).notice(path))
        except _DAMAGE:
            template = message("this zip is damaged or cut short; download it again")
            self.notices.append(Notice("unreadable", path, template))


def _unreadable(error: OSError) -> Unusable:
    return Unusable(message("this cannot be read: {cause}"), cause=error.strerror or error)


def _is_zip(name: str) -> bool:
    # macOS keeps the attributes of `a.zip` in `._a.zip`.
    return name.lower().endswith(".zip") and not PureWindowsPath(name).name.startswith("._")


def _content(file: IO[bytes]) -> bytes:
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        template = message("this file is larger than {size} MB, the limit for a hand-in")
        raise Unusable(template, size=MAX_BYTES // 10**6)
    return data


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # `zipfile` expands the other methods without bound, whatever size they state.
    usual = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if member.flag_bits & _ENCRYPTED or not usual:
        raise Unusable(
            message("this has a password or an unusual compression; unpack the zip yourself")
        )
    with archive.open(member) as file:
        return _content(file)


def _name(member: zipfile.ZipInfo) -> str:
    """Chinese Windows writes names in GBK and macOS in UTF-8, and neither says so."""
    if member.flag_bits & _UTF8_NAME or member.filename.isascii():
        return member.filename
    try:
        return decode(member.filename.encode("cp437")) or member.filename
    except UnicodeEncodeError:  # It came from the zip's own Unicode field.
        return member.filename


def _modified(member: zipfile.ZipInfo) -> datetime:
    try:
        return datetime(*member.date_time).astimezone(UTC)
    except ValueError:
        return datetime.fromtimestamp(0, UTC)
