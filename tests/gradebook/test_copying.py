"""Answers that look alike."""

import ast
from collections import Counter

import pytest
import yaml

from chalkcell.gradebook.report.code_shape import shape_of
from chalkcell.gradebook.report.copying import LONG_CODE, is_rare
from support.courses import DOUBLE, ROOT, make_course, write
from support.deciding import SmallClass
from support.handing_in import hand_in

CODE = """\
def double(n):
    parts = []
    for step in range(2):
        if step >= 0: parts.append(n)
    parts.sort(reverse=n < 0)
    total = 0
    for part in parts:
        total += part
    assert total == n + n, f"not {total}"
    return total
"""
ESSAY = (
    "The Moon pulls the near side of the Earth harder than it pulls the far side, "
    "so the sea bulges out on both of them."
)


def disguised(code):
    """With other names, a comment, and Python's own layout."""
    tree = ast.parse(code)
    names = [each for each in ast.walk(tree) if isinstance(each, ast.Name)]
    arguments = [each for each in ast.walk(tree) if isinstance(each, ast.arg)]
    own = {x.id for x in names if isinstance(x.ctx, ast.Store)} | {x.arg for x in arguments}
    for name in names:
        name.id = f"my_{name.id}" if name.id in own else name.id
    for argument in arguments:
        argument.arg = f"my_{argument.arg}"
    return "# My own work\n" + ast.unparse(tree)


def independent_answers():
    """Model-written, each from the prompt alone."""
    data = ROOT / "tests/data"
    for path in [data / "answers/evaluate.yaml", *data.glob("verdicts/beginners_answers/*")]:
        entries = yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
        yield [x["code"] for x in (entries.values() if isinstance(entries, dict) else entries)]


def test_answers_that_were_written_apart_give_no_lead():
    for answers in independent_answers():
        long = Counter(each for each in map(shape_of, answers) if each.length >= LONG_CODE)
        assert set(long.values()) <= {1}


def test_names_comments_and_layout_do_not_hide_a_copy():
    copy = CODE.replace("total", "sum").replace("    ", "\t").replace('"', "'")
    copy = copy.replace("(n):\n", '(\n n,\n):  # Mine\n\t"""Doubles."""\n\n').replace(
        ": p", ":\n\t\t\tp"
    )
    assert shape_of(copy) == shape_of(CODE) == shape_of(disguised(CODE))


def test_nor_do_spare_brackets_or_a_variable_that_was_named_like_a_field():
    code = "def f(key, rows):\n    a, b = sorted(rows, key=key), rows.key\n    return a, not b\n"
    assert shape_of(disguised(code)) == shape_of(code)


@pytest.mark.parametrize(
    ("old", "new"),
    [(">=", ">"), ("+= part", "+= n"), ("    return", "        return"), ("append", "extend")],
)
def test_another_program_has_another_shape(old, new):
    assert shape_of(CODE.replace(old, new)).fingerprint != shape_of(CODE).fingerprint


def test_what_the_starter_gave_does_not_make_an_answer_long():
    assert shape_of(CODE).length >= LONG_CODE
    assert shape_of(disguised(CODE), CODE.replace("return total", "...")).length == 2


@pytest.mark.parametrize("part", ["(", "f'{", '"\\', "if x:", "\0\ud800", "\n ", "type A[T] = t'{"])
def test_any_text_has_a_shape(part):
    assert shape_of(part * 5_000).fingerprint


def test_an_answer_that_many_gave_is_not_rare():
    sizes = [(2, 2), (4, 30), (5, 30), (15, 300), (16, 300), (4, 4), (1, 300)]
    assert [is_rare(*each) for each in sizes] == [True, True, False, True, False, False, False]


def test_copies_are_shown_to_the_teacher_alone_and_cost_nothing(tmp_path):
    group = SmallClass(tmp_path)
    make_course(group.course, double=DOUBLE)
    short = "The Moon."
    given = {"../c": (CODE, ESSAY), "con": (disguised(CODE), ESSAY.upper().replace(" ", "  "))}
    for at, (id, (code, why)) in enumerate(given.items()):
        answers = {"double": {"code": code}, "quiz": {"why": why}}
        write(tmp_path, {f"in/{at}.json": hand_in(id, answers)})
    group.hands_in("a", why=short)
    group.hands_in("b", why=short)
    grades = group.grade()
    leads = {each["item"]: each["learners"] for each in grades.results["look_alikes"]}
    assert leads == {"double": ["../c", "con"], "quiz/why": ["../c", "con"]}
    assert grades.column()["../c"] == "1"
    assert "Example con" not in grades.feedback("../c")
    files = sorted(group.out.glob("answers/*/double.py"))
    assert [path.read_text() for path in files] == [code for code, _ in given.values()]
