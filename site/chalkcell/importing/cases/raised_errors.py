"""Which errors a statement of a test raises on purpose, and so whether it can fail an answer."""

import ast
from collections.abc import Iterable

from chalkcell_grader.syntax.scopes import FUNCTIONS
from chalkcell_grader.syntax.syntax_tree import called_name

_ANY_ERROR = {"Exception", "BaseException"}
_PYTEST = {"raises", "warns", "fail"}


class RaisedErrors:
    """For a whole notebook. It knows each function as it was last defined."""

    def __init__(self) -> None:
        self._of_function: dict[str, set[str]] = {}

    def learn(self, code: ast.AST | None) -> None:
        """Takes note of the functions and methods that it defines, the inner ones first."""
        for child in ast.iter_child_nodes(code) if code else ():
            self.learn(child)
        if isinstance(code, FUNCTIONS):
            self._of_function[code.name] = self._of_all(code.body)

    def ignore(self, functions: Iterable[str]) -> None:
        self._of_function |= {name: set() for name in functions}

    def of(self, node: ast.AST) -> set[str]:
        """The names of the errors that get out of it."""
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                return set()
            case ast.Assert(test=test):
                return set() if _is_always_true(test) else {"AssertionError"}
            case ast.Raise(exc=error):
                return {_last_name(error) or "Exception"}
            case ast.Try():
                return self._of_try(node)
            case ast.With(items=[ast.withitem(context_expr=ast.Call() as call)]) if (
                called_name(call) == "suppress"
            ):
                return _uncaught(self._of_all(node.body), set(map(_last_name, call.args)))
        # Of a function whose code is not at hand, such as NumPy's, only the name can tell.
        name = called_name(node)
        by_name = {"AssertionError"} if name.startswith("assert") or name in _PYTEST else set()
        return self._of_function.get(name, by_name) | self._of_all(ast.iter_child_nodes(node))

    def _of_try(self, node: ast.Try) -> set[str]:
        raised, handled, swallows = self._of_all(node.body), set[str](), False
        for handler in node.handlers:
            kinds = handler.type.elts if isinstance(handler.type, ast.Tuple) else [handler.type]
            left = _uncaught(raised, {_last_name(kind) or "BaseException" for kind in kinds})
            own = self._of_all(handler.body)
            swallows |= left != raised and not own
            raised, handled = left, handled | own
        # If a handler swallows the failed `assert`, one that raises at a crash tests no result.
        after = self._of_all([*node.orelse, *node.finalbody])
        return raised | after | (set() if swallows else handled)

    def _of_all(self, nodes: Iterable[ast.AST]) -> set[str]:
        return set[str]().union(*map(self.of, nodes))


def _last_name(node: ast.AST | None) -> str:
    node = node.func if isinstance(node, ast.Call) else node
    return getattr(node, "id", "") or getattr(node, "attr", "")


def _uncaught(raised: set[str], caught: set[str]) -> set[str]:
    return set() if caught & _ANY_ERROR else raised - caught


def _is_always_true(test: ast.expr) -> bool:
    match test:
        case ast.Tuple(elts=[_, *_]) | ast.GeneratorExp() | ast.Lambda():
            return True  # As in `assert (x == 1, "message")`.
        case ast.Constant(value=value):
            return bool(value)
        case ast.BoolOp(op=ast.Or(), values=values):  # As in `assert f(1) == 2 or 3`.
            return any(map(_is_always_true, values))
    return False
