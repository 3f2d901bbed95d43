"""The verdict on an attempt, from plain values alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from .behaviour import behaviour
from .key import Key
from .marking import Mark, mark
from .mistakes import catch_all, name_mistakes
from .outcomes import Attempt
from .slips import ABOUT_VALUES, Slip, find_slips


@dataclass(frozen=True)
class Verdict:
    attempt: Attempt
    marks: list[Mark]
    mistakes: list[str]
    slips: list[Slip]

    @property
    def passed(self) -> bool:
        return all(each.passed for each in self.marks)

    @property
    def diagnoses(self) -> list[str]:
        return [*self.mistakes, *(slip.id for slip in self.slips)]


def judge(key: Key, attempt: Attempt, accepted: Sequence[bool] = ()) -> Verdict:
    reading = attempt.reading
    refused = reading.syntax_error or reading.forbidden
    marks = mark(key, [] if refused else attempt.outcomes, accepted)
    if all(each.passed for each in marks):
        return Verdict(attempt, marks, [], [])
    if reading.forbidden:
        line, name = reading.forbidden[0]
        return Verdict(attempt, marks, [], [Slip("forbidden", {"name": name, "line": str(line)})])
    if reading.untouched:
        return Verdict(attempt, marks, [], [Slip("untouched-starter")])
    if reading.syntax_error:
        return Verdict(attempt, marks, [], [Slip("syntax-error")])
    wrong = behaviour(marks)
    mistakes, explained = name_mistakes(key, marks, wrong)
    slips = find_slips(marks, wrong, explained, attempt.code)
    if not any(slip.id in ABOUT_VALUES for slip in slips):
        mistakes = [*mistakes, *catch_all(key, marks, explained)]
    return Verdict(attempt, marks, mistakes, slips)
