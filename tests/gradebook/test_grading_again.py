"""A second run of `chalkcell grade` into a folder that holds a class's results."""

import shutil

import pytest

from support.courses import ROOT, chalkcell, make_course, write
from support.handing_in import ALL_RIGHT, HALF_RIGHT, QUIZ, grade, hand_in, zipped

MONDAY, TUESDAY = "2026-01-05T09:00:00Z", "2026-01-06T09:00:00Z"
CLASS = {f"{id}.json": hand_in(id, HALF_RIGHT, saved_at=MONDAY) for id in "abc"}
BEFORE = dict.fromkeys("abc", "1")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("course"), quiz=QUIZ, exam=QUIZ)


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"class.zip": zipped(CLASS), "late.json": hand_in("late")})
    write(tmp_path / "in", CLASS)
    return tmp_path / "out"


def refusal(course, *arguments, out):
    """What a run says that must leave the folder just as it was."""

    def contents():
        return {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}

    before = contents()
    result = chalkcell("grade", course, *arguments, "--out", out)
    assert (result.returncode, contents()) == (1, before)
    return result.stdout + result.stderr


@pytest.mark.parametrize("source", ["class.zip", "in"])
def test_late_files_join_the_class_one_after_another(course, out, source, monkeypatch):
    feedback = grade(course, source, out=out).feedback("a")
    assert "Adding to the results" in grade(course, "late.json", out=out).said
    monkeypatch.chdir(write(out.parent / "elsewhere", {"later.json": hand_in("later")}))
    for given in ("later.json", f"../{source}"):
        grades = grade(course, given, out=out)
        assert grades.column() == {**BEFORE, "late": "2", "later": "2"}
        assert grades.feedback("a") == feedback


def test_a_late_file_is_graded_with_the_classs_roster_and_options(course, out):
    files = {
        "in/again.json": hand_in("a", ALL_RIGHT, saved_at=TUESDAY),
        "roster.csv": "id\nlate\na\nb\nc\nabsent\n",
    }
    write(out.parent, files)
    options = ["--roster", "roster.csv", "--only", "quiz", "--duplicates", "best", "--lang", "zh"]
    grade(course, "in", *options, out=out)
    grades = grade(course, "late.json", out=out)
    assert grades.column() == {**BEFORE, "a": "2", "late": "2", "absent": ""}
    assert "exam" not in grades.table()[0]
    assert "班级报告" in grades.page()


def test_a_late_file_that_is_also_in_the_classs_folder_counts_once(course, out):
    grade(course, "in", "--only", "quiz", out=out)
    write(out.parent, {"in/late.json": hand_in("late"), "copy/a.json": CLASS["a.json"]})
    grades = grade(course, "in/late.json", "copy", out=out)
    assert (grades.column(), grades.results["notices"]) == ({**BEFORE, "late": "2"}, [])


def test_of_one_learners_files_from_two_runs_the_later_one_counts(course, out):
    grade(course, "class.zip", out=out)
    files = {
        "more/a.json": hand_in("a", ALL_RIGHT, saved_at=TUESDAY),
        "more/b.json": hand_in("b", ALL_RIGHT, saved_at="2026-01-01"),
        "more/c.json": hand_in("c", ALL_RIGHT, "Somebody Else", saved_at=TUESDAY),
    }
    grades = grade(course, *(write(out.parent, files) / name for name in list(files)[:2]), out=out)
    assert grades.column() == {**BEFORE, "a": "2"}
    assert grades.said.count("handed in again") == 2
    grades = grade(course, "more/c.json", out=out)
    assert grades.column() == {**BEFORE, "a": "2", "c": ""}
    assert "but different names" in grades.said


def test_marks_stay_when_their_hand_ins_are_gone_or_overwritten(course, out):
    grade(course, "class.zip", out=out)
    write(out.parent, {"class.zip": zipped({"a.json": CLASS["a.json"], "d.json": hand_in("d")})})
    assert "discard the marks of: b, c" in refusal(course, "class.zip", out=out)
    (out.parent / "class.zip").unlink()
    assert "discard the marks of: a, b, c" in refusal(course, "late.json", out=out)
    assert grade(course, "late.json", "--replace", out=out).column() == {"late": "2"}


