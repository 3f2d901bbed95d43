"""Finds box plots by their shape, since matplotlib keeps each as so many separate lines."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

_MOST_CORNERS = 12  # Of a box with notches.
_MOST_PARTS = 8  # The box, two whiskers, two caps, the median, the mean and the outliers.


class FoundBox(NamedTuple):
    artists: list[Any]
    is_upright: bool
    position: float
    numbers: tuple[float, ...]  # From the end of the lower whisker up.


def boxes_in(artists: list[Any]) -> Iterator[FoundBox]:
    """`artists` are lines and patches, in the order in which they were drawn."""
    at = 0
    while at < len(artists):
        parts = artists[at : at + _MOST_PARTS]
        box = _box(parts, is_upright=True) or _box(parts, is_upright=False)
        at += len(box.artists) if box else 1
        if box:
            yield box


def _corners(artist: Any) -> Any:
    return artist.get_xydata() if hasattr(artist, "get_xydata") else artist.get_path().vertices


def _box(artists: list[Any], *, is_upright: bool) -> FoundBox | None:
    sizes = [len(_corners(each)) for each in artists[:3]]
    if sizes[1:] != [2, 2] or not 5 <= sizes[0] <= _MOST_CORNERS:
        return None
    # As pairs of a place along the axis and a value.
    box, lower, upper, *rest = (
        _corners(each)[:, :: 1 if is_upright else -1].tolist() for each in artists
    )
    places, values = zip(*box, strict=True)
    middle, q1, q3 = (min(places) + max(places)) / 2, lower[0][1], upper[0][1]
    is_central = all(math.isclose(place, middle, abs_tol=1e-9) for place, _ in lower + upper)
    if not is_central or q1 != values[0] or q3 not in values:
        return None
    parts = []
    for points in rest:
        if not all(min(places) - 1e-9 <= place <= max(places) + 1e-9 for place, _ in points):
            break
        parts.append(points)
    # The caps come before the median, if they are drawn.
    levels = [it[0][1] for it in parts if len(it) == 2 and it[0][0] != it[1][0]]
    if not levels:
        return None
    median = levels[2 if len(levels) > 2 else 0]
    numbers = lower[1][1], q1, median, q3, upper[1][1]
    return FoundBox(artists[: 3 + len(parts)], is_upright, round(middle, 9), numbers)
