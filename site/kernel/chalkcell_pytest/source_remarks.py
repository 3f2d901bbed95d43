"""What the text of a learner's tests shows about why they might catch nothing."""

import ast
import difflib
import re
import sys
from collections.abc import Collection, Iterator

from chalkcell_grader.learner_tests.run_replies import SourceRemark
from chalkcell_grader.syntax.syntax_tree import called_name

from .assert_values import blocks_in, is_check
from .tested_program import MODULE

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_READS_CODE = re.compile(
    r"\b(?:__code__|__globals__|__closure__|__doc__|__defaults__|getsource\w*|_getframe|tb_\w+"
    r"|dis\.\w+|gc\.get_\w+|settrace|setprofile)\b"
)
_CHECKING = re.compile(r"assert\w*|raises|warns|fail|deprecated_call|RaisesGroup")


def remarks_on(code: str, tree: ast.Module, offered: Collection[str]) -> list[SourceRemark]:
    found = [*_at_top_level(tree, offered), *_in_scope(tree, code, is_collected=True)]
    lines = enumerate(code.split("\n"), 1) if _READS_CODE.search(code) else ()
    looks = ((at, _READS_CODE.search(line.partition("#")[0])) for at, line in lines)
    found += [SourceRemark("reads-code", at, match[0]) for at, match in looks if match][:1]
    return found


def _at_top_level(node: ast.AST, offered: Collection[str]) -> Iterator[SourceRemark]:
    for statement in (each for block in blocks_in(node) for each in block):
        match statement:
            case _ if is_check(statement):
                yield SourceRemark("outside-tests", statement.lineno, "")
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
                is_code = not isinstance(statement, ast.Assign) or isinstance(
                    statement.value, ast.Lambda
                )
                if name in offered and is_code:
                    yield SourceRemark("redefined", statement.lineno, name)
            case ast.ImportFrom(str(module), names) if module != MODULE:
                wanted = [each.name for each in names if each.name in (*offered, "*")]
                if wanted and module.partition(".")[0] not in (*sys.stdlib_module_names, "pytest"):
                    yield SourceRemark("imported", statement.lineno, module)
            case ast.AsyncFunctionDef():
                pass
            case _:
                yield from _at_top_level(statement, offered)


def _in_scope(
    scope: ast.Module | ast.ClassDef, code: str, *, is_collected: bool
) -> Iterator[SourceRemark]:
    seen: dict[str, int] = {}
    for statement in scope.body:
        if not isinstance(statement, (*_FUNCTIONS, ast.ClassDef)):
            continue
        name, line = statement.name, statement.lineno
        if name.startswith(("test", "Test")):
            if name in seen:
                yield SourceRemark("duplicate-name", line, name)
            seen[name] = line
        if isinstance(statement, ast.ClassDef):
            yield from _in_class(statement, code)
        elif not is_collected or "fixture" in "".join(map(_decorator, statement.decorator_list)):
            continue
        elif name.startswith("test"):
            yield from _in_test(statement, code)
        elif _is_used_once(name, code) and not name.lower().startswith(("setup", "teardown", "_")):
            near = difflib.SequenceMatcher(None, name[:4].lower(), "test").ratio() >= 0.75
            if near or "test" in name.lower() or any(map(is_check, ast.walk(statement))):
                yield SourceRemark("misnamed", line, name)


def _in_class(node: ast.ClassDef, code: str) -> Iterator[SourceRemark]:
    methods = [each.name for each in node.body if isinstance(each, _FUNCTIONS)]
    is_unittest = any("TestCase" in ast.unparse(base) for base in node.bases)
    is_named = node.name.startswith("Test")
    is_collected = is_unittest or (is_named and "__init__" not in methods)
    has_tests = any(name.startswith("test") for name in methods)
    if has_tests and not is_collected and (is_named or _is_used_once(node.name, code)):
        yield SourceRemark("uncollected-class", node.lineno, node.name)
    yield from _in_scope(node, code, is_collected=is_collected)


def _in_test(test: ast.FunctionDef | ast.AsyncFunctionDef, code: str) -> Iterator[SourceRemark]:
    for statement in test.body:
        match statement:
            case ast.Assert(ast.Tuple([_, *_])):
                yield SourceRemark("always-true", statement.lineno, test.name)
            case ast.FunctionDef(name) if name.startswith("test") and _is_used_once(name, code):
                yield SourceRemark("nested", statement.lineno, name)
    if not any(_checks(node, code) for node in ast.walk(test)):
        yield SourceRemark("no-assert", test.lineno, test.name)


def _checks(node: ast.AST, code: str) -> bool:
    """A call of one of the learner's own functions may check something there."""
    if isinstance(node, ast.Assert | ast.Raise):
        return True
    name = called_name(node)
    return bool(name) and (bool(_CHECKING.fullmatch(name)) or f"def {name}(" in code)


def _decorator(node: ast.expr) -> str:
    return called_name(node) or getattr(node, "attr", "") or getattr(node, "id", "")


def _is_used_once(name: str, code: str) -> bool:
    return len(re.findall(rf"\b{re.escape(name)}\b", code)) < 2
