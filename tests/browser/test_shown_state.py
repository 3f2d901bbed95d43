"""What a page shows is about the work as it now stands, or says that it is not."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import MyWork, Question, another_tab, cell, exercise
from support.courses import DOUBLE, ROOT, build, make_course

RELEASED = ROOT / "tests/data/released"
LESSON = "en/scales/index.html"
RIGHT = "fahrenheit = lambda c: c * 1.8 + 32"
RAISES = "def fahrenheit(c):\n    x = c\n    return x / 0"
OLD_OUTPUT = "The code has changed since this output."
OLD_VERDICT = "The code has changed since this check."


@pytest.fixture(scope="module")
def site(host, tmp_path_factory):
    return host(build(RELEASED / "course", tmp_path_factory.mktemp("weather")).folder)


@pytest.fixture
def task(page, site):
    page.goto(site.url(LESSON))
    return exercise(page, "fahrenheit")


def test_an_old_error_or_verdict_goes_or_says_in_words_that_it_is_old(page, task):
    assert "ZeroDivisionError" in task.run("1 / 0")
    expect(task.element.get_by_text(OLD_OUTPUT)).to_be_hidden()
    task.type(RIGHT)
    expect(task.element.get_by_text(OLD_OUTPUT)).to_be_visible()
    assert "Passed" in task.check()
    expect(task.log).to_be_empty()
    expect(task.element.get_by_text(OLD_OUTPUT)).to_be_hidden()

    tick = page.get_by_role("navigation", name="Contents").get_by_role("img", name="done")
    expect(tick).to_have_count(1)
    task.editor.press("End")
    page.keyboard.type("0")
    for _ in range(2):
        expect(task.verdict).to_contain_text(OLD_VERDICT)
        expect(tick).to_have_count(0)
        page.reload()
    task.type(RIGHT)
    expect(task.verdict).not_to_contain_text(OLD_VERDICT)
    assert task.state == "passed"

    below = cell(page, 1)
    below.element.get_by_label("Guess first").fill("16")
    assert below.run() == "16"
    cell(page).type("noon = 0")
    expect(below.element.get_by_text(OLD_OUTPUT)).to_be_visible()


def test_a_diagnosis_is_there_after_a_reload_in_another_tab_and_in_another_language(
    page, site, task
):
    other = another_tab(page)
    other.goto(site.url(LESSON))
    verdict = task.check("fahrenheit = lambda c: c * 9 / 5")
    assert "Water freezes at 32" in verdict
    page.reload()
    for tab in (page, other):
        expect(exercise(tab, "fahrenheit").verdict).to_have_text(verdict, use_inner_text=True)
    other.goto(site.url("zh/scales/index.html"))
    expect(exercise(other, "fahrenheit", "zh").verdict).to_contain_text("Water freezes at 32")

    task.check(RAISES)
    page.reload()
    expect(task.element.locator(".error-line")).to_have_text("return x / 0")
    task.press("Step through this case")
    expect(task.element.locator(".stepper")).to_contain_text("fahrenheit(100)")


def test_the_verdict_a_hint_and_the_marked_line_come_into_view(page, task):
    page.set_viewport_size({"width": 360, "height": 480})
    task.type(RAISES + "\n# " + "long " * 40)
    scroller = task.element.locator(".cm-scroller")
    expect(scroller).not_to_have_js_property("scrollLeft", 0)
    to_bottom_edge = "(button) => button.scrollIntoView({block: 'end'})"
    task.button("check").evaluate(to_bottom_edge)
    task.check()
    expect(task.element.locator(".error-line")).to_have_count(1)
    expect(scroller).to_have_js_property("scrollLeft", 0)
    expect(task.verdict.locator(".headline")).to_be_in_viewport(ratio=1)
    for hint in ("Multiply by nine fifths.", "Then add 32."):
        task.button("hint").evaluate(to_bottom_edge)
        task.press("hint")
        expect(page.get_by_text(hint)).to_be_in_viewport(ratio=1)


def test_continue_goes_to_the_first_unfinished_thing_until_all_is_done(page, site):
    home = another_tab(page)
    home.goto(site.url("en/index.html"))
    way_on = home.locator(".go-on")
    expect(way_on).to_have_text("Start the course")
    page.goto(site.url("en/history/index.html"))
    expect(way_on).to_have_text("Continue: Scales")
    expect(way_on).to_have_attribute("href", site.url(LESSON))

    page.goto(site.url(LESSON))
    exercise(page, "fahrenheit").check(RIGHT)
    expect(way_on).to_have_attribute("href", site.url(f"{LESSON}#frost"))
    exercise(page, "frost").check("frost = lambda c: c < 0")
    for form in page.locator(".question").all():
        for control in form.locator("input").all()[:1]:
            control.check() if control.get_attribute("type") else control.fill("1")
        form.locator(".primary").click()
    expect(way_on).to_have_text("Every lesson is done. See your work")
    exercise(page, "frost").press("reset")
    expect(way_on).to_have_attribute("href", site.url(f"{LESSON}#frost"))


def test_a_file_brings_the_learners_place_to_a_fresh_browser(page, visitor, site):
    page.goto(site.url("en/history/index.html"))
    expect(page.locator("html[data-reads-offline]")).to_be_attached()
    page.goto(site.url(LESSON))
    exercise(page, "fahrenheit").type(RIGHT)
    fresh = visitor()
    for tab in (page, fresh):
        tab.goto(site.url("en/work.html"))
    MyWork(fresh).restore(MyWork(page).backup())
    fresh.goto(site.url(""))
    expect(fresh.locator(".lessons .state")).to_have_text(["0 of 4 done · 1 to check", "Done"])
    fresh.get_by_role("link", name="Continue: Scales").click()
    expect(fresh).to_have_url(site.url(f"{LESSON}#fahrenheit"))


def test_the_root_opens_in_the_language_that_was_chosen_last(page, site):
    page.goto(site.url(""))
    for language in ("zh", "en"):
        page.locator(f"a[hreflang={language}]").click()
        expect(page.locator("[data-action=keep]")).to_be_visible()
        for root in ("", "index.html"):
            page.goto(site.url(root), wait_until="commit")
            expect(page.locator("[data-action=keep]")).to_be_visible()
            expect(page.locator("html")).to_have_attribute("lang", language)


def released(name):
    return json.loads((RELEASED / name).read_text("utf-8"))


@pytest.mark.parametrize("source", ["storage", "file"])
def test_work_that_the_first_release_saved_opens_whole(page, site, source):
    file, work = released("hand-in.json"), MyWork(page)
    page.goto(site.url("en/work.html"))
    if source == "file":
        work.restore((RELEASED / "hand-in.json").read_bytes())
    else:
        page.evaluate("(all) => void Object.assign(localStorage, all)", released("storage.json"))
    page.goto(site.url(LESSON))

    expect(cell(page).editor).to_have_text("noon = 30  # 正午")
    expect(cell(page, 1).element.get_by_label("Guess first")).to_have_value("25")
    passed, failed = exercise(page, "fahrenheit"), exercise(page, "frost")
    expect(passed.editor).to_have_text(RIGHT)
    expect(failed.editor).to_have_text("frost = lambda c: c <= 0")
    expect(page.locator(".hints > li:visible")).to_have_count(1)
    expect(Question(page, "scales-quiz/tool").element.get_by_role("textbox")).to_have_value(
        "thermo"
    )
    expect(page.get_by_label("Kelvin", exact=True)).to_be_checked()
    expect(page.locator(".question[data-state=passed]")).to_have_count(3)
    expect(page.locator(".question[data-state=answered]")).to_have_count(2)
    expect(page.locator(".score")).to_contain_text(["Score 2 / 4", "Answered 2 of 2"])
    expect(page.locator("main")).not_to_contain_text("author has changed", use_inner_text=True)
    if source == "storage":
        assert (passed.state, failed.state) == ("passed", "failed")
        passed.check("wrong = 1")
        passed.bring_back("The last that passed")
        expect(passed.element).to_have_attribute("data-state", "passed")

    page.get_by_role("link", name="My work").click()
    again = work.hand_in()
    assert (again["learner"], again["answers"]) == (file["learner"], file["answers"])


def test_an_example_that_compare_judges_is_shown_as_one_right_result_among_others(tmp_path):
    compare = "compare: |\n  def compare(got, expected, args):\n      return got >= expected\n"
    course = make_course(tmp_path / "course", exact=DOUBLE, loose=DOUBLE + compare)
    built = build(course, tmp_path / "site")
    assert "one right result" in built.page("en/one/loose.html")
    assert "one right result" not in built.page("en/one/exact.html")


def test_offline_the_root_stays_if_the_chosen_languages_home_was_never_kept(page, site):
    for path in ("", "zh/history/index.html"):
        page.goto(site.url(path))
        expect(page.locator("html[data-reads-offline]")).to_be_attached()
    page.context.set_offline(True)
    page.goto(site.url(""))
    expect(page.get_by_role("link", name="Continue: Scales")).to_be_visible()
    expect(page).to_have_url(site.url(""))
