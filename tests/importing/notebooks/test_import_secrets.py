"""Whatever a notebook keeps from learners, its lesson keeps from them too."""

import pytest

from support.courses import Site, chalkcell, write
from support.notebooks import answer, code, graded, imported, markdown, marked, raw, save


def tagged(cell, tag):
    return {**cell, "metadata": {"tags": [tag]}}


@pytest.mark.parametrize(
    "cell",
    [
        raw("# BEGIN SOLUTION"),
        raw("# begin tests"),
        raw("### BEGIN SOLUTION"),
        raw("Question 1\nBEGIN HIDDEN TESTS"),
        raw("# HIDDEN"),
        code("# Question 1\n# HIDDEN\nf(2)"),
        code("# HIDDEN TESTS: large inputs\n\nassert f(2)"),
        markdown("Read this.\n\n```otter\n# BEGIN SOLUTION\n```"),
        markdown("<!-- BEGIN QUESTION -->\n\nWrite it."),
        markdown("**SOLUTION:** It doubles."),
        code("# HIDDEN\nf(2)"),
        code("## Hidden Test ##\nf(2)"),
        code("# HIDDEN TEST\nf(2)"),
        code("## Ignore ##\nkey = 4"),
        code('""" # BEGIN TEST CONFIG\nhidden: true\n""" # END TEST CONFIG\nf(2)'),
        code("x = 4 # SOLUTION"),
        code("x = 4 # SOLUTION NO PROMPT"),
        code("# BEGIN SOLUTION\ny = 2\n# END SOLUTION\nx = y * 2  # SOLUTION"),
        code("# Initialize Otter\nimport otter\ngrader = otter.Notebook()"),
        code("from client.api.notebook import Notebook"),
        tagged(code("x = 4"), "otter_answer_cell"),
    ],
    ids=lambda cell: "".join(cell["source"])[:30],
)
def test_a_mark_of_otters_in_a_notebook_with_no_question_is_refused(tmp_path, cell):
    result = chalkcell("import", save(tmp_path, markdown("# Lab"), cell), tmp_path / "course")
    assert result.returncode == 1
    assert "cell 2:" in result.stderr
    assert "Otter" in result.stderr or "outside a question" in result.stderr
    assert not (tmp_path / "course").exists()


def test_ordinary_words_are_not_taken_for_otters_marks(tmp_path):
    texts = ["**Solution:** add them.", "# Test\nprint(1)", "# hidden layer\nn = 3  # solution"]
    texts += ["# HIDDEN LAYERS\nn = 2", "print(2)\n# HIDDEN TESTS were here"]
    root, _ = imported(tmp_path, markdown(texts[0]), *map(code, texts[1:]))
    assert all(text in (root / "01-week-1/lesson.md").read_text() for text in texts)


def test_a_region_whose_first_mark_is_misspelt_stops_the_import(tmp_path):
    cell = code("### BEGN HIDDEN TESTS\nassert f(1)\n### END HIDDEN TESTS")
    path = save(tmp_path, answer("def f(x): return x"), cell)
    assert "do not pair up" in chalkcell("import", path, tmp_path / "course").stderr


def test_no_secret_of_a_notebook_reaches_the_lesson_or_the_site(tmp_path):
    marked_module = "### BEGIN SOLUTION\nsecret_module = 1\n### END SOLUTION\n"
    write(tmp_path, {"kit/tool.py": "secret_written = 1", "model.py": marked_module})
    picture = [{"output_type": "display_data", "data": {"image/svg+xml": "<svg>secret</svg>"}}]
    root, said = imported(
        tmp_path,
        markdown("# Tides\n\nDouble it. <!--\n\n## Answer\n\n`secret_comment`\n-->"),
        answer("def double(n):\n    ### BEGIN SOLUTION\n    return n * 2\n    ### END SOLUTION"),
        graded("### BEGIN HIDDEN TESTS\nassert double('secret_a') != ''\n### END HIDDEN TESTS"),
        answer("def echo(text):\n    # start solution\n    return text\n    # end solution"),
        graded(
            "assert echo('shown') == 'shown'\n### HASHED AUTOTEST echo('secret_hashed')\n"
            "# begin hidden test (1 point)\nassert echo('secret_b')\n# end hidden test"
        ),
        markdown('<div style="display: none"><div>One</div> secret_div</div> [Key](model.py)'),
        tagged(markdown("secret_prose"), "solution"),
        tagged(code("secret_code = 1\n"), "remove-input"),
        marked(code("%%writefile kit/tool.py\nsecret_written = 1"), "tool", solution=True),
        code("%%bash\n### BEGIN SOLUTION\nplot\n### END SOLUTION", outputs=picture),
        code("import model, kit.tool"),
    )
    assert chalkcell("build", root, "--out", tmp_path / "site").returncode == 0
    site = Site(tmp_path / "site")
    assert "secret_" not in site.everything() + (root / "01-week-1/lesson.md").read_text()
    assert not [name for name in site.names() if name.startswith("files/")]
    assert "cell 2: all of its working tests are hidden" in said
    assert "withheld:\n  - call: double('secret_a')" in (root / "01-week-1/double.yaml").read_text()
    assert "`model.py` may hold solutions" in said
    assert (root / "01-week-1/echo.yaml").read_text().count("secret_") == 2
