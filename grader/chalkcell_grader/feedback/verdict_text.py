"""What the learner reads about a verdict. It never holds the data of a case that is not shown."""

import builtins
from collections import Counter
from typing import Literal, NotRequired, TypedDict

from chalkcell_grader.errors.explanations import explain, part_link
from chalkcell_grader.errors.tracebacks import source_lines
from chalkcell_grader.judging.case_marks import Mark, compares_files
from chalkcell_grader.judging.compare import output_lines
from chalkcell_grader.judging.field_names import tuple_field_name
from chalkcell_grader.judging.general_mistakes import public_keys
from chalkcell_grader.judging.judge import Verdict
from chalkcell_grader.running.outcomes import Error, Outcome
from chalkcell_grader.value_text import preview, shorten, show
from chalkcell_grader.values import MAX_CHARACTERS, MAX_DEPTH, MAX_ITEMS, Plain
from chalkcell_grader.words import Block, Span, Words, listing, message, paragraph, several

from .general_mistake_text import GENERAL_MISTAKES, say_mistake
from .result_table import result_blocks

MAX_DIAGNOSES = 3
MAX_CONCEALED = 4
MAX_LISTING = 2000

_STOPS = {
    "timeout": message("It ran out of time. Is there a loop that never ends?"),
    "crashed": message("It ran out of memory or stack."),
    "large": message(
        "The result is endless, or has more than {items} items or {characters} characters."
    ),
    "deep": message("The result is nested more than {depth} deep."),
    "cyclic": message("The result contains itself."),
}
_GROUPS = {
    "example": message("Examples {passed}/{total}"),
    "hidden": message("Hidden cases {passed}/{total}"),
    "generated": message("Random cases {passed}/{total}"),
    "withheld": message("Grading cases {passed}/{total}"),
    "drawn": message("New random cases {passed}/{total}"),
}


class Feedback(TypedDict):
    passed: bool
    headline: str
    tally: list[str]
    blocks: list[Block]
    line: int | None  # To mark in the editor.
    form: int  # Of the answer, for stepping through a case as it ran.
    # In a page, for an answer that ran and failed: `stopped` if a case was cut short.
    wrong: NotRequired[Literal["results", "stopped"]]


def feedback(verdict: Verdict, words: Words, language: str = "") -> Feedback:
    blocks, line = ([], None) if verdict.passed else _Writer(verdict, words, language).write()
    return {
        "passed": verdict.passed,
        "headline": words.label("Passed") if verdict.passed else words.label("Not yet"),
        "tally": _tally(verdict.marks, words),
        "blocks": blocks,
        "line": line,
        "form": verdict.attempt.form,
    }


def _tally(marks: list[Mark], words: Words) -> list[str]:
    if any(each.failure == "skipped" for each in marks):
        return []
    groups = {name: [each.passed for each in marks if each.case.group == name] for name in _GROUPS}
    return [
        words.label(_GROUPS[name], passed=sum(passes), total=len(passes))
        for name, passes in groups.items()
        if passes
    ]


