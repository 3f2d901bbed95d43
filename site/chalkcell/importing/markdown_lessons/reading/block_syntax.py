"""The other tools' blocks, as rules for the Markdown parser.

A block that holds others is one token with its text inside, since only its reader can tell whether
that text is Markdown, code or a secret. The plugins for these spellings parse it at once.
"""

import functools
import itertools
import re
from collections.abc import Iterator

from markdown_it import MarkdownIt, rules_block
from markdown_it.parser_block import RuleFuncBlockType
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import getLine
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote.index import footnote_def

from chalkcell.course.markdown.display_formulas import display_formulas_plugin
from chalkcell.course.markdown.formulas import formulas_plugin
from chalkcell.course.markdown.size_limits import MarkdownPastLimit, limits_plugin
from chalkcell.course.markdown.tables import tables_plugin
from chalkcell.course.markdown.tokens import first_character, push_text
from chalkcell.importing.markdown_lessons.source.attribute_list import IN_BRACES
from chalkcell.importing.markdown_lessons.source.source_dialect import WITH_PANDOC, SourceDialect

from .drawn_tables import COLUMN_RULE, GRID_BORDER, TABLE_EDGE

BLOCK_TAGS = (
    "div|details|summary|figure|figcaption|center|section|article|aside|p|blockquote|table|ul|ol|li"
    "|h[1-6]|hr|pre|script|style|template|iframe|video|audio|svg|form|object"
)
DIRECTIVE = re.compile(r"\{\s*([A-Za-z][\w:+.-]*)((?:[\s,][^{}]*)?)\}\s*(.*)")
MAX_LINES_SEARCHED = 500_000

_MAX_TABLE_LINES = 500
_INTERRUPTS = ["paragraph", "reference", "blockquote", "list"]
_FENCE = re.compile(r"(?:[-*+] +|\d+[.)] +)*(`{3,}(?=[^`]*$)|~{3,})(.*)")
_COLONS = re.compile(r"(:{3,})\s*(.*)")
_SLASHES = re.compile(r"(/{3,}) *([A-Za-z].*)")
_INDENTED = re.compile(r"""(?:!!!|\?\?\?\+?) *[\w"].*|===[+!]{0,2} +["'].*""")
_API_REFERENCE = re.compile(r"::: +\w+(?:\.\w+)+|#{1,6} +::: +[\w.]+")
_TAG = re.compile(rf"(?i)<(/?)({BLOCK_TAGS})(?![^\s>/])")
_CODE_OR_COMMENT = re.compile(
    r"(?s)\\.|(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)|<!--.*?(?:-->|(?P<open>\Z))"
)
_ONE_LINE = {
    "attribute_line": rf"\{{:.*\}}|{IN_BRACES}",
    "target": r"\([^()\n]{1,200}\)=",
    "cell_break": r"\+\+\+(?: *\{.*)?",
    "abbreviation": r"\*\[[^\]]+\]:.*",
    "contents": r"\[\[?(?:TOC|toc)\]\]?|\\(?:newpage|pagebreak|tableofcontents)|\. \. \.",
    "macro": r"\\(?:(?:re)?newcommand|DeclareMathOperator|def\\).*",
}


