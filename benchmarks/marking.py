"""Whether marking by hand stays as quick in a class of 300 as in a class of 30.

The course has 30 items: ten exercises, ten written questions, and ten quizzes of a number, a choice
and a short text. In `adjustments.csv`, nine written questions are marked for everybody, and every
tenth code mark is replaced. Chromium marks the last written question, whose answers all differ.

A step is timed in the page. It runs from the Enter key until the next answer is in the page and the
server has said that the decision is on disk. The two classes take turns, step by step, since a
machine's speed drifts. Every answer is first marked and then marked again, which rewrites the file.

Then the result files must come up to date with the decisions, while `mark` has no child process and
the journal of code results stays as it was. All code runs in child processes.
"""

import argparse
import contextlib
import csv
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import expect, sync_playwright

from chalkcell.gradebook.output.journal import NAME as JOURNAL

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.browsing import launch_chromium
from support.courses import DOUBLE, make_course, write
from support.hand_marking import ESSAY, MarkingPage, MarkingServer
from support.handing_in import Grades, grade, hand_in

MAX_RATIO = 1.2
EACH_KIND = range(10)
STEPS = 28
PLACE = "essay9/why"
QUIZ = """\
title: Quiz
questions:
  sum: {ask: What is 2 + 2?, number: 4}
  pick: {ask: Pick the fruit., choices: {apple: Apple, stone: Stone}, answer: apple}
  star: {ask: Which star warms us?, accept: Sun}
"""
CODE = ("n * 2", "n + n", "n + 2", "abs(n) * 2", "n ** 2")
TIMED_STEP = """async () => {
  const [news, answer] = ["#news", ".answer"].map((each) => document.querySelector(each));
  const before = answer.textContent;
  news.textContent = "";
  const start = performance.now();
  await new Promise((done) => {
    const observer = new MutationObserver(() => {
      const isNew = answer.textContent && answer.textContent !== before;
      if (isNew && news.textContent.startsWith("Saved")) done(observer.disconnect());
    });
    observer.observe(document.body, { childList: true, subtree: true });
    const key = new KeyboardEvent("keydown", { key: "Enter", bubbles: true });
    document.activeElement.dispatchEvent(key);
  });
  document.body.offsetHeight;
  return performance.now() - start;
}"""


def write_course(folder: Path) -> Path:
    written = ESSAY.partition("  star:")[0]
    kinds = {"code": DOUBLE, "essay": written, "quiz": QUIZ}
    items = {f"{kind}{n}": text for kind, text in kinds.items() for n in EACH_KIND}
    return Path(make_course(folder, **items))


def answers_of(learner: int) -> dict[str, object]:
    answers: dict[str, object] = {}
    for n in EACH_KIND:
        answers[f"code{n}"] = {"code": f"def double(n):\n    return {CODE[(learner + n) % 5]}"}
        answers[f"essay{n}"] = {
            "why": f"Reason {learner}: " + "the axis is tilted, and so on. " * 15
        }
        answers[f"quiz{n}"] = {"sum": str(3 + learner % 3), "pick": "apple", "star": "Sol"}
    return answers


def graded_class(course: Path, folder: Path, size: int) -> Path:
    files = {f"s{n}.json": hand_in(f"s{n}", answers_of(n)) for n in range(size)}
    grade(course, write(folder / "in", files), "--seed", "1", out=folder / "out")
    with (folder / "out/adjustments.csv").open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["id", "item", "points", "comment"])
        for n in range(size):
            comment = f"Say what the tilt does to the length of the day, as on page {n % 12}."
            rows.writerows([f"s{n}", f"essay{at}/why", n % 4, comment] for at in EACH_KIND[:-1])
            rows.writerow([f"s{n}", f"code{n % 10}", 0.5, "Right but for negative numbers."])
    return folder / "out"


def seconds_until_written(server: Any) -> float:
    """Fails if `mark` starts a process meanwhile."""
    start, process = time.perf_counter(), psutil.Process(server.process.pid)
    while not (status := server.get("status"))["upToDate"]:
        if status["problem"] or process.children():
            sys.exit(status["problem"] or "`mark` started a process to apply decisions")
        time.sleep(0.05)
    return time.perf_counter() - start


def median_steps(pages: list[Any], line: str) -> list[float]:
    times: list[list[float]] = [[] for _ in pages]
    for _ in range(STEPS):
        for marking, taken in zip(pages, times, strict=True):
            marking.press(line)
            taken.append(marking.page.evaluate(TIMED_STEP))
    for marking in pages:
        marking.press(*"k" * STEPS)
        expect(marking.heading).to_contain_text("No. 1 of")
    return list(map(statistics.median, times))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=300, help="the size of the larger class")
    sizes = (30, parser.parse_args().learners)
    with contextlib.ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        course = write_course(scratch / "course")
        outs = [graded_class(course, scratch / str(at), size) for at, size in enumerate(sizes)]
        servers = [stack.enter_context(MarkingServer(course, out)) for out in outs]
        browser = launch_chromium(stack.enter_context(sync_playwright()))
        pages = [MarkingPage(browser.new_page(), server, PLACE) for server in servers]
        journals = [(out / JOURNAL).stat().st_mtime_ns for out in outs]
        ratios = []
        for name, line in (("A new decision", "1"), ("A changed decision", "2")):
            for server in servers:
                seconds_until_written(server)
            small, large = median_steps(pages, line)
            ratios.append(large / small)
            print(
                f"{name}, then the next answer: {small:.1f} ms with {sizes[0]} learners and "
                f"{large:.1f} ms with {sizes[1]}; ratio {ratios[-1]:.2f}, at most {MAX_RATIO}"
            )
        waited = seconds_until_written(servers[1])
        learners = Grades(outs[1], "").results["learners"]
        applied = sum(each["items"]["essay9"]["points"] == 3 for each in learners)
        ran_code = journals != [(out / JOURNAL).stat().st_mtime_ns for out in outs]
        print(f"{applied} of {STEPS} decisions were in the result files {waited:.1f} s later")
        print(f"Code run again: {'some' if ran_code else 'none'}")
    sys.exit(max(ratios) > MAX_RATIO or applied != STEPS or ran_code)


if __name__ == "__main__":
    main()
