"""What an import left out or changed."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from chalkcell.problems import Problem

_PLACES_NAMED = 100


@dataclass(frozen=True, order=True)
class SourcePlace:
    path: Path
    line: int = 1
    part: str = ""  # What the author knows it by, such as "cell 3".

    def problem(self, message: str) -> Problem:
        said = " ".join(message.split())
        return Problem(self.path, self.line, f"{self.part}: {said}" if self.part else said)

    def after(self, last: "SourcePlace") -> str:
        """In a list, in which a file is named only once."""
        if self.path == last.path:
            return self.part or f"line {self.line}"
        return f"{self.path} {self.part}" if self.part else f"{self.path}:{self.line}"


class Notes:
    """Each cause is told once, at its first place, with the other places after it."""

    def __init__(self) -> None:
        self._places: dict[tuple[str, str], set[SourcePlace]] = {}

    def add(self, place: SourcePlace, cause: str, advice: str = "") -> None:
        self._places.setdefault((cause, advice), set()).add(place)

    def take(self, others: "Notes") -> None:
        for texts, places in others._places.items():
            self._places.setdefault(texts, set()).update(places)

    def __iter__(self) -> Iterator[Problem]:
        told = (_told(sorted(places), *texts) for texts, places in self._places.items())
        return iter(sorted(told, key=lambda problem: (problem.path, problem.line)))


def _told(places: list[SourcePlace], cause: str, advice: str) -> Problem:
    first, *others = places
    message = f"{cause}; {advice}" if advice else cause
    if others:
        pairs = itertools.pairwise(places[: _PLACES_NAMED + 1])
        named = ", ".join(each.after(last) for last, each in pairs)
        more = len(others) - _PLACES_NAMED
        message += f" (also {named}{f' and {more} more' if more > 0 else ''})"
    return first.problem(message)
