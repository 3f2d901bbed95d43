"""Sends matplotlib's figures to the page, and knows which values only stand for a drawing."""

import contextlib
import io
import itertools
import warnings
import weakref
from collections.abc import Iterator
from typing import Any

import matplotlib
import numpy
from matplotlib._pylab_helpers import Gcf
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import Collection
from matplotlib.colorbar import Colorbar
from matplotlib.container import Container
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from chalkcell_kernel import display

from .figure_text import leave_text_to_the_browser

MAX_SHAPES = 3000  # More than these are drawn as pixels, which keeps the picture small.
MAX_ALT = 600
_DENSITY = 2  # Of the parts that are pixels.
_MAX_ITEMS = 20  # Of each list or dict, in the search for a part of a drawing.
# With a salt and no date, the same figure is saved as the same text.
_SETTINGS: Any = {"svg.hashsalt": "chalkcell", "svg.image_inline": True}

_shown: weakref.WeakSet[Figure] = weakref.WeakSet()
leave_text_to_the_browser()


def show_drawn(value: object, is_last: bool) -> bool:
    """Whether it is a figure, which is then shown, or what a call that draws gives back."""
    if figures := dict.fromkeys(_figures_in(value)):
        # An open figure is about to be shown anyway, in its place among the others.
        coming = [each.canvas.figure for each in Gcf.get_all_fig_managers()] if is_last else []
        for figure in (each for each in figures if each not in coming):
            send_figure(figure)
        return True
    return _has_artist(value)


def send_if_changed(figure: Figure) -> None:
    is_blank = len(figure.get_children()) == 1  # Its background.
    if not is_blank and (figure.stale or figure not in _shown):
        send_figure(figure)


def send_figure(figure: Figure) -> None:
    svg = io.StringIO()
    _shown.add(figure)
    display.record_time(False)  # Saving reads the date, which would outdate the cells below.
    try:
        with matplotlib.rc_context(_SETTINGS), warnings.catch_warnings(), _crowds_as_pixels(figure):
            warnings.filterwarnings("ignore", "Glyph .* missing from|Matplotlib currently does not")
            dpi = _DENSITY * matplotlib.rcParamsDefault["figure.dpi"]
            figure.savefig(svg, format="svg", bbox_inches="tight", dpi=dpi, metadata={"Date": None})
    finally:
        figure.stale = False
        display.record_time(True)
    display.send("svg", svg.getvalue(), _description(figure)[:MAX_ALT])


def _figures_in(value: object) -> Iterator[Figure]:
    """Of a figure, of axes, and of what seaborn and scikit-learn wrap around them."""
    if isinstance(value, Figure):
        yield value
    elif isinstance(value, Axes):
        yield from filter(None, [value.get_figure(root=True)])
    elif type(value).__module__.startswith(("seaborn.", "sklearn.")):
        held = (getattr(value, name, None) for name in ("figure", "figure_"))
        yield from (each for each in held if isinstance(each, Figure))


def _has_artist(value: object, depth: int = 3) -> bool:
    if isinstance(value, Artist | Container | Colorbar):
        return True
    items: Any = ()
    if isinstance(value, dict):
        items = value.values()
    elif isinstance(value, list | tuple):
        items = value
    elif isinstance(getattr(value, "dtype", None), numpy.dtypes.ObjectDType):
        items = numpy.ravel(numpy.asarray(value))
    first = itertools.islice(items, _MAX_ITEMS if depth else 0)
    return any(_has_artist(item, depth - 1) for item in first)


@contextlib.contextmanager
def _crowds_as_pixels(figure: Figure) -> Iterator[None]:
    crowds = figure.findobj(lambda it: _shapes(it) > MAX_SHAPES and not it.get_rasterized())
    for artist in crowds:
        artist.set_rasterized(True)
    try:
        yield
    finally:
        for artist in crowds:
            artist.set_rasterized(False)


def _shapes(artist: Artist) -> int:
    if isinstance(artist, Line2D):
        return int(numpy.size(artist.get_xdata()))
    if isinstance(artist, Collection):
        # A mesh has a value for each shape, and is slow to list its paths.
        values: Any = artist.get_array()
        count = max(numpy.size(values), numpy.size(artist.get_offsets()) // 2)
        return int(count if count > MAX_SHAPES else len(artist.get_paths()))
    return 0


def _description(figure: Figure) -> str:
    """For someone who cannot see it: the figure's `label`, or else the words in it."""
    if label := figure.get_label():
        return str(label)
    texts, legends = [figure.get_suptitle()], [*figure.legends]
    for axes in figure.axes:
        texts += [axes.get_title(side) for side in ("left", "center", "right")]
        labels = {"x": axes.get_xlabel(), "y": axes.get_ylabel()}
        texts += [f"{name}: {label}" for name, label in labels.items() if label]
        legends += filter(None, [axes.get_legend()])
    texts += [", ".join(text.get_text() for text in legend.get_texts()) for legend in legends]
    return "; ".join(dict.fromkeys(filter(None, texts)))
