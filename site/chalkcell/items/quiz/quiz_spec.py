"""The keys of a quiz."""

import math
import unicodedata
from collections.abc import Collection
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from chalkcell.course.fields import ById, KeyFault, Many, Spec, Text

from .accepted import Accepted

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


def exactly(number: str) -> int | float:
    """A whole number keeps all of its digits, where a float has about 16."""
    value = Decimal(number)
    return int(value) if value == value.to_integral_value() else float(value)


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
    accept: Many[Accepted] | None = Field(None, min_length=1)
    """The right short texts. Letter case, width, outer spaces and a final stop do not count."""
    code: str | None = None
    """A program. The learner says what it prints."""
    order: ById[Text] | None = Field(None, min_length=2)
    """Items by id, in the right order."""
    also_right: list[str] | list[list[str]] = Field(default_factory=list)
    """Beside one `answer`, other choices that earn the point. Beside `order`, other orders."""

    @property
    def kind(self) -> Kind:
        return next(kind for kind in KINDS if getattr(self, kind) is not None)

    @property
    def right_choices(self) -> list[str]:
        return [self.answer] if isinstance(self.answer, str) else self.answer or []

    @property
    def options(self) -> dict[str, Text]:
        """The choices, or the items to order."""
        return self.order or {id: choice.text for id, choice in (self.choices or {}).items()}

    @property
    def right_ids(self) -> list[list[str]]:
        """Each pick of choices, or each order, that earns the point. The author's own is first."""
        others = ([each] if isinstance(each, str) else each for each in self.also_right)
        every = [self.right_choices or list(self.options), *others]
        return [list(ids) for ids in dict.fromkeys(map(tuple, every))]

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

    @field_validator("also_right", mode="before")
    @classmethod
    def _is_ids_or_orders(cls, value: Any, info: ValidationInfo) -> Any:
        typed = value if isinstance(value, list) else [value] if value else []
        order, known = info.data.get("order"), info.data.get("choices") or {}
        if all(isinstance(id, str) for id in typed):
            ids = [_id_meant(id, order or known) for id in typed]
            return [ids] if order and ids else ids
        if all(isinstance(ids, list) and all(isinstance(id, str) for id in ids) for ids in typed):
            return [[_id_meant(id, order or known) for id in ids] for ids in typed]
        raise ValueError(
            "`also_right` should be choices' ids, such as `[b, c]`, "
            "or orders, such as `[[b, a, c], [c, a, b]]`"
        )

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
        if self.also_right and (fault := self._fault_in_also_right()):
            raise KeyFault("also_right", fault)
        return self

    def _fault_in_also_right(self) -> str | None:
        ids = ", ".join(self.options)
        if self.order:
            if any(sorted(order) != sorted(self.order) for order in self.also_right):
                return f"each order in `also_right` must have every id once, as in `[{ids}]`"
        elif not self.choices:
            advice = "; add the other texts to `accept`" if self.accept else ""
            return f"`also_right` belongs only to a question with `choices` or `order`{advice}"
        elif not isinstance(self.answer, str):
            return "`also_right` goes with one `answer`; with a list, the learner picks all of them"
        elif not all(isinstance(id, str) and id in self.choices for id in self.also_right):
            return f"`also_right` must be a choice's id, or a list of them: {ids}"
        return None

    def _check_number(self, text: str) -> None:
        try:
            number = float(Decimal(text))
        except (ValueError, ArithmeticError):
            number = math.nan
        if not math.isfinite(number):
            raise KeyFault(
                "number", f"`number` should be a plain number such as 0.75, not `{text}`"
            )
        if self.within is None and isinstance(exactly(text), float):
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
