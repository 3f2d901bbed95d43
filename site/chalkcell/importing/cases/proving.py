"""Holds an exercise's cases to its original tests, on the solution, the starter and mutants."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace

from chalkcell.importing.notes import Notes
from chalkcell.items.exercise.compiled_exercise import (
    CompiledExercise,
    authors_parts,
    compile_exercise,
)
from chalkcell.items.exercise.compiling.cases import solve, written
from chalkcell.items.exercise.exercise_runner import ExerciseRunner
from chalkcell.items.exercise.exercise_spec import Exercise
from chalkcell.problems import Refused
from chalkcell_grader.judging.case_marks import Mark

from .arranging import ArrangedCase, Arrangement, arrange
from .draft_case import DraftCase
from .exercise_draft import OriginalTest
from .original_suite import OriginalRun, OriginalSuite

MUTANTS = 5
_USUAL_SECONDS, _MOST_SECONDS = 2, 120


@dataclass
class DraftedTest:
    name: str
    forms: list[list[DraftCase]]  # The ways to write it that are left, the best first.
    files: list[str] = field(default_factory=list)
    seconds: float = 0


def _failed(marks: Mapping[ArrangedCase, Mark]) -> list[ArrangedCase]:
    """Without those that were never run, since an earlier one ended the check."""
    return [case for case, mark in marks.items() if not mark.passed and mark.failure != "skipped"]


class Agreement:
    """A test that disagrees with its cases takes its next form, or at last is left out."""

    def __init__(
        self,
        suite: OriginalSuite,
        tests: Mapping[OriginalTest, DraftedTest],
        others: set[str],
        notes: Notes,
    ) -> None:
        """`others` has the names of the suite's tests that are left out already."""
        self._suite, self._tests, self._others, self._notes = suite, dict(tests), others, notes
        self._scratch, self._draft = suite.scratch, suite.scratch.draft
        self._in_a_row = "module" in suite.tests
        self._runs: dict[str, OriginalRun] = {}
        self._mutants: list[str] | None = None
        self.starter_passes = False

    def reached(self) -> Arrangement:
        while True:
            chosen = {test: each.forms[0] for test, each in self._tests.items()}
            files = {test: each.files for test, each in self._tests.items()}
            found = arrange(self._draft, chosen, files, in_a_row=self._in_a_row)
            slowest = max((each.seconds for each in self._tests.values()), default=0)
            if (seconds := min(math.ceil(4 * slowest), _MOST_SECONDS)) > _USUAL_SECONDS:
                found.keys.append(f"seconds: {seconds}")
            if not found.cases or self._holds(found):
                return found

    def _holds(self, found: Arrangement) -> bool:
        exercise = self._scratch.read(found.yaml(to_try=True))
        try:
            compiled = compile_exercise(exercise, self._scratch.sandbox)
        except Refused:
            if not self._give_way(dict(self._unsolved(exercise, found))):
                raise
            return False
        failed = _failed(self._marks(compiled, found, self._draft.solution))
        if self._give_way(dict.fromkeys(failed, "the solution does not always pass it as a case")):
            return False
        return self._agrees_on_starter(compiled, found) and self._agrees_on_mutants(compiled, found)

    def _unsolved(
        self, exercise: Exercise, found: Arrangement
    ) -> Iterator[tuple[ArrangedCase, str]]:
        sandbox = self._scratch.sandbox
        runner = ExerciseRunner(exercise, sandbox, uses=authors_parts(exercise.uses, sandbox))
        unsolved = [*written(exercise, "example"), *written(exercise, "hidden")]
        for case, each in zip(
            found.cases, [*unsolved, *written(exercise, "withheld")], strict=True
        ):
            try:
                solve(runner, [each])
            except Refused as refusal:
                yield (
                    case,
                    refusal.problems[0].message.rpartition("; ")[0]
                    or str(refusal.problems[0].message),
                )

    def _give_way(self, faults: Mapping[ArrangedCase, str]) -> bool:
        """Returns whether there were any."""
        self._in_a_row &= all(case.tests for case in faults)
        for test, fault in {
            it: fault for case, fault in faults.items() for it in case.tests
        }.items():
            self._move_on(test, fault)
        return bool(faults)

    def _move_on(self, test: OriginalTest, fault: str) -> None:
        if len(forms := self._tests[test].forms) > 1:
            del forms[0]
        else:
            self._others.add(self._tests.pop(test).name)
            self._notes.add(
                test.place, f"a test was left out, since {fault}", "write its checks as cases"
            )

    def _marks(
        self,
        compiled: CompiledExercise,
        found: Arrangement,
        program: str,
        only: Collection[OriginalTest] = (),
    ) -> dict[ArrangedCase, Mark]:
        every = zip(found.cases, [*compiled.key.cases, *compiled.withheld], strict=True)
        chosen = {it: case for it, case in every if not only or any(t in only for t in it.tests)}
        key = replace(compiled.key, cases=list(chosen.values()))
        marks = compiled.runner(self._scratch.sandbox).marks(program, key)
        return dict(zip(chosen, marks, strict=True))

    def _original(self, program: str) -> OriginalRun:
        if program not in self._runs:
            seconds = 1 + 4 * sum(each.seconds for each in self._tests.values())
            self._runs[program] = self._suite.run(program, self._others, seconds)
        return self._runs[program]

    def _disputed(
        self, compiled: CompiledExercise, found: Arrangement, program: str
    ) -> tuple[list[OriginalTest], bool, bool]:
        """The tests whose cases disagree; whether the tests pass; whether the cases do."""
        run, marks = self._original(program), self._marks(compiled, found, program)
        failed = _failed(marks)
        verdicts = {it: run.verdicts.get(self._tests[it].name) for it in found.tests}
        verdicts = {test: it for test, it in verdicts.items() if not test.expects_solution}
        failing = {test for case in failed for test in case.tests}
        cases_pass = all(mark.passed for mark in marks.values())
        passes = not (run.failure or any(it and it.fails for it in verdicts.values()))
        passes &= not any(test.expects_solution for test in failing)
        # Where a run ended early, single tests tell nothing.
        is_cut_short = any(mark.failure in ("stopped", "skipped") for mark in marks.values())
        if (run.failure or is_cut_short) and passes == cases_pass:
            return [], passes, cases_pass
        # A case that several tests share may fail for the sake of any of them.
        failing_before = {test for test, it in verdicts.items() if it and it.fails}
        blamed = {test for it in failed if failing_before.isdisjoint(it.tests) for test in it.tests}
        disputed = [
            test
            for test, it in verdicts.items()
            if it and (test not in failing if it.fails else test in blamed)
        ]
        return disputed, passes, cases_pass

    def _agrees_on_starter(self, compiled: CompiledExercise, found: Arrangement) -> bool:
        disputed, _, self.starter_passes = self._disputed(compiled, found, self._draft.starter)
        for test in disputed:
            self._move_on(test, "as a case it would give the starter another verdict")
        return not disputed

    def _agrees_on_mutants(self, compiled: CompiledExercise, found: Arrangement) -> bool:
        for program in self._some_mutants():
            run = self._original(program)
            failing = [it for it in found.tests if run.fails(self._tests[it].name)][:1]
            if run.is_stopped or (
                failing and _failed(self._marks(compiled, found, program, failing))
            ):
                continue
            disputed, passes, cases_pass = self._disputed(compiled, found, program)
            if passes == cases_pass:
                continue
            if movable := [test for test in disputed if len(self._tests[test].forms) > 1]:
                for test in movable:
                    del self._tests[test].forms[0]
                return False
            if passes and self._in_a_row and not disputed:
                self._in_a_row = False
                return False
            cause = f"a wrong program {'passes' if passes else 'fails'} the tests but not the cases"
            advice = "see whether a test relies on chance or on an earlier one"
            self._notes.add(disputed[0].place if disputed else self._draft.place, cause, advice)
        return True

    def _some_mutants(self) -> list[str]:
        if self._mutants is None:
            request = {"code": self._draft.solution, "whole_program": False}
            with self._scratch.sandbox.session() as session:
                every = [
                    it["code"] for it in session.call("mutation.mutate", request).get("mutants", ())
                ]
            self._mutants = every[:: max(len(every) // MUTANTS, 1)][:MUTANTS]
        return self._mutants
