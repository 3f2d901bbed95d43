"""What a lesson's pages know of the earlier exercises that it uses. No solution is among it."""

from collections.abc import Iterable, Mapping
from typing import Any

from chalkcell.course.course_spec import CourseSpec
from chalkcell.course.lesson_folder import lesson_name
from chalkcell.course.model import Lesson
from chalkcell.items.exercise.compiled_exercise import CompiledExercise
from chalkcell.items.exercise.exercise_view import ExerciseView
from chalkcell.items.item import Compiled
from chalkcell.items.kinds import kind_of

from .site_files import Part, alone_page


class LabParts:
    def __init__(
        self, lesson: Lesson, compiled: Mapping[str, Compiled], course: CourseSpec
    ) -> None:
        self._parts: list[tuple[CompiledExercise, ExerciseView]] = []
        for item in lesson.used:
            exercise = compiled[item.id]
            view = kind_of(item).view(exercise, course, Part())
            assert isinstance(exercise, CompiledExercise) and isinstance(view, ExerciseView)
            self._parts.append((exercise, view))

    def for_page(self, language: str, only: Iterable[str] | None = None) -> dict[str, Any]:
        """The page puts the learner's code in place of each starter."""
        ids = None if only is None else set(only)
        parts = [
            {
                "source": {**each.as_part(view.starter), "title": view.spec.title.plain(language)},
                "outline": view.outline(language),
                "lesson": lesson_name(each.item.file.path.parent),
                "alone": alone_page(view.id),
            }
            for each, view in self._parts
            if ids is None or view.id in ids
        ]
        return {"parts": parts} if parts else {}

    def titles(self, language: str) -> dict[str, str]:
        return {view.id: view.spec.title.plain(language) for _, view in self._parts}
