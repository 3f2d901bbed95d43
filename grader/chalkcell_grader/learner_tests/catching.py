"""Which wrong programs a learner's tests caught, and whether that counts."""

from collections.abc import Iterable
from dataclasses import dataclass

from .run_replies import FirstRun, LaterRun, Reading, read_first_run, read_later_run, read_reading


@dataclass(frozen=True)
class CatchVerdict:
    code: str
    reading: Reading
    first: FirstRun
    relapse: LaterRun | None  # A later run on the right program that did not pass.
    catches: list[LaterRun | None]  # For each wrong program, the run that caught it.

    @property
    def is_sound(self) -> bool:
        """Whether some tests ran, and none ever failed on the right program."""
        return self.first.is_worth_going_on and not self.relapse

    @property
    def caught(self) -> int:
        return sum(map(bool, self.catches))

    @property
    def passed(self) -> bool:
        return self.is_sound and all(self.catches)


def judge_tests(
    code: str, reading: object, first: object, runs: Iterable[tuple[int | None, object]], count: int
) -> CatchVerdict:
    """Each of `runs` has the place of its wrong program among `count`, or None for the right one.

    A program is caught only if every run on it failed, so that chance catches none.
    """
    read = read_reading(reading)
    first_run = read_first_run(first if read.compiled else None)
    by_program: dict[int | None, list[LaterRun]] = {}
    for program, reply in runs:
        by_program.setdefault(program, []).append(read_later_run(reply))
    relapse = next((run for run in by_program.get(None, ()) if run.ending != "passed"), None)

    def catch(tried: list[LaterRun]) -> LaterRun | None:
        counts = first_run.is_worth_going_on and not relapse
        has_failed = tried and all(run.ending != "passed" for run in tried)
        return tried[0] if counts and has_failed else None

    catches = [catch(by_program.get(at, [])) for at in range(count)]
    return CatchVerdict(code, read, first_run, relapse, catches)
