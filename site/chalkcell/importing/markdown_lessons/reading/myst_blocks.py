"""The directives of MyST, sphinx-design, sphinx-exercise and sphinx-proof."""

import csv
import re
from collections.abc import Callable

from chalkcell.importing.markdown_lessons.blocks import (
    Block,
    BoxBlock,
    Gate,
    LabelBlock,
    ListBlock,
    ParagraphBlock,
    Parent,
    QuoteBlock,
    TableBlock,
    walk_blocks,
)
from chalkcell.importing.markdown_lessons.source.attribute_list import AttributeList
from chalkcell.importing.markdown_lessons.source.source_text import SourceText

from . import myst_code
from .box_names import kind_and_title
from .code_fences import listing_blocks
from .myst_directive import MystDirective
from .source_reading import TABLE, SourceReading, split_caption

_Reader = Callable[[SourceReading, MystDirective], list[Block]]
_UNTITLED = "note tip hint warning important caution attention danger error seealso".split()


def directive_blocks(reading: SourceReading, directive: MystDirective) -> list[Block]:
    place, name = directive.place, directive.name
    if AttributeList(classes=(name, *directive.classes)).hides:
        return reading.hide(place, "a hidden box or comment", is_closed=directive.is_closed)
    read = _READERS.get(name.removeprefix("prf:"))
    if not read and (name.startswith("prf:") or kind_and_title(name)):
        read = _admonition
    if not read:  # It might show its text to teachers alone.
        return reading.leave_out(place, f"`{{{name}}}` has no counterpart here, and")
    blocks = read(reading, directive)
    if directive.label and blocks and not isinstance(blocks[0], LabelBlock):
        title = getattr(blocks[0], "title", "")
        return [LabelBlock(place, directive.label, title), *blocks]
    return blocks


def _is_folded(directive: MystDirective) -> bool:
    return bool({"dropdown", "toggle"}.intersection(directive.classes))


def _admonition(reading: SourceReading, directive: MystDirective) -> list[Block]:
    place, name, argument, body = (
        directive.place,
        directive.name,
        directive.argument,
        directive.body,
    )
    found = next(filter(None, map(kind_and_title, [*directive.classes[::-1], name])), None)
    kind, title = (found[0], reading.words.say(found[1])) if found else ("example", "")
    labels: list[Block] = []
    if name.startswith("prf:"):
        title = reading.words.say(name[4:].capitalize())
        if name != "prf:proof" and not directive.has("nonumber"):
            labels, title = reading.numbered(
                place, name[4:].capitalize(), directive.label, argument
            )
    elif name.startswith(("version", "deprecated")):
        title = f"{title} {argument}"
    elif name == "admonition" or (body.text.strip() and _takes_title(reading, directive)):
        title = argument or title
    elif argument:  # Sphinx takes it for the start of the text.
        body = SourceText(f"{argument}\n{body.text}", [place, *body.places])
    if kind == "hint" and not _is_folded(directive):  # MyST shows a hint at once.
        kind, title = "tip", title or reading.words.say("Hint")
    return [*labels, BoxBlock(place, reading.blocks(body), kind, title, _is_folded(directive))]


def _takes_title(reading: SourceReading, directive: MystDirective) -> bool:
    is_sphinx = not (reading.project.config and reading.project.config.name == "myst.yml")
    return not (is_sphinx and directive.name in _UNTITLED) or directive.body.text.startswith("\n")


def _box(kind: str) -> _Reader:
    def read(reading: SourceReading, directive: MystDirective) -> list[Block]:
        body, title = directive.body, directive.argument
        if "card" in directive.name:  # These lines part its header and its footer from its text.
            body = body.part(re.sub(r"(?m)^(\^{3,}|\+{3,}) *$", "", body.text), 0)
            if directive["link"]:
                title = f"[{title}](<{directive['link']}>)"
        return [BoxBlock(directive.place, reading.blocks(body), kind, title)]

    return read


