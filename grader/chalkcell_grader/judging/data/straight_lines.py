"""A straight line looks the same whichever points it was drawn through, and in whatever order."""

import math

from chalkcell_grader.data_values.drawings import LEGEND
from chalkcell_grader.data_values.tables import DataTable
from chalkcell_grader.values import Plain

# Of the line's rise, and of its height. They only allow for rounding errors.
_OF_RISE, _OF_HEIGHT = 1e-9, 1e-12


def straight_ends(line: DataTable) -> list[tuple[Plain, ...]] | None:
    """The rows at its left and right ends. None unless it is straight, and not upright."""
    if line.names not in (["x", "y"], ["x", "y", LEGEND]) or line.height < 2:
        return None
    xs, ys = (column.cells for column in line.columns[:2])
    if not all(type(each) is float and math.isfinite(each) for each in (*xs, *ys)):
        return None
    left, right = xs.index(min(xs)), xs.index(max(xs))
    if left == right:
        return None
    rise, width = ys[right] - ys[left], xs[right] - xs[left]
    most = _OF_RISE * abs(rise) + _OF_HEIGHT * abs(ys[left])
    gaps = (ys[left] + rise * (x - xs[left]) / width - y for x, y in zip(xs, ys, strict=True))
    if not all(abs(gap) <= most for gap in gaps):
        return None
    return [tuple(column.cells[at] for column in line.columns) for at in (left, right)]
