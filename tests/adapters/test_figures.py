import json

import pytest

from support.courses import mostly_exhaustive
from support.in_process import Task
from support.stand_in_sandbox import compile_text

SETUP = """\
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import chalkplot
df = pd.DataFrame({"a": [3, 1, 4, 1, 25], "b": [9, 2, 6, 5, 3]}, index=[*"vwxyz"])
x, a, b = np.arange(5), df.a.values, df.b.values
days = pd.to_datetime(["2024-01-01", "2024-01-02", "2024-01-04", "2024-01-09", "2024-03-01"])
"""
# A solution, the same figure drawn in another way, and one that differs from it.
FIGURES = {
    "grouped bars": (
        "df.plot.bar(); plt.legend()",
        "plt.bar(x + .2, b, .4, label='b'); plt.bar(x - .2, a, .4, label='a');"
        "plt.xticks(x, df.index); plt.legend()",
        "df.plot.bar(stacked=True)",
    ),
    "stacked bars": (
        "df.plot.barh(stacked=True)",
        "plt.barh(df.index, a); plt.barh(df.index, b, left=a)",
        "plt.barh(df.index, a); plt.barh(df.index, b)",
    ),
    "bars over years": (
        "plt.bar(x + 2020, a)",
        "pd.Series(a, x + 2020).plot.bar()",
        "plt.bar(x, a)",
    ),
    "sorted bars": (
        "df.a.sort_values().plot.bar()",
        "plt.bar([*'ywvxz'], sorted(a))",
        "df.a.plot.bar()",
    ),
    "dates": ("plt.plot(days, a)", "pd.Series(a, days).plot()", "plt.plot(days[::-1], a)"),
    "histogram": (
        "df.hist('a', bins=3)",
        "plt.stairs(*np.histogram(a, 3))",
        "plt.hist(a, 3, density=True)",
    ),
    "pie": (
        "df.a.plot.pie(autopct='%d')",
        "plt.pie(a[::-1], labels=df.index[::-1], shadow=True, startangle=90)",
        "plt.pie(a, labels=df.index[::-1])",
    ),
    "boxes": (
        "df.boxplot()",
        "plt.boxplot([a, b], tick_labels=['a', 'b'], patch_artist=True, notch=1, showmeans=1)",
        "plt.boxplot([b, a], tick_labels=['a', 'b'])",
    ),
    "a box": ("df.a.plot.box()", "plt.boxplot(a, orientation='horizontal')", "plt.boxplot(b)"),
    "image": ("plt.imshow(df); plt.colorbar()", "plt.pcolormesh(df.values)", "plt.imshow(df.T)"),
    "classes of points": (
        "[plt.scatter(a[x % 2 == k], b[x % 2 == k], label=n) for k, n in enumerate('pq')];"
        "plt.legend()",
        "plt.legend(plt.scatter(a, b, c=x % 2).legend_elements()[0], ['p', 'q'])",
        "plt.legend(plt.scatter(a, b, c=x > 2).legend_elements()[0], ['p', 'q'])",
    ),
    "a mean": (
        "plt.plot(a); plt.axhline(a.mean())",
        "plt.hlines(a.mean(), 0, 4); plt.plot(x[::-1], a[::-1])",
        "plt.plot(a); plt.axvline(a.mean())",
    ),
    "error bars": (
        "plt.errorbar(x, a, b)",
        "plt.errorbar(x, a, yerr=b, capsize=3)",
        "plt.errorbar(x, a, 2 * b)",
    ),
    "areas": ("plt.stackplot(x, a, b)", "df.set_axis(x).plot.area()", "plt.stackplot(x, b, a)"),
    "a scale": ("plt.semilogy(a)", "df.a.set_axis(x).plot(logy=True)", "plt.plot(a)"),
    "twin axes": (
        "plt.plot(a); plt.title('T'); plt.twinx().plot(b)",
        "plt.plot(a); plt.twinx().plot(b); plt.title('T')",
        "plt.plot(a); plt.plot(b); plt.title('T')",
    ),
    "three dimensions": (
        "plt.axes(projection='3d').scatter(x, a, b)",
        "plt.axes(projection='3d').plot(x, a, b, 'o')",
        "plt.axes(projection='3d').scatter(x, a, a)",
    ),
    "contours": ("plt.contour(df)", "plt.contour(df.values, colors='k')", "plt.contour(df * df)"),
    "chalkplot": (
        "chalkplot.line(x, a, 'a'); chalkplot.points(x, b); chalkplot.show('T', x='n')",
        "plt.scatter(x, b); plt.plot(a, label='a'); plt.legend(); plt.title('T'); plt.xlabel('n')",
        "chalkplot.line(x, a, 'a'); chalkplot.points(x, b)",
    ),
    # Last, since importing scikit-learn takes longer than all the others.
    "confusion matrix": (
        "from sklearn.metrics import ConfusionMatrixDisplay as Display; Display(np.eye(2)).plot()",
        "chalkplot.matrix(np.eye(2), 'ab', 'ab')",
        "plt.matshow(np.ones((2, 2)))",
    ),
}


