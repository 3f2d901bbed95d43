"""Has the sandbox try many programs at once, on the site's cases and on inputs beyond them."""

import contextlib
from dataclasses import dataclass, replace
from typing import Any

from chalkcell.items.exercise.case_text import how_it_fails, named
from chalkcell.items.exercise.compiled_exercise import CompiledExercise
from chalkcell.items.exercise.compiling.cases import UnsolvedCase, solve
from chalkcell.items.exercise.exercise_runner import ExerciseRunner
from chalkcell.items.exercise.exercise_spec import CaseSpec
from chalkcell.problems import Refused

# Most programs that hang are stopped by a count of their steps. This is for a loop inside C.
JOB_SECONDS = 5

_CASE_KEYS = {"call", "input", "prints", "raises", "files", "draws"}


@dataclass(frozen=True)
class Counterexample:
    case: dict[str, Any]  # As it would be written.
    failure: str
    certain: bool  # Whether the case is known to belong to the exercise.


class MutantRunner:
    def __init__(self, compiled: CompiledExercise, runner: ExerciseRunner) -> None:
        self._compiled, self._runner = compiled, runner
        self._spec = spec = compiled.item.spec
        self._key = key = compiled.key.without_mistakes()
        pieces = [spec.setup, spec.solution, spec.generate, spec.compare]
        pieces += [case.call for case in key.cases if "import" in case.call]
        code = "\n".join(filter(None, pieces))
        rules = runner.as_solution("", key.cases).under(keep_args=bool(key.compare)).rules
        self._request = {"code": code, "rules": vars(rules), "key": key.dumps()}
        longest = JOB_SECONDS + 3 * spec.seconds * len(key.cases)
        self._usual = self._succeeded(self._call("measure", longest, solution=spec.solution))
        self._seconds = JOB_SECONDS + 5 * self._usual["seconds"]

    def mutants(self) -> list[dict[str, Any]]:
        whole_program = not all(case.call for case in self._key.cases)
        request = {"code": self._spec.solution, "whole_program": whole_program}
        request["draws"] = self._key.has_figures
        with self._runner.sandbox.session() as session:
            return list(self._succeeded(session.call("mutation.mutate", request))["mutants"])

    def passing(self, programs: list[str]) -> list[bool | None]:
        return self._for_each("passing", programs, self._seconds, runs=self._usual["runs"])

    def private_differences(self, programs: list[str]) -> list[str | None]:
        """For each, a clause on the private attribute that it gets wrong in a case's result."""
        if not self._key.attributes:
            return [None] * len(programs)
        solution = self._spec.solution
        found = self._for_each("private_differences", programs, self._seconds, solution=solution)
        clause = "on `{call}` it has {got} in `{name}`, not {expected}"
        return [each and clause.format(**each) for each in found]

    def counterexamples(self, programs: list[str], guide: str = "") -> list[Counterexample | None]:
        """The search follows the conditions of the `guide`, which by default is the solution."""
        failing_cases = self._for_each(
            "failing_cases",
            programs,
            4 * self._seconds,
            solution=self._spec.solution,
            guide=guide or self._spec.solution,
            generate=self._spec.generate,
            steps=max(run["steps"] for run in self._usual["runs"]),
            time_to_gather=self._seconds,
        )
        return list(map(self._confirmed, programs, failing_cases))

    def _call(self, job: str, seconds: float, **request: object) -> dict[str, Any]:
        return self._runner.call(f"mutation.{job}", self._request | request, seconds)

    def _succeeded(self, reply: dict[str, Any]) -> dict[str, Any]:
        if "error" in reply:
            message = f"the solution's mutants could not be tried: {reply['error']}"
            raise Refused(self._compiled.item.file.problem(("solution",), message, "note"))
        return reply

    def _for_each(
        self, job: str, programs: list[str], seconds: float, **request: object
    ) -> list[Any]:
        """None for a program that uses up a whole job's time, or that crashes Python."""
        results: list[Any] = []
        size = len(programs) + 1
        while batch := programs[len(results) :][:size]:
            reply = self._call(job, seconds, programs=batch, **request)
            if "error" in reply and size > 1:
                size = 1  # To find which program crashed. The next call rules out the solution.
                self._succeeded(self._call(job, seconds, programs=[], **request))
            else:
                results += reply.get("results") or [None]
        return results

    def _confirmed(
        self, program: str, failing_case: dict[str, Any] | None
    ) -> Counterexample | None:
        """A case is offered only once the grader itself has failed the program on it."""
        withheld = zip(self._spec.withheld, self._compiled.withheld, strict=not self._spec.exam)
        offers = [(spec, case, True) for spec, case in withheld]
        if failing_case:
            spec, certain = CaseSpec.model_validate(failing_case["case"]), failing_case["certain"]
            with contextlib.suppress(Refused):
                (case,) = solve(self._runner, [UnsolvedCase("hidden", spec, ("hidden",))])
                offers.insert(0 if certain else len(offers), (spec, case, certain))
        key = replace(self._key, cases=[case for _, case, _ in offers])
        marks = self._runner.marks(program, key) if offers else []
        for (spec, case, certain), mark in zip(offers, marks, strict=True):
            if not mark.passed:
                written = spec.model_dump(include=_CASE_KEYS, exclude_defaults=True)
                return Counterexample(written, f"on {named(case)} {how_it_fails(mark)}", certain)
        return None
