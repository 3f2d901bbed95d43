"""What is left of a program without its names, comments and layout.

Python's own parser is not used, since a learner's code may be hostile, broken or newer than it.
"""

import builtins
import keyword
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from chalkcell.cache import digest

# No part of it ever goes back, so any text takes time in proportion to its length.
_TOKEN = re.compile(
    r"""
    (?P<skipped>\#[^\n]*+|\\\n|[^\S\n]++)
    |(?P<newline>\n(?P<indent>[^\S\n]*+))
    |(?P<prefix>(?i:[rbuft]{0,2}))(?P<quote>\"{3}|'{3}|["'])
        (?P<text>(?:\\.|(?!(?P=quote)).)*+)(?P=quote)?
    |(?P<name>[^\W\d]\w*+)
    |\d[\w.]*+|[-+*/%&|^<>=!:]=|\*\*|//|.
    """,
    re.VERBOSE | re.DOTALL,
)
_FIELD = re.compile(r"\{([^{}]*+)\}")
_BUILT_IN = frozenset(dir(builtins))
_BLOCKS = frozenset("if elif else for while def class try except finally with async".split())
_NAME = "\0"  # Begins a token that is a name of the learner's choosing.


class Shape(NamedTuple):
    fingerprint: str
    length: int  # In tokens, without the statements that the starter has.


def shape_of(code: str, starter: str = "") -> Shape:
    numbers: dict[str, int] = {}
    given = Counter(_without_names(tokens) for _, tokens in _statements(starter))
    statements, length = [], 0
    for depth, tokens in _statements(code):
        numbered = [numbers.setdefault(t, len(numbers)) if t[0] == _NAME else t for t in tokens]
        statements.append((depth, numbered))
        if given[plain := _without_names(tokens)]:
            given[plain] -= 1
        else:
            length += len(tokens)
    return Shape(digest(statements), length)


def _without_names(tokens: list[str]) -> tuple[str, ...]:
    return tuple(_NAME if each[0] == _NAME else each for each in tokens)


def _statements(code: str) -> Iterator[tuple[int, list[str]]]:
    """Each with how deep it stands. A string that stands alone is a comment."""
    indents: list[int] = []
    tokens: list[str] = []
    brackets = inline = indent = 0
    for match in _TOKEN.finditer("\n" + re.sub("\r\n?", "\n", code) + "\n"):
        token = match[0]
        if match["skipped"] or (match["newline"] and brackets):
            continue
        opens_block = token == ":" and bool(tokens) and tokens[0].lstrip(_NAME) in _BLOCKS
        if not (match["newline"] or (not brackets and (token == ";" or opens_block))):
            brackets = max(brackets + (token in ("(", "[", "{")) - (token in (")", "]", "}")), 0)
            if token in (")", "]", "}") and tokens[-1:] == [","]:
                tokens.pop()
            tokens += _tokens(match, with_fields=True)
            continue
        if tokens and not all(each[0] == '"' for each in tokens):
            while indents and indents[-1] >= indent:
                indents.pop()
            indents.append(indent)
            yield len(indents) + inline, _with_fixed_names(tokens)
        tokens, inline = [], inline + opens_block
        if match["newline"]:
            inline, indent = 0, len(match["indent"].expandtabs())
    if tokens:  # A bracket or a string was never closed.
        yield 0, _with_fixed_names(tokens)


def _tokens(match: re.Match[str], *, with_fields: bool) -> Iterator[str]:
    if match["name"]:
        yield _NAME + match["name"]
    elif not match["quote"]:
        yield match[0].replace(_NAME, "?")
    elif with_fields and set(match["prefix"].lower()) & {"f", "t"}:
        yield '"' + _FIELD.sub("{}", match["text"])
        for field in _FIELD.findall(match["text"]):
            for inner in _TOKEN.finditer(field):
                yield from () if inner["skipped"] else _tokens(inner, with_fields=False)
    else:
        yield '"' + match["text"]


def _with_fixed_names(tokens: list[str]) -> list[str]:
    """Keywords, and the functions and methods that are called, were not the learner's to name."""

    def is_fixed(before: str, name: str, after: str) -> bool:
        is_called = after == "(" and (before == "." or name in _BUILT_IN)
        return keyword.iskeyword(name) or is_called

    around = zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False)
    return [
        token[1:] if token[0] == _NAME and is_fixed(before, token[1:], after) else token
        for before, token, after in around
    ]
