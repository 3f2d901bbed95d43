"""pandas, matplotlib and scikit-learn in a browser and in `grade`, from a folder of their wheels:

    CHALKCELL_WHEELS=folder tests/run tests/real_wheels.py

The package index does not have those wheels, so this file's name keeps it out of the default run.
"""

import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml
from packaging.utils import canonicalize_name, parse_wheel_filename
from playwright.sync_api import expect, sync_playwright

from chalkcell.packages.pyodide_distribution import distribution
from support.browsing import COUNT_ENDED_WORKERS, Host, MyWork, cell, exercise, launch_chromium
from support.courses import build, chalkcell, make_course, write
from support.handing_in import grade

pytestmark = pytest.mark.timeout(900)
expect.set_options(timeout=120_000)


@dataclass(frozen=True)
class Subject:
    """Two cells, of which the second continues the first, and an exercise with two answers."""

    first: str
    shows: str  # A selector.
    second: str
    prints: str
    solution: str
    example: str
    right: str
    wrong: str


RAIN = "city,mm\n北京,3\nOslo,9\n"
FRAME = "import pandas as pd\nrain = pd.read_csv('rain.csv')\n"
PYPLOT = "import matplotlib.pyplot as plt\n"
SUBJECTS = {
    "pandas": Subject(
        first=f"{FRAME}rain",
        shows="table:has(th[scope=col]:text-is('mm')) td:text-is('北京')",
        second="print(rain.mm.sum())",
        prints="12",
        solution="import pandas as pd\ndef f(mm): return pd.DataFrame({'mm': mm}).cumsum()",
        example="f([1, 2, 4])",
        right="import pandas as pd, numpy as np\ndef f(mm):\n"
        "    display(made := pd.DataFrame(np.cumsum(mm), columns=['mm']))\n    return made",
        wrong="import pandas as pd\ndef f(mm): return pd.DataFrame({'mm': mm})",
    ),
    "matplotlib": Subject(
        first=f"{PYPLOT}figure, axes = plt.subplots()\naxes.plot([3, 9])\naxes.set_title('降水')",
        shows="img[alt='降水']",
        second="print(axes.get_title())",
        prints="降水",
        solution=f"{PYPLOT}def f(mm):\n    plt.plot(mm)\n    plt.title('Rain')",
        example="f([1, 2, 4])",
        right=f"%matplotlib inline\n{PYPLOT}def f(mm):\n    axes = plt.subplots()[1]\n"
        "    axes.plot(range(len(mm)), mm, 'r')\n    axes.set_title('Rain')\n"
        "    plt.show()\nf([1])",
        wrong=f"{PYPLOT}def f(mm):\n    plt.plot(mm[::-1])\n    plt.title('Rain')",
    ),
    "scikit-learn": Subject(
        first="from sklearn.linear_model import Ridge\n"
        "model = Ridge(0).fit([[0], [1]], [0, 2])\nmodel",
        shows=".value:has-text('Ridge(alpha=0)')",
        second="print(round(model.coef_[0]))",
        prints="2",
        solution="from sklearn.metrics import confusion_matrix\n"
        "def f(a, b): return confusion_matrix(a, b)",
        example="f([0, 0, 1], [0, 1, 1])",
        right="from sklearn import metrics\ndef f(a, b): return metrics.confusion_matrix(b, a).T",
        wrong="from sklearn import metrics\ndef f(a, b): return metrics.confusion_matrix(b, a)",
    ),
}


def wheels_in(folder):
    """Of the subjects and what they need. The folder may hold all of Pyodide's distribution."""
    found = {parse_wheel_filename(path.name)[0]: path for path in Path(folder).glob("*.whl")}
    needed = [name for name in (*SUBJECTS, "tzdata") if name in found]
    for name in needed:
        needs = map(canonicalize_name, distribution().get(name, {}).get("depends", ()))
        needed += [each for each in needs if each not in needed]
    return {name: found[name] for name in needed if name in found}


FOLDER = os.environ.get("CHALKCELL_WHEELS")
WHEELS = wheels_in(FOLDER) if FOLDER else {}
TRIED = [name for name in SUBJECTS if name in WHEELS]
if not TRIED:
    pytest.exit(f"Set CHALKCELL_WHEELS to a folder with a wheel of {' or '.join(SUBJECTS)}.", 2)
each_subject = pytest.mark.parametrize("name", TRIED)


@pytest.fixture(scope="module", autouse=True)
def say_what_was_tried(request):
    yield
    plugins = request.config.pluginmanager
    with plugins.get_plugin("capturemanager").global_and_fixture_disabled():
        print("\nTried:", ", ".join(WHEELS[name].name for name in TRIED))
        if lacking := [name for name in SUBJECTS if name not in TRIED]:
            print(f"NOT TRIED, since {FOLDER} has no wheel of them:", ", ".join(lacking))


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root, lesson, items = tmp_path_factory.mktemp("course"), "# One\n", {}
    for name in TRIED:
        it = SUBJECTS[name]
        lesson += f"\n```python run\n{it.first}\n```\n\n```python run continue\n{it.second}\n```\n"
        keys = {"title": name, "prompt": "Write `f`.", "solution": it.solution}
        items[name] = yaml.safe_dump({**keys, "examples": [it.example]})
    (root / "wheels").mkdir()
    for path in WHEELS.values():
        shutil.copy(path, root / "wheels")
    packages = json.dumps([f"wheels/{path.name}" for path in WHEELS.values()])
    make_course(root, lesson, f"pyodide: [site]\npackages: {packages}", **items)
    return write(root, {"01-one/rain.csv": RAIN})


