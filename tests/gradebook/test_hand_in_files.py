"""Hand-ins as they really arrive, and files that are broken, huge or hostile."""

import json
import os
import zipfile
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkcell.gradebook.hand_ins import collecting
from chalkcell.gradebook.hand_ins.collecting import collect
from chalkcell.gradebook.hand_ins.hand_in import read_hand_in
from chalkcell.gradebook.notices import Unusable
from chalkcell.items.quiz.responses import read_response
from support.courses import chalkcell_process, make_course, write
from support.handing_in import ALL_RIGHT, HALF_RIGHT, QUIZ, grade, hand_in, zipped


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("course"), quiz=QUIZ)


def test_a_platforms_zip_is_read_as_it_comes(course, tmp_path):
    in_gbk = "张伟的作业".encode("gbk")
    archive = zipped(
        {
            "Ann Example_101_assignsubmission_file_/test-1-Ann.json": hand_in("1"),
            "examplebo_LATE_202_9001_test-2-Bo-1.json": hand_in("2"),
            "Cy Example_103_assignsubmission_file_/work.zip": zipped({"a/3.json": hand_in("3")}),
            "renamed.json.txt": hand_in("4"),
            "X" * len(in_gbk) + ".json": hand_in("5"),
            "__MACOSX/._test-2-Bo.json": b"\0\5\x16\7",
            "folder/": b"",
            "folder/.DS_Store": b"\0",
        }
    ).replace(b"X" * len(in_gbk), in_gbk)
    grades = grade(course, write(tmp_path, {"all.zip": archive}) / "all.zip", out=tmp_path / "out")
    assert grades.column() == dict.fromkeys("12345", "2")
    assert grades.results["notices"] == []
    assert grades.learner("5")["file"].endswith("all.zip/张伟的作业.json")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_file_saved_again_in_another_encoding_reads_the_same(tmp_path, encoding):
    answers = {"quiz": {"text": "召回率"}}
    text = json.dumps(json.loads(hand_in("007", answers, "张伟")), indent=1, ensure_ascii=False)
    write(tmp_path, {"张伟.json": text.replace("\n", "\r\n").encode(encoding)})
    (found,), _ = collect([tmp_path], "test", ignoring=[])
    assert (found.id, found.name, found.answers) == ("007", "张伟", answers)


BAD_FILES = {
    "empty.json": (b"", "is empty"),
    "cut.json": (hand_in("x")[:-9], "damaged or cut short"),
    "essay.pdf": (b"%PDF-1.7\n\0\xff\xfe", "not a hand-in file"),
    "other.json": (b'{"cells": []}', "not a hand-in file"),
    "deep.json": (b'{"a":' * 200_000, "nested too deeply"),
    "huge.json": (hand_in("x", padding="x" * 5_000_000), "larger than 5 MB"),
    "newer.json": (hand_in("x", format=2), "format 2"),
    "elsewhere.json": (hand_in("x", course="algebra\x1b[2J"), "for the course `algebra\\x1b[2J`"),
    "nobody.json": (hand_in(" "), "no student id"),
    "listed.json": (hand_in("x", answers=[]), "no `answers`"),
    "broken.zip": (zipped({"a.json": hand_in("x")})[:-30], "zip is damaged"),
    "climbs.zip": (zipped({"a.json": hand_in("x"), "../b.json": b""}), "`../b.json` climbs out"),
    "windows.zip": (zipped({"C:\\b.json": hand_in("x")}), "climbs out"),
    "bzip2.zip": (zipped({"a.json": hand_in("x")}, zipfile.ZIP_BZIP2), "unusual compression"),
    "upload.zip": (zipped({"in.zip": zipped({"a": b"0" * 11_000_000})}), "too large when unpacked"),
}


def test_a_bad_file_costs_only_its_own_marks_and_is_listed_with_its_cause(course, tmp_path):
    write(tmp_path, {name: data for name, (data, _) in BAD_FILES.items()})
    write(tmp_path, {"good.json": hand_in("good")})
    grades = grade(course, tmp_path, out=tmp_path / "out")
    assert grades.column() == {"good": "2"}
    for name, (_, cause) in BAD_FILES.items():
        (line,) = (line for line in grades.said.splitlines() if f"{os.sep}{name}" in line)
        assert cause in line
        assert name in grades.page()


