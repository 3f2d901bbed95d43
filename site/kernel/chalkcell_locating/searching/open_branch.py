"""Tries one branch's edits on a few telling cases, and drops each as early as it can."""

import math
from collections.abc import Iterator, Sequence

from chalkcell_locating.edits.edit_context import EditContext
from chalkcell_locating.edits.edit_queue import EditQueue
from chalkcell_locating.programs.blocks import Blocks
from chalkcell_locating.programs.row_syntax import syntax_of
from chalkcell_locating.programs.splices import Edit
from chalkcell_locating.running.case_scores import ENDLESS, CaseScore
from chalkcell_locating.running.observation import Observation
from chalkcell_locating.running.quick_runner import QuickRunner
from chalkcell_locating.running.switched_program import CompiledProgram, compile_edits

from .branch import LIKELY, NOISE, SURE, Branch, Lead, gain
from .case_sets import CaseSets
from .edit_pairs import EditPairs, Half
from .revisions import Rivals

_BATCH = 48  # Edits that are compiled together.
_BATCH_RANGE = 0.6  # How much their costs may differ.
# Once edits of such a cost are next, how many pairs to try.
_PAIR_ROUNDS = ((6, 6000), (5.2, 2000), (4.3, 500))
_MAX_HALF, _MAX_OVERRUNNING = 4.9, 3.9
_PAIR_MISSES = 2  # Telling cases that a pair may fail, and still be followed up.
_CERTAIN = 1.6  # Such an edit is followed up even if no case shows it to do anything.
_WATCHED_STEPS = 40  # Of a case that does not end.
_VISITS = 5


