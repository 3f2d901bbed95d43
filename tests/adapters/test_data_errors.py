"""Errors with arrays, tables and figures, in plain words."""

import re
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

from chalkcell_grader.errors.data.data_advice import DATA_ADVICE
from chalkcell_grader.errors.explanations import explain
from chalkcell_grader.errors.tracebacks import LEARNER_FILE, describe
from chalkcell_grader.words import Words
from support.in_process import Task, words_of

_TEXT = (Path(__file__).parents[1] / "data/beginners_data_errors.txt").read_text("utf-8")
SETUP = _TEXT.partition("\n== ")[0]
PROGRAMS = re.findall(r"(?m)^== ([\w-]+): (.*)\n((?:(?!== ).+\n)+)", _TEXT)


def test_each_error_gets_its_own_advice():
    wrong = []
    for cause, said, code in PROGRAMS:
        exec(SETUP, names := {})
        with pytest.raises(Exception) as caught:
            exec(compile(code, LEARNER_FILE, "exec"), names)
        error = describe(caught.value, code)
        text = words_of(explain(error, code, Words({})))
        if (error.cause or "none") != cause or said not in text:
            wrong.append(f"{code}is {error.cause!r}, not {cause}:\n{text}")
    plt.close("all")
    assert not wrong, "\n\n".join(wrong)


def test_all_advice_has_a_program_that_earns_it():
    assert {cause for cause, _, _ in PROGRAMS if cause.startswith("data-")} == {*DATA_ADVICE}
    assert len(PROGRAMS) == _TEXT.count("\n== ")


def test_the_columns_of_a_hidden_case_are_not_named():
    task = Task(
        "def first(table):\n    return int(table.iloc[0, 0])",
        ["first(pd.DataFrame({'shown': [1]}))"],
        hidden=["first(pd.DataFrame({'secret': [2]}))"],
        setup="import pandas as pd",
    )
    told = task.tell("def first(table):\n    return table['shown'][0]").text
    assert "Line 2 raised KeyError" in told
    assert "secret" not in told
    told = task.tell("def first(table):\n    return table['other'][0]").text
    assert "Its columns are ['shown']" in told
    assert "secret" not in told
