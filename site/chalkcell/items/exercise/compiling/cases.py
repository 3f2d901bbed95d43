"""An exercise's cases: written or drawn, and then answered by its solution."""

import ast
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pydantic import TypeAdapter, ValidationError

from chalkcell.course.yaml_file import Where
from chalkcell.items.exercise.case_text import named
from chalkcell.items.exercise.exercise_runner import ExerciseRunner, calls
from chalkcell.items.exercise.exercise_spec import CaseSpec, Exercise, WrittenCase
from chalkcell.problems import Problem, Refused
from chalkcell.sandbox.pool import ENDINGS
from chalkcell_grader.data_values.drawings import Drawing
from chalkcell_grader.data_values.tables import DataTable
from chalkcell_grader.judging.answer_key import Case, Group
from chalkcell_grader.judging.compare import Strictness, same, same_output
from chalkcell_grader.running.outcomes import MAX_PRINTED, Attempt, Error, Outcome
from chalkcell_grader.value_text import shorten, show
from chalkcell_grader.values import (
    DataValue,
    Opaque,
    OtherSequence,
    Plain,
    Record,
    Yielded,
    as_lists,
    decode,
    encode,
    nested,
)

from .expected_files import unwritten_file
from .overflow import require_no_overflow
from .what_counts import settle_what_counts

DRAWS = 50

_CASE: TypeAdapter[CaseSpec] = TypeAdapter(WrittenCase)


@dataclass(frozen=True)
class UnsolvedCase:
    """A case that has no expected result yet."""

    group: Group
    spec: CaseSpec
    where: Where


def written(exercise: Exercise, group: Group) -> list[UnsolvedCase]:
    key = "examples" if group == "example" else group
    return [
        UnsolvedCase(group, spec, (key, at)) for at, spec in enumerate(getattr(exercise.spec, key))
    ]


def draw(runner: ExerciseRunner, seed: str, count: int = DRAWS) -> list[Any]:
    """What `generate` returns, as it would stand in the YAML; twice `count`, as some repeat."""
    exercise = runner.exercise
    if not exercise.spec.generate:
        return []
    request = {"code": exercise.spec.generate, "seed": seed, "count": 2 * count}
    reply = runner.call("author_code.draw", request)
    if "error" in reply:
        message = f"`generate` of `{exercise.id}` failed: {reply['error']}"
        raise Refused(exercise.file.code_problem(("generate",), reply["line"], message))
    return list(reply["cases"])


def drawn_cases(
    exercise: Exercise,
    drawn: list[Any],
    group: Group,
    known: Iterable[Case] = (),
    count: int = DRAWS,
) -> list[UnsolvedCase]:
    """Smallest first. Repeats are dropped: a drawn case is shown, and may equal a hidden one."""
    spec = exercise.spec
    others: list[Case | CaseSpec] = [*known, *spec.examples, *spec.hidden, *spec.withheld]
    taken = {_identity(case) for case in others}
    fresh: dict[tuple[str, str], CaseSpec] = {}
    for data in drawn:
        try:
            case = _CASE.validate_python(data, context=exercise.context)
        except ValidationError as failure:
            first = failure.errors()[0]
            cause = f"{'.'.join(map(str, first['loc']))} {first['msg']}".strip()
            message = f"`generate` returned {shorten(repr(data), 100)}, which is no case: {cause}"
            raise Refused(exercise.file.problem(("generate",), message)) from None
        if _identity(case) not in taken and len(fresh) < count:
            fresh.setdefault(_identity(case), case)
    ordered = sorted(fresh.values(), key=lambda case: len(case.call) + len(case.input or ""))
    return [UnsolvedCase(group, case, ("generate",)) for case in ordered]


def _identity(case: Case | CaseSpec) -> tuple[str, str]:
    return "".join(case.call.split()).replace("'", '"'), (case.input or "").strip()


def solve(runner: ExerciseRunner, unsolved: Sequence[UnsolvedCase]) -> list[Case]:
    """Run the solution, and hold it to what the cases themselves state."""
    exercise = runner.exercise
    spec, file = exercise.spec, exercise.file
    specs = [each.spec for each in unsolved]
    answer = runner.as_solution(spec.solution, specs).under(keep_args=bool(spec.compare))
    attempt = runner.attempt(answer, calls(specs))
    error = _first_error(attempt)
    if error and (attempt.precheck.syntax_error or error.stage != "call"):
        part = "setup" if error.stage == "setup" else "solution"
        message = f"the {part} of `{exercise.id}` failed: {_summary(error)}"
        line = _failing_line(runner, spec.setup) if part == "setup" else error.line
        raise Refused(file.code_problem((part,), line, message))
    problems: dict[Where, Problem] = {}
    for case, outcome in zip(unsolved, attempt.outcomes, strict=False):
        problem = _disagreement(exercise, case, outcome) or _unwritten(exercise, case, outcome)
        if problem:
            problems.setdefault(case.where, problem)
    if problems:
        # One fault in the solution is one problem, however many cases meet it.
        raise Refused(*{problem.line: problem for problem in reversed(problems.values())}.values())
    require_no_overflow(runner, answer, specs, attempt)
    cases = [_answered(*pair) for pair in zip(unsolved, attempt.outcomes, strict=True)]
    settle_what_counts(runner, cases)
    return cases


def _first_error(attempt: Attempt) -> Error | None:
    """Its syntax error, or what it raised on the first case."""
    return attempt.precheck.syntax_error or next((each.error for each in attempt.outcomes), None)


