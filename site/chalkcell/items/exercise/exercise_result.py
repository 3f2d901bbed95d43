"""How one learner's code did on one exercise."""

from dataclasses import dataclass, field
from typing import Literal

from chalkcell_grader.feedback.verdict_text import Feedback

from .failed_cases import FailedCase
from .withheld_mistakes import PASSES


@dataclass(frozen=True)
class ExerciseResult:
    """Plain data, so that it can be kept for a run that goes on later."""

    share: float  # Of the exercise's points.
    passed: bool
    passed_in_site: bool
    feedback: Feedback  # Made from the site's cases alone.
    mistakes: list[str]  # For the teacher, since a withheld case may be all that shows one.
    general_mistakes: dict[str, dict[str, str]]  # Their details, by id.
    behaviour: str  # The same for answers that go wrong in the same way.
    failed_cases: list[FailedCase]
    grading_cases: dict[str, list[int]] = field(default_factory=dict)  # Passed and all, by group.
    timed_out: int = 0  # How many of those cases ran out of time.
    syntax_error: str = ""
    missed_required: str = ""  # Where it missed a required case: in the `site`, or in `grading`.
    # Whether a lab's part was `tried` with the author's earlier answers, or that run `counted`.
    authors_parts: Literal["", "tried", "counted"] = ""
    site_behaviour: str = PASSES  # As `behaviour`, on the cases that mistakes are known by.
    loads: bool = True  # Whether its top level ran, where a case has a call to make after that.

    @property
    def known_by(self) -> str:
        """The same for answers that one entry of `mistakes` would name."""
        return self.behaviour if self.site_behaviour == PASSES else self.site_behaviour

    @property
    def failed_case(self) -> FailedCase | None:
        """For results.json, which has no layout."""
        if not self.failed_cases:
            return None
        first = self.failed_cases[0].copy()
        first.pop("files", None)
        first.pop("details", None)
        return first
