import math

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from sklearn import metrics

from support.course_code import solution
from support.course_figures import (
    assert_explained,
    assert_printed_and_quoted,
    assert_quoted,
    question,
)
from support.course_runs import listing_output, output_of, run_cell
from support.scored_samples import quickly

LESSON = "no-value"
BIT = st.integers(0, 1)
PAIRS = st.lists(st.tuples(BIT, BIT), min_size=1, max_size=10)
CONVENTION = st.sampled_from([0.0, 1.0, math.nan])
SCORE = st.sampled_from([0.1, 0.3, 0.5, 0.9])


@quickly
@given(PAIRS, CONVENTION)
@example([(0, 0)], math.nan)
@example([(1, 0)], 1.0)
@example([(0, 1)], 1.0)
def test_f1_agrees_with_scikit_learn(pairs, zero_division):
    actual, predicted = map(list, zip(*pairs, strict=True))
    expected = metrics.f1_score(actual, predicted, zero_division=zero_division)
    got = solution("f1")["f1"](actual, predicted, zero_division)
    assert got == pytest.approx(expected, nan_ok=True)


@quickly
@given(PAIRS, st.sampled_from([0.25, 0.5, 1, 2, 3]), CONVENTION)
@example([(0, 0)], 2, 1.0)
@example([(1, 0)], 2, 1.0)
@example([(0, 1)], 0.5, math.nan)
def test_f_beta_agrees_with_scikit_learn(pairs, beta, zero_division):
    actual, predicted = map(list, zip(*pairs, strict=True))
    expected = metrics.fbeta_score(actual, predicted, beta=beta, zero_division=zero_division)
    counts = map(pairs.count, [(1, 1), (0, 1), (1, 0)])
    got = solution("f-beta")["f_beta"](*counts, beta, zero_division)
    assert got == pytest.approx(expected, nan_ok=True)


@quickly
@given(st.lists(st.tuples(BIT, SCORE), min_size=1, max_size=6), SCORE)
def test_diagnose_names_a_cause_exactly_when_f1_is_zero(rows, threshold):
    actual, scores = map(list, zip(*rows, strict=True))
    f1 = metrics.f1_score(actual, [int(s >= threshold) for s in scores], zero_division=0)
    cause = solution("diagnose")["diagnose"](actual, scores, threshold)
    assert (cause == "f1 above zero") == (f1 > 0)


@pytest.mark.parametrize(
    ("output", "figures"),
    [
        ("0      0.42\n1      0.82\nskip   0.70\npooled 0.75", ["0.42", "0.82", "0.70", "0.75"]),
        ("False False\nTP FP FN  F1\n3  1  2   6/9\n0  0  4   0/4\n0  3  4   0/7", [0]),
        ("R 0.5  F 0.64\nB  P 0.5  R 0.9  F 0.64", ["0.64"]),
        ("1.0\npositives 4\nflagged   0", ["1.0", 4]),
        ("scores 0.02 - 0.42\nTP 0 FP 0 FN 4", ["0.42"]),
        ("'Faulty': 11, 'faulty': 1}\n{0: 199, 1: 1}", [11, 1]),
    ],
)
def test_the_text_quotes_what_the_cells_print(output, figures):
    assert_printed_and_quoted(LESSON, output, *figures)


def test_beta_decides_which_model_leads():
    def scores(beta):
        return [line.split()[-1] for line in run_cell(LESSON, beta=beta).printed.splitlines()]

    assert scores(2) == scores(0.5)[::-1] == ["0.55", "0.78"]
    assert_quoted(LESSON, *scores(2))


def test_the_model_that_is_tested_on_one_class_is_the_one_that_the_text_describes():
    names = run_cell(LESSON, "kept = ").names
    assert (sum(names["predicted"]), len(names["predicted"])) == (8, 10)
    assert metrics.precision_score(names["actual"], names["predicted"]) == 0.5


def test_a_lower_threshold_rescues_the_silent_model():
    assert "F1 0.86" in run_cell(LESSON, threshold=0.3).printed
    assert_quoted(LESSON, 0.3, 0.86)


def test_the_text_quotes_what_the_listing_prints():
    assert listing_output(LESSON) == "0.0 0.0\n1.0 0.0\nnan 0.0\n0.56\n"
    assert_quoted(LESSON, 0.56)


def test_the_quiz_has_its_arithmetic_right():
    silent = metrics.f1_score([1] * 6, [0] * 6, zero_division=1.0)
    assert_explained(LESSON, "f1-with-convention", answer=silent)
    assert output_of(question(LESSON, "silent-alert").code) == "2\n"
    pooled = (2 + 2) / (2 + 8)
    assert_explained(LESSON, "pooled-precision", f"{pooled:.2f}", answer=pooled)
