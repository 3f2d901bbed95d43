"""On seeded random results, whatever a pattern's message claims is true of every case."""

import random

from chalkcell_grader.judging.answer_key import Case, Key
from chalkcell_grader.judging.judge import judge
from chalkcell_grader.running.outcomes import Attempt, Outcome, Precheck

CHANGES = [
    lambda items: items,
    lambda items: items[::-1],
    lambda items: items[1:],
    lambda items: items[:-1],
    lambda items: items[:1],
    lambda items: items[-1:],
    lambda items: items[::2],
    lambda items: items[1:] + items[:1],
    lambda items: [*items, 4],
    lambda items: [4, *items],
    lambda items: items * 2,
    lambda items: items + items[:1],
    lambda items: [*dict.fromkeys(items)],
    lambda items: [each + 1 for each in items],
    lambda items: [-each for each in items],
    lambda items: [each * 2 for each in items],
    lambda items: [each - 1 for each in items],
    sorted,
]
CONDITIONS = [
    lambda given: True,
    lambda given: True,
    lambda given: not given,
    lambda given: len(given) == 1,
    lambda given: len(given) > 3,
    lambda given: 0 in given,
    lambda given: min(given, default=0) < 0,
    lambda given: len({*given}) < len(given),
]


def is_within(some, whole):
    return not some or (some[0] in whole and is_within(some[1:], whole[whole.index(some[0]) + 1 :]))


def wrong_by(relation):
    return lambda _, got, due: all(a in (b, relation(b)) for a, b in zip(got, due, strict=True))


# Each is given a failing case's argument, result and expected result.
CLAIMS = {
    "returns-argument": lambda given, got, _: got == given,
    "reversed-items": lambda _, got, due: got == due[::-1],
    "unsorted-items": lambda _, got, due: due in (sorted(got), sorted(got)[::-1]),
    "misordered-items": lambda _, got, due: sorted(got) == sorted(due),
    "repeats-lost": lambda _, got, due: sorted(got) == sorted({*due}),
    "repeats-kept": lambda _, got, due: sorted({*got}) == sorted(due),
    "extra-last-item": lambda _, got, due: got == [*due, got[-1]],
    "extra-first-item": lambda _, got, due: got == [got[0], *due],
    "missing-last-item": lambda _, got, due: [*got, due[-1]] == due,
    "missing-first-item": lambda _, got, due: [due[0], *got] == due,
    "only-first-item": lambda _, got, due: got == [due[0]],
    "only-last-item": lambda _, got, due: got == [due[-1]],
    "extra-items": lambda _, got, due: is_within(due, got),
    "missing-items": lambda _, got, due: is_within(got, due),
    "one-too-large": wrong_by(lambda due: due + 1),
    "one-too-small": wrong_by(lambda due: due - 1),
    "doubled": wrong_by(lambda due: due * 2),
    "wrong-sign": wrong_by(lambda due: -due),
    "only-empty": lambda given, *_: given == [],
    "only-one-item": lambda given, *_: len(given) == 1,
    "only-ties": lambda given, *_: len({*given}) < len(given),
    "only-zero": lambda given, *_: 0 in given,
    "only-negative": lambda given, *_: min(given) < 0,
}


def diagnoses(rows):
    key = Key([Case("example", f"f({given})", expected=due) for given, _, due in rows])
    outcomes = [Outcome("returned", got) for _, got, _ in rows]
    return judge(key, Attempt("", Precheck(), outcomes)).diagnoses


def inputs(rng, count):
    return [[rng.randint(-1, 12) for _ in range(rng.randint(0, 5))] for _ in range(count)]


def test_a_message_holds_for_every_failing_case_and_a_right_answer_gets_none():
    rng, seen = random.Random(1), set()
    for _ in range(2000):
        right, first, second = rng.choices(CHANGES, k=3)
        applies = rng.choice(CONDITIONS)
        rows = []
        for given in inputs(rng, rng.choice([2, 5, 12, 25])):
            due = right(given)
            got = (second if rng.random() < 0.05 else first)(due) if applies(given) else due
            rows.append((given, got, due))
        failing = [row for row in rows if row[1] != row[2]]
        named = diagnoses(rows)
        assert failing or not named
        for id in named:
            if id == "same-result":
                assert all(got == rows[0][1] for _, got, _ in rows)
            else:
                assert all(CLAIMS[id](*row) for row in failing), (id, rows)
        seen.update(named)
    assert CLAIMS.keys() - seen == set()


def test_failures_at_random_are_seldom_put_down_to_a_kind_of_input():
    rng, named = random.Random(2), 0
    for _ in range(200):
        given = inputs(rng, 30)
        failing = rng.sample(range(30), rng.randint(1, 4))
        named += bool(diagnoses([(it, 9 * (at in failing), 0) for at, it in enumerate(given)]))
    assert named <= 4
