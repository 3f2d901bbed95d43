"""Reads code that has lines for a notebook, where what those ask for happens by itself."""

import ast
import re

_NOT_NEEDED = (
    "%matplotlib",
    "%config InlineBackend",
    "%pip install",
    "!pip install",
    "!pip3 install",
)
_MAX_LINES = 20  # Each costs another reading of the code.


def parse_code(code: str, file: str = "<unknown>") -> ast.Module:
    """As `ast.parse`. Only a line that Python refuses is passed over, so never one in a string."""
    for _ in range(_MAX_LINES):
        try:
            return ast.parse(code, file)
        except SyntaxError as error:
            lines, at = re.split(r"\r\n?|\n", code), (error.lineno or 0) - 1
            if not (0 <= at < len(lines) and lines[at].lstrip().startswith(_NOT_NEEDED)):
                raise
            indent = lines[at].removesuffix(lines[at].lstrip())
            lines[at] = indent and f"{indent}pass"
            code = "\n".join(lines)
    return ast.parse(code, file)
