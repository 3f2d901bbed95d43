"""What a source keeps from its readers stays out of the course, and bad input is refused."""

import pytest

from support.courses import write
from support.markdown_sources import (
    CARPENTRIES,
    MKDOCS,
    MYST,
    QUARTO,
    import_files,
    import_page,
    import_refusal,
    run_import,
)

IN_ANY_DIALECT = [
    "<!-- SECRET -->",
    "<!--\n```\nSECRET\n```\n-->",
    "A <!-- b\n\n## SECRET\n\n- c -->",
    "- a <!-- b\n- SECRET -->",
    "## A <!-- b\nSECRET -->",
    "![a <!-- SECRET -->](https://example.org/a.png)",
    "::: instructor\nSECRET\n:::",
    ":::::: instructor\n::: callout\n```\n:::\n```\n:::\n<!--\n:::\n-->\nSECRET\n:::",
    "- a\n\n  ::: {.instructor}\n  SECRET\n  :::",
    "A\n::: {.notes}\nSECRET\n:::",
    "::: {.hidden}\n[a](key.txt)\n:::",
    "::: instructor\nA[^n]\n:::\n\n[^n]: SECRET",
    '::: {.content-visible when-profile="teacher"}\nSECRET\n:::',
    '::: {.content-hidden when-format="html"}\nSECRET\n:::',
    '::: {.content-hidden unless-meta="answers"}\nSECRET\n:::',
    "[SECRET]{.content-hidden}",
    "> ## Timing\n> SECRET\n{: .instructor}",
    "> SECRET\n> {: .instructor-note}",
    "{: .hidden}\nSECRET",
    '<div style="display: none">\n<div>a</div>\n\nSECRET\n</div>',
    "A <span hidden><span>b</span> SECRET</span>",
    "<table><tr hidden><td>SECRET</td></tr></table>",
    '## Key {visibility="hidden"}\nA\n### B\nSECRET\n## Next',
    '<!-- #region tags=["remove-cell"] -->\nSECRET\n<!-- #endregion -->',
    '```python tags=["solution"]\nSECRET = 1\n```',
    "> [!instructor]\n> SECRET",
    "<script>SECRET</script>",
    "!!! instructor\n    SECRET",
    "A {>> SECRET <<}",
    "[//]: # (SECRET)",
    "```{python}\n#| echo: false\nSECRET = 1\n```",
    "```{python}\n# | include: false\nSECRET = 1\n```",
    "```{r setup, echo=FALSE}\nSECRET\n```",
    "```{pyodide}\n#| edit: false\nSECRET = 1\n```",
    "``` {pyodide}\n#| echo: false\nSECRET = 1\n```",
    "```{.pyodide}\n#| exercise: none\n#| check: true\nSECRET\n```",
    "```{pyodide}\n#| exercise: none\n#| check: true\nSECRET\n```",
    "```{webr}\n#| exercise: a\n#| solution: true\nSECRET\n```",
    '```python exec="on"\nprint("SECRET")\n```',
    "[a](other.md) [b](instructors/plan.txt) [c](.env) [d](../outside.txt) ![e](../outside.svg)",
    "{{< include ../outside.txt >}}",
    "{{< include .env >}}",
]
IN_MYST = [
    "% SECRET",
    "```{testcode}\n:hide:\nSECRET = 1\n```",
    "```{code-cell}\n:tags: [remove-cell]\nSECRET = 1\n```",
    "```{code-cell} ipython3\n---\ntags:\n  - remove_input\n---\nSECRET = 1\n```",
    "```{code-cell}\n---\nmystnb:\n  remove_code_source: true\n---\nSECRET = 1\n```",
    '+++ {"tags": ["remove-cell"]}\n\nA\n\nSECRET\n\n+++',
    "```{solution} a\n:hidden:\nSECRET\n```",
    "```{exercise}\n:label: a\n:hidden:\n```\n```{solution} a\nSECRET\n```",
    "```{solution-start} a\n:hidden:\n```\nSECRET\n"
    "```{code-cell}\nSECRET\n```\n```{solution-end}\n```",
    "```{only} instructor\nSECRET\n```",
    ":::{note}\n:class: hidden\nSECRET\n:::",
    "```{marking-guide}\nSECRET\n```",
    "```{include} key.txt\n:end-before: no such line\n```",
    "```{literalinclude} ../outside.txt\n```",
]
FILES = dict.fromkeys(["key.txt", "other.md", ".env", "instructors/plan.txt"], "SECRET")
MACROS = {"mkdocs.yml": "docs_dir: .\nplugins:\n  - macros\n"}
HIDES_SOLUTIONS = {"_config.yml": "sphinx:\n  config:\n    hide_solutions: True\n"}
CELL = "```{python}\nSECRET = 1\n```"


