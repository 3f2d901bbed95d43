"""Where an exercise or a live cell gets the names that it takes from the notebook above it."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass

from chalkcell.importing.cases.exercise_draft import ProvenExercise
from chalkcell_grader.syntax.syntax_tree import imported_modules, words_in

from .timeline import Moment, Origin, Timeline

_QUICK_TO_IMPORT = {*sys.stdlib_module_names, "numpy"} - {"tkinter", "turtle"}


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

    def tools(self, answer: Moment) -> set[str]:
        """The imports and functions above that cost nothing to give, for another right answer."""
        above = self.timeline.moments[: answer.number]
        tools = [each.piece for each in above if each.origin is Origin.SHOWN and each.piece.defines]
        costly = {
            name for it in above if it.task or not it.piece.defines for name in it.piece.binds
        }
        for piece in tools:
            modules = {name.partition(".")[0] for name in imported_modules(piece.code)}
            if piece.reads & costly or not modules <= _QUICK_TO_IMPORT:
                costly |= piece.binds
        return {name for piece in tools for name in piece.binds} - costly - answer.piece.binds
