"""Finds the hand-ins in files, folders and zips. A zip is read in memory, never unpacked."""

import contextlib
import io
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path, PureWindowsPath
from typing import IO

from chalkcell_grader.show import shorten
from chalkcell_grader.words import message

from ..decoding import decode
from .hand_in import MAX_BYTES, HandIn, read_hand_in
from .notices import Notice, Unusable

MAX_ZIP_BYTES = 500_000_000
MAX_ZIP_FILES = 20_000
# For a zip in a zip, which is a learner's upload.
MAX_INNER_ZIP_BYTES = 2 * MAX_BYTES
MAX_INNER_ZIP_FILES = 100

_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


def collect(
    paths: Iterable[Path], course: str, *, ignoring: Iterable[Path]
) -> tuple[list[HandIn], list[Notice]]:
    """Folders are searched for everything but `ignoring` and what systems leave lying about."""
    collector = _Collector(course, {path.resolve() for path in ignoring})
    for path in paths:
        for file in collector.files_in(path) if path.is_dir() else [path]:
            collector.add_file(file)
    return collector.hand_ins, collector.notices


class _Collector:
    def __init__(self, course: str, ignored: set[Path]) -> None:
        self.hand_ins: list[HandIn] = []
        self.notices: list[Notice] = []
        self._course = course
        self._seen = ignored
        self._room = MAX_ZIP_BYTES  # Shared by a zip and those in it.

    def files_in(self, root: Path) -> Iterator[Path]:
        def unreadable(error: OSError) -> None:
            self.notices.append(_unreadable(error).notice(error.filename))

        for folder, folders, files in os.walk(root, onerror=unreadable):
            folders[:] = sorted(
                name
                for name in folders
                if not _is_litter(name) and Path(folder, name).resolve() not in self._seen
            )
            paths = (Path(folder, name) for name in sorted(files) if not _is_litter(name))
            yield from filter(os.path.isfile, paths)

    def add_file(self, path: Path) -> None:
        if (real := path.resolve()) in self._seen:
            return
        self._seen.add(real)
        with self._alone(str(path)), path.open("rb") as file:
            if _is_zip(path.name):
                self._room = MAX_ZIP_BYTES
                self._add_zip(file, str(path), inner=False)
            else:
                modified = datetime.fromtimestamp(path.stat().st_mtime, UTC)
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
                if any(map(_is_litter, PureWindowsPath(name).parts)):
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
            self.notices.append(failure.notice(path))
        except OSError as error:
            self.notices.append(_unreadable(error).notice(path))
        except _DAMAGE:
            template = message("this zip is damaged or cut short; download it again")
            self.notices.append(Notice("unreadable", path, template))


def _unreadable(error: OSError) -> Unusable:
    return Unusable(message("this cannot be read: {cause}"), cause=error.strerror or error)


def _is_litter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _LITTER


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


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
