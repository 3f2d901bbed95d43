"""Writes a collected test as a script: its set-up, fixtures and parameters, and then its body."""

import ast
import builtins
import copy
import inspect
from typing import TYPE_CHECKING, Any

from chalkcell_grader.syntax.scopes import global_uses
from chalkcell_grader.syntax.syntax_tree import rewrite

from .code_templates import (
    assignment,
    binds_of,
    expression,
    free_name,
    fresh,
    last_name,
    rename,
    statements,
    substituted,
    walk,
    walk_own,
)
from .dissolving import DissolvedClass
from .literals import literal
from .parameter_tables import as_in_its_table

if TYPE_CHECKING:
    from chalkcell_pytest.collection import CollectedTest

_BUILT_IN_FIXTURES = {
    "capsys": "OutputCapture()",
    "capfd": "OutputCapture()",
    "monkeypatch": "MonkeyPatch()",
    "mocker": "Mocker()",
    "tmp_path": "pathlib.Path(tempfile.mkdtemp())",
    "tmpdir": "LocalPath(tempfile.mkdtemp())",
    "tmp_path_factory": "FolderFactory()",
    "caplog": "CapturedLog()",
    "recwarn": "recorded_warnings()",
}
_NEED_NOTHING = ("request", "subtests")
_BEFORE_ALL = ("setUpModule", "setup_module", "setUpClass", "setup_class")
_BEFORE_EACH = ("setup_function", "setup_method", "setUp")
_AFTER_EACH = ("teardown_method", "tearDown")


class NotFlattened(Exception):
    """The test is left out, for this reason."""


