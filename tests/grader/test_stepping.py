"""Stepping through a case shows what the check saw."""

import pytest

from chalkcell_grader.fresh import Modules
from chalkcell_grader.words import Words
from chalkcell_kernel.stepping import record
from in_process import run


def step(code, **request):
    modules = Modules()  # A worker is rolled back after each job.
    try:
        return record(Words({}), code, **request)
    finally:
        modules.restore()


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("def f(): return 1\nprint(f(), input())", None),
        ("def f(): return input()\nf()", "first\nsecond\n"),
        ("import random\ndef f(): return random.randint(1, 10**6)\nf()", None),
    ],
)
def test_trials_at_the_bottom_do_not_change_the_case(code, typed):
    (checked,) = run(code, [("f()", typed)]).outcomes
    recording = step(code, call="f()", typed=typed or "")
    assert recording["blocks"] == []
    assert recording["steps"][-1]["returned"] == repr(checked.value)


def test_what_is_typed_is_shown_after_its_prompt():
    assert step("print(input('Name? ') * 2)", typed="ab\n")["printed"] == "Name? ab\nabab\n"
