"""How long the fifth of five `continue` cells takes, after a first that computes for two seconds.

Each round loads the lesson anew in Chromium, and clicks Run on each cell in turn with the mouse. A
cell is timed inside the page, from the click until its output is there. The first cell's loop is
sized to take two seconds on this machine. It draws at random, and the fifth must show that draw.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.browsing import Host, cell, launch_chromium
from support.courses import build, make_course

FIRST_MILLISECONDS = 2_000
MAX_RATIO = 0.1
TRIAL_STEPS = 1_000_000
FIRST = """\
import random
place, path = 0, []
for step in range({steps}):
    place += random.choice((-1, 1))
    if step % 100 == 0:
        path.append(place)
print(place)"""
LATER = [
    "far = max(map(abs, path))\nprint(far)",
    "from collections import Counter\nvisits = Counter(path)\nprint(visits.most_common(1))",
    "mean = sum(path) / len(path)\nprint(mean)",
    "print(place, far, len(visits), round(mean))",
]
TIME_THE_NEXT_CLICK = """(host) => {
  window.timed = new Promise((resolve) => host.addEventListener("click", ({ timeStamp }) => {
    const log = host.querySelector("[role=log]"), old = log.firstChild;
    new MutationObserver(() => {
      if (log.textContent && log.firstChild !== old) resolve(performance.now() - timeStamp);
    }).observe(log, { childList: true, subtree: true });
  }, { once: true, capture: true }));
}"""


def click_run(page: Page, at: int) -> tuple[float, str]:
    panel = cell(page, at)
    panel.element.evaluate(TIME_THE_NEXT_CLICK)
    output = panel.run()
    return page.evaluate("timed"), output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    lesson = "# A random walk\n\n```python run\n1\n```\n" + "".join(
        f"\n```python run continue\n{code}\n```\n" for code in LATER
    )
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        course = make_course(Path(name, "course"), lesson, "pyodide: [site]")
        url = Host(build(course, Path(name, "site")).folder).url()
        page = launch_chromium(playwright).new_page()
        page.set_default_timeout(120_000)
        page.goto(url)
        steps, times = TRIAL_STEPS, []
        cell(page).type(FIRST.format(steps=steps))
        cell(page).start()
        cell(page).log.locator(".printed").wait_for()
        steps = round(steps * FIRST_MILLISECONDS / min(click_run(page, 0)[0] for _ in range(3)))
        for _ in range(rounds):
            page.reload()
            cell(page).run("1")  # So that the first cell's time does not include Python's start.
            cell(page).type(FIRST.format(steps=steps))
            runs = [click_run(page, at) for at in range(5)]
            assert runs[4][1].split()[0] == runs[0][1], runs
            times.append([milliseconds for milliseconds, _ in runs])
    medians = [statistics.median(each) for each in zip(*times, strict=True)]
    ratio = medians[4] / medians[0]
    print("| First | Second | Third | Fourth | Fifth | Fifth ÷ first | Target |")
    print("|---|---|---|---|---|---|---|")
    verdict = "met" if ratio <= MAX_RATIO else "missed"
    print("|", *(f"{each:,.0f} ms |" for each in medians), f"{ratio:.3f} | {verdict} |")


if __name__ == "__main__":
    main()
