"""The program under test, as bytecode that has no text, comments, docstrings or line numbers."""

import ast
import binascii
import marshal
import random
import sys
from collections.abc import Sequence
from types import CodeType, ModuleType
from typing import Any

from chalkcell_grader.running.interruption import let_interruptions_through
from chalkcell_grader.syntax.scopes import DEFINITIONS, global_uses

MODULE = "subject"
PROGRAM_FILE = "<the program>"


def packed(code: CodeType) -> str:
    return binascii.b2a_base64(marshal.dumps(code), newline=False).decode()


def unpacked(text: str) -> CodeType:
    code: CodeType = marshal.loads(binascii.a2b_base64(text))
    return code


def offered_names(setup: str, subject: str) -> list[str]:
    """What tests can use without importing it: all of the set-up, and what the subject defines."""
    body = [s for s in ast.parse(subject).body if not isinstance(s, ast.Import | ast.ImportFrom)]
    defined = [s for s in body if isinstance(s, (*DEFINITIONS, ast.Assign, ast.AnnAssign))]
    uses = global_uses([*ast.parse(setup).body, *defined])
    names = dict.fromkeys(use.name for use in uses if use.binds and not use.later)
    return [name for name in names if not name.startswith(("_", "*"))]


def compile_program(setup: str, code: str, salt: str) -> CodeType:
    """Each `salt` gives other bytes that behave the same, so no program is known by its bytes."""
    tree = ast.Module([*ast.parse(setup).body, *ast.parse(code).body], [])
    tree.body.sort(key=lambda each: getattr(each, "module", "") != "__future__")
    let_interruptions_through(tree)
    for node in ast.walk(tree):
        if isinstance(node, (ast.Module, *DEFINITIONS)) and ast.get_docstring(node) is not None:
            del node.body[0]
            node.body = node.body or [ast.Pass()]
        vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
    return _salted(compile(tree, PROGRAM_FILE, "exec", dont_inherit=True), random.Random(salt))


def _salted(code: CodeType, rng: random.Random) -> CodeType:
    own = [_salted(each, rng) if isinstance(each, CodeType) else each for each in code.co_consts]
    unused = [rng.randbytes(rng.randrange(1, 40)) for _ in range(rng.randrange(1, 5))]
    return code.replace(co_consts=(*own, *unused))


def load_program(program: str, names: Sequence[str]) -> ModuleType:
    """The module that tests see has only `names`, whatever else this program defines."""
    real = sys.modules[MODULE] = ModuleType(MODULE)
    inside = vars(real)
    exec(unpacked(program), inside)
    for value in inside.values():
        if isinstance(value, type) and value.__module__ == MODULE:
            type.__setattr__(value, "__static_attributes__", ())
    offered = {name for name in names if name in inside}

    class Subject(ModuleType):
        """`monkeypatch` reaches the program through it."""

        def __getattribute__(self, name: str) -> Any:
            if name in offered and name in inside:
                return inside[name]
            return super().__getattribute__(name)

        def __setattr__(self, name: str, value: object) -> None:
            inside[name] = vars(self)[name] = value

        def __delattr__(self, name: str) -> None:
            super().__delattr__(name)
            inside.pop(name, None)

    seen = sys.modules[MODULE] = Subject(MODULE)
    vars(seen).update({name: inside[name] for name in names if name in offered})
    return seen
