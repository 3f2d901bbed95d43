"""Words that Markdown adds to an author's. One `lesson.md` may serve several languages, so they
are marked in the HTML, and translated where it is shown."""

import re
from collections.abc import Callable

from markupsafe import Markup

_MARKED = re.compile(r'(<span data-english="([^"]*)"[^<>]*>)[^<]*')


def to_translate(english: str, *, unseen: bool = False) -> Markup:
    """With `unseen`, only a screen reader says it."""
    style = Markup(' class="unseen"' if unseen else "")
    return Markup('<span data-english="{0}"{1}>{0}</span>').format(english, style)


def with_titles(html: str, translate: Callable[[str], str]) -> str:
    return _MARKED.sub(lambda match: f"{match[1]}{Markup.escape(translate(match[2]))}", html)
