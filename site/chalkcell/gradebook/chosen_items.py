"""The exercises and quizzes that `--only` names."""

import contextlib
from collections.abc import Sequence

from chalkcell.course.model import Course
from chalkcell.course_check.selection import UnknownName, select
from chalkcell.items.item import AnyItem


class NothingToGrade(Exception):
    """A name that is no item, and no lesson with one."""


def chosen_items(course: Course, only: Sequence[str]) -> list[AnyItem]:
    wanted = {item for name in only for item in _named(course, name)}
    return [item for item in course.items() if item in wanted or not only]


def _named(course: Course, name: str) -> list[AnyItem]:
    """If an item and a lesson share the name, only the item is graded, not the whole lesson."""
    files = {item.id: item.file.path.name for item in course.items()}
    with contextlib.suppress(UnknownName):
        if items := select(course, [files.get(name, name)]).items:
            return items
    lessons = (lesson for lesson in course.lessons if lesson.items)
    known = dict.fromkeys(each for lesson in lessons for each in (lesson.name, *lesson.items))
    raise NothingToGrade(f"`{name}` has nothing to grade; choose from {', '.join(known)}")
