"""Tries each exercise in the sandbox, and keeps the cases that its solution passes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from ..compiling.exercise import compile_exercise
from ..course.lesson import read_lesson
from ..course.model import Exercise
from ..problems import Refused
from ..sandbox.pool import Sandbox
from .assertions import Case
from .exercises import Answer, exercise_yaml


class Trial:
    """`folder` is a scratch lesson with the data files, and no exercise of its own."""

    def __init__(self, folder: Path, answers: Sequence[Answer], sandbox: Sandbox) -> None:
        self._folder = folder
        self._answers = answers
        self._sandbox = sandbox

    def passing_cases(self, answer: Answer, note: Callable[[int, str], None]) -> list[Case]:
        cases = answer.tests.cases
        if not self._fault(answer, cases):
            return cases
        if fault := self._fault(answer, [Case("None")]):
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

    def _fault(self, answer: Answer, cases: Sequence[Case]) -> str | None:
        visible = [replace(case, group="examples") for case in cases]
        path = self._folder / f"{answer.id}.yaml"
        path.write_bytes(exercise_yaml(answer, visible, self._answers).encode())
        try:
            names = {self._folder.name: self._folder.name}
            lesson, problems = read_lesson(self._folder.parent, self._folder, ("en",), names)
            problems.refuse_if_errors()
            exercise = lesson and lesson.items[answer.id]
            assert isinstance(exercise, Exercise)
            compile_exercise(exercise, self._sandbox)
        except Refused as refusal:
            return refusal.problems[0].message.partition("; ")[0]
        finally:
            path.unlink()
        return None
