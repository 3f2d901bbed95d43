"""One search for an answer's faulty lines, from its check to the result that has been confirmed."""

import contextlib
from collections.abc import Callable
from types import FrameType

from chalkcell_grader.locating.location import LocatedFault, Location, Mended
from chalkcell_grader.running.interruption import OutOfTime
from chalkcell_grader.running.rules import Rules

from .partial_findings import mends_part, unwritten_functions, worth_of_part
from .programs.program_rows import as_written, rows_of, set_aside
from .running.confirming import Checked, Checker
from .running.quick_runner import QuickRunner
from .searching.branch import Branch
from .searching.case_sets import CaseSets
from .searching.repair_search import RepairSearch

_MAX_ROWS = 300
_MAX_REFUTED = 5  # Repairs that the ordinary runner rejects, before the search gives up.
_REPORT_AFTER = 300  # Edits. A better part waits for them, and for three times as many as the last.


class FaultFinder:
    """`report` is given each result on the way, in case the search never returns."""

    def __init__(
        self,
        code: str,
        rules: Rules,
        key: str,
        folder: str | None = None,
        report: Callable[[Location], None] = lambda _: None,
    ) -> None:
        self._code, self._rules, self._folder, self._report = code, rules, folder, report
        self._checker = Checker(rules, key, folder)
        self._runner: QuickRunner | None = None
        self._is_late = False
        self._found = Location()
        self._parts: list[tuple[float, Branch]] = []  # Those not yet confirmed, with their worth.
        self._worth = 0.0  # Of the part that is in `_found`.

    def interrupt(self, signal: int, frame: FrameType | None) -> None:
        """The signal handler for when the time is up. `find` then returns what it has."""
        self._is_late = True
        if self._runner:
            self._runner.interrupt(signal, frame)
        else:
            self._checker.limit.cut_short()

    def find(self, *, timed_out: bool = False) -> Location:
        """Unless its check `timed_out`, an answer is not called wrong for being slow."""
        checked = self._checker.check(self._code, may_be_endless=timed_out)
        marks = list(enumerate(checked.marks))
        no_failures = (None, "skipped") if timed_out else (None, "skipped", "stopped")
        if not (failed := [at for at, each in marks if each.failure not in no_failures]):
            return Location()
        shown = [at for at in failed if checked.marks[at].case.shown]
        size = {at: len(each.case.call + (each.case.input or "")) for at, each in marks}
        self._found = Location(case=min(shown, key=size.__getitem__, default=None))
        self._report(self._found)
        program = set_aside(rows_of(self._code), checked.form.left_out)
        if self._is_late or not 0 < len(program) <= _MAX_ROWS:
            return self._found
        key, limit = self._checker.key, self._checker.limit
        runner = QuickRunner(
            self._code, self._rules, key, checked.form, limit.fitted(key), self._folder
        )
        cases = CaseSets(key.cases, checked.steps, failed, checked.usual_seconds)
        self._runner = runner
        with contextlib.suppress(OutOfTime):
            self._search(RepairSearch(program, runner, cases), runner, cases, checked)
        if self._found.mended != "whole":
            self._confirm_part(checked)
        if self._found.mended != "whole" and (lines := unwritten_functions(program, checked)):
            return Location("part", (LocatedFault("unwritten", lines),), self._found.case)
        return self._found

    def _search(
        self, search: RepairSearch, runner: QuickRunner, cases: CaseSets, checked: Checked
    ) -> None:
        refuted = due = 0
        branches = search.branches()
        while branch := runner.in_charge_of(lambda: next(branches, None)):
            if branch.passes:
                if (repaired := self._checker.check(as_written(branch.program))).passed:
                    self._keep("whole", branch)
                    search.settle_for(branch)
                elif (refuted := refuted + bool(repaired.marks)) == _MAX_REFUTED:
                    return
                elif repaired.first_failure is not None:
                    cases.add_refuting(repaired.first_failure)
            elif self._found.mended != "whole":
                if (worth := worth_of_part(search.root, branch)) > self._worth:
                    self._parts.append((worth, branch))
                if self._parts and search.tried > due:
                    due = max(3 * search.tried, _REPORT_AFTER)
                    self._confirm_part(checked)

    def _confirm_part(self, checked: Checked) -> None:
        parts, self._parts = sorted(self._parts, key=lambda each: -each[0]), []
        for worth, branch in parts[:2]:
            changed = self._checker.check(as_written(branch.program), may_be_endless=True)
            if mends_part(checked, changed):
                self._worth = worth
                # The quick runner may fail a case that the ordinary one passes.
                return self._keep("whole" if changed.passed else "part", branch)

    def _keep(self, mended: Mended, branch: Branch) -> None:
        edits = (step.edit for step in branch.steps)
        faults = dict.fromkeys(
            LocatedFault(edit.kind, tuple(sorted({*edit.lines}))) for edit in edits
        )
        repair = as_written(branch.program) if mended == "whole" else None
        self._found = Location(mended, tuple(faults), self._found.case, repair)
        self._report(self._found)
