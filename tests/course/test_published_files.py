"""Only the files that a lesson uses leave the author's machine."""

import pytest

from support.courses import DOUBLE, Site, build, chalkcell, make_course, write
from support.reading import problems_in, read_clean

BESIDE = ["solution.py", "statistics.py", "roster.csv", "a.csv", "data/b.csv", "kit/tools.py"]


def course_with(folder, code="1", exercise=DOUBLE):
    make_course(folder, f"# One\n\n```python run\n{code}\n```\n", x=exercise)
    return write(folder, {f"01-one/{name}": f"# {name}\n" for name in BESIDE})


def public(root):
    return [file.name for file in read_clean(root).lessons[0].data]


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ('open("a.csv")', ["a.csv"]),
        ("name = './a.csv'", ["a.csv"]),
        ("print(f\"{open('a.csv').read()}\")", ["a.csv"]),
        ('Path("data") / "b.csv"', ["data/b.csv"]),
        ('os.path.join(HERE, "data", "a.csv"), Path("data") / "roster.csv"', []),
        ('os.path.join(".", "data", "b.csv")', ["data/b.csv"]),
        ('load("data", "b.csv"), compare("b", "a.csv")', ["a.csv", "data/b.csv"]),
        ("from kit import tools", ["kit/tools.py"]),
        ('1  # not "roster.csv"', []),
        ('"""See `solution.py` and "roster.csv".\nimport solution\n"""', []),
        ('print("solution.py")', []),
        ("import statistics, math as solution", []),
        ('open("x.yaml"), open("../course.yaml"), open("data/../roster.csv")', []),
    ],
)
def test_a_cell_gets_the_files_that_it_names_and_no_others(tmp_path, code, names):
    assert public(course_with(tmp_path, code)) == names


@pytest.mark.parametrize(
    ("added", "names"),
    [
        ("withheld: [open('a.csv').read()]", []),
        ("generate: |\n  import solution\n  rows = open('roster.csv')", []),
        ("mistakes: {m: {says: No, code: open('roster.csv')}}", []),
        ("setup: rows = open('a.csv')", ["a.csv"]),
    ],
)
def test_what_only_the_author_runs_stays_private(tmp_path, added, names):
    assert public(course_with(tmp_path, exercise=DOUBLE + added)) == names


def test_the_solutions_files_are_public_only_if_the_learner_is_told_of_them(tmp_path):
    exercise = """
        title: T
        prompt: |
          Read a.csv, and save your work as solution.py.
          Not my-roster.csv, old/roster.csv, roster.csv.gz.
        solution: |
          from solution import *
          open("a.csv"), open("roster.csv")
        examples: f()
    """
    course = read_clean(course_with(tmp_path, exercise=exercise))
    [item] = course.items()
    assert [file.name for file in item.data] == ["a.csv"]
    assert [file.name for file in item.withheld_data] == ["roster.csv", "solution.py"]


@pytest.mark.parametrize(
    "writing",
    [
        'open("a.csv", "w").close()',
        'OUT = "a.csv"\n  open(OUT, mode="w")',
        'Path("a.csv").write_text("")',
        'table.to_csv("a.csv")',
    ],
)
def test_a_result_that_the_solution_left_in_the_folder_is_given_to_nobody(tmp_path, writing):
    exercise = "title: T\nprompt: Write a.csv.\nexamples: open('a.csv').read()\nsolution: |\n  "
    [item] = read_clean(course_with(tmp_path, exercise=exercise + writing)).items()
    assert (item.data, item.withheld_data) == ((), ())


def test_generate_publishes_only_the_files_that_its_drawn_cases_name(tmp_path):
    exercise = """
        title: Size
        prompt: Write `size(name)`, the length of a file.
        solution: |
          def size(name):
              return len(open(name).read())
        generate: |
          import os
          from pathlib import Path
          KEY = "key.txt"
          own = [KEY, os.path.join("own", "joined.txt"), Path("own") / "slash.txt"]
          total = sum(len(open(each).read()) for each in own)
          def case(rng):
              name = rng.choice(["chosen.txt", os.path.join("data", "deep.txt")])
              inner = f"{len(open('inner.txt').read())}"
              return f"size({name!r}) + size('quoted.txt') + {total} + {inner}"
        withheld: size('withheld.txt')
    """
    shared = ["chosen.txt", "data/deep.txt", "quoted.txt"]
    own = ["key.txt", "own/joined.txt", "own/slash.txt", "inner.txt", "withheld.txt"]
    root = make_course(tmp_path / "course", size=exercise)
    write(root / "01-one", {name: f"In {name}." for name in shared + own})
    assert chalkcell("build", root, "--out", tmp_path / "site").returncode == 0
    everything = Site(tmp_path / "site").everything()
    assert [name for name in shared + own if f"In {name}." in everything] == shared
    write(tmp_path, {"answer.py": "def size(name): return len(open(name).read())"})
    assert chalkcell("try", root / "01-one/size.yaml", tmp_path / "answer.py").returncode == 0


