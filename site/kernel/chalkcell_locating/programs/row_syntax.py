"""The expressions in a row: where each stands, what it is for, and when it needs brackets."""

import ast
import functools
from dataclasses import dataclass, field

from .program_rows import keyword_of

# How tightly some kinds of expression bind, on the scale below.
CONDITIONAL, OR, AND, NOT, OPERAND, SUM, PRODUCT, UNARY, ATOM = 2, 3, 4, 5, 7, 11, 12, 13, 15
_BINDING: dict[type, int] = {
    **dict.fromkeys((ast.Yield, ast.YieldFrom, ast.NamedExpr), 0),
    ast.Lambda: 1,
    ast.IfExp: 2,
    ast.Or: 3,
    ast.And: 4,
    ast.Not: 5,
    ast.Compare: 6,
    ast.BitOr: 7,
    ast.BitXor: 8,
    ast.BitAnd: 9,
    ast.LShift: 10,
    ast.RShift: 10,
    **dict.fromkeys((ast.Add, ast.Sub), 11),
    **dict.fromkeys((ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.MatMult), 12),
    **dict.fromkeys((ast.USub, ast.UAdd, ast.Invert), 13),
    ast.Pow: 14,
}
_ROLES: dict[tuple[type, str], str] = {
    **{(kind, "test"): "test" for kind in (ast.If, ast.While, ast.IfExp, ast.Assert)},
    **{(kind, "iter"): "loop" for kind in (ast.For, ast.comprehension)},
    **{(kind, "value"): "kept" for kind in (ast.Assign, ast.AugAssign, ast.AnnAssign)},
    **{(ast.Slice, name): "bound" for name in ("lower", "upper")},
    **{(ast.Compare, name): "compared" for name in ("left", "comparators")},
    **{(kind, "value"): "owner" for kind in (ast.Attribute, ast.Subscript)},
    (ast.comprehension, "ifs"): "test",
    (ast.BoolOp, "values"): "test",
    (ast.Return, "value"): "returned",
    (ast.Expr, "value"): "dropped",
    (ast.Subscript, "slice"): "index",
    (ast.Call, "func"): "called",
    (ast.Call, "args"): "argument",
    (ast.FormattedValue, "value"): "shown",
    (ast.Lambda, "body"): "key",
}
# What a result is made of is as much a result.
_PARTS = {
    *((kind, "elts") for kind in (ast.Tuple, ast.List)),
    *((kind, "elt") for kind in (ast.ListComp, ast.GeneratorExp)),
    *((ast.IfExp, name) for name in ("body", "orelse")),
    (ast.Dict, "values"),
    (ast.DictComp, "value"),
}
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass(eq=False, slots=True)
class RowPiece:
    """An expression in a row."""

    node: ast.expr
    number: int
    start: int
    end: int
    text: str
    role: str
    parent: ast.AST
    binding: int  # How tightly it holds together.
    needs: int  # How tightly whatever stands in its place must.
    inner_names: tuple[str, ...]  # Those of the comprehensions and lambdas around it.
    in_string: bool
    is_value: bool  # Whether it is read, and any other expression could stand there.

    def within(self, needs: int = 1) -> str:
        """Its text, in brackets if it binds less tightly. By default, it can be an argument."""
        return self.text if self.binding >= needs else f"({self.text})"


@dataclass(eq=False)
class RowSyntax:
    text: str
    statement: ast.AST | None = None
    pieces: dict[ast.AST, RowPiece] = field(default_factory=dict)
    reads: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)


@functools.cache
def syntax_of(text: str) -> RowSyntax:
    keyword, syntax = keyword_of(text), RowSyntax(text)
    before = "try:0\n" if keyword == "except" else ""
    skipped = len("el") if keyword == "elif" else 0
    source = before + text[skipped:] + "pass" * bool(keyword)
    try:
        statement = ast.parse(source).body[0]
    except SyntaxError:  # Such as `else:` or a decorator, which have nothing to change.
        return syntax
    syntax.statement = statement.handlers[0] if isinstance(statement, ast.Try) else statement
    _RowReader(syntax, source, skipped - len(before)).read(syntax.statement, (), False)
    return syntax


