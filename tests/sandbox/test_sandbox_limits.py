"""What Python in the sandbox can reach and use up."""

import json
import os
import pathlib
import threading

import pytest

from chalkcell.course.attachments import Attachment
from chalkcell.packages import Packages
from chalkcell.sandbox.pool import Answer, Sandbox
from chalkcell_grader.running.outcomes import MAX_PRINTED
from support.browsing import Host


@pytest.fixture(scope="module")
def sandbox():
    with Sandbox(Packages(), 1) as sandbox:
        yield sandbox


def outcome(sandbox, code, call="None", *, isolated=True, **rules):
    with sandbox.session(isolated=isolated) as session:
        return session.attempt(Answer(code).under(**rules), [(call, None)]).outcomes[-1]


def test_an_answer_cannot_open_the_hosts_files(sandbox, tmp_path):
    (file := tmp_path / "key.txt").write_text("made-up-secret")
    call = f"pathlib.Path({str(file)!r}).read_text()"
    assert eval(call, {"pathlib": pathlib}) == "made-up-secret"
    assert "FileNotFoundError" in outcome(sandbox, "import pathlib", call).error.kinds


def test_an_answer_does_not_see_the_hosts_environment(monkeypatch):
    monkeypatch.setenv("EXAMPLE_TOKEN", "made-up-secret")
    with Sandbox(Packages(), 1) as sandbox:
        variables = outcome(sandbox, "import os", "dict(os.environ)").value
    assert "HOME" in variables
    assert "made-up-secret" not in json.dumps(variables)


def test_python_cannot_fetch(sandbox, tmp_path):
    host = Host(tmp_path)
    with sandbox.session(isolated=True) as session:
        run = session.cell(f"import js\nawait js.fetch({host.url('')!r})", (), ())
    host.close()
    assert "Requires net access" in run.error
    assert host.requests == []


def test_memory_is_limited(sandbox):
    assert outcome(sandbox, "", "len(bytes(50 * 2**20))").value == 50 * 2**20
    assert "MemoryError" in outcome(sandbox, "", "len(bytes(600 * 2**20))").error.kinds


def test_printed_output_is_cut(sandbox):
    assert len(outcome(sandbox, "", "print('x' * 10**7)").printed) == MAX_PRINTED + 1


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "sum(range(10**15))",
        "import time; time.sleep(10**6)",
        "while True:\n        try: sum(range(10**15))\n        except BaseException: pass",
    ],
    ids=["in-python", "in-c", "asleep", "caught"],
)
@pytest.mark.slow
def test_an_endless_loop_is_ended_and_the_next_learner_runs(sandbox, body):
    assert outcome(sandbox, f"def f():\n    {body}", "f()", seconds=0.1).ending == "timeout"
    assert outcome(sandbox, "", "6 * 7").value == 42


def test_what_a_learner_leaves_in_javascript_does_not_reach_the_next(sandbox):
    leave, read = "setattr(js.Object, 'note', 'left')", "getattr(js.Object, 'note', None)"
    with sandbox.session(isolated=True) as session:
        calls = [(leave, None), (read, None)]
        assert session.attempt(Answer("import js"), calls).outcomes[1].value == "left"
    assert outcome(sandbox, "import js", read).value is None


WORKS_THROUGH_A_PAUSE = """
import time

def pause():
    last = time.monotonic()
    while (gap := time.monotonic() - last) < 2:
        last += gap
    sum(n for n in range(100_000))
    return gap
"""


def test_an_answer_imports_its_own_files_whatever_ran_before_it(sandbox):
    own = Attachment("own.py", b"SEVEN = 7")
    with sandbox.session(isolated=True) as session:
        session.attempt(Answer(""), [("None", None)])
        attempt = session.attempt(
            Answer("import calendar, own", files=[own]), [("own.SEVEN", None)]
        )
    assert attempt.outcomes[0].value == 7


def test_a_new_worker_is_rolled_back_between_cases(sandbox):
    """If it could not be, each job would also cost a new worker."""
    code = "import logging, sys\nlogging.basicConfig(stream=sys.stdout)\nlogging.error('once')"
    with sandbox.session(isolated=True) as session:
        outcomes = session.attempt(Answer(code), [("", None)] * 2).outcomes
    assert [each.printed for each in outcomes] == ["ERROR:root:once\n"] * 2


def test_time_in_a_call_that_cannot_be_interrupted_counts_afterwards(sandbox):
    call = "time.sleep(1.5), [n for n in range(100_000) if n < 0]"
    assert outcome(sandbox, "import time", call, seconds=0.3).ending == "timeout"


def test_a_crash_is_blamed_on_its_own_case_among_quick_ones(sandbox):
    calls = [(call, None) for call in ("1", "2", "os.abort()", "4")]
    with sandbox.session(isolated=True) as session:
        outcomes = session.attempt(Answer("import os"), calls).outcomes
    assert [each.ending for each in outcomes] == ["returned", "returned", "crashed"]


@pytest.mark.not_on("macos", "windows", reason="it sets the cores that a thread may use")
def test_the_compiler_takes_none_of_an_answers_time():
    """On one core, a new process's compiler threads take turns with the answer."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        with Sandbox(Packages(), 1) as sandbox, sandbox.session(isolated=True) as session:
            session.attempt(Answer(""), [("None", None)])
            before = thread_seconds(session)
            loop = Answer("while True: sorted(map(str, range(99)))").under(seconds=0.5)
            assert session.attempt(loop, [("", None)]).outcomes[0].ending == "timeout"
            used = [now - before.get(id, 0) for id, now in thread_seconds(session).items()]
    finally:
        os.sched_setaffinity(0, cores)
    assert (
        max(used) >= 0.9 * loop.rules.seconds
    )  # A thread's time is counted in hundredths of a second.


def thread_seconds(session):
    return {each.id: each.user_time + each.system_time for each in session.process.usage.threads()}


@pytest.mark.slow
def test_a_busy_machine_does_not_time_out_an_answer(sandbox):
    """The process gets a fiftieth of a core, so the answer takes longer than its limit."""
    finished = threading.Event()

    def starve(process):
        while not finished.wait(0.04):
            process.suspend()
            finished.wait(2)
            process.resume()

    with sandbox.session(isolated=True) as session:
        answer = Answer(WORKS_THROUGH_A_PAUSE).under(seconds=1)
        session.attempt(answer, [("None", None)])
        starving = threading.Thread(target=starve, args=[session.process.usage])
        starving.start()
        (result,) = session.attempt(answer, [("pause()", None)]).outcomes
        finished.set()
        starving.join()
    assert result.ending == "returned"
    assert result.value > answer.rules.seconds
