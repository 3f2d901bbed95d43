"""What the file systems of Windows and macOS do that those of Linux do not."""

import os
import time
import unicodedata
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

_IN_USE = (5, 32, 33)  # Windows's access denied, sharing violation and lock violation.
_PAUSES = (0.01, 0.05, 0.2, 0.75)
_MAX_WINDOWS_FOLDER = 247  # A file's path may be 12 characters longer.
_WINDOWS_DEVICES = {"con", "prn", "aux", "nul"} | {
    f"{port}{number}" for port in ("com", "lpt") for number in range(10)
}


def folded(name: str) -> str:
    """Names that fold alike may be one file: macOS ignores case, and how accents are stored."""
    return unicodedata.normalize("NFC", name).casefold()


def is_windows_device(name: str) -> bool:
    return name.partition(".")[0].lower() in _WINDOWS_DEVICES


def is_on_windows_share(path: Path) -> bool:
    """Also where a drive letter stands for it."""
    return PureWindowsPath(os.path.realpath(path)).drive.startswith("\\\\")


def when_free(change: Callable[..., object], *paths: Path) -> None:
    """Windows cannot replace or remove an open file, and virus scanners open each new one."""
    for pause in _PAUSES:
        try:
            change(*paths)
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
        time.sleep(pause)
    change(*paths)


def why_unwritable(path: Path, error: OSError) -> str:
    """Windows's own words often hide the cause: a long path "cannot be found"."""
    code = getattr(error, "winerror", None)
    if code in _IN_USE:
        return f"{error.strerror}; if it is open in a program such as Excel, close it"
    if code and (device := next(filter(is_windows_device, path.parts), None)):
        return f"Windows keeps the name `{device}` for a device; rename what it is named after"
    if code in (2, 3, 206) and len(os.path.abspath(path)) > _MAX_WINDOWS_FOLDER:
        return "its path is too long for Windows; use a folder with a shorter path"
    return str(error.strerror)
