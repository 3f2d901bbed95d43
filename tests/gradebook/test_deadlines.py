"""`--due`, `--late-penalty` and extensions."""

import pytest

from chalkcell.gradebook.deadlines.deadline import Deadline, read_percent
from support.courses import chalkcell, make_course, write
from support.handing_in import ALL_RIGHT, HALF_RIGHT, QUIZ, grade, hand_in
from support.platform_downloads import (
    Student,
    canvas_zip,
    moodle_takes,
    moodle_zip,
    saved,
    worksheet,
    worksheet_rows,
)

ANN, BO = Student("1", "Ann Example", 71), Student("2", "Bo Sample", 72)
CY = Student("3", "Cy Other", 73)
DUE = ("--due", "2026-01-05 17:00 UTC", "--late-penalty", "10%")
IN_TIME, NEXT_DAY = "2026-01-05T17:00:00Z", "2026-01-06T09:00:00Z"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("course"), quiz=QUIZ, extra=QUIZ)


@pytest.fixture
def run(course, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: grade(course, *arguments, out=tmp_path / "out")


def file_of(student, saved_at, answers=ALL_RIGHT):
    return hand_in(student.id, answers, student.name, saved_at=saved_at)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2026-03-09 17:00", "2026-03-09T17:00:00+01:00"),
        ("2026-07-09T17:00", "2026-07-09T17:00:00+02:00"),
        ("2026-03-09T17:00:00Z", "2026-03-09T17:00:00+00:00"),
        ("2026-03-09 17:00 +08:00", "2026-03-09T17:00:00+08:00"),
        ("2026-03-09 17:00 UTC-5", "2026-03-09T17:00:00-05:00"),
        ("2026/3/9 5pm america/new_york", "2026-03-09T17:00:00-04:00"),
        ("March 9, 2026 at 5:30 pm", "2026-03-09T17:30:00+01:00"),
        ("9.3.2026 17:00", "2026-03-09T17:00:00+01:00"),
        ("3/19/2026 0:00", "2026-03-19T00:00:00+01:00"),
        ("19/03/26 12:00", "2026-03-19T12:00:00+01:00"),
        ("2026年3月9日 17：00", "2026-03-09T17:00:00+01:00"),
        ("2026-03-09", "2026-03-09T23:59:59+01:00"),
        ("9 Mar 2026 AoE", "2026-03-09T23:59:59-12:00"),
        ("2026-03-09 24:00", "2026-03-09T23:59:59+01:00"),
        ("9 March 2026 at midnight", "2026-03-09T23:59:59+01:00"),
    ],
)
def test_a_time_is_read_as_people_type_it(typed, meant):
    deadline = Deadline(due=typed, local_zone="Europe/Berlin")
    assert deadline.moment(typed).isoformat(timespec="seconds") == meant


def test_a_penalty_is_read_as_people_type_it():
    typed = ["10", "10%", " 10 ％", "2,5", "0.5%", "0"]
    assert list(map(read_percent, typed)) == [10, 10, 10, 2.5, 0.5, 0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--due", "03/04/2026"], "the day or the month first"),
        (["--due", "9 March"], "not a date with its year"),
        (["--due", "2026-03-09 17:00 CST"], "differs from country to country"),
        ([*DUE, "--timezone", "Mars/Base"], "not a time zone"),
        ([*DUE, "--late-penalty", "0.1"], "`10%` or `0.1%`"),
        ([*DUE, "--late-penalty", "110"], "from 0 to 100"),
        ([*DUE, "--extension", "2026-03-09"], "an id and a time"),
        (["--late-penalty", "10"], "need --due"),
    ],
)
def test_an_option_that_could_be_misread_is_refused(course, tmp_path, options, cause):
    result = chalkcell("grade", course, tmp_path, *options, "--out", tmp_path / "out")
    assert result.returncode == 2
    assert cause in result.stderr


