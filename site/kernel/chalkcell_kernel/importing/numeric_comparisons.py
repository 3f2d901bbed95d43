"""Reads `isclose`, `array_equal`, `abs(a - b) < bound` and their like as two sides and a bound."""

import ast
import sys
from dataclasses import dataclass, replace
from typing import Any

from .code_templates import expression, last_name
from .trace_names import TraceNames

_IN_NUMPY = {"rtol": 1e-5, "atol": 1e-8}
_IN_MATH = {"rel_tol": 1e-9, "abs_tol": 0.0}
# The options of each function in their order, with their defaults.
_FUNCTIONS: dict[tuple[str, str], dict[str, float]] = {
    ("math", "isclose"): _IN_MATH,
    ("cmath", "isclose"): _IN_MATH,
    ("numpy", "isclose"): _IN_NUMPY,
    ("numpy", "allclose"): _IN_NUMPY,
    ("numpy", "array_equal"): {},
    ("numpy.testing", "assert_allclose"): {"rtol": 1e-7, "atol": 0.0},
    ("numpy.testing", "assert_almost_equal"): {"decimal": 7},
    ("numpy.testing", "assert_array_almost_equal"): {"decimal": 6},
    ("numpy.testing", "assert_array_equal"): {},
}
_ONLY_TALK = ("err_msg", "verbose")


@dataclass(frozen=True)
class NumericComparison:
    sides: tuple[ast.expr, ast.expr]  # Nodes of the condition itself.
    bounds: tuple[float, float] | None  # Relative and absolute. None if it is exact.
    takes_lists: bool = False  # If not, it is an operator, and one side must be an array.


def without_wrapping(test: ast.expr) -> ast.expr:
    """`bool(…)` adds nothing to an assertion, nor does `== True` to a condition."""
    match test:
        case ast.Call(ast.Name("bool"), [inner], []):
            return without_wrapping(inner)
        case ast.Compare(inner, [ast.Eq() | ast.Is()], [ast.Constant(True)]):
            bare = without_wrapping(inner)
            is_condition = last_name(bare) in ("isclose", "allclose", "array_equal", "all")
            return bare if is_condition or isinstance(bare, ast.Compare) else test
    return test


def numeric_comparison(test: ast.expr, names: TraceNames) -> NumericComparison | None:
    match test:
        case ast.Compare(ast.Call() as call, [ast.Is()], [ast.Constant(None)]):
            return _called(call, names) if last_name(call).startswith("assert") else None
        case ast.Compare(gap, [ast.Lt() | ast.LtE() as sign], [bound]):
            return _within(gap, bound, names, is_strict=isinstance(sign, ast.Lt))
        case ast.Compare(bound, [ast.Gt() | ast.GtE() as sign], [gap]):
            return _within(gap, bound, names, is_strict=isinstance(sign, ast.Gt))
    match _operand(test, names, "all"):
        case ast.Compare(left, [ast.Eq()], [right]):
            return NumericComparison((left, right), None)
        case ast.expr() as inner:
            return numeric_comparison(inner, names)
    return _called(test, names) if isinstance(test, ast.Call) else None


def _is_function(node: ast.expr, names: TraceNames, module: str, name: str) -> bool:
    """By identity, since it may have another name, or the answer may have one of its name."""
    if not all(isinstance(it, ast.Name | ast.Attribute | ast.Load) for it in ast.walk(node)):
        return False
    if isinstance(node, ast.Attribute) and not names.is_independent(node):
        return False  # It might be a property, which must not run twice.
    return hasattr(sys.modules.get(module), name) and (
        names.evaluate(node) is getattr(sys.modules[module], name)
    )


def _operand(node: ast.expr, names: TraceNames, function: str) -> ast.expr | None:
    """`a`, for `a.max()`, `max(a)` and `np.max(a)`."""
    match node:
        case ast.Call(ast.Attribute(inner, name), [], []) if name == function:
            return inner
        case ast.Call(called, [inner], []) if any(
            _is_function(called, names, module, name)
            for module in ("builtins", "math", "numpy")
            for name in (function, f"f{function}")
        ):
            return inner
    return None


def _within(
    gap: ast.expr, bound: ast.expr, names: TraceNames, *, is_strict: bool
) -> NumericComparison | None:
    match _operand(_operand(gap, names, "max") or gap, names, "abs"):
        case ast.BinOp(left, ast.Sub(), right) if (most := _number(bound, names)) is not None:
            # The grader's bound is inclusive, and a wrong answer can be out by exactly 1 or 0.5.
            most *= 0.999999 if is_strict and (most * 1024).is_integer() else 1
            return NumericComparison((left, right), (0.0, most))
    return None


def _called(call: ast.Call, names: TraceNames) -> NumericComparison | None:
    known = (it for key, it in _FUNCTIONS.items() if _is_function(call.func, names, *key))
    if (defaults := next(known, None)) is None or not 2 <= len(call.args) <= 2 + len(defaults):
        return None
    written: dict[Any, ast.expr] = dict(zip(defaults, call.args[2:], strict=False))
    written |= {it.arg: it.value for it in call.keywords if it.arg not in _ONLY_TALK}
    options: dict[str, Any] = defaults | {key: _number(it, names) for key, it in written.items()}
    is_spread = any(isinstance(each, ast.Starred) for each in call.args)
    if is_spread or options.keys() != defaults.keys() or None in options.values():
        return None
    found = NumericComparison((call.args[0], call.args[1]), None, takes_lists=True)
    if "decimal" in options:
        return replace(found, bounds=(0.0, 1.5 * 10 ** -options["decimal"]))
    return replace(found, bounds=(*options.values(),)) if options else found


def _number(node: ast.expr, names: TraceNames) -> float | None:
    value = names.evaluate(node) if names.is_independent(node) else None
    return float(value) if isinstance(value, int | float) and 0 <= value < 1e300 else None


def as_floats(node: ast.expr, numpy: str, *, is_array: bool) -> ast.expr:
    """The grader takes an integer as exact. Unlike `float`, this lets no text through."""
    return expression(f"1.0 * {numpy}.asarray(A)" if is_array else "1.0 * A", A=node)
