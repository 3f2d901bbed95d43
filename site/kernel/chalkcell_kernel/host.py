"""What the worker's JavaScript offers to Python."""

from typing import Any, Protocol


class Host(Protocol):
    def write(self, stream: str, text: str) -> None: ...

    def display(self, json: str) -> None: ...

    def reply(self, json: str) -> None:
        """Send a result ahead of the job's end."""

    def note_import(self, module: str, archive: str = "") -> bool:
        """Returns whether this module of a course's package, or of that archive, is installed."""

    def standardise(self) -> None:
        """Take out what differs between one learner's browser and another's, for this job."""

    def record_time(self, is_on: bool) -> None:
        """Whether readings of the clock are now noted, or replayed, as the cell's own."""

    def ask(self, waits: bool) -> Any:
        """Have the page ask for a line. If `waits`, returns a promise of that line."""
