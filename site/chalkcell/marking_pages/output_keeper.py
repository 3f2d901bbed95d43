"""Keeps the output folder in step with the decisions, and the marking pages with the folder."""

import time
from collections.abc import Sequence
from pathlib import Path

from chalkcell.gradebook.decisions.adjustments import FILE_NAME
from chalkcell.gradebook.decisions.apply_decisions import with_decisions
from chalkcell.gradebook.interface_text import words_for
from chalkcell.gradebook.marking import Progress
from chalkcell.gradebook.output.file_stamp import Stamp, file_stamp
from chalkcell.gradebook.output.folder_lock import locked
from chalkcell.gradebook.output.output_folder import RECORD, write_results
from chalkcell.gradebook.report.found_locations import LOCATIONS_FILE
from chalkcell.problems import Problem, Refused
from chalkcell.sandbox.process import SandboxError

from .open_class import OpenClass

PAUSE_SECONDS = 2
RETRY_SECONDS = 5


class OutputKeeper:
    """One thread calls `tend` and `catch_up`. Others may read the rest."""

    def __init__(self, course: Path, out: Path, progress: Progress) -> None:
        self.out, self._course = out, course
        self.problems: Sequence[Problem] = ()
        with locked(out):
            self.current = OpenClass(course, out, progress)
            self._outputs = file_stamp(out / RECORD)
        # A crash may have left the outputs behind the decisions, so they are written once anyway.
        self._applied: Stamp | None = None
        self._noticed, self._due = self._decisions(), time.monotonic()

    @property
    def is_up_to_date(self) -> bool:
        return self._applied == self._decisions() and not self._was_graded_again()

    def tend(self) -> None:
        """Waits for a pause in the marking, or for a while after a failure."""
        if (decisions := self._decisions()) != self._noticed:
            self._noticed, self._due = decisions, time.monotonic() + PAUSE_SECONDS
        if time.monotonic() >= self._due or (self._was_graded_again() and not self.problems):
            self.catch_up()

    def catch_up(self) -> None:
        try:
            if not self.is_up_to_date:
                with locked(self.out):
                    self._reopen_and_write()
        except Refused as refusal:
            self._fail(*refusal.problems)
        except SandboxError as error:
            self._fail(Problem(self._course, 1, error.message))
        except OSError as error:
            self._fail(Problem(Path(error.filename or self.out), 1, str(error.strerror)))
        else:
            self.problems = ()

    def _fail(self, *problems: Problem) -> None:
        self.problems, self._due = problems, time.monotonic() + RETRY_SECONDS

    def _reopen_and_write(self) -> None:
        if self._was_graded_again():
            reopened = OpenClass(self._course, self.out, lambda *_: None)
            reopened.count_change(self.current.revision + 1)  # Past any that a page has seen.
            self.current, self._outputs = reopened, file_stamp(self.out / RECORD)
        if (decisions := self._decisions()) == self._applied:
            return
        current, self._applied = self.current, None
        words = words_for(current.results.course, current.language)
        try:
            decided = with_decisions(current.results, self.out)
            write_results(decided, current.request, self.out, words, current.language)
        finally:
            self._outputs = file_stamp(self.out / RECORD)
        self._applied = decisions

    def _decisions(self) -> Stamp:
        """With the faulty lines that have been found, which the report shows too."""
        return *file_stamp(self.out / FILE_NAME), 0, *file_stamp(self.out / LOCATIONS_FILE)

    def _was_graded_again(self) -> bool:
        """Whoever writes the outputs writes their record too, even if nothing has changed."""
        return file_stamp(self.out / RECORD) != self._outputs
