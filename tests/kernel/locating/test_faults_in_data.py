"""The search on tables and figures, with the real libraries."""

import matplotlib
import pytest
from matplotlib import pyplot

from support.courses import mostly_exhaustive
from support.locating import compiled, locate

matplotlib.use("agg")

SETUP = """\
import pandas as pd
import matplotlib.pyplot as plt
walks = pd.DataFrame({"dog": list("abcab"), "laps": [2, 5, 1, 4, 3], "km": [3, 1, 2, 2, 5]})
"""
TABLE = """\
def distances(walks, least):
    kept = walks[(walks["laps"] >= least) & (walks.km > 0)].copy()
    kept["total"] = kept["laps"] * kept.km
    sums = kept.groupby("dog")["total"].sum().reset_index()
    return sums.sort_values("total", ascending=False)
"""
CHART = """\
def chart(walks):
    laps = walks.groupby("dog")["laps"].sum()
    plt.bar(laps.index, laps.values)
    plt.title("Laps")
    plt.ylabel("count")
    plt.show()
"""
CURVE = "xs = list(range(1, 6))\nplt.plot(xs, [x * x for x in xs])\nplt.show()\n"
CASES = {
    TABLE: [f"distances(walks, {least})" for least in (1, 2, 4)],
    CHART: ["chart(walks)", "chart(walks.head(4))"],
    CURVE: [{"draws": True}],
}
FAULTS = {
    "`and` between columns": (TABLE, "&", "and", 2),
    "a misspelt title": (CHART, '"Laps"', '"Lap"', 4),
    "a point too few": (CURVE, "1, 6", "1, 5", 1),
    "another column": (TABLE, "kept.km", "kept.laps", 3),
    "a misspelt column": (TABLE, '["laps"] *', '["Laps"] *', 3),
    "no order": (TABLE, ", ascending=False", "", 5),
    "the other axis": (CHART, "ylabel", "xlabel", 5),
    "another column of the groups": (CHART, '["laps"]', '["km"]', 2),
}


@pytest.mark.parametrize("fault", mostly_exhaustive(FAULTS, 4))
def test_a_fault_is_given_its_line_and_no_figure_stays_open(fault):
    solution, old, new, line = FAULTS[fault]
    exercise = compiled(setup=SETUP, solution=solution, examples=CASES[solution])
    pyplot.close("all")
    found = locate(solution.replace(old, new), *exercise)
    assert (found.mended, found.lines) == ("whole", [line])
    assert not pyplot.get_fignums()
