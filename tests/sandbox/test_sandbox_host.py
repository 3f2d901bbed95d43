"""The host's guards, against a stand-in for a worker that no longer keeps to its script."""

import gzip
import json
import os
import shutil

import psutil
import pytest

from chalkcell.bundled import bundle
from chalkcell.packages import Packages
from chalkcell.sandbox import launch, process
from chalkcell.sandbox.pool import Answer, Sandbox
from chalkcell_grader.running.rules import Rules
from support.courses import ROOT

EMPTY_MODULE = b"\0asm\1\0\0\0"


@pytest.fixture
def sandbox(tmp_path, monkeypatch):
    shutil.copy(ROOT / "tests/support/stand_in_worker.js", tmp_path / "worker.js")
    (tmp_path / "pyodide.asm.wasm").write_bytes(EMPTY_MODULE)
    for name in bundle().runtime.keys() - {"worker.js", "pyodide.asm.wasm"}:
        (tmp_path / name).write_bytes(gzip.compress(b""))
    monkeypatch.setattr(launch, "RUNTIME", tmp_path)
    with Sandbox(Packages(), 1) as sandbox:
        yield sandbox


def act(sandbox, name, argument="", *, isolated=True):
    """Its outcome, and the process that it ran in."""
    with sandbox.session(isolated=isolated) as session:
        attempt = session.attempt(Answer(name, Rules(argument)), [("", None)])
    return attempt.outcomes[-1], session.process


def test_each_learner_has_a_new_worker(sandbox):
    assert [act(sandbox, "note", isolated=False)[0].value for _ in range(2)] == ["none", "left"]
    assert [act(sandbox, "note")[0].value for _ in range(2)] == ["none", "none"]


@pytest.mark.parametrize("name", ["keep-busy", "listen-in"])
def test_a_worker_that_will_not_end_takes_its_process_with_it(sandbox, name, monkeypatch):
    monkeypatch.setattr(process, "RETIRE_SECONDS", 60)
    _, first = act(sandbox, "nothing")
    assert first.alive or psutil.MACOS
    monkeypatch.setattr(process, "RETIRE_SECONDS", 0.5)
    outcome, used = act(sandbox, name)
    assert outcome.value == "fine"
    assert not used.alive
    assert act(sandbox, "nothing")[0].value == "fine"


@pytest.mark.parametrize("on_macos", [True, False])
def test_where_threads_cannot_be_told_apart_the_process_ends_with_no_wait(
    sandbox, monkeypatch, on_macos
):
    def refuse(_):
        raise psutil.AccessDenied

    if on_macos:
        monkeypatch.setattr(psutil, "MACOS", True)
    else:
        monkeypatch.setattr(psutil.Process, "threads", refuse)
    monkeypatch.setattr(process, "RETIRE_SECONDS", 3600)
    act(sandbox, "note", isolated=False)
    with sandbox.session(isolated=True) as session:
        assert sandbox.lend(None, isolated=True, new=False).alive
        attempt = session.attempt(Answer("note", Rules("")), [("", None)])
    assert attempt.outcomes[-1].value == "none"
    assert not session.process.alive


def test_an_authors_code_never_runs_in_a_process_that_a_learner_has_had(sandbox):
    _, learners = act(sandbox, "nothing")
    assert act(sandbox, "nothing", isolated=False)[1] is not learners


def test_it_starts_from_local_copies_when_installed_on_a_windows_share(
    sandbox, tmp_path, monkeypatch
):
    def real_path(path, real=os.path.realpath, **options):
        return r"\\school\staff\chalkcell" if path == tmp_path else real(path, **options)

    monkeypatch.setattr(os.path, "realpath", real_path)
    with sandbox.session() as session:
        attempt = session.attempt(Answer("nothing"), [("", None)])
        command = session.process.usage.cmdline()
    assert attempt.outcomes[-1].value == "fine"
    assert [each for each in command if each.startswith("--allow")] == [
        f"--allow-read={command[-1]}"
    ]
    assert not os.path.samefile(command[-1], tmp_path)
    assert act(sandbox, "read", os.path.join(command[-1], "worker.js"))[0].value == "NotCapable"


def test_not_even_pythons_own_files_can_be_read_once_it_has_started(sandbox, tmp_path):
    assert act(sandbox, "read", str(tmp_path / "worker.js"))[0].value == "NotCapable"


def test_memory_outside_python_is_limited(sandbox, monkeypatch):
    assert act(sandbox, "hog")[0].value == 300
    monkeypatch.setattr(process, "MAX_MEMORY_BYTES", 250 * 2**20)
    assert act(sandbox, "hog")[0].ending == "crashed"
    assert act(sandbox, "nothing")[0].value == "fine"


@pytest.mark.parametrize(
    ("name", "endings"),
    [
        ("flood-replies", ["large"]),
        ("flood-stdout", ["large", "crashed"]),
        ("flood-stderr", ["returned"]),
        ("forge-line", ["crashed"]),
        ("forge-report", ["crashed"]),
        ("crash-early", ["crashed"]),
    ],
)
def test_whatever_a_worker_writes_costs_only_its_own_result(sandbox, name, endings):
    assert act(sandbox, name)[0].ending in endings
    assert act(sandbox, "nothing")[0].value == "fine"


def test_a_stuck_sandbox_ends_once_its_host_is_gone(sandbox):
    job = {"op": "answer", "request": json.dumps({"code": "never-finish"}), "sources": []}
    request = {"id": "", "blobs": [], "files": {}, "packages": {}, "snapshots": [], "job": job}
    with launch.launch() as deno:
        deno.stdin.write(json.dumps(request).encode())
        deno.stdin.write(b"\n")
        deno.stdin.close()
        next(line for line in deno.stdout if b"working" in line)
        deno.stdout.close()
        try:
            assert deno.wait(60) != 0
        finally:
            deno.kill()


@pytest.mark.parametrize("broken", ["worker.js", "pyodide.asm.wasm"])
def test_a_sandbox_that_cannot_start_is_not_the_answers_fault(sandbox, tmp_path, broken):
    (tmp_path / broken).write_text("a broken install")
    with pytest.raises(process.SandboxError, match=r"could not start.*(Syntax|Compile)Error"):
        act(sandbox, "nothing")
