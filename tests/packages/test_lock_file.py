"""When `packages.lock` is written, and what becomes of its pins."""

import contextlib
import re

import pytest

from chalkcell.bundled import bundle
from chalkcell.packages import course_packages
from chalkcell.preview.rebuilding import Rebuilder
from support.courses import chalkcell, refusal, write
from support.locked_courses import fetched, lock, pinned, with_packages
from support.loopback_cdn import wheel

pytestmark = pytest.mark.usefixtures("sources")
PINS = {"six 1.0 index", "words 1.0 index"}


@pytest.fixture
def locked(course, sources):
    """A course with a lock, since which a new version has come out."""
    lock(with_packages(course, "words", "six"))
    sources.publish("words", "2.0")
    return course


def edit(course, change):
    path = course / "packages.lock"
    path.write_bytes(change(path.read_text("utf-8")).encode())


def versions(course):
    return [each.file.name.split("-")[1] for each in fetched(course).wheels]


@pytest.mark.parametrize("command", ["build", "check"])
def test_the_first_run_writes_the_lock_and_says_so_once(course, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    first, second = (chalkcell(command, with_packages(course, "words")) for _ in range(2))
    assert f"Wrote {course / 'packages.lock'}" in first.stderr
    assert "+ words 1.0, from the package index" in first.stderr
    assert (second.returncode, second.stderr, pinned(course)) == (0, "", {"words 1.0 index"})


def test_another_computer_gets_the_pinned_wheel_even_if_it_is_yanked(locked, sources):
    sources.publish("words", "1.0", yanked=True)
    sources.use_another_computer()
    assert versions(locked) == ["1.0", "1.0"]


def test_a_change_of_packages_keeps_the_other_pins(locked, sources):
    sources.publish("charts", "1.0", "words")
    said = lock(with_packages(locked, "charts", "words"))
    assert pinned(locked) == {"charts 1.0 index", "words 1.0 index"}
    assert "- six 1.0" in said and "+ charts 1.0" in said and "words" not in said.split("\n", 1)[1]
    lock(with_packages(locked, "charts", "words>1"))
    assert pinned(locked) == {"charts 1.0 index", "words 2.0 index"}


def test_adding_pandas_moves_numpy_to_the_version_that_it_was_built_with(course):
    lock(with_packages(course, "numpy", "six"))
    said = lock(with_packages(course, "numpy", "six", "pandas"))
    assert pinned(course) == {"numpy 2.0 pyodide", "pandas 3.0 pyodide", "six 1.0 index"}
    assert "- numpy 2.5" in said


def test_only_an_upgrade_takes_newer_versions(course, sources):
    sources.publish("charts", "1.0")
    lock(with_packages(course, "words", "charts"))
    sources.publish("charts", "2.0")
    sources.publish("words", "2.0")
    assert "is up to date" in lock(course)
    lock(course, "--upgrade-package", "Words")
    assert pinned(course) == {"charts 1.0 index", "words 2.0 index"}
    lock(course, "--upgrade")
    assert pinned(course) == {"charts 2.0 index", "words 2.0 index"}
    assert chalkcell("lock", course, "--upgrade-package", "wrods").returncode == 2


def test_another_pyodide_moves_its_own_packages_and_no_others(course, sources):
    lock(with_packages(course, "pandas", "words"))
    edit(course, lambda text: text.replace(f'"{bundle().pyodide_version}"', '"0.1"'))
    sources.build_in_pyodide("pandas", "4.0")
    sources.publish("words", "2.0")
    assert "The lock was for Pyodide 0.1" in lock(course)
    assert pinned(course) == {"pandas 4.0 pyodide", "words 1.0 index"}


def test_check_fails_for_a_lock_that_would_change_and_leaves_it(locked):
    assert "is up to date" in lock(locked, "--check")
    result = chalkcell("lock", with_packages(locked, "words"), "--check")
    assert (result.returncode, pinned(locked)) == (1, PINS)
    assert "out of date" in result.stderr


def test_grading_writes_nothing_in_the_course_and_keeps_to_its_first_choice(course, sources):
    assert versions(with_packages(course, "words")) == ["1.0"]
    sources.publish("words", "2.0")
    assert versions(course) == ["1.0"]
    assert not (course / "packages.lock").exists()


def test_a_read_only_course_builds(course, tmp_path, monkeypatch):
    def denied(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(course_packages, "write_whole", denied)  # Root may write anywhere.
    result = chalkcell("build", with_packages(course, "words"), "--out", tmp_path / "site")
    assert result.returncode == 0 and "pinned for this run only" in result.stderr


def test_serve_settles_after_writing_the_lock_and_follows_a_rebuilt_wheel(course, monkeypatch):
    monkeypatch.setattr("chalkcell.preview.rebuilding._warm_up", lambda _: None)
    name = "own-1-py3-none-any.whl"
    with_packages(course, name)
    with contextlib.closing(Rebuilder(course)) as rebuilder:
        served = []
        for code in ("first", "second"):
            write(course, {name: wheel("own", "1", code)})
            for renewed in (1, 0):
                assert rebuilder.notice_changes()
                files = rebuilder.build()[1]
                assert rebuilder.renewed == renewed
            assert not rebuilder.notice_changes()
            served += [path for path in files if path.endswith(name)]
    assert len(set(served)) == 2


def test_a_lock_saved_by_notepad_is_the_same_lock(locked):
    edit(locked, lambda text: "\ufeff" + text.replace("\n", "\r\n"))
    saved = (locked / "packages.lock").read_bytes()
    assert "is up to date" in lock(locked)
    assert (locked / "packages.lock").read_bytes() == saved


def older_six(text):
    return re.search(r"(?m)^.*six.*\n", text)[0].replace("1.0", "0.9")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda t: t.replace("[\n", f"[\n<<<<<<< a\n{older_six(t)}=======\n"), "a merge has left"),
        (lambda t: t.replace("[\n", f"[\n{older_six(t)}"), "six is pinned twice"),
        (lambda t: t.removesuffix("]\n"), "cut short"),
        (lambda t: t.replace("six-1.0", "../six-1.0"), "is not a wheel's"),
    ],
)
def test_a_damaged_lock_is_refused_and_then_mended_with_its_pins(locked, change, cause):
    edit(locked, change)
    message = refusal(locked)
    assert message.startswith("packages.lock:") and cause in message
    lock(locked)
    assert pinned(locked) == PINS


def test_a_lock_from_a_newer_chalkcell_is_not_overwritten(locked):
    edit(locked, lambda text: text.replace("format = 1", "format = 2"))
    assert "upgrade Chalkcell" in refusal(locked, "lock")


def test_a_pin_that_the_index_no_longer_matches_is_refused_until_it_is_upgraded(locked, sources):
    sources.publish("words", "1.0", code="changed = True")
    sources.use_another_computer()
    assert "has another hash on the package index" in refusal(locked)
    edit(locked, lambda text: text.replace("words-1.0", "words-1.5"))
    assert "`chalkcell lock --upgrade-package words`" in refusal(locked)
    lock(locked, "--upgrade-package", "words")
    assert pinned(locked) == {"six 1.0 index", "words 2.0 index"}
