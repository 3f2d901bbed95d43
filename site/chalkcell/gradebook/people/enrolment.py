"""The hand-ins of a run, sorted by learner."""

from dataclasses import dataclass, replace

from chalkcell.gradebook.hand_ins.hand_in import HandIn
from chalkcell.gradebook.notices import Notice, listed
from chalkcell.gradebook.output.earlier_run import Request
from chalkcell.gradebook.output.regrading import Intake
from chalkcell.gradebook.rosters.roster import Roster, read_roster
from chalkcell.problems import Problem, Refused
from chalkcell_grader.words import Words, message

from .identifying import identify
from .learners import Learner, find_learners
from .same_person import identity


@dataclass(frozen=True)
class Enrolment:
    request: Request
    roster: Roster | None
    learners: list[Learner]
    notices: list[Notice]

    @property
    def hand_ins(self) -> list[HandIn]:
        return [file for each in self.learners for file in (*each.hand_ins, *each.misfiled)]


def enrol(intake: Intake, words: Words) -> Enrolment:
    request, roster = intake.request, None
    if request.roster:
        if not request.roster.exists():
            cause = (
                "the class was graded with this roster, which is no longer here; put it back, or "
                "run `chalkcell grade` with `--roster`"
            )
            raise Refused(Problem(request.roster, 1, cause))
        signatures = {identity(each.id): each.name for each in intake.hand_ins if each.id}
        senders = [*filter(None, (each.sender for each in intake.hand_ins)), *intake.unread]
        roster = read_roster(request.roster, signatures, words, [each.name for each in senders])
    found = identify(intake.hand_ins, intake.unread, roster, request.ids)
    learners, notices = [], [*intake.notices, *found.notices]
    for learner in find_learners(found.hand_ins, roster, found.known):
        files, notice = _current(learner, has_rule=bool(request.duplicates))
        learners.append(replace(learner, hand_ins=files, every_file=learner.hand_ins))
        notices += [notice] if notice else []
    return Enrolment(request.model_copy(update={"ids": found.ids}), roster, learners, notices)


def _current(learner: Learner, *, has_rule: bool) -> tuple[list[HandIn], Notice | None]:
    """Of files that came in several runs, the later count. A second one must not blank a mark."""
    batches: dict[int, list[HandIn]] = {}
    for each in sorted(learner.hand_ins, key=lambda each: -each.batch):
        batches.setdefault(each.batch, []).append(each)
    if len(batches) < 2:
        return learner.hand_ins, None
    latest, *older = sorted(
        batches.values(),
        key=lambda files: max(f.saved_at or f.modified for f in files),
        reverse=True,
    )
    contents = [(each.name, each.answers) for each in latest]
    older = [[f for f in files if (f.name, f.answers) not in contents] for files in older]
    if has_rule or learner.is_several_people:
        return [each for files in (latest, *older) for each in files], None
    current, replaced = list(latest), []
    for files in older:
        answered = {id for each in current for id in each.given}
        for each in files:
            rest = {id: answer for id, answer in each.given.items() if id not in answered}
            current += [replace(each, answers=rest)] if rest else []
            replaced += [each.path] if rest != each.given else []
    template = message("`{id}` handed in again; this later file counts in place of: {files}")
    values = {"id": learner.id, "files": listed(replaced)}
    notice = Notice("duplicate", latest[0].path, template, values, 1, [learner.id])
    return current, notice if replaced else None
