"""What a question shows of its answer, and when: in its lesson and in Review."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import Question, another_tab
from support.courses import build, make_course

QUIZ = """\
title: Quiz
questions:
  one: {ask: One?, choices: {a: Oak, b: Ash, c: Elm}, answer: c}
  term: {ask: {en: Its name?, zh: 叫什么？, fr: Son nom ?}, accept: [xylem, wood, 木质部, 木材]}
  named: {ask: Which?, accept: [sap, {en: phloem, fr: phloème}]}
  big: {ask: How many?, number: 18446744073709551616}
  spaces: {ask: Which?, choices: {two: "`a  b`", one: "`a b`"}, answer: two}
  lines: {ask: Order?, order: {a: "`    print(x)`", b: "    print(y)", c: "`print(x)`"}}
  varied:
    ask: Type <<n>>.
    number: n
    vary: "def values(rng): return dict(n=rng.randint(100, 999))"
"""
EXAM = "title: Exam\nfeedback: none\nquestions: {sum: {ask: Sum?, number: 4}}"


@pytest.fixture(scope="module")
def site(tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("trees")
    course = make_course(
        folder / "course", settings="languages: [en, zh, fr]", quiz=QUIZ, exam=EXAM
    )
    return host(build(course, folder / "site").folder)


@pytest.fixture
def lesson(page, site):
    page.goto(site.url())
    return page


def review_beside(lesson, site):
    review = another_tab(lesson)
    review.goto(site.url("en/review.html"))
    return review


def test_review_shows_nothing_until_check_and_leaves_the_lesson_alone(lesson, site):
    Question(lesson, "quiz/one").answer("a")
    stored = lesson.evaluate("({...localStorage})")
    review = review_beside(lesson, site)
    again = Question(review, "quiz/one")
    again.enter("a")
    for _ in "bca":
        expect(again.verdict).to_be_empty()
        review.keyboard.press("ArrowDown")
    expect(again.verdict).to_be_empty()
    assert again.answer("c") == "passed"
    assert review.evaluate("({...localStorage})") == stored
    expect(lesson.get_by_label("Oak")).to_be_checked()


def test_review_follows_another_tab_and_keeps_what_is_being_typed(lesson, site):
    review = review_beside(lesson, site)
    expect(review.locator(".review")).to_contain_text("Nothing to review yet")
    Question(lesson, "exam/sum").answer("5")
    expect(review.locator(".review")).to_contain_text("that your teacher marks are not shown")
    Question(lesson, "quiz/term").answer("bark")
    field = Question(review, "quiz/term").element.get_by_role("textbox")
    field.fill("xy")
    Question(lesson, "quiz/one").answer("a")
    expect(review.locator(".question")).to_have_count(2)
    expect(field).to_have_value("xy")
    expect(field).to_be_focused()


def test_an_unanswered_varied_question_keeps_its_numbers(lesson, site):
    def number(page):
        varied = Question(page, "quiz/varied").element
        expect(varied.get_by_role("textbox")).to_be_enabled()
        return re.search(r"\d{3}", varied.inner_text())[0]

    first = number(lesson)
    for language in ("en", "en", "zh"):
        lesson.goto(site.url(f"{language}/one/index.html"))
        assert number(lesson) == first
    Question(lesson, "quiz/varied", "zh").answer("1")
    assert number(review_beside(lesson, site)) == first


@pytest.mark.parametrize(
    ("language", "shown"),
    [("en", ["xylem", "phloem"]), ("zh", ["木质部", "sap"]), ("fr", ["xylem", "phloème"])],
)
def test_a_wrong_short_text_is_shown_one_answer_in_the_pages_language(page, site, language, shown):
    page.goto(site.url(f"{language}/one/index.html"))
    for id in ("term", "named"):
        field = Question(page, f"quiz/{id}").element.get_by_role("textbox")
        field.fill("bark")
        field.press("Enter")
    expect(page.locator(".verdict .right")).to_have_text(shown)


def test_typed_answers_are_marked_as_grade_marks_them(lesson):
    assert Question(lesson, "quiz/term").answer("木质部（xylem）。") == "passed"
    assert Question(lesson, "quiz/named").answer("Phloème") == "passed"
    big = Question(lesson, "quiz/big")
    assert big.answer(str(2**64 - 1)) == "failed"
    expect(big.verdict).to_contain_text(str(2**64))
    assert big.answer(str(2**64)) == "passed"


def test_code_in_choices_and_items_keeps_its_spaces(lesson):
    shown = lesson.locator(".choice code, .order code").all_inner_texts()
    assert sorted(shown) == ["    print(x)", "    print(y)", "a  b", "a b", "print(x)"]


def test_enter_that_ends_a_composition_submits_nothing_in_review(lesson, site):
    Question(lesson, "quiz/term").answer("bark")
    review = review_beside(lesson, site)
    term = Question(review, "quiz/term")
    term.element.get_by_role("textbox").focus()
    devtools = review.context.new_cdp_session(review)
    devtools.send("Input.imeSetComposition", {"text": "mu", "selectionStart": 2, "selectionEnd": 2})
    review.keyboard.press("Enter")
    devtools.send("Input.insertText", {"text": "木材"})
    # Safari ends the composition first, and then sends Enter with this key code.
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    devtools.send("Input.dispatchKeyEvent", enter)
    expect(term.verdict).to_be_empty()
    review.keyboard.press("Enter")
    expect(term.verdict).to_contain_text("Right")
