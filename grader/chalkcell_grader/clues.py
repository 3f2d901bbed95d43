"""The likely cause of an error in running code, with the names and values involved."""

import ast
import builtins
import difflib
import functools
import os
import re
import sys
from collections.abc import Iterable

from .show import shorten

Clue = tuple[str, dict[str, str]]

_NO_CLUE: Clue = ("", {})
_NEEDS_A_COMPUTER = frozenset(
    "tkinter _tkinter turtle turtledemo idlelib curses _curses readline termios tty pty pwd grp "
    "resource syslog dbm venv ensurepip winreg winsound msvcrt _multiprocessing _posixshmem "
    "pygame PyQt5 PyQt6 PySide6 wx torch tensorflow selenium pyautogui".split()
)
_OTHER_LANGUAGES = {"null": "None", "nil": "None", "length": "len", "printf": "print"}

# These hold wherever the error was raised.
_BY_MESSAGE: dict[type[BaseException], dict[str, str]] = {
    UnboundLocalError: {"unbound-local": r"variable '(?P<name>\w+)'"},
    RecursionError: {"recursion": ""},
    MemoryError: {"memory": ""},
    OverflowError: {"memory": "index-sized integer"},
    EOFError: {"no-input": "reading a line"},
    SystemExit: {"exit": ""},
    RuntimeError: {
        "no-threads": r"can't start new thread",
        "changed-in-loop": r"changed size during iteration",
    },
    OSError: {"no-threads": r"does not support processes"},
}
# These speak of the learner's line, so they hold only when that line raised the error itself.
_BY_MESSAGE_ON_THE_LINE: dict[type[BaseException], dict[str, str]] = {
    TypeError: {
        "none-used": r"'NoneType'|not NoneType",
        "text-and-number": r"concatenate str \(not \"(?:int|float)\"|'(?:int|float)' and 'str'"
        r"|'str' and '(?:int|float)'|multiply sequence by non-int of type '(?:str|float)'"
        r"|'str' object cannot be interpreted",
        "not-called": r"'(?:builtin_function_or_method|function|method)' object is not "
        r"(?:subscriptable|iterable)",
        "operand-types": r"(?:operand type\(s\) for .*:|between instances of) "
        r"'(?P<left>\w+)' and '(?P<right>\w+)'",
        "no-length": r"object of type '(?P<type>\w+)' has no len",
        "join-text": r"expected str instance, (?P<type>\w+) found",
        "unhashable": r"unhashable type: '(?P<type>\w+)'",
        "not-callable": r"'(?P<type>\w+)' object is not callable",
        "not-subscriptable": r"'(?P<type>\w+)' object is not subscriptable",
        "not-iterable": r"'(?P<type>\w+)' object is not iterable",
        "immutable": r"'(?P<type>str|tuple)' object does not support item assignment",
        "text-as-position": r"indices must be integers.*not '?str",
        "whole-number": r"indices must be integers|cannot be interpreted as an integer",
        "arguments": r"^(?P<name>[\w.<>]+)\(\) (?:missing \d|takes |got an unexpected|got multi)",
    },
    ValueError: {
        "not-a-number": r"(?:invalid literal for int\(\).*?|convert string to float): (?P<text>.*)",
        "unpack": r"values to unpack",
        "nothing-to-pick": r"^(?:max|min)\(\) .*empty",
    },
    AttributeError: {"none-used": r"^'NoneType'"},
    AssertionError: {"assertion": ""},
}


def find(
    error: BaseException,
    message: str,
    node: ast.AST | None,
    scope: dict[str, object],
    code: str,
    direct: bool,
) -> Clue:
    tables = (_BY_MESSAGE, _BY_MESSAGE_ON_THE_LINE) if direct else (_BY_MESSAGE,)
    for table in tables:
        for kind, patterns in table.items():
            for clue, pattern in patterns.items() if isinstance(error, kind) else ():
                if match := re.search(pattern, message):
                    return clue, match.groupdict()
    match error:
        case ModuleNotFoundError(name=str(name)):
            return _missing_module(name.partition(".")[0])
        case ModuleNotFoundError() if found := re.search(r"module '(\w+)", message):
            return _missing_module(found[1])
        case FileNotFoundError(filename=str(name)):
            return _suggesting("missing-file", name, os.listdir())
    return _on_the_line(error, node, scope, code) if direct else _NO_CLUE


