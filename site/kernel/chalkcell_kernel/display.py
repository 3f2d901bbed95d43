"""Pictures and other rich output of a cell. `notebook/` is imported only by runs that need it."""

import json
import sys
from typing import Any

from chalkcell_grader.running.displaying import print_value

from .host import Host

_PLAIN = (bool, int, float, str)
_CONTAINERS = (list, tuple, dict, set)

_host: Host | None = None


def send_to(host: Host | None) -> None:
    """With no host, as in a check, pictures go nowhere."""
    global _host
    _host = host


def is_seen() -> bool:
    return _host is not None


def record_time(is_on: bool) -> None:
    if _host is not None:
        _host.record_time(is_on)


def send(kind: str, content: Any, alt: str = "") -> None:
    if _host is not None:
        _host.display(json.dumps({"kind": kind, "content": content, "alt": alt}, allow_nan=False))


def show(value: object, *, is_last: bool = False) -> bool:
    """Show the value as a picture, a table or a page. False if it is left to be shown as text."""
    is_plain = type(value) in _PLAIN or (type(value) in _CONTAINERS and not has_figures())
    if is_plain or not is_seen():
        return False
    from .notebook.rich_values import show_richly

    return show_richly(value, is_last)


def show_or_print(value: object) -> None:
    if not show(value):
        print_value(value)


def has_figures() -> bool:
    return "matplotlib.figure" in sys.modules


def show_open_figures() -> None:
    if has_figures():
        from .matplotlib_backend import show

        show()
