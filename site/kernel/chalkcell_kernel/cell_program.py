"""A cell's code with all that runs before it, and the report of an error in any of it."""

import ast
from collections.abc import Mapping, Sequence
from types import CodeType
from typing import Any

from chalkcell_grader.errors.explanations import explain_at, place_name
from chalkcell_grader.errors.tracebacks import (
    LEARNER_FILE,
    describe,
    places,
    register_source,
    source_lines,
    summary,
)
from chalkcell_grader.running.prepared_answer import earlier_parts
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.running.snippets import compile_snippet
from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_grader.syntax.syntax_tree import SETUP_FILE, called_name
from chalkcell_grader.words import Words, paragraph

from .cell_script import Script
from .display import has_figures

_LIMIT_SETTERS = ("axis", "xlim", "ylim", "set_xlim", "set_ylim", "set_zlim")


def compile_cell(tree: ast.Module, file: str) -> list[CodeType]:
    return compile_snippet(tree, file, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)


def _hides_its_value(last: ast.stmt, code: str) -> bool:
    """A `;` does, as in a notebook. So does setting a figure's limits, which gives them back."""
    if not isinstance(last, ast.Expr):
        return False
    rest = source_lines(code)[(last.end_lineno or 1) - 1].encode()[last.end_col_offset :]
    call = last.value
    is_given = isinstance(call, ast.Call) and bool(call.args or call.keywords)
    sets_limits = is_given and called_name(call) in _LIMIT_SETTERS and has_figures()
    return sets_limits or rest.lstrip().startswith(b";")


class CellProgram:
    """Each part has a file name of its own, by which a frame tells whose line it is on.

    Code that is continued has the same name whether it is run for itself or for a later cell,
    since either run may be the one whose state is kept.
    """

    def __init__(
        self,
        code: str,
        earlier: Sequence[str],
        setup: str,
        rules: dict[str, Any] | None = None,
        *,
        is_continued: bool = False,
    ) -> None:
        above = {f"<cell {at}>": each for at, each in enumerate(earlier, 1)}
        self.earlier_files = [*above]
        self.setup_files = [SETUP_FILE] if setup else []
        self.own_file = f"<cell {len(earlier) + 1}>" if is_continued else LEARNER_FILE
        self.cells = {**above, self.own_file: code}
        self._setup = setup
        self._begun = self.own_file
        self._rules = rules or {}
        self.parts = earlier_parts(Rules(**self._rules))

    def inherit(self, script: Script, uses: Sequence[Mapping[str, Any]]) -> None:
        """Gives the script the names of the answers that its next part `uses`."""
        script.inherit(Rules(**{**self._rules, "uses": uses}))
        self.parts = script.answers

    def begin(self, file: str) -> ast.Module:
        """Read the part that is about to run."""
        self._begun = file
        code = self.cells.get(file, self._setup)
        register_source(code, file)
        tree = parse_code(code, file)
        if tree.body and _hides_its_value(tree.body[-1], code):
            tree.body.append(ast.copy_location(ast.Pass(), tree.body[-1]))
        return self.parts.without_repeats(tree) if self.parts and file == SETUP_FILE else tree

    def report(self, failure: BaseException, words: Words) -> dict[str, Any]:
        """`line` is the last that ran in this cell, which may have called into one above."""
        found = places(failure, self.cells)
        file = found[-1].file if found else self.own_file
        error = describe(failure, self.cells[file], file=file)
        error = self.parts.explain(failure, error, self.cells) if self.parts else error
        named = [(self._name(words, *place), self.cells[place.file], place.line) for place in found]
        blocks = explain_at(error, named, words)
        if self._begun == SETUP_FILE and not error.parts:
            note = words.say("The code that the author runs before yours failed:")
            blocks.insert(0, paragraph(note, "explanation"))
        elif self._begun not in (self.own_file, SETUP_FILE):
            note = words.say("This cell continues from the one above it, and that one failed:")
            blocks.insert(0, paragraph(note, "explanation"))
        own = [place.line for place in found if place.file == self.own_file and not error.parts]
        return {"blocks": blocks, "line": own[-1] if own else None, "summary": summary(failure)}

    def _name(self, words: Words, file: str, line: int, function: str) -> str:
        place, distance = place_name(line, function, words), [*reversed(self.cells)].index(file)
        if distance > 1:
            return words.label("{place} ({count} cells above)", place=place, count=distance)
        return words.label("{place} (the cell above)", place=place) if distance else place
