import os
import re
import unicodedata

import pytest

from support.courses import DOUBLE, chalkcell, chalkcell_process, make_course, write
from support.handing_in import QUIZ, Grades, hand_in


def test_grade_starts_without_the_machinery_of_other_commands():
    log = chalkcell_process(
        "grade", "--help", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}
    ).stderr
    imported = re.findall(r"(?m)\| +([\w.]+)$", log)
    assert "chalkcell.gradebook.grade_class" in imported
    others = r"chalkcell\.(preview|importing|scaffolding|render\.(?!site_files))|urllib\.request"
    assert [name for name in imported if re.match(others, name)] == []


@pytest.mark.parametrize(
    ("only", "columns"),
    [("one", ["one"]), ("01-one/", ["one", "quiz"]), ("01-one/Quiz.yaml", ["quiz"])],
)
def test_grade_takes_the_names_that_check_does_and_prefers_an_id(tmp_path, only, columns):
    course, out = make_course(tmp_path / "course", one=QUIZ, quiz=QUIZ), tmp_path / "out"
    write(tmp_path, {"a.json": hand_in("1")})
    result = chalkcell("grade", course, tmp_path / "a.json", "--only", only, "--out", out)
    assert result.returncode == 0, result.stderr
    assert list(Grades(out, "").table()[0])[2:-2] == columns


def test_try_finds_an_exercise_whose_accent_is_stored_apart_from_its_letter(tmp_path):
    name = unicodedata.normalize("NFD", "doublé")
    write(make_course(tmp_path, **{name: DOUBLE}), {"a.py": "def double(n): return n + n"})
    result = chalkcell("try", tmp_path / f"01-one/{name}.yaml", tmp_path / "a.py")
    assert (result.returncode, result.stderr) == (0, "")
