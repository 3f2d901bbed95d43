"""`try`, `grade` and a page in another time zone give each hard answer its right verdict."""

import pytest

from support.browsing import exercise
from support.courses import build, try_answers
from support.verdict_lists import VerdictList

HARD = VerdictList("hard_answers.yaml")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return HARD.course(tmp_path_factory.mktemp("hard"))


@pytest.fixture(scope="module")
def lesson(course, chromium, host, tmp_path_factory):
    site = build(course, tmp_path_factory.mktemp("site"))
    with chromium.new_context(timezone_id="Asia/Shanghai") as context:
        page = context.new_page()
        page.goto(host(site.folder).url())
        yield page


@pytest.fixture(scope="module")
def graded(course, tmp_path_factory):
    return HARD.graded(course, tmp_path_factory.mktemp("class"))


@pytest.mark.parametrize("name", HARD.judged)
def test_the_page_and_grade_give_the_right_verdict(name, lesson, graded):
    entry, panel = HARD.judged[name], exercise(lesson, HARD.ids[name])
    told = panel.check(entry["answer"])
    assert panel.state == f"{entry['should']}ed", told
    assert "started again" not in told
    assert graded[name] == entry["should"]


@pytest.mark.parametrize(
    "name", ["a trial changes the data from setup", "the answer replaces the author's measure"]
)
def test_so_does_try(name, course, tmp_path):
    entry, path = HARD.judged[name], course / f"01-one/{HARD.ids[name]}.yaml"
    told = try_answers(path, {"answer": entry["answer"]}, tmp_path)["answer"]
    assert told["passed"] == (entry["should"] == "pass")
