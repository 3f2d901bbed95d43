"""An answer can write its own replies. Whatever they hold, judging them ends in feedback."""

import copy
import json
import random

import pytest

from chalkcell_grader.data_values.packing import packed
from chalkcell_grader.feedback.verdict_text import feedback
from chalkcell_grader.judging.behaviour import behaviour, fingerprint
from chalkcell_grader.judging.judge import judge
from chalkcell_grader.running.outcomes import MAX_ALL_CELLS, read_attempt
from chalkcell_grader.values import MAX_CELLS, Malformed, decode, for_authors, to_wire
from chalkcell_grader.words import Words
from support.courses import mostly_exhaustive
from support.data_results import DATA_CALLS, DATA_SETUP
from support.in_process import Task

PRECHECK = json.dumps({"forbidden": [], "untouched": False, "forms": 1})
PARTS = [
    None,
    True,
    -1,
    0,
    2,
    10**30,
    10**400,
    1e308,
    "",
    "a",
    "x",
    "name",
    "legend",
    "AAAA",
    "\ud800",
]
PARTS += [[], {}, ["list"], ["dict"], ["set"], ["tuple", 1], ["float", "nan"], ["int", "f" * 300]]
PARTS += [["time", 0, False, 10**9, -1], ["drawing"], ["complex", 1, 1e308], ["array", ["list"]]]


@pytest.fixture(scope="module")
def key():
    return Task("pass", DATA_CALLS, setup=DATA_SETUP).key


def places(holder):
    for at, item in holder.items() if isinstance(holder, dict) else enumerate(holder[:12]):
        yield holder, at
        if isinstance(item, list | dict):
            yield from places(item)


@pytest.mark.parametrize("seed", mostly_exhaustive(range(20)))
def test_a_reply_with_any_part_replaced_is_judged_and_worded(key, seed):
    rng, endings = random.Random(seed), set()
    for case in key.cases:
        own = type(key)([case])
        for _ in range(120):
            reply = {"ending": "returned", "value": to_wire(case.expected)}
            reply = json.loads(json.dumps(reply))
            spots = [*places(reply)][1:]
            for holder, at in rng.sample(spots, rng.choice([1, 1, 2])):
                other, place = rng.choice(spots)
                holder[at] = copy.deepcopy(rng.choice([other[place], rng.choice(PARTS)]))
            verdict = judge(own, read_attempt("", [PRECHECK, json.dumps(reply)]))
            json.dumps([feedback(verdict, Words({})), fingerprint(behaviour(verdict.marks))])
            [outcome] = verdict.attempt.outcomes
            for_authors(decode(json.loads(json.dumps(to_wire(outcome.value)))))
            endings.add((outcome.ending, verdict.passed))
    assert endings == {("crashed", False), ("returned", False), ("returned", True)}


@pytest.mark.parametrize(
    "wire",
    [
        packed([MAX_CELLS + 1], "b", b""),
        packed([200_000] + [1] * 30, "b", bytes(200_000)),
        ["table", False, 10**12, [], ["", [], False, []]],
        ["summary", "", [10**6, 10**6], ["list"], "", []],
        ["drawing", *[[{}, []]] * 1000],
    ],
)
def test_a_short_reply_cannot_ask_for_much_memory(wire):
    with pytest.raises(Malformed):
        decode(wire)


def test_many_replies_together_cannot_either():
    reply = json.dumps({"ending": "returned", "value": packed([10**6], "b", bytes(10**6))})
    outcomes = read_attempt("", [PRECHECK, *[reply] * 20]).outcomes
    assert len(outcomes) <= MAX_ALL_CELLS // 10**6 and outcomes[-1].ending == "large"
