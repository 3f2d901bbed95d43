"""Rewrites a solution as if it ran in other circumstances, which must not change its results.

The runner gives every answer the same seed and the same order in sets. A solution can come to rely
on either, and then a right answer that is written differently fails.
"""

import ast
from collections.abc import Callable

from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_grader.syntax.syntax_tree import call_of, called_name, rewrite

_CLOCKS = ("today", "now", "utcnow", "time")
_SET_MAKERS = ("set", "frozenset", "union", "intersection", "difference", "symmetric_difference")
_SET_OPERATORS = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.Sub)

# These run before the answer, and after the exercise's own set-up.
_RESEED = """
from chalkcell_grader.running.reset import seed_randomness as __seed__
__seed__({})
"""
_LATER = """
def __later__(moment):
    import datetime
    delay = datetime.timedelta(days=500, hours=7, minutes=11, seconds=13)
    if isinstance(moment, datetime.date):
        return moment + delay
    return moment + delay.total_seconds() if isinstance(moment, float) else moment
"""
_BACKWARDS = """
def __backwards__(value):
    kind = type(value)
    if kind not in (set, frozenset):
        return value
    methods = {"__iter__": lambda self: reversed([*kind.__iter__(self)])}
    return type(kind.__name__, (kind,), methods)(value)
"""
_NUDGE = """
def __nudge__(value, turns=__import__("itertools").count()):
    is_array = type(value).__name__ in ("ndarray", "Series") and value.dtype.kind in "fc"
    if is_array or isinstance(value, float | complex):
        return value * (1 + (next(turns) % 7 - 3) * 1e-13)
    return value
"""


def with_nudged_floats(setup: str, solution: str) -> dict[str, str]:
    """Each float that the solution reads or works out is changed in its last digits."""

    def has_value(node: ast.AST) -> bool:
        is_read = isinstance(getattr(node, "ctx", None), ast.Load)
        return is_read or isinstance(node, ast.BinOp | ast.Call)

    changed = _wrapped(solution, "__nudge__", has_value) or solution
    return {"setup": setup + _NUDGE, "solution": changed}


def rewritten(setup: str, solution: str, calls: list[str]) -> list[dict[str, object]]:
    """Only those that could matter to this solution."""
    found: list[dict[str, object]] = []

    def add(cause: str, setup: str, solution: str, calls: list[str]) -> None:
        found.append({"cause": cause, "setup": setup, "solution": solution, "calls": calls})

    if _draws(setup, solution):
        for seed in (1, 2, 3):
            # The runner seeds again just before a call.
            reseeded = [call and f"__seed__({seed})\n{call}" for call in calls]
            add("seed", setup + _RESEED.format(seed), solution, reseeded)
    if later := _wrapped(solution, "__later__", _reads_clock):
        shifted = [_wrapped(code, "__later__", _reads_clock) or code for code in (setup, *calls)]
        add("clock", _LATER + shifted[0], later, shifted[1:])
    if backwards := _wrapped(solution, "__backwards__", _makes_set):
        add("sets", setup + _BACKWARDS, backwards, calls)
    return found


def _draws(setup: str, solution: str) -> bool:
    imported = {
        alias.asname or alias.name
        for node in ast.walk(ast.parse(setup))
        if isinstance(node, ast.Import | ast.ImportFrom) and "random" in ast.unparse(node)
        for alias in node.names
    }
    tree = parse_code(solution)
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    return "random" in ast.unparse(tree) or not imported.isdisjoint(used)


def _reads_clock(node: ast.AST) -> bool:
    return called_name(node) in _CLOCKS


def _makes_set(node: ast.AST) -> bool:
    operates = isinstance(node, ast.BinOp) and isinstance(node.op, _SET_OPERATORS)
    return operates or isinstance(node, ast.Set | ast.SetComp) or called_name(node) in _SET_MAKERS


def _wrapped(code: str, function: str, applies: Callable[[ast.AST], bool]) -> str | None:
    """With each node that it `applies` to passed through `function`; None if there is none."""

    def wrap(node: ast.AST) -> ast.AST:
        return call_of(function, node) if isinstance(node, ast.expr) and applies(node) else node

    tree = parse_code(code)
    rewrite(tree, wrap)
    text = ast.unparse(tree)
    return text if function in text else None
