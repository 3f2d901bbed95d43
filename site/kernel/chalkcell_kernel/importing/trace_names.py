"""What a traced test's names stand for, and which of its code can be worked out in advance."""

import ast
import builtins
import datetime
import decimal
import fractions
import re
import sys
from collections.abc import Iterable
from types import FunctionType
from typing import Any

from chalkcell_grader.syntax.scopes import IMPORTS, global_uses

from .code_templates import code_of, walk
from .given_values import CLOCKS, GivenValues
from .literals import as_plain, literal

_IMPURE_BUILTINS = {*"open print input eval exec globals locals vars dir id __import__".split()}
TOLERANCES = ("approx", "almost")
_UNCHANGING = (datetime.date, datetime.timedelta, decimal.Decimal, fractions.Fraction, re.Pattern)


class Untraceable(Exception):
    """The test's course depends on the answer, so it can only be kept whole."""


class TraceNames:
    """A name that is in neither `known` nor `fixed` may depend on the answer."""

    def __init__(
        self,
        values: dict[str, Any],
        seen: set[str],
        pure_modules: frozenset[str],
        models: set[str],
        given: GivenValues,
    ) -> None:
        """`models` are the modules that hold a second solution."""
        self._model_modules, self.given = models, given
        self._models: set[str] = set()  # The names that the test has from those.
        self._tools: set[str] = set()  # Its other imports and functions.
        self.seen = seen  # The names that the answer may read.
        self.values, self.pure_modules = values, pure_modules
        self.known: set[str] = set()  # Plain data.
        self.fixed: set[str] = set()  # Modules, functions and other values that never change.
        self.lent: dict[str, str | None] = {}  # Data that the answer has had, as it was then.
        self.leads_to: dict[str, set[str]] = {}  # The names that a name's own code uses.

    def reach(self, nodes: Iterable[ast.AST]) -> set[str]:
        found = {use.name for use in global_uses(nodes) if use.later or not use.binds}
        pending = list(found)
        while pending:
            more = self.leads_to.get(pending.pop(), set()) - found
            found |= more
            pending += more
        return found

    def is_pure(self, node: ast.AST, *, with_lent: bool = False) -> bool:
        reached = self.reach([node])
        # To ask the second solution, a helper may well mock `input` and capture the output.
        tools = self._tools if reached & self._models else set()
        return self.is_self_contained(node) and all(
            name in tools or self._is_pure_name(name, with_lent=with_lent) for name in reached
        )

    def _is_pure_name(self, name: str, *, with_lent: bool) -> bool:
        return (
            name in self.known
            or name in self.fixed
            or (name not in self.values and _is_pure_builtin(name))
            or (with_lent and name in self.lent and self.lent[name] == literal(self.values[name]))
        )

    def is_independent(self, node: ast.AST) -> bool:
        """Unlike pure code, it may use NumPy, arrays, and what `setup` gives."""
        reached = self.reach([node])
        while more := set[str]().union(*map(self.given.read_by, reached)) - reached:
            reached |= more
        return self.is_self_contained(node) and all(
            self.given.has(name, self.values.get(name)) or self._is_pure_name(name, with_lent=True)
            for name in reached
        )

    @property
    def numpy(self) -> str:
        """The name that NumPy has here, if any."""
        module = sys.modules.get("numpy")
        return next((name for name, it in self.values.items() if module and it is module), "")

    def code_for(self, value: object) -> str | None:
        """A literal, or one in `np.array(…)`."""
        if type(value).__name__ != "ndarray":
            return literal(as_plain(value))
        text = literal(as_plain(value, arrays=True))
        return f"{self.numpy}.array({text})" if text and self.numpy else None

    def note_definition(self, node: ast.stmt, bound: set[str]) -> None:
        self.given.note_import(node)
        if isinstance(node, IMPORTS):
            module = getattr(node, "module", None) or node.names[0].name
            (self._models if module in self._model_modules else self._tools).update(bound)
        elif isinstance(node, ast.FunctionDef) and self.is_self_contained(node):
            self._tools.update(bound)

    def is_self_contained(self, node: ast.AST) -> bool:
        """Whether it depends on nothing but its names."""
        for each in walk([node]):
            match each:
                case ast.Import([ast.alias(module), *_]) | ast.ImportFrom(str(module)):
                    if module.partition(".")[0] not in self.pure_modules:
                        return False
                case ast.Attribute(attr=name) if name in CLOCKS:
                    return False
                case ast.Global():
                    return False
        return True

    def forget(self, name: str) -> None:
        for kind in (self.known, self.fixed, self._models, self._tools):
            kind.discard(name)
        self.given.forget(name)
        self.lent.pop(name, None)
        self.leads_to.pop(name, None)

    def evaluate(self, node: ast.expr) -> Any:
        return eval(f"({code_of([node])})", self.values)

    def execute(self, node: ast.stmt) -> None:
        exec(code_of([node]), self.values)


def never_changes(value: object) -> bool:
    is_tolerance = type(value).__name__ in TOLERANCES
    return is_tolerance or isinstance(value, (FunctionType, *_UNCHANGING))


def _is_pure_builtin(name: str) -> bool:
    return hasattr(builtins, name) and name not in _IMPURE_BUILTINS


def arguments_by_name(signature: ast.arguments, call: ast.Call) -> dict[str, ast.expr]:
    is_spread = any(isinstance(each, ast.Starred) for each in call.args)
    if is_spread or signature.kwarg or not all(each.arg for each in call.keywords):
        raise Untraceable
    plain = [each.arg for each in [*signature.posonlyargs, *signature.args]]
    given = dict(zip(plain, call.args, strict=False))
    if signature.vararg:
        given[signature.vararg.arg] = ast.Tuple(call.args[len(plain) :])
    given |= {str(each.arg): each.value for each in call.keywords}
    defaults = [
        *zip(plain[::-1], signature.defaults[::-1], strict=False),
        *zip((each.arg for each in signature.kwonlyargs), signature.kw_defaults, strict=True),
    ]
    return given | {name: value for name, value in defaults if value and name not in given}
