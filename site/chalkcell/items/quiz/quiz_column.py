"""A quiz in the gradebook. It needs no sandbox, so its answers are marked as they are read."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from chalkcell.items.column import Answers, Change, Column, GradingRun, Place

from .compiled_quiz import CompiledQuiz, Question
from .corrections.following import Corrections, read_shown
from .responses import QuestionResult, mark_question, read_response


@dataclass(frozen=True)
class QuestionSummary:
    question: Question
    right: int
    unanswered: int
    changed: int  # Answers to an earlier form of it, which were not marked.
    unreadable: int
    wrong: list[tuple[QuestionResult, int]]  # With how many gave each, the most common first.


class QuizColumn(Column):
    def __init__(self, compiled: CompiledQuiz, run: GradingRun, answers: Sequence[object]) -> None:
        quiz = compiled.item
        self.questions = {Place(quiz.id, each.id): each for each in compiled.questions}
        points = {place: each.spec.points for place, each in self.questions.items()}
        super().__init__(quiz, points, published=quiz.spec.feedback == "instant")
        self._accept_changed = run.accept_changed
        seen: dict[str, set[str]] = {}
        for given in answers:
            for answer in given.values() if isinstance(given, dict) else ():
                if (response := read_response(answer)) and response.version:
                    seen.setdefault(response.version, set()).update(response.ids)
        self._corrections = {each.id: Corrections(each, seen) for each in compiled.questions}
        self._by_version: dict[str | None, list[str]] = {}
        for id, each in self._corrections.items():
            for version in each.versions:
                self._by_version.setdefault(version, []).append(id)

    def read(self, answer: object, into: Answers) -> None:
        if not isinstance(answer, dict):
            into.malformed.append(Place(self.id))
            return
        homes = self._homes(answer)
        homeless = answer.keys() - homes.values()
        into.gone.extend(Place(self.id, id) for id in answer if id in homeless)
        for id in self._corrections:
            if id in homes and answer[homes[id]] is not None:
                self._read_question(id, answer[homes[id]], into)

    def _homes(self, answers: Mapping[str, Any]) -> dict[str, str]:
        """For each question, the id of its answer. One that was renamed keeps its answers."""
        homes, moved = {}, {}
        for id, answer in answers.items():
            response = read_response(answer)
            same = self._by_version.get(response.version if response else None, [])
            if id in same:
                homes[id] = id
            elif len(same) == 1:
                moved[same[0]] = id
        homes = moved | homes
        rest = (answers.keys() - homes.values()) & self._corrections.keys()
        return {id: id for id in rest} | homes

    def _read_question(self, id: str, answer: object, into: Answers) -> None:
        place, corrections = Place(self.id, id), self._corrections[id]
        if (response := read_response(answer)) is None:
            into.malformed.append(place)
            return
        if not "".join(response.value).strip():
            return
        response, change = corrections.follow(response, read_shown(answer))
        result = mark_question(corrections.question, response)
        if change and not result:
            change = Change("lost")
        elif change and change.kind == "reworded" and self._accept_changed:
            change = replace(change, kind="marked")
        if change:
            into.changed[place] = change
        if result and (not change or change.kind == "marked"):
            into.results[place] = result
        elif not change:
            into.malformed.append(place)

    def record(self, results: Mapping[Place, QuestionResult]) -> dict[str, Any]:
        given = {place.question: vars(results[place]) for place in self.places if place in results}
        return {"answered": bool(given), "questions": given}

    def summary(self, place: Place, hand_ins: Sequence[Answers]) -> QuestionSummary:
        """How the class did on one question."""
        question, right = self.questions[place], 0
        alike: dict[Hashable, list[QuestionResult]] = {}
        for result in (each.results.get(place) for each in hand_ins):
            if isinstance(result, QuestionResult) and not result.right:
                essence = question.spec.essence(result.value)
                alike.setdefault((result.variant, essence), []).append(result)
            elif result:
                right += 1
        wrong = sorted(((same[0], len(same)) for same in alike.values()), key=lambda pair: -pair[1])
        unmarked = [each for each in hand_ins if place not in each.results]
        changed = sum(place in each.changed for each in unmarked)
        unreadable = sum(not {place, Place(self.id)}.isdisjoint(x.malformed) for x in unmarked)
        unanswered = len(unmarked) - changed - unreadable
        return QuestionSummary(question, right, unanswered, changed, unreadable, wrong)
