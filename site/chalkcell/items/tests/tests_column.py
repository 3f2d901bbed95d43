"""An exercise of tests in the gradebook."""

from collections.abc import Mapping, Sequence
from typing import Any

from chalkcell.cache import digest
from chalkcell.items.column import Answers, Change, Column, GradingRun, OwnAnswer, Place
from chalkcell.items.exercise.exercise_marks import ExerciseResult
from chalkcell_grader.learner_tests.catch_text import FAULTS
from chalkcell_grader.running.runner import MAX_ANSWER_CHARACTERS

from .compiled_tests import CompiledTests
from .tests_marks import tests_for_class


class WritingTestsColumn(Column):
    def __init__(self, compiled: CompiledTests, run: GradingRun, answers: Sequence[object]) -> None:
        spec, self.place = compiled.item.spec, Place(compiled.item.id)
        published = run.course.solutions != "never" and not spec.exam
        super().__init__(compiled.item, {self.place: spec.points}, published=published)
        self.starter, self.faults = spec.starter, FAULTS
        self.authored, self._version = compiled.authored(), compiled.version
        self._prepared = tests_for_class(compiled, run.sandbox, run.seed) if answers else None

    def read(self, answer: object, into: Answers) -> None:
        if answer is None:
            return
        if not isinstance(answer, dict) or not isinstance(code := answer.get("code"), str):
            into.malformed.append(self.place)
            return
        assert self._prepared
        into.fingerprints[self.place] = digest(code)
        into.code[self.id] = OwnAnswer(self._prepared, code[: MAX_ANSWER_CHARACTERS + 1])
        if isinstance(version := answer.get("version"), str) and version not in ("", self._version):
            into.changed[self.place] = Change("marked")

    def record(self, results: Mapping[Place, ExerciseResult]) -> dict[str, Any]:
        if (result := results.get(self.place)) is None:
            return {"answered": False}
        return {
            "answered": True,
            "passed": result.passed,
            "passed_in_site": result.passed_in_site,
            "mistakes": [*result.mistakes, *result.general_mistakes],
            "behaviour": None if result.passed else result.behaviour,
            "failed_case": result.failed_case,
        }