class _Writer:
    def __init__(self, verdict: Verdict, words: Words, language: str) -> None:
        self.verdict = verdict
        self.language = language
        self.words = words
        self.blocks: list[Block] = []
        self.line: int | None = None

    def write(self) -> tuple[list[Block], int | None]:
        verdict, precheck = self.verdict, self.verdict.attempt.precheck
        diagnoses: list[list[Span]] = [[("authored", f"says:{id}")] for id in verdict.mistakes]
        diagnoses += [
            say_mistake(GENERAL_MISTAKES[mistake.id], mistake.details, self.words, self.language)
            for mistake in verdict.general_mistakes
        ]
        self.blocks += [paragraph(spans, "diagnosis") for spans in diagnoses[:MAX_DIAGNOSES]]
        first = verdict.marks[0].outcome
        if precheck.forbidden:
            self.line = precheck.forbidden[0][0]
        elif precheck.syntax_error:
            self.error(precheck.syntax_error)
        elif first and first.error and first.error.stage != "call":
            self.heading(self.words.say("Your code failed before any case could run"))
            self.error(first.error)
        else:
            self.required_cases()
            self.failures()
        return self.blocks, self.line

    def required_cases(self) -> None:
        missed = {mark.failure for mark in self.verdict.marks if mark.case.required} - {None}
        if missed == {"skipped"}:
            said = self.words.say(
                "A required case was not reached. The exercise earns no points unless it passes."
            )
        else:
            said = self.words.say("A required case failed, so this answer earns no points.")
        if missed:
            self.blocks.append(paragraph(said, "diagnosis"))

    def failures(self) -> None:
        failed = [
            (index, mark, mark.outcome)
            for index, mark in enumerate(self.verdict.marks)
            if mark.failure and mark.outcome
        ]
        # Examples come first, then generated cases from the smallest up.
        shown = next((each for each in failed if each[1].case.shown), None)
        if shown:
            self.shown_case(*shown)
        # If every case fails, a list of the hidden ones would add nothing to the one that is shown.
        if shown and not any(mark.passed for mark in self.verdict.marks):
            return
        concealed = [each for each in failed if not each[1].case.shown]
        if concealed:
            self.heading(self.words.say("Hidden cases that failed"))
            self.concealed_cases(concealed)

    def shown_case(self, index: int, mark: Mark, outcome: Outcome) -> None:
        case, label = mark.case, self.words.label
        if case.group == "example":
            self.heading(self.words.say("This example failed"))
        else:
            self.heading(self.words.say("The smallest random case that failed"))
        self.blocks.append(paragraph([("authored", f"about:{index}")]))
        if case.call:
            self.listing(label("Call"), case.call)
        if case.input:
            self.listing(label("Input"), case.input)
        if mark.failure == "stopped":
            self.blocks.append(paragraph(self.stopped(outcome)))
        elif mark.failure == "file":
            self.files(mark, outcome)
        elif mark.reason is not None:
            self.rejection(mark, outcome)
        elif mark.failure == "output":
            self.listing(label("Expected output"), case.prints or "")
            self.listing(label("Your output"), outcome.printed)
            self.first_different_line(outcome.printed, case.prints or "")
        elif mark.failure == "result":
            self.blocks += result_blocks(mark, outcome.value, self.words, self.language)
        else:
            self.expectation(mark, outcome)
        if outcome.printed and mark.failure != "output":
            self.listing(label("Your code printed"), outcome.printed)
        self.blocks.append({"kind": "replay", "case": index})

    def files(self, mark: Mark, outcome: Outcome) -> None:
        from . import file_text

        if mark.wrong_files:
            is_one_right = not compares_files(self.verdict.compare)
            self.blocks += file_text.wrong_file_blocks(mark, self.words, show_expected=is_one_right)
        else:
            own = {name: it for name, it in outcome.files.items() if name in mark.case.files}
            self.blocks += file_text.file_listings(own, self.words)
            self.rejection(mark, outcome)

    def rejection(self, mark: Mark, outcome: Outcome) -> None:
        """`compare` allows several results, so the solution's is not shown as the expected one."""
        if mark.failure == "output":
            self.listing(self.words.label("Your output"), outcome.printed)
        elif mark.failure != "file" or outcome.value is not None:
            self.listing(self.words.label("Your result"), preview(outcome.value))
        unexplained = self.words.say("That is not one of the results that the task allows.")
        self.blocks.append(paragraph(self.reason(mark) or unexplained))

    def reason(self, mark: Mark) -> list[Span]:
        texts = mark.reason or {}
        text = texts.get(self.language) or next(iter(texts.values()), "")
        # A reason such as f"{args} is wrong" would show a hidden case. A literal one cannot.
        is_safe = mark.case.shown or text in (self.verdict.compare or "")
        return [("text", text)] if text and is_safe else []

    def expectation(self, mark: Mark, outcome: Outcome) -> None:
        case, label = mark.case, self.words.label
        if case.raises:
            self.blocks.append(
                paragraph(self.words.say("It should raise `{name}`.", name=case.raises))
            )
        elif self.verdict.compare:
            pass  # Other results than the solution's are right too.
        elif case.prints is not None:
            self.listing(label("Expected output"), case.prints)
        elif case.expected is not None or not case.files:
            self.listing(label("Expected"), preview(case.expected))
        if outcome.error:
            self.error(outcome.error)
        elif case.call:
            self.listing(label("Your result"), preview(outcome.value))

    def first_different_line(self, got: str, expected: str) -> None:
        pairs = zip([*output_lines(got), None], [*output_lines(expected), None], strict=False)
        line = next((at for at, (one, other) in enumerate(pairs, 1) if one != other), 1)
        if line > 1:
            self.blocks.append(
                paragraph(self.words.say("They first differ in line {line}.", line=line))
            )

    def concealed_cases(self, failed: list[tuple[int, Mark, Outcome]]) -> None:
        public = public_keys(self.verdict.marks)
        # With no `about`, cases that fail alike would read alike, so they share a line.
        lines: Counter[tuple[Span, ...]] = Counter()
        for index, mark, outcome in failed:
            about: list[Span] = [("authored", f"about:{index}")] if mark.case.has_about else []
            required: list[Span] = (
                [("text", " "), *self.words.say("(required)")] if mark.case.required else []
            )
            lines[*about, *self.kind_of_failure(mark, outcome, public), *required] += 1
        listed = list(lines.items())[:MAX_CONCEALED]
        for spans, count in listed:
            times: list[Span] = [("text", " "), *self.words.say("({count} cases)", count=count)]
            self.blocks.append(paragraph([*spans, *(times if count > 1 else ())], "item"))
        if more := len(failed) - sum(count for _, count in listed):
            self.blocks.append(paragraph(self.words.say("And {count} more.", count=more), "item"))

    def kind_of_failure(self, mark: Mark, outcome: Outcome, public: set[Plain]) -> list[Span]:
        say = self.words.say
        if mark.failure == "stopped":
            return self.stopped(outcome)
        if error := outcome.error:
            # The learner names their own exception classes, so only built-in names are safe.
            name = next((kind for kind in error.kinds if _is_built_in(kind)), "Exception")
            if not any(block["kind"] == "part" for block in self.blocks):
                self.blocks += part_link(error, name)
            if error.line and 1 <= error.line <= len(source_lines(self.verdict.attempt.code)):
                self.line = self.line or error.line
                return say("Line {line} raised `{name}`.", line=error.line, name=name)
            return say("It raised `{name}`.", name=name)
        if reason := self.reason(mark):
            return reason
        if mark.failure == "no-raise":
            return say("It should have raised an exception.")
        if mark.failure == "output":
            return say("The output is wrong.")
        if mark.failure == "file":
            return self.concealed_file(mark)
        first = mark.differences[0]
        if first.kind == "type" and not first.path:
            got = outcome.type_at((), first.got)
            return say("The result has the wrong type, `{got}`.", got=got)
        if first.fault and first.fault.mistake:
            from .data_text import CONCEALED

            return say(CONCEALED[first.fault.mistake])
        fields = dict.fromkeys(each.path[0] for each in mark.differences if each.path)
        names = [tuple_field_name(mark.case, field, self.language) for field in fields]
        if names and all(names):
            return say("The result is wrong in `{fields}`.", fields=several(names))
        if fields and public.issuperset(fields):
            return say("The result is wrong in `{fields}`.", fields=several(map(show, fields)))
        return say("The result is wrong.")

    def concealed_file(self, mark: Mark) -> list[Span]:
        """Even a file's name may be a hidden input, unless a case that is shown has it too."""
        from . import file_text

        public = {name for it in self.verdict.marks if it.case.shown for name in it.case.files}
        if file := next((each for each in mark.wrong_files if each.name in public), None):
            return file_text.fault_text(file, self.words)
        if any(each.fault == "missing" for each in mark.wrong_files):
            return self.words.say("A file was not written.")
        return self.words.say("A file is not as it should be.")

    def stopped(self, outcome: Outcome) -> list[Span]:
        limits = {"items": f"{MAX_ITEMS:,}", "characters": f"{MAX_CHARACTERS:,}"}
        return self.words.say(_STOPS[outcome.ending], depth=MAX_DEPTH, **limits)

    def error(self, error: Error) -> None:
        self.line = error.line
        code = self.verdict.attempt.code
        # Advice is about a line of the learner's. Little of it holds for the case's own line.
        has_line = error.frames or error.parts
        is_unsaid = error.cause in ("arguments", "none-used") and not self.verdict.diagnoses
        blocks = explain(error, code, self.words, self.words.label("Error"))
        self.blocks += blocks if has_line or is_unsaid else blocks[:1]

    def heading(self, spans: list[Span]) -> None:
        self.blocks.append(paragraph(spans, "heading"))

    def listing(self, label: str, text: str) -> None:
        shown = shorten(text.rstrip(), MAX_LISTING) or self.words.label("(nothing)")
        self.blocks.append(listing(label, shown))


def _is_built_in(name: str) -> bool:
    kind = getattr(builtins, name, None)
    return isinstance(kind, type) and issubclass(kind, BaseException)
