from collections import Counter
from statistics import mean, pstdev

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn import metrics
from sklearn.model_selection import KFold, train_test_split
from sklearn.preprocessing import StandardScaler

from support.course_code import solution
from support.course_figures import (
    assert_explained,
    assert_printed_and_quoted,
    assert_quoted,
    question,
)
from support.course_runs import listing_output, output_of, run_cell
from support.scored_samples import quickly

LESSON = "trusted-test"
BIT = st.integers(0, 1)
ROWS = st.lists(st.tuples(st.integers(0, 9), BIT), min_size=2, max_size=6)


def wilson(hits, n):
    return tuple(binomtest(hits, n).proportion_ci(method="wilson"))


@quickly
@given(st.lists(st.integers(1, 4), min_size=2, max_size=3), st.integers(1, 3), st.randoms())
def test_stratified_split_takes_as_many_of_each_class_as_scikit_learn(sizes, quarters, rng):
    # The classes divide evenly, since scikit-learn shares out remainders at random.
    labels = [label for label, size in enumerate(sizes) for _ in range(4 * size)]
    rng.shuffle(labels)
    train, test = solution("stratified-split")["stratified_split"](labels, quarters / 4)
    _, expected = train_test_split(labels, test_size=quarters / 4, stratify=labels, random_state=0)
    assert Counter(labels[row] for row in test) == Counter(expected)
    assert sorted(train + test) == list(range(len(labels)))


@quickly
@given(st.integers(1, 20), st.integers(0, 8))
@example(4, 4)
def test_folds_agrees_with_scikit_learn(n, k):
    folds = solution("folds")["folds"]
    try:
        expected = [(list(train), list(test)) for train, test in KFold(k).split(range(n))]
    except ValueError:
        with pytest.raises(ValueError, match="k must"):
            folds(n, k)
    else:
        assert folds(n, k) == expected


@quickly
@given(ROWS, ROWS, ROWS, st.permutations([-0.77, 0.013, 0.77]))
def test_the_repaired_pipeline_agrees_with_scikit_learn(train, valid, test, thresholds):
    assume(len({x for x, _ in train}) > 1)
    scaler = StandardScaler().fit([[x] for x, _ in train])

    def accuracy(rows, threshold):
        scaled = scaler.transform([[x] for x, _ in rows])[:, 0]
        return metrics.accuracy_score([y for _, y in rows], scaled >= threshold)

    best = max(thresholds, key=lambda threshold: accuracy(valid, threshold))
    assert solution("leaky-pipeline")["pipeline"](train, valid, test, thresholds) == pytest.approx(
        {
            "mean": scaler.mean_[0],
            "std": scaler.scale_[0],
            "threshold": best,
            "accuracy": accuracy(test, best),
        }
    )


@quickly
@given(st.lists(st.tuples(st.sampled_from("ab"), BIT, BIT), min_size=1, max_size=12))
@example([("a", 0, 1), ("a", 0, 0), ("b", 1, 1)])
def test_slice_report_agrees_with_scikit_learn_and_scipy(rows):
    groups, actual, predicted = map(list, zip(*rows, strict=True))
    report = solution("slice-report")["slice_report"](groups, actual, predicted, 2)
    assert set(report) == {name for name in groups if groups.count(name) >= 2}
    for name, got in report.items():
        inside = [int(group == name) for group in groups]
        matrix = metrics.confusion_matrix(actual, predicted, labels=[0, 1], sample_weight=inside)
        tp, positives = int(matrix[1, 1]), int(matrix[1].sum())
        assert got == {
            "size": matrix.sum(),
            "positives": positives,
            "recall": tp / positives if positives else None,
            # The lesson rounds z to 1.96.
            "interval": pytest.approx(wilson(tp, positives), abs=1e-4) if positives else None,
        }


@pytest.mark.parametrize(
    ("output", "figures"),
    [
        ("0 positives: 82 / 1000\n2 / 20\n2 / 20\n2 / 20", [82]),
        ("[5.0, 10.0]\nall    mean 8  std 6.6  [1.1, 2.6]", ["5.0", "10.0", "1.1", "2.6"]),
        ("test  0.7\nfresh 0.55", ["0.7", "0.55"]),
        ("0.89 0.3\n", ["0.89"]),
        ("[0.8, 0.85, 0.9, 0.7, 0.8]\nmean 0.81  std 0.07", ["0.7", "0.9", "0.81", "0.07"]),
        ("3/5 = 0.60 [0.23, 0.88]", ["0.60", "0.23", "0.88"]),
        ("60/100 = 0.60 [0.50, 0.69]", ["0.50", "0.69"]),
    ],
)
def test_the_text_quotes_what_the_cells_print(output, figures):
    assert_printed_and_quoted(LESSON, output, *figures)


def test_some_random_test_sets_hold_two_or_three_times_their_share_of_positives():
    assert {2 * 2, 3 * 2} <= set(run_cell(LESSON, "0 positives:").names["found"])


def test_the_text_quotes_what_undersampling_hides():
    false_alarms = round(950 * 0.1)
    assert_quoted(LESSON, f"{40 / (40 + false_alarms):.2f}", false_alarms, false_alarms - 5)


def test_more_tries_never_lower_the_best_test_score():
    best = [
        float(run_cell(LESSON, tries=tries).printed.split()[1]) for tries in (1, 5, 20, 100, 200)
    ]
    assert best == sorted(best)
    assert best[0] < best[-1]


def test_the_listing_prints_a_recall_for_each_fold():
    recalls = listing_output(LESSON).strip("[]\n").split()
    assert [0 < float(each) <= 1 for each in recalls] == [True] * 5


def test_the_quiz_has_its_arithmetic_right():
    assert output_of(question(LESSON, "scale-a-test-value").code) == "3\n"
    assert_explained(LESSON, "scale-a-test-value", 3, 5)
    rounds = sum(0 in train for train, _ in KFold(5).split(range(10)))
    assert_explained(LESSON, "times-trained-on", rounds, answer=rounds)
    interval = [f"{end:.2f}" for end in wilson(6, 8)]
    assert_explained(LESSON, "interval-denominator", *interval, answer=8)


def test_the_quizs_two_models_differ_by_less_than_their_spread():
    models = [0.70, 0.90, 0.75, 0.85, 0.80], [0.80, 0.78, 0.92, 0.72, 0.83]
    assert [round(pstdev(each), 2) for each in models] == [0.07, 0.07]
    assert_explained(LESSON, "read-the-folds", *(f"{mean(each):.2f}" for each in models), 0.07)
