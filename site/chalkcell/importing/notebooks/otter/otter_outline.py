"""The outline of an Otter assignment."""

import ast
import functools
import re
from dataclasses import replace

from chalkcell.course.attachments import MAX_FILE_BYTES, as_on_disk
from chalkcell.decoding import read_text
from chalkcell.importing.notebooks.notebook import SECRET_REGIONS, Notebook, without_regions
from chalkcell.importing.notebooks.notebook_code import (
    as_python,
    cell_magic,
    is_unsolved,
    lines_of,
    parsed,
    statements_of,
)
from chalkcell.importing.notebooks.outline import (
    STUB,
    CellPassage,
    CellTest,
    CodeTask,
    Outline,
    Seeding,
    WrittenTask,
)
from chalkcell.importing.notebooks.pieces import bound_by
from chalkcell.problems import Problems, Refused
from chalkcell_grader.syntax.syntax_tree import called_name, words_in

from .otter_config import AssignmentConfig, read_config
from .otter_tests import read_test
from .otter_words import looks_hidden, starts_an_answer
from .question_blocks import AssignmentCells, QuestionCells
from .solution_marks import MarkedCode, split_code

_RUNS_OTTER = re.compile(
    r"import otter\b|from (otter|client\.api)\b|(grader|ok) = (otter\.)?Notebook\("
    r"|(_ = )?(grader\.(check|export|to_pdf|run_plugin|add_plugin)|ok\.(grade|auth|submit))"
)
_SEED_IN_SETUP = "a seed is now in the published `setup` of each exercise that draws numbers"
_EXPORT_MARK = re.compile(r"<!-- *(?:BEGIN|END) QUESTION *-->")
_PLACEHOLDER = re.compile(r"(?i)\W*(?:type|write|put) your answer here.{0,40}")


def otter_outline(notebook: Notebook, cells: AssignmentCells) -> Outline:
    reader, problems = _Reader(notebook, cells), Problems()
    for part in cells.parts:
        with problems.gathering():
            if isinstance(part, QuestionCells):
                reader.question(part)
            else:
                reader.other_cell(part)
    problems.refuse_if_errors()
    tasks = [each for each in reader.outline.entries if isinstance(each, CodeTask)]
    if tasks and all(task.solution == task.starter for task in tasks):
        message = "no question has a solution, as in a student's copy; import the one with them"
        raise Refused(notebook.problem(tasks[0].at, message))
    return reader.outline


def _config(notebook: Notebook, cell: CellPassage | None) -> AssignmentConfig:
    if cell is None:
        return AssignmentConfig()
    config = read_config(AssignmentConfig, cell.source, notebook, cell.at)
    if name := config.config_file:
        folder = notebook.path.parent
        if (path := as_on_disk(folder, name)).is_file():
            text = f"{read_text(path, MAX_FILE_BYTES)}\n{cell.source}"  # Later keys win.
            config = read_config(AssignmentConfig, text, notebook, cell.at)
        else:
            notebook.note(cell.at, f"`{name}` is not beside the notebook, so it was not read")
    if config.seed_of_every_cell is not None:
        notebook.note(cell.at, _SEED_IN_SETUP)
    if config.plugins:
        notebook.note(cell.at, "Otter's plugins have no counterpart, and were left out")
    if (seed := config.seed_variable) and seed.student_value != seed.autograder_value:
        cause = f"`{seed.variable}` has the students' value for hidden tests too"
        advice = "if one fails for that, give both the autograder's value and import again"
        notebook.note(cell.at, cause, advice)
    return config


