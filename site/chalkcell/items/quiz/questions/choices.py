"""Pick one choice, or all that apply."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from chalkcell.course.fields import ById, KeyFault, Names, Spec, TextField
from chalkcell.course.key_roles import EntryExample, Role
from chalkcell.course.markdown.prose import Text
from chalkcell.items.quiz.options import OptionsQuestion, OptionText, id_meant
from chalkcell.items.quiz.question_spec import Value


class ChoiceSpec(Spec):
    text: OptionText
    """The choice."""
    why: TextField | None = None
    """Shown to a learner who picks it."""


def _as_choice(value: Any) -> Any:
    is_whole = isinstance(value, dict) and ("text" in value or "why" in value)
    return value if is_whole else {"text": value}


Choice = Annotated[
    ChoiceSpec,
    BeforeValidator(_as_choice, json_schema_input_type=str | dict[str, str] | ChoiceSpec),
    Role.TEXT | Role.BRACKETS,
]


class ChoicesQuestion(OptionsQuestion):
    key = kind = "choices"
    in_authors_order = True

    choices: Annotated[ById[Choice], EntryExample("`a: A list`")] = Field(
        min_length=2, max_length=100
    )
    """The choices by id."""
    answer: Annotated[str | list[str], Role.NAMES] = Field(default_factory=list)
    """The id of the right choice. With a list, the learner may pick several."""
    also_right: Names = Field(default_factory=list)
    """Beside one `answer`, other choices that earn the point."""
    partial: bool = False
    """With several right choices: whether an answer that is partly right earns a share."""

    @field_validator("answer", "also_right", mode="before")
    @classmethod
    def _are_ids(cls, value: Any, info: ValidationInfo) -> Any:
        typed = value if isinstance(value, list) else [value]
        if not all(isinstance(id, str) for id in typed):
            example = "`[a, c]`" if info.field_name == "answer" else "`[b, c]`"
            raise ValueError(
                f"`{info.field_name}` should be a choice's id, or a list such as {example}"
            )
        ids = [id_meant(id, info.data.get("choices") or {}) for id in typed]
        return list(dict.fromkeys(ids)) if isinstance(value, list) else ids[0]

    @model_validator(mode="after")
    def _name_choices(self) -> Self:
        must = f"must be a choice's id, or a list of them: {', '.join(self.choices)}"
        if not self.answer or not self.choices.keys() >= set(self.right_ids[0]):
            raise KeyFault("answer", f"`answer` {must}")
        if self.also_right and self.several:
            advice = "with a list, the learner picks all of them"
            raise KeyFault("also_right", f"`also_right` goes with one `answer`; {advice}")
        if self.partial and not self.several:
            raise KeyFault("partial", "`partial` needs a list as `answer`, such as `[a, c]`")
        if not self.choices.keys() >= set(self.also_right):
            raise KeyFault("also_right", f"`also_right` {must}")
        return self

    @property
    def options(self) -> dict[str, Text]:
        return {id: choice.text for id, choice in self.choices.items()}

    @property
    def whys(self) -> dict[str, Text]:
        return {id: choice.why for id, choice in self.choices.items() if choice.why}

    @property
    def right_ids(self) -> list[list[str]]:
        if isinstance(self.answer, list):
            return [self.answer]
        return [[id] for id in dict.fromkeys([self.answer, *self.also_right])]

    @property
    def several(self) -> bool:
        return isinstance(self.answer, list)

    def for_script(self) -> dict[str, Any]:
        return {"several": self.several, "choices": len(self.choices), "partial": self.partial}

    def taken(self, value: Value) -> Value | None:
        return super().taken(value) and [id for id in self.choices if id in value]

    def share(self, value: list[str], right: Any) -> float:
        if not self.partial:
            return set(value) in map(set, self.right_ids)
        # Picking every choice earns nothing, and neither does picking at random.
        hits, wrong = len(set(value) & set(self.answer)), len(self.choices) - len(self.answer)
        return max(hits / len(self.answer) - (len(value) - hits) / (wrong or 1), 0)
