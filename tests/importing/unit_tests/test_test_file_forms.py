"""The ways in which test files are written and laid out, and those that are refused."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from chalkcell.importing.added_words import AddedWords
from chalkcell.importing.destination import Destination
from chalkcell.importing.imported_lesson import ImportRequest
from chalkcell.importing.notes import Notes
from chalkcell.importing.unit_tests.exercise_lesson import convert_test_file
from chalkcell.importing.unit_tests.prompt_text import prompt_from_code
from chalkcell.problems import Refused
from support.courses import chalkcell, mostly_exhaustive, write

DOUBLE = "def double(number):\n    return number + number\n"
TEST = "def test_two():\n    assert double(2) == 4\n"


@pytest.fixture(scope="module")
def destination(tmp_path_factory):
    with Destination(tmp_path_factory.mktemp("course")) as opened:
        yield opened


@pytest.fixture
def convert(destination, tmp_path):
    def run(tests, files=(), **options):
        """Gives the exercise, the lesson's other files and the notes."""
        write(tmp_path, {"test_it.py": tests, "model.py": DOUBLE, **dict(files)})
        paths = {key: tmp_path / it for key, it in ({"solution": "model.py"} | options).items()}
        destination.notes = Notes()
        (lesson,) = convert_test_file(ImportRequest(tmp_path / "test_it.py", **paths), destination)
        (text,) = lesson.items.values()
        return (
            yaml.load(text, yaml.BaseLoader),
            lesson.files,
            "\n".join(map(str, destination.notes)),
        )

    return run


def calls(exercise, groups=("examples", "hidden")):
    cases = (case for group in groups for case in exercise.get(group, ()))
    return [case["call"].strip() for case in cases if "in_a_row" not in case["call"]]


@pytest.mark.parametrize(
    "tests",
    mostly_exhaustive(
        [
            "from course.week import homework as hw\n" + TEST.replace("double", "hw.double"),
            TEST,
            "import importlib\nhw = importlib.import_module('hw')\n"
            + TEST.replace("double", "hw.double"),
            "from .homework import double as twice\n" + TEST.replace("double", "twice"),
            "import src.hw\n" + TEST.replace("double", "src.hw.double"),
            "from queue import double\n" + TEST,
            "def test():\n from hw import double as f\n double = f(2)\n assert double == 4",
            "try:\n from mine import double\nexcept ImportError:\n from hw import *\n" + TEST,
            "import sys\nsys.path.append('..')\nfrom hw import double\nassert double(2) == 4",
            "from hw import *\nfrom nose.tools import *\ndef test():\n    eq_(double(2), 4)",
            "import hw, unittest\nclass T(unittest.TestCase):\n"
            "    def testTwo(self):\n        self.assertEquals(4, hw.double(2))",
        ],
        usual=2,
    ),
)
def test_the_answer_is_found_however_the_tests_import_it(convert, tests):
    assert calls(convert(tests)[0]) == ["double(2)"]


@pytest.mark.exhaustive
def test_a_helper_module_that_asserts_is_followed(convert):
    helper = "from hw import double\ndef check(n):\n    assert double(n) == 2 * n\n"
    exercise, files, _ = convert(
        "import helpers\ndef test_it():\n    helpers.check(4)", {"helpers.py": helper}
    )
    assert (calls(exercise), files) == (["double(4)"], {})


@pytest.mark.exhaustive
def test_a_module_of_the_solutions_package_comes_along(convert):
    package = {
        "shop/__init__.py": "from .prices import double\n",
        "shop/rates.py": "RATE = 2\n",
        "shop/prices.py": "from .rates import RATE\ndef double(n):\n    return n * RATE\n",
    }
    exercise, files, _ = convert(
        "from shop import double\n" + TEST, package, solution="shop/prices.py"
    )
    assert files == {"rates.py": b"RATE = 2\n"}
    assert exercise["starter"].startswith("from rates import RATE\n")


def test_a_model_answer_that_the_tests_compare_with_is_not_published(convert):
    tests = """
        import hw, model
        def test_small():
            assert hw.double(3) == model.double(3)
        def test_chained():
            assert hw.double(5) == model.double(hw.double(2.5))
        """
    exercise, _, notes = convert(tests)
    assert calls(exercise) == ["double(3)"]
    assert "model.double" in calls(exercise, ["withheld"])[0]
    assert "test_it.py:4: a case is withheld from the site" in notes


