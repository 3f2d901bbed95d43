"""nbgrader's test cells as cases."""

import ast
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from chalkcell.importing.cases.raised_errors import RaisedErrors
from chalkcell_grader.syntax.syntax_tree import called_name

from .notebook_code import Piece, needed_by, parsed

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
_GIVES_A_NUMBER = {"sum", "round", "min", "max", "int", "float", "len", "mean"}


@dataclass(frozen=True)
class ConvertedCase:
    call: str
    returns: str | None = None
    raises: str | None = None
    about: str | None = None
    group: str = "examples"
    cell: int = 0
    # The test just as it stood, should the solution's result turn out not to be comparable.
    verbatim: "ConvertedCase | None" = None


class NotConverted(Exception):
    """A whole test cell is left out, for this reason."""


class ConvertedTests:
    """One exercise's tests. Cases share no state, so each repeats the statements that it needs."""

    def __init__(self, above: Sequence[Piece], raised: RaisedErrors) -> None:
        """The last of the pieces `above` is the answer."""
        self._data = {name for piece in above for name in piece.assigns}
        # A test may replace or delete a function, to see that the answer calls it.
        self._functions = {name for piece in above for name in piece.binds} - self._data
        self._answer = above[-1].binds
        self.cases: list[ConvertedCase] = []
        self.earlier: list[Piece] = []
        self._unused: dict[int, tuple[int, Piece]] = {}  # With their cells, by their identity.
        self._raised = raised

    def read(self, cell: int, code: str, hidden_lines: set[int]) -> None:
        """Raises `NotConverted`."""
        if not (tree := parsed(code)):
            raise NotConverted("it is not Python")
        self._raised.learn(tree)
        is_score = self._ends_in_a_score(tree)
        about, count = None, len(self.cases)
        own = Piece.of(code).binds.union(self._functions, *(each.binds for each in self.earlier))
        for statement in tree.body:
            lines = range(statement.lineno, (statement.end_lineno or 0) + 1)
            secret = not hidden_lines.isdisjoint(lines)
            if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
                about = None if secret else " ".join(str(statement.value.value).split())
                continue
            statement = _WithoutNose(own).visit(statement)
            piece = Piece.of(ast.unparse(statement), secret=secret)
            if not is_score and (case := self._case(statement)):
                self._add(replace(case, about=about or None, cell=cell), secret)
                # A later test may rely on this one's side effects, as after `stack.pop()`.
                done = "" if case.raises else case.call if case.verbatim else piece.code
                piece = Piece.of(done, secret=secret)
            elif not is_score and self._uses_the_answer(piece):
                self._unused[id(piece)] = cell, piece
            self.earlier.append(piece)
        if is_score:
            raise NotConverted("it works out a score of its own, where a case passes or fails")
        for line in _AUTOTEST.finditer(code):
            # The site would hold the result that nbgrader hides behind a hash.
            secret = bool(line[1]) or code.count("\n", 0, line.start()) + 1 in hidden_lines
            for call in filter(None, map(str.strip, line[2].split(";"))):
                self._add(ConvertedCase(call, cell=cell), secret)
        if len(self.cases) == count:
            raise NotConverted("nothing in it raises an error at a wrong answer")

    def unused(self) -> Iterable[tuple[int, Piece]]:
        """The statements that use the answer but are part of no case, each with its cell."""
        return self._unused.values()

    def _uses_the_answer(self, piece: Piece) -> bool:
        return not piece.code.startswith("print(") and bool(piece.reads & self._answer)

    def _ends_in_a_score(self, tree: ast.Module) -> bool:
        """nbgrader gives a test cell the number that it ends in as its points."""
        last = tree.body[-1] if tree.body else None
        if (
            not isinstance(last, ast.Expr)
            or called_name(last.value) in ("print", "display")
            or self._raised.of(last)
        ):
            return False
        numbers: set[str] = set()  # The names of variables and functions that give one.

        def is_number(value: ast.expr | None) -> bool:
            return (
                isinstance(value, ast.BinOp | ast.IfExp)
                or (isinstance(value, ast.Constant) and isinstance(value.value, int | float))
                or called_name(value or tree) in _GIVES_A_NUMBER | numbers
                or getattr(value, "id", "") in numbers
            )

        earlier = filter(None, (parsed(piece.code) for piece in self.earlier))
        for statement in [*(each for module in earlier for each in module.body), *tree.body]:
            for node in ast.walk(statement):
                if isinstance(node, ast.Assign | ast.AugAssign) and is_number(node.value):
                    numbers |= Piece.of(ast.unparse(node)).binds
            if isinstance(statement, ast.FunctionDef):
                returns = (each for each in ast.walk(statement) if isinstance(each, ast.Return))
                if any(is_number(each.value) for each in returns):
                    numbers.add(statement.name)
        return is_number(last.value) and not isinstance(last.value, ast.Constant)

    def _add(self, case: ConvertedCase, secret: bool) -> None:
        def whole(case: ConvertedCase) -> ConvertedCase:
            before = needed_by(
                Piece.of(case.call).reads | self._functions, self.earlier, self._data
            )
            for piece in before:
                self._unused.pop(id(piece), None)
            group = "withheld" if secret or any(each.secret for each in before) else case.group
            call = "\n".join([*(each.code for each in before), case.call])
            return replace(case, call=call, group=group)

        other = case.verbatim and whole(replace(case.verbatim, about=case.about, cell=case.cell))
        self.cases.append(replace(whole(case), verbatim=other))

    def _case(self, statement: ast.stmt) -> ConvertedCase | None:
        if raising := _raising(statement):
            call, kind = raising
            return ConvertedCase(call, raises=ast.unparse(kind))
        if not self._raised.of(statement):
            return None
        if isinstance(statement, ast.Assert):
            return _asserted(statement.test)
        return ConvertedCase(f"{ast.unparse(statement)}\nTrue", "True")


