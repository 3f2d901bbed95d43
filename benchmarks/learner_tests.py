"""How long Check takes on a learner's tests and ten wrong programs, beside ten runs of pytest.

Check is timed in Chromium, from the click to the moment that the page has the verdict. pytest runs
the same tests on each wrong program, as a process of this Python with no plugins. Figures are
medians of rounds that alternate between the two.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from checking import TIME_A_PRESS  # Which also puts the tests' helpers on the path.
from support.browsing import Host, exercise, launch_chromium
from support.courses import build, make_course

PRESSES_IN_A_ROUND = 5

SUBJECT = """\
def shipping(total, express=False):
    if total < 0:
        raise ValueError("negative total")
    fee = 0 if total >= 50 else 5
    if express:
        fee += total * 0.1 + 2
    return fee
"""
CHANGES = [
    (">=", ">"),
    (">=", "=="),
    ("50", "49"),
    ("else 5", "else 0"),
    ("< 0", "<= 0"),
    ("< 0", "< -10"),
    ("ValueError", "TypeError"),
    ("+=", "="),
    ("0.1", "0.2"),
    ("=False", "=True"),
]
TESTS = """\
import pytest
from subject import shipping

@pytest.mark.parametrize("total, fee", [(0, 5), (49, 5), (50, 0), (80, 0)])
def test_the_usual_fee(total, fee):
    assert shipping(total) == fee

def test_express():
    assert shipping(10, express=True) == pytest.approx(8)

def test_a_negative_total():
    with pytest.raises(ValueError, match="negative"):
        shipping(-1)
"""


def site_in(folder: Path) -> Path:
    mistakes = {
        f"wrong-{at}": {"replace": old, "with": new, "says": "Read the task again."}
        for at, (old, new) in enumerate(CHANGES)
    }
    keys = {"title": "Shipping", "prompt": "Test it.", "subject": SUBJECT, "solution": TESTS}
    text = json.dumps({"kind": "tests", **keys, "mistakes": mistakes}, indent=1)
    build(make_course(folder / "course", fee=text), folder / "site")
    return folder / "site"


def pytest_milliseconds(folder: Path) -> float:
    settings = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    began = time.perf_counter()
    for at in range(len(CHANGES)):
        command = [sys.executable, "-m", "pytest", "-q", "-x", "--tb=no"]
        result = subprocess.run(command, cwd=folder / str(at), env=settings, capture_output=True)
        assert result.returncode == 1, result.stdout
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        for at, change in enumerate(CHANGES):
            (folder / str(at)).mkdir()
            (folder / str(at) / "subject.py").write_text(SUBJECT.replace(*change))
            (folder / str(at) / "test_shipping.py").write_text(TESTS)
        host, page = Host(site_in(folder)), launch_chromium(playwright).new_page()
        page.goto(host.url())
        task = exercise(page, "fee")

        def press() -> float:
            taken: float = task.element.evaluate(TIME_A_PRESS, "check")
            assert "caught 10/10" in task.verdict.inner_text()
            return taken

        task.type(TESTS)
        first = press()
        checks, processes = [], []
        for _ in range(rounds):
            processes.append(pytest_milliseconds(folder))
            checks += [press() for _ in range(PRESSES_IN_A_ROUND)]
        host.close()
    check, baseline = statistics.median(checks), statistics.median(processes)
    print("| Measure | Time | Share of pytest's |\n|---|---|---|")
    for label, taken in [
        ("pytest, ten times as a process", baseline),
        ("Check", check),
        ("The first Check of a first visit, with the start of Python", first),
    ]:
        print(f"| {label} | {taken:,.0f} ms | {taken / baseline:.3f} |")


if __name__ == "__main__":
    main()
