"""Marks hand-ins: each column reads its own answers, and then the code among them is run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from chalkcell.cache import digest
from chalkcell.course.model import Course
from chalkcell.items.column import Answers, Column, OwnAnswer, Place
from chalkcell.items.exercise.lab_marks import examine_with_retries
from chalkcell.sandbox.pool import Sandbox

from .hand_ins.hand_in import HandIn
from .interface_text import words_for
from .marked import Marked
from .output.journal import Journal

MAX_GONE = 50

Progress = Callable[[int, int], None]  # How many hand-ins are done, and of how many.


@dataclass(frozen=True)
class Marker:
    course: Course
    columns: Sequence[Column]
    sandbox: Sandbox
    journal: Journal
    progress: Progress

    def mark(self, hand_ins: Sequence[HandIn]) -> dict[HandIn, Marked]:
        known = {item.id for item in self.course.items()}
        answers = {each: self._read(each, known) for each in hand_ins}
        keys = {each: self._key(each, answers[each]) for each in hand_ins}
        to_run: dict[str, list[HandIn]] = {}
        for each, key in keys.items():
            if key not in self.journal.results:
                to_run.setdefault(key, []).append(each)

        def run(key: str) -> int:
            language = self._language(first := to_run[key][0])
            words = words_for(self.course, language, "feedback")
            code = answers[first].code
            on_cases = {id: each for id, each in code.items() if not isinstance(each, OwnAnswer)}
            results = examine_with_retries(self.sandbox, on_cases, words, language)
            for id, each in code.items():
                if isinstance(each, OwnAnswer):
                    results[id] = each.exercise.examine(self.sandbox, each.text, words)
            self.journal.add(key, results)
            return len(to_run[key])

        done = len(hand_ins) - sum(map(len, to_run.values()))
        self.progress(done, len(hand_ins))
        for count in self.sandbox.map(run, to_run):
            self.progress(done := done + count, len(hand_ins))
        self.journal.keep_only(dict.fromkeys(keys.values()))
        for each, key in keys.items():
            answers[each].results.update(
                (Place(id), r) for id, r in self.journal.results[key].items()
            )
        return {
            each: Marked(each, self._language(each), answers[each], self.columns) for each in keys
        }

    def _read(self, hand_in: HandIn, known: set[str]) -> Answers:
        answers = Answers(hand_in.personal_id, hand_in.answers, self._language(hand_in))
        for column in self.columns:
            column.read(hand_in.answers.get(column.id), answers)
        answers.gone.extend(Place(id) for id in hand_in.answers if id not in known)
        del answers.gone[MAX_GONE:]
        return answers

    def _key(self, hand_in: HandIn, answers: Answers) -> str:
        """Of all of a learner's code at once, since one answer could meddle with the next."""
        code = [(id, it.exercise.fingerprint, it.text, *it.uses) for id, it in answers.code.items()]
        return digest(self._language(hand_in), code)

    def _language(self, hand_in: HandIn) -> str:
        languages = self.course.spec.languages
        return hand_in.language if hand_in.language in languages else languages[0]
