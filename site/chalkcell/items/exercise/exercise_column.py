"""An exercise in the gradebook."""

from collections.abc import Mapping, Sequence
from typing import Any

from chalkcell.items.column import Answers, GradingRun, Place

from .class_exercise import CodeAnswer, for_class
from .code_column import CodeColumn, code_in
from .compiled_exercise import CompiledExercise, UsedPart
from .exercise_result import ExerciseResult
from .exercise_spec import is_exercise


class ExerciseColumn(CodeColumn):
    def __init__(
        self, compiled: CompiledExercise, run: GradingRun, answers: Sequence[object]
    ) -> None:
        spec, self.place = compiled.item.spec, Place(compiled.item.id)
        published = run.course.solutions != "never" and not spec.exam
        super().__init__(compiled.item, {self.place: spec.points}, published=published)
        self.starter = spec.starter
        self.authored, self._version = compiled.authored(), compiled.version
        # New cases are drawn only for an exercise that somebody has answered.
        self.prepared = for_class(compiled, run.sandbox, run.seed) if answers else None
        secret = self.prepared.secret.cases if self.prepared else spec.withheld or spec.generate
        # If so, a table of the site's results would pass.
        self.only_site_cases = not secret and compiled.site_key.cases == compiled.key.cases

    def _to_run(self, code: str, answers: Answers) -> CodeAnswer:
        assert self.prepared
        return CodeAnswer(self.prepared, code, self._learners_parts(answers))

    def _learners_parts(self, answers: Answers) -> list[UsedPart]:
        """Graded or not. An unanswered one has its starter, as in the page."""
        assert self.prepared
        parts, compiled = [], self.prepared.compiled
        for item, part in zip(filter(is_exercise, compiled.item.uses), compiled.uses, strict=True):
            code = code_in(answers.given.get(item.id))
            code = item.spec.starter if code is None else code
            parts.append({**part, "code": code, "title": item.spec.title.plain(answers.language)})
        return parts

    def record(self, results: Mapping[Place, ExerciseResult]) -> dict[str, Any]:
        record, result = super().record(results), results.get(self.place)
        if result and self.item.uses:
            record["authors_parts"] = result.authors_parts or None
        return record
