"""The replies about a learner's tests. One that no runner would write counts as a crash."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from chalkcell_grader.running.outcomes import Error, read_error
from chalkcell_grader.value_text import shorten
from chalkcell_grader.values import Malformed

MAX_NAME_CHARACTERS = 300

Status = Literal["passed", "failed", "skipped", "xfailed", "xpassed"]
RunEnding = Literal["passed", "failed", "timeout", "crashed"]
_UNREADABLE = (Malformed, AttributeError, KeyError, TypeError, ValueError, OverflowError)


class SourceRemark(NamedTuple):
    id: str
    line: int
    name: str


@dataclass(frozen=True)
class Reading:
    """What the tests' text shows. With no `compiled`, they are not run."""

    compiled: str | None = None
    error: Error | None = None
    forbidden: list[tuple[int, str]] = field(default_factory=list)
    untouched: bool = False
    remarks: list[SourceRemark] = field(default_factory=list)


class FailedTest(NamedTuple):
    test: str  # Empty if it was the top level that failed.
    error: Error
    printed: str


@dataclass(frozen=True)
class FirstRun:
    """Of every test, on the right program."""

    ending: RunEnding
    test: str = ""  # The one that ran out of time.
    results: list[tuple[str, str, int]] = field(default_factory=list)  # Name, status, failing line.
    failures: list[FailedTest] = field(default_factory=list)

    def named(self, *statuses: str) -> list[str]:
        return [name for name, status, _ in self.results if status in statuses]

    @property
    def left_out(self) -> list[str]:
        """The tests that can earn nothing."""
        return self.named("skipped", "xfailed", "xpassed")

    @property
    def is_worth_going_on(self) -> bool:
        return self.ending == "passed" and bool(self.named("passed"))


class LaterRun(NamedTuple):
    ending: RunEnding
    test: str  # The first that did not pass, if that is known.


def read_reading(data: Any) -> Reading:
    try:
        return Reading(
            data.get("compiled") and str(data["compiled"]),
            read_error(_as_json(data["error"])) if data.get("error") else None,
            [(int(line), str(name)) for line, name in data.get("forbidden", ())],
            bool(data.get("untouched")),
            [
                SourceRemark(str(id), int(line), str(name))
                for id, line, name in data.get("remarks", ())
            ],
        )
    except _UNREADABLE:
        return Reading()


def read_first_run(data: Any) -> FirstRun:
    try:
        if data.get("ending") == "timeout":
            return FirstRun("timeout", _name(data.get("test", "")))
        results = [(str(name), status, int(line)) for name, status, line in data["results"]]
        failures = [
            FailedTest(_name(it["test"]), read_error(_as_json(it["error"])), str(it["printed"]))
            for it in data["failures"]
        ]
        statuses = {status for _, status, _ in results}
        if not statuses <= set(get_args(Status)) or ("failed" in statuses and not failures):
            return FirstRun("crashed")
        return FirstRun("failed" if failures else "passed", "", results, failures)
    except _UNREADABLE:
        return FirstRun("crashed")


def read_later_run(data: Any) -> LaterRun:
    if isinstance(data, dict) and data.get("ending") in get_args(RunEnding):
        return LaterRun(data["ending"], _name(data.get("test", "")))
    return LaterRun("crashed", "")


def _name(data: object) -> str:
    return shorten(str(data), MAX_NAME_CHARACTERS)


def _as_json(error: Any) -> Any:
    """Run and Step read a reply that was never sent, whose pairs are still tuples."""
    return {**error, "frames": [list(each) for each in error["frames"]]}
