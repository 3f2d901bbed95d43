"""One run of grading: hand-ins in, a graded class out."""

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from chalkcell.building import sandbox_for
from chalkcell.cache import digest
from chalkcell.compiled_course import Compiled, compile_items
from chalkcell.course.model import Course, Item
from chalkcell.items.exercise.compiled_exercise import CompiledExercise
from chalkcell.items.exercise.exercise_marks import ClassExercise, examine, for_class
from chalkcell.problems import Problems
from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.words import message

from .answer_notices import answer_notices
from .hand_in import HandIn
from .interface_text import words_for
from .journal import Journal
from .learners import Duplicates, contenders, find_learners, roll_call, settle
from .notices import Notice, listed
from .results import Column, Marked, Results, Row, column
from .roster import Roster
from .submissions import Submission, read_submissions

Progress = Callable[[int, int], None]  # How many hand-ins are done, and of how many.


@dataclass(frozen=True)
class Settings:
    items: Sequence[Item]
    seed: str | None = None
    duplicates: Duplicates | None = None
    accept_changed: bool = False
    jobs: int | None = None


def grade(
    course: Course,
    hand_ins: Sequence[HandIn],
    roster: Roster | None,
    settings: Settings,
    journal: Journal,
    progress: Progress,
) -> Results:
    learners, rule = find_learners(hand_ins, roster), settings.duplicates
    # A hand-in that comes late meets the same draw as the rest of its class.
    seed = settings.seed or journal.seed or str(secrets.randbelow(10**12))
    answered = {id for hand_in in hand_ins for id in hand_in.answers}
    with sandbox_for(course, settings.jobs) as sandbox:
        items, prepared = _prepare(settings.items, answered, sandbox, seed)
        journal.begin(seed)
        columns = [column(item, course, prepared.get(id)) for id, item in items.items()]
        marker = _Marker(course, prepared, columns, sandbox, journal)

        def mark(files: Sequence[HandIn]) -> dict[HandIn, Marked]:
            submissions = read_submissions(
                files, course, items, accept_changed=settings.accept_changed
            )
            return {each.submission.hand_in: each for each in marker.mark(submissions, progress)}

        candidates = [contenders(learner, rule) for learner in learners]
        marked = mark([hand_in for files in candidates for hand_in in files])
        settled = [
            settle(learner, rule, {each: marked[each].total for each in files})
            for learner, files in zip(learners, candidates, strict=True)
        ]
        # The best of a learner's files can be joined only once each has its total.
        if joined := [chosen for chosen, _ in settled if chosen and chosen not in marked]:
            marked = mark([*marked, *joined])

    rows: list[Row] = []
    notices: list[Notice] = []
    if unanswered := [id for id in items if id not in answered]:
        template = message(
            "nobody answered these, and they count as 0; to leave them out, use `--only`: {items}"
        )
        values = {"items": listed(unanswered)}
        notices.append(Notice("unanswered", str(course.file.path), template, values))
    for learner, (chosen, notice) in zip(learners, settled, strict=True):
        rows.append(Row(learner, marked[chosen] if chosen else None))
        notices += [notice] if notice else []
    counted = (row.marked.submission for row in rows if row.marked)
    notices += answer_notices(counted, course)
    notices += roll_call(learners, roster) if roster else ()
    return Results(course, seed, columns, rows, notices, roster is not None)


def _prepare(
    chosen: Sequence[Item], answered: Set[str], sandbox: Sandbox, seed: str
) -> tuple[dict[str, Compiled], dict[str, ClassExercise]]:
    problems, prepared = Problems(), {}
    items = compile_items(chosen, sandbox, problems)

    def prepare(compiled: Compiled) -> None:
        with problems.gathering():
            if isinstance(compiled, CompiledExercise) and compiled.exercise.id in answered:
                prepared[compiled.exercise.id] = for_class(compiled, sandbox, seed)

    list(sandbox.map(prepare, items.values()))
    problems.refuse_if_errors()
    return items, prepared


@dataclass(frozen=True)
class _Marker:
    course: Course
    prepared: Mapping[str, ClassExercise]
    columns: Sequence[Column]
    sandbox: Sandbox
    journal: Journal

    def mark(self, submissions: Sequence[Submission], progress: Progress) -> Iterator[Marked]:
        keys = [self._key(submission) for submission in submissions]
        alike: dict[str, list[Submission]] = {}
        for key, submission in zip(keys, submissions, strict=True):
            alike.setdefault(key, []).append(submission)
        to_run = {key: same for key, same in alike.items() if key not in self.journal.results}
        done = len(submissions) - sum(map(len, to_run.values()))
        progress(done, len(submissions))
        for count in self.sandbox.map(self._examine, to_run.items()):
            progress(done := done + count, len(submissions))
        self.journal.keep_only(alike)
        for key, submission in zip(keys, submissions, strict=True):
            yield Marked(
                submission, self._language(submission), self.journal.results[key], self.columns
            )

    def _key(self, submission: Submission) -> str:
        """Of all of a learner's code at once, since one answer could meddle with the next."""
        answers = [
            (id, self.prepared[id].fingerprint, code) for id, code in submission.code.items()
        ]
        return digest(self._language(submission), answers)

    def _language(self, submission: Submission) -> str:
        languages, own = self.course.spec.languages, submission.hand_in.language
        return own if own in languages else languages[0]

    def _examine(self, work: tuple[str, list[Submission]]) -> int:
        key, submissions = work
        answers = {id: (self.prepared[id], code) for id, code in submissions[0].code.items()}
        words = words_for(self.course, self._language(submissions[0]), "feedback")
        self.journal.add(key, examine(self.sandbox, answers, words, self._language(submissions[0])))
        return len(submissions)
