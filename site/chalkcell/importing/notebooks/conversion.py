"""Goes through a notebook's cells, and sorts them into prose, live cells, answers and tests."""

import functools
import re
from collections.abc import Collection
from dataclasses import replace

from chalkcell.course.data_files import DataFiles, names_in
from chalkcell.importing.cases.raised_errors import RaisedErrors
from chalkcell.problems import Problems
from chalkcell.scaffolding.creating import slug
from chalkcell_grader.syntax.syntax_tree import words_in

from .assertions import ConvertedTests, NotConverted
from .nbgrader_exercises import STUB, AnswerCell
from .notebook import SECRET_REGIONS, Notebook, NotebookCell, has_marks, regions
from .notebook_code import Piece, as_python, cell_magic, parsed
from .notebook_markdown import NotebookFiles, fenced, lesson_markdown
from .otter import refuse_otter

# A cell with such a mark, even one that has no partner, is treated as a solution.
_HAS_SOLUTION = re.compile(r"(?i:BEGIN SOLUTION)|# ?SOLUTION\b")
_HEADING = re.compile(r"(?ms)^(```.*?^```)|^#{1,6} [^\n]*")


class Conversion:
    def __init__(self, notebook: Notebook, taken_ids: Collection[str]) -> None:
        self.notebook = notebook
        self.files = NotebookFiles()
        self.parts: list[str | AnswerCell] = []
        self.answers: list[AnswerCell] = []
        self.code: list[str] = []  # All that will run.
        self._taken = set(taken_ids)
        self._pieces: list[Piece] = []
        self._from_answers: set[str] = set()  # Names that only a learner's answer can give.
        self._last_prose = -1  # Its place among the parts.
        self._has_live_cell = False
        self._left_out: set[int] = set()  # Test cells.
        self.secret_files: set[str] = set()  # Those that the notebook writes a solution to.
        self._raised = RaisedErrors()
        refuse_otter(notebook)
        for module in _modules_imported(notebook):
            self._raised.learn(parsed(module))
        problems = Problems()
        for at, cell in enumerate(notebook.cells):
            with problems.gathering():
                self._convert(at, cell)
        problems.refuse_if_errors()
        for answer in self.answers:
            for at, piece in answer.tests.unused():
                if at not in self._left_out:
                    start = piece.code.partition("\n")[0][:60]
                    notebook.note(at, f"`{start}` raises no error at a wrong result; left out")

    def _convert(self, at: int, cell: NotebookCell) -> None:
        if not cell.source.strip() or cell.has_tag("remove-cell"):
            return
        source = self._without(at, cell.source, "MARK SCHEME")
        magic, argument, body = cell_magic(source) if cell.cell_type == "code" else ("", "", source)
        if cell.cell_type == "markdown" or magic in ("markdown", "latex", "html"):
            self._prose(at, cell, body)
        elif cell.cell_type != "code":
            self.notebook.note(at, f"a {cell.cell_type} cell has no place in a lesson; left out")
        elif magic:
            self._magic(at, cell, magic, argument, body)
        elif cell.is_solution or has_marks(body, "SOLUTION") or _HAS_SOLUTION.search(body):
            self._answer(at, cell, body)
        elif cell.metadata.nbgrader.grade or has_marks(body, "HIDDEN TESTS") or "AUTOTEST " in body:
            self._tests(at, cell, body)
        elif cell.has_tag("remove-input"):
            self.notebook.note(at, "its tag `remove-input` keeps its code from readers; left out")
            self._pictures(cell)
        else:
            self._plain(at, cell, self._python(at, body))

    def _python(self, at: int, source: str) -> str:
        return as_python(source, functools.partial(self.notebook.note, at))

    def _without(self, at: int, source: str, *names: str) -> str:
        for name in names:
            lines = regions(self.notebook, at, source, name)
            source = "\n".join(line for line, inside in lines if inside is False)
        return source

    def _public(self, at: int, cell: NotebookCell, source: str) -> str:
        """What nbgrader would have shown a student, of a cell that becomes no exercise."""
        shown = self._without(at, source, "SOLUTION")
        if shown == source and cell.is_solution:
            return ""
        return self._without(at, shown, "HIDDEN TESTS")

    def _prose(self, at: int, cell: NotebookCell, source: str) -> None:
        marks, shown = cell.metadata.nbgrader, self._public(at, cell, source)
        if cell.is_solution or marks.task or shown != source:
            self.notebook.note(at, "a task that is marked by hand gets no exercise and no points")
        if text := lesson_markdown(self.notebook, at, shown, self.files):
            self._last_prose = len(self.parts)
            self.parts.append(text)

    def _magic(self, at: int, cell: NotebookCell, magic: str, argument: str, body: str) -> None:
        shown = self._public(at, cell, body).strip("\n")
        writes = magic in ("writefile", "file")
        if writes and _holds_a_secret(cell):
            self.secret_files |= {word.strip("\"'").removeprefix("./") for word in argument.split()}
        if writes and re.fullmatch(r"\w[\w-]{0,60}\.(py|csv|txt|json)", argument):
            self.files.contents[argument] = f"{shown}\n".encode()
            self._raised.learn(parsed(shown))
            self.parts += [f"`{argument}`:", fenced(shown, argument.rpartition(".")[2])]
        else:
            self.notebook.note(at, f"`%%{magic}` cannot run in a browser, so this is a listing")
            self._listing(cell, shown, "text")

    def _listing(self, cell: NotebookCell, code: str, language: str) -> None:
        self.parts.append(fenced(code, language))
        self._pictures(cell)

    def _pictures(self, cell: NotebookCell) -> None:
        for output in () if _holds_a_secret(cell) else cell.outputs:
            if picture := self.files.add_picture("output", output.data):
                self.parts.append(f"![The output of the code above]({picture})")

    def _plain(self, at: int, cell: NotebookCell, code: str) -> None:
        if not code:
            return
        piece = Piece.of(code)
        if needs := sorted(piece.reads & self._from_answers):
            self.notebook.note(at, f"it needs `{needs[0]}` from an answer, so it is a listing")
            self.parts.append(fenced(code, "python"))
            piece = replace(piece, secret=True)
            self._from_answers |= piece.binds
        elif cell.fails or not parsed(code):
            self.notebook.note(at, "it fails, which would stop the cells after it; now a listing")
            self._listing(cell, code, "python")
            return
        else:
            self.parts.append(fenced(code, "python run" + " continue" * self._has_live_cell))
            self._has_live_cell = True
            self._from_answers -= piece.binds
        self.code.append(code)
        self._pieces.append(piece)
        self._raised.learn(parsed(code))
        for answer in self.answers:  # Their tests may come later, and use it.
            answer.tests.earlier.append(replace(piece, secret=False))

    def _answer(self, at: int, cell: NotebookCell, source: str) -> None:
        if has_marks(source, "HIDDEN TESTS"):
            self.notebook.note(at, "hidden tests within an answer were left out; give them a cell")
        lines = regions(self.notebook, at, self._without(at, source, "HIDDEN TESTS"), "SOLUTION")
        marks = [number for number, (_, inside) in enumerate(lines) if inside is None]
        openings = set(marks[::2])
        shown = [
            line if inside is False else line.removesuffix(line.lstrip()) + STUB
            for number, (line, inside) in enumerate(lines)
            if inside is False or number in openings
        ]
        solution = self._python(at, "\n".join(line for line, inside in lines if inside is not None))
        starter = as_python("\n".join(shown), lambda _: None) if marks else STUB
        piece = Piece.of(solution, secret=True)
        self._from_answers |= piece.binds
        if not marks and "YOUR CODE HERE" in solution and "NotImplementedError" in solution:
            self.notebook.note(at, "it has no solution; import the instructor's version instead")
            starter = solution
        id = self._id(cell.metadata.nbgrader.grade_id or "", solution)
        self._raised.ignore(piece.binds)
        tests = ConvertedTests([*self._pieces, piece], self._raised)
        answer = AnswerCell(at, id, self._prompt(), piece, starter, list(self._pieces), tests)
        self._pieces.append(piece)
        self.code.append(solution)
        self.answers.append(answer)
        self.parts.append(answer)

    def _id(self, grade_id: str, solution: str) -> str:
        defined = re.search(r"(?m)^(?:def |class )?(\w+)(?:\(|:| =)", solution)
        is_chosen = slug(grade_id) and not grade_id.startswith("cell-")
        name = slug(grade_id if is_chosen else defined[1] if defined else "") or "exercise"
        names = (f"{name}{f'-{n}' * (n > 1)}" for n in range(1, 10**6))
        self._taken.add(id := next(each for each in names if each not in self._taken))
        return id

    def _prompt(self) -> str:
        """Moves the prose just above, from its last heading on, out of the lesson."""
        if self.parts and self._last_prose == len(self.parts) - 1:
            text = str(self.parts[-1])
            start = max(
                (found.end() for found in _HEADING.finditer(text) if not found[1]), default=0
            )
            if prompt := text[start:].strip():
                self.parts[-1] = text[:start]
                return prompt
        return "Complete the code."

    def _tests(self, at: int, cell: NotebookCell, source: str) -> None:
        code = self._python(at, source)
        lines = regions(self.notebook, at, code, "HIDDEN TESTS")
        hidden = {number for number, (_, inside) in enumerate(lines, 1) if inside}
        names = words_in(code)
        tested = [answer for answer in self.answers if answer.piece.binds & names] or self.answers
        if not tested:
            self.notebook.note(at, "no answer cell stands above these tests, so they were left out")
            return
        answer = tested[-1]
        count = len(answer.tests.cases)
        try:
            answer.tests.read(at, code, hidden)
        except NotConverted as cause:
            self.notebook.note(at, f"these tests and their points were left out, since {cause}")
            self._left_out.add(at)
        if (points := cell.metadata.nbgrader.points) is not None:
            answer.points[at] = points
        self.code += [case.call for case in answer.tests.cases[count:]]


def _modules_imported(notebook: Notebook) -> list[str]:
    """The code of those beside it, whose functions its tests may call."""
    folder = notebook.path.parent
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    names = {name for source in code for name in names_in(source) if name.endswith(".py")}
    files = DataFiles(folder, folder, ()).among(names).values()
    return [file.content.decode(errors="replace") for file in files if file.name.endswith(".py")]


def _holds_a_secret(cell: NotebookCell) -> bool:
    return cell.is_solution or has_marks(cell.source, *SECRET_REGIONS)
