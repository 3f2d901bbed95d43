"""Lesson 6's solutions, explorers and figures, against scikit-learn."""

import pytest
from hypothesis import given
from pytest import approx
from sklearn import metrics

from support.course_code import solution
from support.course_figures import assert_explained, assert_quoted, question
from support.course_runs import listing_output, run_cell
from support.scored_samples import SIX, quickly, samples

LESSON = "roc-auc"

both_classes = given(samples(including=[0, 1]))


def reference_points(actual, scores):
    fprs, tprs, _ = metrics.roc_curve(actual, scores, drop_intermediate=False)
    return list(zip(fprs, tprs, strict=True))


def welds_of(run):
    cracked, sound = run.names["cracked"], run.names["sound"]
    return [1] * len(cracked) + [0] * len(sound), cracked + sound


def curve(chart):
    line = chart["series"][0]
    return list(zip(line["x"], line["y"], strict=True))


@quickly
@both_classes
def test_roc_points_agree_with_scikit_learn(sample):
    expected = [approx(point) for point in reference_points(*sample)]
    assert solution("roc-points")["roc_points"](*sample) == expected


@quickly
@both_classes
def test_pairs_and_trapezoids_both_give_scikit_learns_auc(sample):
    expected = approx(metrics.roc_auc_score(*sample))
    assert solution("auc")["auc"](*sample) == expected
    assert solution("trapezoid-area")["area"](reference_points(*sample)) == expected


def test_the_explorer_is_right_at_every_position():
    actual, scores = welds_of(run_cell(LESSON, "t = 0.5  #"))
    points = [approx(point) for point in reference_points(actual, scores)]
    for t in (k / 100 for k in range(101)):
        run = run_cell(LESSON, "t = 0.5  #", t=t)
        pairs = [(a, s >= t) for a, s in zip(actual, scores, strict=True)]
        (tn, fp), (fn, tp) = matrix = [[pairs.count((a, p)) for p in (0, 1)] for a in (0, 1)]
        assert run.pictures[0]["values"] == matrix
        assert curve(run.pictures[1]) == points
        assert run.marked(1) == (fp / (fp + tn), tp / (tp + fn))
        assert run.marked(2) == (tp / (tp + fn), tp / (tp + fp) if tp + fp else None)


@pytest.mark.parametrize("copies", [1, 50])
def test_rarer_positives_keep_the_roc_curve_and_lose_precision(copies):
    run = run_cell(LESSON, "copies = 1", copies=copies)
    actual, scores = welds_of(run)
    once = welds_of(run_cell(LESSON, "def rate(scores, t)"))
    assert curve(run.pictures[0]) == [approx(point) for point in reference_points(*once)]
    predicted = [s >= 0.5 for s in scores]
    precision = f"{metrics.precision_score(actual, predicted):.2f}"
    assert run.printed == f"FPR 0.20  TPR 0.70  precision {precision}\n"
    false_alarms = metrics.confusion_matrix(actual, predicted)[0, 1]
    area = f"{metrics.roc_auc_score(actual, scores):.3f}"
    assert_quoted(LESSON, "0.20", "70%", "20%", precision, area)
    if copies > 1:
        assert_quoted(LESSON, false_alarms)


def test_strips_pairs_and_the_listing_give_the_same_area():
    area = f"{metrics.roc_auc_score(*SIX):.4f}"
    strips = run_cell(LESSON, "strips = ")
    assert curve(strips.pictures[0]) == [approx(point) for point in reference_points(*SIX)]
    assert strips.printed == f"AUC {area}\n"
    assert [run_cell(LESSON, "signs = ").printed.count(sign) for sign in ">=<"] == [6, 2, 1]
    listing, predicted = listing_output(LESSON), [s >= 0.5 for s in SIX[1]]
    balanced = f"{metrics.balanced_accuracy_score(SIX[0], predicted):.4f}"
    assert listing.startswith("inf ")
    assert listing.split()[-2:] == [area, balanced]
    assert_quoted(LESSON, area, "7/9", balanced)


def test_the_playground_gives_the_worth_of_one_pair():
    names = run_cell(LESSON, "def rates(scores)").names
    pairs = len(names["positives"]) * len(names["negatives"])
    assert_quoted(LESSON, pairs, 1 / pairs)


@pytest.mark.parametrize(
    ("id", "value"),
    [
        (
            "count-the-pairs",
            metrics.roc_auc_score([1, 1, 0, 0, 0, 0, 0], [0.9, 0.5, 0.7, 0.5, 0.3, 0.2, 0.1]),
        ),
        ("precision-from-rates", 0.9 * 100 / (0.9 * 100 + 0.01 * 100_000)),
    ],
)
def test_the_quiz_has_the_right_figures(id, value):
    asked = question(LESSON, id)
    assert float(asked.number) == approx(value, abs=0.0005)
    assert_explained(LESSON, id, f"{value:.2f}")


def test_the_quiz_orders_the_rankings_by_auc():
    items = question(LESSON, "rank-the-rankings").order.values()
    rankings = [[int(label) for label in item.plain("en").split(",")] for item in items]
    assert [4 * metrics.roc_auc_score(each, [4, 3, 2, 1]) for each in rankings] == [3, 2, 1, 0]
