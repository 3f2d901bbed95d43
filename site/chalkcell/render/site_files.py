"""The files of a site."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

# By path in the site. A `Path` is a file to copy.
Files = dict[str, bytes | Path]


@dataclass
class Part:
    """Some of a site's files, with what each page among them needs in order to work offline."""

    files: Files = field(default_factory=dict)
    pages: dict[str, dict[str, str | list[str]]] = field(default_factory=dict)

    def add(self, stem: str, suffix: str, content: bytes) -> str:
        """Its hash goes in its name, so that no cache can pair a page with a stale file."""
        path = f"{stem}-{hashlib.sha256(content).hexdigest()[:12]}{suffix}"
        self.files[path] = content
        return path

    def add_json(self, stem: str, data: object) -> str:
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        return self.add(stem, ".json", text.encode(errors="backslashreplace"))

    def merge(self, other: "Part") -> None:
        self.files |= other.files
        self.pages |= other.pages


def alone_page(id: str) -> str:
    """`index.html` is the lesson's own page, and no id starts with an underscore."""
    return f"_{id}.html" if id.casefold() == "index" else f"{id}.html"