def test_each_day_begun_costs_its_share_and_the_learners_own_clock_is_named(run, tmp_path):
    times = {
        "exact": IN_TIME,
        "second": "2026-01-06T01:00:01+08:00",
        "day": "2026-01-06T17:00:00Z",
        "two": "2026-01-06T17:01:00Z",
        "month": "2026-02-06T17:00:00Z",
        "unknown": "",
    }
    write(tmp_path, {f"in/{id}.json": hand_in(id, saved_at=time) for id, time in times.items()})
    grades = run("in", *DUE)
    assert [grades.column()[id] for id in times] == ["2", "1.8", "1.8", "1.6", "0", "2"]
    assert "only the learner's own clock" in grades.said
    assert "so they count as on time: unknown" in grades.said


def test_a_day_on_which_the_clocks_go_back_is_one_day(run, tmp_path):
    write(tmp_path, {"a.json": hand_in("a", saved_at="2026-10-25T23:30:00+01:00")})
    grades = run("a.json", "--due", "2026-10-24 Europe/Berlin", "--late-penalty", "10")
    assert grades.column() == {"a": "1.8"}


def test_the_deadline_is_remembered_and_each_part_can_be_changed_or_removed(run, tmp_path):
    write(tmp_path, {f"{id}.json": hand_in(id, saved_at=NEXT_DAY) for id in "ab"})
    assert "time zone is this computer's" in run("a.json", "--due", "2026-01-04").said
    for options, totals in (
        (["--timezone", "UTC", "--late-penalty", "10"], ["1.6", "1.6"]),
        (["--extension", "B=2026-01-06", "--extension", "x=2026-01-06"], ["1.6", "2"]),
        (["a.json", "--due", "2026-01-05"], ["1.8", "2"]),
        (["--timezone", "-10:00", "--extension", "b=none"], ["2", "2"]),
        (["--timezone", "UTC"], ["1.8", "1.8"]),
    ):
        grades = run("b.json", *options)
        assert list(grades.column().values()) == totals
    assert "have an extension, but are not in the class: x" in grades.said
    assert list(run("b.json", "--due", "none").column().values()) == ["2", "2"]


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_worksheets_times_and_overrides_count_before_the_learners_clock(
    run, tmp_path, language
):
    sent = {ANN: file_of(ANN, "2026-01-09"), BO: file_of(BO, IN_TIME), CY: file_of(CY, IN_TIME)}
    times = {ANN: "2026-01-05 17:00", BO: "2026-01-07 08:00", CY: "2026-01-07 08:00"}
    due_dates = dict.fromkeys(times, "2026-01-05 17:00") | {CY: "2026-01-06 17:00"}
    sheet = worksheet(times, 4, language=language, due_dates=due_dates)
    write(tmp_path, {"a.zip": moodle_zip(sent), "sheet.csv": sheet})
    grades = run("a.zip", "--roster", "sheet.csv", *DUE)
    assert grades.column() == {"1": "2", "2": "1.6", "3": "1.8"}
    assert [each["learners"] for each in grades.notices("clock")] == [["1"]]
    grades = run("a.zip", "--extension", f"{BO.email}=2026-01-07")
    assert moodle_takes(grades.folder / "moodle-worksheet.csv", language) == {71: 2, 72: 2, 73: 1.8}


def test_a_time_in_the_worksheet_that_is_unclear_is_named_with_its_row(course, tmp_path):
    rows = worksheet_rows({ANN: "2026-01-05 17:00"})
    rows[1][8] = "05/01/2026 17:00"
    write(tmp_path, {"a.zip": moodle_zip({ANN: file_of(ANN, IN_TIME)}), "sheet.csv": saved(rows)})
    arguments = (tmp_path / "a.zip", "--roster", tmp_path / "sheet.csv", "--out", tmp_path / "out")
    result = chalkcell("grade", course, *arguments, *DUE)
    assert result.returncode == 1
    assert "sheet.csv:2: `05/01/2026 17:00` could have the day or the month first" in result.stderr


