"""The files that Moodle and Canvas import. No row of theirs can be taken for another learner's."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from chalkcell_grader.words import message

from .learners import Learner
from .marked import Marked
from .notices import Notice
from .results import Results
from .roster_headings import EMAILS, heading
from .same_person import identity, spellings
from .spreadsheets import CellValue, as_csv, item_headers, marks_of

_CANVAS_IDS = ("ID", "SIS User ID", "SIS Login ID", "Section")
# Moodle gives the marks of a row with one of these for its id to the learner above it.
_NOBODY_TO_MOODLE = ("", "0")


def platform_files(
    results: Results, feedback: Mapping[str, bytes]
) -> tuple[dict[str, bytes], list[Notice]]:
    """`feedback` has each learner's page, by id."""
    files = {"moodle.csv": moodle_csv(results), "canvas.csv": canvas_csv(results)}
    return files, list(moodle_notices(results))


def moodle_csv(results: Results) -> bytes:
    """Moodle asks which column is which, so each that could name a learner names every one."""
    importable = _importable(results)
    columns = _moodle_ids(results)
    rows: list[list[CellValue]] = [
        [*columns, "Full name", *item_headers(results), "Total", "Published subtotal"]
    ]
    for at, (learner, marked) in enumerate(importable):
        ids = [column[at] for column in columns.values()]
        if set(ids).isdisjoint(_NOBODY_TO_MOODLE):
            rows.append([*ids, learner.name, *marks_of(results, marked)])
    return as_csv(rows, "utf-8")


def moodle_notices(results: Results) -> Iterator[Notice]:
    ids = zip(*_moodle_ids(results).values(), strict=True)
    for (learner, marked), own in zip(_importable(results), ids, strict=True):
        if not set(own).isdisjoint(_NOBODY_TO_MOODLE):
            template = message("Moodle cannot import the id `0`, so `moodle.csv` leaves it out")
            yield Notice("roster", marked.hand_in.path, template, learners=[learner.id])


def _moodle_ids(results: Results) -> dict[str, list[str]]:
    """By heading, with a value for each learner who is importable."""
    learners = [learner for learner, _ in _importable(results)]
    members = [each.member for each in learners if each.member]
    numbers, emails = [each.id_number for each in members], [each.email for each in members]
    typed = [each.id for each in learners]
    if _tells_apart(numbers):
        columns = {"ID number": numbers}
    elif not any(row.learner.member and row.learner.member.id_number for row in results.rows):
        columns = {"ID number": typed}
    elif members and heading(members[0].id_title) in EMAILS:
        columns = {"Email address": typed}
    else:  # These are not ID numbers, though they could be mistaken for the roster's.
        columns = {(members and members[0].id_title) or "ID number": typed}
    return columns | ({"Email address": emails} if _tells_apart(emails) else {})


def _tells_apart(ids: Sequence[str]) -> bool:
    return 0 < len(ids) == len(set(map(identity, ids)).difference(_NOBODY_TO_MOODLE))


def canvas_csv(results: Results) -> bytes:
    """Canvas makes an assignment of every column but those with `Final Points` in their name."""
    sums = ["Final Points", "Published Final Points"]
    possible: list[CellValue] = [*(each.points for each in results.columns), *["(read only)"] * 2]
    rows: list[list[CellValue]] = [
        ["Student", *_CANVAS_IDS, *item_headers(results), *sums],
        ["Points Possible", *[None] * len(_CANVAS_IDS), *possible],
    ]
    bearers = Counter(form for row in results.rows for form in spellings(row.learner.name))
    for learner, marked in _importable(results):
        cells = learner.member.cells if learner.member else {}
        ids = [cells.get(heading(header), "") for header in _CANVAS_IDS]
        # Canvas takes any row with these words for the points of the whole class.
        name = learner.name.replace("Points Possible", "Points-Possible")
        if not any(ids[1:3]):  # The roster is not Canvas's own, so its `ID` is not either.
            ids = ["", learner.id, learner.id, ids[3]]
            # Where it knows neither id, Canvas takes the first student of that name.
            if any(bearers[form] > 1 for form in spellings(learner.name)):
                name = f"{name} ({learner.id})"
        rows.append([name, *ids, *marks_of(results, marked)])
    return as_csv(rows, "utf-8")


def _importable(results: Results) -> list[tuple[Learner, Marked]]:
    """A blank mark would erase the platform's own, and one unknown id stops Moodle's import."""
    return [pair for pair in results.graded if pair[0].member or not results.has_roster]
