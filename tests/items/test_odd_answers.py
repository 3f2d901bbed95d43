"""Answers and exercises that are easy to misjudge get their right verdict from `grade`."""

import pytest

from support.verdict_lists import VerdictList

pytestmark = pytest.mark.slow

ODD = VerdictList("odd_answers.yaml")


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("odd")
    return ODD.graded(ODD.course(folder / "course"), folder)


@pytest.mark.parametrize("name", ODD.judged)
def test_the_verdict_is_right(name, graded):
    assert graded[name] == ODD.judged[name]["should"]


@pytest.mark.parametrize("answers", [ODD, VerdictList("hard_answers.yaml")], ids=["odd", "hard"])
def test_an_exercise_that_could_not_be_judged_is_refused_with_the_cause(answers, tmp_path):
    for name, said in answers.refusals(tmp_path).items():
        assert answers.refused[name]["should"] in said
