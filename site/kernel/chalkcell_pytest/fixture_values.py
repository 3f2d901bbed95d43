"""Sets fixtures up for each test, keeps them for their scope, and tears them down."""

import contextlib
import functools
import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from types import SimpleNamespace

from _pytest.fixtures import FixtureFunctionDefinition

from .built_in_fixtures import BUILT_IN_FIXTURES
from .collection import CollectedTest, UnusableTest, arguments_of, marker

_BREADTHS = {"function": 0, "class": 1, "module": 2, "package": 3, "session": 4}


@dataclass
class FixtureScope:
    """The values that live for one test, one class or the whole run."""

    # By definition: the parameters that the value was made for, and the value.
    values: dict[object, tuple[list[object], object]] = field(default_factory=dict)
    endings: contextlib.ExitStack = field(default_factory=contextlib.ExitStack)


class FixturesOfTest:
    def __init__(self, test: CollectedTest, instance: object, scopes: list[FixtureScope]) -> None:
        """`scopes` are those of the test, its class and the run."""
        self._test, self._instance, self._scopes = test, instance, scopes
        self._under_way: list[FixtureFunctionDefinition] = []

    def arguments(self, before_each: Callable[[], None]) -> dict[str, object]:
        """Broader fixtures come first, and `before_each` before those of the test alone."""
        names = [*self._test.unasked_fixtures, *self._test.arguments]
        for name in sorted(filter(self._breadth, names), key=self._breadth, reverse=True):
            self.value(name)
        before_each()
        values = {name: self.value(name) for name in names}
        return {name: values[name] for name in self._test.arguments}

    def value(self, name: str) -> object:
        test = self._test
        if name == "request":
            return self._request()
        if name in test.values:
            return test.values[name]
        # A fixture that asks for its own name gets the one that it overrides.
        unused = [each for each in test.fixtures.get(name, ()) if each not in self._under_way]
        if unused:
            return self._own(unused[-1])
        if name not in BUILT_IN_FIXTURES:
            raise UnusableTest("unfilled-parameter", test.function, name=name)
        is_lasting = name == "tmp_path_factory"
        self._require_breadth(name, _BREADTHS["session"] if is_lasting else 0)
        scope = self._scopes[-1 if is_lasting else 0]
        if name not in scope.values:
            scope.values[name] = [], _begun(BUILT_IN_FIXTURES[name], {}, scope)
        return scope.values[name][1]

    def _breadth(self, name: str) -> int:
        definitions = () if name in self._test.values else self._test.fixtures.get(name)
        return _BREADTHS[marker(definitions[-1]).scope] if definitions else 0

    def _require_breadth(self, name: str, breadth: int) -> None:
        if self._under_way and _BREADTHS[marker(asking := self._under_way[-1]).scope] > breadth:
            function = asking._fixture_function
            raise UnusableTest("broader-scope", function, fixture=asking.name, name=name)

    def _scope_of(self, definition: FixtureFunctionDefinition) -> FixtureScope:
        breadth = _BREADTHS[marker(definition).scope]
        return self._scopes[0 if breadth == 1 and not self._test.classes else min(breadth, 2)]

    def _own(self, definition: FixtureFunctionDefinition) -> object:
        self._require_breadth(definition.name, _BREADTHS[marker(definition).scope])
        function, scope = definition._fixture_function, self._scope_of(definition)
        for kind in self._test.classes:
            if any(definition in vars(base).values() for base in kind.__mro__):
                owner = self._instance if isinstance(self._instance, kind) else kind()
                function = function.__get__(owner)
                break
        self._under_way.append(definition)
        try:
            given = {name: self.value(name) for name in arguments_of(function)}
        finally:
            self._under_way.pop()
        made_for = [value for name, value in given.items() if name != "request"]
        made_for.append(self._test.fixture_params.get(definition.name))
        kept = scope.values.get(definition)
        if not kept or any(a is not b for a, b in zip(kept[0], made_for, strict=True)):
            is_generator = inspect.isgeneratorfunction(function)
            value = _begun(function, given, scope) if is_generator else function(**given)
            scope.values[definition] = made_for, value
        return scope.values[definition][1]

    def _request(self) -> object:
        test, asking = self._test, self._under_way[-1] if self._under_way else None
        scope = self._scope_of(asking) if asking else self._scopes[0]

        def closest_mark(name: str, default: object = None) -> object:
            return next((mark for mark in test.marks if mark.name == name), default)

        request = SimpleNamespace(
            node=SimpleNamespace(name=test.name.split("::")[-1], get_closest_marker=closest_mark),
            function=test.function,
            cls=test.classes[-1] if test.classes else None,
            instance=self._instance,
            fixturename=asking and asking.name,
            addfinalizer=scope.endings.callback,
            getfixturevalue=self.value,
        )
        if asking and asking.name in test.fixture_params:
            request.param = test.fixture_params[asking.name]
        return request


def _begun(
    fixture: Callable[..., Iterator[object]], given: dict[str, object], scope: FixtureScope
) -> object:
    generator = fixture(**given)
    for value in generator:
        scope.endings.callback(functools.partial(_finish, fixture, generator))
        return value
    raise UnusableTest("no-yield", fixture)


def _finish(fixture: object, generator: Iterator[object]) -> None:
    for _ in generator:
        raise UnusableTest("second-yield", fixture)
