"""What is a paragraph in CommonMark, and something else to Pandoc or MkDocs."""

import re

from chalkcell.importing.markdown_lessons.blocks import Block, HeadingBlock, ParagraphBlock, bullets
from chalkcell.importing.markdown_lessons.source.attribute_list import IN_BRACES, AttributeList
from chalkcell.importing.markdown_lessons.source.source_dialect import WITH_PANDOC, SourceDialect
from chalkcell.importing.notes import SourcePlace

from .source_reading import SourceReading

_ONLY_A_PICTURE = re.compile(rf"(?s)!\[((?:[^\[\]]|\[[^\[\]]*\])*)\](\([^()]*\))({IN_BRACES})?")
_COUNTED_ITEM = re.compile(r"(?m)^ *(?:#\.|\(@\w*\)) +")
_LETTERED_ITEM = r" *\(?(?:[a-z]|[ivx]+|\d+(?=\)))[.)] "


def paragraph_blocks(reading: SourceReading, place: SourcePlace, text: str) -> list[Block]:
    if reading.dialect is SourceDialect.MKDOCS:
        if heading := re.fullmatch(r"(#{1,6})([^\W\d].*)", text):
            return [HeadingBlock(place, len(heading[1]), heading[2])]
    elif reading.dialect in WITH_PANDOC:
        return _figure(reading, place, text) or _lines_apart(place, text)
    return [ParagraphBlock(place, text)]


def _figure(reading: SourceReading, place: SourcePlace, text: str) -> list[Block]:
    """A picture that stands alone is a figure, and its text is the caption."""
    picture = _ONLY_A_PICTURE.fullmatch(text)
    given = AttributeList.read(picture[3] or "") if picture else AttributeList()
    if not (picture and (reading.dialect is SourceDialect.QUARTO or given["alt"])) or given.hides:
        return []
    label = given.id if given.id.startswith("fig-") else ""
    return reading.figure(place, [ParagraphBlock(place, text)], picture[1], label)


def _lines_apart(place: SourcePlace, text: str) -> list[Block]:
    """Lists that count with `#.` or with letters, and verse, whose lines start with a bar."""
    if _COUNTED_ITEM.match(text) and not re.search("<|hidden", text):  # One may span two items.
        items = bullets(place, _COUNTED_ITEM.split(text)[1:])
        items.start = 1
        return [items]
    if re.match(_LETTERED_ITEM, text):
        text = re.sub(rf"\n(?={_LETTERED_ITEM})", "<br>\n", text)
    elif all(line.startswith("| ") and "|" not in line[1:] for line in text.split("\n")):
        text = re.sub(r"\n\| +", "<br>\n", text[2:])
    return [ParagraphBlock(place, text)]
