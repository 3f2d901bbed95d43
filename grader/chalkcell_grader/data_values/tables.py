"""A DataFrame or a Series, with what counts in it if it is an expected value."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chalkcell_grader.value_text import shorten, show
from chalkcell_grader.values import DataValue, Decoder, Plain, Wire, for_authors, to_wire

from .packing import typed
from .times import TimeValue, column_wire, read_column

MAX_COLUMNS = 20_000
SHOWN_ROWS = 6
SHOWN_COLUMNS = 6
_MAX_CELL = 24


class TableColumn(NamedTuple):
    name: Plain  # For an index, a tuple of the names of its levels.
    cells: list[Plain]  # `None` is a missing value of any kind.
    dtype: str = ""  # Its family, such as `int` or `category`.


@dataclass(eq=False)
class DataTable(DataValue):
    index: TableColumn
    columns: list[TableColumn]
    is_series: bool = False
    # What of the index counts: nothing, `labels` that go with their rows, or `numbers` from 0 up.
    index_rule: str = ""
    # The lengths of the runs of rows within which order is free. None frees it altogether.
    runs: tuple[int, ...] | None = ()
    ordered_columns: bool = False
    # A column of one of these families matches no other, even without `exact_types`.
    exact_dtypes: tuple[str, ...] = ()

    def type_name(self) -> str:
        return "Series" if self.is_series else "DataFrame"

    @property
    def height(self) -> int:
        return len(self.index.cells)

    @property
    def names(self) -> list[Plain]:
        return [column.name for column in self.columns]

    @property
    def is_numbered(self) -> bool:
        """Whether its index is the one that a new table has."""
        cells = self.index.cells
        is_unnamed = all(name is None for name in self.index.name)
        return is_unnamed and cells == [*range(len(cells))] and bool not in map(type, cells[:2])

    def wire(self) -> Wire:
        index, *columns = (
            [to_wire(name), column_wire(cells), dtype]
            for name, cells, dtype in (self.index, *self.columns)
        )
        runs = None if self.runs is None else [*self.runs]
        rules = [self.index_rule, runs, self.ordered_columns, [*self.exact_dtypes]]
        return ["table", self.is_series, self.height if self.is_numbered else index, columns, rules]

    def inner(self) -> Iterator[Plain]:
        return (cell for each in self.columns if each.dtype == "object" for cell in each.cells)

    def basic(self) -> Plain:
        index = _for_authors(self.index.cells)
        if self.is_series:
            return SeriesCopy(_for_authors(self.columns[0].cells), index, self.columns[0].name)
        return FrameCopy({it.name: _for_authors(it.cells) for it in self.columns}, index)

    def text(self) -> str:
        index = f", index={cells_text(self.index.cells)}" if self.index_rule else ""
        if self.is_series:
            return f"Series({cells_text(self.columns[0].cells)}{index})"
        columns = (f"{show(it.name)}: {cells_text(it.cells)}" for it in self.columns[:40])
        return f"DataFrame({{{', '.join(columns)}}}{index})"

    def preview(self) -> str:
        columns = [TableColumn(self.index_title, self.index.cells), *self.columns[:SHOWN_COLUMNS]]
        texts = [
            [name_text(name), *(short_cell(cell, quoted=False) for cell in cells[:SHOWN_ROWS])]
            for name, cells, _ in columns
        ]
        if self.is_series:
            texts[1][0] = ""
        if len(self.columns) > SHOWN_COLUMNS:
            texts.append(["…"] * len(texts[0]))
        aligned = [[" " * (max(map(_width, it)) - _width(t)) + t for t in it] for it in texts]
        lines = ["  ".join(row).rstrip() for row in zip(*aligned, strict=True)]
        shape = (self.height,) if self.is_series else (self.height, len(self.columns))
        more = ["…"] if self.height > SHOWN_ROWS else []
        return "\n".join([f"{self.type_name()} {shape}", *filter(None, lines), *more])

    @property
    def index_title(self) -> str:
        return ", ".join(name_text(name) for name in self.index.name[:9] if name is not None)


class SeriesCopy(list[Plain]):
    """What `compare` is given for a Series: its values."""

    def __init__(self, values: list[Plain], index: list[Plain], name: Plain) -> None:
        super().__init__(values)
        vars(self).update(index=index, name=name, shape=(len(index),))


class FrameCopy(dict[Plain, list[Plain]]):
    """What `compare` is given for a DataFrame: the values of each column."""

    def __init__(self, columns: dict[Plain, list[Plain]], index: list[Plain]) -> None:
        super().__init__(columns)
        self.index, self.columns, self.shape = index, [*columns], (len(index), len(columns))


def _for_authors(cells: list[Plain]) -> list[Plain]:
    return [
        math.nan if it is None else it.standard() if type(it) is TimeValue else for_authors(it)
        for it in cells
    ]


def numbered_table(columns: list[TableColumn], runs: tuple[int, ...] | None = ()) -> DataTable:
    return DataTable(TableColumn((None,), [*range(len(columns[0].cells))]), columns, runs=runs)


def cell_text(cell: Plain) -> str:
    return "nan" if cell is None else show(cell)


def short_cell(cell: Plain, *, quoted: bool = True) -> str:
    """For a cell that is not being compared digit by digit."""
    if type(cell) is float:
        return repr(float(f"{cell:.6g}") if abs(cell) < 1e4 else round(cell, 2))
    is_bare = not quoted and type(cell) is str and cell.isprintable() and cell == cell.strip() != ""
    return shorten(cell if is_bare else cell_text(cell), _MAX_CELL)


def name_text(name: Plain) -> str:
    return "" if name is None or name == "" else short_cell(name, quoted=False)


def cells_text(cells: Sequence[Plain], most: int = 10) -> str:
    return f"[{', '.join([*map(short_cell, cells[:most]), *['…'] * (len(cells) > most)])}]"


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)


def read_table(parts: list[Wire], decoder: Decoder, depth: int) -> DataTable:
    def column(wire: Wire) -> TableColumn:
        name, cells, dtype = typed(wire, list)
        [label, family] = decoder.values([name, typed(dtype, str)], depth)
        hash(label)
        return TableColumn(label, read_column(cells, decoder, depth), family)

    is_series, labels, wires, (index_rule, runs, ordered_columns, dtypes) = parts
    if type(labels) is int:
        decoder.spend(abs(labels))
    index = TableColumn((None,), [*range(labels)], "int") if type(labels) is int else column(labels)
    if len(typed(wires, list)) > MAX_COLUMNS or (typed(is_series, bool) and len(wires) != 1):
        raise ValueError("not a table")
    columns = [*map(column, wires)]
    if type(index.name) is not tuple or any(len(it.cells) != len(index.cells) for it in columns):
        raise ValueError("not a table")
    lengths = None if runs is None else tuple(typed(each, int) for each in typed(runs, list))
    if lengths and (min(lengths) < 1 or sum(lengths) != len(index.cells)):
        raise ValueError("not runs of its rows")
    exact_dtypes = tuple(typed(each, str) for each in typed(dtypes, list))
    rules = typed(index_rule, str), lengths, typed(ordered_columns, bool), exact_dtypes
    return DataTable(index, columns, is_series, *rules)
