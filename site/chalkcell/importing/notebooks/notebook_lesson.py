"""The lesson that a notebook becomes."""

import tempfile
from dataclasses import replace
from pathlib import Path

from chalkcell.course.course_folder import read_course
from chalkcell.course.markdown.dialect import parser
from chalkcell.importing.destination import Destination
from chalkcell.importing.imported_lesson import ImportedLesson, ImportRequest
from chalkcell.importing.lesson_markdown import title_from_name
from chalkcell.importing.needed_packages import packages_needed
from chalkcell.problems import Problem, Refused
from chalkcell.scaffolding.creating import NewFiles, create

from .conversion import Conversion, NotebookQuestion, RunnableCell
from .nbgrader_cells import nbgrader_outline
from .notebook import Notebook, read_notebook
from .notebook_data import gather_data, shorten_cells_file_names
from .otter.otter_outline import otter_outline
from .otter.recognising import otter_cells
from .outline import Outline
from .question_items import QuestionItems


def convert_notebook(request: ImportRequest, destination: Destination) -> list[ImportedLesson]:
    folder = destination.lesson_folder(request.path, request.name)
    notebook = replace(read_notebook(request.path), notes=destination.notes)
    root = destination.source_folder or request.path.parent
    moved = shorten_cells_file_names(notebook, root)
    conversion = Conversion(notebook, outline_of(notebook), destination)
    private = gather_data(conversion, root, moved)
    files = conversion.files.contents
    code = {notebook.place(at): each for at, each in conversion.code.items()}
    packages = packages_needed(code, files, destination)
    questions = QuestionItems(conversion, packages, private, destination)
    blocks = []
    for part in conversion.parts:
        match part:
            case NotebookQuestion():
                blocks += questions.blocks_for(part)
            case RunnableCell():
                blocks.append(questions.cells.cell(part.at, part.piece, part.moments))
            case _:
                blocks.append(part)
    title = title_from_name(notebook.path.stem) or destination.words.say("Lesson")
    lesson = ImportedLesson(folder, _page(blocks, title), questions.items, files, packages)
    _require_readable(lesson, notebook.path)
    return [lesson]


def outline_of(notebook: Notebook) -> Outline:
    cells = otter_cells(notebook)
    return otter_outline(notebook, cells) if cells else nbgrader_outline(notebook)


def _page(blocks: list[str], title: str) -> str:
    blocks = [each.rstrip() for each in blocks if each.strip()]
    # The first heading becomes the title, wherever it stands.
    tokens = (token for block in blocks for token in parser.parse(block))
    first = next((token for token in tokens if token.type == "heading_open"), None)
    if first is None or first.tag != "h1":
        blocks.insert(0, f"# {title}")
    return "\n\n".join(blocks) + "\n"


def _require_readable(lesson: ImportedLesson, source: Path) -> None:
    """Cells that are each within the limits may be past one together."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "lesson")
        files: NewFiles = {folder / name: content for name, content in lesson.files.items()}
        files |= {folder / f"{id}.yaml": text for id, text in lesson.items.items()}
        files[folder / "lesson.md"] = lesson.text
        create({**files, folder.parent / "course.yaml": "id: scratch\ntitle: Scratch\n"})
        for problem in read_course(folder.parent).problems:
            if problem.severity == "error":
                raise Refused(Problem(source, 1, f"it makes no lesson: {problem.message}"))
