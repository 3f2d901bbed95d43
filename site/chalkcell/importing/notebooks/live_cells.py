"""Code cells as live cells, of which an unsolved exercise stops only those that need it."""

from chalkcell.importing.added_words import AddedWords
from chalkcell.importing.lesson_markdown import fenced

from .lab import Lab, Needs
from .notebook import Notebook
from .pieces import CodePiece
from .timeline import Moment


class LiveCells:
    """In the lesson's order. A cell continues the one above if both need the same answers."""

    def __init__(self, notebook: Notebook, lab: Lab, words: AddedWords) -> None:
        self._repeated = words.lines_from_above()
        self._notebook, self._lab = notebook, lab
        self._has_run: set[Moment] = set()  # In the cells that the next one would continue.
        self._answers: set[Moment] | None = None  # Theirs. None if they cannot be continued.
        moments = lab.timeline.moments
        self._first_question = next((it.number for it in moments if it.task), len(moments))

    def cell(self, at: int, piece: CodePiece, own: range) -> str:
        moments = self._lab.timeline.moments
        is_early = own.start <= self._first_question and len(self._has_run) == own.start
        needs = Needs([], [], []) if is_early else self._lab.needs(piece.reads, own.start)
        if needs.carried:
            cause = "it needs an answer that has become no exercise, so it is a listing"
            self._notebook.note(at, cause, "once that is one, add `run uses=ID` to this fence")
            return fenced(piece.code, "python")
        fence = self._fence(piece.code, needs)
        if self._repeated in fence:
            cause = "it repeats lines from above, so that it needs no answer but those that it uses"
            self._notebook.note(at, cause)
        self._has_run.update(moments[own.start : own.stop])
        return fence

    def workspace(self, starter: str, needs: Needs) -> str:
        """For an answer that nothing checks. No cell continues it, since it is unfinished."""
        earlier = [each.task.starter if each.task else each.piece.code for each in needs.carried]
        fence = self._fence("\n\n".join([*earlier, starter]), needs, " unfinished")
        self._answers = None
        return fence

    def _fence(self, code: str, needs: Needs, flag: str = "") -> str:
        given = self._lab.run_by(needs.used)
        answers = {each for each in given if each in self._lab.exercises}
        if answers == self._answers:
            words = "python run continue"
        else:
            ids = ",".join(self._lab.exercises[each].draft.id for each in needs.used)
            words = "python run" + f" uses={ids}" * bool(ids)
            self._answers, self._has_run = answers, given - _outranked(given, answers)
        if missing := [each for each in needs.shown if each not in self._has_run]:
            self._has_run.update(missing)
            code = "\n".join([self._repeated, *(each.piece.code for each in missing), "", code])
        return fenced(code, words + flag)


def _outranked(given: set[Moment], answers: set[Moment]) -> set[Moment]:
    """A cell gets an answer's value for a name, even if a later part's `setup` rebinds it."""
    return {
        each
        for each in given - answers
        if not each.piece.defines
        and any(it.number < each.number and it.piece.binds & each.piece.binds for it in answers)
    }
