"""What a notebook's code needs of the statements above it."""

import pytest

from chalkcell.importing.notebooks.outline import CodeTask
from chalkcell.importing.notebooks.timeline import Timeline


@pytest.mark.parametrize(
    ("above", "code"),
    [
        ("-x = 1\nx = 2\n-y = 3", "x"),
        ("x = 1\nif x: x = 2", "x"),
        ("xs = []\nxs.append(1)\n-print(xs)\n-n = len(xs)", "xs"),
        ("df = load()\ndf['a'] = 1\ndf.dropna(inplace=True)\n-df.head()\n-m = df.a.mean()", "df"),
        ("-import matplotlib.pyplot as plt\nxs = [1]\n-plt.plot(xs)", "xs"),
        ("fig, ax = plt.subplots()\nbars = ax.bar(1, 2)\n-name = ax.get_title()", "fig"),
        ("fig = plt.figure()\nax = fig.add_subplot()\ndf.plot(ax=ax)\n-df.plot()", "fig"),
        ("df = load()\n-ax = df.plot.bar()\n-ax.plot([1])", "df"),
        ("import pandas as pd\npd.set_option('a', 1)\n-n = pd.Series()", "pd.DataFrame()"),
        ("xs = []\ndef grow(ys): ys.append(1)\ngrow(xs)", "xs"),
        ("xs = []\n-def size(ys): return len(ys)\n-size(xs)", "xs"),
        ("n = 0\ndef count():\n    global n; n += 1\ncount()", "n"),
        ("def f(): return rate\nrate = 2", "f()"),
        ("import random\nrandom.seed(1)\na = random.random()", "random.random()"),
        ("import random\n-a = random.random()", "random.random()"),
        ("rng = default_rng(1)\na = rng.normal()", "rng.normal()"),
        ("open('a.txt', 'w').write('1')\n-open('b.txt', 'w').write('2')", "open('a.txt').read()"),
        ("import os.path\nimport os.other\nfrom kit import *", "os"),
    ],
)
def test_code_needs_what_makes_or_changes_its_values_and_no_more(above, code):
    """The lines that it does without start with a minus."""
    lines, timeline = above.split("\n"), Timeline()
    timeline.add_shown("\n".join(line.removeprefix("-") for line in lines))
    needed = timeline.needs(timeline.reader.piece(code).reads, len(timeline.moments))
    assert "\n".join(each.piece.code for each in needed).split("\n") == [
        line for line in lines if not line.startswith("-")
    ]


@pytest.mark.parametrize("starter", ["fig, ax = plt.subplots()\n{}", "{}\nax = plt.gca()"])
def test_a_figure_that_the_starter_makes_comes_from_the_answer_that_draws_on_it(starter):
    timeline, solution = Timeline(), starter.format("plt.plot([1])")
    task = CodeTask(at=0, name="", prompt=[], solution=solution, starter=starter.format("..."))
    answer = timeline.add_answer(task)
    assert timeline.needs(["ax"], len(timeline.moments)) == [answer]
