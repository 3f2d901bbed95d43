"""Runs tests as they were written, for the verdicts that their cases must agree with."""

import contextlib
import functools
import re
import sys
import time
import unittest
from collections.abc import Iterator, Sequence
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any

from chalkcell_grader.errors.tracebacks import summary
from chalkcell_grader.running.interruption import Interruption

from .case_prelude import Mocker
from .clean_runs import AnswerRuns

if TYPE_CHECKING:
    from chalkcell_pytest.collection import CollectedTest

TEST_FILE = "<tests>"
Verdict = tuple[str, str, float]  # A status as pytest names it, the error, and the seconds taken.


def provide_nose() -> None:
    """It runs on no current Python, and its assertions were unittest's under other names."""
    case, tools = unittest.TestCase(), ModuleType("nose.tools")
    for name in (each for each in dir(case) if re.match("assert[A-Z]", each)):
        setattr(tools, re.sub("(?=[A-Z])", "_", name).lower(), getattr(case, name))
    vars(tools).update(eq_=case.assertEqual, ok_=case.assertTrue, assert_equals=case.assertEqual)
    vars(nose := ModuleType("nose"))["tools"] = tools
    sys.modules.update({"nose": nose, "nose.tools": tools})
    old = {"Equals": "Equal", "NotEquals": "NotEqual", "AlmostEquals": "AlmostEqual", "_": "True"}
    old |= {"RegexpMatches": "Regex", "RaisesRegexp": "RaisesRegex", "ItemsEqual": "CountEqual"}
    for name, new in old.items():  # Python 3.12 dropped these.
        setattr(unittest.TestCase, f"assert{name}", getattr(unittest.TestCase, f"assert{new}"))


@functools.cache
def provide_pytest() -> None:
    from chalkcell_pytest.built_in_fixtures import BUILT_IN_FIXTURES
    from chalkcell_pytest.private_pytest import reveal_pytest

    def mocker() -> Iterator[object]:
        yield Mocker()  # type: ignore[no-untyped-call]
        unittest.mock.patch.stopall()

    def subtests() -> Iterator[object]:
        yield SimpleNamespace(test=lambda *_, **__: contextlib.nullcontext())

    reveal_pytest()
    BUILT_IN_FIXTURES.update(mocker=mocker, subtests=subtests)


def script_verdicts(runs: AnswerRuns, scripts: Sequence[str]) -> Iterator[Verdict]:
    """Each script runs by itself, among the answer's names."""
    tools = {name: it for name, it in vars(sys.modules["nose.tools"]).items() if name[0] != "_"}
    for script in scripts:
        began, status, error = time.monotonic(), "passed", ""
        try:
            with runs.fresh(as_a_case=False) as names:
                names.update(tools | names)
                exec(compile(script, TEST_FILE, "exec"), names)
        except Interruption:
            raise
        except BaseException as failure:
            status, error = "failed", summary(failure)
        yield status, error, time.monotonic() - began


def module_verdicts(
    runs: AnswerRuns, module: str, done: Sequence[str]
) -> Iterator[tuple[str, Verdict]]:
    """For the tests that are not `done`. Raises what the answer or the module's top level does."""
    from chalkcell_pytest.suite import Suite

    with runs.fresh(as_a_case=False):
        suite = Suite(compile(module, TEST_FILE, "exec"), ModuleType("nothing"))
        began = time.monotonic()
        try:
            for each in suite.run(done):
                error = summary(each.error) if each.error else ""
                yield each.test.name, (each.status, error, time.monotonic() - began)
                began = time.monotonic()
        except Interruption as interruption:
            interruption.args = (suite.current,)
            raise


def collected(runs: AnswerRuns, module: str) -> list["CollectedTest"]:
    from chalkcell_pytest.collection import collect

    with runs.fresh() as given:
        tests = sys.modules["test_answer"] = ModuleType("test_answer")
        names: dict[str, Any] = vars(tests)
        names.update(pytest=sys.modules["pytest"], __file__=given["__file__"])
        exec(compile(module, TEST_FILE, "exec"), names)
        return collect(tests, {})
