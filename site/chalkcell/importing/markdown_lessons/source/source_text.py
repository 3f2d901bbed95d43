"""Text that knows where each of its lines came from, also after other files were included."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from chalkcell.decoding import read_text
from chalkcell.importing.notes import SourcePlace

PlacedLine = tuple[str, SourcePlace]


@dataclass(frozen=True)
class SourceText:
    text: str
    places: Sequence[SourcePlace]  # Never empty.

    @classmethod
    def read(cls, path: Path) -> "SourceText":
        text = read_text(path)
        return cls(text, [SourcePlace(path, line) for line in range(1, text.count("\n") + 2)])

    @classmethod
    def of(cls, lines: Iterable[PlacedLine], if_empty: SourcePlace) -> "SourceText":
        texts, places = zip(*(list(lines) or [("", if_empty)]), strict=True)
        return cls("\n".join(texts), places)

    def __iter__(self) -> Iterator[PlacedLine]:
        return ((line, self.at(at)) for at, line in enumerate(self.text.split("\n")))

    def at(self, line: int) -> SourcePlace:
        """Lines count from 0."""
        return self.places[min(line, len(self.places) - 1)]

    def part(self, text: str, line: int) -> "SourceText":
        """`text` starts on that line."""
        places = self.places[line : line + text.count("\n") + 1]
        return SourceText(text, places or self.places[-1:])

    def without_lines(self, count: int) -> "SourceText":
        return self.part("\n".join(self.text.split("\n")[count:]), count)

    def dedented(self) -> "SourceText":
        return SourceText(textwrap.dedent(self.text), self.places)
