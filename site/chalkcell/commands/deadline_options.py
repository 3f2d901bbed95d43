"""The options of `chalkcell grade` that set, change or remove a deadline."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import click

from chalkcell.gradebook.deadlines.deadline import Deadline, local_zone, read_percent
from chalkcell.gradebook.deadlines.typed_times import read_time, read_zone
from chalkcell.gradebook.notices import Unusable
from chalkcell.gradebook.people.same_person import identity
from chalkcell_grader.words import Words


@dataclass(frozen=True)
class DeadlineOptions:
    due: str | None
    late_penalty: str | None
    extensions: Sequence[str]
    timezone: str | None

    def applied_to(self, earlier: Deadline | None) -> Deadline | None:
        """What is left out stays as it was, and `none` removes it."""
        due = earlier.due if earlier and self.due is None else self.due
        if due is None or _is_none(due):
            if self.late_penalty or self.extensions or self.timezone:
                raise click.UsageError("--late-penalty, --extension and --timezone need --due.")
            return None
        with _reading("--due"):
            read_time(due)
        before = earlier or Deadline(due=due, local_zone=local_zone())
        changes: dict[str, object] = {"due": due, "extensions": self._extensions(before)}
        if (penalty := self.late_penalty) is not None:
            with _reading("--late-penalty"):
                changes["percent"] = 0 if _is_none(penalty) else read_percent(penalty)
        if (zone := self.timezone) is not None:
            with _reading("--timezone"):
                read_zone(zone)
            changes["timezone"] = zone
        return before.model_copy(update=changes)

    def _extensions(self, before: Deadline) -> dict[str, str]:
        extensions = dict(before.extensions)
        for text in self.extensions:
            id, _, time = text.replace("＝", "=").rpartition("=")
            if not identity(id):
                cause = f"`{text}` should be an id and a time, as in `1001=2026-03-12`"
                raise click.BadParameter(cause, param_hint="--extension")
            if not _is_none(time):
                with _reading("--extension"):
                    read_time(time)
                extensions[identity(id)] = time
            elif extensions.pop(identity(id), None) is None:
                cause = f"`{id}` was given no extension with this option"
                raise click.BadParameter(cause, param_hint="--extension")
        return extensions


def _is_none(text: str) -> bool:
    return identity(text) == "none"


@contextlib.contextmanager
def _reading(option: str) -> Iterator[None]:
    try:
        yield
    except Unusable as failure:
        raise click.BadParameter(failure.notice("").text(Words({})), param_hint=option) from None
