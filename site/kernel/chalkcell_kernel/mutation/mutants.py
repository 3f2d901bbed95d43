"""Small changes to a solution, each of a kind that a learner could make."""

import ast
import copy
import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from chalkcell_grader.syntax.notebook_lines import parse_code
from chalkcell_grader.syntax.scopes import FUNCTIONS
from chalkcell_grader.syntax.syntax_tree import called_name

_OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.FloorDiv, ast.Mult],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd, ast.BitXor],
    ast.BitXor: [ast.BitOr],
    ast.LShift: [ast.RShift],
    ast.RShift: [ast.LShift],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
_PAIRS = [("min", "max"), ("any", "all"), ("floor", "ceil"), ("argmin", "argmax")]
_PAIRS += [("idxmin", "idxmax"), ("nsmallest", "nlargest")]
_OPPOSITES = dict(_PAIRS) | {other: one for one, other in _PAIRS}
# Calls that often change nothing, so that a learner can forget them and not notice.
FORGETTABLE = ("abs", "round", "sorted", "reversed", "set")
FORGETTABLE_METHODS = "lower upper casefold strip lstrip rstrip copy dropna drop_duplicates".split()
# How a figure looks is not compared, so no case could catch a change in these.
_STYLE_KEYWORDS = frozenset(
    """alpha autopct c capsize cmap color colors dpi edgecolor explode facecolor figsize fontsize
    fontweight grid linestyle linewidth loc ls lw marker markersize rot rotation rwidth s sharex
    sharey startangle width xlim ylim""".split()
)
_STYLE_CALLS = frozenset(
    """annotate axis bar_label figure grid savefig set_xlim set_ylim text tick_params xlim
    ylim""".split()
)
_NOT_BEHAVIOUR = ("annotation", "returns", "decorator_list", "type_params", "bases", "msg")
_CONTEXT_CHARACTERS = 24
# A smaller float, such as 1e-9, is a margin for rounding errors, and no case could pin it down.
_SMALLEST_FLOAT = 1e-4

Edit = tuple[ast.AST, ast.AST]  # A node, and what takes its place.


@dataclass(frozen=True)
class Mutant:
    line: int
    change: str  # It names the mutant under `dismiss`, so it has no line number in it.
    code: str


def mutants(solution: str, *, whole_program: bool, draws: bool = False) -> list[Mutant]:
    tree = parse_code(solution)
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    tree.body = [each for each in tree.body if whole_program or not _is_demonstration(each)]
    found: dict[str, Mutant] = {}
    seen: Counter[str] = Counter()
    changes = [each for node, groups in _nodes(tree, []) for each in _changes(node, groups)]
    if draws:
        styles = {inner for node in parents if _is_style(node) for inner in ast.walk(node)}
        figures = _figure_names(tree)  # Any part of a figure stands for all of it.
        changes = [
            (old, new)
            for old, new in changes
            if old not in styles and figures.isdisjoint(getattr(it, "id", "") for it in (old, new))
        ]
    for old, new in sorted(changes, key=lambda change: _span(change[0])[:2]):
        code = _spliced(solution, old, new)
        if code not in found:
            change = _described(old, new, parents)
            seen[change] += 1
            suffix = f" ({seen[change]})" if seen[change] > 1 else ""
            found[code] = Mutant(_span(old)[0], change + suffix, code)
    return list(found.values())


def _is_style(node: ast.AST) -> bool:
    is_keyword = isinstance(node, ast.keyword) and node.arg in _STYLE_KEYWORDS
    return is_keyword or called_name(node) in _STYLE_CALLS


def _figure_names(tree: ast.AST) -> set[str]:
    found = set()
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Tuple([ast.Name(name), _])]) if (
                called_name(node.value) == "subplots"
            ):
                found.add(name)
    return found


def _is_demonstration(statement: ast.stmt) -> bool:
    """Top-level code that only shows the functions at work."""
    match statement:
        case ast.If(test=ast.Compare(left=ast.Name("__name__"))):
            return True
        case ast.Expr(ast.Call(func=ast.Name("print" | "display"))):
            return True
    return False


def _nodes(node: ast.AST, groups: list[list[str]]) -> Iterator[tuple[ast.AST, list[list[str]]]]:
    """Those that bear on results, each with the groups of names that are easily mixed up there."""
    match node:
        case ast.Raise() | ast.Expr(ast.Constant()) | ast.Call(func=ast.Name("input")):
            return
        # Python ignores most changes to the name of an encoding.
        case ast.keyword("encoding"):
            return
        case ast.Call(ast.Attribute(text, "encode" | "decode"), [ast.Constant(str()), *_]):
            yield from _nodes(text, groups)
            return
        case ast.If(test=ast.Compare(left=ast.Name("__name__")), body=body):
            for statement in body:
                yield from _nodes(statement, groups)
            return
        case ast.JoinedStr(values):
            for value in values:
                if isinstance(value, ast.FormattedValue):
                    yield from _nodes(value.value, groups)
            return
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Module():
            groups = _confusable_names(node)
    yield node, groups
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and field not in _NOT_BEHAVIOUR:
                yield from _nodes(child, groups)


def _confusable_names(scope: ast.AST) -> list[list[str]]:
    """Parameters, names that are unpacked together, and names that are assigned in one block."""
    groups, pending = [], [scope]
    while pending:
        node = pending.pop()
        pending += [each for each in ast.iter_child_nodes(node) if not isinstance(each, FUNCTIONS)]
        if isinstance(node, ast.arguments):
            every = [*node.posonlyargs, *node.args, *node.kwonlyargs]
            groups.append([each.arg for each in every if each.arg not in ("self", "cls")])
        elif isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store):
            groups.append([each.id for each in node.elts if isinstance(each, ast.Name)])
        elif isinstance(body := getattr(node, "body", None), list):
            targets = [t for each in body if isinstance(each, ast.Assign) for t in each.targets]
            groups.append([each.id for each in targets if isinstance(each, ast.Name)])
    return [[name for name in dict.fromkeys(group) if name != "_"] for group in groups]


