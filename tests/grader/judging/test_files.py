"""Files that an answer must write: how they are compared, and what a learner reads."""

import os

import pytest

from chalkcell_grader.feedback.line_difference import compared_lines
from chalkcell_grader.words import Words
from support.in_process import Task

SAVE = """\
def save(path, birds):
    with open(path, "w") as file:
        for bird in birds:
            file.write(bird + "\\n")
"""
LINES = "'\\n'.join(birds)"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    before, path = os.getcwd(), tmp_path_factory.mktemp("files")
    os.chdir(path)
    yield str(path)
    os.chdir(before)


@pytest.fixture(scope="module")
def birds(folder):
    example = {"call": "save('birds.txt', ['wren', 'kite', 'rook'])", "files": "birds.txt"}
    hidden = {"call": "save('rare.txt', ['dodo', 'moa'])", "files": ["rare.txt"]}
    mistakes = {"sorted": ("in birds", "in sorted(birds)")}
    return Task(SAVE, [example], hidden=[hidden], mistakes=mistakes, folder=folder)


def saving(body):
    return f"import os\ndef save(path, birds):\n    {body}"


@pytest.mark.parametrize(
    "body",
    [
        f"open(path, 'w').write({LINES})",
        f"global file; file = open(path, 'a'); return file.write({LINES})",
        "open(path, 'w', encoding='utf-8-sig').write('  \\r\\n'.join(birds) + '\\r\\n\\r\\n')",
        f"print('Saved'); import pathlib; pathlib.Path(path).write_text({LINES}); os.chdir('/')",
    ],
)
def test_a_file_with_the_same_lines_passes_however_it_was_written(birds, body):
    assert birds.tell(saving(body)).passed


@pytest.mark.parametrize(
    ("body", "diagnoses", "text"),
    [
        ("pass", [], "The file birds.txt was not written."),
        (f"print({LINES})", ["prints-not-writes"], "It should hold\nwren\nkite\nrook"),
        (f"return {LINES}", ["returns-not-writes"], "was not written"),
        ("open(path, 'w').writelines(birds)", ["no-line-breaks"], "Line 1 is wrenkiterook"),
        ("for b in birds: open(path, 'w').write(b)", ["file-overwritten"], "is missing wren"),
        (f"open(path, 'w').write({LINES}[5:])", [], "This line is missing wren"),
        (f"open(path.title(), 'w').write({LINES})", ["misnamed-file"], "Birds.Txt"),
        ("os.mkdir(path)", [], "is a folder"),
        (f"open('x', 'w').write({LINES}); os.symlink('x', path)", [], "is a link"),
        (f"open(path, 'w').write({LINES} + ' ' * 100_000)", [], "more than 100,000 bytes"),
        (f"open(path, 'w', encoding='utf-16').write({LINES})", [], "not plain text in UTF-8"),
        ("open(path, 'w').write('\\n'.join(sorted(birds)))", ["sorted"], "Line 3"),
    ],
)
def test_a_wrong_file_is_explained(birds, body, diagnoses, text):
    told = birds.tell(saving(body))
    assert (told.passed, told.diagnoses) == (False, diagnoses)
    assert text in told.text


@pytest.mark.parametrize(
    "change",
    [
        ("bird +", "bird.replace('dodo', 'emu') +"),
        ('(path, "', "(path.replace('rare', 'Rare'), \""),
    ],
)
def test_nothing_of_a_hidden_file_is_shown(birds, change):
    told = birds.tell(SAVE.replace(*change))
    assert "A file" in told.text
    assert [word for word in ("dodo", "emu", "moa", "rare") if word in told.text.lower()] == []


def test_a_whole_program_may_print_if_the_solution_does_not(folder):
    code = "import os\nos.makedirs('out')\nopen('out/n.txt', 'w').write(input())\n"
    task = Task(code, [{"input": "7", "files": "./out/n.txt"}], folder=folder)
    assert task.tell(code + "print('Done')").passed
    assert task.tell("open('n.txt', 'w').write(input())").diagnoses == ["misnamed-file"]


def test_adding_to_a_file_that_should_start_afresh_is_named(folder):
    case = {"call": "save('a.txt', ['wren']); save('a.txt', ['kite'])", "files": "a.txt"}
    told = Task(SAVE, [case], folder=folder).tell(SAVE.replace('"w"', '"a"'))
    assert told.diagnoses == ["file-appended"]


def test_json_is_compared_as_data_and_bytes_exactly(folder):
    def program(text, data=b"\0\n"):
        return f"open('a.json', 'w').write({text!r})\nopen('b.png', 'wb').write({data!r})"

    task = Task(program('{"a": 0.3, "b": [1]}'), [{"files": ["a.json", "b.png"]}], folder=folder)
    assert task.tell(program('{"b":[1],\n"a":0.30000000000000004}')).passed
    assert 'Line 2 is   "a": 4' in task.tell(program('{"b": [1], "a": 4}')).text
    assert "not valid JSON" in task.tell(program("{'a': 0.3, 'b': [1]}")).text
    assert "first differ at byte 2" in task.tell(program('{"a": 0.3, "b": [1]}', b"\0")).text


def test_compare_judges_the_files_if_it_takes_them(folder):
    compare = """\
def compare(got, expected, args, files):
    mine, right = files["a.txt"]
    assert sorted(mine.split()) == sorted(right.split()), "A bird is missing."
    return True
"""
    case = {"call": "save('a.txt', ['wren', 'kite'])", "files": "a.txt"}
    task = Task(SAVE, [case], compare=compare, folder=folder)
    assert task.tell(SAVE.replace("in birds", "in sorted(birds)")).passed
    told = task.tell(SAVE.replace("in birds", "in birds[:1]"))
    assert "A bird is missing." in told.text and "It should" not in told.text


def test_a_long_difference_is_cut_round_its_first_lines():
    def rows(got, expected):
        return [(it["label"], it["parts"]) for it in compared_lines(got, expected, Words({}))]

    lines = [str(n) for n in range(20_000)]
    assert rows([*lines[:900], *lines[901:-1], "x"], lines) == [
        ("Line 900 is right", ("", "", "899")),
        ("This line is missing", ("", "", "900")),
        ("There are more differences further down.", ("", "", "")),
    ]
    assert len(rows(["x"] * 20_000, lines)) == 11
    [(_, got), _] = rows(["a" * 5000 + "\tb"], ["a" * 5000 + " b"])
    assert got == ("…" + "a" * 30, "⇥", "b")


def test_a_stray_line_does_not_shift_the_wrong_lines_below_it():
    rows = compared_lines(["", "wren 2.5", "kite 3.0"], ["wren 2.50", "kite 3.00"], Words({}))
    labels = [row["label"] for row in rows if row["style"] == "got"]
    assert labels == ["Line 1 should not be there", "Line 2 is", "Line 3 is"]
