"""In a download from Moodle or Canvas, the platform says whose each file is."""

import pytest

from chalkcell.gradebook.grade_class import reopen
from support.courses import make_course, write
from support.handing_in import ALL_RIGHT, HALF_RIGHT, QUIZ, grade, hand_in, zipped
from support.platform_downloads import (
    Student,
    canvas_export,
    canvas_files,
    canvas_takes,
    canvas_zip,
    moodle_feedback,
    moodle_files,
    moodle_takes,
    moodle_zip,
    participants_list,
    saved,
    worksheet,
    worksheet_rows,
)
from support.reading import read_clean

ANN, BO = Student("1001", "Ann B. O'Neil", 71), Student("1002", "Bo Köhler", 72)
CY, DI = Student("1003", "Cy Sample", 73), Student("1004", "Di Example", 74)
EVE = Student("1005", "Eve Person", 75)
CLASS = dict.fromkeys([ANN, BO, CY, DI])
OWN_LIST = saved([["id", "name"], *([each.id, each.name] for each in CLASS)])


def file_of(student, answers=ALL_RIGHT, **typed):
    return hand_in(**{"id": student.id, "name": student.name, "answers": answers, **typed})


# Bo has typed Ann's id, Cy none, and Di has sent something else.
MIXED_UP = {
    ANN: file_of(ANN),
    BO: file_of(BO, HALF_RIGHT, id=ANN.id),
    CY: {"work.zip": zipped({"Ann_71_assignsubmission_file/a.json": file_of(CY, id="")})},
    DI: {"essay.pdf": b"%PDF\0\xff"},
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("course"), quiz=QUIZ)


@pytest.fixture
def run(course, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *options, roster=None):
        write(tmp_path, files | ({"roster.csv": roster} if roster else {}))
        given = dict.fromkeys(name.split("/")[0] for name in files)
        options += ("--roster", "roster.csv") if roster else ()
        return grade(course, *given, *options, out=tmp_path / "out")

    return run


def totals_by_name(grades):
    return {row["name"]: row["total"] for row in grades.table()}


def in_folder(files):
    return {f"in/{name}": content for name, content in files.items()}


@pytest.mark.parametrize(
    ("files", "roster"),
    [
        ({"a.zip": moodle_zip(MIXED_UP)}, worksheet(CLASS)),
        ({"a.zip": moodle_zip(MIXED_UP)}, OWN_LIST),
        (
            in_folder(moodle_files(MIXED_UP, "{name}_{number}_assignsubmission_file_{file}")),
            OWN_LIST,
        ),
        (
            in_folder(moodle_files(MIXED_UP, "A-{name}_{number}_assignsubmission_file_/{file}")),
            OWN_LIST,
        ),
        ({"cs_101_2026_all.zip": canvas_zip(MIXED_UP, late=[BO])}, canvas_export(CLASS)),
        (in_folder(canvas_files(MIXED_UP)), OWN_LIST),
    ],
    ids=["worksheet", "own-list", "no-folders", "old-groups", "canvas", "canvas-unpacked"],
)
def test_a_wrong_or_missing_id_is_reported_and_costs_nobody_marks(run, files, roster):
    grades = run(files, roster=roster)
    assert grades.column() == {"1001": "2", "1002": "1", "1003": "2", "1004": ""}
    assert [each["learners"] for each in grades.notices("sender")] == [["1002"], ["1003"]]
    assert "has the id `1001`, but `1002`" in grades.said
    assert "is missing: nothing that they sent is a hand-in" in grades.said


def test_a_list_of_names_and_emails_is_matched_through_the_platforms_names(run):
    grades = run({"a.zip": moodle_zip(MIXED_UP)}, roster=participants_list(CLASS))
    rows = [(row["Email address"], row["Total"]) for row in grades.table("moodle.csv")]
    assert rows == [(ANN.email, "2"), (BO.email, "1"), (CY.email, "2")]
    assert "ID number" not in grades.page("moodle.csv")


def test_namesakes_are_told_apart_by_their_ids_or_else_not_imported(run):
    twin = Student("1009", ANN.name, 79)
    sent = {
        "a.zip": moodle_zip({e: file_of(e) for e in (ANN, BO)} | {twin: file_of(twin, HALF_RIGHT)})
    }
    grades = run(sent, roster=participants_list([ANN, twin, BO]))
    assert [row["Email address"] for row in grades.table("moodle.csv")] == [BO.email]
    assert grades.said.count("cannot be told from another learner's") == 2
    assert (grades.column()["1001"], grades.column()["1009"]) == ("2", "1")
    grades = run(sent, roster=OWN_LIST + f"1009,{twin.name}\n".encode())
    imported = {row["ID number"]: row["Total"] for row in grades.table("moodle.csv")}
    assert imported == {"1001": "2", "1002": "2", "1009": "1"}


def test_with_no_roster_two_senders_of_one_id_both_get_marks_and_neither_is_imported_under_it(run):
    grades = run({"a.zip": moodle_zip(MIXED_UP | {CY: file_of(CY)})})
    assert totals_by_name(grades) == {ANN.name: "2", BO.name: "1", CY.name: "2", DI.name: ""}
    assert [row["ID number"] for row in grades.table("moodle.csv")] == ["1003"]
    assert "`moodle.csv` leaves these out" in grades.said
    assert set(moodle_feedback(grades.folder / "feedback.zip")) == {71, 72, 73}


def test_canvass_own_numbers_need_no_roster(run):
    grades = run({"a.zip": canvas_zip(MIXED_UP)})
    assert canvas_takes(grades.folder / "canvas-total.csv") == {"Test": {71: 2, 72: 1, 73: 2}}


