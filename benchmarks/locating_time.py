"""How long "Where should I look?" takes on a warm page, beside a check of the same answer.

Both are timed in Chromium, from the click to the moment that the page has the result. A set is a
folder in `wrong_answers/`, or the path of one like it. Each task gives the same share of its wrong
answers, drawn with a fixed seed. A search that finds nothing counts like any other.
"""

import argparse
import contextlib
import random
import statistics
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml
from playwright.sync_api import Page, expect, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from chalkcell.course.course_folder import read_course
from chalkcell.items.exercise.exercise_spec import is_exercise
from chalkcell_grader.locating.location import SEARCH_SECONDS
from checking import TIME_A_PRESS
from locating_accuracy import ANSWERS
from support.browsing import CodePanel, Host, exercise, launch_chromium
from support.courses import build

TARGET_RATIO = 25
CHECKS = 3  # Of each answer, unless one is slow enough for noise not to matter.
SLOW_MILLISECONDS = 500


@dataclass(frozen=True)
class Timed:
    check: float
    search: float
    has_lines: bool


def sample(file: Path, every: int) -> list[str]:
    """A file's order is no accident: its first answers tend to have the commonest faults."""
    answers = [each["code"] for each in yaml.safe_load(file.read_bytes())["wrong"]]
    random.Random(file.stem).shuffle(answers)
    return answers[::every]


def timed_press(panel: CodePanel, action: str) -> float:
    panel.element.page.wait_for_timeout(60)  # Lets the last result be drawn.
    return float(panel.element.evaluate(TIME_A_PRESS, action))


def time_answer(panel: CodePanel, solution: str, code: str) -> Timed | None:
    """None if the page offers no search, as for an answer that uses what is forbidden."""
    panel.check(solution)  # The last search may have cost the page its worker.
    assert panel.state == "passed", panel.verdict.inner_text()
    panel.check(code)  # A first check may load more, which would flatter the ratio.
    checks = [timed_press(panel, "check")]
    while len(checks) < CHECKS and max(checks) < SLOW_MILLISECONDS:
        checks.append(timed_press(panel, "check"))
    if not panel.button("Where should I look?").is_visible():
        return None
    if max(checks) >= SLOW_MILLISECONDS:  # A check that ran out of time may have cost it too.
        panel.element.page.wait_for_timeout(1000)
    search = timed_press(panel, "locate")
    assert panel.element.locator(".pointing").inner_text(), panel.element.inner_text()
    return Timed(
        statistics.median(checks), search, panel.button("Where should I look?").is_hidden()
    )


def time_task(page: Page, id: str, solution: str, answers: list[str]) -> Iterator[Timed | None]:
    panel = exercise(page, id)
    time_answer(panel, solution, "done = False")  # Loads the search, and whatever the task needs.
    return (time_answer(panel, solution, code) for code in answers)


def medians(results: list[Timed]) -> str:
    check = statistics.median(each.check for each in results)
    search = statistics.median(each.search for each in results)
    return f"{len(results)} | {check:.0f} ms | {search:.0f} ms | {median_ratio(results):.1f}"


def median_ratio(results: list[Timed]) -> float:
    return statistics.median(each.search / each.check for each in results)


def print_figures(results: list[Timed]) -> None:
    located = [each for each in results if each.has_lines]
    for name, some in (("**Those given lines**", located), ("**All**", results)):
        if some:
            print(f"| {name} | {medians(some)} |")
    ratio, longest = median_ratio(results), max(each.search for each in results) / 1000
    verdict = "met" if ratio <= TARGET_RATIO else "missed"
    print(f"\nThe median ratio is {ratio:.1f}. The target is at most {TARGET_RATIO}: {verdict}.")
    print(
        f"The longest search took {longest:.2f} s, against a budget of {SEARCH_SECONDS} s "
        f"({longest - SEARCH_SECONDS:+.2f} s). That includes loading it and wording its result."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", nargs="?", default="seen")
    parser.add_argument("--course", type=Path, help="by default, `course` beside the set")
    parser.add_argument("--tasks", nargs="*", help="only these")
    parser.add_argument("--every", type=int, default=8, help="take one wrong answer in so many")
    options = parser.parse_args()
    folder = ANSWERS / options.set
    course = options.course or folder.parent / "course"
    tasks = [
        (lesson, item, file)
        for lesson in read_course(course).lessons
        for item in filter(is_exercise, lesson.items.values())
        if (file := folder / f"{item.id}.yaml").exists() and item.id in (options.tasks or [item.id])
    ]
    if not tasks:
        sys.exit(f"{folder} has no answers to such exercises of {course}")
    expect.set_options(timeout=60_000)
    results: list[Timed | None] = []
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.closing(Host(build(course, Path(scratch, "site")).folder)) as host,
        sync_playwright() as playwright,
    ):
        page = launch_chromium(playwright).new_page()
        print("| Task | Answers | Median check | Median search | Median ratio |")
        print("|---|---|---|---|---|")
        for lesson, item, file in tasks:
            if page.url != (url := host.url(f"en/{lesson.name}/index.html")):
                page.goto(url)
            own = list(time_task(page, item.id, item.spec.solution, sample(file, options.every)))
            results += own
            if searched := list(filter(None, own)):
                print(f"| {item.id} | {medians(searched)} |", flush=True)
    print_figures(list(filter(None, results)))
    print(f"No search was offered for {results.count(None)} of {len(results)} answers.")


if __name__ == "__main__":
    main()
