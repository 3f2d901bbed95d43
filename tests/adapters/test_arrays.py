import datetime
import json
import math

import numpy as np
import pytest
from scipy import sparse

from chalkcell_grader.adapters.numpy_summary import summary_of
from chalkcell_grader.data_values.summaries import BLOCK, WEIGHTS, Steps, sampled, summarise
from chalkcell_grader.judging.answer_key import Case, Key
from chalkcell_grader.judging.compare import Strictness, same
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.values import PastLimit, decode, encode, for_authors, to_wire
from support.courses import mostly_exhaustive
from support.in_process import Task

SETUP = "import numpy as np"
SIZE = 101_000  # Just enough to be summarised.
UNSAMPLED = sorted({*range(SIZE)} - {*sampled(SIZE)})


def plain(value, **rules):
    return decode(json.loads(json.dumps(encode(value, Rules(**rules)))))


SMALL = [
    np.array(2.5),
    np.array([True, False]),
    np.arange(6, dtype="uint8").reshape(2, 3),
    np.array([0.1, math.inf], "float32"),
    np.array([1, "a", None, [2]], object),
    np.array([(1, 2.5, "a")], [("n", "i4"), ("x", "f8"), ("s", "U3")]),
    np.ma.masked_equal([1, 0, 3], 0),
    np.array(["2024-02-29", "NaT"], "datetime64[D]"),
    np.array(["2024-02-29T10:00"], "datetime64[ns]"),
    np.array([1j, 2]),
    np.zeros((0, 3)),
    np.float16(0.5),
    np.arange(3000.0).reshape(30, 100).T,
    np.arange(3000, dtype=">i4"),
    np.arange(3000) % 3 == 0,
    np.ma.masked_less(np.arange(3000), 5),
]


@pytest.mark.parametrize("array", SMALL, ids=lambda it: f"{it.dtype}{it.shape}")
def test_an_array_is_its_list_to_an_answer_a_fingerprint_and_compare(array):
    value, listed = plain({"a": [array]}), plain({"a": [array.tolist()]})
    assert same(value, listed) and same(listed, value)
    assert to_wire(decode(to_wire(value))) == to_wire(value)
    assert Key([Case("hidden", "f()", expected=value, args=(value,))]).for_fingerprint() == (
        Key([Case("hidden", "f()", expected=listed, args=(listed,))]).dumps()
    )
    given = for_authors(value)
    assert given == listed and type(given["a"][0]) is type(listed["a"][0])


@pytest.mark.parametrize("size", [3, 3000, SIZE])
def test_under_exact_types_an_array_matches_only_an_array_of_its_kind(size):
    exact, whole = Strictness(exact_types=True), np.arange(size)
    expected = plain(whole, exact_types=True)
    assert same(plain(whole.astype("int32"), exact_types=True), expected, exact)
    assert not same(plain(whole * 1.0, exact_types=True), expected, exact)
    assert not same(whole.tolist(), expected, exact)


def test_one_moment_matches_in_any_unit():
    moment = np.array(["2024-02-29T10:00"], "datetime64[ns]")
    assert same(plain(moment.astype("datetime64[s]")), plain(moment))
    assert same(plain(moment), plain([datetime.datetime(2024, 2, 29, 10)]))
    assert not same(plain(moment + 1), plain(moment.astype("datetime64[s]")))


def test_a_sparse_array_matches_its_dense_form():
    assert same(plain(sparse.csr_array(np.eye(3))), plain(np.eye(3)))
    with pytest.raises(PastLimit):
        encode(sparse.csr_array((10**6, 10**6)))


def test_a_column_in_place_of_a_flat_array_is_told_both_shapes():
    task = Task("def f(n): return np.zeros(n)", ["f(12)"], hidden=["f(77)"], setup=SETUP)
    told = task.tell("def f(n): return np.zeros((n, 1))")
    assert told.diagnoses == ["wrong-shape"]
    assert "the shape (12, 1), but it should have (12,)" in told.text
    told = task.tell("def f(n): return np.zeros((n, 1) if n > 20 else n)")
    assert "wrong shape" in told.text and "77" not in told.text


def test_lists_alone_are_never_told_of_a_shape():
    told = Task("def f(): return [0, 0]", ["f()"]).tell("def f(): return [[0], [0]]")
    assert "shape" not in told.text and not told.passed


def test_a_changed_argument_and_a_part_of_a_result_are_named():
    solution = "def f(a):\n    a -= 1\n    return {'sums': a.sum(axis=0), 'size': a.size}"
    task = Task(solution, ["a = np.ones((2, 3)); f(a), a"], setup=SETUP)
    assert not task.tell(solution.replace("a -= 1", "a = a - 1")).passed
    told = task.tell(solution.replace("axis=0", "axis=0, keepdims=True"))
    assert "In f(a)['sums']:\nYour result has the shape (1, 3)" in told.text


@pytest.fixture(scope="module")
def images():
    return Task(
        "def scale(x): return x / 255",
        ["scale(pixels(200))"],
        hidden=["scale(pixels(1300))"],
        mistakes={"256": ("255", "256")},
        setup=f"{SETUP}\ndef pixels(n): return np.random.default_rng(n).integers(0, 256, (n, 784))",
    )


