"""`chalkcell grade`"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import click

from chalkcell_grader.words import Words

from ..course.model import Course, Item
from ..course.read import read_course
from ..grading import summary
from ..grading.collecting import collect
from ..grading.journal import Journal
from ..grading.notices import Notice
from ..grading.progress import Progress
from ..grading.register import Duplicates
from ..grading.roster import identity, read_roster
from ..grading.run import Settings, grade
from ..grading.wording import words_for
from ..grading.writing import write_results
from ..problems import Problems
from ..terminal import printable
from .reporting import FOLDER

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
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The class list, as CSV, TSV or xlsx.",
)
@click.option("--only", metavar="ID", multiple=True, help="A lesson, exercise or quiz to grade.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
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
    language = lang or read.spec.languages[0]
    if language not in (known := dict.fromkeys([*read.spec.languages, "en", "zh"])):
        raise click.BadParameter(f"choose from {', '.join(known)}", param_hint="--lang")
    if any(path.resolve() == out.resolve() for path in hand_ins):
        raise click.UsageError("--out must be a folder of its own, not that of the hand-ins.")
    words = words_for(read, language)
    settings = Settings(_chosen(read, only), seed, duplicates, accept_changed, jobs)

    found, unread = collect(hand_ins, read.spec.id, ignoring=filter(None, [out, course, roster]))
    _tell(unread, words)
    ids = {identity(each.id) for each in found}
    class_list = read_roster(roster, ids, words) if roster else None
    if not found:
        click.echo(summary.nothing_found(words), err=True)
        raise SystemExit(1)
    try:
        with Progress(words) as progress:
            results = grade(read, found, class_list, settings, Journal(out), progress.show)
    except KeyboardInterrupt:
        click.echo(summary.stopped(words), err=True)
        raise SystemExit(INTERRUPTED) from None
    _tell(results.notices, words)
    results = replace(results, notices=[*unread, *results.notices])
    write_results(results, out, words, language)
    click.echo(summary.finished(results, out, words))


def _chosen(course: Course, only: tuple[str, ...]) -> list[Item]:
    """A lesson goes by its folder's name, with or without the number."""
    choices: dict[str, list[Item]] = {}
    for lesson in course.lessons:
        choices[lesson.name] = choices[lesson.folder.name] = list(lesson.items.values())
    choices |= {item.id: [item] for item in course.items()}
    for id in only:
        if not choices.get(id):
            known = ", ".join(name for name, items in choices.items() if items)
            message = f"`{id}` has nothing to grade; choose from {known}"
            raise click.BadParameter(message, param_hint="--only")
    wanted = {item for id in only for item in choices[id]}
    return [item for item in course.items() if item in wanted or not only]


def _tell(notices: Iterable[Notice], words: Words) -> None:
    for each in notices:  # One line each, whatever a file's name or its content holds.
        line = f"{each.path}:{each.line}: {each.text(words)}".replace("\n", " ")
        click.echo(printable(line), err=True)
