"""An answer in one of its forms, compiled and ready to be run for each case."""

import ast
import os
import sys
import warnings
from collections.abc import Callable
from dataclasses import replace
from types import CodeType, ModuleType
from typing import TYPE_CHECKING, Any

from chalkcell_grader.errors.tracebacks import LEARNER_FILE
from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_grader.syntax.pauses import pauses
from chalkcell_grader.syntax.scopes import bound_names, global_uses
from chalkcell_grader.syntax.statements import is_definition
from chalkcell_grader.syntax.syntax_tree import SETUP_FILE, setup_tree

from . import wide_integers
from .answer_forms import Form, forms_of
from .author_names import AuthorNames
from .displaying import calls_display, ignore_value, print_value, provide_display
from .forbid import WATCH, Forbidden
from .interruption import let_interruptions_through
from .rules import Rules
from .snippets import compile_case_tree

if TYPE_CHECKING:
    from chalkcell_grader.labs.earlier_parts import EarlierParts

FILE_NAME = "answer.py"
_PAUSE = "__pause__"


class PreparedAnswer:
    """Raises what `compile` does. `form` is a form, or its place among the answer's forms."""

    def __init__(
        self,
        code: str,
        rules: Rules,
        form: int | Form = 0,
        file: str = LEARNER_FILE,
        earlier: "EarlierParts | None" = None,
    ) -> None:
        self.stage = "setup"  # What is running: that, the answer's `top` level, or the `call`.
        self.changed: set[str] = set()  # The author's names that the top level took over.
        self.names: dict[str, Any] = {}  # The module of the latest case.
        self.earlier = earlier or earlier_parts(rules)
        self.forbidden = Forbidden(rules.forbid, self.earlier.asked if self.earlier else set())
        self._file, self._path = file, os.path.abspath(FILE_NAME)
        with warnings.catch_warnings(action="ignore"):
            tree = parse_code(code, file)
            if self.earlier and file == LEARNER_FILE:
                self.earlier.drop_replaced_copies(tree, rules.shared or ())
            self._whole = compile(tree, file, "exec")
            self._rules = self._with_pasted_names(rules, tree)
            self.forms = forms_of(code, tree, self._rules)
            if self.earlier and self.earlier.is_untidy and rules.shared is not None:
                self.forms.append(replace(self.forms[0], parts_as_written=True))
            # A case may be stepped after a change that has left the answer with fewer forms.
            self._form = form if isinstance(form, Form) else self.forms[: form + 1][-1]
            self._compile(code, tree)
        # Where the task is to write a `display`, an answer without one must not seem to have it.
        is_asked = "display" in (rules.shared or ())
        self._gets_display = not is_asked or any(map(calls_display, [code, *rules.code_before]))

    def _with_pasted_names(self, rules: Rules, tree: ast.Module) -> Rules:
        """The answer's own version of an earlier part's function is the one that cases call."""
        if not self.earlier or rules.shared is None:
            return rules
        own = bound_names(global_uses(each for each in tree.body if is_definition(each)))
        return replace(rules, shared=sorted({*rules.shared, *(own & self.earlier.asked)}))

    def _compile(self, code: str, tree: ast.Module) -> None:
        form, rules, body = self._form, self._rules, tree.body
        if rules.forbid:
            counted = [node for at, node in enumerate(body) if at not in form.trials]
            counted = [it for it in counted if not (self.earlier and self.earlier.is_pasted(it))]
            self.forbidden.scan(code, counted, rules.setup)
        for call in pauses(tree) if form.skips_pauses else ():
            call.func = ast.copy_location(ast.Name(_PAUSE, ast.Load()), call.func)
        self.tree = self._without_left_out(tree)
        self._author = None
        if rules.shared is None or not rules.has_calls:
            setup = setup_tree(rules.setup)
        else:
            self._author = AuthorNames(code, self.tree, rules)
            setup = self._author.setup
        setup = self.earlier.without_repeats(setup) if self.earlier else setup
        self._setup = compile(setup, SETUP_FILE, "exec")
        if form.wide_integers:
            wide_integers.widen(tree)
        catches_all = "except" in code and let_interruptions_through(tree)
        if form != Form() or self.forbidden.watches or catches_all:
            self._whole = compile(tree, self._file, "exec")
        self.program = self._whole
        if form.left_out:
            self.program = compile(self._without_left_out(tree), self._file, "exec")

    def _without_left_out(self, tree: ast.Module) -> ast.Module:
        left_out = self._form.left_out
        return ast.Module([node for at, node in enumerate(tree.body) if at not in left_out], [])

    def set_up(self, *, for_call: bool) -> dict[str, Any]:
        """A new module, which has the earlier parts' names, and in which `setup` has run."""
        self.stage = "setup"
        inherited = self.earlier.names_for(self._rules, self._form) if self.earlier else {}
        if self._gets_display:
            provide_display(ignore_value if self._form.mutes_display else print_value)
        module = ModuleType("answer" if for_call and not self._form.as_main else "__main__")
        sys.modules[module.__name__] = module  # `dataclasses` and `pickle` look it up there.
        sys.argv = [FILE_NAME]
        names = self.names = vars(module)
        names.update(inherited, __name__=module.__name__, __file__=self._path)
        names.update(wide_integers.HELPERS, **{WATCH: self.forbidden.watch, _PAUSE: _pause})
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


def earlier_parts(rules: Rules, above: "EarlierParts | None" = None) -> "EarlierParts | None":
    if not rules.uses:
        return None
    from chalkcell_grader.labs.earlier_parts import EarlierParts  # Not in the snapshot.

    return EarlierParts.of(rules.uses, rules.setup, above)


def _pause(*prompt: object) -> str:
    ask: Callable[..., str] = input
    try:
        return ask(*prompt)
    except EOFError:
        return ""
