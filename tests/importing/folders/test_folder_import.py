"""A folder imports in one command, in order, with the links between its lessons."""

import json

import pytest

from support.courses import write
from support.markdown_sources import import_files, import_refusal


def notebook(text):
    cells = [{"cell_type": "markdown", "metadata": {}, "source": text}]
    return json.dumps({"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": cells})


def pages(*names):
    return dict.fromkeys(names, "# Page\n")


@pytest.mark.parametrize(
    "files",
    [
        {"_toc.yml": "parts:\n- chapters:\n  - sections: [file: b]\n    file: sea/a\nroot: c\n"},
        {"_toc.yml": "- file: c\n- glob: sea/*\n- file: b\n"},
        {"myst.yml": "project:\n  toc: [file: c.md, children: [file: sea/a.md, file: b.md]]"},
        {"conf.py": "project = 'x'\nroot_doc = 'c'", "c.md": "```{toctree}\nA <sea/a>\nb\n```"},
        {"mkdocs.yml": "docs_dir: .\nx: !!python/name:a.b\nnav: [c.md, Sea: [A: sea/a.md], b.md]"},
        {"_quarto.yml": "book:\n  chapters:\n  - c.md\n  - part: sea/a.md\n    chapters: [b.md]"},
        {"_quarto.yml": "website:\n  sidebar:\n    contents: [href: c.md, auto: sea, b.md]"},
    ],
    ids=lambda files: next(iter(files)),
)
def test_the_table_of_contents_gives_the_order_and_keeps_the_rest_out(tmp_path, files):
    imported = import_files(tmp_path, pages("sea/a.md", "b.md", "c.md", "d.md") | files, ".")
    assert imported.lessons() == ["01-c", "02-a", "03-b"]
    assert "d.md:1: this file was not imported, since the project's table of" in imported.said


def test_a_carpentries_lesson_leaves_out_the_instructors_pages(tmp_path):
    files = pages("episodes/ebb.md", "learners/setup.md", "instructors/plan.md", "README.md")
    files["episodes/flow.md"] = "[a](ebb.html) [b](../learners/setup.md) [c](plan.md) [d](ebb/)"
    files["config.yaml"] = "episodes:\n- flow.md\n- ebb.md\nlearners:\n"
    imported = import_files(tmp_path, files, ".")
    assert imported.lessons() == ["01-setup", "02-flow", "03-ebb"]
    assert imported.file("flow").endswith(
        "[a](../03-ebb/lesson.md) [b](../01-setup/lesson.md) c [d](../03-ebb/lesson.md)\n"
    )


def test_with_no_contents_names_give_the_order_and_what_is_not_for_learners_is_listed(tmp_path):
    files = pages("week 10.md", "week 2/ebb.md", "week 2/index.md", "week 3/ebb.md", "_part.md")
    files |= pages("week 2/ebb_solutions.md", "LICENSE.md", ".git/a.md", "key.md")
    files |= {"week 1.md": "{{< include key.md >}}", "later.md": "---\ndraft: true\n---\nA"}
    imported = import_files(tmp_path, files, ".")
    names = ["week-1", "week-2", "ebb", "week-3-ebb", "week-10"]
    assert imported.lessons() == [f"{at:02}-{name}" for at, name in enumerate(names, 1)]
    for name in ("week 2/ebb_solutions.md", "LICENSE.md", "key.md", "later.md"):
        assert f"{name}:1: this file" in imported.said


def test_a_book_within_the_folder_keeps_its_order_and_may_include_from_around_it(tmp_path):
    files = pages("book/a.md", "book/later.md", "marking/week.md") | {"README.md": "High water."}
    files |= {"book/_toc.yml": "root: b\nchapters: [file: a]"}
    imported = import_files(tmp_path, files | {"book/b.md": "```{include} ../README.md\n```"}, ".")
    assert imported.lessons() == ["01-b", "02-a"]
    assert "High water." in imported.file("b")
    assert "it lies outside the folder's book" in imported.said


def test_a_sites_pages_are_also_those_that_its_readers_can_reach(tmp_path):
    files = pages("w/1.qmd", "w/2.qmd", "w/3.qmd", "w/solutions.qmd", "labs/ebb.qmd")
    files["_quarto.yml"] = "website:\n  navbar:\n    left: [plan.qmd]"
    files["plan.qmd"] = (
        "---\nlisting: {contents: labs}\n---\n| [a](w/2.html) | [b](w/1.qmd) |\n|-|-|\n\n"
        "[c](w/solutions.qmd) <!-- [d](w/3.qmd) -->"
    )
    assert import_files(tmp_path, files, ".").lessons() == ["01-plan", "02-2", "03-1", "04-ebb"]