def _on_the_line(
    error: BaseException, node: ast.AST | None, scope: dict[str, object], code: str
) -> Clue:
    match error, node:
        case NameError(name=str(name)), _:
            if name in sys.stdlib_module_names and re.search(rf"\b{name}\.", code):
                return "not-imported", {"name": name}
            # Nearly every short word is a little like some built-in.
            close = _OTHER_LANGUAGES.get(name) or closest(name, scope)
            return _with_suggestion(
                "unknown-name", name, close or closest(name, vars(builtins), 0.8)
            )
        case AttributeError(name=str(name)), _:
            clue, details = _suggesting("unknown-attribute", name, dir(error.obj))
            owner = getattr(error.obj, "__name__", type(error.obj).__name__)
            return clue, {**details, "type": str(owner)}
        case ZeroDivisionError(), (
            ast.BinOp(op=ast.Div() | ast.FloorDiv() | ast.Mod(), right=divisor)
            | ast.AugAssign(op=ast.Div() | ast.FloorDiv() | ast.Mod(), value=divisor)
        ):
            if isinstance(divisor, ast.Constant):
                return "zero-written", {}
            return "zero-division", {"divisor": _text(divisor)}
        case IndexError(), ast.Subscript(value=ast.Name(id=name)):
            items = scope.get(name)
            if isinstance(items, list | tuple | str):
                size = {"name": name, "length": str(len(items)), "last": str(len(items) - 1)}
                return "past-the-end" if items else "empty-sequence", size
        case KeyError(args=[key]), ast.Subscript(value=container):
            mapping = scope.get(container.id) if isinstance(container, ast.Name) else None
            keys = list(mapping)[:1000] if isinstance(mapping, dict) else []
            close = closest(key, keys, 0.8) if isinstance(key, str) else None
            details = {"name": _text(container), "key": shorten(repr(key), 80)}
            if close:
                return "missing-key-close", {**details, "close": repr(close)}
            return "missing-key", details
    return (
        ("index", {})
        if isinstance(error, IndexError) and isinstance(node, ast.Subscript)
        else _NO_CLUE
    )


def _missing_module(name: str) -> Clue:
    if name in _NEEDS_A_COMPUTER:
        return "not-in-browser", {"name": name}
    if name in sys.modules:  # The package is there; one of its parts is not.
        return _NO_CLUE
    return _suggesting("missing-module", name, sorted(sys.stdlib_module_names - {name}), 0.8)


def _suggesting(clue: str, name: str, known: Iterable[object], cutoff: float = 0.7) -> Clue:
    return _with_suggestion(clue, name, closest(name, known, cutoff))


def _with_suggestion(clue: str, name: str, close: str | None) -> Clue:
    return (f"{clue}-close", {"name": name, "close": close}) if close else (clue, {"name": name})


def closest(name: str, known: Iterable[object], cutoff: float = 0.7) -> str | None:
    """The known name that `name` is most likely a slip for."""
    public = tuple(each for each in known if isinstance(each, str) and not each.startswith("_"))
    return _closest(name[:100], public, cutoff)


@functools.lru_cache(maxsize=32)  # A misspelling fails every case in the same way.
def _closest(name: str, known: tuple[str, ...], cutoff: float) -> str | None:
    by_folded = {each.casefold(): each for each in reversed(known) if each != name}
    matches = difflib.get_close_matches(name.casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


# The first call imports a module. Here that happens once, rather than after each rollback.
ast.unparse(ast.Pass())


@functools.lru_cache(maxsize=16)
def _text(node: ast.expr) -> str:
    return shorten(ast.unparse(node), 80)
