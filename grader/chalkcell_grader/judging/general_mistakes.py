"""General mistakes, which any exercise can name with no work from its author."""

import builtins
import itertools
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from chalkcell_grader.errors.causes import closest
from chalkcell_grader.syntax.syntax_tree import words_in
from chalkcell_grader.value_text import show, type_name
from chalkcell_grader.values import Array, Plain, nested, parts
from chalkcell_grader.words import several

from .answer_key import Case, Key
from .author_mistakes import catch_all
from .behaviour import Behaviour, Place, field_name
from .case_marks import Mark
from .compare import Difference, same
from .field_names import field_details, tuple_field_name
from .file_mistakes import file_mistake

MAX_FIELDS_TO_SWAP = 20
# Dividing by zero in a greater share of the cases is a slip, and not a special case left out.
MAX_SHARE_UNGUARDED = 0.75
_NOT_DEFINED = ("unknown-name", "unknown-attribute", "not-imported")
# Those that account for a wrong value, as opposed to a wrong shape or an exception.
ABOUT_VALUES = ("swapped-fields", "rounded", "times-100", "divided-by-100", "slightly-small")
_ABOUT_FORM = (
    "wrong-type",
    "wrong-field-type",
    "missing-key",
    "misspelt-key",
    "extra-key",
    "wrong-shape",
    "unexpected-nan",
)
_SAID_BETTER_BY = {"not-finite": "unexpected-nan", "unexpected-nan": "zero-denominator"}


@dataclass(frozen=True)
class GeneralMistake:
    id: str
    details: dict[str, str] = field(default_factory=dict)


def find_general_mistakes(
    key: Key, marks: Sequence[Mark], wrong: Behaviour, explained: set[Place], code: str
) -> list[GeneralMistake]:
    """The general mistakes behind what the author's mistakes leave unexplained."""
    if not (open_cases := {case for case, _ in wrong.keys() - explained}):
        return []
    from .patterns.pattern_search import find_patterns  # Not in the snapshot.

    failed = [
        replace(each, differences=_unexplained(each, index, explained)) if explained else each
        for index, each in enumerate(marks)
        if index in open_cases
    ]
    public = public_keys(marks)
    found = [
        *_in_errors(failed, marks, code),
        *_in_files(failed),
        *_in_whole_results(failed, marks),
        *_in_keys(failed, public),
        *_in_data(failed),
        *_in_fields(failed, marks, public),
    ]
    ids = {mistake.id for mistake in found}
    is_named = bool(ids & {*ABOUT_VALUES, *_ABOUT_FORM} or catch_all(key, marks, explained))
    found += find_patterns(key, marks, explained, code, values_explained=is_named)
    ids = {mistake.id for mistake in found}
    found = [mistake for mistake in found if _SAID_BETTER_BY.get(mistake.id) not in ids]
    return list({mistake.id: mistake for mistake in reversed(found)}.values())[::-1]


def public_keys(marks: Sequence[Mark]) -> set[Plain]:
    """Keys that feedback may name. One that only some results have could be a hidden input."""
    shapes: dict[str, set[frozenset[Plain]]] = {}
    visible: set[Plain] = set()
    for each in marks:
        if isinstance(fields := parts(each.case.expected), dict):
            shapes.setdefault(each.case.subject, set()).add(frozenset(fields))
            if each.case.shown:
                visible.update(fields)
    return visible & {key for keys, *others in shapes.values() if not others for key in keys}


def _unexplained(mark: Mark, index: int, explained: set[Place]) -> list[Difference]:
    return [
        each
        for each in mark.differences
        if (index, field_name(each.path, mark.case.expected)) not in explained
    ]


def _in_errors(failed: list[Mark], marks: Sequence[Mark], code: str) -> Iterator[GeneralMistake]:
    absent = set()
    for each in failed:
        error = each.outcome.error if each.outcome and each.failure == "raised" else None
        if error is None:
            continue
        name = error.details.get("name", "")
        # With no frame of the learner's, it was the case's own line that failed.
        last = name.rpartition(".")[2]
        asked_for = not error.frames and (last in words_in(each.case.call) or last == "__init__")
        if asked_for and error.cause.startswith(_NOT_DEFINED):
            close = error.details.get("close", "")
            # With `area` missing, `areas` is no misspelling of it if the cases call that too.
            own = close in words_in(code) and not hasattr(builtins, close)
            own = own and not any(close in words_in(other.case.call) for other in marks)
            if name not in absent and own:
                yield GeneralMistake("misspelt-name", {"name": name, "close": close})
            elif name not in absent:
                kind = "attribute" if "AttributeError" in error.kinds else "name"
                yield GeneralMistake(f"missing-{kind}", {"name": name})
            absent.add(name)
        elif error.cause == "arguments" and (asked_for or _is_handed_over(last, each, code)):
            yield GeneralMistake("wrong-signature", {"name": name})
        elif "SystemExit" in error.kinds:
            yield GeneralMistake("exits")
        elif error.cause == "past-the-end" and not each.case.raises:
            yield GeneralMistake("past-the-end")
        elif error.stage == "call" and _sometimes_returns(each.case.subject, marks):
            if each.case.raises:
                # If the answer misses a `raise` elsewhere, this error is likely an accident.
                if not any(other.failure == "no-raise" for other in marks):
                    yield GeneralMistake("wrong-exception")
            elif "ZeroDivisionError" in error.kinds:
                if _share_dividing_by_zero(each.case.subject, marks) <= MAX_SHARE_UNGUARDED:
                    yield GeneralMistake("unguarded-division")
            elif error.details.get("set_under") == "if" and each.case.shown:
                yield GeneralMistake("sometimes-unset", {"name": name})


