"""What is wrong with a user's files, and where."""

import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from .file_systems import why_unwritable

# An `error` stops a build. A `warning` fails only `check`. A `note` fails nothing.
Severity = Literal["error", "warning", "note"]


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


def unwritable(path: Path, error: OSError) -> Refused:
    return Refused(Problem(path, 1, f"this cannot be written: {why_unwritable(path, error)}"))
