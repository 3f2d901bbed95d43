"""Type a number."""

import math
import unicodedata
from collections.abc import Hashable
from decimal import Decimal
from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from chalkcell.course.fields import KeyFault
from chalkcell.course.markdown.prose import PLACEHOLDER
from chalkcell.items.quiz.question_code import QuestionCode
from chalkcell.items.quiz.question_spec import AlsoAsked, QuestionSpec, Value
from chalkcell.items.quiz.typed_number import read_number, same_number
from chalkcell.problems import Refused


class NumberQuestion(QuestionSpec):
    key = kind = "number"

    number: str
    """The right number; with `vary`, an expression over its values."""
    within: float | None = Field(None, ge=0)
    """How far off an answer may be. Required unless the answer is a whole number."""
    unit: str | None = None
    """Shown beside the field. With `%`, both `75` and `75%` mean 75."""

    @field_validator("number")
    @classmethod
    def _in_plain_characters(cls, number: str) -> str:
        return unicodedata.normalize("NFKC", number)

    @model_validator(mode="after")
    def _is_a_number(self) -> Self:
        if self.vary is not None:
            return self
        try:
            number = float(Decimal(self.number))
        except (ValueError, ArithmeticError):
            number = math.nan
        if not math.isfinite(number):
            message = f"`number` should be a plain number such as 0.75, not `{self.number}`"
            raise KeyFault("number", message)
        if self.within is None and isinstance(_exactly(self.number), float):
            raise KeyFault("number", "this is not a whole number, so add `within`, such as 0.005")
        return self

    @property
    def also_asks(self) -> AlsoAsked:
        return AlsoAsked(unit=self.unit)

    @property
    def expression(self) -> str:
        """Beside `ask`, it is natural to write `<<n>>` here too."""
        return PLACEHOLDER.sub(r"\1", self.number)

    def solve(self, code: QuestionCode, worked_out: Any = None) -> int | float:
        if worked_out is None:
            return _exactly(self.number)
        number = _drawn(worked_out, must_be_whole=self.within is None)
        if isinstance(number, float) and not math.isfinite(number):
            raise Refused(code.problem("number", f"this is {number}"))
        if self.within is None and number != round(number):
            raise Refused(code.problem("number", "this is not a whole number; add `within`"))
        return number

    def for_script(self) -> dict[str, Any]:
        return {"unit": self.unit or ""}

    def answer_key(self, right: Any) -> object:
        # JavaScript would round a large whole number, unless it comes as text.
        return {
            "right": str(right) if isinstance(right, int) else right,
            "within": self.within or 0,
        }

    def right_answers(self, right: Any, language: str) -> list[Value]:
        """With one digit more than the question asks for. A whole number is given in full."""
        number = right
        if isinstance(number, float) and self.within:
            number = round(number, max(1 - math.floor(math.log10(self.within)), 0))
        digits = f"{number:.15g}" if isinstance(number, float) else number
        return [f"{digits} {self.unit or ''}".strip()]

    def taken(self, value: Value) -> Value | None:
        return value if isinstance(value, str) and isinstance(self.essence(value), float) else None

    def share(self, value: str, right: Any) -> float:
        return same_number(value, self.unit or "", right, self.within or 0)

    def essence(self, value: str) -> Hashable:
        return read_number(value, self.unit or "")


def _exactly(number: str) -> int | float:
    """A whole number keeps all of its digits, where a float has about 16."""
    value = Decimal(number)
    return int(value) if value == value.to_integral_value() else float(value)


def _drawn(found: str | float, *, must_be_whole: bool) -> int | float:
    """An integer comes as text. A float may miss a whole number by its rounding."""
    if isinstance(found, str):
        return int(found) if math.isfinite(float(found)) else math.inf
    # From here on a float skips whole numbers, so its last digits mean nothing.
    is_exact = abs(found) < 2**53
    is_whole = is_exact and math.isclose(found, round(found), rel_tol=1e-15, abs_tol=1e-9)
    return round(found) if must_be_whole and is_whole else float(found)
