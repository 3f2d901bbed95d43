"""`chalkcell grade`"""

from collections.abc import Iterable
from pathlib import Path

import click

from chalkcell.course.attachments import real_path
from chalkcell.course.course_folder import read_course
from chalkcell.course.model import Course
from chalkcell.gradebook import terminal_summary
from chalkcell.gradebook.chosen_items import NothingToGrade, chosen_items
from chalkcell.gradebook.decisions.apply_decisions import with_decisions
from chalkcell.gradebook.grade_class import grade
from chalkcell.gradebook.interface_text import words_for
from chalkcell.gradebook.notices import Notice, Unusable
from chalkcell.gradebook.output.earlier_run import Earlier, Request, read_earlier
from chalkcell.gradebook.output.folder_lock import locked
from chalkcell.gradebook.output.output_folder import write_results
from chalkcell.gradebook.output.regrading import check_losses, take_in
from chalkcell.gradebook.people.enrolment import enrol
from chalkcell.gradebook.people.several_files import Duplicates
from chalkcell.gradebook.platforms.platform_files import import_error
from chalkcell.gradebook.progress_bar import ProgressBar
from chalkcell.problems import Problem, Problems, Refused
from chalkcell.terminal import printable
from chalkcell_grader.words import Words

from .arguments import FILE, FOLDER, FOLDER_TO_WRITE, chosen_language
from .deadline_options import DeadlineOptions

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
    "--replace",
    "discard",
    is_flag=True,
    help="Discard the results that --out holds, instead of adding to them.",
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
@click.option("--due", metavar="TIME", help="The deadline, such as '2026-03-09 17:00', or none.")
@click.option(
    "--late-penalty", metavar="PERCENT", help="The share taken off for each day begun after --due."
)
@click.option(
    "--extension", metavar="ID=TIME", multiple=True, help="One learner's own deadline, or none."
)
@click.option(
    "--timezone",
    metavar="ZONE",
    help="For times that name none.  [default: that of --due, or this computer's]",
)
@click.option(
    "--canvas-assignment", metavar="NAME", help="The assignment that canvas-total.csv is for."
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
    discard: bool,
    duplicates: Duplicates | None,
    accept_changed: bool,
    due: str | None,
    late_penalty: str | None,
    extension: tuple[str, ...],
    timezone: str | None,
    canvas_assignment: str | None,
    seed: str | None,
    lang: str | None,
    jobs: int | None,
) -> None:
    """Grade the hand-ins for COURSE. Each HANDIN is a file, a folder or a zip."""
    read = read_course(course)
    Problems(read.problems).refuse_if_errors()
    chosen_language(lang, read.spec.languages)
    if any(real_path(path) == real_path(out) for path in hand_ins):
        raise click.UsageError("--out must be a folder of its own, not that of the hand-ins.")
    asked = Request(
        batches=[list(hand_ins)],
        roster=roster,
        only=list(only),
        duplicates=duplicates,
        accept_changed=accept_changed,
        lang=lang,
        assignment=canvas_assignment,
    )
    with locked(out):
        earlier = None if discard else read_earlier(out)
        options = DeadlineOptions(due, late_penalty, extension, timezone)
        deadline = options.applied_to(
            earlier.request.deadline if earlier and earlier.request else None
        )
        _grade(read, asked.model_copy(update={"deadline": deadline}), earlier, out, seed, jobs)


def _grade(
    course: Course,
    asked: Request,
    earlier: Earlier | None,
    out: Path,
    seed: str | None,
    jobs: int | None,
) -> None:
    intake = take_in(asked, earlier, course, out)
    request = intake.request
    language = chosen_language(request.lang, course.spec.languages)
    words = words_for(course, language)
    try:
        ids = [item.id for item in chosen_items(course, request.only)]
    except NothingToGrade as unknown:
        raise click.BadParameter(str(unknown), param_hint="--only") from None
    if intake.is_continued:
        _say(terminal_summary.continuing(request, out, words))
    elif kept := terminal_summary.kept(asked, request, words):
        _say(kept)
    _tell(intake.notices, words)
    if not intake.hand_ins:
        _say(terminal_summary.nothing_found(words))
        raise SystemExit(1)
    enrolment = enrol(intake, words)
    try:
        files = enrolment.hand_ins
        removed = check_losses(earlier, files, course, ids, asked.batches[0]) if earlier else []
    except Unusable as loss:
        raise Refused(Problem(out, 1, loss.notice(str(out)).text(words))) from None

    try:
        with ProgressBar(words) as progress:
            results = grade(course, enrolment, out, words, progress.show, seed, jobs)
    except KeyboardInterrupt:
        _say(terminal_summary.stopped(words))
        raise SystemExit(INTERRUPTED) from None
    results = write_results(with_decisions(results, out), enrolment.request, out, words, language)
    error = import_error(results)
    _tell((each for each in results.notices[len(intake.notices) :] if each != error), words)
    if removed:
        _say(terminal_summary.removed(removed, words))
    if request.deadline:
        click.echo(terminal_summary.deadline(request.deadline, results, words))
    click.echo(terminal_summary.finished(results, out, words))
    if error:
        raise Refused(Problem(Path(error.path), error.line, error.text(words)))


def _tell(notices: Iterable[Notice], words: Words) -> None:
    for each in notices:
        _say(f"{each.path}:{each.line}: {each.text(words)}")


def _say(text: str) -> None:
    """On one line, whatever a file's name or its content holds."""
    click.echo(printable(text.replace("\n", " ")), err=True)
