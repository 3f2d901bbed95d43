"""Reads what is drawn on one of matplotlib's Axes, from the artists that it holds."""

import itertools
import math
import sys
from collections.abc import Iterator
from typing import Any

from chalkcell_grader.data_values.drawings import LAYER_KINDS, LEGEND, NAME, Plot
from chalkcell_grader.values import Encoder, decode

from .matplotlib_boxes import boxes_in
from .matplotlib_scales import AxisScale, LegendEntries
from .numpy_adapter import array_wire
from .plot_marks import RANK, PlotMarks, Row, tidy

_NONE = ("None", "none", "", " ", None)

Bar = tuple[float, float, float, float]  # Its middle, thickness, base and length.


def _is(artist: Any, name: str) -> bool:
    return any(kind.__name__ == name for kind in type(artist).__mro__)


class AxesReader:
    def __init__(self, axes: Any, encoder: Encoder) -> None:
        self._axes, self._encoder = axes, encoder
        self._marks, self._legend = PlotMarks(encoder), LegendEntries(axes)
        self._x, self._y = AxisScale(axes.xaxis), AxisScale(axes.yaxis)
        self._read: set[int] = set()
        self._labels: dict[int, str] = {}  # Those that a container has for its artists.
        self._outlines: set[tuple[float, ...]] = set()

    def plot(self) -> Plot | None:
        axes = self._axes
        for container in axes.containers:
            self._container(container)
        own = {id(each) for each in (*axes.lines, *axes.patches)}
        for box in boxes_in([it for it in axes.get_children() if id(it) in own - self._read]):
            self._read.update(map(id, box.artists))
            scale = self._x if box.is_upright else self._y
            rank, place = scale.group("position", box.position, touches=False)
            numbers = dict(zip(LAYER_KINDS["boxplot"].columns[1:], box.numbers, strict=True))
            self._marks.add("boxplot", [{**place, **numbers, RANK: (rank, box.numbers)}])
        readers = [
            (axes.collections, self._collection),
            (axes.patches, self._patch),
            (axes.lines, self._line),
            (axes.images, self._image),
        ]
        for artists, read in readers:
            for artist in artists:
                if id(artist) not in self._read and artist.get_visible():
                    read(artist)
        return self._marks.plot(self._texts(), self._legend.texts)

    def _texts(self) -> dict[str, str]:
        axes, figure = self._axes, self._axes.figure
        twins = [axes, *axes._twinned_axes.get_siblings(axes)]
        titles = (each.get_title(side) for each in twins for side in ("center", "left", "right"))
        x_labels = (each.get_xlabel() for each in twins)
        return {
            "title": next(filter(None, titles), ""),
            "xlabel": next(filter(None, x_labels), "") or figure.get_supxlabel(),
            "ylabel": axes.get_ylabel() or figure.get_supylabel(),
            "xscale": axes.get_xscale(),
            "yscale": axes.get_yscale(),
        }

    def _container(self, container: Any) -> None:
        if _is(container, "BarContainer"):
            self._read.update(map(id, container.patches))
            self._rectangles(container)
        elif _is(container, "ErrorbarContainer"):
            line, caps, ranges = container.lines
            self._read.update(map(id, (*caps, *ranges)))
            self._labels[id(line)] = container.get_label()
            for collection in ranges:
                self._marks.add("errorbar", self._segments(collection.get_segments()))
        elif _is(container, "StemContainer"):
            self._read.update(map(id, (container.stemlines, container.baseline)))
            self._labels[id(container.markerline)] = container.get_label()

    def _rectangles(self, container: Any) -> None:
        patches = [each for each in container.patches if each.axes and each.get_visible()]
        is_upright = container.orientation != "horizontal"
        bars = []
        for patch in patches:
            x, y, width, height = map(float, patch.get_bbox().bounds)
            bar = (x, width, y, height) if is_upright else (y, height, x, width)
            bars.append((bar[0] + bar[1] / 2, *bar[1:]))
        if not patches:
            return
        # `hist` gives its label to the first bar, and `bar` to the container, or one to each bar.
        labels = [tidy(each.get_label()) for each in (container, patches[0])]
        shared = self._legend.of(
            patches[0], next((it for it in labels if not it.startswith("_")), "")
        )
        own = (tidy(each.get_label()) for each in patches)
        self._bars(bars, is_upright, [it if it in self._legend.texts else shared for it in own])

    def _bars(self, bars: list[Bar], is_upright: bool, legends: list[str | None]) -> None:
        kind, scale = ("bar", self._x) if is_upright else ("barh", self._y)
        place, length, base = LAYER_KINDS[kind].columns
        pairs = itertools.pairwise(bars)
        touches = all(math.isclose(b[0] - a[0], (a[1] + b[1]) / 2) for a, b in pairs) and bars[1:]
        rows = []
        for (middle, thickness, start, size), legend in zip(bars, legends, strict=True):
            if thickness:  # seaborn adds bars of no size for its legend.
                rank, row = scale.group(place, middle, touches=bool(touches))
                size = 0.0 if math.isnan(size) else size
                start = start if size and start == start else 0.0
                order = rank, round(start, 9), size
                rows.append({**row, length: size, base: start, LEGEND: legend, RANK: order})
        self._marks.add(kind, rows)

    def _points(self, points: Any, legends: Any = None) -> Iterator[Row]:
        self._encoder.require_room(len(points))
        numbers = sys.modules["numpy"].ma.filled(points.astype(float), math.nan).tolist()
        for (x, y, *depth), legend in zip(numbers, legends or itertools.repeat(None), strict=False):
            row = {**self._y.point("y", y), **self._x.point("x", x), LEGEND: legend}
            yield {**row, "z": depth[0]} if depth else row

    def _scatter(self, rows: Iterator[Row]) -> None:
        """A point with a missing number is not drawn."""
        self._marks.add("scatter", (it for it in rows if it["x"] == it["x"] and it["y"] == it["y"]))

    def _segments(self, segments: Any) -> Iterator[Row]:
        for segment in (each for each in segments if len(each)):
            start, *_, end = self._points(segment)
            yield {"x": start["x"], "y": start["y"], "to_x": end["x"], "to_y": end["y"]}

    def _line(self, line: Any) -> None:
        axes, points = self._axes, line.get_xydata()
        if not len(points):
            return
        legend = self._legend.of(line, self._labels.get(id(line)))
        if hasattr(line, "get_data_3d"):
            points = sys.modules["numpy"].column_stack(line.get_data_3d())
        rows = self._points(points, itertools.repeat(legend))
        if line.get_transform() is axes.get_yaxis_transform():
            self._marks.add("axhline", [{"y": self._y.value(float(points[0][1])), LEGEND: legend}])
        elif line.get_transform() is axes.get_xaxis_transform():
            self._marks.add("axvline", [{"x": self._x.value(float(points[0][0])), LEGEND: legend}])
        elif line.get_linestyle() in _NONE or not line.get_linewidth() or len(points) == 1:
            if line.get_marker() not in _NONE:
                self._scatter(rows)
        elif not (self._outlines and self._outlines.issuperset(map(tuple, points.tolist()))):
            # pandas draws a line along the top of each area, and pyplot does not.
            self._marks.add("plot" if line.get_drawstyle() == "default" else "step", rows)

    def _collection(self, collection: Any) -> None:
        numpy = sys.modules["numpy"]
        if _is(collection, "PathCollection"):
            deep = getattr(collection, "_offsets3d", None)
            points = collection.get_offsets() if deep is None else numpy.column_stack(deep)
            self._scatter(self._points(points, self._legend.of_points(collection, len(points))))
        elif _is(collection, "QuadMesh"):
            rows, columns, _ = collection.get_coordinates().shape
            values = collection.get_array()
            self._array(values.reshape(rows - 1, columns - 1) if values.ndim == 1 else values)
        elif _is(collection, "Quiver"):
            parts = [collection.X, collection.Y, collection.U, collection.V]
            self._array(numpy.column_stack(numpy.broadcast_arrays(*parts)))
        elif _is(collection, "Poly3DCollection"):
            self._marks.add("fill", self._points(numpy.unique(collection._vec[:3].T, axis=0)))
        elif _is(collection, "LineCollection"):
            self._straight_lines(collection)
        elif len(collection.get_offsets()) > 1 and collection.get_array() is not None:  # `hexbin`.
            self._array(numpy.column_stack([collection.get_offsets(), collection.get_array()]))
        else:
            for path in collection.get_paths():
                self._outline(path.vertices, self._legend.of(collection))

    def _straight_lines(self, collection: Any) -> None:
        legend = self._legend.of(collection)
        for points in getattr(collection, "_segments3d", None) or collection.get_segments():
            rows = [*self._points(sys.modules["numpy"].array(points), itertools.repeat(legend))]
            if len(rows) == 2 and rows[0]["y"] == rows[1]["y"]:
                self._marks.add("axhline", [{"y": rows[0]["y"], LEGEND: legend}])
            elif len(rows) == 2 and rows[0]["x"] == rows[1]["x"]:
                self._marks.add("axvline", [{"x": rows[0]["x"], LEGEND: legend}])
            else:
                self._marks.add("plot", rows)

    def _patch(self, patch: Any) -> None:
        legend = self._legend.of(patch)
        if _is(patch, "Shadow"):
            return
        if _is(patch, "Wedge"):
            share = float(patch.theta2 - patch.theta1) / 360
            own = tidy(patch.get_label())
            name = own if own and not own.startswith("_") else legend
            self._marks.add("pie", [{"share": share, NAME: name}] if share else [])
        elif _is(patch, "StepPatch"):
            heights, edges, _ = patch.get_data()
            self._steps(edges.tolist(), heights.tolist(), patch.orientation == "vertical", legend)
        elif _is(patch, "Polygon") and (steps := _histogram_in(patch.get_xy().tolist())):
            self._steps(*steps, True, legend)
        else:
            self._outline(patch.get_patch_transform().transform(patch.get_path().vertices), legend)

    def _steps(
        self, edges: list[float], heights: list[float], is_upright: bool, legend: str | None
    ) -> None:
        bins = zip(itertools.pairwise(edges), heights, strict=True)
        bars = [((low + high) / 2, high - low, 0.0, float(size)) for (low, high), size in bins]
        self._bars(bars, is_upright, [legend] * len(bars))

    def _outline(self, vertices: Any, legend: str | None) -> None:
        if len(vertices):
            corners = sys.modules["numpy"].unique(vertices, axis=0)
            self._outlines.update(map(tuple, corners.tolist()))
            self._marks.add("fill", self._points(corners, itertools.repeat(legend)))

    def _image(self, image: Any) -> None:
        self._array(image.get_array())

    def _array(self, array: Any) -> None:
        numbers = sys.modules["numpy"].ma.filled(array.astype(float), math.nan)
        self._marks.add_image(decode(array_wire(numbers, self._encoder, "ndarray")))


def _histogram_in(corners: list[list[float]]) -> tuple[list[float], list[float]] | None:
    """The edges and heights of what `hist` draws as one outline, which starts and ends at 0."""
    edges, heights = [corners[0][0]], []
    for (x, y), (next_x, next_y) in zip(corners[1::2], corners[2::2], strict=False):
        if next_x <= x:
            break
        if x != edges[-1] or y != next_y:
            return None
        edges.append(next_x)
        heights.append(y)
    return (edges, heights) if len(heights) > 1 and corners[0][1] == 0 else None
