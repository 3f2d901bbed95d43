"""The ways to write one test as cases, from the most telling to the most faithful."""

import ast
import functools
import re
import sys
from dataclasses import dataclass
from typing import Any

from chalkcell_grader.running.interruption import Interruption
from chalkcell_grader.syntax.scopes import DEFINITIONS, IMPORTS, global_uses

from .assertion_forms import with_plain_asserts
from .case_code import (
    as_raising,
    case_ending_in,
    gathering_case,
    is_constant,
    steps_before,
)
from .clean_runs import AnswerRuns
from .code_templates import binds_of, code_of, expression, fresh, reads_of, statements, walk
from .console_forms import with_plain_console
from .expectations import Expectation
from .given_values import PURE_MODULES, GivenValues
from .literals import is_long_constant
from .needed_code import StatementIndex
from .references import reference_functions
from .trace_names import TraceNames
from .trace_steps import TraceStep
from .tracing import Tracer

MAX_CASES = 30  # For one test. Beyond that, one case gathers the results.
MAX_CHARACTERS = 30_000  # Of all the cases of one test.
_SHOWN_OF_MANY = 3
_SEES_ALL = {"globals", "locals", "dir", "vars", "__name__", "eval", "self"}

CaseData = dict[str, Any]  # The fields of the host's `DraftCase`.


@dataclass(frozen=True)
class TestScript:
    body: list[ast.stmt]
    prelude: list[ast.stmt]  # Statements of which it may need some.
    expects_solution: bool = False


class ScriptCases:
    def __init__(self, script: TestScript, runs: AnswerRuns) -> None:
        self._runs, self._script = runs, script
        marker = statements("BODY = 0")
        code = with_plain_asserts([*script.prelude, *marker, *script.body], runs.given_names)
        at = next(at for at, each in enumerate(code) if binds_of([each]) == {"BODY"})
        self._body = code[at + 1 :]
        earlier = StatementIndex(code[:at])
        own = earlier.needed_by(self._body)
        self._body = with_plain_console(self._body, own, runs.given_names | binds_of(code))
        own = earlier.needed_by(self._body)
        taken, bound = runs.given_names - runs.imported_names, earlier.bound
        self._prelude = [
            each
            for each in _tools().needed_by([*own, *self._body])
            if taken.isdisjoint(names := binds_of([each]))
            if _is_import(each) or bound.isdisjoint(names)
        ]
        self._prelude += own
        self._references = reference_functions([*self._prelude, *self._body], runs)

    @property
    def uses_the_answer(self) -> bool:
        code = [*self._prelude, *self._body]
        return not self._runs.reached(reads_of(code)).isdisjoint(self._runs.at_stake | _SEES_ALL)

    def forms(self) -> list[list[CaseData]]:
        """Raises what the test does, if it fails with nothing run before it."""
        if self._script.expects_solution:
            return [[self._data([*self._prelude, *self._body], Expectation(expression("0"), None))]]
        whole = [*self._prelude, *self._body, *statements("True")]
        try:
            traced = self._traced_forms(whole)
        except Interruption:
            raise
        except BaseException:
            traced = []
            with self._runs.fresh() as names:
                exec(code_of(whole), names)
        return [*traced, [self._data(whole, Expectation(expression("0"), "True")) | _WHOLE]]

    def _traced_forms(self, whole: list[ast.stmt]) -> list[list[CaseData]]:
        runs = self._runs
        # Where the test seeds for the answer, its own draws are a part of that one series.
        seeds = any(
            isinstance(it, ast.Attribute) and it.attr == "seed"
            for it in walk(self._body + self._prelude)
        )
        pure = PURE_MODULES | runs.own_modules
        pure -= {"random"} if seeds and "random" in runs.code else set()
        with runs.fresh(given=(given := GivenValues(pure))) as values:
            names = TraceNames(values, runs.seen_names - runs.spare_names, pure, runs.models, given)
            tracer = Tracer(names, runs.printed, runs.at_stake)
            steps = tracer.trace(fresh(self._prelude), fresh(self._body))
        checks = [at for at, step in enumerate(steps) if step.expectation]
        is_unchecked = not all(it.on_demand for it in steps[max(checks, default=-1) + 1 :])
        if not checks or (is_unchecked and _may_fail(steps[checks[-1] + 1 :])):
            if not any(not step.on_demand for step in steps):
                return []
            steps.append(TraceStep(ast.Pass(), set(), set(), set(), ()))
            steps[-1].expectation = Expectation(expression("True"), "True")
            steps[-1].objects = {number for step in steps for number in step.objects}
            checks.append(len(steps) - 1)
        gathered = [self._gathered(steps, is_guarded=False)]
        is_many = len(checks) > MAX_CASES
        apart = [self._single(steps, at) for at in (checks[:_SHOWN_OF_MANY] if is_many else checks)]
        apart = [
            it
            for it, after in zip(apart, [*apart[1:], None], strict=True)
            if not _is_implied(it, after)
        ]
        if not is_many and _size(apart) > MAX_CHARACTERS:
            is_many, apart = True, apart[:_SHOWN_OF_MANY]
        if is_many and not any(step.expectation and step.expectation.condition for step in steps):
            # With no values to compare, the loop says the same in fewer lines.
            return [[*apart, self._data(whole, Expectation(expression("0"), "True"))]]
        forms = [apart + [self._gathered(steps, is_guarded=True)] * is_many, gathered]
        return [form for form in forms if _size(form) <= MAX_CHARACTERS]

    def _single(self, steps: list[TraceStep], at: int) -> CaseData:
        before, found = steps_before(steps, at), steps[at].expectation
        assert found
        body = case_ending_in(before, steps[at], found.observed, self._runs.seen_names)
        case = self._data(body, found)
        if found.condition:
            exact = case_ending_in(before, steps[at], found.condition, self._runs.seen_names)
            return case | {"by_truth": self._data(exact, found.by_truth)}
        if raising := as_raising(body, self._runs.seen_names - self._runs.imported_names):
            plain = self._data(raising[0], Expectation(found.observed, None))
            return plain | {"raises": raising[1], "by_truth": case}
        return case

    def _gathered(self, steps: list[TraceStep], *, is_guarded: bool) -> CaseData:
        """If it `is_guarded`, other cases see to it that a tuple does not pass for a list."""
        found = {
            step: _when_gathered(step.expectation, is_guarded and not step.objects)
            for step in steps
            if step.expectation
        }
        body = gathering_case(steps, {step: each.observed for step, each in found.items()})
        returns = f"[{', '.join(str(each.returns) for each in found.values())}]"
        has_number = any(each.has_number for each in found.values())
        return self._data(body, Expectation(expression("0"), returns, has_number=has_number))

    def _data(self, body: list[ast.stmt], found: Expectation) -> CaseData:
        shared, own = _definitions_apart(body, self._runs.seen_names)
        return {
            "call": code_of(own),
            "definitions": [(_meaning_key(each), code_of([each])) for each in shared],
            "returns": found.returns,
            "tolerance": found.tolerance,
            "widest": found.widest,
            "shape": found.shape,
            "has_number": found.has_number,
            "equals_bool": found.equals_bool,
            "references": sorted(self._references & binds_of(body)),
        }


