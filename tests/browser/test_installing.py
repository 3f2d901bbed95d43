"""Chalkcell, installed outside the checkout, builds a course whose site runs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from support.browsing import cell, exercise
from support.courses import ROOT, mostly_exhaustive


def run(*command, cwd=None):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the files that would be committed, with nothing that a build has made."""
    folder = tmp_path_factory.mktemp("clone")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--message=All"]):
        run("git", *command, cwd=folder)
    return folder


@pytest.mark.parametrize("source", mostly_exhaustive(["wheel", "git"]))
def test_an_installed_chalkcell_builds_a_site_that_runs(source, clone, tmp_path, page, host):
    uv, requirement = find_uv_bin(), f"git+{clone.as_uri()}"
    if source == "wheel":
        run(uv, "build", "--python", sys.executable, "--out-dir", tmp_path / "dist", cwd=clone)
        (requirement,) = (tmp_path / "dist").glob("*.whl")
    programs = tmp_path / "environment" / Path(sys.executable).parent.name
    run(uv, "venv", "--seed", "--python", sys.executable, programs.parent)
    # Each installer once: they lay out a build's environment differently.
    install = [programs / "pip", "install", "--no-compile"]
    if source == "wheel":
        install = [uv, "pip", "install", "--python", programs.parent]
    run(*install, "-c", ROOT / "constraints.txt", requirement)
    course = shutil.copytree(ROOT / "tests/data/workshop", tmp_path / "course")
    program = programs / "chalkcell"
    own_cache = {**os.environ, "CHALKCELL_CACHE": str(tmp_path / "cache")}
    subprocess.run([program, "build", course], cwd=tmp_path, env=own_cache, check=True)

    assert "MPL-2.0" in (tmp_path / "_site/assets/NOTICES.txt").read_text("utf-8")
    page.goto(host(tmp_path / "_site").url("en/shopping/index.html"))
    assert cell(page).run() == "7"
    assert "Passed" in exercise(page, "delivery").check("delivery = lambda n: 5 * (n < 50)")
