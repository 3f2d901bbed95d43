"""Standard input, typed in the page."""

import builtins
import io
import sys
from collections.abc import Callable, Sequence
from typing import Any


class Keyboard(io.TextIOBase):
    """Gives the lines that were `typed` in an earlier run, and then those that it can `ask` for."""

    def __init__(self) -> None:
        self.buffer = io.BufferedReader(_Bytes(self))

    def expect(
        self, typed: Sequence[str], ask: Callable[[], str], write: Callable[[str, str], object]
    ) -> None:
        """To be called before each cell."""
        self._typed = list(typed)
        self._ask = ask
        self._write = write

    @property
    def is_replaying(self) -> bool:
        return bool(self._typed)

    def connect(self) -> None:
        sys.stdin, builtins.input = self, self.input
        vars(builtins)["open"] = self._open

    def _open(self, *arguments: Any, **named: Any) -> Any:
        match arguments:
            case (0 | "/dev/stdin", *rest):
                return self.buffer if "b" in (rest or [named.get("mode", "")])[0] else self
        return io.open(*arguments, **named)  # noqa: UP020  `open` is now this.

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def reconfigure(self, **_: object) -> None:
        """Scripts for a Windows console often set their input's encoding."""

    def input(self, prompt: object = "") -> str:
        self._write("stdout", str(prompt))
        return self.readline().removesuffix("\n")

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        line = (self._typed.pop(0) if self._typed else self._ask()) + "\n"
        self._write("typed", line)
        return line

    def read(self, size: int | None = -1) -> str:
        """A page has no key for the end of input, so an empty line stands for it."""
        return "".join(iter(self.readline, "\n"))

    def __next__(self) -> str:  # type: ignore[override]
        if (line := self.readline()) == "\n":
            raise StopIteration
        return line


class _Bytes(io.RawIOBase):
    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard
        self._unread = b""

    def readable(self) -> bool:
        return True

    def readinto(self, into: Any) -> int:
        line = self._unread or next(self._keyboard, "").encode(errors="replace")
        part, self._unread = line[: len(into)], line[len(into) :]
        into[: len(part)] = part
        return len(part)
