"""Watches a solution's conditions: which way each goes, and how near it comes to its boundary."""

import ast
import contextlib
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from chalkcell_grader.syntax.notebook_lines import parse_code

from .mutants import FORGETTABLE, FORGETTABLE_METHODS

_RELATIONS: dict[type, str] = {
    ast.Lt: "<",
    ast.LtE: "<",
    ast.Gt: "<",
    ast.GtE: "<",
    ast.Eq: "==",
    ast.NotEq: "==",
}
_NAME = "__conditions__"


class Conditions:
    """`code` is the solution, made to report here as it runs."""

    def __init__(self, solution: str) -> None:
        tree = parse_code(solution)
        self.constants = _constants(tree)
        self.code = f"import {_NAME}\n{ast.unparse(_Reporting().visit(tree))}"
        self.ways: set[tuple[int, object]] = set()
        self.gaps: dict[int, float] = {}  # Left side minus right side, when they were nearest.
        self._left: dict[int, object] = {}
        module = sys.modules[_NAME] = ModuleType(_NAME)
        reports = (self.test, self.reached, self.left, self.right, self.effect)
        vars(module).update({report.__name__: report for report in reports})

    def forget(self) -> None:
        self.ways, self.gaps = set(), {}

    def test(self, id: int, value: object) -> object:
        if type(value) in (bool, int, float, str, list, tuple, dict, set, type(None)):
            self.ways.add((id, bool(value)))
        return value

    def reached(self, id: int) -> None:
        self.ways.add((id, True))

    def left(self, id: int, value: object) -> object:
        self._left[id] = value
        return value

    def right(self, id: int, value: Any, relation: str) -> Any:
        left: Any = self._left.get(id)
        if all(isinstance(each, int | float) and abs(each) < 1e15 for each in (left, value)):
            gap = left - value
            self.ways.add((id, (gap > 0) - (gap < 0) if relation == "<" else gap == 0))
            if abs(gap) < abs(self.gaps.get(id, float("inf"))):
                self.gaps[id] = gap
        return value

    def effect(self, id: int, result: Any) -> Any:
        """Whether a call such as `sorted` or `lower` changed anything."""
        before: Any = self._left.get(id)
        if type(before) in (list, tuple, str) and type(result) is set:
            self.ways.add((id, len(before) == len(result)))
        elif {type(before), type(result)} <= {int, float, str, list}:
            with contextlib.suppress(ValueError):  # Arrays in a list refuse to be compared.
                self.ways.add((id, before == result))
        return result


class _Reporting(ast.NodeTransformer):
    def __init__(self) -> None:
        self._count = 0

    def _reporter(self) -> Callable[..., ast.expr]:
        self._count += 1
        id = ast.Constant(self._count)
        return lambda method, *args: ast.Call(
            ast.Attribute(ast.Name(_NAME), method), [id, *args], []
        )

    def _test(self, test: ast.expr) -> ast.expr:
        return self._reporter()("test", test)

    def _sides(self, left: ast.expr, right: ast.expr, relation: str) -> list[ast.expr]:
        report = self._reporter()
        return [report("left", left), report("right", right, ast.Constant(relation))]

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Module(body):
                node.body = [e for e in body if getattr(e, "module", None) != "__future__"]
            case ast.If() | ast.IfExp():
                node.test = self._test(node.test)
            case ast.comprehension():
                node.ifs = [self._test(each) for each in node.ifs]
            case ast.BoolOp():
                node.values = [self._test(each) for each in node.values]
            case ast.ExceptHandler() | ast.match_case():
                node.body.insert(0, ast.Expr(self._reporter()("reached")))
            case ast.Compare():
                sides = [node.left, *node.comparators]
                for at, op in enumerate(node.ops):
                    if relation := _RELATIONS.get(type(op)):
                        sides[at : at + 2] = self._sides(sides[at], sides[at + 1], relation)
                node.left, *node.comparators = sides
            case ast.Call(ast.Name("min" | "max"), [one, other]):
                if not any(isinstance(each, ast.Starred) for each in node.args):
                    node.args = self._sides(one, other, "<")
            case ast.Call(ast.Attribute(attr="get"), [_, default]):
                report = self._reporter()
                node.args[1] = report("left", default)
                return report("effect", node)
            case ast.Call(ast.Name(name), [first, *_]) if name in FORGETTABLE:
                if not isinstance(first, ast.Starred):
                    report = self._reporter()
                    node.args[0] = report("left", first)
                    return report("effect", node)
            case ast.Call(ast.Attribute(attr=name) as method, []) if name in FORGETTABLE_METHODS:
                report = self._reporter()
                method.value = report("left", method.value)
                return report("effect", node)
        return node


def _constants(tree: ast.AST) -> list[int | float | str]:
    found: list[int | float | str] = []
    for node in ast.walk(tree):
        match node:
            case ast.Constant(bool()):
                continue
            case ast.Constant(int(value) | float(value)) if abs(value) < 1e15:
                found.append(value)
            case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))) if value < 1e15:
                found.append(-value)
            case ast.Constant(str(text)) if len(text) <= 20:
                found.append(text)
    return list(dict.fromkeys(found))
