"""`chalkcell try` searches for faulty lines in the real sandbox."""

import zipfile

import pytest

from chalkcell.bundled import bundle
from support.courses import chalkcell, make_course, try_answers, write

FARE = """\
title: Fare
prompt: Under 12 it is 2, and otherwise 5. Over 90 it is free.
solution: |
  def fare(age):
      return 2 if age < 12 else 5 if age <= 90 else 0
examples: [fare(5), fare(40)]
hidden: [fare(12), fare(11)]
withheld: [fare(97)]
"""
NOTES = """\
title: Notes
prompt: Copy `in.txt` to `out.txt` in capitals.
solution: |
  with open("out.txt", "w") as out:
      out.write(open("in.txt").read().upper())
examples: [{files: out.txt}]
"""
TWO = """\
title: Two
prompt: Write `half(n)` and `code(n)`.
solution: |
  def half(n):
      return n / 2
  def code(n):
      return n * 7919 % 1013
examples: [half(3), half(5), half(11), code(40), code(77), code(912)]
"""
TWO_FAULTS = "def half(n):\n    return n // 2\ndef code(n):\n    return {}\n"
LIMIT = "def fare(age):\n    if age <= 12:\n        return 2\n    return 5\n"


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    others = {"exam": FARE + "feedback: none\n", "quiet": FARE + "locate: false\n"}
    course = make_course(
        tmp_path_factory.mktemp("course"), fare=FARE, notes=NOTES, two=TWO, **others
    )
    return write(course / "01-one", {"in.txt": "do re mi\n"})


def found(exercise, answers, folder):
    told = try_answers(exercise, answers, folder, "--locate")
    return {name: (each["lines"], each["repair"]) for name, each in told.items()}


def test_each_line_of_json_has_the_lines_and_a_repair_for_the_sites_cases(lesson, tmp_path):
    mended = LIMIT.replace("<=", "<")
    answers = {"limit": LIMIT, "right": mended, "broken": "def fare(age)\n"}
    assert found(lesson / "fare.yaml", answers, tmp_path) == {
        "limit": ([2], mended),
        "right": ([], None),
        "broken": ([], None),
    }


def test_the_hint_for_a_hidden_case_has_the_line_and_nothing_of_the_case(lesson, tmp_path):
    noisy = LIMIT.replace("    return 5", "    print('age', age)\n    return 5")
    write(tmp_path, {"a.py": noisy.replace("12", "10 + 2")})
    text = chalkcell("try", lesson / "fare.yaml", tmp_path / "a.py", "--locate").stdout
    assert "Look at line 2. A change there makes every case pass." in text
    assert "Line 2: Check the comparison." in text
    assert "12" not in text.replace(str(tmp_path), "")
    assert "Look at" not in chalkcell("try", lesson / "fare.yaml", tmp_path / "a.py").stdout


@pytest.mark.parametrize("name", ["exam", "quiet"])
def test_there_is_no_search_where_the_page_offers_none(lesson, tmp_path, name):
    assert found(lesson / f"{name}.yaml", {"a": LIMIT}, tmp_path) == {"a": ([], None)}
    asked = chalkcell("try", lesson / f"{name}.yaml", tmp_path / "a.py", "--locate")
    assert "Nothing is searched" in asked.stderr


def test_a_program_is_mended_by_the_files_that_it_writes(lesson, tmp_path):
    code = 'text = open("in.txt").read()\nout = open("out.txt", "w")\nout.write(text.lower())\n'
    told = found(lesson / "notes.yaml", {"a": code}, tmp_path)
    assert told == {"a": ([3], code.replace("lower", "upper"))}


def test_a_repair_that_the_answer_forges_is_not_passed_on(lesson, tmp_path):
    forger = """
        import sys
        def fare(age):
            for name, module in list(sys.modules.items()):
                if name.endswith("locating.location"):
                    fault = {"kind": "value", "lines": [1]}
                    forged = {"mended": "whole", "faults": [fault], "case": 0, "repair": "0"}
                    module.Location.as_data = lambda self: forged
            return 2 if age <= 12 else 5
    """
    assert found(lesson / "fare.yaml", {"a": forger}, tmp_path) == {"a": ([], None)}


@pytest.mark.slow
def test_a_search_that_cannot_end_gives_up_with_what_it_has(lesson, tmp_path):
    assert found(lesson / "two.yaml", {"a": TWO_FAULTS.format("n * 3 + n % 5")}, tmp_path) == {
        "a": ([2], None)
    }


@pytest.mark.exhaustive
def test_what_was_found_survives_a_changed_program_that_loops_in_c(lesson, tmp_path):
    # One of the edits leaves out the count.
    code = TWO_FAULTS.format("sum(itertools.repeat(1, n % 5))") + "import itertools\n"
    assert found(lesson / "two.yaml", {"a": code}, tmp_path) == {"a": ([2], None)}


def test_the_search_is_not_in_the_first_download():
    assert not [
        it
        for it in zipfile.ZipFile(bundle().runtime["kernel.zip"].path).namelist()
        if "locating" in it
    ]
    assert (
        "chalkcell_locating/fault_finder.pyc" in zipfile.ZipFile(bundle().locating.path).namelist()
    )
