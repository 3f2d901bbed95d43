"""Tries each exercise in the sandbox, and keeps the cases that tell its solution from no answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from chalkcell.course.lesson_folder import read_lesson
from chalkcell.items.exercise.compiled_exercise import CompiledExercise, compile_exercise
from chalkcell.items.exercise.exercise_spec import is_exercise
from chalkcell.problems import Refused
from chalkcell.sandbox.pool import Sandbox

from .assertions import ConvertedCase
from .nbgrader_exercises import AnswerCell, exercise_yaml
from .notebook_code import Piece


class CaseVerifier:
    """`folder` is a scratch lesson with the data files, and no exercise of its own."""

    def __init__(self, folder: Path, answers: Sequence[AnswerCell], sandbox: Sandbox) -> None:
        self._folder = folder
        self._answers = answers
        self._sandbox = sandbox

    def working_cases(
        self, answer: AnswerCell, note: Callable[[int, str], None]
    ) -> list[ConvertedCase]:
        cases = self._passing_cases(answer, note)
        if not cases or self._fault(answer, cases):  # Together they may be past a limit.
            return cases
        compiled = self._compiled(answer, cases)
        runner = compiled.runner(self._sandbox)
        marks = [runner.marks(code, compiled.key) for code in ("", compiled.item.spec.starter)]
        # A test that the given data is unchanged also passes with no answer, and is still kept.
        data = {name for piece in answer.earlier for name in piece.assigns} & answer.piece.reads
        kept = []
        for case, *unanswered in zip(cases, *marks, strict=True):
            if all(mark.passed for mark in unanswered) and not data & Piece.of(case.call).reads:
                note(case.cell, f"`{case.call[:60]}` passes with no answer at all; left out")
            else:
                kept.append(case)
        return kept

    def _passing_cases(
        self, answer: AnswerCell, note: Callable[[int, str], None]
    ) -> list[ConvertedCase]:
        cases = answer.tests.cases
        if not self._fault(answer, cases):
            return cases
        if fault := self._fault(answer, [ConvertedCase("None")]):
            note(answer.cell, fault)
            return []
        kept = []
        for case in cases:
            if not (fault := self._fault(answer, [case])):
                kept.append(case)
            elif case.verbatim and not self._fault(answer, [case.verbatim]):
                kept.append(case.verbatim)
            else:
                note(case.cell, f"a test was left out: {fault}")
        return kept

    def _fault(self, answer: AnswerCell, cases: Sequence[ConvertedCase]) -> str | None:
        try:
            self._compiled(answer, cases)
        except Refused as refusal:
            return refusal.problems[0].message.partition("; ")[0]
        return None

    def _compiled(self, answer: AnswerCell, cases: Sequence[ConvertedCase]) -> CompiledExercise:
        visible = list(map(_visible, cases))
        path = self._folder / f"{answer.id}.yaml"
        path.write_bytes(exercise_yaml(answer, visible, self._answers).encode())
        try:
            names = {self._folder.name: self._folder.name}
            lesson, problems = read_lesson(self._folder.parent, self._folder, ("en",), names)
            problems.refuse_if_errors()
            exercise = lesson and lesson.items[answer.id]
            assert is_exercise(exercise)
            return compile_exercise(exercise, self._sandbox)
        finally:
            path.unlink()


def _visible(case: ConvertedCase) -> ConvertedCase:
    return replace(case, group="examples", verbatim=case.verbatim and _visible(case.verbatim))
