"""Standard output that is kept instead of shown: of a recorded run, or of an author's setup."""

import codecs
import io
from typing import Any

MAX_CHARACTERS = 100_000


class CapturedOutput(io.RawIOBase):
    """Keeps the start of what is printed. `stream` has a `buffer`, as the real one has."""

    def __init__(self) -> None:
        self.stream = io.TextIOWrapper(self, "utf-8", "replace", write_through=True)
        self.length = 0
        self._parts: list[str] = []
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    @property
    def name(self) -> str:
        return "<stdout>"

    @property
    def text(self) -> str:
        return "".join(self._parts)

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if (room := MAX_CHARACTERS - self.length) >= 0:
            text = self._decoder.decode(bytes(data))
            self._parts.append(text if len(text) <= room else f"{text[:room]}…")
            self.length += len(self._parts[-1])
        return len(data)