class UnclosedComment(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


@functools.cache
def block_parser(dialect: SourceDialect) -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable("table").disable(["inline", "html_block"])
    parser.use(formulas_plugin).use(limits_plugin).use(display_formulas_plugin)
    parser.use(tables_plugin).use(deflist_plugin)
    parser.normalizeLink = str  # type: ignore[method-assign, assignment]
    ruler = parser.block.ruler
    ruler.before("count_references", "footnote", footnote_def, {"alt": _INTERRUPTS[:2]})
    lines = _ONE_LINE | ({"comment_line": "%.*"} if dialect is SourceDialect.MYST else {})
    rules: dict[str, RuleFuncBlockType] = {
        **{kind: _one_line(kind, re.compile(pattern)) for kind, pattern in lines.items()},
        "indented": functools.partial(_indented, dialect is SourceDialect.MKDOCS),
        "colons": _between_colons,
        "slashes": _between_slashes,
        "element": _element,
        "caption": _caption,
        "comment": _comment,
        "grid": _grid,
        **({"spaced": _spaced} if dialect in WITH_PANDOC else {}),
    }
    for name, rule in rules.items():
        ruler.before("table", name, rule, {"alt": _INTERRUPTS})
    ruler.at("heading", _with_whole_comments(rules_block.heading), {"alt": _INTERRUPTS[:3]})
    ruler.at("lheading", _with_whole_comments(rules_block.lheading))
    ruler.at("paragraph", _with_whole_comments(rules_block.paragraph))
    return parser


def _opening(state: StateBlock, line: int) -> str:
    return getLine(state, line).rstrip() if first_character(state, line) else ""


def _push(state: StateBlock, kind: str, line: int, stop: int, info: str, is_closed: bool) -> None:
    """Its text ends before `stop`, which is the line of its closing mark if it has one."""
    token = state.push(kind, "", 0)
    token.content = state.getLines(line + 1, stop, state.sCount[line], False)
    token.info, token.meta["is_closed"], token.map = info, is_closed, [line, stop]
    state.line = stop + is_closed


def _one_line(kind: str, pattern: re.Pattern[str]) -> RuleFuncBlockType:
    def rule(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
        if not pattern.fullmatch(text := _opening(state, line)):
            return False
        if not silent:
            _push(state, kind, line, line + 1, text, is_closed=False)
            state.tokens[-1].meta["is_apart"] = not line or state.isEmpty(line - 1)
        return True

    return rule


def _caption(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    last = [] if silent else state.tokens[-2:]
    is_under_table = state.parentType == "table" or any(
        each.type in ("table_close", "spaced") or each.content.endswith("-+") for each in last
    )
    if not (is_under_table and (match := re.match("(?:Table)?: +(.*)", _opening(state, line)))):
        return False
    if not silent:
        _push(state, "caption", line, line + 1, match[1], is_closed=False)
    return True


def _grid(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Its lines make one paragraph, whatever stands in its cells or under it."""
    if silent or not GRID_BORDER.match(_opening(state, line)):
        return False
    lines = range(line, end)
    state.line = next((at for at in lines if _opening(state, at)[:1] not in ("+", "|")), end)
    push_text(state, state.getLines(line, state.line, state.sCount[line], False), line)
    return True


def _spaced(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    has_edges = bool(TABLE_EDGE.fullmatch(getLine(state, line)))
    head = [getLine(state, at) for at in range(line + 1, min(line + (5 if has_edges else 2), end))]
    if silent or not any(map(COLUMN_RULE.fullmatch, itertools.takewhile(bool, head))):
        return False
    ends = TABLE_EDGE if has_edges else re.compile(r"|:::.*")
    lines = range(line + 2, min(end, line + _MAX_TABLE_LINES))
    stop = next((at + has_edges for at in lines if ends.fullmatch(getLine(state, at))), None)
    if stop is None and (has_edges or lines.stop < end):
        return False
    text = state.getLines(line, stop or end, state.blkIndent, False)
    if re.search("<!--|:::|```|hidden", text):  # Cutting a secret into columns would show it.
        return False
    token = state.push("spaced", "", 0)
    state.line = stop or end
    token.content, token.map = text, [line, state.line]
    return True


def _indented(is_mkdocs: bool, state: StateBlock, line: int, end: int, silent: bool) -> bool:
    text = _opening(state, line)
    if not (_INDENTED.fullmatch(text) or (is_mkdocs and _API_REFERENCE.fullmatch(text))):
        return False
    if not silent:
        stop = line + 1
        while stop < end and (state.isEmpty(stop) or state.sCount[stop] > state.sCount[line] + 1):
            stop += 1
        _push(state, "indented", line, stop, text, is_closed=False)
    return True


def _lines_of_markup(state: StateBlock, start: int, end: int) -> Iterator[tuple[int, str]]:
    """Up to the end of the list item or quote. A line of code or of a comment comes as empty."""
    fence, in_comment = "", False
    for line in range(start, end):
        text = getLine(state, line).rstrip()
        if text and state.sCount[line] < state.blkIndent:
            return
        state.env["searched"] = state.env.get("searched", 0) + 1
        if state.env["searched"] > MAX_LINES_SEARCHED:
            message = f"finding the ends of boxes and tags takes over {MAX_LINES_SEARCHED:,} steps"
            raise MarkdownPastLimit(start + 1, message)
        is_markup, marks = not (fence or in_comment), _FENCE.match(text)
        if fence:
            fence = "" if marks and marks[1].startswith(fence) and not marks[2] else fence
        elif marks and not in_comment:
            fence, is_markup = marks[1], False
        else:
            in_comment = _leaves_comment_open("<!--" * in_comment + text)
        yield line, text if is_markup else ""


def _between_colons(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if not (opening := _COLONS.fullmatch(_opening(state, line))):
        return False
    if silent:
        return True
    words = opening[2].rstrip(": \t")
    if not words:  # It closes nothing.
        state.line = line + 1
        return True
    # MyST's are closed by as many colons, and Pandoc's by any that close nothing further in.
    by_length, depth, stop = bool(DIRECTIVE.fullmatch(words)), 1, line + 1
    for at, text in _lines_of_markup(state, line + 1, end):
        if (marks := _COLONS.fullmatch(text)) and by_length:
            is_level = state.sCount[at] < state.sCount[line] + 4
            depth -= not marks[2] and len(marks[1]) >= len(opening[1]) and is_level
        elif marks:
            depth += 1 if marks[2].strip(": \t") else -1
        stop = at + bool(depth)
        if not depth:
            break
    _push(state, "colons", line, stop, words, is_closed=not depth)
    return True


def _between_slashes(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if not (opening := _SLASHES.fullmatch(_opening(state, line))):
        return False
    if not silent:
        stop, is_closed = line + 1, False
        for at, text in _lines_of_markup(state, line + 1, end):
            is_closed = text == opening[1]
            stop = at + (not is_closed)
            if is_closed:
                break
        _push(state, "slashes", line, stop, opening[2], is_closed)
    return True


def _element(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Its token has the whole element, and in `rest` what follows it on its last line."""
    if not (tag := _TAG.match(_opening(state, line))):
        return False
    if silent:
        return True
    closing = None if tag[1] or tag[2].lower() == "hr" else _end_tag(state, line, end, tag[2])
    last, rest = closing or (line, "")
    token = state.push("element", tag[2].lower(), 0)
    text = state.getLines(line, last + 1, state.sCount[line], False).strip()
    token.content, token.map = text.removesuffix(rest), [line, last + 1]
    token.meta = {"is_closed": bool(closing), "rest": rest}
    state.line = last + 1
    return True


def _end_tag(state: StateBlock, start: int, end: int, name: str) -> tuple[int, str] | None:
    depth, tags = 0, re.compile(rf"(?i)`[^`]*`|(<{name}(?![^\s>/]))|(</{name}\s*>)")
    for line, text in _lines_of_markup(state, start, end):
        for tag in tags.finditer(text):
            depth += bool(tag[1]) - bool(tag[2])
            if not depth:
                return line, text[tag.end() :]
    return None


def _leaves_comment_open(text: str) -> bool:
    found = _CODE_OR_COMMENT.finditer(text) if "<!--" in text else ()
    return any(match["open"] is not None for match in found)


def _with_whole_comments(rule: RuleFuncBlockType) -> RuleFuncBlockType:
    """A comment that starts within a paragraph hides the next ones too, up to its end."""

    def whole(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        found = rule(state, line, end, silent)
        if found and not silent:
            _finish_comment(state)
        return found

    return whole


def _comment(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """One that starts a block. Within a paragraph, it must not cut that in two."""
    if silent or not (text := _opening(state, line)).startswith("<!--"):
        return False
    push_text(state, text, line)
    state.line = line + 1
    _finish_comment(state)
    return True


def _finish_comment(state: StateBlock) -> None:
    inline = state.tokens[-2]
    latest = inline.content
    while _leaves_comment_open(latest):
        lines = range(state.line, len(state.bMarks) - 1)
        last = next((at for at in lines if "-->" in getLine(state, at)), None)
        if last is None:
            raise UnclosedComment(state.line - 1)
        latest = getLine(state, last).partition("-->")[2]
        inline.content += "\n" * (last + 1 - state.line) + f"-->{latest}"
        state.line = last + 1
