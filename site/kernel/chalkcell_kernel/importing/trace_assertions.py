"""Records what a traced `assert` looks at, and what it expects there."""

import ast
from collections.abc import Callable

from .code_templates import expression
from .expectations import MAX_LITERAL, can_be_sorted, of_truth, of_value
from .literals import literal
from .trace_names import TOLERANCES, TraceNames, Untraceable
from .trace_steps import StepRecorder


class AssertionTracer:
    def __init__(
        self, names: TraceNames, recorder: StepRecorder, printed: Callable[[], int]
    ) -> None:
        """`printed` tells how much has been printed so far."""
        self._names, self._recorder, self._printed = names, recorder, printed

    def trace(self, test: ast.expr) -> None:
        names = self._names
        if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
            for each in test.values:
                self.trace(each)
        elif names.is_pure(test):
            data = (names.values[name] for name in names.reach([test]) & names.known)
            if any(map(self._recorder.was_handed_over, data)):
                raise Untraceable
            _require(names.evaluate(test))
        elif not self._assert_value(self._as_equality(test)):
            test = self._recorder.folded(test)
            step = self._recorder.add(ast.Expr(test))
            _require(names.evaluate(test))
            step.expectation, step.is_passing = of_truth(test), True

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
        text = literal(expected)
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
                if text := literal(self._names.evaluate(value)):
                    stated = ast.Call(stated.func, [expression(text)], stated.keywords)
        return self._recorder.folded(stated)

    def _sides(self, test: ast.expr) -> tuple[ast.expr, ast.expr, ast.cmpop] | None:
        is_pure = self._names.is_pure
        match test:
            case ast.Compare(left, [ast.Is() as sign], [ast.Constant() as right]):
                return left, right, sign
            case ast.Compare(left, [ast.Eq() as sign], [right]):
                for lent in (False, True):
                    for observed, stated in ((left, right), (right, left)):
                        if is_pure(stated, with_lent=lent) and not is_pure(
                            observed, with_lent=lent
                        ):
                            return observed, stated, sign
        return None


def _require(passed: object) -> None:
    if not passed:
        raise AssertionError