def only_drawing(code):
    return f"def f():\n    {code}"


@pytest.mark.parametrize("name", mostly_exhaustive(FIGURES, usual=len(FIGURES) - 1))
def test_a_figure_is_compared_by_what_it_shows(name):
    solution, alike, other = map(only_drawing, FIGURES[name])
    task = Task(solution, ["f()"], setup=SETUP, seconds=60)
    told = task.tell(alike)
    assert told.passed, told.text
    assert not task.tell(other).passed


def test_the_wider_tolerance_of_a_pie_holds_for_nothing_beside_it():
    solution = only_drawing("plt.pie(a); plt.axhline(0.5)")
    task = Task(solution, ["f()"], setup=SETUP)
    assert task.tell(solution).passed
    assert not task.tell(solution.replace("0.5", "0.500001")).passed


def test_any_part_of_a_figure_stands_for_it_as_a_result():
    task = Task("def f(): return df.a.hist()", ["f()"], setup=SETUP)
    for result in ("plt.hist(a)", "df[['a']].hist()", "plt.hist(a)[2]", "df.a.hist().figure"):
        assert task.tell(f"def f(): return {result}").passed, result


def test_a_figure_may_be_a_part_of_a_result_or_an_argument_that_was_drawn_on():
    solution = "def f(ax):\n    ax.plot(a)\n    return {'ax': ax, 'top': a.max()}"
    task = Task(solution, ["f(plt.gca())", "ax = plt.gca(); f(ax); ax"], setup=SETUP)
    assert task.tell(solution.replace("'ax': ax", "'ax': ax.figure")).passed
    assert "In ax:\nFor lines:" in task.tell(solution.replace("plot(a)", "plot(b)")).text


def test_draws_asks_for_a_figure_beside_a_result_or_output():
    solution = "def f():\n    plt.plot(a)\n    print('drawn')\n    return a.max()"
    cases = [{"call": "f()", "draws": True, "prints": "drawn"}]
    task, without = (Task(solution, each, setup=SETUP) for each in (cases, ["f()"]))
    undrawn = solution.replace("plt.plot(a)", "pass")
    assert without.tell(undrawn).passed
    assert task.tell(solution).passed
    assert task.tell(undrawn).diagnoses == ["nothing-drawn"]
    assert not task.tell(solution.replace("max", "min")).passed
    assert not task.tell(solution.replace("'drawn'", "''")).passed


def test_a_solutions_own_trial_is_no_part_of_the_expected_figure():
    task = Task("def f(y): plt.plot(y)\nf(b)", ["f(a)", "f(x)"], setup=SETUP)
    assert task.tell("def f(y): plt.plot(y)").passed


def test_an_answer_may_lay_out_its_text_in_one_case_after_another():
    task = Task("def f(name): plt.bar([name], [1])", ["f('a')", "f('QZ&')"], setup=SETUP)
    told = task.tell("def f(name): plt.bar([name], [1]); plt.tight_layout()")
    assert told.passed, told.text


def test_nothing_of_a_hidden_figure_is_shown():
    solution = "def f(name): plt.bar([name], [1]); plt.title(name)"
    task = Task(solution, ["f('a')"], hidden=["f('SECRET')"], setup=SETUP)
    for old in ("[name]", "(name)"):
        before, _, after = solution.rpartition(old)
        told = task.tell(before + old.replace("name", "name[:5]") + after)
        assert not told.passed and "SECRE" not in told.text


def test_compare_gets_each_plot_as_a_dict():
    compare = """\
def compare(got, expected, args):
    assert got[0]["title"], "Give it a title."
    return got[0]["plot"][0]["y"] == expected[0]["plot"][0]["y"]
"""
    task = Task("def f(): plt.plot(a); plt.title('T')", ["f()"], setup=SETUP, compare=compare)
    assert task.tell("def f(): plt.plot(x + 1, a); plt.title('Mine')").passed
    assert "Give it a title." in task.tell("def f(): plt.plot(a)").text


def test_a_case_that_reads_a_figure_after_it_was_shown_is_refused_with_the_cause():
    exercise = {"title": "A", "prompt": "B", "setup": SETUP, "examples": ["plt.gcf()"]}
    compiled = json.loads(
        compile_text(json.dumps({**exercise, "solution": "plt.plot(a); plt.show()"}))
    )
    assert "use `draws: true` in place of `plt.gcf()`" in compiled["problems"][0]
