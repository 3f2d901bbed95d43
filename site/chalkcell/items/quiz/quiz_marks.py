"""Marks an answer to a quiz question, as `marking.ts` does in the page."""

from dataclasses import dataclass

from chalkcell.gradebook.hand_in import Response

from .compiled_quiz import Question
from .short_text import same_text
from .typed_number import read_number, same_number, same_output


@dataclass(frozen=True)
class QuestionResult:
    value: str | list[str]  # What was typed, or the ids of choices or of items in order.
    variant: int
    right: bool


def mark_question(question: Question, response: Response) -> QuestionResult | None:
    """None for an answer that the page would not have taken."""
    spec, value = question.spec, response.value
    if response.variant >= len(question.variants):
        return None
    if spec.options:
        return _mark_ids(question, ids_in(response))
    if not isinstance(value, str):
        return None
    right, unit = question.variants[response.variant].right, spec.unit or ""
    if isinstance(right, list):
        return QuestionResult(value, 0, same_text(value, *right))
    if isinstance(right, str):
        return QuestionResult(value, 0, same_output(value, right))
    if isinstance(read_number(value, unit), str):
        return None
    return QuestionResult(
        value, response.variant, same_number(value, unit, right, spec.within or 0)
    )


def ids_in(response: Response) -> list[str]:
    return [response.value] if isinstance(response.value, str) else response.value


def ids_by_token(question: Question) -> dict[str, str]:
    """An exam's page has tokens for ids. Of two choices with one text, a right one is meant."""
    right = {id for ids in question.spec.right_ids for id in ids}
    return {question.tokens[id]: id for id in sorted(question.tokens, key=right.__contains__)}


def _mark_ids(question: Question, given: list[str]) -> QuestionResult | None:
    spec, known, by_token = question.spec, question.tokens, ids_by_token(question)
    ids = [id if id in known else by_token.get(id, id) for id in given]
    if len(set(ids)) < len(ids) or not known.keys() >= set(ids):
        return None
    if spec.order:
        return QuestionResult(ids, 0, ids in spec.right_ids)
    return QuestionResult(
        [id for id in known if id in ids], 0, set(ids) in map(set, spec.right_ids)
    )
