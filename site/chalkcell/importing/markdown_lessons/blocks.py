"""A source as a tree of blocks, whatever its dialect. Running text is still as it was typed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from chalkcell.importing.notes import SourcePlace


@dataclass(eq=False)
class Block:
    place: SourcePlace


@dataclass(eq=False)
class ParagraphBlock(Block):
    text: str


@dataclass(eq=False)
class HeadingBlock(Block):
    level: int
    text: str


@dataclass(eq=False)
class LabelBlock(Block):
    """It names the block that follows, for references."""

    name: str
    title: str = ""
    number: str = ""  # Such as "Figure 2".


@dataclass(eq=False)
class Divider(Block):
    pass


@dataclass(eq=False)
class TableBlock(Block):
    rows: Sequence[Sequence[str]]  # The first is the header.
    alignments: Sequence[str] = ()


@dataclass(eq=False)
class ListingBlock(Block):
    code: str
    language: str = ""
    title: str = ""


@dataclass(eq=False)
class SavedOutput(ListingBlock):
    is_error: bool = False


@dataclass(eq=False)
class PythonBlock(Block):
    code: str
    title: str = ""
    executed: bool = False  # The source ran it. Otherwise it only showed it.
    hidden: bool = False
    in_browser: bool = False  # The source sent it to its readers, even if it did not show it.
    may_fail: bool = False
    is_task: bool = False  # Learners are to finish it, so no other cell may continue it.
    output: SavedOutput | None = None


@dataclass(eq=False)
class PlacedExercise(Block):
    id: str


@dataclass(eq=False)
class Parent(Block):
    children: list[Block]


@dataclass(eq=False)
class BoxBlock(Parent):
    kind: str
    title: str = ""
    folded: bool = False


@dataclass(eq=False)
class QuoteBlock(Parent):
    pass


@dataclass(eq=False)
class ListBlock(Parent):
    """Each child is a plain `Parent`, which holds one item."""

    start: int | None = None
    is_tight: bool = False


@dataclass(eq=False)
class FootnoteBlock(Parent):
    name: str


@dataclass(eq=False)
class ExercisePart(Parent):
    """Of Quarto Live, where the parts of an exercise may stand anywhere in the file."""

    exercises: Sequence[str]
    role: str  # `starter`, `setup`, `check`, `hint` or `solution`.
    code: str = ""
    title: str = ""
    environment: str = ""


@dataclass(eq=False)
class Gate(Block):
    """It starts or ends a box that holds the blocks in between, as in `{solution-start}`."""

    box: BoxBlock | None  # None at the end.
    hides: bool = False


def walk_blocks(blocks: Iterable[Block]) -> Iterator[Block]:
    """In the order of the page, and without footnotes, which stand apart from it."""
    for block in blocks:
        yield block
        if isinstance(block, Parent) and not isinstance(block, FootnoteBlock):
            yield from walk_blocks(block.children)


def bullets(place: SourcePlace, texts: Iterable[str]) -> ListBlock:
    items: list[Block] = [Parent(place, [ParagraphBlock(place, text)]) for text in texts]
    return ListBlock(place, items, is_tight=True)
