"""What the teacher should know before trusting the marks."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from chalkcell.decoding import UnclearEncoding
from chalkcell.problems import Problem, Refused
from chalkcell_grader.words import Span, Words, with_backticks

MAX_NAMED = 20

NoticeKind = Literal[
    "unreadable",
    "other-course",
    "duplicate",
    "missing",
    "unknown",
    "other-name",
    "roster",
    "changed",
    "gone",
    "malformed",
    "unanswered",
    "variant",
    "decision",
    "sender",
    "import",
    "late",
    "clock",
    "lab",
]


@dataclass(frozen=True)
class Notice:
    kind: NoticeKind
    path: str
    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    line: int = 1
    learners: Sequence[str] = ()  # The ids of those whom it concerns.

    def spans(self, words: Words) -> list[Span]:
        return words.say(self.template, **self.values)

    def text(self, words: Words) -> str:
        return with_backticks(self.spans(words))


class Unusable(Exception):
    """A file that costs only its own marks."""

    def __init__(
        self, template: str, *, kind: NoticeKind = "unreadable", line: int = 1, **values: object
    ) -> None:
        super().__init__(template)
        self._parts = kind, template, values, line

    def notice(self, path: str) -> Notice:
        kind, template, values, line = self._parts
        return Notice(kind, path, template, values, line)


@contextlib.contextmanager
def refusing_unusable(path: Path, words: Words) -> Iterator[None]:
    try:
        yield
    except Unusable as fault:
        notice = fault.notice(str(path))
        raise Refused(Problem(path, notice.line, notice.text(words))) from None


def unclear(doubt: UnclearEncoding) -> Unusable:
    return Unusable(doubt.template, kind="unreadable", line=doubt.line, **doubt.values)


def listed(names: Iterable[str]) -> str:
    every = list(names)
    return ", ".join(every[:MAX_NAMED]) + (", …" if len(every) > MAX_NAMED else "")
