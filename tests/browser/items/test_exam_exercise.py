"""An exercise with `feedback: none`, in the page."""

import re

from playwright.sync_api import expect

from support.browsing import MyWork, exercise
from support.courses import build, write
from support.exam_exercises import DOSE, RIGHT_DOSE, ROUNDS_DOWN, exam_course


def test_the_page_says_nothing_of_marks_until_feedback_is_turned_on(page, host, tmp_path):
    course = exam_course(tmp_path / "course")
    site = host(build(course, tmp_path / "site").folder)
    page.goto(site.url())
    dose, tablets = exercise(page, "dose"), exercise(page, "tablets")
    assert "Not the same results" in dose.check("def dose(kg):\n    print(kg / 4)")
    expect(dose.verdict.locator(".diagnosis")).to_have_count(0)
    assert "Same results as the examples" in dose.check(RIGHT_DOSE)
    assert "Same results as the examples" in dose.check(ROUNDS_DOWN)
    expect(dose.versions().first).to_contain_text("kg / 4")
    expect(tablets.button("check")).to_have_count(0)
    assert tablets.run("pack = 1") == "It ran, and printed nothing."
    page.reload()
    expect(dose.verdict).to_contain_text("Same results as the examples")
    expect(page.locator(".contents .tick").first).to_have_attribute("aria-label", "answered")
    expect(page.locator("main")).not_to_contain_text(re.compile("[Pp]assed|✓|Solution"))

    page.goto(site.url("en/index.html"))
    expect(page.locator(".lessons .state")).to_have_text("All answered")
    page.goto(site.url("en/work.html"))
    expect(page.get_by_text("Included, for your teacher to mark")).to_have_count(2)
    assert "best" not in MyWork(page).backup()["work"]["exercise/dose"]

    write(course, {"01-one/dose.yaml": DOSE.replace("feedback: none\n", "")})
    build(course, tmp_path / "site")
    page.goto(site.url())
    expect(dose.verdict).to_have_text("This answer needs to be checked again.")
    expect(dose.element).not_to_contain_text("The author has changed")
    assert "SECRET advice" in dose.check()