def _changes(node: ast.AST, groups: list[list[str]]) -> Iterator[Edit]:
    for new in (*_operators(node), *_constants(node), *_names(node, groups), *_omissions(node)):
        yield node, new
    yield from _guards(node)


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _operators(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (_with(node, op=other()) for other in _OPERATORS[type(node.op)])
    match node:
        case ast.BinOp(left, ast.Sub() | ast.Div() | ast.FloorDiv() | ast.Pow(), right):
            yield _with(node, left=right, right=left)
        case ast.AugAssign(target, _, value):
            yield ast.Assign([target], value, lineno=node.lineno)
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                for other in _OPERATORS[type(op)]:
                    yield _with(node, ops=[*ops[:at], other(), *ops[at + 1 :]])
        case ast.Break():
            yield ast.Continue()
        case ast.Continue():
            yield ast.Break()


def _constants(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + step) for step in (1, -1))
        case ast.Constant(float(value)) if value == 0 or _SMALLEST_FLOAT <= value < 1e15:
            written = Decimal(repr(value))
            unit = Decimal(1).scaleb(0 if value.is_integer() else int(written.as_tuple().exponent))
            yield from (ast.Constant(float(written + step)) for step in (unit, -unit))
        case ast.Constant(str(value)):
            yield ast.Constant(f"{value}?")


def _names(node: ast.AST, groups: list[list[str]]) -> Iterator[ast.AST]:
    match node:
        case ast.Name(name) if name in _OPPOSITES:
            yield _with(node, id=_OPPOSITES[name])
        case ast.Attribute(attr=name) if name in _OPPOSITES:
            yield _with(node, attr=_OPPOSITES[name])
        case ast.Name(name, ast.Load()):
            for group in (each for each in groups if name in each):
                at = group.index(name)
                beside = group[max(at - 1, 0) : at] + group[at + 1 : at + 2]
                yield from (_with(node, id=other) for other in beside)


def _omissions(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.UnaryOp(ast.Not() | ast.USub() | ast.Invert(), operand):
            yield operand
        case ast.BoolOp(values=values):
            for at in range(len(values)):
                rest = [*values[:at], *values[at + 1 :]]
                yield _with(node, values=rest) if rest[1:] else rest[0]
        case ast.IfExp(body=body, orelse=orelse):
            yield from (body, orelse)
        case ast.Call(ast.Name("min" | "max"), [one, other]):
            yield from (one, other)
        case ast.Call(ast.Attribute(attr="get"), [_, default]):
            yield default
        case ast.Call(ast.Name(name), [first, *_]) if name in FORGETTABLE:
            yield first
        case ast.Call(ast.Attribute(value, name), []) if name in FORGETTABLE_METHODS:
            yield value


def _guards(node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.If(test):
            yield from ((test, ast.Constant(value)) for value in (False, True))
        case ast.comprehension(ifs=tests):
            yield from ((test, ast.Constant(True)) for test in tests)
        case ast.Return(ast.Compare() as test):
            yield from ((test, ast.Constant(value)) for value in (False, True))
        case ast.ExceptHandler(type=ast.expr() as caught):
            yield caught, ast.Tuple([])


def _span(node: ast.AST) -> tuple[int, int, int, int]:
    place = vars(node)
    return place["lineno"], place["col_offset"], place["end_lineno"], place["end_col_offset"]


def _spliced(source: str, old: ast.AST, new: ast.AST) -> str:
    line, column, end_line, end_column = _span(old)
    lines = source.encode().splitlines(keepends=True)  # Columns count bytes.
    text = f"({ast.unparse(new)})" if isinstance(new, ast.expr) else ast.unparse(new)
    before = [*lines[: line - 1], lines[line - 1][:column]]
    after = [lines[end_line - 1][end_column:], *lines[end_line:]]
    return b"".join([*before, text.encode(), *after]).decode()


def _described(old: ast.AST, new: ast.AST, parents: dict[ast.AST, ast.AST]) -> str:
    """As `before -> after`. A lone name or constant says little, so it gets what is around it."""
    while isinstance(old, ast.Name | ast.Constant | ast.Tuple | ast.Slice | ast.Attribute) or (
        isinstance(old, ast.UnaryOp) and isinstance(old.operand, ast.Constant)
    ):
        parent = parents[old]
        if not isinstance(parent, ast.expr | ast.keyword | ast.Assign | ast.AugAssign | ast.Return):
            break
        fields = {
            field: [new if each is old else each for each in value]
            if isinstance(value, list)
            else (new if value is old else value)
            for field, value in ast.iter_fields(parent)
        }
        old, new = parent, _with(parent, **fields)
    texts = [" ".join(ast.unparse(node).split()) for node in (old, new)]
    start = _far_from_the_change(*texts)
    end = _far_from_the_change(*(text[::-1] for text in texts))
    cut = ("..." * bool(start) + t[start : len(t) - end] + "..." * bool(end) for t in texts)
    return " -> ".join(cut)


def _far_from_the_change(before: str, after: str) -> int:
    shared = itertools.takewhile(lambda pair: pair[0] == pair[1], zip(before, after, strict=False))
    return max(len(list(shared)) - _CONTEXT_CHARACTERS, 0)
