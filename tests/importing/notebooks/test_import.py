import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkcell.problems import Refused
from support.courses import build, chalkcell, make_course, try_answers, write
from support.notebooks import answer, code, graded, imported, markdown, marked, outlined, save
from support.reading import page_in, problems_in, prose_in, read_clean

PICTURE = base64.b64encode(b"a picture").decode()


ASSIGNMENT = [
    markdown("# Words\n\nWe count in $ n $ steps."),
    code("import math\nfrom nose.tools import assert_equal, assert_raises\nSTOP = ['a']"),
    code("STOP.append('the')\nunrelated = 1"),
    markdown("## Part A\n\nWrite `keep(text)`."),
    answer(
        "def keep(text):\n    ### BEGIN SOLUTION\n    if not text:\n        raise ValueError\n"
        "    return [secret_word for secret_word in text.split() if secret_word not in STOP]\n"
        "    ### END SOLUTION",
        "keep",
    ),
    code("keep('the end')"),
    graded(
        '"""plain words"""\nassert keep("a cat") == ["cat"]\nassert_equal(keep("the"), [])\n'
        "### BEGIN HIDDEN TESTS\nassert keep('the zebra') == ['zebra']\n### END HIDDEN TESTS\n"
        "print('Success!')",
        2,
    ),
    graded(
        "try:\n    keep('')\nexcept ValueError:\n    pass\nelse:\n    raise AssertionError\n"
        "assert_raises(ValueError, keep, None)",
        0.5,
    ),
    graded("assert keep('b') == ['wrong']"),
    markdown("Count them."),
    answer(
        "class Tally:\n    # BEGIN SOLUTION\n    n = 0\n    def add(self, text):\n"
        "        self.n += len(keep(text))\n        return self.n\n    # END SOLUTION"
    ),
    graded(
        "t = Tally()\nassert t.add('x y') == 2\nassert math.isclose(t.add('z'), 3)\n"
        "for text in ['a', 'the']:\n    assert Tally().add(text) == 0\n### AUTOTEST Tally().n"
    ),
    graded("real, keep = keep, list\nassert Tally().add('a b') == 3\nkeep = real"),
    markdown("Why words?"),
    marked(markdown("The secret essay."), "essay", solution=True, grade=True, points=1),
    marked(
        markdown("Explain.\n=== BEGIN MARK SCHEME ===\nsecret scheme\n=== END MARK SCHEME ==="),
        "task",
        task=True,
        points=2,
    ),
    marked(code("secret_free = 1"), "free", solution=True, grade=True, points=3),
]


@pytest.fixture(scope="module")
def assignment(tmp_path_factory):
    return imported(tmp_path_factory.mktemp("assignment"), *ASSIGNMENT)


def test_answer_and_test_cells_become_exercises(assignment):
    keep, tally, *_ = (item.spec for item in read_clean(assignment[0]).items())
    assert keep.prompt.source("en") == "Write `keep(text)`."
    assert keep.starter == "def keep(text):\n    ...  # Your code here\n"
    assert (keep.points, keep.partial) == (2.5, True)
    assert sum(case.weight for case in keep.written_cases()) == pytest.approx(2.5)
    assert [(case.call, case.returns or case.raises) for case in keep.examples] == [
        ("keep('a cat')", "['cat']"),
        ("keep('the')", "[]"),
        ("keep('')", "ValueError"),
        ("keep(None)", "ValueError"),
    ]
    assert [case.call for case in keep.withheld] == ["keep('the zebra')"]
    assert tally.examples[1].call.startswith("t = Tally()\nt.add('x y')\n")


def test_what_calls_an_earlier_answer_uses_it_and_a_test_may_replace_it(assignment):
    tally = list(read_clean(assignment[0]).items())[1].spec
    assert (tally.uses, tally.points) == (["keep"], 2)
    assert [cell.uses for cell in page_in(assignment[0]).cells[:3]] == [(), (), ("keep",)]


def test_what_is_marked_by_hand_becomes_a_written_question(assignment):
    *_, essay, task, free = (it.spec for it in read_clean(assignment[0]).items())
    essay, task, free = (each.questions["answer"] for each in (essay, task, free))
    assert [each.worth for each in (essay, task, free)] == [1, 2, 3]
    assert (essay.ask.original, essay.why.original) == ("Why words?", "The secret essay.")
    assert task.rubric["whole"].text.original == "secret scheme"
    assert "secret_free" in free.why.original


def test_what_was_not_converted_is_listed(assignment):
    assert "cell 9: a test was left out, since the solution fails it" in assignment[1]
    assert "cell 7: this test's points are shared among its cases" in assignment[1]


