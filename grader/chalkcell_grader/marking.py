"""Marks each case: right, or wrong in which way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from .compare import Difference, differences, same_output
from .key import Case, Key
from .outcomes import Outcome
from .values import Plain

MAX_DIFFERENCES = 200
_CALL_FAILED = ("arguments", "unknown-name", "not-callable")

# `stopped`: the run ended in neither a result nor an exception. `skipped`: it never ran.
Failure = Literal["result", "output", "raised", "no-raise", "stopped", "skipped"]


@dataclass(frozen=True)
class Mark:
    case: Case
    outcome: Outcome | None
    failure: Failure | None = None
    differences: list[Difference] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return self.failure is None


def mark(key: Key, outcomes: Sequence[Outcome], accepted: Sequence[bool] = ()) -> list[Mark]:
    """`accepted` holds what the key's own `compare` said of each outcome, if it has one."""
    marks = []
    for index, case in enumerate(key.cases):
        if index >= len(outcomes):
            marks.append(Mark(case, None, "skipped"))
        else:
            custom = (index < len(accepted) and accepted[index]) if key.compare else None
            marks.append(_mark(case, outcomes[index], key.tolerance, custom))
    return marks


def _mark(case: Case, outcome: Outcome, tolerance: float, custom: bool | None) -> Mark:
    if outcome.ends_the_check:
        return Mark(case, outcome, "stopped")
    if error := outcome.error:
        expected = case.raises in error.kinds and error.stage == "call"
        # The case's own line failing, as on a wrong signature, is not the answer raising.
        expected = expected and bool(error.frames or not error.clue.startswith(_CALL_FAILED))
        return Mark(case, outcome, None if expected else "raised")
    if case.raises:
        return Mark(case, outcome, "no-raise")
    if not case.call and custom is not None:
        return Mark(case, outcome, None if custom else "output")
    if case.prints is not None and not same_output(outcome.printed, case.prints):
        return Mark(case, outcome, "output")
    if custom or (case.prints is not None and case.expected is None):
        return Mark(case, outcome)
    found = list(islice(differences(outcome.value, case.expected, tolerance), MAX_DIFFERENCES))
    if custom is not None and not (found and found[0].kind == "type" and not found[0].path):
        # Other results would be right too, so no field of this one can be called wrong.
        found = [Difference((), "value", outcome.value, case.expected)]
    return Mark(case, outcome, "result" if found else None, found)


def compare_arguments(case: Case, outcome: Outcome) -> tuple[Plain, Plain, Plain] | None:
    """What `compare(got, expected, args)` is given. For a whole program, that is its output."""
    if outcome.ending != "returned" or case.raises:
        return None
    if case.call:
        return outcome.value, case.expected, case.args or ()
    return outcome.printed, case.prints, (case.input or "",)


def load_compare(code: str) -> Callable[[Plain, Plain, Plain], bool]:
    """Run an author's `compare`. Call this only where course code may run."""
    names: dict[str, Plain] = {"__name__": "compare"}
    exec(compile(code, "<compare>", "exec"), names)
    compare = names["compare"]

    def accepts(got: Plain, expected: Plain, args: Plain) -> bool:
        try:
            return bool(compare(got, expected, args))
        except Exception:  # It was written for results of the right shape.
            return False

    return accepts


def share_passed(marks: Sequence[Mark]) -> float:
    """The share of the written cases that passed, with all generated ones as one more."""
    written = [each.passed for each in marks if each.case.group not in ("generated", "drawn")]
    generated = [each.passed for each in marks if each.case.group in ("generated", "drawn")]
    counted = written + ([all(generated)] if generated else [])
    return sum(counted) / len(counted)
