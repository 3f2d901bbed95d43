"""Takes out of a test module what cannot run in the sandbox, and reads its marks for graders."""

import ast
from collections.abc import Iterator
from typing import Any

from chalkcell_grader.syntax.scopes import DEFINITIONS, FUNCTIONS, IMPORTS, root_name

from .code_templates import binds_of, is_main_guard, last_name, reads_of, statements, walk, walk_own
from .source_files import Imported

# Their decorators only label a test or limit its time.
_LABELLING = {"gradescope_utils", "timeout_decorator", "wrapt_timeout_decorator", "func_timeout"}
_CHANGES_A_TEST = ("partial_credit", "leaderboard")
_SECRET_MARKS = ("hidden", "secret", "private")
_RUNNERS = ("sys.path.", "warnings.", "logging.", "print(", "unittest.", "pytest.", "os.chdir(")


class PrunedTests:
    def __init__(self, body: list[ast.stmt], missing: dict[str, Imported]) -> None:
        self.labels: dict[str, dict[str, Any]] = {}  # By the test's name.
        self.left_out: list[tuple[str, int, Imported]] = []
        self._missing = dict(missing)
        body = [each for each in body if not ast.unparse(each).startswith(_RUNNERS)]
        if not any(map(_is_test, walk(body))):
            body = _script_as_tests(body)
        self.body = [it for each in body for it in self._top_level(each)]

    def _top_level(self, node: ast.stmt) -> list[ast.stmt]:
        if is_main_guard(node):
            return []
        if isinstance(node, ast.Assert):
            node = _as_test([node], f"test_line_{node.lineno}")
        return self._kept(node, "", {})

    def _kept(self, node: ast.stmt, owner: str, outer: dict[str, Any]) -> list[ast.stmt]:
        name = f"{owner}{getattr(node, 'name', '')}"
        if isinstance(node, DEFINITIONS):
            labels = outer | {"line": node.lineno} | dict(self._labels(node))
            self.labels[name] = labels
        if isinstance(node, ast.ClassDef):
            if lacking := self._lacking([*node.bases, *node.decorator_list]):
                tests = [each for each in node.body if _is_test(each)]
                self.left_out += [
                    (f"{name}::{vars(it)['name']}", it.lineno, lacking) for it in tests
                ]
                self._missing[node.name] = lacking
                return []
            members = [it for each in node.body for it in self._kept(each, f"{name}::", labels)]
            node.body = [*members, *_for_nose(members)] or [ast.Pass()]
        elif lacking := self._lacking([node]):
            self.left_out += [(name, node.lineno, lacking)] if _is_test(node) else []
            is_needed_member = (
                bool(owner) and not _is_test(node) and not getattr(node, "decorator_list", 1)
            )
            if not is_needed_member:
                self._missing |= {} if owner else dict.fromkeys(binds_of([node]), lacking)
                return []
        return [node]

    def _lacking(self, nodes: list[Any]) -> Imported | None:
        names = reads_of(nodes)
        return next((self._missing[name] for name in sorted(names & self._missing.keys())), None)

    def _labels(
        self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    ) -> Iterator[tuple[str, Any]]:
        for decorator in list(node.decorator_list):
            name, source = last_name(decorator), self._missing.get(root_name(decorator) or "")
            match decorator:
                case ast.Call(args=[ast.Constant(int(n) | float(n))]) if name in (
                    "weight",
                    "points",
                ):
                    yield "points", n
                case ast.Call(args=[ast.Constant(str(shown))]) if name == "visibility":
                    yield "is_secret", shown != "visible"
                case _ if name in _SECRET_MARKS:
                    yield "is_secret", True
            only_labels = source and source.module.partition(".")[0] in _LABELLING
            if only_labels and name not in _CHANGES_A_TEST:
                node.decorator_list.remove(decorator)


def _is_test(node: ast.AST) -> bool:
    return isinstance(node, FUNCTIONS) and node.name.startswith("test")


def _for_nose(members: list[ast.stmt]) -> list[ast.stmt]:
    """pytest called `setup` and `teardown` until its version 8."""
    names = binds_of(members)
    old = [
        name for name in ("setup", "teardown") if name in names and f"{name}_method" not in names
    ]
    return [it for name in old for it in statements(f"def {name}_method(self): self.{name}()")]


def _as_test(body: list[ast.stmt], name: str) -> ast.stmt:
    (test,) = statements(f"def {name}(): pass")
    vars(test).update(body=body, lineno=body[0].lineno)
    return test


def _script_as_tests(body: list[ast.stmt]) -> list[ast.stmt]:
    """A file with assertions and no test functions is one test."""
    flat = [it for each in body for it in (vars(each)["body"] if is_main_guard(each) else [each])]
    steps = [each for each in flat if not isinstance(each, (*IMPORTS, *DEFINITIONS))]
    called = {last_name(each) for each in walk_own(steps) if isinstance(each, ast.Call)}
    helpers = [each for each in flat if getattr(each, "name", "") in called]
    if not any(isinstance(each, ast.Assert) for each in walk([*steps, *helpers])):
        return body
    shared = sorted(binds_of(steps) & reads_of(it for it in flat if it not in steps))
    declared = statements(f"global {', '.join(shared)}") if shared else []
    test = _as_test(steps, "test")
    vars(test)["body"] = [*declared, *steps]
    return [*(each for each in flat if each not in steps), test]
