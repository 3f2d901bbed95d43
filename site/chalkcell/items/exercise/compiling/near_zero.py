"""Refuses an exercise whose results are so near 0 that a wrong one would pass for them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chalkcell.items.exercise.case_text import named
from chalkcell.items.exercise.exercise_runner import ExerciseRunner, calls
from chalkcell.problems import Refused
from chalkcell_grader.judging.answer_key import Case
from chalkcell_grader.values import DataValue, Plain, parts

# Below this, the default absolute tolerance would accept a result that is clearly wrong.
SMALL = 1e-6


class _Float(NamedTuple):
    case: int
    path: tuple[Plain, ...]
    value: float
    field: object  # Its path without list indexes, so that a list's items are judged together.


def require_results_apart_from_zero(runner: ExerciseRunner, cases: Sequence[Case]) -> None:
    spec = runner.exercise.spec
    if spec.compare or spec.absolute_tolerance is not None:
        return
    suspects = _suspects(cases, spec.tolerance, "tolerance" in spec.model_fields_set)
    for each in _without_rounding_errors(runner, cases, suspects) if suspects else ():
        message = (
            f"{each.value:g}, in the result of {named(cases[each.case])}, is so near "
            f"0 that wrong results would be within {spec.tolerance:g} of it; add "
            "`absolute_tolerance: 0` if its size matters, or "
            f"`absolute_tolerance: {spec.tolerance:g}` if it stands for 0"
        )
        raise Refused(runner.exercise.file.problem(("solution",), message))


def _suspects(cases: Sequence[Case], tolerance: float, is_chosen: bool) -> list[_Float]:
    floats = [each for at, case in enumerate(cases) for each in _floats(case.expected, at)]
    largest: dict[object, float] = {}
    for each in floats:
        field = cases[each.case].subject, each.field
        largest[field] = max(largest.get(field, 0), abs(each.value))
    return [
        each
        for each in floats
        if largest[cases[each.case].subject, each.field] < (tolerance if is_chosen else SMALL)
        # One drawn case near 0 does no harm, since the other draws still catch a wrong answer.
        or (abs(each.value) < tolerance and not is_chosen and not cases[each.case].is_drawn)
    ]


def _without_rounding_errors(
    runner: ExerciseRunner, cases: Sequence[Case], suspects: list[_Float]
) -> Iterator[_Float]:
    """A 1e-17 that stands for 0 changes greatly when floats are nudged; a real one does not."""
    spec = runner.exercise.spec
    nudged = runner.call("mutation.nudged", {"code": spec.solution, "setup": spec.setup})
    answer = runner.as_solution(nudged.get("solution", spec.solution))
    attempt = runner.attempt(answer.under(setup=nudged.get("setup", spec.setup)), calls(cases))
    results = {at: each.value for at, each in enumerate(attempt.outcomes) if not each.error}
    again = {it[:2]: it.value for at, value in results.items() for it in _floats(value, at)}
    for each in suspects:
        is_stable = math.isclose(again.get(each[:2], 0), each.value, rel_tol=0.01)
        if is_stable or each.case not in results:
            yield each


def _floats(
    value: Plain, case: int, path: tuple[Plain, ...] = (), field: tuple[Plain, ...] = ()
) -> Iterator[_Float]:
    is_figure = isinstance(value, DataValue) and value.type_name() == "Figure"
    value = value.basic() if isinstance(value, DataValue) and not is_figure else parts(value)
    if isinstance(value, float | complex):
        if 0 < abs(value) < math.inf:
            yield _Float(case, path, value if isinstance(value, float) else abs(value), field)
    elif isinstance(value, dict | tuple | list | frozenset):
        is_named = isinstance(value, dict | tuple)
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _floats(item, case, (*path, key), (*field, key) if is_named else field)
