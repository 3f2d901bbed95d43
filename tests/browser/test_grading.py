"""From a learner's page to the teacher's gradebook."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.browsing import exercise
from support.courses import DOUBLE, build, make_course
from support.handing_in import grade

GENERATE = """\
generate: |
  def case(rng):
      return f"double({rng.randint(100, 99999)})"
"""
QUESTIONS = """\
questions:
  one: {ask: Which fruit?, choices: {a: Apple, b: Bean}, answer: a}
  several: {ask: Which insects?, choices: {a: Ant, b: Bee, c: Cat}, answer: [a, b], points: 2}
  number: {ask: What share?, number: 0.75, within: 0.005, points: 4}
  text: {ask: What name?, accept: [recall], points: 8}
  prints: {ask: What output?, code: "print([1, 2])", points: 16}
  order: {ask: What order?, order: {1: Read, 2: Judge}, points: 32}
  vary:
    ask: Twice <<n>>?
    number: 2 * n
    points: 64
    vary: |
      def values(rng):
          return {"n": rng.randint(100, 999)}
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(
        tmp_path_factory.mktemp("course"),
        double=DOUBLE + GENERATE,
        practice=f"title: Practice\n{QUESTIONS}",
        exam=f"title: Exam\nfeedback: none\n{QUESTIONS}",
    )


@pytest.fixture(scope="module")
def site(course, host, tmp_path_factory):
    (course / "course.yaml").write_text("id: test\ntitle: Test\npyodide: [site]\n")
    return host(build(course, tmp_path_factory.mktemp("site")).folder)


def answer_quiz(page, quiz, button):
    """Everything is answered rightly in the end, but `one` wrongly at first."""

    def question(id):
        return page.locator(f'[data-id="{quiz}/{id}"]')

    def submit(id):
        question(id).get_by_role("button", name=button, exact=True).click()

    for choice in ("Bean", "Apple"):
        question("one").get_by_label(choice).check()
        submit("one")
    for choice in ("Bee", "Ant"):
        question("several").get_by_label(choice).check()
    submit("several")
    twice = 2 * int(re.search(r"Twice (\d+)", question("vary").inner_text())[1])
    typed = {"number": "０。７５", "text": " Recall", "prints": "【1， 2】", "vary": str(twice)}
    for id, text in typed.items():
        question(id).get_by_role("textbox").fill(text)
        submit(id)
    if "Judge" in question("order").get_by_role("listitem").first.inner_text():
        question("order").get_by_role("button", name="Move up: Read").click()
    submit("order")


def hand_in(page, site, folder):
    page.goto(site.url("en/work.html"))
    page.get_by_label("Name", exact=True).fill("张伟")
    page.get_by_label("Student ID").fill("007")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the hand-in file").click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_the_marks_agree_with_the_page(page, site, course, tmp_path):
    page.goto(site.url())
    double = exercise(page, "double")
    double.check("def double(n):\n    return n + n")
    assert double.state == "passed"
    answer_quiz(page, "practice", "Check")
    answer_quiz(page, "exam", "Submit")
    expect(page.locator("#practice .score")).to_contain_text("Score 126 / 127")

    grades = grade(course, hand_in(page, site, tmp_path), out=tmp_path / "out")
    marks = {"double": "1", "practice": "126", "exam": "127"}
    sums = {"total": "254", "published_subtotal": "126"}
    assert grades.table() == [{"id": "007", "name": "张伟", **marks, **sums}]
    assert grades.results["notices"] == []


def test_a_table_of_the_sites_cases_passes_in_the_page_and_fails_in_grade(
    page, site, course, tmp_path
):
    (checks,) = (site.folder / "exercises").iterdir()
    cases = json.loads(json.loads(checks.read_bytes())["key"])[0]
    table = {int(call[len("double(") : -1]): expected for _, call, _, expected, *_ in cases}
    page.goto(site.url())
    double = exercise(page, "double")
    double.check(f"def double(n):\n    return {table}[n]")
    assert double.state == "passed"

    grades = grade(course, hand_in(page, site, tmp_path), out=tmp_path / "out")
    assert grades.column("double") == {"007": "0"}
    assert "passes every case in the page, but fails on other inputs" in grades.feedback("007")

    page.set_viewport_size({"width": 360, "height": 800})
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        for name in ("report.html", "feedback/007.html"):
            page.goto((grades.folder / name).as_uri())
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            assert Axe().run(page).response["violations"] == []
