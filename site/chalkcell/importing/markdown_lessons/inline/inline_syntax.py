"""Running text as tokens. What needs no change, such as emphasis, stays text as it was typed."""

import re
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from chalkcell.course.markdown.formulas import formulas_plugin
from chalkcell.importing.markdown_lessons.source.attribute_list import IN_BRACES, AttributeList

_Writer = TypeVar("_Writer")
_ATTRIBUTES = re.compile(IN_BRACES)
_TAKING_ATTRIBUTES = ("image", "link_close", "code_inline")


class InlineForm(NamedTuple, Generic[_Writer]):
    """A piece of another tool's markup. It must start with a mark that Markdown stops at."""

    pattern: str
    rewrite: Callable[[_Writer, re.Match[str]], str]


def inline_parser(forms: Sequence[InlineForm[_Writer]]) -> MarkdownIt:
    patterns = [(re.compile(form.pattern, re.DOTALL), form) for form in forms]

    def foreign(state: StateInline, silent: bool) -> bool:
        for pattern, form in patterns:
            if match := pattern.match(state.src, state.pos, state.posMax):
                if not silent:
                    state.push("form", "", 0).meta = {"form": form, "match": match}
                state.pos = match.end()
                return True
        return False

    parser = MarkdownIt("zero").enable(["backticks", "link", "image", "autolink"])
    parser.use(formulas_plugin)
    parser.normalizeLink = parser.normalizeLinkText = str  # type: ignore[method-assign, assignment]
    parser.inline.ruler.after("text", "foreign", foreign)
    parser.inline.ruler.after("text", "attributes", _attributes)
    return parser


def _attributes(state: StateInline, silent: bool) -> bool:
    last = state.tokens[-1] if state.tokens and not (silent or state.pending) else None
    if not (last and last.type in _TAKING_ATTRIBUTES):
        return False
    if match := _ATTRIBUTES.match(state.src, state.pos, state.posMax):
        last.meta["attributes"], state.pos = AttributeList.read(match[0]), match.end()
    return bool(match)
