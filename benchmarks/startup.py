"""How soon a learner sees Python's first output, beside stock Pyodide, PyScript and JupyterLite.

Every contender runs the first cell of the bundled course's first lesson, in the same Chromium, from
the same loopback hosts: gzip for text and WebAssembly, a year's caching on the CDN and ten minutes
on the site. Chalkcell's page is the real lesson, built with the default `pyodide` setting and with
`[site]`; a script presses Run as soon as the button works. The clock is the page's own, from the
start of navigation until the output is in the document. Each visit waits for the browser to idle.

Each round gives each contender a new profile on disk, so that HTTP and code caches work as they do
for a learner. A return visit opens a new tab in the profile of the first. The last two rows are
set against stock Pyodide's return visit, since that is what stock costs after any reading or stop.
Figures are medians of the rounds; a peer that no target of a row depends on runs only in the first.

Memory is the private memory of all the browser's processes after a garbage collection: after 10
runs, and again after 500 runs with 50 stops of an endless loop among them.

With `--numpy`, that cell counts the same kind of table with NumPy instead. Stock Pyodide is given
the course's own wheel in its `packages` option, which downloads it while Python starts.

The peers are installed from PyPI and npm into the user's cache folder, once.
"""

import argparse
import contextlib
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

import startup_peers as peers
from chalkcell.course.course_folder import read_course
from chalkcell.packages import fetch_packages
from startup_network import CDN_CACHING, SITE_CACHING, Link, compress_ahead, serve

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "tests"))

from support.browsing import ONLY_LOOPBACK, CodePanel, chromium_path  # noqa: E402

STOCK, PYSCRIPT, LITE = "Stock Pyodide", "PyScript", "JupyterLite"
OURS = {"Chalkcell, default": "", "Chalkcell, `[site]`": "pyodide: [site]\n"}
# Each row's title, and the most that it may take as a share of stock Pyodide's time.
ROWS = {
    "first": ("First visit, loopback", 0.5),
    "slow": ("First visit, 20 Mbit/s and 40 ms", 0.9),
    "return": ("Return visit, Run pressed at once", 0.25),
    "reading": ("Return visit, from Run to output after 3 s of reading", 0.03),
    "stop": ("From Stop to the next cell's output", 0.1),
}
NUMPY_ROWS = ROWS | {"slow": (ROWS["slow"][0], 1)}
NUMPY_CELL = """\
import numpy as np

draws = np.random.default_rng(1)
actual = draws.random(10_000) < 0.05
scores = draws.normal(1.5 * actual)
table = np.bincount(2 * actual + (scores > 1)).reshape(2, 2)
print("Recall:", np.round(table[1, 1] / table[1].sum(), 3), "Median:", np.median(scores).round(3))
print(table)
"""
TIMES_AS_FAST_AS_LITE = 12
MAX_MEMORY_GROWTH = 1.2
CELL = ".cell:not(:has(.guess))"

_WATCH = """(output, expected, button) => {
  window.shownAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const run = button && document.querySelector(button);
      if (run && !run.disabled) button = void run.click();
      if (!document.querySelector(output)?.textContent.includes(expected)) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  });
}"""
_PRESS = """async ([cell, expected, stopFirst]) => {
  const [first, second] = document.querySelectorAll(cell);
  const log = first.querySelector("[role=log]");
  const until = (holds) => new Promise((resolve) => {
    const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()));
    observer.observe(first, { subtree: true, childList: true, attributes: true });
  });
  const shown = until(() => log.textContent.includes(expected)).then(() => performance.now());
  const over = until(() => first.querySelector("[data-action=stop]").disabled);
  log.replaceChildren();
  const began = performance.now();
  if (stopFirst) second.querySelector("[data-action=stop]").click();
  first.querySelector("[data-action=run]").click();
  await over;
  return await shown - began;
}"""


@dataclass(frozen=True)
class Contender:
    name: str
    url: str
    output: str
    button: str = ""