def test_the_result_builds_and_shows_no_solution_or_hidden_test(assignment, tmp_path):
    site = build(assignment[0], tmp_path)
    assert "<math" in site.page("en/week-1/index.html")
    for secret in ("secret_word", "secret essay", "secret scheme", "secret_free", "zebra"):
        assert secret not in site.everything()


def test_an_imported_exercise_tells_right_from_wrong(assignment, tmp_path):
    wrong = "def keep(text):\n    return [w for w in text.split() if w not in STOP]\n"
    right = wrong.replace("    return", "    if not text: raise ValueError('empty')\n    return")
    exercise = assignment[0] / "01-week-1/keep.yaml"
    results = try_answers(exercise, {"right": right, "wrong": wrong}, tmp_path)
    assert (results["right"]["passed"], results["wrong"]["passed"]) == (True, False)


def test_what_a_failing_cell_had_done_is_there_for_later_cells(tmp_path):
    error = {"output_type": "error", "traceback": ["\x1b[0;32m----> 4\x1b[0m lamp.dim()"]}
    root, said = imported(
        tmp_path,
        code("class Lamp:\n    pass\nlamp = Lamp()\nlamp.dim()", outputs=[error]),
        code("print(lamp)"),
        code("open('gone.txt')"),
        *[code(f"print({number})") for number in range(3)],
    )
    assert page_in(root).cells[0].code.rstrip().endswith("lamp = Lamp()")
    assert "cell 1: it fails" in said
    checked = chalkcell("check", root).stderr
    assert checked.count("this cell raised") == checked.count("raised FileNotFoundError") == 1
    assert "the cells that continue it stop there too" in checked


def test_a_download_and_a_missing_file_are_each_named_once(tmp_path):
    _, said = imported(
        tmp_path,
        code(
            "from urllib.request import urlopen\ntext = urlopen('https://example.org/a.csv').read()"
        ),
        *[code("print(text, open('gone.txt'))")] * 3,
    )
    assert "cell 1: it downloads `https://example.org/a.csv`" in said
    assert said.count("`gone.txt` is not in the notebook's folder") == 1


def test_html_and_macros_keep_their_meaning(tmp_path):
    root, said = imported(
        tmp_path,
        markdown("$\\newcommand{\\half}{\\frac12}$"),
        markdown(
            '<div class="alert alert-warning"><b>Mind </b><code>x &lt; y</code> and `z`</div>'
        ),
        markdown(
            "<table>\n    <tr><th>a<th>b</tr>\n    <tr><td>$\\half$</td><td>2</td></tr></table>"
        ),
        markdown("<ol><li>One</li><li>Two</ol>"),
    )
    assert (
        "::: warning\n**Mind** `x < y` and `z`\n:::" in (root / "01-week-1/lesson.md").read_text()
    )
    assert all(part in prose_in(root) for part in (">b</th>", "<mfrac>", ">Two</li>"))
    assert "Not converted" not in said


def test_cells_carry_their_state_past_magics_and_failures(tmp_path):
    write(tmp_path, {"data/n.txt": "3", "roster.csv": "private"})
    root, said = imported(
        tmp_path,
        code("%matplotlib inline\n!pip install x\nn = int(open('data/n.txt').read())"),
        code("1 / 0", outputs=[{"output_type": "error", "ename": "ZeroDivisionError"}]),
        code("%%bash\nls"),
        code("%%writefile shapes.py\nSIDES = 4"),
        code("%%time\nimport shapes\nif n:\n    !ls\n%time m = n * shapes.SIDES\ndisplay(m)"),
        code("assert m == 12, '''\n%s ```\n'''"),
    )
    assert [cell.continues for cell in page_in(root).cells] == [False, True, True]
    assert page_in(root).title == "Week 1"
    assert page_in(root).cells[1].code.rstrip().endswith("display(m)")
    assert chalkcell("check", root).returncode == 0
    assert not list(root.rglob("roster.csv"))
    for note in ("cell 1: `!pip install x`", "cell 2: it fails", "cell 3: `%%bash`"):
        assert note in said


def test_pictures_come_along_and_other_notebooks_do_not(tmp_path):
    write(tmp_path, {"my plot.png": b"beside", "answers.ipynb": "private"})
    other = base64.b64encode(b"another").decode()
    root, said = imported(
        tmp_path,
        markdown("![a](attachment:image.png)", attachments={"image.png": {"image/png": PICTURE}}),
        markdown("![b](attachment:image.png)", attachments={"image.png": {"image/png": other}}),
        markdown('<center><img alt="c" src="my plot.png" width=9></center> <b>Bold</b> `<b>`'),
        markdown("[Answers](answers.ipynb) ![gone](gone.png)"),
    )
    linked = read_clean(root).lessons[0].linked.values()
    assert sorted(file.content for file in linked) == [b"a picture", b"another", b"beside"]
    assert "<strong>Bold</strong> <code>&lt;b&gt;</code>" in prose_in(root)
    assert "`answers.ipynb` could not be copied" in said


