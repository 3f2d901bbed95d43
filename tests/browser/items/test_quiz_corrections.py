"""Answers that the page saved, after their quiz was corrected: in `grade`, and in the page."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browsing import Question
from support.courses import ROOT, build, write
from support.handing_in import grade
from support.quiz_corrections import CORRECTIONS, course_with, outcomes, sit


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corrected")
    course_with(folder / "before", False, exam="none", practice="instant")
    course_with(folder / "after", True, exam="instant", practice="instant")
    return folder


@pytest.fixture(scope="module")
def before(folder, host):
    return host(build(folder / "before", folder / "site-before").folder)


@pytest.fixture(scope="module")
def after(folder, host):
    return host(build(folder / "after", folder / "site-after").folder)


def test_a_right_answer_earns_its_point_or_the_teacher_is_told(folder, before, visitor):
    write(folder, {f"in/{id}.json": sit(visitor(), before, id) for id in ("ann", "bob")})
    strict = grade(folder / "after", folder / "in", out=folder / "strict")
    lenient = grade(folder / "after", folder / "in", "--accept-changed", out=folder / "lenient")
    for quiz in ("exam", "practice"):
        assert outcomes(strict, lenient, quiz) == {id: x.outcome for id, x in CORRECTIONS.items()}
    assert strict.column()["bob"] == lenient.column()["bob"] == "0"
    assert "what read `The Nile` is taken to be `Egypt's river`: ann" in lenient.said


def test_an_exams_page_is_the_same_whatever_is_also_right(folder, before):
    def forms(course_page):
        return re.findall(
            r'<form class="question" data-id="exam/.*?</form>', course_page, re.DOTALL
        )

    quiz = json.loads((folder / "before/01-one/exam.yaml").read_bytes())
    for id in ("key", "also-right", "order-key", "order-also-right", "accepted", "number-key"):
        quiz["questions"][id] |= CORRECTIONS[id].after
    course = course_with(folder / "keyed", False)
    write(course, {"01-one/exam.yaml": json.dumps(quiz, indent=1)})
    keyed = forms(build(course, folder / "site-keyed").page())
    assert len(keyed) == len(CORRECTIONS)
    assert keyed == forms((before.folder / "en/one/index.html").read_text("utf-8"))


@pytest.fixture
def returning(page, after):
    """Ann's browser as the first release left it, with the corrected site."""
    page.goto(after.url("en/review.html"))
    storage = json.loads((ROOT / "tests/data/released_quizzes/storage.json").read_bytes())
    page.evaluate("entries => Object.assign(localStorage, entries)", storage)
    return page


def test_saved_answers_stand_once_an_exams_feedback_is_turned_on(returning, after):
    returning.goto(after.url())
    for quiz in ("exam", "practice"):
        for id in ("untouched", "key", "also-right", "order-key", "order-also-right", "accepted"):
            expect(Question(returning, f"{quiz}/{id}").verdict).to_contain_text("Right")
        expect(
            Question(returning, f"{quiz}/untouched").element.get_by_label("Nile")
        ).to_be_checked()
        for id in ("typo", "now-several"):
            expect(Question(returning, f"{quiz}/{id}").verdict).to_contain_text("has changed")
    assert Question(returning, "exam/also-right").answer("b") == "failed"
    expect(returning.locator(".verdict .right > *")).to_have_text(
        ["The Danube", "Also right", "The Nile"]
    )


def test_review_says_that_a_wrongly_answered_question_has_changed(page, host, before, after):
    site = host(before.folder)
    page.goto(site.url())
    assert Question(page, "practice/typo").answer("b") == "failed"
    site.folder = after.folder
    page.goto(site.url("en/review.html"))
    review = page.locator(".review")
    expect(review).to_contain_text("Which river is it?")
    expect(review).to_contain_text("has changed this question")
    review.get_by_role("link", name="Answer it again").click()
    assert Question(page, "practice/typo").answer("a") == "passed"
    page.goto(site.url("en/review.html"))
    expect(review).to_contain_text("was right the first time")
