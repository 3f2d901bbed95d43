"""Which names in some code are the module's own, by Python's rules of scope."""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
FUNCTIONS_AND_LAMBDAS = (*FUNCTIONS, ast.Lambda)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Use(NamedTuple):
    name: str  # `*` for `from … import *`.
    node: ast.AST
    binds: bool  # Otherwise it reads.
    later: bool  # In a function's body, so not when the statement itself runs.


def global_uses(nodes: Iterable[ast.AST]) -> list[Use]:
    """In the order in which Python comes to them."""
    return [use for node in nodes for use in _uses(node)]


def bound_names(uses: Iterable[Use]) -> set[str]:
    """Those that the code binds as it runs, without its functions."""
    return {use.name for use in uses if use.binds and not use.later}


def root_name(node: ast.AST) -> str | None:
    """`a`, for `a.b[0].c()`."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call | ast.Starred):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else None


def _uses(node: ast.AST) -> list[Use]:
    """Those that no scope within the node accounts for."""
    if isinstance(node, ast.Name):
        return [Use(node.id, node, not isinstance(node.ctx, ast.Load), False)]
    if isinstance(node, FUNCTIONS_AND_LAMBDAS):
        return _in_function(node)
    if isinstance(node, ast.ClassDef):
        body = global_uses(node.body)
        local = bound_names(body) - set(_declared_global(node.body))
        outside = global_uses([*node.decorator_list, *node.bases, *node.keywords])
        # A method does not see the names of its class.
        inside = (use for use in body if use.later or use.name not in local)
        return [*outside, *inside, Use(node.name, node, True, False)]
    if isinstance(node, COMPREHENSIONS):
        first = node.generators[0]
        local = bound_names(global_uses(each.target for each in node.generators))
        parts = [part for part in ast.iter_child_nodes(node) if part is not first]
        inside = (use for use in global_uses([*first.ifs, *parts]) if use.name not in local)
        return [*_uses(first.iter), *inside]
    return [*global_uses(_parts(node)), *_named_by(node)]


def _in_function(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> list[Use]:
    body: list[ast.AST] = [node.body] if isinstance(node, ast.Lambda) else [*node.body]
    uses, declared = global_uses(body), set(_declared_global(body))
    parameters = {each.arg for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)}
    local = (bound_names(uses) | parameters) - declared
    inside = [use._replace(later=True) for use in uses if use.name not in local]
    if isinstance(node, ast.Lambda):
        return [*_uses(node.args), *inside]
    outside = global_uses([*node.decorator_list, node.args, *filter(None, [node.returns])])
    return [*outside, *inside, Use(node.name, node, True, False)]


def _parts(node: ast.AST) -> Iterable[ast.AST]:
    match node:
        case ast.Assign(targets, value):
            return [value, *targets]
        case ast.AnnAssign(value=None):
            return []
        case ast.AnnAssign(target, _, ast.expr() as value) | ast.NamedExpr(target, value):
            return [value, target]
        case ast.AugAssign(ast.Name(name) as target, _, value):
            return [ast.copy_location(ast.Name(name, ast.Load()), target), value, target]
        case ast.For(target, items, body, otherwise):
            return [items, target, *body, *otherwise]
    return ast.iter_child_nodes(node)


def _named_by(node: ast.AST) -> list[Use]:
    match node:
        case ast.alias(name, other):
            return [Use(other or name.partition(".")[0], node, True, False)]
        case (
            ast.ExceptHandler(name=str(name))
            | ast.MatchAs(name=str(name))
            | ast.MatchStar(name=str(name))
            | ast.MatchMapping(rest=str(name))
        ):
            return [Use(name, node, True, False)]
    return []


def _declared_global(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Global):
            yield from node.names
        elif not isinstance(node, (*DEFINITIONS, ast.expr)):
            yield from _declared_global(ast.iter_child_nodes(node))
