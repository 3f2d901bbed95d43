"""`uses` in the author's commands and in grading."""

import contextlib
import json

import pytest

from chalkcell.preview.rebuilding import Rebuilder
from support.courses import build, chalkcell, make_course, try_answers, write
from support.handing_in import grade, hand_in
from support.reading import problems_in
from support.weather_lab import (
    CLEAN,
    KEEPS_ALL,
    MEAN,
    RIGHT_CLEAN,
    RIGHT_MEAN,
    RIGHT_WARMER,
    UNTIDY_CLEAN,
    lab_course,
)

SPY = """
import inspect

def mean(xs):
    seen = inspect.getsource(clean) + repr(clean.__code__.co_varnames)
    print(seen)
    if -99 in xs:
        raise ValueError(seen)
    return sum(clean(xs)) / len(clean(xs))
"""
CLASS = {
    "right": {"clean": UNTIDY_CLEAN, "mean": RIGHT_MEAN, "warmer": RIGHT_WARMER},
    "once": {"clean": KEEPS_ALL, "mean": RIGHT_MEAN, "warmer": RIGHT_WARMER},
    "skipped": {"mean": RIGHT_MEAN},
    "twice": {"clean": KEEPS_ALL, "mean": "def mean(xs):\n    return sum(clean(xs)) / 3"},
    "spy": {"clean": "def clean(xs):\n    return []", "mean": SPY},
}


def hand_ins(folder, learners):
    answers = {id: {e: {"code": c} for e, c in each.items()} for id, each in learners.items()}
    return write(folder, {f"{id}.json": hand_in(id, each) for id, each in answers.items()})


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return lab_course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="module")
def site(course):
    return build(course, course / "_site")


