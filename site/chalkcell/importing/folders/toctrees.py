"""The order of a Sphinx project, whose pages list those under them in `{toctree}` directives."""

import posixpath
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from chalkcell.decoding import decode
from chalkcell.importing.markdown_lessons.source.source_project import SourceProject

_TOCTREE = re.compile(r"(?ms)^ *(`{3,}|:{3,})\{toctree\}[^\n]*\n(.*?)^ *\1")
_ENTRY = re.compile(r"(?m)^ *(?![:\s%-])(?:.*<(.+)>|(\S+)) *$")


def pages_in_toctrees(
    project: SourceProject, pages_named: Callable[[str], Iterable[Path]]
) -> list[Path]:
    top = project.settings.text("root_doc") or project.settings.text("master_doc") or "index"
    pending, found = list(pages_named(top)), dict[Path, None]()
    while pending:
        if (page := pending.pop()) in found:
            continue
        found[page] = None
        folder = page.parent.relative_to(project.pages).as_posix()
        text = decode(page.read_bytes()) or ""
        names = [
            "".join(each) for _, tree in _TOCTREE.findall(text) for each in _ENTRY.findall(tree)
        ]
        names = [posixpath.normpath(posixpath.join(folder, name)) for name in names]
        pending += [each for name in names for each in pages_named(name)][::-1]
    return list(found) if len(found) > 1 else []
