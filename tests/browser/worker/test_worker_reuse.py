"""Ordinary work costs no new worker, whose start takes a hundred times as long as a roll-back."""

from playwright.sync_api import expect

from support.browsing import COUNT_ENDED_WORKERS, cell, exercise


def test_runs_steps_and_checks_leave_the_worker_as_good_as_new(page, workshop):
    page.add_init_script(COUNT_ENDED_WORKERS)
    page.goto(workshop.url("en/shopping/index.html"))
    first, task = cell(page), exercise(page, "delivery")
    for code in ("print(1)", "1", "1 / 0", "import chalkplot, sys\nsys.stdout.buffer.write(b'1')"):
        first.run(code)
    first.press("Step")
    expect(first.element.locator(".stepper")).to_be_visible()
    for code in ("x = 1", "import logging\nprint(open(0).read())"):
        assert "Not yet" in task.check(code)
    assert first.run("print(2)") == "2"
    assert page.evaluate("endedWorkers") == 0
