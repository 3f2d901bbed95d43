"""Personal quizzes, varied and written questions, and partial marks: the page and `grade` agree."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browsing import MyWork
from support.courses import build, make_course, write
from support.handing_in import grade

VARY = "vary: |\n      def values(rng):\n          n = rng.randint(2, 30)\n"
VARY += "          return {'n': n, 'right': 2 * n, 'decoy': n * n, 'word': 'Ab' * (n % 4 + 1)}"
QUESTIONS = f"""\
questions:
  pick:
    ask: Twice <<n>>?
    {VARY}
    choices: {{a: <<right>>, b: <<decoy>>, c: none}}
    answer: a
  prints:
    ask: What does it print?
    {VARY}
    code: print(<<n>> * 2)
  word:
    ask: Copy <<word>>
    {VARY}
    accept: <<word>>
    match_case: true
  primes:
    ask: Which are prime?
    choices: {{two: 2, three: 3, four: 4, six: 6}}
    answer: [two, three]
    partial: true
  essay:
    ask: Explain it.
    why: A model answer.
    rubric:
      cause: {{text: Names the secret cause, points: 2}}
"""
POOL = "title: Pool\nfeedback: none\npersonal: true\npick: 2\nquestions:\n" + "".join(
    f"  q{n}: {{ask: Say {n}, number: {n}}}\n" for n in range(8)
)
UNITS = """\
title: Units
questions:
  mass:
    ask: Copy <<n>> <<unit>>
    vary: |
      def values(rng):
          return {"n": rng.randint(2, 9), "unit": rng.choice(["kg", "ml"])}
    number: <<n>>
    unit: <<unit>>
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(
        tmp_path_factory.mktemp("c"),
        exam="title: Exam\nfeedback: none\npersonal: true\n" + QUESTIONS,
        practice="title: Practice\n" + QUESTIONS,
        pool=POOL,
        units=UNITS,
    )


@pytest.fixture(scope="module")
def built(course):
    return build(course, course / "_site")


@pytest.fixture
def lesson(page, host, built):
    page.goto(host(built.folder).url())
    return page


def give_id(page, id):
    page.locator("#exam").get_by_label("Student ID").fill(id)
    page.locator("#exam").get_by_role("button", name="Show my questions").click()


def sit(page, quiz, word=str):
    """Answers by what the page shows, with one of the two primes."""
    form = {
        id: page.locator(f'[data-id="{quiz}/{id}"]') for id in re.findall(r"\n  (\w+):", QUESTIONS)
    }
    asked = {id: each.locator("fieldset").inner_text() for id, each in form.items()}
    twice = {id: str(2 * int(re.search(r"\d+", asked[id])[0])) for id in ("pick", "prints")}
    form["pick"].get_by_label(twice["pick"], exact=True).check()
    form["prints"].get_by_role("textbox").fill(twice["prints"])
    form["word"].get_by_role("textbox").fill(word(re.search(r"(Ab)+", asked["word"])[0]))
    form["primes"].get_by_label("3").check()
    for id in ("pick", "prints", "word", "primes"):
        form[id].locator("button.primary").click()
    form["essay"].get_by_role("textbox").fill("Because <b>so</b>.\n\n第二段")
    return form


def hand_in(page, name="Example"):
    page.get_by_role("link", name="My work").first.click()
    return hand_in_from_my_work(page, name)


def hand_in_from_my_work(page, name="Example"):
    page.get_by_label("Name").fill(name)
    if not page.get_by_label("Student ID").input_value():
        page.get_by_label("Student ID").fill("a1")
    return MyWork(page).hand_in()


def test_practice_marks_each_varied_kind_and_leaves_the_written_one(lesson, course, tmp_path):
    form = sit(lesson, "practice", word=str.lower)
    expect(form["primes"]).to_contain_text("Partly right")
    expect(lesson.locator("#practice .score")).to_have_text("Score 2.5 / 4 · answered 5 of 5")
    form["essay"].get_by_role("button").click()
    expect(form["essay"]).to_contain_text("A model answer.")
    form["pick"].get_by_role("button", name="Try another").click()
    n = int(re.search(r"\d+", form["pick"].locator(".ask").inner_text())[0])
    expect(form["pick"].locator(".choice")).to_have_text([str(2 * n), str(n * n), "none"])
    lesson.reload()
    expect(form["essay"].get_by_role("textbox")).to_have_value("Because <b>so</b>.\n\n第二段")

    write(tmp_path, {"a1.json": json.dumps(hand_in(lesson))})
    learner = grade(course, tmp_path / "a1.json", out=tmp_path / "out").learner("a1")
    assert (learner["total"], learner["awaiting"]) == (2.5, 2)
    essay = learner["items"]["practice"]["questions"]["essay"]
    assert (essay["value"], essay["right"]) == ("Because <b>so</b>.\n\n第二段", None)


