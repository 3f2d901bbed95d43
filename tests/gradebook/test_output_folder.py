"""The files that `chalkcell grade` writes, and those that it leaves alone."""

import os

import openpyxl
import pytest

from support.courses import build, chalkcell, chalkcell_process, make_course, write
from support.handing_in import HALF_RIGHT, QUIZ, grade, hand_in

NAMES = {
    "007": "=1+1",
    "../up": "<b>x</b>",
    "con": "张伟",
    "@id": "a;-2\x00\n",
    "9": "Points Possible",
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("course"), quiz=QUIZ)


@pytest.fixture(scope="module")
def grades(course, tmp_path_factory):
    files = {f"in/{at}.json": hand_in(id, name=NAMES[id]) for at, id in enumerate(NAMES)}
    folder = write(tmp_path_factory.mktemp("class"), files)
    return grade(course, folder / "in", out=folder / "out")


def test_names_and_ids_stay_text_in_the_csv(grades):
    assert grades.column("name") == {
        "007": "'=1+1",
        "../up": "<b>x</b>",
        "con": "张伟",
        "'@id": "a;'-2",
        "9": "Points Possible",
    }


def test_names_and_ids_stay_text_in_the_workbook_and_marks_are_numbers(grades):
    sheet = openpyxl.load_workbook(grades.folder / "grades.xlsx")["Grades"]
    row = next(row for row in sheet.iter_rows() if row[0].value == "007")
    cells = [(cell.value, cell.data_type) for cell in row]
    assert cells[:4] == [("007", "s"), ("=1+1", "s"), (2, "n"), (2, "n")]


def test_names_stay_text_in_pages_that_need_nothing_else(grades):
    for page in (grades.page(), grades.page(grades.learner("../up")["feedback"])):
        assert "&lt;b&gt;x&lt;/b&gt;" in page
        assert not any(
            markup in page for markup in ("<b>", "<script src", "<link", "http:", "https:")
        )


def test_every_learner_has_a_feedback_page_inside_the_folder(grades):
    stems = [path.stem for path in (grades.folder / "feedback").iterdir()]
    assert len(stems) == len(NAMES)
    assert "007" in stems
    assert "con" not in stems


def test_no_learner_can_pass_for_canvass_row_of_points(grades):
    students = [row["Student"] for row in grades.table("canvas.csv")]
    assert [at for at, name in enumerate(students) if "Points Possible" in name] == [0]


def test_import_files_have_the_platforms_columns_and_only_its_graded_learners(course, tmp_path):
    files = {
        "in/a.json": hand_in("007", HALF_RIGHT, "Ann Example"),
        "in/b.json": hand_in("stranger"),
        "canvas.csv": "Student,ID,SIS User ID,SIS Login ID,Section\n"
        '"Example, Ann",51,007,ann,One\n"Example, Bo",52,008,bo,One\n',
        "own.csv": "ID,Name,Email\n007,Ann Example,ann@example.org\n",
    }
    write(tmp_path, files)

    def lines(roster, name):
        grades = grade(course, tmp_path / "in", "--roster", tmp_path / roster, out=tmp_path / "out")
        return [grades.page(each).splitlines() for each in name]

    assert lines("canvas.csv", ["canvas.csv"]) == [
        [
            "Student,ID,SIS User ID,SIS Login ID,Section,quiz,Final Points,Published Final Points",
            "Points Possible,,,,,2,(read only),(read only)",
            '"Example, Ann",51,007,ann,One,1,1,1',
        ]
    ]
    canvas, moodle = lines("own.csv", ["canvas.csv", "moodle.csv"])
    assert canvas[2:] == ["Ann Example,,007,007,,1,1,1"]
    assert moodle == [
        "ID number,Email address,Full name,quiz,Total,Published subtotal",
        "007,ann@example.org,Ann Example,1,1,1",
    ]


def test_moodles_file_has_the_emails_of_a_roster_in_chinese(course, tmp_path):
    roster = "名,姓,学号,电子邮件地址\n伟,张,007,wei@example.org\n"
    write(tmp_path, {"a.json": hand_in("007", name="张伟"), "roster.csv": roster})
    grades = grade(course, tmp_path, "--roster", tmp_path / "roster.csv", out=tmp_path / "out")
    assert [row["Email address"] for row in grades.table("moodle.csv")] == ["wei@example.org"]


