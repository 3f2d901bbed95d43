"""Rewrites the assertions of unittest, pytest and nose as plain `assert` statements."""

import ast
import re

from chalkcell_grader.syntax.scopes import DEFINITIONS
from chalkcell_grader.syntax.syntax_tree import rewrite

from .code_templates import (
    assignment,
    binds_of,
    expression,
    fresh,
    last_name,
    map_statements,
    one_import_each,
    reads_of,
    statements,
    substituted,
    walk,
)
from .failure_messages import only_talk, without_messages

# By name, without `assert`, underscores and capitals.
_CONDITIONS = {
    name: condition
    for names, condition in {
        "equal equals listequal tupleequal dictequal setequal multilineequal eq": "A == B",
        "notequal notequals": "A != B",
        "true ok": "A",
        "false": "not A",
        "is": "A is B",
        "isnot": "A is not B",
        "isnone": "A is None",
        "isnotnone": "A is not None",
        "in": "A in B",
        "notin": "A not in B",
        "isinstance": "isinstance(A, B)",
        "notisinstance": "not isinstance(A, B)",
        "issubclass": "issubclass(A, B)",
        "notissubclass": "not issubclass(A, B)",
        "hasattr": "hasattr(A, B)",
        "nothasattr": "not hasattr(A, B)",
        "startswith": "A.startswith(B)",
        "endswith": "A.endswith(B)",
        "greater": "A > B",
        "greaterequal": "A >= B",
        "less": "A < B",
        "lessequal": "A <= B",
        "regex regexpmatches": "re.search(B, A)",
        "notregex notregexpmatches": "not re.search(B, A)",
        "countequal itemsequal": "same_items(A, B)",
        "sequenceequal": "items_of(A) == items_of(B)",
        "almostequal almostequals": "A == B",
        "notalmostequal notalmostequals": "A != B",
    }.items()
    for name in names.split()
}
_RAISES = ("raises", "raisesregex", "raisesregexp")
_NOT_VALUES = ("msg", "places", "delta", "seq_type")
_TEST_CASE = re.compile(r"assert[A-Z]\w*")


def with_plain_asserts(body: list[ast.stmt], own: set[str]) -> list[ast.stmt]:
    """`own` has the names that are defined outside the code."""
    body = map_statements(fresh(body), _without_nose)
    rewriter = _Rewriter(own | binds_of(body), _imported_from_pytest(body), _shorthands(body))
    if any(getattr(each, "attr", "") == "__doc__" for each in walk(body)):
        rewriter.docstrings = {it.body[0] for it in walk(body) if isinstance(it, DEFINITIONS)}
    tree = ast.Module(map_statements(body, rewriter.statement), [])
    rewrite(tree, rewriter.value)
    return without_messages(fresh(tree.body))


def _without_nose(statement: ast.stmt) -> list[ast.stmt]:
    return [] if getattr(statement, "module", "") == "nose.tools" else one_import_each(statement)


def _imported_from_pytest(body: list[ast.stmt]) -> dict[str, str]:
    imports = (node for node in walk(body) if isinstance(node, ast.ImportFrom))
    names = (each.names[0] for each in imports if each.module == "pytest")
    return {each.asname or each.name: each.name for each in names}


def _shorthands(body: list[ast.stmt]) -> dict[str, ast.FunctionDef]:
    """Functions that only return an `assertRaises` or the like, for use in a `with`."""
    functions = (each for each in body if isinstance(each, ast.FunctionDef))
    return {
        each.name: each
        for each in functions
        if isinstance(last := each.body[-1], ast.Return) and only_talk(each.body[:-1])
        if "raises" in last_name(last.value or last).lower()
    }


