"""Where an exercise or a live cell gets the names that it takes from the notebook above it."""

import functools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from chalkcell.importing.cases.exercise_draft import ProvenExercise
from chalkcell_grader.syntax.syntax_tree import words_in

from .cheap_code import CheapCode
from .timeline import Moment, Origin, Timeline


@dataclass(frozen=True)
class Needs:
    shown: list[Moment]  # What may be published.
    used: list[Moment]  # Answers that have become exercises.
    carried: list[Moment]  # Other answers, and the code that builds on them.


class Lab:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.exercises: dict[Moment, ProvenExercise] = {}  # Those that are ready.
        self._with_it: dict[Moment, set[Moment]] = {}
        self._first_run_by: dict[Moment, Moment] = {}  # For each statement of a `setup`.

    def add(self, answer: Moment, exercise: ProvenExercise, needs: Needs) -> None:
        self.exercises[answer] = exercise
        self._with_it[answer] = {answer, *needs.shown, *needs.carried, *self.run_by(needs.used)}
        self._first_run_by = dict.fromkeys(needs.shown, answer) | self._first_run_by

    def run_by(self, used: Iterable[Moment]) -> set[Moment]:
        """All that runs when some code `uses` these answers."""
        return set[Moment]().union(*(self._with_it[each] for each in used))

    def needs(self, names: Iterable[str], before: int) -> Needs:
        found, unknown = Needs([], [], []), set[str]()
        for moment in self.timeline.needs(names, before, is_whole=self.exercises.__contains__):
            answered = {name for each in found.used for name in each.piece.binds}
            if moment in self.exercises:
                found.used.append(moment)
            elif moment in self._first_run_by and moment.piece.changes & answered:
                # Parts share an answer's objects, so two `setup`s would alter them twice.
                found.used.append(self._first_run_by[moment])
            elif moment.origin is Origin.ANSWER or moment.piece.reads & unknown:
                found.carried.append(moment)
                unknown |= moment.piece.binds | moment.piece.changes
            else:
                found.shown.append(moment)
                unknown -= moment.piece.settles
        found.used[:] = sorted(set(found.used), key=lambda each: each.number)
        return found

    def mentioned(self, answer: Moment, prompt: str, starter: str) -> set[str]:
        """Names from above that the learner is told of, even if the solution does without them."""
        told = words_in(starter).union(*map(words_in, re.findall("`([^`]+)`", prompt)))
        above = self.timeline.moments[: answer.number]
        known = {name for each in above for name in each.piece.binds} - answer.piece.binds
        return {it for it in told & known if not self.needs([it], answer.number).carried}

    def spare_names(
        self, answer: Moment, needs: Needs, files: Mapping[str, bytes]
    ) -> tuple[set[str], set[str]]:
        """Those from above that another right answer may want: the cheap ones, and the rest."""
        above = self.timeline.moments[: answer.number]
        running = {answer, *needs.shown, *needs.carried, *self.run_by(needs.used)}
        cheap = CheapCode(files, (each.piece.code for each in running), (it.piece for it in above))

        answered = {name for each in above if each.task for name in each.piece.binds}

        @functools.cache
        def is_free(moment: Moment) -> bool:
            # If it altered an answer's value, the later parts would have to use this one.
            is_shown = moment.origin is Origin.SHOWN and answered.isdisjoint(moment.piece.changes)
            return moment in running or (is_shown and cheap.allows(moment.piece))

        names = {name for each in above if not each.is_test for name in each.piece.binds}
        names = set(filter(str.isidentifier, names)) - answer.piece.binds
        wants = {name: self.needs([name], answer.number) for name in names}
        free = {
            name
            for name, it in wants.items()
            if running.issuperset([*it.used, *it.carried]) and all(map(is_free, it.shown))
        }
        return free, names - free
