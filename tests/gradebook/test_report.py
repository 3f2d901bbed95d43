"""The class report, the teacher's view of a learner, and the feedback pages."""

import html
import re
import shlex
from dataclasses import replace
from datetime import datetime

import pytest

from chalkcell.course.course_folder import read_course
from chalkcell.gradebook.grade_class import reopen
from chalkcell.gradebook.marked import Decision, HeldDecision, Lateness
from chalkcell.gradebook.report.code_colours import coloured_lines
from chalkcell.gradebook.report.report_pages import feedback_pages, report_files
from chalkcell.items.column import Place
from support.weather_class import LONG_ANSWER, exam_question, graded_weather_class


@pytest.fixture(scope="module")
def grades(tmp_path_factory):
    return graded_weather_class(tmp_path_factory.mktemp("weather"))


def text(page):
    body = re.sub(r"(?s)<(style|script)>.*?</\1>", "", page)
    spaced = re.sub(r"</(div|p|li|t[dh]|d[td]|h\d|summary)>", " ", body)
    return " ".join(html.unescape(re.sub(r"<.*?>", "", spaced)).split())


def part(page, id):
    """The text from the element with this id up to the next one that has an id."""
    return text("<" + page.partition(f' id="{id}"')[2].partition(' id="')[0] + ">")


def view(grades, id):
    return grades.page(f"teacher-only/{id}.teacher.html")


def feedback(grades, id):
    return grades.page(f"feedback/{id}.html")


def test_what_needs_attention_comes_first_and_stray_files_last_and_folded(grades):
    topics = re.findall(r'id="topic-(\w+)"( open)?', grades.page())
    grave = ["awaiting", "import", "missing", "variants"]
    assert [id for id, _ in topics] == [*grave, "alike", "stray"]
    assert [id for id, is_open in topics if is_open] == grave
    assert "gus Example gus is missing" in part(grades.page(), "topic-missing")


def test_the_report_gives_the_command_that_marks_what_is_waiting(grades):
    command = re.search(r"<pre>(chalkcell mark .*?)</pre>", grades.page())[1]
    course = grades.folder.parent / "my course"
    assert shlex.split(html.unescape(command))[2:] == [str(course), str(grades.folder)]
    assert "Mean so far" in grades.page()


def test_answers_that_look_alike_stand_side_by_side_for_the_teacher_alone(grades):
    alike = part(grades.page(), "topic-alike")
    assert "a lead and not proof" in alike
    assert "found = []" in alike
    assert "cold = []" in alike
    for id, other in (("cy", "Example di"), ("di", "Example cy")):
        assert not re.search(f"{other}|alike|identical|copy", text(feedback(grades, id)))


def test_statistics_count_only_those_asked_and_follow_the_teachers_marks(grades):
    page = grades.page()
    asked = [exam_question(id) for id in ("ann", "bo", "cy", "di", "ed", "flo", "10")]
    own = exam_question("cy")
    assert f"Asked {asked.count(own)} " in part(page, f"place-exam/{own}")
    # 4 by the teacher, 1 by the teacher and 4 by the check, of 7 times 4.
    assert "Days of frost 32% of the points Asked 7 Right 2 Partly right 1 Wrong 4" in text(page)
    assert "Asked 7 Partly right 1 Awaiting marking 2 Not answered 4" in part(
        page, "place-practice/dew"
    )
    assert "67% of the points Asked 7 Partly right 2" in part(page, "place-practice/low")


def test_the_hardest_question_is_first_and_an_unmarked_one_is_not_among_them(grades):
    hardest = part(grades.page(), "hardest")
    shares = [int(each) for each in re.findall(r"(\d+)% of the points", hardest)]
    assert shares == sorted(shares)
    assert "practice/kelvin 33%" in hardest
    assert "dew" not in hardest


def test_a_varied_question_shows_the_values_that_were_asked(grades):
    degrees = int(re.search(r"What is (\d+) °C", view(grades, "ann"))[1])
    asked, right = f"What is {degrees} °C in kelvins?", f"The answer {degrees + 273}"
    assert f"{asked} ✗ 1 {right}" in part(grades.page(), "place-practice/kelvin")
    assert right in text(feedback(grades, "ann"))
    assert "<<" not in text(grades.page())


def test_a_mistake_that_only_a_withheld_case_shows_is_named_to_the_teacher_alone(grades):
    assert "counts-zero Days of frost 2 (29%) Zero is not" in part(grades.page(), "mistakes")
    assert grades.learner("ann")["items"]["frost"]["mistakes"] == ["counts-zero"]
    assert "Zero is not below zero." in view(grades, "ann")
    assert not re.search(
        "counts-zero|below zero|77|88", part(feedback(grades, "ann"), "item-frost")
    )


def test_an_answer_that_gives_the_same_by_chance_is_not_given_that_name(grades):
    assert "counts-zero" not in grades.learner("flo")["items"]["frost"]["mistakes"]


