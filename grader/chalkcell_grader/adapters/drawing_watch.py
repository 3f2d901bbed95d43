"""Keeps what the code draws during one case, also if it then shows or closes the figure."""

import copy
import functools
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from chalkcell_grader.values import Encoder, PastLimit, Wire

_MAX_HELD = 1000


class DrawingWatch:
    def __init__(self) -> None:
        self._shown: list[Any] = []
        self._closed: list[Any] = []
        self._given: list[Any] = []
        self._charts: list[tuple[str, Any]] = []
        self._replaced: list[tuple[Any, str, Any]] = []
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            self._close = pyplot.close
            self._replace(pyplot, "show", self._show)
            self._replace(pyplot, "close", self._close_some)
        if chalkplot := sys.modules.get("chalkplot"):
            self._replaced.append((chalkplot, "display", chalkplot.display))
            vars(chalkplot)["display"] = SimpleNamespace(send=self._keep_chart)

    def _replace(self, module: Any, name: str, own: Callable[..., None]) -> None:
        original = getattr(module, name)
        self._replaced.append((module, name, original))
        # pyplot sets attributes of `show` when it chooses a backend, which a method would refuse.
        setattr(module, name, functools.wraps(original)(functools.partial(own)))

    def _show(self, *_: object, **__: object) -> None:
        self._shown += _open_figures()
        self._close("all")

    def _close_some(self, *arguments: object, **named: object) -> None:
        before = _open_figures()
        self._close(*arguments, **named)
        self._closed += [figure for figure in before if figure not in _open_figures()]

    def _keep_chart(self, kind: str, chart: Any, *_: object) -> None:
        self._charts.append((kind, copy.deepcopy(chart)))

    def after_setup(self) -> None:
        self._given = _open_figures()

    def forget_trials(self) -> None:
        """What the top level drew is no part of a call, unless it drew on the set-up's figure."""
        for figure in _open_figures():
            if figure not in self._given:
                sys.modules["matplotlib.pyplot"].close(figure)
        self._shown, self._closed, self._charts = [], [], []
        _forget_unshown_chart()

    def returned(self, result: object, encoder: Encoder) -> Wire:
        """One drawing for a result such as `fig, ax`, or for what `plt.hist` gives. Else None."""
        if "matplotlib.figure" not in sys.modules:
            return None
        from .matplotlib_adapter import drawing_of

        if result is sys.modules.get("matplotlib.pyplot", self):
            return self.drawn(encoder)
        figures = _figures_in(result)
        return drawing_of(dict.fromkeys(figures), encoder).wire() if figures else None

    def drawn(self, encoder: Encoder) -> Wire:
        from chalkcell_grader.data_values.drawings import MAX_PLOTS

        from .chalkplot_adapter import chart_plot
        from .matplotlib_adapter import drawing_of

        found = drawing_of([*self._shown, *_open_figures()], encoder)
        if not found.plots:  # As after `savefig`. Beside others, a closed figure was a draft.
            found = drawing_of(self._closed, encoder)
        with encoder.in_bulk():
            found.plots += filter(None, (chart_plot(*each, encoder) for each in self._charts))
        if len(found.plots) > MAX_PLOTS:
            raise PastLimit("large")
        return found.wire()

    def close(self) -> None:
        for module, name, original in self._replaced:
            setattr(module, name, original)
        _forget_unshown_chart()


def close_figures() -> None:
    if helpers := sys.modules.get("matplotlib._pylab_helpers"):
        helpers.Gcf.destroy_all()


def _forget_unshown_chart() -> None:
    if chalkplot := sys.modules.get("chalkplot"):
        chalkplot._series.clear()


def _open_figures() -> list[Any]:
    helpers = sys.modules.get("matplotlib._pylab_helpers")
    managers = helpers.Gcf.get_all_fig_managers() if helpers else []
    return [each.canvas.figure for each in sorted(managers, key=lambda each: each.num)]


def _figures_in(value: Any, depth: int = 3) -> list[Any] | None:
    """None if it holds anything but parts of figures."""
    from .matplotlib_adapter import figure_of

    if (figure := figure_of(value)) is not None:
        return [figure]
    is_array = isinstance(value, sys.modules["numpy"].ndarray)
    if is_array and value.dtype.kind == "O":
        value = [*value.flat[: _MAX_HELD + 1]]
    elif type(value) is dict and "whiskers" in value:
        value = [*value.values()]
    elif type(value) is tuple and len(value) in (3, 4) and _is_from_hist(value[-1]):
        value = value[-1:]
    if not depth or not isinstance(value, list | tuple) or len(value) > _MAX_HELD:
        return None
    figures = []
    for item in value:
        if (found := _figures_in(item, depth - 1)) is None:
            return None
        figures += found
    return figures


def _is_from_hist(last: Any) -> bool:
    """`hist` and `hist2d` give their counts and edges, and then what they drew."""
    first = last[0] if isinstance(last, list) and last else last
    return type(first).__name__ in ("BarContainer", "Polygon", "QuadMesh")
