"""What the commands share in talking to their user."""

import functools
from collections.abc import Iterable
from pathlib import Path

import click

from chalkcell.decoding import read_text
from chalkcell.problems import Problem, Refused
from chalkcell.terminal import printable

_SHOWN_WIDTH = 160


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(printable(with_source(problem)), err=True)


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
    try:
        return read_text(path).split("\n")
    except Refused:
        return []


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def as_argument(path: Path) -> str:
    """For a command that the user may copy. Double quotes work in every common shell."""
    return f'"{path}"' if " " in str(path) else str(path)
