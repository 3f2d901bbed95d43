"""What one or more figures show, whichever library drew them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from chalkcell_grader.value_text import shorten, show
from chalkcell_grader.values import DataValue, Decoder, Plain, Wire, for_authors, to_wire

from .packing import typed
from .tables import DataTable, TableColumn, cells_text, numbered_table

MAX_PLOTS = 200
MAX_LAYERS = 200  # In one plot.
LABELS = ("suptitle", "title", "xlabel", "ylabel", "xscale", "yscale", "legend")
# A layer's table may have these two beside its numbers: the text at each mark's place on the axis,
# and the text that the legend gives it.
NAME, LEGEND = "name", "legend"


class LayerKind(NamedTuple):
    columns: tuple[str, ...] = ()  # None for an image. The first is a mark's place on its axis.
    is_ordered: bool = False
    is_merged: bool = True  # Whether all the marks of this kind in a plot make one layer.


# They are named for the functions of matplotlib that draw them.
LAYER_KINDS = {
    "plot": LayerKind(("x", "y"), is_ordered=True, is_merged=False),
    "step": LayerKind(("x", "y"), is_ordered=True, is_merged=False),
    "scatter": LayerKind(("x", "y")),
    "bar": LayerKind(("x", "height", "bottom"), is_ordered=True),
    "barh": LayerKind(("y", "width", "left"), is_ordered=True),
    "boxplot": LayerKind(("position", "low", "q1", "median", "q3", "high"), is_ordered=True),
    "pie": LayerKind(("share",)),
    "axhline": LayerKind(("y",)),
    "axvline": LayerKind(("x",)),
    "errorbar": LayerKind(("x", "y", "to_x", "to_y")),
    "fill": LayerKind(("x", "y")),
    "imshow": LayerKind(is_merged=False),
}


class Layer(NamedTuple):
    kind: str
    content: Plain  # A `DataTable`, or for an image its array.


@dataclass
class Plot:
    """One pair of axes. `labels` has only those that it has, or that count."""

    layers: list[Layer]
    labels: dict[str, str] = field(default_factory=dict)


@dataclass(eq=False)
class Drawing(DataValue):
    plots: list[Plot]

    def type_name(self) -> str:
        return "Figure"

    def wire(self) -> Wire:
        plots = (
            [plot.labels, [[kind, to_wire(content)] for kind, content in plot.layers]]
            for plot in self.plots
        )
        return ["drawing", *plots]

    def inner(self) -> Iterator[Plain]:
        return (layer.content for plot in self.plots for layer in plot.layers)

    def basic(self) -> Plain:
        found = []
        for plot in self.plots:
            labels = {name: plot.labels.get(name, "") for name in LABELS}
            layers: dict[str, list[Plain]] = {kind: [] for kind in LAYER_KINDS}
            for kind, content in plot.layers:
                layers[kind].append(for_authors(content))
            found.append({**labels, LEGEND: labels[LEGEND].splitlines(), **layers})
        return found

    def text(self) -> str:
        return f"Figure({'; '.join(_calls(plot, 4, ', ') for plot in self.plots[:9])})"

    def preview(self) -> str:
        return "\n\n".join(_calls(plot, 8, "\n") for plot in self.plots[:9]) or "Figure()"


def _calls(plot: Plot, most: int, between: str) -> str:
    """Much as one would write it, which needs no translation."""
    calls = [f"{kind}({_arguments(content, most)})" for kind, content in plot.layers[:8]]
    for name, text in plot.labels.items():
        if text and text != "linear":
            calls.append(f"{name}({show(text.splitlines() if name == LEGEND else text)})")
    return between.join(calls)


def _arguments(content: Plain, most: int) -> str:
    if not isinstance(content, DataTable):
        return shorten(show(content), 20 * most)
    columns = {name: cells for name, cells, _ in content.columns}
    if all(columns.get(NAME) or [None]):  # The names say more than their places.
        columns[content.names[0] if "share" not in columns else "labels"] = columns[NAME]
    telling = (
        f"{name}={cells_text(cells, most)}"
        for name, cells in columns.items()
        if name not in (NAME, LEGEND) and (any(cells) or name not in ("bottom", "left"))
    )
    legends = columns.get(LEGEND) or [None]
    is_named = legends[0] and legends.count(legends[0]) == len(legends)
    return ", ".join([*telling, *([f"label={show(legends[0])}"] if is_named else [])])


def layer_of(kind: str, rows: list[dict[str, Plain]]) -> Layer:
    """Each row has the kind's columns, and may have a depth `z`, a name and a legend."""
    optional = [
        name for name in ("z", NAME, LEGEND) if any(row.get(name) is not None for row in rows)
    ]
    names = (*LAYER_KINDS[kind].columns, *optional)
    columns = [TableColumn(name, [row.get(name) for row in rows]) for name in names]
    return Layer(kind, numbered_table(columns, () if LAYER_KINDS[kind].is_ordered else None))


def read_drawing(parts: list[Wire], decoder: Decoder, depth: int) -> Drawing:
    def layer(wire: Wire) -> Layer:
        name, content = decoder.values(typed(wire, list), depth)
        if typed(name, str) not in LAYER_KINDS:
            raise ValueError("not a kind of layer")
        if wanted := [*LAYER_KINDS[name].columns]:
            names = typed(content, DataTable).names
            rest = [each for each in ("z", NAME, LEGEND) if each in names]
            if names != wanted + rest or content.is_series:
                raise ValueError("not a layer of its kind")
        elif isinstance(content, DataTable | Drawing):
            raise ValueError("not an image")
        return Layer(name, content)

    def plot(wire: Wire) -> Plot:
        labels, layers = typed(wire, list)
        if len(typed(layers, list)) > MAX_LAYERS or not typed(labels, dict).keys() <= {*LABELS}:
            raise ValueError("not a plot")
        texts = {name: decoder.text(typed(text, str)) for name, text in labels.items()}
        return Plot([*map(layer, layers)], texts)

    if len(parts) > MAX_PLOTS:
        raise ValueError("too many plots")
    return Drawing([*map(plot, parts)])
