"""A lesson's files lie beside it, so code that opened `../data/a.csv` now opens `data/a.csv`."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

MOVED = "a file's name in the code has lost its `../`, to suit its copy"
IMPORT_THE_FOLDER = "import a folder that holds both it and the notebook"

# The rest of the path may follow, as in `Path("..") / "a.csv"` and `os.path.join("..", "a.csv")`.
_FURTHER_UP = re.compile(
    r"""(?<=["'])(?P<up>(?:\.\./)*\.\.)(?:/(?P<first>[^"'\n{}]{0,200}))?"""
    r"""(?=["'](?P<rest>(?:\)? ?[/,] ?["'][^"'\n{}]{1,200}["']){0,5}))"""
)
_IN_TEXT = re.compile(r"""(?<![\w./])(?<!\]\()(?<!\]\(<)(?<!\]: )(?<!src=.)(?<!href=.)(?:\.\./)+""")


@dataclass
class MovedFiles:
    find: Callable[[str], Path | None]  # By a name from the source's folder, if it may be read.
    paths: dict[str, Path] = field(default_factory=dict)  # By their new names.

    def in_code(self, code: str) -> str:
        return _FURTHER_UP.sub(self._shorter, code)

    def in_text(self, text: str) -> str:
        """An answer opens a file by the name that its prompt gives. Links are mended elsewhere."""

        def without(up: re.Match[str]) -> str:
            return "" if text.startswith(tuple(self.paths), up.end()) else up[0]

        return _IN_TEXT.sub(without, text)

    def _shorter(self, match: re.Match[str]) -> str:
        parts = [match["first"] or "", *re.findall(r"""["']([^"']+)["']""", match["rest"])]
        names = (_joined(parts[:end]) for end in range(1, len(parts) + 1))
        for name in (each for each in names if each and ".." not in each):
            path = self.find(f"{match['up']}/{name}")
            if path and not self.find(name) and self.paths.setdefault(name, path) == path:
                return match["first"] or "."
        return match[0]


def _joined(parts: Iterable[str]) -> str:
    return "/".join(filter(None, (each.strip("/") for each in parts)))
