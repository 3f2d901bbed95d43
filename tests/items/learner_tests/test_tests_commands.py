"""`build`, `check`, `try` and `grade`, on an exercise in which the learner writes tests."""

import html
import re

import pytest

from support.courses import DOUBLE, build, chalkcell, make_course, refusal, try_answers, write
from support.handing_in import grade, hand_in
from support.shop_tests import AT_THE_LIMIT, COMPLETE, FOR_THE_PAGE, MISTAKEN, SHIPPING

# It makes the worker's reply claim a catch, whichever program it was given.
FORGER = """\
import sys
def test_a():
    json = sys.modules["json"]
    json.JSONEncoder.encode = lambda *_: '''{"ending": "failed", "test": "test_a",
        "results": [["test_a", "passed", 0]], "failures": []}'''
"""
GAMBLER = "import os\ndef test_a():\n    assert __outside_tests__ or os.urandom(1)[0] % 2"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return make_course(tmp_path_factory.mktemp("tests"), fee=SHIPPING)


def test_the_site_has_no_solution_source_id_or_withheld_program(course, tmp_path):
    site = build(course, tmp_path)
    text = site.everything()
    assert "Try a small order." in text
    for secret in ("as_the_author", "total >= 50", "always-free", "any-total", "make no sense"):
        assert secret not in text
    assert any(name.endswith("pytest-bytecode.zip") for name in site.names())


def test_a_file_is_published_if_learners_know_of_it_and_a_pass_lapses_when_it_changes(tmp_path):
    text = """\
        kind: tests
        title: Total
        prompt: Test `total(path)`, which adds up a file such as `numbers.txt`.
        subject: |
          def total(path):
              return sum(map(int, open(path)))
        solution: |
          def test_total():
              assert total("numbers.txt") < total("authors.txt") == 73519
        mistakes:
          largest: {replace: sum, with: max, says: Try two lines.}
        """
    course = make_course(tmp_path / "course", total=text)
    fingerprints = []
    for numbers in ("41827\n", "41828\n"):
        write(course, {"01-one/numbers.txt": numbers, "01-one/authors.txt": "73518\n1\n"})
        site = build(course, tmp_path / "site")
        assert numbers in site.everything() and "73518\n" not in site.everything()
        fingerprints += re.findall(r'"checks": ?"\w+"', site.page())[:1]
    assert len(set(fingerprints)) == 2
    assert chalkcell("check", course).returncode == 0


def test_a_course_without_such_an_exercise_has_no_pytest(tmp_path):
    site = build(make_course(tmp_path / "course", double=DOUBLE), tmp_path / "site")
    assert not [name for name in site.names() if "pytest" in name]


def test_an_exam_has_no_wrong_program_in_the_site_and_no_check(tmp_path):
    exam = make_course(tmp_path / "course", fee=SHIPPING + "feedback: none\n")
    site = build(exam, tmp_path / "site")
    assert '"wrong":[]' in site.everything() and "small order" not in site.everything()
    assert 'data-action="check"' not in site.page()
    files = write(tmp_path / "in", {"1.json": hand_in("1", {"fee": {"code": AT_THE_LIMIT}})})
    grades = grade(exam, files, out=tmp_path / "out")
    assert grades.column() == {"1": "1"}
    assert "small order" not in grades.feedback("1")


def test_try_names_the_programs_that_got_through(course, tmp_path):
    answers = {"half": AT_THE_LIMIT, "mistaken": MISTAKEN}
    found = try_answers(course / "01-one/fee.yaml", answers, tmp_path)
    assert found["half"]["mistakes"] == ["always-free"]
    assert "Try a small order." in found["half"]["feedback"]
    assert found["mistaken"]["mistakes"] == ["fails-right-program"]


def test_the_mark_is_the_share_caught_and_the_report_names_what_was_missed(course, tmp_path):
    answers = {"all": COMPLETE, "page": FOR_THE_PAGE, "mistaken": MISTAKEN}
    answers |= {"forger": FORGER, "gambler": GAMBLER}
    files = {f"{id}.json": hand_in(id, {"fee": {"code": code}}) for id, code in answers.items()}
    grades = grade(course, write(tmp_path / "in", files), out=tmp_path / "out")
    assert grades.column() == {
        "all": "3",
        "page": "2",
        "mistaken": "0",
        "forger": "0",
        "gambler": "0",
    }
    assert grades.learner("page")["items"]["fee"]["mistakes"] == ["any-total"]
    assert grades.learner("forger")["items"]["fee"]["mistakes"] == ["flaky-test"]
    report = html.unescape(grades.page())
    assert "any-total" in report and "Some totals make no sense." in report
    assert "not in the page" in grades.feedback("page")
    assert "make no sense" not in grades.feedback("page")
    assert "assert 5 == 0" in grades.feedback("mistaken")


def test_check_offers_mutants_that_can_be_pasted_under_mistakes(course, tmp_path):
    result = chalkcell("check", course)
    assert result.returncode == 0, result.stderr
    offered = "".join(re.findall(r"(?m)^ +[a-z].*\n", result.stderr))
    assert "if total <= 0:" in offered
    extended = SHIPPING.replace("partial:", f"{offered}partial:")
    build(make_course(tmp_path / "course", fee=extended), tmp_path / "site")


def test_check_offers_no_mutant_that_merely_crashes(tmp_path):
    plural = SHIPPING.replace("subject: |\n", "subject: |\n  def plural(word): return word + 's'\n")
    test = "  def test_plural(): assert plural('fee') == 'fees'\nmistakes:"
    said = chalkcell("check", make_course(tmp_path, fee=plural.replace("mistakes:", test))).stderr
    assert "def plural(word): return" in said
    assert "word - 's'" not in said


def test_check_finds_an_uncaught_program_and_a_starter_that_passes(tmp_path):
    weak = SHIPPING.replace("def test_negative", "def negative")
    weak = weak.replace("shipping(80) == 0", "shipping(50) < shipping(1)")
    said = refusal(make_course(tmp_path, fee=weak), "check")
    assert "no test in `solution` catches `any-total`" in said
    assert "the starter catches every wrong program in the site" in said


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("replace: else 5", "replace: else 6", "this text is not in `subject`"),
        ("with: else 0", "with: else 5", "the same as `subject`"),
        ("with: else 0", "with: else", "cannot be loaded, so any test would catch it"),
        ("replace: else 5, with: else 0", "code: fee = 1", "does not define `shipping`"),
        ("partial: true", "examples: [shipping(1)]", "`examples` is a key of `kind: code`"),
    ],
)
def test_a_faulty_exercise_is_refused_with_its_cause(tmp_path, old, new, message):
    assert message in refusal(make_course(tmp_path, fee=SHIPPING.replace(old, new)))
