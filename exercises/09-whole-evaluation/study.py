"""What this lesson's code shares: the data, saved models, folds, and three summaries."""

import json
import math

import numpy as np


def load(split):
    """The features and the labels of the "train" or the "test" rows."""
    with open("breast-cancer.csv", encoding="utf-8") as file:
        rows = [line.split(",")[1:] for line in file if line.startswith(f"{split},")]
    table = np.array(rows, dtype=float)
    return table[:, 1:], table[:, 0].astype(int)


class Model:
    """The saved model that was fitted on the given rows, so that no exercise waits for your own.

    There is one for all the training rows, and one for those rows less each of the five folds.
    Call it with unscaled rows to get their scores. `w[0]` is the intercept.
    """

    def __init__(self, X, y, C=1.0):
        checksum = ((1 + np.asarray(y)) @ X).sum()  # The same in any order of the rows.
        with open("fitted-models.json", encoding="utf-8") as file:
            found = [each for each in json.load(file) if abs(each["checksum"] - checksum) < 0.001]
        if not found or C != 1:
            raise ValueError(
                "study.Model is saved only for C = 1 and the training rows, whole or less one fold"
            )
        self.mean, self.std, self.w = (np.array(found[0][key]) for key in ("mean", "std", "w"))

    def __call__(self, X):
        z = np.insert(self.scaled(X), 0, 1, axis=1) @ self.w
        return 0.5 + 0.5 * np.tanh(z / 2)  # This form of the score cannot overflow.

    def scaled(self, X):
        return (X - self.mean) / self.std


def folds(y, k=5):
    """A fold number for each row. Each class is dealt out in turn, like cards."""
    fold = np.zeros(len(y), dtype=int)
    fold[np.argsort(y, kind="stable")] = np.arange(len(y)) % k
    return fold


def auc(y, scores):
    """Both classes must be present."""
    gaps = scores[y == 1, None] - scores[y == 0]
    return float(np.sign(gaps).mean() + 1) / 2


def average_precision(y, scores):
    """There must be a positive."""
    return float(np.mean([y[scores >= score].mean() for score in scores[y == 1]]))


def interval(hits, n):
    """Wilson's 95% confidence interval for the share hits / n."""
    z = 1.96
    reach = z * math.sqrt(hits * (n - hits) / n + z**2 / 4)
    return tuple(float(hits + z**2 / 2 + side) / (n + z**2) for side in (-reach, reach))
