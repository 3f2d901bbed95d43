"""Learners' code in colour, line by line."""

import functools
import re

from markupsafe import Markup, escape

from chalkcell.course.markdown.dialect import highlight

MAX_LINES = 1_000
MAX_COLOURED_CHARACTERS = 10_000  # Some texts take Pygments far longer than their length suggests.


def coloured_lines(code: str) -> Markup:
    """Each line is a whole element, so that it can be numbered."""
    lines = re.split(r"\r\n?|\n", code.rstrip(), maxsplit=MAX_LINES)
    text = "\n".join(lines[:MAX_LINES] + ["…"] * (len(lines) > MAX_LINES))
    html = _coloured(text) if len(text) <= MAX_COLOURED_CHARACTERS else escape(text)
    return Markup("".join(f'<span class="line">{line}</span>\n' for line in html.split("\n")))


# An answer is on two pages, and `mark` writes them again at every pause.
_coloured = functools.lru_cache(maxsize=20_000)(highlight)
