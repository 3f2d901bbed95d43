"""A course, once read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from chalkcell.items.item import AnyItem
from chalkcell.problems import Problem

from .attachments import Attachment
from .course_spec import CourseSpec
from .markdown.equations import Notation
from .theme import Theme
from .yaml_file import YamlFile


@dataclass(frozen=True)
class Cell:
    key: str  # Names it in saved work. It follows the code, so cells can be moved or added.
    line: int  # Of its opening fence.
    code: str
    caption: Markup
    earlier: tuple[str, ...]  # The code of the cells that it continues from.
    continues: bool = False
    predict: bool = False
    raises: bool = False
    sliders: int = 0
    uses: tuple[str, ...] = ()  # The ids on its fence, and on those of the cells that it continues.
    unfinished: bool = False  # Learners complete it, so it may fail as it stands.


@dataclass(frozen=True)
class Placement:
    id: str


class Passage(NamedTuple):
    anchor: str
    term: str  # What it may define, if anything.
    text: str


@dataclass(frozen=True)
class Section:
    anchor: str
    level: int
    title: str
    passages: tuple[Passage, ...]  # For the search index.

    @property
    def text(self) -> str:
        return " ".join(passage.text for passage in self.passages)


@dataclass(frozen=True, eq=False)
class Page:
    """A lesson's text in one language."""

    path: Path
    title: str
    heading: Markup
    parts: tuple[Markup | Cell | Placement, ...]
    sections: tuple[Section, ...]  # The first is the text under the title.
    anchors: tuple[tuple[int, str], ...]  # Links to a part of a lesson, with their lines.
    notation: Notation

    @property
    def cells(self) -> list[Cell]:
        return [part for part in self.parts if isinstance(part, Cell)]


@dataclass(frozen=True, eq=False)
class Lesson:
    name: str
    folder: Path
    numbered: bool
    pages: Mapping[str, Page]  # By language.
    items: Mapping[str, AnyItem]  # By id, in the order that they appear.
    data: tuple[Attachment, ...]
    linked: Mapping[str, Attachment]  # By their address in a page.
    used: tuple[AnyItem, ...] = ()  # All that its items and cells use, in the course's order.


@dataclass(frozen=True, eq=False)
class Course:
    root: Path
    file: YamlFile
    spec: CourseSpec
    theme: Theme
    lessons: tuple[Lesson, ...]
    problems: tuple[Problem, ...]  # Any error among them means that parts are left out.

    def items(self) -> Iterator[AnyItem]:
        for lesson in self.lessons:
            yield from lesson.items.values()
