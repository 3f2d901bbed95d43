"""One run of grading: hand-ins in, a graded class out."""

import secrets
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from chalkcell.building import compile_items, sandbox_for
from chalkcell.course.model import Course
from chalkcell.items.column import Column, GradingRun
from chalkcell.items.item import AnyItem, Compiled
from chalkcell.items.kinds import kind_of
from chalkcell.problems import Problem, Problems, Refused
from chalkcell_grader.words import Words, message

from .answer_notices import answer_notices
from .chosen_items import NothingToGrade, chosen_items
from .deadlines.lateness import Timekeeper
from .hand_ins.hand_in import HandIn
from .interface_text import words_for
from .marked import Marked
from .marking import Marker, Progress
from .notices import Notice, Unusable, listed
from .output.earlier_run import Request, read_earlier
from .output.journal import Journal
from .output.regrading import absent, take_in
from .people.enrolment import Enrolment, enrol
from .people.learners import Learner, roll_call
from .people.several_files import Duplicates, choice_notice, contenders, finalists
from .platforms.canvas_files import named_assignment
from .results import Results, Row


def reopen(
    course: Course, out: Path, progress: Progress = lambda *_: None
) -> tuple[Results, Request]:
    """The class in an output folder as the course now marks it, without the teacher's decisions."""
    earlier = read_earlier(out)
    if not (earlier and earlier.request):
        cause = "was written by Chalkcell 0.1.0" if earlier else "has no results"
        raise Refused(Problem(out, 1, f"this folder {cause}; run `chalkcell grade` into it first"))
    if earlier.course != course.spec.id:
        raise Refused(
            Problem(out, 1, f"this folder has the results of the course `{earlier.course}`")
        )
    request = earlier.request.from_here()
    words = words_for(course, request.lang or course.spec.languages[0])
    intake = take_in(request, None, course, out)
    enrolment = enrol(intake, words)
    if lost := absent(earlier, enrolment.hand_ins):
        cause = (
            "hand-ins that were graded into this folder have been moved or changed; put them back, "
            f"or run `chalkcell grade` on them where they are now: {listed(e.id for e in lost)}"
        )
        raise Refused(Problem(out, 1, cause))
    try:
        return grade(course, enrolment, out, words, progress), enrolment.request
    except NothingToGrade as error:
        raise Refused(Problem(out, 1, f"{error}, and run `chalkcell grade` again")) from None


def grade(
    course: Course,
    enrolment: Enrolment,
    out: Path,
    words: Words,
    progress: Progress,
    seed: str | None = None,
    jobs: int | None = None,
) -> Results:
    request, roster, learners = enrolment.request, enrolment.roster, enrolment.learners
    hand_ins, rule, journal = enrolment.hand_ins, request.duplicates, Journal(out)
    items = chosen_items(course, request.only)
    _check_assignment(enrolment)
    try:
        timekeeper = Timekeeper(request.deadline, learners)
    except Unusable as failure:
        fault = failure.notice("")
        raise Refused(Problem(request.roster or out, fault.line, fault.text(words))) from None
    # A hand-in that comes late meets the same draw as the rest of its class.
    seed = seed or journal.seed or str(secrets.randbelow(10**12))
    answered = {id for hand_in in hand_ins for id in hand_in.answers}
    with sandbox_for(course, jobs) as sandbox:
        run = GradingRun(course.spec, sandbox, seed, request.accept_changed)
        columns = _columns(items, hand_ins, run)
        journal.begin(seed)
        marker = Marker(course, columns, sandbox, journal, progress)
        counted = _counted(learners, rule, marker, timekeeper)

    rows = [Row(learner, marked) for learner, marked in zip(learners, counted, strict=True)]
    graded = [(row.learner, row.marked) for row in rows if row.marked]
    notices, course_file = list(enrolment.notices), str(course.file.path)
    if unanswered := [each.id for each in columns if each.id not in answered]:
        template = message(
            "nobody answered these, and they count as 0; to leave them out, use `--only`: {items}"
        )
        notices.append(Notice("unanswered", course_file, template, {"items": listed(unanswered)}))
    chosen = ((row.learner, row.marked.hand_in if row.marked else None) for row in rows)
    notices += filter(None, (choice_notice(learner, rule, file) for learner, file in chosen))
    notices += answer_notices((marked for _, marked in graded), course)
    notices += roll_call(learners, roster)
    notices += timekeeper.notices(graded, course_file)
    title = request.assignment or _title(course, items, request)
    return Results(course, seed, columns, rows, notices, roster, title)


def _counted(
    learners: Sequence[Learner], rule: Duplicates | None, marker: Marker, timekeeper: Timekeeper
) -> list[Marked | None]:
    """For each learner, the hand-in that counts. Of equal totals, that is the earliest."""
    candidates = [contenders(learner, rule) for learner in learners]
    marked = marker.mark([hand_in for files in candidates for hand_in in files])
    # The best of a learner's files can be joined only once each has its total. A written answer
    # counts in full, or the file that has it could lose before anybody has read it.
    finals = [
        finalists(
            {e: marked[e].highest_total for e in files}, partial(timekeeper.days_late, learner)
        )
        for learner, files in zip(learners, candidates, strict=True)
    ]
    if joined := [each for files in finals for each in files if each not in marked]:
        marked = marker.mark([*marked, *joined])
    timed = (
        [timekeeper.timed(learner, marked[each]) for each in files]
        for learner, files in zip(learners, finals, strict=True)
    )
    return [
        max(options, key=lambda each: each.highest_total) if options else None for options in timed
    ]


def _title(course: Course, items: Sequence[AnyItem], request: Request) -> str:
    if request.only and len(items) > 1:
        return ", ".join(request.only)
    title = items[0].spec.title if request.only else course.spec.title
    return title.plain(course.spec.languages[0])


def _check_assignment(enrolment: Enrolment) -> None:
    """A mistyped name would get the marks on another scale than the teacher expects."""
    roster, name = enrolment.roster, enrolment.request.assignment
    if name and roster and roster.assignments and not named_assignment(roster.assignments, name):
        cause = f"`{name}` is not one assignment of this export; choose from "
        raise Refused(Problem(roster.path, 1, cause + listed(roster.assignments)))


def _columns(items: Sequence[AnyItem], hand_ins: Sequence[HandIn], run: GradingRun) -> list[Column]:
    problems = Problems()

    def column(compiled: Compiled) -> Column | None:
        answers = [
            each.answers[id] for each in hand_ins if (id := compiled.item.id) in each.answers
        ]
        with problems.gathering():
            return kind_of(compiled.item).column(compiled, run, answers)
        return None

    columns = list(run.sandbox.map(column, compile_items(items, run.sandbox, problems).values()))
    problems.refuse_if_errors()
    return list(filter(None, columns))
