"""Who was late, and by which clock."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from chalkcell.gradebook.hand_ins.hand_in import HandIn
from chalkcell.gradebook.marked import Lateness, Marked
from chalkcell.gradebook.notices import Notice, Unusable, listed
from chalkcell.gradebook.people.learners import Learner
from chalkcell.gradebook.people.same_person import identity
from chalkcell_grader.words import message

from .deadline import Deadline

# The worksheet has no seconds, and few clocks are quite right.
CLOCK_ERROR = timedelta(minutes=5)

_OWN_CLOCK = message(
    "only the learner's own clock, which they can set, tells when these were handed in; it gives "
    "when the file was saved, not when it was sent: {ids}"
)
_NO_TIME = message("nothing tells when these were handed in, so they count as on time: {ids}")
_CANVAS_LATE = message(
    "Canvas marks these as late, but gives no time; the days are counted by the learner's own "
    "clock, and are at least one: {ids}"
)
_SAVED_SINCE = message(
    "the worksheet's time counts for these, but by their own clock the file was saved on a later "
    "day after the deadline; check the time zone, and that the worksheet is as new as the zip: "
    "{ids}"
)


@dataclass(frozen=True)
class _Arrival:
    path: str
    late: Lateness | None
    doubt: str = ""  # The template of a notice.

    @property
    def days(self) -> int:
        return self.late.days if self.late else 0


class Timekeeper:
    """Raises `Unusable` if the worksheet has a time that is needed and cannot be read."""

    def __init__(self, deadline: Deadline | None, learners: Sequence[Learner]) -> None:
        self._arrivals: dict[str, list[tuple[HandIn, _Arrival]]] = {}
        self._unused = dict(deadline.extensions if deadline else {})
        if not deadline:
            return
        ids = {identity(each.id) for each in learners}
        for learner in learners:
            # Another learner's id may well be this one's number in the platform.
            names = [*sorted(learner.aliases - ids), identity(learner.id)]
            granted = [self._unused.pop(name) for name in names if name in self._unused]
            files = learner.every_file
            arrivals = _arrivals(deadline, learner, files, granted[-1] if granted else None)
            self._arrivals[learner.id] = list(zip(files, arrivals, strict=True))

    def days_late(self, learner: Learner, hand_in: HandIn) -> int:
        return max((each.days for each in self._needed(learner, hand_in).values()), default=0)

    def timed(self, learner: Learner, marked: Marked) -> Marked:
        last = self._last(learner, marked.hand_in)
        return replace(marked, late=last.late) if last and last.late else marked

    def _last(self, learner: Learner, hand_in: HandIn) -> _Arrival | None:
        needed = self._needed(learner, hand_in).values()
        return max(needed, key=lambda each: (each.days, each.doubt), default=None)

    def _needed(self, learner: Learner, hand_in: HandIn) -> dict[str, _Arrival]:
        """For each item, when its answer first came. To send it again makes it no later."""
        files = self._arrivals.get(learner.id, [])
        if not hand_in.given:
            return {file.path: arrival for file, arrival in files if file.path == hand_in.path}
        found = {
            id: [arrival for file, arrival in files if file.answers.get(id) == answer]
            for id, answer in hand_in.given.items()
        }
        return {
            id: min(arrivals, key=lambda each: (each.days, each.doubt))
            for id, arrivals in found.items()
            if arrivals
        }

    def notices(self, graded: Iterable[tuple[Learner, Marked]], path: str) -> Iterator[Notice]:
        late: dict[tuple[int, float], list[str]] = {}
        doubts: dict[str, list[str]] = {}
        for learner, marked in graded:
            last = self._last(learner, marked.hand_in)
            if last and last.doubt:
                doubts.setdefault(last.doubt, []).append(learner.id)
            if last and last.late:
                late.setdefault((last.days, last.late.penalty), []).append(learner.id)
                yield from self._partly_late(learner, marked, last) if last.late.penalty else ()
        for (days, penalty), ids in sorted(late.items()):
            template = message("late, by {days} day(s) begun, which costs {percent}%: {ids}")
            values = {"days": days, "percent": f"{penalty * 100:g}", "ids": listed(ids)}
            yield Notice("late", path, template, values, 1, ids)
        for template, ids in doubts.items():
            yield Notice("clock", path, template, {"ids": listed(ids)}, 1, ids)
        if self._unused:
            template = message("these have an extension, but are not in the class: {ids}")
            yield Notice("late", path, template, {"ids": listed(self._unused)})

    def _partly_late(self, learner: Learner, marked: Marked, last: _Arrival) -> Iterator[Notice]:
        needed = self._needed(learner, marked.hand_in)
        items = [id for id, each in needed.items() if each.days == last.days]
        if len(items) < len(needed):
            template = message(
                "this late file of `{id}` adds or changes only {items}, but its penalty is taken "
                "from their whole total; `--duplicates best` counts it only if they gain by it"
            )
            values = {"id": learner.id, "items": listed(items)}
            yield Notice("late", last.path, template, values, 1, [learner.id])


def _arrivals(
    deadline: Deadline, learner: Learner, files: Sequence[HandIn], granted: str | None
) -> list[_Arrival]:
    if not files:
        return []
    extensions, submitted = _stated(deadline, learner)
    own = [deadline.moment(granted)] if granted else extensions
    due = max([deadline.moment(deadline.due), *own])
    # A later download has the same upload again, and its time is still the worksheet's.
    timed_batch = _batch_at(submitted, files)
    timed = [(each.saved_at, each.answers) for each in files if each.batch == timed_batch]

    def days_after(time: datetime) -> int:
        # Both are in one zone, so a day on which the clocks change is still one day.
        return max(math.ceil((time - due) / timedelta(days=1)), 0)

    def late(time: datetime, *, by_platform: bool, at_least: int = 0) -> Lateness | None:
        days = max(days_after(time), at_least)
        penalty = min(days * deadline.percent, 100) / 100
        return Lateness(days, penalty, max(time, due), due, by_platform) if days else None

    def arrival(file: HandIn) -> _Arrival:
        sender, saved = file.sender, file.saved_at and file.saved_at.astimezone(deadline.zone)
        if sender and submitted and (file.saved_at, file.answers) in timed:
            is_odd = saved and days_after(saved - CLOCK_ERROR) > days_after(submitted)
            doubt = _SAVED_SINCE if is_odd else ""
            return _Arrival(file.path, late(submitted, by_platform=True), doubt)
        if sender and sender.platform == "canvas":
            if not sender.is_late:
                return _Arrival(file.path, None)
            if not granted:  # Canvas knows nothing of that one.
                lateness = late(saved or due, by_platform=False, at_least=1)
                return _Arrival(file.path, lateness, _CANVAS_LATE)
        if saved:
            return _Arrival(file.path, late(saved, by_platform=False), _OWN_CLOCK)
        return _Arrival(file.path, None, _NO_TIME)

    return list(map(arrival, files))


def _stated(deadline: Deadline, learner: Learner) -> tuple[list[datetime], datetime | None]:
    """What the worksheet has: any extensions, and when the submission last changed."""
    if not (row := learner.member and learner.member.worksheet_row):
        return [], None
    try:
        submitted = row.cell("submitted")
        time = deadline.moment(submitted) if submitted else None
        return list(map(deadline.moment, row.extensions)), time
    except Unusable as failure:
        fault = failure.notice("")
        raise Unusable(fault.template, kind="roster", line=row.line, **fault.values) from None


def _batch_at(submitted: datetime | None, files: Sequence[HandIn]) -> int | None:
    """The worksheet has one time for a learner, which is that of only one of their downloads."""
    sent = [each for each in files if each.sender]
    if not (submitted and sent):
        return None
    later = {e.batch for e in sent if e.saved_at and e.saved_at > submitted + CLOCK_ERROR}
    batches = {each.batch for each in sent}
    return max(batches - later, default=min(batches))
