"""matplotlib's fonts have no Chinese, and the browser's have, so the browser draws the text."""

import functools
import logging
import unicodedata
from typing import Any

import matplotlib
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.backends.backend_svg import RendererSVG

_AS_WIDE_AS_CHINESE = "\N{EM DASH}"


def leave_text_to_the_browser() -> None:
    renderers: list[Any] = [RendererAgg, RendererSVG]
    for renderer in renderers:
        renderer.get_text_width_height_descent = _with_room(renderer.get_text_width_height_descent)
    svg: Any = RendererSVG
    svg.draw_text = _as_text(svg.draw_text)
    # Code from other computers names fonts such as SimHei. Each label would report that twice.
    fonts = logging.getLogger("matplotlib.font_manager")
    fonts.addFilter(lambda record: not str(record.msg).startswith("findfont:"))


def _with_room(measure: Any) -> Any:
    """The box that stands for a missing character is too narrow, and a legend would overflow."""

    @functools.wraps(measure)
    def measured(renderer: Any, s: str, prop: Any, ismath: Any) -> Any:
        if not (ismath or s.isascii()):
            s = "".join(_AS_WIDE_AS_CHINESE if _is_wide(each) else each for each in s)
        return measure(renderer, s, prop, ismath)

    return measured


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in ("W", "F")


def _as_text(draw: Any) -> Any:
    """A formula stays in outlines, since its signs are in fonts that only matplotlib has."""

    @functools.wraps(draw)
    def drawn(renderer: Any, *arguments: Any, ismath: Any = False, **named: Any) -> None:
        before = matplotlib.rcParams["svg.fonttype"]
        matplotlib.rcParams["svg.fonttype"] = "path" if ismath else "none"
        try:
            draw(renderer, *arguments, ismath=ismath, **named)
        finally:
            matplotlib.rcParams["svg.fonttype"] = before

    return drawn
