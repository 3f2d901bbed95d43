"""A unittest file and a pytest file, imported as their authors would."""

import shutil
from pathlib import Path

import pytest

from support.courses import build, chalkcell, try_answers
from support.reading import read_clean

DATA = Path(__file__).parents[2] / "data" / "imported_tests"
PANTRY = (DATA / "pantry" / "model.py").read_text("utf-8")
TIDES = (DATA / "tides" / "answer_key.py").read_text("utf-8")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return tmp_path_factory.mktemp("imported") / "course"


def imported(course, name, tests, **files):
    source = shutil.copytree(DATA / name, course.parent / name)
    options = [each for key, file in files.items() for each in (f"--{key}", source / file)]
    result = chalkcell("import", source / tests, course, *options)
    assert result.returncode == 0, result.stderr
    item = next(each for each in read_clean(course).items() if each.id == name)
    return item, result.stdout


@pytest.fixture(scope="module")
def pantry(course):
    return imported(course, "pantry", "pantry_test.py", solution="model.py")


@pytest.fixture(scope="module")
def tides(course):
    return imported(course, "tides", "test_tides.py", solution="answer_key.py", starter="tides.py")


def cases(item, about):
    """The last line of each, and what it must give."""
    every = item.spec.written_cases()
    found = (it for it in every if it.about.source("en").partition(" (")[0] == about)
    return {it.call.rpartition("\n")[2]: it.returns or it.raises for it in found}


def test_assertions_become_cases_that_are_named_after_their_tests(pantry):
    item = pantry[0]
    assert cases(item, "shares") == {
        "split_evenly(7, 3)": "[3, 2, 2]",
        "split_evenly(4, 2)": "[2, 2]",
    }
    assert cases(item, "nobody to share with") == {"split_evenly(3, None)": "TypeError"}
    assert cases(item, "an empty jar")["err.exception.args[0]"] == "'no tea left'"
    assert cases(item, "announcing") == {"result": r"'Buy salt!\n'"}


def test_hidden_cases_of_one_test_are_told_apart(pantry):
    abouts = [case.about.source("en") for case in pantry[0].spec.hidden]
    assert len(set(abouts)) == len(abouts)
    assert any(each.endswith(" (2/2)") for each in abouts)


def test_a_case_repeats_what_was_done_to_its_object(pantry):
    calls = [case.call for case in pantry[0].spec.written_cases() if case.returns == "0"]
    made = "pantry = Pantry()\npantry.add('rice', 2)\n"
    assert calls == [made + "pantry.take('rice')\npantry.take('rice')"]


def test_parameters_and_fixtures_are_written_out(tides):
    assert cases(tides[0], "converting") == {"in_feet(2)": "6.5", "in_feet(-1)": "-3.25"}
    assert {"Gauge(0).rise()", "Gauge(2).rise()"} < cases(tides[0], "rising").keys()
    assert tides[0].spec.tolerance == 1e-6


def test_examples_show_each_function_but_not_a_constant(pantry):
    shown = "\n".join(case.call for case in pantry[0].spec.examples)
    assert all(name in shown for name in ("is_staple", "to_ounces", "split_evenly", ".take("))
    assert "SHELVES" not in shown
    assert cases(pantry[0], "shelves") == {"SHELVES": "4"}


def test_the_starter_and_the_prompt_are_made_without_the_solution(pantry):
    spec = pantry[0].spec
    assert "class OutOfStock(LookupError):\n    ...\n" in spec.starter
    assert "    def add(self, name, count=None):\n        ...\n" in spec.starter
    assert "return" not in spec.starter and "SHELVES = None" in spec.starter
    assert spec.prompt.source("en").startswith("Keep track of what is in a pantry.")


def test_what_was_left_out_is_listed_with_its_line(pantry, tides):
    for said in [
        "pantry_test.py:86: a test is kept whole",
        "pantry_test.py:97: a test was left out, since it is skipped",
        "pantry_test.py:100: a test was left out, since the solution fails it",
        "test_tides.py:55: a test was left out, since it needs the module `hypothetical_plotting`",
        "test_tides.py:59: a test was left out, since it does not use the answer",
    ]:
        assert said in pantry[1] + tides[1]
    assert (pantry[1] + tides[1]).count("was left out") == 4


def changed(solution, **changes):
    assert all(old in solution for old, _ in changes.values())
    return {name: solution.replace(old, new) for name, (old, new) in changes.items()}


def test_unittests_assertions_are_neither_stricter_nor_laxer(pantry, tmp_path):
    right = changed(
        PANTRY,
        truthy=('name in ("rice", "salt")', '["rice", "salt"].count(name)'),
        reordered=("[name for name in self.jars if self.jars[name]]", "set(self.jars)"),
        near=("grams / 28", "grams / 28 + 0.0004"),
        floats=("total // people +", "total // people + 0.0 +"),
        reworded=("count must be positive", "give a positive number"),
    )
    wrong = changed(
        PANTRY,
        far=("grams / 28", "grams / 28 + 0.0006"),
        as_tuple=(
            "def tidy",
            "old = split_evenly\nsplit_evenly = lambda *a: (*old(*a),)\ndef tidy",
        ),
        other_message=("no {name} left", "none"),
        in_place=("return sorted(names)", "names.sort()"),
        silent=("raise OutOfStock", "return OutOfStock"),
        shared=("def __init__(self):\n        self.jars = {}", "jars = {}"),
    )
    verdicts = try_answers(pantry[0].file.path, right | wrong, tmp_path, "--no-locate")
    assert "no OutOfStock was raised" in verdicts["silent"]["feedback"]
    assert {name for name, each in verdicts.items() if each["passed"]} == right.keys()


@pytest.mark.exhaustive
def test_pytests_assertions_are_neither_stricter_nor_laxer(tides, tmp_path):
    right = changed(
        TIDES,
        wordy=('f"High water: {max(levels)}"', 'f"Today\\nHigh water: {max(levels)} m"'),
        near=("metres * FEET", "metres * FEET * 1.0000005"),
    )
    wrong = changed(
        TIDES,
        far=("metres * FEET", "metres * FEET * 1.000002"),
        mute=("below any", "no"),
        misprint=("High water", "Low water"),
    )
    verdicts = try_answers(tides[0].file.path, right | wrong, tmp_path, "--no-locate")
    assert "Low water: 3" in verdicts["misprint"]["feedback"]
    assert {name for name, each in verdicts.items() if each["passed"]} == right.keys()


def test_only_the_files_that_the_code_uses_are_copied(tides):
    folder = tides[0].file.path.parent
    names = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
    assert names == {"lesson.md", "tides.yaml", "units.py", "data/monday.txt"}


def test_the_site_has_no_solution_and_no_hidden_test(course, pantry, tides, tmp_path):
    everything = build(course, tmp_path / "site").everything()
    assert "split_evenly(7, 3)" in everything
    for secret in ("at < total % people", "turn % people", "metres * FEET", "in_feet(12)"):
        assert secret not in everything


def test_a_second_import_overwrites_nothing(course, pantry):
    source = course.parent / "pantry"
    before = pantry[0].file.path.read_bytes()
    result = chalkcell(
        "import", source / "pantry_test.py", course, "--solution", source / "model.py"
    )
    assert "a lesson is named `pantry` already" in result.stderr
    assert pantry[0].file.path.read_bytes() == before
