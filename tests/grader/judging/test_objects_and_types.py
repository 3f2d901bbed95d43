"""Objects compare by what they offer, and types count only where the author says so."""

import itertools

import pytest

from support.in_process import Task

AREA = "    @property\n    def area(self): return self.w * self.h\n"
INIT = "    def __init__(self, w, h): self.w, self.h = w, h\n"
FIELDS = "    w: int\n    h: int\n"
RECTS = {
    "plain": "class Rect:\n" + INIT + AREA,
    "slots": "class Rect:\n    __slots__ = 'w', 'h'\n" + INIT + AREA,
    "stored": "class Rect:\n    def __init__(self, w, h): self.w, self.h, self.area = w, h, w * h",
    "dataclass": "from dataclasses import *\n@dataclass\nclass Rect:\n" + FIELDS + AREA,
    "worked out": "from dataclasses import *\n@dataclass\nclass Rect:\n"
    + FIELDS
    + "    def __post_init__(self): self.area = self.w * self.h",
    "named tuple": "from typing import NamedTuple\nclass Rect(NamedTuple):\n" + FIELDS + AREA,
}


@pytest.mark.parametrize(("solution", "answer"), [*itertools.product(RECTS, repeat=2)])
def test_a_class_matches_however_either_is_written(solution, answer):
    task = Task(RECTS[solution], ["Rect(2, 3)", "[Rect(1, 5)]"])
    assert task.tell(RECTS[answer]).passed
    assert not task.tell(RECTS[answer].replace("w * ", "w + ")).passed


@pytest.mark.parametrize(
    "code",
    [
        "class Dog:\n    legs = 4",
        "class Dog:\n    def __getattr__(self, name): return 4",
        "class Dog(dict):\n    legs = 4",
        "class Dog:\n    def __init__(self): self.legs, self.friend = 4, self",
        "from dataclasses import *\n@dataclass\nclass Dog:\n"
        "    legs: int = field(default=4, compare=False)",
    ],
)
def test_only_what_the_solution_offers_is_asked_of_an_answers_object(code):
    assert Task("class Dog:\n    def __init__(self): self.legs = 4", ["Dog()"]).tell(code).passed


def test_any_class_may_answer_a_named_tuple():
    task = Task("from collections import *\nRect = namedtuple('Rect', 'w h')", ["Rect(2, 3)"])
    assert task.tell("class Rect:\n" + INIT).passed
    assert not task.tell("class Rect:\n" + INIT.replace("= w, h", "= h, w")).passed


def test_a_subclass_of_list_offers_its_attributes_beside_its_items():
    code = "class Bag(list):\n    def __init__(self, owner, *xs): self.owner, self[:] = owner, xs"
    task = Task(code, ["Bag('Ann', 1, 2)"])
    assert task.tell(code).passed
    assert not task.tell(code.replace("= owner, xs", "= None, xs")).passed
    assert not task.tell(code.replace("= owner, xs", "= owner, xs[1:]")).passed
    assert Task("class Bag(list): pass", ["Bag([1])"]).tell("Bag = list").passed


def test_a_large_set_of_objects_is_compared():
    code = (
        "class Point:\n    def __init__(self, x): self.x, self.near = x, [x]\n"
        "def row(n): return {Point(x) for x in range(n)}"
    )
    task = Task(code, ["row(1500)"])
    assert task.tell(code.replace("= x, [x]", "= float(x), (x,)")).passed
    assert not task.tell(code.replace("range(n)", "range(1, n + 1)")).passed


@pytest.mark.parametrize(
    ("expected", "got"),
    [
        ("[1, 2]", "(1, 2)"),
        ("(1, 2)", "[1, 2]"),
        ("[0, 1]", "range(2)"),
        ("range(2)", "[0, 1]"),
        ("[1]", "{1: 0}.keys()"),
        ("2", "2.0"),
        ("2.0", "2"),
        ("{'a': [(1, 2)]}", "{'a': [[1, 2]]}"),
        ("{1: 0}", "{1.0: 0}"),
        ("{1}", "{1.0}"),
    ],
)
def test_types_count_only_under_exact_types(expected, got):
    solution, answer = f"f = lambda: {expected}", f"f = lambda: {got}"
    assert Task(solution, ["f()"]).tell(answer).passed
    exact = Task(solution, ["f()"], exact_types=True)
    assert exact.tell(solution).passed
    assert not exact.tell(answer).passed


def test_under_exact_types_the_wrong_type_is_named():
    told = Task("f = lambda: (1, 2)", ["f()"], exact_types=True).tell("f = lambda: [1, 2]")
    assert "has the type list, but it should be tuple" in told.text


def scored(compare, group="examples"):
    cases = {group: ["score(731)"]}
    compare = f"def compare(got, expected, args):\n    {compare}\n    return got >= 0.9"
    return Task("score = lambda seed: 0.96", **cases, compare=compare)


def test_with_compare_the_solutions_result_is_not_called_expected():
    for code in ("score = lambda seed: 0.86", "score = lambda seed: 1 / 0"):
        assert "0.96" not in scored("pass").tell(code).text


@pytest.mark.parametrize("group", ["examples", "hidden"])
def test_compare_gives_its_own_reason_in_the_learners_language(group):
    task = scored("assert got >= 0.9, {'en': 'Reach 0.9.', 'zh': '要达到 0.9。'}", group)
    assert "Reach 0.9." in task.tell("score = lambda seed: 0.86").text
    assert "要达到 0.9。" in task.tell("score = lambda seed: 0.86", "zh").text
    assert task.tell("score = lambda seed: 0.91").passed


def test_a_reason_shows_nothing_of_a_hidden_case():
    compare, answer = "assert got >= 0.9, f'Too low for {args[0]}.'", "score = lambda seed: 0"
    assert "Too low for 731." in scored(compare).tell(answer).text
    assert "731" not in scored(compare, "hidden").tell(answer).text
