"""The teacher's report and the learners' feedback: single files that need no script or network."""

import base64
import functools
import mimetypes
import re
import statistics
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup, escape

from chalkcell.cache import digest
from chalkcell.course.markdown.dialect import highlight
from chalkcell.course.markdown.prose import Text
from chalkcell.items.column import Place
from chalkcell.items.kinds import TEMPLATE_FOLDERS
from chalkcell.items.quiz.options import is_indented, option_html
from chalkcell_grader.feedback.general_mistake_text import GENERAL_MISTAKES
from chalkcell_grader.value_text import shorten

from . import analysis
from .interface_text import words_for
from .learners import Learner
from .marked import Marked
from .results import Results
from .spreadsheets import STATUSES, as_number

TEMPLATES = Path(__file__).parent / "templates"
MAX_HIGHLIGHTED = 10_000
MAX_LINES = 1_000
MAX_PICTURE_BYTES = 300_000

# Windows allows none of these as a file's name.
_PLAIN_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)\w[\w-]{0,49}", re.IGNORECASE)


def feedback_paths(learners: Iterable[Learner]) -> dict[str, str]:
    """By id. No two are the same, even where letter case does not count."""

    def stem(id: str) -> str:
        if _PLAIN_NAME.fullmatch(id):
            return id
        return re.sub(r"\W+", "_", id)[:40] + f"~{digest(id)}"

    return {learner.id: f"feedback/{stem(learner.id)}.html" for learner in learners}


def report_files(results: Results, language: str) -> dict[str, bytes]:
    """The pages for the teacher, by their paths in the output folder."""
    paths = feedback_paths(learner for learner, _ in results.graded)
    return {"report.html": Pages(results, language).report(paths)}


def feedback_pages(results: Results) -> dict[str, bytes]:
    """By learner's id, each in the language that they handed in from."""
    pages_in = functools.cache(functools.partial(Pages, results))
    return {
        learner.id: pages_in(marked.language).feedback(learner, marked)
        for learner, marked in results.graded
    }


class Pages:
    """Renders in one language."""

    def __init__(self, results: Results, language: str) -> None:
        self._results = results
        self._language = language
        self._rendered: dict[tuple[int, bool], Markup] = {}
        words = words_for(results.course, language)
        feedback_words = words_for(results.course, language, "feedback")
        self._templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader([TEMPLATES, *TEMPLATE_FOLDERS]),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.filters |= {
            "number": as_number,
            "percent": lambda share: f"{share:.0%}",
            "shorten": shorten,
            "highlight": functools.cache(highlight),
            "code_lines": _code_lines,
            "phrase": functools.partial(self._authored, inline=True),
            "option": self._option,
            "prose": functools.partial(self._authored, inline=False),
        }
        self._templates.globals |= {
            "_": words.label,
            "words": words,
            "language": language,
            "results": results,
            "course_title": results.course.spec.title.plain(language),
            "general_mistake": lambda id, details: feedback_words.say(
                GENERAL_MISTAKES[id], **details
            ),
            "size": len(results.graded) or 1,
        }

    def report(self, pages: Mapping[str, str]) -> bytes:
        results = self._results
        totals = [marked.total for _, marked in results.graded] or [0]
        return self._render(
            "report.html",
            pages=pages,
            statuses=STATUSES,
            mean=round(statistics.fmean(totals), 2),
            median=round(statistics.median(totals), 2),
            spread=analysis.spread(results),
            named=analysis.findings(results, named=True),
            unnamed=analysis.findings(results, named=False),
            mean_share=functools.partial(analysis.mean_share, results),
        )

    def feedback(self, learner: Learner, marked: Marked) -> bytes:
        return self._render("feedback.html", learner=learner, marked=marked)

    def asked(self, marked: Marked, place: Place) -> Markup:
        """The task, or the question with the values that this learner was given."""
        return self._macro("asked", marked, place)

    def answer(self, marked: Marked, place: Place) -> Markup:
        """For the teacher alone. It names nobody, and holds neither a mark nor a decision."""
        return self._macro("for_teacher", marked, place)

    def _macro(self, name: str, marked: Marked, place: Place) -> Markup:
        column = next(each for each in marked.columns if each.id == place.item)
        macros = self._templates.get_template(f"{column.item.spec.kind}_report.html").module
        return Markup(getattr(macros, name)(column, place, marked.answers))

    def _render(self, template: str, **values: Any) -> bytes:
        return self._templates.get_template(template).render(values).encode(errors="replace")

    def _option(self, text: Text, language: str) -> Markup:
        if is_indented(text.source(language)):
            return option_html(text, language)
        return self._authored(text, inline=True)

    def _authored(self, text: Text, *, inline: bool) -> Markup:
        """Rendered once for the whole class, with its pictures inside and no link into the site."""

        def carried(match: re.Match[str]) -> str:
            file = text.prose.linked.get(match[2])
            if match[1] == "href" or not file or len(file.content) > MAX_PICTURE_BYTES:
                return ""
            kind = mimetypes.guess_type(file.name)[0]
            return f' src="data:{kind};base64,{base64.b64encode(file.content).decode()}"'

        if (key := (id(text), inline)) not in self._rendered:
            html = text.inline(self._language) if inline else text.html(self._language)
            self._rendered[key] = Markup(re.sub(r' (src|href)="(\.\./[^"]*)"', carried, html))
        return self._rendered[key]


def _code_lines(code: str) -> list[Markup]:
    lines = code.rstrip().split("\n", MAX_LINES)
    text = "\n".join(lines[:MAX_LINES] + ["…"] * (len(lines) > MAX_LINES))
    return (highlight(text) if len(text) <= MAX_HIGHLIGHTED else escape(text)).split("\n")
