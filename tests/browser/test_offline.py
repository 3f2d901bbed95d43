"""Lessons with no network, and new deployments over kept copies."""

import pytest
from playwright.sync_api import expect

from support.browsing import cell, exercise
from support.courses import DOUBLE, build, make_course, write

HOME, ONE, TWO = "en/index.html", "en/one/index.html", "en/two/index.html"


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    def built(version, times, packages):
        folder = tmp_path_factory.mktemp(version)
        lesson = f"# One {version}\n\n```python run\nprint(open('a.txt').read())\n```\n"
        settings = f"languages: [en, zh]\npyodide: [site]\npackages: [{packages}]"
        course = make_course(
            folder / "course", lesson, settings, double=DOUBLE.replace("n * 2", f"n * {times}")
        )
        two = f"# Two {version}\n\n```python run\nimport six\nprint(six.__version__)\n```\n"
        write(course, {"01-one/a.txt": f"{version} data", "02-two/lesson.md": two})
        return build(course, folder / "site").folder

    return {"old": built("old", 2, "six==1.16.0"), "new": built("new", 3, "six==1.17.0")}


@pytest.fixture
def site(versions, host):
    return host(versions["old"])


def go_offline(page, site):
    site.intercept = lambda _handler: True  # It hangs up on every request.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def wait_until_kept(page, use):
    expect(page.locator("html")).to_have_attribute(f"data-{use}-offline", "")


def keep_course(page, site):
    page.goto(site.url(HOME))
    page.get_by_role("button", name="Keep the course offline").click()
    expect(page.locator(".offline")).to_contain_text("The whole course now works offline")


def assert_lesson_one_is(version, times, page, site):
    page.goto(site.url("en/one/"))
    expect(page.get_by_role("heading", level=1)).to_have_text(f"One {version}")
    assert cell(page).run() == f"{version} data"
    double = exercise(page, "double")
    double.check(f"def double(n): return n * {times}")
    assert double.state == "passed"


def test_a_visited_lesson_works_offline_and_follows_a_new_deployment(page, site, versions):
    page.goto(site.url(ONE))
    assert cell(page).run() == "old data"
    wait_until_kept(page, "runs")
    go_offline(page, site)
    assert_lesson_one_is("old", 2, page, site)

    site.folder, site.intercept = versions["new"], None
    assert_lesson_one_is("new", 3, page, site)
    wait_until_kept(page, "runs")
    go_offline(page, site)
    assert_lesson_one_is("new", 3, page, site)
    assert len(page.evaluate("caches.keys()")) == 1


def test_one_button_keeps_every_lesson_language_and_package(page, site):
    keep_course(page, site)
    go_offline(page, site)
    page.goto(site.url(TWO))
    assert cell(page).run() == "1.16.0"
    page.goto(site.url("zh/one/index.html"))
    assert "第 1 行" in cell(page, language="zh").run("1 / 0")
    page.goto(site.url(""))
    expect(page.get_by_role("link", name="Two old")).to_be_visible()


@pytest.mark.exhaustive
def test_offline_home_says_that_the_course_is_kept_and_short_addresses_work(page, site):
    page.goto(site.url(HOME))
    wait_until_kept(page, "reads")
    page.reload()
    wait_until_kept(page, "reads")
    expect(page.locator(".keeping")).to_be_empty()
    keep_course(page, site)
    go_offline(page, site)
    page.reload()
    expect(page.locator(".offline")).to_contain_text("The whole course now works offline")
    for address, title in {"zh": "Test", "en/search?q=a": "Search", "en/one#x": "One old"}.items():
        page.goto(site.url(address))
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page).to_have_url(site.url("en/one/#x"))
    assert cell(page).run() == "old data"


@pytest.mark.exhaustive
def test_a_kept_course_is_replaced_whole_by_a_visit_to_any_page(page, site, versions):
    keep_course(page, site)
    site.folder = versions["new"]
    page.reload()
    wait_until_kept(page, "reads")
    go_offline(page, site)
    page.goto(site.url(TWO))
    expect(page.get_by_role("heading", level=1)).to_have_text("Two new")
    assert cell(page).run() == "1.17.0"


@pytest.mark.exhaustive
def test_a_deployment_that_cannot_be_fetched_whole_leaves_the_old_copy_whole(page, site, versions):
    keep_course(page, site)
    site.folder, site.intercept = versions["new"], lambda handler: handler.path.endswith(TWO)
    page.reload()
    page.get_by_role("button", name="Keep the course offline").click()
    expect(page.locator(".offline")).to_contain_text("could not be kept")
    go_offline(page, site)
    assert_lesson_one_is("old", 2, page, site)
    page.goto(site.url(TWO))
    assert cell(page).run() == "1.16.0"


def test_keeping_says_when_it_fails_and_can_be_tried_again(page, site):
    page.goto(site.url(HOME))
    button = page.get_by_role("button", name="Keep the course offline")
    expect(button).to_be_visible()
    go_offline(page, site)
    button.click()
    expect(page.locator(".offline")).to_contain_text("could not be kept")
    site.intercept = None
    button.click()
    expect(page.locator(".offline")).to_contain_text("The whole course now works offline")


def test_a_page_opened_as_a_file_can_be_read_and_says_how_to_serve_it(page, site):
    advice = page.get_by_text("python -m http.server")
    page.goto((site.folder / ONE).as_uri())
    expect(advice).to_be_visible()
    expect(page.get_by_text("print(open('a.txt').read())")).to_be_visible()
    expect(cell(page).button("run")).to_be_hidden()
    page.goto(site.url(ONE))
    expect(advice).to_be_hidden()
