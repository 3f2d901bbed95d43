"""Where two drawings differ: in what is plotted, and then in its labels."""

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from chalkcell_grader.data_values.drawings import LAYER_KINDS, LEGEND, NAME, Drawing, Layer, Plot
from chalkcell_grader.data_values.tables import DataTable, TableColumn
from chalkcell_grader.judging.compare import Strictness, differences, same
from chalkcell_grader.value_text import show
from chalkcell_grader.values import Plain

from .faults import DataFault
from .row_matching import same_cells
from .straight_lines import straight_ends
from .table_differences import table_faults

# matplotlib works out the slices of a pie in single precision.
_PIE_TOLERANCE = 1e-5


def drawing_faults(got: Drawing, expected: Drawing, strictness: Strictness) -> Iterator[DataFault]:
    strictness = strictness._replace(exact_types=False)
    if len(got.plots) != len(expected.plots):
        counts = {"got": len(got.plots), "expected": len(expected.plots)}
        yield DataFault("plot-count", counts) if got.plots else DataFault("nothing-drawn")
        return
    for number, (own, wanted) in enumerate(zip(got.plots, expected.plots, strict=True), 1):
        faults = itertools.chain(_in_layers(own, wanted, strictness), _in_labels(own, wanted))
        yield from (replace(each, plot=number if got.plots[1:] else 0) for each in faults)


def _in_labels(got: Plot, expected: Plot) -> Iterator[DataFault]:
    for name, wanted in expected.labels.items():
        own = got.labels.get(name, "")
        if name == "title" and own != wanted and wanted:
            own = wanted if got.labels.get("suptitle") == wanted else own
        if name == LEGEND:  # The answer may name more than the solution does.
            is_right = {*wanted.splitlines()} <= {*own.splitlines()} and bool(own) == bool(wanted)
            texts = [show(each.splitlines()) for each in (own, wanted)]
        else:
            is_right, texts = own == wanted, [show(own), show(wanted)]
        if not is_right:
            facts = {"label": name, "got": texts[0], "expected": texts[1]}
            yield DataFault("label" if own else "no-label", facts)


def _in_layers(got: Plot, expected: Plot, usual: Strictness) -> Iterator[DataFault]:
    counts = [Counter(layer.kind for layer in plot.layers) for plot in (got, expected)]
    if counts[0] != counts[1]:
        yield DataFault("layers", {"got_layers": counts[0], "expected_layers": counts[1]})
        return
    named = {*expected.labels.get(LEGEND, "").splitlines()}
    # Where the legend itself is wrong, that says more than which mark has which entry.
    named = named if named <= {*got.labels.get(LEGEND, "").splitlines()} else set()
    for_pies = usual._replace(absolute=max(usual.absolute, _PIE_TOLERANCE))
    for kind in counts[1]:
        own, wanted = ([it for it in plot.layers if it.kind == kind] for plot in (got, expected))
        strictness = for_pies if kind == "pie" else usual
        own, wanted = _unmatched(own, wanted, named, strictness)
        if wanted and named and not _unmatched(own, wanted, set(), strictness)[1]:
            yield DataFault("legend-entries", layer=kind)
        elif wanted:
            own, wanted = _unmatched(own, wanted, set(), strictness)
            faults = _in_layer(own[0], wanted[0], set(), strictness)
            yield from (replace(each, layer=kind) for each in faults)


def _unmatched(
    got: list[Layer], expected: list[Layer], named: set[str], strictness: Strictness
) -> tuple[list[Layer], list[Layer]]:
    """Lines may be drawn in any order."""
    spare, left = list(got), []
    for layer in expected:
        matches = (at for at, it in enumerate(spare) if _matches(it, layer, named, strictness))
        if (at := next(matches, None)) is None:
            left.append(layer)
        else:
            del spare[at]
    return spare, left


