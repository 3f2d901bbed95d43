"""A teacher's decisions through all that can happen after them."""

import openpyxl
import pytest

from chalkcell.course.course_folder import read_course
from chalkcell.gradebook.grade_class import reopen
from chalkcell.gradebook.marked import Decision
from chalkcell.items.column import Place
from chalkcell.sandbox.pool import Sandbox
from support.courses import DOUBLE, make_course, write
from support.deciding import COUNT, HEADER, TIDES, WHY, SmallClass, answers
from support.handing_in import hand_in

MOON = Decision(2, "And the Sun?", ("moon",))


@pytest.fixture
def group(tmp_path):
    return SmallClass(tmp_path)


@pytest.fixture(params=["marked", "typed"])
def decided(request, group):
    """`a` has 2 for the written answer, and `grade` has not run since."""
    book = group.book()
    if request.param == "marked":
        book.change({("a", WHY): MOON})
    else:
        group.types(f"{HEADER}a,quiz/why,2,And the Sun?\n")
    return group


def told(grades):
    return "\n".join(each["message"] for each in grades.notices("decision"))


def test_a_late_file_and_replace_leave_the_decisions_and_their_file_alone(decided):
    before = decided.file.read_bytes()
    decided.hands_in("c")
    assert decided.grade().column() == {"a": "4", "b": "0", "c": "2"}
    grades = decided.grade("--replace")
    assert (grades.column()["a"], told(grades), decided.file.read_bytes()) == ("4", "", before)
    assert "And the Sun?" in grades.feedback("a")


def test_a_decision_on_an_answer_that_has_changed_waits_to_be_confirmed(decided):
    decided.hands_in("a", why="Whales.")
    for _ in range(2):
        grades = decided.grade()
        assert "the answer of `a` to `quiz/why` has changed" in told(grades)
        assert [grades.column(x)["a"] for x in ("total", "awaiting", "to_confirm")] == list("231")
        assert "And the Sun?" not in grades.feedback("a")
    book = decided.book()
    book.change({("a", WHY): book.standing("a", WHY).held.decision})
    grades = decided.grade()
    assert (grades.column()["a"], told(grades)) == ("4", "")


def test_undoing_a_confirmation_holds_the_decision_again(decided):
    decided.hands_in("a", why="Whales.")
    decided.grade()
    book = decided.book()
    undo = book.change({("a", WHY): MOON})
    assert decided.grade().column()["a"] == "4"
    book.undo(undo)
    assert decided.grade().column()["a"] == "2"


def test_only_the_new_fingerprint_confirms_a_decision_by_hand(decided):
    decided.hands_in("a", why="Whales.")
    fingerprint = told(decided.grade()).split("write `")[1].split("`")[0]
    decided.types(f"{HEADER}a,quiz/why,2.0,Reworded\n")
    assert decided.grade().column()["a"] == "2"
    decided.types(f"id,item,points,fingerprint\na,quiz/why,2,{fingerprint}\n")
    assert decided.grade().column()["a"] == "4"


def test_decisions_follow_a_mended_id_and_then_a_renamed_question(decided):
    version = reopen(read_course(decided.course), decided.out)[0].columns[0].versions[WHY]
    answer = {"value": "The Moon pulls.", "version": version}
    decided.hands_in("a1", file="a", name="Example a", why=answer)
    assert decided.grade().column() == {"a1": "4", "b": "0"}
    decided.change_quiz("  why:", "  cause:")
    for _ in range(2):
        assert decided.grade().column() == {"a1": "4", "b": "0"}
    decided.hands_in("a", file="other", name="Somebody Else", why=answer)
    assert decided.grade().learner("a")["awaiting"] == 3


def test_a_decision_for_someone_who_is_absent_is_kept_until_they_are_back(decided):
    decided.grade()
    (decided.folder / "in/a.json").rename(decided.folder / "a.json")
    assert "nobody in this run has the id `a`" in told(decided.grade(*decided.roster("b")))
    (decided.folder / "a.json").rename(decided.folder / "in/a.json")
    assert decided.grade().column()["a"] == "4"


def test_a_decision_on_an_item_that_is_left_out_does_not_stop_the_run(decided):
    make_course(decided.course, quiz=TIDES, other=TIDES)
    for _ in range(2):
        assert "is not graded in this run" in told(decided.grade("--only", "other", "--replace"))
    assert decided.grade("--replace").column()["a"] == "4"


def test_a_replaced_mark_outlasts_a_corrected_key_and_is_pointed_out(group):
    group.book().change({("b", COUNT): Decision(1)})
    group.change_quiz("number: 2", "number: 4")
    grades = group.grade()
    assert grades.column() == {"a": "0", "b": "1"}
    assert "the automatic mark for `quiz/count` has changed" in told(grades)
    book = group.book()
    assert book.standing("b", COUNT).automatic_changed
    book.change({("b", COUNT): Decision(1)})
    assert not told(group.grade())


def test_points_given_out_of_another_maximum_are_not_applied(group):
    group.book().change({("b", COUNT): Decision(2), ("a", COUNT): Decision(0)})
    group.change_quiz("2, points: 2", "2, points: 1")
    grades = group.grade()
    assert grades.column() == {"a": "0", "b": "0"}
    assert "was worth 2 when you decided, and is now worth 1" in told(grades)


