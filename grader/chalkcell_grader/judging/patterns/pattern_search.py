"""Finds what all of an answer's failures have in common, for each function that the cases call."""

from collections.abc import Iterable, Iterator, Sequence

from chalkcell_grader.judging.answer_key import Key
from chalkcell_grader.judging.behaviour import Place
from chalkcell_grader.judging.case_marks import Mark
from chalkcell_grader.judging.field_names import place_details
from chalkcell_grader.judging.general_mistakes import GeneralMistake, public_keys
from chalkcell_grader.values import Plain

from .case_inputs import function_called
from .changed_arguments import argument_mistake
from .columns import ResultColumn, are_searchable, field_columns, whole_columns
from .input_kinds import only_failing_kind
from .item_patterns import item_pattern
from .non_finite import non_finite_mistake
from .number_patterns import number_pattern
from .text_patterns import text_patterns
from .unworked_results import unworked_pattern

# With these, it would add nothing to say that only inputs with equal values fail.
_ABOUT_REPEATS = {"repeats-lost", "repeats-kept", "misordered-ties"}


def find_patterns(
    key: Key, marks: Sequence[Mark], explained: set[Place], code: str, *, values_explained: bool
) -> Iterator[GeneralMistake]:
    """`explained` is what the author's mistakes account for."""
    if non_finite := non_finite_mistake(marks, explained, code):
        yield non_finite
    if any(each.failure == "skipped" for each in marks):
        return  # Nothing can be said of all the cases.
    named_cases = {case for case, _ in explained}
    groups: dict[str, dict[int, Mark]] = {}
    for index, mark in enumerate(marks):
        if index not in named_cases and (id := argument_mistake(mark)):
            yield GeneralMistake(id)
        else:
            groups.setdefault(function_called(mark.case), {})[index] = mark
    failing = [name for name, own in groups.items() if not all(it.passed for it in own.values())]
    # Under `compare`, other results than the solution's are right too.
    compares_values = not (key.compare or values_explained or non_finite)
    public = public_keys(marks)
    for name in failing:
        own = groups[name]
        if not named_cases.isdisjoint(own):
            continue  # What else is wrong with it may follow from the author's mistake.
        can_be_named = name and any(mark.case.shown for mark in own.values())
        if len(failing) > 1 and not can_be_named:
            continue
        is_one_of_several = len(failing) > 1 or len(groups.keys() - {""}) > 1
        function = name if can_be_named and is_one_of_several else ""
        found = _in_values(key, own.values(), public, function) if compares_values else []
        yield from found
        # A failing case of another form may well call this function too.
        is_all = not name or "" not in failing
        is_open = is_all and _ABOUT_REPEATS.isdisjoint(it.id for it in found)
        if is_open and (id := only_failing_kind(list(own.values()))):
            yield GeneralMistake(id, place_details(function))


def _in_values(
    key: Key, own: Iterable[Mark], public: set[Plain], function: str
) -> list[GeneralMistake]:
    """In the results as wholes, or in the first of their fields that shows a pattern."""
    marks = list(own)
    if not are_searchable(marks):
        return []

    def in_wholes() -> Iterator[tuple[ResultColumn, dict[str, str]]]:
        for column in whole_columns(marks, key.strictness):
            yield column, place_details(function)

    def in_fields() -> Iterator[tuple[ResultColumn, dict[str, str]]]:
        for field, column in field_columns(marks, key.strictness, public):
            yield column, place_details(function, column.marks[0].case, field)

    is_one_field = len({each.path[:1] for mark in marks for each in mark.differences}) == 1
    for columns in (in_fields, in_wholes) if is_one_field else (in_wholes, in_fields):
        for column, place in columns():
            if ids := _in_column(column):
                return [GeneralMistake(id, place) for id in ids]
    return []


def _in_column(column: ResultColumn) -> list[str]:
    if ids := text_patterns(column):
        return ids
    id = unworked_pattern(column) or item_pattern(column) or number_pattern(column)
    return [id] if id else []