def _matches(got: Layer, expected: Layer, named: set[str], strictness: Strictness) -> bool:
    if expected.kind == "imshow":
        return same(got.content, expected.content, strictness)
    own, wanted = _comparable(got, expected, named)
    if ends := _ends_of_both(expected.kind, own, wanted):
        return same(ends[0], ends[1], strictness)
    if wanted.runs == () and own.names == wanted.names:  # This spares looking for the reason.
        pairs = zip(own.columns, wanted.columns, strict=True)
        return all(same_cells(one.cells, other.cells, strictness) for one, other in pairs)
    return next(table_faults(own, wanted, strictness), None) is None


def _in_layer(
    got: Layer, expected: Layer, named: set[str], strictness: Strictness
) -> Iterator[DataFault]:
    if expected.kind == "imshow":
        for found in differences(got.content, expected.content, strictness):
            fault = found.fault or DataFault("item", {"place": found.path})
            values = {"got": found.got, "expected": found.expected} if fault.id == "item" else {}
            yield replace(fault, facts={**fault.facts, **values})
        return
    own, wanted = _comparable(got, expected, named)
    ends = _ends_of_both(expected.kind, own, wanted)
    # Through the same places, the values that differ say more than the ends do.
    if ends and not same_cells(own.columns[0].cells, wanted.columns[0].cells, strictness):
        texts = [", ".join(f"({x:.10g}, {y:.10g})" for x, y in each) for each in ends]
        yield DataFault("line-ends", {"got": texts[0], "expected": texts[1]})
        return
    for fault in table_faults(own, wanted, strictness):
        # A mark is no row, and has no columns, so these are put in other words.
        renamed = {"row-count": "mark-count", "row-order": "mark-order", "column-type": "axis-type"}
        yield replace(fault, id=renamed.get(fault.id, fault.id))


def _ends_of_both(kind: str, got: DataTable, expected: DataTable) -> list[Plain] | None:
    """None unless both are straight lines."""
    if kind == "plot" and (wanted := straight_ends(expected)) and (own := straight_ends(got)):
        return [own, wanted]
    return None


def _comparable(got: Layer, expected: Layer, named: set[str]) -> tuple[DataTable, DataTable]:
    """Both tables, with only what the expected one asks for."""
    own, wanted = ({it.name: it.cells for it in each.content.columns} for each in (got, expected))
    blank = [None] * got.content.height
    place = LAYER_KINDS[expected.kind].columns[0]
    names, wanted_names = own.pop(NAME, blank), wanted.pop(NAME, None)
    if expected.kind == "pie":
        if wanted_names:
            own[NAME], wanted[NAME] = names, wanted_names
    elif expected.kind == "boxplot" and not (wanted_names and wanted_names[1:]):
        del own[place], wanted[place]  # pandas names even a lone box, and seaborn starts at 0.
    elif wanted_names:
        if (
            not LAYER_KINDS[expected.kind].is_merged
            and any(names)
            and len(names) == len(wanted_names)
        ):
            # pandas names only some of a long line's points.
            pairs = [
                (a, b) if a and b else (None, None)
                for a, b in zip(names, wanted_names, strict=True)
            ]
            names, wanted_names = ([pair[side] for pair in pairs] for side in (0, 1))
        own[place], wanted[place] = _either(names, own[place]), _either(wanted_names, wanted[place])
    for base in {"bottom", "left"} & wanted.keys():
        if not any(own[base]) and not any(wanted[base]):  # Feedback is clearer without it.
            del own[base], wanted[base]
    legends = own.pop(LEGEND, blank), wanted.pop(LEGEND, [])
    if named and any(legends[1]):
        asked = named.intersection(it for it in legends[1] if type(it) is str)
        own[LEGEND], wanted[LEGEND] = (
            [it if type(it) is str and it in asked else None for it in each] for each in legends
        )
    return _table(got, own), _table(expected, wanted)


def _either(names: list[Plain], places: list[Plain]) -> list[Plain]:
    return [place if name is None else name for name, place in zip(names, places, strict=True)]


def _table(layer: Layer, columns: dict[str, list[Plain]]) -> DataTable:
    table: DataTable = layer.content
    return replace(table, columns=[TableColumn(*each) for each in columns.items()], index_rule="")