def test_the_names_of_an_exams_pictures_are_not_in_the_site(tmp_path):
    exam = """
        title: Exam
        feedback: none
        questions:
          leaf:
            ask: Which is an oak leaf?
            choices:
              a: "![A lobed leaf](the-right-one.png)"
              b: "![A round leaf](a-wrong-one.png)"
            answer: a
    """
    root = make_course(tmp_path / "course", exam=exam)
    write(root / "01-one", {"the-right-one.png": b"lobed", "a-wrong-one.png": b"round"})
    assert chalkcell("build", root, "--out", tmp_path / "site").returncode == 0
    site = Site(tmp_path / "site")
    pictures = [name for name in site.names() if name.startswith("files/")]
    assert [name in site.page() for name in pictures] == [True, True]
    assert "-one.png" not in site.everything() + "".join(pictures)


@pytest.mark.parametrize(
    "target", ["../../outside.txt", "link.txt", "loop.txt", ".env", "../course.yaml", "x" * 300]
)
def test_a_link_to_what_must_not_be_published_is_reported(tmp_path, target):
    root = make_course(tmp_path / "course", f"# One\n\n[a]({target})\n")
    write(tmp_path, {"outside.txt": "private", "course/01-one/.env": "private"})
    (root / "01-one/link.txt").symlink_to(tmp_path / "outside.txt")
    (root / "01-one/loop.txt").symlink_to("loop.txt")
    [problem] = problems_in(root)
    assert "is not a lesson or a file in this course" in problem


def test_data_reaches_code_as_utf_8_unless_the_code_names_its_encoding(tmp_path):
    saved = "姓名\r\n张伟\r\n".encode("gbk")
    for code, content in {
        'open("a.csv")': "姓名\n张伟\n".encode(),
        'open("a.csv", encoding="gbk")': saved,
        'open("a.csv", encoding="iso-8859-1")': saved,
    }.items():
        write(course_with(tmp_path, code), {"01-one/a.csv": saved})
        assert read_clean(tmp_path).lessons[0].data[0].content == content


def test_data_whose_encoding_is_in_doubt_is_refused(tmp_path):
    saved = "name\nJürgen Müller\n".encode("mac_roman")
    [problem] = problems_in(write(course_with(tmp_path, 'open("a.csv")'), {"01-one/a.csv": saved}))
    assert problem.startswith("a.csv:2: this file is not UTF-8, and its encoding is in doubt")


def test_a_built_site_has_no_stray_file(tmp_path):
    root = course_with(tmp_path / "我的 course", 'open("a.csv"), open("link.csv")')
    write(tmp_path, {"outside.csv": "private"})
    (root / "01-one/link.csv").symlink_to(tmp_path / "outside.csv")
    names = build(root, tmp_path / "site").names()
    assert [name.rpartition("/")[2] for name in names if name.startswith("files/")] == ["a.csv"]
    assert not [name for name in names if name.endswith((".yaml", ".md", ".py"))]


@pytest.mark.parametrize(
    ("code", "as_saved"),
    [
        ('open("a.csv", encoding="gbk")\nopen("b.csv")', ["a.csv"]),
        ('open("a.csv"), open("b.csv")\nprint("Latin words")', []),
        ('for name in ["a.csv", "b.csv"]:\n    open(name, "rb")', ["a.csv", "b.csv"]),
    ],
)
def test_naming_the_encoding_of_one_file_leaves_the_others_readable(tmp_path, code, as_saved):
    saved = {"a.csv": "姓名\r\n张伟\r\n".encode("gbk"), "b.csv": "词\r\n".encode("utf-8-sig")}
    write(course_with(tmp_path, code), {f"01-one/{name}": saved[name] for name in saved})
    data = read_clean(tmp_path).lessons[0].data
    assert len(data) == 2
    assert [file.name for file in data if file.content == saved[file.name]] == as_saved
