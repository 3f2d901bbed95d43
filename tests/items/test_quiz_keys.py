"""The keys that decide a quiz's marks, as authors type them."""

import pytest

from support.courses import make_course
from support.reading import problems_in, spec_in

HEAD = "title: Q\nquestions:\n  q:\n    ask: Which\n    "
CHOICES = "choices: {a: A, b: B, c: C}\n    "
ORDER = "order: {a: A, b: B, c: C}\n    "


def question(folder, keys):
    return spec_in(make_course(folder, x=HEAD + keys)).questions["q"]


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ("accept: def, lambda", "write 'def, lambda' for one, or ['def', 'lambda'] for 2"),
        ("accept: [是，对]", "['是', '对']"),
        ("accept: 是、对、没错", "['是', '对', '没错']"),
        ("accept: len(), size()", "['len()', 'size()']"),
        ("accept: [yes, true; right]", "['true', 'right']"),
        ("accept: [max(a, b)]", "ends this text at the comma after `max(a`"),
        ("accept: [1,000]", "ends this text at the comma after `1`"),
        (CHOICES + "answer: a\n    also_right: d", "a choice's id, or a list of them: a, b, c"),
        (CHOICES + "answer: a\n    also_right: [[b, c]]", "a choice's id"),
        (CHOICES + "answer: a\n    also_right: {b: c}", "such as `[b, c]`"),
        (CHOICES + "answer: [a, b]\n    also_right: c", "goes with one `answer`"),
        (ORDER + "also_right: [b, a]", "every id once, as in `[a, b, c]`"),
        (ORDER + "also_right: [[b, a, a]]", "every id once"),
        (CHOICES + "answer: a\n    partial: true", "needs a list as `answer`"),
        ("number: 1\n    match_case: true", "belongs only to a question with `accept`"),
        ("rubric: {a: {text: A, points: 2}}\n    points: 3", "sum of its rubric, here 2"),
        ("accept: def\n    also_right: lambda", "add the other texts to `accept`"),
    ],
)
def test_a_key_that_would_mark_wrongly_is_refused_on_its_line(tmp_path, keys, advice):
    [problem] = problems_in(make_course(tmp_path, x=HEAD + keys))
    assert problem.startswith(f"x.yaml:{5 + keys.count(chr(10))}: ")
    assert advice in problem


@pytest.mark.parametrize(
    ("typed", "accepted"),
    [
        ("'Hello, world'", ["Hello, world"]),
        ("\n      - 你好，世界", ["你好，世界"]),
        ("max(a, b)", ["max(a, b)"]),
        ("1,000", ["1,000"]),
        ("x,", ["x,"]),
        ("[1,2]", ["1", "2"]),
        ("[(, )]", ["(", ")"]),
    ],
)
def test_a_comma_that_can_mean_only_one_thing_is_read(tmp_path, typed, accepted):
    assert question(tmp_path, f"accept: {typed}").accept == accepted


@pytest.mark.parametrize(
    ("keys", "right"),
    [
        (CHOICES + "answer: a\n    also_right: B", ["a", "b"]),
        (CHOICES + "answer: a\n    also_right: [a，c、b]", ["a", "c", "b"]),
        (CHOICES + "answer: a\n    also_right:", ["a"]),
        (ORDER + "also_right: [b, a, c]", ["abc", "bac"]),
        (ORDER + "also_right:\n      - [b，a，c]\n      - [C, a, b]", ["abc", "bac", "cab"]),
    ],
)
def test_also_right_is_read_as_it_was_meant(tmp_path, keys, right):
    assert ["".join(ids) for ids in question(tmp_path, keys).right_ids] == right


@pytest.mark.parametrize("id", ["first", "order", "choices", "questions", "mistakes", "accept"])
def test_a_questions_id_has_no_bearing_on_how_it_is_read(tmp_path, id):
    head = HEAD.replace("  q:", f"  {id}:")
    joined = make_course(tmp_path / "joined", x=head + "code: >\n      a = 1\n      print(a)\n")
    [problem] = problems_in(joined)
    assert "start it with `code: |`" in problem
    typed = head + "choices:\n      甲：A\n      answer: [1，2]\n    answer: 甲\n"
    options = spec_in(make_course(tmp_path / "typed", x=typed)).questions[id].options
    assert [text.original for text in options.values()] == ["A", "[1，2]"]
