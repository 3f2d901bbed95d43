"""Records a test's statements as steps, with literals in place of what is known in advance."""

import ast
import copy
import itertools
from dataclasses import dataclass

from chalkcell_grader.syntax.scopes import COMPREHENSIONS, global_uses

from .code_templates import assignment, binds_of, expression, reads_of
from .expectations import MAX_LITERAL, Expectation
from .literals import is_long_constant, literal, mutable_parts
from .trace_names import TraceNames, Untraceable

MAX_STEPS = 3000
_RUN_LATER = (ast.Lambda, ast.IfExp, ast.BoolOp, ast.NamedExpr, *COMPREHENSIONS)


@dataclass(eq=False)
class TraceStep:
    node: ast.stmt
    reads: set[str]
    binds: set[str]
    objects: set[int]  # A number for each binding of a variable that it may change or look at.
    within: tuple[ast.withitem, ...]
    on_demand: bool = False  # Whether it matters only to code that reads what it binds.
    is_passing: bool = False  # Whether it leaves nothing behind that unrelated checks could meet.
    expectation: Expectation | None = None


class StepRecorder:
    def __init__(self, names: TraceNames) -> None:
        self.steps: list[TraceStep] = []
        self.within: list[tuple[ast.withitem, TraceStep]] = []
        self._names = names
        self._numbers = itertools.count()
        self._variables: dict[str, int] = {}
        self._written: dict[str, str] = {}  # Known names that steps have set, with their values.
        self._handed_over: dict[int, object] = {}  # The mutable data that the answer has had.

    def add(
        self, node: ast.stmt, *, on_demand: bool = False, is_variable: bool = True
    ) -> TraceStep:
        """Call it before the statement runs."""
        if len(self.steps) > MAX_STEPS:
            raise Untraceable
        names = self._names
        reads = names.reach([node])
        if not is_variable:  # A definition needs what its body reads only when it is called.
            reads = {use.name for use in global_uses([node]) if not (use.binds or use.later)}
            reads = names.reach([ast.Name(name) for name in reads])
        for name in sorted(reads & names.known):
            self._write_down(name)
        objects = {self._variables[name] for name in reads if name in self._variables}
        objects = objects.union(*(step.objects for _, step in self.within))
        leads_to = {name for name in reads if name in names.leads_to}
        leads_to |= {use.name for use in global_uses([node]) if use.later}
        binds = binds_of([node])
        for name in binds:
            self.rebind(name)
            names.leads_to |= {name: leads_to} if leads_to else {}
            if is_variable:
                objects.add(self._variables.setdefault(name, next(self._numbers)))
        within = tuple(item for item, _ in self.within)
        self.steps.append(step := TraceStep(node, reads, binds, objects, within, on_demand))
        return step

    def open(self, item: ast.withitem) -> None:
        """The steps from now on are inside this `with`."""
        step = self.add(ast.With([item], [ast.Pass()]))
        step.objects.add(next(self._numbers))
        step.node, step.within = ast.Pass(), (*step.within, item)
        self.within.append((item, step))

    def rebind(self, name: str) -> None:
        self._names.forget(name)
        self._variables.pop(name, None)
        self._written.pop(name, None)

    def was_handed_over(self, value: object) -> bool:
        return not self._handed_over.keys().isdisjoint(mutable_parts(value))

    def _write_down(self, name: str) -> None:
        names = self._names
        text = literal(value := names.values[name])
        if text is None or len(text) > MAX_LITERAL:
            raise Untraceable
        if self._written.get(name) == text:
            return
        parts = set(mutable_parts(value))
        shares = [it for it in names.lent if not parts.isdisjoint(mutable_parts(names.values[it]))]
        if shares and names.values[shares[0]] is not value:
            raise Untraceable
        self.add(assignment(name, expression(shares[0] if shares else text)), on_demand=True)
        self.steps[-1].is_passing = True
        if parts:
            names.lent[name] = text
            self._handed_over |= dict.fromkeys(parts, value)
        else:
            names.known.add(name)
            self._written[name] = text
            self.steps[-1].objects = set()
            del self._variables[name]

    def folded(self, node: ast.expr) -> ast.expr:
        """With a literal for each part that is worked out from known data."""
        names = self._names
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        can_stand_alone = is_read and not isinstance(node, ast.Starred | ast.Slice)
        if can_stand_alone and not isinstance(node, ast.FormattedValue | ast.Lambda):
            is_computed = not reads_of([node]).isdisjoint(names.known | names.fixed)
            if is_computed and names.is_pure(node) and (text := self._as_literal(node)):
                return expression(text)
        if isinstance(node, (*_RUN_LATER, ast.JoinedStr)):
            return node
        node = copy.copy(node)
        for field, part in ast.iter_fields(node):
            if isinstance(part, list):
                setattr(node, field, list(map(self._folded_part, part)))
            elif not (field == "func" and isinstance(part, ast.Attribute | ast.Name)):
                setattr(node, field, self._folded_part(part))
            elif isinstance(part, ast.Attribute):
                setattr(node, field, ast.Attribute(self.folded(part.value), part.attr))
        return node

    def _folded_part(self, part: object) -> object:
        if isinstance(part, ast.keyword):
            return ast.keyword(part.arg, self.folded(part.value))
        return self.folded(part) if isinstance(part, ast.expr) else part

    def _as_literal(self, node: ast.expr) -> str | None:
        names = self._names
        try:
            value = names.evaluate(node)
        except Exception:  # It may be what a test expects to fail.
            return None
        text = literal(value)
        if (
            text is None
            or len(text) > MAX_LITERAL
            or is_long_constant(getattr(node, "id", ""), text)
        ):
            return None
        if parts := set(mutable_parts(value)):
            named = (names.values[name] for name in reads_of([node]) & names.known)
            is_shared = any(not parts.isdisjoint(mutable_parts(each)) for each in named)
            if is_shared and not isinstance(node, ast.Subscript):
                return None  # It keeps its name, since the test may look at it again.
            self._handed_over |= dict.fromkeys(parts, value)
        return text
