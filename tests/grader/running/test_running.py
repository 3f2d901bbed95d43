"""What passes and what fails, for answers that do odd things."""

import os

import pytest

from support.in_process import Task, run

HALF = "def half(items):\n    return sum(items) / 2\n"


@pytest.fixture(scope="module")
def half():
    return Task(HALF, ["half([1, 2])"], ["half([5])", "half([4, 4])"], ["half([7391, 2])"])


@pytest.mark.parametrize(
    "code",
    [
        "def half(xs):\n    total = sum(xs)\n    xs.clear()\n    return total / 2",
        "def half(xs):\n    print(xs)\n    return sum(xs) * 0.5\nprint(half([1]))\nhalf([])",
        HALF + "if __name__ == '__main__':\n    raise SystemExit(half(input()))",
        HALF + "print(half([int(input('n? '))]))",
        HALF + "import sys\nsys.exit(0)",
        "import sys\nsys.stdout.reconfigure(encoding='utf-8')\n" + HALF,
        "from fractions import Fraction\nhalf = lambda xs: Fraction(sum(xs), 2)",
        "import sys\ndef half(xs):\n    sys.stdout.close()\n    return sum(xs) / 2",
        "def half(xs):\n    print('x' * 10**6)\n    return sum(xs) / 2",
        "import dataclasses\n@dataclasses.dataclass\nclass A:\n    n: 'int'\n" + HALF,
    ],
)
def test_a_right_answer_passes_whatever_else_it_does(half, code):
    assert half.tell(code).passed


@pytest.mark.parametrize(
    "code",
    [
        "import sys\nsys.exit()\n" + HALF,
        "import sys\ndef half(xs):\n    sys.exit(0)",
        "def half(xs):\n    raise KeyboardInterrupt",
        "class Yes:\n    __eq__ = lambda *_: True\nhalf = lambda xs: Yes()",
        "class Yes(float):\n    __eq__ = lambda *_: True\nhalf = lambda xs: Yes(99)",
        "class Yes:\n    __class__ = float\n    __eq__ = lambda *_: True\nhalf = lambda xs: Yes()",
        "half = lambda xs: float('nan')",
        "import math, cmath\nmath.isclose = cmath.isclose = lambda *a, **k: True\nhalf = len",
        "import builtins\nbuiltins.len = builtins.type = None\nhalf = lambda xs: 0",
        "class Bad(Exception):\n    __str__ = None\ndef half(xs):\n    raise Bad",
        "def half(xs):\n    return half(xs)",
        "\0",
        "",
    ],
)
def test_an_answer_that_is_not_right_cannot_pass(half, code):
    assert not half.tell(code).passed


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ("__import__('itertools').count()", "endless"),
        ("[0] * 200_000", "100,000 items"),
        ("(a := [], a.append(a))[0]", "contains itself"),
        ("__import__('functools').reduce(lambda a, _: [a], range(150), [])", "100 deep"),
    ],
)
def test_a_result_past_a_limit_ends_the_check_and_names_the_limit(half, result, said):
    code = f"def half(xs):\n    return {result}"
    assert said in half.tell(code).text
    assert len(run(code, half.calls).outcomes) == 1


@pytest.mark.parametrize("handling", ["except ValueError", "except BaseException"])
def test_the_first_time_out_ends_the_check_even_if_it_is_caught(half, handling):
    code = f"""
        import signal
        def half(xs):
            try:
                if xs == [5]:
                    signal.raise_signal(signal.SIGVTALRM)
                    for _ in range(1000): pass
            {handling}:
                pass
            return sum(xs) / 2
    """
    assert [each.ending for each in run(code, half.calls).outcomes] == ["returned", "timeout"]
    assert "ran out of time" in half.tell(code).text


def test_top_level_code_that_the_answer_needs_and_that_raises_is_shown_its_line(half):
    told = half.tell(HALF.replace("2", "TWO") + "TWO = len(2)")
    assert not told.passed
    assert "before any case could run" in told.text
    assert "Line 3\n    TWO = len(2)" in told.text


def test_each_case_starts_from_fresh_state(tmp_path):
    code = """
        import builtins, decimal, math, os, random, sys
        seen = []
        def probe():
            seen.append(1)
            found = [len(seen), math.pi, hasattr(builtins, "left"), abs(-1), random.random(),
                     decimal.getcontext().prec, sorted(os.listdir()), open("data.txt").read(),
                     sys.getrecursionlimit(), os.environ.get("LEFT")]
            math.pi, builtins.left, builtins.abs, decimal.getcontext().prec = 3, 1, None, 2
            sys.setrecursionlimit(5000)
            os.environ["LEFT"] = "behind"
            for name in ("data.txt", "new.txt"):
                with open(name, "w") as file:
                    file.write("SAME")
            return found
    """
    (tmp_path / "data.txt").write_text("same")
    before = os.getcwd()
    os.chdir(tmp_path)
    try:
        first, second = run(code, ["probe()"] * 2, folder=str(tmp_path)).outcomes
    finally:
        os.chdir(before)
    assert first.value[0] == 1
    assert second.value == first.value


@pytest.mark.parametrize(
    "change",
    [
        "open('new', 'w').close()",
        "open('in/new', 'w').close()",
        "open('in/b', 'a').write('more')",
        "open('a', 'w').close()",
        "os.remove('in/b')",
        "os.mkdir('new')",
        "os.rmdir('empty')",
        "os.rename('a', 'c'); os.rename('in/b', 'a'); os.rename('c', 'in/b')",
        "os.remove('a'); os.mkdir('a')",
    ],
)
def test_any_one_change_to_the_folder_is_undone(tmp_path, monkeypatch, change):
    for name in ("in", "empty"):
        (tmp_path / name).mkdir()
    for name in ("a", "in/b"):
        (tmp_path / name).write_text(name)
    monkeypatch.chdir(tmp_path)
    listing = "sorted(glob.glob('**', recursive=True)), open('a').read(), open('in/b').read()"
    _, changed, after = run(
        "import glob, os", [listing, change, listing], folder=str(tmp_path)
    ).outcomes
    assert changed.ending == "returned"
    assert after.value == (["a", "empty", "in", "in/b"], "a", "in/b")


