"""Rewrites NumPy's assertions as comparisons of lists, which the grader can judge by itself."""

import ast
from collections import Counter

from .code_templates import expression, last_name, map_statements, walk

_IS_EXACT = {"assert_array_equal": True, "assert_allclose": False}


def with_plain_array_asserts(body: list[ast.stmt]) -> list[ast.stmt]:
    """Only where the numbers are written out: NumPy also spreads a scalar, and matches NaN."""
    uses = Counter(each.id for each in walk(body) if isinstance(each, ast.Name))
    assigned = (each for each in walk(body) if isinstance(each, ast.Assign))
    values = {name: it.value for it in assigned if uses[name := ast.unparse(it.targets[0])] == 2}
    moved: set[ast.expr] = set()

    def plain(node: ast.stmt) -> list[ast.stmt]:
        match node:
            case ast.Expr(ast.Call(function, [got, wanted], named)) if (
                last_name(function) in _IS_EXACT
            ):
                wanted = values.get(ast.unparse(wanted), wanted)
                options = {it.arg: it.value for it in named if it.arg not in ("err_msg", "verbose")}
                if stated := _stated(wanted, options, _IS_EXACT[last_name(function)]):
                    moved.add(wanted)
                    return [ast.Assert(expression("as_lists(A) == B", A=got, B=stated))]
        return [node]

    body = map_statements(body, plain)
    return map_statements(body, lambda it: [] if getattr(it, "value", None) in moved else [it])


def _stated(
    wanted: ast.expr, options: dict[str | None, ast.expr], is_exact: bool
) -> ast.expr | None:
    match wanted:
        case ast.Call(function, [rows], []) if last_name(function) in ("array", "asarray"):
            wanted = rows
    if not (isinstance(wanted, ast.List) and _holds_numbers(wanted)):
        return None
    if is_exact:
        return None if options else wanted
    if options.keys() - {"rtol"}:  # NumPy adds `atol` to the relative bound, and `approx` does not.
        return None
    return expression(
        "approx(A, rel=B, abs=0)", A=wanted, B=options.get("rtol", ast.Constant(1e-7))
    )


def _holds_numbers(node: ast.expr) -> bool:
    match node:
        case ast.List(items):
            return all(map(_holds_numbers, items))
        case ast.UnaryOp(ast.USub(), ast.Constant(value)) | ast.Constant(value):
            return type(value) in (int, float)
    return False
