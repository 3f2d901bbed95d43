"""Course folders in, and what the command line makes of them out."""

import json
import os
import re
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest
from click.testing import CliRunner

from chalkcell.commands import main

ROOT = Path(__file__).resolve().parents[2]
EVALUATE = ROOT / "exercises/01-beyond-accuracy/evaluate.yaml"

DOUBLE = """\
title: Double
prompt: Write `double(n)`.
starter: |
  def double(n):
      ...
solution: |
  def double(n):
      return n * 2
examples:
  - double(2)
hidden:
  - double(-73)
"""


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        path.write_bytes(textwrap.dedent(content).lstrip("\n").encode() if is_text else content)
    return folder


def make_course(folder, lesson="# One\n", settings="", **items):
    """A course with the lesson `01-one`. Each keyword is the id of a YAML file in it."""
    files = {
        "course.yaml": f"id: test\ntitle: Test\n{settings}\n",
        "01-one/lesson.md": lesson,
        **{f"01-one/{id}.yaml": text for id, text in items.items()},
    }
    return write(folder, files)


def chalkcell(*arguments):
    """Runs the command line in this process, which spares the time that its imports take."""
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    return subprocess.CompletedProcess(arguments, result.exit_code, result.stdout, result.stderr)


def chalkcell_process(*arguments, **options):
    """For a test of what only a process has. The options are those of `subprocess.run`."""
    command = [sys.executable, "-m", "chalkcell", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert "Traceback (most recent call last)" not in result.stderr, result.stderr
    return result


@dataclass(frozen=True)
class Site:
    folder: Path

    def page(self, path="en/one/index.html"):
        return (self.folder / path).read_text("utf-8")

    def names(self):
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return sorted(path.relative_to(self.folder).as_posix() for path in files)

    def everything(self):
        """The text of every file that comes from the course."""
        own = (name for name in self.names() if not name.startswith("python/"))
        return "\n".join((self.folder / name).read_text("utf-8", "replace") for name in own)


def build(course, out, **process_options):
    run = chalkcell_process if process_options else chalkcell
    result = run("build", course, "--out", out, **process_options)
    assert result.returncode == 0, result.stderr
    return Site(out)


def refusal(course, command="build"):
    """What a command that must fail says, with the course's own path left out."""
    out = ["--out", course / "_site"] if command == "build" else []
    result = chalkcell(command, course, *out)
    assert result.returncode == 1, result.stdout + result.stderr
    inside = re.escape(f"{course}{os.sep}") + r"([^\s:]*)"
    return re.sub(inside, lambda path: path[1].replace(os.sep, "/"), result.stderr)


def try_answers(exercise, answers, folder, *options):
    """`chalkcell try --json` on each answer, by its name. It searches only with `--locate`."""
    write(folder, {f"{name}.py": code for name, code in answers.items()})
    files = [folder / f"{name}.py" for name in answers]
    result = chalkcell("try", exercise, *files, "--json", "--no-locate", *options)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert len(lines) == len(answers), result.stderr
    return dict(zip(answers, lines, strict=True))


def mostly_exhaustive(values, usual=1):
    """For `parametrize`: all but the first `usual` are left to `tests/run --all`."""
    values = list(values)
    return values[:usual] + [pytest.param(x, marks=pytest.mark.exhaustive) for x in values[usual:]]
