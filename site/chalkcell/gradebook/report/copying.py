"""Answers that may have been copied. They are leads for the teacher, and change no mark."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal
from weakref import WeakKeyDictionary

from rich.cells import cell_len

from chalkcell.gradebook.results import Results
from chalkcell.items.column import Answers, Column, Place

from .code_shape import Shape, shape_of

# Below these, people who work alone often arrive at the same answer.
LONG_CODE = 50  # Tokens.
LONG_TEXT = 80  # Characters other than spaces. A Chinese one counts as two.
RARE_COUNT = 4
RARE_SHARE = 0.05

Kind = Literal["code", "text"]

# While a class is marked, its results are written again and again.
_shapes: WeakKeyDictionary[Column, dict[str, Shape]] = WeakKeyDictionary()


@dataclass(frozen=True)
class LookAlike:
    place: Place
    kind: Kind
    ids: tuple[str, ...]
    identical: bool  # Even in names, comments and layout.


def look_alikes(results: Results) -> list[LookAlike]:
    """In the order of the course."""
    found: list[LookAlike] = []
    for column in results.columns:
        for place in column.places:
            texts = {
                learner.id: text
                for learner, marked in results.graded
                if (text := _text(column, place, marked.answers))
            }
            found += _among(column, place, texts)
    return found


def is_rare(count: int, answered: int) -> bool:
    return 2 <= count <= max(2, min(RARE_COUNT, answered / 2), RARE_SHARE * answered)


def _text(column: Column, place: Place, answers: Answers) -> str:
    if place in column.rubrics:
        return str(getattr(answers.results.get(place), "value", ""))
    return answers.code[place.item].text if place.item in answers.code else ""


def _among(column: Column, place: Place, texts: Mapping[str, str]) -> Iterator[LookAlike]:
    kind: Kind = "text" if place in column.rubrics else "code"
    shapes = _shapes.setdefault(column, {})
    alike: dict[str, list[str]] = {}
    for id, text in texts.items():
        if text not in shapes:
            shapes[text] = _wording(text) if kind == "text" else shape_of(text, column.starter)
        if shapes[text].length >= (LONG_TEXT if kind == "text" else LONG_CODE):
            alike.setdefault(shapes[text].fingerprint, []).append(id)
    for ids in alike.values():
        if is_rare(len(ids), len(texts)):
            yield LookAlike(place, kind, tuple(ids), len({texts[id] for id in ids}) == 1)


def _wording(text: str) -> Shape:
    letters = "".join(unicodedata.normalize("NFKC", text).casefold().split())
    return Shape(letters, cell_len(letters[:LONG_TEXT]))
