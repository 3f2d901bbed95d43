"""Rewrites tests of typed input and printed output, so that a learner can read their cases."""

import ast
import re

from .code_templates import code_of, expression, last_name, map_statements, reads_of, statements

_CAPTURES = re.compile(r"OutputCapture\(|stdout")
_REPLACES_INPUT = re.compile(r"sys\.stdin|'stdin'")
_TEXT_TESTS = {"startswith": "text_starts_with", "endswith": "text_ends_with"}


def with_plain_console(
    body: list[ast.stmt], helpers: list[ast.stmt], taken: set[str]
) -> list[ast.stmt]:
    """`helpers` is the other code that it needs, and `taken` the names that are in use."""
    if "type_in" not in taken:
        body = map_statements(body, _typing)
    text = code_of([*helpers, *body])
    if _CAPTURES.search(text) and taken.isdisjoint(["text_contains", *_TEXT_TESTS.values()]):
        body = map_statements(body, _showing_the_text)
    read = reads_of([*helpers, *body])
    body = [each for each in body if not _is_idle_patcher(each, read)]
    return [*statements("echo_prompts()"), *body] if _REPLACES_INPUT.search(text) else body


def _typing(node: ast.stmt) -> list[ast.stmt]:
    match node:
        case ast.Expr(
            ast.Call(
                ast.Attribute(ast.Name("monkeypatch"), "setattr"),
                [ast.Constant("sys.stdin"), ast.Call(stream, [text], [])],
            )
        ) | ast.Assign([ast.Attribute(ast.Name("sys"), "stdin")], ast.Call(stream, [text], [])) if (
            last_name(stream) == "StringIO"
        ):
            return statements("type_in(A)", A=text)
    return [node]


def _showing_the_text(node: ast.stmt) -> list[ast.stmt]:
    """A bare `False` would not tell the learner what was printed, since the test swallows that."""
    match node:
        case ast.Assert(ast.Compare(part, [ast.In()], [text])) if not _is_call(part):
            return [ast.Assert(expression("text_contains(A, B) is True", A=text, B=part))]
        case ast.Assert(ast.Call(ast.Attribute(text, name), [part], [])) if name in _TEXT_TESTS:
            return [ast.Assert(expression(f"{_TEXT_TESTS[name]}(A, B) is True", A=text, B=part))]
    return [node]


def _is_call(node: ast.expr) -> bool:
    """It would have to run first."""
    return any(isinstance(each, ast.Call) for each in ast.walk(node))


def _is_idle_patcher(node: ast.stmt, read: set[str]) -> bool:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("MonkeyPatch"))):
            return name not in read
    return False
