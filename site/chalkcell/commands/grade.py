"""`chalkcell grade`"""

import contextlib
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import click

from chalkcell_grader.words import Words

from ..checking.selection import UnknownName, select
from ..course.model import Course, Item
from ..course.read import read_course
from ..grading import summary
from ..grading.collecting import collect
from ..grading.journal import Journal
from ..grading.names import identity
from ..grading.notices import Notice
from ..grading.platforms import moodle_notices
from ..grading.progress import Progress
from ..grading.register import Duplicates
from ..grading.roster import read_roster
from ..grading.run import Settings, grade
from ..grading.wording import words_for
from ..grading.writing import write_results
from ..problems import Problems
from ..terminal import printable
from .arguments import FILE, FOLDER, FOLDER_TO_WRITE, chosen_language

INTERRUPTED = 130


@click.command("grade")
@click.argument("course", type=FOLDER)
@click.argument(
    "hand_ins",
    metavar="HANDIN...",
    type=click.Path(exists=True, readable=False, path_type=Path),
    nargs=-1,
    required=True,
)
@click.option(
    "--roster",
    type=FILE,
    help="The class list, as CSV, TSV or xlsx.",
)
@click.option("--only", metavar="ID", multiple=True, help="A lesson, exercise or quiz to grade.")
@click.option(
    "--out",
    type=FOLDER_TO_WRITE,
    default="_grades",
    show_default=True,
    help="The folder to write the results to.",
)
@click.option(
    "--duplicates",
    type=click.Choice(["latest", "best"]),
    help="Which of several hand-ins with one id counts.  [default: none of them]",
)
@click.option(
    "--accept-changed",
    is_flag=True,
    help="Mark answers to quiz questions that have changed since they were answered.",
)
@click.option("--seed", help="For the new cases.  [default: the last one in --out, or a new one]")
@click.option("--lang", help="The language of the report.  [default: the course's first]")
@click.option(
    "--jobs", type=click.IntRange(1), help="How many answers run at once.  [default: one per core]"
)
def command(
    course: Path,
    hand_ins: tuple[Path, ...],
    roster: Path | None,
    only: tuple[str, ...],
    out: Path,
    duplicates: Duplicates | None,
    accept_changed: bool,
    seed: str | None,
    lang: str | None,
    jobs: int | None,
) -> None:
    """Grade the hand-ins for COURSE. Each HANDIN is a file, a folder or a zip."""
    read = read_course(course)
    Problems(read.problems).refuse_if_errors()
    language = chosen_language(lang, read.spec.languages)
    if any(path.resolve() == out.resolve() for path in hand_ins):
        raise click.UsageError("--out must be a folder of its own, not that of the hand-ins.")
    words = words_for(read, language)
    settings = Settings(_chosen(read, only), seed, duplicates, accept_changed, jobs)

    found, unread = collect(hand_ins, read.spec.id, ignoring=filter(None, [out, course, roster]))
    _tell(unread, words)
    if not found:
        click.echo(summary.nothing_found(words), err=True)
        raise SystemExit(1)
    signatures = {identity(each.id): each.name for each in found}
    class_list = read_roster(roster, signatures, words) if roster else None
    try:
        with Progress(words) as progress:
            results = grade(read, found, class_list, settings, Journal(out), progress.show)
    except KeyboardInterrupt:
        click.echo(summary.stopped(words), err=True)
        raise SystemExit(INTERRUPTED) from None
    notices = [*results.notices, *moodle_notices(results)]
    _tell(notices, words)
    results = replace(results, notices=[*unread, *notices])
    write_results(results, out, words, language)
    click.echo(summary.finished(results, out, words))


def _chosen(course: Course, only: tuple[str, ...]) -> list[Item]:
    wanted = {item for name in only for item in _named(course, name)}
    return [item for item in course.items() if item in wanted or not only]


def _named(course: Course, name: str) -> list[Item]:
    """An id that is also a lesson's name means the item alone: the rest would change the total."""
    files = {item.id: item.file.path.name for item in course.items()}
    with contextlib.suppress(UnknownName):
        if items := select(course, [files.get(name, name)]).items:
            return items
    lessons = (lesson for lesson in course.lessons if lesson.items)
    known = dict.fromkeys(each for lesson in lessons for each in (lesson.name, *lesson.items))
    message = f"`{name}` has nothing to grade; choose from {', '.join(known)}"
    raise click.BadParameter(message, param_hint="--only")


def _tell(notices: Iterable[Notice], words: Words) -> None:
    for each in notices:  # One line each, whatever a file's name or its content holds.
        line = f"{each.path}:{each.line}: {each.text(words)}".replace("\n", " ")
        click.echo(printable(line), err=True)
