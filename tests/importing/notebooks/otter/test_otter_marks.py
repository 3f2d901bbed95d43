"""Otter's marks, in both formats and as people mistype them, tell the secret from the public."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkcell.importing.notebooks.outline import (
    CellPassage,
    CellTest,
    CodeTask,
    Seeding,
    WrittenTask,
)
from chalkcell.problems import Refused
from support.notebooks import block, code, markdown, outlined, question, ran, raw


def only(kind, entries):
    return [each for each in entries if isinstance(each, kind)]


def public_part(entries):
    tasks = [*only(CodeTask, entries), *only(WrittenTask, entries)]
    passages = [*only(CellPassage, entries), *(each for task in tasks for each in task.prompt)]
    texts = [each.source for each in passages] + [it.starter for it in only(CodeTask, entries)]
    return "\n".join(texts + [it.code for it in only(CellTest, entries) if not it.hidden])


@pytest.mark.parametrize(
    ("source", "starter"),
    [
        ("depth = 4 # SOLUTION", "depth = ..."),
        ("low, high = 1, 4  #SOLUTION (in metres)", "low, high = ..."),
        ("tides['noon'] = 4 # solution", "tides['noon'] = ..."),
        ("def f(x):\n    y = 4 # SOLUTION NO PROMPT\n    return y # SOLUTON", "def f(x):\n    ..."),
        ("print(round(4.2, ndigits=1)) # SOLUTION", "..."),
        ("depth == 4 # SOLUTION", "..."),
        ("depth = (4 +\n    4) # SOLUTION\ndepth", "depth = ...\ndepth"),
        ("depth = max(  # SOLUTION\n    4,\n    5)", "depth = ..."),
        ("plot(\n    x=4, # SOLUTION\n    y=2,\n)", "plot(\n    x= ...,\n    y=2,\n)"),
        ("if x > 4: # SOLUTION\n    go()", "if ...:\n    go()"),
        ("if x:\n    # BEGIN SOLUTION\n    y = 4\n    # END SOLUTION", "if x:\n    ..."),
        ("### Begin Solutoin\ny = 4\n### end solution", "..."),
        (
            "# BEGIN SOLUTION NO PROMPT\ny = 4\n# END SOLUTION\n"
            '""" # BEGIN PROMPT\ny = 0\n"""; # END PROMPT',
            "y = 0",
        ),
        ("y = 4 # SOLUTION\nz = 4 # IGNORE\n# BEGIN IGNORE\nw = 4\n# END IGNORE", "y = ..."),
        ("y = 4  # the answer", "...  # Your code here"),
    ],
)
def test_a_solution_leaves_its_starter(tmp_path, source, starter):
    [task] = only(CodeTask, outlined(tmp_path, *question("name: q1", "Do it.", source))[0])
    assert task.starter == starter
    assert "4" in task.solution
    assert "PROMPT" not in task.solution


@pytest.mark.parametrize(
    "test",
    [
        "# HIDDEN\nsecret",
        "\n#hidden test\nsecret",
        "# HIDEN\nsecret",
        "# A large input\n# HIDDEN\nsecret",
        '""" # BEGIN TEST CONFIG\nhidden: true\n""" # END TEST CONFIG\nsecret',
        "_ = ''' # BEGIN TEST CONFG\nhiden: yes\n'''; # END TEST CONFIG\nsecret",
        '"""\nhidden: true\n"""\nsecret',
        "# HIDDEN\ndef test_it(secret):\n    assert secret",
    ],
)
def test_a_hidden_test_is_known_however_it_is_marked(tmp_path, test):
    entries, _ = outlined(tmp_path, *question("name: q1", "Do it.", "x = 1 # SOLUTION", ran(test)))
    assert [each.hidden for each in only(CellTest, entries)] == [True]


