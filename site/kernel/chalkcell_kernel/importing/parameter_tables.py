"""Finds the code that made a test's parameter, for a value that no literal can state."""

import ast
import copy
from typing import TYPE_CHECKING, Any

from .code_templates import (
    binds_of,
    expression,
    last_name,
    walk,
)

if TYPE_CHECKING:
    from chalkcell_pytest.collection import CollectedTest


def as_in_its_table(
    test: "CollectedTest",
    name: str,
    value: object,
    module: list[ast.stmt],
    function: ast.FunctionDef,
    fixture: ast.FunctionDef | None,
) -> ast.expr | None:
    """`function` is the test's code, and `fixture` that of a fixture which has the table."""
    calls = [it for it in walk(module) if isinstance(it, ast.Call)]
    tables: list[tuple[list[str], Any, list[ast.expr]]] = []
    if fixture and (rows := test.fixtures[name][-1]._fixture_function_marker.params):
        keywords = (it for it in walk(fixture.decorator_list) if isinstance(it, ast.keyword))
        tables.append(([name], rows, [it.value for it in keywords if it.arg == "params"]))
    near = [it for it in walk(function.decorator_list) if isinstance(it, ast.Call)]
    for mark in (each for each in test.marks if each.name == "parametrize"):
        names, rows = [
            *mark.args,
            *map(mark.kwargs.get, ("argnames", "argvalues")[len(mark.args) :]),
        ][:2]
        given = (
            [*it.args, *(k.value for k in it.keywords)]
            for it in [*near, *calls]
            if last_name(it) == "parametrize"
        )
        written = [each[1] for each in given if _words(ast.unparse(each[0])) == _words(str(names))]
        tables.append((_words(str(names)), rows, written))
    for names, rows, written in (each for each in tables if name in each[0] and each[2]):
        for at, row in enumerate(rows):
            is_wrapped = type(row).__name__ == "ParameterSet"
            values = row.values if is_wrapped else row if len(names) > 1 else [row]
            column = names.index(name)
            if values[column] is value:
                place = f".values[{column}]" if is_wrapped else f"[{column}]" * (len(names) > 1)
                return _cell(module, written[0], at, column if place else None, place)
    return None


def _cell(
    module: list[ast.stmt], table: ast.expr, at: int, column: int | None, place: str
) -> ast.expr:
    if isinstance(table, ast.Name):
        sources = [it for it in module if table.id in binds_of([it])]
        listed = (
            sources[0].value if len(sources) == 1 and isinstance(sources[0], ast.Assign) else table
        )
    else:
        listed = table
    rows = listed.elts if isinstance(listed, ast.List | ast.Tuple) else []
    if at < len(rows) and not any(isinstance(each, ast.Starred) for each in rows):
        if column is None:
            return rows[at]
        cells = getattr(rows[at], "args" if last_name(rows[at]) == "param" else "elts", ())
        if column < len(cells):
            return copy.deepcopy(cells[column])  # type: ignore[no-any-return]
    return expression(f"list(A)[{at}]{place}", A=table)


def _words(text: str) -> list[str]:
    return "".join(it if it.isalnum() or it == "_" else " " for it in text).split()
