"""Charts for a cell, with nothing to download.

    import chalkplot as plot
    plot.line([0, 1, 2], [0, 1, 4], label="squares")
    plot.points([1], [1], label="here")
    plot.show(title="Growth", x="n", y="n²")

`line`, `points` and `bars` add to the chart that the next `show` draws. `matrix` draws at once.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Any, SupportsFloat

from chalkcell_kernel import display

__all__ = ["bars", "line", "matrix", "points", "show"]

MAX_VALUES = 20_000

_series: list[dict[str, Any]] = []


def line(
    x: Iterable[SupportsFloat],
    y: Iterable[SupportsFloat | None],
    label: object = "",
    *,
    dashed: bool = False,
    steps: bool = False,
) -> None:
    """With `steps`, each y holds from the x before it up to its own."""
    _add("line", _numbers(x), y, label, dashed=bool(dashed), steps=bool(steps))


def points(x: Iterable[SupportsFloat], y: Iterable[SupportsFloat], label: object = "") -> None:
    _add("points", _numbers(x), y, label)


def bars(names: Iterable[object], heights: Iterable[SupportsFloat], label: object = "") -> None:
    _add("bars", [str(name) for name in _limited(names)], heights, label)


def show(
    title: object = "",
    *,
    x: object = "",
    y: object = "",
    x_range: Sequence[SupportsFloat] | None = None,
    y_range: Sequence[SupportsFloat] | None = None,
) -> None:
    """Draw what was added since the last `show`. `x` and `y` name the axes."""
    if not _series:
        raise ValueError("there is nothing to show: call line(), points() or bars() first")
    chart = {"title": str(title), "x": _axis(x, x_range), "y": _axis(y, y_range)}
    display.send("chart", {**chart, "series": _series})
    _series.clear()


def matrix(
    values: Iterable[Iterable[SupportsFloat]],
    rows: Iterable[object],
    columns: Iterable[object],
    title: object = "",
    *,
    x: object = "",
    y: object = "",
) -> None:
    """Draw a labelled table of numbers, darker where they are larger."""
    cells = [_numbers(row) for row in _limited(values)]
    row_names, column_names = ([str(name) for name in _limited(each)] for each in (rows, columns))
    if len(cells) != len(row_names) or any(len(row) != len(column_names) for row in cells):
        raise ValueError(f"the labels need {len(row_names)} rows of {len(column_names)} values")
    _limited(cell for row in cells for cell in row)
    labels = {"rows": row_names, "columns": column_names, "x": str(x), "y": str(y)}
    display.send("matrix", {"title": str(title), "values": cells, **labels})


def _add(kind: str, x: list[Any], y: Iterable[Any], label: object, **style: bool) -> None:
    heights = _numbers(y)
    if len(x) != len(heights):
        raise ValueError(f"there are {len(x)} values of x but {len(heights)} of y")
    if _series and (kind == "bars") != (_series[0]["kind"] == "bars"):
        raise ValueError("bars cannot share a chart with lines or points: call show() in between")
    if len(x) + sum(len(each["x"]) for each in _series) > MAX_VALUES:
        raise ValueError(f"a chart may have {MAX_VALUES:,} values at most")
    _series.append({"kind": kind, "x": x, "y": heights, "label": str(label), **style})


def _axis(name: object, bounds: Sequence[SupportsFloat] | None) -> dict[str, Any]:
    low, high = (None, None) if bounds is None else _numbers(bounds)
    return {"name": str(name), "min": low, "max": high}


def _numbers(values: Iterable[SupportsFloat | None]) -> list[float | None]:
    """None and NaN become gaps."""
    numbers = [math.nan if value is None else float(value) for value in _limited(values)]
    return [number if math.isfinite(number) else None for number in numbers]


def _limited(values: Iterable[Any]) -> list[Any]:
    items = [value for value, _ in zip(values, range(MAX_VALUES + 1), strict=False)]
    if len(items) > MAX_VALUES:
        raise ValueError(f"a chart may have {MAX_VALUES:,} values at most")
    return items
