"""A newcomer's errors in the layout of YAML are each named once, with the way to mend them."""

import pytest

from support.courses import make_course
from support.reading import problems_in

HEAD = "title: T\nprompt: P\n"
SOLVED = HEAD + "solution: f = abs\n"
CASE = "examples: f(1)\n"
QUESTION = "title: Q\nquestions:\n  q:\n    ask: Which\n"


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        (SOLVED + "examples:\n  -f(1)\n  -f(2)\n", 5, "put a space after each `-`"),
        (SOLVED + "starter:\n  a = 1\n  b = 2\n" + CASE, 4, "start it with `starter: |`"),
        (HEAD + "solution: >\n  a = 1\n  b = 2\n" + CASE, 3, "start it with `solution: |`"),
        (HEAD + "solution: |\ndef f(x):\n    return x\n" + CASE, 3, "indented further than"),
        (SOLVED + "examples:\n  - call: f(1)\n  returns: 1\n", 6, "the list from line 5"),
        (SOLVED + CASE + "mistakes:\n  - says: No\n", 5, "as in `off-by-one:`"),
        ("title: Q\nquestions:\n  - ask: Which\n", 2, "as in `first:`"),
        (QUESTION + "    choices: [a, b]\n    answer: a\n", 5, "as in `a: A list`"),
        (QUESTION + "    order: [a, b]\n", 5, "as in `open: Open the file`"),
        (QUESTION + "    answer: 4\n", 5, "write `number` or `accept`"),
    ],
)
def test_a_layout_error_is_named_with_its_fix(tmp_path, text, line, advice):
    [problem] = problems_in(make_course(tmp_path, x=text))
    assert problem.startswith(f"x.yaml:{line}: ")
    assert advice in problem


@pytest.mark.parametrize(
    "text",
    [
        SOLVED + "examples: -f(1)\n",
        SOLVED + "starter: |\n\n" + CASE,
        SOLVED + "starter:\n  a = 1\n" + CASE,
        HEAD + "solution: >\n  def f(x):\n      return x\n" + CASE,
        QUESTION + "    order:\n      code:\n        Write\n        it\n      run: Run it\n",
    ],
)
def test_a_layout_that_means_what_it_shows_is_accepted(tmp_path, text):
    assert problems_in(make_course(tmp_path, x=text)) == []


def test_languages_without_brackets_are_shown_as_a_list(tmp_path):
    [problem] = problems_in(make_course(tmp_path, settings="languages: en, zh"))
    assert "`[en, zh]`" in problem
