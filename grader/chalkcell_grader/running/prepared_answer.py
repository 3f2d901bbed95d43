"""An answer in one of its forms, compiled and ready to be run for each case."""

import ast
import os
import sys
import warnings
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any

from chalkcell_grader.errors.tracebacks import LEARNER_FILE
from chalkcell_grader.syntax.pauses import pauses
from chalkcell_grader.syntax.scopes import bound_names, global_uses
from chalkcell_grader.syntax.syntax_tree import SETUP_FILE

from . import wide_integers
from .answer_forms import Form, forms_of
from .author_names import AuthorNames
from .forbid import WATCH, Forbidden
from .interruption import let_interruptions_through
from .rules import Rules
from .snippets import compile_case_tree

FILE_NAME = "answer.py"
_PAUSE = "__pause__"


class PreparedAnswer:
    """Raises what `compile` does. `form` is a form, or its place among the answer's forms."""

    def __init__(self, code: str, rules: Rules, form: int | Form = 0) -> None:
        self.stage = "setup"  # What is running: that, the answer's `top` level, or the `call`.
        self.changed: set[str] = set()  # The author's names that the top level took over.
        self.names: dict[str, Any] = {}  # The module of the latest case.
        self.forbidden = Forbidden(rules.forbid)
        self._rules, self._path = rules, os.path.abspath(FILE_NAME)
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code, LEARNER_FILE)
            self._whole = compile(tree, LEARNER_FILE, "exec")
            self.forms = forms_of(code, tree, rules)
            self._form = form if isinstance(form, Form) else self.forms[form]
            self._compile(code, tree)

    def _compile(self, code: str, tree: ast.Module) -> None:
        form, rules, body = self._form, self._rules, tree.body
        if rules.forbid:
            counted = [node for at, node in enumerate(body) if at not in form.trials]
            self.forbidden.scan(code, counted, rules.setup)
        for call in pauses(tree) if form.skips_pauses else ():
            call.func = ast.copy_location(ast.Name(_PAUSE, ast.Load()), call.func)
        self.tree = self._without_left_out(tree)
        self._author = None
        if rules.shared is None or not rules.has_calls:
            self._setup = compile(rules.setup, SETUP_FILE, "exec")
        else:
            self._author = AuthorNames(code, self.tree, rules)
            self._setup = self._author.setup
        if form.wide_integers:
            wide_integers.widen(tree)
        catches_all = "except" in code and let_interruptions_through(tree)
        if form != Form() or self.forbidden.watches or catches_all:
            self._whole = compile(tree, LEARNER_FILE, "exec")
        self.program = self._whole
        if form.left_out:
            self.program = compile(self._without_left_out(tree), LEARNER_FILE, "exec")

    def _without_left_out(self, tree: ast.Module) -> ast.Module:
        left_out = self._form.left_out
        return ast.Module([node for at, node in enumerate(tree.body) if at not in left_out], [])

    def set_up(self, *, for_call: bool) -> dict[str, Any]:
        """A new module, in which `setup` has run."""
        module = ModuleType("answer" if for_call and not self._form.as_main else "__main__")
        sys.modules[module.__name__] = module  # `dataclasses` and `pickle` look it up there.
        sys.argv = [FILE_NAME]
        names = self.names = vars(module)
        names["__file__"] = self._path
        names.update(wide_integers.HELPERS, **{WATCH: self.forbidden.watch, _PAUSE: _pause})
        self.stage = "setup"
        if self._author:
            self._author.prepare(names)
        exec(self._setup, names)
        return names

    def run_program(self, names: dict[str, Any]) -> None:
        """In a whole program, nothing is a trial."""
        self.stage = "top"
        exec(self._whole, names)

    def load(self, names: dict[str, Any], *, has_input: bool) -> None:
        """Run the top level ahead of a case's call."""
        if self._author:
            self._author.after_setup(names)
        try:
            self.stage = "top"
            exec(self.program, names)
        except (EOFError, SystemExit) as ending:
            # It may end at a question or an `exit()`, once all that was asked for is there.
            asked = bound_names(global_uses(self.tree.body)) & set(self._rules.shared or ())
            if not asked <= names.keys() or (has_input and isinstance(ending, EOFError)):
                raise
        if self._author:
            self.changed = self._author.after_answer(names)
        self.stage = "call"

    def compiled_case(self, call: str, names: dict[str, Any], wrapped: bool) -> list[CodeType]:
        """Empty if the case can run as it was written."""
        tree = self._author and self._author.case(call, names)
        return compile_case_tree(tree, wrapped) if tree else []


def _pause(*prompt: object) -> str:
    ask: Callable[..., str] = input
    try:
        return ask(*prompt)
    except EOFError:
        return ""
