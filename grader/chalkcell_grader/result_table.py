"""A wrong result beside the expected one, field by field."""

from .marking import Mark
from .show import shorten, show
from .values import Plain, parts
from .words import Table, Words

MAX_ROWS = 12


def result_table(mark: Mark, got: Plain, words: Words) -> Table:
    label, expected = words.label, mark.case.expected
    head = [label("Your result"), label("Expected")]
    if not mark.differences[0].path:
        row = [show(got), show(expected)]
        return {"kind": "table", "head": head, "rows": [row], "wrong": [True]}
    absent = label("(absent)")
    rows = {
        each.path: [
            absent if each.kind == "missing" else show(each.got),
            absent if each.kind == "extra" else show(each.expected),
        ]
        for each in mark.differences[:MAX_ROWS]
    }
    wrong = set(rows)
    got, expected = parts(got), parts(expected)
    if isinstance(expected, dict) and len(expected) <= MAX_ROWS:
        spoilt = {each.path[0] for each in mark.differences}
        order = {key: position for position, key in enumerate(expected)}
        rows |= {
            (key,): [show(got[key]), show(item)]
            for key, item in expected.items()
            if key not in spoilt and key in got
        }
        rows = dict(sorted(rows.items(), key=lambda row: order.get(row[0][0], MAX_ROWS)))
    return {
        "kind": "table",
        "head": [label("Field"), *head],
        "rows": [[_path_text(path), *cells] for path, cells in rows.items()],
        "wrong": [path in wrong for path in rows],
    }


def _path_text(path: tuple[Plain, ...]) -> str:
    first, *rest = path
    name = first if isinstance(first, str) and first.isidentifier() else f"[{show(first)}]"
    return shorten(name + "".join(f"[{show(part)}]" for part in rest))
