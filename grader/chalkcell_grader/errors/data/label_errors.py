"""Why pandas did not find a column or a row."""

import ast
from collections.abc import Iterator
from typing import Any

from chalkcell_grader.errors.causes import Cause, ErrorContext
from chalkcell_grader.short_repr import brief

from .live_data import MAX_LABELS, closest_label, is_a, owner_text, pandas_calls, table_of

# Those in which a name that is not found was meant as a column's.
_TAKING_COLUMNS = frozenset(
    """groupby sort_values set_index drop dropna drop_duplicates duplicated pivot pivot_table melt
    nlargest nsmallest value_counts agg aggregate astype explode pop merge plot line bar barh
    scatter pie hist boxplot""".split()
)
_FIRST_TABLE = ("self", "left", "data", "frame")  # What pandas calls that parameter.


def find(context: ErrorContext) -> Cause | None:
    call = next((it for it in pandas_calls(context) if "self" in it), {})
    is_missing = isinstance(context.error, KeyError)
    match context.node:
        case ast.Subscript(owner) if (table := table_of(call.get("self"))) is not None:
            kind, name = type(call["self"]).__name__, owner_text(owner)
            if kind.endswith("Indexer"):
                return _by_label(table, call["key"], name) if is_missing else None
            if table.ndim == 2 and type(call["key"]) is tuple and table.columns.nlevels == 1:
                return _with_a_comma(table, call["key"], name)
            if is_missing and table.ndim == 2:
                return _by_column(table, call["key"], name)
            if is_missing:
                return _applied_to_columns(call["key"], context) or _no_row(
                    table, call["key"], name
                )
        case ast.Call(ast.Attribute(attr=method)) as node if is_missing:
            return _in_a_call(node, context) if method in _TAKING_COLUMNS else None
    return None


def _absent(key: object, labels: Any) -> Any:
    """The first of the plain labels in a key that is not there, or None."""
    keys = map(_plain, key if isinstance(key, list) else [key])
    return next((it for it in keys if type(it) in (str, int) and it not in labels), None)


def _plain(label: Any) -> object:
    return label.item() if type(label).__module__ == "numpy" and not label.ndim else label


def no_column(table: Any, label: object, name: str) -> Cause:
    details = {"name": name, "key": brief(label, 80)}
    if label in table.index.names:
        return "data-column-in-index", details
    if close := closest_label(label, table.columns):
        return "data-no-column-close", {**details, "close": close}
    return "data-no-column", {**details, "columns": brief(table.columns[:MAX_LABELS].tolist())}


def _by_column(table: Any, key: object, name: str) -> Cause | None:
    if (label := _absent(key, table.columns)) is None:
        return None
    details = {"name": name, "key": brief(label, 80)}
    if type(label) is int and all(type(each) is str for each in table.columns):
        if str(label) not in table.columns:
            return "data-column-by-position", {**details, "key": brief(key, 80)}
    elif type(key) is str and table.index.inferred_type == "string" and key in table.index:
        return "data-row-as-column", details
    return no_column(table, label, name)


def _with_a_comma(table: Any, key: tuple[object, ...], name: str) -> Cause:
    if all(type(each) is str for each in key) and key[0] not in table.index:
        return "data-double-brackets", {"name": name, "keys": brief(list(key), 80)}
    return "data-rows-and-columns", {"name": name}


def _by_label(table: Any, key: object, name: str) -> Cause | None:
    if table.index.nlevels > 1:  # Then what follows a comma may be a row's label too.
        return None
    rows, *columns = key if isinstance(key, tuple) else (key,)
    if table.ndim == 2 and columns and (label := _absent(columns[0], table.columns)) is not None:
        if type(label) is int and all(type(each) is str for each in table.columns):
            return "data-label-not-position", {"name": name, "key": str(label)}
        return no_column(table, label, name)
    label = _absent(rows, table.index)
    if table.ndim == 2 and type(label) is str and label in table.columns and not columns:
        return "data-column-as-row", {"name": name, "key": brief(rows, 80)}
    return _no_row(table, rows, name)


def _no_row(table: Any, key: object, name: str) -> Cause | None:
    if (label := _absent(key, table.index)) is None:
        return None
    details = {"name": name, "key": brief(label, 80)}
    if label in table.index.names:
        return "data-column-in-index", details
    if table.ndim == 1 and type(label) is str and label == table.name:
        return "data-already-a-column", details
    if close := closest_label(label, table.index):
        return "data-no-label-close", {**details, "close": close}
    if type(label) is int and -len(table) <= label < len(table):
        return "data-label-not-position", details
    return "data-no-label", details


def _applied_to_columns(key: object, context: ErrorContext) -> Cause | None:
    """A function that reads a row's fields was applied to each column."""
    caller = context.caller
    if caller and caller.f_globals.get("__name__") == "pandas.core.apply" and type(key) is str:
        applying = caller.f_locals["self"]
        if is_a(applying.obj, "DataFrame") and applying.axis == 0 and key in applying.obj.columns:
            return "data-apply-axis", {}
    return None


def _in_a_call(call: ast.Call, context: ErrorContext) -> Cause | None:
    assert isinstance(call.func, ast.Attribute)
    method, named = call.func.attr, {each.arg: each.value for each in call.keywords}
    across = "axis" in named and context.value(named["axis"]) in (1, "columns")
    for table, owner, arguments in _tables_asked(call, call.func, context):
        for label in (it for each in arguments for it in _texts(each, context)):
            if repr(label) not in context.message:
                continue
            if method == "drop" and not across and "columns" not in named:
                is_a_column = label in table.columns and "index" not in named
                return ("data-drop-rows", {"key": brief(label, 80)}) if is_a_column else None
            if label not in table.columns and (method == "drop" or not across):
                return no_column(table, label, owner_text(owner))
    return None


def _tables_asked(
    call: ast.Call, function: ast.Attribute, context: ErrorContext
) -> Iterator[tuple[Any, ast.expr, list[ast.expr]]]:
    """Each table of the call, with its code and the arguments that may name its columns."""

    def given(*but: str) -> list[ast.expr]:
        return [*call.args, *(each.value for each in call.keywords if each.arg not in but)]

    # As in `pd.merge(a, b)`, the first table may be an argument.
    is_a_function = getattr(context.value(function.value), "__name__", "") == "pandas"
    owners = call.args if is_a_function else [function.value, *call.args]
    found = next((it for it in pandas_calls(context) if it.keys() & _FIRST_TABLE), {})
    first = next((found[name] for name in _FIRST_TABLE if name in found), None)
    sides = [(first, given("right_on", *["index"] * (function.attr == "drop")))]
    sides += [(found.get("right"), given("left_on"))] * (function.attr == "merge")
    for (value, arguments), owner in zip(sides, owners, strict=False):
        if is_a(table := table_of(value), "DataFrame"):
            yield table, owner, arguments


def _texts(node: ast.expr, context: ErrorContext) -> Iterator[str]:
    match node:
        case ast.List(items) | ast.Tuple(items):
            yield from (text for each in items for text in _texts(each, context))
        case ast.Dict(keys):
            yield from (text for each in keys if each for text in _texts(each, context))
        case _:
            value = context.value(node)
            values = value if isinstance(value, list | dict) else [value]
            yield from (each for each in values if type(each) is str)
