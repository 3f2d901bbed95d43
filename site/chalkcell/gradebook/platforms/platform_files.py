"""The files that Moodle and Canvas import. No row of theirs can be taken for another learner's."""

from collections.abc import Iterator, Mapping

from chalkcell.gradebook.notices import Notice, listed
from chalkcell.gradebook.results import Results
from chalkcell_grader.words import message

from .canvas_files import canvas_csv, canvas_total_csv
from .feedback_zip import feedback_zip
from .import_marks import importable, is_final, matched
from .moodle_files import left_out_of_moodle_csv, moodle_csv, worksheet_csv


def platform_files(
    results: Results, feedback: Mapping[str, bytes]
) -> tuple[dict[str, bytes], list[Notice]]:
    """`feedback` has each learner's page, by id. A file that could hold nobody is not made."""
    made = {"feedback.zip": feedback_zip(results, feedback)}
    if importable(results):
        made |= {
            "moodle.csv": moodle_csv(results),
            "moodle-worksheet.csv": worksheet_csv(results),
            "canvas.csv": canvas_csv(results),
            "canvas-total.csv": canvas_total_csv(results),
        }
    notices = [*filter(None, [import_error(results)]), *_left_out(results)]
    return {name: data for name, data in made.items() if data}, notices


def import_error(results: Results) -> Notice | None:
    """Why the teacher cannot have the import file that the roster is for."""
    if not (roster := results.roster):
        return None
    if not any(row.learner.member and (row.marked or row.learner.hand_ins) for row in results.rows):
        template = message(
            "no file to import was written, because nobody who handed in is on this roster; check "
            "that it is this class's, and that it has the ids that learners typed"
        )
        if roster.worksheet and any(row.learner.sender for row in results.rows):
            template = message(
                "no file to import was written, because none of the senders is in this worksheet; "
                "Moodle numbers them anew for each assignment, so download this assignment's own"
            )
        return Notice("import", str(roster.path), template)
    if roster.worksheet and not roster.worksheet.maximum:
        template = message(
            "`moodle-worksheet.csv` was not written, because this worksheet has a scale or no "
            "`Maximum Grade`; set the assignment's grade type to Point, and download it again"
        )
        return Notice("import", str(roster.path), template, line=roster.worksheet.header[0])
    return None


def _left_out(results: Results) -> Iterator[Notice]:
    def notice(template: str, ids: list[str]) -> Notice:
        path = results.roster.path if results.roster else results.course.file.path
        return Notice("import", str(path), template, {"ids": listed(ids)}, 1, ids)

    if not results.graded and not import_error(results):
        yield notice(message("no file to import was written, because nobody has marks yet"), [])
    if unfinished := [learner.id for learner, marked in matched(results) if not is_final(marked)]:
        template = message(
            "the files to import have no marks yet for these, whose answers await marking: {ids}"
        )
        yield notice(template, unfinished)
    unnamed = left_out_of_moodle_csv(results)
    # With the platform's own list or numbers, another file has them.
    needs_it = [
        learner
        for learner, _ in importable(results)
        if learner.id in unnamed
        and not (learner.member and learner.member.worksheet_row)
        and not learner.canvas_id
    ]
    if any(each.student_id == "0" for each in needs_it):
        template = message("Moodle cannot import the id `0`, so `moodle.csv` leaves it out")
        yield notice(template, ["0"])
    if ids := [each.id for each in needs_it if each.student_id != "0"]:
        template = message(
            "`moodle.csv` leaves these out, since their own ids are not known; give the "
            "assignment's grading worksheet as `--roster`: {ids}"
        )
        yield notice(template, ids)