def test_a_personal_exam_follows_the_id_and_a_copy_earns_nothing_unseen(lesson, course, tmp_path):
    expect(lesson.locator("#exam .questions")).to_be_hidden()
    give_id(lesson, "Ａ 1")
    sit(lesson, "exam")
    shown = lesson.locator("#pool .question:visible")
    expect(shown).to_have_count(2)
    for form in shown.all():
        form.get_by_role("textbox").fill(form.locator(".ask").inner_text()[-1])
        form.get_by_role("button").click()
    own = hand_in(lesson)
    own["learner"]["id"] = "a1"
    copy = {**own, "learner": {"id": "b2", "name": "Other"}}
    write(tmp_path, {"in/a1.json": json.dumps(own), "in/b2.json": json.dumps(copy)})
    grades = grade(course, tmp_path / "in", out=tmp_path / "out")
    assert (grades.column("exam")["a1"], grades.column("pool")["a1"]) == ("3.5", "2")
    assert {each["id"]: each["points"] for each in grades.results["items"]}["pool"] == 2
    [notice] = grades.notices("variant")
    assert notice["learners"] == ["b2"] and "exam/pick" in notice["message"]
    assert grades.learner("b2")["items"]["exam"]["questions"]["pick"]["right"] is None
    assert grades.learner("b2")["total"] < 3


def test_another_id_gets_other_questions_and_the_first_loses_nothing(lesson):
    def seen():
        return lesson.locator("#exam .questions").inner_text()

    give_id(lesson, "a1")
    form, first = sit(lesson, "exam"), seen()
    give_id(lesson, "b2")
    lesson.get_by_role("button", name="Change my ID").click()
    expect(form["pick"]).to_contain_text("under another ID")
    assert seen() != first
    give_id(lesson, "a1")
    lesson.get_by_role("button", name="Change my ID").click()
    expect(lesson.locator("#exam .score")).to_have_text("Answered 5 of 5")
    assert seen() == first


def test_typing_under_a_mistaken_id_does_not_change_the_variant_of_the_right_one(lesson):
    give_id(lesson, "a1")
    form = sit(lesson, "exam")["word"]
    own = form.locator(".ask").inner_text()
    give_id(lesson, "b2")
    lesson.get_by_role("button", name="Change my ID").click()
    expect(form).to_contain_text("under another ID")
    form.get_by_role("textbox").fill("not submitted")
    give_id(lesson, "a1")
    lesson.get_by_role("button", name="Change my ID").click()
    expect(lesson.locator("#exam .score")).to_have_text("Answered 5 of 5")
    assert form.locator(".ask").inner_text() == own

    lesson.get_by_role("link", name="My work").first.click()
    work = MyWork(lesson)
    work.sign("Example", "b2")
    expect(lesson.locator(".included")).to_contain_text("Answered under another ID")
    work.press("Download the hand-in file")
    work.choose("Download it anyway")
    expect(work.dialog).to_contain_text("This work was saved under the ID a1")


def test_a_written_answer_is_saved_once_printed_whole_and_survives_a_slip(lesson):
    text, form = "A long line. " * 50, lesson.locator('[data-id="practice/essay"]')
    form.get_by_role("textbox").fill(text)
    assert lesson.evaluate("JSON.stringify(localStorage)").count(text) == 1
    lesson.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(form.locator(".on-paper")).to_have_text(text)
    form.get_by_role("textbox").fill("x")
    lesson.get_by_role("link", name="My work").first.click()
    lesson.get_by_text("Quiz answers that were replaced (1)").click()
    lesson.get_by_role("button", name="Bring back").click()
    assert hand_in_from_my_work(lesson)["answers"]["practice"]["essay"]["value"] == text


def test_a_unit_can_vary(lesson):
    form = lesson.locator('[data-id="units/mass"]')
    form.get_by_role("textbox").fill(form.locator(".ask").inner_text().removeprefix("Copy "))
    form.get_by_role("button").click()
    expect(form).to_have_attribute("data-state", "passed")


def test_the_site_holds_no_rubric_and_no_name_of_a_value(built):
    assert "decoy" not in built.everything()
    assert "secret cause" not in built.everything()
