"""Write an answer in your own words. A person marks it, by a rubric that is never in the site."""

from collections.abc import Hashable, Mapping
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from chalkcell.course.fields import ById, KeyFault, Spec, TextField
from chalkcell.course.key_roles import EntryExample
from chalkcell.items.column import DECIMALS
from chalkcell.items.quiz.question_spec import QuestionSpec, Value
from chalkcell_grader.running.runner import MAX_ANSWER_CHARACTERS


class CriterionSpec(Spec):
    text: TextField
    """What an answer must show."""
    points: float = Field(1, ge=0)
    """What it earns by that."""


class WrittenQuestion(QuestionSpec):
    key, kind = "rubric", "written"
    by_hand = True

    rubric: Annotated[
        ById[CriterionSpec], EntryExample("`cause: {text: Names the cause, points: 2}`")
    ] = Field(min_length=1, max_length=30)
    """Criteria by id. The question is worth the sum of their points."""

    @model_validator(mode="after")
    def _is_worth_its_rubric(self) -> Self:
        if "points" in self.model_fields_set and self.points != self.worth:
            message = f"a written question is worth the sum of its rubric, here {self.worth:g}"
            raise KeyFault("points", f"{message}; remove `points`")
        return self

    @property
    def worth(self) -> float:
        return round(sum(each.points for each in self.rubric.values()), DECIMALS)

    @property
    def rubric_points(self) -> Mapping[str, float]:
        return {id: each.points for id, each in self.rubric.items()}

    def for_script(self) -> dict[str, Any]:
        return {"limit": MAX_ANSWER_CHARACTERS}

    def answer_key(self, right: Any) -> object:
        return None

    def right_answers(self, right: Any, language: str) -> list[Value]:
        return []

    def share(self, value: str, right: Any) -> None:
        return None

    def essence(self, value: str) -> Hashable:
        return " ".join(value.casefold().split())
