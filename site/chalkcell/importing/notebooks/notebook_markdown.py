"""Jupyter's Markdown as a lesson's, with the pictures and files that it uses."""

import functools
import os
import re
from collections.abc import Callable
from urllib.parse import quote, unquote

from chalkcell.course.attachments import as_on_disk, attach
from chalkcell.course.lesson_text import parse_page
from chalkcell.course.markdown.equations import Notation
from chalkcell.course.markdown.prose import Prose
from chalkcell.importing.destination import Destination
from chalkcell.importing.lesson_markdown import fenced
from chalkcell.importing.linked_files import DATA_ADDRESS, LinkedFiles
from chalkcell.importing.moved_files import IMPORT_THE_FOLDER
from chalkcell.importing.secret_files import DATA_SUFFIXES, may_be_secret
from chalkcell.problems import Problems

from .notebook import Notebook
from .notebook_html import code_from_html, without_html
from .outline import CellPassage

_CODE = re.compile(r"(?ms)(^ {0,3}(```+|~~~+).*?(?:^ {0,3}\2|\Z)|(`+)[^`\n]+\3)")
# What readers are not to see. Such an element is taken to last until the last end tag of its kind.
_UNSEEN = re.compile(
    rf"{_CODE.pattern}|<!--.*?(?:-->|\Z)"
    r"|(?i:<(?P<tag>(?!img)\w+)(?=\s)[^<>]*?"
    r"(?:display: *none|visibility: *hidden|\shidden(?=[\s=>])"
    r"""|\sclass=["'](?:[\w -]{0,200} )?"""
    r"""(?:(?:instructor|teacher)s?(?:[-_](?:notes?|only))?|d-none)[ "'])"""
    r"(?:.*</(?P=tag)>|.*))"
)
_MATH = re.compile(
    r"(?s)\$\$(?P<display>[^$]+)\$\$"
    r"|(?P<wrapped>\$\s*)?(?P<environment>\\begin\{(?P<name>(?:equation|align|gather|eqnarray|multline)\*?)\}"
    r".{0,2000}?\\end\{(?P=name)\})(?(wrapped)\s*\$)"
    r"|(?m:^\$\n(?P<block>[^$]+)\n\$$)"
    r"|(?<!\\)\$(?P<inline>[^$\n]+)\$"
)
_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\((<[^<>]+>|[^()\"]+?)( +\"[^\"]*\")?\)(\{width=\w+%?\})?")
_KEPT_APART = re.compile("\0(\\d+)\0")  # No cell has that character.


class NotebookProse:
    """For one notebook, in order, since a formula may use the macros of those above."""

    def __init__(
        self,
        notebook: Notebook,
        files: LinkedFiles,
        destination: Destination,
        is_private: Callable[[str], bool],
    ) -> None:
        self._notebook, self._files = notebook, files
        self._destination, self._is_private = destination, is_private
        self._notation = Notation()

    def text_of(self, passage: CellPassage) -> str:
        note, apart = functools.partial(self._notebook.note, passage.at), list[str]()

        def keep_apart(text: str) -> str:
            apart.append(text)
            return f"\0{len(apart) - 1}\0"

        text = _UNSEEN.sub(lambda match: match[1] or "", passage.source)
        if text != passage.source:
            note("a comment or hidden HTML was left out")
        text = code_from_html(_CODE.sub(lambda match: keep_apart(match[0]), text))
        text = _CODE.sub(lambda match: keep_apart(match[0]), text)
        text = _MATH.sub(lambda match: self._formula(passage, match, keep_apart), text)
        text = _LINK.sub(functools.partial(self._link, passage), without_html(text, note))
        text = re.sub(r"\n(?:[ \t]*\n){2,}", "\n\n", text)
        while _KEPT_APART.search(text):
            text = _KEPT_APART.sub(lambda match: apart[int(match[1])], text)
        text = text.strip("\n").rstrip()
        if cause := self._refusal(text):
            note(f"it is shown as plain text, since {cause}")
            return fenced(text, "text")
        return text

    def _prose(self) -> Prose:
        path = self._notebook.path
        return Prose(path, path, {}, notation=self._notation)

    def _formula(
        self, passage: CellPassage, match: re.Match[str], keep: Callable[[str], str]
    ) -> str:
        if latex := match["inline"]:
            # Jupyter takes `$ x $` for math. With a space only at the end, it is two prices.
            if not latex.strip() or (latex[-1] == " " != latex[0] and "\\" not in latex):
                return match[0]
            text = f"${latex.strip()}$"
        else:
            latex = match["display"] or match["environment"] or match["block"]
            latex = re.sub(r"\n\s*\n", "\n", latex)
            text = f"$${latex.replace('{eqnarray', '{align')}$$"
        prose = self._prose()
        for _, message, severity in prose.parse(text, inline=True, lesson=True)[1]:
            if severity == "error" and "ref{" not in latex:  # Its label may be in another cell.
                cause = message.removeprefix("this formula cannot be read: ").partition("; ")[0]
                cause = f"a formula is shown as code, since it cannot be read: {cause}"
                self._notebook.note(passage.at, cause)
                return keep(f"`` {' '.join(latex.split())} ``")
        self._notation = Notation(prose.notation.macros)
        return keep(text)

    def _link(self, passage: CellPassage, match: re.Match[str]) -> str:
        target = match[3].strip().strip("<>")
        if address := self._address(passage, target):
            return f"{match[1]}[{match[2]}]({address}{match[4] or ''}){match[5] or ''}"
        return match[2]

    def _address(self, passage: CellPassage, target: str) -> str:
        """Empty, with a note, if it leads nowhere in the course."""
        if target.startswith("attachment:"):
            name = unquote(target.removeprefix("attachment:"))
            bundle = (passage.cell.attachments or {}).get(name, {})
            return self._files.add_picture(name, bundle) or self._lost(passage, target)
        if data := DATA_ADDRESS.match(target):
            return self._files.add_picture("picture", {data[1]: data[2]}) or self._lost(
                passage, target
            )
        if target.startswith("#"):
            return target.lower().replace(" ", "-")  # Jupyter keeps a heading's capitals.
        if re.match(r"[A-Za-z][\w+.-]+:|//", target):
            return target.replace(" ", "%20")
        name, mark, fragment = unquote(target).replace("\0", "").partition("#")
        folder = self._notebook.path.parent
        if address := self._destination.link_to(folder / name):
            return address + mark + quote(fragment)
        # The notebooks of a folder often share their pictures and data.
        is_shared = name.lower().endswith(DATA_SUFFIXES)
        path, root = (
            as_on_disk(folder, name),
            (is_shared and self._destination.source_folder) or folder,
        )
        if not (file := attach(path, root, name)):
            is_further_up = name.startswith("../") and os.path.isfile(path)
            advice = IMPORT_THE_FOLDER if is_shared else "if learners may see it, copy it yourself"
            return self._lost(passage, target, advice * is_further_up)
        # A folder's import has made lessons of the pages that learners may see.
        is_alone = not self._destination.source_folder
        is_secret = may_be_secret(path, file.content, self._notebook.path, takes_pages=is_alone)
        if is_secret or self._is_private(name):
            advice = "it may hold what learners should not see; if they may, copy it yourself"
            return self._lost(passage, target, advice)
        self._files.linked.add(name)
        return self._files.add(name, file.content) + mark + quote(fragment)

    def _lost(self, passage: CellPassage, target: str, advice: str = "") -> str:
        cause = f"`{target[:60]}` could not be copied, so only the text of its link is kept"
        self._notebook.note(passage.at, cause, advice)
        return ""

    def _refusal(self, text: str) -> str | None:
        """Why a lesson could not hold this text, if so."""
        problems, page = Problems(), f"# Title\n\n{text}\n"
        with problems.gathering():
            parse_page(self._notebook.path, page, self._prose(), (), problems)
        return next((each.message for each in problems if each.severity == "error"), None)
