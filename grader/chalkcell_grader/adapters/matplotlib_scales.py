"""What a position on one of matplotlib's axes means, and what its legend calls a mark."""

import bisect
import itertools
import math
import sys
import warnings
from typing import Any

from chalkcell_grader.data_values.times import TimeValue

from .plot_marks import Row, placed, tidy


class AxisScale:
    def __init__(self, axis: Any) -> None:
        self._axis = axis
        converter = type(axis.get_converter()).__name__
        self._frequency = getattr(axis, "freq", None) if "Period" in converter else None
        self._has_dates = "Date" in converter
        locator, formatter = axis.get_major_locator(), axis.get_major_formatter()
        is_fixed = type(locator).__name__ in ("FixedLocator", "StrCategoryLocator")
        ticks = [float(each) for each in locator()] if is_fixed and not self._has_dates else []
        is_written = type(formatter).__name__.startswith(("Fixed", "Func", "StrCategory"))
        texts = formatter.format_ticks(ticks) if is_written else [*map(str, ticks)]
        self._texts = dict(sorted(zip(ticks, texts, strict=True)))
        self._ticks = [*self._texts]
        gaps = (after - before for before, after in itertools.pairwise(self._ticks))
        self._reach = 0.499 * min(gaps, default=1)
        self._is_named = any(
            text and placed("at", tick, text) != {"at": tick} for tick, text in self._texts.items()
        )
        self._sign = -1 if axis.get_inverted() else 1

    def value(self, position: float) -> Any:
        if not math.isfinite(position):
            return position
        if self._frequency is not None:
            with warnings.catch_warnings(action="ignore"):
                period = sys.modules["pandas"].Period(ordinal=round(position), freq=self._frequency)
                start, end = (each.start_time.to_pydatetime() for each in (period, period + 1))
            first, after = TimeValue.of(start).nanoseconds, TimeValue.of(end).nanoseconds
            return TimeValue(first, length=after - first)
        if self._has_dates:  # In days since 1970, which are exact to less than a millisecond.
            return TimeValue(round(position * 86_400_000) * 10**6)
        return position

    def point(self, column: str, position: float) -> Row:
        text = self._texts.get(position) if self._is_named else None
        named = placed(column, position, text) if text else {}
        # Only some points of a line have a tick, so a number at one cannot stand for its place.
        is_usable = "name" in named or (named and self._reach < 0.5)
        return named if is_usable else {column: self.value(position)}

    def group(self, column: str, position: float, *, touches: bool) -> tuple[float, Row]:
        """For a bar or a box, which belongs to the nearest tick unless it is in a histogram."""
        at = bisect.bisect(self._ticks, position)
        near = [
            it for it in self._ticks[max(at - 1, 0) : at + 1] if abs(it - position) < self._reach
        ]
        is_beside = bool(near) and not touches and abs(near[0] - position) < 0.5
        if near and (self._is_named or is_beside):
            return self._sign * near[0], placed(column, near[0], self._texts[near[0]])
        return self._sign * position, {column: self.value(position)}


class LegendEntries:
    def __init__(self, axes: Any) -> None:
        twins = axes._twinned_axes.get_siblings(axes)
        legends = [*filter(None, (each.get_legend() for each in twins)), *axes.figure.legends]
        entries = [
            (tidy(text.get_text()), handle)
            for legend in legends
            if legend.get_visible()
            for text, handle in zip(legend.get_texts(), legend.legend_handles, strict=False)
        ]
        self.texts = [text for text, _ in entries]
        own = {tidy(each.get_label()) for each in (*axes.get_children(), *axes.containers)}
        # `legend(["a", "b"])` labels no mark, so only its colour tells which entry is a mark's.
        self._unclaimed = [(text, colours(it)[:1]) for text, it in entries if text not in own]

    def of(self, artist: Any, label: object = None) -> str | None:
        if (text := tidy(artist.get_label() if label is None else label)) in self.texts:
            return text
        own = colours(artist)[:1]
        for at, (text, colour) in enumerate(self._unclaimed):
            if colour == own:
                self._unclaimed.append(self._unclaimed.pop(at))  # The next may have the same.
                return text
        return None

    def of_points(self, collection: Any, count: int) -> list[str | None]:
        if self._unclaimed and len(own := colours(collection)) == count > 1:
            by_colour = {colour[0]: text for text, colour in self._unclaimed if colour}
            return [by_colour.get(each) for each in own]
        return [self.of(collection)] * count


def colours(artist: Any) -> list[tuple[float, ...]]:
    if hasattr(artist, "update_scalarmappable"):
        artist.update_scalarmappable()
    getters = (getattr(artist, f"get_{name}", None) for name in ("facecolor", "color", "edgecolor"))
    for getter in filter(None, getters):
        found = sys.modules["matplotlib.colors"].to_rgba_array(getter())
        if len(found) and found[0][3]:
            return [tuple(each) for each in found[:, :3].round(3).tolist()]
    return []
