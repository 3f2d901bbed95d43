"""Loading, erasing and handing in: no work is lost or mixed without a yes."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import MyWork, Question, another_tab, cell, exercise

LESSON = "en/shopping/index.html"
ANN = {"id": "s1001", "name": "Ann"}
NOBODY = {"id": "", "name": ""}
KEEP, USE, JOIN = "Keep this browser's", "Use the file's", "Both are mine: join them"


def file_of(learner, answers=None, work=None):
    answers = {"basket-quiz": {"one": "sum"}} if answers is None else answers
    parts = {"learner": learner, "answers": answers, "work": work or {}}
    return {"format": 1, "course": "workshop", **parts}


def my_work(page):
    page.get_by_role("link", name="My work").click()
    return MyWork(page)


@pytest.fixture
def work(page, workshop):
    """ "My work", in a browser with code and a submitted answer, and no name."""
    page.goto(workshop.url(LESSON))
    exercise(page, "delivery").type("mine = 1")
    Question(page, "basket-quiz/word").answer("def")
    return my_work(page)


def summary(file):
    return file["learner"]["id"], sorted(file["answers"].get("basket-quiz", []))


@pytest.mark.parametrize(
    ("here", "there", "may_join"),
    [
        (NOBODY, ANN, True),
        pytest.param(ANN, NOBODY, True, marks=pytest.mark.exhaustive),
        pytest.param(NOBODY, NOBODY, True, marks=pytest.mark.exhaustive),
        pytest.param({**ANN, "name": "Bo"}, ANN, True, marks=pytest.mark.exhaustive),
        ({"id": "s1002", "name": "Ann"}, ANN, False),
    ],
    ids=["no id here", "no id in the file", "no id at all", "one id, two names", "two ids"],
)
def test_work_that_may_be_two_peoples_is_never_merged_unasked(work, here, there, may_join):
    work.sign(**here)
    work.load(file_of(there))
    expect(work.dialog).to_contain_text("person")
    expect(work.dialog.get_by_role("button", name=JOIN)).to_have_count(int(may_join))
    work.choose(KEEP)
    expect(work.loaded).to_have_text("Nothing was changed.")
    assert summary(work.backup()) == (here["id"], ["word"])

    work.load(file_of(there), USE)
    expect(work.dialog).to_contain_text("Download a backup first?")
    assert summary(work.backup()) == (here["id"], ["word"])
    work.choose("Erase")
    expect(work.loaded).to_contain_text("restored")
    assert summary(work.backup()) == (there["id"], ["one"])


def test_a_learner_can_say_that_both_are_theirs(work):
    work.restore(file_of(ANN), JOIN)
    assert summary(work.hand_in()) == ("s1001", ["one", "word"])


def test_an_id_is_the_same_in_any_case_width_or_spacing(work):
    work.sign("ann", "S1001")
    for id in ("s1001", " Ｓ１００１", "s 1001\u200b"):
        work.restore(file_of({**ANN, "id": id}))
    assert summary(work.hand_in()) == ("S1001", ["one", "word"])


def test_typing_another_id_over_handed_in_work_does_not_make_it_that_persons(work):
    work.sign("Bo", "s1002")
    work.hand_in()
    work.sign(**ANN)
    work.load(file_of(ANN))
    expect(work.dialog).to_contain_text("s1002")
    work.choose("Cancel")
    work.press("Download the hand-in file")
    expect(work.dialog).to_contain_text("saved under the ID s1002")
    assert summary(work.download("It is mine")) == ("s1001", ["word"])


@pytest.mark.parametrize(("choice", "code", "other"), [(KEEP, "mine", "def"), (USE, "def", "mine")])
def test_newer_scraps_are_asked_about_and_a_draft_never_replaces_an_answer(
    work, visitor, workshop, choice, code, other
):
    later = visitor()
    later.goto(workshop.url(LESSON))
    exercise(later, "delivery").editor.press_sequentially(" ")
    Question(later, "basket-quiz/word").enter("lamb")
    work.load(my_work(later).backup(), JOIN)
    expect(work.dialog.get_by_role("group", name="Delivery")).to_contain_text("mine = 1")
    expect(work.dialog.get_by_role("group", name="Question 4")).to_contain_text("Not submittedlamb")
    work.choose(choice)
    expect(work.loaded).to_contain_text("restored")
    assert work.backup()["answers"]["basket-quiz"]["word"]["value"] == "def"

    work.page.goto(workshop.url(LESSON))
    task = exercise(work.page, "delivery")
    expect(task.editor).to_contain_text(code)
    task.bring_back(other)
    expect(task.editor).to_contain_text(other)


def test_each_difference_can_be_settled_its_own_way(work):
    work.sign(**ANN)
    work.load(file_of(ANN, {"delivery": {"code": "theirs"}, "basket-quiz": {"word": "lambda"}}))
    work.dialog.get_by_role("group", name="Question 4").get_by_label("The file").check()
    work.choose("Use what I picked")
    expect(work.loaded).to_contain_text("restored")
    answers = work.hand_in()["answers"]
    assert answers["delivery"]["code"] == "mine = 1"
    assert answers["basket-quiz"]["word"]["value"] == "lambda"


def test_an_answer_that_a_file_replaced_can_be_brought_back_here_and_from_a_backup(work):
    def bring_back(text):
        work.page.get_by_text("Quiz answers that were replaced (1)").click()
        replaced = work.page.get_by_role("group", name="Question 4")
        expect(replaced.locator("pre")).to_have_text(text)
        replaced.get_by_role("button", name="Bring back").click()
        work.page.reload()
        assert work.hand_in()["answers"]["basket-quiz"]["word"]["value"] == text

    work.sign(**ANN)
    work.restore(file_of(ANN, {"basket-quiz": {"word": "lambda"}}), USE)
    assert '"def"' not in json.dumps(work.hand_in())
    bring_back("def")
    backup = work.backup()
    work.erase()
    expect(work.page.get_by_text("Quiz answers that were replaced")).to_be_hidden()
    work.restore(backup)
    bring_back("lambda")


def test_what_another_tab_changes_meanwhile_is_asked_about_too(work, workshop):
    work.sign(**ANN)
    work.load(file_of(ANN, {"delivery": {"code": "theirs"}, "basket-quiz": {"one": "sum"}}))
    lesson = another_tab(work.page)
    lesson.goto(workshop.url(LESSON))
    Question(lesson, "basket-quiz/one").answer("add")
    expect(work.page.locator(".included")).to_contain_text("question 2, 3, 5")
    work.choose(USE)
    expect(work.dialog.get_by_role("group", name="Question 1")).to_be_visible()


def test_erasing_leaves_nothing_in_any_tab_and_reloads_each_once(work, workshop):
    lesson, review, home, second = (another_tab(work.page) for _ in range(4))
    lesson.goto(workshop.url(LESSON))
    Question(lesson, "basket-quiz/share").answer("0.125")
    review.goto(workshop.url("en/review.html"))
    expect(review.locator(".question")).to_have_count(1)
    home.goto(workshop.url("en/index.html"))
    second.goto(workshop.url("en/work.html"))
    loads = []
    for tab in (lesson, review, home, second):
        tab.on("load", loads.append)
    work.sign("Zhang Wei", "s4711")
    work.hand_in()
    work.erase()

    expect(review.locator(".review")).to_contain_text("Nothing to review yet")
    expect(home.get_by_role("link", name="Start the course")).to_be_visible()
    for tab in (work.page, second):
        expect(tab.get_by_label("Name")).to_have_value("")
        expect(tab.get_by_label("Student ID")).to_have_value("")
        expect(tab.locator("body")).not_to_contain_text("s4711")
    for tab in (lesson, review, home, second):
        tab.wait_for_function(
            "() => performance.getEntriesByType('navigation')[0].type == 'reload'"
        )
        tab.wait_for_load_state()
    task = exercise(lesson, "delivery")
    task.editor.press("ControlOrMeta+z")
    expect(task.editor).to_contain_text("def delivery")
    expect(task.button("History")).to_be_hidden()
    expect(home.get_by_role("link", name="Start the course")).to_be_visible()
    assert len(loads) == 4
    assert all(value.isdigit() for value in home.evaluate("Object.values(localStorage)"))


def test_a_tab_that_missed_an_erasure_does_not_write_its_work_back(work, workshop):
    frozen = another_tab(work.page)
    frozen.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    frozen.goto(workshop.url(LESSON))
    task = exercise(frozen, "delivery")
    task.editor.click()
    work.restore(file_of(ANN), USE, "Erase without a backup")
    frozen.wait_for_function("() => JSON.stringify(localStorage).includes('s1001')")
    frozen.keyboard.type("0")
    expect(task.editor).to_contain_text("def delivery")
    assert list(work.hand_in()["answers"]) == ["basket-quiz"]


def test_earlier_versions_are_in_a_backup_and_not_in_the_teachers_file(page, visitor, workshop):
    page.goto(workshop.url(LESSON))
    cell(page).type("private = 1")
    cell(page).press("reset")
    work = my_work(page)
    work.sign(**ANN)
    work.press("Download the hand-in file")
    expect(work.dialog).to_contain_text("the file would be empty")
    assert "private" not in str(work.download("Download it anyway"))

    other = visitor()
    other.goto(workshop.url("en/work.html"))
    MyWork(other).restore(work.backup())
    other.goto(workshop.url(LESSON))
    cell(other).bring_back("private")
    expect(cell(other).editor).to_have_text("private = 1")


def test_a_file_of_odd_shapes_loads_what_it_can_and_stays_text(page, workshop):
    markup = "<img src=x class=injected>"
    odd = {
        "cell/shopping/gone": {"code": markup, "caption": markup, "among": 7, "index": "x"},
        "cell/no-slash": {"guess": "kept"},
        "history/cell/shopping/gone": {"versions": [None, {"code": "a", "at": 9e15, "why": []}]},
        "history/other": {"versions": "many"},
        "exercise/delivery": {"best": {"code": "b", "checks": "any"}, "hints": -1},
        "question/basket-quiz/constructor": {"draft": "c"},
        "learner/me": {"id": "somebody"},
    }
    page.goto(workshop.url("en/work.html"))
    work = MyWork(page)
    work.restore(file_of({"id": 1001}, work=odd))
    expect(page.get_by_label("Student ID")).to_have_value("1001")
    expect(page.locator(".set-aside [role=group]")).to_have_count(3)
    page.goto(workshop.url(LESSON))
    expect(page.locator(".set-aside")).to_contain_text(markup)
    expect(page.locator(".injected")).to_have_count(0)
