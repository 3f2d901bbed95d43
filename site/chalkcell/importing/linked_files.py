"""The pictures and other files that an imported lesson's text links to."""

import base64
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from chalkcell.media_types import MEDIA_TYPES
from chalkcell.scaffolding.creating import slug

from .notebooks.notebook import as_one_text

DATA_ADDRESS = re.compile(r"(?s)data:([\w/+]+);base64,(.*)")


class LinkedFiles:
    """Those that go into the lesson's folder, by their names there."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self.linked: set[str] = set()  # Their names beside the notebook.

    def add(self, name: str, content: bytes) -> str:
        """Jupyter names every pasted picture `image.png`."""
        stem, suffix = slug(Path(name).stem) or "file", slug(Path(name).suffix)
        names = (f"files/{stem}{f'-{n}' * (n > 1)}.{suffix or 'bin'}" for n in range(1, 10**6))
        return next(each for each in names if self.contents.setdefault(each, content) == content)

    def add_picture(self, name: str, bundle: Mapping[str, Any]) -> str | None:
        """From data by media type, as attachments and outputs have it."""
        for kind, data in bundle.items():
            suffix, text = MEDIA_TYPES.guess_extension(kind), as_one_text(data)
            if kind.startswith("image/") and suffix and isinstance(text, str):
                try:
                    content = text.encode() if "<" in text else base64.b64decode(text)
                except ValueError:
                    continue
                return self.add(f"{Path(name).stem}{suffix}", content)
        return None
