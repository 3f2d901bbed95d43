"""Runs every proof that applies to a course, on every core."""

import functools
from collections.abc import Callable

from chalkcell.course.model import Course
from chalkcell.items.item import AnyItem, Compiled
from chalkcell.items.kinds import kind_of
from chalkcell.items.proof import CheckResult, Proof
from chalkcell.problems import Problems, Refused
from chalkcell.render.site import render_site
from chalkcell.sandbox.pool import Sandbox

from .cell_problems import cell_proofs
from .dead_links import dead_anchors
from .lab_problems import idle_cell_uses, lab_problems
from .selection import Selection

# Told what is being done, how many of its steps are done, and how many there are.
StageProgress = Callable[[str, int, int], None]


def check_course(
    course: Course, chosen: Selection, sandbox: Sandbox, progress: StageProgress
) -> CheckResult:
    total = CheckResult(list(chosen.problems))
    compiled: dict[AnyItem, Compiled] = {}

    def perform(stage: str, proofs: list[Proof]) -> None:
        progress(stage, 0, len(proofs))
        for done, result in enumerate(sandbox.map(_attempt, proofs), 1):
            total.problems += result.problems
            total.counts += result.counts
            progress(stage, done, len(proofs))

    def compile(item: AnyItem) -> CheckResult:
        compiled[item] = kind_of(item).compile(item, sandbox)
        return CheckResult()

    def render() -> CheckResult:
        render_site(course, sandbox.packages, {item.id: compiled[item] for item in course.items()})
        return CheckResult()

    first: list[Proof] = [functools.partial(compile, item) for item in chosen.items]
    for lesson in chosen.lessons:
        total.problems += [*dead_anchors(course, lesson), *idle_cell_uses(lesson)]
        first += cell_proofs(lesson, sandbox)
    for item in chosen.items:
        total.problems += kind_of(item).problems(item)
    perform("Running cells and solutions", first)
    for item in chosen.items:
        total.problems += lab_problems(course, item, compiled=item in compiled)
    # A template may count on any part of the course, so only the whole of it is a fair test.
    is_read = all(problem.severity != "error" for problem in course.problems)
    is_whole = len(chosen.lessons) == len(course.lessons) and compiled.keys() >= {*course.items()}
    if course.spec.templates and is_read and is_whole:
        perform("Trying templates", [render])
    items = filter(compiled.__contains__, chosen.items)
    later = [each for item in items for each in kind_of(item).proofs(compiled[item], sandbox)]
    perform("Trying wrong programs", later)
    return CheckResult(list(Problems(total.problems)), total.counts)


def _attempt(step: Proof) -> CheckResult:
    try:
        return step()
    except Refused as refusal:
        return CheckResult(list(refusal.problems))
