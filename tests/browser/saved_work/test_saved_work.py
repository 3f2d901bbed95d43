"""A learner loses nothing."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from support.browsing import BLOCK_STORAGE, Question, another_tab, cell, exercise
from support.courses import ROOT, build

LESSON = "en/shopping/index.html"
RIGHT = "delivery = lambda total: 5 * (total < 50)"
KEY = "chalkcell/workshop/exercise/delivery"


def edited_workshop(folder, changes, renames=()):
    course = shutil.copytree(ROOT / "tests/data/workshop", folder / "course")
    for name, old, new in changes:
        text = (course / name).read_text("utf-8")
        assert old in text
        (course / name).write_text(text.replace(old, new), "utf-8")
    for old, new in renames:
        (course / old).rename(course / new)
    return build(course, folder / "site").folder


def test_work_survives_a_move_a_new_order_and_a_change_of_language(
    page, host, workshop_site, tmp_path
):
    site = host(workshop_site.folder)
    page.goto(site.url(LESSON))
    cell(page).type("mine = 1")
    exercise(page, "delivery").type(RIGHT)
    Question(page, "basket-quiz/word").enter("de")
    Question(page, "basket-quiz/one").answer("sum")
    ask = "Which function adds up a list?"
    translation = ("01-shopping/basket-quiz.yaml", ask, f'{{en: "{ask}", zh: 哪个函数求和}}')
    site.folder = edited_workshop(tmp_path, [translation], [("01-shopping", "03-shopping")])
    site.prefix = "/elsewhere/"
    page.goto(site.url("zh/shopping/index.html"))
    expect(cell(page, 0, "zh").editor).to_have_text("mine = 1")
    expect(exercise(page, "delivery", "zh").editor).to_have_text(RIGHT)
    expect(Question(page, "basket-quiz/word").element.get_by_role("textbox")).to_have_value("de")
    expect(page.locator(".score")).to_contain_text("得分 1 /")


def test_two_courses_on_one_origin_keep_their_work_apart(page, host, workshop_site, tmp_path):
    site = host(workshop_site.folder)
    page.goto(site.url(LESSON))
    exercise(page, "delivery").type(RIGHT)
    site.folder = edited_workshop(tmp_path, [("course.yaml", "id: workshop", "id: workshop/x")])
    page.goto(site.url("en/work.html"))
    page.get_by_role("button", name="Erase my work").click()
    page.get_by_role("button", name="Erase without a backup").click()
    page.goto(site.url(LESSON))
    expect(exercise(page, "delivery").editor).to_contain_text("def delivery")
    site.folder = workshop_site.folder
    site.prefix = "/first/"
    page.goto(site.url(LESSON))
    expect(exercise(page, "delivery").editor).to_have_text(RIGHT)


def test_two_tabs_show_each_others_work(page, workshop):
    other = another_tab(page)
    for tab in (page, other):
        tab.goto(workshop.url(LESSON))
    cell(page).type("one = 1")
    expect(cell(other).editor).to_have_text("one = 1")
    cell(other).editor.press("End")
    other.keyboard.type("0")
    expect(cell(page).editor).to_have_text("one = 10")
    Question(other, "basket-quiz/one").answer("add")
    Question(page, "basket-quiz/one").answer("sum")
    expect(page.locator(".score")).to_contain_text("Score 0 /")


def test_an_authors_changes_reach_untouched_editors_and_keep_edited_ones(
    visitor, host, workshop_site, tmp_path
):
    site, worker, reader = host(workshop_site.folder), visitor(), visitor()
    for page in (worker, reader):
        page.goto(site.url(LESSON))
    cell(worker).type("mine = 1")
    Question(worker, "basket-quiz/word").answer("def")
    task = exercise(worker, "delivery")
    task.check(RIGHT)
    assert task.state == "passed"
    changes = [
        ("01-shopping/lesson.en.md", "[3, 4]", "[30, 40]"),
        ("01-shopping/lesson.zh.md", "[3, 4]", "[30, 40]"),
        ("01-shopping/lesson.en.md", "Delivery is", "\n\n```python run\nnew = 0\n```\n\nIt is"),
        ("01-shopping/delivery.yaml", "      ...", "      pass"),
        ("01-shopping/delivery.yaml", ">= 50", ">= 60"),
        ("01-shopping/basket-quiz.yaml", "defines a function", "starts a function"),
    ]
    site.folder = edited_workshop(tmp_path, changes)
    site.prefix = "/next/"
    for page in (worker, reader):
        page.goto(site.url(LESSON))

    expect(cell(reader, 1).editor).to_contain_text("[30, 40]")
    expect(exercise(reader, "delivery").editor).to_contain_text("pass")
    expect(cell(worker, 0).editor).to_have_text("new = 0")
    expect(cell(worker, 1).editor).to_have_text("mine = 1")
    expect(cell(worker, 1).element).to_contain_text("The author has changed this cell")
    expect(task.editor).to_have_text(RIGHT)
    expect(task.element).to_contain_text("The author has changed the starting code")
    expect(task.element).to_have_attribute("data-state", "failed")
    expect(Question(worker, "basket-quiz/word").verdict).to_contain_text("changed this question")


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).last.click()
    return download.value.path()


@pytest.mark.parametrize(
    "sabotage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        BLOCK_STORAGE,
    ],
    ids=["full", "blocked"],
)
@pytest.mark.quick
def test_without_storage_the_lesson_works_says_so_and_offers_a_backup(page, workshop, sabotage):
    page.add_init_script(sabotage)
    page.goto(workshop.url(LESSON))
    assert "Passed" in exercise(page, "delivery").check(RIGHT)
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    backup = json.loads(downloaded(page, "Download a backup").read_bytes())
    assert backup["answers"]["delivery"]["code"] == RIGHT


def test_saving_asks_the_browser_to_keep_the_storage(page, workshop):
    page.add_init_script("navigator.storage.persist = async () => window.asked = true")
    page.goto(workshop.url(LESSON))
    cell(page).type("x = 1")
    assert page.evaluate("window.asked")


def test_work_in_format_one_opens_and_a_later_format_is_left_alone(page, workshop):
    store = "([key, entry]) => localStorage.setItem(key, JSON.stringify(entry))"
    page.goto(workshop.url(LESSON))
    page.evaluate(store, [KEY, {"format": 1, "code": "kept = 1", "hints": 1, "at": 1}])
    page.reload()
    expect(exercise(page, "delivery").editor).to_have_text("kept = 1")
    page.evaluate(store, [KEY, {"format": 2, "text": "later"}])
    exercise(page, "delivery").type("x = 1")
    expect(page.get_by_role("alert")).to_be_visible()
    assert "later" in page.evaluate("(key) => localStorage.getItem(key)", KEY)


@pytest.fixture
def hand_in(visitor, workshop):
    page = visitor()
    page.goto(workshop.url(LESSON))
    cell(page).type("mine = 1")
    exercise(page, "delivery").type(RIGHT)
    Question(page, "basket-quiz/one").answer("add")
    Question(page, "basket-quiz/one").answer("sum")
    page.goto(workshop.url("en/exam/index.html"))
    for answer in ("41", "42"):
        Question(page, "final/total").answer(answer)
    page.get_by_role("link", name="My work").click()
    expect(page.get_by_role("row", name="Basket quiz")).to_contain_text("question 2, 3, 4, 5, 6, 7")
    expect(page.get_by_role("row", name="Delivery")).to_contain_text("Included, but not checked")
    page.get_by_label("Name").fill("张伟")
    page.get_by_label("Student ID").fill("007")
    return downloaded(page, "Download the hand-in file")


def load(page, file):
    page.get_by_label("Load a file").set_input_files(file)


@pytest.mark.quick
def test_a_hand_in_has_answers_and_no_marks_and_restores_the_work_elsewhere(
    page, host, workshop_site, hand_in
):
    file = json.loads(hand_in.read_bytes())
    assert (file["format"], file["course"]) == (1, "workshop")
    assert file["learner"] == {"id": "007", "name": "张伟"}
    assert file["answers"]["basket-quiz"]["one"]["value"] == "add"
    assert file["answers"]["final"]["total"]["value"] == "42"
    assert not any(word in hand_in.read_text("utf-8") for word in ("passed", "solved"))

    site = host(workshop_site.folder)
    page.goto(site.url("en/work.html"))
    load(page, hand_in)
    expect(page.locator(".restored")).to_have_text("Your work is restored.")
    again = json.loads(downloaded(page, "Download the hand-in file").read_bytes())
    assert {**again, "saved_at": ""} == {**file, "saved_at": ""}
    page.goto(site.url(LESSON))
    expect(cell(page).editor).to_have_text("mine = 1")
    expect(exercise(page, "delivery").editor).to_have_text(RIGHT)
    expect(page.locator(".score")).to_have_text("Score 0 / 8 · answered 1 of 7")
    assert not [path for path in site.requests if "/python/" in path]


def test_a_file_with_only_the_public_fields_loads_and_a_bad_one_changes_nothing(page, workshop):
    answers = {
        "delivery": {"code": RIGHT},
        "basket-quiz": {"one": "sum", "several": ["int", "float"]},
    }
    good = {"format": 1, "course": "workshop", "learner": {"id": "007"}, "answers": answers}
    page.goto(workshop.url("en/work.html"))
    for content, said in [
        (b"{", "not a hand-in file"),
        (json.dumps({**good, "course": "<b>other</b>"}).encode(), "another course, <b>other</b>"),
        (json.dumps({**good, "format": 2}).encode(), "newer version"),
        (json.dumps(good).encode("utf-16"), "restored"),
    ]:
        assert page.evaluate("localStorage.length") == 0
        load(page, {"name": "work.json", "mimeType": "application/json", "buffer": content})
        expect(page.locator(".restored")).to_contain_text(said)
    page.goto(workshop.url(LESSON))
    expect(page.locator(".score")).to_have_text("Score 3 / 8 · answered 2 of 7")
