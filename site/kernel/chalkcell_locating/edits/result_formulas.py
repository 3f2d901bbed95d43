"""A result worked out anew from the function's own variables, to equal what the cases expect.

Formulas are compared by their values at the `return`, so thousands are ruled out without a run.
"""

import contextlib
import math
import operator
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from chalkcell_grader.judging.compare import same
from chalkcell_locating.programs.blocks import TOP
from chalkcell_locating.programs.row_syntax import UNARY
from chalkcell_locating.programs.splices import Edit

from .edit_context import COLLECTIONS, NUMBERS, EditContext, sort_of
from .row_conditions import RowConditions, is_pure

_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_MAX_PARTS = 14
_MIN_RESULTS = 3  # With fewer that differ, some formula would fit by luck.


class _Formula(NamedTuple):
    size: float
    text: str
    values: Sequence[Any]


def result_formulas(context: EditContext, row: RowConditions) -> Iterator[Edit]:
    text, function = context.rows[row.at].text, context.blocks.function[row.at]
    cases = [context.cases[case] for case, _ in row.visits]
    if function == TOP or not text.startswith("return") or len(cases) > len(row.cases(row.all)):
        return
    header = context.rows[function].text
    if any(it.raises or not re.match(rf"def +{it.subject} *\(", header) for it in cases):
        return
    expected: list[Any] = [case.expected for case in cases]
    parts, keys = _parts(context, row), _shared_keys(expected)
    columns = [[each[key] for each in expected] for key in keys] or [expected]
    fields = []
    for column in columns if len(columns) <= 6 else ():
        if not (field := _formula_for(column, parts)):
            return
        fields.append(field)
    result = ", ".join(each.text for each in fields)
    if keys and type(expected[0]) is dict:
        result = (
            "{" + ", ".join(f"{k!r}: {it.text}" for k, it in zip(keys, fields, strict=True)) + "}"
        )
    if fields:
        cost = 4.6 + 0.4 * max(each.size for each in fields)
        yield context.replacing(row.at, [f"return {result}"], cost, "expression")


def _shared_keys(results: list[Any]) -> Sequence[Any]:
    """Empty unless they are all tuples of one length, or all dicts with the same keys."""
    shapes = {
        tuple(it) if type(it) is dict else range(len(it)) if type(it) is tuple else ()
        for it in results
    }
    return shapes.pop() if len(shapes) == 1 else ()


def _parts(context: EditContext, row: RowConditions) -> list[_Formula]:
    """What the row works out now, the variables, their totals, and the program's numbers."""
    pieces = context.syntax[row.at].pieces.values()
    texts = [it.within(UNARY) for it in pieces if it.role == "returned" and is_pure(it.text)]
    texts += [it.text for it in row.terms if not re.search(r"[-+*/%]", it.text)]
    for name in context.names(row.at, COLLECTIONS):
        texts += [f"{total}({name})" for total in ("len", "sum", "max", "min")]
    texts += [f"{name}[{it}]" for name in context.names(row.at, ["str", "list"]) for it in (0, -1)]
    texts += ["1", "2", *context.limits]
    return [_Formula(0, text, row.values(text)) for text in dict.fromkeys(texts)]


def _formula_for(wanted: list[Any], parts: list[_Formula]) -> _Formula | None:
    for part in parts:
        if all(map(_is_same, part.values, wanted)):
            return part
    sorts = {*map(sort_of, wanted)}
    if not (sorts == {"str"} or sorts <= {*NUMBERS}) or len({*wanted}) < _MIN_RESULTS:
        return None
    return _joined_text(wanted, parts) if sorts == {"str"} else _arithmetic(wanted, parts)


def _joined_text(wanted: list[str], parts: list[_Formula]) -> _Formula | None:
    """From the left, it takes the longest part that fits, or else a character that all have."""
    shown = [
        _Formula(0, f"str({part.text})", [*map(str, part.values)])
        for part in parts
        if {*map(sort_of, part.values)} <= {"str", *NUMBERS} and any(it != "" for it in part.values)
    ]
    shown.sort(key=lambda part: -sum(map(len, part.values)))
    taken: list[str] = []
    while any(wanted):
        first = max(wanted)[0]
        options = [*shown, _Formula(0, repr(first), [first] * len(wanted))]
        part = next((it for it in options if all(map(str.startswith, wanted, it.values))), None)
        if not part:
            return None
        taken.append(part.text)
        wanted = [*map(str.removeprefix, wanted, part.values)]
    return _Formula(1, " + ".join(taken), wanted)


def _arithmetic(wanted: list[float], parts: list[_Formula]) -> _Formula | None:
    numbers = [
        part._replace(values=[*map(float, part.values)])
        for part in parts
        if all(sort_of(it) in NUMBERS for it in part.values)
    ]
    numbers = [*{tuple(each.values): each for each in numbers[::-1]}.values()][::-1][:_MAX_PARTS]
    # Each formula is first worked out only for the case whose result has the most digits.
    at = max(range(len(wanted)), key=lambda it: len(repr(wanted[it])))
    digits = max(len(f"{it:.6f}".rstrip("0").partition(".")[2]) for it in wanted)
    slack = 0.51 / 10**digits if 0 < digits < 4 else 1e-6
    pairs = [it for one in numbers for other in numbers for it in _combined(one, other, _OPERATORS)]
    for one in [*numbers, *pairs]:
        for other in numbers:
            for left, right in ((one, other), (other, one)):
                if signs := _fitting(left.values[at], right.values[at], wanted[at], slack):
                    for found in _combined(left, right, signs):
                        if result := _as_wanted(found, wanted, digits):
                            return result
    return _with_constant(numbers[0], wanted) if numbers else None


def _fitting(left: float, right: float, wanted: float, slack: float) -> str:
    return (
        "+" * (abs(left + right - wanted) < slack)
        + "-" * (abs(left - right - wanted) < slack)
        + "*" * (abs(left * right - wanted) < slack)
        + "/" * (right != 0 and abs(left / right - wanted) < slack)
    )


def _combined(left: _Formula, right: _Formula, signs: Iterable[str]) -> Iterator[_Formula]:
    for sign in signs:
        with contextlib.suppress(ArithmeticError):
            values = [*map(_OPERATORS[sign], left.values, right.values)]
            yield _Formula(left.size + right.size + 1, f"({left.text} {sign} {right.text})", values)


def _as_wanted(formula: _Formula, wanted: list[Any], digits: int) -> _Formula | None:
    if all(map(_is_same, formula.values, wanted)):
        return formula
    rounded = (round(it, digits) for it in formula.values if math.isfinite(it))
    if digits and [*rounded] == wanted:
        return _Formula(formula.size + 1, f"round({formula.text}, {digits})", wanted)
    return None


def _with_constant(formula: _Formula, wanted: list[Any]) -> _Formula | None:
    """Where every result is out by the same amount."""
    gaps = {round(right - got, 9) for got, right in zip(formula.values, wanted, strict=True)}
    return _Formula(1, f"{formula.text} + {gaps.pop():.10g}", wanted) if len(gaps) == 1 else None


def _is_same(value: Any, wanted: Any) -> bool:
    if sort_of(value) in NUMBERS and sort_of(wanted) in NUMBERS:
        return math.isclose(value, wanted, abs_tol=1e-9)
    return type(value) is type(wanted) and same(value, wanted)
