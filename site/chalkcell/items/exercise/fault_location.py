"""Searches the sandbox for a wrong answer's faulty lines, as a page would."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.judging.judge import Verdict
from chalkcell_grader.locating.location import SEARCH_SECONDS, Location, read_location

from .compiled_exercise import CompiledExercise
from .exercise_runner import calls, in_best_form

_JOBS = "chalkcell_locating.locating_jobs"


def locate_fault(
    compiled: CompiledExercise,
    sandbox: Sandbox,
    code: str,
    *,
    verdict: Verdict | None = None,
    uses: Sequence[Mapping[str, Any]] | None = None,
    isolated: bool = True,
) -> Location:
    """Only the site's cases take part. `verdict` is the answer's on those, if it is known.

    `uses` has the learner's earlier answers, in place of the author's. A learner's code needs an
    `isolated` session. Nothing is found for an exam, a puzzle or a right answer.
    """
    if not compiled.item.spec.can_locate:
        return Location()
    runner, key = compiled.runner(sandbox), compiled.site_key.without_mistakes()
    runner = runner if uses is None else replace(runner, uses=uses)
    answer, cases = runner.as_learner(code, key), calls(key.cases)
    with sandbox.session(isolated=isolated) as session:

        def checked(program: str) -> Verdict:
            return in_best_form(
                replace(answer, code=program),
                lambda form: runner.judge(key, session.attempt(form, cases)),
            )

        verdict = verdict or checked(code)
        if not verdict.ran_and_failed:
            return Location()
        request = {
            "code": code,
            "rules": vars(answer.rules),
            "key": key.dumps(),
            "timed_out": any(each.failure == "stopped" for each in verdict.marks),
            "with_repair": True,
        }
        importing = [call for call, _ in cases if "import" in call]
        sources = [f"import {_JOBS}", answer.rules.setup, key.compare or "", *importing]
        replies = session.replies(f"{_JOBS}.locate", request, answer.files, SEARCH_SECONDS, sources)
        found = read_location(replies, code, key)
        # The search ran beside the answer, which could have forged its result.
        is_proved = found.mended != "whole" or (found.repair and checked(found.repair).passed)
        return found if is_proved else Location(case=found.case)
