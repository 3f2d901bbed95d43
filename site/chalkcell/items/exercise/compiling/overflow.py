"""Refuses a solution whose results are wrong because NumPy's 32-bit integers overflow."""

from collections.abc import Sequence
from dataclasses import replace

from chalkcell.items.exercise.case_text import named
from chalkcell.items.exercise.exercise_runner import ExerciseRunner, calls
from chalkcell.items.exercise.exercise_spec import CaseSpec
from chalkcell.problems import Refused
from chalkcell.sandbox.pool import Answer
from chalkcell_grader.judging.compare import Strictness, differences
from chalkcell_grader.running.outcomes import Attempt, Outcome
from chalkcell_grader.value_text import show


def require_no_overflow(
    runner: ExerciseRunner, solution: Answer, cases: Sequence[CaseSpec], narrow: Attempt
) -> None:
    """`narrow` is its run as written. A solution's only other form has 64-bit integers."""
    if narrow.is_last_form:
        return
    wide = runner.attempt(replace(solution, form=1), calls(cases))
    runs = zip(cases, narrow.outcomes, wide.outcomes, strict=False)
    differing = [(case, got, right) for case, got, right in runs if _differ(got, right)]
    if not differing:
        return
    case, got, right = differing[0]
    again = runner.attempt(runner.as_solution(solution.code), calls([case]))
    if any(_differ(got, each) for each in again.outcomes):
        return  # Its result changes from run to run, which `check` reports.
    wrong, true = (show(it.printed if it.value is None else it.value) for it in (got, right))
    message = (
        f"on {named(case)} the solution of `{runner.exercise.id}` gives {wrong}, not {true}: "
        "NumPy's default integer has 32 bits in a browser, and overflows; "
        "use `dtype=np.int64`, or smaller numbers"
    )
    raise Refused(runner.exercise.file.problem(("solution",), message))


def _differ(one: Outcome, other: Outcome) -> bool:
    in_output = one.printed != other.printed and "int64" not in other.printed
    found = differences(one.value, other.value, Strictness())
    # A result that only names the type, as `str(a.dtype)` does, has not overflowed.
    in_value = any(type(each.expected) not in (str, bool) for each in found)
    return one.ending == other.ending == "returned" and (in_value or in_output)
