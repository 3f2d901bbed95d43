"""One run of grading: hand-ins in, a graded class out."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from chalkcell.building import compile_items, sandbox_for
from chalkcell.course.model import Course
from chalkcell.items.column import Column, GradingRun
from chalkcell.items.item import AnyItem, Compiled
from chalkcell.items.kinds import kind_of
from chalkcell.problems import Problems
from chalkcell_grader.words import message

from .answer_notices import answer_notices
from .hand_in import HandIn
from .journal import Journal
from .learners import Duplicates, contenders, find_learners, roll_call, settle
from .marking import Marker, Progress
from .notices import Notice, listed
from .results import Results, Row
from .roster import Roster


@dataclass(frozen=True)
class Settings:
    items: Sequence[AnyItem]
    seed: str | None = None
    duplicates: Duplicates | None = None
    accept_changed: bool = False
    jobs: int | None = None


def grade(
    course: Course,
    hand_ins: Sequence[HandIn],
    roster: Roster | None,
    settings: Settings,
    journal: Journal,
    progress: Progress,
) -> Results:
    learners, rule = find_learners(hand_ins, roster), settings.duplicates
    # A hand-in that comes late meets the same draw as the rest of its class.
    seed = settings.seed or journal.seed or str(secrets.randbelow(10**12))
    answered = {id for hand_in in hand_ins for id in hand_in.answers}
    with sandbox_for(course, settings.jobs) as sandbox:
        run = GradingRun(course.spec, sandbox, seed, settings.accept_changed)
        columns = _columns(settings.items, hand_ins, run)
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
    notices: list[Notice] = []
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
