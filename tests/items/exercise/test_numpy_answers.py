"""Answers in NumPy get their diagnosis from an exercise that has no `mistakes`."""

import pytest
import yaml

from support.courses import ROOT
from support.in_process import Task

TRIAL = yaml.safe_load((ROOT / "tests/data/answers/numpy_scores.yaml").read_bytes())


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_answers_for_precision_and_recall_get_their_verdict_and_diagnosis():
    task = Task(**TRIAL["exercise"])
    told = {name: task.tell(each["code"]) for name, each in TRIAL["answers"].items()}
    assert {name: (each.passed, each.diagnoses) for name, each in told.items()} == {
        name: ("fault" not in each, each.get("named", []))
        for name, each in TRIAL["answers"].items()
    }
