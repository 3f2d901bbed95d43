import errno
import hashlib
import json
import os
import signal
import subprocess
import sys

import pytest

from chalkcell.problems import Refused
from chalkcell.publish import RECORD, publish
from support.courses import DOUBLE, Site, chalkcell, make_course, write

FIRST = {"index.html": b"first", "old/page.html": b"old", "assets/a.css": b"a"}
SECOND = {"index.html": b"second", "new/page.html": b"new", "assets/b.css": b"b"}


def tree(folder):
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: path.is_file() and path.read_bytes() for name, path in paths.items()}


def files_in(folder):
    return {name: data for name, data in tree(folder).items() if data and name != RECORD}


@pytest.fixture
def out(tmp_path):
    publish(FIRST, tmp_path / "out")
    return tmp_path / "out"


def test_a_build_removes_its_own_old_files_and_nobody_elses(out):
    own = {"CNAME": b"example.org", "assets/mine.css": b"mine", "assets/a.css": b"edited"}
    publish(SECOND, write(out, own))
    assert files_in(out) == SECOND | own
    assert not (out / "old").exists()


def test_an_unchanged_file_is_not_written_again(out):
    os.utime(out / "index.html", (0, 0))
    publish(FIRST, out)
    assert (out / "index.html").stat().st_mtime == 0


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("new/page.html", "did not write this"),
        ("new", "did not write this"),
        ("new/page.html/inside", "did not write this"),
        ("index.html", "was changed after"),
    ],
)
def test_somebody_elses_file_in_the_way_stops_the_build_before_any_change(out, name, cause):
    before = tree(write(out, {name: "mine"}))
    with pytest.raises(Refused, match=cause):
        publish(SECOND, out)
    assert tree(out) == before


def test_nothing_is_written_or_removed_through_a_link(out, tmp_path):
    outside = (out / "old").rename(tmp_path / "outside")
    for name in ("old", "new"):
        (out / name).symlink_to(outside)
    with pytest.raises(Refused, match="did not write this"):
        publish(SECOND, out)
    publish({"index.html": b"third"}, out)
    assert tree(outside) == {"page.html": b"old"}


def test_a_record_cannot_name_files_outside_the_site(out, tmp_path):
    write(tmp_path, {"precious": b"first"})
    record = json.loads((out / RECORD).read_bytes())
    (out / RECORD).write_text(json.dumps({**record, "../precious": record["index.html"]}))
    publish(SECOND, out)
    assert (tmp_path / "precious").exists()


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
@pytest.mark.parametrize("name", SECOND)
def test_a_failure_while_writing_leaves_the_last_site_whole(out, monkeypatch, name, failure):
    before, replace = tree(out), os.replace

    def failing(source, target):
        if target == out / name:
            raise failure
        replace(source, target)

    with monkeypatch.context() as patch, pytest.raises((Refused, KeyboardInterrupt)):
        patch.setattr(os, "replace", failing)
        publish(SECOND, out)
    assert files_in(out) == FIRST
    assert tree(out)[RECORD] == before[RECORD]
    publish(SECOND, out)
    assert files_in(out) == SECOND


# A real build, which gets the signal just after it has moved a solution into the site.
SIGNALLED_BUILD = """
import os, signal, sys
from chalkcell.commands import main
def replace(source, target, move=os.replace):
    move(source, target)
    if target.parent.name == "solutions":
        signal.raise_signal(int(sys.argv[1]))
os.replace = replace
signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may be running under `nohup`.
main(["build", sys.argv[2], "--out", sys.argv[3]])
"""


@pytest.mark.not_on("windows", reason="it has no SIGHUP or SIGKILL")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_nothing_of_an_interrupted_build_stays_in_the_site(tmp_path, name):
    course, out, stop = tmp_path / "course", tmp_path / "site", signal.Signals[name]

    def set_solutions(when):
        make_course(course, settings=f"pyodide: cdn\nsolutions: {when}", a=DOUBLE, b=DOUBLE)

    set_solutions("never")
    assert chalkcell("build", course, "--out", out).returncode == 0
    clean = tree(out)
    set_solutions("on-request")
    arguments = [sys.executable, "-c", SIGNALLED_BUILD, str(stop.value), course, out]
    assert subprocess.run(arguments, capture_output=True).returncode != 0
    if stop == signal.SIGKILL:  # No program can tidy up after that, so the next build does.
        assert any(name.startswith("solutions/") for name in Site(out).names())
        set_solutions("never")
        assert chalkcell("build", course, "--out", out).returncode == 0
    assert tree(out) == clean


def test_a_build_removes_what_killed_builds_left_and_no_record_names(out):
    solution = b'{"html": "return n * 2"}'
    left = {
        ".chalkcell-x_7kq2ab/new-0": solution,
        ".chalkcell-x_7kq2ab/old-12": b"a page",
        ".0123456789abcdef.tmp": b"{}",
        f"solutions/double-{hashlib.sha256(solution).hexdigest()[:12]}.json": solution,
    }
    own = {".chalkcell-my_notes/a.txt": b"mine", "solutions/week-0123456789ab.json": b"mine"}
    publish(FIRST, write(out, left | own))
    assert files_in(out) == FIRST | own
    assert not (out / ".chalkcell-x_7kq2ab").exists()
