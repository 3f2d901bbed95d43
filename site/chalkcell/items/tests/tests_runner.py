"""Runs tests on each program in the sandbox, and judges outside it, as `run-tests.ts` does."""

import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from chalkcell.course.attachments import Attachment
from chalkcell.sandbox.pool import AUTHOR_SECONDS, ENDINGS, Session
from chalkcell_grader.learner_tests.catching import CatchVerdict, judge_tests
from chalkcell_grader.learner_tests.run_replies import read_first_run, read_later_run

from .compiled_tests import ProgramSet, importing
from .tests_spec import WritingTestsSpec

# Runs of each wrong program and of the right one. Tests that fail by chance, or by counting runs,
# would have to hit every one of the first and none of the second.
STRICT_RUNS = 3, 12
QUICK_RUNS = 1, 2


def patience(seconds: float, taken: float) -> float:
    """How long a wrong program may run, if the right one has `taken` that long."""
    return min(seconds / 4 + 10 * taken, 4 * seconds)


@dataclass(frozen=True)
class SuiteRunner:
    spec: WritingTestsSpec
    session: Session
    programs: ProgramSet
    files: Sequence[Attachment]

    def verdict(self, tests: str, *, strict: bool = True) -> CatchVerdict:
        reading, count = self.read(tests), len(self.programs.wrong)
        if not reading.get("compiled"):
            return judge_tests(tests, reading, None, [], count)
        began = time.monotonic()
        first = self.run_all(tests, reading, self.programs.right[0], self.spec.seconds)
        limit, found = patience(self.spec.seconds, time.monotonic() - began), read_first_run(first)
        runs: list[tuple[int | None, object]] = []
        if found.is_worth_going_on:
            runs = self._later_runs(reading, found.left_out, limit, strict)
        return judge_tests(tests, reading, first, runs, count)

    def read(self, tests: str) -> dict[str, Any]:
        spec, names = self.spec, self.programs.names
        request = {"tests": tests, "names": names, "starter": spec.starter, "forbid": spec.forbid}
        reading = self._call("read", {}, request, AUTHOR_SECONDS, tests)
        return reading if isinstance(reading, dict) else {}

    def run_all(self, tests: str, reading: dict[str, Any], program: str, seconds: float) -> object:
        request = {"tests": tests, "compiled": reading["compiled"], "program": program}
        return self._call("run_all", reading, {**request, "names": self.programs.names}, seconds)

    def _later_runs(
        self, reading: dict[str, Any], left_out: list[str], limit: float, strict: bool
    ) -> list[tuple[int | None, object]]:
        right, wrong = self.programs.right, list(self.programs.wrong.values())
        of_wrong, of_right = STRICT_RUNS if strict or reading.get("unsteady") else QUICK_RUNS
        order: list[tuple[int | None, str]] = [*enumerate(wrong)] * of_wrong
        order += [(None, right[(at + 1) % len(right)]) for at in range(of_right if wrong else 0)]
        random.SystemRandom().shuffle(order)
        shared = {"compiled": reading["compiled"], "names": self.programs.names}
        runs: list[tuple[int | None, object]] = []
        through = set()
        for at, program in order:
            if at in through:
                continue
            # The right program has the same limit, or one that waits would seem to catch the rest.
            request = {**shared, "program": program, "left_out": left_out}
            runs.append((at, reply := self._call("run_until_failure", reading, request, limit)))
            has_passed = read_later_run(reply).ending == "passed"
            if at is None and not has_passed:
                break
            if at is not None and has_passed:
                through.add(at)
        return runs

    def _call(
        self,
        name: str,
        reading: dict[str, Any],
        request: dict[str, Any],
        seconds: float,
        *sources: str,
    ) -> object:
        imports = [*self.programs.imports, *map(str, reading.get("imports", ()))]
        request = {"code": importing(imports), **request}
        try:
            reply = self.session.call(
                f"chalkcell_pytest.entry_points.{name}", request, self.files, seconds, sources
            )
        except (ValueError, RecursionError):  # A worker can forge any reply.
            return None
        return {"ending": "timeout"} if reply == _TIMED_OUT else reply


_TIMED_OUT = {"error": ENDINGS["timeout"], "line": None}