class ScriptWriter:
    def __init__(self, module: list[ast.stmt], owner: DissolvedClass, taken: set[str]) -> None:
        self.script: list[ast.stmt] = []
        self._end = self.script  # Where the next statement goes, which may be inside a `with`.
        self._module, self._owner = module, owner
        self._taken = {*taken, *vars(builtins)}
        self._values: dict[str, ast.expr] = {}  # Of fixtures and parameters.
        self._lasting: set[str] = set()

    def add(self, test: "CollectedTest", *, is_first: bool) -> None:
        self._test = test
        self._values = {name: self._values[name] for name in self._lasting}
        names = [*test.unasked_fixtures, *test.arguments]
        for name in _BEFORE_ALL if is_first else ():
            self._hook(name)
        for name in (each for each in names if self._outlasts_a_test(each)):
            self._value(name)
        for name in _BEFORE_EACH:
            self._hook(name)
        for name in names:
            self._value(name)
        function = self._function(test.attribute, test.function)
        given = {name: self._value(name) for name in test.arguments}
        classes = (
            each
            for each in self._module
            if getattr(each, "name", "") in [it.__name__ for it in test.classes]
        )
        decorators = [
            *function.decorator_list[::-1],
            *(it for each in classes for it in vars(each)["decorator_list"][::-1]),
        ]
        given |= self._patches(
            decorators, [it.arg for it in function.args.args if it.arg not in given]
        )
        self._inline(function, given | self._enclosed(test.function))
        for name in _AFTER_EACH:
            if (ending := self._owner.function(name)) and "assert" in ast.unparse(ending):
                self._inline(ending, {})

    def _hook(self, name: str) -> None:
        is_own = name.endswith(("odule", "function"))
        found = self._in_module(name) if is_own else self._owner.function(name)
        if found and not (name == "setup_function" and self._test.classes):
            self._inline(found, {each.arg: ast.Constant(None) for each in found.args.args})

    def _in_module(self, name: str) -> ast.FunctionDef | None:
        functions = (it for it in reversed(self._module) if isinstance(it, ast.FunctionDef))
        found = next(
            (each for each in functions if each.name.rstrip("_") == name.rstrip("_")), None
        )
        return found and self._owner.of_module(found)

    def _function(self, name: str, real: Any) -> ast.FunctionDef:
        is_method = self._test.classes and hasattr(self._test.classes[-1], name)
        if found := self._owner.function(name) if is_method else self._in_module(name):
            return found
        # A test that a function made, and that was then given a name.
        made = inspect.unwrap(real).__code__.co_name
        for each in walk(self._module):
            if isinstance(each, ast.FunctionDef) and each.name == made:
                each = copy.deepcopy(each)
                each.args.args = each.args.args[bool(is_method) :]
                return self._owner.without_owner(each)
        raise NotFlattened("its code is not in the file")

    def _enclosed(self, function: Any) -> dict[str, ast.expr]:
        """The values that a test has from the function that made it, or as defaults."""
        real = inspect.unwrap(function)
        values = dict(inspect.getclosurevars(real).nonlocals) if real.__name__ != "wrapper" else {}
        for each in inspect.signature(real).parameters.values():
            values |= {each.name: each.default} if each.default is not each.empty else {}
        return {name: expression(text) for name, it in values.items() if (text := literal(it))}

    def _patches(self, decorators: list[ast.expr], free: list[str]) -> dict[str, ast.expr]:
        given = {}
        for each in decorators:
            path = ast.unparse(each.func).split(".") if isinstance(each, ast.Call) else []
            if isinstance(each, ast.Call) and "patch" in path[-2:]:
                has_value = len(each.args) > 1 + (path[-1] == "object")
                has_value |= path[-1] in ("dict", "multiple") or "new" in [
                    it.arg for it in each.keywords
                ]
                name = None if has_value or not free else free.pop(0)
                if name:
                    given[name] = expression(self._variable(name))
                block = ast.With([ast.withitem(each, given.get(name or ""))], [])
                self._end.append(block)
                self._end = block.body
        return given

    def _variable(self, name: str) -> str:
        self._taken.add(name := free_name(name, self._taken.__contains__))
        return name

    def _outlasts_a_test(self, name: str) -> bool:
        definitions = self._test.fixtures.get(name, ())
        return bool(definitions) and definitions[-1]._fixture_function_marker.scope != "function"

    def _value(self, name: str) -> ast.expr:
        test = self._test
        if name in self._values:
            return self._values[name]
        if name in test.values:
            value = self._parameter(name, test.values[name])
            is_tool = last_name(value) in ("raises", "approx", "warns")
            self._values[name] = value if is_tool else self._assigned(name, value)
        elif name in test.fixtures:
            self._values[name] = self._fixture(name)
            self._lasting |= {name} if self._outlasts_a_test(name) else set()
        elif name in _BUILT_IN_FIXTURES:
            self._values[name] = self._assigned(name, expression(_BUILT_IN_FIXTURES[name]))
        elif name not in _NEED_NOTHING:
            raise NotFlattened(f"a case has nothing like the fixture `{name}`")
        return self._values.get(name) or expression(name)

    def _assigned(self, name: str, value: ast.expr) -> ast.expr:
        if isinstance(value, ast.Name):
            self._taken.add(value.id)
            return value
        self._end.append(assignment(name := self._variable(name), value))
        return expression(name)

    def _fixture(self, name: str) -> ast.expr:
        real = self._test.fixtures[name][-1]._fixture_function
        function = copy.deepcopy(self._function(real.__name__, real))
        if name in self._test.fixture_params:
            value = self._parameter(name, self._test.fixture_params[name], function)
            rewrite(function, lambda it: value if _is_request_param(it) else it)
        given = {each.arg: self._value(each.arg) for each in function.args.args if each.arg != name}
        return self._assigned(name, self._inline(function, given))

    def _parameter(
        self, name: str, value: object, fixture: ast.FunctionDef | None = None
    ) -> ast.expr:
        if text := literal(value):
            return expression(text)
        test = self._test
        function = self._function(test.attribute, test.function)
        if found := as_in_its_table(test, name, value, self._module, function, fixture):
            return found
        raise NotFlattened("one of its parameters cannot be written down")

    def _inline(self, function: ast.FunctionDef, given: dict[str, ast.expr]) -> ast.expr:
        """Adds its body, up to any `yield`. Returns the value that it gives."""
        shared = {
            n for it in walk_own(function.body) if isinstance(it, ast.Global) for n in it.names
        }
        body = [each for each in fresh(function.body) if not isinstance(each, ast.Global)]
        returns = [each for each in walk_own(body) if isinstance(each, ast.Return)]
        has_nonlocal = any(isinstance(each, ast.Nonlocal) for each in walk(body))
        if has_nonlocal or (returns and returns != body[-1:]):
            return self._called(function, given)
        own = binds_of(body) - shared
        new = {name: free_name(name, self._taken.__contains__) for name in own}
        self._end += [assignment(new[name], given[name]) for name in sorted(own & given.keys())]
        rename(global_uses(body), new)
        values = {name: it for name, it in given.items() if name not in own}
        body = substituted(ast.Module(body, []), values).body
        # A function that it defines may use its variables later.
        self._taken |= {it.name for it in global_uses(body) if it.later} & {*new.values()}
        return self._up_to_value(body)

    def _up_to_value(self, body: list[ast.stmt]) -> ast.expr:
        for node in body:
            match node:
                case ast.Return(value) | ast.Expr(ast.Yield(value)):
                    return value or ast.Constant(None)
                case ast.With(items, inner) if _yields(node):
                    self._end.append(block := ast.With(items, statements("pass")))
                    self._end = block.body
                    return self._up_to_value(inner)
                case ast.Try(inner) if _yields(node):
                    return self._up_to_value(inner)
            self._end.append(node)
        return ast.Constant(None)

    def _called(self, function: ast.FunctionDef, given: dict[str, ast.expr]) -> ast.expr:
        name = self._variable(f"run_{function.name}")
        given = {name: it for name, it in given.items() if name not in _NEED_NOTHING}
        (definition,) = statements(f"def {name}({', '.join(given)}): pass")
        vars(definition)["body"] = fresh(function.body)
        call = ast.Call(expression(name), list(given.values()), [])
        self._end += [definition] if is_fixture(function) else [definition, ast.Expr(call)]
        return call


def _yields(node: ast.stmt) -> bool:
    return any(isinstance(each, ast.Yield) for each in walk_own([node]))


def _is_request_param(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and ast.unparse(node) == "request.param"


def is_fixture(node: ast.stmt) -> bool:
    return any(last_name(each).endswith("fixture") for each in getattr(node, "decorator_list", ()))
