"""The functions that a worker is asked to call."""

import gc
import json
import os
import signal
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from chalkcell_grader.judging.answer_key import Key
from chalkcell_grader.locating.location import Location, read_location
from chalkcell_grader.locating.location_text import what_is_wrong, where_to_look
from chalkcell_grader.running.rules import Rules
from chalkcell_grader.words import Words

from .fault_finder import FaultFinder


def locate(
    code: str,
    rules: dict[str, Any],
    key: str,
    reply: Callable[[str], None],
    timed_out: bool = False,
    with_repair: bool = False,
) -> dict[str, Any]:
    """Searches until the job's time is up. The answer runs here, so the result is not trusted."""

    def as_sent(location: Location) -> dict[str, Any]:
        return (location if with_repair else replace(location, repair=None)).as_data()

    def report(location: Location) -> None:
        reply(json.dumps(as_sent(location)))

    gc.set_threshold(
        50_000
    )  # Edits make no cycles, and looking for some takes a tenth of the time.
    finder = FaultFinder(code, Rules(**rules), key, os.getcwd(), report)
    signal.signal(signal.SIGALRM, finder.interrupt)
    return as_sent(finder.find(timed_out=timed_out))


def describe_location(words: Words, code: str, key: str, replies: list[str]) -> dict[str, Any]:
    """Checks and words the last of a search's replies. This job runs none of the answer."""
    location = read_location(replies, code, Key.loads(key))
    return {
        "mended": location.mended,
        "lines": location.lines,
        "where": where_to_look(location, words),
        "what": what_is_wrong(location, words),
    }
