"""Why a name, an attribute or a module was not found."""

import ast
import builtins
import functools
import inspect
import os
import re
import sys
from types import ModuleType

from chalkcell_grader.syntax.scopes import COMPREHENSIONS, FUNCTIONS_AND_LAMBDAS

from .causes import NO_CAUSE, Cause, ErrorContext, closest, parents, suggesting

_NEEDS_A_COMPUTER = frozenset(
    "tkinter _tkinter turtle turtledemo idlelib curses _curses readline termios tty pty pwd grp "
    "resource syslog dbm venv ensurepip winreg winsound msvcrt _multiprocessing _posixshmem "
    "pygame PyQt5 PyQt6 PySide6 wx torch tensorflow selenium pyautogui".split()
)
_WELL_KNOWN_PACKAGES = frozenset(
    "numpy pandas matplotlib scipy sklearn seaborn sympy requests networkx statsmodels PIL yaml "
    "toml regex chalkplot".split()
)
_SHORT_FOR = {
    "np": "numpy",
    "pd": "pandas",
    "plt": "matplotlib.pyplot",
    "sns": "seaborn",
    "nx": "networkx",
    "plot": "chalkplot",
}
_OFTEN_IMPORTED = {
    "math": "sqrt pi sin cos tan log exp floor ceil factorial gcd isclose inf",
    "random": "randint randrange shuffle choice",
    "collections": "Counter defaultdict deque namedtuple",
    "itertools": "combinations permutations",
    "functools": "reduce lru_cache",
    "statistics": "mean median stdev",
    "dataclasses": "dataclass",
    "fractions": "Fraction",
    "decimal": "Decimal",
    "pathlib": "Path",
    "time": "sleep",
    "copy": "deepcopy",
}
_MODULE_OF = {name: module for module, names in _OFTEN_IMPORTED.items() for name in names.split()}
_FOREIGN_VALUES = {"null": "None", "nil": "None", "NULL": "None", "this": "self", "Math": "math"}
_FOREIGN_FUNCTIONS = {
    "length": "len",
    "printf": "print",
    "println": "print",
    "raw_input": "input",
    "string": "str",
    "integer": "int",
}
_FOREIGN_METHODS: dict[type, dict[str, str]] = {
    list: {"add": "append", "push": "append", "find": "index", "indexOf": "index"},
    set: {"append": "add", "push": "add"},
    str: {"trim": "strip", "toUpperCase": "upper", "toLowerCase": "lower", "indexOf": "find"},
    dict: {"iteritems": "items"},
}
_SCOPES = (*FUNCTIONS_AND_LAMBDAS, *COMPREHENSIONS, ast.ClassDef, ast.Module)


def find(context: ErrorContext) -> Cause | None:
    match context.error:
        case ModuleNotFoundError(name=str(name)):
            return _missing_module(name.partition(".")[0])
        case ModuleNotFoundError() if found := re.search(r"module '(\w+)", context.message):
            return _missing_module(found[1])
        case _ if not context.direct:
            return None
        case UnboundLocalError() if found := re.search(r"variable '(\w+)'", context.message):
            return _unbound_local(found[1], context)
        case NameError(name=str(name)):
            return (
                _not_imported(name, context) or _elsewhere(name, context) or _unknown(name, context)
            )
        case AttributeError(name=str(name)) if "has no attribute" in context.message:
            return _unknown_attribute(name, context.error.obj, context)
    return None


def _missing_module(name: str) -> Cause:
    if name in _NEEDS_A_COMPUTER:
        return "not-in-browser", {"name": name}
    if name in sys.modules:  # The package is there; one of its parts is not.
        return NO_CAUSE
    if name in _WELL_KNOWN_PACKAGES:
        return "missing-package", {"name": name}
    own = [file.removesuffix(".py") for file in os.listdir() if file.endswith(".py")]
    known = [*own, *sorted(_WELL_KNOWN_PACKAGES | sys.stdlib_module_names)]
    return suggesting("missing-module", name, _SHORT_FOR.get(name) or closest(name, known, 0.8))


@functools.lru_cache(maxsize=4)  # A missing name fails every case in the same way.
def _bindings(name: str, tree: ast.Module) -> list[tuple[int, ast.AST]]:
    """Each line that gives the name a value, with the function or other scope that it is in."""
    found: list[tuple[int, ast.AST]] = []
    for node in ast.walk(tree):
        match node:
            case (
                ast.Name(id=bound, ctx=ast.Store())
                | ast.arg(arg=bound)
                | ast.FunctionDef(name=bound)
                | ast.ClassDef(name=bound)
                | ast.alias(asname=str(bound))
                | ast.alias(name=bound)
            ) if bound == name:
                around = list(parents(node, tree))
                scope = next(each for each in around if isinstance(each, _SCOPES))
                if not isinstance(around[0], ast.AugAssign):  # `n += 1` needs a value already.
                    found.append((node.lineno, scope))
    return sorted(found, key=lambda each: each[0])


