"""Colours learners' code. Pygments would take most of the time that a class's pages need."""

import keyword
import re
from html import escape

from markupsafe import Markup

MAX_LINES = 1_000

# The names are Pygments' classes. An unended string is taken whole, so nothing is read twice.
_TOKEN = re.compile(
    r"(?P<c>#.*)"
    r"|(?P<s>(?P<long>'''|\"\"\")(?s:\\.|.)*?(?:(?P=long)|\Z)"
    r"|'(?:\\.|[^'\\\n])*'?|\"(?:\\.|[^\"\\\n])*\"?)"
    rf"|\b(?P<k>{'|'.join(keyword.kwlist)})\b"
    r"|(?P<nf>(?:(?<=\bdef )|(?<=\bclass ))\w+)"
)


def coloured_lines(code: str) -> Markup:
    """Each line is a whole element, so that it can be numbered."""
    lines = re.split(r"\r\n?|\n", code.rstrip(), maxsplit=MAX_LINES)
    text = "\n".join(lines[:MAX_LINES] + ["…"] * (len(lines) > MAX_LINES))
    html: list[str] = []
    done = 0
    for token in _TOKEN.finditer(text):
        start = f'<span class="{token.lastgroup}">'
        inside = escape(token[0]).replace("\n", f"</span>\n{start}")
        html += [escape(text[done : token.start()]), start, inside, "</span>"]
        done = token.end()
    lines = "".join([*html, escape(text[done:])]).split("\n")
    return Markup("".join(f'<span class="line">{line}</span>\n' for line in lines))