def test_a_zip_that_is_too_large_when_unpacked_is_refused_whole(tmp_path, monkeypatch):
    write(tmp_path, {"all.zip": zipped({"a.json": hand_in("a"), "b.json": b" " * 2_000_000})})
    assert len(collect([tmp_path], "test", ignoring=[])[0]) == 1
    monkeypatch.setattr(collecting, "MAX_ZIP_BYTES", 1_000_000)
    found, (notice,) = collect([tmp_path], "test", ignoring=[])
    assert found == []
    assert "too large when unpacked" in notice.template


def test_with_no_readable_hand_in_nothing_is_written(course, tmp_path):
    write(tmp_path, {"a.zip": BAD_FILES["climbs.zip"][0]})
    result = chalkcell_process("grade", course, "a.zip", cwd=tmp_path)
    assert result.returncode == 1
    assert "a.zip:1: this zip is refused" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["a.zip"]


def test_two_hand_ins_with_one_id_are_settled_only_on_request(course, tmp_path):
    files = {
        "a-first.json": hand_in("a1", ALL_RIGHT, saved_at="2026-01-01T12:00:00+08:00"),
        "a-second.json": hand_in("Ａ1 ", HALF_RIGHT, saved_at="2026-01-01T05:00:00Z"),
        "b-new.json": hand_in("b", HALF_RIGHT),
        "b-old.json": hand_in("b", ALL_RIGHT),
        "c-1.json": hand_in("c", ALL_RIGHT, saved_at="2026-01-01"),
        "c-2.json": hand_in("c", HALF_RIGHT, saved_at="2026-01-01"),
        "same.json": hand_in("same"),
        "same (1).json": hand_in("same"),
    }
    folder = write(tmp_path / "in", files)
    os.utime(folder / "b-old.json", (10**9, 10**9))
    for options, totals in (
        ([], ["", "", "", "2"]),
        (["--duplicates", "latest"], ["1", "1", "", "2"]),
        (["--duplicates", "best"], ["2", "2", "2", "2"]),
    ):
        grades = grade(course, folder, folder / "same.json", *options, out=tmp_path / "out")
        assert list(grades.column().values()) == totals
        assert len(grades.notices("duplicate")) == 4
        assert all(name in grades.said for name in files)


@pytest.mark.parametrize("rule", [[], ["--duplicates", "latest"], ["--duplicates", "best"]])
def test_different_people_with_one_id_are_never_settled_as_duplicates(course, tmp_path, rule):
    pairs = {
        "strangers": ("Ann Example", "Bo Sample"),
        "surname": ("Ann Example", "Bo Example"),
        "within": ("Ann", "Joanna"),
        "chinese": ("张伟", "张伟明"),
        "reordered": ("Zoë O'Neil", "oneil, zoe"),
        "shortened": ("Ann B. Example", "Ann Example"),
        "spaced": ("张 伟", "张伟"),
    }
    for id, (first, second) in pairs.items():
        files = {
            f"in/{id}-1.json": hand_in(id, HALF_RIGHT, first, saved_at="2026-01-01"),
            f"in/{id}-2.json": hand_in(id, ALL_RIGHT, second, saved_at="2026-01-02"),
        }
        write(tmp_path, files)
    write(tmp_path, {f"in/{name}.json": hand_in("alike", name=name) for name in ("Cy", "Di")})
    grades = grade(course, tmp_path / "in", *rule, out=tmp_path / "out")
    settled = [id for id, total in grades.column().items() if total]
    assert settled == (["reordered", "shortened", "spaced"] if rule else [])
    assert grades.said.count("but different names, so it has no marks") == 5


