"""An answer to a quiz question, as a hand-in has it and as it is marked."""

import re
from dataclasses import dataclass

from chalkcell_grader.running.runner import MAX_ANSWER_CHARACTERS

from .compiled_quiz import Question
from .question_spec import Value


@dataclass(frozen=True)
class Response:
    value: Value
    variant: int
    version: str | None  # None means the current one.

    @property
    def ids(self) -> list[str]:
        return [self.value] if isinstance(self.value, str) else self.value


@dataclass(frozen=True)
class QuestionResult:
    value: Value
    variant: int
    share: float | None  # None until a person has marked it.

    @property
    def right(self) -> bool | None:
        return None if self.share is None else self.share == 1


def read_response(answer: object) -> Response | None:
    fields = answer if isinstance(answer, dict) else {"value": answer}
    value, variant, version = fields.get("value"), fields.get("variant", "0"), fields.get("version")
    parts = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts):
        return None
    too_long = max(len(parts), sum(map(len, map(str, parts)))) > MAX_ANSWER_CHARACTERS
    if too_long or not (number := re.fullmatch(r"([0-9]{1,4})(?:\.0)?", str(variant))):
        return None
    assert isinstance(value, str | list)
    return Response(
        value, int(number[1]), version if isinstance(version, str) and version else None
    )


def mark_question(question: Question, response: Response) -> QuestionResult | None:
    """None for an answer that the page would not have taken."""
    if response.variant >= len(question.variants):
        return None
    variant, given = question.variants[response.variant], response.value
    if known := variant.tokens:  # An exam's page has tokens for ids.
        given = [id if id in known else variant.ids_by_token.get(id, id) for id in response.ids]
    if (value := variant.spec.taken(given)) is None:
        return None
    share = variant.spec.share(value, variant.right)
    return QuestionResult(value, response.variant, None if share is None else float(share))
