"""Feedback as plain text."""

import re
from collections.abc import Mapping

from rich.cells import cell_len

from chalkcell_grader.feedback.verdict_text import Feedback
from chalkcell_grader.words import Block, ComparedLine, Listing, Paragraph, Table


def feedback_text(feedback: Feedback, authored: Mapping[str, str]) -> str:
    """`authored` has the author's texts, by the keys that blocks refer to."""
    headline = "  ".join([feedback["headline"], " · ".join(feedback["tally"])]).strip()
    blocks = (_block(block, authored) for block in feedback["blocks"])
    return "\n".join([headline, *filter(None, blocks)])


def printable(text: str) -> str:
    """An answer's output must not be able to drive the terminal."""
    controls = "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]"
    return re.sub(controls, lambda match: ascii(match[0])[1:-1], text)


def _block(block: Block, authored: Mapping[str, str]) -> str:
    if block["kind"] == "paragraph":
        return _paragraph(block, authored)
    if block["kind"] == "listing":
        lines = [f"    {line}" for line in _with_carets(block).split("\n")]
        return "\n".join([block["label"], *lines] if block["label"] else lines)
    if block["kind"] == "difference":
        return _difference(block["lines"])
    return _table(block) if block["kind"] == "table" else ""


def _difference(lines: list[ComparedLine]) -> str:
    width = max((cell_len(line["label"]) for line in lines if any(line["parts"])), default=0)
    rows = []
    for line in lines:
        label = line["label"] + " " * (width - cell_len(line["label"]))
        sign = "  ✗ " if line["style"] == "got" else "    "
        rows.append(f"{sign}{label}  {''.join(line['parts'])}".rstrip())
    return "\n".join(rows)


def _with_carets(block: Listing) -> str:
    text = block["text"]
    if "mark" not in block:
        return text
    start, end = block["mark"]
    before, (rest, _, after) = text[:start].rpartition("\n")[2], text[end:].partition("\n")
    indent = re.sub(r"[^\t]", lambda each: " " * cell_len(printable(each[0])), before)
    carets = "^" * max(cell_len(printable(text[start:end])), 1)
    return f"{text[:end]}{rest}\n{indent}{carets}\n{after}"


def _paragraph(block: Paragraph, authored: Mapping[str, str]) -> str:
    parts = []
    for kind, text in block["spans"]:
        if kind != "authored":
            parts.append(f"`{text}`" if kind == "code" else text)
        elif text in authored:
            parts.append(authored[text] + (": " if block["style"] == "item" else ""))
    prefix = {"heading": "\n", "diagnosis": "\n", "item": "  - "}.get(block["style"], "")
    return prefix + "".join(parts) if parts else ""


def _table(block: Table) -> str:
    rows = [block["head"], *block["rows"]]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row, wrong in zip(rows, [False, *block["wrong"]], strict=True):
        cells = [
            cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)
        ]
        lines.append(("  ✗ " if wrong else "    ") + "  ".join(cells).rstrip())
    return "\n".join(lines)
