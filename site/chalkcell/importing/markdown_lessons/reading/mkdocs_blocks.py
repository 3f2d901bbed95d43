"""The boxes and tabs of MkDocs, indented under `!!!`, `???` or `===`, or between slashes."""

import re

from chalkcell.importing.markdown_lessons.blocks import Block, BoxBlock, ParagraphBlock
from chalkcell.importing.markdown_lessons.source.attribute_list import AttributeList
from chalkcell.importing.markdown_lessons.source.source_text import SourceText
from chalkcell.importing.notes import SourcePlace

from .box_names import named_box
from .classed_blocks import hide_classed
from .source_reading import SourceReading

_OPENING = re.compile(r"""([!?=+:]+) *([^"']*)(?:["'](.*)["'])?.*""")
_OPTIONS = re.compile(r"(?: {4}.*\n?)*")


def indented_blocks(
    reading: SourceReading, place: SourcePlace, opening: str, body: SourceText
) -> list[Block]:
    match = _OPENING.fullmatch(opening.lstrip("# "))
    assert match
    marks, words, title = match.groups("")
    if marks == ":::":
        return reading.leave_out(place, "a reference that is made from docstrings")
    body = _without_indent(body)
    if marks.startswith("==="):
        tab = BoxBlock(place, reading.blocks(body), "tab", title)
        return [BoxBlock(place, [tab], "tabs") if "!" in marks else tab]
    return _box(reading, place, words.lower().split(), title, body, folded="?" in marks)


def _without_indent(body: SourceText) -> SourceText:
    first = re.search(r"(?m)^( *)\S", body.text.expandtabs(4))
    width = min(len(first[1]), 4) if first else 4
    return body.part(re.sub(rf"(?m)^(?:\t| {{1,{width}}})", "", body.text), 0)


def slashed_blocks(
    reading: SourceReading, place: SourcePlace, opening: str, content: SourceText, is_closed: bool
) -> list[Block]:
    name, _, title = map(str.strip, opening.partition("|"))
    options = "".join(_OPTIONS.findall(content.text)[:1])
    body = content.part(content.text[len(options) :], options.count("\n"))
    names = [*re.findall(r"(?:type|class): *[\"']?([\w-]+)", options), name.lower()]
    given = AttributeList.read(re.sub(r"[.\[\]]", " ", title) if name == "html" else "")
    if given.hides or AttributeList(classes=tuple(names)).hides:
        return hide_classed(reading, place, AttributeList(classes=tuple(names)), is_closed)
    if name == "tab":
        tab = BoxBlock(place, reading.blocks(body), "tab", title)
        return [BoxBlock(place, [tab], "tabs") if "new: true" in options else tab]
    if name.endswith("caption"):
        texts = [each.text for each in reading.blocks(body) if isinstance(each, ParagraphBlock)]
        return [BoxBlock(place, [], "figure", " ".join(texts))]
    if name in ("html", "define"):
        return reading.blocks(body)
    return _box(reading, place, names, title, body, folded=name == "details")


def _box(
    reading: SourceReading,
    place: SourcePlace,
    names: list[str],
    title: str,
    body: SourceText,
    *,
    folded: bool,
) -> list[Block]:
    if (given := AttributeList(classes=tuple(names))).hides:
        return hide_classed(reading, place, given)
    return [
        named_box(reading, place, next(iter(names), "details"), title, reading.blocks(body), folded)
    ]
