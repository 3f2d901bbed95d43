"""The prompt of an exercise that comes from a test file."""

import re
import textwrap
from pathlib import Path
from urllib.parse import unquote

from chalkcell.course.attachments import PICTURE_SUFFIXES, as_on_disk, attach
from chalkcell.course.lesson_text import parse_page
from chalkcell.course.markdown.prose import Prose
from chalkcell.decoding import read_text
from chalkcell.importing.added_words import AddedWords
from chalkcell.importing.notes import Notes, SourcePlace
from chalkcell.problems import Problems, Refused
from chalkcell.scaffolding.creating import slug

from .linked_tests import LinkedTests

_FENCE = r"(?ms:^ {0,3}(?P<marks>```+|~~~+).*?(?:^ {0,3}(?P=marks)|\Z))|`[^`\n]+`"
_LINK = re.compile(rf"{_FENCE}|!?\[(?P<text>[^\[\]]*)\]\(<?(?P<target>[^()<>\s]+)>?[^()]*\)")
_TITLE = re.compile(r"\A\s*(?:# +(.*?)[ #]*|(.+)\n=+ *)(?:\n|\Z)")
_NO_TITLE = re.compile(r"(?i)instructions?|description|readme|task|problem|exercise|introduction")
_SECTION = re.compile(r"(?s)(Args|Arguments|Parameters|Attributes|Returns?|Yields|Raises):\n( +.*)")
_FIELD = re.compile(r":(?:param|arg|raises?)\s+(?:[^:]*\s)?(\w+):|:(returns?):")


def read_prompt(path: Path, files: dict[str, bytes], notes: Notes) -> tuple[str, str]:
    """Its title, if it has one, and its text. Adds its pictures to `files`."""

    def link(match: re.Match[str]) -> str:
        target = match["target"]
        if not target or re.match(r"[A-Za-z][\w+.-]+:|//", target):
            return match[0]
        file = attach(as_on_disk(path.parent, unquote(target)), path.parent, target)
        suffix = Path(target).suffix.lower()
        if not (file and suffix in PICTURE_SUFFIXES):
            cause = (
                f"`{target[:60]}` is no picture beside the prompt, so only its link's text is kept"
            )
            notes.add(SourcePlace(path, text.count("\n", 0, match.start()) + 1), cause)
            return match["text"]
        files[name := f"files/{len(files) + 1}-{slug(Path(target).stem)}{suffix}"] = file.content
        return match[0].replace(target, name)

    text = read_text(path)
    if not text.strip():
        raise Refused(
            SourcePlace(path).problem("this prompt is empty; write one, or leave out `--prompt`")
        )
    text, title = _LINK.sub(link, text), ""
    if (heading := _TITLE.match(text)) and text[heading.end() :].strip():
        text, title = text[heading.end() :], heading[1] or heading[2]
    title = "" if _NO_TITLE.fullmatch(title.strip()) else title.strip()
    return title, _as_markdown(text.strip(), SourcePlace(path), notes)


def prompt_from_code(linked: LinkedTests, notes: Notes, words: AddedWords) -> str:
    """The starter's docstrings were written for learners, so they go before the solution's."""
    place = SourcePlace(linked.path)
    found = next(filter(None, reversed(linked.docstrings.values())), [])
    found = found or [("", each) for each in [linked.test_docstring] if each]
    if not found:
        notes.add(place, "there is no docstring to make a prompt of", "write `prompt` yourself")
        return words.say("Complete the code, so that it does what the examples show.")
    advice = "see that it states the task and gives nothing away"
    notes.add(place, "the prompt is made of docstrings", advice)
    parts = [f"**`{name}`**: " * bool(name) + _from_docstring(text, words) for name, text in found]
    return _as_markdown("\n\n".join(parts), place, notes)


def _from_docstring(text: str, words: AddedWords) -> str:
    blocks: list[str] = []
    returns = words.say("Returns:")
    for block in re.split(r"\n\s*\n|\n(?=\s*>>> )(?<!\n)", text):
        block = textwrap.dedent(block).strip("\n")
        if section := _SECTION.fullmatch(block):
            blocks.append(_as_list(section[1], textwrap.dedent(section[2]), words))
        elif block.startswith(">>>") or re.search(r"(?m)^ {2,}\S", block):
            is_more = (
                block.startswith(">>>") and blocks[-1:] and blocks[-1].startswith("```text\n>>>")
            )
            before = blocks.pop().removesuffix("```") if is_more else "```text\n"
            blocks.append(f"{before}{block}\n```")
        else:
            blocks.append(
                _FIELD.sub(lambda it: f"- `{it[1]}`:" if it[1] else f"- {returns}", block)
            )
    return "\n" * 2 * blocks[0].startswith("```") + "\n\n".join(blocks)


def _as_list(heading: str, entries: str, words: AddedWords) -> str:
    """A section in Google's style."""
    if heading.startswith(("Return", "Yield")):
        label = words.say("Yields:") if heading == "Yields" else words.say("Returns:")
        return f"- {label} {' '.join(entries.split())}"
    lead = "- " + words.say("Raises") + " " if heading == "Raises" else "- "
    joined = re.sub(r"\n\s+", " ", entries)
    return re.sub(r"(?m)^([\w*]+)?", lambda it: f"{lead}`{it[1]}`" if it[1] else lead, joined)


def _as_markdown(text: str, place: SourcePlace, notes: Notes) -> str:
    problems = Problems()
    without_pictures = _LINK.sub(
        lambda match: match["text"] or "" if match["target"] else match[0], text
    )
    with problems.gathering():
        prose = Prose(place.path, place.path, {})
        parse_page(place.path, f"# Title\n\n{without_pictures}\n", prose, (), problems)
    if not (error := next((it for it in problems if it.severity == "error"), None)):
        return text
    notes.add(place, f"the prompt is shown as plain text, since {error.message}")
    marks = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
    return f"{marks}text\n{text}\n{marks}"
