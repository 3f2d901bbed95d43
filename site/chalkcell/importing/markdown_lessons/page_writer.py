"""Writes blocks as a lesson's Markdown. Each line keeps its place in the source."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from chalkcell.importing.lesson_markdown import fenced
from chalkcell.importing.notes import SourcePlace

from .blocks import (
    Block,
    BoxBlock,
    Divider,
    HeadingBlock,
    ListBlock,
    ListingBlock,
    ParagraphBlock,
    Parent,
    PlacedExercise,
    PythonBlock,
    QuoteBlock,
    SavedOutput,
    TableBlock,
)
from .code.cell_trial import CodeFence
from .inline.text_writer import TextWriter
from .source.source_text import PlacedLine

_RULES = {"left": ":---", "center": ":---:", "right": "---:"}
_FOLDED_KINDS = ("answer", "solution", "hint", "details")


@dataclass
class PageWriter:
    text: TextWriter
    fences: Mapping[PythonBlock, Sequence[CodeFence]] = field(default_factory=dict)
    as_plain_text: Collection[SourcePlace] = ()  # Blocks that a lesson could not hold otherwise.
    in_items: list[list[PlacedLine]] = field(default_factory=list)

    def page(self, blocks: Sequence[Block]) -> list[PlacedLine]:
        self.text.footnotes.clear()
        start = next(at for at, block in enumerate(blocks) if isinstance(block, HeadingBlock)) + 1
        parts = [self.lines(blocks[:start]), self.lines(blocks[start:])]
        for number, note in enumerate(self.text.footnotes, 1):  # One may add another.
            lines = self.lines(note.children) or [("…", note.place)]
            parts.append(_prefixed(lines, f"[^{number}]: ", "    "))
        parts[1:1] = [[(each, blocks[0].place)] for each in self.text.formulas.definitions]
        return apart_by_lines(parts)

    def markdown(self, blocks: Sequence[Block]) -> str:
        """For an exercise's prompt or hint."""
        self.in_items.append(self.lines(blocks))
        return "\n".join(line for line, _ in self.in_items[-1])

    def lines(self, blocks: Sequence[Block], *, is_tight: bool = False) -> list[PlacedLine]:
        parts: list[list[PlacedLine]] = []
        last: Block | None = None
        under_cell: SavedOutput | None = None
        for block in blocks:
            lines = self._block(block, last)
            if block is under_cell:  # Running the cell shows it too.
                title = self.text.reading.words.say("Output")
                lines = _boxed(f"details {title}", lines, block.place)
            if (
                isinstance(block, PythonBlock)
                and self.fences.get(block, [CodeFence("")])[-1].is_live
            ):
                under_cell = block.output
            if lines:
                parts.append(lines)
                last = block
        is_tight &= all(isinstance(each, ListBlock) for each in blocks[1:])
        return [line for part in parts for line in part] if is_tight else apart_by_lines(parts)

    def _block(self, block: Block, last: Block | None) -> list[PlacedLine]:
        place = block.place
        match block:
            case ParagraphBlock():
                return self._paragraph(block)
            case HeadingBlock():
                return [(f"{'#' * block.level} {self._phrase(block.text, place) or '…'}", place)]
            case Divider():
                return [("***", place)]
            case TableBlock():
                return self._table(block)
            case ListingBlock():
                return self._code(block.title, [CodeFence(block.code, block.language)], place)
            case PythonBlock(hidden=False):
                return self._code(
                    block.title, self.fences.get(block, [CodeFence(block.code)]), place
                )
            case PlacedExercise():
                return [(f"[Exercise]({block.id}.yaml)", place)]
            case BoxBlock():
                return self._box(block, last)
            case QuoteBlock():
                return _prefixed(self.lines(block.children), "> ", "> ")
            case ListBlock():
                return self._list(block)
        return self.lines(block.children) if type(block) is Parent else []

    def _phrase(self, text: str, place: SourcePlace) -> str:
        return re.sub(r"\s*\n\s*", " ", self.text.write(text, place))

    def _paragraph(self, paragraph: ParagraphBlock) -> list[PlacedLine]:
        place = paragraph.place
        lines = self.text.write(paragraph.text, place).split("\n")
        placed = [
            (line, replace(place, line=place.line + at))
            for at, line in enumerate(lines)
            if line.strip()
        ]
        if any(at in self.as_plain_text for _, at in placed):
            return _at(place, fenced("\n".join(lines), "text"))
        return placed

    def _table(self, table: TableBlock) -> list[PlacedLine]:
        width, place = max(map(len, table.rows)), table.place
        rows = [
            [re.sub(r"\|", r"\\|", self._phrase(cell, place)) for cell in row]
            + [""] * (width - len(row))
            for row in table.rows
        ]
        alignments = [*table.alignments, *[""] * width][:width]
        rows.insert(1, [_RULES.get(each, "---") for each in alignments])
        return [(f"| {' | '.join(row)} |", place) for row in rows]

    def _code(
        self, title: str, fences: Sequence[CodeFence], place: SourcePlace
    ) -> list[PlacedLine]:
        if not fences[0].code.strip():
            return []
        title = self._phrase(title, place)
        parts = [_at(place, fenced(*fence)) for fence in fences]
        if title and fences[0].words.startswith("python run") and not re.search(r'[`"\\]', title):
            parts[0] = _at(place, fenced(fences[0].code, f'{fences[0].words} caption="{title}"'))
        elif title:
            parts.insert(0, [(title if "*" in title else f"**{title}**", place)])
        return apart_by_lines(parts)

    def _box(self, box: BoxBlock, last: Block | None) -> list[PlacedLine]:
        title = self._phrase(box.title, box.place)
        lines = self.lines(box.children)
        if box.kind == "tabs":  # Only two sets that touch need more than their tabs.
            touches = isinstance(last, BoxBlock) and last.kind == "tabs"
            return _boxed("tabs", lines, box.place) if touches and lines else lines
        if not (lines or (title and box.kind != "tab")) or (box.kind == "figure" and not title):
            return lines
        kind = "folded " * (box.folded and box.kind not in _FOLDED_KINDS) + box.kind
        return _boxed(f"{kind} {title or '…' * (box.kind == 'tab')}".rstrip(), lines, box.place)

    def _list(self, block: ListBlock) -> list[PlacedLine]:
        items = []
        for number, item in enumerate(block.children, block.start or 0):
            assert isinstance(item, Parent)
            mark = "- " if block.start is None else f"{number}. "
            lines = self.lines(item.children, is_tight=block.is_tight)
            if lines or block.start is not None:
                items.append(_prefixed(lines or [("", item.place)], mark, " " * len(mark)))
        return (
            [line for item in items for line in item] if block.is_tight else apart_by_lines(items)
        )


def _at(place: SourcePlace, text: str) -> list[PlacedLine]:
    return [(line, place) for line in text.split("\n")]


def apart_by_lines(parts: Iterable[list[PlacedLine]]) -> list[PlacedLine]:
    return [line for part in parts if part for line in [("", part[0][1]), *part]][1:]


def _boxed(opening: str, lines: list[PlacedLine], place: SourcePlace) -> list[PlacedLine]:
    return [(f"::: {opening}", place), *lines, (":::", place)]


def _prefixed(lines: list[PlacedLine], first: str, others: str) -> list[PlacedLine]:
    prefixes = (others if at else first for at in range(len(lines)))
    return [
        (prefix + text if text else prefix.rstrip(), place)
        for prefix, (text, place) in zip(prefixes, lines, strict=True)
    ]