def _is_handed_over(function: str, mark: Mark, code: str) -> bool:
    """Whether the case itself called this function of the answer's, having been given it."""
    error = mark.outcome and mark.outcome.error
    if not error or error.frames or error.parts or not mark.case.shown:
        return False
    return function in re.findall(r"\bdef +(\w+)", code)


def _share_dividing_by_zero(subject: str, marks: Sequence[Mark]) -> float:
    errors = [it.outcome.error for it in marks if it.outcome and it.case.subject == subject]
    return sum("ZeroDivisionError" in error.kinds for error in errors if error) / len(errors)


def _in_files(failed: list[Mark]) -> Iterator[GeneralMistake]:
    for each in failed:
        for file in each.wrong_files:
            if found := file_mistake(each, file):
                yield GeneralMistake(*found)


def _sometimes_returns(subject: str, marks: Sequence[Mark]) -> bool:
    outcomes = (each.outcome for each in marks if each.case.subject == subject)
    return any(outcome and outcome.ending == "returned" for outcome in outcomes)


def _in_whole_results(failed: list[Mark], marks: Sequence[Mark]) -> Iterator[GeneralMistake]:
    for subject in dict.fromkeys(each.case.subject for each in failed):
        own = [each for each in marks if each.case.subject == subject]
        results = [
            each.outcome
            for each in own
            if each.outcome and each.outcome.ending == "returned" and each.case.expected is not None
        ]
        failures = [each for each in failed if each.case.subject == subject]
        nothing = [result for result in results if result.value is None]
        wrong_values = (each.differences[0].got for each in failures if each.differences)
        if nothing and any(value is None for value in wrong_values):
            also_prints = any(result.printed for result in results if result.value is not None)
            # A loop that prints may have nothing to print for the smallest inputs.
            mostly_prints = 2 * sum(bool(result.printed) for result in nothing) > len(nothing)
            if mostly_prints and not also_prints:
                yield GeneralMistake("prints-instead")
            else:
                # If most cases raise an error, the few that return say little of the other paths.
                raised = sum(each.failure == "raised" for each in own)
                always = len(nothing) == len(results) >= raised
                yield GeneralMistake("returns-nothing" if always else "sometimes-none")
        if any(each.failure == "no-raise" for each in failures):
            yield GeneralMistake("missing-raise")
        if any(map(_returned_instead_of_printing, failures)):
            yield GeneralMistake("returns-instead")


def _returned_instead_of_printing(mark: Mark) -> bool:
    if mark.failure != "output" or mark.case.expected is not None or not mark.outcome:
        return False
    return mark.outcome.value is not None and not mark.outcome.printed


def _in_keys(failed: list[Mark], public: set[Plain]) -> Iterator[GeneralMistake]:
    for each in failed:
        top = [found for found in each.differences if len(found.path) == 1]
        missing = [d.path[0] for d in top if d.kind == "missing" and d.path[0] in public]
        # An extra key is the learner's text, and could carry a hidden input.
        extra = [d.path[0] for d in top if d.kind == "extra" and each.case.shown]
        for key in missing:
            if isinstance(key, str) and (typed := closest(key, extra) or _abbreviation(key, extra)):
                yield GeneralMistake("misspelt-key", {"key": show(key), "typed": show(typed)})
                return
        if missing:
            yield GeneralMistake("missing-key", {"keys": several(map(show, missing))})
            return
        if extra and public and set(parts(each.case.expected)) <= public:
            yield GeneralMistake("extra-key", {"keys": several(map(show, extra[:10]))})
            return


def _in_data(failed: list[Mark]) -> Iterator[GeneralMistake]:
    faults = [found.fault for each in failed for found in each.differences]
    ids = dict.fromkeys(fault.mistake if fault else "" for fault in faults)
    for id in filter(None, ids):
        # These two say that all else is right.
        is_sole = len(ids) == 1 and all(each.differences for each in failed)
        if is_sole or id not in ("row-order", "figure-labels"):
            yield GeneralMistake(id)
    for each in failed:
        gaps = [it for it in each.differences if type(it.got) is float and math.isnan(it.got)]
        if gaps and (gaps[0].fault or Array in map(type, nested(each.case.expected))):
            yield GeneralMistake("unexpected-nan")
            return


