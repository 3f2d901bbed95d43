"""Chalkcell on simulations of the file systems of Windows and macOS."""

import mimetypes
import os
import stat
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from chalkcell import file_systems
from chalkcell.cache import write_whole
from chalkcell.course.course_folder import read_course
from chalkcell.course_check.selection import select
from chalkcell.durable_file import replace_durably
from chalkcell.gradebook.hand_ins.senders import SenderSignature, find_senders
from chalkcell.importing.linked_files import LinkedFiles
from chalkcell.problems import Refused
from chalkcell.publish import RECORD, publish
from support.courses import DOUBLE, Site, chalkcell, make_course, write
from support.other_file_systems import ignore_spelling, windows_error

COMPOSED, DECOMPOSED = (unicodedata.normalize(form, "café") for form in ("NFC", "NFD"))


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(file_systems, "_PAUSES", (0, 0, 0))


def hold_open(monkeypatch, name, tries):
    """Windows refuses that many tries to replace or remove the file."""
    refusals = iter(range(tries))

    def guarded(change):
        def attempt(*paths, **options):
            if Path(paths[-1]).name == name and next(refusals, None) is not None:
                raise windows_error(32, *paths)
            return change(*paths, **options)

        return attempt

    for function in ("replace", "unlink"):
        monkeypatch.setattr(os, function, guarded(getattr(os, function)))


@pytest.mark.parametrize(
    "save",
    [write_whole, replace_durably, lambda path, data: publish({path.name: data}, path.parent)],
    ids=["cache", "decisions", "output"],
)
def test_a_virus_scanner_that_has_a_file_open_for_a_moment_fails_no_save(
    tmp_path, monkeypatch, save
):
    save(tmp_path / "a.csv", b"old")
    hold_open(monkeypatch, "a.csv", 2)
    save(tmp_path / "a.csv", b"new")
    assert (tmp_path / "a.csv").read_bytes() == b"new"


def test_nor_does_it_keep_an_old_file_in_the_site(tmp_path, monkeypatch):
    publish({"old.html": b"old"}, tmp_path)
    hold_open(monkeypatch, "old.html", 2)
    publish({"new.html": b"new"}, tmp_path)
    assert Site(tmp_path).names() == [RECORD, "new.html"]


def test_a_file_that_stays_open_is_named_and_the_last_output_stays_whole(tmp_path, monkeypatch):
    publish({"a.csv": b"old", "b.xlsx": b"old"}, tmp_path)
    hold_open(monkeypatch, "b.xlsx", 100)
    with pytest.raises(Refused, match=r"b\.xlsx:1: .* such as Excel, close it"):
        publish({"a.csv": b"new", "b.xlsx": b"new"}, tmp_path)
    assert Site(tmp_path).names() == [RECORD, "a.csv", "b.xlsx"]
    assert {(tmp_path / name).read_bytes() for name in ("a.csv", "b.xlsx")} == {b"old"}


def test_the_copy_of_a_read_only_file_does_not_block_every_later_build(tmp_path, monkeypatch):
    def unlink(path, *, dir_fd=None, real=os.unlink):
        if not os.stat(path, dir_fd=dir_fd).st_mode & stat.S_IWRITE:
            raise windows_error(5, path)
        real(path, dir_fd=dir_fd)

    write(tmp_path, {".chalkcell-0123abcd/old-0": b"old"})
    (tmp_path / ".chalkcell-0123abcd/old-0").chmod(stat.S_IREAD)
    monkeypatch.setattr(os, "unlink", unlink)
    publish({"a.html": b"a"}, tmp_path)
    assert Site(tmp_path).names() == [RECORD, "a.html"]


@pytest.mark.parametrize(
    ("folder", "code", "cause"),
    [("aux", 267, "keeps the name `aux`"), ("x" * 250, 206, "too long for Windows")],
    ids=["device", "long"],
)
def test_a_name_that_windows_refuses_gets_its_real_cause(
    tmp_path, monkeypatch, folder, code, cause
):
    def mkdir(path, *rest, real=os.mkdir):
        if Path(path).name == folder:
            raise windows_error(code, path)
        real(path, *rest)

    monkeypatch.setattr(os, "mkdir", mkdir)
    with pytest.raises(Refused, match=cause):
        publish({f"{folder}/index.html": b"a"}, tmp_path)


