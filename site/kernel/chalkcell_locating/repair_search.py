"""A best-first search for the smallest changes that make a program pass.

Each program reached is a branch, with a queue of its edits. An edit that brings results nearer to
the expected ones starts a new branch. The branch that goes on next is the one whose next edit is
cheapest, after a handicap for the edits that led to it, less what those have gained.
"""

import heapq
import itertools
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from chalkcell_grader.locating.location import MAX_FAULTS

from .case_sets import CaseSets
from .edits.edit_context import EditContext
from .edits.edit_queue import EditQueue
from .programs.blocks import Blocks
from .programs.program_rows import Program
from .programs.splices import Edit, Step, after_steps
from .running.case_scores import ENDLESS, Score
from .running.observation import Observation
from .running.quick_runner import QuickRunner
from .running.switched_program import Compiled, compile_edits, compile_rows

_BATCH = 48  # Edits that are compiled together.
_BATCH_RANGE = 0.6  # How much their costs may differ.
_FIRST_EDITS = 2.4  # About what a new branch's first edits cost.
_SURE = 2.3  # An edit this cheap is likely to be right, even if it gains nothing yet.
_GENEROUS = 30  # Times a case's budget, for a program that may well be right.
_MAX_HANDICAP = 5
_MAX_TOTAL_COST = 18
_NOISE = 0.01


@dataclass(eq=False)
class Branch:
    steps: tuple[Step, ...]
    program: Program
    scores: dict[int, Score] = field(default_factory=dict)
    handicap: float = 0
    children: Counter[int] = field(default_factory=Counter)  # Those opened, by their first line.
    behaviours: dict[object, float] = field(default_factory=dict)  # Of children, with their costs.

    @property
    def cost(self) -> float:
        return sum(step.edit.cost for step in self.steps)

    @property
    def passes(self) -> bool:
        return all(score.points == 1 for score in self.scores.values())


@dataclass(eq=False)
class _Lead:
    """An edit that looked good on a few cases. `handicap` is first guessed from those."""

    parent: Branch
    edit: Edit
    handicap: float
    branch: Branch | None = None

    @property
    def crowding(self) -> float:
        """A branch's best children are seldom all right, least of all those at one line."""
        opened = self.parent.children
        return 0.35 * math.log(1 + opened.total()) + 0.3 * math.log(1 + opened[self.edit.lines[0]])


@dataclass(eq=False)
class _Open:
    """A branch whose edits are being tried."""

    branch: Branch
    blocks: Blocks
    queue: EditQueue
    cases_at: list[set[int]]
    failing: list[int]
    passing: list[int]


