"""The cases that an answer fails, as text for the teacher alone, since some may be withheld."""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from chalkcell_grader.judging.case_marks import Mark
from chalkcell_grader.running.outcomes import Outcome
from chalkcell_grader.value_text import shorten, show

MAX_OF_A_GROUP = 3
MAX_WITHHELD = 10


class FailedCase(TypedDict):
    group: str
    call: str
    input: str
    expected: str
    got: str


def failed_cases(marks: Sequence[Mark]) -> list[FailedCase]:
    """The first few of each group, so that many drawn cases do not crowd out a withheld one."""
    found = []
    counts: Counter[str] = Counter()
    for mark in marks:
        if mark.failure and mark.outcome:
            counts[group := mark.case.group] += 1
            if counts[group] <= (MAX_WITHHELD if group == "withheld" else MAX_OF_A_GROUP):
                found.append(_failed_case(mark, mark.outcome))
    return found


def _failed_case(mark: Mark, outcome: Outcome) -> FailedCase:
    case = mark.case
    by_output = mark.failure == "output" or not case.call
    got: Sequence[str]
    if outcome.error:
        got = [outcome.error.kinds[0], outcome.error.message]
    elif outcome.ends_the_check:
        got = [f"<{outcome.ending}>"]
    else:
        got = [outcome.printed if by_output else show(outcome.value)]
    expected = case.raises or (case.prints if by_output else show(case.expected))
    if mark.reason is not None:  # Other results than the solution's are right too.
        expected = next(iter(mark.reason.values()), "")
    return {
        "group": case.group,
        "call": shorten(case.call),
        "input": shorten(case.input or ""),
        "expected": shorten(expected or ""),
        "got": shorten(": ".join(filter(None, got))),
    }
