"""Finds the calls of `input` that only wait, as "Press Enter to exit" does."""

import ast
from collections.abc import Iterator

_LOOPS = (ast.For, ast.While)
_PASSING_ON = ("str", "print", "exit", "quit")


def pauses(tree: ast.Module) -> list[ast.Call]:
    nodes = list(ast.walk(tree))
    read = {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Load)}
    last = set(_last_statements(tree.body, tree))
    found = []
    for node in nodes:
        match node:
            case ast.Expr(value):
                found += _input_in(value, wrapped=node in last)
            case ast.Assign([ast.Name(name)], value) if name not in read or node in last:
                found += _input_in(value, wrapped=True)
    # A loop under `try` may be waiting for the input to end.
    handles = any(isinstance(node, ast.Try) for node in nodes)
    loops = (node for node in nodes if handles and isinstance(node, _LOOPS))
    repeated = {part for loop in loops for part in ast.walk(loop)}
    return [call for call in found if call not in repeated]


def _input_in(value: ast.expr, wrapped: bool) -> list[ast.Call]:
    match value:
        case ast.Call(ast.Name("input")):
            return [value]
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [inner]) if wrapped:
            return _input_in(inner, wrapped) if name in _PASSING_ON else []
    return []


def _last_statements(body: list[ast.stmt], tree: ast.Module) -> Iterator[ast.stmt]:
    """Those after which the program may have nothing left to do."""
    match body:
        case [*_, ast.If(body=inner, orelse=rest) | ast.Try(body=inner, finalbody=rest)]:
            yield from _last_statements(inner, tree)
            yield from _last_statements(rest, tree)
        case [*_, ast.Expr(ast.Call(ast.Name(name), [])) as statement]:
            yield statement
            others = [node for node in tree.body if getattr(node, "name", None) != name]
            for function in tree.body:
                if isinstance(function, ast.FunctionDef) and function.name == name:
                    yield from _last_statements(function.body, ast.Module(others, []))
        case [*_, statement]:
            yield statement