def _abbreviation(key: str, typed: list[Plain]) -> str | None:
    short = (each for each in typed if isinstance(each, str) and len(each) > 2)
    return next((each for each in short if key.startswith(each)), None)


def _in_fields(
    failed: list[Mark], marks: Sequence[Mark], public: set[Plain]
) -> Iterator[GeneralMistake]:
    columns: dict[tuple[str, str], list[Difference]] = {}
    types: dict[tuple[str, str], set[str]] = {}
    for each in failed:
        subject = each.case.subject
        for found in each.differences:
            if found.kind in ("value", "type") and (found.path or found.got is not None):
                name = field_name(found.path, each.case.expected)
                # Keys that vary by case, as a word count's do, are judged together as one column.
                fixed = found.path and (
                    found.path[0] in public or type(each.case.expected) is tuple
                )
                place = subject, name if fixed else ""
                columns.setdefault(place, []).append(found)
                if found.kind == "type" and each.outcome:
                    types.setdefault(place, set()).add(each.outcome.type_at(found.path, found.got))
    yield from _swaps(columns, marks)
    for (subject, name), column in columns.items():
        case = _with_common_names(subject, marks) if name else None
        yield from _in_column(column, types.get((subject, name), set()), public, case)


def _with_common_names(subject: str, marks: Sequence[Mark]) -> Case:
    """A case of the subject. It has names for a tuple's fields only if all the others agree."""
    cases = [each.case for each in marks if each.case.subject == subject]
    first, *others = [case for case in cases if type(case.expected) is tuple] or cases
    agree = all(case.field_names == first.field_names for case in others)
    return first if agree else replace(first, field_names={})


def _swaps(
    columns: dict[tuple[str, str], list[Difference]], marks: Sequence[Mark]
) -> Iterator[GeneralMistake]:
    fields = [(subject, column[0].path[0]) for (subject, name), column in columns.items() if name]
    pairs = itertools.combinations(fields[:MAX_FIELDS_TO_SWAP], 2)
    for (subject, one), (other_subject, other) in pairs:
        results = (
            (parts(each.outcome.value), parts(each.case.expected))
            for each in marks
            if each.outcome and each.failure in (None, "result") and not each.case.raises
            if each.case.subject == subject
        )
        if subject == other_subject and all(_crossed(*pair, one, other) for pair in results):
            case = _with_common_names(subject, marks)
            details = field_details("one", case, one) | field_details("other", case, other)
            yield GeneralMistake("swapped-fields", details)


def _crossed(got: Plain, expected: Plain, one: Plain, other: Plain) -> bool:
    try:
        return same(got[one], expected[other]) and same(got[other], expected[one])
    except (LookupError, TypeError):
        return False


def _in_column(
    column: list[Difference], wrong_types: set[str], public: set[Plain], case: Case | None
) -> Iterator[GeneralMistake]:
    first = column[0]
    if all(each.kind == "type" for each in column) and len(wrong_types) == 1:
        types = {"got": min(wrong_types), "expected": type_name(first.expected)}
        if not first.path:
            yield GeneralMistake("wrong-type", types)
        elif first.path[0] in public and len(first.path) == 1:
            yield GeneralMistake("wrong-field-type", {**types, "key": show(first.path[0])})
        elif case and len(first.path) == 1 and tuple_field_name(case, first.path[0]):
            name = field_details("key", case, first.path[0])
            yield GeneralMistake("wrong-field-type", types | name)
        return
    pairs = [(each.got, each.expected) for each in column]
    if not all(type(n) in (int, float) and abs(n) < 1e300 for pair in pairs for n in pair):
        return
    for factor, mistake in ((1, None), (100, "times-100"), (0.01, "divided-by-100")):
        scaled = [(got, expected * factor) for got, expected in pairs]
        exact = all(math.isclose(got, expected) for got, expected in scaled)
        rounded = not exact and _rounded(scaled)
        if mistake and (exact or rounded):
            yield GeneralMistake(mistake)
        if rounded:
            yield GeneralMistake("rounded")
        if exact or rounded:
            return
    fractions = {got for got, _ in pairs if round(got, 4) != got}
    if len(fractions) > 2 and all(0.98 * expected < got < expected for got, expected in pairs):
        yield GeneralMistake("slightly-small")


def _rounded(pairs: list[tuple[float, float]]) -> bool:
    values = {got for got, _ in pairs if got}
    for digits in range(9):
        half = 0.5000001 * 10**-digits
        if all(round(got, digits) == got and abs(got - near) <= half for got, near in pairs):
            # The fewer the digits, the more easily a wrong formula lands on them by chance.
            return len(values) >= max(3 - digits, 1)
    return False
