"""What the marking pages are told. `client/marking/marking-api.ts` has the same as types."""

import re
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from chalkcell.cache import digest
from chalkcell.course.translations import translations_of
from chalkcell.gradebook.decisions.decision_book import Standing
from chalkcell.gradebook.interface_text import words_for
from chalkcell.gradebook.people.same_person import identity
from chalkcell.gradebook.platforms.platform_files import import_error
from chalkcell.gradebook.report.analysis import WrongAnswer
from chalkcell.gradebook.report.found_locations import FoundLocations
from chalkcell.gradebook.report.report_pages import Pages
from chalkcell.items.column import Place
from chalkcell.items.exercise.exercise_result import ExerciseResult
from chalkcell.items.quiz.question_spec import QuestionSpec
from chalkcell.items.quiz.questions.written import WrittenQuestion
from chalkcell.items.quiz.quiz_column import QuizColumn
from chalkcell.problems import Problem
from chalkcell_grader.locating.location import Location
from chalkcell_grader.value_text import shorten
from chalkcell_grader.words import message

from .answer_groups import GivenAnswer
from .fault_search import searchable
from .open_class import OpenClass

Json = dict[str, Any]

_DOUBTS = {
    "answer": message("The answer has changed since this decision, which no longer counts:"),
    "points": message("The points have changed since this decision, which no longer counts:"),
    "rubric": message("The rubric has changed since this decision, which no longer counts:"),
}
_OTHER_DOUBT = message("This decision in adjustments.csv cannot be applied as it stands:")


