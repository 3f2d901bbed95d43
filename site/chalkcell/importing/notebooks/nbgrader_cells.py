"""The outline of an nbgrader assignment, or of a notebook with no questions at all."""

import re

from chalkcell.problems import Problems, Refused

from .nbgrader_tests import NbgraderTests
from .notebook import UNSEEN_CELL, Notebook, has_marks, regions, without_regions
from .notebook_code import cell_magic, is_unsolved
from .outline import STUB, CellPassage, CodeTask, Outline, WrittenTask

# A cell with such a mark, even one that has no partner, is treated as a solution.
_HAS_SOLUTION = re.compile(r"(?i:BEGIN SOLUTION)|# ?SOLUTION\b")
_ASSERTS = re.compile(r"(?m)^(?:[\w.]+\.)?assert")
_CLEARED = re.compile(r"(?m)^\s*# YOUR CODE HERE\s*\n\s*raise NotImplementedError")


def nbgrader_outline(notebook: Notebook) -> Outline:
    reader, problems = _Reader(notebook), Problems()
    for at, cell in enumerate(notebook.cells):
        if cell.source.strip() and cell.is_unseen:
            notebook.note(at, UNSEEN_CELL)
        elif cell.source.strip():
            with problems.gathering():
                reader.read(CellPassage(at, cell))
    problems.refuse_if_errors()
    tasks = [each for each in reader.outline.entries if isinstance(each, CodeTask)]
    if tasks and all(task.solution == task.starter or _is_blank(task) for task in tasks):
        message = (
            "this is the student's copy of an nbgrader assignment, with no solutions; "
            "import the instructor's version, from the folder `source`"
        )
        raise Refused(notebook.problem(tasks[0].at, message))
    return reader.outline


def _is_blank(task: CodeTask) -> bool:
    """A course may word its stub in its own way."""
    is_stub = re.search(r"(?i)NotImplementedError|your (code|answer|solution)", task.solution)
    return task.starter == STUB and bool(is_stub) and is_unsolved(task.solution)


class _Reader:
    def __init__(self, notebook: Notebook) -> None:
        self.outline = Outline()
        self._notebook = notebook
        self._tests = NbgraderTests(notebook)
        self._has_graded_cells = any(cell.metadata.nbgrader.grade for cell in notebook.cells)
        self._has_an_answer = False

    def read(self, whole: CellPassage) -> None:
        at, cell = whole.at, whole.cell
        source = without_regions(self._notebook, at, whole.source, "MARK SCHEME")
        magic, _, body = cell_magic(source) if whole.is_code else ("", "", source)
        if not whole.is_code or magic in ("markdown", "latex", "html"):
            self._prose(whole, whole.saying(body, "markdown" if whole.is_code else None))
        elif cell.is_solution or has_marks(body, "SOLUTION") or _HAS_SOLUTION.search(body):
            self._answer(whole.saying(source if magic else body))
        elif magic:
            shown = without_regions(self._notebook, at, source, "HIDDEN TESTS")
            self.outline.entries.append(whole.saying(shown))
        elif self._is_test(whole.saying(body)):
            self.outline.entries += self._tests.read(whole.saying(body))
        else:
            self.outline.entries.append(whole.saying(source))

    def _is_test(self, code: CellPassage) -> bool:
        """Some authors mark solutions, and leave the cells of assertions below them unmarked."""
        is_marked = has_marks(code.source, "HIDDEN TESTS") or "AUTOTEST " in code.source
        if is_marked or code.cell.metadata.nbgrader.grade:
            return True
        may_be = self._has_an_answer and not self._has_graded_cells
        return may_be and bool(_ASSERTS.search(code.source))

    def _prose(self, whole: CellPassage, text: CellPassage) -> None:
        notebook, at, marks = self._notebook, whole.at, whole.cell.metadata.nbgrader
        model = self._within(text, "SOLUTION")
        shown = without_regions(notebook, at, text.source, "SOLUTION", "HIDDEN TESTS")
        if whole.cell.is_solution and not model:
            model, shown = text, ""
        scheme = self._within(whole, "MARK SCHEME")
        if not (text.is_prose and (model or scheme or marks.task)):
            self.outline.entries.append(text.saying(shown))
            return
        if not (marks.grade or marks.task or marks.solution):
            notebook.note(at, "a solution or mark scheme that has no points was left out")
            self.outline.entries.append(text.saying(shown))
            return
        above = [] if marks.task else self.outline.take_prose()
        task = WrittenTask(
            at=at,
            name=_chosen_name(whole),
            prompt=[*above, text.saying(shown)],
            points=marks.points or 0,
            model_answer=[model] if model else [],
            mark_scheme=scheme,
        )
        self.outline.entries.append(task)

    def _within(self, text: CellPassage, name: str) -> CellPassage | None:
        lines = regions(self._notebook, text.at, text.source, name)
        found = [line for line, inside in lines if inside]
        return text.saying("\n".join(found), "markdown") if found else None

    def _answer(self, code: CellPassage) -> None:
        notebook, at, marks = self._notebook, code.at, code.cell.metadata.nbgrader
        self._has_an_answer = True
        if has_marks(code.source, "HIDDEN TESTS"):
            notebook.note(at, "hidden tests within an answer were left out", "give them a cell")
        source = without_regions(notebook, at, code.source, "HIDDEN TESTS")
        lines = regions(notebook, at, source, "SOLUTION")
        edges = [number for number, (_, inside) in enumerate(lines) if inside is None]
        openings = set(edges[::2])
        shown = [
            line if inside is False else line.removesuffix(line.lstrip()) + STUB
            for number, (line, inside) in enumerate(lines)
            if inside is False or number in openings
        ]
        solution = "\n".join(line for line, inside in lines if inside is not None)
        starter = "\n".join(shown) if edges else solution if _CLEARED.search(solution) else STUB
        task = CodeTask(
            at=at,
            name=_chosen_name(code),
            prompt=self.outline.take_prose(),
            solution=solution,
            starter=starter,
            by_hand=marks.grade,
            points=marks.points if marks.grade else None,
        )
        self.outline.entries.append(task)


def _chosen_name(passage: CellPassage) -> str:
    name = passage.cell.metadata.nbgrader.grade_id or ""
    return "" if name.startswith("cell-") else name
