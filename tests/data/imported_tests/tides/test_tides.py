from pathlib import Path

import pytest
from hypothetical_plotting import draw

from tides import *

DATA = Path(__file__).parent / "data"


@pytest.mark.parametrize(("metres", "feet"), [(2, 6.5), pytest.param(-1, -3.25, id="low")])
def test_converting(metres, feet):
    assert in_feet(metres) == pytest.approx(feet)


def test_too_low():
    with pytest.raises(ValueError, match=r"below any"):
        in_feet(-30)


def test_a_real_day():
    assert read_levels(DATA / "monday.txt") == pytest.approx([1.5, 2.5])


def test_a_new_file(tmp_path):
    path = tmp_path / "levels.txt"
    path.write_text("4\n")
    levels = read_levels(path)
    assert isinstance(levels, list) and len(levels) == 1


def test_the_report(capsys):
    report([1, 3])
    assert "High water: 3" in capsys.readouterr().out


def test_asking(monkeypatch):
    typed = iter(["2"])
    monkeypatch.setattr("builtins.input", lambda prompt="": next(typed))
    assert ask_level() > 1


class TestGauge:
    def test_rising(self, gauge):
        assert gauge.rise() == 0
        gauge.note(5)
        assert gauge.rise() >= 3


@pytest.mark.hidden
def test_a_spring_tide():
    assert in_feet(12) == pytest.approx(39)


def test_the_chart():
    assert draw(in_feet(1))


def test_arithmetic():
    assert 1 + 1 == 2
