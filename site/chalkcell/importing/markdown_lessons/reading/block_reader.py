"""Turns the parser's tokens into blocks."""

import re
from collections.abc import Callable, Iterator

from markdown_it.tree import SyntaxTreeNode

from chalkcell.course.markdown.size_limits import MarkdownPastLimit
from chalkcell.importing.markdown_lessons.blocks import (
    Block,
    Divider,
    FootnoteBlock,
    HeadingBlock,
    LabelBlock,
    ListBlock,
    ParagraphBlock,
    Parent,
    QuoteBlock,
    TableBlock,
)
from chalkcell.importing.markdown_lessons.source.attribute_list import (
    HIDING_TAG,
    AttributeList,
    split_attributes,
)
from chalkcell.importing.markdown_lessons.source.source_dialect import WITH_PANDOC, SourceDialect
from chalkcell.importing.markdown_lessons.source.source_text import SourceText
from chalkcell.importing.notes import SourcePlace
from chalkcell.problems import Refused

from . import code_fences
from .block_syntax import DIRECTIVE, UnclosedComment, block_parser
from .box_names import kind_and_title, named_box
from .classed_blocks import classed, div, hide_classed
from .drawn_tables import GRID_BORDER, grid_table, spaced_table
from .html_blocks import apart, element_blocks
from .mkdocs_blocks import indented_blocks, slashed_blocks
from .myst_blocks import directive_blocks
from .myst_directive import MystDirective
from .neighbours import with_neighbours_joined
from .paragraphs import paragraph_blocks
from .source_reading import TABLE, SourceReading

_Attributed = tuple[SyntaxTreeNode, AttributeList]

_ALERT = re.compile(r"\[!(\w[\w -]*)\]([+-]?) *(.*)\n?")  # As on GitHub.
_LIVE_CLASS = re.compile(r"(?:\{ *\.)?(pyodide|webr)\b([^{}]*)\}?")  # As good as `{pyodide}`.
_KRAMDOWN_LANGUAGE = re.compile(r"language-.+|python|bash|r|sql|output|error")


def read_blocks(reading: SourceReading, source: SourceText) -> list[Block]:
    try:
        tokens = block_parser(reading.dialect).parse(f"{source.text}\n", reading.parser_state)
    except MarkdownPastLimit as limit:
        raise Refused(source.at(limit.line - 1).problem(str(limit))) from None
    except UnclosedComment as comment:
        message = "a comment is never closed; end it with `-->`, or put `<!--` in backticks"
        raise Refused(source.at(comment.line).problem(message)) from None
    return _TokenReader(reading, source).children(SyntaxTreeNode(tokens))


