"""Why something that code would have on a computer, or in a notebook, is not here."""

import traceback

from .causes import Cause, ErrorContext

# Libraries wrap these in errors of their own, and keep the message.
NO_NETWORK = "a check cannot use the network|Requires net access"
_BY_MESSAGE = {
    "no-network": NO_NETWORK,
    "not-fetched": "the browser could not fetch https?:",
    "not-an-address": "the browser could not fetch|Failed to construct 'Request'",
}


def find(context: ErrorContext) -> Cause | None:
    error = context.error
    if type(error).__name__ == "ZoneInfoNotFoundError":
        return "no-time-zones" if "tzdata" in context.message else "unknown-time-zone", {}
    if isinstance(error, ImportError) and (error.name or "").startswith("IPython"):
        return "needs-notebook", {}
    if isinstance(error, NameError) and error.name == "get_ipython":
        return "needs-notebook", {}
    frames = traceback.walk_tb(error.__traceback__) if isinstance(error, OSError) else ()
    if any(frame.f_globals.get("__name__") in ("socket", "http.client") for frame, _ in frames):
        return "no-sockets", {}
    return context.match(_BY_MESSAGE)
