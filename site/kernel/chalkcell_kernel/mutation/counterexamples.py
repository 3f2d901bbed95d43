"""Gathers inputs that belong to an exercise, and finds among them one that a program fails."""

import math
import re
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from chalkcell_grader.judging.answer_key import Case
from chalkcell_grader.running.outcomes import Outcome

from .batches import Batch, BatchRun
from .biased_draws import BiasedDraws
from .candidates import Candidate
from .conditions import Conditions
from .variations import Variations, with_neighbours

FAIR_DRAWS = 120
BIASED_DRAWS = 120
VARIATIONS = 400
VARIATIONS_BESIDE_DRAWS = 80
MAX_STEPS = 300_000  # For the solution, on all inputs together.
AIMED_CASES = 3
AIMED_NUMBERS = 6
AIMED_TRIES = 5


@dataclass(frozen=True)
class _Input:
    candidate: Candidate
    case: Case
    run: BatchRun
    certain: bool  # False if it may be an input that the task rules out.


class CounterexampleSearch:
    """The `guide` is the program whose constants and conditions suggest inputs."""

    def __init__(
        self, batch: Batch, solution: str, guide: str, generate: str | None, usual: int
    ) -> None:
        self._batch, self._generate, self._usual = batch, generate, usual
        self._lines = solution.splitlines()
        self._conditions = Conditions(guide)
        self._watched, self._solution = batch.load(self._conditions.code), batch.load(solution)
        self._gaps: dict[tuple[str, str | None], dict[int, float]] = {}
        self._inputs: list[_Input] = []
        self._steps, self._deadline = 0, math.inf
        self._known_ways: set[tuple[int, object]] = set()

    def gather(self, seconds: float) -> None:
        """The time limit is for a solution that is slow in few steps, as with large arrays."""
        cases, constants = self._batch.key.cases, self._conditions.constants
        for case in cases:
            self._watch(case.call, case.input)
            self._known_ways |= self._conditions.ways
        self._steps, self._deadline = 0, time.monotonic() + seconds
        variations = Variations(cases, constants)
        if self._generate:
            draws = BiasedDraws(self._generate, with_neighbours(constants))
            biases = [0, 0.3, 0, 0.9] * ((FAIR_DRAWS + BIASED_DRAWS) // 4)
            drawn = (draws.draw(seed, bias) for seed, bias in enumerate(biases, 1))
            self._aim(self._admit(drawn))
            self._aim(variations.originals())
            self._admit(variations.sample(VARIATIONS_BESIDE_DRAWS, templates=8))
        else:
            self._aim(variations.originals())
            self._admit(variations.sample(VARIATIONS, templates=20))
        self._inputs.sort(
            key=lambda each: (
                not each.certain,
                each.candidate.origin == "unlike",
                bool(each.case.raises),
                each.candidate.size,
            )
        )

    def failing_case(self, code: str, earlier: list[dict[str, Any]]) -> dict[str, Any] | None:
        """A case that the code fails. `earlier` ones go first, so the author has fewer to add."""
        program, hangs_on = self._batch.load(code), None
        cases = [each["case"] for each in earlier if each and each["certain"]]
        again = {(case.get("call", ""), case.get("input")) for case in cases}
        for each in sorted(self._inputs, key=lambda i: (i.case.call, i.case.input) not in again):
            if failure := self._batch.failure(program, each.case, each.run):
                if failure != "stopped":
                    return _written(each)
                if hangs_on:
                    break
                hangs_on = _written(each)
        return hangs_on

    def _watch(self, call: str, stdin: str | None) -> dict[int, float]:
        self._conditions.forget()
        self._steps += self._batch.run(self._watched, call, stdin, self._usual).steps
        self._gaps[call, stdin] = self._conditions.gaps
        return self._conditions.gaps

    def _admit(self, candidates: Iterable[Candidate | None]) -> list[Candidate]:
        """Keep those that are new and usable, and return them.

        An input unlike the cases, such as an empty list, is kept only if it takes a branch of the
        guide that no case takes. That branch shows that the author allows such an input.
        """
        admitted = []
        for candidate in candidates:
            if self._steps > MAX_STEPS or time.monotonic() > self._deadline:
                break
            if not candidate or (candidate.call, candidate.input) in self._gaps:
                continue
            self._watch(candidate.call, candidate.input)
            is_new_way = not self._conditions.ways <= self._known_ways
            trusted = "drawn" if self._generate else "like"
            if candidate.origin != trusted and not is_new_way:
                continue
            run = self._batch.run(self._solution, candidate.call, candidate.input, self._usual)
            if case := self._case(candidate, self._solution.outcome(run)):
                certain = not self._generate or candidate.origin != "unlike"
                self._inputs.append(_Input(candidate, case, run, certain))
                admitted.append(candidate)
        return admitted

    def _case(self, candidate: Candidate, outcome: Outcome) -> Case | None:
        """None if the solution fails. An exception that it raises on purpose is no failure."""
        call, stdin, error = candidate.call, candidate.input, outcome.error
        if error and error.line and re.search(r"(^|:)\s*raise\b", self._lines[error.line - 1]):
            return Case("hidden", call, stdin, raises=error.kinds[0])
        if outcome.ending != "returned":
            return None
        case = Case("hidden", call, stdin)
        case = case.expecting(outcome, states_output=candidate.prints, files=candidate.files)
        # A variation may have changed the very name of a file.
        return case if case.files.keys() == set(candidate.files) else None

    def _aim(self, starts: list[Candidate]) -> None:
        """Move one number at a time until a comparison's sides meet, such as a sum and a limit."""
        gaps = [(self._gaps.get((each.call, each.input), {}), each) for each in starts]
        for id in sorted({id for found, _ in gaps for id in found}):
            near = [(found[id], each) for found, each in gaps if id in found and each.numbers]
            near.sort(key=lambda pair: (abs(pair[0]), pair[1].size))
            for gap, start in near[:AIMED_CASES]:
                places = range(len(start.numbers))[::-1][:AIMED_NUMBERS]
                if any(self._meet(start, at, id, gap) for at in places):
                    break

    def _meet(self, start: Candidate, at: int, id: int, gap: float) -> bool:
        """The secant method. The inputs on both sides of the boundary are kept too."""
        number = start.numbers[at]
        step = 1 if type(number) is int else 0.01
        for guess in (number + step, number - step):
            last, last_gap = number, gap
            for _ in range(AIMED_TRIES):
                moved = start.with_number(at, guess)
                self._admit([moved])
                new_gap = moved and self._gaps.get((moved.call, moved.input), {}).get(id)
                if not isinstance(new_gap, int | float) or new_gap == last_gap:
                    break
                if new_gap == 0 or last_gap == 0:
                    root = guess if new_gap == 0 else last
                    self._admit(start.with_number(at, root + s) for s in (step, -step, 1, -1))
                    return True
                root = guess - new_gap * (guess - last) / (new_gap - last_gap)
                last, last_gap, guess = guess, new_gap, round(root, None if step == 1 else 6)
                if abs(guess) > 1e15:
                    break
        return False


def _written(found: _Input) -> dict[str, Any]:
    case = found.case
    # Output counts without being stated, unless there is a result too.
    prints = case.prints if case.call and case.expected is not None else None
    written = {"call": case.call, "input": case.input, "raises": case.raises, "prints": prints}
    stated: dict[str, Any] = {key: text for key, text in written.items() if text is not None}
    if case.files:
        stated["files"] = list(case.files)
    if case.draws:
        stated["draws"] = True
    return {"case": stated, "certain": found.certain}