@pytest.mark.parametrize(
    ("project", "text"),
    [
        *((project, text) for project in ({}, QUARTO) for text in IN_ANY_DIALECT),
        *((project, text) for project in ({}, MYST) for text in IN_MYST),
        (HIDES_SOLUTIONS, "```{solution} a\nSECRET\n```"),
        (
            {"conf.py": "project = 'a'\nhide_solutions = not teaching()"},
            ":::{solution} a\nSECRET\n:::",
        ),
        (CARPENTRIES, "{% comment %}\n```\nSECRET\n{% endcomment %}"),
        (CARPENTRIES, "{% if site.teach %}{% if a %}{% endif %}SECRET{% endif %}"),
        (MACROS, "{# a\n\nSECRET #}"),
        (MKDOCS, '--8<-- "../outside.txt"\n\n--8<-- "key.txt:public"'),
        ({"_quarto.yml": "execute:\n  echo: false\n"}, CELL),
        ({"_quarto.yml": "format: revealjs\n"}, CELL),
        ({**QUARTO, "_metadata.yml": "format:\n  html:\n    echo: false\n"}, CELL),
    ],
)
def test_no_secret_reaches_the_course(tmp_path, project, text):
    write(tmp_path, {"outside.txt": "SECRET", "outside.svg": "SECRET"})
    page = f"# Tides\n\nBefore.\n\n{text}\n\nAfter.\n"
    imported = import_page(tmp_path, {**project, **FILES, "page.md": page})
    assert "SECRET" not in imported.everything()
    assert "Before." in imported.text
    assert "After." in imported.text
    assert "page.md:" in imported.said or text.startswith("[//]")


@pytest.mark.not_on("windows", reason="making a link needs a privilege")
def test_a_link_out_of_the_project_is_not_followed(tmp_path):
    write(tmp_path, {"outside/a.md": "SECRET", "outside/a.svg": "SECRET", "source/page.md": ""})
    (tmp_path / "source/in").symlink_to(tmp_path / "outside")
    imported = import_files(tmp_path, {"page.md": "![a](in/a.svg)\n\n{{< include in/a.md >}}"})
    assert "SECRET" not in imported.everything()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "page.md:1: this file is empty"),
        (b"PK\x03\x04\0\0", "not a text file"),
        ('{"cells": []}', "not Markdown, but a notebook"),
        ("<!DOCTYPE html>", "not Markdown, but a web page"),
        ("---\ntitle: A\nexecute: [\n---\n", "cannot be read as YAML"),
        ("A\n\n::: instructor\nB", "page.md:3: a note for instructors is never closed"),
        ("- a\n\n  ::: instructor\n\nB\n:::", "page.md:3: a note for instructors is never closed"),
        ("A\n\nB <!-- c\n\nD", "page.md:3: a comment is never closed"),
        ("```{solution-start} a\n```\nB", "page.md:1: nothing ends this"),
        ("A\n\n```{code-cell}\n### BEGIN SOLUTION\n```", "page.md:4: this marks a solution"),
        ("A\n\n```python\nx = 5 # SOLUTION\n```", "page.md:4: this marks a solution"),
        ("```python\n# HIDDEN\nx == 5\n```", "page.md:2: this marks a solution"),
        ("<!-- #raw -->\n# BEGIN QUESTION\n<!-- #endraw -->", "page.md:2: this marks a solution"),
        ('```python nbgrader={"solution": true}\nx = 5\n```', "page.md:1: this marks a solution"),
        ("{{< include page.md >}}", "includes it in turn"),
        ("```{include} page.md\n```", "does a file include itself?"),
        ("---\nsubstitutions: {a: '{{ a }}'}\n---\n{{ a }}", "stand for itself?"),
        pytest.param("::: a\n" * 1500, "the limit", id="deep"),
        pytest.param("<p>\n" * 1500, "the limit", id="unclosed"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tmp_path, content, message):
    assert message in import_refusal(tmp_path, {"page.md": content})


def test_a_second_import_leaves_the_lesson_as_it_is(tmp_path):
    imported = import_files(tmp_path, {"page.md": "# One"})
    status, said = run_import(tmp_path, {"page.md": "# Two"})
    assert status == 1
    assert "a lesson is named `page` already" in said
    assert imported.text == "# One\n"
