"""What the other tools do to the text before they parse it, so also within code."""

import re
from collections.abc import Iterator

from chalkcell.importing.lesson_markdown import fenced
from chalkcell.importing.markdown_lessons.source.source_dialect import SourceDialect
from chalkcell.importing.markdown_lessons.source.source_settings import (
    ToolSettings,
    split_front_matter,
)
from chalkcell.importing.markdown_lessons.source.source_text import PlacedLine, SourceText
from chalkcell.importing.notes import SourcePlace
from chalkcell.problems import Refused

from .liquid_tags import without_liquid
from .source_reading import SourceReading

_QUARTO = re.compile(r"""([ \t>]*)\{\{< *include +["']?([^"'<>]+?)["']? *>\}\}\s*""")
_LIQUID = re.compile(
    r"""([ \t>]*)\{%-? *include(?:_relative|-markdown)? +["']?([^\s"'%]+)["']? *-?%\}\s*"""
)
_MARKDOWN_INCLUDE = re.compile(r"([ \t]*)\{!>? *([^\s!]+) *!\}\s*")
_CODE_INCLUDE = re.compile(r"([ \t]*)\{\* +(\S+\.(\w+))((?: +\w+\[[\d:, ]*\])*) +\*\}\s*")
_SNIPPET = re.compile(r"""([ \t]*)(;*)-+8<-+(?:[ \t]+(["'])(.+)\3)?[ \t]*""")
_SECTION = re.compile(r"(?i)(?<![;-])-+8<-+[ \t]+\[ *(start|end) *: *([\w-]+) *\]")
_SELECTION = re.compile(r"(?i)(.*?)(?::(?:([-\d:,]*)|([a-z][\w-]*)))?")
# The Carpentries' template includes these in every lesson, for its own layout.
_LAYOUT = ("base_path.html", "gh_variables.html", "manual_episode_order.html")


def with_includes(
    reading: SourceReading, source: SourceText, within: tuple[SourcePlace, ...] = ()
) -> SourceText:
    source = without_liquid(reading, source)
    return SourceText.of(_lines(reading, source, within), source.at(0))


def _lines(
    reading: SourceReading, source: SourceText, within: tuple[SourcePlace, ...]
) -> Iterator[PlacedLine]:
    has_snippets = reading.dialect in (SourceDialect.MKDOCS, SourceDialect.PLAIN)
    in_list = False  # Of snippets, between two marks.
    for line, place in source:
        snippet = _SNIPPET.fullmatch(line) if has_snippets else None
        indent, included = line.removesuffix(line.lstrip()), None
        if snippet and snippet[2]:
            yield line.replace(";", "", 1), place
        elif snippet and not snippet[4]:
            in_list = not in_list
        elif snippet or in_list:
            included = _snippet(reading, snippet[4] if snippet else line.strip(), place)
        elif match := _QUARTO.fullmatch(line) or _LIQUID.fullmatch(line):
            indent, included = match[1], _whole_file(reading, match[2], place)
        elif has_snippets and (match := _MARKDOWN_INCLUDE.fullmatch(line)):
            included = _whole_file(reading, match[2], place)
        elif has_snippets and (match := _CODE_INCLUDE.fullmatch(line)):
            included = _as_listing(reading, match, place)
        elif not (has_snippets and _SECTION.search(line)):
            yield line, place
        if included:
            if place in within or len(within) > 20:
                raise Refused(place.problem("this includes a file that includes it in turn"))
            for text, its_place in with_includes(reading, included, (*within, place)):
                yield indent + text, its_place


def _whole_file(reading: SourceReading, name: str, place: SourcePlace) -> SourceText | None:
    if "_extensions/" in name or name in _LAYOUT:
        return None
    root = reading.project.root
    folders = [
        reading.path.parent,
        place.path.parent,
        root / "_includes",
        reading.project.pages,
        root,
    ]
    source = reading.include(name, folders, place)
    if not source:
        return None
    # Quarto obeys the settings of an included file, such as `echo: false`.
    settings, body = split_front_matter(source)
    reading.settings = settings.over(reading.settings)
    return body


def _as_listing(
    reading: SourceReading, match: re.Match[str], place: SourcePlace
) -> SourceText | None:
    """As in `{* a.py ln[1:3,7] *}`, which shows only those lines."""
    folders = [reading.path.parent, reading.project.pages, reading.project.root]
    if not (source := reading.include(match[2], folders, place)):
        return None
    lines = source.text.removesuffix("\n").split("\n")
    if chosen := re.search(r"ln\[(.*?)\]", match[4]):
        spans = [each if ":" in each else f"{each}:{each}" for each in chosen[1].split(",")]
        lines = [line for each in spans for line in lines[_as_slice(each.replace(" ", ""))]]
    return SourceText(fenced("\n".join(lines), match[3]), [place])


def appended_snippets(reading: SourceReading) -> Iterator[SourceText]:
    """MkDocs adds them to every page, mostly for the definitions of links."""
    place = SourcePlace(reading.project.config or reading.path)
    for name in _snippet_options(reading).texts("auto_append"):
        if snippet := _snippet(reading, name, place):
            yield with_includes(reading, snippet)


def _snippet_options(reading: SourceReading) -> ToolSettings:
    extensions = reading.project.settings.get("markdown_extensions")
    options = ToolSettings(*extensions if isinstance(extensions, list) else [extensions])
    return options.under("pymdownx.snippets").over(options.under("pymdownx", "snippets"))


def _snippet(reading: SourceReading, words: str, place: SourcePlace) -> SourceText | None:
    selection = _SELECTION.fullmatch(words[:500])
    if not (words and selection) or words.startswith(";"):
        return None
    name, numbers, section = selection.groups()
    bases = [*_snippet_options(reading).texts("base_path"), "."]
    folders = [*(reading.project.root / base for base in bases), reading.project.pages]
    if not (source := reading.include(name, [*folders, place.path.parent], place)):
        return None
    lines = list(source.part(source.text.removesuffix("\n"), 0))
    if numbers:
        lines = [line for each in numbers.split(",") for line in lines[_as_slice(each)]]
    elif section:
        marks = [(at, _SECTION.search(line)) for at, (line, _) in enumerate(lines)]
        found = {mark[1].lower(): at for at, mark in marks[::-1] if mark and mark[2] == section}
        if "start" not in found:
            reading.leave_out(place, f"`{name}` has no section `{section}`, so the snippet")
            return None
        lines = lines[found["start"] + 1 : found.get("end")]
    return SourceText.of(lines, place)


def _as_slice(numbers: str) -> slice:
    """`3:5` is lines 3 to 5, `3` is from line 3 on, and -1 is the last line."""
    if not (match := re.fullmatch(r"(-?\d{1,9})?(?::(-?\d{1,9})?)?", numbers)):
        return slice(0)
    first, last = int(match[1] or 1), int(match[2] or -1)
    return slice(first - (first > 0), last if last >= 0 else last + 1 or None)
