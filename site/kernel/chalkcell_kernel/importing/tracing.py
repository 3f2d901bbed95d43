"""Follows a test as it runs on the solution, through its loops and helper functions."""

import ast
import contextlib
import copy
import itertools
from collections.abc import Callable, Iterable, Iterator

from chalkcell_grader.syntax.scopes import DEFINITIONS, IMPORTS, global_uses, root_name

from .code_templates import (
    are_apart,
    assignment,
    binds_of,
    expression,
    free_name,
    fresh,
    last_name,
    reads_of,
    rename,
    walk,
    walk_own,
)
from .expectations import Expectation
from .literals import literal, mutable_parts
from .trace_assertions import AssertionTracer
from .trace_inputs import InputTracer
from .trace_names import TOLERANCES, TraceNames, Untraceable, arguments_by_name, never_changes
from .trace_steps import StepRecorder, TraceStep

MAX_ROUNDS = 1000
_HELD = "__held__"


class _Jump(BaseException):
    """A `break`, `continue` or `return`, by its node's class."""


class Tracer:
    def __init__(self, names: TraceNames, printed: Callable[[], int], at_stake: set[str]) -> None:
        self._names, self._recorder = names, StepRecorder(names)
        self._assertions = AssertionTracer(names, self._recorder, printed)
        self._inputs = InputTracer(names, self._recorder, at_stake)
        self._checkers: dict[str, ast.FunctionDef] = {}  # Functions that assert.
        self._tables: dict[str, ast.expr] = {}  # Lists of objects, as they were written.
        self._in_use: set[str] = set()

    def trace(self, prelude: list[ast.stmt], body: list[ast.stmt]) -> list[TraceStep]:
        self._in_use = {*self._names.values, *binds_of([*prelude, *body])}
        self._block(prelude)
        for step in self._recorder.steps:
            is_own = bool(step.binds) and step.binds.isdisjoint(self._names.seen)
            step.on_demand |= isinstance(step.node, ast.Assign) and is_own
        self._block(body)
        return self._recorder.steps

    def _block(self, body: Iterable[ast.stmt]) -> None:
        for statement in body:
            self._statement(statement)

    def _statement(self, node: ast.stmt) -> None:
        names = self._names
        match node:
            case ast.Assert(test):
                self._assertions.trace(test)
            case ast.Break() | ast.Continue() | ast.Return():
                self._block([ast.Expr(it) for it in [getattr(node, "value", None)] if it])
                raise _Jump(type(node))
            case ast.Assign() | ast.FunctionDef() | ast.ClassDef() if names.seen & binds_of([node]):
                self._run(self._folded(node)).is_passing = False
            case _ if isinstance(node, (*DEFINITIONS, *IMPORTS)):
                self._define(node)
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                self._assign(target, value)
            case ast.Expr(ast.Call(ast.Name(name)) as call) if name in self._checkers:
                self._follow(self._checkers[name], call)
            case ast.Expr(ast.Call(ast.Attribute(attr=name) | ast.Name(name))) if name.startswith(
                "assert"
            ):
                if not self._assertions.trace_numbers(expression("A is None", A=node.value)):
                    self._other_assertion(node)
            case ast.If(test, body, otherwise) if names.is_pure(test):
                self._block(body if names.evaluate(test) else otherwise)
            case ast.For() if self._checks(node):
                self._loop(node)
            case ast.With() if (
                self._checks(node) or last_name(node.items[0].context_expr) != "catching"
            ):
                self._with(node)
            case ast.With([item], body):
                self._run(ast.With([self._folded_item(item)], list(map(self._folded, body))))
            case ast.Try(body, [], [], last):
                self._block([*body, *last])
            case ast.If() | ast.While() | ast.Try() | ast.Match() if self._checks(node):
                raise Untraceable
            case _ if names.is_pure(node) and self._changes_only_data(node):
                self._work_out(node)
            case _:
                self._run(self._folded(node))

    def _checks(self, node: ast.stmt) -> bool:
        """Whether it asserts, or leaves the code around it."""
        jumps: tuple[type, ...] = (ast.Assert, ast.Return)
        jumps += () if isinstance(node, ast.For | ast.While) else (ast.Break, ast.Continue)
        return any(
            isinstance(each, jumps)
            or (isinstance(each, ast.Name) and each.id in self._checkers)
            or (isinstance(each, ast.Call) and last_name(each).startswith("assert"))
            for each in walk_own([node])
        )

    def _changes_only_data(self, node: ast.stmt) -> bool:
        stored = (it for it in walk([node]) if isinstance(getattr(it, "ctx", None), ast.Store))
        return not any(isinstance(each, ast.Attribute) for each in stored)

    def _folded(self, node: ast.stmt) -> ast.stmt:
        if isinstance(node, ast.For):
            node = copy.copy(node)
            node.iter = self._recorder.folded(node.iter)
        if not isinstance(node, ast.Expr | ast.Assign | ast.AugAssign):
            return node
        node = copy.copy(node)
        node.value = self._recorder.folded(node.value)
        if isinstance(node, ast.Assign):
            node.targets = list(map(self._recorder.folded, node.targets))
        return node

    def _folded_item(self, item: ast.withitem) -> ast.withitem:
        return ast.withitem(self._recorder.folded(item.context_expr), item.optional_vars)

    def _run(self, node: ast.stmt, *, on_demand: bool = False) -> TraceStep:
        names = self._names
        step = self._recorder.add(node, on_demand=on_demand)
        for each in walk([node]):
            if isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store):
                names.fixed.discard(root_name(each) or "")
        names.execute(node)
        values = [names.values.get(name) for name in step.binds]
        is_caught = (
            isinstance(node, ast.With) and last_name(node.items[0].context_expr) == "catching"
        )
        step.is_passing = is_caught or all(literal(each) is not None for each in values)
        return step

    def _work_out(self, node: ast.stmt, *, changed: Iterable[str] | None = None) -> None:
        """Runs a statement that has nothing to do with the answer, and leaves no step."""
        names, bound = self._names, binds_of([node])
        if bound & names.seen:
            raise Untraceable
        changed = names.reach([node]) & names.known if changed is None else changed
        names.execute(node)
        for name in {*bound, *changed} & names.values.keys():
            if literal(names.values[name]) is None:
                raise Untraceable
        for name in bound:
            self._recorder.rebind(name)
        names.known |= bound & names.values.keys()

    def _bind(self, target: ast.expr, value: object) -> None:
        self._names.values[_HELD] = value
        self._work_out(assignment(target, expression(_HELD)), changed=())

    def _define(self, node: ast.stmt) -> None:
        names, bound = self._names, binds_of([node])
        self._recorder.add(node, on_demand=True, is_variable=False)
        before = set(names.values)
        names.execute(node)
        if "*" in bound:
            bound = self._recorder.steps[-1].binds = set(names.values) - before
        names.note_definition(node, bound)
        is_class = isinstance(node, ast.ClassDef) and node.name not in TOLERANCES
        for name in bound if names.is_self_contained(node) and not is_class else ():
            (names.fixed if literal(names.values[name]) is None else names.known).add(name)
        if isinstance(node, ast.FunctionDef) and not node.decorator_list:
            inner = (each for each in node.body if not isinstance(each, ast.Return))
            asserts = any(isinstance(each, ast.Assert) for each in walk_own(inner))
            if asserts or not self._checkers.keys().isdisjoint(reads_of([node])):
                self._checkers[node.name] = node

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        names, node = self._names, assignment(target, value)
        match target, value:
            case ast.Tuple(targets), ast.Tuple(values) if are_apart(targets, values):
                for pair in zip(targets, values, strict=True):
                    self._assign(*pair)
                return
        if names.is_pure(node) and self._changes_only_data(node):
            if literal(found := names.evaluate(value)) is not None:
                return self._bind(target, found)
            if never_changes(found) and isinstance(target, ast.Name):
                node = self._folded(node)
                self._recorder.add(node, on_demand=True, is_variable=False)
                names.execute(node)
                names.fixed.add(target.id)
                return
        is_name = isinstance(target, ast.Name)
        is_derived = is_name and names.is_pure(value, with_lent=True)
        is_listed = is_name and not any(isinstance(each, ast.Call) for each in walk([value]))
        with self._inputs.watching(target, value):
            self._run(self._folded(node), on_demand=is_derived or is_listed)
        if isinstance(target, ast.Name):
            self._tables[target.id] = value
            if is_derived and (text := literal(names.values[target.id])):
                names.lent[target.id] = text

    def _loop(self, node: ast.For) -> None:
        for _ in self._rounds(node.target, node.iter):
            try:
                with self._passing():
                    self._block(node.body)
            except _Jump as jump:
                if jump.args[0] is ast.Return:
                    raise
                if jump.args[0] is ast.Break:
                    return
        self._block(node.orelse)

    def _rounds(self, target: ast.expr, source: ast.expr) -> Iterator[None]:
        if self._names.is_pure(source, with_lent=self._is_flat_list(source)):
            items = list(itertools.islice(self._names.evaluate(source), MAX_ROUNDS + 1))
            if len(items) <= MAX_ROUNDS and all(literal(each) is not None for each in items):
                for item in items:
                    self._bind(target, item)
                    yield None
                return
        for row in self._rows(source):
            with self._passing():
                self._assign(target, row)
            yield None

    def _is_flat_list(self, source: ast.expr) -> bool:
        """Its items are the same to a case, even if the answer has had the list."""
        return (
            isinstance(source, ast.Name)
            and len([*mutable_parts(self._names.values.get(source.id))]) == 1
        )

    def _rows(self, source: ast.expr) -> list[ast.expr]:
        """Of a table that holds objects, as they were written."""
        match source:
            case ast.Name(name) if isinstance(
                table := self._tables.get(name), ast.List | ast.Tuple
            ) and len(table.elts) == len(self._names.values[name]):
                return self._rows(table)
            case ast.List(rows) | ast.Tuple(rows) if not any(
                isinstance(it, ast.Starred) for it in rows
            ):
                return rows
            case ast.Call(ast.Name("enumerate"), [inner, *start], named):
                first = [*start, *(each.value for each in named), ast.Constant(0)][0]
                numbered = enumerate(self._rows(inner), self._names.evaluate(first))
                return [ast.Tuple([ast.Constant(at), row]) for at, row in numbered]
            case ast.Call(ast.Name("zip"), tables):
                return [ast.Tuple(list(row)) for row in zip(*map(self._rows, tables), strict=False)]
        raise Untraceable

    @contextlib.contextmanager
    def _passing(self) -> Iterator[None]:
        start = len(self._recorder.steps)
        try:
            yield
        finally:
            for step in self._recorder.steps[start:]:
                step.is_passing = True

    def _with(self, node: ast.With) -> None:
        (item,) = map(self._folded_item, node.items)
        if last_name(item.context_expr) in ("catching", "suppress"):
            if self._checks(node):
                raise Untraceable
            self._run(node)
            return
        manager = self._names.evaluate(item.context_expr)
        self._recorder.open(item)
        with contextlib.ExitStack() as stack:
            stack.callback(self._recorder.within.pop)
            self._names.values[_HELD] = stack.enter_context(manager)
            if item.optional_vars:
                self._names.execute(assignment(item.optional_vars, expression(_HELD)))
            self._block(node.body)

    def _follow(self, function: ast.FunctionDef, call: ast.Call) -> None:
        """Traces the body of a function that asserts, in place of its call."""
        inner = list(walk(function.body))
        if any(isinstance(each, ast.Nonlocal | ast.Yield | ast.YieldFrom) for each in inner):
            raise Untraceable
        given = arguments_by_name(function.args, call)
        shared = {name for each in inner if isinstance(each, ast.Global) for name in each.names}
        body = [each for each in fresh(function.body) if not isinstance(each, ast.Global)]
        own = (binds_of(body) | given.keys()) - shared
        new = {name: free_name(name, lambda it: it in self._in_use) for name in own}
        if len(set(new.values())) < len(new) or len(self._in_use) > MAX_ROUNDS:
            raise Untraceable
        rename(global_uses(body), new)
        self._in_use.update(new.values())
        with self._passing(), contextlib.suppress(_Jump):
            for name, value in given.items():
                self._assign(expression(new[name]), value)
            self._block(body)
        self._in_use.difference_update(new.values())

    def _other_assertion(self, node: ast.stmt) -> None:
        """One of a mock's or of NumPy's, which raises an error or gives nothing."""
        made = self._run(self._folded(node))
        step = self._recorder.add(ast.Pass())
        made.objects.add(id(made))
        step.objects |= made.objects
        step.expectation, step.is_passing = Expectation(ast.Constant(True), "True"), True
