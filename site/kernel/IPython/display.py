"""`display`, and those of its companions that a page can show without running a script."""

import base64
import json
import os
from pathlib import Path
from typing import Any

from chalkcell_grader.running.displaying import display

__all__ = ["HTML", "JSON", "SVG", "Code", "Image", "Latex", "Markdown", "Math", "Pretty"]
__all__ += ["clear_output", "display"]


def clear_output(wait: bool = False) -> None:
    """What a cell has shown stays, so each frame of an animation follows the one before."""


class _Shown:
    def __init__(
        self, data: Any = None, url: str | None = None, filename: Any = None, **options: Any
    ) -> None:
        if isinstance(data, str) and data.startswith(("http://", "https://")):
            url = data
        elif isinstance(data, os.PathLike) or (isinstance(data, str) and os.path.isfile(data)):
            filename = data
        if filename:
            data = Path(filename).read_bytes()
        elif url:
            from urllib.request import urlopen

            data = urlopen(url).read()
        self.data, self._options = data, options

    def __repr__(self) -> str:
        return (
            self.data.decode(errors="replace") if isinstance(self.data, bytes) else str(self.data)
        )


class Pretty(_Shown):
    """Shown as the text that it is given."""


# A page has nothing to typeset these with.
Code = Latex = Markdown = Math = Pretty


class JSON(_Shown):
    def __repr__(self) -> str:
        data = json.loads(self.data) if isinstance(self.data, str | bytes) else self.data
        return json.dumps(data, indent=2, ensure_ascii=False)


class HTML(_Shown):
    def _repr_html_(self) -> str:
        return repr(self)


class SVG(_Shown):
    def _repr_svg_(self) -> str:
        return super().__repr__()

    def __repr__(self) -> str:
        return self._options.get("alt") or object.__repr__(self)


class Image(_Shown):
    def __init__(self, data: Any = None, *arguments: Any, **options: Any) -> None:
        super().__init__(data, *arguments, **options)
        if isinstance(self.data, str):  # Base64 has no dot, so one with a dot names a missing file.
            name = self.data
            self.data = Path(name).read_bytes() if "." in name else base64.b64decode(name)

    def _repr_jpeg_(self) -> bytes | None:
        return self.data if self.data.startswith(b"\xff\xd8") else None

    def _repr_png_(self) -> bytes | None:
        """A browser knows a GIF or a WebP by its content, under this name too."""
        return None if self._repr_jpeg_() else self.data

    def __repr__(self) -> str:
        return self._options.get("alt") or object.__repr__(self)