def test_in_a_folder_a_notebook_may_show_a_picture_from_above_it(tmp_path):
    write(tmp_path, {"book/img/a.png": b"shared", "book/key.txt": "private", "b.png": b"outside"})
    save(tmp_path / "book/week", markdown("![a](../img/a.png) [k](../key.txt) ![b](../../b.png)"))
    assert chalkcell("import", tmp_path / "book", tmp_path / "course").returncode == 0
    linked = read_clean(tmp_path / "course").lessons[0].linked.values()
    assert [file.content for file in linked] == [b"shared"]


def test_markdown_that_a_lesson_would_refuse_is_kept_as_text(tmp_path):
    root, said = imported(
        tmp_path,
        markdown("\\begin{align}\na &= b\n\\end{align}\n\nBut $\\nosuch x$, for $5 or $6."),
        markdown("```python\nleft open"),
        markdown("$\n\\begin{align}\nc &= d\n\\end{align}\n$\n\n$\ne = f\n$"),
    )
    prose = prose_in(root)
    assert (prose.count("<math"), prose.count("$")) == (3, 2)
    assert "<code>\\nosuch x</code>, for $5 or $6." in prose
    assert "left open" in prose
    assert "cell 1: a formula is shown as code" in said


def test_a_notebook_joins_a_course_without_touching_what_is_there(tmp_path):
    make_course(tmp_path / "course")
    root, _ = imported(tmp_path, code("import numpy"))
    assert read_clean(root).spec.packages == ["numpy"]
    assert [lesson.folder.name for lesson in read_clean(root).lessons] == ["01-one", "02-week-1"]
    again = chalkcell("import", tmp_path / "Week 1.ipynb", root)
    assert again.returncode == 1
    assert "a lesson is named `week-1` already" in again.stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"cells": [\n', "this is not a notebook"),
        ("[" * 100_000, "this is not a notebook"),
        (json.dumps({"cells": [answer("def f():\n    pass  # your code here")]}), "student's copy"),
        ('{"worksheets": []}', "not a notebook of format 4"),
        ('{"cells": [], "metadata": {"kernelspec": {"language": "R"}}}', "is in R"),
        (json.dumps({"cells": [code("### BEGIN SOLUTION\nx = 1")]}), "do not pair up"),
        (
            json.dumps({"cells": [answer("# YOUR CODE HERE\nraise NotImplementedError()")]}),
            "student's copy",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_notebook_is_refused_and_nothing_is_written(tmp_path, content, message):
    write(tmp_path, {"a.ipynb": content})
    result = chalkcell("import", tmp_path / "a.ipynb", tmp_path / "course")
    assert result.returncode == 1
    assert message in result.stderr
    assert not (tmp_path / "course").exists()


PIECES = [
    *"\n $`#<>()[]!%?\\\0\ud800",
    *["\n```", "\n    ", "%%", "<img src=", "![a](", "attachment:", "data:image/png;base64,", "$$"],
    *[
        "\n# BEGIN SOLUTION\n",
        "\n# END SOLUTION\n",
        "assert ",
        "f(1) == 2",
        "x = 1",
        "<!--",
        "---\n",
    ],
    *["assert_equal(", "try: f()\nexcept E: pass", "# AUTOTEST ", "a: b", "python run", "x.yaml"],
]
SOURCES = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


@pytest.mark.exhaustive
@settings(max_examples=40)
@given(st.lists(st.builds(markdown, SOURCES) | st.builds(code, SOURCES), max_size=4))
def test_any_notebook_gives_a_readable_lesson_or_a_refusal(tmp_path_factory, cells):
    folder = tmp_path_factory.mktemp("any")
    if chalkcell("import", save(folder, *cells), folder / "course").returncode == 0:
        assert problems_in(folder / "course") == []


@settings(max_examples=25)
@given(st.lists(st.builds(markdown, SOURCES), max_size=4))
def test_any_text_gives_a_readable_lesson_or_a_refusal(tmp_path_factory, cells):
    folder = tmp_path_factory.mktemp("text")
    if chalkcell("import", save(folder, *cells), folder / "course").returncode == 0:
        assert problems_in(folder / "course") == []


@given(SOURCES, SOURCES)
def test_no_cell_puts_a_marked_solution_in_the_starter(tmp_path_factory, more, test):
    solution = f"# BEGIN SOLUTION\nprivate = 1\n# END SOLUTION\n{more}"
    try:
        [task, *_], _ = outlined(tmp_path_factory.getbasetemp(), answer(solution), graded(test))
    except Refused as refusal:
        assert "do not pair up" in str(refusal)
    else:
        assert "private" in task.solution
        assert "private" not in task.starter
