"""The part of a course that is to be checked."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from chalkcell.course.attachments import YAML_SUFFIXES
from chalkcell.course.lesson_folder import lesson_name
from chalkcell.course.model import Course, Lesson
from chalkcell.file_systems import folded
from chalkcell.items.item import AnyItem
from chalkcell.problems import Problem


class UnknownName(Exception):
    pass


@dataclass(frozen=True)
class Selection:
    lessons: list[Lesson]  # Those whose text is checked.
    items: list[AnyItem]
    problems: list[Problem]  # From reading them.


def select(course: Course, names: Sequence[str]) -> Selection:
    """Everything, or what is named: a lesson with all that is in it, an exercise, or a quiz."""
    if not names:
        return Selection(list(course.lessons), list(course.items()), list(course.problems))
    known = _paths_by_name(course)
    chosen = set()
    for name in names:
        if (last := folded(Path(name).name)) not in known:
            close = difflib.get_close_matches(last, known, 1)
            advice = f"; did you mean `{close[0]}`?" if close else ""
            raise UnknownName(f"the course has no lesson, exercise or quiz `{name}`{advice}")
        chosen |= known[last]
    # If a chosen exercise's lesson cannot be read, report that, as the exercise is never run.
    read = {lesson.folder for lesson in course.lessons}
    chosen |= {path.parent for path in chosen if path.parent not in {course.root, *read}}

    def is_chosen(path: Path) -> bool:
        return path in chosen or path.parent in chosen or path == course.file.path

    return Selection(
        [lesson for lesson in course.lessons if lesson.folder in chosen],
        [item for item in course.items() if is_chosen(item.file.path)],
        [problem for problem in course.problems if is_chosen(problem.path)],
    )


def _paths_by_name(course: Course) -> dict[str, set[Path]]:
    """Also lessons and items that could not be read, which only the course's problems list."""
    troubled = [each.path for each in course.problems if each.path.parent.parent == course.root]
    folders = {lesson.folder for lesson in course.lessons} | {path.parent for path in troubled}
    known: dict[str, set[Path]] = {}
    for folder in folders:
        files = [path for path in folder.iterdir() if path.suffix.lower() in YAML_SUFFIXES]
        named = [(folder.name, folder), (lesson_name(folder), folder)]
        for name, path in named + [(n, file) for file in files for n in (file.stem, file.name)]:
            known.setdefault(folded(name), set()).add(path)
    return known
