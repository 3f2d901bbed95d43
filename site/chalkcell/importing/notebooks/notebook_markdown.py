"""Jupyter's Markdown as a lesson's, with the pictures and files that it uses."""

import base64
import html
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from chalkcell.course.attachments import as_on_disk, attach
from chalkcell.course.lesson_text import parse_page
from chalkcell.course.markdown.dialect import parser
from chalkcell.course.markdown.equations import to_mathml
from chalkcell.course.markdown.formulas import MATH_TOKENS
from chalkcell.course.markdown.prose import Prose
from chalkcell.course.markdown.size_limits import MarkdownPastLimit
from chalkcell.media_types import MEDIA_TYPES
from chalkcell.problems import Problems
from chalkcell.scaffolding.creating import slug

from .notebook import Notebook, joined, may_hold_solutions

_CODE = re.compile(r"(?ms)(^ {0,3}(```+|~~~+).*?(?:^ {0,3}\2|\Z)|(`+)[^`\n]+\3)")
# What Jupyter does not show. A hidden element is taken to last until the last end tag of its kind.
_UNSEEN = re.compile(
    rf"{_CODE.pattern}|<!--.*?(?:-->|\Z)"
    r"|(?i:<(?P<tag>(?!img)\w+)(?=\s)[^<>]*?"
    r"(?:display: *none|visibility: *hidden|\shidden(?=[\s=>]))"
    r"(?:.*</(?P=tag)>|.*))"
)
_MATH = re.compile(
    r"(?s)\$\$(?P<display>[^$]+)\$\$"
    r"|(?P<environment>\\begin\{(?P<name>(?:equation|align|gather|eqnarray|multline)\*?)\}"
    r".{0,2000}?\\end\{(?P=name)\})"
    r"|(?<!\\)\$(?P<inline>[^$\n]+)\$"
)
_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\((<[^<>]+>|[^()\"]+?)( +\"[^\"]*\")?\)")
_TAG = re.compile(r"(?i)<(/?)([a-z][a-z0-9]*)((?:\s[^<>]*)?)/?>")
# The Markdown that takes the place of each HTML tag.
_IN_MARKDOWN = {
    **dict.fromkeys(("b", "strong"), "**"),
    **dict.fromkeys(("i", "em"), "*"),
    **dict.fromkeys(("code", "tt"), "`"),
    **dict.fromkeys(("div", "p", "center"), "\n\n"),
    **dict.fromkeys(("span", "font", "u", "a"), ""),
    "hr": "\n\n---\n\n",
}
_SHOWN_AS_TYPED = ("table", "iframe", "script", "style", "video", "audio", "ul", "ol", "svg")


def fenced(code: str, words: str) -> str:
    marks = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", code)))
    return f"{marks}{words}\n{code}\n{marks}"


class NotebookFiles:
    """Those that go into the lesson's folder, by their names there."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        """Jupyter names every pasted picture `image.png`."""
        stem, suffix = slug(Path(name).stem) or "file", slug(Path(name).suffix)
        names = (f"files/{stem}{f'-{n}' * (n > 1)}.{suffix or 'bin'}" for n in range(1, 10**6))
        return next(each for each in names if self.contents.setdefault(each, content) == content)

    def add_picture(self, name: str, bundle: Mapping[str, Any]) -> str | None:
        """From data by media type, as attachments and outputs have it."""
        for kind, data in bundle.items():
            suffix, text = MEDIA_TYPES.guess_extension(kind), joined(data)
            if kind.startswith("image/") and suffix and isinstance(text, str):
                try:
                    content = text.encode() if "<" in text else base64.b64decode(text)
                except ValueError:
                    continue
                return self.add(f"{Path(name).stem}{suffix}", content)
        return None


def lesson_markdown(notebook: Notebook, at: int, source: str, files: NotebookFiles) -> str:
    def note(message: str) -> None:
        notebook.note(at, message)

    def link(match: re.Match[str]) -> str:
        target = match[3].strip().strip("<>")
        if address := _address(notebook, at, target, files):
            return f"{match[1]}[{match[2]}]({address}{match[4] or ''})"
        note(f"`{target[:60]}` could not be copied, so only the text of its link is kept")
        return match[2]

    def prose(text: str) -> str:
        return _LINK.sub(link, _without_html(_MATH.sub(lambda m: _formula(m, note), text), note))

    if (seen := _UNSEEN.sub(lambda match: match[1] or "", source)) != source:
        note("a comment or hidden HTML was left out")
    # Splitting gives the text between, then the code and its two groups of marks.
    parts = _CODE.split(seen)
    codes = [*parts[1::4], ""]
    text = "".join(prose(each) + code for each, code in zip(parts[::4], codes, strict=True))
    text = re.sub(r"\n{4,}", "\n\n", text).strip("\n").rstrip()
    if cause := _refusal(text, notebook.path):
        note(f"it is shown as plain text, since {cause}")
        return fenced(text, "text")
    return text


def _formula(match: re.Match[str], note: Callable[[str], None]) -> str:
    if match["inline"]:
        # Jupyter takes `$ x $` for math. A space only at the end, as in `$5 or $6`, means prices.
        latex = match["inline"]
        is_math = latex[0] == " " or "\\" in latex
        text = f"${latex.strip()}$" if is_math and latex.strip() else match[0]
    else:
        latex = re.sub(r"\n\s*\n", "\n", match["display"] or match["environment"])
        text = f"$${latex.replace('{eqnarray', '{align')}$$"
    try:
        for token in parser.parseInline(text)[0].children or ():
            if token.type in MATH_TOKENS:
                to_mathml(token)
    except (ValueError, MarkdownPastLimit) as error:
        note(f"a formula is shown as code, since it cannot be read: {error}")
        return f"`` {' '.join(latex.split())} ``"
    return text


def _without_html(text: str, note: Callable[[str], None]) -> str:
    def tag(match: re.Match[str]) -> str:
        closes, name = match[1], match[2].lower()
        if name == "img":
            return f"![{_attribute(match[3], 'alt')}](<{_attribute(match[3], 'src')}>)"
        if re.fullmatch("h[1-6]", name):
            return "\n\n" if closes else f"\n\n{'#' * int(name[1])} "
        if name in _SHOWN_AS_TYPED and not closes:
            note(f"HTML's `<{name}>` is shown as typed; write it in Markdown")
        return _IN_MARKDOWN.get(name, match[0])

    def anchor(match: re.Match[str]) -> str:
        target = _attribute(match[1], "href")
        return f"[{match[2]}](<{target}>)" if target else match[2]

    text = re.sub(r"(?i)<a(\s[^<>]*)>([^<>]*)</a>", anchor, text)
    # What is indented under a tag would be a listing once the tag has gone.
    text = re.sub(r"(?i)(<(?:div|p|center)\b[^<>]*>)\s+", r"\1", text)
    return _TAG.sub(tag, text)


def _attribute(attributes: str, name: str) -> str:
    match = re.search(rf"""(?i)\b{name}\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", attributes)
    return html.unescape(match[match.lastindex or 0]) if match else ""


def _address(notebook: Notebook, at: int, target: str, files: NotebookFiles) -> str | None:
    if target.startswith("attachment:"):
        name = unquote(target.removeprefix("attachment:"))
        return files.add_picture(name, (notebook.cells[at].attachments or {}).get(name, {}))
    if data := re.match(r"(?s)data:([\w/+]+);base64,(.*)", target):
        return files.add_picture("picture", {data[1]: data[2]})
    if target.startswith("#"):
        return target.lower().replace(" ", "-")  # Jupyter keeps a heading's capitals.
    if re.match(r"[A-Za-z][\w+.-]+:|//", target):
        return target.replace(" ", "%20")
    name, mark, fragment = unquote(target).partition("#")
    folder = notebook.path.parent
    file = attach(as_on_disk(folder, name), folder, name)
    if not file or may_hold_solutions(name, file.content):
        return None
    return files.add(name, file.content) + mark + quote(fragment)


def _refusal(text: str, path: Path) -> str | None:
    """Why a lesson could not hold this text, if so."""
    problems = Problems()
    with problems.gathering():
        parse_page(path, f"# Title\n\n{text}\n", Prose(path, path, {}), (), problems)
    return next((each.message for each in problems if each.severity == "error"), None)
