"""otter-grader and nbgrader, set up to mark given answers on given cases. See `grading.py`."""

import ast
import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from uv import find_uv_bin

from chalkcell_grader.judging.answer_key import Case

REQUIREMENTS = ("otter-grader==7.0.0", "nbgrader==0.9.6", "ipykernel")

CHECK = """\
import math
for call, expected, raises in CASES:
    try:
        got = eval(call)
    except Exception as error:
        assert type(error).__name__ == raises
    else:
        assert not raises and got.keys() == expected.keys()
        assert all(math.isclose(got[key], expected[key], abs_tol=1e-9) for key in got)
"""
OTTER_TEST = """\
from otter.test_files import test_case

OK_FORMAT = False
name = "task"

@test_case(points=1)
def test_every_case(env):
    exec({check!r}, dict(env))
"""
OTTER_BATCH = """\
import json, pathlib, sys
from otter.api import grade_submission

for notebook in map(pathlib.Path, sys.argv[2:]):
    result = grade_submission(str(notebook), sys.argv[1], quiet=True)
    notebook.with_suffix(".mark").write_text(json.dumps(result.total))
"""
NBGRADER_MARKS = """\
import json
from nbgrader.api import Gradebook

with Gradebook("sqlite:///gradebook.db") as book:
    print(json.dumps({each.student.id: each.score for each in book.assignment_submissions("a")}))
"""


def notebook(*cells: tuple[str, dict[str, object]]) -> str:
    """Each cell is its code and its metadata."""
    unrun: dict[str, object] = {"outputs": [], "execution_count": None}
    made = [
        {"cell_type": "code", "id": f"c{at}", "source": code, "metadata": metadata, **unrun}
        for at, (code, metadata) in enumerate(cells)
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return json.dumps(
        {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}, "cells": made}
    )


def install(folder: Path) -> Path:
    """Returns the folder of the environment's programs."""
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    if not programs.exists():
        subprocess.run([find_uv_bin(), "venv", "-q", "-p", sys.executable, folder], check=True)
    options = ["-q", "--compile-bytecode", "--python", str(folder)]
    subprocess.run([find_uv_bin(), "pip", "install", *options, *REQUIREMENTS], check=True)
    return programs


class Peer:
    """`prepare` is what a teacher does once. `commands` do the grading, one for each core."""

    name: str

    def __init__(self, programs: Path, folder: Path, cases: Sequence[Case]) -> None:
        self.python = str(programs / "python")
        self.folder = folder
        rows = [(_expression(case.call), case.expected, case.raises) for case in cases]
        self.check = CHECK.replace("CASES", repr(rows))
        own = {name: str(folder / "home") for name in ("JUPYTER_DATA_DIR", "IPYTHONDIR")}
        path = f"{programs}{os.pathsep}{os.environ['PATH']}"
        self.environment = {**os.environ, **own, "PATH": path}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)

    def prepare(self, shares: Sequence[Mapping[str, str]]) -> None:
        raise NotImplementedError

    def commands(self) -> list[tuple[list[str], Path]]:
        raise NotImplementedError

    def passed(self) -> dict[str, bool]:
        raise NotImplementedError

    def _run(self, folder: Path, *arguments: str) -> str:
        command = [self.python, *arguments]
        done = subprocess.run(command, cwd=folder, env=self.environment, capture_output=True)
        if done.returncode:
            raise SystemExit(done.stderr.decode(errors="replace"))
        return done.stdout.decode()

    def _share_folders(self) -> list[Path]:
        return sorted(self.folder.glob("share-*"))


def _expression(call: str) -> str:
    """A case of several calls, as one expression that makes them all and gives the last."""
    calls = [ast.unparse(statement) for statement in ast.parse(call).body]
    return f"[{', '.join(calls)}][-1]"


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


class Otter(Peer):
    name = "otter-grader"

    def prepare(self, shares: Sequence[Mapping[str, str]]) -> None:
        _write(self.folder / "tests/task.py", OTTER_TEST.format(check=self.check))
        self._run(self.folder, "-m", "otter", "generate", "--no-requirements")
        for at, answers in enumerate(shares):
            for id, code in answers.items():
                _write(self.folder / f"share-{at}/{id}.ipynb", notebook((code, {})))

    def commands(self) -> list[tuple[list[str], Path]]:
        batch = [self.python, "-c", OTTER_BATCH, str(self.folder / "autograder.zip")]
        return [
            ([*batch, *map(str, folder.glob("*.ipynb"))], folder)
            for folder in self._share_folders()
        ]

    def passed(self) -> dict[str, bool]:
        return {
            mark.stem: json.loads(mark.read_text()) == 1 for mark in self.folder.rglob("*.mark")
        }


class Nbgrader(Peer):
    name = "nbgrader"

    def prepare(self, shares: Sequence[Mapping[str, str]]) -> None:
        common = {"schema_version": 3, "task": False}
        answer = {"grade_id": "answer", "solution": True, "grade": False, "locked": False}
        test = {"grade_id": "test", "solution": False, "grade": True, "locked": True, "points": 1}
        source = notebook(
            ("pass", {"nbgrader": common | answer}), (self.check, {"nbgrader": common | test})
        )
        # A course for each core, since a course has one SQLite file.
        for at, answers in enumerate(shares):
            folder = self.folder / f"share-{at}"
            _write(folder / "source/a/task.ipynb", source)
            self._run(folder, "-m", "nbgrader", "generate_assignment", "a")
            released = json.loads((folder / "release/a/task.ipynb").read_bytes())
            for id, code in answers.items():
                released["cells"][0]["source"] = code
                _write(folder / f"submitted/{id}/a/task.ipynb", json.dumps(released))

    def commands(self) -> list[tuple[list[str], Path]]:
        autograde = [self.python, "-m", "nbgrader", "autograde", "a"]
        return [(autograde, folder) for folder in self._share_folders()]

    def passed(self) -> dict[str, bool]:
        marks = (
            json.loads(self._run(each, "-c", NBGRADER_MARKS)) for each in self._share_folders()
        )
        return {id: mark == 1 for share in marks for id, mark in share.items()}
