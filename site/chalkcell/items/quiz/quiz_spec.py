"""The keys of a quiz, and the table of the kinds of question."""

from typing import Annotated, Any, Literal, Union

from pydantic import Field, PlainValidator, ValidationInfo

from chalkcell.course.fields import ById, KeyFault
from chalkcell.course.key_roles import EntryExample
from chalkcell.items.item import Item, ItemSpec

from .question_spec import QuestionSpec
from .questions import choices, matching, number, order, output, text

QUESTION_KINDS: tuple[type[QuestionSpec], ...] = (
    choices.ChoicesQuestion,
    number.NumberQuestion,
    text.TextQuestion,
    output.OutputQuestion,
    order.OrderQuestion,
    matching.MatchingQuestion,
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
    kind = "quiz"
    telling_keys = ("questions", "question", "feedback")

    questions: Annotated[
        ById[AnyQuestion], EntryExample("`first:`, with `ask` and the rest indented below it")
    ] = Field(min_length=1, max_length=500)
    """The questions by id."""
    feedback: Literal["instant", "none"] = "instant"
    """With `none`, as for an exam, neither answers nor explanations are in the site."""

    def code(self, *, withheld: bool) -> list[str]:
        pieces = (each.pieces_of_code(withheld=withheld) for each in self.questions.values())
        return [piece for some in pieces for piece in some if piece]


Quiz = Item[QuizSpec]
