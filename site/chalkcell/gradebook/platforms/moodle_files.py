"""The marks for Moodle: for its gradebook, and in an assignment's own worksheet."""

import csv
import io
from collections.abc import Sequence

from chalkcell.gradebook.output.spreadsheets import (
    CellValue,
    as_csv,
    as_number,
    as_text_cell,
    item_headers,
)
from chalkcell.gradebook.people.learners import Learner
from chalkcell.gradebook.people.same_person import identity
from chalkcell.gradebook.results import Results
from chalkcell.gradebook.rosters.roster_headings import EMAILS, heading

from .import_marks import importable, is_final, marks_after_penalty, matched, scaled_total

# Moodle gives the marks of a row with one of these for its id to the learner above it.
_NOBODY_TO_MOODLE = ("", "0")


def moodle_csv(results: Results) -> bytes | None:
    """Moodle asks which column is which, so each that could name a learner names every one."""
    columns, left_out = _moodle_ids(results), left_out_of_moodle_csv(results)
    if len(left_out) == len(matched(results)):
        return None
    rows: list[list[CellValue]] = [
        [*columns, "Full name", *item_headers(results), "Total", "Published subtotal"]
    ]
    for learner, marked in importable(results):
        if learner.id not in left_out:
            ids = [column[learner.id] for column in columns.values()]
            rows.append([*ids, learner.name, *marks_after_penalty(marked)])
    return as_csv(rows, "utf-8")


def left_out_of_moodle_csv(results: Results) -> set[str]:
    cells = (pair for column in _moodle_ids(results).values() for pair in column.items())
    return {id for id, cell in cells if cell in _NOBODY_TO_MOODLE}


def _moodle_ids(results: Results) -> dict[str, dict[str, str]]:
    """By heading, and then by the learner's id."""
    learners = [learner for learner, _ in matched(results)]
    return {
        title: dict(zip((each.id for each in learners), cells, strict=True))
        for title, cells in _id_columns(results, learners).items()
    }


def _id_columns(results: Results, learners: Sequence[Learner]) -> dict[str, list[str]]:
    members = [each.member for each in learners if each.member]
    numbers, emails = [each.id_number for each in members], [each.email for each in members]
    typed = [each.import_id for each in learners]
    by_email = {"Email address": emails} if _tells_apart(emails) else {}
    if _tells_apart(numbers):
        return {"ID number": numbers} | by_email
    if by_email and not (results.roster and results.roster.has_student_ids and all(typed)):
        return by_email
    if not any(row.learner.member and row.learner.member.id_number for row in results.rows):
        return {"ID number": typed} | by_email
    if members and heading(members[0].id_title) in EMAILS:
        return {"Email address": typed} | by_email
    # These are not ID numbers, though they could be mistaken for the roster's.
    return {(members and members[0].id_title) or "ID number": typed} | by_email


def _tells_apart(ids: Sequence[str]) -> bool:
    return 0 < len(ids) == len(set(map(identity, ids)).difference(_NOBODY_TO_MOODLE))


def worksheet_csv(results: Results) -> bytes | None:
    """In UTF-8 and with commas, however it was saved since. Moodle passes over a blank grade."""
    sheet = results.roster and results.roster.worksheet
    if not (sheet and sheet.maximum):
        return None
    grades: dict[int, str] = {}
    for learner, marked in matched(results):
        if row := learner.member and learner.member.worksheet_row:
            # With a point, which Moodle reads in every language, as it does not a comma.
            total = as_number(scaled_total(results, marked, sheet.maximum))
            grades[row.line] = total if is_final(marked) else ""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(title.strip() for title in sheet.header[1])
    # Learners wrote some of the first cells. The last are the teacher's, and Moodle stores them.
    own = sheet.places["graded"]
    for line, row in sheet.by_line.items():
        cells = [c if at >= own or c == "-" else as_text_cell(c) for at, c in enumerate(row.cells)]
        cells[sheet.places["identifier"]] = row.cell("identifier")
        cells[sheet.places["grade"]] = grades.get(line, row.cell("grade"))
        writer.writerow(cells)
    return text.getvalue().encode("utf-8-sig", errors="replace")
