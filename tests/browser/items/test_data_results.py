"""Arrays and charts as results, from the page to the teacher's view."""

import json

import pytest
from playwright.sync_api import expect

from support.browsing import MyWork, exercise
from support.courses import build, make_course, write
from support.handing_in import grade, hand_in

PIXELS = """\
title: Pixels
prompt: Write `scale(x)`, which brings each pixel between 0 and 1.
setup: |
  import numpy as np
  def pixels(n): return np.arange(n * 784).reshape(n, 784) * 7 % 256
solution: |
  def scale(x):
      return x / 255
examples: [scale(pixels(200))]
hidden: [scale(pixels(1300))]
withheld: [scale(pixels(37))]
"""
RAIN = """\
title: Rain
prompt: Draw 30 for May and 55 for June as bars, under the title `Rain`.
setup: import chalkplot
solution: |
  chalkplot.bars(["May", "June"], [30, 55])
  chalkplot.show("Rain")
examples: [{draws: true}]
"""
HALVES = """\
title: Halves
prompt: Write `halve(x)`.
setup: import numpy as np
solution: "def halve(x): return x / 2"
examples: [halve(np.eye(2))]
"""
SCALES = "def scale(x): return x * (1 / 255)"
COLUMN = "def scale(x): return x[..., None] / 255"
DRAWS = "chalkplot.bars(('May', 'June'), (30.0, 55))\nchalkplot.show('Rain', y='mm')"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    items = {"pixels": PIXELS, "rain": RAIN, "halves": HALVES}
    made = make_course(folder / "c", settings="packages: [numpy]", **items)
    return made, build(made, folder / "site")


def test_a_learner_is_told_of_shapes_and_bars_and_grade_agrees(page, host, course, tmp_path):
    folder, built = course
    assert sum(path.stat().st_size for path in built.folder.rglob("*pixels*.json")) < 600_000
    held = []
    page.route("**/*feedback-on-data*", lambda route: held.append(route))
    site = host(built.folder)
    page.goto(site.url())
    pixels, rain = exercise(page, "pixels"), exercise(page, "rain")
    expect(rain.element.locator(".examples")).to_contain_text("bar(x=['May', 'June']")
    rain.run(DRAWS)
    assert "Passed" in exercise(page, "halves").check("def halve(x): return x * 0.5")

    # Only now does anything wait for the code that compares figures and large arrays.
    rain.type(DRAWS.replace("55", "45"))
    rain.press("check")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    page.unroute("**/*feedback-on-data*")
    expect(rain.verdict.get_by_role("cell")).to_contain_text(["1 (June)", "height", "45.0", "55.0"])
    rain.wait()
    assert "Passed" in rain.check(DRAWS)
    assert "the shape (200, 784, 1)" in pixels.check(COLUMN)
    assert "Passed" in pixels.check(SCALES)

    page.goto(site.url("en/work.html"))
    MyWork(page).sign("Example", "1")
    mostly = f"{COLUMN} if len(x) != 1300 else x / 255"
    wrong = {"pixels": {"code": mostly}, "rain": {"code": DRAWS.replace("Rain", "Snow")}}
    files = {"in/1.json": json.dumps(MyWork(page).hand_in()), "in/2.json": hand_in("2", wrong)}
    grades = grade(folder, write(tmp_path, files) / "in", out=tmp_path / "out")
    assert grades.column() == {"1": "3", "2": "0"}
    pages = "".join(path.read_text("utf-8") for path in (tmp_path / "out").rglob("*.html"))
    assert "(200, 784, 1)" in pages and "The title: yours is" in pages
    told = grades.feedback("2")
    assert "(200, 784, 1)" in told and "Grading cases 0/1" in told
    assert "37, 784" not in told and "pixels(37)" not in told
