"""Why a name or a module was not found."""

import ast
import builtins
import functools
import os
import re
import sys
from types import ModuleType

from chalkcell_grader.syntax.scopes import COMPREHENSIONS, DEFINITIONS, FUNCTIONS_AND_LAMBDAS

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
MODULE_OF = {name: module for module, names in _OFTEN_IMPORTED.items() for name in names.split()}
_FOREIGN_VALUES = {"null": "None", "nil": "None", "NULL": "None", "this": "self", "Math": "math"}
_FOREIGN_FUNCTIONS = {
    "length": "len",
    "printf": "print",
    "println": "print",
    "raw_input": "input",
    "string": "str",
    "integer": "int",
}
_TAKE_NO_WORD = frozenset("abs float int len max min pow range round sorted str sum".split())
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
            if _is_compared_for_nothing(context) and not closest(name, context.scope, 0.8):
                return "double-equals", {"name": name}
            return (
                _not_imported(name, context) or _elsewhere(name, context) or _unknown(name, context)
            )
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
    if _is_compared_for_nothing(context):
        return "double-equals", {"name": name}
    own, *outer = _functions_around(context) or [context.tree]
    bindings = _bindings(name, context.tree)
    enclosing = next((it for it in outer if any(scope is it for _, scope in bindings)), None)
    if enclosing:
        parts = ast.walk(enclosing)
        is_function = any(isinstance(it, DEFINITIONS) and it.name == name for it in parts)
        is_variable = not is_function
    else:
        outside = context.scope.get(name, vars(builtins).get(name))
        if isinstance(outside, ModuleType) and isinstance(context.parent, ast.Attribute):
            return "hidden-module", {"name": name}
        is_function = callable(outside)
        is_variable = name in context.scope and not (is_function or isinstance(outside, ModuleType))
    if is_function and _is_called(context):
        return "hidden-function", {"name": name}
    lines = [line for line, scope in bindings if scope is own]
    is_set_above = any(line < getattr(context.node, "lineno", 0) for line in lines)
    # A function that sets the name before it reads it means its own variable, unless it updates it.
    if is_variable and (not is_set_above or _is_updated(name, context)):
        return "unbound-outer", {"name": name, "word": "nonlocal" if enclosing else "global"}
    # An `if` around the failing line has been entered, so it is not what skipped the setting.
    ifs = (it for it in ast.walk(own) if isinstance(it, ast.If) and it not in context.around())
    under_if = any(it.lineno <= line <= (it.end_lineno or 0) for it in ifs for line in lines)
    return "unbound-local", {"name": name, "set_under": "if" if under_if else ""}


def _is_updated(name: str, context: ErrorContext) -> bool:
    """As in `n += 1` and `n = n + 1`."""
    match next((it for it in (context.node, *context.around()) if isinstance(it, ast.stmt)), None):
        case ast.AugAssign(target=ast.Name(id=target)) | ast.Assign(targets=[ast.Name(id=target)]):
            return target == name
    return False


def _is_compared_for_nothing(context: ErrorContext) -> bool:
    """Whether the name is on the left of a statement such as `a == 0` or `a, b == 0, 1`."""
    statement = next((it for it in context.around() if isinstance(it, ast.stmt)), None)
    if not isinstance(statement, ast.Expr):
        return False
    items = statement.value.elts if isinstance(statement.value, ast.Tuple) else [statement.value]
    for at, item in enumerate(items):
        if isinstance(item, ast.Compare) and isinstance(item.ops[0], ast.Eq):
            return context.node in (*items[:at], item.left)
    return False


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
    if is_meant and (module := MODULE_OF.get(name)) and not closest(name, context.scope, 0.8):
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
    usable = [*vars(builtins)] if _is_called(context) else ["True", "False", "None"]
    if name[0].isupper():  # `Valueerror` and `Int` are slips, but `Alice` is none for `slice`.
        usable += [it for it in vars(builtins) if it[0].isupper() or it == name.lower()]
    if close := foreign or closest(name, context.scope) or closest(name, usable, 0.75):
        return "unknown-name-close", {"name": name, "close": close}
    if _may_be_text(name, context):
        return "unknown-word", {"name": name}
    if parameter := _unused_parameter(context):
        return "unused-parameter", {"name": name, "close": parameter}
    return "unknown-function" if _is_called(context) else "unknown-name", {"name": name}


def _may_be_text(name: str, context: ErrorContext) -> bool:
    if _is_called(context) or re.fullmatch(r"[a-z]\d*|\w*_\w*", name):  # These are no words.
        return False
    match context.parent:
        case ast.Call(func=ast.Name(id="print" | "input" | "open")):
            return True
        case ast.Call(func=ast.Name(id=function)):
            # Within a function, what is passed on is nearly always a variable.
            return function not in _TAKE_NO_WORD and not _functions_around(context)
        case ast.Call(func=ast.Attribute(value=ast.Name(id="math"))):
            return False
        case ast.Call() | ast.keyword() | ast.Assign() | ast.List() | ast.Dict() | ast.Tuple():
            return True
        case (
            ast.Compare(ops=[ast.Eq() | ast.NotEq()], comparators=[word])
            | ast.Subscript(slice=word)
        ):
            return word is context.node
    return False


def _unused_parameter(context: ErrorContext) -> str | None:
    """The function's only parameter that it never uses, if that could stand in the name's place."""
    function = next((it for it in context.around() if isinstance(it, ast.FunctionDef)), None)
    if not function or isinstance(context.parent, ast.AugAssign):
        return None
    used = {it.id for it in ast.walk(function) if isinstance(it, ast.Name)} | {"self", "cls", "_"}
    match [it.arg for it in function.args.args if it.arg not in used]:
        case [name] if name in context.scope:
            value, parent = context.scope[name], context.parent
            has_attribute = not isinstance(parent, ast.Attribute) or parent.attr in dir(type(value))
            return name if has_attribute and callable(value) == _is_called(context) else None
    return None


def _is_called(context: ErrorContext) -> bool:
    return isinstance(context.parent, ast.Call) and context.parent.func is context.node
