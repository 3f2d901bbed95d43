"""A graded class."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from chalkcell.course.model import Course
from chalkcell.items.column import DECIMALS, Answers, Column

from .marked import Marked
from .notices import Notice
from .people.learners import Learner
from .rosters.roster import Roster


@dataclass(frozen=True)
class Row:
    learner: Learner
    marked: Marked | None

    @property
    def status(self) -> Literal["graded", "missing", "duplicate"]:
        if self.marked:
            return "graded"
        return "duplicate" if self.learner.hand_ins else "missing"


@dataclass(frozen=True, eq=False)
class Results:
    course: Course
    seed: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    notices: Sequence[Notice]
    roster: Roster | None
    assignment: str = ""  # What Canvas calls it.
    # To be kept beside the results, once decisions have been applied to them.
    decision_memory: bytes | None = field(default=None, kw_only=True)

    @functools.cached_property
    def graded(self) -> list[tuple[Learner, Marked]]:
        return [(row.learner, row.marked) for row in self.rows if row.marked]

    @functools.cached_property
    def answers(self) -> list[Answers]:
        return [marked.answers for _, marked in self.graded]

    @property
    def awaiting_answers(self) -> int:
        """How many a person has still to mark."""
        return sum(marked.awaiting_answers for _, marked in self.graded)

    @property
    def points(self) -> float:
        return round(sum(each.points for each in self.columns), DECIMALS)

    @property
    def published_points(self) -> float:
        return round(sum(each.points for each in self.columns if each.published), DECIMALS)
