"""The kinds of box, and what a line that opens one asks for, in each tool's spelling."""

import re
from typing import NamedTuple

from chalkcell_grader.words import message


class BoxKind(NamedTuple):
    look: str
    title: str = ""  # If the author gives none.
    folded: bool = False


BOX_KINDS = {
    "note": BoxKind("note", message("Note")),
    "tip": BoxKind("tip", message("Tip")),
    "important": BoxKind("important", message("Important")),
    "warning": BoxKind("warning", message("Warning")),
    "caution": BoxKind("caution", message("Caution")),
    "example": BoxKind("plain", message("Example")),
    "question": BoxKind("plain", message("Question")),
    "exercise": BoxKind("plain", message("Exercise")),
    "summary": BoxKind("plain", message("Summary")),
    "answer": BoxKind("plain", message("Answer"), folded=True),
    "solution": BoxKind("plain", message("Solution"), folded=True),
    "hint": BoxKind("plain", message("Hint"), folded=True),
    "details": BoxKind("plain", message("Details"), folded=True),
    "tab": BoxKind("tab"),
    "tabs": BoxKind("tabs"),
    "figure": BoxKind("figure"),
}
_OTHER_NAMES = {
    **dict.fromkeys(("admonition", "callout", "info", "seealso"), "note"),
    **dict.fromkeys(("danger", "error"), "caution"),
    **dict.fromkeys(("dropdown", "toggle", "spoiler", "folded"), "details"),
    **dict.fromkeys(("abstract", "tldr"), "summary"),
    "attention": "warning",
    "tab-item": "tab",
    "tab-set": "tabs",
}

_PLAIN = re.compile(r"(?i)(folded\s+(?=[a-z]))?([a-z][a-z-]*)(?:[\s:：]+(.*))?")
_DIRECTIVE = re.compile(r"\{([a-z-]+)\}\s*(.*)")
_ATTRIBUTE = re.compile(r"""([.#]?[\w:-]+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s}]*)))?""")
_INDENTED = re.compile(r"(!!!|\?\?\?\+?) *([A-Za-z][\w-]*)(?: +(.*))?")
_INDENTED_TAB = re.compile(r"""===([+!]{0,2}) +["“'](.+)["”']""")
_ALERT = re.compile(r"\[!([A-Za-z]+)\]([+-]?)(?:\s+(.*))?")


class Box(NamedTuple):
    kind: BoxKind
    title: str
    folded: bool
    starts_open: bool = False
    starts_set: bool = False  # Of tabs.
    has_options: bool = False  # Lines such as `:class: dropdown` may follow.
    titled_by_heading: bool = False


def kind_named(name: str) -> BoxKind | None:
    name = name.lower().removeprefix("callout-")
    return BOX_KINDS.get(_OTHER_NAMES.get(name, name))


def box_after_colons(words: str) -> Box | None:
    """Chalkcell's `note Title`, MyST's `{note} Title`, or Quarto's `{.callout-note title="…"}`."""
    if match := _DIRECTIVE.fullmatch(words):
        kind = kind_named(match[1])
        # In MyST, what follows these two is a file and a label.
        if not kind or match[1] == "figure":
            return None
        title = "" if match[1] == "solution" else match[2]
        return Box(kind, title, kind.folded, has_options=True)
    if words.startswith("{"):
        return _box_with_attributes(words)
    if not (match := _PLAIN.fullmatch(words)):
        return None
    folded, name, title = match.groups("")
    if folded and not kind_named(name):
        name, title = "details", words[len(folded) :]
    kind = kind_named(name)
    is_quarto = name.startswith("callout")
    return kind and Box(
        kind, _unquoted(title), kind.folded or bool(folded), titled_by_heading=is_quarto
    )


def _box_with_attributes(words: str) -> Box | None:
    given = {name: "".join(values) for name, *values in _ATTRIBUTE.findall(words)}
    kind = next(filter(None, (kind_named(name[1:]) for name in given if name[0] == ".")), None)
    if not kind:
        return None
    folded = kind.folded or "collapse" in given
    is_open = given.get("collapse", "").lower() == "false"
    return Box(kind, given.get("title", ""), folded, is_open, titled_by_heading=True)


def with_option(box: Box, name: str, value: str) -> Box:
    if name == "open":
        return box._replace(starts_open=True)
    for word in value.split() if name == "class" else ():
        if kind := kind_named(word):
            box = box._replace(folded=True) if kind.folded else box._replace(kind=kind)
    return box


def indented_box(line: str) -> Box | None:
    """MkDocs' `!!! note "Title"`, `??? note` or `=== "Title"`, where any word can be a kind."""
    if match := _INDENTED_TAB.fullmatch(line):
        return Box(BOX_KINDS["tab"], match[2], False, starts_set="!" in match[1])
    if not (match := _INDENTED.fullmatch(line)):
        return None
    marks, name, rest = match.groups("")
    title = _unquoted(re.sub(r'^(?:[\w-]+ +){1,4}(?=".*"$)|^inline(?: end)?$', "", rest))
    kind = kind_named(name)
    if not (kind and kind.title):
        kind, title = BOX_KINDS["note"], title or name.capitalize()
    return Box(kind, title, marks != "!!!", marks.endswith("+"))


def alert_box(line: str) -> Box | None:
    """GitHub's `[!NOTE]`, at the start of a quote. Obsidian adds a sign to fold it, and a title."""
    match = _ALERT.fullmatch(line.strip())
    kind = kind_named(match[1]) if match else None
    if not (match and kind and kind.title):
        return None
    return Box(kind, match[3] or "", kind.folded or bool(match[2]), match[2] == "+")


def _unquoted(title: str) -> str:
    match = re.fullmatch(r'"(.*)"|“(.*)”', title)
    return (match[1] or match[2] or "") if match else title
