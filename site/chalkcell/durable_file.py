"""Changes that outlast a crash or a power cut, for a file that cannot be made again."""

import contextlib
import errno
import os
import shutil
import sys
from pathlib import Path

from .file_systems import when_free


def replace_durably(path: Path, data: bytes | bytearray) -> None:
    """The caller holds a lock, so the draft's name is its own."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            _reach_the_disk(file.fileno())
        with contextlib.suppress(FileNotFoundError):
            path.open("r+b").close()  # Replacing alone would overrule a read-only file.
            shutil.copymode(path, draft)
        when_free(os.replace, draft, path)
    finally:
        draft.unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # Windows cannot open a folder, and needs no such step.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def append_durably(path: Path, data: bytes) -> None:
    with path.open("ab", buffering=0) as file:
        size = file.tell()
        try:
            if file.write(data) != len(data):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            _reach_the_disk(file.fileno())
        except OSError:
            file.truncate(size)
            raise


def _reach_the_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, `fsync` leaves the data in the drive's own cache.
        import fcntl

        with contextlib.suppress(OSError):  # A network drive may not offer it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
