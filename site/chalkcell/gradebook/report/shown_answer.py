"""All that a page shows of one answer. It names nobody, so equal ones are rendered only once."""

from dataclasses import dataclass, field
from typing import Literal

from chalkcell.gradebook.marked import Marked, PlaceMark
from chalkcell.items.column import Column, Place, Result
from chalkcell.items.quiz.answer_as_given import variant_asked, words_given
from chalkcell.items.quiz.quiz_column import QuizColumn

AutomaticVerdict = Literal[
    "right", "partly", "wrong", "by-hand", "unreadable", "changed", "unanswered"
]


@dataclass(frozen=True)
class ShownAnswer:
    column: Column = field(repr=False)
    place: Place
    mark: PlaceMark
    result: Result | None
    automatic: AutomaticVerdict  # Whatever the teacher has decided.
    code: str | None
    variant: int | None
    as_given: list[str]  # Of a quiz answer that could not be marked.
    has_changed: bool  # Its item, since it was given.
    not_theirs: bool

    @property
    def is_decided(self) -> bool:
        """Whether its points are the teacher's."""
        return bool(self.mark.decision and self.mark.decision.points is not None)

    @property
    def is_full(self) -> bool:
        if self.is_decided:
            return (self.mark.points or 0) >= self.mark.out_of
        return self.automatic == "right"


def shown_answer(marked: Marked, column: Column, place: Place) -> ShownAnswer:
    answers = marked.answers
    result, code = answers.results.get(place), answers.code.get(place.item)
    variant, as_given = None, []
    if isinstance(column, QuizColumn):
        variant = variant_asked(column, place, answers)
        if not result:
            as_given = words_given(column, place, marked.hand_in.answers.get(place.item))
    return ShownAnswer(
        column,
        place,
        marked.marks.get(place) or PlaceMark(0, 0, None),  # A held decision's, if not asked.
        result,
        automatic_verdict(marked, place),
        code.text if code else None,
        variant,
        as_given,
        has_changed=place in answers.changed,
        not_theirs=place in answers.not_theirs,
    )


def automatic_verdict(marked: Marked, place: Place) -> AutomaticVerdict:
    answers = marked.answers
    if result := answers.results.get(place):
        if result.share is None:
            return "by-hand"
        return "right" if result.share == 1 else "partly" if result.share else "wrong"
    if place in answers.malformed or Place(place.item) in answers.malformed:
        return "unreadable"
    return "changed" if place in answers.changed else "unanswered"
