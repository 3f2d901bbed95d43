"""Whose marks a platform may be given, and which."""

from chalkcell.gradebook.marked import Marked
from chalkcell.gradebook.people.learners import Learner
from chalkcell.gradebook.results import Results
from chalkcell.items.column import DECIMALS


def matched(results: Results) -> list[tuple[Learner, Marked]]:
    """A blank mark would erase the platform's own, and one unknown id stops Moodle's import."""
    return [pair for pair in results.graded if pair[0].member or not results.roster]


def is_final(marked: Marked) -> bool:
    return not (marked.awaiting_answers or marked.held)


def importable(results: Results) -> list[tuple[Learner, Marked]]:
    """A platform would show an unfinished total as a final one."""
    return [pair for pair in matched(results) if is_final(pair[1])]


def marks_after_penalty(marked: Marked) -> list[float]:
    """Each item bears its share, since a platform may add them up by itself."""
    kept = 1 - marked.late.penalty if marked.late else 1
    items = (round(points * kept, DECIMALS) for points in marked.points.values())
    return [*items, marked.total, marked.published]


def scaled_total(results: Results, marked: Marked, maximum: float) -> float:
    """Both platforms show two decimals, and Moodle skips a grade that is past the maximum."""
    share = marked.total / results.points if results.points else 0
    return min(round(share * maximum, 2), maximum)
