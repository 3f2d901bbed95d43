"""A best-first search for the smallest changes that make a program pass.

Each program reached is a branch, with a queue of its edits. An edit that brings results nearer to
the expected ones starts a new branch. The branch that goes on next is the one whose next edit is
cheapest, after a handicap for the edits that led to it, less what those have gained.
"""

import bisect
import heapq
import itertools
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from chalkcell_grader.locating.location import MAX_FAULTS
from chalkcell_locating.programs.program_rows import Program
from chalkcell_locating.programs.splices import Edit, RepairStep, after_steps, carried_over
from chalkcell_locating.programs.unused_variables import discards_result, ignores_parameter
from chalkcell_locating.running.case_scores import ENDLESS, CaseScore
from chalkcell_locating.running.quick_runner import QuickRunner
from chalkcell_locating.running.switched_program import CompiledProgram, compile_traced

from .branch import DOUBTFUL, LIKELY, NOISE, Branch, Lead
from .case_sets import CaseSets
from .open_branch import OpenBranch
from .revisions import Rivals, revisions

_FIRST_EDITS = 2.4  # About what a new branch's first edits cost.
_HEAD_START = 2  # For the answer's own likely edits, since one of them goes before any two.
_MAX_HANDICAP = 5
_RANK_WEIGHT, _REPEAT_WEIGHT = 0.6, 0.8
_SIBLING_WEIGHT, _COMPLETED_WEIGHT, _REVISED_WEIGHT = 0.5, 1.5, 2.4
_CARRIED_OVER = 16
_GENEROUS = 30  # Times a case's budget of steps, for a program that may well be right.
# Steps for a program that may only be slow, and how many of those a search may spend in vain.
_LONG_RUN, _SPARE_STEPS = 200_000, 600_000
# With few cases, dear edits soon fit them by luck.
_MANY_CASES = 25
_MAX_COST, _MAX_COST_WITH_FEW_CASES = 18, 13.5
_MAX_CONDITION = 4.8  # With few cases. Among the dearer ones, some always fits.
_COST_OF_FUNCTION = 4  # Each further one that has cases of its own may have faults of its own.
_WASTE_COST = 1.5
_MAX_SKIPPED_LINES = 2
_SECOND_LOOK = 600  # Edits.


