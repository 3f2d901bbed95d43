"""What a run says of itself in the terminal."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path

from chalkcell.terminal import printable
from chalkcell_grader.words import Words

from .deadlines.deadline import Deadline
from .notices import listed
from .output.earlier_run import Request
from .results import Results


def nothing_found(words: Words) -> str:
    return words.label("No hand-in could be read, so nothing was graded.")


def stopped(words: Words) -> str:
    return words.label("Stopped. Run the same command again to go on from here.")


def continuing(request: Request, out: Path, words: Words) -> str:
    sources = [str(path) for batch in request.batches for path in batch]
    arguments = " ".join([listed(sources), *_options(request)])
    return words.label(
        "Adding to the results in {out}, by grading: {arguments}", out=out, arguments=arguments
    )


def kept(asked: Request, request: Request, words: Words) -> str:
    """Empty if the output folder has added no option to those that were typed."""
    options = " ".join(each for each in _options(request) if each not in _options(asked))
    return options and words.label("As in the earlier run: {options}", options=options)


def _options(request: Request) -> list[str]:
    valued = [
        ("--roster", request.roster),
        *(("--only", name) for name in request.only),
        ("--duplicates", request.duplicates),
        ("--canvas-assignment", request.assignment),
    ]
    flags = ["--accept-changed"] if request.accept_changed else []
    return [*(f"{name} {value}" for name, value in valued if value), *flags]


def removed(ids: Sequence[str], words: Words) -> str:
    return words.label(
        "No longer among the hand-ins, so their marks are gone: {ids}", ids=listed(ids)
    )


def deadline(deadline: Deadline, results: Results, words: Words) -> str:
    due = deadline.moment(deadline.due)
    zone = str(deadline.zone) + (f", UTC{due:%z}" if "/" in str(deadline.zone) else "")
    time, percent = f"{due:%Y-%m-%d %H:%M}", f"{deadline.percent:g}"
    late = sum(bool(marked.late) for _, marked in results.graded)
    lines = [
        words.label(
            "Due {time} ({zone}), with {percent}% off for each day begun. Late: {count}.",
            time=time,
            zone=zone,
            percent=percent,
            count=late,
        )
    ]
    if deadline.is_zone_assumed:
        lines.append(words.label("That time zone is this computer's; --timezone sets another."))
    if results.roster and results.roster.worksheet:
        lines.append(words.label("The worksheet's times are taken to be in that zone too."))
    if deadline.extensions:
        granted = (
            f"{id} {deadline.moment(t):%Y-%m-%d %H:%M}" for id, t in deadline.extensions.items()
        )
        lines.append(printable(words.label("Extensions: {list}", list=listed(granted))))
    return "\n".join(lines)


def mark_command(results: Results, out: Path) -> str:
    """Quoted for this computer's shell."""
    command = ["chalkcell", "mark", str(results.course.file.path.parent), str(out)]
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(command)


def finished(results: Results, out: Path, words: Words) -> str:
    counts = {"graded": len(results.graded), "all": len(results.rows), "seed": results.seed}
    lines = [words.label("Learners graded: {graded} of {all}. Seed: {seed}.", **counts)]
    if results.notices:
        lines.append(words.label("Notices to read first: {count}.", count=len(results.notices)))
    if count := results.awaiting_answers:
        lines.append(
            words.label(
                "Answers awaiting marking: {count}. The totals are not final until you run: "
                "{command}",
                count=count,
                command=mark_command(results, out),
            )
        )
    return "\n".join([*lines, words.label("Open {report}", report=out / "report.html")])
