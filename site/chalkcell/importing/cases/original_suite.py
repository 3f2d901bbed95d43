"""Has the sandbox run an exercise's original tests, and draft cases from them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from chalkcell.course.attachments import Attachment
from chalkcell.items.exercise.compiled_exercise import authors_parts
from chalkcell.sandbox.pool import AUTHOR_SECONDS, ENDINGS

from .scratch_exercise import ScratchExercise


class OriginalVerdict(NamedTuple):
    status: str  # As pytest names it.
    error: str = ""
    seconds: float = 0

    @property
    def fails(self) -> bool:
        return self.status == "failed"


@dataclass
class OriginalRun:
    verdicts: dict[str, OriginalVerdict] = field(default_factory=dict)
    failure: str = ""  # Why there are no more, if the run ended early.
    is_stopped: bool = False  # By a limit, and not by an error.

    def fails(self, name: str) -> bool:
        return name in self.verdicts and self.verdicts[name].fails


class OriginalSuite:
    """`tests` has either a `module` for pytest, or `scripts` by their names."""

    def __init__(self, scratch: ScratchExercise, tests: Mapping[str, Any]) -> None:
        self.scratch, self.tests, draft = scratch, tests, scratch.draft
        self._files = [Attachment(name, content) for name, content in draft.files.items()]
        own = [
            content.decode(errors="replace")
            for name, content in draft.files.items()
            if name.endswith(".py")
        ]
        self._sources = [draft.setup, tests.get("module", ""), *tests.get("scripts", {}).values()]
        needs_pytest = "module" in tests or any("pytest" in each for each in self._sources)
        self._sources += own
        self._imports = "import unittest.mock" + "\nimport chalkcell_pytest" * needs_pytest
        self._rules = {
            "setup": draft.setup,
            "uses": authors_parts(scratch.parts(), scratch.sandbox),
        }

    def run(
        self, program: str, skipped: Collection[str] = (), seconds: float = AUTHOR_SECONDS
    ) -> OriginalRun:
        """It ends at a test that runs out of time."""
        reply = self._call("run_originals", program, seconds, done=list(skipped))
        verdicts = {name: OriginalVerdict(*it) for name, it in reply.get("verdicts", {}).items()}
        if "stopped_at" not in reply:
            return OriginalRun(
                verdicts, reply.get("failure") or reply.get("error", ""), "error" in reply
            )
        # A test that came late in the job gets another try.
        if reply["stopped_at"] and sum(each.seconds for each in verdicts.values()) < seconds / 2:
            verdicts[reply["stopped_at"]] = OriginalVerdict("failed", ENDINGS["timeout"])
        return OriginalRun(verdicts, ENDINGS["timeout"], is_stopped=True)

    def run_all(self, program: str) -> OriginalRun:
        found = OriginalRun()
        while True:
            run = self.run(program, found.verdicts)
            found = OriginalRun(found.verdicts | run.verdicts, run.failure, run.is_stopped)
            if not (run.is_stopped and run.verdicts):
                return found

    def drafted(self, names: Sequence[str]) -> list[dict[str, Any]]:
        """For each test its `forms` and `files`, or a `fault`, or `is_idle`."""
        found: list[dict[str, Any]] = []
        size, solution = len(names), self.scratch.draft.solution
        while batch := list(names[len(found) :][:size]):
            reply = self._call("draft_cases", solution, 2 * AUTHOR_SECONDS, names=batch)
            if "error" in reply and size > 1:
                size = 1  # To find which test it was.
            else:
                found += reply.get("drafted") or [{"fault": reply.get("error", ENDINGS["timeout"])}]
        return found

    def _call(self, job: str, program: str, seconds: float, **more: object) -> dict[str, Any]:
        request = {"code": self._imports, "program": program, "rules": self._rules, **more}
        with self.scratch.sandbox.session() as session:
            sources = [program, *self._sources]
            name, request = f"importing.{job}", request | {"tests": self.tests}
            return session.call(name, request, self._files, seconds, sources)