@pytest.mark.parametrize(
    ("roster", "lines"),
    [
        ("Username,ID number\nann,71\nbo,72", ["ID number", "71", "72"]),
        ("Username,ID number\nann,71\nbo,", ["Username", "ann", "bo"]),
        ("Username,ID number\nann,71\nbo,71", ["Username", "ann", "bo"]),
        ("Anmeldename,ID-Nummer\nann,71.0\nbo,72.0\ncy,", ["ID number", "71", "72"]),
        ("id,Email\nann,a@x.org\nbo,", ["ID number", "ann", "bo"]),
        ("id,Email\nann,a@x.org\nbo,A@x.org", ["ID number", "ann", "bo"]),
        (
            "Kod,Posti\nann,a@x.org\nbo,b@x.org",
            ["ID number,Email address", "ann,a@x.org", "bo,b@x.org"],
        ),
    ],
)
def test_each_column_that_moodle_could_match_by_names_every_learner_in_one_way(
    course, tmp_path, roster, lines
):
    write(tmp_path, {"a.json": hand_in("ann"), "b.json": hand_in("bo"), "roster.csv": roster})
    grades = grade(course, tmp_path, "--roster", tmp_path / "roster.csv", out=tmp_path / "out")
    assert [line.rsplit(",", 4)[0] for line in grades.page("moodle.csv").splitlines()] == lines


def test_the_id_0_which_moodle_takes_for_none_is_left_out_of_its_file(course, tmp_path):
    write(tmp_path, {"a.json": hand_in("0"), "b.json": hand_in("1")})
    grades = grade(course, tmp_path, out=tmp_path / "out")
    assert grades.page("moodle.csv").splitlines()[1:] == ["1,Example 1,2,2,2"]
    assert "Moodle cannot import the id `0`" in grades.said


def test_canvas_cannot_match_namesakes_by_their_name(course, tmp_path):
    names = {"1": "Wei Zhang", "2": "Zhang, Wei", "3": "Ann Example"}
    write(tmp_path, {f"{id}.json": hand_in(id, name=name) for id, name in names.items()})
    rows = grade(course, tmp_path, out=tmp_path / "out").table("canvas.csv")
    assert [row["Student"] for row in rows[1:]] == [
        "Wei Zhang (1)",
        "Zhang, Wei (2)",
        "Ann Example",
    ]


def test_the_teacher_can_have_everything_in_chinese(course, tmp_path):
    write(tmp_path, {"a.json": hand_in("a"), "b.json": b""})
    grades = grade(course, tmp_path, "--lang", "zh", out=tmp_path / "out")
    assert "b.json:1: 这个文件是空的" in grades.said
    assert "班级报告" in grades.page()
    assert openpyxl.load_workbook(grades.folder / "grades.xlsx").sheetnames[0] == "成绩"


def test_a_second_run_removes_its_own_stale_pages_and_nothing_else(course, tmp_path):
    write(tmp_path, {"a.json": hand_in("a"), "b.json": hand_in("b")})
    out = grade(course, tmp_path, out=tmp_path / "out").folder
    write(out, {"feedback/notes.txt": "mine"})
    (tmp_path / "b.json").unlink()
    assert grade(course, tmp_path, out=out).results["notices"] == []
    assert sorted(path.name for path in (out / "feedback").iterdir()) == ["a.html", "notes.txt"]


@pytest.mark.parametrize("graded_before", [False, True])
def test_a_teachers_own_or_edited_file_is_never_replaced(course, tmp_path, graded_before):
    file, out = write(tmp_path, {"a.json": hand_in("a")}) / "a.json", tmp_path / "out"
    if graded_before:
        grade(course, file, out=out)
    write(out, {"grades.csv": "mine"})
    result = chalkcell("grade", course, file, "--out", out)
    assert result.returncode == 1
    assert "grades.csv:1: " in result.stderr
    assert (out / "grades.csv").read_text() == "mine"


def test_grading_into_a_built_site_removes_none_of_it(course, tmp_path):
    site = build(course, tmp_path / "site")
    before = set(site.names())
    grade(course, write(tmp_path, {"a.json": hand_in("a")}) / "a.json", out=site.folder)
    assert before < set(site.names())


@pytest.mark.not_on("windows", reason="it limits the size of a process's files")
@pytest.mark.parametrize("room", [10, 1_000, 5_000])
def test_a_full_disk_gets_a_message_and_leaves_the_earlier_results(course, tmp_path, room):
    import resource

    write(tmp_path, {"in/a.json": hand_in("a")})
    before = grade(course, tmp_path / "in", out=tmp_path / "out")
    write(tmp_path, {"in/b.json": hand_in("b")})
    result = chalkcell_process(
        *("grade", course, tmp_path / "in", "--out", before.folder),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},  # It would be cut short, and kept.
    )
    assert result.returncode == 1
    assert "cannot be written: File too large" in result.stderr
    assert before.column() == {"a": "2"}
