"""The keys of a quiz, and the table of the kinds of question."""

from typing import Annotated, Any, Literal, Self, Union

from pydantic import Field, PlainValidator, ValidationInfo, model_validator

from chalkcell.course.fields import ById, KeyFault
from chalkcell.course.key_roles import EntryExample
from chalkcell.items.item import Item, ItemSpec

from .personal import Pool, pools
from .question_spec import QuestionSpec
from .questions import choices, matching, number, order, output, text, written

QUESTION_KINDS: tuple[type[QuestionSpec], ...] = (
    choices.ChoicesQuestion,
    number.NumberQuestion,
    text.TextQuestion,
    output.OutputQuestion,
    order.OrderQuestion,
    matching.MatchingQuestion,
    written.WrittenQuestion,
)


def _of_its_kind(value: Any, info: ValidationInfo) -> QuestionSpec:
    keys = list(value) if isinstance(value, dict) else []
    kinds = [kind for kind in QUESTION_KINDS if kind.key in keys]
    owners = {key: [kind for kind in QUESTION_KINDS if key in kind.model_fields] for key in keys}
    if len(kinds) != 1:
        # A misspelt key may be the one that is missing, so it is reported first.
        common = {key: value[key] for key in keys if len(owners[key]) in (0, len(QUESTION_KINDS))}
        QuestionSpec.model_validate(common if keys else value, context=info.context)
        if not kinds and "answer" in keys:
            advice = "for an answer that is typed, write `number` or `accept` in its place"
            raise KeyFault("answer", f"`answer` picks among `choices`, which are missing; {advice}")
        every = ", ".join(f"`{kind.key}`" for kind in QUESTION_KINDS)
        raise ValueError(f"a question needs exactly one of {every}")
    for key, others in owners.items():
        if others and kinds[0] not in others:
            where = " or ".join(f"`{kind.key}`" for kind in others)
            told = [
                f"`{key}` belongs only to a question with {where}",
                kinds[0].in_place_of.get(key),
            ]
            raise KeyFault(key, "; ".join(filter(None, told)))
    return kinds[0].model_validate(value, context=info.context)


AnyQuestion = Annotated[
    QuestionSpec,
    PlainValidator(_of_its_kind, json_schema_input_type=Union[QUESTION_KINDS]),  # noqa: UP007
]


class QuizSpec(ItemSpec):
    kind = family = "quiz"
    telling_keys = ("questions",)

    questions: Annotated[
        ById[AnyQuestion], EntryExample("`first:`, with `ask` and the rest indented below it")
    ] = Field(min_length=1, max_length=500)
    """The questions by id."""
    feedback: Literal["instant", "none"] = "instant"
    """With `none`, as for an exam, neither answers nor explanations are in the site."""
    personal: bool = False
    """Whether each learner's variants, questions and order of choices follow from their id."""
    pick: int | None = Field(None, ge=1)
    """With `personal`: how many of the questions each learner gets."""

    @model_validator(mode="after")
    def _can_pick(self) -> Self:
        if self.pick and not self.personal:
            raise KeyFault("pick", "`pick` needs the learner's id; add `personal: true`")
        if self.pick and self.pick > len(self.questions):
            raise KeyFault("pick", f"`pick` is more than the {len(self.questions)} questions")
        return self

    @property
    def earns_points(self) -> bool:
        return any(each.worth for each in self.questions.values())

    @property
    def pools(self) -> list[Pool]:
        return pools({id: each.worth for id, each in self.questions.items()}, self.pick)

    def code(self, *, withheld: bool) -> list[str]:
        listings = [each.also_asks.listing for each in self.questions.values()]
        varying = [each.vary for each in self.questions.values() if withheld]
        return list(filter(None, [*listings, *varying]))


Quiz = Item[QuizSpec]
