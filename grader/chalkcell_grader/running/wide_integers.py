"""Has a program calculate with NumPy's 64-bit integers, as it would on a laptop.

In a browser, NumPy's default integer has 32 bits, and overflows silently at two thousand million.
A result that fits is made narrow again, so nothing else about the program changes.
"""

import ast
import math
import operator
import sys
from collections.abc import Callable
from typing import Any

from chalkcell_grader.syntax.syntax_tree import call_of, called_name, rewrite

_OPERATORS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Pow: "pow",
    ast.LShift: "lshift",
    ast.MatMult: "matmul",
}
_GROWING = frozenset(
    "sum nansum prod cumsum cumprod dot vdot inner outer matmul einsum trace convolve square power "
    "multiply add subtract left_shift matrix_power polyval kron cross reduce accumulate".split()
)
# With `dtype=int`, these make a table that is filled later, when it could not be widened.
_TABLES = ("zeros", "ones", "empty", "full")


def widen(tree: ast.Module) -> None:
    """The program then needs `HELPERS` among its names."""
    rewrite(tree, _widened)
    ast.fix_missing_locations(tree)


def _has(value: Any, dtype: str) -> bool:
    numpy = sys.modules.get("numpy")
    return bool(numpy and isinstance(value, numpy.ndarray | numpy.integer) and value.dtype == dtype)


def _wide(value: Any) -> Any:
    return value.astype("int64") if _has(value, "int32") else value


def _narrow(value: Any, *sources: Any) -> Any:
    if not _has(value, "int64") or any(_has(each, "int64") for each in sources):
        return value
    narrow = value.astype("int32")
    return narrow if (narrow == value).all() else value


def _operate(name: str, left: Any, right: Any, in_place: bool = False) -> Any:
    usual = getattr(operator, "i" * in_place + name)
    if not (_has(left, "int32") or _has(right, "int32")):
        return usual(left, right)
    result = _narrow(getattr(operator, name)(_wide(left), _wide(right)), left, right)
    overflows = _has(result, "int64") and not _has(left, "int64")
    return usual(left, right) if in_place and not overflows else result


def _call(function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
    numpy, owner = sys.modules.get("numpy"), getattr(function, "__self__", None)
    homes = (
        str(getattr(each, "__module__", "")) for each in (function, type(owner), type(function))
    )
    of_numpy = any(home.startswith("numpy") for home in homes)
    has_output = "out" in named or len(arguments) > getattr(function, "nin", len(arguments))
    if not numpy or has_output or not (of_numpy or function in (sum, math.prod)):
        return function(*arguments, **named)

    def wide(value: Any) -> Any:
        is_listed = of_numpy and isinstance(value, list | range)
        return numpy.int64 if value is int else _wide(numpy.array(value) if is_listed else value)

    name, sources = function.__name__, (owner, *arguments)
    function = getattr(_wide(owner), name) if _has(owner, "int32") else function
    result = function(*map(wide, arguments), **{key: wide(it) for key, it in named.items()})
    stays_wide = name in _TABLES or named.get("dtype", int) is not int
    return result if stays_wide else _narrow(result, *sources)


HELPERS = {"__operate__": _operate, "__call_wide__": _call}


def _widened(node: ast.AST) -> ast.AST:
    match node:
        case ast.BinOp(left, op, right) if name := _OPERATORS.get(type(op)):
            return ast.copy_location(call_of("__operate__", ast.Constant(name), left, right), node)
        case ast.AugAssign(ast.Name() as target, op, value) if name := _OPERATORS.get(type(op)):
            before, in_place = ast.Name(target.id, ast.Load()), ast.Constant(True)
            call = call_of("__operate__", ast.Constant(name), before, value, in_place)
            return ast.copy_location(ast.Assign([target], call), node)
        case ast.Call(function, arguments, keywords):
            name, given = called_name(node), (*arguments, *(each.value for each in keywords))
            names_int = any(isinstance(each, ast.Name) and each.id == "int" for each in given)
            if name in _GROWING or (names_int and name in ("astype", "array", *_TABLES)):
                node.func, node.args = ast.Name("__call_wide__", ast.Load()), [function, *arguments]
    return node