def _asserted(test: ast.expr) -> ConvertedCase:
    is_negated = isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not)
    is_boolean = is_negated or isinstance(test, ast.Compare) or called_name(test) == "isinstance"
    condition = ConvertedCase(
        ast.unparse(test) if is_boolean else f"bool({ast.unparse(test)})", "True"
    )
    match test:
        case ast.Compare(left=left, ops=[ast.Eq() | ast.Is() as sign], comparators=[right]):
            for call, expected in ((left, right), (right, left)):
                if _can_be_expected(expected, sign):
                    return ConvertedCase(
                        ast.unparse(call), ast.unparse(expected), verbatim=condition
                    )
    return condition


def _can_be_expected(node: ast.expr, sign: ast.cmpop) -> bool:
    """Under `returns`, 1 does not match `True`, and a result of `None` makes the output count."""
    try:
        value = ast.literal_eval(node)
    except (ValueError, TypeError, OverflowError):
        return False
    return value is not None and isinstance(value, bool) == isinstance(sign, ast.Is)


def _raising(statement: ast.stmt) -> tuple[str, ast.expr] | None:
    """The code that must raise, and the exception."""
    match statement:
        case ast.Try(
            body=body,
            handlers=[ast.ExceptHandler(type=ast.Name() as kind, body=handled)],
            orelse=otherwise,
            finalbody=[],
        ) if any(map(_always_raises, [body[-1], *otherwise])):
            tried = body[:-1] if _always_raises(body[-1]) else body
            if tried and not any(map(RaisedErrors().of, [*tried, *handled])):
                return _code(tried), kind
        case ast.With([ast.withitem(ast.Call(_, [ast.Name() as kind], []) as call, None)], body):
            if called_name(call) in ("raises", "assert_raises", "assertRaises"):
                return _code(body), kind
        case ast.Expr(ast.Call(args=[ast.Name() as kind, function, *rest]) as call):
            if called_name(call) in ("raises", "assert_raises"):
                return ast.unparse(ast.Call(function, rest, call.keywords)), kind
    return None


def _always_raises(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assert(test=ast.Constant(value=value)):
            return not value
    return isinstance(statement, ast.Raise)


def _code(statements: Sequence[ast.stmt]) -> str:
    return "\n".join(map(ast.unparse, statements))


class _WithoutNose(ast.NodeTransformer):
    def __init__(self, own: set[str]) -> None:
        self.own = own  # The notebook may define the same names, or import NumPy's.

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        match node.value:
            case ast.Call(func=ast.Name(id=name), args=args, keywords=keywords) if (
                name in _CONDITIONS and name not in self.own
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
