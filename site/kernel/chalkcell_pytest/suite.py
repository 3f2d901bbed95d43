"""One run of a learner's tests on one program."""

import contextlib
import inspect
import io
import os
import platform
import sys
import warnings
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from types import CodeType, ModuleType
from typing import Any

import pytest
from _pytest.config import parse_warning_filter

from chalkcell_grader.learner_tests.run_replies import Status
from chalkcell_grader.running.forbid import WATCH
from chalkcell_grader.running.interruption import Interruption
from chalkcell_grader.running.reset import seed_randomness

from .assert_values import OUTSIDE, assert_helpers
from .collection import CollectedTest, UnusableTest, collect, is_unittest
from .fixture_values import FixtureScope, FixturesOfTest

_MODULE = "test_answer"


@dataclass(frozen=True)
class Finished:
    test: CollectedTest
    status: Status
    error: BaseException | None = None


class _NoInput(io.StringIO):
    def readline(self, *_: object) -> Any:
        raise OSError("a test has nobody to type; give `input` its answers with `monkeypatch`")

    read = readline


class Suite:
    def __init__(self, tests: CodeType, subject: ModuleType) -> None:
        self.current = ""  # The name of the test that is running.
        self._code = tests
        self._given = {n: value for n, value in vars(subject).items() if not n.startswith("_")}
        self._module = sys.modules[_MODULE] = ModuleType(_MODULE)
        self._whole = FixtureScope()
        self._of_classes: dict[tuple[type, ...], FixtureScope] = {}

    def run(self, left_out: Collection[str] | None = None) -> Iterator[Finished]:
        """Raises what the top level does. Given `left_out`, it runs only what can earn marks."""
        names = vars(self._module)
        names.update(self._given, pytest=pytest, __file__=os.path.abspath(f"{_MODULE}.py"))
        names.update(assert_helpers(), **{OUTSIDE: left_out is None, WATCH: lambda it, *_: it})
        vars(pytest)["main"] = lambda *_, **__: pytest.ExitCode.OK  # They are being run already.
        sys.stdin = _NoInput()
        seed_randomness(0)
        exec(self._code, names)
        tests = [it for it in collect(self._module, self._given) if it.name not in (left_out or ())]
        streams = sys.stdout, sys.stderr
        for at, test in enumerate(tests):
            self.current = test.name
            finished = self._finish(test, tests[at + 1] if at + 1 < len(tests) else None)
            sys.stdout, sys.stderr = streams
            yield finished

    def _finish(self, test: CollectedTest, following: CollectedTest | None) -> Finished:
        own, expected = FixtureScope(), None
        try:
            with warnings.catch_warnings(record=True), contextlib.ExitStack() as endings:
                if not following:
                    endings.callback(self._whole.endings.close)
                if not following or following.classes != test.classes:
                    endings.callback(self._leave_class, test.classes)
                endings.callback(own.endings.close)
                if self._applying(test, "skipif") or self._applying(test, "skip"):
                    return Finished(test, "skipped")
                if (expected := self._applying(test, "xfail")) and not expected.get("run", True):
                    return Finished(test, "xfailed")
                _filter_warnings(test)
                self._call(test, own)
                if expected and expected.get("strict"):
                    expected = None
                    raise UnusableTest("strict-pass", test.function)
        except Interruption:
            raise
        except BaseException as error:
            return Finished(test, _status_after(error, expected), error)
        return Finished(test, "xpassed" if expected else "passed")

    def _applying(self, test: CollectedTest, name: str) -> dict[str, Any] | None:
        """The options of the first mark of that name whose condition holds."""
        for mark in (each for each in test.marks if each.name == name):
            given = [mark.kwargs["condition"]] if "condition" in mark.kwargs else mark.args
            conditions = [] if name == "skip" else given
            if (
                any(not isinstance(each, str) for each in conditions)
                and "reason" not in mark.kwargs
            ):
                raise UnusableTest("no-reason", test.function, name=name)
            names = {"os": os, "sys": sys, "platform": platform, **vars(self._module)}
            holding = (eval(each, names) if isinstance(each, str) else each for each in conditions)
            if not conditions or any(holding):
                return {"mark": name, **mark.kwargs}
        return None

    def _call(self, test: CollectedTest, own: FixtureScope) -> None:
        kind = test.classes[-1] if test.classes else None
        in_class = self._enter(test.classes)
        by_unittest = kind is not None and is_unittest(kind)
        instance = kind and (kind(test.attribute) if by_unittest else kind())
        function = getattr(instance, test.attribute) if kind else test.function

        def before_each() -> None:
            holder, unit = (instance, "method") if kind else (self._module, "function")
            _set_up(holder, f"setup_{unit}", f"teardown_{unit}", function, own)

        fixtures = FixturesOfTest(test, instance, [own, in_class, self._whole])
        arguments = fixtures.arguments(before_each)
        if by_unittest:
            return _run_by_unittest(instance)
        if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
            raise UnusableTest("async-test", function)
        function(**arguments)

    def _enter(self, classes: tuple[type, ...]) -> FixtureScope:
        module = self._module
        if module not in self._whole.values:
            _set_up(module, "setup_module", "teardown_module", module, self._whole)
            _set_up(module, "setUpModule", "tearDownModule", module, self._whole)
            self._whole.values[module] = [], None
        if classes not in self._of_classes:
            scope = FixtureScope()
            for kind in classes[-1:]:
                _set_up(kind, "setup_class", "teardown_class", kind, scope)
                if is_unittest(kind):
                    _set_up(kind, "setUpClass", "tearDownClass", kind, scope)
            self._of_classes[classes] = scope
        return self._of_classes[classes]

    def _leave_class(self, classes: tuple[type, ...]) -> None:
        if scope := self._of_classes.pop(classes, None):
            scope.endings.close()


def _set_up(holder: object, first: str, last: str, about: object, scope: FixtureScope) -> None:
    """Call a function such as `setup_method` now, and its counterpart when the scope ends."""

    def call(name: str) -> None:
        found = getattr(holder, name, None)
        if inspect.isfunction(found) or inspect.ismethod(found):
            takes_one = found.__code__.co_argcount > inspect.ismethod(found)
            found(*[about][:takes_one])

    call(first)
    scope.endings.callback(call, last)


def _filter_warnings(test: CollectedTest) -> None:
    for mark in reversed([each for each in test.marks if each.name == "filterwarnings"]):
        for text in mark.args:
            warnings.filterwarnings(*parse_warning_filter(text, escape=False))


def _run_by_unittest(case: Any) -> None:
    if not getattr(getattr(case, case._testMethodName), "__unittest_expecting_failure__", False):
        case.debug()
        return
    with contextlib.suppress(Exception):
        case.debug()
    pytest.xfail()


def _status_after(error: BaseException, expected: dict[str, Any] | None) -> Status:
    unittest = sys.modules.get("unittest")
    if isinstance(error, pytest.skip.Exception) or (unittest and type(error) is unittest.SkipTest):
        return "skipped"
    if isinstance(error, pytest.xfail.Exception):
        return "xfailed"
    if expected is None:
        return "failed"
    kinds = expected.get("raises") or BaseException
    fits = isinstance(error, kinds) if isinstance(kinds, type | tuple) else kinds.matches(error)
    return "xfailed" if fits else "failed"
