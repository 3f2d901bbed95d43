"""Where two tables differ, in the terms that tell most about why."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Sequence

from chalkcell_grader.data_values.tables import (
    SHOWN_COLUMNS,
    SHOWN_ROWS,
    DataTable,
    TableColumn,
    cells_text,
    name_text,
    short_cell,
)
from chalkcell_grader.data_values.times import TimeValue
from chalkcell_grader.errors.causes import closest
from chalkcell_grader.judging.compare import Strictness
from chalkcell_grader.value_text import show
from chalkcell_grader.values import Plain
from chalkcell_grader.words import several

from .faults import DataFault
from .row_matching import ColumnPairs, pair_rows, same_cell, same_cells

_MAX_NAMED = 8
_MAX_TRIED = 30  # Columns, in the searches that only serve to explain a fault.
_KINDS = {int: "number", float: "number", str: "text", bool: "bool"}


def table_faults(
    got: DataTable, expected: DataTable, strictness: Strictness
) -> Iterator[DataFault]:
    """Both are Series, or both are DataFrames."""
    # A column's type is compared as a whole, so its cells need not be.
    lenient = strictness._replace(exact_types=False)
    own = {(None, 0): got.columns[0]} if got.is_series else _by_name(got)
    wanted = {(None, 0): expected.columns[0]} if got.is_series else _by_name(expected)
    if own.keys() != wanted.keys():
        missing = [column for name, column in wanted.items() if name not in own]
        extra = [column for name, column in own.items() if name not in wanted]
        yield from _column_faults(got, expected, missing, extra, lenient)
        return
    columns = [(own[name], column) for name, column in wanted.items()]
    if faults := [*_type_faults(columns, expected, strictness.exact_types)]:
        yield from faults
        return
    yield from _Rows(got, expected, columns, lenient).faults()
    if expected.ordered_columns and [*own] != [*wanted]:
        yield DataFault("column-order", {"names": _listed(expected.columns)})


def _by_name(table: DataTable) -> dict[tuple[Plain, int], TableColumn]:
    """Two columns may have one name."""
    seen: Counter[Plain] = Counter()
    found = {}
    for column in table.columns:
        found[column.name, seen[column.name]] = column
        seen[column.name] += 1
    return found


def _listed(columns: Sequence[TableColumn]) -> str:
    more = ["…"] * (len(columns) > _MAX_NAMED)
    return several([*(show(column.name) for column in columns[:_MAX_NAMED]), *more])


def _column_faults(
    got: DataTable,
    expected: DataTable,
    missing: list[TableColumn],
    extra: list[TableColumn],
    strictness: Strictness,
) -> Iterator[DataFault]:
    if moved := [each for each in missing if each.name in got.index.name and each.name is not None]:
        yield DataFault("column-in-index", {"names": _listed(moved)})
        missing = [each for each in missing if each.name not in got.index.name]
    unset = [name for name in expected.index.name if name not in (None, *got.index.name)]
    if moved := [each for each in extra if each.name in unset]:
        yield DataFault("index-in-columns", {"names": _listed(moved)})
        extra = [each for each in extra if each.name not in unset]
    wanted_names = {*expected.names}
    if repeated := [each for each in extra if each.name in wanted_names]:
        yield DataFault("repeated-columns", {"names": _listed(repeated)})
        extra = [each for each in extra if each.name not in wanted_names]
    for column in missing[:_MAX_NAMED]:
        close = isinstance(column.name, str) and closest(column.name, [it.name for it in extra])
        for at, other in enumerate(extra[:_MAX_TRIED]):
            is_alike = got.height and same_cells(other.cells, column.cells, strictness)
            if (close and other.name == close) or (is_alike and not close):
                names = {"got": show(other.name), "expected": show(column.name)}
                yield DataFault("misnamed-column", names)
                missing = [each for each in missing if each is not column]
                del extra[at]
                break
    if missing:
        yield DataFault("missing-columns", {"names": _listed(missing)})
    if kept := [each for each in extra if each.name in ("index", "level_0")]:
        yield DataFault("old-index-kept", {"names": _listed(kept)})
    if extra := [each for each in extra if each.name not in ("index", "level_0")]:
        yield DataFault("extra-columns", {"names": _listed(extra)})


def _type_faults(
    columns: list[tuple[TableColumn, TableColumn]], table: DataTable, exact_types: bool
) -> Iterator[DataFault]:
    for own, wanted in columns:
        got, expected = _kind(own), _kind(wanted)
        # A prompt that asks for integers is met by Python's own, in a column of objects.
        is_met = wanted.dtype == "int" and {*map(type, own.cells)} <= {int, type(None)}
        is_exact = exact_types or (wanted.dtype in table.exact_dtypes and not is_met)
        if is_exact and own.cells and wanted.cells and own.dtype != wanted.dtype:
            got, expected = own.dtype, wanted.dtype
        if got and expected and got != expected:
            facts = {"name": show(wanted.name), "got_type": got, "expected_type": expected}
            yield DataFault("series-type" if table.is_series else "column-type", facts)


def _kind(column: TableColumn) -> str:
    """Empty unless all that it holds is of one kind."""
    types = {*map(type, column.cells)} - {type(None)}
    if types == {TimeValue}:
        return str(next(filter(None, column.cells)).type_name())
    kinds = {_KINDS.get(each, "") for each in types}
    return kinds.pop() if len(kinds) == 1 else ""


class _Rows:
    def __init__(
        self,
        got: DataTable,
        expected: DataTable,
        columns: list[tuple[TableColumn, TableColumn]],
        strictness: Strictness,
    ) -> None:
        self.got, self.expected, self.columns, self.strictness = got, expected, columns, strictness
        self.cells = [(own.cells, wanted.cells) for own, wanted in columns]
        self.has_labels = expected.index_rule == "labels"
        self.labels = [(got.index.cells, expected.index.cells)] if self.has_labels else []

    def faults(self) -> Iterator[DataFault]:
        got, expected, counted = self.got, self.expected, self.labels + self.cells
        if got.height != expected.height:
            yield DataFault("row-count", {"got": got.height, "expected": expected.height})
            yield from self.unshared_rows()
        elif self.in_order(counted):
            if expected.index_rule == "numbers" and got.index.cells != expected.index.cells:
                yield DataFault("not-renumbered", {"got": cells_text(got.index.cells)})
        elif expected.runs is not None and self.in_any_order(counted):
            yield DataFault("row-order", {"row": self.first_out_of_place(counted)})
        elif self.has_labels and not self.in_any_order(self.labels):
            kinds = _kind(got.index), _kind(expected.index)
            if got.index_rule and all(kinds) and kinds[0] != kinds[1]:
                yield DataFault("index-type", {"got_type": kinds[0], "expected_type": kinds[1]})
            if self.in_any_order(self.cells):
                texts = [cells_text(table.index.cells) for table in (got, expected)]
                yield DataFault("index", {"got": texts[0], "expected": texts[1]})
            else:
                yield from self.unshared_rows()
        else:
            yield from self.wrong_cells()

    def in_order(self, pairs: ColumnPairs) -> bool:
        """In an order that the expected table allows."""
        if all(same_cells(got, expected, self.strictness) for got, expected in pairs):
            return True
        if (runs := self.expected.runs) == ():
            return False
        return self.in_any_order([*pairs, self.run_numbers()] if runs else pairs)

    def run_numbers(self) -> tuple[list[int], list[int]]:
        """A column that holds each row within its run."""
        runs = self.expected.runs or (1,) * self.expected.height
        numbers = [at for at, length in enumerate(runs) for _ in range(length)]
        return numbers, numbers

    def first_out_of_place(self, pairs: ColumnPairs) -> int:
        in_place = pair_rows([*pairs, self.run_numbers()], self.strictness).values()
        return min({*range(self.got.height)} - {*in_place}, default=0)

    def in_any_order(self, pairs: ColumnPairs) -> bool:
        return not pairs or len(pair_rows(pairs, self.strictness)) == self.expected.height

    def unshared_rows(self) -> Iterator[DataFault]:
        counted = self.labels + self.cells
        paired = pair_rows(self.labels or counted, self.strictness) if counted else {}
        if self.labels and not paired:
            paired = pair_rows(self.cells, self.strictness) if self.cells else {}
        sides = ("missing-rows", 1, {*paired}), ("extra-rows", 0, {*paired.values()})
        for id, side, taken in sides:
            table = (self.got, self.expected)[side]
            columns = [pair[side] for pair in self.columns[:SHOWN_COLUMNS]]
            if table.is_series:
                columns = [columns[0]._replace(name=None)]
            if self.has_labels:
                columns.insert(0, TableColumn(table.index_title, table.index.cells))
            if rows := [at for at in range(table.height) if at not in taken]:
                texts = [[short_cell(it.cells[at]) for it in columns] for at in rows[:SHOWN_ROWS]]
                heading = [name_text(each.name) for each in columns]
                yield DataFault(id, {"count": len(rows)}, [heading, *texts])

    def wrong_cells(self) -> Iterator[DataFault]:
        """Each expected row is set beside the answer's row that is most likely meant for it."""
        keys: ColumnPairs = self.labels
        if not keys:
            keys = [pair for pair in self.cells[:_MAX_TRIED] if self.in_any_order([pair])]
        is_aligned = all(same_cells(got, expected, self.strictness) for got, expected in keys)
        is_in_place = is_aligned and self.expected.runs == ()
        paired = {} if is_in_place else pair_rows([*self.labels, *self.cells], self.strictness)
        rows = [at for at in range(self.expected.height) if at not in paired]
        spare = sorted({*range(self.got.height)} - {*paired.values()})
        rest = [([got[at] for at in spare], [it[at] for at in rows]) for got, it in keys]
        near = pair_rows(rest, self.strictness) if rest else {}
        others = iter(sorted({*range(len(spare))} - {*near.values()}))
        places = [spare[near[at] if at in near else next(others)] for at in range(len(rows))]
        found = (it for pair in zip(places, rows, strict=True) for it in self.in_row(*pair, keys))
        # Rows that are only just within the tolerance of several others may have gone unpaired.
        yield from itertools.chain([next(found, DataFault("row-order", {"row": 0}))], found)

    def in_row(self, own: int, row: int, keys: ColumnPairs) -> Iterator[DataFault]:
        for got, expected in self.columns:
            cells = got.cells[own], expected.cells[row]
            if not same_cell(cells[0], cells[1], self.strictness):
                label = short_cell(self.got.index.cells[own])
                texts = (it[own] for it, _ in keys if type(it[own]) in (str, TimeValue))
                if not self.has_labels and (text := next(texts, None)):
                    label += f" ({short_cell(text, quoted=False)})"
                one, other = (math.nan if cell is None else cell for cell in cells)
                column = "" if self.got.is_series else name_text(expected.name)
                facts = {"row": label, "column": column, "got": one, "expected": other}
                yield DataFault("cell", facts)
