"""Each step shows what held at that moment, and a case shows what the check saw."""

import itertools
import textwrap
from unittest import mock

import pytest

from chalkcell_grader.running.reset import SavedModules
from chalkcell_grader.words import Words
from chalkcell_kernel import display
from chalkcell_kernel.cell_runner import CellRunner
from chalkcell_kernel.stepping import record
from support.in_process import run, words_of


def step(code, earlier=(), **request):
    modules = SavedModules(["time", "random", "numpy.random", display.__name__])  # As a roll-back.
    code = textwrap.dedent(code).strip("\n")
    try:
        runner = CellRunner(mock.Mock(), Words({}), code, earlier)
        for at in range(len(earlier)):
            with pytest.raises(StopIteration, match="finished"):
                runner.run(at, 0, (), False).send(None)
        return record(Words({}), code, earlier, **request)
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
    assert recording["steps"][-1]["value"] == repr(checked.value)


def test_a_case_is_stepped_with_the_authors_names_and_without_the_trials():
    code = "def f(n): return n * RATE\ndata = [9]\nprint(f(1) / 0)"
    rules = {"setup": "RATE, data = 2, [4]", "shared": ["f"]}
    (checked,) = run(code, ["f(data[0])"], **rules).outcomes
    assert step(code, call="f(data[0])", rules=rules)["steps"][-1]["value"] == "8"
    assert checked.value == 8


def test_a_case_that_gives_a_generator_is_stepped_through_its_items():
    told = events(step("def f():\n    yield 1", call="f()"))
    assert told == [("yield", "1"), ("exhausted", None), ("end", "iter([1])")]


def test_a_case_on_a_script_steps_through_the_script():
    recording = step("total = 1\ntotal += 2", call="total")
    assert states(recording, "module") == [{"total": "1"}, {"total": "3"}]


def test_a_whole_program_reads_its_input_in_any_way_and_may_exit():
    recording = step("print(open(0).read().split())\nraise SystemExit", call="", typed="a b\n")
    assert (recording["printed"], recording["blocks"]) == ("['a', 'b']\n", [])


def test_a_case_that_catches_the_end_of_its_input_for_ever_is_cut():
    code = "def f():\n    while True:\n        try: return input()\n        except: pass"
    assert step(code, call="f()")["cut"]


def test_what_is_typed_is_shown_after_its_prompt():
    assert step("print(input('Name? ') * 2)", typed="ab\n")["printed"] == "Name? ab\nabab\n"


def states(recording, kind):
    """The variables of the frames of one kind, each time that they differ."""
    found = [
        {row["name"]: row["text"] for row in frame["variables"]}
        for each in recording["steps"]
        for frame in each["stack"]
        if frame["kind"] == kind
    ]
    return [state for state, _ in itertools.groupby(filter(None, found))]


def changes(recording, kind="module"):
    frames = (frame for each in recording["steps"] for frame in each["stack"])
    rows = (row for frame in frames if frame["kind"] == kind for row in frame["variables"])
    return [row for row in rows if row.get("changed")]


def events(recording):
    steps = recording["steps"]
    return [(each["event"], each["value"]) for each in steps if each["event"] != "line"]


@pytest.mark.parametrize("made", ["[x * k for x in (1, 2)]", "{x: k for x in (1, 2)}"])
@pytest.mark.parametrize(
    ("kind", "around"),
    [("module", "{}"), ("function", "def f():\n    {}\nf()"), ("class", "k = 3\nclass C:\n    {}")],
)
def test_a_comprehensions_names_are_apart_and_the_others_stay_unmarked(kind, around, made):
    recording = step(around.format(f"k = 3; x = 'outer'; ys = {made}"))
    assert states(recording, "comprehension") == [{"x": "1"}, {"x": "2"}]
    assert states(recording, kind)[0] == {"k": "3", "x": "'outer'"}
    marked = sorted(row["name"] for row in changes(recording, kind))
    assert marked in (["k", "x"], ["k", "x", "ys"])  # A class has no step after its last line.


def test_a_generator_expression_shows_only_its_own_names():
    recording = step("def f(k):\n    return sum(x * k for x in (1, 2))\nf(3)")
    assert states(recording, "comprehension") == [{"x": "1"}, {"x": "2"}]
    assert events(recording) == [("return", "9"), ("end", "9")]


