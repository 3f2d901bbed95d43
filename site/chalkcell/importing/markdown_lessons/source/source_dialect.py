"""Tells which tool a file was written for.

Every tool's blocks are read in every file. The dialect settles only what they disagree on, such as
whether a line that starts with `%` is a comment.
"""

import enum
import re
from pathlib import Path


class SourceDialect(enum.Enum):
    MYST = enum.auto()
    MKDOCS = enum.auto()
    QUARTO = enum.auto()
    CARPENTRIES = enum.auto()
    PLAIN = enum.auto()


WITH_PANDOC = (SourceDialect.QUARTO, SourceDialect.CARPENTRIES)

_SIGNS = {
    SourceDialect.CARPENTRIES: (
        r"^(?:keypoints|teaching):|^[> ]*\{: ?\.(?:challenge|solution|callout|output|language-)"
        r"|^:{3,} *(?:objectives|questions|keypoints|challenge|instructor|prereq)\b"
        r"|\{\{ ?page\.root|\{%-? ?(?:include \S+\.md|comment)"
    ),
    SourceDialect.MYST: (
        r"^ *(?:`{3,}|:{3,}) ?\{(?!python|pyodide|r\b|ojs|webr)[a-z][\w:-]*\}|^\([\w:.-]+\)=$"
        r"|\{(?:ref|doc|numref|eq|math|term|cite)\}`|^(?:jupytext|kernelspec|myst):|^%(?: |$)"
    ),
    SourceDialect.QUARTO: (
        r"^:{3,} *\{[.#]|^`{3,} ?\{(?:python|\.?pyodide|r\b|ojs|\.?webr)|\{\{< "
        r"|@(?:fig|sec|tbl|eq)-"
    ),
    SourceDialect.MKDOCS: (
        r"^ *(?:!!!|\?\?\?\+?) ?\w|^ *===[+!]* \"|^ *-+8<-+|^/{3,} \w"
        r"|\+\+ctrl|:(?:material|octicons)-"
        r"|^ *`{3,} ?\w+ (?:title|hl_lines|linenums)=|\{ \.[\w-]+ \}"
    ),
}


def dialect_of(path: Path, text: str, of_project: SourceDialect | None) -> SourceDialect:
    if path.suffix.lower() == ".qmd":
        return SourceDialect.QUARTO
    if of_project:
        return of_project
    counts = {dialect: len(re.findall(signs, text, re.M)) for dialect, signs in _SIGNS.items()}
    likeliest = max(counts, key=lambda dialect: counts[dialect])
    return likeliest if counts[likeliest] else SourceDialect.PLAIN
