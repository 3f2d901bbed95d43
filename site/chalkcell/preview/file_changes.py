"""The state of a course's files. Comparing two tells what changed, however an editor saves."""

import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path

import watchfiles

from chalkcell.publish import RECORD

# By a file's path in the course. A folder has an empty stamp.
Name = tuple[str, ...]
FileStamps = dict[Name, tuple[int, ...]]

# Folders that hold one of these are a built site or a virtual environment.
_MARKS_OF_OTHER_FOLDERS = {RECORD, "pyvenv.cfg"}
# An editor may save in several steps; this much quiet means that it has finished.
_QUIET_MILLISECONDS = 20
# Shared and network folders send no events, so the files are also polled this often.
_POLL_MILLISECONDS = 1000


def possible_changes(root: Path) -> Iterator[object]:
    """Waits until the files may have changed, again and again."""
    with contextlib.suppress(OSError):  # A system watches only so many folders.
        yield from watchfiles.watch(
            root,
            step=_QUIET_MILLISECONDS,
            rust_timeout=_POLL_MILLISECONDS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
    while True:
        time.sleep(_POLL_MILLISECONDS / 1000)
        yield None


def file_stamps(root: Path) -> FileStamps:
    stamps: FileStamps = {}
    _add_folder(stamps, root.resolve(), ())
    return stamps


def _add_folder(stamps: FileStamps, root: Path, folder: Name) -> None:
    try:
        entries = list(os.scandir(os.path.join(root, *folder)))
    except OSError:  # It has just gone, or reading the course will say what is wrong.
        return
    if folder and any(entry.name in _MARKS_OF_OTHER_FOLDERS for entry in entries):
        return
    for entry in entries:
        if entry.name.startswith(".") or entry.name.endswith("~") or entry.name == "node_modules":
            continue
        name = (*folder, entry.name)
        with contextlib.suppress(OSError):
            if not entry.is_dir():
                status = entry.stat()
                stamps[name] = status.st_mtime_ns, status.st_ctime_ns, status.st_size
            elif not entry.is_symlink() or _leads_further_in(root, name):
                stamps[name] = ()
                _add_folder(stamps, root, name)


def _leads_further_in(root: Path, link: Name) -> bool:
    """Neither out of the course, nor round in a circle."""
    path = root.joinpath(*link)
    target = path.resolve()
    return target.is_relative_to(root) and all(target != up.resolve() for up in path.parents)
