import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.dummy import DummyClassifier

from support.course_code import solution
from support.course_figures import (
    assert_explained,
    assert_printed_and_quoted,
    assert_quoted,
    question,
)
from support.course_runs import listing_output, output_of, run_cell
from support.scored_samples import quickly

LESSON = "who-pays"
LABEL = st.sampled_from("abc")
LABELS = st.lists(LABEL, min_size=1, max_size=8)
PAIRS = st.lists(st.tuples(LABEL, LABEL), min_size=1, max_size=12)


@quickly
@given(PAIRS, st.permutations("abcd"))
def test_confusion_matrix_agrees_with_scikit_learn(pairs, labels):
    actual, predicted = map(list, zip(*pairs, strict=True))
    expected = metrics.confusion_matrix(actual, predicted, labels=labels).tolist()
    assert solution("confusion-matrix")["confusion_matrix"](actual, predicted, labels) == expected


@quickly
@given(LABELS, LABELS)
@example(["b", "a"], ["b"])
def test_majority_baseline_agrees_with_scikit_learn(train, test):
    dummy = DummyClassifier(strategy="most_frequent").fit([[0]] * len(train), train)
    assert solution("majority-baseline")["majority_baseline"](train, test) == {
        "label": dummy.predict([[0]])[0],
        "accuracy": pytest.approx(dummy.score([[0]] * len(test), test)),
    }


@pytest.mark.filterwarnings("ignore:y_pred contains classes", "ignore:A single label")
@quickly
@given(PAIRS)
@example([("a", "a"), ("a", "b")])
def test_balanced_accuracy_agrees_with_scikit_learn(pairs):
    actual, predicted = map(list, zip(*pairs, strict=True))
    got = solution("balanced-accuracy")["balanced_accuracy"](actual, predicted)
    assert got == pytest.approx(metrics.balanced_accuracy_score(actual, predicted))


@pytest.mark.parametrize(
    ("output", "figures"),
    [
        ("accuracy  99.19%\nrecall    88.19%\nprecision 11.16%", ["99.19%", "88.19%", "11.16%"]),
        ("share    0.114%\naccuracy 99.89%\nerrors   127 vs 907", ["0.114%", "99.89%", 127, 907]),
        ("model    0.890\nalways 0 0.950", ["0.890", "0.950"]),
        ("other 0.2\n", ["0.2"]),
        ("accuracy 0.84\nlate     0.30", ["0.84", "0.30"]),
        ("balanced 0.58", ["0.58"]),
        ("0.86    50\nB    0.95       0.39   155", [50, 155]),
    ],
)
def test_the_text_quotes_what_the_cells_print(output, figures):
    assert_printed_and_quoted(LESSON, output, *figures)


def test_the_fraud_figures_are_scikit_learns():
    actual, counts = [1, 1, 0, 0], [112, 15, 892, 110_341]
    detector, nothing = (
        metrics.balanced_accuracy_score(actual, predicted, sample_weight=counts)
        for predicted in ([1, 0, 1, 0], [0, 0, 0, 0])
    )
    assert_quoted(LESSON, f"{sum(counts):,}", f"{detector:.2f}", f"{nothing:.2f}")


def test_the_model_draws_with_the_baseline_at_the_share_that_the_text_gives():
    assert "model    0.875\nalways 0 0.875" in run_cell(LESSON, share=0.125).printed
    assert_quoted(LESSON, 0.125)


def test_recall_moves_accuracy_by_one_point_when_positives_are_one_in_a_hundred():
    assert "model    0.901" in run_cell(LESSON, share=0.01, recall=1).printed
    assert "model    0.891" in run_cell(LESSON, share=0.01, recall=0).printed


def test_the_two_models_draw_when_a_miss_costs_four():
    costs = [line.split()[-1] for line in run_cell(LESSON, miss_cost=4).printed.splitlines()[1:]]
    assert costs == ["170", "170"]
    assert_quoted(LESSON, 4)


def test_the_text_quotes_what_the_listing_prints():
    assert listing_output(LESSON) == "[[0 1 0]\n [0 1 0]\n [0 3 0]]\n0.33\n"
    assert_quoted(LESSON, "0.33")


def test_the_quiz_has_its_arithmetic_right():
    assert output_of(question(LESSON, "baseline-prints").code) == f"{1 / 4}\n"
    assert_explained(LESSON, "class-recall", 15 / 20, f"{15 / 25:.2f}", answer=15 / 20)
    constant = metrics.balanced_accuracy_score([0] * 7 + [1, 2, 3], [0] * 10)
    assert_explained(LESSON, "constant-answer", constant, answer=constant)


def test_the_quiz_orders_the_models_by_their_cost():
    models = question(LESSON, "order-by-cost").order.values()
    counts = [eval(f"dict({next(iter(text.versions.values()))})") for text in models]
    costs = [each["FP"] + 10 * each["FN"] for each in counts]
    assert costs == sorted(set(costs))
    assert_explained(LESSON, "order-by-cost", *costs)
