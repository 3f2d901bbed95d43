"""What a run says of itself in the terminal."""

from collections.abc import Sequence
from pathlib import Path

from chalkcell_grader.words import Words

from .earlier_run import Request
from .notices import listed
from .results import Results


def nothing_found(words: Words) -> str:
    return words.label("No hand-in could be read, so nothing was graded.")


def stopped(words: Words) -> str:
    return words.label("Stopped. Run the same command again to go on from here.")


def continuing(request: Request, out: Path, words: Words) -> str:
    options = [
        *(["--roster", str(request.roster)] if request.roster else []),
        *(part for name in request.only for part in ("--only", name)),
        *(["--duplicates", request.duplicates] if request.duplicates else []),
        *(["--accept-changed"] if request.accept_changed else []),
    ]
    sources = [str(path) for batch in request.batches for path in batch]
    arguments = " ".join([listed(sources), *options])
    return words.label(
        "Adding to the results in {out}, by grading: {arguments}", out=out, arguments=arguments
    )


def removed(ids: Sequence[str], words: Words) -> str:
    return words.label(
        "No longer among the hand-ins, so their marks are gone: {ids}", ids=listed(ids)
    )


def finished(results: Results, out: Path, words: Words) -> str:
    counts = {"graded": len(results.graded), "all": len(results.rows), "seed": results.seed}
    lines = [words.label("Learners graded: {graded} of {all}. Seed: {seed}.", **counts)]
    if results.notices:
        lines.append(words.label("Notices to read first: {count}.", count=len(results.notices)))
    return "\n".join([*lines, words.label("Open {report}", report=out / "report.html")])
