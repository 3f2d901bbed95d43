"""Feedback names the fields of a tuple, in words that the learner has been given."""

import pytest

from support.in_process import Task

SOLUTION = "def span(xs):\n    low, high = min(xs), max(xs)\n    return low, high"
WRONG = "def span(xs): return 0.5, max(xs) * 2"
NAMED_TUPLE = "from collections import namedtuple\nSpan = namedtuple('Span', 'least most')"


def labels(task, code=WRONG, language="en"):
    """Of the two rows of the result's table."""
    rows = task.tell(code, language).text.split("\n")[-2:]
    return [row.rsplit(" ", 2)[0] for row in rows]


@pytest.mark.parametrize(
    ("prompt", "names"),
    [
        ("Write `span(xs)`, which returns `(least, most)`.", ["least", "most"]),
        ("Return the pair (least value,\nmost value).", ["least value", "most value"]),
        ("Return the low and the High.", ["low", "high"]),
        ("Return the low end and the other.", ["low", "[1]"]),
        ("Return both ends.", ["[0]", "[1]"]),
        ("A day is `(date, rain)`. Return both ends.", ["[0]", "[1]"]),
        ("Return both ends of a list of `(date, rain)`.", ["[0]", "[1]"]),
        ("Return both ends (in order, of course).", ["[0]", "[1]"]),
        ("Return what `divmod(a, b)` does not.", ["[0]", "[1]"]),
        ("Return `(a, b, c)` without `c`.", ["[0]", "[1]"]),
        ("Return `(a, b)`, or return `(b, a)`.", ["[0]", "[1]"]),
    ],
)
def test_names_come_from_the_prompt(prompt, names):
    assert labels(Task(SOLUTION, ["span([2, 5])"], prompt=prompt)) == names


def test_names_come_from_the_starter():
    starter = 'def span(xs):\n    """Returns (first, last)."""'
    assert labels(Task(SOLUTION, ["span([2, 5])"], starter=starter)) == ["first", "last"]


def test_names_come_from_a_named_tuple_only_if_learners_know_of_it():
    solution = "def span(xs): return Span(min(xs), max(xs))"
    assert labels(Task(solution, ["span([2, 5])"], setup=NAMED_TUPLE)) == ["least", "most"]
    assert labels(Task(f"{NAMED_TUPLE}\n{solution}", ["span([2, 5])"])) == ["[0]", "[1]"]


def test_names_come_from_a_solution_that_has_a_notebooks_line():
    task = Task(f"%matplotlib inline\n{SOLUTION}", ["span([2, 5])"], prompt="Give low and high.")
    assert labels(task) == ["low", "high"]


def test_parameters_are_not_used_since_their_order_is_the_answer():
    task = Task("def swap(a, b): return b, a", ["swap(1, 2)"], prompt="Exchange `a` and `b`.")
    assert labels(task, "def swap(a, b): return 7, 7") == ["[0]", "[1]"]


def test_each_function_has_its_own_names():
    prompt = "`span(xs)` returns `(least, most)`. `ends(xs)` returns `(first, last)`."
    ends = "\ndef ends(xs): return xs[0], xs[-1]"
    task = Task(SOLUTION + ends, ["span([2, 5])", "ends([2, 5])"], prompt=prompt)
    assert labels(task, WRONG + ends) == ["least", "most"]
    assert labels(task, SOLUTION + "\ndef ends(xs): return 7, 7") == ["first", "last"]


def test_a_case_that_lists_its_own_fields_names_them_unless_it_is_hidden():
    task = Task("f = abs", ["f(-1), f(-2)"], hidden=["f(-7391), f(3)"])
    assert "f(-1) -1 1\nf(-2) -2 2" in task.tell("f = int").text
    assert "739" not in task.tell("f = lambda n: abs(n) % 9").text


def test_diagnoses_and_hidden_cases_use_the_names():
    task = Task(SOLUTION, ["span([2, 5])"], hidden=["span([-4, -3])"], prompt="Give low and high.")
    swapped = task.tell(SOLUTION.replace("return low, high", "return high, low"))
    assert "low and high of your result have each other's values" in swapped.text
    assert "high has the type str" in task.tell(SOLUTION.replace("max(xs)", "'5'")).text
    assert "is wrong in high." in task.tell(SOLUTION.replace("max(xs)", "max(0, *xs)")).text


def test_names_change_nothing_that_a_saved_pass_depends_on():
    named = Task(SOLUTION, ["span([2, 5])"], prompt="Give low and high.").key
    nameless = Task(SOLUTION, ["span([2, 5])"]).key
    assert named.dumps() != nameless.dumps()
    assert named.for_fingerprint() == nameless.for_fingerprint()
