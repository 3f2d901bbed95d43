"""The likely cause of a `TypeError` on the learner's own line."""

import ast
import re

from .causes import NO_CAUSE, Cause, ErrorContext, source_text

_FUNCTION = "(?:builtin_function_or_method|function|method)"
_LAZY = "(?:set|frozenset|dict_keys|dict_values|dict_items|map|filter|zip|enumerate|generator)"

# The first that matches wins.
_BY_MESSAGE = {
    "placeholder": r"\bellipsis\b",
    "none-used": r"'NoneType'|not \"?NoneType|NoneType found",
    "not-called": rf"'{_FUNCTION}'(?! object does not)|not \"{_FUNCTION}\"|^type '\w+' is not subs",
    "caret": r"operand type\(s\) for \^=?: '(?:int|float)' and '(?:int|float)'",
    "text-and-number": r"concatenate str \(not \"(?:int|float)\"|'(?:int|float)' and 'str'"
    r"|'str' and '(?:int|float)'|multiply sequence by non-int of type 'str'|real number, not str"
    r"|^type str doesn't define __round__|bad operand type for .*: 'str'",
    "text-remainder": r"not all arguments converted during string formatting",
    "repeat-count": r"multiply sequence by non-int",
    "list-plus-item": r"concatenate list \(not \"(?!tuple)",
    "operand-types": r"(?:operand type\(s\) for |^')(?P<operator>[^ :']+).*?(?::|instances of) "
    r"'(?P<left>[\w.]+)' and '(?P<right>[\w.]+)'",
    "no-length": r"object of type '(?P<type>\w+)' has no len",
    "join-text": r"expected str instance, (?P<type>\w+) found",
    "unhashable-list": r"unhashable type: 'list'",
    "unhashable": r"unhashable type: '(?P<type>[\w.]+)'",
    "module-called": r"'module' object is not callable",
    "not-callable": r"'(?P<type>[\w.]+)' object is not callable",
    "no-positions": rf"'(?P<type>{_LAZY})' object is not subscriptable",
    "not-subscriptable": r"'(?P<type>\w+)' object is not subscriptable",
    "unpack-one": r"cannot unpack non-iterable (?P<type>\w+) object",
    "not-iterable": r"'(?P<type>\w+)' (?:object )?is not (?:a container or )?iterable",
    "immutable": r"'(?P<type>str|tuple)' object does(?: not|n't) support item",
    "text-as-position": r"indices must be integers.*not '?str",
    "comma-in-position": r"indices must be integers.*not '?tuple",
    "fraction-as-count": r"indices must be integers.*not '?float|'float' object cannot be interp",
    "whole-number": r"indices must be integers|cannot be interpreted as an integer",
    "method-of-other-type": r"^descriptor '(?P<name>\w+)' (?:for|requires a) '(?P<type>[\w.]+)' "
    r".* a '(?P<given>[\w.]+)'",
    "no-init": r"^(?P<name>[A-Z]\w*)\(\) takes no arguments$",
    "no-object": r"(?P<type>\w+)\.(?P<name>\w+)\(\) missing \d+ required [\w ]+: 'self'",
    "arguments": r"^(?:[\w.<>]+<locals>\.)?(?P<name>[\w.<>]+)\(\) "
    r"(?:missing \d|takes |got an unexpected|got multi)",
}


def find(context: ErrorContext) -> Cause | None:
    found = context.direct and isinstance(context.error, TypeError) and context.match(_BY_MESSAGE)
    return _narrowed(*found, context) if found else None


