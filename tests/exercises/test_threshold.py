"""Lesson 5's solutions, explorer and figures, against scikit-learn."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pytest import approx
from sklearn import metrics

from support.course_code import solution
from support.course_figures import assert_explained, assert_quoted
from support.course_runs import listing_output, printed, run_cell
from support.scored_samples import SIX, quickly, samples

LESSON = "threshold"

pytestmark = pytest.mark.filterwarnings("ignore:No positive class found")


def reference_rows(actual, scores):
    precision, recall, thresholds = metrics.precision_recall_curve(actual, scores)
    return list(zip(thresholds, precision, recall, strict=False))[::-1]


@pytest.fixture(scope="module")
def welds():
    names = run_cell(LESSON, "def flagged").names
    cracked, sound = names["cracked"], names["sound"]
    return [1] * len(cracked) + [0] * len(sound), cracked + sound


@quickly
@given(samples())
@example(([0, 0, 0], [0.2, 0.2, 0.9]))
def test_sweep_agrees_with_scikit_learn(sample):
    # With no positives, scikit-learn's curve has recall 1; the course's convention is 0.
    expected = [(t, p, r if any(sample[0]) else 0) for t, p, r in reference_rows(*sample)]
    assert solution("sweep")["sweep"](*sample) == [approx(row) for row in expected]


@quickly
@given(samples(including=[1]), st.sampled_from([0.25, 0.5, 0.85, 1]))
def test_the_chosen_threshold_is_the_best_on_scikit_learns_curve(sample, least):
    _, lowest = max((p, -t) for t, p, r in reference_rows(*sample) if r >= least)
    assert solution("constrained-threshold")["choose_threshold"](*sample, least) == -lowest


@quickly
@given(samples())
@example(([0, 0, 0], [0.2, 0.2, 0.9]))
def test_average_precision_agrees_with_scikit_learn(sample):
    got = solution("average-precision")["average_precision"](*sample)
    assert got == approx(metrics.average_precision_score(*sample))


def test_the_explorer_is_right_at_every_position(welds):
    actual, scores = welds
    rows = reference_rows(*welds)
    for t in (k / 100 for k in range(101)):
        run = run_cell(LESSON, "# slider", t=t)
        pairs = [(a, s >= t) for a, s in zip(actual, scores, strict=True)]
        assert run.pictures[0]["values"] == [[pairs.count((a, p)) for p in (0, 1)] for a in (0, 1)]
        reached = [(r, p) for threshold, p, r in rows if threshold >= t]
        if reached:
            assert run.marked(1) == approx(reached[-1])
        else:
            assert [each["kind"] for each in run.pictures[1]["series"]] == ["line"]


def test_the_text_quotes_the_sweep(welds):
    rows = {t: (f"{p:.2f}", f"{r:.2f}") for t, p, r in reference_rows(*welds)}
    assert "TP 7 FP 4\nprecision {}\nrecall    {}".format(*rows[0.5]) in printed(LESSON)
    assert rows[0.85][0] < rows[0.7][0]
    figures = *rows[0.5], *rows[0.25], rows[0.85][0], rows[0.7][0], rows[0.05][0]
    assert_quoted(LESSON, len(rows), *figures)


def test_the_text_quotes_the_two_choices(welds):
    lines = run_cell(LESSON, "max F1").printed.splitlines()
    assert lines[1].startswith("t 0.55  precision 0.70  recall 0.70")
    assert len(lines[3:]) == 5
    chosen = solution("constrained-threshold")["choose_threshold"](*welds, 0.85)
    assert_quoted(LESSON, "0.55", chosen)


def test_the_text_quotes_the_luck_of_choosing_and_the_float():
    _, _, chosen, _, _, fresh = run_cell(LESSON, "rng.gauss").printed.split()
    assert float(chosen) > float(fresh)
    assert_quoted(LESSON, chosen, fresh, 0.1 + 0.1 + 0.1)


def test_the_table_the_steps_and_the_listing_agree():
    area = f"{metrics.average_precision_score(*SIX):.4f}"
    steps = run_cell(LESSON, "AP {area")
    drawn = list(zip(steps.names["precisions"], steps.names["recalls"], strict=True))[1:]
    assert drawn == [approx(row[1:]) for row in reference_rows(*SIX)]
    assert steps.printed == f"AP {area}\n"
    assert listing_output(LESSON).endswith(f"{area}\n")
    assert metrics.auc(steps.names["recalls"], steps.names["precisions"]) > float(area)
    assert_quoted(LESSON, area)


def test_the_quiz_has_the_right_figures():
    area = metrics.average_precision_score([1, 0, 0, 1, 0], [5, 4, 3, 2, 1])
    assert_explained(LESSON, "compute-average-precision", f"{area:.2f}", answer=area)
    rows = reference_rows([1] * 7, [0.8, 0.3, 0.8, 0.5, 0.3, 0.1, 0.3])
    assert_explained(LESSON, "rows-in-a-sweep", *(t for t, _, _ in rows), answer=len(rows))