_WHOLE = {"is_whole": True}


@functools.cache
def _tools() -> StatementIndex:
    loader: Any = sys.modules[__name__].__loader__
    return StatementIndex(ast.parse(loader.get_source(f"{__package__}.case_prelude")).body[1:])


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, IMPORTS)


def _is_for_testing(statement: ast.stmt) -> bool:
    """An import that an answer has no use for. Any other stays in its case, and out of `setup`."""
    return _is_import(statement) and bool(
        re.search(r"unittest|StringIO|redirect_", code_of([statement]))
    )


def _meaning_key(statement: ast.stmt) -> str:
    """`import a` and `import a.b` give the same name the same meaning."""
    is_plain = isinstance(statement, ast.Import) and not statement.names[0].asname
    return code_of([statement]) if is_plain else min(binds_of([statement]))


def _is_implied(case: CaseData, following: CaseData | None) -> bool:
    """To look at the exception is to require that there is one."""
    before, _, last = case["call"].rpartition("\n")
    if not (following and last.endswith(".raised")):
        return False
    looks = rf"\b{last.removesuffix('.raised')}\.(?:exception|value|type)\b"
    start, _, ending = following["call"].rpartition("\n")
    return start.endswith(before) and bool(re.search(looks, ending))


def _may_fail(steps: list[TraceStep]) -> bool:
    return any(isinstance(each, ast.Call) for each in walk(step.node for step in steps))


def _when_gathered(found: Expectation, stays_as_it_is: bool) -> Expectation:
    """A list could still change before the end, and the exercise has one tolerance for all."""
    is_steady = found.returns is not None and (stays_as_it_is or found.returns[0] not in "[({s")
    return found if is_steady and not (found.tolerance or found.equals_bool) else found.by_truth


def _size(cases: list[CaseData]) -> int:
    return sum(len(case["call"]) for case in cases)


def _definitions_apart(
    body: list[ast.stmt], given: set[str]
) -> tuple[list[ast.stmt], list[ast.stmt]]:
    """Those that could run before the answer, with their imports; and the rest of the code."""
    bindings = [use.name for use in global_uses(body) if use.binds]
    own = set(bindings)
    movable = [it for it in body if _is_import(it) and "*" not in binds_of([it])]
    of_the_answer = given - binds_of(movable)
    movable += [
        each
        for each in body
        if isinstance(each, DEFINITIONS) and each.name not in given
        if bindings.count(each.name) == 1
        if of_the_answer.isdisjoint(use.name for use in global_uses([each]) if not use.later)
    ]
    movable += [
        it for it in body if _is_shared_data(it, body) and bindings.count(min(binds_of([it]))) == 1
    ]
    while stuck := [it for it in movable if reads_of([it]) & (own - binds_of(movable))]:
        movable = [each for each in movable if each not in stuck]
    definitions = [each for each in movable if not _is_import(each)]
    definitions += [
        it for it in movable if _is_for_testing(it) and given.isdisjoint(binds_of([it]))
    ]
    rest = [each for each in body if each not in definitions]
    theirs, others = reads_of(definitions), reads_of(rest)
    shared = [it for it in body if it in definitions or (it in movable and binds_of([it]) & theirs)]
    rest = [each for each in rest if each not in movable or binds_of([each]) & others]
    return _without_repeats(shared), _without_repeats(rest)


def _is_shared_data(statement: ast.stmt, body: list[ast.stmt]) -> bool:
    """Data that would make many cases long, or that a function needs."""
    match statement:
        case ast.Assign([ast.Name(name)], value) if is_constant(statement):
            functions = (each for each in body if isinstance(each, DEFINITIONS))
            return is_long_constant(name, code_of([value])) or name in reads_of(functions)
    return False


def _without_repeats(body: list[ast.stmt]) -> list[ast.stmt]:
    seen: dict[str, ast.stmt] = {}
    return [it for it in body if not _is_import(it) or seen.setdefault(code_of([it]), it) is it]
