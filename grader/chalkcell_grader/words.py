"""Feedback as blocks of text, which a page, a terminal and a report each lay out in their way."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NotRequired, TypeAlias, TypedDict

# An `authored` span holds the key of a text by the course's author, such as `says:no-guard`.
Span: TypeAlias = tuple[Literal["text", "code", "authored"], str]
Style: TypeAlias = Literal["plain", "heading", "diagnosis", "explanation", "item"]

_BETWEEN = "\x1f"  # The unit separator, which `repr` never leaves in a text.


class Paragraph(TypedDict):
    kind: Literal["paragraph"]
    style: Style
    spans: list[Span]


class Listing(TypedDict):
    kind: Literal["listing"]
    label: str
    text: str
    mark: NotRequired[tuple[int, int]]  # The characters of `text` to point at, within one line.
    tail: NotRequired[bool]  # Where only part of it fits, the end matters most.
    wide: NotRequired[bool]  # It has columns, so its lines scroll and are not wrapped.


class Table(TypedDict):
    kind: Literal["table"]
    head: list[str]
    rows: list[list[str]]
    wrong: list[bool]


class ComparedLine(TypedDict):
    style: str  # `same`, `got` or `expected`.
    label: str
    parts: tuple[str, str, str]  # Its text. The middle part is where it differs.


class LineDifference(TypedDict):
    kind: Literal["difference"]
    lines: list[ComparedLine]


class Replay(TypedDict):
    """An offer to step through a case."""

    kind: Literal["replay"]
    case: int


class PartLink(TypedDict):
    """A link to the earlier answer where an error arose. A page shows it in that editor too."""

    kind: Literal["part"]
    id: str
    line: int
    summary: str
    unsolved: NotRequired[bool]  # Then there is no error, and the part is only under suspicion.


Block: TypeAlias = Paragraph | Listing | Table | LineDifference | Replay | PartLink


def paragraph(spans: list[Span], style: Style = "plain") -> Paragraph:
    return {"kind": "paragraph", "style": style, "spans": spans}


def listing(label: str, text: str) -> Listing:
    return {"kind": "listing", "label": label, "text": text}


def message(text: str) -> str:
    """Marks text for the catalogue, to be translated when it is said."""
    return text


def several(items: Iterable[str]) -> str:
    """One value for `Words.say`, which gives each item a span of its own."""
    return _BETWEEN.join(items)


def with_backticks(spans: Iterable[Span]) -> str:
    """As plain text, in which code can still be told apart."""
    return "".join(f"`{text}`" if kind == "code" else text for kind, text in spans)


class Words:
    def __init__(self, catalogue: Mapping[str, str]) -> None:
        self._catalogue = catalogue

    def say(self, template: str, /, **values: object) -> list[Span]:
        """Backticks mark code. Values go in after those are read, so they are only ever text."""

        def fill(part: str) -> str:
            return re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], "")), part)

        spans: list[Span] = []
        for at, part in enumerate(self._catalogue.get(template, template).split("`")):
            for position, item in enumerate(fill(part).split(_BETWEEN) if part else ()):
                if position:
                    spans.append(("text", ", "))
                spans.append(("code" if at % 2 else "text", item))
        return spans

    def label(self, template: str, /, **values: object) -> str:
        return "".join(text for _, text in self.say(template, **values))
