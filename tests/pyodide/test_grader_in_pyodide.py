import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from deno import find_deno_bin

from chalkcell.bundled import RUNTIME
from support.courses import ROOT

OPTIONS = "tests/grader -q --noconftest --capture=sys --assert=plain -p no:cacheprovider".split()


def results(report):
    cases = ElementTree.parse(report).iter("testcase")
    return {case.get("name"): [part.tag for part in case] for case in cases}


def test_the_graders_tests_give_the_same_results_in_pyodide_as_on_cpython(tmp_path):
    script = [
        ROOT / "tests/support/pytest_in_pyodide.ts",
        RUNTIME,
        ROOT,
        Path(pytest.__file__).parents[1],
    ]
    deno = [find_deno_bin(), "run", "-q", "--no-config", "--allow-all", "--deny-net", *script]
    for command in (
        [*deno, tmp_path, *OPTIONS, "-p", "no:faulthandler", "--junitxml=/reports/pyodide.xml"],
        [sys.executable, "-m", "pytest", *OPTIONS, f"--junitxml={tmp_path / 'cpython.xml'}"],
    ):
        run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
        assert run.returncode == 0, run.stdout[-6000:] + run.stderr[-2000:]
    assert results(tmp_path / "pyodide.xml") == results(tmp_path / "cpython.xml")
