"""The runner of a learner's tests and real pytest, on CPython, agree about every test."""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict

import pytest

from chalkcell_grader.learner_tests.run_replies import read_first_run
from support.courses import ROOT
from support.shop_tests import suite_runner

_PARTS = re.split(r"(?m)^--- (\w+)\n", (ROOT / "tests/data/beginners_tests.txt").read_text("utf-8"))
FILES = dict(zip(_PARTS[1::2], _PARTS[2::2], strict=True))
SUBJECT = FILES.pop("subject")

# It gives the tests the subject's names, as the page does, and notes how each one ends.
CONFTEST = """
import builtins, json, pytest, subject
vars(builtins).update({n: v for n, v in vars(subject).items() if n[0] != "_"}, pytest=pytest)
found = {}
def pytest_collectreport(report):
    if report.failed:
        found[report.nodeid.split("::")[0] + "::"] = "failed"
def pytest_runtest_logreport(report):
    status = report.outcome
    if hasattr(report, "wasxfail"):
        status = "xpassed" if report.passed else "xfailed"
    if report.when == "call" or not report.passed:
        found[report.nodeid] = status
def pytest_sessionfinish():
    with open("found.json", "w") as file:
        json.dump(found, file)
"""


def by_function(results):
    """Without the ids of parameters, which pytest writes in ASCII."""
    grouped = defaultdict(list)
    for name, status in results:
        grouped[name.partition("[")[0]].append(status)
    return dict(grouped)


@pytest.fixture(scope="module")
def by_pytest(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pytest")
    files = {f"test_{name}": code for name, code in FILES.items()}
    for name, code in {**files, "subject": SUBJECT, "conftest": CONFTEST}.items():
        (folder / f"{name}.py").write_text(code, "utf-8")
    command = [sys.executable, "-m", "pytest", "--continue-on-collection-errors", "--tb=no"]
    settings = {"PATH": os.environ["PATH"], "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    subprocess.run(command, cwd=folder, env=settings, capture_output=True)
    found = defaultdict(list)
    for id, status in json.loads((folder / "found.json").read_text()).items():
        file, _, test = id.partition(".py::")
        found[file.removeprefix("test_")].append((test, status))
    return found


@pytest.fixture(scope="module")
def runner(tmp_path_factory):
    mistake = {"replace": ">=", "with": ">", "says": "No."}
    keys = {"title": "Shop", "prompt": "Test.", "subject": SUBJECT, "solution": "pass"}
    exercise = json.dumps({"kind": "tests", **keys, "mistakes": {"limit": mistake}}, indent=1)
    with suite_runner(tmp_path_factory.mktemp("course"), exercise) as runner:
        yield runner


@pytest.mark.parametrize("name", FILES)
def test_each_test_ends_as_it_does_under_pytest(name, by_pytest, runner):
    reading, results = runner.read(FILES[name]), [("", "failed")]
    if reading.get("compiled"):
        run = read_first_run(runner.run_all(FILES[name], reading, runner.programs.right[0], 20))
        assert run.ending != "crashed"
        results = [(test, status) for test, status, _ in run.results] or results
    assert by_function(results) == by_function(by_pytest[name])