def _content(reading: SourceReading, directive: MystDirective) -> list[Block]:
    is_classed = directive.name in ("div", "container")
    if is_classed and AttributeList.read(directive.argument).hides:
        return reading.hide(
            directive.place, "a hidden box or comment", is_closed=directive.is_closed
        )
    return reading.blocks(directive.body)


def _conditional(reading: SourceReading, directive: MystDirective) -> list[Block]:
    if re.fullmatch(r"(\w+ or )*(builder_|format_)?html( or \w+)*|not latex", directive.argument):
        return reading.blocks(directive.body)
    what = "text under a condition"
    return reading.hide(directive.place, what, is_closed=directive.is_closed)


def _exercise(reading: SourceReading, directive: MystDirective) -> list[Block]:
    place, label, title = directive.place, directive.label, directive.argument
    labels: list[Block] = []
    name = title or reading.words.say("the exercise")
    if is_hidden := directive.has("hidden"):
        name = ""
    elif not directive.has("nonumber") and directive["enumerated"] != "false":
        name = reading.next_number("Exercise")
        labels = [LabelBlock(place, label, title, name)] if label else []
        title = reading.titled(name, title)
    reading.exercise_names[label] = reading.exercise_names.get(label, name) if name else ""
    box = BoxBlock(place, [], "exercise", title, _is_folded(directive))
    return labels + _filled(reading, directive, box, is_hidden)


def _solution(reading: SourceReading, directive: MystDirective) -> list[Block]:
    exercise = reading.exercise_names.get(directive.argument) if directive.argument else None
    is_hidden = directive.has("hidden") or reading.settings.is_on("hide_solutions")
    title = reading.words.say("Solution to {exercise}", exercise=exercise) if exercise else ""
    box = BoxBlock(directive.place, [], "solution", title)
    return _filled(reading, directive, box, is_hidden or exercise == "")


def _filled(
    reading: SourceReading, directive: MystDirective, box: BoxBlock, is_hidden: bool
) -> list[Block]:
    if is_hidden:
        reading.hide(box.place, f"a hidden {box.kind}", is_closed=directive.is_closed)
    else:
        box.children = reading.blocks(directive.body)
    if directive.name.endswith("-start"):
        return [Gate(box.place, box, is_hidden)]
    return [] if is_hidden else [box]


def _picture(directive: MystDirective, alt: str) -> ParagraphBlock:
    sizes = [f'{key}="{directive[key]}"' for key in ("width", "height") if directive[key]]
    described = (directive["alt"] or alt).replace('"', '\\"')
    attributes = " ".join([f'alt="{described}"', *sizes])
    return ParagraphBlock(directive.place, f"![](<{directive.argument}>){{{attributes}}}")


def _figure(reading: SourceReading, directive: MystDirective) -> list[Block]:
    blocks = reading.blocks(directive.body)
    if directive.name == "figure-md" or not directive.argument:
        caption, blocks = split_caption(blocks, -1)
        return reading.figure(
            directive.place, blocks, caption, directive.label or directive.argument
        )
    caption, legend = split_caption(blocks, 0)
    shown: list[Block] = [_picture(directive, caption)]
    return reading.figure(directive.place, shown, caption, directive.label) + legend


def _formula(reading: SourceReading, directive: MystDirective) -> list[Block]:
    latex = f"{directive.argument}\n{directive.body.text}".strip()
    label = f" ({directive.label})" if directive.label else ""
    return [ParagraphBlock(directive.place, f"$$\n{latex}\n$${label}")]


def _table(reading: SourceReading, directive: MystDirective) -> list[Block]:
    place, body = directive.place, directive.body
    if directive.name == "csv-table":
        if directive["file"]:
            body = reading.include(directive["file"], [reading.path.parent], place) or body
        lines = filter(str.strip, [directive["header"], *body.text.split("\n")])
        try:
            rows = list(csv.reader(lines, skipinitialspace=True))
        except csv.Error:
            rows = []
    else:
        blocks = reading.blocks(body)
        if directive.name == "table":
            return reading.figure(place, blocks, directive.argument, directive.label, TABLE)
        if not (rows := _rows(blocks)):
            reading.notes.add(place, "a table whose cells hold more than text is shown as a list")
            return blocks
    if not rows:
        return reading.leave_out(place, "a table that cannot be read")
    has_header = directive["header"] or directive["header-rows"] not in ("", "0")
    table = TableBlock(place, rows if has_header else [[], *rows])
    return reading.figure(place, [table], directive.argument, directive.label, TABLE)


