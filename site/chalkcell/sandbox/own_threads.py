"""Tells the threads that Deno has by itself from those of a worker."""

import contextlib

import psutil


class OwnThreads:
    """Made before the first worker starts. Any later thread is taken for a worker's."""

    def __init__(self, process: psutil.Process) -> None:
        self._process = process
        self._ids: set[int] = set()
        # macOS refuses the list, or else gives numbers that pass from one thread to the next.
        if not psutil.MACOS:
            with contextlib.suppress(psutil.Error):
                self._ids = self._listed()

    @property
    def known(self) -> bool:
        return bool(self._ids)

    def are_alone(self) -> bool:
        # Counting them is far quicker than listing them.
        if self._process.num_threads() > len(self._ids) or not (now := self._listed()) <= self._ids:
            return False
        self._ids = now  # Windows soon gives an ended thread's id to another.
        return True

    def _listed(self) -> set[int]:
        return {thread.id for thread in self._process.threads()}