WHOLE = [
    *question("name: q1", "A.", "x = 'secret' # SOLUTION", ran("x"), ran("# HIDDEN\n'secret'")),
    *question("name: q2\nmanual: true", "B.", markdown("The secret.")),
    *question("name: q3", "C.", "def f():\n    # BEGIN SOLUTION\n    secret\n    # END SOLUTION"),
]
MARKS = [at for at, cell in enumerate(WHOLE) if cell["cell_type"] == "raw"]


@given(st.sampled_from(MARKS), st.integers(0, 15), st.sampled_from(["", "x", "drop", "markdown"]))
def test_no_slip_in_a_mark_publishes_a_secret(tmp_path_factory, at, letter, slip):
    text, cells = "".join(WHOLE[at]["source"]), list(WHOLE)
    changed = {"drop": [], "markdown": [markdown(text)]}
    cells[at : at + 1] = changed.get(slip, [raw(text[:letter] + slip + text[letter + 1 :])])
    try:
        assert "secret" not in public_part(outlined(tmp_path_factory.getbasetemp(), *cells)[0])
    except Refused as refusal:
        assert "cell " in str(refusal)


def fenced(text, settings):
    return markdown(f"{text}\n\n```\nBEGIN QUESTION\n{settings}\n```")


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (WHOLE[:3], "cell 3: `# BEGIN SOLUTION` has no `# END SOLUTION`"),
        (WHOLE[:2] + WHOLE[3:], "cell 4: `# END SOLUTION` has no `# BEGIN SOLUTION`"),
        (WHOLE[1:], "cell 2: `# BEGIN SOLUTION` stands outside a question"),
        ([*WHOLE[:2], raw("# OPEN ANSWER")], "`# OPEN ANSWER` is not one of Otter's marks"),
        ([*WHOLE, code("# HIDDEN\nx")], "this hidden test is not between"),
        (question("name: q1", "A.", "# BEGIN SOLUTION\nx = 1"), "do not pair up"),
        (question("points: 2", "A.", "x = 1"), "`name`: Field required"),
        (question("name: [", "A.", "x = 1"), "its settings for Otter cannot be read"),
        (question("name: q1\npoints: [1, 2]", "A.", "x = 1", ran("x")), "2 numbers for 1"),
        (question("name: q1", "A.", "x = ...", ran("x")), "as in a student's copy"),
        ([code("import otter"), code("x = ..."), code('grader.check("q1")')], "student's copy"),
        ([code("import otter"), code("x = 1 # SOLUTION")], "autograder's copy"),
        ([fenced("A.", "name: q1"), code("x = 1"), code("x"), code("# TEST\nx")], "cell 4: this"),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_place_and_cause(tmp_path, cells, message):
    with pytest.raises(Refused) as refusal:
        outlined(tmp_path, *cells)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("total", "own", "points"),
    [
        ("null", [None, None], [0.5, 0.5]),
        ("6", [None, None], [3, 3]),
        ("6", [1, None, None], [1, 2.5, 2.5]),
        ("null", [2, None], [2, 0]),
        ("null", [0, None], [0, 1]),
        ("[1, 3]", [None, 9], [1, 3]),
        ("{each: 2}", [None, None], [2, 2]),
    ],
)
def test_points_are_shared_as_otter_shares_them(tmp_path, total, own, points):
    config = '""" # BEGIN TEST CONFIG\npoints: {}\n""" # END TEST CONFIG\n'
    tests = [ran(config.format(each) * (each is not None) + "x", "1") for each in own]
    cells = question(f"name: q1\npoints: {total}", "A.", "x = 1 # SOLUTION", *tests)
    assert [each.points for each in only(CellTest, outlined(tmp_path, *cells)[0])] == points


