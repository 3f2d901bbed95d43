"""A moment or a duration, as NumPy and pandas keep them."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from chalkcell_grader.values import DataValue, Decoder, Opaque, Plain, Wire, to_wire

from .packing import cells_wire, read_cells, typed

_EPOCH = datetime.datetime(1970, 1, 1)
_MICROSECOND = datetime.timedelta(microseconds=1)
_DAY = 86_400
_MOST = 2**100


@dataclass(frozen=True, slots=True)
class TimeValue(DataValue):
    nanoseconds: int  # For a moment, from the start of 1970 by its own clock.
    is_duration: bool = False
    offset: int | None = None  # Of its time zone, in seconds.
    length: int = 0  # Of a period such as a month, which pandas plots in place of a date in it.

    @staticmethod
    def of(value: datetime.date | datetime.timedelta) -> "TimeValue":
        if isinstance(value, datetime.timedelta):
            return TimeValue(value // _MICROSECOND * 1000, is_duration=True)
        if not isinstance(value, datetime.datetime):
            value = datetime.datetime.combine(value, datetime.time())
        offset = value.utcoffset()
        clock = (value.replace(tzinfo=None) - _EPOCH) // _MICROSECOND * 1000
        return TimeValue(clock, offset=None if offset is None else int(offset.total_seconds()))

    def type_name(self) -> str:
        return "timedelta" if self.is_duration else "datetime"

    def wire(self) -> Wire:
        return ["time", to_wire(self.nanoseconds), self.is_duration, self.offset, self.length]

    def basic(self) -> Plain:
        """As NumPy's own `tolist` gives it."""
        return self.nanoseconds

    def standard(self) -> Plain:
        """As a `datetime` or a `timedelta`, if one can hold it."""
        try:
            span = self.nanoseconds // 1000 * _MICROSECOND
            if self.is_duration:
                return span
            if self.offset is None:
                return _EPOCH + span
            zone = datetime.timezone(datetime.timedelta(seconds=self.offset))
            return (_EPOCH + span).replace(tzinfo=zone)
        except (OverflowError, ValueError):
            return self.nanoseconds

    def text(self) -> str:
        rest = self.nanoseconds % 1000
        return str(self.standard()).removesuffix(" 00:00:00") + (f" +{rest}ns" if rest else "")

    def matches(self, other: Plain) -> bool:
        if isinstance(other, TimeValue):
            return self == other or self._holds(other) or other._holds(self)
        if isinstance(other, Opaque) and not self.nanoseconds % 1000:
            own = self.standard()
            is_day = isinstance(own, datetime.datetime) and not self.nanoseconds % (_DAY * 10**9)
            return other.text == repr(own) or (is_day and other.text == repr(own.date()))
        return False

    def _holds(self, other: "TimeValue") -> bool:
        return not other.length and 0 <= other.nanoseconds - self.nanoseconds < self.length


def read_time(parts: list[Wire], decoder: Decoder, depth: int) -> TimeValue:
    nanoseconds, is_duration, offset, length = decoder.values(parts, depth)
    if abs(typed(nanoseconds, int)) > _MOST:
        raise ValueError("not a time")
    zone = None if offset is None else typed(offset, int)
    return TimeValue(nanoseconds, typed(is_duration, bool), zone, typed(length, int))


def column_wire(cells: Sequence[Plain]) -> Wire:
    """A column of ordinary moments goes as their microseconds."""
    if any(cells) and all(cell is None or _is_ordinary(cell) for cell in cells):
        return ["moments", cells_wire([cell and cell.nanoseconds // 1000 for cell in cells])]
    return cells_wire(cells)


def _is_ordinary(cell: Plain) -> bool:
    if type(cell) is not TimeValue or cell.nanoseconds % 1000:
        return False
    return cell.offset is None and not (cell.is_duration or cell.length)


def read_column(wire: Wire, decoder: Decoder, depth: int) -> list[Plain]:
    match wire:
        case ["moments", counts]:
            cells = read_cells(counts, decoder, depth)
            if any(cell is not None and abs(typed(cell, int)) > _MOST // 1000 for cell in cells):
                raise ValueError("not a time")
            return [None if cell is None else TimeValue(cell * 1000) for cell in cells]
    return read_cells(wire, decoder, depth)
