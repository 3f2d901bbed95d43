"""An error in plain words, beside Python's own report of it."""

from collections.abc import Sequence

from chalkcell_grader.running.outcomes import Error, PartPlace
from chalkcell_grader.value_text import shorten
from chalkcell_grader.words import Block, Listing, Words, listing, paragraph

from .advice import ADVICE
from .tracebacks import MAX_FRAMES, source_lines

MAX_QUOTED = 200
_BEFORE_A_MARK = 60  # Characters that stay when the start of a long line has to go.


def explain(error: Error, code: str, words: Words, label: str = "") -> list[Block]:
    named = [(place_name(line, function, words), code, line) for line, function in error.frames]
    return explain_at(error, named, words, label)


def explain_at(
    error: Error, places: Sequence[tuple[str, str, int]], words: Words, label: str = ""
) -> list[Block]:
    """`places` are as for `traceback`. Those in earlier parts follow them."""
    in_parts = [(_part_name(each, words), each.text, 1) for each in error.parts if each.line]
    blocks = [traceback(error, [*places, *in_parts], label), *advice(error, words)]
    return [*blocks, *part_link(error, _last_line(error))]


def part_link(error: Error, summary: str) -> list[Block]:
    return [
        {"kind": "part", "id": shorten(last.id, 300), "line": last.line, "summary": summary}
        for last in error.parts[-1:]
    ]


def _part_name(place: PartPlace, words: Words) -> str:
    name, title = place_name(place.line, place.function, words), shorten(place.title, 80)
    return words.label("{place} (your answer to “{title}”)", place=name, title=title)


def _last_line(error: Error) -> str:
    return ": ".join(filter(None, [shorten(error.kinds[0]), shorten(error.message, 1001)]))


def _template(cause: str) -> str | None:
    if not cause.startswith("data-"):
        return ADVICE.get(cause)
    from .data.data_advice import DATA_ADVICE

    return DATA_ADVICE.get(cause)


def advice(error: Error, words: Words) -> list[Block]:
    blocks: list[Block] = []
    if template := _template(error.cause):
        details = {name: shorten(text, MAX_QUOTED) for name, text in error.details.items()}
        blocks.append(paragraph(words.say(template, **details), "explanation"))
    if error.variables:
        values = ", ".join(f"{name} = {value}" for name, value in error.variables.items())
        spans = words.say("At that moment: `{values}`", values=shorten(values))
        blocks.append(paragraph(spans, "explanation"))
    return blocks


def place_name(line: int, function: str, words: Words) -> str:
    if function == "<module>":
        return words.label("Line {line}", line=line)
    return words.label("Line {line}, in {function}", line=line, function=shorten(function, 80))


def traceback(error: Error, places: Sequence[tuple[str, str, int]], label: str = "") -> Listing:
    """Each place has its name, the code that it is in, and its line. The last one is marked."""
    text, mark, places = "", None, places[-MAX_FRAMES:]
    for position, (name, code, line) in enumerate(places, 1):
        source = source_lines(code)
        if 1 <= line <= len(source):
            quoted, part = _quote(source[line - 1], error.columns * (position == len(places)))
            text += f"{name}\n    "
            mark = part and (len(text) + part[0], len(text) + part[1])
            text += f"{quoted}\n"
    block: Listing = {**listing(label, text + _last_line(error)), "tail": True}
    return {**block, "mark": mark} if mark else block


def _quote(line: str, columns: Sequence[int]) -> tuple[str, tuple[int, int] | None]:
    """The line, or that part of a long one which has the columns, and where they are in it."""
    text, indent = line.strip(" \t"), len(line) - len(line.lstrip(" \t"))
    if len(columns) != 2 or line[columns[0] : columns[1]] == text:
        return shorten(text, MAX_QUOTED), None
    start, end = (min(max(column - indent, 0), len(text)) for column in columns)
    if start == len(text):  # Something is missing at the end, so a space stands for it.
        text, end = f"{text} ", start + 1
    if end > MAX_QUOTED and (cut := start - _BEFORE_A_MARK) > 0:
        text, start, end = f"…{text[cut:]}", start - cut + 1, end - cut + 1
    return shorten(text, MAX_QUOTED), (start, min(max(end, start + 1), MAX_QUOTED))
