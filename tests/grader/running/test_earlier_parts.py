"""What an answer gets from the earlier answers that it uses."""

import pytest

from support.in_process import run

DOUBLE = "def double(n):\n    return n * 2\n"
QUAD = "def quad(n):\n    return double(double(n))\n"


def part(code, id="double", **more):
    return {"id": id, "code": code, "asked": [id], **more}


def outcome(code, call, *uses, form=0, **rules):
    rules = {"shared": ["quad"], **rules}
    return run(code, [call], form, uses=uses, **rules).outcomes[0]


@pytest.mark.parametrize(
    "earlier",
    [
        DOUBLE + "print(double(int(input('n? '))))",
        "print('hello')\n" + DOUBLE + "exit()",
        DOUBLE + "if __name__ == '__main__':\n    while True: pass",
        DOUBLE + "double = double(4)",
        DOUBLE + "assert double(1) == 3",
        DOUBLE + "int = print = input = BASE = 0",
        "if __name__ == '__main__':\n    def double(n):\n        return n * 2",
        "BASE = 2\ndef helper(n):\n    return n * BASE\ndef double(n):\n    return helper(n)",
    ],
)
def test_an_untidy_answer_gives_its_function_and_spoils_nothing(earlier):
    program = "helper = None\nprint(double(int(input())) + BASE)"
    found = outcome(program, ("", "4\n"), part(earlier), setup="BASE = 10", has_calls=False)
    assert (found.error, found.printed) == (None, "18\n")


def test_each_part_runs_once_and_leaves_the_random_draws_alone():
    first = part("import random\nseen = [random.random()]", "seen")
    second = part("seen.append(1)\nmore = seen", "more", uses=["seen"])
    program = "import random\nprint(len(seen), more is seen, random.random())"
    found = outcome(program, ("", ""), first, second, has_calls=False)
    assert found.printed == "2 True 0.8444218515250481\n"


def test_a_script_that_changes_its_set_up_in_place_gives_the_changed_value():
    earlier = part(
        "marks.sort()\nprint(marks)", "marks", setup="marks = [2, 1]", worked_on=["marks"]
    )
    assert outcome("", "marks", earlier).value == [1, 2]


def test_a_stream_that_an_earlier_answer_kept_works_when_it_is_called():
    echo = "import sys\nask = input\ndef echo(say=sys.stdout.write):\n    say(ask())"
    assert outcome("", ("echo()", "hi\n"), part(echo, "echo")).printed == "hi"


@pytest.mark.parametrize("earlier", ["", "def double(n:", "def double(n):\n    return 0"])
def test_a_pasted_copy_serves_whatever_the_earlier_answer_is(earlier):
    assert outcome(DOUBLE + QUAD, "quad(1), double(1)", part(earlier)).value == (4, 2)


@pytest.mark.parametrize(
    ("earlier", "kind", "line"),
    [
        ("def double(n):\n    return n / 0", "ZeroDivisionError", 2),
        ("\n\ndef double(n:", "SyntaxError", 3),
        ("TWO = int('two')\ndef double(n):\n    return n * TWO", "ValueError", 1),
        ("def twice(n):\n    return n * 2", "NameError", 0),
    ],
)
def test_an_error_is_placed_in_the_part_where_it_arose(earlier, kind, line):
    error = outcome(QUAD, "quad(1)", part(earlier)).error
    assert (error.kinds[0], error.line) == (kind, 2)
    assert [(place.id, place.line) for place in error.parts] == [("double", line)]


def test_forbid_spares_an_earlier_answer_and_its_copy_but_cannot_be_dodged_there():
    double = "def double(n):\n    return sum([n, n])\n"
    earlier = part(f"{double}add = sum\n{QUAD}")
    for code in (QUAD, double + QUAD):
        assert outcome(code, "quad(1)", earlier, forbid=["sum"]).value == 4
    dodge = "def quad(n):\n    return add([n] * 4)"
    assert outcome(dodge, "quad(1)", earlier, forbid=["sum"]).error.kinds[0] == "NameError"


def test_an_earlier_editor_cannot_answer_the_later_part():
    assert outcome("", "quad(1)", part(DOUBLE + QUAD)).error.kinds[0] == "NameError"


def test_classes_and_data_in_both_set_ups_are_made_once():
    setup = "class Box:\n    pass\nshelf = []\nshelf.append(0)"
    store = part("def store():\n    shelf.append(Box())", "store", setup=setup)
    call = "store(); len(shelf), isinstance(shelf[1], Box)"
    assert outcome("", call, store, setup=setup).value == (2, True)


def test_an_earlier_answer_is_also_tried_as_written():
    earlier = part("K = 1\ndef double(n):\n    return n * K\nprint(globals().update(K=2))")
    results = [outcome(QUAD, "quad(1)", earlier, form=form).value for form in (0, 1)]
    assert results == [1, 4]


def test_the_authors_part_stands_in_for_the_learners_helpers_and_pasted_copies_too():
    wrong = "def double(n):\n    return n\n"
    author = part(DOUBLE, replaced=f"{wrong}def again(n):\n    return double(n)")
    code = f"{wrong}def quad(n):\n    return again(double(n))"
    assert outcome(code, "quad(1)", author).value == 4


def test_a_name_that_an_earlier_answer_lacks_is_put_down_to_that_answer():
    error = outcome(QUAD, "quad(1)", part("def twice(n):\n    return n * 2\n")).error
    assert (error.cause, error.details["name"]) == ("not-in-part", "double")
