"""Pandoc's tables that are drawn with `+`, `-` and `|`."""

import re

from chalkcell.importing.markdown_lessons.blocks import Block, ListingBlock, TableBlock
from chalkcell.importing.notes import Place

from .source_reading import SourceReading

GRID_BORDER = re.compile(r"(?m)\+(?:[-=:]+\+)+ *$")


def grid_table(reading: SourceReading, place: Place, text: str) -> list[Block]:
    width = text.partition("\n")[0].count("+") - 1
    rows: list[list[str]] = []
    for band in filter(str.strip, GRID_BORDER.split(text)):
        lines = [line.strip()[1:-1].split("|") for line in band.strip().split("\n")]
        if any(len(line) != width for line in lines) or "```" in band:
            cause = "a grid table with merged cells or code is shown as it was drawn"
            reading.notes.add(place, cause, "write it with one line for each row")
            return [ListingBlock(place, re.sub(r"(?s)<!--.*?-->", "", text), "text")]
        rows.append([" ".join(" ".join(cell).split()) for cell in zip(*lines, strict=True)])
    has_header = re.search(r"\+:?=", text)
    return [TableBlock(place, rows if has_header else [[], *rows])] if rows else []