def test_a_learner_keeps_their_id_whatever_they_or_others_type_later(run):
    run({"a.zip": moodle_zip({ANN: file_of(ANN), CY: file_of(CY, id="3001")})})
    later = {BO: file_of(BO, id=ANN.id), CY: file_of(CY, HALF_RIGHT, saved_at="2099-01-01")}
    grades = run({"b.zip": moodle_zip(later)})
    assert grades.column() == {"1001": "2", "3001": "1", "moodle-72": "2"}
    assert [row["ID number"] for row in grades.table("moodle.csv")] == ["1003"]
    grades = run({"b.zip": moodle_zip(later)}, roster=worksheet(CLASS))
    assert grades.column() == {"1001": "2", "1002": "2", "1003": "1", "1004": ""}
    assert "was `3001` in the earlier results, and by the roster is `1003`" in grades.said


@pytest.mark.parametrize("roster", [worksheet(CLASS), worksheet(CLASS, id_numbers=False)])
def test_a_loose_file_joins_its_learner_and_cannot_displace_a_sender(run, roster):
    run({"a.zip": moodle_zip({e: file_of(e, HALF_RIGHT) for e in (ANN, BO)})}, roster=roster)
    later = {"saved_at": "2099-01-01"}
    loose = {
        "ann.json": file_of(ANN, **later),
        "cy.json": file_of(CY),
        "stranger.json": file_of(BO, name="Eve Other", **later),
    }
    grades = run(loose)
    assert moodle_takes(grades.folder / "moodle-worksheet.csv") == {71: 100, 72: 50, 73: 100}
    assert set(moodle_feedback(grades.folder / "feedback.zip")) == {71, 72, 73}
    assert [grades.column()[id] for id in ("1001", "1002", "1003")] == ["2", "1", "2"]


@pytest.mark.parametrize(
    ("roster", "copier", "mistyper"),
    [
        (worksheet(CLASS | {EVE: None}), "1002", "1003"),
        (worksheet(CLASS | {EVE: None}, id_numbers=False), BO.email, "1030"),
        (None, "moodle-72", "1030"),
    ],
)
def test_a_personal_quiz_follows_from_the_senders_own_id(run, course, roster, copier, mistyper):
    sent = {
        ANN: file_of(ANN),
        BO: file_of(ANN),
        CY: file_of(CY, id="1030"),
        DI: file_of(DI, id=DI.email),
    }
    grades = run({"a.zip": moodle_zip(sent | {EVE: file_of(EVE)})}, roster=roster)
    results, _ = reopen(read_clean(course), grades.folder)
    ids = {learner.name: marked.answers.learner for learner, marked in results.graded}
    assert ids.pop(EVE.name) == EVE.id
    assert ids == {ANN.name: "1001", BO.name: copier, CY.name: mistyper, DI.name: DI.email}
    assert "it may be a classmate's work" in grades.said


def test_nobody_is_accused_because_the_platform_has_another_sort_of_id(run, course):
    export = canvas_export([Student(f"77{each.id}", each.name, each.number) for each in CLASS])
    grades = run({"a.zip": canvas_zip({each: file_of(each) for each in CLASS})}, roster=export)
    results, _ = reopen(read_clean(course), grades.folder)
    assert [marked.answers.learner for _, marked in results.graded] == [e.id for e in CLASS]
    assert grades.results["notices"] == []


def test_anonymous_marking_goes_by_the_participants_number(run):
    layout = "Participant_{number}_assignsubmission_file/{file}"
    rows = [row[:1] + row[4:] for row in worksheet_rows(CLASS)]
    grades = run({"a.zip": zipped(moodle_files(MIXED_UP, layout))}, roster=saved(rows))
    assert moodle_takes(grades.folder / "moodle-worksheet.csv") == {71: 100, 72: 50, 73: 100}


def test_a_groups_file_counts_for_its_members_and_not_for_the_participant_of_its_number(run):
    groups = ["Group", "Red", "Red", "Blue", "Green"]
    rows = [[*r[:5], g, *r[5:]] for r, g in zip(worksheet_rows(CLASS), groups, strict=True)]
    sent = {Student("", "Red", 74): file_of(BO), Student("", "Blue", 5): file_of(CY, HALF_RIGHT)}
    grades = run({"a.zip": moodle_zip(sent)}, roster=saved(rows))
    assert moodle_takes(grades.folder / "moodle-worksheet.csv") == {71: 100, 72: 100, 73: 50}
    assert set(moodle_feedback(grades.folder / "feedback.zip")) == {74, 5}
    assert grades.notices("sender") == []


@pytest.mark.parametrize(
    "name", ["week_1_{id}_work.json", "hw_{id}_{id}7_x.json", "{first}_2026_11_5_{id}.json"]
)
def test_files_that_only_look_like_canvass_go_by_their_typed_ids(run, name):
    files = {name.format(id=e.id, first=e.name[:2].lower()): file_of(e) for e in CLASS}
    grades = run({"a.zip": zipped(files)})
    assert grades.column() == {each.id: "2" for each in CLASS}
    assert not (grades.folder / "feedback.zip").exists()


def test_a_sender_cannot_take_the_id_of_someone_whose_file_came_earlier_by_email(run):
    run({"ann.json": file_of(ANN)})
    grades = run({"a.zip": moodle_zip({BO: MIXED_UP[BO]})})
    assert grades.column() == {"1001": "2", "moodle-72": "1"}


def test_someone_whose_upload_was_unreadable_can_send_their_file_by_email(run):
    run({"a.zip": canvas_zip({ANN: file_of(ANN), DI: MIXED_UP[DI]})})
    grades = run({"di.json": file_of(DI)})
    assert grades.column() == {"1001": "2", "1004": "2"}
    assert canvas_takes(grades.folder / "canvas-total.csv") == {"Test": {71: 2, 74: 2}}
