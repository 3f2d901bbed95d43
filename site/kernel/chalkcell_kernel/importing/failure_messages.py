"""Finds the code that a test has only to explain a failure. A case has no use for it."""

import ast
import re

from chalkcell_grader.syntax.scopes import global_uses

from .code_templates import map_statements, reads_of, walk


def only_talk(body: list[ast.stmt]) -> bool:
    return all(_is_text(getattr(each, "value", each)) for each in body)


def _is_text(node: ast.AST) -> bool:
    match node:
        case ast.JoinedStr() | ast.Constant(str()):
            return True
        case ast.BinOp(left) | ast.Call(ast.Attribute(left, "format")):
            return _is_text(left)
    return False


def without_messages(body: list[ast.stmt]) -> list[ast.stmt]:
    """The texts that were made only to explain a failure."""
    read = {node.id for node in walk(body) if isinstance(node, ast.Name) and _is_read(node)}
    shared = {use.name for use in global_uses(body) if use.binds and use.later}

    def needed(statement: ast.stmt) -> list[ast.stmt]:
        match statement:
            case ast.Assign([ast.Name(name)], value) if name not in read | shared:
                is_message = reads_of([value]) or re.search("msg|message|error", name)
                return [] if _is_text(value) and is_message else [statement]
        return [statement]

    return map_statements(body, needed)


def _is_read(name: ast.Name) -> bool:
    return isinstance(name.ctx, ast.Load)
