"""The likely cause of an error about a value, a position, a key, a file or a limit."""

import ast
import os

from chalkcell_grader.short_repr import brief

from .causes import Cause, ErrorContext, closest, source_text, suggesting

MAX_KEYS = 1000

# These hold wherever the error was raised.
_BY_MESSAGE: dict[type[BaseException], dict[str, str]] = {
    RecursionError: {"recursion": ""},
    MemoryError: {"memory": ""},
    OverflowError: {"memory": "index-sized integer|repeated string is too long"},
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
    ValueError: {
        "decimal-text": r"invalid literal for int\(\) with base 10: (?P<text>'-?\d*\.\d+')",
        "not-a-number": r"(?:invalid literal for int\(\).*?|convert string to float): (?P<text>.*)",
        "unpack": r"values to unpack",
        "nothing-to-pick": r"^(?:max|min)\(\) .*empty",
    },
    AssertionError: {"assertion": ""},
}


def find(context: ErrorContext) -> Cause | None:
    found = context.direct and _on_the_line(context)
    for table in (_BY_MESSAGE, _BY_MESSAGE_ON_THE_LINE) if context.direct else (_BY_MESSAGE,):
        for kind, patterns in table.items():
            found = found or (isinstance(context.error, kind) and context.match(patterns))
    if isinstance(context.error, FileNotFoundError) and isinstance(context.error.filename, str):
        return _missing_file(context.error.filename)
    return found or None


def _on_the_line(context: ErrorContext) -> Cause | None:
    match context.error, context.node:
        case ZeroDivisionError(), (
            ast.BinOp(op=ast.Div() | ast.FloorDiv() | ast.Mod(), right=divisor)
            | ast.AugAssign(op=ast.Div() | ast.FloorDiv() | ast.Mod(), value=divisor)
        ):
            if isinstance(divisor, ast.Constant):
                return "zero-written", {}
            return "zero-division", {"divisor": source_text(divisor)}
        case IndexError(), ast.Subscript(value=container) if "out of" in context.message:
            return _no_such_position(container, context)
        case KeyError(args=[key]), ast.Subscript(value=container) if type(key) is not slice:
            return _missing_key(key, container, context)
        case ValueError(), ast.Tuple() if "values to unpack" in context.message:
            loop = context.parent
            if isinstance(loop, ast.For | ast.comprehension):
                if isinstance(context.value(loop.iter), dict):
                    return "unpack-dict", {"name": source_text(loop.iter)}
                if isinstance(loop.iter, ast.Tuple):
                    return "unpack-lists", {}
    return None


def _no_such_position(container: ast.expr, context: ErrorContext) -> Cause:
    items, name = context.value(container), source_text(container)
    if not isinstance(items, list | tuple | str):
        return "index", {}
    size = {"name": name, "length": str(len(items)), "last": str(len(items) - 1)}
    if context.message.startswith("list assignment") and not isinstance(context.parent, ast.Delete):
        return "assigned-past-the-end", size
    return "past-the-end" if items else "empty-sequence", size


def _missing_key(key: object, container: ast.expr, context: ErrorContext) -> Cause:
    mapping = context.value(container)
    keys = [*zip(mapping, range(MAX_KEYS), strict=False)] if isinstance(mapping, dict) else []
    # By their text, so that `1` is close to `"1"`.
    by_text = {str(each): each for each, _ in keys if type(each) in (str, int)}
    text = str(key) if type(key) in (str, int) else ""
    close = text if text in by_text else not text.isdigit() and closest(text, by_text, 0.8)
    meant = brief(by_text[close], 80) if close else None
    return suggesting("missing-key", source_text(container), meant, key=brief(key, 80))


def _missing_file(name: str) -> Cause:
    paths = (os.path.join(at, file)[2:] for at, _, files in os.walk(".") for file in files)
    known = sorted(paths)
    base = name.replace("\\", "/").rpartition("/")[2]
    moved = next((path for path in known if os.path.basename(path) == base), None)
    close, folder = moved or closest(name, known, 0.8), os.path.dirname(name)
    is_on_a_computer = name.startswith(("/", "~")) or ":" in name
    if folder and not (close or is_on_a_computer or os.path.isdir(folder)):
        return "missing-folder", {"name": folder}
    return suggesting("missing-file", name, close)