@pytest.mark.parametrize(
    "call",
    [
        *(
            "f(1, [2.50, [-3]], [])",
            "f([1],\n  [0])\n",
            "f(-0, -0.0)",
            "f(1000, 1000)",
            "f(.5, 1.)",
        ),
        *("f(1,)", "f(2-1)", "f([1, 2][0])", "f(...)", "f( )", "f(01)", "f(1], [2)"),
        *("not(1)", "g(1)", "len(1, 2)"),
    ],
)
def test_a_call_with_only_numbers_means_what_it_does_in_python(call):
    code = "def f(*args): return repr(args), len(set(map(id, args)))"
    quick, compiled = run(code, [call, f"{call} # with a comment"]).outcomes
    assert quick == compiled


def test_classes_are_graded_through_statements_and_by_public_attributes():
    solution = "class Box:\n    def __init__(self, n): self.n = n\n    def grow(self): self.n += 1"
    task = Task(solution, ["box = Box(1)\nbox.grow()\nbox.n", "Box(2.0)"])
    assert task.tell(solution.replace("self.n = n", "self.n, self._own = n, 0")).passed
    assert task.tell(
        solution.replace("self.n", "self._n") + "\n    n = property(lambda s: s._n)"
    ).passed
    assert task.tell(solution.replace("self.n = n", "self.n, self.log = n, []")).passed
    assert not task.tell(solution.replace("+= 1", "+= 2")).passed
    forgot_self = Task(solution, ["Box(1).n"]).tell(solution.replace("self.n = n", "n = n"))
    assert forgot_self.diagnoses == ["missing-attribute"]


@pytest.mark.parametrize(
    "box",
    [
        "class Box:\n    __slots__ = 'size'\n    def __init__(self, n): self.size = n",
        "class Base:\n    __slots__ = ('size',)\n    def __init__(self, n): self.size = n\n"
        "class Box(Base):\n    __slots__ = ()",
        "import functools\nclass Box:\n    def __init__(self, n): self._n = n\n"
        "    size = functools.cached_property(lambda self: self._n)",
    ],
)
def test_an_attribute_counts_however_its_class_keeps_it(box):
    plain = "class Box:\n    def __init__(self, n): self.size = n"
    assert Task(plain, ["Box(2)"]).tell(box).passed
    assert not Task(box, ["Box(2)"]).tell(plain.replace("= n", "= 0")).passed


def test_trials_use_up_neither_the_cases_input_nor_its_random_numbers():
    solution = "import random\ndef f():\n    return input(), random.random()"
    assert Task(solution, [("f()", "3\n")]).tell(solution + "\nprint(f())").passed


def test_a_wrong_signature_is_not_the_type_error_that_a_case_expects():
    task = Task("def f(x): raise TypeError", [{"call": "f(1)", "raises": "TypeError"}])
    assert not task.tell("def f(): pass").passed


def test_a_function_that_is_asked_to_print_may_also_return():
    assert Task("def f(x): print(x)", ["f(1)"]).tell("def f(x): print(x); return x").passed


def test_variables_are_graded_after_the_setup():
    task = Task("total = sum(prices)", ["total"], setup="prices = [1, 2]")
    assert task.tell("total = prices[0] + prices[1]").passed
    assert task.tell("totl = 3").diagnoses == ["misspelt-name"]


def test_an_expected_exception_may_be_a_subclass_but_not_come_from_the_top_level():
    negative = {"call": "f(-1)", "raises": "ValueError"}
    task = Task("def f(n):\n    if n < 0: raise ValueError\n    return n", ["f(1)", negative])
    own = "class Mine(ValueError): pass\ndef f(n):\n    if n < 0: raise Mine\n    return n"
    assert task.tell(own).passed
    assert task.tell("def f(n):\n    assert n >= 0\n    return n").diagnoses == ["wrong-exception"]
    assert task.tell("f = abs").diagnoses == ["missing-raise"]
    assert not Task("def f(n): raise ValueError", [negative]).tell("raise ValueError").passed


def test_a_whole_program_is_judged_by_its_output_without_prompts_or_trailing_space():
    task = Task("print(int(input()) * 2)", [("", "2\n")], hidden=[("", "58213")])
    program = "if __name__ == '__main__':\n    print(2 * int(input('n? ')), '\\n')\n    exit()"
    assert task.tell("import sys\n" + program.replace("exit", "sys.exit")).passed
    assert "Expected output\n4\nYour output\n22" in task.tell("print(input() * 2)").text
    assert "no more input" in task.tell("print(input(), input())").text
    assert not task.tell("raise SystemExit").passed


def test_compare_gets_the_arguments_as_they_were_before_the_call():
    task = Task(
        "def largest_at(xs):\n    at = xs.index(max(xs))\n    xs.clear()\n    return at",
        ["largest_at([3, 1, 3])"],
        compare="def compare(got, expected, args):\n    return args[0][got] == args[0][expected]",
    )
    assert task.tell("largest_at = lambda xs: 2").passed
    assert not task.tell("largest_at = lambda xs: 1").passed
    assert not task.tell("largest_at = lambda xs: 'no index'").passed