def serve_rain(handler):
    if handler.path == "/rain.csv":
        handler.send_response(200)
        handler.send_header("Access-Control-Allow-Origin", "*")
        handler.end_headers()
        return handler.wfile.write(RAIN.encode())


@pytest.fixture(scope="module")
def site(course, tmp_path_factory):
    host = Host(build(course, tmp_path_factory.mktemp("site")).folder, intercept=serve_rain)
    yield host
    host.close()


@pytest.fixture(scope="module")
def lesson(site):
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_context().new_page()
        page.set_default_timeout(120_000)
        page.add_init_script(COUNT_ENDED_WORKERS)
        page.goto(site.url())
        yield page


def cells_of(lesson, name):
    return (cell(lesson, 2 * TRIED.index(name) + at) for at in (0, 1))


def shows_its_value(first, name):
    first.run(SUBJECTS[name].first)
    expect(first.log.locator(SUBJECTS[name].shows)).to_have_count(1)
    assert first.log.locator("> *").count() == 1, first.log.inner_text()


def test_check_finds_no_fault_in_the_cells(course):
    checked = chalkcell("check", course)
    assert "this cell" not in checked.stdout + checked.stderr
    assert checked.returncode == 0, checked.stdout + checked.stderr


@each_subject
def test_a_value_is_shown_once_and_a_later_cell_goes_on_from_it(lesson, name):
    first, second = cells_of(lesson, name)
    shows_its_value(first, name)
    ended = lesson.evaluate("endedWorkers")
    for _ in range(2):
        assert second.run() == SUBJECTS[name].prints
        assert second.log.locator(".picture").count() == 0
        shows_its_value(first, name)
        assert "has run again" not in second.element.inner_text()
    assert lesson.evaluate("endedWorkers") == ended


@each_subject
def test_after_stop_the_cell_runs_again(lesson, name):
    first, _ = cells_of(lesson, name)
    first.start(f"{SUBJECTS[name].first}\nprint('begun')\nwhile True: pass")
    expect(first.log).to_contain_text("begun")
    first.press("stop")
    expect(first.log).to_contain_text("Stopped.")
    shows_its_value(first, name)


if "pandas" in TRIED:

    def test_pandas_reads_dates(lesson):
        """A wheel compiled against the wrong NumPy can fail in this alone."""
        first, _ = cells_of(lesson, "pandas")
        assert first.run("import pandas\nprint(pandas.to_datetime(['2024-02-29'])[0].day)") == "29"

    def test_pandas_reads_an_address_that_the_sites_policy_allows(lesson, site):
        first, _ = cells_of(lesson, "pandas")
        first.run(f"import pandas\npandas.read_csv('{site.origin}/rain.csv')")
        expect(first.log.locator(SUBJECTS["pandas"].shows)).to_have_count(1)


if {"pandas", "tzdata"} <= WHEELS.keys():

    def test_pandas_finds_the_courses_time_zones(lesson):
        first, _ = cells_of(lesson, "pandas")
        code = "import pandas\npandas.Timestamp(0, tz='UTC').tz_convert('Asia/Shanghai').hour"
        assert first.run(code) == "8"


if {"pandas", "matplotlib"} <= {*TRIED}:

    def test_pandas_plots_with_no_import_of_matplotlib_and_an_error_keeps_the_figure(lesson):
        first, _ = cells_of(lesson, "pandas")
        said = first.run(f"{FRAME}display(rain)\nrain.mm.plot(title='Rain')\n1 / 0")
        assert "ZeroDivisionError" in said
        expect(first.log.locator(".picture:has(table) + .picture img")).to_have_attribute(
            "alt", "Rain"
        )


@pytest.mark.parametrize("answer", ["wrong", "right"])
def test_grade_agrees_with_the_page(lesson, site, course, tmp_path, answer):
    for name in TRIED:
        task = exercise(lesson, name)
        said = task.check(getattr(SUBJECTS[name], answer))
        assert task.state == ("passed" if answer == "right" else "failed"), said
        assert "Error" not in said
    work = MyWork(lesson.context.new_page())
    work.page.goto(site.url("en/work.html"))
    work.sign("Ann", "007")
    write(tmp_path, {"ann.json": json.dumps(work.hand_in()).encode()})
    work.page.close()
    [row] = grade(course, tmp_path / "ann.json", out=tmp_path / "out").table()
    assert [float(row[name]) for name in TRIED] == [answer == "right"] * len(TRIED)
