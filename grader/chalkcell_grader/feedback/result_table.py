"""A wrong result beside the expected one, field by field."""

from typing import NamedTuple

from chalkcell_grader.judging.case_marks import Mark
from chalkcell_grader.judging.compare import Difference
from chalkcell_grader.judging.field_names import tuple_names
from chalkcell_grader.value_text import path_text, show
from chalkcell_grader.values import DataValue, Plain, parts
from chalkcell_grader.words import Block, Table, Words

MAX_ROWS = 12


class _Row(NamedTuple):
    path: tuple[Plain, ...]
    got: str
    expected: str
    wrong: bool


def result_blocks(mark: Mark, got: Plain, words: Words, language: str = "") -> list[Block]:
    """Arrays, tables and figures have words of their own."""
    first, names = mark.differences[0], tuple_names(mark.case, language)
    with_faults = [each for each in mark.differences if each.fault]
    is_data = not first.path and any(isinstance(it, DataValue) for it in (got, first.expected))
    if not with_faults and not is_data:
        return [_result_table(mark, mark.differences, got, words, names)]
    from .data_text import data_blocks, previews

    if not with_faults:
        return previews(got, first.expected, words)
    others = [each for each in mark.differences if not each.fault]
    rest = [_result_table(mark, others, got, words, names)] if others else []
    return [*data_blocks(with_faults, words, names), *rest]


def _result_table(
    mark: Mark, found: list[Difference], got: Plain, words: Words, names: list[str]
) -> Table:
    label, expected = words.label, mark.case.expected
    head = [label("Your result"), label("Expected")]
    if not found[0].path:
        row = [show(got), show(expected)]
        return {"kind": "table", "head": head, "rows": [row], "wrong": [True]}
    absent = label("(absent)")
    rows = [
        _Row(
            each.path,
            absent if each.kind == "missing" else show(each.got),
            absent if each.kind == "extra" else show(each.expected),
            wrong=True,
        )
        for each in found[:MAX_ROWS]
    ]
    got, expected = parts(got), parts(expected)
    if isinstance(expected, dict) and len(expected) <= MAX_ROWS:
        spoilt = {each.path[0] for each in mark.differences}
        order = {key: position for position, key in enumerate(expected)}
        rows += [
            _Row((key,), show(got[key]), show(item), wrong=False)
            for key, item in expected.items()
            if key not in spoilt and key in got
        ]
        rows.sort(key=lambda row: order.get(row.path[0], MAX_ROWS))
    return {
        "kind": "table",
        "head": [label("Field"), *head],
        "rows": [[path_text(row.path, names), row.got, row.expected] for row in rows],
        "wrong": [row.wrong for row in rows],
    }
