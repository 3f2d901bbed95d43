"""An exercise in the gradebook."""

from collections.abc import Mapping, Sequence
from typing import Any

from chalkcell.cache import digest
from chalkcell.items.column import Answers, Change, Column, GradingRun, Place
from chalkcell_grader.running.runner import MAX_ANSWER_CHARACTERS

from .compiled_exercise import CompiledExercise, UsedPart
from .exercise_marks import CodeAnswer, ExerciseResult, for_class
from .exercise_spec import is_exercise

_CUT = MAX_ANSWER_CHARACTERS + 1  # One character past the limit is enough for the runner to refuse.


class ExerciseColumn(Column):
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

    def read(self, answer: object, into: Answers) -> None:
        if answer is None:
            return
        if not isinstance(answer, dict) or not isinstance(code := answer.get("code"), str):
            into.malformed.append(self.place)
            return
        assert self.prepared
        into.fingerprints[self.place] = digest(code)
        into.code[self.id] = CodeAnswer(self.prepared, code[:_CUT], self._learners_parts(into))
        if isinstance(version := answer.get("version"), str) and version not in ("", self._version):
            into.changed[self.place] = Change("marked")

    def _learners_parts(self, answers: Answers) -> list[UsedPart]:
        """Graded or not. An unanswered one has its starter, as in the page."""
        assert self.prepared
        parts, compiled = [], self.prepared.compiled
        for item, part in zip(filter(is_exercise, compiled.item.uses), compiled.uses, strict=True):
            answer = answers.given.get(item.id)
            code = answer.get("code") if isinstance(answer, dict) else None
            code = code[:_CUT] if isinstance(code, str) else item.spec.starter
            parts.append({**part, "code": code, "title": item.spec.title.plain(answers.language)})
        return parts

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
            **({"authors_parts": result.authors_parts or None} if self.item.uses else {}),
        }
