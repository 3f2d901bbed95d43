"""The guide's exercises need pandas, so they are not built with the rest of the manual."""

import re

import pytest
import yaml

from support.courses import ROOT
from support.in_process import Task

GUIDE = (ROOT / "docs/data-science.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", GUIDE)


EXERCISES = {each["title"]: each for each in map(yaml.safe_load, blocks("yaml"))}


@pytest.mark.parametrize("title", EXERCISES)
def test_each_exercise_passes_its_solution_and_no_empty_answer(title):
    task = Task(**EXERCISES[title])
    assert task.tell(EXERCISES[title]["solution"]).passed
    assert not task.tell("pass").passed


def test_the_answers_are_judged_as_the_guide_says():
    assert Task(**EXERCISES["Rain by month"]).tell(blocks("python")[0]).passed
    exercise = EXERCISES["Mean price"]
    told = Task(**exercise).tell(exercise["solution"].replace(".mean()", ".median()"))
    assert " ".join(blocks("text")[0].split("✗")[1].split()) in told.text