def _functions_around(context: ErrorContext) -> list[ast.AST]:
    return [each for each in context.around() if isinstance(each, FUNCTIONS_AND_LAMBDAS)]


def _unbound_local(name: str, context: ErrorContext) -> Cause:
    scopes = [scope for _, scope in _bindings(name, context.tree)]
    if any(each in scopes for each in _functions_around(context)[1:]):
        return "unbound-outer", {"name": name, "word": "nonlocal"}
    outside = context.scope.get(name, vars(builtins).get(name))
    if callable(outside) and _is_called(context):
        return "hidden-function", {"name": name}
    if name in context.scope:
        return "unbound-outer", {"name": name, "word": "global"}
    return "unbound-local", {"name": name}


def _not_imported(name: str, context: ErrorContext) -> Cause | None:
    if _bindings(name, context.tree):
        return None
    if renamed := re.search(rf"\bimport {name} as (\w+)", context.code):
        return "imported-as", {"name": name, "close": renamed[1]}
    if isinstance(context.parent, ast.Attribute):
        # `string.upper()` and `queue.append(1)` are about a variable with a module's name.
        if any(hasattr(kind, context.parent.attr) for kind in (str, list)) and name != "copy":
            return None
        if name in _SHORT_FOR:
            return "not-imported", {"name": name, "line": f"import {_SHORT_FOR[name]} as {name}"}
        if name in _WELL_KNOWN_PACKAGES or name in sys.stdlib_module_names - {"this"}:
            return "not-imported", {"name": name, "line": f"import {name}"}
    # Unless they are called, `mean` and `choice` are more likely variables that were never set.
    is_meant = _is_called(context) or name in ("pi", "inf", "dataclass")
    if is_meant and (module := _MODULE_OF.get(name)) and not closest(name, context.scope, 0.8):
        line = f"from {module} import {name}"
        return "in-a-module", {"name": name, "module": module, "line": line}
    return None


def _elsewhere(name: str, context: ErrorContext) -> Cause | None:
    """The code does give the name a value, but not where or when it is read."""
    around = list(context.around())
    in_class = any(isinstance(each, ast.ClassDef) for each in around)
    if in_class and "self" in context.scope and name in dir(context.scope["self"]):
        return "needs-self", {"name": name}
    if name == "self" and in_class:
        return ("missing-self", {}) if _functions_around(context) else None
    bindings = _bindings(name, context.tree)
    if re.search(rf"\b(?:del|global|except .* as) .*\b{name}\b", context.code) or not bindings:
        return None
    if reachable := [line for line, scope in bindings if scope in around]:
        return "not-yet-set", {"name": name, "line": str(reachable[0])}
    match bindings[0][1]:
        case ast.FunctionDef(name=function) if not closest(name, context.scope, 0.8):
            return "local-name", {"name": name, "function": function}
        case scope if isinstance(scope, COMPREHENSIONS) and not closest(name, context.scope, 0.8):
            return "loop-name", {"name": name}
    return None


def _unknown(name: str, context: ErrorContext) -> Cause:
    foreign = (_FOREIGN_FUNCTIONS if _is_called(context) else _FOREIGN_VALUES).get(name)
    # Nearly every short name resembles a built-in, so a mistyped variable is not matched to one.
    usable = (
        vars(builtins) if _is_called(context) or name[0].isupper() else ("True", "False", "None")
    )
    if close := foreign or closest(name, context.scope) or closest(name, usable, 0.75):
        return "unknown-name-close", {"name": name, "close": close}
    if _is_called(context):
        return "unknown-function", {"name": name}
    match context.parent:
        case ast.Call() | ast.keyword() | ast.Assign() | ast.List() | ast.Dict() | ast.Tuple():
            return "unknown-word", {"name": name}
        case ast.Compare(ops=[ast.Eq() | ast.NotEq()], comparators=[right]) if (
            right is context.node
        ):
            return "unknown-word", {"name": name}
        case ast.Subscript(slice=index) if index is context.node:
            return "unknown-word", {"name": name}
    return "unknown-name", {"name": name}


def _is_called(context: ErrorContext) -> bool:
    return isinstance(context.parent, ast.Call) and context.parent.func is context.node


def _unknown_attribute(name: str, owner: object, context: ErrorContext) -> Cause:
    if owner is None:
        return "none-used", {}
    if owner is ...:
        return "placeholder", {}
    if inspect.isroutine(owner):
        return "function-attribute", {"name": name, "function": owner.__name__}
    is_named = isinstance(owner, type | ModuleType)
    kind = str(getattr(owner, "__name__", "") if is_named else type(owner).__name__)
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


def _sets_attribute(class_name: str, name: str, tree: ast.Module) -> bool:
    return not name.startswith("__") and any(
        isinstance(part, ast.Attribute) and isinstance(part.ctx, ast.Store) and part.attr == name
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef) and node.name == class_name
        for part in ast.walk(node)
    )
