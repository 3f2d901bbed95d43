"""Listings, and the cells of Quarto, Quarto Live, R Markdown and Markdown Exec."""

import re

from chalkcell.importing.markdown_lessons.blocks import (
    Block,
    BoxBlock,
    ExercisePart,
    ListingBlock,
    PythonBlock,
    SavedOutput,
)
from chalkcell.importing.markdown_lessons.source.attribute_list import HIDING_TAG, AttributeList
from chalkcell.importing.markdown_lessons.source.source_dialect import SourceDialect
from chalkcell.importing.markdown_lessons.source.source_settings import ToolSettings, load_yaml
from chalkcell.importing.markdown_lessons.source.source_text import SourceText
from chalkcell.importing.notes import SourcePlace

from .source_reading import FIGURE, LISTING, TABLE, SourceReading

CELL_LANGUAGES = ("python", "pyodide", "pyodide-python", "r", "webr", "webr-r", "ojs", "julia")

_PYTHON = re.compile(r"(?i)i?py(?:thon)?3?")
_OPTION = re.compile(r"(?:#|//|%%) ?\| ?(.*)")
_ANNOTATION = re.compile(r"(?m)((?:#|//)[^\n\"']*\(\d+\))![ \t]*$")
_DIAGRAMS = ("mermaid", "dot", "graphviz")
_SHOWING_NO_CODE = ("revealjs", "pptx", "beamer", "dashboard")


def code_block(place: SourcePlace, code: str, language: str, title: str = "") -> Block:
    code, language = code.strip("\n").rstrip(), language.lower().removeprefix("language-")
    if language in ("output", "error"):
        return SavedOutput(place, code, "text", title, is_error=language == "error")
    if _PYTHON.fullmatch(language):
        return PythonBlock(place, code, title)
    return ListingBlock(place, code, language if re.fullmatch(r"[\w+#-]+", language) else "", title)


def listing_blocks(
    reading: SourceReading, place: SourcePlace, info: str, body: SourceText
) -> list[Block]:
    given = AttributeList.read(info)
    language = next(iter(given.classes), "")
    if raw := re.match(r"\{=(\w+)", info):
        if raw[1].startswith("html"):
            return reading.blocks(body)
        return reading.leave_out(place, f"raw `{raw[1]}`")
    is_tagged = HIDING_TAG.search(info.partition("tags=")[2])  # As Jupytext writes a cell.
    if is_tagged or AttributeList(classes=given.classes[1:], values=given.values).hides:
        return reading.hide(place, "a hidden listing")
    if info.startswith("{{"):  # Quarto's way to show a cell without running it.
        return [ListingBlock(place, body.text, language)]
    if language in _DIAGRAMS:
        advice = "save it as a picture, and put that in its place"
        reading.notes.add(place, "a diagram is shown as its source", advice)
    title = given["title"] or given["lst-cap"] or given["caption"] or _as_code(given["filename"])
    code = body.text
    if reading.dialect is SourceDialect.MKDOCS:
        code = _ANNOTATION.sub(r"\1", code)  # The list under it now explains the numbers.
    block = code_block(place, code, "python" if language == "pyodide" else language, title)
    is_executed = given["exec"].lower() not in ("", "no", "off", "false", "0")
    if is_executed and not given["source"]:
        reading.hide(place, "the code of a hidden cell, with its output,")
        return [PythonBlock(place, code, executed=True, hidden=True)]
    if is_executed and "markdown-exec: hide" in code:
        return reading.hide(place, "a cell with hidden lines")
    labels: list[Block] = []
    if given.id.startswith("lst-") and isinstance(block, PythonBlock | ListingBlock):
        labels, block.title = reading.numbered(place, LISTING, given.id, title)
    return [*labels, block]


def _as_code(name: str) -> str:
    return name and f"`{name}`"


def split_options(body: SourceText) -> tuple[ToolSettings, str]:
    """Takes off the lines that start with `#|`."""
    lines = [(_OPTION.fullmatch(line), line) for line in body.text.split("\n")]
    options = "\n".join(match[1] if match else "" for match, _ in lines)
    code = "\n".join(line for match, line in lines if not match).strip("\n").rstrip()
    # Quarto also takes `#|echo:false`, and knitr `#| echo=FALSE`.
    options = re.sub(r"(?m)^([\w.-]+) ?[:=](?=\S)", r"\1: ", options)
    return ToolSettings(load_yaml(options, body.at(0))), code


def cell(
    reading: SourceReading, place: SourcePlace, language: str, words: str, body: SourceText
) -> list[Block]:
    own, code = split_options(body)
    own = own.over(ToolSettings(AttributeList.read(words).values))
    in_browser = language.startswith(("pyodide", "webr"))
    options = own.over(_defaults(reading, language, in_browser))
    is_python = language.startswith("py")
    title = own.text("caption") or own.text("fig-cap") or own.text("tbl-cap")
    role = next((key for key in ("setup", "check", "hint", "solution") if own.is_on(key)), "")
    if (exercises := own.texts("exercise")) and is_python:
        environment = own.text("envir")
        return [ExercisePart(place, [], exercises, role or "starter", code, title, environment)]
    if language == "ojs":
        return reading.leave_out(place, "a cell of Observable JavaScript")
    if role or not _is_shown(options, in_browser):
        reading.hide(place, "the code of a hidden cell, with its output,")
        runs = is_python and not role and options.is_on("eval", default=True)
        return [PythonBlock(place, code, executed=True, hidden=True, in_browser=in_browser)] * runs
    blocks: list[Block] = []
    if name := {"fig-": FIGURE, "tbl-": TABLE}.get(own.text("label")[:4]):
        blocks, title = reading.numbered(place, name, own.text("label"), title)
    shown: Block = ListingBlock(place, code, "python" if is_python else language, title)
    if language in _DIAGRAMS:
        return blocks + listing_blocks(reading, place, language, body.part(code, 0))
    if not is_python:
        shown = ListingBlock(place, code, language.replace("webr-", "").removeprefix("web"), title)
        reading.notes.add(place, "only Python can run, so a cell in another language is a listing")
    elif options.is_on("eval", default=True):
        may_fail = options.is_on("error")
        is_task = in_browser and "_" * 6 in code  # Quarto Live's mark for a blank.
        shown = PythonBlock(place, code, title, True, False, in_browser, may_fail, is_task)
    if options.is_on("code-fold"):
        shown = BoxBlock(
            place, [shown], "details", options.text("code-summary") or reading.words.say("Code")
        )
    return [*blocks, shown]


def _defaults(reading: SourceReading, language: str, in_browser: bool) -> ToolSettings:
    settings = reading.settings
    if in_browser:
        return settings.under(language.partition("-")[0], "cell-options")
    if language in _DIAGRAMS:
        return ToolSettings()
    formats = [*settings.texts("format"), *settings.under("format").names()][:1]
    for_format = settings.under("format", *formats)
    defaults = for_format.under("execute").over(for_format).over(settings.under("execute"))
    defaults = defaults.over(settings.under("knitr", "opts_chunk")).over(settings)
    is_slides = any(name.endswith(_SHOWING_NO_CODE) for name in formats)
    return defaults.over(ToolSettings({"echo": "false"} if is_slides else {}))


def _is_shown(options: ToolSettings, in_browser: bool) -> bool:
    if not options.is_on("include", default=True) or any(
        map(HIDING_TAG.search, options.texts("tags"))
    ):
        return False
    if in_browser:
        has_editor = options.is_on("edit", default=True) and options.text("context") != "setup"
        return options.is_on("echo", default=has_editor)
    return options.is_on("echo", default=True) or options.text("echo") == "fenced"
