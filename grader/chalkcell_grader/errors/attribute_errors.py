"""Why an attribute was not found."""

import ast
import inspect
import sys
from types import ModuleType

from .causes import Cause, ErrorContext, closest, suggesting
from .name_errors import MODULE_OF

_FOREIGN_METHODS: dict[type, dict[str, str]] = {
    list: {"add": "append", "push": "append", "find": "index", "indexOf": "index"},
    set: {"append": "add", "push": "add"},
    str: {"trim": "strip", "toUpperCase": "upper", "toLowerCase": "lower", "indexOf": "find"},
    dict: {"iteritems": "items"},
}


def find(context: ErrorContext) -> Cause | None:
    match context.error:
        case AttributeError(name=str(name), obj=owner) if (
            context.direct and "has no attribute" in context.message
        ):
            return _unknown_attribute(name, owner, context)
    return None


def _unknown_attribute(name: str, owner: object, context: ErrorContext) -> Cause:
    if owner is None:
        return "none-used", {}
    if owner is ...:
        return "placeholder", {}
    if inspect.isroutine(owner):
        return _of_a_function(name, owner.__name__, context)
    is_named = isinstance(owner, type | ModuleType)
    kind = str(getattr(owner, "__name__", "") if is_named else type(owner).__name__)
    if is_named and kind == "math" and name in ("max", "min", "sum", "abs", "round"):
        return "function-not-method", {"name": name, "type": kind, "close": name}
    if type(owner) in (list, tuple, str, dict, set):
        if name in ("len", "length", "size"):
            return "function-not-method", {"name": name, "type": kind, "close": "len"}
        if name in ("sum", "max", "min"):
            return "function-not-method", {"name": name, "type": kind, "close": name}
        if type(owner) in (str, tuple) and hasattr(list, name):
            return "immutable", {"type": kind}
    known = () if type(owner) in (int, float) else dir(owner)  # No beginner meant `bit_length`.
    close = _FOREIGN_METHODS.get(type(owner), {}).get(name) or closest(name, known, 0.75)
    if not close and not is_named and _sets_attribute(kind, name, context.tree):
        return "attribute-not-set", {"name": name, "type": kind}
    return suggesting("unknown-attribute", name, close, type=kind)


def _of_a_function(name: str, function: str, context: ErrorContext) -> Cause:
    """The function may lack only its brackets, or stand where a module or a variable was meant."""
    details = {"name": name, "function": function}
    match context.node:
        case ast.Attribute(value=ast.Name(id=typed)) | ast.Call(ast.Attribute(ast.Name(id=typed))):
            # As after `from random import random`.
            if typed in sys.stdlib_module_names and hasattr(sys.modules.get(typed), name):
                return "function-for-module", {**details, "module": typed}
            if typed not in context.scope and typed != "input":  # Built in, and needs arguments.
                if name in MODULE_OF:
                    return "function-for-module", {**details, "module": MODULE_OF[name]}
                return "built-in-as-variable", {"name": typed}
    return "function-attribute", details


def _sets_attribute(class_name: str, name: str, tree: ast.Module) -> bool:
    return not name.startswith("__") and any(
        isinstance(part, ast.Attribute) and isinstance(part.ctx, ast.Store) and part.attr == name
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef) and node.name == class_name
        for part in ast.walk(node)
    )