class OpenBranch:
    def __init__(
        self, branch: Branch, runner: QuickRunner, cases: CaseSets, rivals: Rivals
    ) -> None:
        self._rivals = rivals
        self.branch, self._runner, self._budgets = branch, runner, cases.budgets
        self._failing, self._passing = cases.telling(branch.scores, branch.program)
        self._blocks = Blocks(program := branch.program)
        scores = {index: branch.scores[index] for index in [*self._passing, *self._failing[::-1]]}
        budgets = {
            index: _WATCHED_STEPS if score is ENDLESS else cases.budgets[index]
            for index, score in scores.items()
        }
        seen = Observation(runner, program, budgets)
        self._cases_at = seen.cases_at
        context = EditContext(self._blocks, seen, runner.cases, scores, self._suspects(scores))
        self.queue = EditQueue(
            context, lambda: Observation(runner, program, budgets, _VISITS), runner.rules.forbid
        )
        self._pairs, self._pair_rounds = EditPairs(self._blocks), list(_PAIR_ROUNDS)
        self._behaviours: set[object] = set()

    def _suspects(self, scores: dict[int, CaseScore]) -> dict[int, float]:
        """Most suspected are rows that mostly failing cases run, and one that raised an error."""
        failing, rows = set(self._failing), self.branch.program
        crashes = [scores[index].crash_line for index in failing]
        suspicion = {
            at: len(cases & failing) / math.sqrt(len(failing) * len(cases))
            for at, cases in enumerate(self._cases_at)
            if cases & failing and not rows[at].written.set_aside
        }
        most, crashing = max(suspicion.values(), default=1), sum(map(bool, crashes)) / len(crashes)
        doubts = {at: 1 - level / most + 0.5 * crashing for at, level in suspicion.items()}
        for at in [at for at in doubts if rows[at].line in crashes]:
            doubts[at] = 0
            if (header := self._blocks.parent[at]) in doubts:  # It let the row run.
                doubts[header] = min(doubts[header], 0.2)
            read, function = syntax_of(rows[at].text).reads, self._blocks.function[at]
            for source in doubts.keys() & self._blocks.own_rows(function):
                if syntax_of(rows[source].text).writes & read:  # It gave the row a value.
                    doubts[source] = min(doubts[source], 0.2)
        return doubts

    def try_edits(self, max_cost: float) -> Iterator[Lead | None]:
        """The next batch, with None for each edit that leads nowhere."""
        edits = self.queue.take(_BATCH, max(self.queue.next_cost + _BATCH_RANGE, SURE))
        edits = [edit for edit in edits if edit.cost <= max_cost and not self.branch.repeats(edit)]
        for edit, compiled in compile_edits(self._blocks, edits):
            scores = self._scores(edit, compiled)
            behaviour = (edit.lines[0], *scores.values())
            if scores:
                self._rivals.add(self.branch.program, edit)
            if not scores or behaviour in self._behaviours:
                yield None
                continue
            if any(score.points < 1 for score in scores.values()):
                self._behaviours.add(behaviour)
            pairs = [(self.branch.scores[at], it) for at, it in scores.items()]
            yield Lead(self.branch, (edit,), pairs)

    def try_pairs(self, max_cost: float) -> Iterator[Lead]:
        """If their turn has come, those that mend a case which neither half does."""
        if not self._pair_rounds or self.queue.next_cost < self._pair_rounds[-1][0]:
            return
        before, budgets, run = self.branch.scores, self._budgets, self._runner.run
        # A small case is passed by luck, and a large one is the likeliest to meet a third fault.
        middle = sorted(self._failing, key=budgets.__getitem__)[len(self._failing) // 2]
        probes = [middle, *self._failing[::-1]]
        for one, other, compiled in self._pairs.take(self._pair_rounds.pop()[1], max_cost):
            probe = next(
                (it for it in probes if it not in one.passed and it not in other.passed), None
            )
            if probe is None or run(compiled, probe, 2 * budgets[probe]).points < 1:
                continue
            pairs, misses = [], 0
            for at in [*self._failing, *self._passing]:
                pairs.append((before[at], new := run(compiled, at, 4 * budgets[at])))
                if (misses := misses + (new.points < 1)) > _PAIR_MISSES:
                    break
            else:
                yield Lead(self.branch, (one.edit, other.edit), pairs)

    def _scores(self, edit: Edit, compiled: CompiledProgram) -> dict[int, CaseScore]:
        """Empty as soon as the edit shows itself to be of no use. A cheap one gets more leeway."""
        before, budgets, run = self.branch.scores, self._budgets, self._runner.run
        reached = set().union(*[self._cases_at[at] for at in edit.sites]) if edit.sites else before
        is_sure, is_likely = edit.cost <= SURE, edit.cost <= LIKELY
        scores, gained, differs, harms = {}, 0.0, False, 0.0
        overruns = False
        for index in self._failing:
            scores[index] = old = before[index]
            if index in reached:
                scores[index] = new = run(compiled, index, budgets[index] * (1 + 3 * is_sure))
                if new is ENDLESS or (new is not old and new.crash_line in edit.lines):
                    overruns = not old.crash_line and "IndexError" in _error_kinds(new)
                    harms += 0.4 if is_likely and _may_lack_guard(old, new) else 1
                differs, gained = differs or new is not old, gained + gain(old, new, edit)
                if not is_sure and (harms >= 1 or gained < (-0.7 if is_likely else -0.1)):
                    scores = {}
                    break
        # A right index may run past the end, where the loop has a fault of its own.
        if harms >= 1 and overruns and edit.cost <= _MAX_OVERRUNNING:
            self._pairs.halves.append(Half(edit.cost + 0.5, edit, set()))
        elif edit.cost <= _MAX_HALF and harms < 1:
            rank = edit.cost + 0.7 * (not differs) - 0.4 * (gained > NOISE)
            passed = {index for index, score in scores.items() if score.points == 1}
            self._pairs.halves.append(Half(rank, edit, passed))
        if not (scores and (gained > NOISE or (differs and is_likely) or edit.cost <= _CERTAIN)):
            return {}
        # Where there are several faults, a right edit may break cases that passed by luck.
        may_break = len(self._passing) if is_likely and gained > 0.3 else 1
        for index in self._passing:
            new = run(compiled, index, 4 * budgets[index]) if index in reached else before[index]
            scores[index], may_break = new, may_break - (new.points < 1)
            if may_break < 0:
                return {}
        return scores


def _error_kinds(score: CaseScore) -> Sequence[str]:
    return score.outcome.error.kinds if score.outcome.error else ()


def _may_lack_guard(old: CaseScore, new: CaseScore) -> bool:
    """Whether a right edit could raise that error, on a special case that is another fault."""
    kinds = _error_kinds(new)
    return bool(old.crash_line) and not {"LookupError", "ZeroDivisionError"}.isdisjoint(kinds)
