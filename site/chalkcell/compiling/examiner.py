"""Runs programs on an exercise's cases in the sandbox, and judges them outside it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from chalkcell_grader.judge import Verdict, judge
from chalkcell_grader.key import Case, Key
from chalkcell_grader.marking import Mark, compare_arguments, mark
from chalkcell_grader.outcomes import Attempt
from chalkcell_grader.values import to_wire

from ..course.model import Exercise
from ..problems import Refused
from ..sandbox.pool import Answer, Call, Sandbox


def calls(cases: Sequence[Case]) -> list[Call]:
    return [(case.call, case.input) for case in cases]


@dataclass(frozen=True)
class Examiner:
    exercise: Exercise
    sandbox: Sandbox

    def as_learner(self, code: str) -> Answer:
        spec = self.exercise.spec
        files = self.exercise.data
        return Answer(code, spec.setup, spec.starter, spec.forbid, spec.seconds, files=files)

    def as_author(self, code: str) -> Answer:
        files = (*self.exercise.data, *self.exercise.withheld_data)
        return replace(self.as_learner(code), starter=None, forbid=(), files=files)

    def attempt(self, answer: Answer, cases: Sequence[Call]) -> Attempt:
        with self.sandbox.session() as session:
            return session.attempt(answer, cases)

    def verdict(self, code: str, key: Key) -> Verdict:
        """What the page would find."""
        return self.judge(key, self.attempt(self.as_learner(code), calls(key.cases)))

    def judge(self, key: Key, attempt: Attempt) -> Verdict:
        return judge(key, attempt, self._accepted(key, attempt))

    def marks(self, code: str, key: Key, seconds: float | None = None) -> list[Mark]:
        """How a program of the author's does on each case."""
        answer = replace(self.as_author(code), seconds=seconds or self.exercise.spec.seconds)
        attempt = self.attempt(answer, calls(key.cases))
        return mark(key, attempt.outcomes, self._accepted(key, attempt))

    def _accepted(self, key: Key, attempt: Attempt) -> list[bool]:
        if not key.compare:
            return []
        arguments = [
            compare_arguments(*pair) for pair in zip(key.cases, attempt.outcomes, strict=False)
        ]
        wires = [each and [to_wire(part) for part in each] for each in arguments]
        # It sees expected values, so it never runs in a worker that a learner's code has had.
        with self.sandbox.session() as session:
            request = {"code": key.compare, "calls": wires}
            reply = session.call("exercises.compare", request, self.as_author("").files)
        if reply.get("line"):
            message = f"`compare` failed: {reply['error']}"
            raise Refused(self.exercise.file.code_problem(("compare",), reply["line"], message))
        return [accepted is True for accepted in reply.get("accepted", [])]
