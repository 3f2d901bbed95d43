"""An answer's own trials and names neither cost it a pass nor earn it one."""

import pytest

from support.in_process import Task

STOCK = "stock = {'pear': 3}"
SELL = "def sell(name):\n    stock[name] -= 1\n    return stock[name]\n"
TOTAL = "def total(xs):\n    return sum(xs)\n"
SCORE = "def score(rule): return sum(rule(n) == n % 2 for n in range(10)) / 10\n"
ODD, NEVER_ODD = "def odd(n): return n % 2\n", "def odd(n): return 0\n"


@pytest.mark.parametrize(
    "code",
    [
        TOTAL + "data = [5, 5]\nprint(total(data))",
        TOTAL + "data.append(9)\nprint(total(data))",
        TOTAL + "data.clear()",
        TOTAL + "del data",
        TOTAL + "for data in ([], [1]):\n    print(total(data))",
        TOTAL + "total = total([1, 2])\nprint(total)",
        TOTAL + "sum = total([1])\nlen = 4\nprint(sum)",
        TOTAL + "assert total([1]) == 2",
        TOTAL + "print(total(None))",
        TOTAL + "def main():\n    print(total(int(input())))\nmain()",
        TOTAL + "import unittest\nclass T(unittest.TestCase): pass\nunittest.main()",
        "data = [int(x) for x in input().split()]\n" + TOTAL + "print(total(data))",
        "import sys\nn = int(sys.stdin.readline())\n" + TOTAL,
        "len = 0\ndata = {0: 0}\ndef total(xs): return sum(xs) + len + data[0]",
        "from operator import *\nlen = None\n" + TOTAL,
        "def total(xs):\n    global len\n    len = sum(xs)\n    return len",
    ],
)
def test_a_case_keeps_the_data_and_the_builtins_that_its_author_meant(code):
    calls = ["total(data)", "total([7]), len(data)", "[total(data[:n]) for n in range(len(data))]"]
    assert Task(TOTAL, calls, setup="data = [1, 2, 3]").tell(code).passed


@pytest.mark.parametrize(
    "code",
    [
        SELL + "print(sell('pear'))",
        SELL + "stock = {'fig': 9}\nprint(sell('fig'))",
        SELL + "stock['pear'] = 10\nsell('pear')",
        "stock = {'fig': 9}\n" + SELL + "print(sell('fig'))",
        STOCK + "\n" + SELL,
        SELL + "def main():\n    sell('pear')\nmain()\ninput('Enter')",
    ],
)
def test_trials_leave_the_data_that_a_function_changes_as_it_was(code):
    assert Task(SELL, ["sell('pear')", "sell('pear'); stock"], setup=STOCK).tell(code).passed


@pytest.mark.parametrize(
    "code",
    [
        "def tidy(xs): pass\nitems = [1, 2, 3]",
        "def tidy(xs): xs = sorted(xs)\nitems.sort()\nprint(tidy(items))",
        "def tidy(xs): pass\nitems[:] = sorted(items)",
    ],
)
def test_a_trial_cannot_do_the_work_for_a_wrong_function(code):
    task = Task("def tidy(xs): xs.sort()", ["tidy(items); items"], setup="items = [3, 1, 2]")
    assert not task.tell(code).passed


@pytest.mark.parametrize(
    ("setup", "call"),
    [
        (SCORE, "score(odd)"),
        (SCORE + "def report(): return {'score': score(odd)}", "report()"),
        (SCORE + "class Judge:\n    def rate(self, f): return score(f)", "Judge().rate(odd)"),
        (SCORE + "measures = {'a': lambda f: score(f)}", "measures['a'](odd)"),
        (SCORE, "[score(f) for f in [odd]]"),
        (SCORE, "score = score(odd); score"),
    ],
)
def test_the_authors_measure_is_the_one_that_measures(setup, call):
    task = Task(ODD, hidden=[call], setup=setup)
    for own in (
        "def score(rule): return 1.0",
        "score = lambda rule: 1.0",
        "def sum(xs): return 10",
        "globals()['score'] = lambda rule: 1.0",
    ):
        assert not task.tell(NEVER_ODD + own).passed, own
    assert task.tell("def score(n, base): return n % base\ndef odd(n): return score(n, 2)").passed
    assert task.tell("range = 2\ndef odd(n): return n % range").passed


def test_a_class_from_the_setup_is_as_its_author_left_it():
    setup = "class Judge:\n    def rate(self, f): return f(1) == 1"
    task = Task(ODD, ["Judge().rate(odd)"], setup=setup)
    assert not task.tell(NEVER_ODD + "Judge.rate = lambda *_: True").passed


def test_a_cases_own_variable_does_not_replace_the_answers_helper():
    task = Task(TOTAL, ["items = [1, 2]\ntotal(items)"])
    assert task.tell("def items(xs): return list(xs)\ndef total(xs): return sum(items(xs))").passed


