"""Records what a traced `assert` looks at, and what it expects there."""

import ast
import copy
from collections.abc import Callable

from .code_templates import expression
from .expectations import MAX_LITERAL, can_be_sorted, of_numbers, of_truth, of_value
from .literals import as_plain, literal, parts_of
from .numeric_comparisons import as_floats, numeric_comparison, without_wrapping
from .trace_names import TOLERANCES, TraceNames, Untraceable
from .trace_steps import StepRecorder

_GOT, _EXPECTED = "__got__", "__expected__"


class AssertionTracer:
    def __init__(
        self, names: TraceNames, recorder: StepRecorder, printed: Callable[[], int]
    ) -> None:
        """`printed` tells how much has been printed so far."""
        self._names, self._recorder, self._printed = names, recorder, printed

    def trace(self, test: ast.expr) -> None:
        names, test = self._names, without_wrapping(test)
        if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
            for each in test.values:
                self.trace(each)
        elif names.is_pure(test):
            data = (names.values[name] for name in names.reach([test]) & names.known)
            if any(map(self._recorder.was_handed_over, data)):
                raise Untraceable
            _require(names.evaluate(test))
        elif not (self.trace_numbers(test) or self._assert_value(self._as_equality(test))):
            test = self._recorder.folded(test)
            step = self._recorder.add(ast.Expr(test))
            _require(names.evaluate(test))
            step.expectation, step.is_passing = of_truth(test), True

    def trace_numbers(self, test: ast.expr) -> bool:
        """Returns whether it holds the answer's numbers to some that are known in advance."""
        names = self._names
        comparison = numeric_comparison(test, names)
        if not (comparison and (sides := self._apart(*comparison.sides))):
            return False
        expected = names.evaluate(sides[1])
        text = names.code_for(expected)
        observed = self._recorder.folded(sides[0])
        written = expression(text) if text and len(text) <= MAX_LITERAL else sides[1]
        condition = _with_sides(test, sides, observed, written)
        step = self._recorder.add(ast.Expr(condition))
        got = names.values[_GOT] = names.evaluate(observed)
        names.values[_EXPECTED] = expected
        _require(names.evaluate(_with_sides(test, sides, ast.Name(_GOT), ast.Name(_EXPECTED))))
        step.node, step.is_passing = ast.Expr(observed), True

        is_array = _is_array(got)
        if is_array and not (comparison.takes_lists or _is_array(expected)):
            observed = expression("A.tolist()", A=observed)  # The operator would refuse a list.
            got = got.tolist() if hasattr(got, "tolist") else got
        elif names.numpy and type(got).__name__ in ("Series", "DataFrame"):
            observed, got = expression(f"{names.numpy}.asarray(A)", A=observed), got.to_numpy()
        got, expected = (as_plain(each, arrays=True) for each in (got, expected))
        is_list = isinstance(got, list)
        if comparison.bounds and any(type(each) is int for each in parts_of(got)):
            observed = as_floats(observed, names.numpy, is_array=is_list)
        # Between two lists, `==` gives one verdict, and minds the kind of sequence.
        if is_list and not (names.numpy and (is_array or comparison.takes_lists)):
            step.expectation = of_truth(condition)
        else:
            step.expectation = of_numbers(observed, got, expected, comparison.bounds, condition)
        return True

    def _as_equality(self, test: ast.expr) -> ast.expr:
        match test:
            case ast.Call(ast.Name("same_items"), [first, second]):
                for got, expected in ((first, second), (second, first)):
                    if self._names.is_pure(expected) and can_be_sorted(
                        self._names.evaluate(expected)
                    ):
                        return expression("sorted(A) == sorted(B)", A=got, B=expected)
        return test

    def _assert_value(self, test: ast.expr) -> bool:
        """Returns whether it compares the answer's work with a value that is known in advance."""
        names = self._names
        if not (sides := self._sides(test)):
            return False
        observed, stated, sign = sides
        expected = names.evaluate(stated)
        observed = self._recorder.folded(observed)
        text = literal(as_plain(expected))
        written = expression(text) if text and len(text) <= MAX_LITERAL else self._written(stated)
        condition = ast.Compare(observed, [sign], [written])
        step, before = self._recorder.add(ast.Expr(condition)), self._printed()
        got = names.evaluate(observed)
        _require(got is expected if isinstance(sign, ast.Is) else got == expected)
        found = of_value(observed, got, expected, condition, is_identity=isinstance(sign, ast.Is))
        if got is None and (before or self._printed()):  # The grader would compare the output.
            found = found.by_truth
        step.expectation, step.is_passing = found, True
        step.node = ast.Expr(observed)
        return True

    def _written(self, stated: ast.expr) -> ast.expr:
        match stated:
            case ast.Call(ast.Name(name), [value]) if name in TOLERANCES:
                text = self._names.code_for(self._names.evaluate(value))
                if text and len(text) <= MAX_LITERAL:
                    stated = ast.Call(stated.func, [expression(text)], stated.keywords)
        return self._recorder.folded(stated)

    def _sides(self, test: ast.expr) -> tuple[ast.expr, ast.expr, ast.cmpop] | None:
        match test:
            case ast.Compare(left, [ast.Is() as sign], [ast.Constant() as right]):
                return left, right, sign
            case ast.Compare(left, [ast.Eq() as sign], [right]):
                sides = self._apart(left, right)
                return sides and (*sides, sign)
        return None

    def _apart(self, left: ast.expr, right: ast.expr) -> tuple[ast.expr, ast.expr] | None:
        """The side that is the answer's work, and the one that is expected of it."""
        names = self._names
        tests: list[Callable[[ast.expr], bool]] = [
            names.is_pure,
            lambda it: names.is_pure(it, with_lent=True),
            names.is_independent,
        ]
        for is_known in tests:
            if (is_first := is_known(left)) != is_known(right):
                return (right, left) if is_first else (left, right)
        return None


def _is_array(value: object) -> bool:
    return bool(getattr(value, "shape", ()))


def _with_sides(test: ast.expr, sides: tuple[ast.expr, ast.expr], *new: ast.expr) -> ast.expr:
    """A copy, for which `deepcopy` is told that it has copied the sides already."""
    return copy.deepcopy(test, {id(old): it for old, it in zip(sides, new, strict=True)})


def _require(passed: object) -> None:
    if not passed:
        raise AssertionError
