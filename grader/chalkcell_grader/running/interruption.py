"""Ends code from outside, whatever it catches."""

import ast
import builtins

_NAME = "__interruption__"


class Interruption(BaseException):
    """Not an `Exception`, so that `except Exception` lets it through."""


class OutOfTime(Interruption):
    pass


def let_interruptions_through(tree: ast.Module) -> bool:
    """A bare `except` in a loop would catch one, and then run for ever. True if there is one."""
    tries = (node for node in ast.walk(tree) if isinstance(node, ast.Try))
    found = [node for node in tries if any(map(_catches_all, node.handlers))]
    for node in found:
        handler = ast.ExceptHandler(ast.Name(_NAME, ast.Load()), None, [ast.Raise()])
        handler = ast.fix_missing_locations(ast.copy_location(handler, node.handlers[0]))
        node.handlers.insert(0, handler)
    return bool(found)


def _catches_all(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or "BaseException" in ast.unparse(handler.type)


vars(builtins)[_NAME] = Interruption
