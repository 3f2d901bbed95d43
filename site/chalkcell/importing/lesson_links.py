"""Links between the lessons of one import, whose anchors are known only once all are written."""

import functools
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from chalkcell.course.lesson_text import parse_page
from chalkcell.course.markdown.prose import Prose
from chalkcell.course.model import Section
from chalkcell.problems import Problems

from .destination import Destination
from .imported_lesson import ImportedLesson
from .notes import SourcePlace

_LESSON = r"\.\./([^/\s()<>]+)/lesson(?:\.[\w-]+)?\.md"
_LINK = re.compile(
    r"\[(?P<text>(?:[^\[\]]|\[[^\[\]]*+\])*+)\]\("
    rf"(?P<page>{_LESSON}|(?=#heading:))(?:#(?P<fragment>[^\s()]*))?(?P<title> \"[^\"]*\")?\)"
)


def heading_fragment(number: int) -> str:
    """It stands for the anchor of a lesson's heading with this number. The title is 0."""
    return f"#heading:{number}"


def lessons_linked(text: str) -> set[str]:
    return set(re.findall(_LESSON, text))


def heading_index(fragment: str, titles: Sequence[str]) -> int | None:
    """Each tool makes other anchors of a heading, so only its letters and digits count.

    The second of two equal headings is `name-1` or `name_1`.
    """
    by_key = _headings_by_key(tuple(titles))
    name, repeats = re.findall(r"(?s)^(.*?)(?:[-_](\d{1,3}))?\Z", fragment)[0]
    for wanted, skipped in ((letters_of(fragment), 0), (letters_of(name), int(repeats or 0))):
        found = by_key.get(wanted, [])
        if wanted and len(found) > skipped:
            return found[skipped]
    return None


@functools.lru_cache(maxsize=100)
def _headings_by_key(titles: tuple[str, ...]) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for at, key in enumerate(map(letters_of, titles)):
        for each in {key, key.lstrip("0123456789")}:  # Pandoc leaves out a number at the start.
            found.setdefault(each, []).append(at)
    return found


def letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def with_links_mended(
    lessons: Mapping[Path, ImportedLesson], destination: Destination
) -> list[ImportedLesson]:
    """`lessons` are by their sources. A link to one that could not be made keeps only its text."""
    new = {lesson.folder.name: lesson for lesson in lessons.values()}
    course = destination.course
    old = {lesson.folder.name: lesson for lesson in course.lessons} if course else {}

    @functools.cache
    def sections_of(name: str) -> Sequence[Section]:
        if name in old:
            return next(iter(old[name].pages.values())).sections
        lesson = new[name]
        prose = Prose(destination.root, lesson.folder, {})
        return parse_page(lesson.folder, lesson.text, prose, lesson.items, Problems()).sections

    def mended(source: Path, link: re.Match[str]) -> str:
        name, fragment = link[3] or lessons[source].folder.name, unquote(link["fragment"] or "")
        if name not in new and name not in old:
            cause = "a link leads to a file that could not be imported, so only its text is kept"
            destination.notes.add(
                SourcePlace(source), cause, "link to its lesson once that is there"
            )
            return link["text"]
        if not fragment or fragment.startswith("eq:"):
            return link[0]
        sections = sections_of(name)
        numbered = re.fullmatch(r"heading:(\d{1,9})", fragment)
        at = int(numbered[1]) if numbered else heading_index(fragment, [s.title for s in sections])
        if at is None or at >= len(sections):
            cause = "a link names a heading that its lesson lacks, so it leads to the top"
            destination.notes.add(SourcePlace(source), cause)
        anchor = sections[at].anchor if at and at < len(sections) else ""
        address = f"{link['page']}#{anchor}" if anchor else link["page"] or "#"
        return f"[{link['text']}]({address}{link['title'] or ''})"

    def whole(source: Path, lesson: ImportedLesson) -> ImportedLesson:
        mend = functools.partial(_LINK.sub, functools.partial(mended, source))
        items = {id: mend(text) for id, text in lesson.items.items()}
        return replace(lesson, text=mend(lesson.text), items=items)

    return [whole(source, lesson) for source, lesson in lessons.items()]
