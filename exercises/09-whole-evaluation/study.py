"""What this lesson's code shares: the data, a trainer, folds, and three summaries."""

import csv
import math

import numpy as np


def load(split):
    """The features and the labels of the "train" or the "test" rows."""
    with open("breast-cancer.csv", encoding="utf-8", newline="") as file:
        table = np.array([row[1:] for row in csv.reader(file) if row[0] == split], dtype=float)
    return table[:, 1:], table[:, 0].astype(int)


class Model:
    """Scaling and logistic regression, both fitted on the given rows alone.

    Call it with unscaled rows to get their scores. `w[0]` is the intercept.
    """

    def __init__(self, X, y, C=1.0):
        self.mean = X.mean(axis=0)
        self.std = np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), 1)
        self.w = _descend(self._design(X), y, C)

    def __call__(self, X):
        return _sigmoid(self._design(X) @ self.w)

    def _design(self, X):
        return np.insert((X - self.mean) / self.std, 0, 1, axis=1)


def _sigmoid(z):
    """This form cannot overflow."""
    return 0.5 + 0.5 * np.tanh(z / 2)


def _descend(A, y, C):
    """Gradient descent with momentum: the same weights as Newton's method, in many more steps."""
    penalty = np.r_[0, np.full(A.shape[1] - 1, 1 / C)]
    rate = 1 / (np.linalg.eigvalsh(A.T @ A)[-1] / 4 + 1 / C)
    w = velocity = np.zeros(A.shape[1])
    streak = 0
    for _ in range(50_000):
        push = streak / (streak + 3) * velocity
        ahead = w + push
        slope = (_sigmoid(A @ ahead) - y) @ A + penalty * ahead
        if slope @ slope < 1e-12:
            return ahead
        velocity = push - rate * slope
        w = w + velocity
        # Momentum that has begun to carry the weights uphill is dropped.
        streak = 0 if slope @ velocity > 0 else streak + 1
    raise ValueError("the fit did not converge: try a smaller C")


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