def _failing_line(runner: ExerciseRunner, setup: str) -> int | None:
    """An error has lines only for the answer's own code, so the set-up runs again as an answer."""
    alone = runner.attempt(runner.as_solution(setup).under(setup=""), [("None", None)])
    error = _first_error(alone)
    return error.line if error else None


def _answered(unsolved: UnsolvedCase, outcome: Outcome) -> Case:
    spec = unsolved.spec
    raises, has_about = spec.raises and spec.raises.rpartition(".")[2], spec.about is not None
    case = Case(unsolved.group, spec.call, spec.input, raises=raises, has_about=has_about)
    case = replace(case, weight=spec.weight, required=spec.required)
    states_output = spec.prints is not None
    return case.expecting(outcome, states_output=states_output, files=spec.files, draws=spec.draws)


def _summary(error: Error) -> str:
    return f"{error.kinds[0]}: {error.message}" if error.message else error.kinds[0]


def _disagreement(exercise: Exercise, unsolved: UnsolvedCase, outcome: Outcome) -> Problem | None:
    file, spec, where = exercise.file, unsolved.spec, unsolved.where
    case = named(spec)
    solution = f"the solution of `{exercise.id}`"
    if outcome.ends_the_check:
        advice = "; mend it, or raise `seconds`" if outcome.ending == "timeout" else ""
        return file.problem(
            ("solution",), f"{solution} failed on {case}: {ENDINGS[outcome.ending]}{advice}"
        )
    if error := outcome.error:
        if spec.raises and spec.raises.rpartition(".")[2] in error.kinds:
            return None
        if not error.frames:
            message = f"{case} in `{exercise.id}` cannot run: {_summary(error)}"
            if "SyntaxError" in error.kinds:
                message += "; a case is Python alone, and its result comes from the solution"
            return file.problem(where, message)
        advice = f"mend it, or add `raises: {error.kinds[0]}` to the case"
        message = f"{solution} raised {_summary(error)} on {case}; {advice}"
        return file.code_problem(("solution",), error.line, message)
    got = show(outcome.value)
    if spec.raises:
        return file.problem(
            (*where, "raises"), f"{solution} raises nothing on {case}; it gives {got}"
        )
    if spec.returns is not None:
        stated = decode(encode(ast.literal_eval(spec.returns)))
        if not _is_as_stated(outcome.value, stated, exercise.spec.strictness):
            message = f"{solution} gives {got} for {case}, not {show(stated)}; mend one of them"
            return file.problem((*where, "returns"), message)
    if spec.prints is not None and not same_output(outcome.printed, spec.prints):
        message = f"{solution} prints {show(outcome.printed)} for {case}, not {show(spec.prints)}"
        return file.problem((*where, "prints"), message)
    if len(outcome.printed) > MAX_PRINTED:
        return file.problem(
            where, f"{solution} prints more than {MAX_PRINTED:,} characters on {case}"
        )
    figures = [outcome.drawn] * bool(spec.draws) + [*nested(outcome.value)]
    if any(isinstance(each, Drawing) and not each.plots for each in figures):
        advice = "`plt.show()` closes a figure, so use `draws: true` in place of `plt.gcf()`"
        advice = "mend it, or take out `draws`" if spec.draws else advice
        return file.problem(where, f"on {case} the figure of {solution} is empty; {advice}")
    if spec.draws and not isinstance(outcome.drawn, Drawing):
        return file.problem(where, f"on {case} {solution} draws more than can be compared")
    if name := next((each.name for each in nested(outcome.value) if _is_blank(each)), None):
        advice = "end the case with something plain: an attribute, a method's result or `list(…)`"
        return file.problem(where, f"{case} gives a `{name}`, which cannot be compared; {advice}")
    return None


def _unwritten(exercise: Exercise, unsolved: UnsolvedCase, outcome: Outcome) -> Problem | None:
    if not (fault := unwritten_file(unsolved.spec, outcome)):
        return None
    message = f"on {named(unsolved.spec)} the solution of `{exercise.id}` {fault}"
    return exercise.file.problem((*unsolved.where, "files"), message)


def _is_as_stated(value: Plain, stated: Plain, strictness: Strictness) -> bool:
    """`returns` cannot spell an iterator or an array, so a list there matches those."""
    if any(isinstance(each, DataTable) for each in nested(value)):
        strictness = strictness._replace(exact_types=False)
        forms = (as_lists(value, partial(_as_literal, by_label=it)) for it in (False, True))
        return any(same(each, stated, strictness) for each in forms)
    if any(isinstance(each, Yielded | OtherSequence) for each in nested(value)):
        value, strictness = decode(encode(value)), strictness._replace(exact_types=False)
    return same(value, stated, strictness)


def _as_literal(value: DataValue, *, by_label: bool) -> Plain:
    """A table as `returns` spells it: a dict of its columns, or for a Series a list or a dict."""
    if not isinstance(value, DataTable):
        return value
    columns = {name: [*map(_cell_as_literal, cells)] for name, cells, _ in value.columns}
    if not value.is_series:
        return columns
    [cells] = columns.values()
    labels = map(_cell_as_literal, value.index.cells)
    return dict(zip(labels, cells, strict=True)) if by_label else cells


def _cell_as_literal(cell: Plain) -> Plain:
    return cell.text() if isinstance(cell, DataValue) else cell


def _is_blank(value: Plain) -> bool:
    """Whether any object of its class would match it."""
    return (isinstance(value, Opaque) and not value.text) or (
        isinstance(value, Record) and not value.fields
    )
