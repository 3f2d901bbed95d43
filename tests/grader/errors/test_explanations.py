"""Errors in plain words, with the values involved."""

import re
from pathlib import Path

import pytest

from chalkcell_grader.errors.advice import ADVICE
from chalkcell_grader.errors.explanations import explain
from chalkcell_grader.errors.tracebacks import LEARNER_FILE, describe
from chalkcell_grader.words import Words
from support.in_process import words_of

_TEXT = (Path(__file__).parents[2] / "data/beginners_errors.txt").read_text("utf-8")
PROGRAMS = re.findall(r"(?m)^== ([\w-]+): (.*)\n((?:(?!== ).+\n)+)", _TEXT)


def explained(code):
    with pytest.raises(BaseException) as caught:
        exec(compile(code, LEARNER_FILE, "exec"), {})
    error = describe(caught.value, code)
    return error, explain(error, code, Words({}))


def failure(code):
    error, blocks = explained(code)
    return error, words_of(blocks)


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_each_beginners_error_gets_its_own_advice_beside_pythons_message(tmp_path, monkeypatch):
    (tmp_path / "scores.csv").touch()
    monkeypatch.chdir(tmp_path)
    wrong = []
    for cause, said, code in PROGRAMS:
        error, text = failure(code)
        assert f"\n{error.kinds[0]}" in text
        assert error.message in text
        if (error.cause or "none") != cause or said not in text:
            wrong.append(f"{code}is {error.cause!r}, not {cause}:\n{text}")
    assert not wrong, "\n\n".join(wrong)


def test_all_advice_has_a_program_that_earns_it():
    in_labs = {"not-in-part"}  # It takes two programs, so the tests of labs earn it.
    assert {cause for cause, _, _ in PROGRAMS} == {*ADVICE, "none"} - in_labs
    assert len(PROGRAMS) == _TEXT.count("\n== ")


def test_a_traceback_has_only_the_learners_lines():
    error, text = failure("import json\ndef read(text):\n    return json.loads(text)\nread('{')")
    assert error.frames == [(4, "<module>"), (3, "read")]
    assert "decoder" not in text
    assert error.cause == ""


@pytest.mark.parametrize(
    ("code", "marked"),
    [
        ("名字 = '甲'，2", "，"),
        ("if True:\n\t名字 = '😀' + str(1 / 0)", "1 / 0"),
        (f"x = [{'1, ' * 500}1 / 0]", "1 / 0"),
        ("if 1 > 0\n    pass", " "),
    ],
    ids=["wide", "after-wide", "far-along", "missing"],
)
def test_the_place_itself_is_marked(code, marked):
    _, (quoted, *_) = explained(code)
    assert quoted["text"][slice(*quoted["mark"])] == marked
    assert len(quoted["text"]) < 300


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("x, top = 5, 1\n[top / x for x in [0]]", {"top": "1"}),
        ("def f(x, top):\n    return {x: top / x for x in [0]}\nf(5, 1)", {"top": "1"}),
        ("x, n = 5, 0\nsum(x for x in [1]) / n", {"n": "0"}),
        ("x = 0\ntry:\n    1 / x\nfinally:\n    x = 5", {}),
        ("x = 0\nlist(1 / x for x in [1, 0])", {"x": "0"}),
        ("d = {'b': 1, 'a': 2}\nd['c']", {"d": "{'b': 1, 'a': 2}"}),
    ],
)
def test_only_values_that_held_at_that_moment_are_shown(code, shown):
    assert failure(code)[0].variables == shown


@pytest.mark.parametrize(
    "code",
    [
        "open('x' * 200)",
        "raise type('E' * 10**5, (Exception,), {})",
        "x" * 10**4,
        "int('x' * 9999)",
    ],
    ids=["file", "class", "name", "text"],
)
def test_an_explanation_is_short_whatever_it_quotes(code):
    assert len(failure(code)[1]) < 2000