def test_a_notebook_in_a_book_has_the_books_markup(tmp_path):
    hidden = {"tags": ["remove-cell"]}
    pasted = {"a.svg": {"image/svg+xml": "<svg/>"}}
    cells = [
        {"cell_type": "markdown", "source": "# Moon\n\n(full)=\n## Full\n\n```{note}\nBright."},
        {"cell_type": "code", "source": "SECRET = 1", "metadata": hidden},
        {"cell_type": "markdown", "source": "SECRET", "metadata": hidden},
        {"cell_type": "markdown", "source": "![Moon](attachment:a.svg)", "attachments": pasted},
    ]
    files = {"_toc.yml": "root: a\nchapters: [file: moon]", "a.md": "# A\n\n{ref}`full`"}
    imported = import_files(tmp_path, files | {"moon.ipynb": json.dumps({"cells": cells})}, ".")
    assert imported.file("moon").endswith("::: note\nBright.\n:::\n\n![Moon](files/a.svg)\n")
    assert "[Full](../02-moon/lesson.md#full)" in imported.file("a")
    assert "SECRET" not in imported.everything()
    assert "cell 2: the code of a hidden cell" in imported.said


LINKED = {
    "1-ebb.md": "# Ebb\n\n{ref}`slack`, {eq}`h`, {doc}`2-flow`, [a](3-moon.ipynb#Full-Moon), "
    "[b](2-flow.md#gone)\n\n## Low water\n",
    "2-flow.md": "# Flow\n\n## Sum\n\n(slack)=\n## Sum\n\n$$h$$ (h)\n",
    "3-moon.ipynb": notebook("# Moon\n\n[a](1-ebb.md#Low-water)\n\n## Full moon!"),
}


def test_links_lead_to_the_other_lessons_and_their_headings(tmp_path):
    imported = import_files(tmp_path, LINKED, ".")
    assert (
        "[Sum](../02-flow/lesson.md#sum-1), [the equation](../02-flow/lesson.md#eq:h), "
        "[Flow](../02-flow/lesson.md), [a](../03-moon/lesson.md#full-moon), "
        "[b](../02-flow/lesson.md)"
    ) in imported.file("ebb")
    assert "[a](../01-ebb/lesson.md#low-water)" in imported.file("moon")
    assert "1-ebb.md:3: a link names a heading that its lesson lacks" in imported.said
    assert imported.problems() == []


def test_a_bad_file_loses_no_other_and_a_second_run_adds_it_in_its_place(tmp_path):
    first = import_files(tmp_path, LINKED | {"2-flow.md": "A <!-- b"}, ".")
    assert first.lessons() == ["01-ebb", "03-moon"]
    assert "2-flow.md:1: this file was not imported: a comment is never closed" in first.said
    assert first.problems() == []

    write(first.root, {"01-ebb/lesson.md": "# Edited\n\n## Low water\n"})
    second = import_files(tmp_path, LINKED | {"2-flow.md": "[a](1-ebb.md#low-water)"}, ".")
    assert second.lessons() == ["01-ebb", "02-flow", "03-moon"]
    assert second.file("ebb").startswith("# Edited")
    assert "[a](../01-ebb/lesson.md#low-water)" in second.file("flow")

    before = second.everything()
    third = import_files(tmp_path, {}, ".")
    assert third.everything() == before
    assert "since the course has a lesson of its name" in third.said


def test_in_a_course_with_two_languages_links_lead_to_the_first(tmp_path):
    write(tmp_path / "course", {"course.yaml": "id: a\ntitle: A\nlanguages: [zh, en]\n"})
    imported = import_files(tmp_path, LINKED, ".")
    assert "(../02-flow/lesson.zh.md#sum-1)" in imported.file("ebb", "lesson.zh.md")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.txt": "A"}, "no notebook or Markdown file"),
        ({"a.md": "", "b.ipynb": "{"}, "a.md:1: this file is empty"),
        ({"course.yaml": "id: a"}, "a Chalkcell course already"),
        ({"_toc.yml": "root: [", "a.md": "A"}, "cannot be read as YAML"),
    ],
)
def test_a_folder_with_nothing_to_import_is_refused(tmp_path, files, message):
    assert message in import_refusal(tmp_path, files, ".")
