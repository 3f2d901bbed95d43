"""What the worker's JavaScript offers to Python."""

from typing import Any, Protocol


class Host(Protocol):
    def write(self, stream: str, text: str) -> None: ...

    def display(self, json: str) -> None: ...

    def provides(self, module: str) -> bool:
        """Whether one of the course's packages has this module."""

    def unasked(self, modules: str) -> str:
        """The installed packages' modules that importing these does not need. Both are JSON."""

    def use_utc(self) -> None:
        """Until the job ends."""

    def library(self) -> Any:
        """None if the standard library's file is there; otherwise a promise that it will be."""

    def ask(self, waits: bool) -> Any:
        """Have the page ask for a line. If `waits`, returns a promise of that line."""
