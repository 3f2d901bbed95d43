"""A choice, or an item to order, as it is shown."""

import re

from markupsafe import Markup

from chalkcell.course.markdown.prose import Text


def is_indented(source: str) -> bool:
    """One line that starts with an indent is a line of code."""
    return bool(re.fullmatch(r"(?:[ \xa0]{2}|\t)[ \xa0\t]*[^\s`][^\n`]*\n?", source))


def option_html(text: Text, language: str) -> Markup:
    source = text.source(language)
    if is_indented(source):
        return Markup("<code>{}</code>").format(source.rstrip())
    return text.inline(language)
