"""The files that go back to Moodle and Canvas."""

import csv
import io

import openpyxl
import pytest

from support.courses import chalkcell, make_course, write
from support.handing_in import HALF_RIGHT, QUIZ, Grades, grade, hand_in, zipped
from support.platform_downloads import (
    MOODLE_LANGUAGES,
    Student,
    canvas_export,
    canvas_feedback,
    canvas_takes,
    canvas_zip,
    moodle_feedback,
    moodle_files,
    moodle_takes,
    moodle_zip,
    saved,
    worksheet,
    worksheet_rows,
)

ANN, BO = Student("1001", "Ann Example", 71), Student("1002", "Bo Köhler", 72)
CY = Student("1003", "Cy Sample", 73)
SENT = {ANN: hand_in(ANN.id, name=ANN.name), BO: hand_in(BO.id, HALF_RIGHT, BO.name)}
TIMES = {ANN: "2026-01-05 09:00", BO: "2026-01-06 14:30", CY: None}
DUE = ("--due", "2026-01-05", "--late-penalty", "10")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("course"), quiz=QUIZ)


def graded(course, folder, download, roster, *options):
    write(folder, {"a.zip": download, "roster": roster})
    return grade(
        course, folder / "a.zip", "--roster", folder / "roster", *options, out=folder / "out"
    )


@pytest.mark.parametrize("language", MOODLE_LANGUAGES)
def test_the_worksheet_comes_back_with_only_its_grades_changed(course, tmp_path, language):
    extensions = {ANN: "2026-03-04 17:00"}
    times = TIMES | {ANN: "2026-03-04 16:00"}
    rows = worksheet_rows(times, 7.5, language=language, extensions=extensions)
    rows[3][5], rows[3][10] = "3", '- Seen, "in person".\n- Fine.'
    grades = graded(course, tmp_path, moodle_zip(SENT), saved(rows), *DUE)
    rows[1][5], rows[2][5] = "7.5", "3.38"
    written = (grades.folder / "moodle-worksheet.csv").read_bytes().decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(written))) == rows
    assert grades.column("name") == {each.id: each.name for each in TIMES}


def as_workbook(rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: saved([["sep=;"], [], *(row[:-1] for row in rows), [""] * 11], ";", "cp1252"),
        lambda rows: saved(rows, "\t", "utf-16"),
        as_workbook,
    ],
)
def test_a_worksheet_that_excel_has_saved_is_written_as_moodle_needs_it(course, tmp_path, save):
    rows = worksheet_rows(TIMES, "20", language="de")
    grades = graded(course, tmp_path, moodle_zip(SENT), save(rows))
    assert moodle_takes(grades.folder / "moodle-worksheet.csv", "de") == {71: 20, 72: 10}


def test_a_name_in_the_worksheet_stays_text(course, tmp_path):
    rows = worksheet_rows(TIMES | {Student("9", "=1+1", 79): None})
    grades = graded(course, tmp_path, moodle_zip(SENT), saved(rows))
    assert grades.table("moodle-worksheet.csv")[-1]["Full name"] == "'=1+1"


@pytest.mark.parametrize(
    ("roster", "cause", "written"),
    [
        (
            worksheet(TIMES, "Fail\nPass", language="fr"),
            "has a scale",
            ["canvas.csv", "moodle.csv"],
        ),
        (worksheet({Student(ANN.id, ANN.name, 501): None}), "this assignment's own", []),
        (b"id,name\n7,Eve Other\n", "nobody who handed in is on this roster", []),
    ],
)
def test_an_import_file_for_nobody_is_an_error_that_loses_nothing_else(
    course, tmp_path, roster, cause, written
):
    write(tmp_path, {"a.zip": moodle_zip(SENT), "roster": roster})
    out = tmp_path / "out"
    result = chalkcell(
        "grade", course, tmp_path / "a.zip", "--roster", tmp_path / "roster", "--out", out
    )
    assert (result.returncode, result.stderr.count(cause)) == (1, 1)
    names = ("canvas.csv", "moodle-worksheet.csv", "moodle.csv")
    assert [name for name in names if (out / name).exists()] == written
    assert {row["total"] for row in Grades(out, "").table()} - {""} == {"2", "1"}


