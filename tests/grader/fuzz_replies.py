"""Fuzzes all that reads the sandbox's replies: decoding, judging and wording them.

    uv pip install atheris
    PYTHONPATH=tests:site/kernel python tests/grader/fuzz_replies.py -max_total_time=60

Whatever the bytes, that must end in feedback, and never in an exception.
"""

import json
import random
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["chalkcell_grader"]):
    from chalkcell_grader.feedback.verdict_text import feedback
    from chalkcell_grader.judging.judge import judge
    from chalkcell_grader.running.outcomes import read_attempt
    from chalkcell_grader.running.rules import Rules
    from chalkcell_grader.running.runner import Runner
    from chalkcell_grader.words import Words
    from support.data_results import DATA_CALLS, DATA_SETUP
    from support.in_process import Task

SOLUTION = "def f(n):\n    return {'a': 1 / n, 'b': [n, {n}, (n, None)]} if n < 3 else (n / 7, 2)"
TASK = Task(SOLUTION, ["f(1)", "f(0)"], ["f(3)"], ["f(2)", "f(4)"], {"m": ("1 / n", "2 / n")})
DATA_TASK = Task("pass", DATA_CALLS, setup=DATA_SETUP, seconds=60)
SEEDS = [
    SOLUTION,
    SOLUTION.replace("1 / n", "2 / n"),
    "class A:\n    def __init__(s): s.a = 1j\nf = lambda n: [A(), b'x', 2**99, iter([1e999]), len]",
    "def f(n):\n    print(n)\n    return [][n]",
    "def f(:",
]
# What a changed byte rarely spells.
PARTS = [None, True, -1, 10**30, 1e308, "", "a", "\ud800", [], {}, ["dict"], ["float", "nan"]]


def judge_replies(data):
    replies = data.decode(errors="replace").split("\n")
    for task in (TASK, DATA_TASK):
        verdict = judge(task.key, read_attempt(SOLUTION, replies))
        json.dumps(feedback(verdict, Words({})))


def mutate(data, max_size, seed):
    """Half of the time, swaps one part of one reply, so that the JSON stays valid."""
    rng, lines = random.Random(seed), data.split(b"\n")
    try:
        reply = holder = json.loads(lines[at := rng.randrange(len(lines))])
        while True:
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], list | dict) and rng.random() < 0.8):
                break
            holder = holder[key]
        holder[key] = rng.choice([*PARTS, json.loads(json.dumps(holder))])
    except (ValueError, TypeError, IndexError, RecursionError):
        return atheris.Mutate(data, max_size)
    lines[at] = json.dumps(reply).encode()
    return b"\n".join(lines)[:max_size] if seed % 2 else atheris.Mutate(data, max_size)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, code in enumerate(SEEDS):
            runner = Runner(code, Rules(shared=["f"]))
            replies = [runner.read(), *(runner.run(*call) for call in TASK.calls)]
            Path(corpus, str(number)).write_text("\n".join(replies))
        runner = Runner("pass", Rules(DATA_SETUP, draws=True))
        replies = [runner.read(), *(runner.run(*call) for call in DATA_TASK.calls)]
        Path(corpus, "data").write_text("\n".join(replies))
        atheris.Setup([*sys.argv, corpus], judge_replies, custom_mutator=mutate)
        atheris.Fuzz()