def _narrowed(cause: str, details: dict[str, str], context: ErrorContext) -> Cause:
    """One message of Python's can have several causes, which the line and its values tell apart."""
    match cause, context.node:
        case "repeat-count", ast.BinOp(left=a, right=b) | ast.AugAssign(target=a, value=b) if (
            _is_text(a, context) or _is_text(b, context)
        ):
            return "text-from-input" if _reads_input(context) else "repeat-text", {}
        case "text-remainder", ast.BinOp(left=a, right=b) | ast.AugAssign(target=a, value=b) if (
            _is_a_remainder(a, b, context)
        ):
            return _narrowed("text-and-number", details, context)
        case "text-remainder", _:
            return NO_CAUSE
        case "text-and-number", _ if _reads_input(context):
            return "text-from-input", {}
        case "text-and-number", _ if operand := _text_that_is_no_number(context):
            return "text-not-a-number", {"name": source_text(operand)}
        case "fraction-as-count", _ if not _comes_from_division(context):
            return "float-as-count", {}
        case "not-called", ast.BinOp(left=ast.Name(id=name)) | ast.AugAssign(
            target=ast.Name(id=name)
        ) if name not in context.scope:
            return "built-in-as-variable", {"name": name}
        case "not-iterable", ast.AugAssign(op=ast.Add()):
            return "list-plus-item", {}
        case "not-iterable", _ if details["type"] == "int" and _is_looped_over(context):
            return "loop-over-number", {}
        case "whole-number", ast.Call(func=ast.Name(id="range")) if "'list'" in context.message:
            return "range-of-items", {}
        case "arguments", _ if _lacks_self(details["name"], context):
            return "missing-self", {}
    return cause, details


def _reads_input(context: ErrorContext) -> bool:
    return bool(re.search(r"\binput\(", context.code))


def _is_text(node: ast.expr, context: ErrorContext) -> bool:
    match node:
        case ast.JoinedStr() | ast.Call(func=ast.Name(id="input" | "str")):
            return True
    return isinstance(context.value(node), str)


def _is_a_remainder(left: ast.expr, right: ast.expr, context: ErrorContext) -> bool:
    """After a text, `%` fills in a format, which is meant if the text is written out or has one."""
    text = context.value(left)
    is_a_format = isinstance(left, ast.Constant | ast.JoinedStr) or (
        isinstance(text, str) and "%" in text
    )
    return not is_a_format and type(context.value(right)) in (int, float)


def _text_that_is_no_number(context: ErrorContext) -> ast.expr | None:
    """An operand for which no conversion would help."""
    match context.node:
        case ast.BinOp(op=ast.Add() | ast.Mult()) | ast.AugAssign(op=ast.Add() | ast.Mult()):
            return None  # These work on text too.
        case ast.BinOp(left=a, right=b) | ast.AugAssign(target=a, value=b):
            operands = [a, b]
        case ast.Compare(left=a, comparators=others):
            operands = [a, *others]
        case ast.UnaryOp(operand=a) | ast.Call(args=[a]):
            operands = [a]
        case _:
            return None
    for each in operands:
        if type(text := context.value(each)) is str and not isinstance(each, ast.Constant):
            try:
                float(text)
            except ValueError:
                return each
    return None


def _comes_from_division(context: ErrorContext) -> bool:
    """Whether there is a `/` in what failed, or in a line that sets one of its variables."""
    failed = [*ast.walk(context.node)] if context.node else []
    names = {it.id for it in failed if isinstance(it, ast.Name)}
    sources = [
        line
        for line in ast.walk(context.tree)
        if isinstance(line, ast.Assign | ast.AugAssign)
        for it in ast.walk(line)
        if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store) and it.id in names
    ]
    parts = [*failed, *(part for line in sources for part in ast.walk(line))]
    return any(isinstance(it, ast.Div) for it in parts)


def _is_looped_over(context: ErrorContext) -> bool:
    """Python 3.11 blames the whole loop, and later versions what follows `in`."""
    node, parent = context.node, context.parent
    is_iterated = isinstance(parent, ast.For | ast.comprehension) and parent.iter is node
    # In `for n in list(5)` it is the call that fails.
    is_a_count = not isinstance(node, ast.Call) or ast.unparse(node.func) in ("len", "int")
    is_the_loop = isinstance(node, ast.For | ast.ListComp | ast.GeneratorExp)
    return is_the_loop or (is_iterated and is_a_count)


def _lacks_self(qualified: str, context: ErrorContext) -> bool:
    owner, _, name = qualified.rpartition(".")
    return bool(re.search(r"takes \d+ positional", context.message)) and any(
        not method.decorator_list and "self" not in [each.arg for each in method.args.args[:1]]
        for node in ast.walk(context.tree)
        if isinstance(node, ast.ClassDef) and node.name == owner.rpartition(".")[2]
        for method in node.body
        if isinstance(method, ast.FunctionDef) and method.name == name
    )
