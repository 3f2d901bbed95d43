"""The templates of the report and the feedback, with their filters, in one language."""

import base64
import functools
import re
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from types import CodeType

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup

from chalkcell.course.markdown.default_titles import with_titles
from chalkcell.course.markdown.dialect import highlight
from chalkcell.course.markdown.prose import Text
from chalkcell.course.model import Course
from chalkcell.gradebook.interface_text import words_for
from chalkcell.gradebook.output.spreadsheets import for_people
from chalkcell.items.kinds import TEMPLATE_FOLDERS
from chalkcell.items.quiz.options import is_indented, option_html
from chalkcell.media_types import MEDIA_TYPES
from chalkcell_grader.feedback.general_mistake_text import GENERAL_MISTAKES, say_mistake
from chalkcell_grader.value_text import shorten
from chalkcell_grader.words import Span

from .code_colours import coloured_lines

TEMPLATES = Path(__file__).parent / "templates"
MAX_PICTURE_BYTES = 300_000


class _CompiledOnce(jinja2.BytecodeCache):
    """For every language and every writing, since compiling takes longer than a small class."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_compiled = _CompiledOnce()


def page_templates(course: Course, language: str) -> jinja2.Environment:
    words, authored = words_for(course, language), _AuthoredText(course, language)

    def general_mistake(
        id: str, details: dict[str, str], texts: Mapping[str, str] = GENERAL_MISTAKES
    ) -> list[Span]:
        if id == "untouched-starter":  # The page's own words ask for another try.
            return words.say("The starting code was handed in unchanged.")
        return say_mistake(texts[id], details, words_for(course, language, "feedback"), language)

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader([TEMPLATES, *TEMPLATE_FOLDERS]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_compiled,
    )
    templates.filters |= {
        "number": for_people,
        "percent": _percent,
        "time": _time,
        "shorten": shorten,
        "highlight": functools.cache(highlight),
        "code_lines": coloured_lines,
        "phrase": functools.partial(authored.html, inline=True),
        "prose": functools.partial(authored.html, inline=False),
        "option": authored.option,
    }
    templates.globals |= {
        "_": functools.lru_cache(maxsize=10_000, typed=True)(words.label),
        "words": words,
        "language": language,
        "course_title": course.spec.title.plain(language),
        "general_mistake": general_mistake,
    }
    return templates


def _percent(share: float) -> str:
    """Nearly all is never shown as all, nor a few as none."""
    return f"{min(max(share, 0.01), 0.99) if 0 < round(share, 6) < 1 else share:.0%}"


def _time(time: datetime) -> str:
    return re.sub(r"([+-]\d\d:\d\d)$", r" UTC\1", time.isoformat(" ", "minutes"))


class _AuthoredText:
    """Rendered once for the whole class, with its pictures inside and no link into the site."""

    def __init__(self, course: Course, language: str) -> None:
        self._course = course
        self._language = language
        self._rendered: dict[tuple[int, bool], Markup] = {}

    def option(self, text: Text, language: str) -> Markup:
        if is_indented(text.source(language)):
            return option_html(text, language)
        return self.html(text, inline=True)

    def _title(self, english: str) -> str:
        return words_for(self._course, self._language, "site").label(english)

    def html(self, text: Text, *, inline: bool) -> Markup:
        def carried(match: re.Match[str]) -> str:
            file = text.prose.linked.get(match[2])
            if match[1] == "href" or not file or len(file.content) > MAX_PICTURE_BYTES:
                return ""
            kind = MEDIA_TYPES.guess_type(file.name)[0]
            return f' src="data:{kind};base64,{base64.b64encode(file.content).decode()}"'

        if (key := (id(text), inline)) not in self._rendered:
            html = text.inline(self._language) if inline else text.html(self._language)
            titled = with_titles(html, self._title)
            self._rendered[key] = Markup(re.sub(r' (src|href)="(\.\./[^"]*)"', carried, titled))
        return self._rendered[key]
