"""The files that a run of grading leaves."""

from dataclasses import replace
from pathlib import Path

from chalkcell.cache import write_whole
from chalkcell.gradebook.decisions.decision_memory import MEMORY_FILE
from chalkcell.gradebook.platforms.platform_files import platform_files
from chalkcell.gradebook.report.report_pages import feedback_pages, feedback_paths, report_files
from chalkcell.gradebook.results import Results
from chalkcell.problems import unwritable
from chalkcell.publish import publish
from chalkcell.render.site_files import Files
from chalkcell_grader.words import Words

from . import spreadsheets
from .answer_files import answer_files
from .earlier_run import RUN_FILE, Request, run_file
from .results_file import results_json

RECORD = ".chalkcell-grades.json"
# Another `--out` would leave the teacher's decisions behind.
_ADVICE = (
    "rename it or move it away, and try again; no decision is lost, but marks count only if they "
    "are in `adjustments.csv`"
)


def write_results(
    results: Results, request: Request, out: Path, words: Words, language: str
) -> Results:
    """Returns them with the notices that only writing finds."""
    pages = feedback_pages(results)
    imports, notices = platform_files(results, pages)
    results = replace(results, notices=[*results.notices, *notices])
    paths = feedback_paths(learner for learner, _ in results.graded)
    try:
        workbook = spreadsheets.workbook(results, words, language)
    except OSError as error:  # openpyxl makes each sheet in a temporary file.
        raise unwritable(out / "grades.xlsx", error) from None
    everything = results_json(results, paths, words)
    files: Files = {
        "grades.csv": spreadsheets.grades_csv(results),
        "grades.xlsx": workbook,
        **imports,
        "results.json": everything,
        RUN_FILE: run_file(everything, request, out),
        **report_files(results, language, out),
        **{paths[id]: page for id, page in pages.items()},
    }
    publish(files | answer_files(results, paths), out, record=RECORD, advice=_ADVICE)
    if results.decision_memory:  # Last, since it says what the folder shows.
        try:
            write_whole(out / MEMORY_FILE, results.decision_memory)
        except OSError as error:
            raise unwritable(out / MEMORY_FILE, error) from None
    return results