@dataclass(frozen=True)
class Profile:
    """One learner's browser, on one contender's page."""

    context: BrowserContext
    contender: Contender
    expected: str

    def open(self, press: bool = True) -> Page:
        old, page = self.context.pages, self.context.new_page()
        for each in old:
            each.close()
        wait_until_idle(page)
        arguments = [self.contender.output, self.expected, self.contender.button if press else ""]
        page.add_init_script(f"({_WATCH})(...{arguments!r})")
        page.goto(self.contender.url, wait_until="commit")
        return page

    def visit(self) -> float:
        page = self.open()
        return float(page.wait_for_function("window.shownAt").json_value()) / 1000

    def press_run(self, stop_first: bool = False) -> float:
        page = self.context.pages[-1]
        return float(page.evaluate(_PRESS, [CELL, self.expected, stop_first])) / 1000

    def linger(self, seconds: float) -> None:
        self.context.pages[-1].wait_for_timeout(seconds * 1000)

    def start_endless_loop(self) -> None:
        CodePanel(self.context.pages[-1].locator(CELL).nth(1)).start("while True: pass")


def browser_total(measure: Callable[[psutil.Process], float]) -> float:
    total = 0.0
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            total += measure(process) if "chrom" in process.name().lower() else 0
    return total


def wait_until_idle(page: Page) -> None:
    """A browser goes on working for a while after it has started, or closed a tab."""
    used = 0.0
    for _ in range(20):
        before, used = used, browser_total(lambda process: sum(process.cpu_times()[:2]))
        if abs(used - before) < 0.03:
            return
        page.wait_for_timeout(250)


@contextlib.contextmanager
def new_profile(playwright: Playwright, contender: Contender, expected: str) -> Iterator[Profile]:
    with tempfile.TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=chromium_path(), args=[ONLY_LOOPBACK, "--no-proxy-server"]
        )
        context.set_default_timeout(120_000)
        with contextlib.closing(context):
            yield Profile(context, contender, expected)


def prepare(
    folder: Path, link: Link, with_peers: bool, with_numpy: bool
) -> tuple[list[Contender], str]:
    """The contenders, and the first line that each must print."""
    site, cdn_folder, course = folder / "site", folder / "cdn", folder / "course"
    lesson = min((ROOT / "exercises").glob("01-*"))
    shutil.copytree(lesson, course / lesson.name)
    for text in course.glob("*/*.md"):  # Its links to other lessons lead nowhere in this copy.
        text.write_text(re.sub(r"\]\(\.\./[^)]*\)", "](#)", text.read_text("utf-8")), "utf-8")
    fences = re.findall(
        r"```python run(.*)\n((?s:.*?))```", (lesson / "lesson.en.md").read_text("utf-8")
    )
    code = next(code for words, code in fences if "predict" not in words.split())
    for name in ("course.yaml", "packages.lock"):
        shutil.copy(ROOT / "exercises" / name, course)
    if with_numpy:
        page = course / lesson.name / "lesson.en.md"
        page.write_text(page.read_text("utf-8").replace(code, NUMPY_CELL, 1), "utf-8")
        code = NUMPY_CELL
    expected = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()[0]

    site.mkdir()
    peers.fill_cdn(cdn_folder)
    origin, cdn = serve(site, SITE_CACHING, link), serve(cdn_folder, CDN_CACHING, link)
    wheels = [each.file for each in fetch_packages(read_course(course)).wheels if with_numpy]
    for wheel in wheels:
        shutil.copy(wheel.path, cdn_folder)
    stock = peers.stock(site, cdn, code, [f"{cdn}/{wheel.name}" for wheel in wheels])
    contenders = [Contender(STOCK, f"{origin}/{stock}", "#out")]
    for number, (name, setting) in enumerate(OURS.items()):
        settings = (ROOT / "exercises/course.yaml").read_text("utf-8")
        (course / "course.yaml").write_text(setting + settings, "utf-8")
        build = [sys.executable, "-m", "chalkcell", "build", f"{course}", f"--out={site}/{number}"]
        environment = os.environ | {"CHALKCELL_CDN": cdn}
        subprocess.run(build, env=environment, check=True, stdout=subprocess.DEVNULL)
        url = f"{origin}/{number}/en/{lesson.name[3:]}/index.html"
        contenders.append(Contender(name, url, f"{CELL} [role=log]", f"{CELL} [data-action=run]"))
    if with_peers:
        path = peers.pyscript(site, cdn, cdn_folder, code)
        contenders.append(Contender(PYSCRIPT, f"{origin}/{path}", "#out"))
        path = peers.jupyterlite(site, cdn, cdn_folder, code)
        contenders.append(Contender(LITE, f"{origin}/{path}", ".jp-OutputArea-output"))
    compress_ahead(folder)
    return contenders, expected


