"""Starting with a course's packages already imported, in the page."""

import pytest
from playwright.sync_api import expect

from support.browsing import cell, exercise
from support.courses import build
from support.garden_packages import LATE_ANSWER, garden_course


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = garden_course(tmp_path_factory.mktemp("garden"), "pyodide: [site]")
    return build(course, tmp_path_factory.mktemp("site")).folder


def fetched(site):
    """Of packages: `dice.whl`, `dice.zip` for its bytecode, and `packages.bin` for a snapshot."""
    names = [path.rpartition("/")[2] for path in site.requests if "/python/" in path]
    names = [name for name in names if "-1.0-" in name or name.startswith("packages-")]
    return sorted(f"{name.partition('-')[0]}.{name.rpartition('.')[2]}" for name in names)


def test_a_snapshot_is_fetched_when_needed_and_serves_after_a_stop_and_a_return(page, host, built):
    site = host(built)
    page.goto(site.url())
    plain, dice = cell(page), cell(page, 1)
    assert plain.run() == "plain"
    assert fetched(site) == []

    draws = [dice.run(), dice.run()]
    plain.start("while True: pass")
    plain.press("Stop")
    draws.append(dice.run())
    page.wait_for_selector("html[data-runs-offline]")
    page.reload()
    draws.append(dice.run())
    assert fetched(site) == ["dice.whl", "packages.bin"]
    assert [len(set(each)) for each in zip(*map(str.split, draws), strict=True)] == [4, 1]


def test_an_import_in_the_middle_of_a_run_shows_its_download_and_repeats_nothing(page, host, built):
    held = []
    page.route("**/seeds-*.whl", lambda route: held.append(route))
    page.goto(host(built).url())
    first = cell(page)
    first.start("name = input('Which? ')\nprint('before')\nprint(__import__(name).KIND)")
    page.get_by_role("log").get_by_role("textbox").fill("seeds")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Downloading seeds…")).to_be_visible()
    held[0].continue_()
    first.wait()
    assert first.log.inner_text().split() == ["Which?", "seeds", "before", "poppy"]


def test_a_check_gets_a_package_in_the_middle_of_its_cases(page, host, built):
    page.goto(host(built).url())
    double = exercise(page, "double")
    double.check(LATE_ANSWER)
    assert double.state == "passed"


def test_without_the_snapshot_a_package_is_imported_the_ordinary_way(page, host, built):
    def refuse(handler):
        return "/packages-" in handler.path and not handler.send_error(404)

    site = host(built, intercept=refuse)
    page.goto(site.url())
    assert cell(page, 1).run("import dice\ndice.later('math').e > 2") == "True"
    assert "dice.zip" in fetched(site)
