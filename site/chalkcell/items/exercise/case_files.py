"""The names under a case's `files`."""

import re
from typing import Any

from chalkcell_grader.running.written_files import MAX_FILES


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
