"""The files of the lesson that a notebook becomes."""

import re
import sys
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from chalkcell.building import sandbox_for
from chalkcell.course.course_folder import read_course
from chalkcell.course.data_files import DataFiles, names_in
from chalkcell.course.markdown.dialect import parser
from chalkcell.packages import distribution
from chalkcell.problems import Problem, Refused
from chalkcell.scaffolding.creating import create
from chalkcell_grader.syntax.syntax_tree import imported_modules

from .conversion import Conversion
from .nbgrader_exercises import AnswerCell, exercise_yaml
from .notebook import may_hold_solutions
from .notebook_markdown import fenced
from .verifying import CaseVerifier

_PROVIDED = {*sys.stdlib_module_names, "micropip", "pyodide", "chalkplot", "IPython"}


def gather_data(conversion: Conversion) -> None:
    """Takes along the files beside the notebook that its code opens or imports."""
    folder, code = conversion.notebook.path.parent, conversion.code
    names = {name for piece in code for name in names_in(piece)}
    for name, file in DataFiles(folder, folder, code).among(names).items():
        if name in conversion.files.contents or re.search(r"(?i)^lesson\.(.*\.)?md$", name):
            continue
        if name in conversion.secret_files or may_hold_solutions(name, file.content):
            message = f"`{name}` may hold solutions or hidden tests, so it was not copied"
            conversion.notebook.notes.append(Problem(conversion.notebook.path, 1, message))
        else:
            conversion.files.contents[name] = file.content


def packages_used(conversion: Conversion, listed: Collection[str]) -> list[str]:
    """Those of Pyodide's that the course does not list. Any other gets a note."""
    known = {module: name for name, each in distribution().items() for module in each["imports"]}
    own = {name.partition("/")[0].removesuffix(".py") for name in conversion.files.contents}
    modules = {
        name.partition(".")[0] for code in conversion.code for name in imported_modules(code)
    }
    modules -= {*_PROVIDED, *own, "", *(name.replace("-", "_") for name in listed)}
    for module in sorted(modules - known.keys()):
        cells = enumerate(conversion.notebook.cells)
        at = next(
            (at for at, cell in cells if re.search(rf"(import|from) .*\b{module}", cell.source)), 0
        )
        advice = "if it is pure Python, add its package to `packages` in course.yaml"
        conversion.notebook.note(at, f"`{module}` does not come with Pyodide; {advice}")
    return sorted({known[module] for module in modules & known.keys()} - set(listed))


def lesson_contents(
    conversion: Conversion, page_name: str, packages: Sequence[str], course_root: Path
) -> dict[str, str | bytes]:
    """By their names in the lesson's folder."""
    notebook, answers = conversion.notebook, conversion.answers
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        create({root / "lesson" / name: data for name, data in conversion.files.contents.items()})
        settings = f"id: scratch\ntitle: Scratch\npackages: {list(packages)}\n"
        create({root / "course.yaml": settings, root / "lesson/lesson.md": _page(conversion, ())})
        course = read_course(root)
        if error := next((each for each in course.problems if each.severity == "error"), None):
            raise Refused(Problem(notebook.path, 1, f"it makes no lesson: {error.message}"))
        cases = {answer: answer.tests.cases for answer in answers if answer.tests.cases}
        try:
            # The lock and the course's own wheels are in the real course.
            with sandbox_for(replace(course, root=course_root)) as sandbox:
                verifier = CaseVerifier(root / "lesson", answers, sandbox)
                cases = {answer: verifier.working_cases(answer, notebook.note) for answer in cases}
        except Refused as refusal:
            message = (
                f"nothing could be tried, and a build will fail: {refusal.problems[0].message}"
            )
            notebook.notes.append(Problem(notebook.path, 1, message))

    files: dict[str, str | bytes] = dict(conversion.files.contents)
    ready: list[AnswerCell] = []
    for answer in answers:
        kept, draft = cases.get(answer, []), f"_{answer.id}.yaml"
        if any(case.group != "withheld" for case in kept):
            ready.append(answer)
            files[f"{answer.id}.yaml"] = exercise_yaml(answer, kept, answers)
        else:
            files[draft] = exercise_yaml(answer, kept or answer.tests.cases, answers)
            cause = "only hidden tests, which stay out of the site" if kept else "no working test"
            advice = f"give `{draft}` a case under `examples`, and drop the `_`"
            notebook.note(answer.cell, f"with {cause}, its starter is a listing; {advice}")
        for cell in answer.split_cells(kept):
            change = "are shared among its cases, so an answer can now earn a part of them"
            notebook.note(cell, f"this test cell's points {change}")
    return {page_name: _page(conversion, ready), **files}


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
