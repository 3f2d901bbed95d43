"""Sends two values, of which one is a `DataValue`, to the comparison for their kind."""

import math
from collections.abc import Iterator
from dataclasses import replace

from chalkcell_grader.data_values.drawings import Drawing, Layer, Plot
from chalkcell_grader.data_values.summaries import ArraySummary
from chalkcell_grader.data_values.tables import DataTable
from chalkcell_grader.data_values.times import TimeValue
from chalkcell_grader.judging.compare import Difference, Strictness, differences
from chalkcell_grader.value_text import show
from chalkcell_grader.values import Array, Plain
from chalkcell_grader.words import several

from .array_differences import ValuePath, summary_differences
from .drawing_differences import drawing_faults
from .faults import DataFault
from .table_differences import table_faults


def data_differences(
    got: Plain, expected: Plain, strictness: Strictness, path: ValuePath
) -> Iterator[Difference]:
    kinds = type(got), type(expected)
    if kinds == (DataTable, DataTable) and got.is_series != expected.is_series:
        yield Difference(path, "type", got, expected, _other_form(got, expected))
    elif kinds in ((DataTable, DataTable), (Drawing, Drawing)):
        find = table_faults if kinds[0] is DataTable else drawing_faults
        for fault in find(got, expected, strictness):
            if fault.id in ("cell", "item"):
                yield Difference(path, "value", fault.facts["got"], fault.facts["expected"], fault)
            else:
                yield Difference(path, "length", got, expected, fault)
    elif _stands_for_a_list(got, expected) and not strictness.exact_types:
        yield from differences(_as_array(got, expected), expected, strictness, path)
    elif ArraySummary in kinds:
        yield from summary_differences(got, expected, strictness, path)
    elif TimeValue in kinds:
        time, other = (got, expected) if kinds[0] is TimeValue else (expected, got)
        if not (time.matches(other) or (type(other) is int and other == time.nanoseconds)):
            yield Difference(path, "value", got, expected)
    else:
        yield Difference(path, "type", got, expected)


def _stands_for_a_list(got: Plain, expected: Plain) -> bool:
    is_series = type(got) is DataTable and got.is_series
    return is_series and isinstance(expected, list | ArraySummary)


def _as_array(series: DataTable, expected: Plain) -> Array:
    """A missing value is `None` where that is expected, and otherwise `nan`."""
    items = expected if isinstance(expected, list) else []
    nones = {at for at, item in enumerate(items) if item is None}
    cells = enumerate(series.columns[0].cells)
    return Array(math.nan if cell is None and at not in nones else cell for at, cell in cells)


def _other_form(got: DataTable, expected: DataTable) -> DataFault | None:
    if not got.is_series:
        return DataFault("frame-for-series") if len(got.columns) == 1 else None
    if moved := [name for name in expected.names if name in got.index.name and name is not None]:
        return DataFault("column-in-index", {"names": several(map(show, moved))})
    return DataFault("series-for-frame") if len(expected.columns) == 1 else None


def as_wrong_value(got: Plain, expected: Plain) -> Plain:
    """A wrong program's result, with only that counting in it which counts in the expected one."""
    if isinstance(got, ArraySummary):
        (smaller := replace(got)).shrink(coarse=True)
        return smaller
    if isinstance(got, DataTable) and isinstance(expected, DataTable):
        rule = "labels" if expected.index_rule and got.index_rule else expected.index_rule
        runs = None if expected.runs is None else ()
        return replace(
            expected,
            index=got.index,
            columns=got.columns,
            is_series=got.is_series,
            index_rule=rule,
            runs=runs,
        )
    if isinstance(got, Drawing) and isinstance(expected, Drawing) and expected.plots:
        wanted = expected.plots + expected.plots[-1:] * len(got.plots)
        return Drawing([*map(_as_wrong_plot, got.plots, wanted)])
    if type(got) is dict and type(expected) is dict:
        return {key: as_wrong_value(item, expected.get(key)) for key, item in got.items()}
    if type(got) in (list, tuple) and type(expected) in (list, tuple) and len(got) == len(expected):
        return type(got)(map(as_wrong_value, got, expected))
    return got


def _as_wrong_plot(got: Plot, expected: Plot) -> Plot:
    """A label that it lacks is kept as an empty one, since that may be its very mistake."""
    wanted = dict(expected.layers)
    layers = [Layer(kind, as_wrong_value(it, wanted.get(kind))) for kind, it in got.layers]
    return Plot(layers, {name: got.labels.get(name, "") for name in expected.labels})


def canonical(value: Plain) -> Plain:
    """Lists and scalars that are equal for data values that are wrong in the same way."""
    if isinstance(value, DataTable):
        columns = value.columns
        if not value.ordered_columns:
            columns = sorted(columns, key=lambda column: show(column.name))
        index = [value.index.cells] if value.index_rule else []
        rows = [*zip(*index, *(each.cells for each in columns), strict=True)]
        names = None if value.is_series else [each.name for each in columns]
        typed = [each.dtype in value.exact_dtypes for each in columns]
        return [names, typed, rows if value.runs is not None else sorted(rows, key=show)]
    if isinstance(value, Drawing):
        return [[plot.labels, [*map(list, plot.layers)]] for plot in value.plots]
    return [value.shape, value.sample] if isinstance(value, ArraySummary) else value.text()
