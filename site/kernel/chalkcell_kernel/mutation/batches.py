"""Runs many programs on many cases in one job, and stops those that run far too long.

Length is counted in steps, which are jumps and calls, so that a busy machine changes nothing.
"""

import os
import signal
import sys
import time
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

from chalkcell_grader.errors.tracebacks import is_learners
from chalkcell_grader.judging.answer_key import Case, Key
from chalkcell_grader.judging.case_marks import compare_arguments, load_compare, mark
from chalkcell_grader.running.outcomes import Outcome, read_attempt
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.running.runner import Runner
from chalkcell_grader.values import decode, to_wire

SPARE_STEPS = 5_000
SLOWDOWN = 10
# A loop that keeps squaring a number takes minutes in a few steps, so time is limited too.
OVERTIME_SECONDS = 0.5

_MONITORING: Any = getattr(sys, "monitoring", None)  # Pyodide has it; an older host may not.
_TOOL = 4


class JobIsOver(Exception):
    """The job's own time is up, which says nothing of the program that was running."""


@dataclass(frozen=True)
class BatchRun:
    reply: str
    steps: int


class BatchProgram:
    def __init__(self, code: str, rules: Rules) -> None:
        self.runner = Runner(code, rules, os.getcwd())
        self._precheck = self.runner.read()
        self.compiles = not self.runner.finished

    def outcome(self, run: BatchRun) -> Outcome:
        return read_attempt("", [self._precheck, run.reply]).outcomes[0]


class Batch:
    def __init__(self, rules: dict[str, Any], key: str) -> None:
        self.key, self.rules = Key.loads(key), Rules(**rules)
        self._rule = load_compare(self.key.compare) if self.key.compare else None
        self._running: Runner | None = None
        self._steps = self._usual = self._limit = 0
        self._deadline: float | None = None
        self._over = False
        signal.signal(signal.SIGALRM, self._end_job)
        _MONITORING.use_tool_id(_TOOL, "chalkcell")
        events = _MONITORING.events
        for event in (events.JUMP, events.PY_START):
            _MONITORING.register_callback(_TOOL, event, self._step)
        _MONITORING.set_events(_TOOL, events.JUMP | events.PY_START)

    def load(self, code: str) -> BatchProgram:
        return BatchProgram(code, self.rules)

    def run(
        self, program: BatchProgram, call: str, stdin: str | None, usual: int = sys.maxsize
    ) -> BatchRun:
        """`usual` is the number of steps that it is expected to take."""
        self._steps, self._usual, self._limit = 0, usual, SLOWDOWN * usual + SPARE_STEPS
        self._running, self._deadline = program.runner, None
        reply = "" if self._over else program.runner.run(call, stdin)
        if self._over:
            raise JobIsOver
        return BatchRun(reply, self._steps)

    def failure(self, program: BatchProgram, case: Case, solution: BatchRun) -> str | None:
        """How the program fails the case, if it does."""
        run = self.run(program, case.call, case.input, solution.steps)
        if run.reply == solution.reply:
            return None
        outcome, compared = program.outcome(run), []
        if self._rule and (arguments := compare_arguments(case, outcome)):
            # Copies, since `compare` may change what it is given.
            compared = [self._rule(*(decode(to_wire(each)) for each in arguments))]
        key = Key([case], self.key.strictness, self.key.compare)
        return mark(key, [outcome], compared)[0].failure

    def _step(self, code: CodeType, *_: int) -> object:
        if not is_learners(code.co_filename):
            return _MONITORING.DISABLE
        self._steps += 1
        if self._steps > self._usual and self._running:
            self._deadline = self._deadline or time.monotonic() + OVERTIME_SECONDS
            if self._steps > self._limit or time.monotonic() > self._deadline:
                self._running.interrupt(0, sys._getframe())
        return None

    def _end_job(self, number: int, frame: FrameType | None) -> None:
        self._over = True
        if self._running:
            self._running.interrupt(number, frame)
