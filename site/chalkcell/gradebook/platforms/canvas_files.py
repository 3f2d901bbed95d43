"""The marks for Canvas's gradebook: by exercise and quiz, or as one assignment."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from chalkcell.gradebook.marked import Marked
from chalkcell.gradebook.output.spreadsheets import CellValue, as_csv, item_headers
from chalkcell.gradebook.people.learners import Learner
from chalkcell.gradebook.people.same_person import identity, spellings
from chalkcell.gradebook.results import Results
from chalkcell.gradebook.rosters.roster_headings import heading

from .import_marks import importable, marks_after_penalty, scaled_total

_IDS = ("ID", "SIS User ID", "SIS Login ID", "Section")
# Canvas drops a column that has one of these anywhere in its name.
_DROPPED = re.compile(r"(Current|Final|Override) (?=Score|Points|Grade|Status)")
_ASSIGNMENT_ID = re.compile(r"\s*\((\d+)\)$")


def canvas_csv(results: Results) -> bytes:
    """Canvas makes an assignment of every column but those with `Final Points` in their name."""
    titles = [*item_headers(results), "Final Points", "Published Final Points"]
    possible: list[CellValue] = [*(each.points for each in results.columns), *["(read only)"] * 2]
    return _gradebook(results, titles, possible, marks_after_penalty)


def canvas_total_csv(results: Results) -> bytes:
    """An assignment that the export has keeps its own points, and the totals are scaled to them."""
    if existing := existing_assignment(results):
        title, points = existing
        return _gradebook(results, [title], [points], lambda e: [scaled_total(results, e, points)])
    # A number in brackets would be taken for another assignment's id.
    title = _ASSIGNMENT_ID.sub(r" [\1]", _DROPPED.sub(r"\1-", results.assignment))
    return _gradebook(results, [title], [results.points], lambda marked: [marked.total])


def existing_assignment(results: Results) -> tuple[str, float] | None:
    return named_assignment(
        results.roster.assignments if results.roster else {}, results.assignment
    )


def named_assignment(assignments: dict[str, float], name: str) -> tuple[str, float] | None:
    """By its title, with or without the id that Canvas adds to it."""
    found = [
        (title, points)
        for title, points in assignments.items()
        if identity(name) in (identity(title), identity(_ASSIGNMENT_ID.sub("", title)))
    ]
    return found[0] if len(found) == 1 else None


def _gradebook(
    results: Results,
    titles: Sequence[str],
    possible: Sequence[CellValue],
    marks: Callable[[Marked], Sequence[float]],
) -> bytes:
    rows: list[list[CellValue]] = [
        ["Student", *_IDS, *titles],
        ["Points Possible", *[None] * len(_IDS), *possible],
    ]
    bearers = Counter(form for row in results.rows for form in spellings(row.learner.name))
    for learner, marked in importable(results):
        has_namesake = any(bearers[form] > 1 for form in spellings(learner.name))
        rows.append([*_student(learner, has_namesake=has_namesake), *marks(marked)])
    return as_csv(rows, "utf-8")


def _student(learner: Learner, *, has_namesake: bool) -> list[str]:
    cells = learner.member.cells if learner.member else {}
    ids = [cells.get(heading(header), "") for header in _IDS]
    # Canvas takes any row with these words for the points of the whole class.
    name = learner.name.replace("Points Possible", "Points-Possible")
    if any(ids[1:3]) or (learner.member and learner.member.canvas_id):
        return [name, learner.canvas_id, *ids[1:]]
    # Where it knows no id, Canvas takes the first student of that name.
    if has_namesake and not learner.canvas_id:
        name = f"{name} ({learner.id})"
    return [name, learner.canvas_id, learner.import_id, learner.import_id, ids[3]]
