"""One earlier answer, run in a module of its own for the sake of what it defines."""

import ast
import builtins
import contextlib
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from types import CodeType
from typing import TYPE_CHECKING, Any

from chalkcell_grader.errors.tracebacks import PART_FILE, register_source
from chalkcell_grader.running.answer_forms import Form, forms_of
from chalkcell_grader.running.prepared_answer import PreparedAnswer
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.running.runner import require_short
from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_grader.syntax.statements import Statement, TopLevel

if TYPE_CHECKING:
    from .earlier_parts import EarlierParts

Names = dict[str, Any]
_UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_BUILT_IN = frozenset(vars(builtins))


@dataclass(frozen=True)
class PartSource:
    """An entry of `Rules.uses`."""

    id: str
    code: str
    setup: str = ""
    asked: Sequence[str] = ()  # The names that its exercise asks for.
    worked_on: Sequence[str] = ()  # As in `Rules`.
    uses: Sequence[str] = ()  # The ids of all the parts that run before it.
    title: str = ""
    replaced: str = ""  # The learner's answer, where `code` is the author's in its place.


class EarlierPart:
    """`load` fills `given`, `asked` and `extra`: the names of its set-up, and of its answer."""

    def __init__(self, source: PartSource, before: "EarlierParts") -> None:
        self.source, self.file = source, f"{PART_FILE}{source.id}>"
        self.given: Names = {}
        self.asked: Names = {}
        self.extra: Names = {}
        self.failure: BaseException | None = None
        self._before = before
        self._prepared: dict[Form, PreparedAnswer] = {}
        self._unreadable: BaseException | None = None
        self.setup = TopLevel(ast.parse(source.setup).body)
        try:
            tree = self._read(source.code)
        except _UNREADABLE as error:
            self._unreadable, tree = error, ast.Module([], [])
        register_source(source.code, self.file)
        self._code = "" if self._unreadable else source.code
        self.program = TopLevel(tree.body)
        # A whole program is asked for no name, so it gives all of its functions.
        there = self.program.binds | self.program.changed_by(self.program.definitions)
        there |= self.setup.binds | before.known_names
        self._wanted = there & set(source.asked or self.program.definitions)
        self._rules = Rules(source.setup, shared=sorted(self._wanted), worked_on=source.worked_on)
        self._forms = [Form(frozenset(range(len(tree.body))))]
        if self._wanted:
            self._forms = [
                f for f in forms_of(self._code, tree, self._rules) if not f.wide_integers
            ]
        spare = [self.program.statements[at] for at in sorted(self._forms[0].left_out)]
        self._spare = self._compile_quiet(spare, self.program.reached(self._wanted))
        self.replaced = TopLevel([])
        with contextlib.suppress(*_UNREADABLE):
            self.replaced = TopLevel(self._read(source.replaced).body)
        self._helpers = self._compile_quiet(self.replaced.statements, set(source.asked))

    @property
    def is_untidy(self) -> bool:
        """Whether running it as written could give anything else."""
        return bool(self._wanted and self._forms[0].left_out)

    def load(self, later: Form) -> None:
        """In the first of its forms that gives what was asked for. `later` is the user's form."""
        self.given, self.asked, self.extra, self.failure = {}, {}, {}, self._unreadable
        as_written = (form for form in self._forms if later.parts_as_written and not form.left_out)
        failures: list[BaseException] = []
        for form in dict.fromkeys([*as_written, *self._forms]):
            try:
                names = self._run(replace(form, wide_integers=later.wide_integers))
            except (Exception, SystemExit) as failure:
                failures.append(failure)
                continue
            self._take(names)
            if self._wanted <= names.keys():
                return
        if failures and not self.asked:
            self.failure = failures[0]

    def _read(self, code: str) -> ast.Module:
        require_short(code)
        with warnings.catch_warnings(action="ignore"):
            compile(tree := parse_code(code, self.file), self.file, "exec")
        return tree

    def _run(self, form: Form) -> Names:
        if form not in self._prepared:
            answer = PreparedAnswer(self._code, self._rules, form, self.file, self._before)
            self._prepared[form] = answer
        answer = self._prepared[form]
        names = answer.set_up(for_call=True)
        self.given = _among(names, self.setup.binds)
        answer.load(names, has_input=False)
        return names

    def _take(self, names: Names) -> None:
        _run_quiet(self._spare, names)
        self.asked = _among(names, set(self.source.asked))
        self.extra = _among(names, self.program.binds - _BUILT_IN)
        if self._helpers:
            # A later answer may call the learner's own helpers, which then call the author's code.
            own = {name: it for name, it in names.items() if name not in self.extra} | self.asked
            _run_quiet(self._helpers, own)
            self.extra = _among(own, {name for binds, _ in self._helpers for name in binds})

    def _compile_quiet(
        self, statements: Sequence[Statement], taken: set[str]
    ) -> list[tuple[set[str], CodeType]]:
        """The definitions, imports and plain values among them, which a later part may want."""
        taken = taken | self.setup.binds | _BUILT_IN
        with warnings.catch_warnings(action="ignore"):
            return [
                (each.binds, compile(ast.Module([each.node], []), self.file, "exec"))
                for each in statements
                if _is_quiet(each) and each.binds.isdisjoint(taken)
            ]


def _is_quiet(statement: Statement) -> bool:
    calls = any(isinstance(node, ast.Call) for node in ast.walk(statement.node))
    assigns = isinstance(statement.node, ast.Assign | ast.AnnAssign) and not statement.changes
    return statement.defines or statement.imports or (assigns and not calls)


def _run_quiet(statements: list[tuple[set[str], CodeType]], names: Names) -> None:
    for _, code in statements:
        with contextlib.suppress(Exception, SystemExit):
            exec(code, names)


def _among(names: Names, chosen: set[str]) -> Names:
    """`*` stands for whatever `from … import *` has brought."""
    if "*" in chosen:
        chosen = chosen | {name for name in names if name[0] != "_" and name not in _BUILT_IN}
    return {name: names[name] for name in chosen if name in names}
