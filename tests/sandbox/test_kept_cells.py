"""The sandbox runs a continued cell once, and later cells go on from what it left."""

import pytest

from chalkcell.course.attachments import Attachment
from chalkcell.packages import Packages
from chalkcell.sandbox.pool import Sandbox, Session
from support.courses import chalkcell, make_course, write
from support.weather_lab import lab_course

# In the sandbox this is real chance, so a cell that ran again would have another mark.
MARK = "import os\nmark = os.urandom(8).hex()\nprint(mark)\n"


@pytest.fixture(scope="module")
def session():
    with Sandbox(Packages(), 1) as sandbox, sandbox.session() as session:
        yield session


def marks(session, first, files=()):
    shown = session.cell(MARK + first, (), (), keep=1)
    below = session.cell("print(mark)", [MARK + first], files, keep=1)
    assert shown.ending == below.ending == "finished"
    return shown.printed, below.printed


@pytest.mark.parametrize("first", ["", "left = open('a', 'w')", "table = bytearray(150 * 2**20)"])
def test_a_cell_is_not_run_again_for_the_one_below(session, first):
    shown, below = marks(session, first)
    assert shown == below


@pytest.mark.parametrize(
    "first", ["left = open('a', 'w')\nos.remove('a')", "pipe = os.pipe()", "x = bytes(300 * 2**20)"]
)
def test_a_cell_whose_state_cannot_be_kept_is_run_again(session, first):
    shown, below = marks(session, first)
    assert shown != below


def test_a_lesson_with_other_files_does_not_get_the_state(session):
    shown, below = marks(session, "", [Attachment("data.txt", b"1")])
    assert shown != below


def test_check_runs_no_cell_below_one_that_fails_and_reports_it_once(tmp_path, monkeypatch):
    ran, run = [], Session.cell

    def noted(session, code, *rest):
        ran.append(code)
        return run(session, code, *rest)

    monkeypatch.setattr(Session, "cell", noted)
    codes = [f"{tmp_path.name!r}", "1 / 0", "2", "3"]
    fences = (f"```python run{' continue' * bool(at)}\n{it}\n```\n" for at, it in enumerate(codes))
    report = chalkcell("check", make_course(tmp_path / "c", "# Title\n\n" + "\n".join(fences)))
    assert ran == codes[:2]
    assert (report.stdout + report.stderr).count("raised ZeroDivisionError") == 1


def test_a_later_cell_can_use_another_answer_and_keeps_what_the_cell_above_changed(tmp_path):
    lesson = (
        "# 3\n\n```python run uses=mean\nfirst, mean = clean, mean([1, 3])\n```\n\n"
        "```python run continue uses=warmer\n"
        "raise ValueError(mean, first is clean, warmer.__name__)\n```"
    )
    course = write(lab_course(tmp_path), {"03-three/lesson.md": lesson})
    report = chalkcell("check", course, "--only", "three")
    assert "raised ValueError: (2.0, True, 'warmer')" in report.stdout + report.stderr