class RepairSearch:
    def __init__(self, program: Program, runner: QuickRunner, cases: CaseSets) -> None:
        self._runner, self._cases = runner, cases
        self._heap: list[tuple[float, int, _Lead | _Open]] = []
        self._order = itertools.count()
        self._reached: set[object] = set()
        self.tried = 0
        self.root = Branch((), program)

    def branches(self) -> Iterator[Branch]:
        """Each as it is scored. One that `passes` has passed every case, and has no step to spare.

        It raises `OutOfTime` when the runner's time is up.
        """
        self._score(self.root)
        if not self.root.passes:
            self._open(self.root)
        while self._heap:
            item = heapq.heappop(self._heap)[2]
            if isinstance(item, _Open):
                yield from self._try_batch(item)
            elif item.branch is None:
                yield from self._follow(item)
            elif not self._waits(item):
                item.branch.handicap = item.handicap + item.crowding
                item.parent.children[item.edit.lines[0]] += 1
                self._open(item.branch)

    def _push(self, priority: float, item: _Lead | _Open) -> None:
        if priority < math.inf:
            heapq.heappush(self._heap, (priority, next(self._order), item))

    def _waits(self, lead: _Lead) -> bool:
        """Puts it back if something else now comes first."""
        priority = lead.handicap + lead.crowding + _FIRST_EDITS
        if is_later := bool(self._heap) and priority > self._heap[0][0] + _NOISE:
            self._push(priority, lead)
        return is_later

    def _follow(self, lead: _Lead, *, at_once: bool = False) -> Iterator[Branch]:
        if not at_once and self._waits(lead):
            return
        parent = lead.parent
        step = Step.of(parent.program, lead.edit)
        branch = Branch((*parent.steps, step), after_steps(parent.program, [step]))
        if (name := tuple(row[:2] for row in branch.program)) in self._reached:
            return
        self._reached.add(name)
        if not self._score(branch):
            return
        yield self._without_spare_steps(branch) if branch.passes else branch
        shared = [(score, branch.scores[index]) for index, score in parent.scores.items()]
        lead.branch, lead.handicap = branch, _handicap(parent, lead.edit, shared)
        if not branch.passes and len(branch.steps) < MAX_FAULTS and lead.handicap < _MAX_HANDICAP:
            self._push(lead.handicap + lead.crowding + _FIRST_EDITS, lead)

    def _score(self, branch: Branch) -> bool:
        """On the usual cases, and if it passes those, on the rest. False if it does not compile."""
        if not (compiled := compile_rows(branch.program)):
            return False
        budgets, endless = self._cases.budgets, 0
        for index in self._cases.usual:
            factor = _GENEROUS if not endless else 2
            score = (
                ENDLESS
                if endless > 5
                else self._runner.run(compiled, index, factor * budgets[index])
            )
            branch.scores[index], endless = score, endless + (score is ENDLESS)
        for index in self._cases.lightest if branch.passes else ():
            if index not in branch.scores:
                score = self._runner.run(compiled, index, 10 * _GENEROUS * budgets[index])
                if score.points < 1:
                    branch.scores[index] = score
                    self._cases.usual.append(index)
                    break
        return True

    def _without_spare_steps(self, branch: Branch) -> Branch:
        for spare in branch.steps[:-1]:
            steps = tuple(step for step in branch.steps if step is not spare)
            fewer = Branch(steps, after_steps(self.root.program, steps))
            if fewer.program != branch.program and self._score(fewer) and fewer.passes:
                branch = fewer
        return branch

    def _open(self, branch: Branch) -> None:
        failing, passing = self._cases.telling(branch.scores)
        scores = {index: branch.scores[index] for index in [*passing, *failing[::-1]]}
        budgets = {
            index: 40 if score is ENDLESS else self._cases.budgets[index]
            for index, score in scores.items()
        }
        blocks, runner = Blocks(branch.program), self._runner
        seen = Observation(runner, branch.program, budgets)
        suspects = _suspects(branch.program, seen.cases_at, scores)
        context = EditContext(blocks, seen, runner.cases, scores, suspects)
        queue = EditQueue(context, lambda: Observation(runner, branch.program, budgets, visits=5))
        item = _Open(branch, blocks, queue, seen.cases_at, failing, passing)
        self._push(branch.handicap + queue.next_cost, item)

    def _try_batch(self, item: _Open) -> Iterator[Branch]:
        branch, queue = item.branch, item.queue
        edits = queue.take(_BATCH, max(queue.next_cost + _BATCH_RANGE, _SURE))
        for edit, compiled in compile_edits(item.blocks, edits):
            self.tried += 1
            if branch.cost + edit.cost > _MAX_TOTAL_COST:
                return
            if not (scores := self._tried(item, edit, compiled)):
                continue
            pairs = [(branch.scores[index], score) for index, score in scores.items()]
            lead = _Lead(branch, edit, _handicap(branch, edit, pairs))
            if all(score.points == 1 for score in scores.values()):
                yield from self._follow(lead, at_once=True)
            elif (behaviour := (edit.lines[0], *scores.values())) not in branch.behaviours:
                branch.behaviours[behaviour] = edit.cost
                if lead.handicap < _MAX_HANDICAP and len(branch.steps) + 1 < MAX_FAULTS:
                    self._push(lead.handicap + _FIRST_EDITS, lead)
        self._push(branch.handicap + queue.next_cost, item)

    def _tried(self, item: _Open, edit: Edit, compiled: Compiled) -> dict[int, Score] | None:
        """Its scores on the telling cases. None as soon as it shows itself to be of no use."""
        before, budgets, run = item.branch.scores, self._cases.budgets, self._runner.run
        reached = set().union(*[item.cases_at[at] for at in edit.sites]) if edit.sites else before
        scores, is_sure = {}, edit.cost <= _SURE
        gained, differs = 0.0, False
        for index in item.failing:
            old = before[index]
            new = (
                run(compiled, index, budgets[index] * (1 + 3 * is_sure))
                if index in reached
                else old
            )
            scores[index] = new
            if new is ENDLESS and index in reached and not is_sure:
                return None
            if new is not old:
                differs, gained = True, gained + _gain(old, new, edit)
                if gained < -0.1 and not is_sure:
                    return None
        if gained <= _NOISE and not (differs and edit.cost < 3.5) and edit.cost > 1.6:
            return None
        broken = 0
        for index in item.passing:
            new = run(compiled, index, 4 * budgets[index]) if index in reached else before[index]
            scores[index], broken = new, broken + (new.points < 1)
            if broken > 1 + is_sure:
                return None
        return scores


def _gain(old: Score, new: Score, edit: Edit) -> float:
    if old.crash_line and new.crash_line and old is not new:
        # It gets past one error to the next, unless it has only brought in its own.
        if new.crash_line not in edit.lines:
            return 0.12 if new.crash_line > old.crash_line or old.crash_line in edit.lines else -0.1
        return 0.03 if edit.cost <= _SURE else -0.11
    return new.points - old.points


def _handicap(parent: Branch, edit: Edit, pairs: list[tuple[Score, Score]]) -> float:
    gains = [_gain(old, new, edit) for old, new in pairs]
    lacking = sum(1 - old.points for old, _ in pairs) or 1
    won, lost = sum(it for it in gains if it > 0), -sum(it for it in gains if it < 0)
    share = max(0, won - lost) / lacking
    purity = won / (won + 2 * lost) if won > _NOISE else 0
    broken = any(old.points == 1 > new.points for old, new in pairs)
    more = 0.7 * edit.cost + 0.4 - 1.1 * purity - 2.4 * math.sqrt(share) + 0.6 * broken
    return max(parent.handicap + max(more, -0.5), 0.2)


def _suspects(
    program: Program, cases_at: list[set[int]], scores: dict[int, Score]
) -> dict[int, float]:
    """Rows that mostly failing cases run are suspected most, and so is one that raised an error."""
    failing = {index for index, score in scores.items() if score.points < 1}
    crashes = [scores[index].crash_line for index in failing]
    suspicion = {
        at: len(cases & failing) / math.sqrt(len(failing) * len(cases))
        for at, cases in enumerate(cases_at)
        if cases & failing and not program[at].written.set_aside
    }
    most = max(suspicion.values(), default=1)
    crashing = sum(map(bool, crashes)) / len(crashes)
    return {
        at: 0 if program[at].line in crashes else 1 - level / most + 0.5 * crashing
        for at, level in suspicion.items()
    }
