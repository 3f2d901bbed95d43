"""Which lines the search points to, and what it says of them."""

import json
import random
import re
from dataclasses import replace

import pytest
import yaml

from chalkcell_grader.judging.answer_key import Key
from chalkcell_grader.locating.location import LocatedFault, Location, read_location
from chalkcell_grader.locating.location_text import what_is_wrong, where_to_look
from chalkcell_grader.words import Words
from support.courses import ROOT, mostly_exhaustive
from support.in_process import Task, words_of
from support.locating import compiled, locate

TASKS = yaml.safe_load((ROOT / "tests/data/located_faults.yaml").read_bytes())
FAULTS = [(task, fault) for task, each in TASKS.items() for fault in each["faults"]]
TOTAL = {
    "solution": "def total(xs):\n    return sum(xs)\n",
    "examples": ["total([4, 5, 9])", "total([7])", "total([])", "total([2, 8])"],
}


def with_fault(task, fault):
    code = TASKS[task]["exercise"]["solution"]
    for old, new in TASKS[task]["faults"][fault][0].items():
        assert code.count(old) == 1
        code = code.replace(old, new)
    return code


def said(location):
    return words_of([*where_to_look(location, Words({})), *what_is_wrong(location, Words({}))])


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize(("task", "fault"), FAULTS)
def test_a_fault_is_given_its_line_and_its_kind(task, fault):
    code, exercise = with_fault(task, fault), TASKS[task]["exercise"]
    found = locate(code, *compiled(**exercise), timed_out="never ends" in fault)
    assert found.mended == "whole"
    kinds = {line: each.kind for each in found.faults[::-1] for line in each.lines}
    assert kinds == TASKS[task]["faults"][fault][1]


@pytest.mark.parametrize("task", TASKS)
def test_a_right_answer_is_never_pointed_at(task):
    exercise = TASKS[task]["exercise"]
    assert locate(exercise["solution"], *compiled(**exercise)) == Location()
    assert locate(exercise["solution"], *compiled(**exercise), timed_out=True).faults == ()


@pytest.mark.parametrize("seed", mostly_exhaustive(range(12), 6))
def test_whatever_is_mended_after_random_slips_passes_the_ordinary_check(seed):
    rng, exercise = random.Random(seed), TASKS[("first-frost", "mean-gap")[seed % 2]]["exercise"]
    code = exercise["solution"]
    slips = {
        " < ": " <= ",
        " - 1": " + 1",
        "= 0\n": "= 2\n",
        "len(": "1 + len(",
        "n day": "n limit",
    }
    for old in rng.sample([each for each in slips if each in code], 2):
        at = rng.choice([each.start() for each in re.finditer(re.escape(old), code)])
        code = code[:at] + slips[old] + code[at + len(old) :]
    found = locate(code, *compiled(**exercise))
    assert Task(**exercise).tell(found.repair).passed
    changed = zip(code.split("\n"), found.repair.split("\n"), strict=True)
    assert [at for at, (old, new) in enumerate(changed, 1) if old != new] == found.lines


def test_lines_and_the_repair_follow_the_learners_own_layout():
    code = (
        "%matplotlib inline\r\n# 合计\r\n\r\ndef total(xs):\r\n\t'''Adds\r\n\tup.'''\r\n"
        "\treturn sum([x for x in xs  # all\r\n\t\tif '好' and x > 4])\r\n\r\n"
        "print(total(input()))  # a trial\r\n"
    )
    found = locate(code, *compiled(**TOTAL))
    assert found.lines == [8]
    assert found.repair.split("\n")[:7] == code.split("\r\n")[:7]
    assert found.repair.endswith("\n\nprint(total(input()))  # a trial\n")


def test_a_repair_uses_nothing_that_is_forbidden():
    code = "def total(xs):\n    return len(xs)\n"
    assert "sum" in locate(code, *compiled(**TOTAL)).repair
    solution = "def total(xs):\n    return xs[0] + total(xs[1:]) if xs else 0\n"
    forbidding = compiled(**TOTAL | {"solution": solution, "forbid": ["sum"]})
    assert locate(code, *forbidding, seconds=0.3).repair is None


def test_no_repair_goes_round_the_learners_own_work():
    exercise = compiled(
        solution="def in_order(xs):\n    return sorted(xs)\n",
        examples=["in_order([5, 4, 9, 2])", "in_order([7, 9, 8])", "in_order([3, 6, 1, 0])"],
    )
    code = "def in_order(xs):\n    out = []\n    out.append(0.5)\n    return out\n"
    assert "return sorted(xs)" not in (locate(code, *exercise, seconds=0.3).repair or "")


def test_an_added_line_leaves_the_indentation_of_the_others_as_it_was():
    exercise = compiled(
        solution="def last(xs):\n    return xs[-1] if xs else None\n",
        examples=["last([])", "last([4, 5])", "last([7])"],
    )
    assert locate("def last(xs):\n  x = xs.pop()\n  return x\n", *exercise).repair.endswith(
        "\n  x = xs.pop()\n  return x\n"
    )


