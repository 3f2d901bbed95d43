"""Rewrites a learner's asserts, so that one that fails shows its values."""

import ast
from collections.abc import Iterator, Sequence
from typing import Any

from chalkcell_grader.short_repr import brief
from chalkcell_grader.syntax.syntax_tree import called_name

KEEP, EXPLAIN, OUTSIDE = "__keep__", "__explain__", "__outside_tests__"
MAX_VALUE_CHARACTERS = 400

_SIGNS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.And: "and",
    ast.Or: "or",
}
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def is_check(statement: ast.AST) -> bool:
    """An assert, or a `with pytest.raises`."""
    if isinstance(statement, ast.With):
        return any(called_name(each.context_expr) == "raises" for each in statement.items)
    return isinstance(statement, ast.Assert)


def blocks_in(node: ast.AST) -> Iterator[list[Any]]:
    return (block for name in _BLOCKS if isinstance(block := getattr(node, name, None), list))


def rewrite_asserts(node: ast.AST, *, in_function: bool = False) -> None:
    """One that is outside every function runs only if `OUTSIDE` is true."""
    for block in blocks_in(node):
        for at, statement in enumerate(block):
            is_function = isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef)
            rewrite_asserts(statement, in_function=in_function or is_function)
            if isinstance(statement, ast.Assert):
                _rewrite(statement)
            if not in_function and is_check(statement):
                where = _place(statement)
                block[at] = ast.If(ast.Name(OUTSIDE, ast.Load(), **where), [statement], [], **where)


def _place(node: ast.expr | ast.stmt) -> dict[str, Any]:
    return {name: getattr(node, name) for name in node._attributes}


def _call(name: str, near: ast.expr, *arguments: Any) -> ast.Call:
    where = _place(near)
    given = [it if isinstance(it, ast.expr) else ast.Constant(it, **where) for it in arguments]
    return ast.Call(ast.Name(name, ast.Load(), **where), given, [], **where)


def _rewrite(statement: ast.Assert) -> None:
    pieces: list[str | int] = ["assert "]  # Text, and the slots of values.

    def kept(node: ast.expr) -> ast.expr:
        pieces.append(slot := sum(isinstance(each, int) for each in pieces))
        return _call(KEEP, node, statement.lineno, slot, node)

    def condition(node: ast.expr, *, nested: bool = False) -> ast.expr:
        match node:
            case ast.Compare():
                node.left = kept(node.left)
                for at, op in enumerate(node.ops):
                    pieces.append(f" {_SIGNS[type(op)]} ")
                    node.comparators[at] = kept(node.comparators[at])
            case ast.UnaryOp(ast.Not()):
                pieces.append("not ")
                node.operand = condition(node.operand, nested=True)
            case ast.BoolOp():
                pieces.append("(" * nested)
                for at, value in enumerate(node.values):
                    pieces.append(f" {_SIGNS[type(node.op)]} " if at else "")
                    node.values[at] = condition(value, nested=True)
                pieces.append(")" * nested)
            case _:
                return kept(node)
        return node

    statement.test = condition(statement.test)
    said = [statement.msg] if statement.msg else []
    statement.msg = _call(EXPLAIN, statement.test, statement.lineno, tuple(pieces), *said)


def assert_helpers() -> dict[str, object]:
    """The names that rewritten asserts call."""
    values: dict[int, dict[int, object]] = {}

    def keep(line: int, slot: int, value: object) -> object:
        if not slot:
            values[line] = {}
        values[line][slot] = value
        return value

    def explain(line: int, pieces: Sequence[str | int], *said: object) -> str:
        shown = {slot: brief(value, MAX_VALUE_CHARACTERS) for slot, value in values[line].items()}
        text = "".join(shown.get(it, "…") if isinstance(it, int) else it for it in pieces)
        return "\n".join([*map(str, said), text])

    return {KEEP: keep, EXPLAIN: explain}
