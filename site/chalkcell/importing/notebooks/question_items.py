"""A notebook's questions as exercises and quizzes, and what stands for each in the lesson."""

from collections.abc import Sequence
from dataclasses import replace

import yaml

from chalkcell.importing.cases.converting import convert_tests, untried_exercise
from chalkcell.importing.cases.exercise_draft import ExerciseDraft, OriginalTest, ProvenExercise
from chalkcell.importing.destination import Destination
from chalkcell.importing.lesson_markdown import fenced
from chalkcell.importing.needed_packages import packages_by_module
from chalkcell.items.exercise.yaml_text import entry, indented
from chalkcell.problems import Refused
from chalkcell.sandbox.pool import Sandbox
from chalkcell.scaffolding.schemas import schema_hint
from chalkcell_grader.syntax.syntax_tree import imported_modules

from .conversion import Conversion, NotebookQuestion
from .lab import Lab, Needs
from .live_cells import LiveCells
from .outline import CodeTask
from .timeline import Moment


class QuestionItems:
    def __init__(
        self,
        conversion: Conversion,
        packages: Sequence[str],
        private_files: set[str],
        destination: Destination,
    ) -> None:
        self.items: dict[str, str] = {}
        self._notebook, self._files = conversion.notebook, conversion.files.contents
        self._packages, self._destination = packages, destination
        self._refusals: dict[frozenset[str], str] = {}  # By the packages that were asked for.
        self._private = private_files
        self._left_out: set[str] = set()
        self._lab = Lab(conversion.timeline)
        self._words = destination.words
        self.cells = LiveCells(conversion.notebook, self._lab, self._words)

    def blocks_for(self, question: NotebookQuestion) -> list[str]:
        task, answer = question.task, question.answer
        if not (answer and isinstance(task, CodeTask)):
            return [
                self._written(question, question.prompt or self._words.say("Write your answer."))
            ]
        mentioned = self._lab.mentioned(answer, question.prompt, task.starter)
        if task.by_hand and not question.tests:
            needs = self._lab.needs(answer.piece.reads | mentioned, answer.number)
            ask = self._words.say("Work in the cell above, and then paste your code here.")
            model = [question.model_answer, fenced(task.solution, "python")]
            marked = replace(question, model_answer="\n\n".join(filter(None, model)))
            cause = "code that is marked by hand is pasted into a written question"
            self._notebook.note(task.at, cause, "write cases to make an exercise of it")
            return [*self._unchecked(question, task, needs), self._written(marked, ask)]

        reader = self._lab.timeline.reader
        tested = {name for test in question.tests for name in reader.piece(test.code).reads}
        names = answer.piece.reads | mentioned | (tested - answer.piece.settles)
        needs = self._lab.needs(names, answer.number)
        if question.tests:
            spare, left_out = self._lab.spare_names(answer, needs, self._files)
            needs = replace(self._lab.needs(names | spare, answer.number), used=needs.used)
            self._note_left_out(task, left_out)
        exercise = self._proven(question, task, self._draft(question, task, needs))
        self.items[exercise.file_stem] = exercise.yaml + _hints(question)
        if exercise.is_ready:
            self._lab.add(answer, exercise, needs)
            return [f"[Exercise]({question.id}.yaml)"]
        cause = "with no working test, it is a live cell that nothing checks"
        advice = "its solution is in a draft; give that a case, and drop the `_` from its name"
        if not exercise.kept:  # Or its tests could not be tried, which has been said.
            self._notebook.note(task.at, cause, advice)
        return self._unchecked(question, task, needs)

    def _note_left_out(self, task: CodeTask, names: set[str]) -> None:
        """Each name is told once, at the first exercise that lacks it."""
        if new := sorted(names - self._left_out):
            self._left_out |= names
            listed = ", ".join(f"`{name}`" for name in new)
            cause = f"from here on, an answer lacks {listed}, unless its exercise needs that name"
            advice = (
                "if a right answer could want one, add its code to `setup`, or its part to `uses`"
            )
            self._notebook.note(task.at, cause, advice)

    def _unchecked(self, question: NotebookQuestion, task: CodeTask, needs: Needs) -> list[str]:
        title = f"**{question.title}**" if question.has_a_title else ""
        return [title, question.prompt, self.cells.workspace(task.starter, needs)]

    def _draft(self, question: NotebookQuestion, task: CodeTask, needs: Needs) -> ExerciseDraft:
        """`setup` is published, so an answer that is no exercise goes into this one's editor."""
        earlier = [each.task.starter if each.task else each.piece.code for each in needs.carried]
        starter = "\n\n".join([*earlier, task.starter])
        if earlier:
            comment = self._words.say("From an earlier exercise: put your answer to it here too.")
            starter = f"# {comment}\n{starter}"
            cause = "it needs an earlier answer that has no tests, so its editor asks for both"
            self._notebook.note(task.at, cause)
        return ExerciseDraft(
            self._notebook.place(task.at),
            question.id,
            question.title,
            question.prompt or self._words.say("Complete the code."),
            solution="\n\n".join([*(each.piece.code for each in needs.carried), task.solution]),
            starter=starter,
            setup=_code(needs.shown),
            uses=[self._lab.exercises[each] for each in needs.used],
            files=self._files,
            secret_files=self._private,
        )

    def _proven(
        self, question: NotebookQuestion, task: CodeTask, draft: ExerciseDraft
    ) -> ProvenExercise:
        tests = [
            OriginalTest(
                self._notebook.place(test.at),
                test.code,
                test.about,
                "withheld" if test.hidden else "examples",
                None if task.all_or_nothing else test.points,
                test.expects_solution,
            )
            for test in question.tests
        ]
        by_cell = {test.at: test.points for test in question.tests if test.points is not None}
        is_one_mark = task.all_or_nothing or task.points is not None
        draft = replace(draft, points=sum(by_cell.values())) if is_one_mark and by_cell else draft
        if not (tests and (sandbox := self._sandbox(draft, tests))):
            return untried_exercise(draft, tests)
        exercise = convert_tests(draft, tests, sandbox, self._notebook.notes)
        if exercise.starter_passes and exercise.kept:
            cause = "its starter passes every test, so it earns the points unanswered"
            self._notebook.note(task.at, cause, "add a case that it fails")
        if exercise.is_ready or not exercise.kept:
            return exercise
        cause = (
            "all of its working tests are hidden, so it has `feedback: none` and no Check button"
        )
        self._notebook.note(task.at, cause, "add a case under `examples` and remove that key")
        return replace(exercise, yaml=f"{exercise.yaml}feedback: none\n", is_ready=True)

    def _sandbox(self, draft: ExerciseDraft, tests: Sequence[OriginalTest]) -> Sandbox | None:
        """If one of the notebook's packages cannot be fetched, this exercise may do without it."""
        for is_whole in (True, False):
            packages = frozenset(self._packages) if is_whole else self._packages_of(draft, tests)
            if packages not in self._refusals:
                try:
                    return self._destination.sandbox(packages)
                except Refused as refusal:
                    self._refusals[packages] = refusal.problems[0].message
        why = next(iter(self._refusals.values())).replace(".\n", "\n").replace("\n", ". ")
        why = why.rstrip(".")
        cause = f"it is saved as a draft, since its tests could not be tried: {why}"
        self._notebook.notes.add(draft.place, cause, "then import it again")
        return None

    def _packages_of(self, draft: ExerciseDraft, tests: Sequence[OriginalTest]) -> frozenset[str]:
        used = [answer for answer, it in self._lab.exercises.items() if it in draft.uses]
        code = [draft.setup, draft.starter, draft.solution, *(test.code for test in tests)]
        code += [each.piece.code for each in self._lab.run_by(used)]
        modules = {name.partition(".")[0] for each in code for name in imported_modules(each)}
        own = {package for module, package in packages_by_module().items() if module in modules}
        return frozenset(own.intersection(self._packages))

    def _written(self, question: NotebookQuestion, ask: str) -> str:
        """With `feedback: none`, the model answer stays out of the site."""
        if not question.mark_scheme:
            cause = "a question that is marked by hand has a rubric of one line"
            self._notebook.note(question.task.at, cause, "write your own criteria in its file")
        text = question.mark_scheme or self._words.say("Gives a right and complete answer")
        criterion = [entry("text", text), f"points: {question.task.points or 0:g}"]
        keys = [entry("ask", ask)]
        keys += [entry("why", question.model_answer)] if question.model_answer else []
        keys += ["rubric:", "  whole:", indented("\n".join(criterion), 4)]
        lines = [schema_hint("quiz"), entry("title", question.title), "feedback: none"]
        lines += ["questions:", "  answer:", indented("\n".join(keys), 4)]
        self.items[question.id] = "\n".join(lines) + "\n"
        return f"[Question]({question.id}.yaml)"


def _hints(question: NotebookQuestion) -> str:
    hints = dict.fromkeys(test.hint for test in question.tests if test.hint and not test.hidden)
    return yaml.safe_dump({"hints": list(hints)}, allow_unicode=True, width=2**30) if hints else ""


def _code(moments: Sequence[Moment]) -> str:
    """An import that the notebook repeats stands once, unless the name was bound between."""
    lines, last = [], dict[str, str]()
    for piece in (each.piece for each in moments):
        is_repeat = piece.defines and all(last.get(name) == piece.code for name in piece.binds)
        lines += [] if is_repeat else [piece.code]
        last |= dict.fromkeys(piece.binds, piece.code)
    return "\n".join(lines)
