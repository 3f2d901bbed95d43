"""Why many values stood where Python needs one `True` or `False`."""

import ast

from chalkcell_grader.errors.causes import Cause, ErrorContext

from .live_data import value_of

_SIGNS: dict[type, str] = {ast.BitAnd: "&", ast.BitOr: "|"}


def find(context: ErrorContext) -> Cause | None:
    if isinstance(context.error, TypeError):
        return _joined_too_early(context)
    # Further inside a library, or in the author's code, the test is not the learner's.
    is_own = all(frame.f_code.co_name in ("__bool__", "__nonzero__") for frame in context.below)
    is_ambiguous = context.message.startswith("The truth value of")
    return _ambiguous(context) if is_own and is_ambiguous else None


def _sign(node: ast.AST | None) -> str | None:
    return _SIGNS.get(type(node.op)) if isinstance(node, ast.BinOp) else None


def _joined_too_early(context: ErrorContext) -> Cause | None:
    """In `x > 1 & x < 2`, it is `1 & x` that fails unless `x` holds integers."""
    node, outer = context.node, next((it for it in context.around() if not _sign(it)), None)
    if isinstance(node, ast.BinOp) and (sign := _sign(node)) and isinstance(outer, ast.Compare):
        # `flags & 1 == 0` means what it says.
        joins_a_test = _is_a_test(node.left, context) or _is_a_test(node.right, context)
        if len(outer.ops) > 1 or joins_a_test:
            return "data-brackets", {"sign": sign}
    return None


def _ambiguous(context: ErrorContext) -> Cause:
    node = context.node
    if isinstance(node, ast.If | ast.While | ast.IfExp | ast.Assert):  # As Python 3.11 has it.
        return "data-one-truth", {}
    if _is_in_a_condition(context):  # There, even a test that is rightly joined has many values.
        return "data-one-truth", {}
    # Later versions of Python blame the operand.
    if isinstance(context.parent, ast.BoolOp) and not _is_a_chain(node):
        node = context.parent
    match node:
        case ast.Compare(ops=[_, _, *_], comparators=[*middle, _]):
            if sign := next(filter(None, map(_sign, middle)), None):
                return "data-brackets", {"sign": sign}
            return "data-chain", {}
        case ast.Compare(left, [ast.In() | ast.NotIn()]) if _rank(left, context) == 1:
            return "data-in", {}
        case ast.BoolOp(op, values) if all(_is_a_test(each, context) for each in values):
            word, sign = ("and", "&") if isinstance(op, ast.And) else ("or", "|")
            return "data-and-or", {"word": word, "sign": sign}
        case ast.UnaryOp(ast.Not(), operand) if _is_a_test(operand, context):
            return "data-not", {}
        case ast.Call(ast.Name("max" | "min" as name), [_, _], []) if name not in context.scope:
            return "data-pairwise", {"name": name, "function": f"{name}imum"}
    return "data-one-truth", {}


def _is_a_chain(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Compare) and len(node.ops) > 1


def _rank(node: ast.expr, context: ErrorContext) -> object:
    return getattr(value_of(node, context), "ndim", None)


def _is_in_a_condition(context: ErrorContext) -> bool:
    inner = context.node
    for outer in context.around():
        if not isinstance(outer, ast.BoolOp | ast.UnaryOp):
            tests = getattr(outer, "ifs", [getattr(outer, "test", None)])
            return inner in tests and not isinstance(inner, ast.Call)
        inner = outer
    return False


def _is_a_test(node: ast.expr, context: ErrorContext) -> bool:
    """Whether it gives truth values, unlike the `weights` of `weights or default`."""
    match node:
        case ast.Compare() | ast.BoolOp() | ast.UnaryOp(op=ast.Invert() | ast.Not()):
            return True
        case ast.BinOp(left, ast.BitAnd() | ast.BitOr(), right):
            return _is_a_test(left, context) and _is_a_test(right, context)
        case ast.Call(ast.Attribute(attr=name)):
            return name.startswith(("is", "not", "between", "contains", "startswith", "endswith"))
    return str(getattr(value_of(node, context), "dtype", "")).startswith("bool")
