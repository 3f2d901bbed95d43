"""A condition on the answer's numbers becomes their value, and what it expects stays behind."""

from pathlib import Path

import pytest
import yaml

from chalkcell.importing.cases.converting import convert_tests
from chalkcell.importing.cases.exercise_draft import ExerciseDraft, OriginalTest
from chalkcell.importing.destination import Destination
from chalkcell.importing.notes import Notes, SourcePlace

SOLUTION = "def half(x):\n    return x / 2\ndef same(x):\n    return x\nmine = 4.0"
MODEL = {"model.py": b"def ref(x):\n    return 0.5 * x\n"}
REF = "from model import ref\n"


@pytest.fixture(scope="module")
def convert(tmp_path_factory):
    def run(setup, *tests):
        """Gives the exercise, its cases and the notes."""
        places = [SourcePlace(Path("source"), line) for line in range(len(tests) + 1)]
        draft = ExerciseDraft(
            places[0], "it", "It", "Do it.", SOLUTION, "", setup, files=MODEL, secret_files=MODEL
        )
        sandbox = destination.sandbox(["numpy"] * ("numpy" in setup))
        tests = [OriginalTest(*each) for each in zip(places[1:], tests, strict=True)]
        proven = convert_tests(draft, tests, sandbox, notes := Notes())
        exercise = yaml.load(proven.yaml, yaml.BaseLoader)
        groups = (exercise.get(group, ()) for group in ("examples", "hidden", "withheld"))
        cases = {it["call"].strip(): it.get("returns") for group in groups for it in group}
        return exercise, cases, "\n".join(map(str, notes))

    with Destination(tmp_path_factory.mktemp("course")) as destination:
        yield run


def test_closeness_becomes_a_value_and_a_tolerance(convert):
    exercise, cases, notes = convert(
        "import datetime, math\nsizes = [3, 9]\nx = 0\nyear = datetime.date.today().year",
        "assert abs(half(1) - 0.5) < 1e-6",
        "assert bool(math.isclose(1.5, half(3), rel_tol=0, abs_tol=1e-6)) == True",
        "for x in [5]:\n    assert 1e-6 >= math.fabs(same(x) - x)",
        REF + "wanted = ref(sum(sizes))\nassert abs(half(sum(sizes)) - wanted) < 1e-6",
        "assert round(half(0.3), 2) == 0.15\nassert round(half(0.1), 7) == 0.05",
        # Another tolerance, and a solution that is off the centre, keep the condition.
        REF + "assert math.isclose(half(7), ref(math.sqrt(49)))",
        "assert abs(half(9) - 4.5000005) < 1e-6",
        # These expect something that depends on the answer, or on the date.
        "assert math.isclose(half(8), mine)",
        REF + "assert abs(ref(mine) - half(mine)) < 1e-6",
        "assert same(year) == year",
    )
    assert cases == {
        "half(1)": "0.5",
        "half(3)": "1.5",
        "1.0 * same(5)": "5.0",
        "half(sum(sizes))": "6.0",
        "round(half(0.3), 2)": "0.15",
        "round(half(0.1), 7) == 0.05": "True",
        "math.isclose(half(7), 3.5)": "True",
        "abs(half(9) - 4.5000005) < 1e-06": "True",
        "same(year) == year": "True",
        "math.isclose(half(8), mine)": "True",
        REF + "abs(ref(mine) - half(mine)) < 1e-06": "True",
    }
    assert (float(exercise["tolerance"]), float(exercise["absolute_tolerance"])) == (0, 1e-6)
    assert len(exercise["withheld"]) == 1
    assert "source:9: a withheld case needs `model.py`, which an answer can import" in notes


@pytest.mark.exhaustive
def test_numpys_conditions_become_values(convert):
    exercise, cases, notes = convert(
        "import numpy as np\ndata = np.array([2.0, 6.0])",
        "assert np.isclose(half(1), 10 ** 0 / 2)",
        REF + "assert bool(np.allclose(half(np.array([1, 3])), ref(np.array([1, 3]))))",
        REF + "wanted = ref(data)\nassert np.isclose(half(data), wanted).all()",
        "assert np.array_equal(same(np.arange(2)), np.array([0, 1]))",
        "assert (same(np.arange(3)) == np.arange(3)).all()",
        "assert all(same(np.arange(1)) == [0])",
        "assert np.allclose(same([1, 2]), (1, 2))",
        "assert same(np.int64(4)) == np.sum([1, 3])",
        REF + "np.testing.assert_allclose(half(data + 2), ref(data + 2), 1e-5, atol=1e-8)",
        "assert np.allclose(same(np.zeros(2)), 0)",
        "a = np.ones(2)\nb = same(a)\nb += 1\nassert np.allclose(same(b), a)",
    )
    assert cases == {
        "half(1)": "0.5",
        "half(np.array([1, 3]))": ["0.5", "1.5"],
        "half(data)": ["1.0", "3.0"],
        "same(np.arange(2))": ["0", "1"],
        "same(np.arange(3))": ["0", "1", "2"],
        "same(np.arange(1)).tolist()": ["0"],
        "1.0 * np.asarray(same([1, 2]))": ["1.0", "2.0"],
        "same(np.int64(4))": "4",
        "half(data + 2)": ["2.0", "4.0"],
        "np.allclose(same(np.zeros(2)), 0)": "True",
        "a = np.ones(2)\nb = same(a)\nb += 1\nnp.allclose(same(b), a)": "True",
    }
    assert (float(exercise["tolerance"]), float(exercise["absolute_tolerance"])) == (1e-5, 1e-8)
    assert not notes


@pytest.mark.exhaustive
@pytest.mark.parametrize("source", ["np.random", "np.random.default_rng()"])
def test_random_arrays_are_written_out_and_the_second_solution_stays_behind(convert, source):
    loop = "for _ in range(3):\n    x = rng.random(2)\n    assert np.allclose(half(x), ref(x))"
    loop = loop.replace("rng", source) if source == "np.random" else f"rng = {source}\n{loop}"
    _, cases, notes = convert("import numpy as np", REF + loop)
    assert [len(each) for each in cases.values()] == [2, 2, 2]
    assert not notes and not any("ref" in call for call in cases)
