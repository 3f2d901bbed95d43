"""MyST's directives for code and for other files."""

import ast
import re

from chalkcell.importing.markdown_lessons.blocks import Block, BoxBlock, ListingBlock, PythonBlock
from chalkcell.importing.markdown_lessons.source.attribute_list import HIDING_TAG
from chalkcell.importing.markdown_lessons.source.source_settings import split_front_matter
from chalkcell.importing.markdown_lessons.source.source_text import PlacedLine, SourceText
from chalkcell.importing.notebooks.notebook_code import parsed

from .code_fences import code_block, split_options
from .myst_directive import MystDirective
from .source_reading import FIGURE, SourceReading

_FIGURE_OPTION = re.compile(r"\b(caption|name): (.*?)(?= (?:caption|name|image|align|classes):|$)")


def code_listing(reading: SourceReading, directive: MystDirective) -> list[Block]:
    title = directive["caption"] or directive["filename"]
    return [code_block(directive.place, directive.body.text, directive.argument, title)]


def doctest(reading: SourceReading, directive: MystDirective) -> list[Block]:
    """Its argument names a group of tests, and no language."""
    place, name = directive.place, directive.name
    if directive.has("hide") or name in ("testsetup", "testcleanup"):
        return reading.hide(place, "a hidden listing", is_closed=directive.is_closed)
    code = re.sub(r"(?m)[ \t]*# *doctest:.*$|^ *<BLANKLINE>$", "", directive.body.dedented().text)
    return [code_block(place, code, {"doctest": "pycon", "testcode": "python"}.get(name, "output"))]


def code_cell(reading: SourceReading, directive: MystDirective) -> list[Block]:
    place, settings = directive.place, reading.settings
    options, code = split_options(directive.body)
    if name := directive["load"]:
        loaded = reading.include(name, [reading.path.parent], place)
        code = loaded.text.strip("\n") if loaded else ""
    tags = " ".join([directive["tags"], *options.texts("tags")]).replace("_", "-")
    language = settings.text("kernelspec", "language") or directive.argument or "python"
    is_python = "py" in language.lower() or language == "none"
    if (
        HIDING_TAG.search(tags)
        or re.search(r"(?i)(remove_code_source|solution|grade)\W+true", str(directive.options))
        or settings.is_on("mystnb", "remove_code_source")
        or settings.is_on("nb_remove_code_source")
    ):
        reading.hide(place, "the code of a hidden cell, with its output,")
        return [PythonBlock(place, code, executed=True, hidden=True)] * is_python
    figure = dict(_FIGURE_OPTION.findall(directive["mystnb"]))
    title, labels = directive["caption"] or figure.get("caption", "").strip("|>\"' "), list[Block]()
    if label := figure.get("name"):
        labels, title = reading.numbered(place, FIGURE, label, title)
    shown: Block = PythonBlock(place, code, title, True, may_fail="raises-exception" in tags)
    if not is_python:
        reading.notes.add(place, "only Python can run, so a cell in another language is a listing")
        shown = ListingBlock(place, code, language.lower(), title)
    elif "skip-execution" in tags:
        shown = ListingBlock(place, code, "python", title)
    if re.search("hide-(input|cell)", tags):
        shown = BoxBlock(place, [shown], "details", reading.words.say("Code"))
    return [*labels, shown]


def included(reading: SourceReading, directive: MystDirective) -> list[Block]:
    place, name = directive.place, directive.argument
    if not (source := reading.include(name, [place.path.parent, reading.path.parent], place)):
        return []
    if not (lines := _selected(source, directive)):
        return reading.leave_out(place, f"`{name}` lacks the part that is asked for, so its text")
    source, suffix = SourceText.of(lines, place), name.rpartition(".")[2]
    if directive.name == "literalinclude" or {"literal", "code"} & directive.options.keys():
        language = directive["language"] or directive["lang"] or directive["code"] or suffix
        return [code_block(place, source.dedented().text, language, directive["caption"])]
    if suffix.lower() in ("rst", "ipynb"):
        return reading.leave_out(place, f"`{name}` is not Markdown, so its text")
    return reading.blocks(split_front_matter(source)[1])


def _selected(source: SourceText, directive: MystDirective) -> list[PlacedLine]:
    """Nothing if the part cannot be found, since the rest of the file may be a solution."""
    lines = list(source)
    if name := directive["pyobject"]:
        lines = lines[_lines_defining(name, source.text)]
    bounds = [directive["start-line"], directive["end-line"]]
    if not all(re.fullmatch(r"(-?\d{1,9})?", each) for each in bounds):
        return []
    lines = lines[slice(*(int(each) if each else None for each in bounds))]
    for option, keeps_mark in (
        ("start-after", 0),
        ("start-at", 1),
        ("end-before", 0),
        ("end-at", 1),
    ):
        if not (mark := directive[option]):
            continue
        at = next((at for at, (line, _) in enumerate(lines) if mark in line), None)
        if at is None:
            return []
        lines = lines[at + 1 - keeps_mark :] if "start" in option else lines[: at + keeps_mark]
    if not directive["lines"]:
        return lines
    spans = [re.fullmatch(r" *(\d{0,9})(-?)(\d{0,9}) *", n) for n in directive["lines"].split(",")]
    return [
        line
        for first, dash, last in (span.groups() for span in spans if span and span[0].strip())
        for line in lines[int(first or 1) - 1 : int(last or len(lines)) if dash else int(first)]
    ]


def _lines_defining(name: str, code: str) -> slice:
    node: ast.AST | None = parsed(code)
    for part in name.split("."):
        body = getattr(node, "body", ())
        node = next((each for each in body if getattr(each, "name", "") == part), None)
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return slice(0)
    return slice(min(each.lineno for each in [node, *node.decorator_list]) - 1, node.end_lineno)


def tabs_of_code(reading: SourceReading, directive: MystDirective) -> list[Block]:
    tabs: list[Block] = [
        BoxBlock(
            block.place, [block], "tab", getattr(block, "language", "python").upper() or "TEXT"
        )
        for block in reading.blocks(directive.body)
    ]
    return [BoxBlock(directive.place, tabs, "tabs")]