def test_canvas_says_who_is_late_and_the_learners_clock_by_how_much(run, tmp_path):
    sent = {ANN: file_of(ANN, NEXT_DAY), BO: file_of(BO, IN_TIME), CY: file_of(CY, "2026-01-08")}
    write(tmp_path, {"a.zip": canvas_zip(sent, late=[BO, CY])})
    grades = run("a.zip", *DUE)
    assert grades.column() == {"1": "2", "2": "1.8", "3": "1.4"}
    assert "Canvas marks these as late, but gives no time" in grades.said
    assert run("a.zip", "--extension", "2=2026-01-06").column()["2"] == "2"


def test_a_late_file_counts_with_its_penalty_and_best_takes_it_only_for_a_gain(run, tmp_path):
    little = {"extra": {"sum": "4"}}
    files = {
        "in/ann.json": file_of(ANN, IN_TIME),
        "in/bo.json": file_of(BO, IN_TIME, HALF_RIGHT),
        "in/cy.json": file_of(CY, IN_TIME),
        "late/ann.json": file_of(ANN, NEXT_DAY, little),
        "late/bo.json": file_of(BO, NEXT_DAY),
        "late/cy.json": file_of(CY, NEXT_DAY),
        "in/di.json": hand_in("4", saved_at=IN_TIME),
    }
    write(tmp_path, files)
    run("in", *DUE, "--late-penalty", "40")
    grades = run("late")
    assert grades.column() == {"1": "1.8", "2": "1.2", "3": "2", "4": "2"}
    assert "late file of `1` adds or changes only extra" in grades.said
    grades = run("late", "--duplicates", "best")
    assert grades.column() == {"1": "2", "2": "1.2", "3": "2", "4": "2"}
    assert "the late ones are left out" in grades.said
    assert run("late", "--late-penalty", "60").column()["2"] == "1"


def test_a_later_download_is_not_timed_by_the_earlier_worksheet(run, tmp_path):
    times = {ANN: "2026-01-05 17:00", BO: "2026-01-05 17:00"}
    files = {
        "a.zip": moodle_zip({each: file_of(each, IN_TIME, HALF_RIGHT) for each in times}),
        "b.zip": moodle_zip({BO: file_of(BO, NEXT_DAY)}),
        "old.csv": worksheet(times),
        "new.csv": worksheet(times | {BO: "2026-01-07 09:00"}),
    }
    write(tmp_path, files)
    run("a.zip", "--roster", "old.csv", *DUE)
    assert run("b.zip").column() == {"1": "1", "2": "1.8"}
    assert run("b.zip", "--roster", "new.csv").column() == {"1": "1", "2": "1.6"}


def test_a_file_that_is_in_two_downloads_stays_as_late_as_the_worksheet_says(run, tmp_path):
    sent = {each: file_of(each, IN_TIME) for each in (ANN, BO)}
    times = {ANN: "2026-01-05 17:00", BO: "2026-01-06 09:00", CY: None}
    files = {"a.zip": moodle_zip(sent), "b.zip": moodle_zip(sent), "cy.json": file_of(CY, IN_TIME)}
    write(tmp_path, files | {"sheet.csv": worksheet(times)})
    run("a.zip", "cy.json", "--roster", "sheet.csv", *DUE)
    assert run("b.zip").column() == {"1": "2", "2": "1.8", "3": "2"}


def test_an_extension_changes_neither_what_is_graded_nor_its_scale(run, tmp_path):
    sheet = worksheet({ANN: "2026-01-06 09:00"})
    write(tmp_path, {"a.zip": moodle_zip({ANN: file_of(ANN, IN_TIME)}), "sheet.csv": sheet})
    run("a.zip", "--roster", "sheet.csv", "--only", "quiz", *DUE)
    grades = run("a.zip", "--extension", "1=2026-01-07")
    assert moodle_takes(grades.folder / "moodle-worksheet.csv") == {71: 100}
    assert "As in the earlier run: --roster sheet.csv --only quiz" in grades.said
