"""An exercise of tests in the gradebook."""

from collections.abc import Sequence

from chalkcell.items.column import Answers, GradingRun, OwnAnswer, Place
from chalkcell.items.exercise.code_column import CodeColumn
from chalkcell_grader.learner_tests.catch_text import FAULTS

from .compiled_tests import CompiledTests
from .tests_marks import tests_for_class


class WritingTestsColumn(CodeColumn):
    def __init__(self, compiled: CompiledTests, run: GradingRun, answers: Sequence[object]) -> None:
        spec, self.place = compiled.item.spec, Place(compiled.item.id)
        published = run.course.solutions != "never" and not spec.exam
        super().__init__(compiled.item, {self.place: spec.points}, published=published)
        self.starter, self.faults = spec.starter, FAULTS
        self.authored, self._version = compiled.authored(), compiled.version
        self._prepared = tests_for_class(compiled, run.sandbox, run.seed) if answers else None

    def _to_run(self, code: str, answers: Answers) -> OwnAnswer:
        assert self._prepared
        return OwnAnswer(self._prepared, code)