def test_no_file_of_a_site_comes_from_a_private_folder(tmp_path, monkeypatch):
    """On Windows, a file keeps the permissions that it inherited where it was made."""
    made = {}

    def mkdir(path, mode=0o777, real=os.mkdir):
        real(path, mode)
        made[Path(path)] = mode

    def replace(source, target, real=os.replace):
        assert made.get(source.parent) == 0o777
        real(source, target)

    monkeypatch.setattr(os, "mkdir", mkdir)
    monkeypatch.setattr(os, "replace", replace)
    publish({"en/a.html": b"a"}, tmp_path / "out")
    assert Site(tmp_path / "out").names() == [RECORD, "en/a.html"]
    assert all(path.is_relative_to(tmp_path / "out") for path in made)


@pytest.mark.parametrize("ignored", [True, False], ids=["macos", "as-it-is"])
@pytest.mark.parametrize(("old", "new"), [("Intro", "intro"), (DECOMPOSED, COMPOSED)])
def test_a_site_has_the_new_spelling_of_a_renamed_lesson(tmp_path, monkeypatch, old, new, ignored):
    def site(name):
        return {f"en/{name}/{name}.html": name.encode(), f"en/{name}/same.html": b"same"}

    with monkeypatch.context() as patch:
        if ignored:
            ignore_spelling(patch, tmp_path)
        publish(site(old), tmp_path)
        publish(site(new), tmp_path)
    assert Site(tmp_path).names() == sorted([RECORD, *site(new)])
    assert (tmp_path / f"en/{new}/{new}.html").read_bytes() == new.encode()


@pytest.mark.parametrize("ignored", [True, False], ids=["macos", "as-it-is"])
def test_links_find_what_is_stored_with_its_accents_apart(tmp_path, monkeypatch, ignored):
    folder = f"../02-{COMPOSED}"
    make_course(tmp_path, f"# One\n[a]({folder}/lesson.md) [b]({folder}/{COMPOSED}.txt)\n")
    write(tmp_path / f"02-{DECOMPOSED}", {"lesson.md": "# Two\n", f"{COMPOSED}.txt": "menu"})
    if ignored:
        ignore_spelling(monkeypatch, tmp_path)
    assert read_course(tmp_path).problems == ()


def test_an_exercise_stored_so_is_chosen_by_its_name_as_typed(tmp_path):
    course = read_course(make_course(tmp_path, **{DECOMPOSED: DOUBLE}))
    assert [item.id for item in select(course, [COMPOSED]).items] == [COMPOSED]


@pytest.mark.parametrize("prefix", ["{}_11_501_", "{}_11_assignsubmission_file/"])
def test_a_download_unpacked_on_macos_keeps_its_senders(prefix):
    path = f"in/{prefix.format(DECOMPOSED)}work.json"
    sender = find_senders({path: SenderSignature("s1", COMPOSED)})[path]
    assert (sender.id, sender.prefix) == ("11", prefix.format(COMPOSED))


def test_a_pictures_type_does_not_depend_on_the_computers_own_table(monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_extension", lambda *_: ".pjpeg")
    files = LinkedFiles()
    assert files.add_picture("a", {"image/webp": "AAAA"}) == "files/a.webp"
    assert files.add_picture("b", {"image/jpeg": "AAAA"}) == "files/b.jpg"


def test_git_on_windows_leaves_the_data_of_a_new_course_as_it_is(tmp_path):
    assert chalkcell("new", tmp_path).returncode == 0
    data = write(tmp_path, {"rain.dat": "1\n2\n"}) / "rain.dat"
    git = ["git", "-C", tmp_path, "-c", "core.autocrlf=true"]
    for command in (["init"], ["add", "."]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    data.unlink()
    subprocess.run([*git, "checkout-index", data.name], check=True)
    assert data.read_bytes() == b"1\n2\n"


@pytest.mark.slow
def test_a_course_in_chinese_is_checked_under_a_western_code_page(tmp_path):
    """Any file that Chalkcell opened as text without naming its encoding would be an error."""
    make_course(tmp_path, "# 一\n\n![](没有.png)\n", double=DOUBLE)
    strict = "import warnings; warnings.filterwarnings('error', '', EncodingWarning, 'chalkcell')"
    script = f"{strict}; from chalkcell.commands import main; main()"
    command = [sys.executable, "-X", "warn_default_encoding", "-c", script, "check", tmp_path]
    environment = os.environ | {"PYTHONUTF8": "0", "PYTHONIOENCODING": "cp1252"}
    result = subprocess.run(command, env=environment, capture_output=True, encoding="cp1252")
    assert "Traceback" not in result.stderr
    assert ascii("没有.png")[1:-1] in result.stderr
