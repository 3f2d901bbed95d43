"""Has a program calculate with NumPy's 64-bit integers, as it would on a laptop.

In a browser, NumPy's default integer has 32 bits, and overflows silently at two thousand million.
"""

import ast
import sys
from typing import Any

_ADDING_UP = frozenset(
    "sum nansum prod cumsum cumprod dot vdot inner outer matmul einsum trace convolve square power "
    "multiply add subtract left_shift matrix_power polyval kron cross".split()
)
# These take positions or counts, and refuse any integer that is wider than the machine's.
_INDEXING = frozenset("bincount repeat take put choose partition argpartition reduceat".split())


def widen(tree: ast.Module) -> None:
    """The program then needs `HELPERS` among its names."""
    _Widening().visit(tree)
    ast.fix_missing_locations(tree)


def _cast(value: Any, before: str, after: str) -> Any:
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(value, numpy.ndarray | numpy.integer) and value.dtype == before:
        return value.astype(after)
    return value


def _wide_argument(value: Any) -> Any:
    """NumPy would make its own 32-bit array of a list."""
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(value, list | range):
        value = numpy.array(value)
    return _cast(value, "int32", "int64")


HELPERS = {
    "__wide__": lambda value: _cast(value, "int32", "int64"),
    "__narrow__": lambda value: _cast(value, "int64", "intp"),
    "__wide_argument__": _wide_argument,
}


def _through(helper: str, node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Starred | ast.Constant):
        return node
    return ast.copy_location(ast.Call(ast.Name(helper, ast.Load()), [node], []), node)


class _Widening(ast.NodeTransformer):
    def visit_MatchValue(self, node: ast.MatchValue) -> ast.AST:
        return node  # A pattern has no room for a call.

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        node.left, node.right = _through("__wide__", node.left), _through("__wide__", node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        node.value = _through("__wide__", node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node.func:
            case ast.Attribute(value, name) if name in _ADDING_UP:
                node.func.value = _through("__wide__", value)
                # `bag.add([1])` is a method of the program's own, and must get its list.
                of_numpy = isinstance(value, ast.Name) and value.id in ("np", "numpy")
                helper = "__wide_argument__" if of_numpy else "__wide__"
                node.args = [_through(helper, each) for each in node.args]
            case ast.Name(name) if name in _ADDING_UP:
                node.args = [_through("__wide__", each) for each in node.args]
            case ast.Attribute(attr=name) | ast.Name(name) if name in _INDEXING:
                counts = slice(name == "repeat" and len(node.args) > 1, None)
                node.args[counts] = [_through("__narrow__", each) for each in node.args[counts]]
        return _through("__wide__", node)