def test_a_solution_of_the_same_name_in_another_folder_gives_the_results(convert):
    tests = """
        import contextlib, io, hw, staff.hw
        def printed(program, number):
            with contextlib.redirect_stdout(io.StringIO()) as stream:
                program(number)
            return stream.getvalue()
        def test_it():
            wanted = printed(staff.hw.show, 4)
            assert printed(hw.show, 4) == wanted
        """
    model = {"staff/hw.py": "def show(number):\n    print(number + number)\n"}
    exercise, files, _ = convert(tests, model, solution="staff/hw.py")
    assert [(it["call"], it["returns"]) for it in exercise["examples"]] == [
        ("printed(show, 4)", r"8\n")
    ]
    assert not files


def test_the_tests_and_the_answer_each_keep_their_own_imports(convert):
    tests = """
        import math, pytest
        from hw import *
        def test_near():
            assert math.isfinite(root(4))
        def test_negative():
            with pytest.raises(ValueError) as caught:
                root(-1)
            assert caught.match(".")
        """
    exercise = convert(tests, {"model.py": "import math\ndef root(x):\n    return math.sqrt(x)"})[0]
    assert "import math\nbool(math.isfinite(root(4)))" in calls(exercise)
    assert "class catching" in exercise["setup"]
    assert not re.search("(?m)^import", exercise["setup"])


@pytest.mark.exhaustive
def test_pytests_other_fixtures_have_stand_ins(convert):
    tests = """
        import inspect, pytest, hw
        def test_log(caplog, recwarn):
            hw.copy("none")
            assert caplog.messages == ["no none"] and len(recwarn) == 1
        def test_folders(tmpdir, tmp_path_factory):
            tmpdir.mkdir("in").join("a").write("text")
            assert hw.copy(tmpdir.join("in", "a").strpath) == "text"
            assert hw.copy(tmp_path_factory.mktemp("empty") / "a") is None
        def test_for_a_while(monkeypatch):
            with monkeypatch.context() as patches:
                patches.setattr("os.path.exists", lambda _: True)
                pytest.raises(OSError, hw.copy, "none")
            with pytest.deprecated_call():
                hw.copy("none")
        def test_source():
            assert "open" in inspect.getsource(hw.copy)
        """
    model = """
        import logging, os, warnings
        def copy(path):
            if os.path.exists(path):
                return open(path).read()
            logging.getLogger("copy").error("no %s", path)
            warnings.warn("old", DeprecationWarning)
        """
    notes = convert(tests, {"model.py": model})[2]
    assert notes.count("left out") == 1 and "also" not in notes
    assert "it reads the answer's source" in notes


@pytest.mark.exhaustive
def test_numpys_assertions_on_written_arrays_are_judged_by_value(convert):
    tests = """
        import numpy as np, hw
        def test_exact():
            expected = np.array([2, 4])
            np.testing.assert_array_equal(hw.double(np.array([1, 2])), expected)
        def test_near():
            np.testing.assert_allclose(hw.double(np.array([0.25])), [0.5], rtol=1e-3)
        def test_spread():
            np.testing.assert_array_equal(hw.double(np.ones(2)), 2)
        """
    exercise, _, notes = convert(tests)
    cases = [*exercise["examples"], *exercise["hidden"]]
    found = {it["call"].strip().rpartition("\n")[2]: it["returns"] for it in cases}
    assert found["double(np.array([1, 2]))"] == ["2", "4"]
    assert "left out" not in notes and any("assert_array_equal" in it["call"] for it in cases)
    assert found["double(np.array([0.25]))"] == ["0.5"] and exercise["tolerance"] == "0.001"


def test_a_docstrings_sections_become_a_list():
    text = "Halve it.\n\nArgs:\n    n (int): A number,\n        not odd.\n\n"
    text += "Raises:\n    ValueError: If odd."
    linked = SimpleNamespace(path=Path("t.py"), docstrings={"model": [("half", text)]})
    assert prompt_from_code(linked, Notes(), AddedWords()).split("\n\n") == [
        "**`half`**: Halve it.",
        "- `n` (int): A number, not odd.",
        "- Raises `ValueError`: If odd.",
    ]


def test_gradescopes_weights_and_hidden_tests_are_kept(convert):
    tests = """
        import unittest
        from gradescope_utils.autograder_utils.decorators import *
        from hw import double
        class Test(unittest.TestCase):
            @weight(1)
            def test_one(self):
                self.assertEqual(double(1), 2)
            @weight(3)
            @visibility("after_published")
            def test_six(self):
                self.assertEqual(double(6), 12)
        """
    exercise = convert(tests)[0]
    assert (exercise["points"], exercise["partial"]) == ("4", "true")
    assert [(it["call"], it["weight"]) for it in exercise["withheld"]] == [("double(6)", "3")]


