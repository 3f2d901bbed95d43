"""nbgrader's test cells as cases."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from .code import Piece, needed_by, parsed

# nose's assertions, which nbgrader's own examples long used, as conditions.
_CONDITIONS = {
    "assert_equal": "({0}) == ({1})",
    "assert_equals": "({0}) == ({1})",
    "assert_list_equal": "({0}) == ({1})",
    "assert_dict_equal": "({0}) == ({1})",
    "eq_": "({0}) == ({1})",
    "assert_not_equal": "({0}) != ({1})",
    "assert_almost_equal": "round(({0}) - ({1}), {places}) == 0",
    "assert_true": "({0})",
    "ok_": "({0})",
    "assert_false": "not ({0})",
    "assert_in": "({0}) in ({1})",
    "assert_not_in": "({0}) not in ({1})",
    "assert_is": "({0}) is ({1})",
    "assert_is_none": "({0}) is None",
    "assert_is_instance": "isinstance({0}, {1})",
    "assert_greater": "({0}) > ({1})",
    "assert_less": "({0}) < ({1})",
}
_AUTOTEST = re.compile(r"(?m)^#+ *(HASHED )?AUTOTEST (.+)")


@dataclass(frozen=True)
class Case:
    call: str
    returns: str | None = None
    raises: str | None = None
    about: str | None = None
    group: str = "examples"
    cell: int = 0
    # The test just as it stood, should the solution's result turn out not to be comparable.
    verbatim: "Case | None" = None


class Tests:
    """One exercise's. Every case starts clean, so each repeats the statements that it relies on."""

    def __init__(self, above: Sequence[Piece]) -> None:
        self._data = {name for piece in above for name in piece.assigns}
        # A test may replace or delete a function, to see that the answer calls it.
        self._functions = {name for piece in above for name in piece.binds} - self._data
        self.cases: list[Case] = []
        self.earlier: list[Piece] = []
        self._checkers: set[str] = set()

    def read(self, cell: int, code: str, hidden_lines: set[int]) -> bool:
        """Whether the cell is Python."""
        if not (tree := parsed(code)):
            return False
        about = None
        imported = {alias.name for alias in ast.walk(tree) if isinstance(alias, ast.alias)}
        for statement in tree.body:
            lines = range(statement.lineno, (statement.end_lineno or 0) + 1)
            secret = not hidden_lines.isdisjoint(lines)
            if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
                about = None if secret else " ".join(str(statement.value.value).split())
                continue
            statement = _WithoutNose(imported).visit(statement)
            piece = Piece.of(ast.unparse(statement), secret=secret)
            if case := self._case(statement):
                self._add(replace(case, about=about or None, cell=cell), secret)
                # What it did to its objects stays done.
                done = "" if case.raises else case.call if case.verbatim else piece.code
                piece = Piece.of(done, secret=secret)
            self.earlier.append(piece)
        for line in _AUTOTEST.finditer(code):
            secret = code.count("\n", 0, line.start()) + 1 in hidden_lines
            for call in filter(None, map(str.strip, line[2].split(";"))):
                self._add(Case(call, group="hidden" if line[1] else "examples", cell=cell), secret)
        return True

    def _add(self, case: Case, secret: bool) -> None:
        def whole(case: Case) -> Case:
            before = needed_by(
                Piece.of(case.call).reads | self._functions, self.earlier, self._data
            )
            group = "withheld" if secret or any(each.secret for each in before) else case.group
            call = "\n".join([*(each.code for each in before), case.call])
            return replace(case, call=call, group=group)

        other = case.verbatim and whole(replace(case.verbatim, about=case.about, cell=case.cell))
        self.cases.append(replace(whole(case), verbatim=other))

    def _case(self, statement: ast.stmt) -> Case | None:
        match statement:
            case ast.Assert(test=test):
                return _asserted(test)
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                self._checkers |= {name} if self._checks(statement) else set()
                return None
        if raising := _raising(statement):
            call, kind = raising
            return Case(call, raises=ast.unparse(kind))
        return Case(f"{ast.unparse(statement)}\nTrue", "True") if self._checks(statement) else None

    def _checks(self, statement: ast.stmt) -> bool:
        return any(
            isinstance(node, ast.Assert | ast.Raise)
            or (name := _called(node)) in self._checkers
            or name.startswith(("assert", "check", "test"))
            for node in ast.walk(statement)
            if not isinstance(statement, ast.Assign)
        )


def _called(node: ast.AST) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def _asserted(test: ast.expr) -> Case:
    is_boolean = isinstance(test, ast.Compare | ast.UnaryOp) or _called(test) == "isinstance"
    condition = Case(ast.unparse(test) if is_boolean else f"bool({ast.unparse(test)})", "True")
    match test:
        case ast.Compare(left=left, ops=[ast.Eq() | ast.Is()], comparators=[right]):
            for call, expected in ((left, right), (right, left)):
                if _is_literal(expected):
                    return Case(ast.unparse(call), ast.unparse(expected), verbatim=condition)
    return condition


def _is_literal(node: ast.expr) -> bool:
    try:
        ast.literal_eval(node)
    except (ValueError, TypeError, OverflowError):
        return False
    return True


def _raising(statement: ast.stmt) -> tuple[str, ast.expr] | None:
    """The code that must raise, and the exception."""
    match statement:
        case ast.Try(
            body=body,
            handlers=[ast.ExceptHandler(type=ast.Name() as kind, body=handled)],
            orelse=otherwise,
            finalbody=[],
        ) if not any(_objections(handled)) and any(_objections([*otherwise, *body[1:][-1:]])):
            return _code(body if otherwise else body[:-1]), kind
        case ast.With(
            items=[ast.withitem(context_expr=ast.Call(args=[ast.Name() as kind]) as call)],
            body=body,
        ) if _called(call) in ("raises", "assert_raises", "assertRaises"):
            return _code(body), kind
        case ast.Expr(value=ast.Call(args=[ast.Name() as kind, function, *rest]) as call) if (
            _called(call) in ("raises", "assert_raises")
        ):
            return ast.unparse(ast.Call(function, rest, call.keywords)), kind
    return None


def _objections(statements: Sequence[ast.stmt]) -> Iterator[bool]:
    return (isinstance(statement, ast.Assert | ast.Raise) for statement in statements)


def _code(statements: Sequence[ast.stmt]) -> str:
    return "\n".join(map(ast.unparse, statements))


class _WithoutNose(ast.NodeTransformer):
    def __init__(self, imported: set[str]) -> None:
        self.imported = imported  # NumPy has assertions of the same names.

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        match node.value:
            case ast.Call(func=ast.Name(id=name), args=args, keywords=keywords) if (
                name in _CONDITIONS and name not in self.imported
            ):
                values = [ast.unparse(each) for each in args]
                named = {each.arg: ast.unparse(each.value) for each in keywords}
                form = _CONDITIONS[name]
                if "delta" in named:
                    form = "abs(({0}) - ({1})) <= ({delta})"
                places = named.get("places") or [*values[2:], "7"][0]
                condition = form.format(*values, "", "", places=places, delta=named.get("delta"))
                if tree := parsed(f"assert {condition}"):
                    return tree.body[0]
        return node
