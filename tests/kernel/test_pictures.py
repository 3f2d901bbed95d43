"""What cells can draw, on CPython."""

import json
from xml.etree import ElementTree

import matplotlib
import pytest

import chalkplot
from chalkcell_kernel import display


@pytest.fixture
def shown(monkeypatch):
    class Page(list):
        def display(self, text):
            self.append(json.loads(text))

    monkeypatch.setattr(display, "_host", page := Page())
    monkeypatch.setattr(chalkplot, "_series", [])
    return page


@pytest.mark.filterwarnings("error")
def test_matplotlib_shows_each_figure_once_with_chinese_left_as_text(shown):
    matplotlib.use("module://chalkcell_kernel.matplotlib_backend")
    from matplotlib import pyplot

    for title in ("召回率", "Second"):
        pyplot.figure()
        pyplot.plot([0, 1], [1, 0])
        pyplot.title(title)
    pyplot.show()
    pyplot.show()
    assert [(each["kind"], each["alt"]) for each in shown] == [("svg", "召回率"), ("svg", "Second")]
    assert "召回率" in list(ElementTree.fromstring(shown[0]["content"]).itertext())


def test_a_chart_has_what_was_added_since_the_last_show_with_gaps_for_no_value(shown):
    chalkplot.line(range(3), [0, None, float("nan")], "a")
    chalkplot.show("One", y_range=(0, 1))
    chalkplot.bars(["x"], [2])
    chalkplot.show()
    first, second = (each["content"] for each in shown)
    assert (first["series"][0]["y"], first["y"]["max"]) == ([0, None, None], 1)
    assert [series["kind"] for series in second["series"]] == ["bars"]


@pytest.mark.parametrize(
    ("draw", "said"),
    [
        (lambda: chalkplot.line([1, 2], [1]), "2 values of x but 1 of y"),
        (lambda: chalkplot.points(iter(int, 1), [1]), "20,000 values at most"),
        (lambda: chalkplot.matrix([[1, 2]], ["a"], ["b"]), "1 rows of 1 values"),
        (chalkplot.show, "nothing to show"),
    ],
)
def test_a_chart_that_cannot_be_drawn_says_why(shown, draw, said):
    with pytest.raises(ValueError, match=said):
        draw()
