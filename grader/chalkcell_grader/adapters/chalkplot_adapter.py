"""The charts that `chalkplot` sends to a page."""

import math
from typing import Any

from chalkcell_grader.data_values.drawings import LEGEND, Plot
from chalkcell_grader.values import Array, Encoder

from .plot_marks import RANK, PlotMarks, placed, tidy


def chart_plot(kind: str, chart: dict[str, Any], encoder: Encoder) -> Plot | None:
    marks = PlotMarks(encoder)
    if kind == "matrix":
        rows = ([math.nan if it is None else it for it in row] for row in chart["values"])
        marks.add_image(Array(rows))
        labels = {"title": chart["title"], "xlabel": chart["x"], "ylabel": chart["y"]}
        return marks.plot({**labels, "xscale": "linear", "yscale": "linear"}, [])
    places: dict[str, float] = {}
    for series in chart["series"]:
        legend = {LEGEND: tidy(series["label"]) or None}
        pairs = [*zip(series["x"], series["y"], strict=True)]
        if series["kind"] == "bars":
            for name, height in pairs:
                place = places.setdefault(name, float(len(places)))
                sizes = {"height": height or 0.0, "bottom": 0.0, RANK: (place, height or 0.0)}
                marks.add("bar", [{**placed("x", place, name), **sizes, **legend}])
        elif series["kind"] == "points":
            drawn = (pair for pair in pairs if None not in pair)
            marks.add("scatter", ({"x": x, "y": y, **legend} for x, y in drawn))
        else:
            points = ({"x": x, "y": y, **legend} for x, y in pairs)
            marks.add("step" if series["steps"] else "plot", points)
    labels = {"title": chart["title"], "xlabel": chart["x"]["name"], "ylabel": chart["y"]["name"]}
    labels |= {"xscale": "linear", "yscale": "linear"}
    return marks.plot(labels, (series["label"] for series in chart["series"]))
