"""Lesson 9: its data, solutions and figures agree with scikit-learn."""

import contextlib
import csv
import runpy
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn import metrics
from sklearn.datasets import load_breast_cancer
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from support.course_code import COURSE, inside, lesson, prose, solution
from support.course_figures import assert_quoted
from support.course_runs import output_of, printed
from support.scored_samples import quickly

LESSON = "whole-evaluation"
FOLDER = COURSE / f"09-{LESSON}"
study = SimpleNamespace(**runpy.run_path(str(FOLDER / "study.py")))

scores = st.sampled_from([0.0, 0.3, 0.301, 0.7, 0.9])
thresholds = scores | st.just(1.0)
pairs = st.lists(st.integers(-4, 4), min_size=2, max_size=2)


@st.composite
def labelled(draw, values):
    """Labels of both classes, and a value for each."""
    y = draw(st.permutations([0, 1, *draw(st.lists(st.integers(0, 1), max_size=7))]))
    return np.array(y), np.array([draw(values) for _ in y])


def regression(C=1.0):
    return LogisticRegression(C=C, solver="newton-cg", tol=1e-9)


def wilson(hits, n):
    return tuple(binomtest(int(hits), int(n)).proportion_ci(method="wilson"))


@pytest.fixture(scope="module")
def real():
    """The whole evaluation, done by scikit-learn."""
    data = load_breast_cancer()
    X, y = data.data, 1 - data.target
    parts = train_test_split(np.arange(len(y)), test_size=0.2, stratify=y, random_state=42)
    train, test = map(np.sort, parts)
    model = make_pipeline(StandardScaler(), regression()).fit(X[train], y[train])
    folds = PredefinedSplit(study.folds(y[train]))
    out_of_fold = cross_val_predict(model, X[train], y[train], cv=folds, method="predict_proba")
    return SimpleNamespace(
        names=list(data.feature_names),
        X=X,
        y=y,
        train=train,
        test=test,
        model=model,
        scores=model.predict_proba(X[test])[:, 1],
        out_of_fold=out_of_fold[:, 1],
    )


