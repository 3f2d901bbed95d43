"""A changed program that a search has reached, and how promising the edit that led there is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from chalkcell_locating.programs.program_rows import Program
from chalkcell_locating.programs.splices import Edit, Step
from chalkcell_locating.running.case_scores import Score

# An edit's cost, in words. A `SURE` one is likely to be right even if it gains nothing yet.
SURE, LIKELY, DOUBTFUL = 2.3, 3.3, 4.2
NOISE = 0.01  # Less is no gain.

ScorePairs = Sequence[tuple[Score, Score]]  # For some cases, without an edit and with it.


@dataclass(eq=False)
class Branch:
    steps: tuple[Step, ...]
    program: Program
    scores: dict[int, Score] = field(default_factory=dict)
    handicap: float = 0  # What is added to the costs of its edits, against other branches'.

    @property
    def cost(self) -> float:
        return sum(step.edit.cost for step in self.steps)

    @property
    def passes(self) -> bool:
        return all(score.points == 1 for score in self.scores.values())

    def repeats(self, edit: Edit) -> bool:
        """Whether it tunes a value that a step has just chosen, or changes a line yet again."""
        earlier = [step.edit for step in self.steps if step.edit.lines == edit.lines]
        return len(earlier) > 2 or any(each.kind == edit.kind == "value" for each in earlier)


@dataclass(eq=False)
class Lead:
    """An edit that looked good on a few cases. Its `branch` is made when its turn comes."""

    parent: Branch
    edit: Edit
    pairs: ScorePairs
    branch: Branch | None = None
    handicap: float = 0

    def __post_init__(self) -> None:
        self.weigh(self.pairs)

    @property
    def gains(self) -> bool:
        return sum(gain(old, new, self.edit) for old, new in self.pairs) > NOISE

    def weigh(self, pairs: ScorePairs) -> None:
        """The edit's cost counts against it. For it count how much it gains, and how cleanly."""
        gains = [gain(old, new, self.edit) for old, new in pairs]
        won, lost = sum(it for it in gains if it > 0), -sum(it for it in gains if it < 0)
        share = max(0, won - lost) / (sum(1 - old.points for old, _ in pairs) or 1)
        purity = won / (won + 2 * lost) if won > NOISE else 0
        ends_crash = any(old.crash_line for old, new in pairs if old is not new)
        if self.edit.kind == "missing-case" and not ends_crash:
            purity *= share  # Its condition was chosen to do no harm, so that shows nothing.
        breaks = any(old.points == 1 > new.points for old, new in pairs)
        more = 0.4 + 0.7 * self.edit.cost + 0.3 * breaks - 1.1 * purity - 2.4 * math.sqrt(share)
        self.handicap = self.parent.handicap + max(more, -0.5)


def gain(old: Score, new: Score, edit: Edit) -> float:
    if old.crash_line and new.crash_line and old is not new:
        # It gets past one error to the next, unless it has only brought in its own.
        if new.crash_line not in edit.lines:
            return 0.12 if new.crash_line > old.crash_line or old.crash_line in edit.lines else -0.1
        return 0.03 if edit.cost <= SURE else -0.11
    return new.points - old.points
