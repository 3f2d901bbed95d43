import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from sklearn import metrics

from support.course_code import solution
from support.course_figures import assert_explained, assert_printed_and_quoted, assert_quoted
from support.course_runs import listing_output, run_cell
from support.scored_samples import quickly

LESSON = "beyond-accuracy"
BIT = st.integers(0, 1)


@quickly
@given(st.lists(st.tuples(BIT, BIT), min_size=1, max_size=20))
@example([(0, 0)])
@example([(1, 0)])
@example([(0, 1)])
def test_evaluate_agrees_with_scikit_learn(pairs):
    actual, predicted = map(list, zip(*pairs, strict=True))
    (tn, fp), (fn, tp) = metrics.confusion_matrix(actual, predicted, labels=[0, 1])
    assert solution("evaluate")["evaluate"](actual, predicted) == pytest.approx(
        {
            "tp": tp,
            "fp": fp,
            "fn": fn,
            "tn": tn,
            "accuracy": metrics.accuracy_score(actual, predicted),
            "precision": metrics.precision_score(actual, predicted, zero_division=0),
            "recall": metrics.recall_score(actual, predicted, zero_division=0),
        }
    )
    found = metrics.recall_score(actual, predicted, zero_division=1)
    assert solution("miss-rate")["miss_rate"](actual, predicted) == pytest.approx(1 - found)


@pytest.mark.parametrize(
    ("output", "figures"),
    [
        ("TP 3 FP 1 FN 2 TN 4", [3, 1, 2, 4]),
        ("precision 8/10 = 0.80\nrecall    8/12 = 0.67", ["0.80", "0.67"]),
        ("0.95 0\n", ["0.95"]),
        ("0.80  0.67  0.73  0.73\n0.67  0.80  0.73  0.73", ["0.73"]),
        ("1.00  0.08  0.54  0.15", ["0.54", "0.15"]),
        ("new: 1/4 = 25%\nreturning: 45/46 = 98%\nall: 46/50 = 92%", ["25%", 45, 46, "92%"]),
    ],
)
def test_the_text_quotes_what_the_cells_print(output, figures):
    assert_printed_and_quoted(LESSON, output, *figures)


def test_the_text_quotes_what_the_listing_prints():
    figures = ["[4 1]", "[2 3]", "0.7", "0.75", "0.60", "0.67"]
    assert all(each in listing_output(LESSON) for each in figures)
    assert_quoted(LESSON, *figures)


def test_the_playground_shows_a_higher_threshold_with_lower_precision():
    assert "precision 0.75" in run_cell(LESSON, threshold=0.5).printed
    assert "precision 0.50" in run_cell(LESSON, threshold=0.8).printed


def test_the_playground_fails_only_beyond_its_slider():
    assert "precision 1.00" in run_cell(LESSON, threshold=0.9).printed
    with pytest.raises(ZeroDivisionError):
        run_cell(LESSON, threshold=1.0)


def test_the_quiz_has_its_arithmetic_right():
    def f1(precision, recall):
        return 2 * precision * recall / (precision + recall)

    assert_explained(LESSON, "read-the-matrix", 7 + 20, 3 + 20, answer=7 + 20)
    assert_explained(LESSON, "compute-precision", 18 / 24, f"{18 / 30:.2f}", answer=18 / 24)
    assert_explained(LESSON, "rarer-positives", f"{400 / 450:.2f}", f"{8 / 107:.2f}")
    assert_explained(LESSON, "baseline-accuracy", 386 / 400, answer=100 * 386 / 400)
    assert_explained(LESSON, "nothing-flagged", 17 / 20)
    assert_explained(LESSON, "compute-f1", f"{f1(0.9, 0.3):.2f}", answer=f1(0.9, 0.3))
    assert_explained(LESSON, "equal-f1", round(f1(0.75, 0.5), 9))