@pytest.fixture(scope="module")
def rows():
    with open(FOLDER / "breast-cancer.csv", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def assert_printed(text):
    assert text in " ".join(printed(LESSON).split())


def test_the_file_is_scikit_learns_data_and_split(real, rows):
    assert list(rows[0]) == ["split", "malignant", *real.names]
    assert [[float(row[name]) for name in real.names] for row in rows] == real.X.tolist()
    assert [int(row["malignant"]) for row in rows] == real.y.tolist()
    for split, expected in [("train", real.train), ("test", real.test)]:
        assert [at for at, row in enumerate(rows) if row["split"] == split] == expected.tolist()


def test_the_lesson_credits_the_data():
    for text in prose(LESSON).values():
        for credit in ["Wolberg", "Mangasarian", "UCI", "10.24432/C5DW2B", "CC BY 4.0"]:
            assert credit in text


def test_both_ways_of_reading_give_the_same_rows(real, rows):
    for split, at in [("train", real.train), ("test", real.test)]:
        with contextlib.chdir(FOLDER):
            loaded = study.load(split)
        for X, y in [loaded, solution("read-split")["read_split"](rows, split)]:
            assert np.array_equal(X, real.X[at])
            assert np.array_equal(y, real.y[at])


def test_both_ways_of_fitting_give_scikit_learns_weights(real):
    X, y = real.X[real.train], real.y[real.train]
    expected = pytest.approx([*real.model[-1].intercept_, *real.model[-1].coef_[0]], abs=1e-5)
    scaled, _ = solution("scale-features")["scale"](X, X)
    assert solution("fit-logistic")["fit"](scaled, y, 1) == expected
    with contextlib.chdir(FOLDER):
        assert study.Model(X, y).w == expected


def test_each_saved_model_is_scikit_learns_in_any_order_of_its_rows(real, monkeypatch):
    monkeypatch.chdir(FOLDER)
    X, y = real.X[real.train], real.y[real.train]
    assert study.Model(X, y)(real.X[real.test]) == pytest.approx(real.scores, abs=1e-5)
    for k in range(5):
        held = study.folds(y) == k
        model = study.Model(X[~held][::-1], y[~held][::-1])
        assert model(X[held]) == pytest.approx(real.out_of_fold[held], abs=1e-5)
    for other in [(X[held], y[held]), (X, 1 - y), (X[:, :1], y), (X, y, 0.1)]:
        with pytest.raises(ValueError, match="saved only for"):
            study.Model(*other)


def test_the_saved_model_stands_in_for_unsolved_parts_as_the_text_says():
    cells = lesson(LESSON).pages["en"].cells
    cell = next(each for each in cells if "def train" in each.code)
    code = cell.code.replace("model = train(", "train = study.Model\nmodel = train(")
    with inside(FOLDER):
        assert output_of(code) in printed(LESSON)
    assert all("`train = study.Model`" in text for text in prose(LESSON).values())


@quickly
@given(st.lists(st.integers(0, 1), min_size=1, max_size=9))
def test_the_baseline_is_the_most_frequent_class(y):
    got = solution("count-classes")["count_classes"]([{"malignant": str(each)} for each in y])
    assert got["baseline"] == pytest.approx(DummyClassifier().fit(y, y).score(y, y))


@quickly
@given(st.lists(pairs, min_size=1, max_size=4), st.lists(pairs, min_size=1, max_size=3))
def test_scaling_agrees(train, test):
    scaler = StandardScaler().fit(train)
    got = solution("scale-features")["scale"](np.array(train), np.array(test))
    assert np.vstack(got) == pytest.approx(scaler.transform(train + test))


@quickly
@given(labelled(pairs), st.sampled_from([0.1, 1, 10]))
def test_newtons_method_agrees(data, C):
    y, X = data
    model = regression(C).fit(X / 2, y)
    got = solution("fit-logistic")["fit"](X / 2, y, C)
    assert got == pytest.approx([*model.intercept_, *model.coef_[0]], abs=1e-5)


def test_scores_by_hand_agree(real):
    scaler, model = real.model
    w = [*model.intercept_, *model.coef_[0]]
    score = solution("score-by-hand")["score"]
    got = [score(row, scaler.mean_, scaler.scale_, w) for row in real.X[real.test]]
    assert got == pytest.approx(real.scores)


@quickly
@given(labelled(scores), thresholds)
def test_counts_curves_and_the_report_agree(data, threshold):
    y, scores = data
    flags = scores >= threshold
    (tn, fp), (fn, tp) = matrix = metrics.confusion_matrix(y, flags).tolist()
    precision, recall, *_ = metrics.precision_recall_fscore_support(
        y, flags, average="binary", zero_division=1
    )
    assert solution("mask-counts")["confusion"](y, scores, threshold) == matrix
    points = solution("both-curves")["curve_points"](y, scores, threshold)
    assert points == {"roc": (fp / (fp + tn), recall), "pr": (recall, precision)}
    assert solution("evaluation-report")["report"](y, scores, threshold, 2, 3) == {
        "rows": len(y),
        "share": (tp + fn) / len(y),
        "matrix": matrix,
        "precision": precision if flags.any() else None,
        "recall": recall,
        "interval": pytest.approx(wilson(tp, tp + fn), abs=1e-4),
        "auc": pytest.approx(metrics.roc_auc_score(y, scores)),
        "brier": pytest.approx(metrics.brier_score_loss(y, scores)),
        "cost": 2 * fp + 3 * fn,
        "baseline_cost": min(2 * (tn + fp), 3 * (tp + fn)),
    }
    expected = metrics.average_precision_score(y, scores)
    assert study.average_precision(y, scores) == pytest.approx(expected)


@quickly
@given(labelled(scores), thresholds, st.lists(st.sampled_from([0.5, 1, 2]), max_size=2))
def test_stressed_recall_agrees(data, threshold, factors):
    y, X = data
    got = solution("stress-test")["stress"](lambda rows: rows, X, y, threshold, factors)
    assert got == [metrics.recall_score(y, X * factor >= threshold) for factor in factors]


def highest_threshold(y, scores, min_recall):
    _, recalls, thresholds = metrics.precision_recall_curve(y, scores)
    return thresholds[recalls[:-1] >= min_recall].max()


@quickly
@given(labelled(scores), st.sampled_from([0.5, 0.75, 1]))
def test_the_threshold_for_a_recall_agrees(data, min_recall):
    y, X = data
    choose = solution("cv-threshold")["cv_threshold"]
    got = choose(X, y, study.folds(y, 2), lambda *_: lambda rows: rows, min_recall)
    assert got == highest_threshold(y, X, min_recall)


def test_the_cross_validated_threshold_agrees_on_the_real_data(real):
    X, y = real.X[real.train], real.y[real.train]
    with contextlib.chdir(FOLDER):
        got = solution("cv-threshold")["cv_threshold"](X, y, study.folds(y), study.Model, 0.97)
    assert got == pytest.approx(highest_threshold(y, real.out_of_fold, 0.97), abs=1e-5)


def test_the_text_gives_the_sizes(real):
    y = real.y
    assert_quoted(LESSON, len(y), y.sum(), len(real.train), len(real.test), y[real.test].sum())
    assert_quoted(LESSON, round(100 * y.mean()), round(100 - 100 * y.mean()))
    assert_quoted(LESSON, f"{1 - y[real.test].mean():.2f}")
    assert_printed("step 6 w 3.4536 step 7 w 3.4536")


def test_the_figures_at_the_default_threshold_are_scikit_learns(real):
    y, flags = real.y[real.test], real.scores >= 0.5
    assert metrics.confusion_matrix(y, flags).tolist() == [[71, 1], [3, 39]]
    for name, value in {
        "accuracy": metrics.accuracy_score(y, flags),
        "precision": metrics.precision_score(y, flags),
        "recall": metrics.recall_score(y, flags),
        "F1": metrics.f1_score(y, flags),
        "AUC": metrics.roc_auc_score(y, real.scores),
        "AP": metrics.average_precision_score(y, real.scores),
        "Brier": metrics.brier_score_loss(y, real.scores),
    }.items():
        assert_printed(f"{name} {value:.4f}")
        assert_quoted(LESSON, f"{value:.3f}" if name == "precision" else f"{value:.4f}")
    wrong = real.scores[flags != y]
    assert (abs(wrong - 0.5) < 0.01).sum() == 2
    assert_printed(f"row 12 actual 1 {wrong.min():.3f}")
    assert_quoted(LESSON, f"{wrong.min():.3f}")
    assert real.scores[y == 1].min() >= 0.06, "the quiz says that 0.06 misses nothing"
    assert len(set(real.scores)) == len(y), "the cell that draws the curves allows no ties"


def test_the_threshold_is_the_cheapest_on_the_training_rows(real):
    y = real.y[real.train]
    flags = real.out_of_fold >= np.arange(100)[:, None] / 100
    fp, fn = flags[:, y == 0].sum(axis=1), (~flags)[:, y == 1].sum(axis=1)
    cost = fp + 9 * fn
    assert np.flatnonzero(cost == cost.min()).tolist() == [24]
    for k in [10, 24, 50]:
        assert_printed(f"{k / 100:.2f} FP {fp[k]} FN {fn[k]} cost {cost[k]}")
        assert_quoted(LESSON, cost[k])
    assert_quoted(LESSON, 0.24, fp[24], (y == 0).sum())


def test_the_written_report_is_true(real):
    X, y = real.X[real.test], real.y[real.test]
    report = solution("evaluation-report")["report"](y, real.scores, 0.24, 1, 9)
    (tn, fp), (fn, tp) = report["matrix"]
    for text in prose(LESSON).values():
        assert f"TN {tn}, FP {fp}, FN {fn}, TP {tp}" in text.replace("，", ", ")
    assert_quoted(
        LESSON, *(f"{report[key]:.3f}" for key in ["recall", "precision", "auc", "brier"])
    )
    assert_quoted(LESSON, *(f"{end:.2f}" for end in report["interval"]))
    assert_quoted(LESSON, report["cost"], report["baseline_cost"], 9 * y.sum())

    assert_printed(f"matrix {[[int(tn), int(fp)], [int(fn), int(tp)]]} recall {tp / y.sum():.3f}")
    assert_printed(f"1.00 {tp} {fn} {fp} {report['auc']:.4f}")
    assert_printed(f"cost {report['cost']} FP {fp} FN {fn}")

    small = real.scores[(y == 1) & (X[:, 0] < 15)] >= 0.24
    low, high = (f"{end:.2f}" for end in wilson(small.sum(), len(small)))
    assert_printed(f"small {small.sum()}/{len(small)} {low} to {high}")
    assert_quoted(LESSON, small.sum(), len(small), low, high)

    lower = real.model.predict_proba(X * 0.9)[:, 1]
    misses = (lower[y == 1] < 0.24).sum()
    assert metrics.roc_auc_score(y, lower) == pytest.approx(report["auc"])
    assert f"misses from {fn} to {misses}." in prose(LESSON)["en"]
    assert f"漏报从 {fn} 个增加到 {misses} 个" in prose(LESSON)["zh"]


def test_running_the_fitting_exercise_makes_the_errors_that_it_promises(capsys, monkeypatch):
    spec = lesson(LESSON).items["fit-logistic"].spec
    trial = spec.starter[spec.starter.index("if __name__") :].replace("import study", "")
    monkeypatch.chdir(FOLDER)
    exec(spec.solution + trial, {"__name__": "__main__", "study": study})
    assert capsys.readouterr().out == "errors: 4\n"


def test_the_reflection_has_its_arithmetic_right():
    found, false_alarms = 100 * 41 / 42, 9900 / 72
    figures = [f"{found:.0f}", f"{false_alarms:.0f}", f"{found / (found + false_alarms):.2f}"]
    (question,) = lesson(LESSON).items["reflection"].spec.questions.values()
    for text in question.why.versions.values():
        assert [each for each in figures if each not in text] == []
