"""The lesson that a notebook becomes."""

import re
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from chalkcell.course.course_folder import read_course
from chalkcell.course.data_files import DataFiles, names_in
from chalkcell.course.markdown.dialect import parser
from chalkcell.importing.destination import Destination
from chalkcell.importing.imported_lesson import ImportedLesson, ImportRequest
from chalkcell.importing.needed_packages import packages_needed
from chalkcell.importing.notes import Place
from chalkcell.problems import Problem, Refused
from chalkcell.scaffolding.creating import create
from chalkcell_grader.syntax.syntax_tree import imported_modules

from .conversion import Conversion
from .nbgrader_exercises import AnswerCell, exercise_yaml
from .notebook import may_hold_solutions, read_notebook
from .notebook_markdown import fenced
from .verifying import CaseVerifier


def convert_notebook(request: ImportRequest, destination: Destination) -> list[ImportedLesson]:
    folder = destination.lesson_folder(request.path, request.name)
    notebook = replace(read_notebook(request.path), notes=destination.notes)
    conversion = Conversion(notebook, destination.taken_ids)
    destination.taken_ids.update(answer.id for answer in conversion.answers)
    _gather_data(conversion)
    files = conversion.files.contents
    packages = packages_needed(_imports_by_cell(conversion), files, destination)
    text, items = _text_and_items(conversion, packages, destination)
    return [ImportedLesson(folder, text, items, files, packages)]


def _gather_data(conversion: Conversion) -> None:
    """Takes along the files beside the notebook that its code opens or imports."""
    folder, code = conversion.notebook.path.parent, conversion.code
    names = {name for piece in code for name in names_in(piece)}
    for name, file in DataFiles(folder, folder, code).among(names).items():
        if name in conversion.files.contents or re.search(r"(?i)^lesson\.(.*\.)?md$", name):
            continue
        if name in conversion.secret_files or may_hold_solutions(name, file.content):
            message = f"`{name}` may hold solutions or hidden tests, so it was not copied"
            conversion.notebook.notes.add(Place(conversion.notebook.path), message)
        else:
            conversion.files.contents[name] = file.content


def _imports_by_cell(conversion: Conversion) -> dict[Place, str]:
    """Of the code that will run."""
    notebook, found = conversion.notebook, dict[Place, str]()
    for name in {name for code in conversion.code for name in imported_modules(code)}:
        pattern = re.compile(rf"(import|from) .*\b{name.partition('.')[0]}")
        at = next((at for at, cell in enumerate(notebook.cells) if pattern.search(cell.source)), 0)
        found[notebook.place(at)] = f"{found.get(notebook.place(at), '')}import {name}\n"
    return found


def _text_and_items(
    conversion: Conversion, packages: Sequence[str], destination: Destination
) -> tuple[str, dict[str, str]]:
    notebook, answers = conversion.notebook, conversion.answers
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        create({root / "lesson" / name: data for name, data in conversion.files.contents.items()})
        settings = "id: scratch\ntitle: Scratch\n"
        create({root / "course.yaml": settings, root / "lesson/lesson.md": _page(conversion, ())})
        course = read_course(root)
        if error := next((each for each in course.problems if each.severity == "error"), None):
            raise Refused(Problem(notebook.path, 1, f"it makes no lesson: {error.message}"))
        cases = {answer: answer.tests.cases for answer in answers if answer.tests.cases}
        try:
            verifier = CaseVerifier(root / "lesson", answers, destination.sandbox(packages))
            cases = {answer: verifier.working_cases(answer, notebook.note) for answer in cases}
        except Refused as refusal:
            message = (
                f"nothing could be tried, and a build will fail: {refusal.problems[0].message}"
            )
            notebook.notes.add(Place(notebook.path), message)

    items: dict[str, str] = {}
    ready: list[AnswerCell] = []
    for answer in answers:
        kept, draft = cases.get(answer, []), f"_{answer.id}.yaml"
        if any(case.group != "withheld" for case in kept):
            ready.append(answer)
            items[answer.id] = exercise_yaml(answer, kept, answers)
        else:
            items[f"_{answer.id}"] = exercise_yaml(answer, kept or answer.tests.cases, answers)
            cause = "only hidden tests, which stay out of the site" if kept else "no working test"
            advice = f"give `{draft}` a case under `examples`, and drop the `_`"
            notebook.note(answer.cell, f"with {cause}, its starter is a listing; {advice}")
        for cell in answer.split_cells(kept):
            change = "are shared among its cases, so an answer can now earn a part of them"
            notebook.note(cell, f"this test cell's points {change}")
    return _page(conversion, ready), items


def _page(conversion: Conversion, exercises: Collection[AnswerCell]) -> str:
    blocks = []
    for part in conversion.parts:
        if isinstance(part, str):
            blocks.append(part)
        elif part in exercises:
            blocks.append(f"[Exercise]({part.id}.yaml)")
        else:
            blocks += [part.prompt, fenced(part.starter, "python")]
    blocks = list(filter(None, blocks))
    # The first heading becomes the title, wherever it stands.
    tokens = (token for block in blocks for token in parser.parse(block))
    first = next((token for token in tokens if token.type == "heading_open"), None)
    if first is None or first.tag != "h1":
        blocks.insert(
            0, "# " + " ".join(re.findall(r"[^\W_]+", conversion.notebook.path.stem) or ["Lesson"])
        )
    return "\n\n".join(blocks) + "\n"
