"""Building and previewing a large course, beside MkDocs Material on the same text.

The course is generated: each lesson has about 900 words, four formulas, four cells, a table and
three exercises with distinct solutions. MkDocs gets the same text, with cells as listings and each
exercise's prompt, examples, starter and hints as a section. It runs with its defaults (so without
`--dirty`), from a virtual environment that this script makes outside the repository.

- A build is the whole command, from the start of its process to its end. A first build has an
  empty cache, so it runs every solution; it is timed once. A rebuild has the cache of the first,
  and writes to an empty folder, as MkDocs empties its own.
- An edit is timed from saving the file until Chromium has the reloaded page with the new text
  (`DOMContentLoaded`). An edited exercise has a new prompt and a new solution, which Chalkcell
  must run; MkDocs gets the new prompt. Each server first has one edit that is not counted.
- Growth compares the course with its first tenth.

Other figures are medians, and the two tools take turns. Run it with the project's own Python:

    .venv/bin/python benchmarks/building.py
"""

import argparse
import contextlib
import itertools
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright
from uv import find_uv_bin

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))

from large_course import EXERCISES_PER_LESSON, LargeCourse, lesson_name
from support.browsing import launch_chromium

PEER = "mkdocs-material==9.8.3"
PARTS = ("first", "rebuild", "edit")
CHALKCELL = (sys.executable, "-m", "chalkcell")
TIMEOUT_MILLISECONDS = 600_000


class Row(NamedTuple):
    measure: str
    seconds: float
    beside: str
    other_seconds: float
    target: float

    def __str__(self) -> str:
        ratio = self.seconds / self.other_seconds
        return (
            f"| {self.measure} | {self.seconds:.2f} s | {self.beside}: {self.other_seconds:.2f} s "
            f"| {ratio:.3g} | at most {self.target:g} | {'yes' if ratio <= self.target else 'no'} |"
        )


def install_mkdocs(folder: Path) -> Path:
    uv = [find_uv_bin(), "--quiet"]
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
    subprocess.run([*uv, "pip", "install", "--python", python, PEER], check=True)
    return python


def environment(course: LargeCourse) -> dict[str, str]:
    return {
        **os.environ,
        "CHALKCELL_CACHE": str(course.folder / "cache"),
        # Both tools get compiled modules, as after an install with pip.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(course.folder.parent / "bytecode"),
    }


def time_build(course: LargeCourse, *command: str | Path) -> float:
    """The output folder is added as the command's last word."""
    out = course.folder / "out"
    shutil.rmtree(out, ignore_errors=True)
    start = time.perf_counter()
    result = subprocess.run([*command, out], env=environment(course), capture_output=True)
    seconds = time.perf_counter() - start
    if result.returncode:
        sys.exit(result.stderr.decode(errors="replace"))
    return seconds


def time_chalkcell(course: LargeCourse) -> float:
    return time_build(course, *CHALKCELL, "build", course.chalkcell, "--out")


def time_mkdocs(course: LargeCourse, python: Path) -> float:
    settings = course.mkdocs / "mkdocs.yml"
    return time_build(course, python, "-m", "mkdocs", "build", "-f", settings, "--site-dir")


