"""Changes the solution in small ways, and finds which of those the site's cases let through."""

import contextlib
from dataclasses import asdict, dataclass, replace
from typing import Any

from ..compiling.cases import Posed, solve
from ..compiling.examiner import Examiner
from ..compiling.exercise import CompiledExercise, behaviour_digest
from ..course.exercise_spec import CaseSpec
from ..problems import Refused
from .findings import proved
from .wording import how_it_fails, named

MAX_MUTANTS = 500
# Most programs that hang are stopped by a count of their steps. This is for a loop inside C.
JOB_SECONDS = 5

_CASE_KEYS = {"call", "input", "prints", "raises"}


@dataclass(frozen=True)
class Survivor:
    """A mutant that passes the site's cases."""

    line: int
    change: str
    case: dict[str, str] | None = None  # One that it fails, as it would be written.
    failure: str = ""
    certain: bool = True  # Whether that case is known to belong to the exercise.


@dataclass(frozen=True)
class Mutation:
    possible: int
    tried: int
    survivors: list[Survivor]


def mutation_of(compiled: CompiledExercise, examiner: Examiner) -> Mutation:
    parts = ["mutation", behaviour_digest(compiled.exercise, examiner.sandbox)]
    data = proved(parts, lambda: asdict(_Mutator(compiled, examiner).run()))
    return Mutation(data["possible"], data["tried"], [Survivor(**s) for s in data["survivors"]])


class _Mutator:
    def __init__(self, compiled: CompiledExercise, examiner: Examiner) -> None:
        self.compiled, self.examiner = compiled, examiner
        self.spec = compiled.exercise.spec
        self.key = compiled.key.without_mistakes()
        pieces = [self.spec.setup, self.spec.solution, self.spec.generate or ""]
        pieces += [self.spec.compare or "", *(c.call for c in self.key.cases if "import" in c.call)]
        self.request = {
            "code": "\n".join(pieces),
            "setup": self.spec.setup,
            "key": self.key.dumps(),
        }

    def run(self) -> Mutation:
        solution = self.spec.solution
        longest = JOB_SECONDS + 3 * self.spec.seconds * len(self.key.cases)
        found = self.succeeded(self.call("mutate", longest, solution=solution))
        every, runs = found["mutants"], found["runs"]
        count = min(len(every), MAX_MUTANTS)
        mutants = [every[at * len(every) // count] for at in range(count)]
        seconds = JOB_SECONDS + 5 * found["seconds"]
        passes = self.for_each("passing", mutants, seconds, runs=runs)
        alive = [mutant for mutant, passed in zip(mutants, passes, strict=True) if passed]
        steps = max(run["steps"] for run in runs)
        request = {"solution": solution, "generate": self.spec.generate, "steps": steps}
        witnesses = self.for_each(
            "witnesses", alive, 4 * seconds, time_to_gather=seconds, **request
        )
        return Mutation(len(every), count, list(map(self.survivor, alive, witnesses)))

    def call(self, job: str, seconds: float, **request: object) -> dict[str, Any]:
        files = self.examiner.as_learner("").files
        with self.examiner.sandbox.session() as session:
            return session.call(f"checking.{job}", self.request | request, files, seconds)

    def succeeded(self, reply: dict[str, Any]) -> dict[str, Any]:
        if "error" in reply:
            message = f"the solution's mutants could not be tried: {reply['error']}"
            raise Refused(self.compiled.exercise.file.problem(("solution",), message))
        return reply

    def for_each(
        self, job: str, mutants: list[dict[str, Any]], seconds: float, **request: object
    ) -> list[Any]:
        """None for a mutant that uses up a whole job's time, or that crashes Python."""
        results: list[Any] = []
        size = MAX_MUTANTS
        while programs := [mutant["code"] for mutant in mutants[len(results) :][:size]]:
            reply = self.call(job, seconds, programs=programs, **request)
            if "error" in reply and size > 1:
                size = 1  # A crash does not say whose it was, and it may be none of theirs.
                self.succeeded(self.call(job, seconds, programs=[], **request))
            else:
                results += reply.get("results") or [None]
        return results

    def survivor(self, mutant: dict[str, Any], witness: dict[str, Any] | None) -> Survivor:
        """A case is offered only once the real grader has failed the mutant on it."""
        survivor = Survivor(mutant["line"], mutant["change"])
        offers = list(zip(self.spec.withheld, self.compiled.withheld, strict=True))
        doubtful = None
        if witness:
            spec = CaseSpec.model_validate(witness["case"])
            with contextlib.suppress(Refused):
                (case,) = solve(self.examiner, [Posed("hidden", spec, ("hidden",))])
                doubtful = None if witness["certain"] else case
                offers.insert(len(offers) if doubtful else 0, (spec, case))
        if not offers:
            return survivor
        marks = self.examiner.marks(mutant["code"], replace(self.key, cases=[c for _, c in offers]))
        for (spec, case), mark in zip(offers, marks, strict=True):
            if not mark.passed:
                written = spec.model_dump(include=_CASE_KEYS, exclude_defaults=True)
                failure = f"on {named(case)} {how_it_fails(mark)}"
                return Survivor(survivor.line, survivor.change, written, failure, case != doubtful)
        return survivor
