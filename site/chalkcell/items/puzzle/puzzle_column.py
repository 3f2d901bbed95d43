"""A puzzle in the gradebook."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from chalkcell.cache import digest
from chalkcell.items.column import Answers, Change, GradingRun
from chalkcell.items.exercise.class_exercise import ClassExercise, CodeAnswer
from chalkcell.items.exercise.exercise_column import ExerciseColumn

from .compiled_puzzle import CompiledPuzzle


class PuzzleColumn(ExerciseColumn):
    def __init__(
        self, compiled: CompiledPuzzle, run: GradingRun, answers: Sequence[object]
    ) -> None:
        super().__init__(compiled, run, answers)
        self._spec, self._accept_changed = compiled.spec, run.accept_changed
        # Every line was given, so answers that are alike are no sign of copying.
        self.starter = self._spec.all_lines
        if self.prepared:
            fingerprint = digest(self.prepared.fingerprint, self._spec.all_lines)
            self.prepared = replace(self.prepared, fingerprint=fingerprint)

    def read(self, answer: object, into: Answers) -> None:
        super().read(answer, into)
        if self.place not in into.changed or not self._spec.stray_line_in(into.code[self.id].text):
            return
        # Any file can claim an earlier version, so only the teacher knows if its lines were given.
        if self._accept_changed:
            _, text, uses = into.code[self.id]
            into.code[self.id] = CodeAnswer(self._with_any_lines, text, uses)
        else:
            into.changed[self.place] = Change("lines")

    @functools.cached_property
    def _with_any_lines(self) -> ClassExercise:
        assert self.prepared
        runner = replace(self.prepared.runner, takes_any_answer=True)
        fingerprint = digest(self.prepared.fingerprint, "any lines")
        return replace(self.prepared, runner=runner, fingerprint=fingerprint)
