"""How much longer a folder of 100 notebooks takes to import than one of 10.

Each run is the whole command, in a new process and with an empty cache. Every notebook has prose
with a link to a heading in the next one, cells that read a data file, and an nbgrader exercise, all
with numbers of its own. Figures are medians of rounds that alternate between the two sizes.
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

MAX_RATIO = 1.2  # For each notebook: 12 times as long for 10 times as many.


def notebook(number: int, count: int) -> str:
    following = f"week-{number % count + 1}.ipynb"
    answer = (
        f"def scaled(n):\n    ### BEGIN SOLUTION\n    return n * {number + 1}\n    ### END SOLUTION"
    )
    tests = "\n".join(f"assert scaled({n}) == {n * (number + 1)}" for n in (2, 5))
    cells = [
        (
            "markdown",
            f"# Week {number}\n\nSee [the next task]({following}#Your-turn), on $x^2$.",
            {},
        ),
        ("code", "values = [int(line) for line in open('values.txt')]", {}),
        ("code", f"print(sum(values) * {number})", {}),
        ("markdown", f"## Your turn\n\nWrite `scaled(n)`, which is `n` times {number + 1}.", {}),
        ("code", answer, {"nbgrader": {"solution": True, "grade_id": f"scaled-{number}"}}),
        ("code", tests, {"nbgrader": {"grade": True, "points": 1, "grade_id": "tests"}}),
    ]
    listed = [{"cell_type": kind, "source": text, "metadata": more} for kind, text, more in cells]
    return json.dumps({"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": listed})


def seconds_to_import(count: int) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        source, course = Path(scratch, "notebooks"), Path(scratch, "course")
        source.mkdir()
        (source / "values.txt").write_text("2\n4\n9\n")
        for number in range(1, count + 1):
            (source / f"week-{number}.ipynb").write_text(notebook(number, count))
        command = [sys.executable, "-m", "chalkcell", "import", str(source), str(course)]
        environment = {**os.environ, "CHALKCELL_CACHE": str(Path(scratch, "cache"))}
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=environment)
        seconds = time.perf_counter() - start
        pages = [page.read_text("utf-8") for page in course.glob("*/lesson.md")]
        whole = sum("lesson.md#your-turn)" in page and ".yaml)" in page for page in pages)
        if whole != count:
            sys.exit(f"Only {whole} of {count} lessons have their link and their exercise.")
        return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--sizes", type=int, nargs=2, default=[10, 100], metavar=("FEW", "MANY"))
    arguments = parser.parse_args()
    few, many = arguments.sizes
    rounds = [(seconds_to_import(few), seconds_to_import(many)) for _ in range(arguments.rounds)]
    short, long = map(statistics.median, zip(*rounds, strict=True))
    limit = MAX_RATIO * many / few
    print(f"{few} notebooks: {short:.1f} s\n{many} notebooks: {long:.1f} s")
    print(f"Ratio: {long / short:.1f} (target: at most {limit:g})")
    sys.exit(long / short > limit)


if __name__ == "__main__":
    main()
