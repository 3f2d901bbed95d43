"""What is wrong with a user's files, and where."""

import contextlib
import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

# An `error` stops a build. A `flaw` fails only `check`. A `note` fails nothing.
Severity = Literal["error", "flaw", "note"]

_SHOWN_WIDTH = 160


@dataclass(frozen=True, order=True)
class Problem:
    path: Path
    line: int
    message: str
    severity: Severity = "error"

    def __str__(self) -> str:
        label = "note: " if self.severity == "note" else ""
        return f"{self.path}:{self.line}: {label}{self.message}"


class Refused(Exception):
    """The work cannot go on until these are mended."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


class Problems:
    """Gathers problems, so that one run reports them all."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self._found = set(found)

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found))

    def add(self, *problems: Problem) -> None:
        self._found.update(problems)

    @contextlib.contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self.add(*refusal.problems)

    def refuse_if_errors(self) -> None:
        if errors := [problem for problem in self if problem.severity == "error"]:
            raise Refused(*errors)


def with_source(problem: Problem) -> str:
    """The problem, and beneath it the line of the file that it is about."""
    path = problem.path
    try:
        # A link may lead out of the course, to a file that is nobody's business here.
        lines = [] if path.is_symlink() else _lines(path.absolute(), path.stat().st_mtime_ns)
    except (OSError, ValueError):
        lines = []
    text = lines[problem.line - 1].rstrip() if 0 < problem.line <= len(lines) else ""
    if len(text) > _SHOWN_WIDTH:
        text = text[: _SHOWN_WIDTH - 1] + "…"
    return f"{problem}\n{problem.line:>6} | {text}" if text else str(problem)


@functools.lru_cache(maxsize=1)  # Problems come sorted by file.
def _lines(path: Path, _changed: int) -> list[str]:
    from .decoding import read_text  # It reports problems, and so imports this module.

    try:
        return read_text(path).split("\n")
    except Refused:
        return []
