"""The solution passes, whatever the circumstances; the starter and nonsense do not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from chalkcell.items.exercise.case_text import how_it_fails, named
from chalkcell.items.exercise.compiled_exercise import CompiledExercise, behaviour_digest
from chalkcell.items.exercise.compiling.cases import draw, drawn_cases, solve
from chalkcell.items.exercise.exercise_runner import ExerciseRunner, calls
from chalkcell.items.exercise.exercise_spec import WRITTEN_GROUPS
from chalkcell.problems import Problem, Refused
from chalkcell.sandbox.pool import Answer, Call
from chalkcell_grader.judging.answer_key import Key
from chalkcell_grader.judging.case_marks import Mark
from chalkcell_grader.running.outcomes import Attempt, Outcome, Precheck
from chalkcell_grader.values import Opaque

from .findings import Finding, problems_in

OTHER_DRAWS = 200
TIME_MARGIN = 2  # A learner's device may be slower than the author's.

_CAUSES = {
    "seed": (
        "with other random numbers",
        "so a right answer that draws in another way would fail; "
        "pass the numbers in, or judge the result with `compare`",
    ),
    "clock": ("at a later time", "so the expected results will go stale; pass the time in"),
    "sets": (
        "with its sets in another order",
        "so a right answer with another order would fail; sort the result, or use `compare`",
    ),
}


def solution_problems(compiled: CompiledExercise, runner: ExerciseRunner) -> list[Problem]:
    exercise = compiled.item

    def find() -> Iterator[Finding]:
        site = compiled.key.without_mistakes()
        whole = replace(site, cases=[*site.cases, *compiled.withheld])
        if unsteady := next(_unsteady(runner, compiled.site_key, whole), None):
            yield unsteady
        yield from _starter(runner, site)
        yield from _nonsense(runner, site)

    parts = ["solution", behaviour_digest(exercise, runner.sandbox), exercise.spec.starter]
    return problems_in(exercise.file, parts, find)


def generator_problems(compiled: CompiledExercise, runner: ExerciseRunner) -> list[Problem]:
    """`grade` draws from new seeds, and cannot go on if the solution fails on what it draws."""
    exercise = compiled.item

    def find() -> Iterator[Finding]:
        drawn = draw(runner, "check", OTHER_DRAWS // 2)
        if unsolved := drawn_cases(exercise, drawn, "drawn", compiled.key.cases, OTHER_DRAWS):
            solve(runner, unsolved)
        elif len(drawn) > 1 and all(each == drawn[0] for each in drawn):
            yield Finding(("generate",), "`case` always gives the same case; draw from `rng`")
        elif not (exercise.spec.withheld or exercise.spec.exam):
            message = (
                "every case that `generate` can draw is in the site, so nothing is unpublished "
                "and a table of their results earns full marks; widen it, or add `withheld` cases"
            )
            yield Finding(("generate",), message, "note")

    try:
        parts = ["generate", behaviour_digest(exercise, runner.sandbox)]
        return problems_in(exercise.file, parts, find)
    except Refused as refusal:
        seed = "with another seed, as `grade` will use,"
        return [replace(each, message=f"{seed} {each.message}") for each in refusal.problems]


def _first_failure(
    runner: ExerciseRunner, key: Key, answer: Answer, cases: Sequence[Call] | None = None
) -> Mark | None:
    verdict = runner.judge(key, runner.attempt(answer, cases or calls(key.cases)))
    return next((mark for mark in verdict.marks if not mark.passed), None)


def _unsteady(runner: ExerciseRunner, site: Key, whole: Key) -> Iterator[Finding]:
    """Ways in which the solution fails its own cases. Later ones may follow from the first."""
    spec = runner.exercise.spec
    verdict = runner.verdict(spec.solution, site if site.cases else whole)
    for line, name in verdict.attempt.precheck.forbidden:
        message = f"the solution uses `{name}`, which `forbid` denies to learners; change one"
        yield Finding(("solution",), message, line=line)

    again = runner.as_solution(spec.solution, whole.cases)
    hurried = _first_failure(runner, whole, again.under(seconds=spec.seconds / TIME_MARGIN))
    was_slow = hurried and hurried.outcome and hurried.outcome.ending == "timeout"
    second = _first_failure(runner, whole, again) if was_slow else hurried
    first = next((mark for mark in verdict.marks if not mark.passed), None)
    if first and first.failure == "raised" and not second:
        message = f"the solution fails as a learner's answer: on {named(first.case)}"
        advice = (
            "if it needs a file, name that in `setup` or the starter, so that it is in the site"
        )
        yield Finding(("solution",), f"{message} {how_it_fails(first)}; {advice}")
    if failure := second or first:
        yield Finding(
            ("solution",),
            f"the solution does not give the same results twice: on {named(failure.case)} "
            f"{how_it_fails(failure)}; take out the clock or the unseeded generator",
        )

    # A case that draws its own arguments changes with the seed, through no fault of the solution.
    steady = replace(whole, cases=[c for c in whole.cases if not _draws_arguments(c.call)])
    request = {"code": spec.solution, "setup": spec.setup, "calls": [c.call for c in steady.cases]}
    with runner.sandbox.session() as session:
        reply = session.call("mutation.circumstances", request)
    for other in reply.get("circumstances", ()) if steady.cases else ():
        answer = replace(again, code=other["solution"]).under(setup=other["setup"])
        cases = list(zip(other["calls"], (case.input for case in steady.cases), strict=True))
        failure = _first_failure(runner, steady, answer, cases)
        if failure and failure.failure in ("result", "output", "file"):
            when, advice = _CAUSES[other["cause"]]
            result = f"on {named(failure.case)} {how_it_fails(failure)}"
            yield Finding(("solution",), f"the solution fails {when}: {result}, {advice}")

    if hurried and was_slow:
        message = f"the solution takes over half of its time on {named(hurried.case)}"
        yield Finding(("seconds",), f"{message}; raise `seconds` for slower devices", "note")


def _draws_arguments(call: str) -> bool:
    return "random." in call and "seed(" not in call


def _starter(runner: ExerciseRunner, site: Key) -> Iterator[Finding]:
    # A puzzle refuses an empty answer, but cases that one would pass are still too weak.
    verdict = replace(runner, takes_any_answer=True).verdict(runner.exercise.spec.starter, site)
    if verdict.passed:
        advice = "take the answer out of it, or add a case that it fails"
        what = "the starter" if runner.exercise.spec.starter.strip() else "an empty answer"
        yield Finding(("starter",), f"{what} passes every case; {advice}")
    for line, name in verdict.attempt.precheck.forbidden:
        message = f"the starter uses `{name}`, which `forbid` denies to learners; change one"
        yield Finding(("starter",), message, line=line)


def _nonsense(runner: ExerciseRunner, site: Key) -> Iterator[Finding]:
    cases = [case for case in site.cases if not case.raises]
    if not any(it.expected is not None or it.prints or it.raises or it.files for it in site.cases):
        group = next((g for g in WRITTEN_GROUPS if getattr(runner.exercise.spec, g)), "hidden")
        advice = "end a case with the value to look at, as in `items = [2, 1]; tidy(items); items`"
        message = "every case gives `None` and prints nothing, so doing nothing passes"
        yield Finding((group,), f"{message}; {advice}")
    elif cases and site.compare:
        nonsense = Outcome("returned", Opaque("object", ""), "\N{REPLACEMENT CHARACTER}")
        names = [name for case in cases for name in case.files]
        nonsense = replace(nonsense, files=dict.fromkeys(names, nonsense.printed))
        attempt = Attempt("", Precheck(), [nonsense] * len(cases))
        if runner.judge(replace(site, cases=cases), attempt).passed:
            yield Finding(("compare",), "`compare` accepts any result at all; make it test `got`")
