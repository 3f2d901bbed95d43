"""Finds which parts of a table or a figure the solution chose, and which pandas chose for it.

The solution is rewritten so that pandas makes its free choices the other way round. Rows that then
change places were never put in order by the solution, so an answer may have them in any order.
"""

import ast
from collections.abc import Callable
from typing import Any

from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_grader.syntax.syntax_tree import call_of, called_name, rewrite

_SORTS = ("sort_values", "sort_index")
_TOPS = ("nlargest", "nsmallest")
_SUMMARIES = frozenset(
    """agg aggregate all any apply corr count cov describe first idxmax idxmin last max mean median
    min nunique prod quantile sem size std sum unique var""".split()
)
_RESHAPES = ("crosstab", "pivot", "pivot_table", "unstack", "value_counts")
_JOINS = ("merge", "melt")
_OF_CHALKPLOT = ("line", "points", "bars", "matrix")
_HELPERS = f"\nfrom {__name__} import groups_reversed as __groups__, ties_reversed as __ties__\n"
# A word in the name of a function or a keyword that sets each label.
_LABEL_WORDS = {
    "suptitle": ("title",),
    "title": ("title",),
    "xlabel": ("xlabel", "axis_labels"),
    "ylabel": ("ylabel", "axis_labels"),
    "legend": ("legend",),
}


def choices(code: str, setup: str, around: list[str]) -> dict[str, Any]:
    """`around` is the other code that may draw: the cases, and the earlier parts."""
    nodes = [*ast.walk(parse_code(code))]
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    names = {*map(called_name, calls)}
    # `kind="stable"` and `sort=` are how a solution says that it relies on an order.
    sorts = [it for it in calls if called_name(it) in (*_SORTS, *_TOPS)]
    relies = any(_has(it, "kind", "keep") for it in sorts) or any(_has(it, "sort") for it in calls)
    # A join keeps the order of an earlier sort.
    grouping = {*_SUMMARIES, *_RESHAPES, *(() if sorts else _JOINS)}
    labelling = any(_has(it, "index") for it in calls if called_name(it) == "DataFrame")
    labelling |= any(
        isinstance(it, ast.Attribute) and it.attr == "index" and isinstance(it.ctx, ast.Store)
        for it in nodes
    )
    return {
        "setup": setup + _HELPERS,
        "ties": _wrapped(code, "__ties__", {*_SORTS, *_TOPS, "value_counts"}),
        "groups": None if relies else _wrapped(code, "__groups__", grouping),
        "sets_index": labelling or not names.isdisjoint(("reindex", "set_axis")),
        "makes_series": not names.isdisjoint(("Series", "groupby", "value_counts")),
        "labels": _written_labels([code, setup, *around]),
    }


def _has(call: ast.Call, *keywords: str) -> bool:
    return any(each.arg in keywords for each in call.keywords)


def _wrapped(code: str, helper: str, names: set[str]) -> str | None:
    def wrap(node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            node.func = call_of(helper, node.func) if node.func.attr in names else node.func
        return node

    tree = parse_code(code)
    rewrite(tree, wrap)
    return text if helper in (text := ast.unparse(tree)) else None


def _written_labels(programs: list[str]) -> list[str]:
    """pandas adds labels and legends unasked, which an answer that uses pyplot would lack."""
    nodes = [node for code in programs for node in ast.walk(parse_code(code))]
    uses_chalkplot = any("chalkplot" in code for code in programs)
    if uses_chalkplot and any(called_name(it) in _OF_CHALKPLOT for it in nodes):
        return [*_LABEL_WORDS]  # It adds none by itself.
    words = " ".join(
        it.arg or "" if isinstance(it, ast.keyword) else called_name(it) for it in nodes
    )
    return [label for label, parts in _LABEL_WORDS.items() if any(it in words for it in parts)]


def _is_table(value: object) -> bool:
    return type(value).__name__ in ("DataFrame", "Series")


def ties_reversed(method: Any) -> Callable[..., Any]:
    owner, name = getattr(method, "__self__", None), getattr(method, "__name__", "")

    def call(*arguments: Any, **named: Any) -> Any:
        table: Any = owner
        if not _is_table(table) or {"kind", "keep"} & named.keys() or table.attrs.get(__name__):
            return method(*arguments, **named)
        if name in _TOPS:
            return getattr(table.iloc[::-1], name)(*arguments, **named)
        result = method(*arguments, **named)
        if name == "value_counts":
            if named.get("sort", True):
                rising = named.get("ascending", False)
                result = result.iloc[::-1].sort_values(ascending=rising, kind="stable")
                result.attrs[__name__] = True  # Sorting it again would undo this.
            return result
        again = getattr((table if result is None else result).iloc[::-1], name)
        changed = again(*arguments, **{**named, "kind": "stable", "inplace": False})
        return table._update_inplace(changed) if result is None else changed

    return call


def groups_reversed(method: Any) -> Callable[..., Any]:
    owner, name = type(getattr(method, "__self__", None)).__name__, getattr(method, "__name__", "")

    def call(*arguments: Any, **named: Any) -> Any:
        result = method(*arguments, **named)
        # A DataFrame's `mean()` has a row for each of its columns.
        by_column = owner == "DataFrame" and not (arguments or "axis" in named)
        is_free = name not in _SUMMARIES or by_column or owner.endswith("GroupBy")
        is_free = is_free and _is_table(result) and "ascending" not in named
        return result.iloc[::-1] if is_free else result

    return call
