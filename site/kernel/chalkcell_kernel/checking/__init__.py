"""The jobs of `chalkcell check`. They read code here, since it may be too new for the host.

In each request, `code` is all that may import a package. A job that is given `programs` answers for
as many as it has time for.
"""

import contextlib
import sys
import time
from typing import Any

from chalkcell_grader.key import Key

from .circumstances import rewritten
from .mutants import mutants
from .search import Search
from .trials import JobIsOver, Run, Trials

# Recursion through C, as with `functools.cache`, kills Pyodide well before Python's own limit.
_SAFE_DEPTH = 250


def circumstances(code: str, setup: str, calls: list[str]) -> dict[str, Any]:
    return {"circumstances": rewritten(setup, code, calls)}


def mutate(code: str, whole_program: bool) -> dict[str, Any]:
    return {"mutants": [*map(vars, mutants(code, whole_program=whole_program))]}


def measure(code: str, setup: str, key: str, solution: str) -> dict[str, Any]:
    """How the solution runs on each case, and how deep its mutants may go."""
    trials = Trials(setup, Key.loads(key), _SAFE_DEPTH // 2)

    def run_all() -> list[Run]:
        program = trials.load(solution)
        return [trials.run(program, case.call, case.input) for case in trials.key.cases]

    try:
        began, runs, depth = time.monotonic(), run_all(), _SAFE_DEPTH
        if any("RecursionError" in run.reply for run in runs):
            trials.depth = depth = sys.getrecursionlimit()
            runs = run_all()
    except JobIsOver:
        return {"error": "it ran out of time"}
    return {"runs": [*map(vars, runs)], "depth": depth, "seconds": time.monotonic() - began}


def passing(
    code: str, setup: str, key: str, depth: int, runs: list[dict[str, Any]], programs: list[str]
) -> dict[str, Any]:
    """Whether each program passes every case."""
    trials, results = Trials(setup, Key.loads(key), depth), []
    cases = [(case, Run(**run)) for case, run in zip(trials.key.cases, runs, strict=True)]
    # Written cases are there to catch something, so they end most programs soonest.
    cases.sort(key=lambda pair: pair[0].group == "generated")
    with contextlib.suppress(JobIsOver):
        for program in map(trials.load, programs):
            failures = (trials.failure(program, *each) for each in cases)
            results.append(program.compiles and not any(failures))
    return {"results": results}


def witnesses(
    code: str,
    setup: str,
    key: str,
    depth: int,
    solution: str,
    guide: str,
    generate: str | None,
    steps: int,
    time_to_gather: float,
    programs: list[str],
) -> dict[str, Any]:
    """For each program, a case that it fails, or None. `steps` is the most that a case takes."""
    search = Search(Trials(setup, Key.loads(key), depth), solution, guide, generate, steps)
    try:
        search.gather(time_to_gather)
    except JobIsOver:
        return {"error": "the solution ran out of time on a new input"}
    results: list[Any] = []
    with contextlib.suppress(JobIsOver):
        for program in programs:
            results.append(search.witness(program, results))
    return {"results": results}
