"""When work is due, and what each day after that costs."""

import re
import unicodedata
from datetime import datetime, tzinfo

import tzlocal
from pydantic import BaseModel

from chalkcell.gradebook.notices import Unusable
from chalkcell_grader.words import message

from .typed_times import read_time, read_zone


class Deadline(BaseModel, frozen=True):
    """Times stay as they were typed, so that a later `--timezone` corrects them all."""

    due: str
    percent: float = 0  # For each day begun.
    extensions: dict[str, str] = {}  # By the `identity` of an id.
    timezone: str = ""
    local_zone: str  # That of the computer on which the deadline was first given.

    @property
    def zone(self) -> tzinfo:
        """For every time that names none, the worksheet's included."""
        if self.timezone:
            return read_zone(self.timezone)
        return read_time(self.due).tzinfo or read_zone(self.local_zone)

    @property
    def is_zone_assumed(self) -> bool:
        return not (self.timezone or read_time(self.due).tzinfo)

    def moment(self, text: str) -> datetime:
        time, zone = read_time(text), self.zone
        return time.astimezone(zone) if time.tzinfo else time.replace(tzinfo=zone)


def local_zone() -> str:
    """Its name if it has one, which also tells when the clocks change."""
    try:
        name = tzlocal.get_localzone_name()
        read_zone(name or "")
    except (LookupError, ValueError, OSError, Unusable):
        return datetime.now().astimezone().strftime("%z")
    return name


def read_percent(text: str) -> float:
    found = re.fullmatch(r"-?(\d*[.,]?\d+)\s*(%?)", unicodedata.normalize("NFKC", text).strip())
    if not found or (percent := float(found[1].replace(",", "."))) > 100:
        raise Unusable(message("`{text}` is not a percentage from 0 to 100"), text=text)
    if 0 < percent < 1 and not found[2]:
        template = message("`{text}` could be meant in two ways; write `{one}%` or `{other}%`")
        raise Unusable(template, text=text, one=f"{percent * 100:g}", other=f"{percent:g}")
    return percent
