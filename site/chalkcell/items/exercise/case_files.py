"""The names under a case's `files`, and whether such a file is also data."""

import re
from typing import Any

from chalkcell.course.data_files import names_in_all
from chalkcell_grader.running.written_files import MAX_FILES

# Patterns and not a parser, since a solution may be newer than this Python.
_KEEPS_CONTENT = re.compile(
    r"""(?:open\((?:[^\n]{0,200},)?|mode *=)\s*["'](?:a[bt+]*|r[bt]?\+[bt]?)["']"""
    r"|\b(?:shutil|fileinput|sqlite3)\b|\.rename\(|os\.replace\("
)
_TARGET = r"""((?:[^,()\n]|\([^()\n]*\))+)"""
_OPENED = re.compile(rf"(?<![\w.])open\(\s*{_TARGET}(?=([^)\n]*))")
_METHOD = re.compile(r"(\w+(?:\([^()\n]*\))?)\.(open|(?:read|write)_(?:text|bytes))\((?=([^)\n]*))")
_LIBRARY = re.compile(rf"\.(read_\w+|load\w*|to_\w+|save\w*)\(\s*{_TARGET}")
_WRITE_MODE = re.compile(r"""["'][wx][bt+]*["']""")


def require_names(value: Any) -> Any:
    entries = value if isinstance(value, list) else [value]
    if any(isinstance(each, dict) for each in entries):
        raise ValueError(
            "give only the names, as in `files: [report.txt]`; the contents come from the solution"
        )
    return value


def file_names(entries: list[str]) -> list[str]:
    names = list(dict.fromkeys(each.strip().removeprefix("./") for each in entries))
    if len(names) > MAX_FILES:
        raise ValueError(f"a case may have {MAX_FILES} files at most")
    for name in names:
        shown = f"`{name[:80]}`"
        if re.search(r"[,，、]", name):
            raise ValueError(f"{shown} looks like several names; list them as `[a.txt, b.txt]`")
        if re.search(r"[*?]", name):
            raise ValueError(f"{shown} is a pattern; give each file's own name")
        is_inside = not {"", ".", ".."} & set(name.split("/")) and not re.search(r"\\|^\w:", name)
        if not is_inside or len(name) > 200 or not name.isprintable():
            raise ValueError(
                f"{shown} is not a file in the code's own folder; "
                "write a name such as `report.txt` or `out/report.txt`"
            )
    return names


def drawn_file_names(generate: str) -> set[str]:
    """Those that are spelt out after the key `files`, or in a variable that stands there."""
    values = re.findall(r"""\bfiles["']?\s*[:=]\s*(\[[^\]]*\]|[^,}\n]*)""", generate)
    variables = {name for value in values for name in re.findall(r"\w+", value)}
    assigned = re.findall(r"(?m)^[ \t]*(\w+) *=(.*)", generate)
    return names_in_all([*values, *(value for name, value in assigned if name in variables)])


def may_change_a_file(solution: str) -> bool:
    """Whether it may add to a file, or read one and write it again, and not only make new ones."""
    uses = [(target, bool(_WRITE_MODE.search(rest))) for target, rest in _OPENED.findall(solution)]
    for target, method, rest in _METHOD.findall(solution):
        uses.append((target, method.startswith("write") or bool(_WRITE_MODE.search(rest))))
    uses += [(it, name.startswith(("to_", "save"))) for name, it in _LIBRARY.findall(solution)]
    read, written = (
        {re.sub(r"""^Path\(|[\s"')]""", "", target) for target, writes in uses if writes == wanted}
        for wanted in (False, True)
    )
    return bool(read & written or _KEEPS_CONTENT.search(solution))
