"""Searches one wrong answer for its faulty lines, when the teacher asks."""

import threading
from dataclasses import replace
from pathlib import Path

from chalkcell.building import sandbox_for
from chalkcell.course.model import Course
from chalkcell.gradebook.report.found_locations import FoundLocations
from chalkcell.items.exercise.class_exercise import ClassExercise, CodeAnswer
from chalkcell.items.exercise.compiled_exercise import CompiledExercise
from chalkcell.items.exercise.exercise_marks import REFUSED
from chalkcell.items.exercise.exercise_result import ExerciseResult
from chalkcell.items.exercise.fault_location import locate_fault
from chalkcell.sandbox.pool import Sandbox
from chalkcell.sandbox.process import SandboxError
from chalkcell_grader.locating.location import Location

from .answer_groups import GivenAnswer

_NOT_RUN = {*REFUSED, "syntax-error", "untouched-starter"}


def searchable(answer: GivenAnswer) -> CodeAnswer | None:
    given = answer.marked.answers
    code, result = given.code.get(answer.place.item), given.results.get(answer.place)
    if not (isinstance(code, CodeAnswer) and isinstance(result, ExerciseResult)):
        return None
    is_wrong = not result.passed and _NOT_RUN.isdisjoint(result.general_mistakes)
    return code if is_wrong and code.exercise.compiled.item.spec.can_locate else None


class FaultSearcher:
    """Any thread may call it. Searches take turns, so that each has its whole time."""

    def __init__(self, out: Path) -> None:
        self._out = out
        self._turn = threading.Lock()
        self._sandbox: Sandbox | None = None
        self._closed = False

    def search(self, course: Course, answer: CodeAnswer) -> Location:
        """A part of a lab runs with the author's earlier answers, so the fault found is its own."""
        with self._turn:
            found = FoundLocations(self._out)
            if known := found.get(answer.exercise, answer.text):
                return known
            with sandbox_for(course, 1) as self._sandbox:
                if self._closed:
                    raise SandboxError("the sandbox was closed")
                whole = _with_every_case(answer.exercise)
                location = locate_fault(whole, self._sandbox, answer.text)
            if location.faults:
                found.add(answer.exercise, answer.text, location)
            return replace(location, case=None, repair=None)

    def close(self) -> None:
        self._closed = True
        if self._sandbox:
            self._sandbox.close()


def _with_every_case(exercise: ClassExercise) -> CompiledExercise:
    """Only the teacher sees the result, so withheld and newly drawn cases take part too."""
    compiled, item = exercise.compiled, exercise.compiled.item
    cases = [*compiled.key.cases, *exercise.secret.cases]
    key = replace(compiled.key.without_mistakes(), cases=cases)
    item = replace(item, data=tuple(item.all_data), withheld_data=())
    return replace(compiled, item=item, key_text=key.dumps())
