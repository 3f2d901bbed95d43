"""pandas' tables, indexes, arrays and scalars."""

import datetime
import math
import sys
from typing import Any

from chalkcell_grader.data_values.tables import MAX_COLUMNS, DataTable, TableColumn
from chalkcell_grader.data_values.times import TimeValue
from chalkcell_grader.values import Encoder, PastLimit, Plain, Wire, decode

from .numpy_adapter import array_wire

_FAMILIES = {
    "b": "bool",
    "i": "int",
    "u": "int",
    "f": "float",
    "M": "datetime",
    "m": "timedelta",
}
_NANOSECONDS = {"s": 10**9, "ms": 10**6, "us": 10**3, "ns": 1}
# The names that `value_counts` gives its result, whose index holds the values that it counted.
_OF_COUNTS = ("count", "proportion")


def adapt(value: Any, encoder: Encoder) -> Wire:
    pandas = sys.modules["pandas"]
    if isinstance(value, pandas.DataFrame | pandas.Series):
        with encoder.in_bulk():
            return _table(value, encoder).wire()
    if isinstance(value, pandas.Index | pandas.api.extensions.ExtensionArray):
        with encoder.in_bulk():
            encoder.require_room(len(value))
        return array_wire(value.to_numpy(), encoder, type(value).__name__)
    if value is pandas.NA or value is pandas.NaT:
        return encoder.value(math.nan)
    if isinstance(value, pandas.Timestamp | pandas.Timedelta):
        return encoder.value(_time(value).standard())
    if isinstance(value, pandas.Period | pandas.Interval):
        return encoder.value(str(value))
    return NotImplemented


def _table(value: Any, encoder: Encoder) -> DataTable:
    is_series = value.ndim == 1
    if not is_series and value.shape[1] > MAX_COLUMNS:
        raise PastLimit("large")
    encoder.require_room(value.size)
    columns = [
        TableColumn(_label(name, encoder), *_cells(column, encoder))
        for name, column in ([(value.name, value)] if is_series else value.items())
    ]
    names = tuple(_label(name, encoder) for name in value.index.names)
    levels = [_cells(value.index.get_level_values(at), encoder) for at in range(len(names))]
    if len(levels) == 1:
        index = TableColumn(names, *levels[0])
    else:
        index = TableColumn(names, [*zip(*(cells for cells, _ in levels), strict=True)], "object")
    is_counted = is_series and columns[0].name in _OF_COUNTS
    has_labels = names != (None,) or not set(map(type, index.cells)) <= {int}
    has_labels |= is_counted and not isinstance(value.index, sys.modules["pandas"].RangeIndex)
    return DataTable(index, columns, is_series, "labels" if has_labels else "")


def _label(name: object, encoder: Encoder) -> Plain:
    return decode(encoder.pairs([(name, None)])[0])


def _cells(column: Any, encoder: Encoder) -> tuple[list[Plain], str]:
    """The cells of a Series or an Index, and the family of its type."""
    numpy, dtype = sys.modules["numpy"], column.dtype
    encoder.spend(len(column))
    family = "category" if dtype.name == "category" else _FAMILIES.get(dtype.kind, "object")
    if dtype.kind in "mM" and isinstance(dtype, numpy.dtype):
        unit = _NANOSECONDS[numpy.datetime_data(dtype)[0]]
        counts = column.to_numpy().view("int64").tolist()
        cells: list[Plain] = [TimeValue(count * unit, dtype.kind == "m") for count in counts]
    else:
        cells = column.tolist()
    for at in numpy.flatnonzero(column.isna()).tolist():
        cells[at] = None
    kinds = set(map(type, cells)) - {type(None)}
    if kinds == {str}:
        encoder.spend(0, sum(map(len, filter(None, cells))))
        family = "text" if family == "object" else family
    elif not (kinds <= {bool, int, float, TimeValue} and family != "object"):
        cells = [_cell(each, encoder) for each in cells]
    return cells, family


def _cell(value: Any, encoder: Encoder) -> Plain:
    if value is None:
        return None
    if isinstance(value, datetime.date | datetime.timedelta):
        return _time(value)
    return decode(encoder.value(value))


def _time(value: Any) -> TimeValue:
    if isinstance(value, sys.modules["pandas"].Timestamp):
        found, rest = TimeValue.of(value.to_pydatetime(warn=False)), value.nanosecond
    elif isinstance(value, sys.modules["pandas"].Timedelta):
        whole = datetime.timedelta(value.days, value.seconds, value.microseconds)
        found, rest = TimeValue.of(whole), value.nanoseconds
    else:
        return TimeValue.of(value)
    return TimeValue(found.nanoseconds + rest, found.is_duration, found.offset)
