"""A quiz in the gradebook. It needs no sandbox, so its answers are marked as they are read."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from chalkcell.cache import digest
from chalkcell.items.column import DECIMALS, Answers, Change, Column, GradingRun, Place

from .compiled_quiz import CompiledQuiz, Question
from .corrections.following import Corrections, read_shown
from .personal import lot, picked
from .responses import QuestionResult, mark_question, read_response


@dataclass(frozen=True)
class QuestionSummary:
    question: Question
    asked: int  # With `pick`, only a part of the class.
    right: int
    unmarked: int  # Answers that only a person can mark.
    unanswered: int
    changed: int  # Answers to an earlier form of it, which were not marked.
    unreadable: int
    wrong: list[tuple[QuestionResult, int]]  # With how many gave each, the most common first.


class QuizColumn(Column):
    def __init__(self, compiled: CompiledQuiz, run: GradingRun, answers: Sequence[object]) -> None:
        quiz = compiled.item
        self.questions = {Place(quiz.id, each.id): each for each in compiled.questions}
        points = {place: each.spec.worth for place, each in self.questions.items()}
        super().__init__(quiz, points, published=quiz.spec.feedback == "instant")
        self.versions = {place: each.practice_version for place, each in self.questions.items()}
        self.rubrics = {
            place: dict(each.spec.rubric_points)
            for place, each in self.questions.items()
            if each.spec.by_hand
        }
        self._personal, self._pools = quiz.spec.personal, quiz.spec.pools
        worths = (pool.size * points[Place(quiz.id, pool.ids[0])] for pool in self._pools)
        self.points = round(sum(worths), DECIMALS)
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
        if isinstance(answer, dict):
            self._read_questions(answer, into)
        elif answer is not None:
            into.malformed.append(Place(self.id))
        if self._personal:
            self._hold_others_answers(into)

    def _hold_others_answers(self, into: Answers) -> None:
        """It may be a copy, or the learner may have mistyped their id, so the teacher decides."""
        own = {Place(self.id, id) for id in picked(self._pools, into.learner, self.id)}
        is_whole = own <= into.results.keys()
        for place, question in self.questions.items():
            result, variant = into.results.get(place), lot(into.learner, str(place))
            if isinstance(result, QuestionResult) and (
                place not in own or result.variant != variant % len(question.variants)
            ):
                into.not_theirs.append(place)
                into.results[place] = replace(result, share=None)
            if place not in own and (is_whole or not result):
                into.not_asked.add(place)
                into.results.pop(place, None)

    def _read_questions(self, answer: Mapping[str, Any], into: Answers) -> None:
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
        into.fingerprints[place] = digest(response.value, response.variant)
        response, change = corrections.follow(response, read_shown(answer))
        result = mark_question(corrections.question, response)
        by_hand = corrections.question.spec.by_hand  # Its reader can judge a rewording.
        if change and not result:
            change = Change("lost")
        elif change and change.kind == "reworded" and (self._accept_changed or by_hand):
            change = replace(change, kind="marked")
        if change:
            into.changed[place] = change
        if result and (not change or change.kind == "marked"):
            into.results[place] = result
        elif not change:
            into.malformed.append(place)

    def record(self, results: Mapping[Place, QuestionResult]) -> dict[str, Any]:
        given = {
            place.question: {**vars(result), "right": result.right}
            for place in self.places
            if (result := results.get(place))
        }
        return {"answered": bool(given), "questions": given}

    def summary(self, place: Place, hand_ins: Sequence[Answers]) -> QuestionSummary:
        """How the class did on one question."""
        question = self.questions[place]
        hand_ins = [each for each in hand_ins if place not in each.not_asked]
        given = [r for each in hand_ins if isinstance(r := each.results.get(place), QuestionResult)]
        verdicts = Counter(result.right for result in given)
        alike: dict[Hashable, list[QuestionResult]] = {}
        for result in given:
            if result.right is False:
                essence = question.spec.essence(result.value)
                alike.setdefault((result.variant, essence), []).append(result)
        wrong = sorted(((same[0], len(same)) for same in alike.values()), key=lambda pair: -pair[1])
        without = [each for each in hand_ins if place not in each.results]
        changed = sum(place in each.changed for each in without)
        unreadable = sum(not {place, Place(self.id)}.isdisjoint(x.malformed) for x in without)
        unanswered = len(without) - changed - unreadable
        return QuestionSummary(
            question,
            len(hand_ins),
            verdicts[True],
            verdicts[None],
            unanswered,
            changed,
            unreadable,
            wrong,
        )
