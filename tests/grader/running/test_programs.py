"""A program that is right under `python answer.py` is right here."""

import pytest

from support.in_process import Task

ADD = "print(int(input()) + int(input()))\n"


@pytest.fixture(scope="module")
def add():
    return Task(ADD, [("", "1\n2\n"), ("", "3\n40\n")])


@pytest.mark.parametrize(
    "code",
    [
        ADD + "input('Press Enter to exit')",
        ADD + "x = input('Press Enter')\ninput()",
        f"def main():\n    {ADD}    input('Done')\nif __name__ == '__main__':\n    main()",
        ADD + "raise SystemExit(1)",
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8')\n" + ADD,
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), 'utf-8')\n" + ADD,
        "import codecs, sys\nsys.stdout = codecs.getwriter('utf-8')(sys.stdout.buffer)\n" + ADD,
        "import io, sys\nout = io.TextIOWrapper(sys.stdout.buffer)\n"
        "print(int(input()) + int(input()), file=out)",
        "import sys\nsys.stdout.buffer.write(b'%d' % sum(map(int, sys.stdin.buffer)))",
        "print(sum(map(int, open(0))))",
        "print(sum(map(int, open('/dev/stdin'))))",
        "out = open(1, 'w')\nout.write(str(int(input()) + int(input())))",
        "import os\nos.write(1, b'%d' % sum(map(int, os.read(0, os.fstat(0).st_size).split())))",
        "import sys\nprint(sum(map(int, open(sys.stdin.fileno()))), file=sys.__stdout__)",
        "import sys\nprint('working', file=sys.stderr)\nsys.stderr.buffer.write(b'!')\n" + ADD,
        "import argparse\nargparse.ArgumentParser().parse_args()\n" + ADD,
        "import os\nassert os.path.samefile(os.path.dirname(__file__), '.')\n" + ADD,
        "import atexit\natexit.register(print, int(input()) + int(input()))",
        "import sys\ninput = sys.stdin.readline\n" + ADD,
    ],
)
def test_however_a_program_reads_and_writes(add, code):
    assert add.tell(code).passed


@pytest.mark.parametrize(
    "code",
    [
        ADD + "input('Press Enter')\nprint('Bye')",
        "while True:\n    " + ADD,
        ADD + "if input('Again? ') == 'y': pass",
        "input('Press Enter to start')\n" + ADD,
    ],
)
def test_only_a_pause_may_ask_for_more_than_the_input(add, code):
    assert not add.tell(code).passed


def test_a_program_whose_function_is_tested_too_is_shown_what_it_printed():
    task = Task(
        "def f(n): return 2 * n\nif __name__ == '__main__': print(f(int(input())))",
        [("", "2"), "f(3)"],
    )
    assert "Your output\n22" in task.tell("def f(n): return 2 * n\nn = input()\nprint(f(n))").text


def test_a_program_may_count_lines_until_they_end():
    code = (
        "n = 0\ntry:\n    while True:\n        input()\n        n += 1\n"
        "except EOFError:\n    print(n)"
    )
    task = Task(code, [("", "a\nb\n")])
    assert task.tell(code).passed
    assert not task.tell(code.replace("n = 0", "n = 1")).passed


@pytest.mark.parametrize(
    "code",
    [
        "file = open('out.txt', 'a')\nfile.write('hi')",
        "import csv\nwriter = csv.writer(open('out.txt', 'a'), lineterminator='')\n"
        "writer.writerow(['hi'])",
        "from pathlib import Path\nfiles = [Path('out.txt').open('a')]\nfiles[0].write('hi')",
        "if __name__ == '__main__':\n    file = open('out.txt', 'a')\n    file.write('hi')",
        "file = open('out.txt', 'a')\nfile.write('hi')\ninput('Press Enter')",
        "file = open('out.txt', 'a')\nfile.write('hi')\nraise SystemExit",
    ],
)
def test_a_file_that_is_never_closed_is_written_and_only_once(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    solution = "with open('out.txt', 'w') as file: file.write('hi')"
    assert Task(solution, ["open('out.txt').read()"] * 3, folder=str(tmp_path)).tell(code).passed


def test_a_missing_file_is_the_fault_of_the_learners_own_line(add):
    told = add.tell("name = 0\nopen('absent.txt')")
    assert told.line == 2
    assert "FileNotFoundError" in told.text


def test_sleeping_counts_in_full_and_without_the_wait():
    task = Task("def one(): return 1", ["one()"], seconds=1)
    told = task.tell("from time import sleep\ndef one():\n    sleep(10**6)\n    return 1")
    assert "ran out of time" in told.text
    assert task.tell("import time\ndef one():\n    time.sleep(0.001)\n    return 1").passed
