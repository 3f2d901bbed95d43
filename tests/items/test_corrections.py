"""Marks survive what a teacher corrects after an exam.

The files in `released_quizzes` were written by the site of the first release, so their answers have
only a fingerprint. tests/browser/test_quiz_corrections.py has those that the page writes now.
"""

import json
import re

import pytest

from support.courses import ROOT, make_course, write
from support.handing_in import QUIZ, grade, hand_in
from support.quiz_corrections import CORRECTIONS, course_with, outcomes

RELEASED = sorted((ROOT / "tests/data/released_quizzes/hand-ins").glob("*.json"))


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """Each quiz's `feedback` is turned round too, which is no change."""
    folder = tmp_path_factory.mktemp("corrections")
    course = course_with(folder / "course", True, exam="instant", practice="none")
    strict = grade(course, *RELEASED, out=folder / "strict")
    return strict, grade(course, *RELEASED, "--accept-changed", out=folder / "lenient")


@pytest.mark.parametrize("quiz", ["exam", "practice"])
def test_a_right_answer_earns_its_point_or_the_teacher_is_told(runs, quiz):
    expected = {
        id: getattr(each, f"released_{quiz}") or each.outcome for id, each in CORRECTIONS.items()
    }
    assert outcomes(*runs, quiz) == expected


def test_no_correction_makes_a_wrong_answer_right_or_malformed(runs):
    for grades in runs:
        assert grades.column()["bob"] == "0"
        assert grades.notices("malformed") == []


def test_one_answer_that_became_a_list_is_met_with_advice(runs):
    for grades in runs:
        (said,) = (x for x in grades.notices("changed") if "`exam/now-several`" in x["message"])
        assert "`also_right`" in said["message"]
        assert said["learners"] == ["ann", "bob"]


def test_the_teacher_is_told_what_accepting_a_change_assumes(runs):
    said = runs[1].said
    assert "`exam/right-reworded`, an option that is no longer there is taken to be `Egypt" in said
    for item in ("practice/typo", "exam/varied-typo"):
        assert re.search(f"`{item}` has changed .* their files do not say what it showed", said)
    assert not re.search("`exam/typo` .* do not say", said)


def test_the_report_counts_answers_to_a_changed_question_apart(runs):
    report = runs[0].page()
    entry = report.rpartition("Which river is it?")[2].partition('id="place-')[0]
    assert "before it changed, and not marked <strong>2" in entry
    assert "Not answered" not in report
    assert "has changed since you answered it" in runs[0].feedback("ann")


def test_the_report_shows_what_is_also_right(runs):
    entry = runs[0].page().rpartition("Question also-right?")[2].partition('id="place-')[0]
    assert "Also right The Nile" in re.sub("<.*?>", "", entry)


def test_a_damaged_record_of_what_was_shown_earns_nothing(tmp_path):
    lists = [[None], [["x", "x", "?" * 9999]] * 200, [[f"x{at}", "", ""] for at in range(2000)]]
    records = ["text", *({"ask": "", "values": "", "options": each} for each in lists)]
    for at, shown in enumerate(records):
        answer = {"value": "x", "version": "earlier", "shown": shown}
        write(tmp_path, {f"in/{at}.json": hand_in(str(at), {"quiz": {"pick": answer}})})
    course = make_course(tmp_path / "course", quiz=QUIZ)
    grades = grade(course, tmp_path / "in", "--accept-changed", out=tmp_path / "out")
    assert set(grades.column().values()) == {"0"}
    (notice,) = grades.notices("changed")
    assert "cannot be found in it" in notice["message"]
    assert len(notice["learners"]) == len(records)


def test_answers_follow_questions_that_were_renumbered(tmp_path):
    given = json.loads(RELEASED[0].read_bytes())["answers"]["exam"]
    ids = ["untouched", "number-key", "explained", "typo"]
    answers = {f"q{at}": given[id] for at, id in enumerate(ids, 1)}
    asked = {id: {"ask": f"Question {id}?"} | each.before for id, each in CORRECTIONS.items()}
    questions = {"q1": asked["explained"], "q2": asked["untouched"], "q4": asked["number-key"]}
    questions["q4"] |= {"number": "6"}
    course = make_course(tmp_path / "c", exam=json.dumps({"title": "E", "questions": questions}))
    write(tmp_path, {"ann.json": hand_in("ann", {"exam": answers})})
    grades = grade(course, tmp_path / "ann.json", "--accept-changed", out=tmp_path / "out")
    assert grades.column() == {"ann": "3"}
    (notice,) = grades.results["notices"]
    assert "`exam/q4` now names another question" in notice["message"]


def test_a_choice_that_is_gone_is_shown_in_its_words_or_not_at_all(tmp_path):
    answer = {"value": "0a1b2c3d", "version": "earlier"}
    shown = {"ask": "", "values": "", "options": [["0a1b2c3d", "0a1b2c3d", "A quince"]]}
    files = {
        "in/a.json": hand_in("a", {"quiz": {"pick": {**answer, "shown": shown}}}),
        "in/b.json": hand_in("b", {"quiz": {"pick": answer}}),
    }
    course = make_course(tmp_path / "course", quiz=QUIZ)
    grades = grade(course, write(tmp_path, files) / "in", out=tmp_path / "out")
    assert "A quince" in grades.page("teacher-only/a.teacher.html")
    assert "0a1b2c3d" not in grades.page("teacher-only/b.teacher.html") + grades.feedback("b")
