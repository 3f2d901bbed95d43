"""The tests of `tests/grader`, which the rest of the run tries on CPython, pass in Pyodide too."""

import ast
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from deno import find_deno_bin

from chalkcell.bundled import RUNTIME
from support.courses import ROOT
from support.stand_in_sandbox import compile_text

DENO = [find_deno_bin(), "run", "-q", "--no-config", "--allow-all", "--deny-net"]
OPTIONS = [
    *"tests/grader -q --noconftest --capture=sys --assert=plain".split(),
    *"-p no:cacheprovider -p no:faulthandler --junitxml=/reports/report.xml".split(),
]
REQUEST = "compile: "


def run_in_pyodide(reports):
    """Compiles each exercise that the tests ask for. Returns the exit status and the output."""
    script, packages = ROOT / "tests/support/pytest_in_pyodide.ts", Path(pytest.__file__).parents[1]
    command, output = [*DENO, script, RUNTIME, ROOT, packages, reports, REQUEST, *OPTIONS], []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as deno:
        try:
            for line in deno.stdout:
                if line.startswith(REQUEST):
                    print(compile_text(line[len(REQUEST) : -1]), file=deno.stdin, flush=True)
                elif line.strip():
                    output.append(line)
            return deno.wait(), "".join(output)
        finally:
            deno.kill()


def written_tests():
    files = (ROOT / "tests/grader").rglob("test_*.py")
    nodes = (node for file in files for node in ast.parse(file.read_bytes()).body)
    names = (node.name for node in nodes if isinstance(node, ast.FunctionDef))
    return {name for name in names if name.startswith("test_")}


@pytest.mark.slow
def test_every_test_of_the_grader_passes_in_pyodide(tmp_path):
    status, output = run_in_pyodide(tmp_path)
    assert status == 0, output[-6000:]
    report = ElementTree.parse(tmp_path / "report.xml")
    assert report.findall(".//skipped") == []
    passed = {case.get("name").partition("[")[0] for case in report.iter("testcase")}
    assert passed == written_tests()
