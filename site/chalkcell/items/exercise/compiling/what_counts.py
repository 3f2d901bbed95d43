"""Marks in each expected table and figure what an answer has to match, and what is free.

The exercise's keys and prompt decide, and then its solution: what that leaves to pandas is free.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from chalkcell.items.exercise.exercise_runner import ExerciseRunner, calls
from chalkcell.items.exercise.exercise_spec import ExerciseSpec
from chalkcell.problems import Refused
from chalkcell_grader.data_values.drawings import LAYER_KINDS, NAME, Drawing
from chalkcell_grader.data_values.summaries import ArraySummary
from chalkcell_grader.data_values.tables import DataTable
from chalkcell_grader.judging.answer_key import Case
from chalkcell_grader.judging.data.row_matching import pair_rows, runs_between
from chalkcell_grader.running.rules import code_of_parts
from chalkcell_grader.values import DataValue, Plain, nested

from .table_demands import table_demands

_ALWAYS_COUNTED = ("xscale", "yscale")
# A coarse summary lets a number be out by 300 times the tolerance, which must still be little.
_MOST_FOR_COARSE = 1e-6
# Generated cases have exact summaries until those cover this many numbers.
_EXACT_IN_GENERATED = 500_000


def settle_what_counts(runner: ExerciseRunner, cases: Sequence[Case]) -> None:
    """It changes the cases' expected values in place."""
    found = [
        (case, it) for case in cases for it in nested(case.expected) if isinstance(it, DataValue)
    ]
    spec = runner.exercise.spec
    _shrink_summaries(cases, spec)
    if not any(isinstance(value, DataTable | Drawing) for _, value in found):
        return
    demands, choices = table_demands(spec), solution_choices(runner, cases)
    for _, value in found:
        for plot in value.plots if isinstance(value, Drawing) else ():
            kept = (*choices["labels"], *_ALWAYS_COUNTED)
            plot.labels = {name: text for name, text in plot.labels.items() if name in kept}
    for case in cases:
        for table in tables_in(case.expected):
            table.index_rule = _index_rule(table, demands.index, choices)
            table.ordered_columns = demands.column_order or False
            table.exact_dtypes = demands.dtypes
    if demands.row_order is False:
        for table in (each for case in cases for each in _ordered_in(case.expected)):
            table.runs = None
        return
    for variation in ("ties",) if demands.row_order else ("ties", "groups"):
        for case, other in varied_results(runner, cases, choices, variation):
            for table, moved in zip(_ordered_in(case.expected), _ordered_in(other), strict=False):
                _free_moved_rows(table, moved, spec, is_wholly=variation == "groups")


def _shrink_summaries(cases: Sequence[Case], spec: ExerciseSpec) -> None:
    """Fifty exact ones would make a large download, so later generated cases get coarse ones."""
    is_fine = max(spec.strictness.relative, spec.strictness.absolute) <= _MOST_FOR_COARSE
    covered = 0
    for case in cases:
        summaries = [each for each in nested(case.expected) if isinstance(each, ArraySummary)]
        is_generated = case.group == "generated"
        for summary in summaries:
            summary.shrink(coarse=is_fine and is_generated and covered >= _EXACT_IN_GENERATED)
        covered += is_generated * sum(each.size for each in summaries if not each.is_whole)


def solution_choices(runner: ExerciseRunner, cases: Sequence[Case]) -> dict[str, Any]:
    exercise = runner.exercise
    around = [*code_of_parts(runner.uses), *(case.call for case in cases)]
    request = {"code": exercise.spec.solution, "setup": exercise.spec.setup, "around": around}
    reply = runner.call("mutation.choices", request)
    if "error" in reply:
        message = f"the solution of `{exercise.id}` could not be read: {reply['error']}"
        raise Refused(exercise.file.problem(("solution",), message))
    return reply


def varied_results(
    runner: ExerciseRunner, cases: Sequence[Case], choices: dict[str, Any], variation: str
) -> Iterator[tuple[Case, Plain]]:
    """What the solution gives with its `ties`, or its `groups`, the other way round."""
    if choices[variation]:
        answer = runner.as_solution(choices[variation], cases)
        slower = answer.under(setup=choices["setup"], seconds=2 * answer.rules.seconds)
        for case, outcome in zip(
            cases, runner.attempt(slower, calls(cases)).outcomes, strict=False
        ):
            if outcome.ending == "returned":
                yield case, case.result_of(outcome)


def tables_in(value: Plain) -> list[DataTable]:
    """Those that are no part of a figure."""
    every = [*nested(value)]
    layers = {id(it) for each in every if isinstance(each, Drawing) for it in each.inner()}
    return [each for each in every if isinstance(each, DataTable) and id(each) not in layers]


def _ordered_in(value: Plain) -> list[DataTable]:
    """The tables, and the marks of a figure, whose order could be a matter of choice."""
    drawings = (each for each in nested(value) if isinstance(each, Drawing))
    layers = (layer for drawing in drawings for plot in drawing.plots for layer in plot.layers)
    return tables_in(value) + [
        content
        for kind, content in layers
        # A line through numbers is another line if it takes them in another order.
        if LAYER_KINDS[kind].is_ordered and (LAYER_KINDS[kind].is_merged or NAME in content.names)
    ]


def _index_rule(table: DataTable, counts: bool | None, choices: dict[str, Any]) -> str:
    if counts is not None:
        return "" if not counts else "numbers" if table.is_numbered else "labels"
    # Unnamed integers are mostly the numbers that rows had before they were filtered or sorted.
    is_chosen = choices["sets_index"] or (choices["makes_series"] and table.is_series)
    return "labels" if table.index_rule or (is_chosen and not table.is_numbered) else ""


def _free_moved_rows(
    table: DataTable, moved: DataTable, spec: ExerciseSpec, *, is_wholly: bool
) -> None:
    if table.height != moved.height or table.runs is None:
        return
    others = {column.name: column.cells for column in moved.columns}
    is_layer = not any(column.dtype for column in table.columns)
    if {*table.names} != others.keys() and not table.is_series:
        return
    # Under a name, a mark's place on the axis only says where it comes.
    columns = table.columns[1:] if is_layer and NAME in table.names else table.columns
    cells = [(others.get(it.name, moved.columns[0].cells), it.cells) for it in columns]
    with_index = [*cells, (moved.index.cells, table.index.cells)]
    strictness = spec.strictness._replace(exact_types=False)
    for pairs in [with_index] if table.index_rule == "labels" else [with_index, cells]:
        if len(pairing := pair_rows(pairs, strictness)) == table.height:
            runs = _joined(table.runs, runs_between(pairing))
            is_free = is_wholly and len(runs) == 1 and table.height > 1
            table.runs = None if is_free else () if len(runs) == table.height else runs
            return


def _joined(one: tuple[int, ...], other: tuple[int, ...]) -> tuple[int, ...]:
    """Runs that end only where both do."""
    ends = sorted({*itertools.accumulate(one or other)} & {*itertools.accumulate(other)})
    return tuple(after - before for before, after in itertools.pairwise([0, *ends]))