class PageData:
    def __init__(self, marking: OpenClass, language: str | None) -> None:
        self.marking, self._language = marking, language or marking.language
        self._course = marking.results.course
        self._pages = Pages(marking.results, self._language)
        self.words = words_for(self._course, self._language)

    def page(self, out: Path) -> str:
        source = Path(__file__).with_name("marking.html").read_text("utf-8")
        settings = {
            "folder": digest(str(out.resolve())),
            "messages": translations_of(self._course).catalogue(self._language, "grades"),
        }
        template: jinja2.Template = jinja2.Template(source, autoescape=True)
        return template.render(
            _=self.words.label,
            language=self._language,
            course_title=self._course.spec.title.plain(self._language),
            settings=settings,
        )

    def overview(self) -> Json:
        results, notices = self.marking.results, []
        if count := len(results.rows) - len(results.graded):
            template = message("Learners with no graded hand-in: {count}. The report says why.")
            notices.append(self.words.label(template, count=count))
        if error := import_error(results):
            notices.append(error.text(self.words))
        return {
            "revision": self.marking.revision,
            "places": list(map(self._summary, self.marking.groups)),
            "notices": notices,
            "unnamed": len(self.marking.unnamed),
        }

    def _summary(self, place: Place) -> Json:
        counts = dict.fromkeys(("answers", "awaiting", "doubted", "notTheirs", "decided"), 0)
        for group in self.marking.groups[place]:
            for answer in group.members:
                standing = self.marking.standing(answer)
                counts["answers"] += group.likeness != "blank"
                counts["decided"] += bool(decision := standing.decision)
                if _doubt(standing):
                    counts["doubted"] += 1
                elif answer.automatic is None and (not decision or decision.points is None):
                    counts["notTheirs" if answer.is_not_theirs else "awaiting"] += 1
        question = self._question(place, 0)
        asks = shorten(question.ask.plain(self._language), 120) if question else ""
        return {"id": str(place), "title": self._title(place), "asks": asks, **counts}

    def place(self, place: Place, *, names: bool) -> Json:
        groups, order = self.marking.groups[place], [None, *map(str, self.marking.groups), None]
        at = order.index(str(place))
        examples = {str(each.variant): each for group in groups for each in group.members}
        return {
            "revision": self.marking.revision,
            "id": str(place),
            "title": self._title(place),
            "outOf": self.marking.columns[place].places[place],
            "previous": order[at - 1],
            "next": order[at + 1],
            "variants": {name: self._variant(each) for name, each in examples.items()},
            "groups": [
                {
                    "key": group.key,
                    "likeness": group.likeness,
                    "members": [self.member(each, names=names) for each in group.members],
                }
                for group in groups
            ],
        }

    def _variant(self, example: GivenAnswer) -> Json:
        html = self._pages.asked(example.marked, example.place)
        question = self._question(example.place, example.variant or 0)
        if question and question.why:
            heading = Markup('<p class="heading">{}</p>').format(self.words.label("Model answer"))
            html += heading + self._pages.prose(question.why)
        lines = question.rubric if isinstance(question, WrittenQuestion) else {}
        rubric = [
            {"id": id, "html": self._pages.phrase(line.text), "points": line.points}
            for id, line in lines.items()
        ]
        return {"html": html, "rubric": rubric}

    def member(self, answer: GivenAnswer, *, names: bool) -> Json:
        standing, learner = self.marking.standing(answer), answer.learner
        held = standing.held
        decision = held.decision if held else standing.decision
        return {
            "key": answer.key,
            "name": f"{learner.name} ({learner.id})".strip() if names else "",
            "automatic": answer.automatic,
            "variant": str(answer.variant),
            "decision": decision
            and {name: getattr(decision, name) for name in ("points", "comment", "criteria")},
            "doubt": self.words.label(doubt) if (doubt := _doubt(standing)) else "",
            "held": bool(held),
            # An answer that has changed has left the group that the decision was made for.
            "byGroup": bool(decision and decision.group and not (held and held.why == "answer")),
            "searchable": digest(code.text) if (code := searchable(answer)) else "",
            "version": self.marking.version(answer, standing),
        }

    def answer(self, answer: GivenAnswer) -> str:
        return self._pages.answer(answer.marked, answer.place)

    def located(self, answer: GivenAnswer, location: Location, found: FoundLocations) -> Json:
        """With an entry for `mistakes` from this very answer, if its mistake has no name."""
        given, column = answer.marked.answers, self.marking.columns[answer.place]
        result, entry = given.results[answer.place], None
        if isinstance(result, ExerciseResult) and not (result.mistakes or result.general_mistakes):
            own = WrongAnswer(answer.learner, given.code[column.id].text, result)
            entry = self._pages.entry(column, [own], found)
        return {"lines": location.lines, "html": self._pages.located(location, entry)}

    def unnamed(self, found: FoundLocations) -> list[str]:
        """For each group with no name, the key of the answer that its entry is made from."""
        keys = {(it.place.item, it.learner.id): key for key, it in self.marking.answers.items()}
        chosen = []
        for group in self.marking.unnamed:
            entry = self._pages.entry(group.column, group.answers, found)
            if entry and entry.source:
                chosen.append(keys[group.column.id, entry.source.learner.id])
        return chosen

    def problem(self, problem: Problem, *, names: bool) -> str:
        if names:
            return str(problem)
        ids = {identity(row.learner.id) for row in self.marking.results.rows}
        text = re.sub("`(.*?)`", lambda m: "…" if identity(m[1]) in ids else m[0], problem.message)
        parts = ("…" if identity(Path(x).stem) in ids else x for x in problem.path.parts[-2:])
        return str(Problem(Path(*parts), problem.line, text))

    def _question(self, place: Place, variant: int) -> QuestionSpec | None:
        column = self.marking.columns[place]
        if isinstance(column, QuizColumn):
            return column.questions[place].variants[variant].spec
        return None

    def _title(self, place: Place) -> str:
        title = self.marking.columns[place].title.plain(self._language)
        return f"{title} · {place.question}" if place.question else title


def _doubt(standing: Standing) -> str | None:
    if standing.held:
        return _DOUBTS.get(standing.held.why, _OTHER_DOUBT)
    if standing.automatic_changed:
        return message("The automatic mark has changed since this decision, which still counts:")
    return None
