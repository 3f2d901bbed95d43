"""`chalkcell check`"""

import contextlib
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click
import rich.console
import rich.progress

from ..building import sandbox_for
from ..checking.course import Progress, check_course
from ..checking.selection import UnknownName, select
from ..course.read import read_course
from .reporting import FOLDER, counted, report


@click.command("check")
@click.argument("course", type=FOLDER)
@click.option(
    "--only",
    metavar="ID",
    multiple=True,
    help="Check only this lesson (by name or folder), exercise or quiz. May be repeated.",
)
def command(course: Path, only: tuple[str, ...]) -> None:
    """Prove COURSE: cells run, solutions pass, and wrong programs are caught."""
    read = read_course(course)
    try:
        chosen = select(read, only)
    except UnknownName as unknown:
        raise click.BadParameter(str(unknown), param_hint="--only") from None
    with sandbox_for(read) as sandbox, _progress_bar() as progress:
        result = check_course(read, chosen, sandbox, progress)
    # Notes go first, so that what must be mended is what stays on the screen.
    report(sorted(result.problems, key=lambda problem: problem.severity != "note"))
    notes = sum(problem.severity == "note" for problem in result.problems)
    faults = len(result.problems) - notes
    click.echo(_summary(result.counts, faults, notes))
    raise SystemExit(1 if faults else 0)


@contextlib.contextmanager
def _progress_bar() -> Iterator[Progress]:
    bar = rich.progress.Progress(
        rich.progress.TextColumn("{task.description}"),
        rich.progress.BarColumn(),
        rich.progress.MofNCompleteColumn(),
        rich.progress.TimeElapsedColumn(),
        console=rich.console.Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    task = bar.add_task("")
    with bar:
        yield lambda stage, done, all: bar.update(
            task, description=stage, completed=done, total=all
        )


def _summary(counts: Counter[str], faults: int, notes: int) -> str:
    examined = [
        (counts["cells"], "cell", None, "ran"),
        (counts["exercises"], "solution", None, "passed"),
        (counts["wrong programs"], "wrong program", None, "diagnosed"),
        (counts["quizzes"], "quiz", "quizzes", "checked"),
    ]
    parts = [
        counted(count, noun, plural) + ("" if faults else f" {outcome}")
        for count, noun, plural, outcome in examined
        if count
    ]
    if counts["mutants"]:
        caught = f"{counts['caught']:,} of {counted(counts['mutants'], 'mutant')} caught"
        dismissed = f" and {counts['dismissed']:,} dismissed" if counts["dismissed"] else ""
        parts.append(caught + dismissed)
    verdict = counted(faults, "problem") if faults else "No problems"
    beside = f" and {counted(notes, 'note')}" if faults else f", {counted(notes, 'note')}"
    return f"{verdict}{beside if notes else ''}. {'Checked: ' * bool(faults and parts)}" + (
        f"{', '.join(parts)}." if parts else "Nothing was run."
    )