def _rows(blocks: list[Block]) -> list[list[str]]:
    def items(blocks: list[Block]) -> list[Parent]:
        lists = [block for block in blocks if isinstance(block, ListBlock)]
        return [item for each in lists for item in each.children if isinstance(item, Parent)]

    def texts(cell: Parent) -> list[str]:
        return [
            each.text for each in walk_blocks(cell.children) if isinstance(each, ParagraphBlock)
        ]

    if any(type(each) not in (ListBlock, Parent, ParagraphBlock) for each in walk_blocks(blocks)):
        return []
    return [["<br>".join(texts(cell)) for cell in items(row.children)] for row in items(blocks)]


def _glossary(reading: SourceReading, directive: MystDirective) -> list[Block]:
    text = re.sub(r"(?m)^([^\s:].*\n) +", r"\1: ", directive.body.text)
    return reading.blocks(directive.body.part(text, 0))


def _raw(reading: SourceReading, directive: MystDirective) -> list[Block]:
    return listing_blocks(
        reading, directive.place, f"{{={directive.argument or 'text'}}}", directive.body
    )


def _link(reading: SourceReading, directive: MystDirective) -> list[Block]:
    address, text = directive.argument, " ".join(directive.body.text.split())
    if directive.name == "youtube" and "/" not in address:
        address = f"https://www.youtube.com/watch?v={address}"
    if not directive.name.startswith("button"):
        reading.notes.add(directive.place, "a video or an embedded page is now a link to it")
    return [ParagraphBlock(directive.place, f"[{text or address}](<{address}>)")]


def _navigation(reading: SourceReading, directive: MystDirective) -> list[Block]:
    what = "a table of contents, an index or other navigation"
    return reading.leave_out(directive.place, what, "the site makes its own")


def _for_each(names: str, read: _Reader) -> dict[str, _Reader]:
    return dict.fromkeys(names.split(), read)


_READERS: dict[str, _Reader] = {
    **_for_each("code code-block sourcecode", myst_code.code_listing),
    **_for_each("doctest testcode testoutput testsetup testcleanup", myst_code.doctest),
    **_for_each("include literalinclude", myst_code.included),
    **_for_each("dropdown toggle", _box("details")),
    **_for_each("tab-item tabbed tab group-tab", _box("tab")),
    **_for_each("tab-set tabs", _box("tabs")),
    **_for_each("margin sidebar aside topic", _box("note")),
    **_for_each("card grid-item-card", _box("example")),
    **_for_each("div container grid grid-item card-carousel compound hlist", _content),
    **_for_each("only ifconfig", _conditional),
    **_for_each("exercise exercise-start", _exercise),
    **_for_each("solution solution-start", _solution),
    **_for_each("exercise-end solution-end", lambda _, end: [Gate(end.place, None)]),
    **_for_each("figure figure-md", _figure),
    **_for_each("table list-table csv-table", _table),
    **_for_each("iframe youtube video button-link button-ref", _link),
    **_for_each("toctree tableofcontents contents toc index meta", _navigation),
    **_for_each(
        "epigraph pull-quote blockquote highlights",
        lambda reading, quote: [QuoteBlock(quote.place, reading.blocks(quote.body))],
    ),
    **_for_each(
        "mermaid graphviz",
        lambda reading, its: listing_blocks(reading, its.place, its.name, its.body),
    ),
    "code-cell": myst_code.code_cell,
    "tab-set-code": myst_code.tabs_of_code,
    "image": lambda _, image: [_picture(image, "")],
    "rubric": lambda _, rubric: [ParagraphBlock(rubric.place, f"**{rubric.argument}**")],
    "math": _formula,
    "glossary": _glossary,
    "raw": _raw,
}