def test_the_teachers_view_has_every_failing_case_the_file_and_the_decisions(grades):
    assert 'href="teacher-only/ann.teacher.html"' in grades.page()
    ann = text(view(grades, "ann"))
    assert "Withheld frosts([0, 77]) 0 1 Withheld frosts([0, 0, -88]) 1 3" in ann
    assert "ann.json" in ann
    flo = text(view(grades, "flo"))
    assert "Example frosts([4]) 0 1 Hidden frosts([-1, -5, 2]) 2 3 Withheld frosts([0, 77])" in flo
    assert "Marked by you 4 / 4 Your comment <b>Zero</b> is arguable." in text(view(grades, "bo"))


def test_the_teachers_view_is_in_the_teachers_language(grades):
    assert "Teacher's view of 张伟" in text(view(grades, "10"))
    assert "待批改" in feedback(grades, "10")


def test_a_written_answer_is_whole_and_awaits_marking_with_its_rubric_unseen(grades):
    page = feedback(grades, "ann")
    assert f">{html.escape(LONG_ANSWER)}<" in page
    dew = text(page).partition("Why does dew form at night?")[2].partition("Exam")[0]
    assert dew.startswith(" Awaiting marking / 3")
    assert not re.search("Wrong|ground cools|less vapour", dew)
    assert "Total so far" in page


def test_a_marked_practice_question_shows_its_rubric_and_an_exam_keeps_it(grades):
    page = text(feedback(grades, "bo"))
    assert "✓ The ground cools 2 / 2 ✗ The air is saturated 0 / 1 Cold air holds less" in page
    assert "Say why it rises." in page
    assert not re.search("wedges|denser|so far", page)


def test_no_verdict_contradicts_a_mark_that_the_teacher_replaced(grades):
    raised, lowered = (part(feedback(grades, id), "item-frost") for id in ("bo", "cy"))
    assert "4 / 4 Marked by your teacher Your teacher's comment <b>Zero</b> is" in raised
    assert not re.search("Not passed|fails|Wrong", text(feedback(grades, "bo")))
    assert "1 / 4 Marked by your teacher" in lowered
    assert "Passed" not in lowered


def test_feedback_rounds_marks_and_says_what_is_partly_right(grades):
    assert "9.33 / 14 Partly right" in text(feedback(grades, "ann"))
    assert "9.333" not in feedback(grades, "ann") + view(grades, "ann") + grades.page()


def test_feedback_has_only_the_learners_own_questions(grades):
    words = {"wind": "knots", "rain": "millimetres"}
    page = feedback(grades, "di")
    assert words[exam_question("di")] in page
    assert words[exam_question("di", own=False)] not in page
    other = part(feedback(grades, "cy"), "item-exam")
    assert "Awaiting marking / 1 Your answer 0 This is not the question that goes with" in other


def test_an_untouched_starter_is_not_told_to_try_again(grades):
    for page in (feedback(grades, "ed"), view(grades, "ed"), grades.page()):
        assert "The starting code was handed in unchanged." in page
        assert "check again" not in page


def pages_with(grades, **changes):
    """The report, the teacher's view and the feedback, once `di` has been changed so."""
    results, *_ = reopen(read_course(grades.folder.parent / "my course"), grades.folder)
    (row,) = (each for each in results.rows if each.learner.id == "di")
    results = replace(results, rows=[replace(row, marked=replace(row.marked, **changes))])
    pages = [*report_files(results, "en", grades.folder).values(), feedback_pages(results)["di"]]
    return [text(each.decode()) for each in pages]


def test_every_page_says_what_lateness_cost(grades):
    due, came = (datetime.fromisoformat(f"2027-03-0{day}T12:00+01:00") for day in (1, 3))
    report, *own = pages_with(grades, late=Lateness(2, 0.125, came, due, by_platform=False))
    assert "Example di 2027-03-03 12:00 UTC+01:00 by their own clock 2 12.5%" in report
    assert "Totals are after late penalties." in report
    for page in own:
        assert "Total 3.5 / 26 Days late 2" in page
        assert "A late penalty of 12.5% brings the total from 4 to 3.5." in page


def test_a_decision_that_no_longer_fits_reaches_only_the_teacher(grades):
    held = {Place("frost"): HeldDecision(Decision(1, "An old comment"), "answer")}
    _, for_teacher, for_learner = pages_with(grades, held=held)
    assert re.search("Your mark of 1 is not applied.*An old comment", for_teacher)
    assert "An old comment" not in for_learner


@pytest.mark.parametrize("code", ['x = """<b>\n# if\n"""', "'<i> # \\", "def f(): # <u>\r\n\t'''a"])
def test_coloured_code_is_the_same_text_with_every_line_complete(code):
    lines = str(coloured_lines(code)).splitlines()
    assert [html.unescape(re.sub("</?span.*?>", "", each)) for each in lines] == code.splitlines()
    assert all(each.count("<") == 2 * each.count("</span>") for each in lines)
