"""Encoding and comparing results. The properties use seeded draws, so they run in Pyodide too."""

import contextlib
import itertools
import json
import math
import random
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from decimal import Decimal
from fractions import Fraction

import pytest

from chalkcell_grader import values
from chalkcell_grader.judging.compare import Strictness, differences, same
from chalkcell_grader.value_text import show
from chalkcell_grader.values import Malformed, PastLimit, decode, encode, to_wire

SCALARS = [None, True, False, 0, 1, -7, 2**53, -(10**40), 0.0, 0.1, -2.5e300, math.inf, 3j]
TEXTS = ["", "1", "召回率", "\ud800", "dict", b"", b"\xff\x00"]


def plain(value):
    return decode(json.loads(json.dumps(encode(value), allow_nan=False)))


def draw(rng, depth=3, hashable=False):
    kinds = [tuple, frozenset] if hashable else [list, tuple, set, dict]
    if depth == 0 or rng.random() < 0.3:
        return rng.choice([*SCALARS, *TEXTS, rng.random(), rng.randrange(-(10**25), 10**25)])
    kind, size = rng.choice(kinds), range(rng.randrange(4))
    if kind is dict:
        return {draw(rng, 1, True): draw(rng, depth - 1) for _ in size}
    return kind(draw(rng, depth - 1, hashable or kind is set) for _ in size)


def spoil(value, rng):
    """The value with one part changed."""
    if isinstance(value, list | tuple) and value:
        at = rng.randrange(len(value))
        return type(value)([*value[:at], spoil(value[at], rng), *value[at + 1 :]])
    if isinstance(value, dict) and value:
        key = rng.choice(list(value))
        return {**value, key: spoil(value[key], rng)}
    return value | {"spoilt"} if isinstance(value, set) else "spoilt"


def draws():
    return [(rng := random.Random(seed), draw(rng)) for seed in range(300)]


def test_a_value_survives_json_and_matches_itself():
    for _, value in draws():
        assert plain(value) == value
        assert same(plain(value), plain(value))
        assert decode(to_wire(plain(value))) == value


def test_any_one_changed_part_is_one_difference_either_way_round():
    for rng, value in draws():
        one, other = plain(value), plain(spoil(value, rng))
        assert len(list(differences(one, other, Strictness()))) == 1
        assert len(list(differences(other, one, Strictness()))) == 1


def test_a_small_value_is_shown_as_python_would_show_it():
    for _, value in draws():
        if len(repr(value)) < 300 and "{" not in repr(value) and "frozenset" not in repr(value):
            assert show(plain(value)) == repr(value)


def test_decoding_damaged_data_gives_a_value_or_one_kind_of_error():
    parts = [None, 1.5, "x", [], {}, ["set", ["list"]], ["int", "zz"], ["dict", 1], ["float", "1"]]
    refused = 0
    for rng, value in draws():
        wire = ["list", encode(value)]
        holder = wire
        while isinstance(holder[at := rng.randrange(len(holder))], list) and rng.random() < 0.8:
            holder = holder[at]
        holder[at] = rng.choice(parts)
        with contextlib.suppress(Malformed):
            refused += 1
            show(decode(wire))
            refused -= 1
    assert 0 < refused < 300


Point = namedtuple("Point", "x y")


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        (0, 0.0),
        (3.0, 3),
        (0.1 + 0.2, 0.3),
        (Fraction(2, 3), 2 / 3),
        (Fraction(10**30, 1), 10**30),
        (Decimal("0.5"), 0.5),
        (math.nan, math.nan),
        ((1, 2), [1, 2]),
        (Point(1, 2), (1, 2)),
        (deque([1]), [1]),
        (range(3), [0, 1, 2]),
        ({1: 2}.keys(), [1]),
        (Counter("aab"), {"b": 1, "a": 2}),
        (OrderedDict(a=1), {"a": 1}),
        (defaultdict(int, a=1), {"a": 1}),
        ({0.1 + 0.2, 1}, {1.0, 0.3}),
        ({(1, "a"), (2, "b")}, frozenset({(2.0, "b"), (1, "a")})),
        ({range(2), (range(1), 5)}, {(0, 1), ((0,), 5)}),
        ({range(2): "low"}, {(0, 1): "low"}),
        ({1.0: "a", (True, 2.0): "b"}, {1: "a", (True, 2): "b"}),
    ],
)
def test_results_that_a_teacher_would_call_the_same_match(got, expected):
    assert same(plain(got), plain(expected))


@pytest.mark.parametrize(
    ("got", "expected", "kind"),
    [
        (True, 1, "type"),
        (1, True, "type"),
        ("0.5", 0.5, "type"),
        (None, 0, "type"),
        ({1}, [1], "type"),
        (math.nan, 0.0, "value"),
        (0.0, math.nan, "value"),
        (10**30 + 1, 10**30, "value"),
        (1e30, 10**30, "value"),
        (10**400, 1.0, "value"),
        (0.6667, 2 / 3, "value"),
        ({True}, {1}, "value"),
        ({range(2)}, {range(3)}, "value"),
        ({iter([1])}, {(1,)}, "value"),
        ([1], [1, 2], "length"),
        ({}, {"a": None}, "missing"),
        ({"a": None}, {}, "extra"),
    ],
)
def test_other_results_differ(got, expected, kind):
    assert [each.kind for each in differences(plain(got), plain(expected), Strictness())] == [kind]


@pytest.mark.parametrize(("got", "expected"), [(True, 1), (0, False), (("a", True), ("a", 1))])
def test_a_truth_value_is_not_a_number_as_a_key_either(got, expected):
    found = differences(plain({got: 5, 7: 7}), plain({expected: 5, 7: 7}), Strictness())
    assert [(each.kind, repr(each.path)) for each in found] == [
        ("missing", repr((expected,))),
        ("extra", repr((got,))),
    ]


def test_an_iterator_stands_only_for_an_iterator():
    assert same(plain([1]), plain(iter([1])))
    assert same(plain(x for x in [1]), plain(iter([1])))
    assert not same(plain(iter([1])), plain([1]))


def nested(depth):
    value = []
    for _ in range(depth - 1):
        value = [value]
    return value


def test_results_past_a_limit_are_refused():
    cyclic = [1]
    cyclic.append({"again": cyclic})
    doubling = []
    for _ in range(60):
        doubling = [doubling, doubling]
    for value, limit in [
        (itertools.count(), "large"),
        (range(10**12), "large"),
        (doubling, "large"),
        ("x" * (values.MAX_CHARACTERS + 1), "large"),
        (1 << (5 * values.MAX_CHARACTERS), "large"),
        (nested(values.MAX_DEPTH + 1), "deep"),
        (cyclic, "cyclic"),
    ]:
        with pytest.raises(PastLimit, match=limit):
            encode(value)


def test_results_at_the_limits_pass():
    for value in (nested(values.MAX_DEPTH), [0] * (values.MAX_ITEMS - 1), 7**20_000):
        assert same(plain(value), plain(value))
        assert len(show(plain(value))) < 500
