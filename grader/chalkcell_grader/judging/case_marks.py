"""Marks each case: right, or wrong in which way."""

import math
import re
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal, TypeAlias

from chalkcell_grader.running.outcomes import Outcome
from chalkcell_grader.value_text import shorten
from chalkcell_grader.values import Plain, for_authors

from .answer_key import Case, Key
from .compare import Difference, Strictness, differences, same_output
from .file_comparison import WrongFile, wrong_files

MAX_DIFFERENCES = 200
_CALL_FAILED = ("arguments", "unknown-name", "not-callable")
_TAKES_FILES = re.compile(r"(?m)^def +compare *\((?:[^,)]*,){3}[\s*,]*files\b")

# `stopped`: the run ended in neither a result nor an exception. `skipped`: it never ran.
Failure = Literal["result", "output", "file", "raised", "no-raise", "stopped", "skipped"]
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
    wrong_files: list[WrongFile] = field(default_factory=list)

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
            found = _mark(case, _as_ended(case, outcomes[index]), key.strictness, accepted)
            marks.append(_with_files(found, key, accepted) if case.files else found)
    return marks


def _with_files(found: Mark, key: Key, accepted: CompareResult | None) -> Mark:
    """A wrong file goes before a wrong result or output, but not before an exception."""
    case, outcome = found.case, found.outcome
    if outcome is None or found.failure not in (None, "result", "output"):
        return found
    wrong = wrong_files(outcome.files, case.files, key.strictness)
    if compares_files(key.compare) and not case.raises:
        wrong = [each for each in wrong if each.fault not in ("content", "not-json")]
        if not wrong and accepted is not True:
            return Mark(case, outcome, "file", reason=accepted)
    return Mark(case, outcome, "file", wrong_files=wrong) if wrong else found


def compares_files(compare: str | None) -> bool:
    """Whether an author's `compare` has a fourth parameter, `files`, and so judges those too."""
    return bool(compare and _TAKES_FILES.search(compare))


def _as_ended(case: Case, outcome: Outcome) -> Outcome:
    """A whole program is judged by what it prints, whatever status it exits with."""
    if case.draws:
        outcome = replace(outcome, value=case.result_of(outcome))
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
    if not case.call and not case.draws and accepted is not None:
        return Mark(case, outcome, None if accepted is True else "output", reason=reason)
    if case.prints is not None and not same_output(outcome.printed, case.prints):
        return Mark(case, outcome, "output")
    if accepted is True or ((case.prints is not None or case.files) and case.expected is None):
        return Mark(case, outcome)
    found = list(islice(differences(outcome.value, case.expected, strictness), MAX_DIFFERENCES))
    if reason is not None and not (found and found[0].kind == "type" and not found[0].path):
        # Other results would be right too, so no field of this one can be called wrong.
        found = [Difference((), "value", outcome.value, case.expected)]
    return Mark(case, outcome, "result" if found else None, found, reason)


def compare_arguments(case: Case, outcome: Outcome) -> tuple[Plain, ...] | None:
    """What `compare(got, expected, args)` is given. For a whole program, that is its output."""
    if _as_ended(case, outcome).ending != "returned" or case.raises:
        return None
    files = {name: (outcome.files.get(name), right) for name, right in case.files.items()}
    if case.call or case.draws:
        return case.result_of(outcome), case.expected, case.args or (), files
    return outcome.printed, case.prints or "", (case.input or "",), files


def load_compare(code: str) -> Callable[..., CompareResult]:
    """Run an author's `compare`. Call this only where course code may run."""
    names: dict[str, Plain] = {"__name__": "compare"}
    exec(compile(code, "<compare>", "exec"), names)
    compare = names["compare"]
    takes_files = compares_files(code)

    def rule(got: Plain, expected: Plain, args: Plain, files: Plain) -> CompareResult:
        more = {"files": files} if takes_files else {}
        try:
            return True if compare(*map(for_authors, (got, expected, args)), **more) else {}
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
    """By weight. All generated cases count as one, which weighs as much as the heaviest."""
    if misses_required(marks):
        return 0
    counted = [(each.case.weight, each.passed) for each in marks if not each.case.is_drawn]
    if drawn := [each for each in marks if each.case.is_drawn]:
        counted.append((max(it.case.weight for it in drawn), all(it.passed for it in drawn)))
    total = math.fsum(weight for weight, _ in counted)
    earned = math.fsum(weight for weight, passed in counted if passed)
    return earned / total if total else float(all(each.passed for each in marks))


def misses_required(marks: Sequence[Mark]) -> bool:
    return any(each.case.required and not each.passed for each in marks)
