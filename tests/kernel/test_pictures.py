"""What `chalkplot` draws, on CPython."""

import json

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
