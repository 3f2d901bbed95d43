"""The jobs of `chalkcell check`. They read code here, since it may be too new for the host.

In each request, `code` is all that may import a package. A job that is given `programs` answers for
as many as it has time for.
"""

import contextlib
import itertools
import time
from collections.abc import Iterator
from typing import Any

from chalkcell_grader.judging.compare import differences, same
from chalkcell_grader.running.outcomes import Outcome
from chalkcell_grader.value_text import show

from .batches import Batch, BatchRun, JobIsOver
from .circumstances import rewritten, with_nudged_floats
from .counterexamples import CounterexampleSearch
from .mutants import mutants
from .reordering import choices as choices


def circumstances(code: str, setup: str, calls: list[str]) -> dict[str, Any]:
    return {"circumstances": rewritten(setup, code, calls)}


def nudged(code: str, setup: str) -> dict[str, Any]:
    return with_nudged_floats(setup, code)


def mutate(code: str, whole_program: bool, draws: bool = False) -> dict[str, Any]:
    return {"mutants": [*map(vars, mutants(code, whole_program=whole_program, draws=draws))]}


def measure(code: str, rules: dict[str, Any], key: str, solution: str) -> dict[str, Any]:
    """How the solution runs on each case."""
    batch, began = Batch(rules, key), time.monotonic()
    try:
        program = batch.load(solution)
        runs = [batch.run(program, case.call, case.input) for case in batch.key.cases]
    except JobIsOver:
        return {"error": "it ran out of time"}
    return {"runs": [*map(vars, runs)], "seconds": time.monotonic() - began}


def passing(
    code: str, rules: dict[str, Any], key: str, runs: list[dict[str, Any]], programs: list[str]
) -> dict[str, Any]:
    """Whether each program passes every case."""
    batch, results = Batch(rules, key), []
    cases = [(case, BatchRun(**run)) for case, run in zip(batch.key.cases, runs, strict=True)]
    # Written cases go first, since they are the likeliest to fail a program early.
    cases.sort(key=lambda pair: pair[0].group == "generated")
    with contextlib.suppress(JobIsOver):
        for program in map(batch.load, programs):
            failures = (batch.failure(program, *each) for each in cases)
            results.append(program.compiles and not any(failures))
    return {"results": results}


def private_differences(
    code: str, rules: dict[str, Any], key: str, solution: str, programs: list[str]
) -> dict[str, Any]:
    """For each program, where an object that it gives differs in what it keeps private, or None."""
    batch, results = Batch({**rules, "private_attributes": True}, key), []

    def outcomes(source: str) -> Iterator[Outcome]:
        program = batch.load(source)
        return (program.outcome(batch.run(program, c.call, c.input)) for c in batch.key.cases)

    with contextlib.suppress(JobIsOver):
        expected = list(outcomes(solution))
        # What differs between two runs of the solution, such as a time, shows nothing.
        steady = [same(a.value, b.value) for a, b in zip(outcomes(solution), expected, strict=True)]
        for program in programs:
            runs = zip(batch.key.cases, outcomes(program), expected, strict=True)
            found = (
                {
                    "call": " ".join(case.call.split()),
                    "name": name,
                    "got": show(each.got),
                    "expected": show(each.expected),
                }
                for case, got, wanted in itertools.compress(runs, steady)
                for each in differences(got.value, wanted.value, batch.key.strictness)
                for name in each.path
                if str(name).startswith("_")
            )
            results.append(next(found, None))
    return {"results": results}


def failing_cases(
    code: str,
    rules: dict[str, Any],
    key: str,
    solution: str,
    guide: str,
    generate: str | None,
    steps: int,
    time_to_gather: float,
    programs: list[str],
) -> dict[str, Any]:
    """For each program, a case that it fails, or None. `steps` is the most that a case takes."""
    search = CounterexampleSearch(Batch(rules, key), solution, guide, generate, steps)
    try:
        search.gather(time_to_gather)
    except JobIsOver:
        return {"error": "the solution ran out of time on a new input"}
    results: list[Any] = []
    with contextlib.suppress(JobIsOver):
        for program in programs:
            results.append(search.failing_case(program, results))
    return {"results": results}