BAD = ("raise", "KeyError: 0")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("def f(): return [{}[x] for x in [0]]\nf()", [BAD]),
        ("def f():\n    try: {}[0]\n    finally: x = 1\nf()", [BAD]),
        ("import io\ndef f():\n    with io.StringIO():\n        {}[0]\nf()", [BAD]),
        (
            "def f():\n    try: {}[0]\n    except KeyError: return 1\nx = f()",
            [BAD, ("return", "1")],
        ),
        ("def f():\n    yield 1\nx = list(f())", [("yield", "1"), ("exhausted", None)]),
        (
            "def f():\n    yield 1\n    return 2\nfor x in f(): pass",
            [("yield", "1"), ("return", "2")],
        ),
        ("def f():\n    yield 1\ng = f()\nnext(g)\ng.close()", [("yield", "1")]),
        ("def f():\n    yield 1\ng = f()\nnext(g)\ng.throw(KeyError(0))", [("yield", "1"), BAD]),
        ("def f(): yield from [1]\nx = [*f()]", [("yield", "1"), ("exhausted", None)]),
        ("def f():\n    for x in iter([]): pass\nx = f()", [("return", "None")]),
        ("x = (lambda: 1)()", [("return", "1")]),
        ("import dataclasses\n@dataclasses.dataclass\nclass C:\n    x: int\nc = C(1)", []),
    ],
)
def test_returning_yielding_and_raising_are_told_apart(code, expected):
    told = [event for event, _ in itertools.groupby(events(step(code))) if event[0] != "end"]
    assert told == expected


def test_the_line_that_raised_in_a_comprehension_is_not_said_to_be_next():
    *_, raised, passed_on = step("def f(): return [[1 / x for x in [0]] for _ in 'a']\nf()")[
        "steps"
    ]
    assert [(each["event"], each["line"]) for each in (raised, passed_on)] == [
        ("raise", 1),
        ("raise", 2),
    ]


def test_a_generator_that_goes_on_has_not_changed_its_variables():
    recording = step("def f(n):\n    yield 1\n    yield 2\nfor x in f(7): pass")
    assert [row["name"] for row in changes(recording, "function")] == ["n"]


@pytest.mark.parametrize(
    "value",
    [
        "{'b': 1, 'a': 2}",
        "list(range(13))",
        "{8, 1}",
        "[[[[[1]]]], (1,), (), set(), frozenset({1}), b'a  b', -0.0]",
        "__import__('collections').Counter('abb')",
    ],
)
def test_a_value_reads_as_python_prints_it(value):
    assert changes(step(f"x = {value}"))[0]["text"] == repr(eval(value))


BOX = "class Box: pass\n"


@pytest.mark.parametrize(
    ("code", "length", "change"),
    [
        ("x = [0] * 500\nx[400] = 7", 500, ("[400]", "7")),
        ("x = [0] * 500\nx.append('a')", 501, ("[500]", "'a'")),
        ("x = list(range(500))\ndel x[400]", 499, None),
        ("x = [float('nan')] * 500\nx[400] = 7", 500, ("[400]", "7")),
        ("x = [[0] * 30 for _ in range(30)]\nx[20][9] = 1", 30, ("[20][9]", "1")),
        ("x = dict.fromkeys(range(99))\nx['k'] = [1]", 100, ("['k']", "[1]")),
        (f"{BOX}x = [Box() for _ in range(40)]\nx[39].n = 1", 40, ("[39].n", "1")),
        ("x = 'a' * 500\nx = x[:-1] + 'b'", 500, None),
        ("x = bytearray(500)\nx[400] = 1", 500, None),
    ],
)
def test_a_change_beyond_what_is_shown_is_marked_with_its_place(code, length, change):
    first, second = changes(step(f"{code}\npass\npass"))
    assert first["text"] == second["text"]
    assert (second["length"], second.get("change")) == (length, change)