def medians(repeats: int, *timers: Callable[[], float]) -> list[float]:
    rounds = [[timer() for timer in timers] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def first_builds(large: LargeCourse, small: LargeCourse) -> Iterator[Row]:
    time_chalkcell(small)  # Compiles the modules.
    for course in (large, small):
        shutil.rmtree(course.folder / "cache", ignore_errors=True)
    other = f"{small.lessons} lessons"
    yield Row("Growth of a first build", time_chalkcell(large), other, time_chalkcell(small), 12)


def rebuilds(large: LargeCourse, small: LargeCourse, python: Path, repeats: int) -> Iterator[Row]:
    timers = [
        lambda: time_chalkcell(large),
        lambda: time_mkdocs(large, python),
        lambda: time_chalkcell(small),
    ]
    medians(1, *timers)  # Fills Chalkcell's cache, and Python's of each tool's bytecode.
    own, peer, tenth = medians(repeats, *timers)
    yield Row("Rebuild, solutions unchanged", own, "MkDocs", peer, 1)
    yield Row("Growth of a rebuild", own, f"{small.lessons} lessons", tenth, 12)


@contextlib.contextmanager
def serving(course: LargeCourse, *command: str | Path) -> Iterator[str]:
    """A free port is added to the command's last word. Gives the address, once it is serving."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    log = course.folder / f"serving-{port}.log"
    with log.open("wb") as output:
        words = [*command[:-1], f"{command[-1]}{port}"]
        server = subprocess.Popen(words, env=environment(course), stdout=output, stderr=output)
    try:
        while b"Serving " not in log.read_bytes():
            if server.poll() is not None:
                sys.exit(log.read_text(errors="replace"))
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.terminate()
        server.wait()


# No cache has met these numbers, even one from an earlier run.
_NEW_NUMBERS = itertools.count(time.time_ns() // 1_000_000)


def time_edit(page: Page, save: Callable[[int], None]) -> float:
    number = next(_NEW_NUMBERS)
    with page.expect_event("domcontentloaded", timeout=TIMEOUT_MILLISECONDS):
        save(number)
        start = time.perf_counter()
    seconds = time.perf_counter() - start
    page.wait_for_load_state()
    if str(number) not in page.inner_text("article"):
        sys.exit(f"{page.url} was reloaded without the edit")
    time.sleep(1)  # The page's own scripts finish before the next edit is timed.
    return seconds


def edits(course: LargeCourse, python: Path, repeats: int) -> Iterator[Row]:
    number = (course.lessons + 1) // 2
    mkdocs = (python, "-m", "mkdocs", "serve", "--livereload", "-f", course.mkdocs / "mkdocs.yml")
    with (
        serving(course, *CHALKCELL, "serve", course.chalkcell, "--port=") as own_address,
        serving(course, *mkdocs, "--dev-addr=127.0.0.1:") as peer_address,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        own_page, peer_page = browser.new_page(), browser.new_page()
        own_page.goto(f"{own_address}/en/{lesson_name(number)}/")
        peer_page.goto(f"{peer_address}/{lesson_name(number)}/")
        edited: dict[Page, dict[str, int]] = {own_page: {}, peer_page: {}}

        def timers(kind: str) -> list[Callable[[], float]]:
            def timer(page: Page, write: Callable[..., None]) -> Callable[[], float]:
                def save(new: int) -> None:
                    edited[page][kind] = new
                    write(number, **edited[page])

                return lambda: time_edit(page, save)

            return [
                timer(own_page, course.write_for_chalkcell),
                timer(peer_page, course.write_for_mkdocs),
            ]

        medians(1, *timers("exercise"))
        for kind in ("paragraph", "exercise"):
            own, peer = medians(repeats, *timers(kind))
            yield Row(f"An edited {kind} reaches the browser", own, "MkDocs", peer, 0.1)


def measure(work: Path, lessons: int, repeats: int, parts: list[str]) -> Iterator[Row]:
    python = install_mkdocs(work / "venv")
    large, small = (LargeCourse(work / str(size), size) for size in (lessons, lessons // 10))
    large.write()
    small.write()
    if "first" in parts:
        yield from first_builds(large, small)
    if "rebuild" in parts:
        yield from rebuilds(large, small, python, repeats)
    if "edit" in parts:
        yield from edits(large, python, repeats)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--lessons", type=int, default=200, help="a multiple of 10; default 200")
    parser.add_argument("--repeats", type=int, default=3, help="default 3")
    parser.add_argument("--only", choices=PARTS, action="append", help="may be repeated")
    parser.add_argument("--work", type=Path, help="a folder that keeps MkDocs and caches for later")
    options = parser.parse_args()
    if options.lessons < 10 or options.lessons % 10 or options.repeats < 1:
        parser.error("--lessons takes a multiple of 10, and --repeats at least 1")
    exercises = options.lessons * EXERCISES_PER_LESSON
    print(f"{options.lessons} lessons and {exercises} exercises, beside `{PEER}`.\n")
    print("| Measure | Chalkcell | Beside | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        work = (options.work or Path(scratch)).resolve()
        for row in measure(work, options.lessons, options.repeats, options.only or list(PARTS)):
            print(row, flush=True)


if __name__ == "__main__":
    main()
