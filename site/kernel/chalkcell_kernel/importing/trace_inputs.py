"""Follows the arrays and other data that a test makes without the answer."""

import ast
import contextlib
from collections.abc import Iterator

from .code_templates import assignment, expression
from .expectations import MAX_LITERAL
from .given_values import random_state
from .trace_names import TraceNames
from .trace_steps import StepRecorder

_USUAL_DTYPES = ("float64", "int32", "int64", "bool")


class InputTracer:
    def __init__(self, names: TraceNames, recorder: StepRecorder, at_stake: set[str]) -> None:
        self._names, self._recorder, self._at_stake = names, recorder, at_stake

    @contextlib.contextmanager
    def watching(self, target: ast.expr, value: ast.expr) -> Iterator[None]:
        """Around an assignment's step. A case keeps that only if it reads the name."""
        names = self._names
        if not (isinstance(target, ast.Name) and names.is_independent(value)):
            yield
            return
        steps, reached, state = self._recorder.steps, names.reach([value]), random_state()
        is_early = not any(step.expectation or step.reads & self._at_stake for step in steps)
        yield
        made, moved = names.values[target.id], names.given.changed(reached, names.values)
        is_drawn = state != random_state()
        if moved or (is_drawn and not is_early):
            # A case would draw other numbers, since it skips earlier draws or its answer draws too.
            text = names.code_for(made)
            is_usual = str(getattr(made, "dtype", "bool")) in _USUAL_DTYPES
            are_generators = all("random" in type(names.values[it]).__module__ for it in moved)
            if not (text and len(text) <= MAX_LITERAL and is_usual and are_generators):
                return
            steps[-1].node, is_drawn = assignment(target, expression(text)), False
            steps[-1].reads = names.reach([steps[-1].node])
            for name in moved:
                names.given.note_data(name, names.values[name])
        steps[-1].on_demand |= not is_drawn and target.id not in names.seen
        names.given.note_data(target.id, made)