def test_a_case_may_set_a_name_for_the_answer_to_read():
    solution = "def price(n): return n * rate"
    for setup in ("", "rate = 1"):
        task = Task(solution, ["rate = 3\nprice(2)"], setup=setup)
        assert task.tell("rate = 5\n" + solution).passed


def test_an_answers_own_constant_is_what_its_function_sees():
    task = Task("def price(n): return n * RATE", ["price(2)"], setup="RATE = 3")
    assert not task.tell("RATE = 5\ndef price(n): return n * RATE").passed
    assert not task.tell("def price(n): return n * RATE\nRATE = 5").passed


@pytest.mark.parametrize("solution", ["items.sort()", "items = sorted(items)"])
@pytest.mark.parametrize("call", ["items", "first(items)", "(count, items)"])
def test_a_task_may_be_to_change_a_name_from_the_setup(solution, call):
    setup, count = "items = [3, 1, 2]\ndef first(xs): return xs[0]", "\ncount = len(items)"
    task = Task(solution + count, [call], setup=setup)
    assert task.tell("items.sort()" + count).passed
    assert task.tell("items = sorted(items)\nprint(items + 1)" + count).passed
    assert not task.tell("sorted(items)" + count).passed
    assert not task.tell("items.sort()\nsame = items\nsame.reverse()" + count).passed


@pytest.mark.parametrize("calls", [["ordered", "items"], ["ordered, items"]])
def test_a_task_may_be_to_leave_a_name_from_the_setup_alone(calls):
    task = Task("ordered = sorted(items)", calls, setup="items = [3, 1, 2]")
    assert task.tell("ordered = items[:]\nordered.sort()").passed
    assert not task.tell("items.sort()\nordered = items").passed
    assert not task.tell("ordered = sorted(items)\nitems = ordered").passed


def test_a_task_may_be_to_replace_a_function_from_the_setup():
    task = Task(ODD, ["score(odd)"], setup=SCORE + NEVER_ODD)
    assert task.tell(ODD).passed
    assert not task.tell("").passed


def test_a_function_may_count_in_a_variable_from_the_setup():
    solution = "def tick():\n    global count\n    count += 1\n"
    task = Task(solution, ["tick(); tick(); count"], setup="count = 0")
    assert task.tell(solution + "tick()\nprint(count)").passed
    assert task.tell("count = 0\n" + solution).passed
    assert not task.tell("def tick(): pass\ncount = 2").passed


def test_a_script_may_drive_the_setups_own_functions():
    setup = """\
place, bumps = 0, []
def step():
    global place
    place += 1
    if place > 3: bumps.append(place)
def arrived(): return place >= 3 and not bumps
"""
    task = Task("for _ in range(3): step()", ["arrived()"], setup=setup)
    assert task.tell("max = 3\nwhile place < max: step()").passed
    assert not task.tell("for _ in range(4): step()").passed


@pytest.mark.parametrize(
    "table",
    [
        "SQUARES = {n: n * n for n in range(9)}",
        "SQUARES = {}\nfor n in range(9):\n    SQUARES[n] = n * n",
        "SQUARES = []\ndef fill():\n    SQUARES.extend(n * n for n in range(9))\nfill()",
        "SQUARES = []\ndef fill(into):\n    into += [n * n for n in range(9)]\nfill(SQUARES)",
        "rows = [[n] for n in range(9)]\nfor row in rows:\n    row[0] **= 2\n"
        "SQUARES = sum(rows, [])",
        "if __name__ == '__main__':\n    SQUARES = [n * n for n in range(9)]",
    ],
)
def test_a_table_built_at_the_top_level_stays(table):
    task = Task("def square(n): return n * n", ["square(3)", "square(8)"])
    lookup = "def square(n): return SQUARES[n]\n"
    assert task.tell(f"{lookup}{table}").passed
    if "__main__" not in table:
        assert task.tell(f"k = int(input())\n{table}\n{lookup}print(square(k))").passed
        assert task.tell(f"{lookup}{table}\nprint(square(99))").passed


def test_a_wrong_function_is_diagnosed_whatever_its_trial_does():
    told = Task(TOTAL, ["total([1, 2])"]).tell("def total(xs): print(sum(xs))\ntotal(1) + 1")
    assert told.diagnoses == ["prints-instead"]


def test_a_scripts_own_error_is_shown():
    told = Task("items.sort()", ["items"], setup="items = [2, 1]").tell("itms.sort()")
    assert (told.passed, told.line) == (False, 1)


def test_a_long_chain_of_branches_can_be_read():
    branches = "".join(f"    elif n == {n}: return {n % 2}\n" for n in range(1, 150))
    code = f"def odd(n):\n    if n == 0: return 0\n{branches}print(odd(1))"
    assert Task(ODD, ["odd(149)"], forbid=["while", "sorted"]).tell(code).passed
