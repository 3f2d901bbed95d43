"""Pandoc's tables that are drawn: with `+`, `-` and `|`, or with columns under dashes."""

import itertools
import re

from chalkcell.importing.markdown_lessons.blocks import Block, ListingBlock, TableBlock
from chalkcell.importing.notes import SourcePlace

from .source_reading import SourceReading

GRID_BORDER = re.compile(r"(?m)\+(?:[-=:]+\+)+ *$")
COLUMN_RULE = re.compile(r" *-{2,}(?: +-{2,})+ *")
TABLE_EDGE = re.compile(r" *-{3,} *")


def grid_table(reading: SourceReading, place: SourcePlace, text: str) -> list[Block]:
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


def spaced_table(place: SourcePlace, text: str) -> list[Block]:
    """Between edges, a row may have several lines, and a blank line ends it."""
    lines = text.split("\n")
    at = next(at for at, line in enumerate(lines) if COLUMN_RULE.fullmatch(line))
    starts = [0, *(dashes.start() for dashes in re.finditer("-+", lines[at]))]
    del starts[1]
    head, body = (
        [line for line in part if not TABLE_EDGE.fullmatch(line)]
        for part in (lines[:at], lines[at + 1 :])
    )
    bands = [[line] for line in body if line.strip()]
    if TABLE_EDGE.fullmatch(lines[0]):
        groups = itertools.groupby(body, lambda line: bool(line.strip()))
        bands = [list(band) for has_text, band in groups if has_text]
    spans = list(itertools.pairwise([*starts, None]))
    rows = [
        [" ".join(" ".join(line[start:stop] for line in band).split()) for start, stop in spans]
        for band in [head, *bands]
    ]
    return [TableBlock(place, rows)]
