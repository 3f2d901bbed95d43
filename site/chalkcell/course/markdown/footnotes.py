"""Footnotes, numbered in the order of their marks and shown at the end of their text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote.index import footnote_def, footnote_ref

from chalkcell_grader.words import message

from .default_titles import to_translate
from .remarks import remark
from .tokens import line_of, ready_html

_MARK = re.compile(r"\[\^[^\s\[\]]{1,100}\]")
_BACK = to_translate(message("Back to the text"), unseen=True)


@dataclass(eq=False)
class _Note:
    opening: Token
    tokens: list[Token] = field(default_factory=list)
    number: int = 0
    marks: int = 0


def footnotes_plugin(parser: MarkdownIt) -> None:
    """Without the plugin's `^[inline notes]`, which `^[a-z]` in a sentence would become."""
    interrupts = ["paragraph", "reference"]
    parser.block.ruler.before("count_references", "footnote", _definition, {"alt": interrupts})
    parser.inline.ruler.after("image", "footnote_mark", _mark)
    parser.core.ruler.after("inline", "footnotes", _gather)


def _definition(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """`[^abc]: any other letter` stays text, unless `[^abc]` stands somewhere else too."""
    if not (mark := _MARK.match(state.src, state.bMarks[line] + state.tShift[line])):
        return False
    if "footnote_marks" not in state.env:
        state.env["footnote_marks"] = Counter(_MARK.findall(state.src))
    return state.env["footnote_marks"][mark[0]] > 1 and footnote_def(state, line, end, silent)


def _mark(state: StateInline, silent: bool) -> bool:
    is_mark = "footnotes" in state.env and _MARK.match(state.src, state.pos)
    return bool(is_mark) and footnote_ref(state, silent)


def _gather(state: StateCore) -> None:
    if "footnotes" not in state.env:
        return
    body, notes = _parted(state.tokens)
    suffix = state.env.get("id_suffix", "")
    by_label = {note.opening.meta["label"]: note for note in reversed(notes)}
    shown: list[_Note] = []

    def number_marks(tokens: list[Token]) -> None:
        for mark in (m for t in tokens for m in t.children or () if m.type == "footnote_ref"):
            note = by_label[mark.meta["label"]]
            if not note.number:
                shown.append(note)
                note.number = len(shown)
            note.marks += 1
            own, target = f"mark:{note.number}.{note.marks}{suffix}", f"note:{note.number}{suffix}"
            link = f'<a id="{own}" href="#{target}" role="doc-noteref">{note.number}</a>'
            mark.type, mark.meta = (
                "ready_html",
                {"html": f'<sup class="footnote-mark">{link}</sup>'},
            )

    number_marks(body)
    unmarked, done = iter(notes), 0
    while done < len(notes):
        if done == len(shown):  # It is shown all the same, so that no text is lost.
            shown.append(note := next(each for each in unmarked if not each.number))
            note.number, label = len(shown), note.opening.meta["label"]
            cause = "is a footnote that no mark leads to; put its mark in the text, or remove it"
            if by_label[label] is not note:
                cause = "is a second footnote with this name; rename it and its mark"
            remark(state.env, line_of(note.opening), f"[^{label}]:", cause)
        number_marks(shown[done].tokens)
        done += 1
    listed = [token for note in shown for token in _as_item(note, suffix)]
    state.tokens = [*body, ready_html('<ol class="footnotes">\n'), *listed, ready_html("</ol>\n")]


def _parted(tokens: list[Token]) -> tuple[list[Token], list[_Note]]:
    notes: list[_Note] = []
    within: list[list[Token]] = [[]]
    for token in tokens:
        if token.type == "footnote_reference_open":
            notes.append(_Note(token))
            within.append(notes[-1].tokens)
        elif token.type == "footnote_reference_close":
            within.pop()
        else:
            within[-1].append(token)
    return within[0], notes


def _as_item(note: _Note, suffix: str) -> Iterator[Token]:
    back = f' <a href="#mark:{note.number}.1{suffix}" role="doc-backlink">↩\ufe0e{_BACK}</a>'
    end = len(note.tokens) - bool(note.tokens and note.tokens[-1].type == "paragraph_close")
    yield ready_html(f'<li id="note:{note.number}{suffix}">')
    yield from note.tokens[:end]
    yield from [ready_html(back)] if note.marks else []
    yield from note.tokens[end:]
    yield ready_html("</li>\n")
