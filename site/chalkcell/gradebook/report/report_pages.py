"""The teacher's report, their view of each learner, and the learners' feedback.

Each is a single file that needs no network.
"""

import base64
import functools
import hashlib
import re
import statistics
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup

from chalkcell.cache import digest
from chalkcell.course.markdown.prose import Text
from chalkcell.course.markdown.unique_ids import with_unique_ids
from chalkcell.file_systems import is_windows_device
from chalkcell.gradebook.interface_text import words_for
from chalkcell.gradebook.marked import Marked
from chalkcell.gradebook.notices import Notice
from chalkcell.gradebook.output.spreadsheets import STATUSES
from chalkcell.gradebook.people.learners import Learner
from chalkcell.gradebook.results import Results
from chalkcell.gradebook.terminal_summary import mark_command
from chalkcell.items.column import Column, Place
from chalkcell.items.exercise.exercise_column import ExerciseColumn
from chalkcell_grader.locating.location import Location
from chalkcell_grader.locating.location_text import what_is_wrong, where_to_look

from . import analysis, attention
from .copying import look_alikes
from .found_locations import FoundLocations
from .mistake_entry import MistakeEntry, mistake_entry
from .page_templates import TEMPLATES, page_templates
from .shown_answer import ShownAnswer, shown_answer

_SCRIPTS = ("marks-table.js", "copy-entries.js")
_PLAIN_NAME = re.compile(r"\w[\w-]{0,49}")


def feedback_paths(learners: Iterable[Learner]) -> dict[str, str]:
    """By id. No two are the same, even where letter case does not count."""
    return {learner.id: f"feedback/{_stem(learner.id)}.html" for learner in learners}


def view_paths(learners: Iterable[Learner]) -> dict[str, str]:
    """Of the teacher's views, by id. No name is also a feedback page's, so none is sent for one."""
    return {each.id: f"teacher-only/{_stem(each.id)}.teacher.html" for each in learners}


def _stem(id: str) -> str:
    if _PLAIN_NAME.fullmatch(id) and not is_windows_device(id):
        return id
    return re.sub(r"\W+", "_", id)[:40] + f"~{digest(id)}"


def report_files(results: Results, language: str, out: Path) -> dict[str, bytes]:
    """The pages for the teacher, by their paths in the folder `out`."""
    pages = Pages(results, language)
    files = {pages.views[each.id]: pages.view(each, marked) for each, marked in results.graded}
    return {"report.html": pages.report(out), **files}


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
        self.views = view_paths(learner for learner, _ in results.graded)
        self._results = results
        self._feedback_words = words_for(results.course, language, "feedback")
        self._columns = {each.id: each for each in results.columns}
        self._rendered: dict[tuple[str, str], Markup] = {}
        self._templates = page_templates(results.course, language)
        self._templates.globals |= {"results": results, "once": self._once, "shown": self._shown}

    def report(self, out: Path) -> bytes:
        results = self._results
        totals = [marked.total for _, marked in results.graded] or [0]
        figures = analysis.place_figures(results)
        script = "".join((TEMPLATES / name).read_text("utf-8") for name in _SCRIPTS)
        found = FoundLocations(out)
        return self._render(
            "report.html",
            views=self.views,
            learners={learner.id: (learner, marked) for learner, marked in results.graded},
            statuses=STATUSES,
            topics=attention.by_topic(results.notices),
            mark_command=mark_command(results, out),
            alike=look_alikes(results),
            mean=statistics.fmean(totals),
            median=statistics.median(totals),
            spread=analysis.spread(results),
            figures=figures,
            hardest=analysis.hardest(figures.values()),
            share_of=lambda column: analysis.share_earned(map(figures.__getitem__, column.places)),
            named=analysis.findings(results, named=True),
            unnamed=analysis.findings(results, named=False),
            most_unnamed=analysis.MOST_UNNAMED_GROUPS,
            entry_for=lambda group: self.entry(group.column, group.answers, found),
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )

    def view(self, learner: Learner, marked: Marked) -> bytes:
        return self._render(
            "teacher_view.html",
            learner=learner,
            marked=marked,
            feedback=feedback_paths([learner])[learner.id],
            notices=self._notices.get(learner.id, []),
        )

    def feedback(self, learner: Learner, marked: Marked) -> bytes:
        return self._render("feedback.html", learner=learner, marked=marked)

    def asked(self, marked: Marked, place: Place) -> Markup:
        """The task, or the question with the values that this learner was given."""
        return self._once("asked", self._shown(marked, place))

    def answer(self, marked: Marked, place: Place) -> Markup:
        """For the teacher alone. It names nobody, and holds neither a mark nor a decision."""
        return self._once("for_teacher", self._shown(marked, place))

    def entry(
        self, column: Column, answers: Sequence[analysis.WrongAnswer], found: FoundLocations
    ) -> MistakeEntry | None:
        """An exercise in writing tests has no `mistakes`."""
        if isinstance(column, ExerciseColumn) and column.prepared:
            return mistake_entry(column.prepared, answers, found, self._feedback_words)
        return None

    def located(self, location: Location, entry: MistakeEntry | None) -> Markup:
        """What a search has found, for the teacher alone."""
        words = self._feedback_words
        blocks = [*where_to_look(location, words), *what_is_wrong(location, words)]
        macros: Any = self._templates.get_template("exercise_report.html").module
        return Markup(macros.located(blocks, entry))

    def phrase(self, text: Text) -> Markup:
        return Markup(self._templates.call_filter("phrase", text))

    def prose(self, text: Text) -> Markup:
        return Markup(self._templates.call_filter("prose", text))

    @functools.cached_property
    def _notices(self) -> dict[str, list[Notice]]:
        by_learner: dict[str, list[Notice]] = {}
        for notices in attention.by_topic(self._results.notices).values():
            for notice in notices:
                for id in dict.fromkeys(notice.learners):
                    by_learner.setdefault(id, []).append(notice)
        return by_learner

    def _shown(self, marked: Marked, place: Place) -> ShownAnswer:
        return shown_answer(marked, self._columns[place.item], place)

    def _once(self, macro: str, answer: ShownAnswer) -> Markup:
        """A macro of the answer's kind. Most of a class's answers to a quiz are the same few."""
        if (key := (macro, repr(answer))) not in self._rendered:
            macros = self._templates.get_template(f"{answer.column.item.spec.kind}_report.html")
            self._rendered[key] = getattr(macros.module, macro)(answer)
        return self._rendered[key]

    def _render(self, template: str, **values: Any) -> bytes:
        html = self._templates.get_template(template).render(values)
        return with_unique_ids(html).encode(errors="replace")
