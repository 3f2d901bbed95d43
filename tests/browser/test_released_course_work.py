"""What a learner passed in the first release of the bundled course is still passed."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import exercise
from support.course_code import COURSE, lesson
from support.courses import ROOT
from support.handing_in import grade

SAVED = ROOT / "tests/data/released/bundled-course"
ANSWERS = json.loads((SAVED / "hand-in.json").read_bytes())["answers"]
PASSED = [id for id in lesson("whole-evaluation").items if id in ANSWERS]
USING_AN_UNSOLVED_PART = ["both-curves", "stress-test", "evaluation-report"]


def test_the_page_keeps_each_pass_and_a_finished_lesson(page, host, bundled_site):
    site = host(bundled_site.folder)
    page.goto(site.url("en/index.html"))
    storage = json.loads((SAVED / "storage.json").read_bytes())
    page.evaluate("(all) => void Object.assign(localStorage, all)", storage)
    page.reload()
    expect(page.locator("[data-lesson=beyond-accuracy] .state")).to_have_text("Done")
    expect(page.locator("[data-lesson=whole-evaluation] .state")).to_have_text("9 of 11 done")

    page.goto(site.url("en/whole-evaluation/index.html"))
    expect(page.locator(".exercise[data-state=passed]")).to_have_count(len(PASSED))
    expect(page.locator("main")).not_to_contain_text("changed this task", use_inner_text=True)
    for id in USING_AN_UNSOLVED_PART:
        task = exercise(page, id)
        expect(task.element.locator(".uses")).to_contain_text("not solved yet")
        verdict = task.check()
        assert task.state == "passed", verdict


@pytest.mark.exhaustive
def test_grading_passes_each_answer_without_the_authors_parts(bundled_site, tmp_path):
    grades = grade(COURSE, SAVED / "hand-in.json", out=tmp_path)
    items = grades.learner("s1")["items"]
    assert [id for id in ["evaluate", *PASSED] if not items[id]["passed"]] == []
    assert [items[id]["authors_parts"] for id in USING_AN_UNSOLVED_PART] == [None] * 3
    assert grades.notices("changed") == []
