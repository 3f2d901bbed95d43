"""The HTML that notebooks have in their Markdown, as a lesson's Markdown."""

import html
import re
from collections.abc import Callable

_TAG = re.compile(r"(?i)<(/?)([a-z][a-z0-9]*)((?:\s[^<>]*)?)/?>")
# The Markdown that takes the place of each HTML tag.
_IN_MARKDOWN = {
    **dict.fromkeys(("b", "strong"), "**"),
    **dict.fromkeys(("i", "em"), "*"),
    **dict.fromkeys(("p", "center"), "\n\n"),
    **dict.fromkeys(("span", "font", "u", "a", "small", "big"), ""),
    "hr": "\n\n---\n\n",
}
_SHOWN_AS_TYPED = ("table", "iframe", "script", "style", "video", "audio", "ul", "ol", "svg")
_BOXES = {"info": "note", "success": "tip", "warning": "warning", "danger": "caution"}


def _element(names: str) -> re.Pattern[str]:
    """One with no other of its kind inside."""
    inside = rf"(?:[^<]|<(?!/?(?:{names})\b))*+"
    return re.compile(rf"(?i)<({names})\b([^<>]*)>({inside})</\1\s*>")


_CODE, _TABLE, _LIST = _element("pre|code|tt"), _element("table"), _element("ul|ol")
_HEADING, _EMPHASIS = _element("h[1-6]"), _element("b|strong|i|em")


def code_from_html(text: str) -> str:
    def code(match: re.Match[str]) -> str:
        said = html.unescape(re.sub(r"(?i)<br\s*/?>", "\n", match[3]))
        marks = "`" * (max(map(len, re.findall("`*", said))) + 1)
        if "\n" in said.strip() or match[1].lower() == "pre":
            return f"\n\n{marks}``\n{said.strip(chr(10))}\n{marks}``\n\n"
        return f"{marks} {said.strip()} {marks}" if "`" in said else f"`{said.strip()}`"

    text = re.sub(r"(?i)(<pre\b[^<>]*>)\s*<code\b[^<>]*>|</code>\s*(</pre>)", r"\1\2", text)
    return _CODE.sub(code, text)


def without_html(text: str, note: Callable[[str, str], None]) -> str:
    closings: list[str] = []  # For each `<div>` that is open.

    def tag(match: re.Match[str]) -> str:
        closes, name, attributes = match[1], match[2].lower(), match[3]
        if name == "img":
            return _picture(attributes)
        if name == "div" and closes:
            return closings.pop() if closings else "\n\n"
        if name == "div":
            box = re.search(r"alert-(info|success|warning|danger)", attributes)
            closings.append("\n:::\n\n" if box else "\n\n")
            return f"\n\n::: {_BOXES[box[1]]}\n" if box else "\n\n"
        if re.fullmatch("h[1-6]", name):
            return "\n\n" if closes else f"\n\n{'#' * int(name[1])} "
        if name in _SHOWN_AS_TYPED and not closes:
            note(f"HTML's `<{name}>` is shown as typed", "write it in Markdown")
        return _IN_MARKDOWN.get(name, match[0])

    def anchor(match: re.Match[str]) -> str:
        target = _attribute(match[1], "href")
        return f"[{match[2]}](<{target}>)" if target else match[2]

    text = _EMPHASIS.sub(_emphasis, text)
    text = re.sub(r"(?i)<a(\s[^<>]*)>([^<>]*)</a>", anchor, text)
    text = _HEADING.sub(lambda it: f"\n\n{'#' * int(it[1][1])} {_line(it[3], '')}\n\n", text)
    text = _LIST.sub(_list, _TABLE.sub(_table, text))
    # What is indented under a tag would be a listing once the tag has gone.
    text = re.sub(r"(?i)(<(?:div|p|center)\b[^<>]*>|</h[1-6]>|</p>)\s+", r"\1", text)
    text = re.sub(r"(?i)<br\s*/?>(?=[ \t]*(?:\n[ \t]*\n|\Z))", "", text)
    return _TAG.sub(tag, text) + "".join(closings[::-1])


def _emphasis(match: re.Match[str]) -> str:
    """Markdown allows no space just inside the marks."""
    marks, words = _IN_MARKDOWN[match[1].lower()], match[3].strip()
    return match[3].replace(words, f"{marks}{words}{marks}", 1) if words else match[3]


def _line(text: str, line_break: str = "<br>") -> str:
    text = re.sub(
        r"(?i)<br\s*/?>", line_break, re.sub(r"(?i)</?(?:p|div|center)\b[^<>]*>", " ", text)
    )
    return " ".join(text.split())


def _items(text: str, names: str) -> list[str]:
    """Their end tags may be left out."""
    items = re.split(rf"(?i)<(?:{names})\b[^<>]*>", text)[1:]
    return [re.split(rf"(?i)</(?:{names}|thead|tbody)>", item)[0] for item in items]


def _table(match: re.Match[str]) -> str:
    rows = [list(map(_line, _items(row, "td|th"))) for row in _items(match[3], "tr")]
    if not any(rows) or re.search(r"(?i)(?:col|row)span|<caption", match[3]):
        return match[0]
    width = max(map(len, rows))
    rows = [[cell.replace("|", r"\|") for cell in row] + [""] * (width - len(row)) for row in rows]
    rows.insert(1, ["---"] * width)
    return "\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows) + "\n"


def _list(match: re.Match[str]) -> str:
    mark = "1." if match[1].lower() == "ol" else "-"
    return "\n\n" + "".join(f"{mark} {_line(item)}\n" for item in _items(match[3], "li")) + "\n"


def _picture(attributes: str) -> str:
    width = re.search(r"""(?i)(?<!-)\bwidth\s*[=:]\s*["']?(\d{1,4})(%?)""", attributes)
    size = f"{{width={width[1]}{width[2]}}}" if width else ""
    return f"![{_attribute(attributes, 'alt')}](<{_attribute(attributes, 'src')}>){size}"


def _attribute(attributes: str, name: str) -> str:
    match = re.search(rf"""(?i)\b{name}\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", attributes)
    return html.unescape(match[match.lastindex or 0]) if match else ""
