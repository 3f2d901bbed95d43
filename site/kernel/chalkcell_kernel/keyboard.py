"""Standard input, typed in the page."""

import io
import time
from collections.abc import Callable, Sequence


class Keyboard(io.TextIOBase):
    """Gives the lines that were `typed` in an earlier run, and then those that it can `ask` for."""

    def __init__(
        self, typed: Sequence[str], ask: Callable[[], str], write: Callable[[str, str], object]
    ) -> None:
        self._typed = list(typed)
        self._ask = ask
        self._write = write
        if typed:
            sleep = time.sleep  # The learner has sat through these pauses already.
            time.sleep = lambda seconds: None if self._typed else sleep(seconds)

    def readable(self) -> bool:
        return True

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
