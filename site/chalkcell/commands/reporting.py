"""What the commands share in talking to their user."""

from collections.abc import Iterable
from pathlib import Path

import click

from ..problems import Problem, with_source
from ..terminal import printable

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(printable(with_source(problem)), err=True)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def as_argument(path: Path) -> str:
    """For a command that the user may copy. Double quotes work in every common shell."""
    return f'"{path}"' if " " in str(path) else str(path)
