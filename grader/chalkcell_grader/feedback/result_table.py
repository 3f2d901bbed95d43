"""A wrong result beside the expected one, field by field."""

from typing import NamedTuple

from chalkcell_grader.judging.case_marks import Mark
from chalkcell_grader.value_text import shorten, show
from chalkcell_grader.values import Plain, parts
from chalkcell_grader.words import Table, Words

MAX_ROWS = 12


class _Row(NamedTuple):
    path: tuple[Plain, ...]
    got: str
    expected: str
    wrong: bool


def result_table(mark: Mark, got: Plain, words: Words) -> Table:
    label, expected = words.label, mark.case.expected
    head = [label("Your result"), label("Expected")]
    if not mark.differences[0].path:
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
        for each in mark.differences[:MAX_ROWS]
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
        "rows": [[_path_text(row.path), row.got, row.expected] for row in rows],
        "wrong": [row.wrong for row in rows],
    }


def _path_text(path: tuple[Plain, ...]) -> str:
    first, *rest = path
    name = first if isinstance(first, str) and first.isidentifier() else f"[{show(first)}]"
    return shorten(name + "".join(f"[{show(part)}]" for part in rest))
