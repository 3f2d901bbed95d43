"""A changed program that a search has reached, and how promising the edit that led there is."""

import functools
import itertools
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from chalkcell_locating.programs.program_rows import CLAUSES, Program, is_empty_block, keyword_of
from chalkcell_locating.programs.splices import Edit, RepairStep, joined
from chalkcell_locating.programs.unused_variables import unused_variables
from chalkcell_locating.running.case_scores import CaseScore

# An edit's cost, in words. A `SURE` one is likely to be right even if it gains nothing yet.
SURE, LIKELY, DOUBTFUL = 2.3, 3.3, 4.2
NOISE = 0.01  # Less is no gain.
_EVASIVE = ("extra-step", "indentation", "order", "missing-case", "condition")

ScorePairs = Sequence[tuple[CaseScore, CaseScore]]  # For some cases, without an edit and with it.


@dataclass(eq=False)
class Branch:
    steps: tuple[RepairStep, ...]
    program: Program
    scores: dict[int, CaseScore] = field(default_factory=dict)
    handicap: float = 0  # What is added to the costs of its edits, against other branches'.
    unreached: set[int] = field(default_factory=set)  # Lines that no case runs.

    @property
    def cost(self) -> float:
        return sum(step.edit.cost for step in self.steps)

    @property
    def passes(self) -> bool:
        return all(score.points == 1 for score in self.scores.values())

    @property
    def points(self) -> float:
        return sum(score.points for score in self.scores.values()) / len(self.scores)

    @functools.cached_property
    def waste(self) -> float:
        """How much of it has no effect. Learners write little such, so a right edit adds none."""
        results = {repr(it.outcome.value) + it.outcome.printed for it in self.scores.values()}
        is_constant = (
            len(results) == 1 and not self.passes and any(it.points for it in self.scores.values())
        )
        idle = len(unused_variables(self.program)) + _idle_tests(self.program)
        return math.sqrt(len(self.unreached)) + idle + 2 * is_constant

    def repeats(self, edit: Edit) -> bool:
        """Whether it tunes a step's own value or guard, or changes a line yet again."""
        earlier = [step.edit for step in self.steps if step.edit.lines == edit.lines]
        if len(earlier) > 2 or any(each.kind == edit.kind == "value" for each in earlier):
            return True
        replaced = (row for it in edit.splices for row in self.program[it.start : it.stop])
        return bool(self._guards) and any(row.place in self._guards for row in replaced)

    @functools.cached_property
    def _guards(self) -> set[float]:
        """But for those with a limit, where the telling cases may not have shown `<` from `<=`."""
        rows = (row for step in self.steps if _is_guard(step.edit) for row in step.added)
        return {row.place for row in rows if not re.search(r"[<>]=? \d\d", row.text)}


@dataclass(eq=False)
class Lead:
    """An edit or two that looked good on a few cases. Its `branch` is made when its turn comes."""

    parent: Branch
    edits: Sequence[Edit]
    pairs: ScorePairs
    branch: Branch | None = None
    handicap: float = 0
    set_back: float = 0  # How much of that is for others like it.

    def __post_init__(self) -> None:
        self.edit = functools.reduce(joined, self.edits)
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
        if _is_guard(self.edit) or (self.edit.kind == "missing-case" and not ends_crash):
            purity *= share  # Its condition was chosen to do no harm, so that shows nothing.
        breaks = any(old.points == 1 > new.points for old, new in pairs)
        more = 0.4 + 0.7 * self.edit.cost + 0.3 * breaks - 1.1 * purity - 2.4 * math.sqrt(share)
        more -= 1.2 * (len(self.edits) - 1)
        if self.branch:
            more += 0.7 * min(max(self.branch.waste - self.parent.waste, -0.5), 3)
        self.handicap = self.parent.handicap + max(more, -1.2)


def _idle_tests(program: Program) -> int:
    """How many `if` statements have lost all that they held."""
    return sum(
        row.text.startswith("if ") and is_empty_block(program, at)
        for at, (row, after) in enumerate(itertools.pairwise(program))
        if keyword_of(after.text) not in CLAUSES
    )


def _is_guard(edit: Edit) -> bool:
    start, stop, rows = edit.splices[0]
    return edit.kind == "missing-case" and start == stop and rows[0].text.startswith("if ")


def gain(old: CaseScore, new: CaseScore, edit: Edit) -> float:
    if old.crash_line and new.crash_line and old is not new:
        # It gets past one error to the next, unless it has only brought in its own.
        if new.crash_line not in edit.lines:
            is_further = new.crash_line > old.crash_line or old.crash_line in edit.lines
            return 0.08 if is_further or _meets_unknown_name(old, new) else -0.1
        return 0.03 if edit.cost < 2 else 0 if edit.cost <= SURE else -0.11
    if old.crash_line and new.points < 1 and (edit.kind in _EVASIVE or edit.cost > LIKELY + 0.5):
        return 0.4 * new.points  # Going round an error is easy, and gives some wrong result.
    return new.points - old.points


def _meets_unknown_name(old: CaseScore, new: CaseScore) -> bool:
    """Later in the same line. Such a fault is not one that an edit elsewhere has brought in."""
    was, now = (it.outcome.error.kinds[0] if it.outcome.error else "" for it in (old, new))
    return new.crash_line == old.crash_line and now == "NameError" != was
