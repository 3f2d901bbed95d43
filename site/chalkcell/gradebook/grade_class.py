"""One run of grading: hand-ins in, a graded class out."""

import secrets
from collections.abc import Sequence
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
from .earlier_run import Request, read_earlier
from .hand_in import HandIn
from .interface_text import words_for
from .journal import Journal
from .learners import contenders, find_learners, roll_call, settle
from .marking import Marker, Progress
from .notices import Notice, listed
from .regrading import Intake, absent, take_in
from .results import Results, Row
from .roster import read_roster
from .same_person import identity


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
    if lost := absent(earlier, intake.hand_ins):
        cause = (
            "hand-ins that were graded into this folder have been moved or changed; put them back, "
            f"or run `chalkcell grade` on them where they are now: {listed(e.id for e in lost)}"
        )
        raise Refused(Problem(out, 1, cause))
    try:
        return grade(course, intake, out, words, progress), request
    except NothingToGrade as error:
        raise Refused(Problem(out, 1, f"{error}, and run `chalkcell grade` again")) from None


def grade(
    course: Course,
    intake: Intake,
    out: Path,
    words: Words,
    progress: Progress,
    seed: str | None = None,
    jobs: int | None = None,
) -> Results:
    request, hand_ins, journal = intake.request, intake.hand_ins, Journal(out)
    items = chosen_items(course, request.only)
    signatures = {identity(each.id): each.name for each in hand_ins}
    roster = read_roster(request.roster, signatures, words) if request.roster else None
    learners, rule = find_learners(hand_ins, roster), request.duplicates
    # A hand-in that comes late meets the same draw as the rest of its class.
    seed = seed or journal.seed or str(secrets.randbelow(10**12))
    answered = {id for hand_in in hand_ins for id in hand_in.answers}
    with sandbox_for(course, jobs) as sandbox:
        run = GradingRun(course.spec, sandbox, seed, request.accept_changed)
        columns = _columns(items, hand_ins, run)
        journal.begin(seed)
        mark = Marker(course, columns, sandbox, journal, progress).mark
        candidates = [contenders(learner, rule) for learner in learners]
        marked = mark([hand_in for files in candidates for hand_in in files])
        settled = [
            settle(learner, rule, {each: marked[each].total for each in files})
            for learner, files in zip(learners, candidates, strict=True)
        ]
        # The best of a learner's files can be joined only once each has its total.
        if joined := [chosen for chosen, _ in settled if chosen and chosen not in marked]:
            marked = mark([*marked, *joined])

    rows: list[Row] = []
    notices = list(intake.notices)
    if unanswered := [each.id for each in columns if each.id not in answered]:
        template = message(
            "nobody answered these, and they count as 0; to leave them out, use `--only`: {items}"
        )
        values = {"items": listed(unanswered)}
        notices.append(Notice("unanswered", str(course.file.path), template, values))
    for learner, (chosen, notice) in zip(learners, settled, strict=True):
        rows.append(Row(learner, marked[chosen] if chosen else None))
        notices += [notice] if notice else []
    counted = (row.marked for row in rows if row.marked)
    notices += answer_notices(counted, course)
    notices += roll_call(learners, roster) if roster else ()
    return Results(course, seed, columns, rows, notices, roster is not None)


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
