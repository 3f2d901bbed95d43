"""One learner's marks: what was found, what the teacher has decided, and what lateness costs."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from chalkcell.items.column import DECIMALS, Answers, Column, Place

from .hand_ins.hand_in import HandIn


@dataclass(frozen=True)
class Decision:
    """The teacher's word on one answer."""

    points: float | None  # None for a comment alone, which leaves the mark as it is.
    comment: str = ""
    criteria: tuple[str, ...] = ()  # The ids of the rubric's lines that were ticked.
    group: bool = False  # Made for a whole group of answers at once.


HeldBecause = Literal[
    "answer",  # It has changed since.
    "points",  # The item is worth more or less than it was.
    "rubric",  # It has gained a line, or lost one that was ticked.
    "not-asked",
    "unsettled",  # The learner has several hand-ins, of which none counts.
    "invalid",  # Its row is wrong, or another disagrees.
]


@dataclass(frozen=True)
class HeldDecision:
    """It is kept, but bears on no mark and reaches no learner until the teacher confirms it."""

    decision: Decision
    why: HeldBecause


@dataclass(frozen=True)
class Lateness:
    days: int  # Each that was begun.
    penalty: float  # The share of the total that is taken off.
    handed_in: datetime
    due: datetime
    by_platform: bool  # If not, only the learner's own clock is known.


@dataclass(frozen=True)
class PlaceMark:
    points: float | None  # None while it awaits marking.
    out_of: float
    decision: Decision | None


@dataclass(frozen=True, eq=False)
class Marked:
    hand_in: HandIn
    language: str
    answers: Answers
    columns: Sequence[Column]
    decisions: Mapping[Place, Decision] = field(default_factory=dict)  # Only those that apply.
    late: Lateness | None = None
    held: Mapping[Place, HeldDecision] = field(default_factory=dict)

    @functools.cached_property
    def marks(self) -> dict[Place, PlaceMark]:
        """For all that this learner was asked."""
        return {
            place: self._mark(place, out_of)
            for column in self.columns
            for place, out_of in column.places.items()
            if place not in self.answers.not_asked
        }

    def automatic(self, place: Place) -> float | None:
        """The points without any decision. None if only a person can give them."""
        result = self.answers.results.get(place)
        if (share := result.share if result else 0) is None:
            return None
        return round(share * self._worths[place], DECIMALS)

    @functools.cached_property
    def _worths(self) -> dict[Place, float]:
        return {place: each for column in self.columns for place, each in column.places.items()}

    def _mark(self, place: Place, out_of: float) -> PlaceMark:
        decision, result = self.decisions.get(place), self.answers.results.get(place)
        if decision and decision.points is not None:
            return PlaceMark(decision.points, out_of, decision)
        share = result.share if result else 0
        return PlaceMark(None if share is None else share * out_of, out_of, decision)

    @functools.cached_property
    def points(self) -> dict[str, float]:
        """By item, before any penalty."""
        return {id: round(each, DECIMALS) for id, each in self._earned.items()}

    @functools.cached_property
    def _earned(self) -> dict[str, float]:
        """Not rounded, so that three thirds make a whole."""
        earned = dict.fromkeys((column.id for column in self.columns), 0.0)
        for place, mark in self.marks.items():
            earned[place.item] += mark.points or 0
        return {each.id: min(earned[each.id], each.points) for each in self.columns}

    @functools.cached_property
    def awaiting(self) -> float:
        """The points of the answers that a person has still to mark. No total includes them."""
        return round(sum(m.out_of for m in self.marks.values() if m.points is None), DECIMALS)

    @property
    def awaiting_answers(self) -> int:
        return sum(mark.points is None for mark in self.marks.values())

    @property
    def before_penalty(self) -> float:
        return round(sum(self._earned.values()), DECIMALS)

    @property
    def total(self) -> float:
        return self._penalised(sum(self._earned.values()))

    @property
    def highest_total(self) -> float:
        """If each of their own answers that awaits marking got all its points."""
        own = (mark for place, mark in self.marks.items() if place not in self.answers.not_theirs)
        open_points = sum(mark.out_of for mark in own if mark.points is None)
        return self._penalised(sum(self._earned.values()) + open_points)

    @property
    def penalty(self) -> float:
        """The points that lateness has cost."""
        return round(self.before_penalty - self.total, DECIMALS)

    @property
    def published(self) -> float:
        return self._penalised(
            sum(self._earned[each.id] for each in self.columns if each.published)
        )

    def _penalised(self, points: float) -> float:
        return round(points * (1 - self.late.penalty if self.late else 1), DECIMALS)
