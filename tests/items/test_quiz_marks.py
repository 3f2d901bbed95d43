"""`chalkcell grade` on every kind of quiz question."""

import re

import pytest

from support.courses import build, chalkcell, make_course, write
from support.handing_in import grade, hand_in

QUESTIONS = """\
questions:
  one: {ask: One?, choices: {a: Apple, b: {text: Bean, why: Not a fruit.}, c: Corn}, answer: a}
  several: {ask: Several?, choices: {a: Ant, b: Bee, c: Cat}, answer: [a, b], points: 2}
  number: {ask: Share?, number: 0.75, within: 0.005, why: Three out of four.}
  text: {ask: Name?, accept: [recall, 召回率]}
  prints: {ask: Output?, code: "print([1, 2])"}
  order: {ask: Order?, order: {1: Read, 2: Run, 3: Judge}}
  vary:
    ask: Twice <<n>>?
    number: 2 * n
    vary: |
      def values(rng):
          return {"n": rng.randint(100, 999)}
"""
WRONG = {
    "one": "b",
    "several": ["a"],
    "number": "0.7",
    "text": "precision",
    "prints": "1 2",
    "order": ["1", "3", "2"],
    "vary": "1",
}
MALFORMED = {
    "one": "no-such-choice",
    "several": ["a", "b", "b"],
    "number": "1,000",
    "text": {"value": {"deep": []}},
    "prints": ["[1, 2]"],
    "order": True,
    "vary": {"value": "1", "variant": 999},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quizzes")
    quizzes = {"practice": "title: Practice\n", "exam": "title: Exam\nfeedback: none\n"}
    course = make_course(folder / "course", **{id: s + QUESTIONS for id, s in quizzes.items()})
    page = build(course, folder / "site").page()
    twice = 2 * int(re.findall(r"Twice (\d+)", page)[3])
    right = {
        "one": "a",
        "several": ["b", "a"],
        "number": "３／４",
        "text": " ＲＥＣＡＬＬ",
        "prints": "[1, 2] ",
        "order": ["1", "2", "3"],
        "vary": {"value": twice, "variant": 3},
    }
    exam = page.partition('data-id="exam/order"')[2].partition("</ol>")[0]
    tokens = {text: token for token, text in re.findall(r'data-id="(\w+)"><span>(\w+)', exam)}
    sat = {**right, "order": [tokens[text] for text in ("Read", "Run", "Judge")]}
    answers = {
        "right": {"practice": right, "exam": sat},
        "by-ids": {"exam": right},
        "wrong": {"practice": WRONG, "exam": {**WRONG, "number": "0.1"}},
        "wrong-too": {"practice": {**WRONG, "number": "7/10"}},
        "malformed": {"practice": MALFORMED, "exam": "text"},
        "stale": {"practice": {"one": {"value": "a", "version": "earlier"}, "cut": "a"}, "old": {}},
    }
    return write(folder, {f"in/{id}.json": hand_in(id, given) for id, given in answers.items()})


@pytest.fixture(scope="module")
def grades(folder):
    return grade(folder / "course", folder / "in", out=folder / "out")


def test_every_kind_of_question_is_marked(grades):
    scored = {id: total for id, total in grades.column().items() if total != "0"}
    assert scored == {"right": "16", "by-ids": "8"}


def test_points_whose_answers_are_in_the_site_have_a_subtotal(grades):
    published = grades.column("published_subtotal")
    assert (published["right"], published["by-ids"]) == ("8", "0")


def test_answers_that_the_page_would_not_take_are_reported(grades):
    (notice,) = grades.notices("malformed")
    assert notice["path"].endswith("malformed.json")
    assert all(f"practice/{id}" in notice["message"] for id in MALFORMED)


def test_answers_to_questions_that_have_changed_or_gone_are_reported(grades, folder):
    assert "practice.yaml:3: `practice/one` has changed" in grades.said
    assert "`practice/cut` is not in the course" in grades.said
    assert "`old` is not in the course" in grades.said
    lenient = grade(folder / "course", folder / "in", "--accept-changed", out=folder / "lenient")
    assert (grades.column()["stale"], lenient.column()["stale"]) == ("0", "1")
    assert lenient.notices("changed")


def test_feedback_explains_a_practice_quiz_and_keeps_an_exams_answers(grades):
    exam, practice = (
        re.sub("</?span.*?>", "", grades.feedback("wrong"))
        .partition("<h2>Exam")[2]
        .split("<h2>Practice")
    )
    for answer in (
        "Apple",
        "Not a fruit.",
        "0.75",
        "Three out of four.",
        "recall",
        "<li>Run</li><li>Judge",
    ):
        assert answer in practice
        assert answer not in exam


def test_the_report_counts_each_wrong_answer(grades):
    practice = grades.page().partition('id="place-practice/')[2]
    practice = re.sub('<span class="option">(.*?)</span>', r"\1", practice)
    counts = re.findall(r"✗</span> (.*?)\s*</div><span><strong>(\d+)", practice, re.DOTALL)
    assert counts[:3] == [("Bean", "2"), ("Ant", "2"), ("<code>0.7</code>", "2")]
    assert "Asked <strong>6</strong>" in practice
    assert "Could not be read" in practice
    assert len(re.findall(r"Twice \d+", practice)) == 2  # The question, and a wrong answer's.


def test_a_whole_number_is_exact(tmp_path):
    vary = '"def values(rng): return dict(n=64)"'
    quiz = f"""\
        title: Big
        questions:
          plain: {{ask: How many?, number: {2**64}}}
          varied: {{ask: Two to the <<n>>?, number: 2 ** n + 1, vary: {vary}}}
        """
    answers = {"exact": (2**64, 2**64 + 1), "near": (2**64 - 1, 2**64)}
    files = {
        f"in/{id}.json": hand_in(id, {"big": {"plain": plain, "varied": varied}})
        for id, (plain, varied) in answers.items()
    }
    write(tmp_path, files)
    grades = grade(
        make_course(tmp_path / "course", big=quiz), tmp_path / "in", out=tmp_path / "out"
    )
    assert grades.column() == {"exact": "2", "near": "0"}
    assert str(2**64 + 1) in grades.feedback("near")


def test_only_picks_lessons_or_items(folder):
    for only, columns in (("exam", ["exam"]), ("one", ["exam", "practice"])):
        grades = grade(
            folder / "course", folder / "in", "--only", only, out=folder / f"only-{only}"
        )
        assert list(grades.table()[0])[2:-2] == columns
        assert "`practice` is not in the course" not in grades.said
    result = chalkcell("grade", folder / "course", folder / "in", "--only", "exan")
    assert result.returncode == 2
    assert "exam, practice" in result.stderr
