"""An nbgrader test cell as tests: its visible part, its hidden part, and each AUTOTEST."""

import ast
import functools
import re
from dataclasses import replace

from chalkcell.importing.cases.raised_errors import RaisedErrors
from chalkcell_grader.syntax.syntax_tree import called_name

from .notebook import Notebook, regions
from .notebook_code import as_python, lines_of, parsed, statements_of
from .outline import CellPassage, CellTest
from .pieces import bound_by

_AUTOTEST = re.compile(r"\s*#+ *(HASHED )?AUTOTEST (.+)")
_GIVES_A_NUMBER = {"sum", "round", "min", "max", "int", "float", "len", "mean"}


class NbgraderTests:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self._raised = RaisedErrors()
        self._numbers: set[str] = set()  # The names of variables and functions that give one.

    def read(self, cell: CellPassage) -> list[CellTest]:
        notebook, at = self._notebook, cell.at
        code = as_python(cell.source, functools.partial(notebook.note, at))
        lines = regions(notebook, at, code, "HIDDEN TESTS")
        hidden = {number for number, (_, inside) in enumerate(lines, 1) if inside}
        if not (tree := parsed(code)):
            notebook.note(at, "these tests and their points were left out, since they do not parse")
            return []
        whole = CellTest(at, "", points=cell.cell.metadata.nbgrader.points)
        if self._ends_in_a_score(tree):
            cause = "these tests and their points were left out, since they work out a score"
            notebook.note(at, cause, "write each check as a case, and set `partial: true`")
            whole = replace(whole, counts=False)

        tests = self._in_order(whole, code, hidden)
        # A visible part may only prepare for the hidden one, or print "Success!" after it.
        if any(map(self._checks, tests)):
            return [it if self._checks(it) else replace(it, counts=False) for it in tests]
        if not tests and whole.points:
            notebook.note(at, "this cell has points and no tests", "import a copy that has them")
        return tests

    def _in_order(self, whole: CellTest, code: str, hidden: set[int]) -> list[CellTest]:
        """An AUTOTEST sees what the lines above it have done, and not those below."""
        steps: list[tuple[int, CellTest]] = []
        about, statements = "", statements_of(code)
        for statement, text in statements:
            lines = lines_of(statement)
            is_secret = not hidden.isdisjoint(lines)
            match statement:
                case ast.Expr(ast.Constant(str(said))):
                    about = about if is_secret else " ".join(said.split())
                case _:
                    steps.append((lines[0], replace(whole, code=text, hidden=is_secret)))
        inner = {number for statement, _ in statements for number in lines_of(statement)}
        for number, line in enumerate(code.split("\n"), 1):
            if not (autotest := _AUTOTEST.match(line)):
                continue
            if number in inner or line[0].isspace():
                cause = "an AUTOTEST within a block was left out"
                self._notebook.note(whole.at, cause, "write it at the top level, and import again")
                continue
            # The site would hold the result that nbgrader hides behind a hash.
            is_secret = bool(autotest[1]) or number in hidden
            each = replace(whole, hidden=is_secret, expects_solution=True)
            calls = filter(None, map(str.strip, autotest[2].split(";")))
            steps += [(number, replace(each, code=call)) for call in calls]
        tests: list[CellTest] = []
        for _, step in sorted(steps, key=lambda each: each[0]):
            last = tests[-1] if tests and not step.expects_solution else None
            if last and not last.expects_solution and last.hidden == step.hidden:
                tests[-1] = replace(last, code=f"{last.code}\n{step.code}")
            else:
                tests.append(replace(step, about=about))
        return tests

    def _checks(self, test: CellTest) -> bool:
        tree = parsed(test.code)
        calls = {called_name(node) for node in ast.walk(tree)} - {"", "print"} if tree else set()
        is_plain = tree and all(isinstance(it, ast.Assign | ast.FunctionDef) for it in tree.body)
        raises = tree and self._raised.of(tree)
        return test.expects_solution or bool(raises or (calls and not is_plain))

    def _ends_in_a_score(self, tree: ast.Module) -> bool:
        """nbgrader gives a test cell the number that it ends in as its points."""
        self._raised.learn(tree)
        for statement in tree.body:
            for node in ast.walk(statement):
                if isinstance(node, ast.Assign | ast.AugAssign) and self._is_number(node.value):
                    self._numbers |= bound_by(node)
            if isinstance(statement, ast.FunctionDef):
                returns = (each for each in ast.walk(statement) if isinstance(each, ast.Return))
                if any(each.value and self._is_number(each.value) for each in returns):
                    self._numbers.add(statement.name)
        match tree.body[-1:]:
            case [ast.Expr(value) as last] if not isinstance(value, ast.Constant):
                return self._is_number(value) and not self._raised.of(last)
        return False

    def _is_number(self, value: ast.expr) -> bool:
        return (
            isinstance(value, ast.BinOp | ast.IfExp)
            or (isinstance(value, ast.Constant) and isinstance(value.value, int | float))
            or called_name(value) in _GIVES_A_NUMBER | self._numbers
            or getattr(value, "id", "") in self._numbers
        )
