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
            yield len(indents) + inline, _in_plain_form(tokens)
        tokens, inline = [], inline + opens_block
        if match["newline"]:
            inline, indent = 0, len(match["indent"].expandtabs())
    if tokens:  # A bracket or a string was never closed.
        yield 0, _in_plain_form(tokens)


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


def _in_plain_form(tokens: list[str]) -> list[str]:
    """Without brackets that only group, and with each name told by the part that it plays."""
    plain: list[str] = []
    calls: list[bool] = []  # For each round bracket that is open.
    is_definition = any(each == _NAME + "def" for each in tokens[:2])
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        name = token[1:]
        if token == "(":
            is_after_name = before[:1] == _NAME and not keyword.iskeyword(before[1:])
            calls.append(is_after_name or before in (")", "]"))
            plain += [token] * calls[-1]
        elif token == ")":
            plain += [token] * (calls.pop() if calls else 1)
        elif token[0] != _NAME:
            plain.append(token)
        elif keyword.iskeyword(name) or (after == "(" and (before == "." or name in _BUILT_IN)):
            plain.append(name)  # It was not the learner's to name.
        elif before == "." or (after == "=" and calls[-1:] == [True] and not is_definition):
            plain.append(f"{token}.")  # Renaming a variable leaves a field of that name as it is.
        else:
            plain.append(token)
    return plain
