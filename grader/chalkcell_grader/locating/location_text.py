"""Words for what a search for faulty lines has found. They never show the changed code."""

from collections.abc import Sequence

from chalkcell_grader.words import Block, Span, Words, message, paragraph, several

from .location import FaultKind, Location

_KINDS: dict[FaultKind, str] = {
    "argument": message("Check what is passed or taken here, and in which order."),
    "brackets": message("Check the brackets: their kind, and what they enclose."),
    "call": message("Check which function or method is called, and that it is called at all."),
    "comparison": message("Check the comparison. Think of values that are equal."),
    "condition": message("Check the condition: when exactly should it be true?"),
    "counting": message("Check the counting: is this one too many, or one too few?"),
    "expression": message("Check what is worked out here. A part is missing, or is too much."),
    "extra-step": message("Something is done here that should not be, or not always."),
    "indentation": message("Check the indentation: in which loop or `if` does this belong?"),
    "index": message("Check the position or range: where it starts, and where it ends."),
    "loop": message("Check what the loop goes through, and when it stops."),
    "missing-case": message("A special case is not dealt with here."),
    "missing-step": message("A step is missing near here."),
    "name": message("Check the name: is it spelt as the exercise asks?"),
    "operator": message("Check the operator."),
    "order": message("Check the order in which things happen here."),
    "return": message("Check what becomes of the result: is it returned, printed or kept?"),
    "rounding": message("Check the rounding, or how the number is written."),
    "shared": message("Something is changed here that is still in use elsewhere."),
    "text": message("Check the text: its spelling, capitals, spaces and punctuation."),
    "type": message("Check the type of the value."),
    "unwritten": message("The body of the function is still to be written."),
    "value": message("Check the fixed value that is written here."),
    "variable": message("Check which variable is used."),
}


def where_to_look(location: Location, words: Words) -> list[Block]:
    """The answer to a first request."""
    if location.mended == "nothing":
        return _nothing_found(location, words)
    lines, is_one = _numbers(location.lines), len(location.lines) == 1
    if location.faults[0].kind == "unwritten":
        said = words.say(
            "Look at line {line}. That function does nothing yet.", line=location.lines[0]
        )
    elif location.mended == "whole" and is_one:
        said = words.say("Look at line {lines}. A change there makes every case pass.", lines=lines)
    elif location.mended == "whole":
        said = words.say("Look at lines {lines}. Changes there make every case pass.", lines=lines)
    elif is_one:
        said = words.say("Look at line {lines}. It has one of several faults.", lines=lines)
    else:
        said = words.say("Look at lines {lines}. They have some of several faults.", lines=lines)
    return [paragraph(said, "diagnosis")]


def what_is_wrong(location: Location, words: Words) -> list[Block]:
    """The answer to a second request."""
    blocks: list[Block] = []
    for fault in sorted(location.faults, key=lambda each: each.lines):
        lines = _numbers(fault.lines)
        is_one = len(fault.lines) == 1
        heading = message("Line {lines}:") if is_one else message("Lines {lines}:")
        gap: Span = ("text", " ")
        spans = [*words.say(heading, lines=lines), gap, *words.say(_KINDS[fault.kind])]
        blocks.append(paragraph(spans, "item"))
    return blocks


def _nothing_found(location: Location, words: Words) -> list[Block]:
    blocks: list[Block] = [paragraph(words.say("No small change was found that mends this code."))]
    if location.case is not None:
        advice = words.say("Step through a case that fails, and see where it goes its own way.")
        blocks += [paragraph(advice), {"kind": "replay", "case": location.case}]
    return blocks


def _numbers(lines: Sequence[int]) -> str:
    return several(map(str, lines))
