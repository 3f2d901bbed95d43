"""A YAML syntax error as advice that an author can act on."""

import re
from typing import NamedTuple

import yaml

MAX_DEPTH = 20
TOO_DEEP = f"this is nested more than {MAX_DEPTH} deep, the limit"

_KEY_AND_VALUE = re.compile(r"(\s*(?:- +)*(?:[\w-]+: +)?)(.*)")
# The comma of `1,000` or `0,5` parts nothing.
_BETWEEN_TEXTS = re.compile(r"[，、；;]|(?<!\d),|,(?!\d)")


class Advice(NamedTuple):
    line: int
    message: str
    mended: str | None = None  # A line that can stand in, so that the rest is read too.


def quoted(text: str) -> str:
    return "'" + text.strip().replace("'", "''") + "'"


def comma_advice(text: str, after: str) -> str | None:
    """For an accepted text with no quotes. `after` is the rest of its line, if it is in a list."""
    is_open = len(text) > 1 and text.count("(") > text.count(")") and ")" in after
    if is_open or (text[-1:].isdigit() and re.match(r",0\d\d\b", after)):
        return f"YAML ends this text at the comma after `{text[:80]}`; put quotes around all of it"
    parts = [part.strip() for part in _BETWEEN_TEXTS.split(text[:500])]
    is_bracketed = len(re.findall(r"[(\[{]", parts[0])) > len(re.findall(r"[)\]}]", parts[0]))
    if len(parts) < 2 or not all(parts) or is_bracketed:
        return None
    return (
        f"this could be one accepted text or several; write {quoted(text[:500])} for one, "
        f"or [{', '.join(map(quoted, parts))}] for {len(parts)}"
    )


def advise(error: yaml.YAMLError, text: str) -> Advice:
    lines = text.split("\n")
    if isinstance(error, yaml.reader.ReaderError):
        line = text.encode()[: error.position].count(b"\n") + 1
        return Advice(line, "this line has a control character, which YAML forbids; delete it")
    assert isinstance(error, yaml.MarkedYAMLError) and error.problem_mark
    cause = error.problem or "this is not valid YAML"
    at = min(error.problem_mark.line, len(lines) - 1)
    began = min(error.context_mark.line, at) if error.context_mark else at
    if "nesting" in cause:  # The parser looks ahead, and so meets its own limit before ours.
        return Advice(at + 1, TOO_DEEP)
    if re.match(r" *[\t\u3000]", lines[at]) and "end of stream" not in cause:
        return Advice(at + 1, "this line is indented with a tab, of unclear width; use spaces")
    if "quoted scalar" in str(error.context) and "escape" not in cause:
        return Advice(began + 1, "the quote that opens here is never closed; close it")
    if "expected ':'" in cause:
        advice = "start it with `key: ` or `- `, or indent it under the key that it belongs to"
        return Advice(began + 1, f"this line belongs to nothing; {advice}")
    if "flow" in str(error.context):
        at = began
    prefix, value = _KEY_AND_VALUE.match(lines[at]).groups()  # type: ignore[union-attr]
    in_value = "flow" in str(error.context) or error.problem_mark.column >= len(prefix)
    mended = f"{prefix}{quoted(value)}" if prefix.strip() and value and in_value else None
    if mended and prefix.strip().endswith("returns:"):
        return Advice(at + 1, "YAML cannot read this; write `returns: |` and put it below", mended)
    if "escape" in cause or "hexdecimal" in cause:
        advice = "in double quotes YAML reads `\\` as an escape; use single quotes instead"
        return Advice(at + 1, advice, mended)
    if "flow" in str(error.context):
        advice = "close them, and put quotes around text that has `,`, `?`, `:` or brackets"
        return Advice(at + 1, f"YAML cannot read what is in these brackets; {advice}", mended)
    if mended:
        fix = f"{prefix.lstrip()}{quoted(value[:500])}"
        return Advice(at + 1, f"YAML cannot read this as text; write it as {fix}", mended)
    if "mapping values" in cause:
        advice = "line it up with the keys beside it, or write `|` after the key of a long text"
        return Advice(at + 1, f"YAML takes this for more of the line above; {advice}")
    if "expected '-'" in cause:
        advice = "put each item's `- ` in one column, and its other keys under its first key"
        return Advice(at + 1, f"this does not fit the list from line {began + 1}; {advice}")
    advice = "line it up with the keys or items beside it, and check the quotes above it"
    return Advice(at + 1, f"YAML cannot read this ({cause}); {advice}")
