"""YAML as people type and paste it, made into what they meant. Lines keep their numbers."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any

import yaml

from .key_roles import Layout, Role

_LANGUAGE = r"[a-z]{2}(?:-[A-Za-z0-9]{2,8})?"
_MARGIN = re.compile(r"[ \t\u3000]*(?:-(?:[ \t]+|$))*")
_KEY = re.compile(r"([\w-]+)\s*(?:：|:(?!//))\s*")
_YAML_KEY = re.compile(r"""("[^"]*"|'[^']*'|[\w<][\w<. -]*):(?:[ \t]+|$)""")
_LANGUAGE_IN_BRACES = re.compile(rf"""([{{,，]) ?({_LANGUAGE})[:：]\s*("[^"]*"|'[^']*'|)""")
_ONLY_PROPERTIES = re.compile(r"(&\S+\s*)?(#.*)?")
_TAB_WIDTHS = (2, 4, 8)


def as_meant(text: str, layout: Layout) -> str:
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    if filled and lines[filled[0]].startswith("```") and lines[filled[-1]].rstrip() == "```":
        lines[filled[0]] = lines[filled[-1]] = ""
    lines = [with_plain_indent(line) for line in lines]
    typed = _with_plain_colons(lines, layout)
    if not re.search(r"(?m)^[ -]*[\t\u3000]", typed):
        return typed
    if _outline(typed) is not None and not re.search(r"(?m)^\u3000", typed):
        return typed  # Its tabs are within code or text.
    # An editor that turns spaces into tabs leaves over only less than a tab's width.
    left_over = max(map(len, re.findall(r"(?m)^\t+( +)", typed)), default=0)
    is_converted = re.search(r"(?m)^ +\S", typed) and not re.search(r"(?m)^ {4}", typed)
    widths = [n for n in _TAB_WIDTHS if n > left_over or not is_converted] or _TAB_WIDTHS
    readings = [_with_plain_colons([_untabbed(line, n) for line in lines], layout) for n in widths]
    outlines = {text: outline for text in readings if (outline := _outline(text)) is not None}
    if len(set(outlines.values())) > 1 or not (outlines or _is_all_tabs(typed)):
        return typed  # The meaning depends on the width of a tab, so the parser's refusal stands.
    # They mean the same. The best leaves Python indented by four.
    return max(outlines, key=_steps_of_four, default=readings[0])


def with_plain_indent(line: str) -> str:
    """Web pages hand over no-break spaces in an indent."""
    margin = re.match(r"\s*(?:-\xa0)?", line)[0]  # type: ignore[index]
    return margin.replace("\xa0", " ") + line[len(margin) :]


def _margin(line: str) -> str:
    return _MARGIN.match(line)[0]  # type: ignore[index]


def _untabbed(line: str, width: int) -> str:
    margin = _margin(line)
    return margin.replace("\u3000", "  ").expandtabs(width) + line[len(margin) :]


def _is_all_tabs(text: str) -> bool:
    return not re.search(r"(?m)^ +\S", text)


def _steps_of_four(text: str) -> int:
    return len(re.findall(r"(?m)^( +)(?:def|for|if|while|class) .*:\n\1    \S", text))


def _outline(text: str) -> tuple[Any, ...] | None:
    """What the file says, apart from the width of its indents. None if it does not parse."""
    with contextlib.suppress(yaml.YAMLError):
        return tuple(_shapes(text))
    return None


def _shapes(text: str) -> Iterator[Any]:
    depth = 0
    for event in yaml.parse(text, Loader=yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > 100:  # Far past the limit, and the parser slows with every level.
            return
        lines = [line for line in getattr(event, "value", "").split("\n") if line.strip()]
        indents = [len(line) - len(line.lstrip()) for line in lines]
        ranks = {indent: rank for rank, indent in enumerate(sorted(set(indents)))}
        yield type(event), tuple(map(ranks.get, indents)), tuple(map(str.strip, lines))


def _with_plain_colons(lines: list[str], layout: Layout) -> str:
    """Mends `key：value` and `key:value`, but only where a key can stand: never in text or code."""
    mended = []
    parents: list[tuple[int, Layout]] = []  # The open keys, with their columns.
    value_from: int | None = None  # Lines indented past this column go on with a value.
    for line in lines:
        margin = _margin(line)
        indent, rest = len(line) - len(line.lstrip()), line[len(margin) :]
        if not rest.strip() or rest[0] == "#" or (value_from is not None and indent > value_from):
            mended.append(line)
            continue
        value_from = None
        while parents and parents[-1][0] >= len(margin):
            parents.pop()
        match = _KEY.match(rest)
        above = parents[-1][1] if parents else layout
        if match and (re.match(r"[\w-]+ *:([ \t]|$)", rest) or _is_key(match[1], above)):
            rest = f"{match[1]}: {_flow(above.at(match[1].lower()), rest[match.end() :])}"
        else:
            rest = _flow(above, rest)
        if key := _YAML_KEY.match(rest):
            parents.append((len(margin), above.at(key[1].strip("\"'").lower())))
            value_from = None if _ONLY_PROPERTIES.fullmatch(rest, key.end()) else len(margin)
        elif parents:
            value_from = margin.rfind("-") if "-" in margin else indent - 1
        mended.append(margin + rest)
    return "\n".join(mended)


def _is_key(word: str, above: Layout) -> bool:
    if Role.TEXT in above.roles:  # Here `Note：…` is a sentence.
        return word in above.keys or bool(re.fullmatch(_LANGUAGE, word))
    return bool(above.entry or (above.keys and word.isascii() and word[0].isalpha()))


def _flow(place: Layout, value: str) -> str:
    """A list or map on one line, typed under a Chinese input method."""
    if Role.NAMES in place.roles and re.fullmatch(r"\[[^\"']*\]\s*", value):
        return re.sub("[，、]", ",", value)
    if (
        Role.LITERAL not in place.roles
        and value.startswith("{")
        and _LANGUAGE_IN_BRACES.match(value)
    ):
        return _LANGUAGE_IN_BRACES.sub(
            lambda match: f"{match[1].replace('，', ',')}{match[2]}: {match[3]}", value
        )
    return value
