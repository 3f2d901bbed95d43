"""HTML elements that stand as blocks."""

import html
import re

from chalkcell.course.markdown.tokens import COMMENT
from chalkcell.importing.markdown_lessons.blocks import (
    Block,
    BoxBlock,
    Divider,
    HeadingBlock,
    LabelBlock,
    ListBlock,
    ParagraphBlock,
    Parent,
    QuoteBlock,
    TableBlock,
)
from chalkcell.importing.markdown_lessons.source.attribute_list import AttributeList
from chalkcell.importing.markdown_lessons.source.source_text import SourceText

from .block_syntax import BLOCK_TAGS
from .classed_blocks import classed
from .code_fences import code_block
from .source_reading import SourceReading

_START_TAG = re.compile(r"""</?\w+((?:"[^"]*"|'[^']*'|[^<>"'])*+)>?""")
_BEFORE_MORE = re.compile(rf"(?i)(</(?:{BLOCK_TAGS})>)[ \t]*(?=\S)")
_ROW_OR_CELL = re.compile(r"(?i)<(tr|td|th)(\s[^<>]*)?>")
_TABLE_TAGS = re.compile(r"(?i)</?(?:t[rdh]|thead|tbody|tfoot|p)(?:\s[^<>]*)?>")


class _Title(ParagraphBlock):
    """A `<summary>` or a `<figcaption>`, until the element around it takes it."""


def element_blocks(
    reading: SourceReading, name: str, element: SourceText, is_closed: bool
) -> list[Block]:
    place, tag = element.at(0), _START_TAG.match(element.text)
    assert tag
    given = AttributeList.read(tag[1])
    text = element.text[tag.end() : element.text.rfind("</") if is_closed else None]
    if given.hides or name == "template":
        return reading.hide(place, "hidden HTML", is_closed=is_closed)
    if name in ("script", "style", "svg", "form", "object"):
        return reading.leave_out(place, f"HTML's `<{name}>`")
    if name in ("iframe", "video", "audio"):
        if not (address := re.search(r"""(?i)\ssrc\s*=\s*["']([^"'<>]+)""", element.text)):
            return reading.leave_out(place, f"HTML's `<{name}>`")
        reading.notes.add(place, "a video or an embedded page is now a link to it")
        return [ParagraphBlock(place, f"[{given['title'] or address[1]}](<{address[1]}>)")]
    if name == "pre":
        return [code_block(place, html.unescape(re.sub("<[^<>]*>", "", COMMENT.sub("", text))), "")]
    if name == "table":
        return _table(reading, element, text)
    if re.fullmatch("h[1-6]", name):
        labels = [LabelBlock(place, given.id)] if given.id else []
        return [*labels, HeadingBlock(place, int(name[1]), text.strip())]
    if name in ("summary", "figcaption"):
        return [_Title(place, " ".join(_TABLE_TAGS.sub("", text).split()))]
    first, line_end, rest = text.partition("\n")
    rest = element.part(rest, 0).dedented().text
    inner = element.part(apart(first.strip()) + line_end + rest, tag[0].count("\n"))
    return _around(reading, name, given, element, reading.blocks(inner))


def apart(line: str) -> str:
    """Puts the elements that share a line on lines of their own."""
    return _BEFORE_MORE.sub("\\1\n", line)


def _around(
    reading: SourceReading,
    name: str,
    given: AttributeList,
    element: SourceText,
    children: list[Block],
) -> list[Block]:
    place = element.at(0)
    if name in ("details", "figure"):
        title = next((block for block in children if isinstance(block, _Title)), None)
        children = [block for block in children if block is not title]
        return [BoxBlock(place, children, name, title.text if title else "")]
    if name in ("ul", "ol"):
        items = [each if type(each) is Parent else Parent(place, [each]) for each in children]
        return [ListBlock(place, [*items], 1 if name == "ol" else None, is_tight=True)]
    if name == "li":
        return [Parent(place, children)]
    if name == "hr":
        return [Divider(place), *children]
    blocks = classed(reading, place, given, children)
    return [QuoteBlock(place, blocks)] if name == "blockquote" and blocks == children else blocks


def _table(reading: SourceReading, element: SourceText, text: str) -> list[Block]:
    place, rows = element.at(0), list[list[str]]()
    parts = _ROW_OR_CELL.split(COMMENT.sub("", text))
    if any(AttributeList.read(words).hides for words in re.findall(r"<t\w+(\s[^<>]*)>", text)):
        return reading.hide(place, "a table with hidden cells")
    for name, words, content in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        if name.lower() == "tr" or not rows:
            rows.append([])
        if name.lower() != "tr":
            rows[-1].append(" ".join(_TABLE_TAGS.sub(" ", content).split()))
        if re.search(r"(?i)(col|row)span", words or ""):
            reading.notes.add(place, "merged cells of a table now stand apart", "check its columns")
    if not any(rows):
        return reading.leave_out(place, "a table that cannot be read")
    has_header = "th" in map(str.lower, parts[1:7:3])
    return [TableBlock(place, rows if has_header else [[], *rows])]
