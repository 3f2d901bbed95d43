"""Errors in plain words, with the values involved."""

import pytest

from chalkcell_grader.errors import LEARNER_FILE, describe
from chalkcell_grader.explanations import EXPLANATIONS, explain
from chalkcell_grader.words import Words
from in_process import words_of

# Each clue, a program that earns it, and something that its explanation must say.
PROGRAMS = [
    ("wide-character", "print（1）", "cannot read （"),
    ("wide-character", "x = 1，2", "type , instead"),
    ("wide-character", "print(“hi”)", 'type " instead'),
    ("wide-character", "if '，' == '，'：\n    pass", "type : instead"),
    ("wide-character", "x = 0。5", "type . instead"),
    ("wide-character", "x = 【1】", "type [ instead"),
    ("wide-space", "x =\u30001", "full-width"),
    ("missing-colon", "if 1 > 0\n    pass", "colon"),
    ("single-equals", "x = 1\nif x = 1:\n    pass", "=="),
    ("unclosed-bracket", "print((1)", "This ( is opened"),
    ("unmatched-bracket", "print(1]", "This ] has no opening"),
    ("unclosed-string", 'print("你好，世界)', "never ends"),
    ("print-brackets", "print 'hi'", "needs brackets"),
    ("missing-comma", "x = [1 2]", "comma"),
    ("missing-indent", "def f():\nreturn 1", "four more spaces"),
    ("extra-indent", "x = 1\n  y = 2", "Line it up"),
    ("uneven-indent", "if 1:\n    x = 1\n  y = 2", "line up"),
    ("outside-function", "return 1", "return works only inside a function"),
    ("outside-loop", "break", "break works only inside a loop"),
    ("else-if", "if 1:\n    pass\nelse if 2:\n    pass", "elif"),
    ("else-condition", "if 1:\n    pass\nelse 2 > 1:\n    pass", "no condition"),
    ("logic-symbols", "x = 1 && 2", "and, or and not"),
    ("syntax", "x = * 2 +", "could not read"),
    ("zero-division", "tp = fp = 0\nx = tp / (tp + fp)", "tp + fp was 0"),
    ("zero-division", "x, n = 1, 0\nx %= n", "n = 0"),
    ("zero-written", "1 / 0", "divided by 0"),
    ("unknown-name", "print(zzqq)", "Nothing is called zzqq"),
    ("unknown-name-close", "recall = 1\nprint(recal)", "Did you mean recall?"),
    ("unknown-name-close", "x = true", "Did you mean True?"),
    ("not-imported", "math.pi", "import math"),
    ("unbound-local", "n = 0\ndef f():\n    n += 1\nf()", "reads n before"),
    ("unknown-attribute", "[].zzqq", "list has nothing called zzqq"),
    ("unknown-attribute-close", "[].apend(1)", "Did you mean append?"),
    ("past-the-end", "xs, i = [5, 6], 2\nxs[i]", "from 0 to 1"),
    ("empty-sequence", "xs = []\nxs[0]", "xs is empty"),
    ("index", "[1][3]", "no item"),
    ("missing-key", "d = {}\nd['a'] += 1", "d has no key 'a'"),
    ("missing-key-close", "d = {'recall': 1}\nd['Recall']", "Did you mean 'recall'?"),
    ("none-used", "xs = [].sort()\nxs[0]", "xs = None"),
    ("text-and-number", "age = '7'\nage + 1", "age = '7'"),
    ("text-and-number", "'7' > 1", "text where a number"),
    ("text-and-number", "'5' * 1.5", "float()"),
    ("text-and-number", "range('3')", "input() always gives text"),
    ("no-length", "len(5)", "int has no length"),
    ("join-text", "','.join([1])", "of type int"),
    ("unhashable", "{[1]}", "A list can change"),
    ("nothing-to-pick", "max([])", "no items"),
    ("not-a-name", "my-name = 2", "must be a name"),
    ("wide-character", "x = 1 ≥ 0", "type >= instead"),
    ("unclosed-string", "print('It's fine!')", "never ends"),
    ("unknown-name", "print(age)", "Give it a value"),
    ("unknown-name", "print(string)", "Give it a value"),
    ("not-called", "len[1]", "without calling"),
    ("operand-types", "[1] / 2", "between list and int"),
    ("not-callable", "sum = 0\nsum([1])", "type int"),
    ("not-subscriptable", "n = 5\nn[0]", "type int"),
    ("not-iterable", "for i in 5:\n    pass", "range(n)"),
    ("immutable", "s = 'a'\ns[0] = 'b'", "A str cannot be changed"),
    ("text-as-position", "xs = [1]\nxs['cat']", "use a dict"),
    ("whole-number", "xs = [1]\nxs[1 / 2]", "must be an int"),
    ("arguments", "def f(a): pass\nf()", "do not fit f"),
    ("not-a-number", "int('3.5')", "'3.5' cannot be read"),
    ("unpack", "for a, b in [1, 2, 3], [4, 5, 6]:\n    pass", "zip()"),
    ("assertion", "n = 3\nassert n == 4", "n = 3"),
    ("changed-in-loop", "d = {1: 1}\nfor k in d:\n    d[k + 1] = 1", "copy"),
    ("recursion", "def f(): f()\nf()", "kept calling itself"),
    ("memory", "raise MemoryError", "more memory"),
    ("memory", "[0] * 10**30", "more memory"),
    ("no-input", "raise EOFError('EOF when reading a line')", "no more input"),
    ("exit", "raise SystemExit(1)", "whole program"),
    ("missing-file", "open('zzqq')", "no file called zzqq"),
    ("missing-file-close", "open('score.csv')", "Did you mean scores.csv?"),
    ("missing-module", "import zzqq", "micropip"),
    ("missing-module-close", "import randon", "Did you mean random?"),
    ("not-in-browser", "import pygame", "cannot work in a browser"),
    ("no-threads", 'raise RuntimeError("can\'t start new thread")', "threads"),
]


def failure(code):
    with pytest.raises(BaseException) as caught:
        exec(compile(code, LEARNER_FILE, "exec"), {})
    error = describe(caught.value, code)
    return error, words_of(explain(error, code, Words({})))


@pytest.mark.parametrize(("clue", "code", "said"), PROGRAMS, ids=[row[0] for row in PROGRAMS])
def test_an_error_is_explained_beside_pythons_own_message(clue, code, said, tmp_path, monkeypatch):
    (tmp_path / "scores.csv").touch()
    monkeypatch.chdir(tmp_path)
    error, text = failure(code)
    assert error.clue == clue
    assert said in text
    assert f"\n{error.kinds[0]}" in text
    assert error.message in text


def test_every_explanation_has_a_program_that_earns_it():
    assert {clue for clue, _, _ in PROGRAMS} == set(EXPLANATIONS)


def test_a_traceback_has_only_the_learners_lines():
    error, text = failure("import json\ndef read(text):\n    return json.loads(text)\nread('{')")
    assert error.frames == [(4, "<module>"), (3, "read")]
    assert "decoder" not in text
    assert error.clue == ""


def test_the_marker_stands_under_the_wide_character():
    _, text = failure("名字 = '甲'，2")
    assert "    名字 = '甲'，2\n    \u3000\u3000    \u3000 ＾\n" in text
