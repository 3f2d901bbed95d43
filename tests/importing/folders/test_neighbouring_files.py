"""The files around a notebook: those that it needs come along, and a teacher's own stay behind."""

import json

import pytest

from chalkcell.importing.moved_files import MovedFiles
from chalkcell.importing.secret_files import is_file_for_teachers, is_page_for_teachers
from support.markdown_sources import PICTURE, import_files
from support.notebooks import code, markdown, question, raw


def saved(*cells):
    return json.dumps({"cells": cells})


def test_a_notebook_takes_its_data_and_pictures_from_further_up_the_folder(tmp_path):
    cells = [
        markdown("Open `../data/a.csv`. ![Wave](../img/w.svg) [Data](../data/a.csv)"),
        code('open("../data/a.csv", "r")\nopen(Path("..") / "data" / "b.csv")'),
        code('import maps\nopen("../../outside.csv")'),
    ]
    files = {"data/a.csv": "1", "data/b.csv": "2", "img/w.svg": PICTURE, "../outside.csv": "SECRET"}
    files["week/maps.py"] = "open('../data/b.csv')"
    imported = import_files(tmp_path, files | {"week/ebb.ipynb": saved(*cells)}, ".")
    assert "Open `data/a.csv`. ![Wave](files/w.svg) [Data](files/a.csv)" in imported.text
    assert 'open("data/a.csv", "r")\nopen(Path(".") / "data" / "b.csv")' in imported.text
    assert [imported.file("ebb", f"data/{name}.csv") for name in "ab"] == ["1", "2"]
    assert "cell 2: a file's name in the code has lost its `../`" in imported.said
    assert "`maps.py` names a file by `../`" in imported.said
    assert "import a folder that holds both" in imported.said
    assert "SECRET" not in imported.everything()


def test_a_file_keeps_its_name_if_the_shorter_one_is_taken(tmp_path):
    moved = MovedFiles(lambda name: tmp_path / name)
    assert moved.in_code('open("../a.csv")') == 'open("../a.csv")'


def test_what_a_notebook_or_its_folder_keeps_for_teachers_stays_out(tmp_path):
    notes = {"slideshow": {"slide_type": "notes"}}
    plain = saved(
        markdown("[a](solutions.py) [b](solutions/1.txt) [c](later.md) [d](help.py)"),
        code("import hw1_sol"),
        markdown("SECRET", metadata=notes),
        markdown("SECRET", metadata={"tags": ["remove-input"]}),
        code("SECRET", metadata={"tags": ["remove-cell"]}),
        markdown('A <div class="alert instructor-note">SECRET</div>'),
        code("# %load solutions/1.py\nx = 'IN A DRAFT'"),
    )
    otter = saved(
        raw("# ASSIGNMENT CONFIG\nfiles: [help.py]"),
        markdown("[a](plan.txt) [b](help.py)"),
        *question("name: q1\nmanual: true", "Why?", markdown("So.")),
    )
    names = "solutions.py solutions/1.txt hw1_sol.py plan.txt".split()
    files = dict.fromkeys(names, "SECRET") | {"later.md": "---\ndraft: true\n---\nSECRET"}
    files |= {"a.ipynb": plain, "lab.ipynb": otter, "help.py": "x = 1"}
    files["quarto.ipynb"] = saved(markdown("A\n\n::: {.content-hidden}\nSECRET\n:::"))
    files |= {f"dist/{copy}/lab.ipynb": "{}" for copy in ("student", "autograder")}
    imported = import_files(tmp_path, files, ".")
    assert imported.lessons() == ["01-a", "02-lab", "03-quarto"]
    assert "SECRET" not in imported.everything()
    assert "IN A DRAFT" not in imported.file("a")
    assert "a [b](files/help.py)" in imported.file("lab")
    assert "cell 3: a hidden cell was left out" in imported.said
    assert "(also cell 4, cell 5)" in imported.said


@pytest.mark.parametrize(
    ("name", "as_page", "as_file"),
    [
        ("Lab2Solutions.pdf", True, True),
        ("hw2_key.md", True, True),
        ("hw2-sol.py", True, True),
        ("实验一（教师版）.pdf", True, True),
        ("lab参考答案.py", True, True),
        ("teachers/plan.csv", True, True),
        ("期末试卷.md", True, False),
        ("exam_scores.csv", True, False),
        ("solutions.csv", True, False),
        ("01-key-ideas.md", False, False),
        ("resolution.py", False, False),
        ("examples.md", False, False),
    ],
)
def test_names_that_are_for_teachers(name, as_page, as_file):
    assert (is_page_for_teachers(name), is_file_for_teachers(name)) == (as_page, as_file)
