"""Lesson 7's solutions, explorers and figures, against scikit-learn."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn import metrics
from sklearn.calibration import calibration_curve

from support.course_code import solution
from support.course_figures import assert_explained, assert_quoted, question
from support.course_runs import listing_output, run_cell
from support.scored_samples import PROBABILITIES, quickly, samples

LESSON = "calibration"

BINS = st.sampled_from([1, 2, 3, 4, 5, 10])


@quickly
@given(samples(PROBABILITIES))
def test_brier_agrees_with_scikit_learn(sample):
    expected = metrics.brier_score_loss(*sample, pos_label=1, labels=[0, 1])
    assert solution("brier")["brier"](*sample) == approx(expected)


@quickly
@given(samples(PROBABILITIES), BINS)
def test_bins_agree_with_scikit_learn(sample, n_bins):
    observed, predicted = calibration_curve(*sample, n_bins=n_bins, pos_label=1)
    means, shares, sizes = zip(*solution("bins")["reliability"](*sample, n_bins), strict=True)
    assert (means, shares) == (approx(predicted), approx(observed))
    assert sum(sizes) == len(sample[0])


@quickly
@given(samples(PROBABILITIES), BINS)
def test_the_calibrator_maps_scikit_learns_curve_onto_the_diagonal(sample, n_bins):
    observed, predicted = calibration_curve(*sample, n_bins=n_bins, pos_label=1)
    # The mean of probabilities on an edge can land a hair beyond it.
    new = [round(float(p), 9) for p in predicted]
    assert solution("calibrator")["calibrate"](*sample, new, n_bins) == approx(observed)


@pytest.mark.parametrize("size", [20, 100, 2000])
@pytest.mark.parametrize("n_bins", [2, 10, 20])
def test_the_bins_explorer_draws_scikit_learns_curve(size, n_bins):
    names = run_cell(LESSON, "n_bins = 10", size=size, n_bins=n_bins).names
    probabilities, actual = zip(*names["rows"], strict=True)
    observed, predicted = calibration_curve(actual, probabilities, n_bins=n_bins)
    assert (names["xs"], names["ys"]) == (approx(predicted), approx(observed))


def test_auc_never_moves_and_the_calibrated_model_has_the_best_brier_score():
    start = run_cell(LESSON, "stretch = ").names
    for stretch, lean in itertools.product([0.1, 0.9, 1.1, 4], [0.1, 0.9, 1, 5]):
        names = run_cell(LESSON, "stretch = ", stretch=stretch, lean=lean).names
        assert names["auc"] == start["auc"]
        assert names["brier"] > start["brier"]


@pytest.mark.parametrize("sliders", [{}, {"stretch": 0.1}, {"lean": 5}])
def test_the_text_quotes_the_explorer(sliders):
    run = run_cell(LESSON, "stretch = ", **sliders)
    late, on_time = run.names["late"], run.names["on_time"]
    sample = [1] * len(late) + [0] * len(on_time), late + on_time
    auc, brier = f"{metrics.roc_auc_score(*sample):.3f}", f"{metrics.brier_score_loss(*sample):.3f}"
    assert run.printed == f"AUC {auc}  Brier {brier}\n"
    assert_quoted(LESSON, len(sample[0]), auc, brier)


def test_the_text_quotes_the_couriers_figures():
    shares = run_cell(LESSON, "{count:2}").names["shares"]
    repaired = run_cell(LESSON, "def on_test")
    assert repaired.names["table"] == shares
    raw, calibrated, baseline = (line.split()[-1] for line in repaired.printed.splitlines()[-3:])
    assert calibrated < raw < baseline
    assert_quoted(LESSON, f"{shares[0]:.2f}", shares[-1], raw, calibrated, baseline)


def test_the_text_quotes_the_baselines_and_the_listing():
    for positives in 50, 1:
        actual = [1] * positives + [0] * (100 - positives)
        brier = metrics.brier_score_loss(actual, [positives / 100] * 100)
        assert_quoted(LESSON, round(brier, 4))
    figures = listing_output(LESSON).replace("[", " ").replace("]", " ").split()
    assert len(figures) == 7
    assert_quoted(LESSON, *figures)


def test_the_quiz_has_the_right_figures():
    baseline = metrics.brier_score_loss([1] + [0] * 49, [0.02] * 50)
    assert_explained(LESSON, "small-brier", f"{baseline:.4f}")
    constant = metrics.roc_auc_score([1] * 3 + [0] * 7, [0.3] * 10)
    assert float(question(LESSON, "constant-forecast").number) == constant
    bin_number = solution("calibrator")["bin_of"](0.6, 5) + 1
    assert int(question(LESSON, "which-bin").number) == bin_number
