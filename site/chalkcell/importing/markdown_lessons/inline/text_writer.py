"""Writes a source's running text as a lesson's."""

import re
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.token import Token

from chalkcell.course.markdown.size_limits import MAX_PARAGRAPH_CHARACTERS
from chalkcell.importing.markdown_lessons.blocks import Block, FootnoteBlock, ParagraphBlock
from chalkcell.importing.markdown_lessons.source.attribute_list import AttributeList
from chalkcell.importing.markdown_lessons.source_document import SourceDocument
from chalkcell.importing.notes import SourcePlace
from chalkcell.problems import Refused

from .lesson_formulas import LessonFormulas, as_code
from .source_links import LinkEnd, SourceLinks

_MAX_DEPTH = 10
_MAX_PIECES = 200_000
_SIZE = re.compile(r"\d{1,5}(?:\.\d{1,5})?(?:%|px|r?em|cm|mm|in|pt)?")


class TextWriter:
    def __init__(
        self,
        document: SourceDocument,
        parser: MarkdownIt,
        links: SourceLinks,
        formulas: LessonFormulas,
    ) -> None:
        self.document, self.reading = document, document.reading
        self.links, self.formulas = links, formulas
        self.place = SourcePlace(self.reading.path)  # Of what is being written.
        self.footnotes: list[FootnoteBlock] = []  # In the order of their marks.
        self._parser = parser
        self._depth = self._pieces = 0
        self._in_label = False

    def write(self, text: str, place: SourcePlace) -> str:
        if len(text) > MAX_PARAGRAPH_CHARACTERS:
            message = f"this text is over {MAX_PARAGRAPH_CHARACTERS:,} characters, the limit"
            raise Refused(place.problem(message))
        self.place = place
        return self.nested(text).strip()

    def nested(self, text: str) -> str:
        """For what stands within the text that is being written."""
        self._pieces += 1
        if self._depth > _MAX_DEPTH or self._pieces > _MAX_PIECES:
            message = "markup nests too deep here; does a substitution stand for itself?"
            raise Refused(self.place.problem(message))
        self._depth += 1
        written = self._joined(
            self._parser.inline.parse(text, self._parser, self.reading.parser_state, [])
        )
        self._depth -= 1
        return written

    def label(self, text: str) -> str:
        """For a link or a picture, within which there can be no link."""
        before, self._in_label = (self.place, self._in_label), True
        written = " ".join(self.nested(text).split())
        self.place, self._in_label = before
        return written

    def note(self, cause: str, advice: str = "") -> None:
        self.reading.notes.add(self.place, cause, advice)

    def hide(self, what: str) -> str:
        self.reading.hide(self.place, what)
        return ""

    def link(self, text: str, end: LinkEnd | None) -> str:
        """`text` is written already. With none, the link shows what it leads to."""
        if self._in_label or not end:
            return text
        return f"[{text or end.number or self.label(end.title)}]({_address(end.address)})"

    def picture(self, target: str, alt: str, given: AttributeList) -> str:
        if given.hides:
            return self.hide("a hidden picture")
        if re.search("#(?:only-dark|gh-dark-mode-only)$", target) or "only-dark" in given.classes:
            self.note("a picture's version for dark pages was left out")
            return ""
        alt = self.label(given["fig-alt"] or given["alt"] or alt)
        alt = alt if alt.count("[") == alt.count("]") else re.sub(r"(?<!\\)([\[\]])", r"\\\1", alt)
        if not (address := self.links.picture(target, self.place)):
            return alt
        sizes = [(key, given[key].replace(" ", "")) for key in ("width", "height")]
        size = next((f"{{{key}={value}}}" for key, value in sizes if _SIZE.fullmatch(value)), "")
        return f"![{alt}]({_address(address)}){size}"

    def footnote(self, note: FootnoteBlock) -> str:
        if self._in_label:
            return ""
        if note not in self.footnotes:
            self.footnotes.append(note)
        return f"[^{self.footnotes.index(note) + 1}]"

    def footnote_of(self, text: str) -> str:
        children: list[Block] = [ParagraphBlock(self.place, text)]
        return self.footnote(FootnoteBlock(self.place, children, ""))

    def _joined(self, tokens: list[Token]) -> str:
        parts: list[str] = []
        opened: list[tuple[Token, int]] = []
        for token in tokens:
            start, typed = self.place, token.content
            given = token.meta.get("attributes") or AttributeList()
            if token.type == "link_open":
                opened.append((token, len(parts)))
            elif token.type == "link_close":
                opening, at = opened.pop()
                text, parts[at:] = "".join(parts[at:]), []
                parts.append(
                    self.hide("a hidden link") if given.hides else self._link(opening, text)
                )
            elif token.type == "form":
                typed = token.meta["match"][0]
                parts.append(token.meta["form"].rewrite(self, token.meta["match"]))
            else:
                parts.append(self._piece(token, given))
            self.place = replace(start, line=start.line + typed.count("\n"))
        return "".join(parts)

    def _link(self, opening: Token, text: str) -> str:
        target = str(opening.attrs["href"])
        end = None if self._in_label else self.links.link(target, self.place)
        if opening.markup == "autolink":
            if end and end.address == target:
                return f"<{text}>"
            text = "" if end else text
        if end and end.number:
            text = re.sub(r"%s|\{number\}", end.number.rpartition(" ")[2], text)
        return self.link(text, end) or ("" if end else target.lstrip("#"))

    def _piece(self, token: Token, given: AttributeList) -> str:
        if token.type == "image":
            return self.picture(str(token.attrs["src"]), token.content, given)
        if token.type == "code_inline":
            return self.hide("hidden text") if given.hides else as_code(token.content)
        if token.type.startswith("math_inline"):
            return self.formulas.inline(token.content, self.place)
        return token.content


def _address(address: str) -> str:
    address = address.replace("<", "%3C").replace(">", "%3E").replace("\n", "")
    return f"<{address}>" if re.search(r"[\s()]", address) else address