class _RowReader:
    def __init__(self, syntax: RowSyntax, source: str, shift: int) -> None:
        self._syntax, self._lines = syntax, source.split("\n")
        self._starts = [shift]
        for line in self._lines:
            self._starts.append(self._starts[-1] + len(line) + 1)

    def _offset(self, line: int, column: int) -> int:
        """A tree counts columns in bytes."""
        if not (text := self._lines[line - 1]).isascii():
            column = len(text.encode()[:column].decode(errors="ignore"))
        return self._starts[line - 1] + column

    def read(self, parent: ast.AST, inner: tuple[str, ...], in_string: bool) -> None:
        if isinstance(parent, _COMPREHENSIONS):
            targets = (it for each in parent.generators for it in ast.walk(each.target))
            inner = (*inner, *(it.id for it in targets if isinstance(it, ast.Name)))
        elif isinstance(parent, ast.Lambda):
            inner = (*inner, *(each.arg for each in parent.args.args))
        in_string |= isinstance(parent, ast.JoinedStr)
        for name, value in ast.iter_fields(parent):
            if name in ("format_spec", "annotation", "returns", "ctx", "op", "ops"):
                continue
            for node in value if isinstance(value, list) else [value]:
                if isinstance(node, ast.expr) and not isinstance(parent, ast.JoinedStr):
                    self._add(node, parent, name, inner, in_string)
                if isinstance(node, ast.AST) and not isinstance(node, ast.Name | ast.Constant):
                    self.read(node, inner, in_string)

    def _add(
        self, node: ast.expr, parent: ast.AST, name: str, inner: tuple[str, ...], in_string: bool
    ) -> None:
        syntax = self._syntax
        start = self._offset(node.lineno, node.col_offset)
        end = self._offset(node.end_lineno or 1, node.end_col_offset or 0)
        text, role = syntax.text[start:end], _ROLES.get((type(parent), name), "")
        if (type(parent), name) in _PARTS and not isinstance(node, ast.Constant):
            outer = syntax.pieces[parent].role
            role = outer if outer in ("returned", "argument") else "kept" * (name != "elts")
        is_read = isinstance(getattr(node, "ctx", None), ast.Load | None)
        if isinstance(node, ast.Name) and node.id not in inner:
            (syntax.reads if is_read else syntax.writes).add(node.id)
        has_slice = isinstance(node, ast.Tuple) and ast.Slice in map(type, node.elts)
        is_fixed = has_slice or isinstance(node, ast.Slice | ast.Starred | ast.GeneratorExp)
        is_bracketed = syntax.text[start - 1 : start] + syntax.text[end : end + 1] == "()"
        syntax.pieces[node] = RowPiece(
            node,
            len(syntax.pieces),
            start,
            end,
            text,
            role,
            parent,
            binding_of(node, text),
            1 if is_bracketed else _needs(parent, name),
            inner,
            in_string,
            is_value=is_read and not is_fixed and role != "called",
        )


def binding_of(node: ast.AST, text: str) -> int:
    if isinstance(node, ast.Tuple):
        return ATOM if text.startswith("(") and text.endswith(")") else 0
    return _BINDING.get(type(getattr(node, "op", node)), ATOM)


def _needs(parent: ast.AST, name: str) -> int:
    match parent:
        case ast.BinOp(op=op):
            is_tight_side = (name == "right") != isinstance(op, ast.Pow)
            return _BINDING[type(op)] + is_tight_side
        case ast.BoolOp(op=op) | ast.UnaryOp(op=op):
            return _BINDING[type(op)]
        case ast.Compare():
            return _BINDING[ast.BitOr]
        case ast.IfExp() | ast.comprehension():
            return _BINDING[ast.Or]
        case ast.Attribute() | ast.Subscript() | ast.Call() if name in ("value", "func"):
            return ATOM
        case ast.FormattedValue():
            return _BINDING[ast.IfExp]
    return 0 if isinstance(parent, ast.Return | ast.Assign | ast.Expr) else 1
