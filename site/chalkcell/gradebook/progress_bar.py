"""Shows how far grading has come: a bar in a terminal, and a line now and then in a log."""

from typing import Self

import click
import rich.progress
from rich.console import Console

from chalkcell_grader.words import Words

LINES_IN_A_LOG = 10


class ProgressBar:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._step = -1
        console = Console(stderr=True)
        self._bar = rich.progress.Progress(
            rich.progress.TextColumn("{task.description}", markup=False),
            rich.progress.BarColumn(),
            rich.progress.TimeRemainingColumn(),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        self._task = self._bar.add_task(words.label("Preparing the cases"), total=None)

    def __enter__(self) -> Self:
        if not self._bar.disable:
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def show(self, done: int, total: int) -> None:
        text = self._words.label("Marked {done} of {total}", done=done, total=total)
        self._bar.update(self._task, description=text, completed=done, total=total)
        if self._bar.disable and (step := LINES_IN_A_LOG * done // (total or 1)) > self._step:
            self._step = step
            click.echo(text, err=True)
