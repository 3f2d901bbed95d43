"""The exercises of Quarto Live."""

import copy
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from chalkcell.importing.cases.converting import convert_tests, untried_exercise
from chalkcell.importing.cases.exercise_draft import ExerciseDraft, OriginalTest, ProvenExercise
from chalkcell.importing.destination import Destination
from chalkcell.importing.markdown_lessons.blocks import (
    Block,
    BoxBlock,
    ExercisePart,
    ListBlock,
    ListingBlock,
    ParagraphBlock,
    Parent,
    PlacedExercise,
    PythonBlock,
    walk_blocks,
)
from chalkcell.importing.markdown_lessons.reading.source_reading import SourceReading
from chalkcell.importing.notebooks.pieces import PieceReader
from chalkcell.importing.notebooks.timeline import Timeline
from chalkcell.importing.notes import SourcePlace
from chalkcell.items.exercise.yaml_text import entry, indented

from .check_code import as_test, last_name, solution_from, with_result
from .code_files import files_for
from .source_cells import sandbox_to_try


@dataclass
class LiveExercises:
    reading: SourceReading
    destination: Destination
    as_markdown: Callable[[Sequence[Block]], str]
    items: dict[str, str] = field(default_factory=dict)
    code: list[tuple[SourcePlace, str]] = field(default_factory=list)  # All that will run.

    def placed_in(self, blocks: list[Block]) -> list[Block]:
        """Puts each exercise where its starter stood, and takes its other parts out."""
        self._parts = [each for each in walk_blocks(blocks) if isinstance(each, ExercisePart)]
        self._above = Timeline()
        self._by_environment: dict[str, list[ProvenExercise]] = {}
        started = {name for it in self._parts if it.role == "starter" for name in it.exercises}
        for part in self._parts:
            if started.isdisjoint(part.exercises):
                what = "a part of an exercise that has no Python editor"
                self.reading.leave_out(part.place, what, "check the name after `exercise`")
        return self._replaced(blocks) if self._parts else blocks

    def _replaced(self, blocks: list[Block]) -> list[Block]:
        result: list[Block] = []
        for block in blocks:
            if isinstance(block, ExercisePart):
                result += self._exercise(block, result) if block.role == "starter" else []
                continue
            if isinstance(block, Parent):
                block.children = self._replaced(block.children)
            elif isinstance(block, PythonBlock) and block.in_browser and not block.is_task:
                self._above.add_shown(block.code)
            result.append(block)
        return result

    def _of(self, starter: ExercisePart, role: str) -> list[ExercisePart]:
        name = starter.exercises[0]
        return [part for part in self._parts if part.role == role and name in part.exercises]

    def _allows(self, option: str) -> bool:
        settings = self.reading.settings
        for_page = settings.under("format", "live-html").over(settings)
        return for_page.is_on("live", option, default=True)

    def _shown(self, starter: ExercisePart, role: str) -> list[list[Block]]:
        parts = self._of(starter, role)
        if self._allows(f"show-{role}s"):
            return [_as_listings(part) for part in parts]
        for part in parts if role == "hint" else ():
            self.reading.hide(part.place, "a hint")
        return []

    def _exercise(self, starter: ExercisePart, before: list[Block]) -> list[Block]:
        """It takes its prompt off the end of `before`."""
        start = len(before)
        while start and isinstance(before[start - 1], ListBlock):
            start -= 1
        has_prompt = (
            start and isinstance(text := before[start - 1], ParagraphBlock) and "^" not in text.text
        )
        prompt = before[start - 1 :] if has_prompt else []
        hints, solutions = self._shown(starter, "hint"), self._shown(starter, "solution")
        place = starter.place
        folds: list[Block] = [BoxBlock(place, each, "solution") for each in solutions]
        solution = next(filter(None, map(_code_of, self._of(starter, "solution"))), "")
        answer = self._answer_name(starter, solution)
        test = self._test(starter, solution, answer)
        if not test and not self._of(starter, "check"):
            cause = "an exercise with nothing to judge it by is now a live cell"
            self.reading.notes.add(place, cause, "to have it checked, write an exercise for it")
        elif draft := self._convert(starter, prompt, hints, solution, test, answer):
            del before[len(before) - len(prompt) :]
            for shown in (each for each in walk_blocks(folds) if isinstance(each, ListingBlock)):
                shown.code = draft.solution if shown.code == solution else shown.code
            return [PlacedExercise(place, draft.id), *folds]
        folds[:0] = [BoxBlock(place, each, "hint") for each in hints]
        setup = [
            PythonBlock(each.place, each.code, executed=True, hidden=True)
            for each in self._of(starter, "setup")
        ]
        for each in setup:
            self.reading.hide(each.place, "the code of a hidden cell, with its output,")
        cell = PythonBlock(place, starter.code, starter.title, executed=True, is_task=True)
        return [*setup, cell, *folds]

    def _answer_name(self, starter: ExercisePart, solution: str) -> str:
        """If the code ends by showing a variable, that can be judged as it stands."""
        name = last_name(starter.code)
        is_given = name in PieceReader().piece(starter.code).binds
        is_same = not solution or last_name(solution) == name
        return name if name and is_given and is_same else "result"

    def _convert(
        self,
        starter: ExercisePart,
        task: list[Block],
        hints: list[list[Block]],
        solution: str,
        test: OriginalTest | None,
        answer: str,
    ) -> ExerciseDraft | None:
        """None if it is saved only as a draft."""
        place, notes, start = starter.place, self.reading.notes, starter.code
        words = self.reading.words
        prompt = self.as_markdown(task) or words.say("Complete the code.")
        if test and not solution and (solution := solution_from(test.code, answer)):
            cause = "an exercise with no solution has the value that its check expects as one"
            notes.add(place, cause, "write a real one, so that `check` can find weak cases")
        if answer == "result" and answer in PieceReader().piece(test.code if test else "").reads:
            solution, start = with_result(solution) or solution, with_result(start) or start
            prompt = f"{prompt}\n\n" + words.say("Leave your answer in `result`.")
            notes.add(place, "an exercise that was judged by its last line now sets `result` there")
        own_setup = [part.code for part in self._of(starter, "setup")]
        code = [*own_setup, start, solution, test.code if test else ""]
        wanted = {name for each in code for name in PieceReader().piece(each).reads}
        above = self._above.needs(wanted, len(self._above.moments))
        setup = "\n".join([*(moment.piece.code for moment in above), *own_setup])
        whole = "\n".join([setup, *code])
        files = files_for({place: whole}, self.reading, {})
        name = starter.exercises[0]
        numbered = words.say("Exercise {number}", number=len(self.items) + 1)
        title = starter.title or _title_from(name) or numbered
        shared = self._by_environment.setdefault(starter.environment or f"<{name}>", [])
        id = self.destination.new_id(name)
        draft = ExerciseDraft(place, id, title, prompt, solution, start, setup, [*shared], files)
        sandbox = sandbox_to_try([whole], files, self.reading, self.destination)
        proven = untried_exercise(draft, [test] if test else [])
        if test and solution and sandbox:
            proven = convert_tests(draft, [test], sandbox, notes)
        self.items[proven.file_stem] = proven.yaml + self._more_keys(hints)
        if not proven.is_ready:
            lack = "no solution" if not solution else "no check that works here"
            advice = "complete its file, which starts with `_`, drop the `_`, and link to it"
            notes.add(place, f"an exercise with {lack} is a draft, shown as a cell", advice)
            return None
        shared.append(proven)
        self.code.append((place, whole))
        return draft

    def _test(self, starter: ExercisePart, solution: str, answer: str) -> OriginalTest | None:
        check = next(iter(self._of(starter, "check")), None)
        given = [starter.code, solution, *(each.code for each in self._of(starter, "setup"))]
        names = {name for code in given for name in PieceReader().piece(code).binds}
        if check and (code := as_test(check.code, answer, names)):
            advice = "to say more of a wrong answer, add `mistakes` to the exercise"
            self.reading.notes.add(check.place, "the messages of a check were left out", advice)
            return OriginalTest(check.place, code, group="hidden")
        if not with_result(solution):
            return None
        lack = "whose check reads its code or its solution" if check else "with no check"
        cause = f"an exercise {lack} is now judged by the value of the solution's last line"
        self.reading.notes.add((check or starter).place, cause, "see that this is what you ask for")
        return OriginalTest(starter.place, answer, group="hidden", expects_solution=True)

    def _more_keys(self, hints: list[list[Block]]) -> str:
        texts = [text for each in hints if (text := self.as_markdown(each))]
        lines = [indented(entry("-", text).replace("-:", "-", 1), 2) for text in texts]
        lines = ["hints:", *lines] if lines else []
        course = self.destination.course
        shows_solutions = course and course.spec.solutions != "never"
        if not self._allows("grading") or (shows_solutions and not self._allows("show-solutions")):
            cause = "the source keeps its checks or solutions out of the site"
            self.reading.notes.add(
                SourcePlace(self.reading.path), f"{cause}, so exercises have `feedback: none`"
            )
            lines.append("feedback: none")
        return "".join(f"{line}\n" for line in lines)


def _title_from(label: str) -> str:
    """A label is often no more than `ex_2`."""
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"(?i)^(?:ex|exercise)[-_]", "", label)))
    return words.capitalize() if re.match(r"[^\W\d]{3}", words) else ""


def _code_of(part: ExercisePart) -> str:
    listed = (each for each in walk_blocks(part.children) if isinstance(each, PythonBlock))
    return part.code or next((each.code for each in listed if not each.hidden), "")


def _as_listings(part: ExercisePart) -> list[Block]:
    """A hint or a solution takes no part in what the lesson's cells continue."""

    def listed(block: Block) -> list[Block]:
        if isinstance(block, PythonBlock):
            return [] if block.hidden else [ListingBlock(block.place, block.code, "python")]
        if isinstance(block, Parent):
            block.children = [each for child in block.children for each in listed(child)]
        return [] if isinstance(block, ExercisePart) else [block]

    if part.code:
        return [ListingBlock(part.place, part.code, "python")]
    blocks = [each for child in copy.deepcopy(part.children) for each in listed(child)]
    only = blocks[0] if len(blocks) == 1 else None
    return only.children if isinstance(only, BoxBlock) else blocks  # It is in a fold already.
