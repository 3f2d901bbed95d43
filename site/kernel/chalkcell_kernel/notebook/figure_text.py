"""matplotlib's fonts have no Chinese, and the browser's have, so the browser draws the text."""

import functools
import logging
import math
import re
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
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in ("W", "F")


def _pieces(line: str, ismath: Any) -> list[tuple[str, Any]]:
    """matplotlib takes a whole line for a formula if it has one, and then loses its Chinese."""
    if ismath is not True or not any(map(_is_wide, line)):
        return [(line, ismath)]
    parts = enumerate(re.split(r"(?<!\\)\$", line))
    return [
        (f"${part}$", True) if at % 2 else (part.replace(r"\$", "$"), False)
        for at, part in parts
        if part
    ]


def _with_room(measure: Any) -> Any:
    """The box that stands for a missing character is too narrow, and a legend would overflow."""

    @functools.wraps(measure)
    def measured(renderer: Any, s: str, prop: Any, ismath: Any) -> tuple[float, float, float]:
        sizes = []
        for text, is_formula in _pieces(s, ismath):
            if not (is_formula or text.isascii()):
                text = "".join(_AS_WIDE_AS_CHINESE if _is_wide(each) else each for each in text)
            sizes.append(measure(renderer, text, prop, is_formula))
        ascent = max(height - below for _, height, below in sizes)
        descent = max(below for _, _, below in sizes)
        return sum(width for width, _, _ in sizes), ascent + descent, descent

    return measured


def _as_text(draw: Any) -> Any:
    """A formula stays in outlines, since its signs are in fonts that only matplotlib has."""

    @functools.wraps(draw)
    def drawn(
        renderer: Any,
        gc: Any,
        x: float,
        y: float,
        s: str,
        prop: Any,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        pieces, before = _pieces(s, ismath), matplotlib.rcParams["svg.fonttype"]
        anchor = mtext if len(pieces) == 1 else None
        try:
            for text, is_formula in pieces:
                matplotlib.rcParams["svg.fonttype"] = "path" if is_formula else "none"
                draw(renderer, gc, x, y, text, prop, angle, is_formula, anchor)
                width = renderer.get_text_width_height_descent(text, prop, is_formula)[0]
                x += width * math.cos(math.radians(angle))
                y -= width * math.sin(math.radians(angle))
        finally:
            matplotlib.rcParams["svg.fonttype"] = before

    return drawn