@pytest.mark.parametrize(
    ("cell", "right", "wrong"),
    [
        (ran("x > 1", "np.True_"), 2, 1),
        (ran("x > 1", "False"), 1, 2),
        (code("x > 1"), 2, 1),
        (ran("y = x * 2\ny", "np.float64(5.0)"), 2.5, 2),
        (ran("[x, 'a...']", "[1,\n 'a...']"), 1, 2),
        (ran("x"), None, 0),
        (ran("type(x)", "int"), 1, 1.0),
        (ran("range(x)", "range(0, 2)"), 2, 3),
        (ran("print(x)", printed="2\n"), 2, 2.0),
        (ran("print(1) or x", "2", printed="1\n"), 2, 3),
        (ran("def test_it(x):\n    assert x == 2\ntest_it(x)  # IGNORE"), 2, 3),
        (ran("def test_it(env):\n    x = env['x']\n    assert x == env.get('x') == 2"), 2, 3),
        (ran("def test_it(x):\n    if x == 2:\n        return\n    raise AssertionError"), 2, 3),
        (ran("def twice(n):\n    return 2 * n\ntwice(x)", "4"), 2, 3),
    ],
)
def test_a_test_cell_passes_and_fails_what_it_did(tmp_path, cell, right, wrong):
    entries, _ = outlined(tmp_path, *question("name: q1", "A.", "x = 1 # SOLUTION", cell))
    [test] = only(CellTest, entries)
    exec(test.code, {"x": right})
    with pytest.raises(AssertionError):
        exec(test.code, {"x": wrong})


def test_the_older_format_gives_the_same_questions(tmp_path):
    entries, _ = outlined(
        tmp_path,
        markdown("```\nBEGIN ASSIGNMENT\ngenerate: true\n```"),
        code("from client.api.notebook import Notebook\nok = Notebook('lab.ok')"),
        fenced("Assign `x`.", "name: q1\npoints: 2"),
        code("x = 'secret' # SOLUTION"),
        ran("## Test ##\nlen(x)", "6"),
        ran("# HIDDEN TEST\nx", "'secret'"),
        code("## Ignore ##\nsecret = 1"),
        fenced("Why?", "name: q2\nmanual: true"),
        markdown("*Type your answer here, replacing this text.*"),
        markdown("**SOLUTION:** A secret."),
        markdown("Done.\n\n**Solution**: another secret"),
    )
    assert [(it.points, it.hidden) for it in only(CellTest, entries)] == [(1, False), (1, True)]
    [written] = only(WrittenTask, entries)
    assert "A secret" in written.model_answer[0].source
    assert public_part(entries).split() == "Assign `x`. Why? x = ... assert len(x) == 6".split()


def test_fences_stand_for_raw_cells(tmp_path):
    entries, _ = outlined(
        tmp_path,
        markdown(
            "```otter\n# BEGIN QUESTION\nname: q1\n```\n\nDo it.\n\n```otter\n# BEGIN SOLUTION\n```"
        ),
        code("x = 4 # SOLUTION"),
        markdown("```otter\n# END SOLUTION\n```\n```otter\n# END QUESTION\n```"),
    )
    assert public_part(entries) == "Do it.\nx = ..."


def test_learners_get_their_own_seed_and_a_hidden_one_goes_before_the_answer(tmp_path):
    entries, said = outlined(
        tmp_path,
        raw("# ASSIGNMENT CONFIG\nseed: {variable: key, autograder_value: 71, student_value: 5}"),
        code("key = 71\nrng = Random(key)"),
        *question("name: q1", "A.", "x = rng.random() # SOLUTION", ran("x", "0.32")),
        *question("name: q2", "B.", "seed(3) # SEED\ny = random() # SOLUTION"),
    )
    assert "key = 5\n" in public_part(entries)
    assert only(CellTest, entries)[0].expects_solution
    assert only(Seeding, entries) == [Seeding("seed(3)")]
    assert "`key` has the students' value for hidden tests too" in said


def test_a_prompt_block_is_the_starter_or_part_of_the_text(tmp_path):
    cells = question("name: q1", "A.", "x = 4")
    cells[2:2] = block("PROMPT", markdown("Start from this."), code("x = 0"))
    entries, _ = outlined(tmp_path, *cells)
    assert public_part(entries) == "A.\nStart from this.\nx = 0"
    assert only(CodeTask, entries)[0].solution == "x = 4"
