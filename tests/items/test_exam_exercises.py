"""An exercise with `feedback: none`: what the site holds, and what the author's commands do."""

import shutil

import pytest

from support.courses import build, chalkcell, make_course, refusal, try_answers, write
from support.exam_exercises import DOSE, ROUNDS_DOWN, TABLETS, exam_course

SECRETS = [
    *("41773091", "83540127", "62119843", "SECRET", "rounds-down", "private_helper", "stock_left"),
    *("ward.txt", "night.txt", "drawn.txt", "limits.txt", "hint-picture", "def compare"),
]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return exam_course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="module")
def site(course):
    return build(course, course / "_site")


def test_the_site_holds_only_the_examples(site):
    everything = site.everything() + "\n".join(site.names())
    assert "dose(100)" in everything and "An ordinary child" in everything
    assert [secret for secret in SECRETS if secret in everything] == []
    assert not [name for name in site.names() if name.startswith(("solutions/", "files/"))]


def test_no_byte_of_the_site_depends_on_what_is_secret(course, site, tmp_path):
    other = shutil.copytree(course, tmp_path / "other", ignore=shutil.ignore_patterns("_site"))
    dose = DOSE.replace("41773091", "5").replace("SECRET", "other").replace("private_helper", "f")
    tablets = TABLETS.replace("62119843", "3").replace("stock_left", "rest").replace("+ 1", "+ 2")
    write(other, {"01-one/dose.yaml": dose.replace("1e-6", "1e-5"), "01-one/tablets.yaml": tablets})
    assert build(other, tmp_path / "site").everything() == site.everything()


def test_try_tells_the_author_of_every_case_and_mistake(course, tmp_path):
    tried = try_answers(course / "01-one/dose.yaml", {"down": ROUNDS_DOWN}, tmp_path)["down"]
    assert "rounds-down" in tried["mistakes"] and "SECRET advice" in tried["feedback"]


def test_check_counts_withheld_cases_as_part_of_the_proof(tmp_path):
    exam = """
        title: Fever
        feedback: none
        prompt: Write `fever(t)`, which is true from 38 degrees.
        solution: |
          def fever(t):
              return t >= 38
        withheld: [fever(37), fever(39), fever(38)]
        mistakes:
          limit: {replace: ">=", with: ">", says: And at 38?}
        """
    weak = exam.replace(", fever(38)", "")
    result = chalkcell("check", make_course(tmp_path, strong=exam, weak=weak))
    said = result.stdout + result.stderr
    assert "strong.yaml" not in said
    assert "this wrong program of `limit` passes every case, but on `fever(38)`" in said


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TABLETS.replace("feedback: none\n", ""), "for an exam, add `feedback: none`"),
        (TABLETS.partition("withheld:")[0], "under `examples`, `hidden` or `withheld`"),
        ("title: T\nfeedback: none\nqestions: {a: {ask: A, number: 1}}", "mean `questions`?"),
    ],
)
def test_a_file_with_feedback_is_refused_as_what_it_is(tmp_path, text, message):
    assert message in refusal(make_course(tmp_path, item=text))