@pytest.mark.parametrize(
    "made",
    ["x = list(range(10**6))", f"{BOX}x = [Box() for _ in range(2000)]"],
)
def test_a_value_too_large_to_watch_says_so(made):
    (frame,) = step("pass", earlier=[made])["steps"][-1]["stack"]
    assert frame["variables"][0]["unwatched"]


def test_an_object_shows_its_fields_and_looking_at_it_changes_nothing():
    recording = step("""
        class Loud:
            def __repr__(self): return print("looked") or self.missing
        class Node:
            def __del__(self): print("gone")
        loud, items, node = Loud(), iter([1]), Node()
        node.next = node
        node.next = None
        del node
        print(list(items))
    """)
    shown = [row["text"] for row in changes(recording) if row["name"] == "node"]
    assert shown == ["<Node>", "<Node next=<Node ...>>", "<Node next=None>"]
    assert recording["printed"] == "gone\n[1]\n"


def test_the_newest_variables_are_shown_and_the_rest_counted():
    many = "\n".join(f"v{n} = {n}" for n in range(120))
    (frame,) = step("mine = 1", earlier=[many])["steps"][-1]["stack"]
    assert (frame["variables"][-1]["name"], frame["more"]) == ("mine", 21)


@pytest.mark.parametrize(
    ("code", "stepped"),
    [
        ("import math\nRATE = 2\ndef f(n):\n    return n * RATE", "f(4)"),
        ("f = lambda n: n * 2", "f(4)"),
        ("def f(n):\n    return n * 2\nprint(f(1))", None),
        ("def f(n):\n    return n * 2\nx = f(1)", None),
        ("def g(n):\n    return n * 2", None),
    ],
)
def test_an_answer_that_only_defines_is_stepped_on_its_example(code, stepped):
    recording = step(code, example=("f(4)", None))
    assert recording["call"] == stepped
    assert (recording["steps"][-1]["value"] == "8") == bool(stepped)


def test_a_cell_that_only_defines_says_how_to_step_into_it():
    assert "add a line that calls it" in step("def f(): pass")["note"]


def test_a_loop_that_catches_everything_is_still_cut():
    recording = step("while True:\n    try:\n        while True: print(1)\n    except: print(2)")
    assert (len(recording["steps"]), recording["cut"]) == (1000, True)
    assert set(recording["printed"]) == {"1", "\n"}


def test_stepping_ends_where_what_was_typed_does():
    code = "while True:\n    try: int(input('n? '))\n    except: print('again')"
    recording = step(code, typed="one\n")
    assert recording["printed"] == "n? one\nagain\nn? "
    assert recording["blocks"] == []
    assert "Run it first" in recording["note"]
    assert "Run it first" in step(code)["refused"]


def test_pauses_take_no_time_but_show_on_the_clock():
    code = "import time\nstart = time.time()\ntime.sleep(36000)\n(time.time() - start) // 3600"
    assert step(code)["steps"][-1]["value"] == "10.0"


def test_output_has_errors_and_bytes_in_order_and_shows_where_it_is_cut():
    code = "import sys\nsys.stdout.buffer.write('é'.encode())\nprint(1, file=sys.stderr)\n"
    printed = step(code + "print('x' * 10**6)\nprint(2)")["printed"]
    assert (printed[:4], printed[-2:], len(printed)) == ("é1\nx", "x…", 100_001)


def test_an_error_names_the_cell_that_each_line_is_in():
    earlier = ["def share(n):\n    return 1 / n", "def both(n): return share(n)"]
    told = words_of(step("a = 1\nb = 2\nboth(0)", earlier=earlier)["blocks"])
    assert told.splitlines()[:7] == [
        "Line 3",
        "    both(0)",
        "Line 1, in both (the cell above)",
        "    def both(n): return share(n)",
        "Line 2, in share (2 cells above)",
        "    return 1 / n",
        "ZeroDivisionError: division by zero",
    ]
    assert "n was 0" in told


def test_an_exercises_setup_is_neither_quoted_nor_called_a_cell():
    told = words_of(step("a = 1\nshare(0)", setup="def share(n): return 1 / n")["blocks"])
    assert told == "Line 2\n    share(0)\nZeroDivisionError: division by zero"
    assert "the author runs before yours" in words_of(step("a = 1", setup="1 / 0")["blocks"])