class _Reader:
    def __init__(self, notebook: Notebook, cells: AssignmentCells) -> None:
        self._notebook, self._config = notebook, _config(notebook, cells.config)
        self._is_older = cells.is_older
        given = [*self._config.files, *self._config.student_files]
        at = cells.config.at if cells.config else 0
        self.outline = Outline([], self._config.autograder_files, dict.fromkeys(given, at))
        self._reseeded: set[str] = set()  # The names whose values changed with the seed.

    def other_cell(self, cell: CellPassage) -> None:
        """One that is no question's solution, test or text."""
        if not cell.is_code:
            self.outline.entries.append(self._public(cell, in_question=False))
            return
        if looks_hidden(cell.source):
            message = "this hidden test is not between `# BEGIN TESTS` and `# END TESTS`; move it"
            raise Refused(self._notebook.problem(cell.at, message))
        code = self._split(cell, is_solution=cell.cell.is_solution)
        self._seed(cell.at, code.seeds)
        solution, starter = "\n".join(code.solution), "\n".join(code.starter)
        if code.has_solution or cell.cell.is_solution:
            starter = starter if code.has_solution else STUB
            prompt = self.outline.take_prose()
            task = CodeTask(at=cell.at, prompt=prompt, solution=solution, starter=starter)
            self.outline.entries.append(task)
        else:
            self.outline.entries.append(cell.saying(starter))

    def question(self, question: QuestionCells) -> None:
        cells = [(self._block(*each), each[1]) for each in question.cells]
        cells = [(block, cell) for block, cell in cells if block != "TESTS"]
        answers = [at for at, (block, _) in enumerate(cells) if block == "SOLUTION"]
        start, end = (answers[0], answers[-1] + 1) if answers else (len(cells), len(cells))
        while start and (cells[start - 1][1].is_prose or cells[start - 1][0] == "PROMPT"):
            start -= 1
        for _, cell in cells[:start]:
            self.other_cell(cell)
        task = self._task(question, cells[start:end])
        for _, cell in cells[end:]:
            self.other_cell(cell)
        self.outline.entries += self._tests(question, task)

    def _block(self, block: str, cell: CellPassage) -> str:
        """A solution whose raw cells were forgotten is one all the same."""
        if block in ("SOLUTION", "TESTS"):
            return block
        if cell.is_code:
            is_marked = self._split(cell, is_solution=False).has_solution
        else:
            is_marked = starts_an_answer(cell.source)
        return "SOLUTION" if is_marked or cell.cell.is_solution else block

    def _task(
        self, question: QuestionCells, cells: list[tuple[str, CellPassage]]
    ) -> CodeTask | None:
        config = question.config
        is_public = [
            (it, block != "SOLUTION" or it.cell.has_tag("otter-include")) for block, it in cells
        ]
        texts = [
            self._public(it, in_question=True) for it, public in is_public if public and it.is_prose
        ]
        model = [it for it, public in is_public if not public and it.is_prose]
        prompt = [each for each in texts if not _PLACEHOLDER.fullmatch(each.source)]
        is_all_prompt = bool(prompt)
        has_answer = config.manual or any(block == "SOLUTION" for block, _ in cells)
        prompt = prompt or (self.outline.take_prose() if has_answer else [])
        code = [(block, cell) for block, cell in cells if cell.is_code]
        has_tests = bool(question.within("TESTS"))
        points = config.points if isinstance(config.points, float) else None
        written = WrittenTask(
            at=question.at,
            name=config.name,
            number=_number(config.name),
            prompt=prompt,
            is_all_prompt=is_all_prompt,
            points=1 if points is None else points,
            model_answer=model,
        )
        if not code:
            self.outline.entries += [written] if model or config.manual else prompt
            return None
        solution, starter = self._programs(question, code)
        task = CodeTask(
            at=question.at,
            name=config.name,
            number=written.number,
            prompt=prompt,
            is_all_prompt=is_all_prompt,
            points=sum(self._points(question)) if has_tests else written.points,
            solution=solution,
            starter=starter,
            by_hand=config.manual and not has_tests,
            model_answer=model,
            all_or_nothing=config.all_or_nothing,
        )
        self.outline.entries.append(task)
        if config.manual and has_tests:
            cause = "its tests and its written part each have the question's points"
            self._notebook.note(question.at, cause, "lower them in one of the two files")
            self.outline.entries.append(replace(written, name=f"{config.name}-written"))
        elif model and not config.manual:
            self._notebook.note(model[0].at, "the text that explains a solution was left out")
        return task

    def _programs(
        self, question: QuestionCells, cells: list[tuple[str, CellPassage]]
    ) -> tuple[str, str]:
        """A question's cells share one editor."""
        split = [
            (block, self._split(cell, is_solution=block == "SOLUTION")) for block, cell in cells
        ]
        seeds = [seed for _, code in split for seed in code.seeds]
        solution = _joined([code.solution for block, code in split if block != "PROMPT"])
        self._seed_as_for_every_cell()
        self._seed(question.at, seeds)
        if any(code.has_solution for _, code in split) or is_unsolved(solution):
            return solution, _joined([code.starter for _, code in split])
        if not (given := _joined([code.starter for block, code in split if block != "SOLUTION"])):
            cause = "no line of this question's solution is marked, so all of it is kept secret"
            self._notebook.note(question.at, cause, "write a `starter` if learners need one")
        return solution, given or STUB

    def _tests(self, question: QuestionCells, task: CodeTask | None) -> list[CellTest]:
        tests = self._read_tests(question, task.solution if task else "")
        shares = zip(tests, self._points(question), strict=True)
        return [replace(test, points=points, task=task) for test, points in shares]

    def _read_tests(self, question: QuestionCells, solution: str) -> list[CellTest]:
        cells, taken = question.within("TESTS"), words_in(solution)
        for cell in cells:
            if not cell.is_code:
                self._notebook.note(cell.at, "text among a question's tests was left out")
        return [
            read_test(self._notebook, cell, taken, is_stale=self._is_stale(cell.source))
            for cell in cells
            if cell.is_code
        ]

    def _points(self, question: QuestionCells) -> list[float]:
        own = [test.points for test in self._read_tests(question, "")]
        try:
            return question.config.shared_among(own) if own else []
        except ValueError as error:
            raise Refused(self._notebook.problem(question.at, str(error))) from None

    def _is_stale(self, code: str) -> bool:
        return not self._reseeded.isdisjoint(words_in(code))

    def _split(self, cell: CellPassage, *, is_solution: bool) -> MarkedCode:
        magic, _, source = cell_magic(cell.source)
        if magic:
            return split_code(self._notebook, cell.at, cell.source, is_solution=is_solution)
        source = as_python(source, functools.partial(self._notebook.note, cell.at))
        source = self._with_students_seed(_without_otter(source))
        return split_code(self._notebook, cell.at, source, is_solution=is_solution)

    def _with_students_seed(self, source: str) -> str:
        if not (seed := self._config.seed_variable):
            return source
        setting = rf"(?m)^([ \t]*{seed.variable}) *=(?!=)[^#\n]*?(?= *(?:#|$))"
        changed = re.sub(setting, rf"\1 = {seed.student_value}", source)
        if changed != source:
            self._reseeded.add(seed.variable or "")
        for statement, text in statements_of(changed) if self._reseeded else ():
            if self._is_stale(text):
                is_global = called_name(getattr(statement, "value", statement)) == "seed"
                self._reseeded |= bound_by(statement) | ({"random"} if is_global else set())
        return changed

    def _seed_as_for_every_cell(self) -> None:
        if (seed := self._config.seed_of_every_cell) is not None:
            lines = ["import random as python_random", f"python_random.seed({seed})"]
            if any(re.search("numpy|pandas", each.source) for each in self._notebook.cells):
                lines += ["import numpy", f"numpy.random.seed({seed})"]
            self.outline.entries.append(Seeding("\n".join(lines)))

    def _seed(self, at: int, lines: list[str]) -> None:
        if lines:
            self._notebook.note(at, _SEED_IN_SETUP)
            self.outline.entries.append(Seeding("\n".join(lines)))

    def _public(self, cell: CellPassage, *, in_question: bool) -> CellPassage:
        source = without_regions(self._notebook, cell.at, cell.source, *SECRET_REGIONS)
        lines = []
        for line in source.split("\n") if not cell.cell.is_solution else ():
            if starts_an_answer(line) and (in_question or self._is_older or "SOLUTION" in line):
                break
            lines += [] if re.search(r"# ?(SOLUTION( NO PROMPT)?|IGNORE)\s*$", line) else [line]
        if (shown := "\n".join(lines)) != cell.source:
            self._notebook.note(cell.at, "a solution within the text was left out")
        return cell.saying(_EXPORT_MARK.sub("", shown))


def _joined(cells: list[list[str]]) -> str:
    return "\n\n".join(filter(None, ("\n".join(lines).strip("\n").rstrip() for lines in cells)))


def _without_otter(code: str) -> str:
    statements = (parsed(code) or ast.Module([], [])).body
    own = (each for each in statements if _RUNS_OTTER.match(ast.unparse(each)))
    gone = {number for each in own for number in lines_of(each)}
    lines = [line for number, line in enumerate(code.split("\n"), 1) if number not in gone]
    rest = parsed("\n".join(lines))
    return "" if gone and rest and not rest.body else "\n".join(lines)


def _number(name: str) -> str:
    numbered = re.fullmatch(r"(?i)(?:q|question)[-_ ]?(\d.*)", name)
    return re.sub("[-_p]", ".", numbered[1]) if numbered else ""
