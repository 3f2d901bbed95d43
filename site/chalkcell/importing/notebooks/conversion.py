"""Goes through a notebook's outline, and sorts it into prose, live cells and questions."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from chalkcell.importing.destination import Destination
from chalkcell.importing.lesson_markdown import fenced
from chalkcell.importing.linked_files import LinkedFiles
from chalkcell.scaffolding.creating import slug

from .failed_cells import split_at_failure
from .notebook import Notebook
from .notebook_code import WRITTEN_FILE, as_python, cell_magic, parsed
from .notebook_markdown import NotebookProse
from .outline import (
    STUB,
    STUB_COMMENT,
    CellPassage,
    CellTest,
    CodeTask,
    Outline,
    Seeding,
    Task,
    WrittenTask,
)
from .pieces import CodePiece
from .timeline import Moment, Origin, Timeline

_HEADING = re.compile(r"(?ms)^(```.*?^```)|^#{1,6} [^\n]*")
_TITLE = re.compile(
    r"#{2,6} +(?P<heading>[^\n]{1,100})(?:\n|\Z)"
    r"|\*\*(?P<bold>(?:(?i:question|exercise|problem|task|part|q) ?\d"
    r"|(?:问题|练习|习题|题目|任务) ?[\d一二三四五六七八九十]"
    r"|第[ \d一二三四五六七八九十]{1,5}[题问])"
    r"[^*\n]{0,60})\*\*[.:。：、]?"
)
_ANSWER_LABEL = re.compile(r"(?i)\A\*\*solution:?\*\*:?\s*")
_DEFINES_A_MACRO = re.compile(r"\\(?:(?:re)?newcommand|def|DeclareMathOperator)\b")


@dataclass(frozen=True)
class RunnableCell:
    at: int
    piece: CodePiece
    moments: range  # Its statements in the timeline.


@dataclass(eq=False)
class NotebookQuestion:
    task: Task
    id: str
    title: str
    has_a_title: bool  # Of the author's, and not one made from its id.
    prompt: str
    model_answer: str = ""
    mark_scheme: str = ""
    answer: Moment | None = None  # If it asks for code.
    tests: list[CellTest] = field(default_factory=list)  # Each can run by itself.


def _names_among(argument: str) -> set[str]:
    return {word.strip("\"'").removeprefix("./") for word in argument.split()}


class Conversion:
    def __init__(self, notebook: Notebook, outline: Outline, destination: Destination) -> None:
        self.notebook, self.outline = notebook, outline
        self.files, self.timeline = LinkedFiles(), Timeline()
        self.parts: list[str | RunnableCell | NotebookQuestion] = []
        self.code: dict[int, str] = {}  # All that will run, by cell.
        self.secret_files: set[str] = set()  # Those that the notebook writes a solution to.
        self._destination = destination
        self._prose = NotebookProse(notebook, self.files, destination, outline.is_kept_back)
        self._questions: dict[Task | None, NotebookQuestion] = {}  # Those that ask for code.
        self._is_past_a_task = False
        names = {slug(each.name) for each in outline.entries if isinstance(each, Task)}
        # Every assignment has a `q1`, and `q1-2` would read as its second part.
        self._prefix = f"{slug(notebook.path.stem)}-" if names & destination.taken_ids else ""
        for entry in outline.entries:
            match entry:
                case CellPassage():
                    self._passage(entry)
                case Seeding():
                    self.timeline.add_shown(entry.code, Origin.SEEDING)
                case CodeTask():
                    self._code_task(entry)
                case WrittenTask():
                    self.parts.append(self._question(entry, "written-question"))
                case CellTest():
                    self._test(entry)

    def _will_run(self, at: int, code: str) -> None:
        self.code[at] = f"{self.code.get(at, '')}{code}\n"

    def _passage(self, passage: CellPassage) -> None:
        at, cell = passage.at, passage.cell
        magic, argument, body = cell_magic(passage.source)
        if not passage.source.strip():
            return
        if passage.is_prose:
            self.parts.append(self._prose.text_of(passage))
        elif not passage.is_code:
            self.notebook.note(at, f"a {cell.cell_type} cell has no place in a lesson; left out")
        elif magic in ("markdown", "latex", "html"):
            self.parts.append(self._prose.text_of(passage.saying(body)))
        elif magic:
            self._magic(at, magic, argument, body)
            self._pictures(passage)
        elif cell.has_tag("remove-input"):
            self.notebook.note(at, "its tag `remove-input` keeps its code from readers; left out")
            self._pictures(passage)
        else:
            self._code(passage, as_python(body, functools.partial(self.notebook.note, at)))

    def _magic(self, at: int, magic: str, argument: str, body: str) -> None:
        shown = body.strip("\n")
        if magic in ("writefile", "file") and shown not in self.notebook.cells[at].source:
            self.secret_files |= _names_among(argument)
        if magic in ("writefile", "file") and WRITTEN_FILE.fullmatch(argument):
            self.files.contents[argument] = f"{shown}\n".encode()
            self.parts += [f"`{argument}`:", fenced(shown, argument.rpartition(".")[2])]
        else:
            self.notebook.note(at, f"`%%{magic}` cannot run in a browser, so this is a listing")
            self.parts.append(fenced(shown, "text"))

    def _pictures(self, passage: CellPassage) -> None:
        """Below a question, a picture may have been drawn from its solution."""
        is_whole = passage.source == self.notebook.cells[passage.at].source
        for output in passage.cell.outputs if is_whole and not self._is_past_a_task else ():
            if picture := self.files.add_picture("output", output.data):
                self.parts.append(f"![The output of the code above]({picture})")

    def _code(self, passage: CellPassage, code: str) -> None:
        working, failing = code, ""
        if passage.cell.fails or not parsed(code):
            working, failing = split_at_failure(passage.cell, code)
        if working:
            start, piece = len(self.timeline.moments), self.timeline.reader.piece(working)
            self.timeline.add_shown(working)
            moments = range(start, len(self.timeline.moments))
            self.parts.append(RunnableCell(passage.at, piece, moments))
            self._will_run(passage.at, working)
        if failing:
            cause = "it fails, which would stop the cells after it; what fails is now a listing"
            self.notebook.note(passage.at, cause)
            self.parts.append(fenced(failing, "python"))
            self._pictures(passage)

    def _code_task(self, task: CodeTask) -> None:
        magic, argument, _ = cell_magic(task.solution)
        if magic:
            cause = f"an answer in a `%%{magic}` cell gets no exercise, and its tests are left out"
            self.notebook.note(task.at, cause, "write it as plain Python")
            self.parts += map(self._prose.text_of, task.prompt)
            self._magic(task.at, magic, argument, cell_magic(task.starter)[2])
            self.secret_files |= _names_among(argument)
            self._is_past_a_task = True
            return
        solution = as_python(task.solution, functools.partial(self.notebook.note, task.at))
        stub = STUB.replace(STUB_COMMENT, self._destination.words.say(STUB_COMMENT))
        starter = as_python(task.starter, lambda _: None).replace(STUB, stub)
        plain = replace(task, solution=solution, starter=starter)
        defined = re.search(r"(?m)^(?:def |class )?(\w+)(?:\(|:| =)", solution)
        question = self._question(plain, defined[1] if defined else "exercise")
        question.answer = self.timeline.add_answer(plain)
        self._questions[task] = question
        self.parts.append(question)
        self._will_run(task.at, solution)

    def _question(self, task: Task, default_name: str) -> NotebookQuestion:
        self._is_past_a_task = True
        name = slug(task.name)
        id = self._destination.new_id(self._prefix + name if name else default_name)
        title, prompt = self._title_and_prompt(task)
        if task.number and not title:
            title = self._destination.words.say("Question {number}", number=task.number)
        plain_title = (name or id).replace("-", " ").capitalize()
        question = NotebookQuestion(task, id, title or plain_title, bool(title), prompt)
        if not isinstance(task, CodeTask) or task.by_hand:
            question.model_answer = _ANSWER_LABEL.sub("", self._texts(task.model_answer))
        if isinstance(task, WrittenTask) and task.mark_scheme:
            question.mark_scheme = self._prose.text_of(task.mark_scheme)
        return question

    def _texts(self, passages: Sequence[CellPassage]) -> str:
        return "\n\n".join(filter(None, map(self._prose.text_of, passages)))

    def _title_and_prompt(self, task: Task) -> tuple[str, str]:
        """A section's heading stays in the lesson, and so do the macros that later texts need."""
        text = self._texts(task.prompt)
        headings = [each for each in _HEADING.finditer(text) if not each[1]]
        if task.is_all_prompt:
            headings = [each for each in headings[:1] if text.startswith("# ")]
        start = headings[-1].end() if headings else 0
        start = len(text) if _DEFINES_A_MACRO.search(text, start) else start
        self.parts.append(text[:start])
        prompt = re.sub(r"\A(?:-{3,}|\*{3,})(?:\n|\Z)", "", text[start:].strip()).strip()
        if not (title := _TITLE.match(prompt)):
            return "", prompt
        return (title["heading"] or title["bold"]).strip(" .:#*。：、"), prompt[
            title.end() :
        ].strip()

    def _test(self, test: CellTest) -> None:
        timeline, now = self.timeline, len(self.timeline.moments)
        reads = timeline.reader.piece(test.code).reads
        question = self._questions.get(test.task) if test.task else self._tested(reads)
        if test.counts and not (question and question.answer):
            cause = "no answer stands above these tests, so they were left out"
            self.notebook.note(test.at, cause)
        elif test.counts and question and question.answer:
            before, is_secret = self._before(test, reads, question.answer, now)
            code = "\n".join([*(each.piece.code for each in before), test.code])
            said = CellPassage(test.at, self.notebook.cells[test.at]).saying(test.hint, "markdown")
            hint = test.hint and self._prose.text_of(said)
            question.tests.append(replace(test, code=code, hidden=is_secret, hint=hint))
            self._will_run(test.at, code)
        timeline.add_test(test.code, hidden=test.hidden, is_apart=test.task is not None)

    def _tested(self, names: set[str]) -> NotebookQuestion | None:
        """The last one whose answer gives these names their values, or else the very last."""
        now = len(self.timeline.moments)
        needed = self.timeline.needs(names, now, tests_from=0, secrets=True)
        questions = list(self._questions.values())
        tested = [each for each in questions if each.answer in needed] or questions
        return tested[-1] if tested else None

    def _before(
        self, test: CellTest, reads: set[str], answer: Moment, now: int
    ) -> tuple[list[Moment], bool]:
        """Each case starts afresh, so it repeats what it needs of what ran since the answer."""

        def is_given(moment: Moment) -> bool:
            # Run again, a line of the starter would replace the objects that the answer used.
            if moment.starter_of is answer and not moment.piece.code.startswith(
                ("import ", "from ")
            ):
                return True
            return moment.origin is Origin.ANSWER or (
                moment.number <= answer.number and not moment.is_test
            )

        def needed(secrets: bool) -> list[Moment]:
            ask = functools.partial(
                self.timeline.needs,
                before=now,
                is_whole=is_given,
                tests_from=answer.number,
                secrets=secrets,
            )
            read_by_answer = (it for it in ask(answer.piece.reads) if it.number > answer.number)
            return sorted({*ask(reads), *read_by_answer}, key=lambda each: each.number)

        public, whole = needed(secrets=False), needed(secrets=True)
        known = set[str]().union(*(each.piece.binds for each in public))
        is_secret = test.hidden or any((each.piece.binds & reads) - known for each in whole)
        return [each for each in (whole if is_secret else public) if not is_given(each)], is_secret
