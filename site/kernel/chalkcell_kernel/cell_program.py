"""A cell's code with all that runs before it, and the report of an error in any of it."""

import ast
import os
import sys
from collections.abc import Sequence
from types import CodeType, ModuleType
from typing import Any

from chalkcell_grader.errors.explanations import explain_at, place_name
from chalkcell_grader.errors.tracebacks import (
    LEARNER_FILE,
    describe,
    places,
    register_source,
    summary,
)
from chalkcell_grader.running.answer_forms import Form
from chalkcell_grader.running.prepared_answer import FILE_NAME, earlier_parts
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.running.snippets import compile_snippet
from chalkcell_grader.syntax.syntax_tree import SETUP_FILE
from chalkcell_grader.words import Words, paragraph


def main_namespace() -> dict[str, Any]:
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__, sys.argv = os.path.abspath(FILE_NAME), [FILE_NAME]  # As in a check.
    return vars(module)


def compile_cell(tree: ast.Module, file: str) -> list[CodeType]:
    return compile_snippet(tree, file, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)


class CellProgram:
    """Each part has a file name of its own, by which a frame tells whose line it is on."""

    def __init__(
        self, code: str, earlier: Sequence[str], setup: str, rules: dict[str, Any] | None = None
    ) -> None:
        above = {f"<cell {len(earlier) - at} above>": each for at, each in enumerate(earlier)}
        self.files_before = [SETUP_FILE, *above] if setup else [*above]
        self._setup = setup
        self._cells = {**above, LEARNER_FILE: code}
        self._begun = LEARNER_FILE
        self._rules = Rules(**rules or {})
        self.parts = earlier_parts(self._rules)

    def inherited(self) -> dict[str, Any]:
        """Runs the earlier answers that it `uses`, and returns the names that they give."""
        return self.parts.names_for(self._rules, Form()) if self.parts else {}

    def begin(self, file: str) -> ast.Module:
        """Read the part that is about to run."""
        self._begun = file
        code = self._cells.get(file, self._setup)
        register_source(code, file)
        tree = ast.parse(code, file)
        return self.parts.without_repeats(tree) if self.parts and file == SETUP_FILE else tree

    def report(self, failure: BaseException, words: Words) -> dict[str, Any]:
        """`line` is the last that ran in this cell, which may have called into one above."""
        found = places(failure, self._cells)
        file = found[-1].file if found else LEARNER_FILE
        error = describe(failure, self._cells[file], file=file)
        error = self.parts.explain(failure, error) if self.parts else error
        named = [
            (self._name(words, *place), self._cells[place.file], place.line) for place in found
        ]
        blocks = explain_at(error, named, words)
        if self._begun == SETUP_FILE and not error.parts:
            note = words.say("The code that the author runs before yours failed:")
            blocks.insert(0, paragraph(note, "explanation"))
        elif self._begun not in (LEARNER_FILE, SETUP_FILE):
            note = words.say("This cell continues from the one above it, and that one failed:")
            blocks.insert(0, paragraph(note, "explanation"))
        own = [place.line for place in found if place.file == LEARNER_FILE]
        return {"blocks": blocks, "line": own[-1] if own else None, "summary": summary(failure)}

    def _name(self, words: Words, file: str, line: int, function: str) -> str:
        place, distance = place_name(line, function, words), [*reversed(self._cells)].index(file)
        if distance > 1:
            return words.label("{place} ({count} cells above)", place=place, count=distance)
        return words.label("{place} (the cell above)", place=place) if distance else place