def test_a_file_can_be_taken_out_of_a_folder_but_an_emptied_folder_loses_nothing(course, out):
    grade(course, "in", out=out)
    (out.parent / "in/c.json").unlink()
    assert "their marks are gone: c" in grade(course, "in", out=out).said
    shutil.rmtree("in")
    write(out.parent, {"in/a.json": hand_in("late")})
    assert "discard the marks of: a, b" in refusal(course, "in", out=out)


@pytest.mark.parametrize("content", [hand_in("late"), b'{"format'], ids=["overwritten", "damaged"])
def test_a_file_that_is_still_in_its_folder_was_not_taken_out(course, out, content):
    grade(course, "in", out=out)
    write(out.parent, {"in/c.json": content})
    assert "discard the marks of: c" in refusal(course, "in", out=out)


def test_a_mended_id_takes_the_place_of_the_wrong_one(course, out):
    grade(course, "in", "late.json", out=out)
    write(out.parent, {"late.json": hand_in("d", name="Example late")})
    assert grade(course, "late.json", out=out).column() == {**BEFORE, "d": "2"}


def test_only_may_drop_what_nobody_answered_but_no_marks(course, out):
    grade(course, "in", out=out)
    assert "exam" not in grade(course, "in", "--only", "quiz", out=out).table()[0]
    for source in ("in", "late.json"):
        assert "discard the marks for: quiz" in refusal(course, source, "--only", "exam", out=out)


def test_another_courses_results_are_not_replaced(course, out):
    grade(course, "in", out=out)
    other = make_course(out.parent / "other", quiz=QUIZ)
    write(other, {"course.yaml": "id: other\ntitle: Other\n"})
    write(out.parent, {f"theirs/{id}.json": hand_in(id, course="other") for id in "abc"})
    assert "the results of the course `test`" in refusal(other, "theirs", out=out)


def test_results_from_version_0_1_0_are_kept_and_can_be_added_to(course, out):
    shutil.unpack_archive(ROOT / "tests/data/grades_0_1_0.zip", out)
    assert "discard the marks of: a, b, c" in refusal(course, "late.json", out=out)
    grades = grade(course, "class.zip", "late.json", out=out)
    assert grades.column() == {**BEFORE, "late": "2"}
    assert grades.results["seed"] == "7"


def test_the_roster_stays_until_the_results_are_replaced(course, out):
    write(out.parent, {"roster.csv": "id\na\nb\nc\nabsent\n"})
    grade(course, "in", "--roster", "roster.csv", "--only", "quiz", out=out)
    grades = grade(course, "in", out=out)
    assert (grades.column(), "exam" in grades.table()[0]) == ({**BEFORE, "absent": ""}, True)
    (out.parent / "roster.csv").unlink()
    assert "graded with this roster, which is no longer here" in refusal(course, "in", out=out)
    assert grade(course, "in", "--replace", out=out).column() == BEFORE


def test_results_can_be_moved_with_their_hand_ins_or_alone(course, out):
    term = write(out.parent / "term", {"class.zip": zipped(CLASS), "list.csv": "id\na\nb\nc\nd\n"})
    grade(course, term / "class.zip", "--roster", term / "list.csv", out=term / "out")
    moved = term.rename(out.parent / "moved")
    whole = {**BEFORE, "d": "", "late": "2"}
    assert grade(course, "late.json", out=moved / "out").column() == whole
    assert grade(course, "late.json", out=(moved / "out").rename(out)).column() == whole


def test_an_id_typed_in_full_width_is_plain_in_the_import_files(course, out):
    write(out.parent, {"wide.json": hand_in("１００１")})
    grades = grade(course, "wide.json", out=out)
    assert grades.table("moodle.csv")[0]["ID number"] == "1001"
    assert grades.table("canvas.csv")[1]["SIS User ID"] == "1001"
