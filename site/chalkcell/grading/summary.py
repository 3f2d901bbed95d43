"""The last words of a run in the terminal."""

from pathlib import Path

from chalkcell_grader.words import Words

from .results import Results


def nothing_found(words: Words) -> str:
    return words.label("No hand-in could be read, so nothing was graded.")


def stopped(words: Words) -> str:
    return words.label("Stopped. Run the same command again to go on from here.")


def finished(results: Results, out: Path, words: Words) -> str:
    counts = {"graded": len(results.graded), "all": len(results.rows), "seed": results.seed}
    lines = [words.label("Learners graded: {graded} of {all}. Seed: {seed}.", **counts)]
    if results.notices:
        lines.append(words.label("Notices to read first: {count}.", count=len(results.notices)))
    return "\n".join([*lines, words.label("Open {report}", report=out / "report.html")])
