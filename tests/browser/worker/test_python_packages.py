"""A course's packages, and those that a learner installs."""

import hashlib

import pytest
from playwright.sync_api import expect

from chalkcell import packages
from chalkcell.building import build_site
from chalkcell.publish import publish
from support.browsing import cell, exercise
from support.courses import build, make_course, try_answers, write
from support.loopback_cdn import DISTRIBUTION, Cdn, wheel

LESSON = "# One\n\n```python run\nprint('plain')\n```\n"
MEAN = """\
title: Mean
prompt: Write `mean(values)`.
solution: |
  import numpy as np
  from dateutil.parser import parse
  def mean(values):
      return np.mean([parse(each).day for each in values])
examples:
  - call: mean(["1 May 2020", "2020-05-04"])
    returns: 2.5
"""
ANSWER = """\
import numpy, dateutil.parser
def mean(values): return numpy.array([dateutil.parser.parse(v).day for v in values]).mean()
"""


@pytest.fixture(scope="module")
def cdn():
    server = Cdn()
    yield server
    server.close()


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    settings = "pyodide: [site, cdn]\npackages: [numpy, python-dateutil==2.9.0.post0]"
    lesson = LESSON + "\n```python run\nimport own\n```\n"
    course = make_course(tmp_path_factory.mktemp("packages"), lesson, settings, mean=MEAN)
    return write(course, {"01-one/own.py": "from dateutil.easter import easter"})


@pytest.fixture(scope="module")
def site(course, cdn, host, tmp_path_factory):
    return host(build(course, tmp_path_factory.mktemp("site"), env=cdn.environment).folder)


@pytest.fixture(scope="module")
def lesson(chromium, site):
    with chromium.new_context() as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.goto(site.url())
        yield page


def wheels_fetched(host):
    names = [path.rpartition("/")[2] for path in host.requests if path.endswith(".whl")]
    return sorted(name.partition("-")[0] for name in names)


@pytest.mark.exhaustive
def test_a_package_is_fetched_and_installed_only_when_imported(page, site, host):
    own = host(site.folder)
    page.goto(own.url())
    first = cell(page)
    assert first.run() == "plain"
    assert wheels_fetched(own) == []

    assert first.run("import own\nprint(own.easter(2024))") == "2024-03-31"
    assert wheels_fetched(own) == ["python_dateutil", "six"]

    first.start("import numpy as np\nprint(np.linalg.inv([[2, 0], [0, 4]]).diagonal())")
    expect(first.log).to_have_text("[0.5  0.25]")

    # Neither installed again, nor left as the last run had it.
    workers = set(page.workers)
    assert first.run("import numpy as np\nnp.pi = 3\nnp.random.default_rng(1).integers(9).item()")
    assert first.run("import numpy as np\nnp.fft.fft([1]).size, np.pi > 3") == "(1, True)"
    assert workers <= set(page.workers)
    assert wheels_fetched(own) == ["numpy", "python_dateutil", "six"]


def test_what_an_install_leaves_behind_closes_none_of_a_cells_files(page, site):
    page.goto(site.url())
    code = "import gc, numpy\nfiles = [open('own.py') for _ in range(9)]\ngc.collect()\n"
    assert cell(page).run(code + "{file.read(4) for file in files}") == "{'from'}"


def test_an_answer_uses_packages_in_the_page(lesson):
    mean = exercise(lesson, "mean")
    mean.check(ANSWER)
    assert mean.state == "passed"


def test_an_answer_uses_packages_in_the_sandbox(course, cdn, tmp_path, monkeypatch):
    monkeypatch.setenv("CHALKCELL_CDN", cdn.origin)
    answers = {"right": ANSWER, "wrong": ANSWER.replace(".mean()", ".sum()")}
    results = try_answers(course / "01-one/mean.yaml", answers, tmp_path)
    assert [each["passed"] for each in results.values()] == [True, False]


def test_a_learner_installs_from_an_index_and_the_next_run_starts_clean(lesson, cdn):
    name = "greeting-1.0-py3-none-any.whl"
    cdn.files[f"/{name}"] = wheel("greeting", "1.0", "WORD = 'hello'")
    cdn.files["/simple/greeting/"] = f'<a href="{cdn.origin}/{name}">{name}</a>'.encode()
    install = f"await micropip.install('greeting', index_urls='{cdn.origin}/simple')"
    first = cell(lesson)
    assert first.run(f"import micropip\n{install}\nimport greeting\ngreeting.WORD") == "'hello'"
    assert "no module greeting in Python or in this course" in first.run("import greeting")


def test_a_learner_who_installs_a_courses_package_gets_its_pinned_wheel(lesson, cdn):
    cdn.requests.clear()
    code = "import micropip\nawait micropip.install('python-dateutil')\nimport dateutil\n6 * 7"
    assert cell(lesson).run(code) == "42"
    assert cdn.requests == []


def test_a_learners_install_of_what_pyodide_builds_asks_the_cdn(lesson, cdn):
    output = cell(lesson).run("import micropip\nawait micropip.install('pytz')\nimport pytz")
    assert DISTRIBUTION + packages.distribution()["pytz"]["file_name"] in cdn.requests
    assert "Error" in output  # This CDN does not have it.


def serve_pandas_stand_in(cdn):
    """pandas is built for browsers only by Pyodide. This takes its place, under its file name."""
    entry = packages.distribution()["pandas"]
    tag = entry["file_name"].removesuffix(".whl").split("-", 2)[2]
    content = wheel("pandas", entry["version"], "WHO = 'stand-in'", tag)
    cdn.files[DISTRIBUTION + entry["file_name"]] = content
    return entry | {"depends": [], "sha256": hashlib.sha256(content).hexdigest()}


def test_a_package_that_only_pyodide_builds_comes_from_its_cdn(
    page, host, cdn, tmp_path, monkeypatch
):
    monkeypatch.setitem(packages.distribution(), "pandas", serve_pandas_stand_in(cdn))
    monkeypatch.setenv("CHALKCELL_CDN", cdn.origin)
    monkeypatch.setenv("CHALKCELL_CACHE", str(tmp_path / "cache"))
    course = make_course(tmp_path / "course", LESSON, "packages: [pandas]")
    publish(build_site(course)[1], tmp_path / "site")
    assert list(tmp_path.glob("site/python/*/pandas-*.whl"))

    site = host(tmp_path / "site")
    cdn.requests.clear()
    page.goto(site.url())
    assert cell(page).run("import pandas\npandas.WHO") == "'stand-in'"
    assert wheels_fetched(cdn) == ["pandas"]
    assert "pandas" not in wheels_fetched(site)
