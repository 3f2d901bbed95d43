"""What `forbid` stops, and what it leaves alone."""

import pytest

from support.in_process import Task

HALF = "def half(items):\n    return sum(items) / 2\n"
COUNT = "def count(xs):\n    return 1 + count(xs[1:]) if xs else 0\n"


@pytest.mark.parametrize(
    ("rule", "line"),
    [
        ("sklearn", "from sklearn.metrics import x"),
        ("sklearn", "__import__('sklearn.metrics')"),
        ("sorted", "order = sorted"),
        ("sorted", "import builtins as b; b.sorted"),
        ("sort", "[].sort()"),
        ("sort", "def sort(xs): xs.sort()"),
        ("math.sqrt", "import math as m; m.sqrt(1)"),
        ("math.sqrt", "from math import *; sqrt(1)"),
        ("sqrt", "from math import sqrt as root"),
        ("max", "max = max([1])"),
    ],
)
def test_a_forbidden_name_is_refused_in_words(rule, line):
    told = Task(HALF, ["half([1])"], forbid=[rule]).tell(HALF + line)
    assert (told.passed, told.diagnoses, told.line) == (False, ["forbidden"], 3)
    assert f"Line 3 uses {rule}" in told.text


@pytest.mark.parametrize(
    "extra",
    [
        "# no sorted or sklearn here",
        "note = 'import sklearn; sorted([])'",
        "sorted_items = []",
        "def f():\n    max = 0\n    return max",
        "def sorted(xs): return xs\nsorted([])",
        "class A:\n    def max(self): pass\nA().max()",
    ],
)
def test_forbid_is_not_tripped_by_comments_strings_or_the_learners_own_names(extra):
    assert Task(HALF, ["half([1])"], forbid=["sorted", "sklearn", "max"]).tell(HALF + extra).passed


def uses(rule, code, call="count([1, 2])", solution=COUNT, setup=""):
    told = Task(solution, [call], forbid=[rule], setup=setup).tell(code)
    assert told.passed or told.diagnoses == ["forbidden"], told.text
    return not told.passed


@pytest.mark.parametrize(
    "code",
    [
        "def count(xs): return len(xs)\nif __name__ == '__main__':\n    len = count([1])",
        "def count(xs): return len(xs)\nlen = count([1])",
        "def count(xs): return len(xs)\ndef other(len): return len",
        "def count(xs, len=len): return len(xs)",
        "def count(xs): return next(map(len, [xs]))\nfor len in []: pass",
        "def count(xs): return len(xs)\nclass A:\n    len = 0",
        "def count(xs): return len(xs) + sum(len for len in [])",
        "def len(xs): return 0\ndel len\ndef count(xs): return len(xs)",
        "size = len\ndef len(xs): return size(xs)\ncount = len",
    ],
)
def test_a_forbidden_builtin_is_found_though_its_name_is_bound_elsewhere(code):
    assert uses("len", code)


@pytest.mark.parametrize(
    "code",
    [
        COUNT + "len = count([1]); print(len)",
        COUNT + "assert count([1]) == len([1])",
        COUNT + "def test():\n    assert count([1]) == len([1])\ntest()",
        "def count(xs):\n    global len\n    len = sum(1 for _ in xs)\n    return len",
        "def count(xs): return len(xs)\ndef len(xs): return sum(1 for _ in xs)",
        "def count(xs):\n    len = sum(1 for _ in xs)\n    return (lambda: len)()",
    ],
)
def test_the_answers_own_name_and_its_trials_are_not_the_builtin(code):
    assert not uses("len", code)


TREE = """\
class Tree:
    def __init__(self, left=None): self.left, self.items = left, [1]
    def count(self): return 1 + (self.left.count() if self.left else 0)
"""


@pytest.mark.parametrize("rule", ["count", ".count", "list.count"])
def test_a_method_of_the_answers_own_is_told_from_a_lists(rule):
    call = "Tree(Tree()).count()"
    assert not uses(rule, TREE, call, TREE)
    assert uses(rule, TREE.replace("return 1 +", "return self.items.count(1) +"), call, TREE)


def test_a_method_of_one_type_leaves_that_of_another():
    assert not uses("str.count", "def count(xs): return xs.count(1) + 1")
    assert uses("str.count", "def count(xs): return str(xs).count(',') + 1")


def test_a_module_is_known_by_the_name_that_the_setup_gave_it():
    code = "def count(xs): return m.floor(len(xs))"
    assert uses("math.floor", code, setup="import math as m")
    assert uses("math.floor", code.replace("m.", ""), setup="from math import floor")


@pytest.mark.parametrize(
    ("keyword", "body", "innocent"),
    [
        ("for", "n = 0\n    for x in xs: n += 1\n    return n", "return len(xs)  # for"),
        ("for", "return sum(1 for x in xs)", "before = xs\n    return len(before)"),
        ("while", "while True: return len(xs)", "return len(xs + [] * len('while'))"),
        ("lambda", "return (lambda: len(xs))()", "lambda_ = xs\n    return len(lambda_)"),
        ("if", "return len([x for x in xs if x])", "return len(xs)  # if"),
        ("in", "return len(xs) + (0 in xs)", "return sum(1 for x in xs)"),
        (
            "elif",
            "if 0: pass\n    elif 1: return 2",
            "if 0: pass\n    else:\n        if 1: return 2",
        ),
        ("import", "import math\n    return len(xs)", "return len(xs)  # import"),
    ],
)
def test_a_keyword_can_be_forbidden(keyword, body, innocent):
    assert uses(keyword, f"def count(xs):\n    {body}", solution="count = len")
    assert not uses(keyword, f"def count(xs):\n    {innocent}")


def test_a_loop_in_a_trial_is_no_part_of_the_answer():
    assert not uses("for", COUNT + "for xs in ([], [1]):\n    print(count(xs))")
