"""The tags of Jekyll's Liquid, and of Jinja, which MkDocs's macros use."""

import re

from chalkcell.importing.markdown_lessons.source.source_dialect import SourceDialect
from chalkcell.importing.markdown_lessons.source.source_text import SourceText

from .source_reading import SourceReading

_TAG = re.compile(r"\{%-?\s*(\w+)([^%]{0,500}?)-?%\}")
_VALUE = re.compile(r"\{\{ *((?:page|site)\.[\w.]+|relative_root_path) *\}\}")
_JINJA_COMMENT = re.compile(r"\{#\s(?:(?!\{#\s).)*?#\}", re.S)
_ROOTS = ("page.root", "site.baseurl", "relative_root_path")
_HIDING = {
    "comment": "a comment",
    "if": "text under a condition",
    "unless": "text under a condition",
}


def without_liquid(reading: SourceReading, source: SourceText) -> SourceText:
    """Every line stays in its place."""
    plugins = reading.settings.get("plugins")
    named = [key for each in plugins or () for key in (each if isinstance(each, dict) else [each])]
    has_macros = reading.dialect is SourceDialect.MKDOCS and "macros" in named
    if has_macros:
        for comment in _JINJA_COMMENT.finditer(source.text):
            reading.hide(source.at(source.text.count("\n", 0, comment.start())), "a comment")
        source = SourceText(_JINJA_COMMENT.sub(_line_ends, source.text), source.places)
    is_template = has_macros or reading.dialect is SourceDialect.CARPENTRIES
    text, parts, done = source.text, list[str](), 0
    while tag := _TAG.search(text, done):
        name, stop = tag[1], tag.end()
        parts.append(_with_values(reading, text[done : tag.start()], is_template))
        if not is_template:  # It may be the subject of the lesson.
            parts.append(tag[0])
        elif name == "raw":
            start, stop = found.span() if (found := _closing(text, tag)) else (len(text), len(text))
            parts.append(text[tag.end() : start])
        elif name in _HIDING:
            closing = _closing(text, tag)
            place = source.at(text.count("\n", 0, tag.start()))
            reading.hide(place, _HIDING[name], is_closed=bool(closing))
            stop = closing.end() if closing else stop
            parts.append("\n" * text.count("\n", tag.start(), stop))
        else:
            parts.append(f"/{tag[2].strip()}" if name == "link" else tag[0])
        done = stop
    parts.append(_with_values(reading, text[done:], is_template))
    return SourceText("".join(parts), source.places)


def _line_ends(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def _closing(text: str, opening: re.Match[str]) -> re.Match[str] | None:
    depth = 1
    for tag in _TAG.finditer(text, opening.end()):
        depth += (tag[1] == opening[1] != "raw") - (tag[1] == f"end{opening[1]}")
        if not depth:
            return tag
    return None


def _with_values(reading: SourceReading, text: str, is_template: bool) -> str:
    def value(match: re.Match[str]) -> str:
        if match[1] in _ROOTS:
            return ""
        return " ".join(reading.settings.text(*match[1].split(".")[1:]).split()) or match[0]

    return _VALUE.sub(value, text) if is_template else text
