"""Has the ordinary runner and judge say what a program does, so that only that is reported."""

import builtins
import json
import time
from dataclasses import dataclass, field

from chalkcell_grader.adapters.drawing_watch import close_figures
from chalkcell_grader.judging.answer_key import Case, Key
from chalkcell_grader.judging.case_marks import Mark, compare_arguments, load_compare, mark
from chalkcell_grader.running.answer_forms import Form
from chalkcell_grader.running.outcomes import MAX_FORMS, read_attempt
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.running.runner import Runner
from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_locating.programs.program_rows import rows_of

from .step_limit import STEP, StepLimit
from .switched_program import CountedSource

# For a case, since there is no clock for one here. Fewer are given to what may well be endless.
_STEPS, _FEW_STEPS = 1_000_000, 10_000


@dataclass
class Checked:
    """A program's run in one form. It has no marks if it was refused before it ran."""

    marks: list[Mark] = field(default_factory=list)
    form: Form = field(default_factory=Form)
    steps: list[int] = field(default_factory=list)  # For each case that ended.
    forms: int = 1
    replies: list[str] = field(default_factory=list)
    usual_seconds: float = 0  # The median, since the first cases are slowed by imports.

    @property
    def first_failure(self) -> int | None:
        return next((at for at, each in enumerate(self.marks) if not each.passed), None)

    @property
    def passes(self) -> int:
        return sum(each.passed for each in self.marks)

    @property
    def passed(self) -> bool:
        return bool(self.marks) and self.passes == len(self.marks)


class Checker:
    def __init__(self, rules: Rules, key_text: str, folder: str | None) -> None:
        self.limit = StepLimit()
        self.key = Key.loads(key_text)
        self._rules, self._key_text, self._folder = rules, key_text, folder

    def check(self, code: str, *, may_be_endless: bool = False) -> Checked:
        """In the first of its forms that passes, or else the one that passes most cases."""
        try:
            parse_code(code)
            counted = CountedSource(contains=False).add_rows(rows_of(code)).text
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return Checked()
        budget = _FEW_STEPS if may_be_endless else _STEPS
        best = self._in_form(counted, 0, budget)
        for form in range(1, min(best.forms, MAX_FORMS)):
            if not best.passed and not self._fails_alike(best, counted, form, budget):
                best = max(best, self._in_form(counted, form, budget), key=lambda it: it.passes)
        return best

    def _fails_alike(self, known: Checked, code: str, form: int, budget: int) -> bool:
        """On the first case that failed. Most forms do, and all the cases may take seconds."""
        if (at := known.first_failure) is None or at >= len(known.replies):
            return False
        (runner := Runner(code, self._rules, self._folder)).read(form)
        return runner.finished or self._run(runner, self.key.cases[at], budget) == known.replies[at]

    def _run(self, runner: Runner, case: Case, budget: int) -> str:
        vars(builtins)[STEP] = self.limit.start(budget)
        reply = runner.run(case.call, case.input)
        close_figures()  # A check would roll back the memory here.
        return json.dumps({"ending": "timeout"}) if self.limit.is_exhausted else reply

    def _in_form(self, code: str, form: int, budget: int) -> Checked:
        runner, steps, seconds = Runner(code, self._rules, self._folder), [], []
        replies = [runner.read(form)]
        for case in self.key.cases:
            if runner.finished:
                break
            start = time.process_time()
            replies.append(self._run(runner, case, budget))
            if self.limit.is_exhausted:
                break
            steps.append(self.limit.taken)
            seconds.append(time.process_time() - start)
        attempt = read_attempt(code, replies, form)
        if attempt.precheck.syntax_error or attempt.precheck.forbidden:
            return Checked(forms=attempt.precheck.forms)
        compared = []
        if self.key.compare:  # It may change what it is given, so it gets copies.
            rule, cases = load_compare(self.key.compare), Key.loads(self._key_text).cases
            calls = map(compare_arguments, cases, read_attempt(code, replies).outcomes)
            compared = [rule(*arguments) if arguments else {} for arguments in calls]
        marks = mark(self.key, attempt.outcomes, compared)
        median = sorted(seconds)[(len(seconds) - 1) // 2] if len(seconds) > 2 else 0
        return Checked(
            marks, runner.answer.forms[form], steps, attempt.precheck.forms, replies[1:], median
        )
