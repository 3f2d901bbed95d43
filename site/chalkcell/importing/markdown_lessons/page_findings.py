"""Reads a new lesson as `check` will, so that the import can list whatever that would find."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from chalkcell.course.lesson_folder import lesson_name
from chalkcell.course.lesson_text import parse_page
from chalkcell.course.markdown.equations import Notation
from chalkcell.course.markdown.macros import macros_defined_by
from chalkcell.course.markdown.prose import Prose
from chalkcell.importing.imported_lesson import ImportedLesson
from chalkcell.importing.lesson_links import lessons_linked
from chalkcell.importing.notes import SourcePlace
from chalkcell.problems import Problems
from chalkcell.scaffolding.creating import create

from .source.source_text import SourceText

# The markup that a remark quotes varies with its place, and its other lines are the lesson's.
_REMARK = re.compile(
    r"(?s)(`.*?` (?=is |makes |needs ))?(.*?)(?: \(likewise on lines? ([\d, ]+).*)?"
)


class PageFinding(NamedTuple):
    place: SourcePlace
    message: str
    is_error: bool


def page_findings(lesson: ImportedLesson, page: SourceText, macros: str) -> Iterator[PageFinding]:
    """`page` has the lesson's text, and after it that of its exercises."""
    problems = Problems()
    with tempfile.TemporaryDirectory() as scratch, problems.gathering():
        root, folder = Path(scratch), Path(scratch, lesson.folder.name)
        create(
            {folder / name: "" for name in [*lesson.files, *(f"{n}.yaml" for n in lesson.items)]}
        )
        names = {name: lesson_name(Path(name)) for name in lessons_linked(page.text)}
        prose = Prose(
            root,
            folder,
            names | {folder.name: folder.name},
            notation=Notation(macros_defined_by(macros)),
        )
        parse_page(folder / "lesson.md", f"{page.text}\n", prose, lesson.items, problems)
    for problem in (each for each in problems if each.severity != "note"):
        match = _REMARK.fullmatch(problem.message)
        assert match
        message = f"some text {match[2]}" if match[1] else match[2]
        for line in [problem.line, *map(int, re.findall(r"\d+", match[3] or ""))]:
            yield PageFinding(page.at(line - 1), message, problem.severity == "error")
