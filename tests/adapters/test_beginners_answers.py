"""Untidy answers to ordinary tasks on tables and figures, and what their writers are told."""

import functools

import pytest
import yaml

from support.courses import ROOT
from support.in_process import Task

pytestmark = pytest.mark.filterwarnings("ignore:Glyph")

TASKS = yaml.safe_load((ROOT / "tests/data/verdicts/data_answers.yaml").read_text("utf-8"))


@functools.cache
def task(name):
    return Task(**TASKS[name]["exercise"])


def answers(kind):
    return [(name, answer) for name, each in TASKS.items() for answer in each[kind]]


@pytest.mark.parametrize(("name", "answer"), answers("right"))
def test_a_right_answer_passes_however_it_is_written(name, answer):
    told = task(name).tell(TASKS[name]["right"][answer])
    assert told.passed, told.text


@pytest.mark.parametrize(("name", "answer"), answers("wrong"))
def test_a_wrong_answer_is_told_what_is_wrong_and_nothing_of_a_hidden_case(name, answer):
    wrong = TASKS[name]["wrong"][answer]
    told = task(name).tell(wrong["code"])
    assert not told.passed
    assert wrong["says"] in told.text
    assert "SECRET" not in told.text
