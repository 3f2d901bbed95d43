"""The names from above that an answer gets, though the solution does without them."""

import pytest

from chalkcell.importing.notebooks.lab import Lab
from chalkcell.importing.notebooks.outline import CodeTask
from chalkcell.importing.notebooks.timeline import Timeline

FILES = {"a.csv": b"1", "big.csv": bytes(300_000), "kit.py": b"import re", "art.py": b"import PIL"}


def task(solution):
    return CodeTask(at=0, name="", prompt=[], solution=solution, starter="")


@pytest.mark.parametrize(
    ("above", "given", "left_out"),
    [
        (
            "import math, kit\nimport art\nimport pandas as pd\nimport curses",
            "kit math",
            "art curses pd",
        ),
        ("import scipy.stats\nfrom scipy import linalg\nimport sympy", "linalg scipy", "sympy"),
        ("C = 299_792_458\nSIZES = [10, 50000]\ndef e(m): return m * C ** 2", "C SIZES e", ""),
        ("xs = [n * n for n in range(9)]\nxs.append(1)\nys = list(range(10 ** 7))", "xs", "ys"),
        ("N = 10 ** 7\nM = N + 1\nys = list(range(M))\nzs = [0] * N", "M N", "ys zs"),
        ("a = open('a.csv').read()\nb = open('big.csv').read()\nc = open('no.csv')", "a", "b c"),
        ("def train(): pass\nmodel = train()\ndef ask(): return model", "train", "ask model"),
        ("import random\nx = random.random()\nname = input()", "random", "name x"),
        ("twice = earlier * 2\ntotal = 0", "", "twice"),
    ],
)
def test_an_answer_gets_what_is_cheap_and_needs_no_other_answer(above, given, left_out):
    timeline = Timeline()
    timeline.add_answer(task("earlier = 1"))
    timeline.add_test("secret = 2", hidden=True)
    timeline.add_shown(above)
    answer, lab = timeline.add_answer(task("total = scipy.pi")), Lab(timeline)
    found = lab.spare_names(answer, lab.needs(answer.piece.reads, answer.number), FILES)
    assert found == ({*given.split()}, {*left_out.split(), "earlier"})
