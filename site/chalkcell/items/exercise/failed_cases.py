"""The cases that an answer fails, as text for the teacher alone, since some may be withheld."""

from collections import Counter
from collections.abc import Sequence
from typing import NotRequired, TypedDict

from chalkcell_grader.feedback.data_text import data_blocks
from chalkcell_grader.feedback.file_text import file_listings, wrong_file_blocks
from chalkcell_grader.judging.case_marks import Mark
from chalkcell_grader.running.outcomes import Outcome
from chalkcell_grader.value_text import shorten, show
from chalkcell_grader.words import Block, Words

MAX_OF_A_GROUP = 3
MAX_WITHHELD = 10


class FailedCase(TypedDict):
    group: str
    call: str
    input: str
    expected: str
    got: str
    files: NotRequired[list[Block]]  # How they are wrong.
    details: NotRequired[list[Block]]  # How an array, a table or a figure is wrong.


def failed_cases(marks: Sequence[Mark], words: Words) -> list[FailedCase]:
    """The first few of each group, so that many drawn cases do not crowd out a withheld one."""
    found = []
    counts: Counter[str] = Counter()
    for mark in marks:
        if mark.failure and mark.outcome:
            counts[group := mark.case.group] += 1
            if counts[group] <= (MAX_WITHHELD if group == "withheld" else MAX_OF_A_GROUP):
                case = _failed_case(mark, mark.outcome)
                if faults := [each for each in mark.differences if each.fault]:
                    case["details"] = data_blocks(faults, words)
                is_file = mark.failure == "file"
                found.append(_with_files(case, mark, mark.outcome, words) if is_file else case)
    return found


def _with_files(case: FailedCase, mark: Mark, outcome: Outcome, words: Words) -> FailedCase:
    if not mark.wrong_files:  # `compare` rejected them.
        own = {name: it for name, it in outcome.files.items() if name in mark.case.files}
        return {**case, "got": show(own), "files": file_listings(own, words)}
    name, fault, got, expected, _ = mark.wrong_files[0]
    return {
        **case,
        "expected": shorten(f"{name}: {show(expected)}"),
        "got": shorten(f"{name}: {show(got) if got or fault == 'content' else f'<{fault}>'}"),
        "files": wrong_file_blocks(mark, words),
    }


def _failed_case(mark: Mark, outcome: Outcome) -> FailedCase:
    case = mark.case
    by_output = mark.failure == "output" or not (case.call or case.draws)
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
