"""An exercise in which the learner writes tests, in the page."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browsing import MyWork, cell, exercise
from support.courses import build, make_course, write
from support.handing_in import grade
from support.shop_tests import AT_THE_LIMIT, FOR_THE_PAGE, MISTAKEN, SHIPPING

LESSON = "# One\n\n```python run\nimport pytest\n```\n"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("tests"), LESSON, fee=SHIPPING)


@pytest.fixture(scope="module")
def site(host, course):
    return host(build(course, course / "_site").folder)


def test_tests_are_run_failed_passed_kept_and_handed_in(page, site, course, tmp_path):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(site.url())
    task = exercise(page, "fee")
    output = task.run(MISTAKEN)
    assert "✓ test_limit" in output and "✗ test_mistaken" in output and "assert 5 == 0" in output
    assert "the mistake is in the test" in task.check()
    expect(task.element.locator(".error-line")).to_contain_text("assert fee == 0")

    verdict = task.check(AT_THE_LIMIT)
    assert "Wrong programs caught 1/2" in verdict and "Try a small order." in verdict
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    task.press("Step")
    expect(task.element.locator(".step-line")).to_have_count(1)
    # What a check imports is not there for a cell, just as before the first check.
    assert "ModuleNotFoundError" in cell(page).run()

    # This one would fail on a second run in the same Python.
    counting = "def test_first():\n    assert not hasattr(pytest, 'ran')\n    pytest.ran = True"
    assert "Wrong programs caught 0/2" in task.check(counting)
    waiting = "def test_waits():\n    while shipping(50):\n        pass\n"
    assert "never finished test_waits" in task.check(waiting + FOR_THE_PAGE)
    assert task.state == "passed"
    assert "Passed" in task.check(FOR_THE_PAGE)
    expect(page.locator("html")).to_have_attribute("data-runs-offline", "")
    site.intercept = lambda _handler: True  # It hangs up on every request.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(task.verdict).to_contain_text("caught by test_small")
    assert "Passed" in task.check(FOR_THE_PAGE + "# Offline.")
    site.intercept = None

    page.goto(site.url("en/work.html"))
    (work := MyWork(page)).sign("Example", "1")
    folder = write(tmp_path / "in", {"1.json": json.dumps(work.hand_in()).encode()})
    grades = grade(course, folder, out=tmp_path / "out")
    assert (grades.column(), grades.notices("changed")) == ({"1": "2"}, [])
    assert grades.learner("1")["items"]["fee"]["passed_in_site"]
