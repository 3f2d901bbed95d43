"""Dates, times and time zones as people type them, and as Moodle writes them in any language."""

import functools
import re
import zoneinfo
from datetime import datetime, time, timedelta, timezone, tzinfo
from typing import Any

from chalkcell.gradebook.notices import Unusable
from chalkcell_grader.words import message

YEARS = range(2000, 2200)
MAX_CHARACTERS = 200

_OFFSET = re.compile(r"(?:UTC|GMT|Z)?\s*(?:([+-])(\d\d?)(?::?([0-5]\d))?)?", re.IGNORECASE)
_NAMED_ZONE = re.compile(r"(.*?)[\s(\[]+([a-z]+(?:/[a-z][\w+-]*)+|AoE)[)\]]?", re.IGNORECASE)
_END_OF_DAY = re.compile(r"(?:[\s,T]+|\s+at\s+)(?:24:00(?::00)?|midnight)", re.IGNORECASE)
_IN_FIGURES = re.compile(r"(?<![\d/.:-])(\d\d?)([/.-])(\d\d?)\2\d\d")
_SHARED_NAME = re.compile(r"\b(?:AST|BST|CST|IST)\b", re.IGNORECASE)
_UNREADABLE = message("`{text}` is not a date with its year; write it as in `2026-03-09 17:00`")


def read_zone(text: str) -> tzinfo:
    offset = _OFFSET.fullmatch("-12" if text.casefold() == "aoe" else text)
    if text and offset and int(offset[2] or 0) < 24:
        size = timedelta(hours=int(offset[2] or 0), minutes=int(offset[3] or 0))
        return timezone(-size if offset[1] == "-" else size)
    if name := _zone_names().get(text.casefold().replace(" ", "_")):
        return zoneinfo.ZoneInfo(name)
    template = message("`{text}` is not a time zone; write it as in `Europe/Berlin` or `+08:00`")
    raise Unusable(template, text=text)


@functools.cache
def _zone_names() -> dict[str, str]:
    return {name.casefold(): name for name in zoneinfo.available_timezones()}


@functools.cache
def read_time(text: str) -> datetime:
    """It has a zone only if the text names one. A date alone stands for its last moment."""
    typed = " ".join(text.replace("：", ":").split())[:MAX_CHARACTERS]
    if named := _NAMED_ZONE.fullmatch(typed):
        return read_time(named[1]).replace(tzinfo=read_zone(named[2]))
    if _SHARED_NAME.search(typed):
        template = message(
            "`{text}` names a zone that differs from country to country; write it as in "
            "`Europe/Berlin` or `+08:00`"
        )
        raise Unusable(template, text=text)
    typed = _END_OF_DAY.sub(" 23:59:59.999999", typed)
    found = _parser(_order(typed)).get_date_data(typed)
    moment: datetime | None = found.date_obj
    if moment is None or moment.year not in YEARS:
        raise Unusable(_UNREADABLE, text=text)
    offset = moment.utcoffset()
    clock = moment.time() if found.period == "time" else time.max
    return datetime.combine(moment.date(), clock, None if offset is None else timezone(offset))


def _order(text: str) -> str | None:
    """Of a date in figures whose year comes last. With points, the day is always first."""
    if not (found := _IN_FIGURES.search(text)):
        return "YMD" if re.match(r"\d{4}", text) else None
    first, second = int(found[1]), int(found[3])
    if found[2] != "." and first != second and max(first, second) <= 12:
        template = message(
            "`{text}` could have the day or the month first; write it as in `2026-03-09 17:00`"
        )
        raise Unusable(template, text=text)
    return "MDY" if second > 12 else "DMY"


@functools.cache
def _parser(order: str | None) -> Any:
    # It is slow to import, and most runs have no deadline.
    from dateparser.date import DateDataParser

    settings = {"PARSERS": ["absolute-time"], "STRICT_PARSING": True, "RETURN_TIME_AS_PERIOD": True}
    return DateDataParser(settings=settings | ({"DATE_ORDER": order} if order else {}))
