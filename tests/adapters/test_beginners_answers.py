"""Untidy answers to ordinary tasks on tables and figures, and what their writers are told."""

import functools

import pytest
import yaml

from support.courses import ROOT, mostly_exhaustive
from support.in_process import Task

pytestmark = pytest.mark.filterwarnings("ignore:Glyph")

TASKS = yaml.safe_load((ROOT / "tests/data/verdicts/data_answers.yaml").read_text("utf-8"))
FIGURE_TASKS = ("bars", "lines", "program", "fit")


@functools.cache
def task(name):
    return Task(**TASKS[name]["exercise"])


def answers(kind):
    """Figures take longest, so only the first few answers that draw are in the usual run."""
    found = []
    for name, each in TASKS.items():
        pairs = [(name, answer) for answer in each[kind]]
        found += mostly_exhaustive(pairs, 3) if name in FIGURE_TASKS else pairs
    return found


@pytest.mark.parametrize("which", answers("right"), ids="-".join)
def test_a_right_answer_passes_however_it_is_written(which):
    name, answer = which
    told = task(name).tell(TASKS[name]["right"][answer])
    assert told.passed, told.text


@pytest.mark.parametrize("which", answers("wrong"), ids="-".join)
def test_a_wrong_answer_is_told_what_is_wrong_and_nothing_of_a_hidden_case(which):
    name, answer = which
    wrong = TASKS[name]["wrong"][answer]
    told = task(name).tell(wrong["code"])
    assert not told.passed
    assert wrong["says"] in told.text
    assert "SECRET" not in told.text
