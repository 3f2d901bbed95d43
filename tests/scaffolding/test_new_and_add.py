import json
import os
import subprocess
import sys

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from chalkcell.course.yaml_file import parse_yaml
from chalkcell.items.exercise.exercise_spec import ExerciseSpec
from chalkcell.items.exercise.yaml_text import entry
from support.courses import chalkcell, write
from support.reading import read_clean


@pytest.fixture
def course(tmp_path):
    assert chalkcell("new", tmp_path / "my course").returncode == 0
    return tmp_path / "my course"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_a_new_course_and_all_that_is_added_pass_check_with_no_notes(tmp_path):
    root = tmp_path / "课程"
    chalkcell("new", root, "--lang", "zh", "--lang", "en")
    chalkcell("add", "lesson", root, "Loops: for & while")
    chalkcell("add", "exercise", root / "02-loops-for-while", "count_up")
    chalkcell("add", "quiz", root / "02-loops-for-while", "Loop quiz.yaml")
    result = chalkcell("check", root)
    assert (result.returncode, result.stderr) == (0, "")
    first, second = read_clean(root).lessons
    assert first.pages["zh"].title == "温度"
    assert second.pages["en"].title == "Loops: for & while"
    assert list(second.items) == ["count_up", "loop-quiz"]
    titles = [item.spec.title.plain("zh") for item in second.items.values()]
    assert titles == ["Count up", "Loop quiz"]


def test_two_courses_of_one_name_do_not_share_saved_work(tmp_path):
    ids = set()
    for parent in "abc":
        chalkcell("new", tmp_path / parent / "course")
        ids.add(read_clean(tmp_path / parent / "course").spec.id)
    assert len(ids) > 1


def test_new_keeps_the_files_of_a_fresh_repository(tmp_path):
    write(tmp_path, {"README.md": "Mine", ".gitignore": "mine"})
    assert chalkcell("new", tmp_path).returncode == 0
    assert (tmp_path / ".gitignore").read_text() == "mine"
    read_clean(tmp_path)


@pytest.mark.parametrize("present", ["course.yml", "01-temperatures/lesson.md", ".github"])
def test_new_writes_nothing_when_a_file_is_in_the_way(tmp_path, present):
    before = contents(write(tmp_path, {present: "mine"}))
    result = chalkcell("new", tmp_path)
    assert result.returncode == 1
    assert present in result.stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("kind", "folder", "name", "status"),
    [
        ("lesson", "", "Temperatures", 1),
        ("exercise", "01-temperatures", "To-Fahrenheit", 1),
        ("quiz", "01-temperatures", "to-fahrenheit", 1),
        ("exercise", "", "new", 2),
        ("exercise", "01-temperatures", "../..", 2),
    ],
)
def test_add_changes_nothing_when_it_cannot_add(course, kind, folder, name, status):
    before = contents(course.parent)
    assert chalkcell("add", kind, course / folder, name).returncode == status
    assert contents(course.parent) == before


def install_step(course):
    workflow = yaml.safe_load((course / ".github/workflows/publish.yml").read_text())
    return next(step for step in workflow["jobs"]["build"]["steps"] if "env" in step)


@pytest.mark.parametrize("source", ["", "chalkcell", "git+https://example.org/a/chalkcell"])
@pytest.mark.not_on("windows", reason="it runs a step of the workflow in `sh`")
def test_the_workflow_installs_from_an_address_and_never_by_name(course, source):
    script = 'python() { echo "python $*"; }\n' + install_step(course)["run"]
    environment = {**os.environ, "CHALKCELL_SOURCE": source}
    result = subprocess.run(["sh", "-ec", script], env=environment, capture_output=True, text=True)
    if "://" in source:
        assert result.stdout == f"python -m pip install chalkcell @ {source}\n"
    else:
        assert result.returncode == 1
        assert result.stdout.startswith("::error::Set the repository variable CHALKCELL_SOURCE")


@pytest.mark.parametrize(
    ("url", "default"),
    [
        (
            "https://example.org/a/chalkcell.git",
            " || 'git+https://example.org/a/chalkcell.git@0a1b'",
        ),
        ("https://name:token@example.org/a/chalkcell.git", ""),
        ("file:///home/someone/chalkcell", ""),
    ],
)
def test_the_workflow_names_the_server_that_this_copy_came_from(
    tmp_path, monkeypatch, url, default
):
    record = {"url": url, "vcs_info": {"vcs": "git", "commit_id": "0a1b"}}
    installed = {"METADATA": "Name: chalkcell\n", "direct_url.json": json.dumps(record)}
    write(tmp_path / "installed/chalkcell-1.dist-info", installed)
    monkeypatch.setattr(sys, "path", [str(tmp_path / "installed"), *sys.path])
    result = chalkcell("new", tmp_path / "course")
    source = install_step(tmp_path / "course")["env"]["CHALKCELL_SOURCE"]
    assert source == "${{ vars.CHALKCELL_SOURCE" + default + " }}"
    assert ("CHALKCELL_SOURCE" in result.stdout) == (not default)


def test_code_with_a_line_of_spaces_is_written_as_a_block():
    assert entry("solution", "if a:\n    \n    b\n") == "solution: |\n  if a:\n      \n      b"


@given(st.sampled_from(["title", "solution"]), st.text("a :：#-'\"[{|&\\\n\t\x1b中", min_size=1))
def test_any_text_is_written_so_that_it_reads_back(tmp_path_factory, key, text):
    file = parse_yaml(
        tmp_path_factory.getbasetemp(), entry(key, text) + "\nnext: 1\n", ExerciseSpec
    )
    assert (file.data[key].rstrip(), file.faults) == (text.rstrip(), ())
