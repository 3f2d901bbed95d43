"""Blocks that say by their classes what they are: Pandoc's divs and Kramdown's quotes.

Quarto and the Carpentries Workbench write the first, and the older Carpentries lessons the second.
"""

import re

from chalkcell.importing.markdown_lessons.blocks import (
    Block,
    BoxBlock,
    ExercisePart,
    HeadingBlock,
    LabelBlock,
    ParagraphBlock,
)
from chalkcell.importing.markdown_lessons.source.attribute_list import AttributeList
from chalkcell.importing.markdown_lessons.source.source_text import SourceText
from chalkcell.importing.notes import SourcePlace
from chalkcell_grader.words import message

from .box_names import kind_and_title
from .source_reading import FIGURE, LISTING, TABLE, SourceReading, split_caption, titled_box

# What Quarto counts, by the start of its id.
_COUNTED = {
    "thm": message("Theorem"),
    "lem": message("Lemma"),
    "cor": message("Corollary"),
    "prp": message("Proposition"),
    "cnj": message("Conjecture"),
    "def": message("Definition"),
    "exm": message("Example"),
    "exr": message("Exercise"),
    "sol": message("Solution"),
    "rem": message("Remark"),
    "alg": message("Algorithm"),
    "tip": message("Tip"),
    "nte": message("Note"),
    "wrn": message("Warning"),
    "imp": message("Important"),
    "cau": message("Caution"),
}
_CAPTIONED = {"fig": FIGURE, "tbl": TABLE, "lst": LISTING}
_TAB_SETS = ("panel-tabset", "tabset", "tab", "group-tab")
_MACRO = re.compile(r"(?m)^[ \t$]*(\\(?:(?:re)?newcommand|DeclareMathOperator|def\\)[^$\n]*)")


def div(
    reading: SourceReading,
    place: SourcePlace,
    given: AttributeList,
    body: SourceText,
    is_closed: bool,
) -> list[Block]:
    if not given.hides:
        return classed(reading, place, given, reading.blocks(body))
    # Quarto's manual has authors define their macros in a hidden div.
    macros = _MACRO.findall(body.text) if "hidden" in given.classes else []
    if _MACRO.sub("", body.text).strip("$ \n") or not is_closed:
        hide_classed(reading, place, given, is_closed)
    return [ParagraphBlock(place, f"$${macro}$$") for macro in macros]


def hide_classed(
    reading: SourceReading, place: SourcePlace, given: AttributeList, is_closed: bool = True
) -> list[Block]:
    what = "a hidden box or comment"
    if any(name.startswith(("instructor", "teacher", "notes")) for name in given.classes):
        what = "a note for instructors"
    elif any(name.startswith("content-") for name in given.classes):
        what = "text under a condition"
    return reading.hide(place, what, is_closed=is_closed)


def classed(
    reading: SourceReading, place: SourcePlace, given: AttributeList, children: list[Block]
) -> list[Block]:
    role = next((name for name in ("hint", "solution") if name in given.classes), None)
    if role and given["exercise"]:
        return [ExercisePart(place, children, [given["exercise"]], role)]
    prefix = given.id.partition("-")[0]
    if prefix in _CAPTIONED:
        caption, shown = split_caption(children, -1)
        return reading.figure(place, shown, caption, given.id, _CAPTIONED[prefix])
    if set(_TAB_SETS).intersection(given.classes):
        return _tabs(place, children)
    counted = _COUNTED.get(prefix, "")
    names = sorted([*given.classes, counted], key=lambda name: name in ("callout", "admonition"))
    labels: list[Block] = [LabelBlock(place, given.id)] if given.id else []
    if not (found := next(filter(None, map(kind_and_title, names)), None)):
        return labels + children
    folded = given["collapse"].lower() == "true"
    if title := given["title"] or given["name"]:
        blocks: list[Block] = [BoxBlock(place, children, found[0], title, folded)]
    else:
        title = "" if counted else reading.words.say(found[1])
        blocks = titled_box(place, found[0], title, children, folded=folded)
    if counted and isinstance(box := blocks[-1], BoxBlock):
        labels, box.title = reading.numbered(place, counted, given.id, box.title)
    return labels + blocks


def _tabs(place: SourcePlace, children: list[Block]) -> list[Block]:
    """Each heading of the first one's level starts a tab."""
    level = next((each.level for each in children if isinstance(each, HeadingBlock)), 0)
    before: list[Block] = []
    tabs: list[Block] = []
    current = before
    for block in children:
        if isinstance(block, HeadingBlock) and block.level <= level:
            current = []
            tabs.append(BoxBlock(block.place, current, "tab", block.text))
        else:
            current.append(block)
    return [*before, BoxBlock(place, tabs, "tabs")] if tabs else before
