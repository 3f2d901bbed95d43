"""A hand-in file. Nothing in it is trusted, and only its answers bear on a mark."""

import contextlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from chalkcell.decoding import NotText, UnclearEncoding, as_text
from chalkcell.gradebook.notices import Unusable, unclear
from chalkcell_grader.value_text import shorten
from chalkcell_grader.words import message

from .senders import Sender

FORMAT = "1"
MAX_BYTES = 5_000_000
MAX_NAME_CHARACTERS = 200
_YEARS = range(1900, 9000)  # Past these, a change of zone could overflow.

# Controls, lone surrogates, and marks that are invisible or turn the text around.
_UNSEEN = re.compile(
    "[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


@dataclass(frozen=True, eq=False)
class HandIn:
    path: str
    id: str  # The learner's in the results, once it is known whose the file is.
    name: str  # As it was typed.
    language: str
    saved_at: datetime | None  # By the learner's clock.
    modified: datetime  # The file's own time.
    answers: Mapping[str, Any]  # As they came; each column makes sense of its own.
    typed_id: str = field(default="", kw_only=True)
    # The id that a personal quiz's questions must follow from.
    personal_id: str = field(default="", kw_only=True)
    sender: Sender | None = field(default=None, kw_only=True)
    batch: int = field(default=0, kw_only=True)  # Which of the runs into one folder brought it.

    @property
    def given(self) -> dict[str, Any]:
        """The answers, without the items that are only named."""
        return {id: answer for id, answer in self.answers.items() if answer not in (None, {})}


class Stray(Unusable):
    """A file that shows no sign of ever having been a hand-in."""


def one_line(text: str) -> str:
    """A name or an id that is safe in a terminal, a workbook and a row of a CSV."""
    return _UNSEEN.sub("", " ".join(text.split())).strip()[:MAX_NAME_CHARACTERS]


def read_hand_in(data: bytes, path: str, modified: datetime, course: str) -> HandIn:
    """Its id may be empty, since a platform can still tell who sent it."""
    file = _parse(data)
    if not all(isinstance(file.get(name), str) for name in ("format", "course")):
        raise Stray(NOT_A_HAND_IN)
    if file["format"].removesuffix(".0") != FORMAT:
        raise Unusable(
            message("this hand-in has format {format}; upgrade Chalkcell to read it"),
            format=shorten(file["format"], 20),
        )
    if file["course"] != course:
        raise Unusable(
            message("this hand-in is for the course `{other}`, not `{course}`, and is not graded"),
            kind="other-course",
            other=shorten(file["course"], 100),
            course=course,
        )
    if not isinstance(file.get("answers"), dict):
        raise Unusable(message("this hand-in has no `answers`; ask for it again"))
    learner = file["learner"] if isinstance(file.get("learner"), dict) else {}
    id, name = (one_line(_text(learner.get(each))) for each in ("id", "name"))
    language, saved_at = _text(file.get("language")), _time(file.get("saved_at"))
    return HandIn(
        path, id, name, language, saved_at, modified, file["answers"], typed_id=id, personal_id=id
    )


NOT_A_HAND_IN = message(
    "this is not a hand-in file; ask for the one that the page “My work” downloads"
)


def _parse(data: bytes) -> dict[str, Any]:
    try:
        text = as_text(data)
    except NotText:
        raise Stray(NOT_A_HAND_IN) from None
    except UnclearEncoding as doubt:
        raise (unclear(doubt) if b'"answers"' in data else Stray(NOT_A_HAND_IN)) from None
    if not text.lstrip().startswith("{"):
        raise Stray(NOT_A_HAND_IN if data else message("this file is empty; ask for it again"))
    try:
        # Numbers stay as they were typed, as ids and quiz answers must.
        file: dict[str, Any] = json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        template = message("this file is damaged or cut short ({cause}); ask for it again")
        raise Unusable(template, line=error.lineno, cause=error.msg) from None
    except RecursionError:
        raise Unusable(message("this file is nested too deeply to be a hand-in")) from None
    return file


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _time(value: object) -> datetime | None:
    with contextlib.suppress(ValueError, OverflowError):
        time = datetime.fromisoformat(_text(value))
        if time.year in _YEARS:
            return time.replace(tzinfo=time.tzinfo or UTC).astimezone(UTC)
    return None
