"""The keys of a quiz."""

import math
import unicodedata
from collections.abc import Collection
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from .fields import ById, KeyFault, Many, Spec, Text

Kind = Literal["choices", "number", "accept", "code", "order"]
KINDS: tuple[Kind, ...] = ("choices", "number", "accept", "code", "order")
_BELONGS_TO = {"answer": "choices", "within": "number", "unit": "number", "vary": "number"}


class ChoiceSpec(Spec):
    text: Text
    """The choice."""
    why: Text | None = None
    """Shown to a learner who picks it."""


def _as_choice(value: Any) -> Any:
    is_whole = isinstance(value, dict) and ("text" in value or "why" in value)
    return value if is_whole else {"text": value}


Choice = Annotated[
    ChoiceSpec,
    BeforeValidator(_as_choice, json_schema_input_type=str | dict[str, str] | ChoiceSpec),
]


def _id_meant(typed: str, ids: Collection[str]) -> str:
    """`B`, `Ｂ` and `b.` all mean the choice `b`, unless another could be meant."""

    def plain(text: str) -> str:
        return unicodedata.normalize("NFKC", text).casefold().strip().rstrip(".。")

    alike = [id for id in ids if plain(id) == plain(typed)] if typed not in ids else []
    return alike[0] if len(alike) == 1 else typed


class QuestionSpec(Spec):
    ask: Text
    """The question."""
    why: Text | None = None
    """The explanation, shown after an attempt."""
    points: float = Field(1, ge=0)
    """What the question is worth."""
    choices: ById[Choice] | None = Field(None, min_length=2, max_length=100)
    """The choices by id."""
    answer: str | list[str] | None = None
    """The id of the right choice. With a list, the learner may pick several."""
    number: str | None = None
    """The right number; with `vary`, an expression over its values."""
    within: float | None = Field(None, ge=0)
    """How far off an answer may be. Required unless the answer is a whole number."""
    unit: str | None = None
    """Shown beside the field. With `%`, both `75` and `75%` mean 75."""
    vary: str | None = None
    """Code defining `values(rng)`, whose dict fills each `<<name>>` in `ask` and `why`."""
    accept: Many[str] | None = Field(None, min_length=1)
    """The right short texts. Letter case, width and outer spaces do not count."""
    code: str | None = None
    """A program. The learner says what it prints."""
    order: ById[Text] | None = Field(None, min_length=2)
    """Items by id, in the right order."""

    @property
    def kind(self) -> Kind:
        return next(kind for kind in KINDS if getattr(self, kind) is not None)

    @property
    def right_choices(self) -> list[str]:
        return [self.answer] if isinstance(self.answer, str) else self.answer or []

    @field_validator("number")
    @classmethod
    def _in_plain_characters(cls, number: str) -> str:
        return unicodedata.normalize("NFKC", number)

    @field_validator("answer", mode="before")
    @classmethod
    def _is_ids(cls, answer: Any, info: ValidationInfo) -> Any:
        typed = answer if isinstance(answer, list) else [answer]
        if not all(isinstance(id, str) for id in typed):
            raise ValueError("`answer` should be a choice's id, or a list such as `[a, c]`")
        ids = [_id_meant(id, info.data.get("choices") or {}) for id in typed]
        return list(dict.fromkeys(ids)) if isinstance(answer, list) else ids[0]

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        kinds = sum(getattr(self, kind) is not None for kind in KINDS)
        if not kinds and self.answer is not None:
            advice = "for an answer that is typed, write `number` or `accept` in its place"
            raise KeyFault("answer", f"`answer` picks among `choices`, which are missing; {advice}")
        if kinds != 1:
            raise ValueError(
                f"a question needs exactly one of {', '.join(f'`{k}`' for k in KINDS)}"
            )
        for key, kind in _BELONGS_TO.items():
            if getattr(self, key) is not None and self.kind != kind:
                raise KeyFault(key, f"`{key}` belongs only to a question with `{kind}`")
        if self.choices and not (
            self.right_choices and set(self.right_choices) <= set(self.choices)
        ):
            ids = ", ".join(self.choices)
            raise KeyFault("answer", f"`answer` must be a choice's id, or a list of them: {ids}")
        if self.number is not None and self.vary is None:
            self._check_number(self.number)
        return self

    def _check_number(self, text: str) -> None:
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise KeyFault(
                "number", f"`number` should be a plain number such as 0.75, not `{text}`"
            )
        if self.within is None and not number.is_integer():
            raise KeyFault("number", "this is not a whole number, so add `within`, such as 0.005")


class QuizSpec(Spec):
    title: Text
    """The quiz's name."""
    questions: ById[QuestionSpec] = Field(min_length=1, max_length=500)
    """The questions by id."""
    feedback: Literal["instant", "none"] = "instant"
    """With `none`, as for an exam, neither answers nor explanations are in the site."""

    def code(self, *, withheld: bool) -> list[str]:
        """Every piece that may open a data file or import a package."""
        questions = self.questions.values()
        pieces = [each.code for each in questions] + [each.vary for each in questions if withheld]
        return list(filter(None, pieces))
