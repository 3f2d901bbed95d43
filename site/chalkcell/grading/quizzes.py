"""Marks an answer to a quiz question, as `site/client/page/question.ts` does in the page."""

from dataclasses import dataclass

from ..compiling.quiz import Question
from .hand_in import Response
from .typed import is_within, read_number, same_output, same_text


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
    right = question.variants[response.variant].right
    if spec.choices or spec.order:
        # In an exam's page, choices and items to order go by their tokens.
        by_token = {token: id for id, token in question.tokens.items()}
        known = spec.choices or spec.order or {}
        ids = [value] if isinstance(value, str) else value
        ids = [id if id in known else by_token.get(id, id) for id in ids]
        if len(set(ids)) < len(ids) or not known.keys() >= set(ids):
            return None
        assert isinstance(right, list)
        if spec.order:
            return QuestionResult(ids, 0, ids == right)
        return QuestionResult([id for id in known if id in ids], 0, set(ids) == set(right))
    if not isinstance(value, str):
        return None
    if isinstance(right, list):
        return QuestionResult(value, 0, any(same_text(value, text) for text in right))
    if isinstance(right, str):
        return QuestionResult(value, 0, same_output(value, right))
    if isinstance(number := read_number(value, spec.unit or ""), str):
        return None
    return QuestionResult(value, response.variant, is_within(number, right, spec.within or 0))
