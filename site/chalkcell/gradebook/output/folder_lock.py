"""Lets one command at a time work on an output folder, so that none writes over newer results."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

from chalkcell.cache import cache_folder, digest
from chalkcell.file_systems import folded


@contextlib.contextmanager
def locked(out: Path) -> Iterator[None]:
    """Waits for its turn. A thread may take it again, and a process that dies gives it up."""
    # Not in the folder itself, which a refused command must leave as it was.
    path = cache_folder() / "locks" / digest(folded(os.path.realpath(out)))
    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError, NotImplementedError):  # As when the cache is read-only.
            path.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(path, is_singleton=True))
        yield
