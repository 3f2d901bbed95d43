"""Chooses the form in which a value is shown."""

import base64
import re
import sys
from collections.abc import Iterator
from typing import Any

from chalkcell_kernel import display

# By the name in `_repr_…_`, best first.
_MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpeg": "image/jpeg",
    "html": "text/html",
}
_MAX_ALT = 200
_WHITE_SPACE_AND_TAGS = re.compile(r"\s+|<(?!img|svg|hr|input|progress)[^<>]*>", re.IGNORECASE)
_SCRIPTS_AND_STYLES = re.compile(r"(?is)<(script|style)\b.*?(?:</\1>|\Z)")


def show_richly(value: object, is_last: bool) -> bool:
    # The diagram of an estimator needs its scripts, and its text says the same.
    if isinstance(value, type) or _is_a(value, "sklearn.base", "BaseEstimator"):
        return False
    if _is_a(value, "pandas", "DataFrame"):
        from .frame_tables import table_of

        if table := table_of(value):
            display.send("frame", table)
        return bool(table)
    if display.has_figures():
        from .figures import show_drawn

        if show_drawn(value, is_last):
            return True
    for kind, content in _forms(value):
        if kind != "html" or _shows_something(content):
            display.send(kind, content, repr(value)[:_MAX_ALT])
            return True
    return False


def _is_a(value: object, module: str, name: str) -> bool:
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def _forms(value: object) -> Iterator[tuple[str, str]]:
    bundle = _offered(value, "mimebundle", include=None, exclude=None) or {}
    for kind, media_type in _MEDIA_TYPES.items():
        content = bundle.get(media_type) or _offered(value, kind)
        if isinstance(content, bytes):
            content = (content if kind in ("svg", "html") else base64.b64encode(content)).decode()
        if content is not None:
            yield kind, str(content)


def _offered(value: object, kind: str, **options: None) -> Any:
    name = f"_repr_{kind}_"
    # The class is asked first, since some objects make up any attribute.
    method = getattr(value, name, None) if hasattr(type(value), name) else None
    content = method(**options) if callable(method) else None
    return content[0] if isinstance(content, tuple) else content  # Metadata may follow it.


def _shows_something(html: str) -> bool:
    """An empty box that a script would fill does not."""
    if "<script" not in html.lower():
        return True
    return bool(_WHITE_SPACE_AND_TAGS.sub("", _SCRIPTS_AND_STYLES.sub("", html)))
