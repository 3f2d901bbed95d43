"""Pictures and other rich output of a cell."""

import base64
import json
from typing import Any

from .host import Host

_host: Host | None = None


def begin(host: Host) -> None:
    """Until this is called, as in a check, pictures go nowhere."""
    global _host
    _host = host


def send(kind: str, content: Any, alt: str = "") -> None:
    if _host is not None:
        _host.display(json.dumps({"kind": kind, "content": content, "alt": alt}, allow_nan=False))


def show(value: object) -> bool:
    """Show the value as a picture or a page, if it offers one."""
    if isinstance(value, type):
        return False
    for kind in ("svg", "png", "html"):
        method = getattr(type(value), f"_repr_{kind}_", None)
        content = method(value) if method else None
        if isinstance(content, tuple):  # Jupyter allows metadata beside the content.
            content = content[0]
        if content is not None:
            if isinstance(content, bytes):
                content = base64.b64encode(content).decode() if kind == "png" else content.decode()
            send(kind, str(content), repr(value)[:200])
            return True
    return False
