"""A course with all of its answers worked out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from .course.model import Course, Exercise, Item
from .items.exercise.compiled_exercise import CompiledExercise, compile_exercise
from .items.quiz.compiled_quiz import CompiledQuiz, compile_quiz
from .packages import Packages
from .problems import Problems
from .sandbox.pool import Sandbox

Compiled = CompiledExercise | CompiledQuiz


@dataclass(frozen=True, eq=False)
class CompiledCourse:
    course: Course
    packages: Packages
    items: Mapping[str, Compiled]  # By id, in the course's order.


def compile_course(course: Course, sandbox: Sandbox) -> CompiledCourse:
    """Refuses a course with any error, whether found in reading it or now."""
    problems = Problems(course.problems)
    items = compile_items(course.items(), sandbox, problems)
    problems.refuse_if_errors()
    return CompiledCourse(course, sandbox.packages, items)


def compile_items(
    items: Iterable[Item], sandbox: Sandbox, problems: Problems
) -> dict[str, Compiled]:
    """Those that compile; the others add their problems."""

    def attempt(item: Item) -> tuple[str, Compiled | None]:
        with problems.gathering():
            if isinstance(item, Exercise):
                return item.id, compile_exercise(item, sandbox)
            return item.id, compile_quiz(item, sandbox)
        return item.id, None

    return {id: compiled for id, compiled in sandbox.map(attempt, items) if compiled}
