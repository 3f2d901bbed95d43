"""What the readers of every kind of block share while they go through one source."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from chalkcell.importing.added_words import AddedWords
from chalkcell.importing.markdown_lessons.blocks import (
    Block,
    BoxBlock,
    HeadingBlock,
    LabelBlock,
    ParagraphBlock,
)
from chalkcell.importing.markdown_lessons.source.source_dialect import SourceDialect
from chalkcell.importing.markdown_lessons.source.source_project import SourceProject
from chalkcell.importing.markdown_lessons.source.source_settings import ToolSettings
from chalkcell.importing.markdown_lessons.source.source_text import SourceText
from chalkcell.importing.notes import Notes, SourcePlace
from chalkcell.problems import Refused
from chalkcell_grader.words import message

MAX_DEPTH = 20
MAX_INCLUDED_CHARACTERS = 2_000_000
MAX_INCLUDES = 1_000
FIGURE, TABLE, LISTING = message("Figure"), message("Table"), message("Listing")
WRITE_IT_OUT = "write what it showed in the lesson, if learners need it"


@dataclass(eq=False)
class SourceReading:
    path: Path
    project: SourceProject
    dialect: SourceDialect
    settings: ToolSettings  # The file's, over its project's.
    notes: Notes
    parse: Callable[["SourceReading", SourceText], list[Block]]
    words: AddedWords
    parser_state: dict[str, Any] = field(default_factory=dict)  # It holds the links' definitions.
    included: list[Path] = field(default_factory=list)
    exercise_names: dict[str, str] = field(default_factory=dict)  # By label. Empty if hidden.
    moved_files: dict[str, Path] = field(default_factory=dict)  # By their new names in the code.
    _counts: Counter[str] = field(default_factory=Counter)
    _included_characters: int = 0
    _depth: int = 0

    def blocks(self, source: SourceText) -> list[Block]:
        if self._depth >= MAX_DEPTH:
            message = f"boxes, tags and includes nest more than {MAX_DEPTH} deep here, the limit"
            raise Refused(source.at(0).problem(f"{message}; does a file include itself?"))
        self._depth += 1
        blocks = self.parse(self, source)
        self._depth -= 1
        return blocks

    def next_number(self, name: str) -> str:
        self._counts[name] += 1
        return f"{self.words.say(name)} {self._counts[name]}"

    def hide(self, place: SourcePlace, what: str, *, is_closed: bool = True) -> list[Block]:
        if not is_closed:
            message = f"{what} is never closed, so the import cannot tell what is to stay secret"
            raise Refused(place.problem(f"{message}; close it, at the indentation of its start"))
        advice = "copy it in only if learners may see it"
        self.notes.add(
            place, f"{what} was left out, since the source keeps it from readers", advice
        )
        return []

    def leave_out(self, place: SourcePlace, what: str, advice: str = WRITE_IT_OUT) -> list[Block]:
        self.notes.add(place, f"{what} was left out", advice)
        return []

    def include(self, name: str, folders: Iterable[Path], place: SourcePlace) -> SourceText | None:
        if not (path := self.project.find(name, folders)):
            what = (
                "an included file is missing, hidden or outside the project's folder, so its text"
            )
            advice = "if learners may see it, import a folder that holds both, or paste it in"
            self.leave_out(place, what, advice)
            return None
        source = SourceText.read(path)
        self.included.append(path)
        self._included_characters += len(source.text)
        if len(self.included) > MAX_INCLUDES or self._included_characters > MAX_INCLUDED_CHARACTERS:
            limits = f"{MAX_INCLUDES:,} files or {MAX_INCLUDED_CHARACTERS:,} characters"
            raise Refused(place.problem(f"by here, more than {limits} are included, the limit"))
        return source

    def numbered(
        self, place: SourcePlace, name: str, label: str, title: str
    ) -> tuple[list[Block], str]:
        """The label of something that is counted, and its title with the number."""
        number = self.next_number(name)
        labels: list[Block] = [LabelBlock(place, label, title, number)] if label else []
        return labels, self.titled(number, title)

    def titled(self, number: str, title: str) -> str:
        return self.words.say("{number}: {title}", number=number, title=title) if title else number

    def figure(
        self,
        place: SourcePlace,
        children: list[Block],
        caption: str,
        label: str,
        name: str = FIGURE,
    ) -> list[Block]:
        labels: list[Block] = []
        if label:
            labels, caption = self.numbered(place, name, label, caption)
        return [*labels, BoxBlock(place, children, "figure", caption)] if caption else children


def titled_box(
    place: SourcePlace, kind: str, title: str, children: list[Block], *, folded: bool = False
) -> list[Block]:
    """A heading at its start is its title. Links to that heading lead to the box."""
    start = next((at for at, each in enumerate(children) if not isinstance(each, LabelBlock)), 0)
    if not (children and isinstance(heading := children[start], HeadingBlock)):
        return [BoxBlock(place, children, kind, title, folded)]
    names = [each.name for each in children[:start] if isinstance(each, LabelBlock)]
    labels = [LabelBlock(place, name, heading.text) for name in [*names, heading.text]]
    return [*labels, BoxBlock(place, children[start + 1 :], kind, heading.text, folded)]


def split_caption(blocks: list[Block], at: int) -> tuple[str, list[Block]]:
    """The first paragraph or, for an `at` of -1, the last. A picture is no caption."""
    found = blocks[at] if blocks else None
    if isinstance(found, ParagraphBlock) and not found.text.startswith(("![", "<img")):
        return found.text, [block for block in blocks if block is not found]
    return "", blocks
