"""A YAML syntax error as advice that an author can act on."""

import re

import yaml

_KEY_AND_VALUE = re.compile(r"(\s*(?:- +)*(?:[\w-]+: +)?)(.*)")


def quoted(text: str) -> str:
    return "'" + text.strip().replace("'", "''") + "'"


def advise(error: yaml.YAMLError, text: str) -> tuple[int, str]:
    """The line to look at, and what to do there."""
    lines = text.split("\n")
    if isinstance(error, yaml.reader.ReaderError):
        line = text.encode()[: error.position].count(b"\n") + 1
        return line, "this line has a control character, which YAML does not allow; delete it"
    assert isinstance(error, yaml.MarkedYAMLError) and error.problem_mark
    cause = error.problem or "this is not valid YAML"
    at = min(error.problem_mark.line, len(lines) - 1)
    began = error.context_mark.line if error.context_mark else at
    if "expected ':'" in cause or "end of stream" in cause:
        at = began
    for index in (at, max(at - 1, 0)):
        if match := re.match(r"\s*(?:- +)?([\w-]+)：", lines[index]):
            return index + 1, f"the colon after `{match[1]}` is full-width; type `: ` instead"
    if re.match(r" *\t", lines[at]):
        return at + 1, "this line is indented with a tab, which YAML does not allow; use spaces"
    if match := re.match(r"\s*(?:- +)?([\w-]+):\S", lines[at]):
        return at + 1, f"put a space after `{match[1]}:`"
    prefix, value = _KEY_AND_VALUE.match(lines[at]).groups()  # type: ignore[union-attr]
    if prefix.strip().endswith("returns:"):
        return at + 1, f"YAML cannot read this ({cause}); write `returns: |` and put it below"
    if "escape" in cause:
        return at + 1, "in double quotes YAML reads `\\` as an escape; use single quotes instead"
    if prefix.strip() and error.problem_mark.column >= len(prefix) and "flow" not in str(error):
        return (
            at + 1,
            f"YAML cannot read this as text; write it as {prefix.lstrip()}{quoted(value)}",
        )
    if "flow" in str(error):
        return began + 1, (
            f"YAML cannot read what is in these brackets ({cause}); "
            "put quotes around text that has `,`, `?`, `:` or brackets"
        )
    return at + 1, f"YAML cannot read this ({cause}); check its indentation and quotes"
