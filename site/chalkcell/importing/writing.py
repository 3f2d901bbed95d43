"""Adds imported lessons to the course: all of them or none, and never in another file's place."""

import contextlib
from collections.abc import Sequence

from chalkcell.course.model import Course
from chalkcell.course.yaml_file import parse_yaml
from chalkcell.decoding import decode
from chalkcell.problems import Refused
from chalkcell.scaffolding.creating import NewFiles, create
from chalkcell.scaffolding.from_templates import bare_course, page_name
from chalkcell.scaffolding.schemas import missing_schema_files

from .destination import Destination
from .imported_lesson import ImportedLesson


def write_lessons(lessons: Sequence[ImportedLesson], destination: Destination) -> list[str]:
    """Returns the packages that it added to an existing `course.yaml`."""
    root, course, languages = destination.root, destination.course, destination.languages
    packages = sorted({name for lesson in lessons for name in lesson.packages})
    addition = _packages_line(course, packages) if course and packages else b""
    files: NewFiles = {}
    for lesson in lessons:
        files |= {lesson.folder / name: content for name, content in lesson.files.items()}
        files |= {lesson.folder / f"{id}.yaml": text for id, text in lesson.items.items()}
        files[lesson.folder / page_name(languages[0], languages)] = lesson.text
    around = missing_schema_files(root) if course else bare_course(root, languages, packages)
    create({**files, **around})
    if not (course and addition):
        return []
    with course.file.path.open("ab") as file:
        file.write(addition)
    return packages


def _packages_line(course: Course, packages: list[str]) -> bytes:
    """A line to append. Editing an existing `packages` could spoil the author's layout."""
    path, names = course.file.path, ", ".join(packages)
    saved = path.read_bytes()
    line = b"\n" * (not saved.endswith(b"\n")) + f"packages: [{names}]\n".encode()
    with contextlib.suppress(Refused):
        longer = parse_yaml(path, decode(saved + line) or "", type(course.spec))
        if not longer.faults and longer.data == {**course.file.data, "packages": packages}:
            return line
    message = f"the imported code needs {names}; add that to `packages`, then import it again"
    raise Refused(course.file.problem(("packages",), message))
