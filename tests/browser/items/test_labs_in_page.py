"""A lab in the page: solving it, failing it, reloading, and handing it in."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import MyWork, another_tab, cell, exercise
from support.courses import build, write
from support.handing_in import grade
from support.weather_lab import (
    KEEPS_ALL,
    MEAN,
    RIGHT_CLEAN,
    RIGHT_MEAN,
    RIGHT_WARMER,
    UNTIDY_CLEAN,
    lab_course,
)

TWO = "en/two/index.html"
# The first release saved no fingerprint of the cases.
FORGET_CASES = """() => Object.entries(localStorage).forEach(
    ([key, text]) => localStorage.setItem(key, text.replace(/,"cases":"[^"]*"/, "")))"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    required = MEAN.replace('"mean([1, -99, 3])"', '{call: "mean([1, -99, 3])", required: true}')
    return lab_course(tmp_path_factory.mktemp("course"), mean=required)


@pytest.fixture(scope="module")
def site(host, course):
    return host(build(course, course / "_site").folder)


def test_a_lab_runs_on_the_learners_own_answers_and_grade_agrees(page, site, course, tmp_path):
    page.goto(site.url())
    clean = exercise(page, "clean")
    clean.type(KEEPS_ALL)
    later = another_tab(page)
    later.goto(site.url(TWO))
    mean, warmer = exercise(later, "mean"), exercise(later, "warmer")
    expect(mean.element.locator(".uses li")).to_have_text("Clean the readings not checked yet")
    assert "Clean the readings first" not in mean.check(RIGHT_MEAN)
    expect(mean.verdict).to_contain_text("“Clean the readings” was not solved at this check")
    expect(mean.verdict).not_to_contain_text("earns no points")

    assert "Passed" in clean.check(UNTIDY_CLEAN)
    expect(mean.verdict).to_contain_text("“Clean the readings” has changed since this check")
    assert "Clean the readings first" in mean.check(RIGHT_MEAN.replace("clean(xs)", "xs"))
    expect(mean.verdict).to_contain_text("earns no points")
    assert "Passed" in mean.check(RIGHT_MEAN)
    assert "Passed" in warmer.check(RIGHT_WARMER)
    assert (cell(later, 0).run(), cell(later, 1).run()) == ("3.0", "[5]")

    clean.type(RIGHT_CLEAN)
    expect(cell(later).element).to_contain_text("readings” has changed since this output")
    later.reload()
    expect(warmer.verdict).to_contain_text("has changed since this check")
    assert warmer.state == "passed"
    later.goto(site.url("en/work.html"))
    MyWork(later).sign("Ada", "a1")
    write(tmp_path, {"in/a1.json": json.dumps(MyWork(later).hand_in())})
    assert grade(course, tmp_path / "in", out=tmp_path / "out").column() == {"a1": "5"}


def test_an_error_in_an_earlier_part_is_shown_in_its_own_editor(page, site):
    page.goto(site.url(TWO))
    mean, warmer = exercise(page, "mean"), exercise(page, "warmer")
    warmer.type(RIGHT_WARMER + "warmer(WEEK)")
    for line, action in enumerate(("run", "check", "Step"), 2):
        mean.type("def mean(xs):" + "\n" * (line - 1) + "    return 1 / 0")
        expect(mean.element.locator(".notice")).to_be_empty()
        warmer.press(action)
        expect(mean.element.locator(".notice")).to_contain_text(f"line {line} raised ZeroDivision")
        if action == "Step":
            warmer.element.get_by_role("slider").press("End")
        link = warmer.element.get_by_role("link", name=f"Go to line {line} of “The mean”")
        expect(link).to_have_attribute("href", "#mean")


def test_an_embedded_part_uses_saved_work_and_links_to_the_embedded_editor(page, site):
    page.goto(site.url("en/one/clean.html"))
    exercise(page, "clean").type("def clean(xs)\n    return xs")
    page.goto(site.url("en/two/mean.html"))
    assert "SyntaxError" in exercise(page, "mean").check(RIGHT_MEAN)
    page.get_by_role("link", name="Go to line 1 of “Clean the readings”").click()
    expect(page.locator(".alone .notice")).to_contain_text("line 1 raised SyntaxError")


@pytest.mark.exhaustive
def test_a_pass_outlasts_the_move_of_a_helper_from_setup_to_uses(visitor, host, tmp_path):
    page = visitor(service_workers="block")
    helper = "setup: |\n  def clean(xs):\n      return [x for x in xs if x != -99]"
    course = lab_course(tmp_path / "course", mean=MEAN.replace("uses: clean", helper))
    site, mean = host(build(course, tmp_path / "site").folder), exercise(page, "mean")
    page.goto(site.url(TWO))
    assert "Passed" in mean.check(RIGHT_MEAN)
    build(lab_course(course), tmp_path / "site")
    page.reload()
    expect(mean.element.locator(".uses")).to_contain_text("not solved yet")
    assert mean.state == "passed"
    build(lab_course(course, mean=MEAN.replace("4, 6, 11", "4, 6")), tmp_path / "site")
    page.reload()
    expect(mean.verdict).to_have_text("This answer needs to be checked again.")


@pytest.mark.exhaustive
def test_a_released_pass_is_checked_again_once_the_earlier_part_is_solved(visitor, host, tmp_path):
    page = visitor(service_workers="block")
    helper = "setup: |\n  def clean(xs):\n      return [x for x in xs if x != -99]"
    course = lab_course(tmp_path / "course", mean=MEAN.replace("uses: clean", helper))
    site, mean = host(build(course, tmp_path / "site").folder), exercise(page, "mean")
    page.goto(site.url(TWO))
    assert "Passed" in mean.check(RIGHT_MEAN.replace("clean(xs)", "clean(xs[:50])"))
    page.evaluate(FORGET_CASES)
    longer = MEAN.replace("4, 6, 11", "*range(60)")
    build(lab_course(course, mean=longer), tmp_path / "site")
    page.reload()
    expect(mean.element.locator(".uses")).to_contain_text("not solved yet")
    assert mean.state == "passed"
    page.goto(site.url())
    assert "Passed" in exercise(page, "clean").check(RIGHT_CLEAN)
    page.goto(site.url(TWO))
    expect(mean.verdict).to_contain_text("Not yet")
