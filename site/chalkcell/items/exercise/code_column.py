"""What the gradebook does alike for every kind of item whose answer is code."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from chalkcell.cache import digest
from chalkcell.items.column import Answers, Change, Column, OwnAnswer, Place
from chalkcell_grader.running.runner import MAX_ANSWER_CHARACTERS

from .class_exercise import CodeAnswer
from .exercise_result import ExerciseResult


def code_in(answer: object) -> str | None:
    """One character past the limit is enough for the runner to refuse it."""
    code = answer.get("code") if isinstance(answer, dict) else None
    return code[: MAX_ANSWER_CHARACTERS + 1] if isinstance(code, str) else None


class CodeColumn(Column):
    place: Place
    _version: str  # Of what is asked now.

    @abstractmethod
    def _to_run(self, code: str, answers: Answers) -> CodeAnswer | OwnAnswer: ...

    def read(self, answer: object, into: Answers) -> None:
        if answer is None:
            return
        if not isinstance(answer, dict) or (code := code_in(answer)) is None:
            into.malformed.append(self.place)
            return
        into.fingerprints[self.place] = digest(answer["code"])
        into.code[self.id] = self._to_run(code, into)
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
