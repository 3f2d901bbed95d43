"""Text that Markdown would leave out without a word, or show where its author hid it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from chalkcell.problems import Severity

from .foreign_markup import is_directive
from .tokens import line_of

_LANGUAGE = re.compile(r"[\w+#.{}-]*")


def open_comments_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.after("html_inline", "open_comment", _open_comment)


def _open_comment(state: StateInline, silent: bool) -> bool:
    """Marks a `<!--` that its paragraph never closes, since the text after it would be shown."""
    if not state.src.startswith("<!--", state.pos):
        return False
    if not silent:
        state.push("html_inline", "", 0).content = "<!--"
    state.pos += len("<!--")
    return True


def unshown(tokens: list[Token], env: Mapping[str, Any]) -> Iterator[tuple[int, str, Severity]]:
    """Each with its line. `env` is what the parser has left there."""
    labels: set[str] = set()
    for block in tokens:
        line = line_of(block)
        if block.meta.get("overflows"):
            advice = "write `\\|` for a `|` within a cell, or add a column"
            yield line, f"this row has more cells than its table has columns; {advice}", "warning"
        if block.type == "fence" and (finding := _fence_words(block.info.strip())):
            yield line, *finding
        for token in block.children or [block]:
            labels.add(token.meta.get("label", ""))
            if token.type.startswith("html_") and "<!--" in token.content.rpartition("-->")[2]:
                where = "" if token.block else " in its paragraph, or start it on a line of its own"
                yield line, f"this comment is never closed; end it with `-->`{where}", "error"
    unused = [each for label, each in env.get("references", {}).items() if label not in labels]
    for definition in [*unused, *env.get("duplicate_refs", ())]:
        if definition["href"] not in ("", "#"):  # `[//]: # (…)` is a way to write a comment.
            is_address = re.search(r"[/#]|\.[A-Za-z]", definition["href"])
            message = "this line is not shown, since it defines a link that nothing uses"
            advice = "to show it, start it with `\\[`"
            severity: Severity = "note" if is_address else "warning"
            yield definition["map"][0] + 1, f"{message}; {advice}", severity


def _fence_words(info: str) -> tuple[str, Severity] | None:
    language, *rest = info.split() or [""]
    if re.match(r"(?i)(py|python3?)[\s,，]", info) or "run" in rest:
        return None  # A cell's words have rules of their own.
    if is_directive(info):
        return None
    message = "a listing shows nothing of its first line, which is for its language alone"
    if not _LANGUAGE.fullmatch(language):
        return f"{message}; move this to the next line", "warning"
    return (message, "note") if rest else None
