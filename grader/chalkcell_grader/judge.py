"""The verdict on an attempt, from plain values alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .behaviour import behaviour
from .key import Key
from .marking import Mark, Ruling, mark
from .mistakes import catch_all, name_mistakes
from .outcomes import Attempt
from .slips import ABOUT_VALUES, Slip, find_slips


@dataclass(frozen=True)
class Verdict:
    attempt: Attempt
    marks: list[Mark]
    mistakes: list[str]
    slips: list[Slip]
    compare: str | None = None  # The key's.

    @property
    def passed(self) -> bool:
        return all(each.passed for each in self.marks)

    @property
    def diagnoses(self) -> list[str]:
        return [*self.mistakes, *(slip.id for slip in self.slips)]


def judge(key: Key, attempt: Attempt, rulings: Sequence[Ruling] = ()) -> Verdict:
    reading = attempt.reading
    refused = reading.syntax_error or reading.forbidden
    marks = mark(key, [] if refused else attempt.outcomes, rulings)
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
    if key.compare:  # These would measure the answer by the solution's result.
        slips = [slip for slip in slips if slip.id not in ABOUT_VALUES]
    if not any(slip.id in ABOUT_VALUES for slip in slips):
        mistakes = [*mistakes, *catch_all(key, marks, explained)]
    return Verdict(attempt, marks, mistakes, slips, key.compare)


def best_of(verdicts: Iterable[Verdict]) -> Verdict:
    """Of those on an answer's forms, in order. None is asked for after one that passes."""
    tried = []
    for verdict in verdicts:
        if verdict.passed:
            return verdict
        tried.append(verdict)
        if verdict.attempt.is_last_form:
            break
    return max(tried, key=lambda verdict: sum(each.passed for each in verdict.marks))
