"""matplotlib's figures. Any part of one, or an object that holds one, stands for all of it."""

import sys
from collections.abc import Iterable
from typing import Any

from chalkcell_grader.data_values.drawings import MAX_PLOTS, Drawing, Plot
from chalkcell_grader.values import Encoder, PastLimit, Wire


def adapt(value: Any, encoder: Encoder) -> Wire:
    figure = figure_of(value)
    return NotImplemented if figure is None else drawing_of([figure], encoder).wire()


def figure_of(value: Any) -> Any:
    """None if it has none."""
    artist, figures = sys.modules.get("matplotlib.artist"), sys.modules.get("matplotlib.figure")
    if not artist or not figures:
        return None
    home = type(value).__module__.partition(".")[0]
    if isinstance(value, sys.modules["matplotlib.container"].Container):
        value = next(iter(value.get_children()), None)
    elif home in ("seaborn", "sklearn"):  # A grid of plots, or a `ConfusionMatrixDisplay`.
        value = getattr(value, "figure", None) or getattr(value, "figure_", None)
    found = value.get_figure(root=True) if isinstance(value, artist.Artist) else None
    return found if isinstance(found, figures.Figure) else None


def drawing_of(figures: Iterable[Any], encoder: Encoder) -> Drawing:
    with encoder.in_bulk():
        plots = [plot for figure in figures for plot in _plots(figure, encoder)]
    if len(plots) > MAX_PLOTS:
        raise PastLimit("large")
    return Drawing(plots)


def _plots(figure: Any, encoder: Encoder) -> list[Plot]:
    from .matplotlib_axes import AxesReader  # Not for a result that only might have been a figure.

    drawn = [axes for axes in figure.axes if axes.get_visible() and not hasattr(axes, "_colorbar")]
    found = (AxesReader(axes, encoder).plot() for axes in sorted(drawn, key=_reading_order))
    plots = [plot for plot in found if plot]
    if plots and (title := " ".join(figure.get_suptitle().split())):
        is_the_only_title = len(plots) == 1 and "title" not in plots[0].labels
        plots[0].labels["title" if is_the_only_title else "suptitle"] = encoder.text(title)
    return plots


def _reading_order(axes: Any) -> tuple[float, float]:
    spec = axes.get_subplotspec()
    box = spec.get_topmost_subplotspec().get_position(axes.figure) if spec else axes.get_position()
    return -round(box.y1, 2), round(box.x0, 2)
