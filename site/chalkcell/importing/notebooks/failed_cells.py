"""Where a cell failed when it was last run, since later cells may need what it had done by then."""

import re

from chalkcell_grader.syntax.scopes import DEFINITIONS, IMPORTS

from .notebook import NotebookCell
from .notebook_code import lines_of, statements_of

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_ARROW = re.compile(r"(?m)^-+> *\d+ (.*)")


def split_at_failure(cell: NotebookCell, code: str) -> tuple[str, str]:
    """What worked and the rest. With no traceback to tell, only definitions are known to work."""
    traceback = _COLOUR.sub("", "\n".join(it for each in cell.outputs for it in each.traceback))
    arrow = _ARROW.search(traceback)  # The first is in the cell itself.
    statements = statements_of(code)
    failing = [it for it, text in statements if arrow and arrow[1].strip() in text]
    failing += [it for it, _ in statements if not isinstance(it, (*DEFINITIONS, *IMPORTS))]
    lines = code.split("\n")
    start = lines_of(failing[0])[0] - 1 if failing and failing[0] is not statements[0][0] else 0
    return "\n".join(lines[:start]).rstrip(), "\n".join(lines[start:])
