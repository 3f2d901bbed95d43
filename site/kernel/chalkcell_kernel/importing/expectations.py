"""Decides how an assertion becomes a case: by the value that it looks at, or by its truth."""

import ast
import cmath
import datetime
from dataclasses import dataclass
from typing import Any

from .code_templates import expression, last_name
from .literals import as_plain, literal, parts_of

MAX_LITERAL = 5000
EXACT = (0.0, 0.0)
_GIVES_A_BOOL = {"isinstance", "issubclass", "hasattr", "callable", "all", "any", "bool"}
_GIVES_A_BOOL |= {
    "same_items",
    "raised",
    "isclose",
    "allclose",
    "array_equal",
    "startswith",
    "endswith",
}
_DATES = (datetime.date, datetime.datetime, datetime.timedelta, datetime.time)


@dataclass(frozen=True)
class Expectation:
    observed: ast.expr
    returns: str | None  # None if it is too long to state, or no literal can.
    condition: ast.expr | None = None  # The assertion as it stood, if `observed` is a part of it.
    tolerance: tuple[float, float] | None = None  # Relative and absolute, if it has a float.
    shape: str = ""  # Its kinds of sequence, which the grader would not tell apart.
    has_number: bool = False
    equals_bool: bool = False  # Whether `==` would have let 1 pass for `True`.
    widest: tuple[float, float] | None = None  # A tolerance that gives the same verdicts.

    @property
    def by_truth(self) -> "Expectation":
        return Expectation(self.condition, "True") if self.condition else self


def of_truth(test: ast.expr) -> Expectation:
    wanted = True
    while isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        test, wanted = test.operand, not wanted
    if not (isinstance(test, ast.Compare) or last_name(test) in _GIVES_A_BOOL):
        test = expression("bool(A)", A=test)
    return Expectation(test, str(wanted))


def of_value(
    observed: ast.expr, got: object, expected: Any, condition: ast.expr, *, is_identity: bool
) -> Expectation:
    """`got` is the solution's value, which the grader will expect, and which has passed."""
    if is_identity:
        is_single = expected is None or isinstance(expected, bool)
        return (
            Expectation(observed, repr(expected), condition) if is_single else of_truth(condition)
        )
    bounds = _bounds(expected)
    stated = expected.expected if bounds else expected
    got, stated = (as_plain(it, arrays=bool(bounds) and _has_array(got)) for it in (got, stated))
    if not _stands_for(got, stated, bounds):
        return of_truth(condition)
    kinds = {type(each) for each in [*parts_of(got), *parts_of(stated)]}
    sequences = [each for each in parts_of(stated) if isinstance(each, list | tuple)]
    is_any_sequence = type(expected).__name__ == "approx"
    return Expectation(
        observed,
        _as_returns(stated),
        condition,
        bounds or (EXACT if kinds & {float, complex} else None),
        "" if is_any_sequence else " ".join(sorted({type(each).__name__ for each in sequences})),
        bool(bounds or kinds & {int, float, complex}),
        bool in kinds,
        None if bounds else _widest_tolerance(observed, stated),
    )


def _widest_tolerance(observed: ast.expr, stated: object) -> tuple[float, float] | None:
    """A rounded number is either right or out by a whole step."""
    match observed, stated:
        case ast.Call(ast.Name("round"), [_, ast.Constant(int(places))], []), float(number):
            half_step = 0.5 * 10 ** -min(places, 300)
            return half_step / (abs(number) + 2 * half_step), half_step
    return None


def of_numbers(
    observed: ast.expr,
    got: object,
    stated: object,
    bounds: tuple[float, float] | None,
    condition: ast.expr,
) -> Expectation:
    """Both values are plain. NumPy and the grader alike take any kind of sequence."""
    if bounds:
        got, stated = _with_floats(got), _with_floats(stated)
    if not _stands_for(got, stated, bounds):
        return of_truth(condition)
    kinds = {type(each) for each in parts_of(got)}
    tolerance = bounds or (EXACT if kinds & {float, complex} else None)
    returns = _as_returns(stated)
    return Expectation(
        observed, returns, condition, tolerance, has_number=True, equals_bool=bool in kinds
    )


def _with_floats(value: object) -> object:
    if isinstance(value, list):
        return list(map(_with_floats, value))
    return float(value) if type(value) is int and abs(value) < 2**53 else value


def _has_array(value: object) -> bool:
    return any(type(each).__name__ == "ndarray" for each in parts_of(value))


def can_be_sorted(items: object) -> bool:
    """Whether any collection with these items sorts to the same list."""
    if literal(items) is None or not isinstance(items, list | tuple | set | frozenset):
        return False
    try:
        ordered = sorted(items)
    except TypeError:
        return False
    return all(isinstance(each, str | int | float | list | tuple) for each in parts_of(ordered))


def _bounds(expected: Any) -> tuple[float, float] | None:
    match type(expected).__name__:
        case "approx" if hasattr(expected, "relative"):
            return float(expected.relative), float(expected.absolute)
        case "almost" if expected.delta is None:
            return 0.0, float(f"5e{-expected.places - 1}")
        case "almost" if isinstance(expected.delta, int | float):
            return 0.0, float(expected.delta)
    return None


def _stands_for(got: Any, stated: Any, bounds: tuple[float, float] | None) -> bool:
    """Whether to match `got` in the grader is to pass the assertion."""
    if isinstance(stated, dict):
        same_keys = isinstance(got, dict) and _stands_for(set(got), set(stated), None)
        is_plain = type(stated) is dict and same_keys and _is_built_in(got)
        return is_plain and all(_stands_for(got[key], it, bounds) for key, it in stated.items())
    if isinstance(stated, list | tuple):
        is_plain = type(stated) in (list, tuple) and type(got) is type(stated)
        pairs = zip(got, stated, strict=True) if is_plain and len(got) == len(stated) else None
        return pairs is not None and all(_stands_for(*pair, bounds) for pair in pairs)
    if isinstance(stated, set | frozenset):
        return (
            isinstance(got, set | frozenset)
            and literal(set(got)) == literal(set(stated)) is not None
        )
    if bounds:
        # The grader measures from the solution's value, and takes an integer as exact.
        near = {"rel_tol": bounds[0] / 1000, "abs_tol": bounds[1] / 1000}
        is_float = isinstance(got, float | complex) and type(stated) in (int, float, complex)
        return is_float and cmath.isclose(got, stated, **near)
    if type(stated) in (int, float, complex):
        return isinstance(got, int | float | complex) and not isinstance(got, bool)
    if type(stated) in _DATES:
        return repr(got) == repr(stated) and getattr(stated, "tzinfo", None) is None
    return type(got) is type(stated) and isinstance(stated, str | bytes | bool | None)


def _is_built_in(value: object) -> bool:
    return type(value).__module__ in ("builtins", "collections")


def _as_returns(value: object) -> str | None:
    text = literal(value)
    if text is None or len(text) > MAX_LITERAL:
        return None
    try:
        ast.literal_eval(text)
    except ValueError:
        return None
    return text