class _TokenReader:
    def __init__(self, reading: SourceReading, source: SourceText) -> None:
        self._reading, self._source = reading, source

    def children(self, parent: SyntaxTreeNode) -> list[Block]:
        blocks: list[Block] = []
        for node, given in self._shown(_with_attributes(parent.children)):
            if given.hides:
                hide_classed(self._reading, self._place(node), given)
            elif node.type == "caption" and blocks:
                caption, its = split_attributes(node.info)
                table = blocks.pop()
                blocks += self._reading.figure(table.place, [table], caption, its.id, TABLE)
            else:
                blocks += [LabelBlock(self._place(node), given.id)] if given.id else []
                blocks += self._blocks(node, self._place(node), given)
        return with_neighbours_joined(blocks)

    def _shown(self, nodes: list[_Attributed]) -> Iterator[_Attributed]:
        """Without a cell of text or a section that its first line hides."""
        ends: Callable[[SyntaxTreeNode], bool] | None = None
        for node, given in nodes:
            if ends and not ends(node):
                continue
            if ends := _end_of_hidden(node):
                self._reading.hide(self._place(node), "a hidden section or cell of text")
            else:
                yield node, given

    def _place(self, node: SyntaxTreeNode) -> SourcePlace:
        return self._source.at(node.map[0] if node.map else 0)

    def _body(self, node: SyntaxTreeNode) -> SourceText:
        return self._source.part(
            node.content.removesuffix("\n"), node.map[0] + 1 if node.map else 0
        )

    def _blocks(
        self, node: SyntaxTreeNode, place: SourcePlace, given: AttributeList
    ) -> list[Block]:
        reading = self._reading
        match node.type:
            case "paragraph" if GRID_BORDER.match(_text_of(node)):
                return grid_table(reading, place, _text_of(node))
            case "paragraph":
                return paragraph_blocks(reading, place, node.children[0].content)
            case "spaced":
                return spaced_table(place, node.content)
            case "heading":
                text, its = split_attributes(node.children[0].content)
                labels = [LabelBlock(place, its.id)] if its.id else []
                return [*labels, HeadingBlock(place, int(node.tag[1]), text)] if text else []
            case "blockquote":
                return self._quote(node, place, given)
            case "bullet_list" | "ordered_list":
                items: list[Block] = [Parent(place, self.children(item)) for item in node.children]
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                texts = [each for item in node.children for each in item.children]
                is_tight = all(each.hidden for each in texts if each.type == "paragraph")
                return [ListBlock(place, items, start, is_tight)]
            case "dl":
                return self._definitions(node, place)
            case "table":
                rows = [row.children for part in node.children for row in part.children]
                cells = [[cell.children[0].content for cell in row] for row in rows]
                styles = [str(cell.attrs.get("style", "")).partition(":")[2] for cell in rows[0]]
                return [TableBlock(place, cells, styles)]
            case "footnote_reference":
                return [FootnoteBlock(place, self.children(node), node.meta["label"])]
            case "fence" | "code_block":
                return self._fence(node, place, given)
            case "colons":
                return self._between_colons(node, place)
            case "indented":
                return indented_blocks(reading, place, node.info, self._body(node))
            case "slashes":
                body = self._body(node)
                return slashed_blocks(reading, place, node.info, body, node.meta["is_closed"])
            case "element":
                return self._element(node)
            case "math_block":
                return [ParagraphBlock(place, f"$${node.content}$$")]
            case "amsmath":
                return [ParagraphBlock(place, f"$$\n{node.content}\n$$")]
            case "macro":
                return [ParagraphBlock(place, f"$${node.info}$$")]
            case "target":
                return [LabelBlock(place, node.info[1:-2])]
            case "hr":
                return [Divider(place)]
            case "comment_line":
                return reading.hide(place, "a comment")
            case "abbreviation":
                return reading.leave_out(
                    place, "the meaning of an abbreviation", "say it in the text"
                )
        return []  # A table of contents or a page break, which a lesson does not need.

    def _quote(self, node: SyntaxTreeNode, place: SourcePlace, given: AttributeList) -> list[Block]:
        last = node.children[-1] if node.children else None
        if last and last.type == "attribute_line" and not given.classes:
            # Authors often give this line one `>` too many.
            inner = AttributeList.read(last.info)
            before = last.previous_sibling
            if (inner.hides or _names_a_box(inner)) and before and before.type != "blockquote":
                given = inner
        if given.hides:
            return hide_classed(self._reading, place, given)
        first = node.children[0] if node.children else None
        text = first.children[0].token if first and first.type == "paragraph" else None
        if text and (alert := _ALERT.match(text.content)):
            names, text.content = alert[1].lower().split(), text.content[alert.end() :]
            if (given := AttributeList(classes=tuple(names))).hides:
                return hide_classed(self._reading, place, given)
            children = self.children(node)
            return [named_box(self._reading, place, names[0], alert[3], children, bool(alert[2]))]
        children = self.children(node)
        if _names_a_box(given):
            return classed(self._reading, place, given, children)
        return [QuoteBlock(place, children)]

    def _definitions(self, node: SyntaxTreeNode, place: SourcePlace) -> list[Block]:
        items: list[Block] = []
        labels: list[Block] = []
        content: list[Block] = []
        for part in node.children:
            if part.type == "dt":
                term, given = split_attributes(part.children[0].content)
                anchors = re.findall(r"\{:? ?#([\w-]+)", term)
                labels += [LabelBlock(place, name, term) for name in [given.id or term, *anchors]]
                content = [ParagraphBlock(self._place(part), f"**{term}**")]
                items.append(Parent(place, content))
                continue
            blocks = self.children(part)
            term_block = content[0] if len(content) == 1 else None
            if (
                isinstance(term_block, ParagraphBlock)
                and blocks
                and isinstance(blocks[0], ParagraphBlock)
            ):
                term_block.text += f": {blocks[0].text}"
                blocks = blocks[1:]
            content += blocks
        return [*labels, ListBlock(place, items)]

    def _fence(self, node: SyntaxTreeNode, place: SourcePlace, given: AttributeList) -> list[Block]:
        reading, info, body = self._reading, node.info.strip(), self._body(node)
        if node.type == "code_block":
            body = self._source.part(body.text, node.map[0] if node.map else 0)
        if language := next(filter(_KRAMDOWN_LANGUAGE.fullmatch, given.classes), None):
            return [code_fences.code_block(place, body.text, language)]
        if info == "math":
            return [ParagraphBlock(place, f"$$\n{body.text}\n$$")]
        if reading.dialect is SourceDialect.QUARTO and (live := _LIVE_CLASS.fullmatch(info)):
            return code_fences.cell(reading, place, live[1], live[2], body)
        if not (heading := DIRECTIVE.fullmatch(info)):
            return code_fences.listing_blocks(reading, place, info, body)
        name = heading[1].lower()
        if name in code_fences.CELL_LANGUAGES or reading.dialect in WITH_PANDOC:
            return code_fences.cell(reading, place, name, heading[2], body)
        return directive_blocks(reading, MystDirective.read(place, heading, body, is_closed=True))

    def _between_colons(self, node: SyntaxTreeNode, place: SourcePlace) -> list[Block]:
        reading, body, is_closed = self._reading, self._body(node), node.meta["is_closed"]
        if not is_closed:
            cause = "a box is never closed, so it holds all that follows"
            reading.notes.add(place, cause, "move its last `:::` up to where it should end")
        heading = DIRECTIVE.fullmatch(node.info)
        if heading and reading.dialect not in WITH_PANDOC and "=" not in heading[2]:
            return directive_blocks(reading, MystDirective.read(place, heading, body, is_closed))
        name, _, title = node.info.partition(" ")
        given = AttributeList.read(node.info)
        if "{" not in node.info and title:  # As in VuePress and Docusaurus, or a lesson here.
            given = AttributeList(classes=(name.lower(),), values={"title": title.strip()})
        return div(reading, place, given, body, is_closed)

    def _element(self, node: SyntaxTreeNode) -> list[Block]:
        first, stop = node.map or (0, 1)
        element = self._source.part(node.content, first)
        blocks = element_blocks(self._reading, node.tag, element, node.meta["is_closed"])
        if rest := node.meta["rest"].strip():
            blocks += self._reading.blocks(SourceText(apart(rest), [self._source.at(stop - 1)]))
        return blocks