@pytest.mark.parametrize(
    "result", ["x * (1 / 255)", "np.asfortranarray(x) / 255.0", "[row / 255 for row in x]"]
)
def test_a_million_numbers_are_compared(images, result):
    assert images.tell(f"def scale(x): return {result}").passed


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("return x / 256", "says:256"),
        ("return x / 254", "The first values that differ:\n[0, 0]"),
        ("return x.T / 255", "the shape (784, 200), but it should have (200, 784)"),
        ("return x[0] / 255", "the shape (784,)"),
        ("y = x / 255; y[123, 45] += 1e-8; return y", "between [122, 608] and [124, 63]"),
        ("y = x / 255; y[1000:1001, 45] = np.nan; return y", "about:1The result is wrong."),
    ],
)
def test_a_wrong_large_array_is_told_where(images, body, says):
    told = images.tell(f"def scale(x): {body}")
    assert not told.passed and says in told.text


def test_the_key_for_a_million_numbers_is_small(images):
    assert len(images.key.dumps()) < 550_000


def test_compare_gets_all_of_a_large_array_and_of_its_arguments():
    compare = "def compare(got, expected, args): return got[::-1] == args[0] == expected[::-1]"
    solution = "def f(x): return x[::-1]"
    task = Task(solution, [f"f(np.arange({SIZE}))"], setup=SETUP, compare=compare)
    assert task.tell("def f(x): return x.tolist()[::-1]").passed
    assert not task.tell("def f(x): return x").passed


def test_an_array_past_the_limit_is_refused_before_it_is_read():
    with pytest.raises(PastLimit):
        encode(np.broadcast_to(0.0, (10**5, 10**4)))


@pytest.mark.parametrize(
    "bounds",
    mostly_exhaustive([(1e-9, 1e-9), (1e-6, 0), (1e-3, 1e-3), (0, 0.01), (0.05, 1e-12)], 2),
    ids=str,
)
def test_a_summary_accepts_all_within_the_tolerance_and_no_number_well_past_it(bounds):
    rng, strictness = np.random.default_rng(0), Strictness(*bounds)
    right = rng.normal(size=SIZE) * 10.0 ** rng.integers(-12, 8, SIZE)
    right[rng.choice(SIZE, 30)] = [0, math.inf, math.nan] * 10
    allowed = np.maximum(bounds[0] * abs(np.nan_to_num(right, posinf=0)), bounds[1])
    expected, coarse = (plain(right, tolerances=bounds) for _ in range(2))
    coarse.shrink(coarse=True)
    noisy = right + allowed * rng.choice([-0.99, 0.99], SIZE)
    assert all(same(plain(noisy, tolerances=bounds), it, strictness) for it in (expected, coarse))
    for at in rng.choice([it for it in UNSAMPLED if np.isfinite(right[it]) and right[it]], 6):
        wrong = right.copy()
        wrong[at] += 2.5 * allowed[at] * rng.choice([-1, 1])
        assert not same(plain(wrong, tolerances=bounds), expected, strictness)


def test_under_a_wide_tolerance_one_wrong_number_fails_a_generated_case():
    solution = "def f(n):\n    a = np.ones(n)\n    return a"
    task = Task(solution, ["f(3)"], [f"f({SIZE})"], setup=SETUP, tolerance=0.01)
    wrong = solution.replace("return", f"a[{UNSAMPLED[5]}:][:1] = 1.1\n    return")
    assert task.tell(solution).passed and not task.tell(wrong).passed


def test_generated_cases_are_held_to_the_tolerance_in_a_key_that_stays_small():
    solution = "def f(n):\n    a = np.ones(n)\n    return a"
    task = Task(solution, ["f(3)"], [f"f({SIZE + n})" for n in range(12)], setup=SETUP)
    assert not task.tell(solution.replace("return", "a[77_777:][:1] += 1e-8\n    return")).passed
    exact = [bool(case.expected.parts[0].bits) for case in task.key.cases[1:]]
    assert exact[0] and exact == sorted(exact, reverse=True) and exact.count(True) <= 5


def test_no_two_numbers_can_change_places_unseen_by_a_sum():
    assert len({abs(each) for each in WEIGHTS if each % 2}) == BLOCK


def test_a_wrong_shape_is_shown_row_by_row():
    task = Task("def f(a): return a / 3", ["f(np.arange(6).reshape(2, 3))"], setup=SETUP)
    told = task.tell("def f(a): return a.T / 3").text
    assert "[[0.0, 1.0],\n [0.333333, 1.33333],\n [0.666667, 1.66667]]" in told


def test_large_integers_and_truth_values_are_compared_exactly():
    whole = np.arange(SIZE) + 10**15
    expected = plain(whole)
    expected.shrink(coarse=False)
    assert same(plain(whole.astype(float)), expected)
    whole[UNSAMPLED[7]] += 1
    assert not same(plain(whole), expected)
    assert not same(plain(whole % 2), plain(whole % 2 == 1))


@pytest.mark.parametrize("dtype", ["bool", "int16", "float32", "float64", "complex128"])
def test_numpy_and_plain_python_make_the_same_summary(dtype):
    numbers = (np.random.default_rng(1).normal(size=(70, 50)) * 300).astype(dtype)
    if dtype.startswith(("float", "complex")):
        numbers[0, :4] = math.nan, math.inf, -math.inf, 7
        numbers[1] *= 1 + (1j if dtype[0] == "c" else 0)
    slowly = summarise(numbers.ravel().tolist(), numbers.shape, Steps.of(1e-6, 1e-3))
    assert repr(summary_of(numbers, "", (1e-6, 1e-3)).wire()) == repr(slowly.wire())
