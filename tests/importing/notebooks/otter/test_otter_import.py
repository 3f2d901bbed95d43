"""An Otter assignment becomes a lab that marks as Otter did, and publishes none of its secrets."""

import base64

import pytest

from support.courses import build, chalkcell, try_answers, write
from support.notebooks import code, imported, markdown, question, ran, raw
from support.reading import page_in, read_clean

SKETCH = {"a.png": {"image/png": base64.b64encode(b"secret sketch").decode()}}
ASSIGNMENT = [
    raw("# ASSIGNMENT CONFIG\nfiles: [tides.txt, chart.pdf]\nautograder_files: [private]"),
    markdown("# Tides\n\n[More data](private/more.txt)"),
    code("import math\nimport otter\ngrader = otter.Notebook()"),
    code("lines = open('tides.txt').read().split()\nunrelated = 1"),
    *question(
        "name: q1\npoints: [0, 1, 3]",
        "**Question 1.** Turn `lines` into the numbers `heights`.",
        "heights = [float(secret_line) for secret_line in lines] # SOLUTION",
        ran("type(heights) == list", "True"),
        ran("len(heights)", "3"),
        ran("# HIDDEN\nheights[0] + len('secret')", "7.5"),
    ),
    code("heights.append(0.5)\nmax(heights)"),
    code("print(math.pi, len(lines))"),
    *question(
        "name: q2\npoints: 2\nall_or_nothing: true",
        "### The range\nWrite `span(xs)`, and assign the span of `heights` to `today`.",
        "def span(xs):\n    return max(xs) - min(xs) # SOLUTION\ntoday = span(heights) # SOLUTION",
        ran("def test_two_values(span):\n    assert span([1, 4]) == 3\ntest_two_values(span)"),
        ran(
            '""" # BEGIN TEST CONFIG\nfailure_message: Low tide counts too\n""" # END TEST CONFIG\n'
            "today",
            "3.5",
        ),
        ran("# HIDDEN\nspan([int(n) for n in open('private/more.txt').read().split()[1:]])", "9"),
    ),
    *question(
        "name: q3",
        "Assign `pick`.",
        "pick = 'secret pick' # SOLUTION",
        ran("# HIDDEN\npick", "'secret pick'"),
    ),
    *question(
        "name: q4", "Assign `size`.", "size = len(pick) + today # SOLUTION", ran("size", "14.5")
    ),
    *question(
        "name: q5\nmanual: true\npoints: 3",
        "Why are there two tides a day?",
        markdown("The secret bulge. ![A sketch](attachment:a.png)", attachments=SKETCH),
    ),
    *question("name: q6\nmanual: true", "Print `today`.", "print(today, 'secret') # SOLUTION"),
    *question(
        "name: q7",
        "Drop the last height.",
        "heights.pop() # SOLUTION",
        ran("today = len(heights)\ntoday", "3"),
        ran("heights[0] / 7", "0.2142857142857144"),
    ),
    *question("name: q8", "Assign `n`.", "n = len(heights) # SOLUTION", ran("n + today", "6.5")),
]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("otter")
    write(folder, {"tides.txt": "1.5 4 2", "private/more.txt": "secret 1 10"})
    return imported(folder, *ASSIGNMENT)


def specs(root):
    return {item.id: item.spec for item in read_clean(root).items()}


def test_questions_become_exercises_that_use_the_earlier_ones(lab):
    found = specs(lab[0])
    assert [found[id].uses for id in ("q1", "q2", "q3", "q4")] == [[], ["q1"], [], ["q2", "q3"]]
    assert [found[id].title.original for id in ("q1", "q2")] == ["Question 1", "The range"]
    assert found["q1"].starter == "heights = ...\n"
    assert "unrelated = 1" in found["q1"].setup
    assert "an answer lacks `heights`" in lab[1]
    assert [it.about and it.about.original for it in found["q2"].examples] == ["two values", None]
    assert [it.original for it in found["q2"].hints] == ["Low tide counts too"]


def test_a_part_sees_what_an_earlier_answer_altered_and_not_what_its_tests_did(lab):
    found = specs(lab[0])["q8"]
    assert found.uses == ["q2", "q7"]
    assert [(case.call, case.returns) for case in found.examples] == [("n + today", "6.5")]


def test_a_saved_float_need_not_match_in_its_last_digits(lab):
    assert specs(lab[0])["q7"].examples[1].call == "heights[0] / 7"
    assert "has digits that differ between machines" in lab[1]


def test_a_file_for_learners_that_nothing_names_is_listed(lab):
    assert "cell 1: `chart.pdf` was not copied" in lab[1]
    assert "`tides.txt`" not in lab[1]


def test_points_follow_the_questions_and_their_tests(lab):
    found = specs(lab[0])
    assert [case.weight for case in found["q1"].written_cases()] == [0, 1, 3]
    assert [(found[id].points, found[id].partial) for id in ("q1", "q2")] == [(4, True), (2, False)]
    assert [found[id].questions["answer"].worth for id in ("q5", "q6")] == [3, 1]


def test_a_question_with_only_hidden_tests_gives_no_feedback(lab):
    assert (specs(lab[0])["q3"].feedback, specs(lab[0])["q3"].examples) == ("none", [])
    assert "all of its working tests are hidden" in lab[1]


def test_a_live_cell_runs_only_the_answers_that_it_needs(lab):
    *_, needs_q1, needs_none, workspace = page_in(lab[0]).cells
    assert [cell.uses for cell in (needs_q1, needs_none, workspace)] == [("q1",), (), ("q2",)]
    assert "import math" in needs_none.code
    assert not needs_none.continues


def test_nothing_secret_is_in_the_site(lab, tmp_path):
    site = build(lab[0], tmp_path)
    assert "secret" not in site.everything().replace("secrets", "")
    assert [name.rpartition("/")[2] for name in site.names() if name.startswith("files/")] == [
        "tides.txt"
    ]
    assert "secret bulge" in specs(lab[0])["q5"].questions["answer"].why.original


def test_the_exercises_tell_right_from_wrong(lab, tmp_path):
    right = "def span(xs):\n    return sorted(xs)[-1] - sorted(xs)[0]\ntoday = span(heights)\n"
    answers = {"right": right, "wrong": right.replace("span(heights)", "2.5")}
    results = try_answers(lab[0] / "01-week-1/q2.yaml", answers, tmp_path)
    assert (results["right"]["passed"], results["wrong"]["passed"]) == (True, False)


def test_a_second_assignment_gets_ids_of_its_own(tmp_path):
    root, _ = imported(tmp_path, *question("name: q1\nmanual: true", "Why?", markdown("So.")))
    (tmp_path / "Week 1.ipynb").rename(tmp_path / "Week 2.ipynb")
    assert chalkcell("import", tmp_path / "Week 2.ipynb", root).returncode == 0
    assert list(specs(root)) == ["q1", "week-2-q1"]
