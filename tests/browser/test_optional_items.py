"""A lesson is done without its optional items, and skipping one costs no points."""

import pytest
from playwright.sync_api import expect

from support.browsing import Question
from support.courses import DOUBLE, build, make_course, refusal
from support.handing_in import QUIZ

EXTRA = "title: Extra\noptional: true\nquestions:\n  one: {ask: One?, number: 1, points: 0}\n"


def test_progress_and_continue_pass_over_an_optional_item(page, host, tmp_path):
    lesson = "# One\n\n[Extra](extra.yaml)\n\n[Quiz](quiz.yaml)\n"
    course = make_course(tmp_path / "course", lesson, extra=EXTRA, quiz=QUIZ)
    site = host(build(course, tmp_path / "site").folder)
    page.goto(site.url())
    expect(page.locator(".quiz .eyebrow")).to_have_text(["Optional quiz", "Quiz"])
    Question(page, "quiz/sum").answer("4")
    page.goto(site.url("en/index.html"))
    expect(page.locator(".lessons .state")).to_have_text("0 of 1 done")

    page.locator(".go-on").click()
    expect(page).to_have_url(site.url() + "#quiz")
    Question(page, "quiz/pick").answer("apple")
    page.goto(site.url("en/index.html"))
    expect(page.locator(".lessons .state")).to_have_text("Done")
    page.locator(".go-on").click()
    expect(page.locator(".included")).to_contain_text("Extra (optional)")
    expect(page.locator(".included .open")).to_have_count(0)


@pytest.mark.parametrize("item", [DOUBLE, QUIZ], ids=["exercise", "quiz"])
def test_an_optional_item_that_is_worth_points_is_refused(tmp_path, item):
    said = refusal(make_course(tmp_path, extra=f"optional: true\n{item}"))
    assert "extra.yaml:1" in said
    assert "would lose points" in said
