"""Marks each case: right, or wrong in which way."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal, TypeAlias

from chalkcell_grader.running.outcomes import Outcome
from chalkcell_grader.value_text import shorten
from chalkcell_grader.values import Plain

from .answer_key import Case, Key
from .compare import Difference, Strictness, differences, same_output

MAX_DIFFERENCES = 200
_CALL_FAILED = ("arguments", "unknown-name", "not-callable")

# `stopped`: the run ended in neither a result nor an exception. `skipped`: it never ran.
Failure = Literal["result", "output", "raised", "no-raise", "stopped", "skipped"]
# What an author's `compare` says: True, or else its reason in each language, if it gives one.
CompareResult: TypeAlias = Literal[True] | dict[str, str]


@dataclass(frozen=True)
class Mark:
    case: Case
    outcome: Outcome | None
    failure: Failure | None = None
    differences: list[Difference] = field(default_factory=list)
    # Set if `compare` rejected it. The expected result is then only one of those that are right.
    reason: dict[str, str] | None = None

    @property
    def passed(self) -> bool:
        return self.failure is None


def mark(
    key: Key, outcomes: Sequence[Outcome], compared: Sequence[CompareResult] = ()
) -> list[Mark]:
    """`compared` holds what the key's own `compare` said of each outcome, if it has one."""
    marks = []
    for index, case in enumerate(key.cases):
        if index >= len(outcomes) or outcomes[index].ending == "unrun":
            marks.append(Mark(case, None, "skipped"))
        else:
            accepted = (compared[index] if index < len(compared) else {}) if key.compare else None
            marks.append(_mark(case, _as_ended(case, outcomes[index]), key.strictness, accepted))
    return marks


def _as_ended(case: Case, outcome: Outcome) -> Outcome:
    """A whole program is judged by what it prints, whatever status it exits with."""
    exits = outcome.ending == "raised" and outcome.error and "SystemExit" in outcome.error.kinds
    is_over = exits and not case.call and not case.raises
    return replace(outcome, ending="returned", error=None) if is_over else outcome


def _mark(
    case: Case, outcome: Outcome, strictness: Strictness, accepted: CompareResult | None
) -> Mark:
    reason = None if accepted is True else accepted
    if outcome.ends_the_check:
        return Mark(case, outcome, "stopped")
    if error := outcome.error:
        expected = case.raises in error.kinds and error.stage == "call"
        # Under `raises: TypeError`, a function with the wrong parameters must not pass.
        expected = expected and bool(error.frames or not error.cause.startswith(_CALL_FAILED))
        return Mark(case, outcome, None if expected else "raised")
    if case.raises:
        return Mark(case, outcome, "no-raise")
    if not case.call and accepted is not None:
        return Mark(case, outcome, None if accepted is True else "output", reason=reason)
    if case.prints is not None and not same_output(outcome.printed, case.prints):
        return Mark(case, outcome, "output")
    if accepted is True or (case.prints is not None and case.expected is None):
        return Mark(case, outcome)
    found = list(islice(differences(outcome.value, case.expected, strictness), MAX_DIFFERENCES))
    if reason is not None and not (found and found[0].kind == "type" and not found[0].path):
        # Other results would be right too, so no field of this one can be called wrong.
        found = [Difference((), "value", outcome.value, case.expected)]
    return Mark(case, outcome, "result" if found else None, found, reason)


def compare_arguments(case: Case, outcome: Outcome) -> tuple[Plain, Plain, Plain] | None:
    """What `compare(got, expected, args)` is given. For a whole program, that is its output."""
    if _as_ended(case, outcome).ending != "returned" or case.raises:
        return None
    if case.call:
        return outcome.value, case.expected, case.args or ()
    return outcome.printed, case.prints, (case.input or "",)


def load_compare(code: str) -> Callable[[Plain, Plain, Plain], CompareResult]:
    """Run an author's `compare`. Call this only where course code may run."""
    names: dict[str, Plain] = {"__name__": "compare"}
    exec(compile(code, "<compare>", "exec"), names)
    compare = names["compare"]

    def rule(got: Plain, expected: Plain, args: Plain) -> CompareResult:
        try:
            return True if compare(got, expected, args) else {}
        except AssertionError as failure:
            return _reason(failure)
        except Exception:  # It was written for results of the right shape.
            return {}

    return rule


def _reason(failure: AssertionError) -> dict[str, str]:
    """The message of the author's own `assert`: a text, or a dict of texts by language."""
    if not failure.args or traceback.extract_tb(failure.__traceback__)[-1].filename != "<compare>":
        return {}
    texts = failure.args[0] if isinstance(failure.args[0], dict) else {"": failure.args[0]}
    return {str(language): shorten(str(text)) for language, text in texts.items()}


def share_passed(marks: Sequence[Mark]) -> float:
    """The share of the written cases that passed, with all generated ones as one more."""
    written = [each.passed for each in marks if not each.case.is_drawn]
    generated = [each.passed for each in marks if each.case.is_drawn]
    counted = written + ([all(generated)] if generated else [])
    return sum(counted) / len(counted)