@pytest.fixture(scope="module")
def grades(course, tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    return grade(course, hand_ins(folder / "in", CLASS), out=folder / "out")


def test_no_byte_of_the_site_depends_on_how_an_earlier_solution_is_written(site, tmp_path):
    assert "kept_by_author" not in site.everything() and "authors_" not in site.everything()
    other = lab_course(tmp_path, clean=CLEAN.replace("kept_by_author", "others"))
    assert build(other, tmp_path / "_site").everything() == site.everything()


def test_a_solution_that_is_shown_after_solving_is_only_in_its_own_file(tmp_path):
    course = write(
        lab_course(tmp_path), {"course.yaml": "id: t\ntitle: T\nsolutions: after-solving"}
    )
    site = build(course, tmp_path / "_site")
    holders = [n for n in site.names() if b"kept_by_author" in (site.folder / n).read_bytes()]
    assert [name.partition(".")[0][:15] for name in holders] == ["solutions/clean"]


def test_serve_notices_a_changed_solution_in_an_earlier_lesson(tmp_path):
    with contextlib.closing(Rebuilder(lab_course(tmp_path))) as rebuilder:
        for test, result in (("x != MISSING", "2.0"), ("x > 1", "3.0")):
            write(tmp_path, {"01-one/clean.yaml": CLEAN.replace("x != MISSING", test)})
            rebuilder.notice_changes()
            assert f"→ {result}" in rebuilder.build()[1]["en/two/mean.html"].decode()


def test_try_runs_the_authors_earlier_solutions(course, tmp_path):
    answers = {"right": RIGHT_MEAN, "unclean": "def mean(xs):\n    return sum(xs) / len(xs)"}
    tried = try_answers(course / "02-two/mean.yaml", answers, tmp_path)
    assert tried["right"]["passed"] and tried["unclean"]["mistakes"] == ["unclean"]


def test_check_runs_cells_and_notes_a_uses_that_does_not_fit(tmp_path):
    keys = "title: A\nprompt: B\nexamples: [x]\n"
    files = {
        "03-three/lesson.md": "# 3\n\n```python run uses=mean,warmer\n1 / mean([0, -99])\n```",
        "03-three/idle.yaml": f"{keys}uses: mean\nsolution: x = clean([])",
        "03-three/unasked.yaml": f"{keys}uses: idle\nsolution: x = warmer([])",
        "03-three/extra.yaml": f"{keys}optional: true\npoints: 0\nsolution: x = 1",
        "03-three/needy.yaml": f"{keys}uses: extra\nsolution: x = x + 1",
    }
    result = chalkcell("check", write(lab_course(tmp_path), files), "--only", "three")
    said = result.stdout + result.stderr
    assert "idle.yaml:4: note: `clean` comes from `clean`, which `uses` reaches only" in said
    assert "idle.yaml:4: note: nothing here uses a name from `mean`" in said
    assert "unasked.yaml:5: note: `warmer` is not defined here, but `warmer` has it" in said
    assert "needy.yaml:4: note: `extra` is optional, but this exercise needs it" in said
    assert "lesson.md:3: note: nothing here uses a name from `warmer`" in said
    assert "lesson.md:4: this cell raised ZeroDivisionError" in said


@pytest.mark.parametrize(
    ("files", "error"),
    [
        (
            {"mean": "uses: clean, claen"},
            "mean.yaml:3: the course has no exercise `claen`; did you mean",
        ),
        ({"mean": "uses: mean"}, "mean.yaml:3: an exercise cannot use itself"),
        (
            {"mean": "uses: warmer"},
            "mean.yaml:3: these exercises use each other in a cycle: `mean`",
        ),
        ({"mean": "uses:\n  - clean\n  - quiz"}, "mean.yaml:5: `quiz` is a quiz"),
        ({"mean": "uses: zero"}, "mean.yaml:3: `zero` comes later in the course"),
        ({"fence": "uses=warmer"}, "lesson.md:3: `warmer` comes later in the course"),
        ({"fence": "uses=clean,men"}, "lesson.md:3: the course has no exercise `men`; did you"),
        ({"fence": "uses"}, "lesson.md:3: `uses` needs the id of an exercise"),
        ({"file": "0"}, "mean.yaml:3: `clean` needs its own `missing.txt`"),
    ],
)
def test_a_uses_that_cannot_work_is_an_error_on_its_line(tmp_path, files, error):
    lab_course(tmp_path, mean=MEAN.replace("uses: clean", files.get("mean", "uses: clean")))
    cell = f"```python run {files.get('fence', '')}\nopen('missing.txt')\n```"
    more = {
        "01-one/quiz.yaml": "title: Q\nquestions:\n  q: {ask: One?, number: 1}",
        "02-two/zero.yaml": "title: A\nprompt: B\nsolution: x = 0\nexamples: [x]",
        "02-two/lesson.md": f"# Two\n\n{cell}\n",
        "02-two/missing.txt": files.get("file", "-99\n"),
    }
    assert error in "\n".join(problems_in(write(tmp_path, more)))


def test_one_mistake_costs_once(grades):
    assert grades.column("clean") == {
        "once": "0",
        "right": "1",
        "skipped": "0",
        "spy": "0",
        "twice": "0",
    }
    assert grades.column("mean") == {
        "once": "3",
        "right": "3",
        "skipped": "3",
        "spy": "1",
        "twice": "1",
    }
    assert grades.column("warmer")["once"] == grades.column("warmer")["right"] == "1"


def test_the_learner_and_the_teacher_are_told_whose_parts_counted(grades):
    counted = {id: grades.learner(id)["items"]["mean"]["authors_parts"] for id in CLASS}
    assert counted == {
        "right": None,
        "once": "counted",
        "skipped": "counted",
        "twice": "tried",
        "spy": "counted",
    }
    assert [sorted(each["learners"]) for each in grades.notices("lab")] == [
        ["once", "skipped", "spy"],
        ["once"],
    ]
    assert "so it was marked with those" in grades.feedback("once")
    assert "did no better" in grades.feedback("twice")
    assert "your teacher's answers" not in grades.feedback("right")


def test_nothing_that_an_answer_reads_of_the_authors_code_reaches_its_learner(grades):
    assert "kept_by_author" in json.dumps(grades.learner("spy"))
    assert "kept_by_author" not in grades.feedback("spy")


def test_only_a_later_part_is_graded_on_the_earlier_answers_as_they_now_are(course, tmp_path):
    for clean, counted in ((RIGHT_CLEAN, None), (KEEPS_ALL, "counted")):
        files = hand_ins(tmp_path / "in", {"a": {"clean": clean, "mean": RIGHT_MEAN}})
        grades = grade(course, files, "--only", "mean", out=tmp_path / "out")
        assert grades.column() == {"a": "3"}
        assert grades.learner("a")["items"]["mean"]["authors_parts"] == counted


def test_where_the_solution_alters_an_earlier_value_an_answer_may_replace_it(tmp_path):
    start = "title: A part\nprompt: Do it.\n"
    course = make_course(
        tmp_path / "course",
        a=start + "solution: rows = [3, 1, 2]\nexamples: [rows]",
        b=start + "uses: [a]\nsolution: rows.sort()\nexamples:\n  - rows[0]",
    )
    answers = {"new": "rows = sorted(rows)", "same": "rows.sort()", "lost": "sorted(rows)"}
    tried = try_answers(course / "01-one/b.yaml", answers, tmp_path)
    assert [each["passed"] for each in tried.values()] == [True, True, False]
