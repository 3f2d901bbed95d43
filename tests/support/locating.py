"""The search for faulty lines with no sandbox around it."""

import json
import signal
import textwrap

from chalkcell_grader.running.rules import Rules
from chalkcell_locating.fault_finder import FaultFinder
from support.stand_in_sandbox import compile_text

ENOUGH_SECONDS = 60


def compiled(**exercise):
    """The key's text and the rules, as a page has them."""
    found = json.loads(compile_text(json.dumps({"title": "Task", "prompt": "Do it.", **exercise})))
    assert "problems" not in found, found["problems"]
    return found["key"], Rules(**found["rules"])


def locate(code, key, rules, *, seconds=ENOUGH_SECONDS, timed_out=False, **options):
    """`seconds` are of processor time. Give few where nothing can be found."""
    finder = FaultFinder(textwrap.dedent(code).lstrip("\n"), rules, key, **options)
    handler = signal.signal(signal.SIGVTALRM, finder.interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.05)
    try:
        return finder.find(timed_out=timed_out)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)