def loopback_rows(profile: Profile, rows: set[str]) -> Iterator[tuple[str, float]]:
    yield "first", profile.visit()
    if not rows - {"first"}:
        return
    profile.linger(2)  # For each to store what it keeps.
    yield "return", profile.visit()
    if profile.contender.name in OURS and rows & {"reading", "stop"}:
        profile.open(press=False)
        profile.linger(3)
        yield "reading", profile.press_run()
        profile.start_endless_loop()
        profile.linger(1)
        yield "stop", profile.press_run(stop_first=True)


def memory_growth(profile: Profile) -> tuple[float, float]:
    """In megabytes."""

    def level() -> float:
        profile.linger(4)  # Chromium takes two seconds to end a busy worker.
        profile.context.pages[-1].request_gc()
        profile.linger(1)
        return browser_total(lambda process: process.memory_full_info().uss) / 1e6

    profile.visit()
    for _ in range(9):
        profile.press_run()
    before = level()
    for run in range(490):
        if stops := run % 9 == 0 and run < 450:
            profile.start_endless_loop()
            profile.linger(0.4)
        profile.press_run(stop_first=stops)
    return before, level()


def print_times(
    times: dict[tuple[str, str], list[float]], names: list[str], rows: dict[str, tuple[str, float]]
) -> None:
    median = {key: statistics.median(each) for key, each in times.items()}
    print("|", " | ".join(["Case", *names, "Target", "Met"]), "|")
    print("|---" * (len(names) + 3) + "|")
    for row, (title, most) in rows.items():
        stock = median.get((row, STOCK)) or median["return", STOCK]
        cells = {name: f"{median[row, name]:.3f} s" for name in names if (row, name) in median}
        for name in OURS:
            cells[name] += f" ({median[row, name] / stock:.3f})"
        slowest = max(median[row, name] for name in OURS)
        met, target = slowest <= most * stock, f"At most {most} of stock"
        if row == "return" and LITE in names:
            factor = median[row, LITE] / slowest
            met &= factor >= TIMES_AS_FAST_AS_LITE
            target += f", and {TIMES_AS_FAST_AS_LITE} times as fast as {LITE} (it is {factor:.1f})"
        figures = [cells.get(name, "") for name in names]
        print("|", " | ".join([title, *figures, target, "yes" if met else "no"]), "|")


def print_memory(before: float, after: float) -> None:
    met = "yes" if after <= MAX_MEMORY_GROWTH * before else "no"
    print("\n| Memory after 10 runs | After 500 runs and 50 stops | Ratio | Target | Met |")
    print("|---" * 5 + "|")
    figures = f"{before:.0f} MB | {after:.0f} MB | {after / before:.2f}"
    print(f"| {figures} | At most {MAX_MEMORY_GROWTH} | {met} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rows", nargs="+", choices=[*ROWS, "memory"], default=[*ROWS, "memory"])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--stock-only", action="store_true", help="without the other two peers")
    parser.add_argument("--numpy", action="store_true", help="with NumPy, beside stock alone")
    options = parser.parse_args()
    rows, link = set(options.rows), Link()
    on_loopback = rows - {"slow", "memory"}
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        with_peers = not (options.stock_only or options.numpy)
        contenders, expected = prepare(Path(folder), link, with_peers, options.numpy)
        for round in range(options.rounds):
            for contender in contenders:
                name = contender.name
                measured: list[tuple[str, float]] = []
                essential = round == 0 or name in (STOCK, *OURS)
                if on_loopback and (essential or (name == LITE and "return" in rows)):
                    with new_profile(playwright, contender, expected) as profile:
                        measured += loopback_rows(profile, on_loopback)
                if "slow" in rows and essential:
                    link.bits_per_second, link.round_trip = 20e6, 0.04
                    with new_profile(playwright, contender, expected) as profile:
                        measured.append(("slow", profile.visit()))
                    link.bits_per_second, link.round_trip = None, 0
                for row, seconds in measured:
                    times[row, name].append(seconds)
                    print(f"{name}: {row} {seconds:.3f} s", file=sys.stderr)
        if times:
            targets = NUMPY_ROWS if options.numpy else ROWS
            chosen = {row: target for row, target in targets.items() if row in rows}
            print_times(times, [contender.name for contender in contenders], chosen)
        if "memory" in rows:
            with new_profile(playwright, contenders[1], expected) as profile:
                print_memory(*memory_growth(profile))


if __name__ == "__main__":
    main()
