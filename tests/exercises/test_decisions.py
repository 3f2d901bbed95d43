"""Lesson 8: its solutions agree with scikit-learn, and its figures with its cells."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import confusion_matrix, confusion_matrix_at_thresholds
from sklearn.utils import compute_class_weight

from support.course_code import lesson, solution
from support.course_figures import assert_quoted
from support.course_runs import printed, run_cell
from support.scored_samples import quickly

LESSON = "decisions"
labels = st.integers(0, 1)
prices = st.lists(st.integers(-9, 99), min_size=2, max_size=2)


@quickly
@given(st.lists(st.tuples(labels, labels), min_size=1, max_size=12), st.tuples(prices, prices))
def test_expected_cost_prices_the_confusion_matrix(pairs, costs):
    actual, predicted = map(list, zip(*pairs, strict=True))
    shares = confusion_matrix(actual, predicted, labels=[0, 1], normalize="all")
    got = solution("expected-cost")["expected_cost"](actual, predicted, costs)
    assert got == pytest.approx((shares * costs).sum())


@quickly
@given(st.lists(st.integers(0, 3), min_size=1, max_size=12))
def test_class_weights_are_the_balanced_ones(y):
    classes = np.unique(y)
    weights = compute_class_weight("balanced", classes=classes, y=y)
    expected = dict(zip(classes, weights, strict=True))
    assert solution("class-weights")["class_weights"](y) == pytest.approx(expected)


@quickly
@given(
    st.lists(st.tuples(labels, st.sampled_from([0, 0.3, 0.301, 0.7, 1])), min_size=1, max_size=10),
    st.integers(0, 4),
    st.integers(0, 4),
)
def test_the_cheapest_threshold_is_the_highest_of_the_cheapest(rows, fp_cost, fn_cost):
    actual, scores = map(list, zip(*rows, strict=True))
    _, fps, fns, _, thresholds = confusion_matrix_at_thresholds(actual, scores, pos_label=1)
    totals = dict(zip(thresholds, fps * fp_cost + fns * fn_cost, strict=True))
    totals[math.inf] = sum(actual) * fn_cost
    least = min(totals.values())
    highest = max(threshold for threshold in totals if totals[threshold] == least)
    cheapest = solution("cheapest-threshold")["cheapest_threshold"]
    assert cheapest(actual, scores, fp_cost, fn_cost) == (highest, least)


@pytest.mark.parametrize(
    ("output", "figures"),
    [
        ("old 0.935 0.43 0.58 new 0.975 0.78 0.74", ["0.935", "0.58", "0.975", "0.74"]),
        ("old 1050 new 1450 none 4500 all 9500", ["1050", "1.05", "1450"]),
        ("0.10 9.0 9.0 0.30 27.0 7.0", ["0.10", "0.30", "27.0", "7.0"]),
        ("weight 1 score 0.10 weight 3 score 0.25 weight 9 score 0.50", ["0.10", "0.50"]),
        ("early A 0 B 30 final A 270 B 100", ["270", "100"]),
    ],
)
def test_the_text_quotes_what_the_cells_print(output, figures):
    assert output in " ".join(printed(LESSON).split())
    assert_quoted(LESSON, *figures)


def test_the_text_gives_the_break_even_cost_and_the_balanced_weights():
    (old_fp, old_fn), (new_fp, new_fn) = (60, 5), (10, 15)
    saved = 10 * (old_fp - new_fp)
    break_even = saved / (new_fn - old_fn)
    assert_quoted(LESSON, str(saved))
    honest, fraud = compute_class_weight("balanced", classes=np.arange(2), y=[0] * 950 + [1] * 50)
    assert_quoted(
        LESSON, f"{break_even:.0f}", f"{fraud:.0f}", f"{honest:.2f}", f"{fraud / honest:.0f}"
    )


@pytest.mark.parametrize(("fp", "fn"), [(5, 5), (5, 200), (100, 5), (100, 200), (20, 180)])
def test_the_explorer_finds_the_threshold_of_the_formula(fp, fn):
    names = run_cell(LESSON, fp_cost=fp, fn_cost=fn).names
    assert names["best"] == round(fp / (fp + fn), 2)


def test_the_quiz_answers_follow_from_the_formulas():
    questions = lesson(LESSON).items["decisions-quiz"].spec.questions
    weights = solution("class-weights")["class_weights"]([1] * 40 + [0] * 360)
    assert float(questions["balanced-weight"].number) == weights[1]
    threshold = float(questions["threshold-from-costs"].number)
    assert threshold * 20 == (1 - threshold) * 5 == 4
