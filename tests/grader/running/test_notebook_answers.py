"""Answers that were written in a notebook."""

import pytest

from support import in_process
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


def test_display_is_not_silenced_where_that_could_mend_nothing(monkeypatch):
    task, forms, run = Task("def f(n): return n + 1", ["f(1)", "f(2)"]), [], in_process.attempt
    monkeypatch.setattr(in_process, "attempt", lambda *it: forms.append(it[3]) or run(*it))
    assert not task.tell("def f(n):\n    display(n)\n    return n\ndisplay(f(7))").passed
    assert forms == [0, 1]


@pytest.mark.parametrize(
    "body",
    [
        "display(10**9999)",
        "display(type('A', (), {'__repr__': lambda _: items.clear() or ''})())",
        "with contextlib.redirect_stdout(text): display(items)",
    ],
    ids=["raises", "changes-a-value", "redirected"],
)
def test_display_is_silenced_where_it_does_more_than_print(body):
    task = Task("def f(items): return len(items)", ["f([1])", "f([1, 2])"])
    start = "import contextlib, io\ndef f(items):\n    text = io.StringIO()"
    assert task.tell(f"{start}\n    {body}\n    return len(items) + text.tell()").passed
