"""The verdict on an attempt, from plain values alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from chalkcell_grader.running.outcomes import Attempt

from .answer_key import Key
from .author_mistakes import catch_all, name_mistakes
from .behaviour import behaviour
from .case_marks import CompareResult, Mark, mark
from .general_mistakes import ABOUT_VALUES, GeneralMistake, find_general_mistakes


@dataclass(frozen=True)
class Verdict:
    attempt: Attempt
    marks: list[Mark]
    mistakes: list[str]
    general_mistakes: list[GeneralMistake]
    compare: str | None = None  # The code of the exercise's `compare`.

    @property
    def passed(self) -> bool:
        return all(each.passed for each in self.marks)

    @property
    def ran_and_failed(self) -> bool:
        """As opposed to passing, being refused, or being the unchanged starter."""
        precheck = self.attempt.precheck
        return not (
            self.passed or precheck.untouched or precheck.syntax_error or precheck.forbidden
        )

    @property
    def diagnoses(self) -> list[str]:
        return [*self.mistakes, *(mistake.id for mistake in self.general_mistakes)]

    def undiagnosed(self) -> "Verdict":
        """For an exam. What is left is only the reason why an answer could not run at all."""
        precheck = self.attempt.precheck
        general = self.general_mistakes if precheck.forbidden or precheck.syntax_error else []
        return replace(self, mistakes=[], general_mistakes=general)


def judge(key: Key, attempt: Attempt, compared: Sequence[CompareResult] = ()) -> Verdict:
    precheck = attempt.precheck
    refused = precheck.syntax_error or precheck.forbidden
    marks = mark(key, [] if refused else attempt.outcomes, compared)
    if all(each.passed for each in marks):
        return Verdict(attempt, marks, [], [])
    if precheck.forbidden:
        line, name = precheck.forbidden[0]
        forbidden = GeneralMistake("forbidden", {"name": name, "line": str(line)})
        return Verdict(attempt, marks, [], [forbidden])
    if precheck.untouched:
        return Verdict(attempt, marks, [], [GeneralMistake("untouched-starter")])
    if precheck.syntax_error:
        return Verdict(attempt, marks, [], [GeneralMistake("syntax-error")])
    wrong = behaviour(marks)
    mistakes, explained = name_mistakes(key, marks, wrong)
    general = find_general_mistakes(key, marks, wrong, explained, attempt.code)
    if key.compare:  # Other values than the solution's are right too, so none is "rounded".
        general = [mistake for mistake in general if mistake.id not in ABOUT_VALUES]
    if not any(mistake.id in ABOUT_VALUES for mistake in general):
        mistakes = [*mistakes, *catch_all(key, marks, explained)]
    return Verdict(attempt, marks, mistakes, general, key.compare)


def best_of(verdicts: Iterable[Verdict]) -> Verdict:
    """Of the verdicts on an answer's forms: the first that passes, or that with most passes."""
    tried = []
    for verdict in verdicts:
        if verdict.passed:
            return verdict
        tried.append(verdict)
        if is_settled(verdict, tried):
            break
    return max(tried, key=lambda verdict: sum(each.passed for each in verdict.marks))


def is_settled(last: Verdict, tried: Iterable[Verdict]) -> bool:
    """Whether no later form could do better than those `tried`, which end with `last`."""
    if last.passed or last.attempt.is_last_form:
        return True
    return last.attempt.only_muted_forms_follow and not any(
        _silence_could_mend(each) for verdict in tried for each in verdict.marks
    )


def _silence_could_mend(mark: Mark) -> bool:
    """A wrong file may hide wrong output, and printing counts towards the limits."""
    acted = mark.outcome is not None and mark.outcome.display_acted
    return mark.failure in ("output", "file", "stopped") or (acted and not mark.passed)