def test_no_unfinished_total_is_imported(tmp_path):
    essay = "  why: {ask: Why?, rubric: {clear: {text: It is clear., points: 2}}}\n"
    course = make_course(tmp_path / "course", quiz=QUIZ + essay)
    sent = SENT | {ANN: hand_in(ANN.id, {"quiz": {"sum": "4", "why": "Because."}}, ANN.name)}
    grades = graded(course, tmp_path, moodle_zip(sent), worksheet(TIMES))
    assert moodle_takes(grades.folder / "moodle-worksheet.csv") == {72: 25}
    for name in ("moodle.csv", "canvas.csv", "canvas-total.csv"):
        assert [ANN.name in grades.page(name), BO.name in grades.page(name)] == [False, True]
    assert "no marks yet for these, whose answers await marking: 1001" in grades.said
    write(grades.folder, {"adjustments.csv": "id,item,points,comment\n1001,quiz/why,2,\n"})
    grades = graded(course, tmp_path, moodle_zip(sent), worksheet(TIMES))
    assert moodle_takes(grades.folder / "moodle-worksheet.csv") == {71: 75, 72: 25}


def test_canvas_gets_the_total_as_one_assignment_and_each_item_after_the_penalty(course, tmp_path):
    download, export = canvas_zip(SENT, late=[BO]), canvas_export(TIMES, {"Week 1 (501)": 50})
    grades = graded(course, tmp_path, download, export, *DUE)
    assert canvas_takes(grades.folder / "canvas-total.csv") == {"Test": {71: 2, 72: 0.9}}
    assert canvas_takes(grades.folder / "canvas.csv") == {"quiz": {71: 2, 72: 0.9}}
    assert set(canvas_feedback(grades.folder / "feedback.zip")) == {(71, 9000), (72, 9001)}
    graded(course, tmp_path, download, export, "--canvas-assignment", "week 1")
    assert canvas_takes(grades.folder / "canvas-total.csv") == {"Week 1 (501)": {71: 50, 72: 22.5}}
    mistyped = ("--canvas-assignment", "Week 2", "--out", grades.folder)
    assert "choose from Week 1" in chalkcell("grade", course, tmp_path / "a.zip", *mistyped).stderr


def test_a_title_that_canvas_would_drop_or_misread_is_altered(course, tmp_path):
    option = ("--canvas-assignment", "Final Score (2)")
    grades = graded(course, tmp_path, canvas_zip(SENT), canvas_export(TIMES), *option)
    assert list(canvas_takes(grades.folder / "canvas-total.csv")) == ["Final-Score [2]"]


@pytest.mark.parametrize("end", ["/", "_/", "_"])
def test_each_sender_gets_their_own_page_and_an_unchanged_run_rewrites_nothing(
    course, tmp_path, end
):
    download = zipped(moodle_files(SENT, "{name}_{number}_assignsubmission_file" + end + "{file}"))
    grades = graded(course, tmp_path, download, worksheet(TIMES))
    path = grades.folder / "feedback.zip"
    pages = {e.number: grades.page(grades.learner(e.id)["feedback"]) for e in SENT}
    assert moodle_feedback(path) == pages
    assert f"Ann Example_71_assignsubmission_file{end}feedback.html".encode() in path.read_bytes()
    before = path.stat().st_mtime_ns
    graded(course, tmp_path, download, worksheet(TIMES))
    assert path.stat().st_mtime_ns == before


def test_a_worksheet_whose_columns_were_moved_is_read_or_named(course, tmp_path):
    def moved(language):
        return saved([row[::-1] for row in worksheet_rows(TIMES, language=language)])

    grades = graded(course, tmp_path, moodle_zip(SENT), moved("en"))
    assert moodle_takes(grades.folder / "moodle-worksheet.csv") == {71: 100, 72: 50}
    assert list(grades.column()) == [each.id for each in TIMES]
    assert "columns have been moved" in graded(course, tmp_path, moodle_zip(SENT), moved("de")).said
