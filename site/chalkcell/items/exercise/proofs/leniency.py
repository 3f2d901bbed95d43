"""Tells the author what an answer may get away with in a table or a figure, and what it may not."""

import re
from collections.abc import Iterator

from chalkcell.items.exercise.case_text import named
from chalkcell.items.exercise.compiled_exercise import CompiledExercise, behaviour_digest
from chalkcell.items.exercise.compiling.table_demands import TableDemands, table_demands
from chalkcell.items.exercise.compiling.what_counts import (
    solution_choices,
    tables_in,
    varied_results,
)
from chalkcell.items.exercise.exercise_runner import ExerciseRunner, calls
from chalkcell.items.exercise.exercise_spec import ExerciseSpec
from chalkcell.problems import Problem
from chalkcell_grader.data_values.drawings import Drawing
from chalkcell_grader.data_values.tables import DataTable
from chalkcell_grader.judging.answer_key import Case
from chalkcell_grader.judging.compare import same
from chalkcell_grader.values import nested

from .findings import Finding, problems_in

LARGE_KEY = 5_000_000

_KEYS = ("row_order", "index", "column_order")
_SPEAKS_OF_ORDER = re.compile(
    r"(?i)\b(sort\w*|ordered|in \w* ?order|\w+scending|alphabetical\w*|(\w+est|most \w+) first)\b"
    r"|排序|顺序|升序|降序|排列|从[大小高低多少]到"
)
_RENUMBERS = re.compile(r"reset_index\([^)]*drop *= *True|ignore_index *= *True")
_SPEAKS_OF_INDEX = re.compile(r"(?i)index|renumber|numbered|索引|编号")
_ARRANGES_COLUMNS = re.compile(r"\[\[|columns *=|\.insert\(")
_SORTS = re.compile(r"sort_values|nlargest|nsmallest|value_counts")


def may_be_lenient(compiled: CompiledExercise, runner: ExerciseRunner) -> bool:
    """Most exercises have no table and no figure, and so need no run."""
    spec, cases = compiled.item.spec, compiled.key.cases
    has_keys = spec.model_fields_set.intersection(_KEYS)
    is_possible = has_keys or runner.may_draw or _SORTS.search(spec.solution)
    is_large = len(compiled.key_text) > LARGE_KEY
    return bool(is_possible or is_large or any(tables_in(case.expected) for case in cases))


def leniency_problems(compiled: CompiledExercise, runner: ExerciseRunner) -> list[Problem]:
    exercise, cases = compiled.item, [*compiled.key.cases, *compiled.withheld]
    spec = exercise.spec

    def find() -> Iterator[Finding]:
        if not spec.compare:
            yield from _in_tables(spec, cases)
            yield from _ties(runner, cases)
        if runner.may_draw and not compiled.key.has_figures:
            yield from _unseen_drawing(runner, cases)
        if len(compiled.key_text) > LARGE_KEY and not spec.exam:
            size = f"Check downloads {len(compiled.key_text) / 1e6:.0f} MB of expected results"
            yield Finding(("solution",), f"{size}; use smaller cases, or withhold some", "note")

    parts = ["leniency", behaviour_digest(exercise, runner.sandbox), *spec.prompt.versions.values()]
    return problems_in(exercise.file, parts, find)


def _in_tables(spec: ExerciseSpec, cases: list[Case]) -> Iterator[Finding]:
    prompt = " ".join(spec.prompt.versions.values())
    tables = [table for case in cases for table in tables_in(case.expected)]
    drawings = (it for case in cases for it in nested(case.expected) if isinstance(it, Drawing))
    plots = (plot for drawing in drawings for plot in drawing.plots)
    bars = [it.content for plot in plots for it in plot.layers if it.kind in ("bar", "barh")]
    if not tables and not bars:
        for key in sorted(spec.model_fields_set.intersection(_KEYS)):
            yield Finding((key,), f"`{key}` does nothing, since no case gives a table", "note")
        return
    things, is_said = "rows" if tables else "bars", _SPEAKS_OF_ORDER.search(prompt)
    demands = table_demands(spec)
    yield from _read_in_prompt(spec, demands, has_tables=bool(tables))
    if demands.row_order is None and any(table.runs is None for table in tables + bars):
        message = (
            f"an answer may have its {things} in any order, since the solution does not sort them; "
            "add `row_order: true` if the task asks for an order, or else `row_order: false`"
        )
        yield Finding(("solution",), message, "warning" if is_said else "note")
    elif demands.row_order is None and not is_said and any(it.height > 1 for it in tables):
        message = (
            "an answer must have its rows in the solution's order, which the prompt does not "
            "mention; add `row_order: true` if that goes without saying, or else `row_order: false`"
        )
        yield Finding(("solution",), message, "note")
    if demands.index is None and any(not table.index_rule for table in tables):
        renumbers, is_asked = _RENUMBERS.search(spec.solution), _SPEAKS_OF_INDEX.search(prompt)
        if renumbers or is_asked:
            message = (
                "an answer may have any index, since the solution's only numbers its rows; "
                "add `index: true` if the task asks for those numbers, or else `index: false`"
            )
            yield Finding(("solution",), message, "warning" if renumbers and is_asked else "note")
    is_arranged = _ARRANGES_COLUMNS.search(spec.solution) and is_said
    if demands.column_order is None and is_arranged and any(map(_has_columns, tables)):
        message = (
            "an answer may have its columns in any order; add `column_order: true` if the task "
            "asks for one, or else `column_order: false`"
        )
        yield Finding(("solution",), message, "note")


def _read_in_prompt(
    spec: ExerciseSpec, demands: TableDemands, *, has_tables: bool
) -> Iterator[Finding]:
    for key in _KEYS if has_tables else ("row_order",):
        if getattr(spec, key) is None and (counts := getattr(demands, key)) is not None:
            message = (
                f"the prompt is read as `{key}: {str(counts).lower()}`; add that to the exercise, "
                f"or `{key}: {str(not counts).lower()}` if the prompt means something else"
            )
            yield Finding(("prompt",), message, "note")


def _has_columns(table: DataTable) -> bool:
    return len(table.columns) > 1


def _ties(runner: ExerciseRunner, cases: list[Case]) -> Iterator[Finding]:
    """Tied rows may change places, but not where the tie decides which rows the result has."""
    spec = runner.exercise.spec
    if not _SORTS.search(spec.solution):
        return
    for case, other in varied_results(runner, cases, solution_choices(runner, cases), "ties"):
        if not same(other, case.expected, spec.strictness):
            message = (
                f"on {named(case)} the result depends on how pandas breaks a tie, so a right "
                "answer that breaks it in another way would fail; avoid the tie, or give a rule "
                'for it in the prompt and sort by a second column or with `kind="stable"`'
            )
            yield Finding(("solution",), message, "note")
            return


def _unseen_drawing(runner: ExerciseRunner, cases: list[Case]) -> Iterator[Finding]:
    spec = runner.exercise.spec
    if any(case.draws is False for case in spec.written_cases()):
        return
    written = [case for case in cases if not case.is_drawn]
    attempt = runner.attempt(runner.as_solution(spec.solution, written), calls(written))
    for case, outcome in zip(written, attempt.outcomes, strict=False):
        if getattr(outcome.drawn, "plots", None):
            message = (
                f"the solution draws on {named(case)}, but no case compares the whole figure; "
                "add `draws: true` to a case, or `draws: false` if the cases test enough of it"
            )
            yield Finding(("solution",), message, "note")
            return
