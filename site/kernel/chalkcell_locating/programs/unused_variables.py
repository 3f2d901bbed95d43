"""Variables whose values come to nothing, which is a sign that a program is not as it was meant."""

import ast
import functools
import re

from .blocks import TOP, Blocks
from .program_rows import Program
from .row_syntax import syntax_of

_OWN_UPDATE = re.compile(r"(\w+)(?:\.(?:append|extend|insert|add)\(| *= *\1\b| *\+=)")


def unused_variables(program: Program) -> set[str]:
    """With parameters. A variable is not used just because something is added to it."""
    made: set[tuple[int, str]] = set()
    read: set[tuple[int, str]] = set()
    for at, (function, row) in enumerate(zip(Blocks(program).function, program, strict=True)):
        syntax = syntax_of(row.text)
        made |= {(function, name) for name in syntax.writes}
        read |= {(each, name) for name in _used(row.text) for each in (function, TOP)}
        if isinstance(syntax.statement, ast.FunctionDef):
            made |= {(at, each.arg) for each in syntax.statement.args.args}
    return {name for _, name in made - read} - {"_", "self"}


def discards_result(program: Program, changed: Program) -> bool:
    """Whether what the learner builds up and returns now counts for nothing."""
    returned = {row.text.removeprefix("return ") for row in program}
    built = {found[1] for row in program if (found := _OWN_UPDATE.match(row.text))}
    return bool(returned & built & unused_variables(changed))


def ignores_parameter(program: Program, changed: Program) -> bool:
    """Whether a parameter that the learner reads is now read nowhere in its function."""
    headers = (syntax_of(row.text).statement for row in program)
    given = {arg.arg for it in headers if isinstance(it, ast.FunctionDef) for arg in it.args.args}
    return bool(given & (unused_variables(changed) - unused_variables(program)))


@functools.cache
def _used(text: str) -> set[str]:
    update = _OWN_UPDATE.match(text)
    return syntax_of(text).reads - {update[1] if update else ""}
