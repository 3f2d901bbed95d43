"""A matching question, from the page to the report."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import MyWork
from support.courses import build, chalkcell, make_course, write
from support.handing_in import grade, hand_in

QUIZ = """\
title: Animals
questions:
  groups:
    ask: Which group is each in?
    why: Whales breathe air.
    points: 2
    pairs:
      cat: {term: Cat, meaning: Mammal}
      frog: {term: Frog, meaning: Amphibian}
      whale: {term: Whale, meaning: Mammal}
"""
RIGHT = {"Cat": "Mammal", "Frog": "Amphibian", "Whale": "Mammal"}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("c"), quiz=QUIZ, exam="feedback: none\n" + QUIZ)


@pytest.fixture(scope="module")
def site(course, host):
    return host(build(course, course / "_site").folder)


def match(page, quiz, meanings):
    form = page.locator(f"#{quiz} form")
    for term, meaning in meanings.items():
        menu = form.locator("label", has_text=term).get_by_role("combobox")
        menu.select_option(menu.locator("option", has_text=meaning).get_attribute("value"))
    form.get_by_role("button").click()
    return form.get_by_role("status")


def test_a_learner_matches_every_term_and_is_marked_alike_by_grade(page, site, course, tmp_path):
    page.goto(site.url())
    expect(page.locator("#quiz .meanings li")).to_have_count(2)
    expect(match(page, "quiz", {"Cat": "Mammal"})).to_have_text("Pick a meaning for each term.")
    page.reload()
    told = match(page, "quiz", {"Frog": "Amphibian", "Whale": "Amphibian"})
    expect(told).to_contain_text("Not quite")
    expect(told).to_contain_text("Whale → Mammal")
    expect(match(page, "quiz", RIGHT)).to_contain_text("Your first answer is the one that counts.")
    expect(match(page, "exam", RIGHT)).to_contain_text("Submitted")
    exam = page.locator("#exam").inner_html()
    assert "breathe" not in exam and "/meaning" not in exam

    page.goto(site.url("en/review.html"))
    expect(page.locator(".review select")).to_have_count(3)
    page.goto(site.url("en/work.html"))
    MyWork(page).sign("Example", "a1")
    write(tmp_path, {"a1.json": json.dumps(MyWork(page).hand_in())})
    grades = grade(course, tmp_path / "a1.json", out=tmp_path / "out")
    assert (grades.column("quiz"), grades.column("exam")) == ({"a1": "0"}, {"a1": "2"})
    assert "Whale → Amphibian" in grades.page()
    assert "Whale → Amphibian" in grades.feedback("a1")

    # A reworded meaning is followed once the teacher accepts the change.
    reworded = "feedback: none\n" + QUIZ.replace("Amphibian", "Amphibians")
    later = make_course(tmp_path / "later", quiz=QUIZ, exam=reworded)
    grades = grade(later, tmp_path / "a1.json", "--accept-changed", out=tmp_path / "again")
    assert grades.column("exam") == {"a1": "2"}


def test_pairs_count_in_any_order_and_only_when_whole(course, tmp_path):
    cat, frog, whale = ["cat", "cat/meaning"], ["frog", "frog/meaning"], ["whale", "cat/meaning"]
    answers = {"any": whale + cat + frog, "part": cat + frog, "twice": cat + cat + frog}
    write(
        tmp_path,
        {f"in/{id}.json": hand_in(id, {"quiz": {"groups": a}}) for id, a in answers.items()},
    )
    grades = grade(course, tmp_path / "in", out=tmp_path / "out")
    assert grades.column("quiz") == {"any": "2", "part": "0", "twice": "0"}
    assert [each["learners"] for each in grades.notices("malformed")] == [["part"], ["twice"]]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("term: Whale", "term: Cat", "`cat` and `whale` have the same term"),
        ("Amphibian", "Mammal", "nothing to pick"),
        ("term: Frog", "trem: Frog", "did you mean `term`?"),
    ],
)
def test_check_refuses_pairs_that_cannot_be_matched(tmp_path, old, new, said):
    assert said in chalkcell("check", make_course(tmp_path, quiz=QUIZ.replace(old, new))).stderr