@pytest.mark.parametrize(
    ("old", "new", "total", "said"),
    [
        ("Moon, points: 2", "Moon, points: 5", "7", "get the new points"),
        ("Sun, points: 1", "Sun, points: 4", "4", ""),
        ("      sun:", "      spin: {text: Spin}\n      sun:", "2", "has gained a line"),
        ("      moon:", "      luna:", "2", "lost one that was ticked"),
    ],
)
def test_ticks_follow_a_rubrics_points_but_not_new_lines(group, old, new, total, said):
    group.book().change({("a", WHY): MOON})
    group.change_quiz(old, new)
    grades = group.grade()
    assert grades.column()["a"] == total
    assert said in told(grades) if said else not told(grades)


def test_a_row_copied_for_another_learner_is_theirs(group):
    group.book().change({("a", WHY): MOON})
    text = group.file.read_text("utf-8-sig")
    group.types(text + "b" + text.splitlines()[1][1:])
    assert group.grade().column() == {"a": "4", "b": "2"}


def test_someone_with_no_hand_in_can_be_given_points(group):
    roster = group.roster("a", "b", "c", "d")
    group.types(f"{HEADER}c,quiz/why,3,Oral exam\nd,quiz/why,,Where were you?\n")
    for _ in range(2):
        grades = group.grade(*roster)
        assert grades.column() == {"a": "2", "b": "0", "c": "3", "d": ""}
    assert "Oral exam" in grades.feedback("c")
    assert [row["Total"] for row in grades.table("moodle.csv")] == ["3"]  # The rest await.
    assert "`d` has handed in nothing" in told(grades)


def test_the_tables_say_that_totals_are_not_final_only_while_that_is_so(group):
    released = ["id", "name", "quiz", "total", "published_subtotal"]
    group.types(f"{HEADER}a,quiz/why,1.3333\nb,quiz/why,,A comment alone\n")
    grades = group.grade()
    assert list(grades.table()[0]) == [*released, "awaiting"]
    assert [grades.learner(id)["final"] for id in "ab"] == [True, False]
    sheet = openpyxl.load_workbook(group.out / "grades.xlsx")["Grades"]
    assert (sheet["D2"].value, sheet["D2"].number_format) == (3.3333, "0.00")
    assert [cell.value for cell in sheet[3][5:]] == ["Not final", 3]
    group.book().change({("b", WHY): Decision(0)})
    assert list(group.grade().table()[0]) == released


def test_a_workbook_that_the_teacher_has_saved_is_kept_and_so_are_the_decisions(decided):
    path = decided.out / "grades.xlsx"
    book = openpyxl.load_workbook(path)
    book["Grades"]["H2"] = "My note"
    book.save(path)
    assert "rename it or move it away, and try again; no decision is lost" in decided.refusal()
    path.rename(decided.out / "mine.xlsx")
    assert decided.grade().column()["a"] == "4"
    assert openpyxl.load_workbook(decided.out / "mine.xlsx")["Grades"]["H2"].value == "My note"


def test_applying_a_decision_starts_no_sandbox(group, monkeypatch):
    drawn = "generate: |\n  def case(rng):\n      return f'double({rng.randrange(999)})'\n"
    make_course(group.course, double=DOUBLE + drawn + "withheld: [double(5)]\n")
    write(group.folder, {"in/c.json": hand_in("c", {"double": {"code": "def double(n): 4"}})})
    assert group.grade().column()["c"] == "0"
    monkeypatch.setattr(Sandbox, "lend", lambda *_, **__: pytest.fail("a sandbox was started"))
    group.book().change({("c", Place("double")): Decision(0.5)})
    assert group.grade().column()["c"] == "0.5"
    assert (group.out / "answers/c/double.py").read_text() == "def double(n): 4"
    (group.folder / "in/c.json").unlink()
    group.grade()
    assert not (group.out / "answers").exists()


def test_a_penalty_is_taken_from_decided_points_too_and_is_shown(group):
    write(group.folder, {"in/a.json": hand_in("a", answers(), saved_at="2026-03-03T12:00:00Z")})
    group.types(f"{HEADER}a,quiz/why,3\n")
    grades = group.grade("--due", "2026-03-02T00:00:00Z", "--late-penalty", "10")
    shown = [grades.column(name)["a"] for name in ("quiz", "days_late", "penalty", "total")]
    assert shown == ["5", "2", "1", "4"]
    assert grades.learner("a")["late"]["penalty"] == 1


def test_a_mistyped_id_stops_the_run_without_a_roster_too(group):
    group.types(f"{HEADER}aa,quiz/count,1\n")
    assert "row 2: no hand-in has the id `aa`" in group.refusal()


def test_two_markers_files_can_be_joined_end_to_end(group):
    group.book().change({("a", WHY): MOON})
    first = group.file.read_bytes()
    group.book().change({("b", WHY): Decision(1)})
    group.file.write_bytes(first + group.file.read_bytes())
    assert group.grade().column() == {"a": "4", "b": "1"}


def test_the_best_file_is_not_one_that_lacks_the_written_answer(group):
    group.hands_in("a", why="")
    group.hands_in("a", file="a2", count="4")
    assert group.grade("--duplicates", "best").learner("a")["awaiting"] == 3


def test_no_file_to_import_is_written_while_it_would_hold_nobody(group):
    assert "have no marks yet for these" in group.grade().said
    assert [each.name for each in group.out.glob("*.csv")] == ["grades.csv"]