@pytest.mark.exhaustive
def test_a_test_that_builds_on_the_one_before_repeats_it(convert):
    tests = """
        import unittest
        from hw import Queue
        class Test(unittest.TestCase):
            queue = Queue()
            def test_1_join(self):
                self.assertEqual(self.queue.join("Ana"), 1)
            def test_2_join_again(self):
                self.assertEqual(self.queue.join("Bo"), 2)
        """
    model = (
        "class Queue(list):\n    def join(self, it):\n        return self.append(it) or len(self)"
    )
    assert "queue = Queue()\nqueue.join('Ana')\nqueue.join('Bo')" in calls(
        convert(tests, {"model.py": model})[0]
    )


def test_what_a_test_sets_for_the_answer_stays_in_its_case(convert):
    tests = """
        import io, hw
        def test_rate():
            hw.RATE = 3
            max = hw.double(2)
            assert max == 6
        def test_typing(monkeypatch, capsys):
            monkeypatch.setattr("sys.stdin", io.StringIO("4"))
            hw.ask()
            assert capsys.readouterr().out == "Number? "
        """
    model = (
        "RATE = 2\ndef double(n):\n    return max(0, n * RATE)\ndef ask():\n    input('Number? ')"
    )
    exercise, _, notes = convert(
        tests, {"model.py": model, "s.py": "def double(n):"}, starter="s.py"
    )
    assert calls(exercise)[0] == "RATE = 3\ndouble(2)"
    assert "type_in('4')\nask()" in calls(exercise)[1]
    assert "left out" not in notes


def test_a_prompt_brings_its_title_and_pictures(convert):
    prompt = "# Twice as much\n\nDouble it. ![A scale](art/scale.png) [Mine](model.py)\n"
    exercise, files, notes = convert(
        TEST, {"task.md": prompt, "art/scale.png": b"png"}, prompt="task.md"
    )
    assert exercise["title"] == "Twice as much"
    assert exercise["prompt"] == "Double it. ![A scale](files/1-scale.png) Mine"
    assert files == {"files/1-scale.png": b"png"}
    assert "task.md:3: `model.py` is no picture" in notes


LONG = "def double(number):\n    twice = number + number\n    return twice\n"


@pytest.mark.parametrize(
    ("tests", "files", "options", "said"),
    [
        (
            TEST,
            {"model.py": "def double(n):\n    pass"},
            {},
            "model.py:1: this solution fails every",
        ),
        (TEST, {"s.py": DOUBLE}, {"starter": "s.py"}, "s.py:1: this starter passes every test"),
        (
            TEST,
            {"model.py": LONG, "t.md": LONG},
            {"prompt": "t.md"},
            "t.md:1: this prompt holds the",
        ),
        ("x = 1\nprint 'old'", {}, {}, "test_it.py:2: this is not Python 3"),
        ("from hw import double\nprint(double(2))", {}, {}, "has no test that can run"),
        (
            "from hw import triple\ndef test(): assert triple(1)",
            {},
            {},
            "use no function, class or",
        ),
        ("import subprocess\ndef test(): subprocess.run('hw.py')", {}, {}, "as a whole program"),
        ("\n", {}, {}, "test_it.py:1: this test file is empty"),
        (TEST, {}, {"solution": "test_it.py"}, "both the tests and the solution"),
        (TEST, {"model.py": b"\x89PNG\0\0"}, {}, "model.py:1: this is not a text file"),
    ],
)
def test_bad_input_is_refused_with_its_cause(convert, tests, files, options, said):
    with pytest.raises(Refused, match=said):
        convert(tests, files, **options)


@pytest.mark.parametrize(
    ("name", "more", "said"),
    [
        ("test_it.py", False, "add `--solution FILE`"),
        ("Test.java", False, "this kind of file cannot be imported"),
        ("week.ipynb", True, "`--solution` is for a test file"),
    ],
)
def test_the_command_names_what_it_lacks_and_writes_nothing(tmp_path, name, more, said):
    source = write(tmp_path, {name: TEST}) / name
    result = chalkcell("import", source, tmp_path / "course", *["--solution", source] * more)
    assert result.returncode and said in result.stderr
    assert not (tmp_path / "course").exists()


def test_imported_code_runs_only_in_the_sandbox(convert, tmp_path):
    mark = tmp_path / "mark"
    trying = (
        f"import contextlib\nwith contextlib.suppress(OSError):\n    open({str(mark)!r}, 'w')\n"
    )
    assert calls(convert(trying + TEST, {"model.py": trying + DOUBLE})[0])
    assert not mark.exists()
