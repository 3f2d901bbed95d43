"""One run of grading: hand-ins in, a graded class out."""

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from chalkcell_grader.words import message

from ..building import sandbox_for
from ..cache import digest
from ..compiling.course import Compiled, compile_items
from ..compiling.exercise import CompiledExercise
from ..course.model import Course, Item
from ..problems import Problems
from ..sandbox.pool import Sandbox
from .exercises import Paper, examine, set_paper
from .hand_in import HandIn
from .journal import Journal
from .notices import Notice, listed
from .register import Duplicates, contenders, register, roll_call, settle
from .results import Column, Marked, Results, Row, column
from .roster import Roster
from .script_notices import script_notices
from .scripts import Script, read_scripts
from .wording import words_for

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
    learners, rule = register(hand_ins, roster), settings.duplicates
    # A hand-in that comes late meets the same draw as the rest of its class.
    seed = settings.seed or journal.seed or str(secrets.randbelow(10**12))
    answered = {id for hand_in in hand_ins for id in hand_in.answers}
    with sandbox_for(course, settings.jobs) as sandbox:
        items, papers = _prepare(settings.items, answered, sandbox, seed)
        journal.begin(seed)
        columns = [column(item, course, papers.get(id)) for id, item in items.items()]
        marker = _Marker(course, papers, columns, sandbox, journal)

        def mark(files: Sequence[HandIn]) -> dict[HandIn, Marked]:
            scripts = read_scripts(files, course, items, accept_changed=settings.accept_changed)
            return {each.script.hand_in: each for each in marker.mark(scripts, progress)}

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
    counted = (row.marked.script for row in rows if row.marked)
    notices += script_notices(counted, course)
    notices += roll_call(learners, roster) if roster else ()
    return Results(course, seed, columns, rows, notices, roster is not None)


def _prepare(
    chosen: Sequence[Item], answered: Set[str], sandbox: Sandbox, seed: str
) -> tuple[dict[str, Compiled], dict[str, Paper]]:
    problems, papers = Problems(), {}
    items = compile_items(chosen, sandbox, problems)

    def add_paper(compiled: Compiled) -> None:
        with problems.gathering():
            if isinstance(compiled, CompiledExercise) and compiled.exercise.id in answered:
                papers[compiled.exercise.id] = set_paper(compiled, sandbox, seed)

    list(sandbox.map(add_paper, items.values()))
    problems.refuse_if_errors()
    return items, papers


@dataclass(frozen=True)
class _Marker:
    course: Course
    papers: Mapping[str, Paper]
    columns: Sequence[Column]
    sandbox: Sandbox
    journal: Journal

    def mark(self, scripts: Sequence[Script], progress: Progress) -> Iterator[Marked]:
        keys = [self._key(script) for script in scripts]
        alike: dict[str, list[Script]] = {}
        for key, script in zip(keys, scripts, strict=True):
            alike.setdefault(key, []).append(script)
        to_run = {key: same for key, same in alike.items() if key not in self.journal.results}
        done = len(scripts) - sum(map(len, to_run.values()))
        progress(done, len(scripts))
        for count in self.sandbox.map(self._examine, to_run.items()):
            progress(done := done + count, len(scripts))
        self.journal.keep_only(alike)
        for key, script in zip(keys, scripts, strict=True):
            yield Marked(script, self._language(script), self.journal.results[key], self.columns)

    def _key(self, script: Script) -> str:
        """Of all of a learner's code at once, since one answer could meddle with the next."""
        answers = [(id, self.papers[id].fingerprint, code) for id, code in script.code.items()]
        return digest(self._language(script), answers)

    def _language(self, script: Script) -> str:
        languages, own = self.course.spec.languages, script.hand_in.language
        return own if own in languages else languages[0]

    def _examine(self, work: tuple[str, list[Script]]) -> int:
        key, scripts = work
        answers = {id: (self.papers[id], code) for id, code in scripts[0].code.items()}
        words = words_for(self.course, self._language(scripts[0]), "feedback")
        self.journal.add(key, examine(self.sandbox, answers, words, self._language(scripts[0])))
        return len(scripts)
