"""The tables that were involved in an error, found without running the learner's code."""

import ast
import sys
from collections.abc import Iterator
from typing import Any

from chalkcell_grader.errors.causes import ErrorContext, closest, source_text
from chalkcell_grader.short_repr import brief

MAX_LABELS = 1000

# The attribute under which each of pandas' helpers keeps the table that it works on.
_HELPERS = {
    "DataFrameGroupBy": "obj",
    "_LocIndexer": "obj",
    "_AtIndexer": "obj",
    "PlotAccessor": "_parent",
}


def is_a(value: object, *names: str) -> bool:
    """Whether it is of one of these classes of pandas."""
    pandas = sys.modules.get("pandas")
    return bool(pandas) and isinstance(value, tuple(getattr(pandas, name) for name in names))


def table_of(value: object) -> Any:
    """The DataFrame or Series that it is or works on, or else None."""
    if (name := _HELPERS.get(type(value).__name__)) and type(value).__module__.startswith("pandas"):
        value = getattr(value, name)
    return value if is_a(value, "DataFrame", "Series") else None


def pandas_calls(context: ErrorContext) -> Iterator[dict[str, Any]]:
    """The variables of the calls inside pandas, if the learner's line called it itself."""
    if context.libraries[:1] == ["pandas"]:
        yield from (dict(frame.f_locals) for frame in context.below)


def value_of(node: ast.expr, context: ErrorContext) -> Any:
    """As `context.value`, but it also reads a table's column."""
    match node:
        case ast.Attribute(owner, name) | ast.Subscript(owner, ast.Constant(str(name))):
            table = value_of(owner, context)
            if is_a(table, "DataFrame") and name in table.columns:
                return table[name]
    return context.value(node)


def closest_label(label: object, labels: Any) -> str | None:
    """As code. Labels are matched by their text, so that `1` is close to `"1"`."""
    known = labels[:MAX_LABELS].tolist()
    by_text = {str(each): each for each in known if type(each) in (str, int)}
    text = str(label)
    close = text if text in by_text else not text.lstrip("-").isdigit() and closest(text, by_text)
    return brief(by_text[close], 80) if close else None


def owner_text(node: ast.expr) -> str:
    """The code of a table, without the helper that follows it."""
    if isinstance(node, ast.Attribute) and node.attr in ("loc", "at", "plot"):
        node = node.value
    return source_text(node)
