"""`chalkcell check`"""

import contextlib
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click
import rich.console
import rich.progress

from chalkcell.building import sandbox_for
from chalkcell.course.course_folder import read_course
from chalkcell.course_check.check_course import StageProgress, check_course
from chalkcell.course_check.selection import UnknownName, select
from chalkcell.terminal import printable

from .arguments import FOLDER
from .reporting import counted, report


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
    with sandbox_for(read, write_lock=True) as sandbox, _progress_bar() as progress:
        result = check_course(read, chosen, sandbox, progress)
    # Notes go first, so that what must be mended is what stays on the screen.
    for problem in sorted(result.problems, key=lambda problem: problem.severity != "note"):
        message, _, to_paste = problem.message.partition("\n")
        report([replace(problem, message=message)])
        if to_paste:
            click.echo(printable(to_paste), err=True)
    notes = sum(problem.severity == "note" for problem in result.problems)
    faults = len(result.problems) - notes
    click.echo(_summary(result.counts, faults, notes))
    raise SystemExit(1 if faults else 0)


@contextlib.contextmanager
def _progress_bar() -> Iterator[StageProgress]:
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
        parts[-1:] = ["; ".join([*parts[-1:], caught + dismissed])]
    verdict = counted(faults, "problem") if faults else "No problems"
    verdict += f", {counted(notes, 'note')}" if notes else ""
    lead = "Checked " if faults else ""
    return f"{verdict}. {lead}{', '.join(parts)}." if parts else f"{verdict}. Nothing was run."