def test_the_roster_says_which_of_two_people_an_id_belongs_to(course, tmp_path):
    files = {
        "roster.csv": "id,name\n1,Ann Example\n2,Bo Example\n3,张伟\n",
        "in/ann.json": hand_in("1", HALF_RIGHT, "Ann Example", saved_at="2026-01-01"),
        "in/bo.json": hand_in("1", ALL_RIGHT, "Bobby Example", saved_at="2026-01-02"),
        "in/wei.json": hand_in("3", ALL_RIGHT, "Wei Zhang"),
    }
    options = ["--roster", write(tmp_path, files) / "roster.csv", "--duplicates", "latest"]
    grades = grade(course, tmp_path / "in", *options, out=tmp_path / "out")
    assert grades.column() == {"1": "1", "2": "", "3": "2"}
    assert "bo.json:1: this file is signed Bobby Example" in grades.said


def test_hidden_hand_ins_are_graded_and_what_systems_leave_is_not_mentioned(tmp_path):
    files = {
        ".late/a.json": hand_in("a"),
        ".b.json": hand_in("b"),
        ".cut.json": hand_in("x")[:-9],
        ".late/essay.txt": "words",
        ".gitkeep": b"",
        "._work.zip": b"\0\5\x16\7",
        "~$class.xlsx": b"\5Ann\0",
        ".Trash-1000/old.json": hand_in("deleted"),
        ".ipynb_checkpoints/a-checkpoint.json": hand_in("a"),
    }
    write(tmp_path, {"all.zip": zipped(files)})
    for source in (write(tmp_path / "in", files), tmp_path / "all.zip"):
        found, notices = collect([source], "test", ignoring=[])
        assert sorted(each.id for each in found) == ["a", "b"]
        assert [os.path.basename(each.path) for each in notices] == [".cut.json", "essay.txt"]


@pytest.mark.not_on("windows", reason="it puts a named pipe among the files")
def test_a_link_is_graded_or_listed(tmp_path):
    write(tmp_path, {"away/a.json": hand_in("a"), "b.json": hand_in("b"), "in/c/c.json": b"{"})
    targets = {"file": "../b.json", "folder": "../away", "broken": "gone", "loop": "loop"}
    for name, target in {**targets, "itself": ".", "inner": "c"}.items():
        (tmp_path / "in" / name).symlink_to(target)
    os.mkfifo(tmp_path / "in/pipe")
    found, notices = collect([tmp_path / "in"], "test", ignoring=[])
    assert [each.id for each in found] == ["b"]
    listed = sorted(os.path.basename(each.path) for each in notices)
    assert listed == ["broken", "c.json", "folder", "loop", "pipe"]
    found, notices = collect([tmp_path / "in", tmp_path / "in/folder"], "test", ignoring=[])
    assert [each.id for each in found] == ["b", "a"]
    assert len(notices) == 4


def test_a_hand_in_whose_encoding_is_in_doubt_is_listed_with_that_cause(tmp_path):
    write(tmp_path, {"a.json": hand_in("a", name="Jürgen Müller").decode().encode("mac_roman")})
    found, (notice,) = collect([tmp_path], "test", ignoring=[])
    assert found == []
    assert "its encoding is in doubt" in notice.template


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["id", "name", "code", "value", "variant"]), inner)
    ),
    max_leaves=8,
)
FIELDS = ("format", "course", "learner", "answers", "saved_at", "language")


@given(st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=2), JSON)
def test_any_json_is_read_or_refused_with_a_cause(fields, answer):
    data = json.dumps({**json.loads(hand_in("a", {"item": answer})), **fields}).encode()
    try:
        read = read_hand_in(data, "a.json", datetime.now(UTC), "test")
    except Unusable as failure:
        assert failure.notice("a.json").template
        return
    assert read.id == read.typed_id
    for each in read.answers.values():
        response = read_response(each)
        assert response is None or all(isinstance(part, str) for part in response.value)


@given(st.lists(st.tuples(st.integers(0, 250), st.integers(0, 255)), min_size=1, max_size=4))
def test_any_damage_to_a_zip_is_survived(tmp_path_factory, changes):
    data = bytearray(zipped({"a.json": hand_in("a")}))
    for at, byte in changes:
        data[-1 - at % len(data)] = byte
    path = write(tmp_path_factory.getbasetemp(), {"damaged.zip": bytes(data)}) / "damaged.zip"
    found, notices = collect([path], "test", ignoring=[])
    assert [each.id for each in found] in ([], ["a"])
    assert len(found) + len(notices) <= 1