class _Rewriter:
    def __init__(
        self, own: set[str], from_pytest: dict[str, str], shorthands: dict[str, ast.FunctionDef]
    ) -> None:
        self._own, self._from_pytest, self._shorthands = own, from_pytest, shorthands
        self.docstrings: set[ast.stmt] = set()  # Those that must stay.

    def value(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.Attribute(ast.Name("pytest"), "approx") | ast.Name() if (
                self._tool(node) == "approx"
            ):
                return expression("approx")
            case ast.Attribute(ast.Name("self"), name) if _TEST_CASE.fullmatch(name):
                return expression(f"unittest.TestCase().{name}")
        return node

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.ImportFrom("pytest") | ast.Pass():
                return []
            case ast.Expr(ast.Constant()) if node not in self.docstrings:
                return []
            case ast.Assert(test):
                return [ast.Assert(test)]
            case ast.Raise(ast.expr() as error) if last_name(error) == "AssertionError":
                return statements("assert False")
            case ast.Expr(ast.Call() as call):
                return self._call(call, node)
            case ast.Assign([ast.Name() as name], ast.Call(args=[_, _, *_]) as call) if (
                self._tool(call.func) == "raises"
            ):
                return self._called_to_raise(call, name)
            case ast.With([first, *others], body):
                inner = self.statement(ast.With(others, body)) if others else body
                return self._with(first, inner)
            case ast.If(test, [*before, last], []) if _fails(last) and only_talk(before):
                return [ast.Assert(_negated(test))]
            case ast.Try([ast.Expr(ast.Attribute(attr=name))]) if _TEST_CASE.fullmatch(name):
                return []  # It only makes up for an old Python.
            case ast.Try(finalbody=[]):
                return _tried(node)
        return [node]

    def _tool(self, function: ast.AST) -> str:
        """The name of the assertion, if it is one."""
        match function:
            case ast.Attribute(ast.Name("pytest"), name):
                return name
            case ast.Name(name) if name in self._from_pytest:
                return self._from_pytest[name]
            case ast.Attribute(ast.Name("self"), "fail" | "subTest" | "skipTest" as name):
                return name
            case ast.Attribute(ast.Name("subtests"), "test"):
                return "subTest"
            case ast.Attribute(attr="assert_"):
                return "true"
            case ast.Attribute(attr=name) if _TEST_CASE.fullmatch(name):
                return name.removeprefix("assert").lower()
            case ast.Name(name) if name not in self._own and re.match(r"assert_|(eq|ok)_$", name):
                return name.removeprefix("assert").replace("_", "")
        return ""

    def _call(self, call: ast.Call, node: ast.stmt) -> list[ast.stmt]:
        tool = self._tool(call.func)
        if tool == "fail":
            return statements("assert False")
        if tool in _RAISES and len(call.args) > 1 + (tool != "raises"):
            return self._called_to_raise(call, None)
        if tool in _CONDITIONS and (condition := _condition(tool, call)):
            return [ast.Assert(condition)]
        is_talk = ast.unparse(call.func) == "print" and not _calls_anything(call.args)
        return [] if is_talk else [node]

    def _called_to_raise(self, call: ast.Call, name: ast.expr | None) -> list[ast.stmt]:
        own = 1 + (self._tool(call.func) != "raises")
        tried = ast.Expr(ast.Call(call.args[own], call.args[own + 1 :], call.keywords))
        return self._with(ast.withitem(ast.Call(call.func, call.args[:own], []), name), [tried])

    def _with(self, item: ast.withitem, body: list[ast.stmt]) -> list[ast.stmt]:
        call, body = item.context_expr, body or [ast.Pass()]
        if isinstance(call, ast.Call) and (helper := self._shorthands.get(ast.unparse(call.func))):
            given = dict(zip((each.arg for each in helper.args.args), call.args, strict=False))
            if len(given) == len(helper.args.args):
                call = substituted(vars(helper.body[-1])["value"], given)
        tool = self._tool(call.func) if isinstance(call, ast.Call) else ""
        if tool == "subTest":
            return body
        if tool == "deprecated_call":
            tool, call = "warns", expression("warns((DeprecationWarning, FutureWarning))")
        if isinstance(call, ast.Call) and tool in (*_RAISES, "warns"):
            named = [each.value for each in call.keywords if each.arg not in ("msg", "message")]
            kind, *patterns = [*call.args, *named] or [expression("Warning")]
            if tool != "warns":
                return _catching(kind, item.optional_vars, body, patterns)
            template = "unittest.TestCase().assertWarnsRegex(A, B)"
            item.context_expr = expression(template, A=kind, B=[*patterns, ast.Constant(".?")][0])
        return [ast.With([item], body)]


def _condition(tool: str, call: ast.Call) -> ast.expr | None:
    template = _CONDITIONS[tool]
    values = [*call.args, *(it.value for it in call.keywords if it.arg not in _NOT_VALUES)]
    count = 1 + ("B" in template)
    if len(values) < count or any(isinstance(each, ast.Starred) for each in values[:count]):
        return None
    parts = dict(zip("AB", values[:count], strict=False))
    if "almost" in tool:
        if not reads_of([parts["A"]]) - {"float"}:
            parts = {"A": parts["B"], "B": parts["A"]}
        bounds = [each for each in call.keywords if each.arg in ("places", "delta")]
        bounds += [ast.keyword("places", each) for each in call.args[2:3]]
        parts["B"] = ast.Call(expression("almost"), [parts["B"]], bounds)
    return expression(template, **parts)


def _catching(
    kind: ast.expr, name: ast.expr | None, body: list[ast.stmt], patterns: list[ast.expr]
) -> list[ast.stmt]:
    caught = ast.unparse(name) if name else "caught"
    found = statements(f"with catching(A) as {caught}: pass\nassert {caught}.raised", A=kind)
    vars(found[0])["body"] = body
    for pattern in patterns[:1]:
        if ast.unparse(pattern) != "None":
            found += statements(f"assert re.search(A, str({caught}.exception))", A=pattern)
    return found


def _tried(node: ast.Try) -> list[ast.stmt]:
    """The two common uses of `try` in a test: that an error is raised, and that none is."""
    ends_well = not any(map(_fails, [*node.body, *node.orelse]))
    if ends_well and all(_fails(each.body[-1]) for each in node.handlers):
        return [*node.body, *node.orelse]
    first, *others = node.handlers
    kind = first.type or expression("Exception")
    tried = node.body[:-1] if _fails(node.body[-1]) else node.body
    # A handler for any error also swallows the `assert False` within the `try`.
    swallows = last_name(kind) in ("Exception", "BaseException", "AssertionError")
    must_raise = any(map(_fails, node.orelse)) or (tried is not node.body and not swallows)
    if not (must_raise and tried and all(_fails(each.body[-1]) for each in others)):
        return [node]
    named = [assignment(first.name, expression("caught.exception"))] if first.name else []
    handled = [each for each in first.body if not isinstance(each, ast.Pass)]
    return [*_catching(kind, None, tried, []), *named, *handled]


def _negated(test: ast.expr) -> ast.expr:
    match test:
        case ast.UnaryOp(ast.Not(), inner):
            return inner
        case ast.Compare(left, [ast.NotEq()], [right]):
            return expression("A == B", A=left, B=right)
    return expression("not A", A=test)


def _fails(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assert(ast.Constant(value)):
            return not value
    return False


def _calls_anything(nodes: list[ast.expr]) -> bool:
    return any(isinstance(node, ast.Call) for node in walk(nodes))