def _end_of_hidden(start: SyntaxTreeNode) -> Callable[[SyntaxTreeNode], bool] | None:
    """If it starts something hidden: what tells the first block after that."""
    text = _text_of(start)
    if start.type == "cell_break" and HIDING_TAG.search(start.info):
        return lambda node: node.type == "cell_break" or _text_of(node).startswith("{code-cell")
    if text.startswith("<!-- #region") and HIDING_TAG.search(text):  # Of Jupytext.
        return _follows_region
    given = split_attributes(text)[1] if start.type == "heading" else AttributeList()
    if given.hides or given["visibility"] == "hidden":
        return lambda node: node.type == "heading" and node.tag <= start.tag
    return None


def _follows_region(node: SyntaxTreeNode) -> bool:
    """The mark at its end has no blank line above it, and so is part of the block before."""
    before = node.previous_sibling
    texts = (each.content for each in before.walk() if each.type == "inline") if before else ()
    return any("<!-- #endregion" in text for text in texts)


def _text_of(node: SyntaxTreeNode) -> str:
    if node.type in ("paragraph", "heading"):
        return node.children[0].content
    return node.info if node.type == "fence" else ""


def _names_a_box(given: AttributeList) -> bool:
    return any(map(kind_and_title, given.classes))


def _with_attributes(nodes: list[SyntaxTreeNode]) -> list[_Attributed]:
    """A line of attributes belongs to the block that it touches, and first to the one above."""
    found: list[tuple[SyntaxTreeNode, str]] = []
    waiting = ""
    for at, node in enumerate(nodes):
        if node.type != "attribute_line":
            found.append((node, waiting))
            waiting = ""
            continue
        following = nodes[at + 1].map if at + 1 < len(nodes) else None
        touches_next = following and node.map and following[0] == node.map[1]
        if found and not (node.meta["is_apart"] and touches_next):
            found[-1] = found[-1][0], f"{found[-1][1]} {node.info}"
        else:
            waiting += f" {node.info}"
    return [(node, AttributeList.read(text)) for node, text in found]
