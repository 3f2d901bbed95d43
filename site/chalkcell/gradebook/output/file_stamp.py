"""Tells whether a file has changed, without reading it."""

from pathlib import Path

Stamp = tuple[int, ...]


def file_stamp(path: Path) -> Stamp:
    """Empty if it cannot be found."""
    try:
        now = path.stat()
    except OSError:  # Whoever reads or writes it names the cause.
        return ()
    return now.st_ino, now.st_size, now.st_mtime_ns, now.st_ctime_ns