def test_an_answer_may_be_mended_into_any_result_that_compare_accepts():
    exercise = compiled(
        solution="def evens(xs):\n    return [x for x in xs if x % 2 == 0]\n",
        examples=["evens([8, 1, 2, 4])", "evens([3, 6, 10])"],
        compare="def compare(got, expected, args):\n    return sorted(got) == sorted(expected)\n",
    )
    found = locate("def evens(xs):\n    return [x for x in xs[::-1] if x % 2 != 0]\n", *exercise)
    assert [each.kind for each in found.faults] == ["comparison"]
    assert "[::-1]" in found.repair


def test_an_answer_that_uses_an_earlier_part_is_mended_in_its_own_lines():
    key, rules = compiled(**TOTAL)
    earlier = "def add(a, b):\n    return a + b\n"
    part = {
        "id": "add",
        "code": earlier,
        "setup": "",
        "asked": ["add"],
        "worked_on": [],
        "uses": [],
    }
    code = "def total(xs):\n    t = 1\n    for x in xs:\n        t = add(t, x)\n    return t\n"
    assert locate(code, key, replace(rules, uses=[part])).faults == (LocatedFault("value", (2,)),)


def test_one_of_several_faults_is_called_that():
    exercise = compiled(
        solution="def half(n):\n    return n / 2\ndef code(n):\n    return n * 7919 % 1013\n",
        examples=["half(3)", "half(5)", "half(11)", "code(40)", "code(77)", "code(912)"],
    )
    code, reports = "def half(n):\n    return n // 2\ndef code(n):\n    return n\n", []
    found = locate(code, *exercise, report=reports.append, seconds=1)
    assert found == Location("part", (LocatedFault("operator", (2,)),), case=0) == reports[-1]
    assert "Look at line 2. It has one of several faults." in said(found)


def test_a_function_that_does_nothing_is_called_unwritten():
    exercise = compiled(solution="def code(n):\n    return n * 7919 % 1013\n", examples="code(40)")
    found = locate('def code(n):\n    """To do."""\n    pass\n', *exercise, seconds=0.2)
    assert "Look at line 1. That function does nothing yet." in said(found)


def test_an_empty_helper_is_called_unwritten_and_an_unused_one_is_not():
    exercise = compiled(solution="def code(n):\n    return n * 7919 % 1013\n", examples="code(40)")
    code = "def spare():\n    pass\ndef mix(n):\n    pass\ndef code(n):\n    return mix(n) % 1013\n"
    assert locate(code, *exercise, seconds=0.2).faults == (LocatedFault("unwritten", (3,)),)


def test_with_few_cases_a_change_that_passes_over_a_parameter_is_not_shown():
    exercise = compiled(
        solution="def wide(a, gap):\n    return a[-1] - a[0] - 17 > gap\n",
        examples=["wide([1, 2], 0)", "wide([0, 90], 50)", "wide([3, 4, 80], 9)", "wide([5, 7], 1)"],
    )
    code = "def wide(a, gap):\n    n = len(a)\n    return a[n - 1] - a[0] > gap\n"
    last_line = (locate(code, *exercise, seconds=0.3).repair or code).partition("\n")[2]
    assert "gap" in last_line


def test_with_nothing_found_the_smallest_visible_case_is_offered_and_never_a_hidden_one():
    solution, code = "def code(n):\n    return n * 7919 % 1013\n", "def code(n):\n    return n\n"
    cases = {"examples": ["code(4000)", "code(77)", "code(0)"], "hidden": ["code(5)"]}
    found = locate(code, *compiled(solution=solution, **cases), seconds=0.2)
    assert found == Location(case=1)
    assert where_to_look(found, Words({}))[-1] == {"kind": "replay", "case": 1}
    only_hidden = compiled(solution=solution, examples="code(0)", hidden=["code(5)", "code(90)"])
    assert locate(code, *only_hidden, seconds=0.2) == Location()


def test_a_slow_answer_is_not_called_wrong_unless_its_check_ran_out_of_time():
    code = "def total(xs):\n    while len(xs) > 2:\n        pass\n    return sum(xs)\n"
    assert locate(code, *compiled(**TOTAL)) == Location()
    assert locate(code, *compiled(**TOTAL), timed_out=True).mended == "whole"


@pytest.mark.parametrize(
    "forged",
    [
        {"faults": [{"kind": "the hidden input is 5", "lines": [1]}]},
        {"faults": [{"kind": "value", "lines": [7919]}]},
        {"faults": [{"kind": "value", "lines": ["1"]}]},
        {"faults": [{"kind": "value", "lines": [1] * 100}]},
        {"faults": [{"kind": "value", "lines": [1]}] * 100},
        {"faults": []},
        {"faults": None},
        {"mended": ["whole"]},
        {"mended": "part", "repair": "x = 1"},
        {"case": 1},
        {"case": True},
    ],
)
def test_a_forged_result_says_nothing(forged):
    key = Key.loads(compiled(**TOTAL | {"examples": "total([1])", "hidden": "total([5])"})[0])
    sound = Location("whole", (LocatedFault("value", (2,)),), case=0)
    assert read_location([json.dumps(sound.as_data())], "a\nb", key) == sound
    assert read_location([json.dumps(sound.as_data() | forged)], "a\nb", key) == Location()
