"""Answers that were written in a notebook."""

import pytest

from support.in_process import Task


@pytest.fixture(scope="module")
def program():
    return Task("print(int(input()) * 2)", [{"input": "2"}, {"input": "5"}])


@pytest.mark.parametrize(
    ("code", "passed"),
    [
        ("n = int(input())\ndisplay(n)\nprint(n * 2)", True),
        ("display(int(input()) * 2)", True),
        ("%matplotlib inline\n!pip install numpy\nprint(int(input()) * 2)", True),
        ("display(int(input()) * 3)", False),
        ("n = int(input())\ndisplay(n * 2)\nprint(n)", False),
    ],
)
def test_display_may_print_the_result_or_only_let_the_learner_look(program, code, passed):
    assert program.tell(code).passed == passed


def test_a_function_and_its_solution_may_use_notebook_habits():
    task = Task("%matplotlib inline\ndef f(n):\n    display(n)\n    return n + 1", ["f(1)", "f(2)"])
    assert task.tell("def f(n): return n + 1").passed
    assert task.tell("def f(n):\n    display(n, n)\n    return n + 1\ndisplay(f(7))").passed
    assert task.tell("%matplotlib inline\ndef f(n):\n    return n / 0").line == 3


def test_an_answer_that_must_write_display_is_not_given_one():
    task = Task("def display(n):\n    print(n)", ["display(1)", "display(2)"])
    assert task.tell("def display(n):\n    print(n)").passed
    assert not task.tell("def show(n):\n    print(n)").passed
