"""Every kind of question, and the pages that follow a learner's progress."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import Question

LESSON = "en/shopping/index.html"
WRONG_THEN_RIGHT = {
    "one": ("add", "sum"),
    "several": (["int"], ["int", "float"]),
    "share": ("0.7", "０．７５"),
    "word": ("define", " ＤＥＦ "),
    "prints": ("a 1 [2]", "a 1 \n[2]\n"),
    "steps": (["pay", "pick", "pack"], ["pick", "pay", "pack"]),
}


@pytest.fixture
def lesson(page, workshop):
    page.goto(workshop.url(LESSON))
    return page


def question(page, id):
    return Question(page, f"basket-quiz/{id}")


def apples(varied):
    return int(re.search(r"(\d+) apples", varied.element.inner_text())[1])


def test_each_kind_is_marked_at_once_and_only_the_first_attempt_scores(lesson):
    for id, (wrong, right) in WRONG_THEN_RIGHT.items():
        if id != "several":
            assert question(lesson, id).answer(wrong) == "failed", id
        assert question(lesson, id).answer(right) == "passed", id
    assert question(lesson, "several").answer(["int"]) == "failed"
    expect(lesson.locator(".score")).to_have_text("Score 2 / 8 · answered 6 of 7")


def test_a_quiz_works_in_a_browser_with_webassembly_turned_off(page, workshop):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(workshop.url(LESSON))
    question(page, "one").answer("sum")
    expect(question(page, "one").verdict).to_contain_text("It takes any iterable")


def test_a_wrong_choice_gets_its_own_explanation_and_selecting_is_no_attempt(lesson):
    one = question(lesson, "one")
    one.enter("sum")
    expect(one.verdict).to_be_empty()
    one.answer("add")
    expect(one.verdict).to_contain_text("There is no such built-in.")
    expect(one.verdict).to_contain_text("It takes any iterable")


@pytest.mark.parametrize(
    ("typed", "said"), [("", "answer first"), ("1,000", "two ways"), ("x", "Type a number")]
)
def test_an_answer_that_cannot_be_read_is_asked_again_and_not_marked(lesson, typed, said):
    share = question(lesson, "share")
    assert share.answer(typed) is None
    expect(share.verdict).to_contain_text(said)
    assert share.answer("3/4") == "passed"
    expect(lesson.locator(".score")).to_contain_text("Score 1 /")


def test_enter_that_finishes_a_composed_word_submits_nothing(lesson):
    word = question(lesson, "word")
    word.element.get_by_role("textbox").focus()
    devtools = lesson.context.new_cdp_session(lesson)
    devtools.send("Input.imeSetComposition", {"text": "de", "selectionStart": 2, "selectionEnd": 2})
    lesson.keyboard.press("Enter")
    expect(word.verdict).to_be_empty()
    devtools.send("Input.insertText", {"text": "def"})
    lesson.keyboard.press("Enter")
    expect(word.verdict).to_contain_text("Right")


def test_a_varied_question_offers_another_for_practice_and_keeps_its_variant(lesson):
    varied = question(lesson, "varied")
    first = apples(varied)
    assert varied.answer("1") == "failed"
    expect(varied.verdict).to_contain_text(f"Multiply {first} by three")
    varied.element.get_by_role("button", name="Try another").click()
    assert (second := apples(varied)) != first
    assert varied.answer(str(3 * second)) == "passed"
    lesson.reload()
    expect(varied.element).to_have_attribute("data-state", "passed")
    assert apples(varied) == second
    expect(lesson.locator(".score")).to_contain_text("Score 0 /")


def test_an_exam_takes_revisions_and_gives_no_verdict(page, workshop):
    page.goto(workshop.url("en/exam/index.html"))
    total = Question(page, "final/total")
    assert total.answer("41") == total.answer("42") == "answered"
    total.enter("43")
    expect(total.verdict).to_contain_text("not submitted")
    expect(page.locator(".score")).to_have_text("Answered 1 of 1")


def test_the_home_page_and_contents_show_what_is_done_and_where_to_go_on(lesson, workshop):
    for id, (_, right) in WRONG_THEN_RIGHT.items():
        question(lesson, id).answer(right)
    contents = lesson.get_by_role("navigation", name="Contents")
    expect(contents.get_by_role("img", name="done")).to_have_count(0)
    question(lesson, "varied").answer("1")
    expect(contents.get_by_role("link", name="Basket quiz done")).to_be_visible()
    lesson.goto(workshop.url(""))
    expect(lesson.get_by_role("link", name="1 Adding up a basket 1 of 2 done")).to_be_visible()
    lesson.get_by_role("link", name="Continue: Adding up a basket").click()
    expect(lesson).to_have_url(workshop.url(f"{LESSON}#delivery"))


def test_the_review_page_has_the_questions_that_were_answered_wrongly(lesson):
    question(lesson, "one").answer("add")
    question(lesson, "word").answer("def")
    lesson.get_by_role("link", name="Review").click()
    expect(lesson.locator(".question")).to_have_count(1)
    expect(question(lesson, "one").verdict).to_be_empty()
    assert question(lesson, "one").answer("sum") == "passed"


@pytest.mark.parametrize(
    ("language", "query", "found"),
    [
        ("en", "ITERABLES", ["Glossary"]),
        ("en", "free delivery", ["Adding up a basket"]),
        ("zh", "免运费", ["算出购物篮的总价"]),
        ("zh", "订单运费", ["算出购物篮的总价"]),
        ("en", "4917", []),
        ("en", "boundary", []),
        ("en", "conditional", []),
        ("en", "such built-in", []),
        ("en", "<b>(", []),
    ],
)
def test_search_finds_the_text_and_never_an_answer(page, workshop, language, query, found):
    page.goto(workshop.url(f"{language}/search.html"))
    page.get_by_role("searchbox").fill(query)
    expect(page.get_by_role("status")).to_contain_text(str(len(found)))
    assert page.locator(".hits a").all_inner_texts() == found
