"""Builds and changes syntax trees."""

import ast
import copy
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from chalkcell_grader.syntax.scopes import FUNCTIONS_AND_LAMBDAS, Use, bound_names, global_uses
from chalkcell_grader.syntax.syntax_tree import rewrite

_Node = TypeVar("_Node", bound=ast.AST)


def statements(template: str, **parts: ast.expr) -> list[ast.stmt]:
    """The template's names stand for the parts."""
    tree = ast.parse(template)
    rewrite(tree, lambda node: parts.get(node.id, node) if isinstance(node, ast.Name) else node)
    return tree.body


def expression(template: str, **parts: ast.expr) -> ast.expr:
    (statement,) = statements(f"({template})", **parts)
    assert isinstance(statement, ast.Expr)
    return statement.value


def assignment(target: str | ast.expr, value: ast.expr) -> ast.stmt:
    name = target if isinstance(target, str) else ast.unparse(target)
    return statements(f"{name} = VALUE", VALUE=value)[0]


def code_of(nodes: Iterable[ast.AST]) -> str:
    return "\n".join(ast.unparse(ast.fix_missing_locations(node)).strip("\n") for node in nodes)


def fresh(body: Iterable[ast.stmt]) -> list[ast.stmt]:
    """A copy in which no node stands in two places."""
    return ast.parse(code_of(body)).body


def walk(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    return (inner for node in nodes for inner in ast.walk(node))


def walk_own(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Without what is inside functions."""
    for node in nodes:
        yield node
        if not isinstance(node, FUNCTIONS_AND_LAMBDAS):
            yield from walk_own(ast.iter_child_nodes(node))


def reads_of(nodes: Iterable[ast.AST]) -> set[str]:
    return {use.name for use in global_uses(nodes) if not use.binds}


def binds_of(nodes: Iterable[ast.AST]) -> set[str]:
    return bound_names(global_uses(nodes))


def last_name(node: ast.AST) -> str:
    """`b`, for `b`, `a.b` and `a.b(c)`."""
    node = node.func if isinstance(node, ast.Call) else node
    return getattr(node, "id", "") or getattr(node, "attr", "")


def is_main_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and "__name__" in reads_of([node.test])


def free_name(name: str, taken: Callable[[str], bool]) -> str:
    while taken(name):
        name += "_"
    return name


def rename(uses: Iterable[Use], names: Mapping[str, str]) -> None:
    for use in uses:
        if new := names.get(use.name):
            field = {ast.Name: "id", ast.alias: "asname"}.get(type(use.node), "name")
            setattr(use.node, field, new)


def substituted(node: _Node, values: Mapping[str, ast.expr]) -> _Node:
    """A copy, with each value where its name was read."""
    holder = ast.Expr(node := copy.deepcopy(node))  # type: ignore[arg-type]
    chosen = {use.node: values.get(use.name) for use in global_uses([node]) if not use.binds}
    rewrite(holder, lambda each: copy.deepcopy(chosen.get(each)) or each)
    return holder.value  # type: ignore[return-value]


def map_statements(
    body: list[ast.stmt], change: Callable[[ast.stmt], list[ast.stmt]]
) -> list[ast.stmt]:
    """At any depth, and the inner ones first."""
    changed = []
    for statement in body:
        for holder in [statement, *(getattr(statement, "handlers", None) or ())]:
            for field in ("body", "orelse", "finalbody"):
                if inner := getattr(holder, field, None):
                    needed = [ast.Pass()] if field != "orelse" else []
                    setattr(holder, field, map_statements(inner, change) or needed)
        changed += change(statement)
    return changed


def one_import_each(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        case ast.Import(names):
            return [ast.Import([each]) for each in names]
        case ast.ImportFrom(module, names, level):
            return [ast.ImportFrom(module, [each], level) for each in names]
    return [statement]


def are_apart(targets: list[ast.expr], values: list[ast.expr]) -> bool:
    """Whether they can be assigned one at a time."""
    is_plain = not any(isinstance(each, ast.Starred) for each in [*targets, *values])
    words = {each.id for each in walk(targets) if isinstance(each, ast.Name)}
    return is_plain and len(targets) == len(values) and words.isdisjoint(reads_of(values))