class RepairSearch:
    def __init__(self, program: Program, runner: QuickRunner, cases: CaseSets) -> None:
        self.root = Branch((), program)
        self.tried = 0
        self._runner, self._cases = runner, cases
        self._heap: list[tuple[float, int, Lead | OpenBranch]] = []
        self._order = itertools.count()
        self._reached = {_shape(program)}
        self._opened: list[float] = []  # The handicaps of the open branches, in order.
        self._behaviours: Counter[object] = Counter()
        self._promising: list[Lead] = []
        self._rivals = Rivals()
        self._siblings: Counter[object] = Counter()
        self._has_few_cases = len(runner.cases) < _MANY_CASES
        self._max_cost = _MAX_COST_WITH_FEW_CASES if self._has_few_cases else _MAX_COST
        defined = {re.split(r"\W+", row.text)[1] for row in program if row.text.startswith("def ")}
        tested = len(defined & {case.subject for case in runner.cases})
        self._max_cost += _COST_OF_FUNCTION * max(tested - 1, 0)
        self._max_tried = math.inf
        self._spare_steps = _SPARE_STEPS

    def branches(self) -> Iterator[Branch]:
        """Each as it is scored. One that `passes` has passed every case, and has no step to spare.

        It raises `OutOfTime` when the runner's time is up.
        """
        if self._score(self.root) and not self.root.passes:
            self._open(self.root)
        while self._heap and self.tried < self._max_tried:
            item = heapq.heappop(self._heap)[2]
            if isinstance(item, OpenBranch):
                yield from self._go_on_with(item)
            elif item.parent.cost + item.edit.cost > self._max_cost or self._waits(item):
                continue
            elif item.branch is None:
                yield from self._follow(item)
            elif not self._makes_way(item):
                item.branch.handicap = item.handicap
                if (best := self._revised(item.branch)).passes:
                    yield from self._as_repair(best)
                elif best is not item.branch:
                    yield best
                self._open(item.branch if best.passes else best)

    def settle_for(self, repair: Branch) -> None:
        """End the search. For a repair that may fit by luck, first look a little for a better."""
        dearest, count = max(step.edit.cost for step in repair.steps), len(repair.steps)
        if repair.waste > self.root.waste:
            more = 2 * _SECOND_LOOK
        elif self._has_few_cases:
            more = 2 * _SECOND_LOOK if repair.cost > LIKELY + 0.5 * count else 0
        else:
            more = 0 if count == 1 else _SECOND_LOOK if dearest > DOUBTFUL else _SECOND_LOOK // 4
        self._max_cost = self._price(repair) - 0.7
        self._max_tried = min(self._max_tried, self.tried + more)

    def _push(self, priority: float, item: Lead | OpenBranch) -> None:
        heapq.heappush(self._heap, (priority, next(self._order), item))

    def _ranked(self, handicap: float) -> float:
        """Few branches are right, so each gets less time for every better one that is open."""
        return handicap + _RANK_WEIGHT * math.log(1 + bisect.bisect_left(self._opened, handicap))

    def _waits(self, lead: Lead) -> bool:
        """Puts it back if something else now comes first."""
        priority = self._ranked(lead.handicap) + _FIRST_EDITS
        if is_later := bool(self._heap) and priority > self._heap[0][0] + NOISE:
            self._push(priority, lead)
        return is_later

    def _makes_way(self, lead: Lead) -> bool:
        """Puts it back if like changes to the same line of its parent are open already."""
        alike = (lead.parent, lead.edit.lines[0], lead.edit.kind)
        if more := _SIBLING_WEIGHT * math.sqrt(self._siblings[alike]) - lead.set_back:
            lead.handicap, lead.set_back = lead.handicap + more, lead.set_back + more
            if self._waits(lead):
                return True
        self._siblings[alike] += 1
        return False

    def _revised(self, branch: Branch) -> Branch:
        """The best that comes of changing one of its earlier steps, if that is better."""
        best = branch
        for steps in revisions(branch.steps, self._rivals):
            other = self._new_branch(steps, after_steps(self.root.program, steps))
            if other and _merit(other) > _merit(best):
                best = other
        if best is not branch:
            self._reached.add(_shape(best.program))
            share = max(best.points - branch.points, 0) / (1 - branch.points)
            change = 0.3 * (best.cost - branch.cost) - _REVISED_WEIGHT * share
            best.handicap = branch.handicap + max(change, -1.2)
        return best

    def _queue_lead(self, lead: Lead) -> None:
        if lead.handicap < _MAX_HANDICAP and len(lead.parent.steps) + len(lead.edits) < MAX_FAULTS:
            self._push(lead.handicap + _FIRST_EDITS, lead)

    def _queue_branch(self, item: OpenBranch) -> None:
        branch, cost = item.branch, item.queue.next_cost
        if branch.cost + cost <= self._max_cost:
            head_start = _HEAD_START * (cost < LIKELY)
            self._push(
                cost + (self._ranked(branch.handicap) if branch.steps else -head_start), item
            )

    def _open(self, branch: Branch) -> None:
        item = OpenBranch(branch, self._runner, self._cases, self._rivals)
        # What gained something in another branch is the first thing to try in this one.
        leads = sorted(self._promising, key=lambda lead: lead.handicap - lead.parent.handicap)
        edits = (carried_over(it.edit, it.parent.program, branch.program) for it in leads[:60])
        item.queue.bring_forward(itertools.islice(filter(None, edits), _CARRIED_OVER))
        if branch.steps:
            bisect.insort(self._opened, branch.handicap)
        self._queue_branch(item)

    def _go_on_with(self, item: OpenBranch) -> Iterator[Branch]:
        parent = item.branch
        has_room = len(parent.steps) + 2 <= MAX_FAULTS
        room = self._max_cost - parent.cost
        for lead in itertools.chain(item.try_pairs(room) if has_room else (), item.try_edits(room)):
            if self._is_over():
                return
            if lead and all(new.points == 1 for _, new in lead.pairs):
                yield from self._follow(lead)
            elif lead:
                self._queue_lead(lead)
                self._promising += [lead] * (len(lead.edits) == 1 and lead.gains)
        self._queue_branch(item)

    def _is_over(self) -> bool:
        """Counts one more edit as tried."""
        self.tried += 1
        return self.tried > self._max_tried

    def _follow(self, lead: Lead) -> Iterator[Branch]:
        """Weighs it again on all of the usual cases."""
        if not (branch := self._branched(lead.parent, lead.edits)):
            return
        if branch.passes:
            yield from self._as_repair(branch)
            return
        yield branch
        lead.branch = branch
        lead.weigh([(score, branch.scores[at]) for at, score in lead.parent.scores.items()])
        # Another way to the same results seldom leads anywhere new.
        behaviour = tuple(branch.scores.values())
        lead.handicap += _REPEAT_WEIGHT * math.sqrt(self._behaviours[behaviour])
        lead.handicap -= _COMPLETED_WEIGHT * self._cases.completed(
            lead.parent.scores, branch.scores
        )
        self._behaviours[behaviour] += 1
        self._queue_lead(lead)

    def _as_repair(self, branch: Branch) -> Iterator[Branch]:
        repair = self._without_spare_steps(branch)
        is_fit = self._price(repair) <= self._max_cost and not self._bypasses_answer(repair)
        if is_fit and not (self._has_few_cases and self._may_be_luck(repair)):
            yield repair

    def _may_be_luck(self, repair: Branch) -> bool:
        """Whether it ignores a parameter, or has an unlikely step that the cases barely show."""
        if ignores_parameter(self.root.program, repair.program):
            return True
        for doubtful in (step for step in repair.steps if step.edit.cost >= DOUBTFUL):
            if doubtful.edit.kind == "missing-case" and doubtful.edit.cost > _MAX_CONDITION:
                return True
            steps = tuple(step for step in repair.steps if step is not doubtful)
            without = Branch(steps, after_steps(self.root.program, steps))
            scores = without.scores.values() if steps and self._score(without) else ()
            if sum(score.points < 1 for score in scores) == 1:
                return True
        return False

    def _bypasses_answer(self, repair: Branch) -> bool:
        """Whether it passes by going round the learner's work, which would show them nothing."""
        is_skipped = len(repair.unreached - self.root.unreached) > _MAX_SKIPPED_LINES
        return is_skipped or discards_result(self.root.program, repair.program)

    def _price(self, repair: Branch) -> float:
        return repair.cost + _WASTE_COST * max(repair.waste - self.root.waste, 0)

    def _branched(self, parent: Branch, edits: Sequence[Edit]) -> Branch | None:
        steps = [RepairStep.of(parent.program, edit) for edit in edits]
        program = after_steps(parent.program, steps)
        branch = self._new_branch((*parent.steps, *steps), program)
        self._reached.update([_shape(program)] if branch else ())
        return branch

    def _new_branch(self, steps: tuple[RepairStep, ...], program: Program) -> Branch | None:
        """Scored. None if it is too dear, has been reached before, or does not compile."""
        branch = Branch(steps, program)
        if _shape(program) in self._reached or branch.cost > self._max_cost:
            return None
        return branch if self._score(branch) else None

    def _score(self, branch: Branch) -> bool:
        """On the usual cases, and if it passes those, on the rest. False if it does not compile."""
        compiled, lines = compile_traced(branch.program)
        if not compiled:
            return False
        (reached := self._runner.reached).clear()
        budgets, run, endless = self._cases.budgets, self._runner.run, 0
        for index in self._cases.usual:
            budget = budgets[index] * (2 if endless else _GENEROUS)
            branch.scores[index] = score = ENDLESS if endless > 5 else run(compiled, index, budget)
            endless += score is ENDLESS
        failing = [index for index, score in branch.scores.items() if score.points < 1]
        may_be_slow = all(branch.scores[index] is ENDLESS for index in failing)
        if may_be_slow and (branch is self.root or branch.points > self.root.points):
            for index in failing:
                branch.scores[index] = self._run_long(compiled, index)
                if branch.scores[index].points < 1:
                    break
        for index in self._cases.further if branch.passes else ():
            if index not in branch.scores:
                score = run(compiled, index, 10 * _GENEROUS * budgets[index])
                score = self._run_long(compiled, index) if score is ENDLESS else score
                if score.points < 1:
                    branch.scores[index] = score
                    self._cases.add_refuting(index)
                    break
        branch.unreached = lines - reached
        return True

    def _run_long(self, compiled: CompiledProgram, index: int) -> CaseScore:
        """An answer that stops early does not show how many steps a case needs."""
        if self._spare_steps <= 0:
            return ENDLESS
        score = self._runner.run(compiled, index, _LONG_RUN)
        self._spare_steps -= self._runner.limit.taken * (score.points < 1)
        return score

    def _without_spare_steps(self, branch: Branch) -> Branch:
        # Two steps on one line may undo each other.
        by_line = [
            [it for it in branch.steps if it.edit.lines == each.edit.lines] for each in branch.steps
        ]
        for spare in [*(it for it in by_line if len(it) > 1), *([it] for it in branch.steps)]:
            steps = tuple(step for step in branch.steps if step not in spare)
            fewer = Branch(steps, after_steps(self.root.program, steps))
            # A later step may hold an earlier one's change, which is then still needed.
            is_gone = len(spare) > 1 or fewer.program != branch.program
            if steps and is_gone and self._score(fewer) and fewer.passes:
                branch = fewer
        return branch


def _merit(branch: Branch) -> float:
    return branch.points + branch.passes - 0.004 * branch.cost - 0.02 * branch.waste


def _shape(program: Program) -> object:
    return tuple(row[:2] for row in program)
