"""`nan` or infinity in a result, where none was due."""

import math
import re
from collections.abc import Iterator, Sequence

from chalkcell_grader.judging.behaviour import Place, field_name
from chalkcell_grader.judging.case_marks import Mark
from chalkcell_grader.judging.general_mistakes import GeneralMistake
from chalkcell_grader.values import Plain, nested

_NON_FINITE = re.compile(r"\b(?:nan|inf)\b")
_IN_ARRAYS = ("item", "length", "shape")
_COMMENT = re.compile(r"#.*")
_DIVIDES = re.compile(r"/|\b(?:divide|true_divide|mean|average|std|var)\(")
_OTHER_SOURCES = re.compile(
    r"\b(?:sqrt|log|log2|log10|exp|power|arcsin|arccos|genfromtxt|read_csv)\(|\*\* *(?:\(|\d*\.\d)"
)
# As in `best = float("inf")`, ahead of a search.
_STARTS_INFINITE = re.compile(
    r"""(?im)^(?: {0,4}|\t)[\w, ]+= *[-+]?(?:float\(["'][-+]?|\w+\.)inf(?!.*\bif\b)"""
)


def non_finite_mistake(
    marks: Sequence[Mark], explained: set[Place], code: str
) -> GeneralMistake | None:
    for index, mark in enumerate(marks):
        if mark.failure and (value := next(_unexpected(mark, index, explained), None)):
            code = _COMMENT.sub("", code)
            # The case's own `nan` may simply have been passed on.
            is_given = _NON_FINITE.search(f"{mark.case.call} {mark.case.input}")
            has_rival = is_given or _OTHER_SOURCES.search(code) or _STARTS_INFINITE.search(code)
            id = "zero-denominator" if _DIVIDES.search(code) and not has_rival else "not-finite"
            return GeneralMistake(id, {"value": value})
    return None


def _unexpected(mark: Mark, index: int, explained: set[Place]) -> Iterator[str]:
    case = mark.case
    is_misprinted = mark.failure == "output" and (index, "!output") not in explained
    if is_misprinted and not _NON_FINITE.search(f"{case.prints} {case.call} {case.input}".lower()):
        yield from _NON_FINITE.findall(mark.outcome.printed if mark.outcome else "")
    for each in mark.differences:
        # In a table, `nan` more often stands for a missing value.
        if each.kind == "extra" or (each.fault and each.fault.id not in _IN_ARRAYS):
            continue
        value = next(_within(each.got), None)
        is_unexpected = value and not any(_within(each.expected))
        if (
            value
            and is_unexpected
            and (index, field_name(each.path, case.expected)) not in explained
        ):
            yield value


def _within(value: Plain) -> Iterator[str]:
    for each in nested(value):
        if isinstance(each, float) and not math.isfinite(each):
            yield repr(each)
