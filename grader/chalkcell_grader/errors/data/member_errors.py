"""The cause of an error in what follows a table's or an array's dot."""

import ast
from typing import Any

from chalkcell_grader.errors.causes import Cause, ErrorContext, closest, source_text, suggesting

from .label_errors import no_column
from .live_data import closest_label, is_a, table_of

_VALUES = ("shape", "size", "ndim", "dtype", "dtypes", "columns", "index", "values", "empty", "T")
_PICKERS = ("loc", "iloc", "at", "iat")


def find(context: ErrorContext) -> Cause | None:
    if "NoneType" in context.message:
        return ("data-in-place", {}) if context.direct and _uses_in_place(context) else None
    return _wrong_brackets(context) or _unknown_member(context)


def _wrong_brackets(context: ErrorContext) -> Cause | None:
    of_pandas = context.libraries[:1] == ["pandas"] or "Indexer" in context.message
    match context.node:
        case (
            ast.Call(ast.Attribute(attr=name), [_, *_])
            | ast.Subscript(ast.Call(ast.Attribute(attr=name), [_, *_]))
            | ast.Attribute(ast.Call(ast.Attribute(attr=name), [_, *_]))
        ) if name in _PICKERS and of_pandas:
            return "data-square-brackets", {"name": name}
        case ast.Call(ast.Attribute(attr=name), [], []) if name in _VALUES and context.direct:
            # In a class of the learner's, a value may have taken a method's name.
            if "not callable" in context.message and f"def {name}" not in context.code:
                return "data-not-a-method", {"name": name}
    return None


def _unknown_member(context: ErrorContext) -> Cause | None:
    match context.error, context.node:
        case AttributeError(name=str(name), obj=owner), (
            ast.Attribute(code, attr) | ast.Call(ast.Attribute(code, attr))
        ) if attr == name:
            if type(owner).__name__ == "ndarray" and name == "append":
                return "data-array-append", {}
            if (table := table_of(owner)) is not None:
                return _of_a_table(owner, table, name, code, context)
    return None


def _of_a_table(
    owner: object, table: Any, name: str, code: ast.expr, context: ErrorContext
) -> Cause | None:
    if name == "dt" and is_a(owner, "Series") and table.dtype.kind == "O":
        return "data-not-dates", {"name": source_text(code)}
    if "has no attribute" not in context.message:
        return None
    kind = type(owner).__name__
    if name == "append" and owner is table:
        return "data-append", {"type": kind}
    if is_a(owner, "Series"):
        for accessor in ("str", "dt"):
            if hasattr(getattr(table, accessor, None), name):
                return "data-accessor", {"name": name, "accessor": accessor}
    call = context.node if isinstance(context.node, ast.Call) else context.parent
    is_called = isinstance(call, ast.Call) and getattr(call.func, "value", None) is code
    method = closest(name, dir(type(owner)), 0.75)
    if not is_called and table.ndim == 2:
        if closest_label(name, table.columns) or name in table.index.names or not method:
            return no_column(table, name, source_text(code))
    elif not is_called and (close := closest_label(name, table.index)):
        return "data-no-label-close", {"name": source_text(code), "key": repr(name), "close": close}
    return suggesting("unknown-attribute", name, method, type=kind)


def _uses_in_place(context: ErrorContext) -> bool:
    """Whether the `None` that failed is what a call with `inplace=True` gave."""
    match context.node:
        case ast.Attribute(used) | ast.Subscript(used) | ast.Call(ast.Name("len"), [used]):
            return _is_in_place(_source_of(used, context))
        case ast.Call(ast.Attribute(used)) if isinstance(context.error, AttributeError):
            return _is_in_place(_source_of(used, context))
    return False


def _source_of(node: ast.expr, context: ErrorContext) -> ast.AST | None:
    """For a variable that is `None`, what the nearest line above in its function stored in it."""
    if not isinstance(node, ast.Name):
        return node
    scope = next(it for it in context.around() if isinstance(it, ast.FunctionDef | ast.Module))
    stores = [
        line
        for line in ast.walk(scope)
        if isinstance(line, ast.Assign) and (line.end_lineno or 0) < node.lineno
        if any(isinstance(each, ast.Name) and each.id == node.id for each in line.targets)
    ]
    last = max(stores, key=lambda line: line.lineno, default=None)
    return last.value if last and context.value(node) is None else None


def _is_in_place(node: ast.AST | None) -> bool:
    keywords = node.keywords if isinstance(node, ast.Call) else []
    return any(it.arg == "inplace" and getattr(it.value, "value", None) is True for it in keywords)
