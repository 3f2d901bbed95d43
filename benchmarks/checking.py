"""How long a check of `evaluate` takes on a warm page, beside its cases with no grader.

Both are timed inside the real first lesson in Chromium, from the click to the moment that the page
has the result. With no grader, a cell holds the same answer and evaluates the same calls in a loop.
Figures are medians of rounds that alternate between the two.
"""

import argparse
import json
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.browsing import Host, cell, exercise, launch_chromium
from support.courses import EVALUATE, ROOT, build

FRAME_MILLISECONDS = 1000 / 60
WARM_UP_ROUNDS = 5

RIGHT = """\
def evaluate(actual, predicted):
    if len(actual) != len(predicted):
        raise ValueError("lengths differ")
    tp = fp = fn = tn = 0
    for a, p in zip(actual, predicted):
        if a == 1 and p == 1:
            tp += 1
        elif a == 0 and p == 1:
            fp += 1
        elif a == 1 and p == 0:
            fn += 1
        else:
            tn += 1
    accuracy = (tp + tn) / len(actual) if actual else 0.0
    precision = tp / (tp + fp) if tp + fp else 0.0
    recall = tp / (tp + fn) if tp + fn else 0.0
    return {"tp": tp, "fp": fp, "fn": fn, "tn": tn,
            "accuracy": accuracy, "precision": precision, "recall": recall}
"""
ANSWERS = {
    "Right": RIGHT,
    "Divides by zero": RIGHT.replace(" if tp + fp else 0.0", ""),
    "FP and FN swapped": RIGHT.replace("zip(actual, predicted)", "zip(predicted, actual)"),
}
LOOP = """
for call in {calls!r}:
    try:
        exec(call)
    except Exception:
        pass
print("done")
"""
TIME_A_PRESS = """(host, action) => new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!host.hasAttribute("data-busy")) resolve(performance.now() - start), observer.disconnect();
  });
  observer.observe(host, { attributeFilter: ["data-busy"] });
  const start = performance.now();
  host.querySelector(`[data-action=${action}]`).click();
})"""


def first_lesson(folder: Path) -> Path:
    shutil.copytree(EVALUATE.parent, folder / "course" / EVALUATE.parent.name)
    shutil.copy(ROOT / "exercises/course.yaml", folder / "course")
    build(folder / "course", folder / "site")
    return folder / "site"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = first_lesson(Path(folder))
        checks = json.loads(next(site.glob("exercises/evaluate-*.json")).read_bytes())
        calls = [call for call, _ in checks["cases"]]
        page = launch_chromium(playwright).new_page()
        page.goto(Host(site).url("en/beyond-accuracy/index.html"))
        bare, graded = cell(page), exercise(page, "evaluate")
        print(f"| Answer, {len(calls)} cases | No grader | Check | Allowed | Target |")
        print("|---|---|---|---|---|")
        for name, code in ANSWERS.items():
            assert bare.run(code + LOOP.format(calls=calls)) == "done"
            assert ("Passed" in graded.check(code)) == (name == "Right")
            times: dict[str, list[float]] = {"run": [], "check": []}
            for _ in range(WARM_UP_ROUNDS + rounds):
                for panel, action in ((bare, "run"), (graded, "check")):
                    page.wait_for_timeout(60)  # Lets the last result be drawn.
                    times[action].append(panel.element.evaluate(TIME_A_PRESS, action))
            run, check = (statistics.median(each[WARM_UP_ROUNDS:]) for each in times.values())
            allowed = 2 * run + FRAME_MILLISECONDS
            verdict = "met" if check <= allowed else "missed"
            print(f"| {name} | {run:.1f} ms | {check:.1f} ms | {allowed:.1f} ms | {verdict} |")


if __name__ == "__main__":
    main()
