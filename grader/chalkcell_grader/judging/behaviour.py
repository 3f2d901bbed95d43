"""A program's behaviour: each place where it goes wrong, and what it gives there."""

import hashlib
from collections.abc import Sequence
from typing import TypeAlias

from chalkcell_grader.running.outcomes import Outcome
from chalkcell_grader.value_text import show
from chalkcell_grader.values import DataValue, Opaque, Plain, Record, parts

from .case_marks import Mark
from .compare import output_lines
from .file_mistakes import file_mistake

# A case's index and a field of its result. A field that starts with `!` is about the whole case.
Place: TypeAlias = tuple[int, str]
Behaviour: TypeAlias = dict[Place, Plain]

WHOLE = "!result"
_ABSENT = Opaque("absent", "")
_PRINTED_INSTEAD = Opaque("printed", "")


def behaviour(marks: Sequence[Mark]) -> Behaviour:
    return {
        (index, field): wrong
        for index, each in enumerate(marks)
        if each.failure
        for field, wrong in _wrong_fields(each).items()
    }


def field_name(path: tuple[Plain, ...], expected: Plain) -> str:
    """Results with named or fixed parts go wrong part by part; others as a whole."""
    return show(path[0]) if path and isinstance(expected, dict | tuple | Record) else WHOLE


def _wrong_fields(mark: Mark) -> dict[str, Plain]:
    outcome = mark.outcome
    if outcome is None:
        return {}
    if mark.failure == "stopped":
        return {f"!{outcome.ending}": None}
    if outcome.error:
        instead = " instead" if mark.case.raises else ""
        return {f"!raised {outcome.error.kinds[0]}{instead}": None}
    if mark.failure == "no-raise":
        return {"!no-raise": None}
    if mark.failure == "output":
        return {"!output": output_lines(outcome.printed)}
    if mark.failure == "file":
        return {"!files": _in_files(mark, outcome)}
    got = outcome.value
    if got is None and outcome.printed:
        return {WHOLE: _PRINTED_INSTEAD}
    if any(each.fault for each in mark.differences):
        from .data.data_differences import as_wrong_value

        got = as_wrong_value(got, mark.case.expected)
    wrong: dict[str, Plain] = {}
    for difference in mark.differences:
        field = field_name(difference.path, mark.case.expected)
        if field == WHOLE:
            return {WHOLE: got}
        absent = difference.kind == "missing" and len(difference.path) == 1
        wrong[field] = _ABSENT if absent else parts(got)[difference.path[0]]
    return wrong


def _in_files(mark: Mark, outcome: Outcome) -> Plain:
    if not mark.wrong_files:  # `compare` rejected them.
        return {name: outcome.files.get(name) for name in mark.case.files}
    # Printing a file's lines, misnaming it and doing nothing all leave it missing.
    return {
        file.name: [file.summary(), None if file.got else (file_mistake(mark, file) or [None])[0]]
        for file in mark.wrong_files
    }


def fingerprint(wrong: Behaviour) -> str:
    """The same for programs that go wrong in the same way, whatever their rounding errors."""
    text = repr(sorted((place, _canonical(value)) for place, value in wrong.items()))
    return hashlib.blake2s(text.encode(errors="replace"), digest_size=8).hexdigest()


def _canonical(value: Plain) -> str:
    match value:
        case bool() | None | str() | bytes():
            return repr(value)
        case int():
            return hex(value)
        case float():
            near = round(value, 11)
            return hex(int(near)) if near.is_integer() else f"{near:.10g}"
        case list() | tuple():
            return f"[{','.join(map(_canonical, value))}]"
        case frozenset():
            return f"{{{','.join(sorted(map(_canonical, value)))}}}"
        case dict():
            return _canonical(frozenset(_canonical(pair) for pair in value.items()))
        case Record(name, fields):
            return name + _canonical(fields)
        case DataValue():
            from .data.data_differences import canonical

            return _canonical(canonical(value))
    return show(value)
