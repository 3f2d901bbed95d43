"""What the learner reads about their tests. A wrong program has only a number there."""

from dataclasses import replace

from chalkcell_grader.errors.explanations import explain
from chalkcell_grader.feedback.general_mistake_text import GENERAL_MISTAKES
from chalkcell_grader.feedback.verdict_text import MAX_LISTING, Feedback
from chalkcell_grader.running.outcomes import Error
from chalkcell_grader.value_text import shorten
from chalkcell_grader.words import Block, Span, Words, listing, message, paragraph, several

from .catching import CatchVerdict
from .misuse_text import MISUSES, misuse_message
from .run_replies import LaterRun, SourceRemark

MAX_REMARKS = 3
MAX_NAMES = 4

# Why the tests earn nothing, by the id that `try` and the report give.
FAULTS = {
    "untouched-starter": GENERAL_MISTAKES["untouched-starter"],
    "forbidden": GENERAL_MISTAKES["forbidden"],
    "syntax-error": message("Python could not read your code, so no test was run."),
    "fails-outside-tests": message("Your code failed before any test could run."),
    "no-tests": message(
        "No test was found. A test is a function whose name begins with `test_`, with an "
        "`assert` in it."
    ),
    "only-skipped": message("Every test is skipped or marked `xfail`, and those catch nothing."),
    "fails-right-program": message(
        "A test fails on the right program, so the mistake is in the test. Until every test "
        "passes there, none counts."
    ),
    "tests-too-slow": message(
        "Your tests ran out of time on the right program. Is there a loop that never ends?"
    ),
    "tests-crash": message("Your tests ran out of memory or stack on the right program."),
    "flaky-test": message(
        "A test passed on the right program once and failed on it another time, so none counts. "
        "Does it depend on the clock or on chance?"
    ),
}
_REMARKS = {
    "redefined": message(
        "Line {line} defines `{name}` again, so your tests try your own copy. Remove it: "
        "`{name}` is already there."
    ),
    "imported": message(
        "Line {line} imports from `{name}`. What you are to test is already there, with no import."
    ),
    "duplicate-name": message(
        "Line {line} uses the name `{name}` again, so the earlier test of that name never runs."
    ),
    "misnamed": message(
        "`{name}` on line {line} never runs, because its name does not begin with `test`."
    ),
    "uncollected-class": message(
        "The tests in `{name}` on line {line} never run. A class of tests needs a name that "
        "begins with `Test`, and no `__init__`."
    ),
    "nested": message("`{name}` on line {line} never runs, because it is inside another test."),
    "outside-tests": message(
        "The check on line {line} is outside every test, so it catches nothing. Move it into a "
        "function whose name begins with `test_`."
    ),
    "no-assert": message(
        "`{name}` on line {line} has no `assert`, so it passes whatever the result is."
    ),
    "always-true": message(
        "The `assert` on line {line} is always true, because its brackets make a tuple. Remove "
        "them."
    ),
    "reads-code": message(
        "Line {line} uses `{name}`. A test can see what a program does, but not how it is written."
    ),
}
_CAUGHT = {
    "failed": message("Wrong program {number}: caught by `{test}`."),
    "timeout": message("Wrong program {number}: caught, since it never finished `{test}`."),
}
_MARKS = {"passed": "✓", "failed": "✗"}


def fault_of(verdict: CatchVerdict) -> str | None:
    reading, first = verdict.reading, verdict.first
    if verdict.passed:
        return None
    if reading.forbidden:
        return "forbidden"
    if reading.error:
        return "syntax-error"
    if reading.untouched and not verdict.caught:
        return "untouched-starter"
    if first.ending in ("timeout", "crashed"):
        return "tests-too-slow" if first.ending == "timeout" else "tests-crash"
    if first.failures:
        return "fails-right-program" if first.failures[0].test else "fails-outside-tests"
    if not first.named("passed"):
        return "only-skipped" if first.results else "no-tests"
    if verdict.relapse:
        return "tests-too-slow" if verdict.relapse.ending == "timeout" else "flaky-test"
    return None


def fault_details(verdict: CatchVerdict) -> dict[str, str]:
    found = verdict.reading.forbidden
    return {"line": str(found[0][0]), "name": found[0][1]} if found else {}


def status_line(test: str, status: str) -> str:
    """The other statuses keep pytest's words, which are also those of its marks."""
    return f"{_MARKS[status]} {test}\n" if status in _MARKS else f"– {test} ({status})\n"


def failure_blocks(error: Error, code: str, words: Words) -> list[Block]:
    if error.cause in MISUSES:
        error = replace(error, message=misuse_message(error.cause, error.details, words))
    blocks = explain(error, code, words)
    return blocks if error.frames else blocks[:1]


def tests_feedback(verdict: CatchVerdict, words: Words) -> Feedback:
    fault, remarks = fault_of(verdict), _remarks(verdict)
    details = {} if fault is None else fault_details(verdict)
    said = [words.say(FAULTS[fault], **details)] if fault else []
    said += [words.say(_REMARKS[it.id], line=it.line, name=it.name) for it in remarks]
    if verdict.is_sound and not fault and None in verdict.catches:
        number = verdict.catches.index(None) + 1
        lead = words.say("Wrong program {number} passes all of your tests.", number=number)
        said.append([*lead, ("text", " "), ("authored", f"missed:{number}")])
    blocks: list[Block] = [paragraph(spans, "diagnosis") for spans in said]
    line = next((each.line for each in remarks if not verdict.passed), None)
    if fault == "forbidden":
        line = verdict.reading.forbidden[0][0]
    elif verdict.reading.error:
        blocks += failure_blocks(verdict.reading.error, verdict.code, words)
        line = verdict.reading.error.line
    elif fault != "untouched-starter":
        blocks += _details(verdict, words)
        line = next((each.error.line for each in verdict.first.failures), line)
    return {
        "passed": verdict.passed,
        "headline": words.label("Passed") if verdict.passed else words.label("Not yet"),
        "tally": _tally(verdict, words),
        "blocks": blocks,
        "line": line,
        "form": 0,
    }


def _remarks(verdict: CatchVerdict) -> list[SourceRemark]:
    """The first of each kind. Tests that pass are told only of those among them that never ran."""
    never_ran = ("duplicate-name", "misnamed", "uncollected-class", "nested")
    kinds = never_ran if verdict.passed else _REMARKS
    if fault_of(verdict) == "untouched-starter":
        return []
    first = {each.id: each for each in reversed(verdict.reading.remarks)}
    if not any("ModuleNotFoundError" in each.error.kinds for each in verdict.first.failures):
        first.pop("imported", None)
    return [first[kind] for kind in kinds if kind in first][:MAX_REMARKS]


def _tally(verdict: CatchVerdict, words: Words) -> list[str]:
    passed, total = len(verdict.first.named("passed")), len(verdict.first.named("passed", "failed"))
    right = words.label(
        "Tests passed on the right program {passed}/{total}", passed=passed, total=total
    )
    wrong = words.label(
        "Wrong programs caught {passed}/{total}", passed=verdict.caught, total=len(verdict.catches)
    )
    has_wrong = verdict.is_sound and verdict.catches
    return [right] * bool(total and not verdict.relapse) + [wrong] * bool(has_wrong)


def _details(verdict: CatchVerdict, words: Words) -> list[Block]:
    first, blocks = verdict.first, list[Block]()
    if test := first.test or (verdict.relapse and verdict.relapse.test):
        blocks.append(paragraph(words.say("The test is `{test}`.", test=test)))
    for failure in first.failures[:1]:
        if failure.test:
            heading = words.say("`{test}` failed on the right program", test=failure.test)
            blocks.append(paragraph(heading, "heading"))
        blocks += failure_blocks(failure.error, verdict.code, words)
        if printed := shorten(failure.printed.rstrip(), MAX_LISTING):
            blocks.append(listing(words.label("Your code printed"), printed))
    if others := first.named("failed")[1:]:
        blocks.append(paragraph(words.say("These failed too: `{tests}`", tests=_few(others))))
    for number, run in enumerate(verdict.catches if verdict.is_sound else (), 1):
        blocks.append(paragraph(_catch_line(number, run, words), "item"))
    if verdict.is_sound and first.left_out:
        note = message("These are skipped or marked `xfail`, so they catch nothing: `{tests}`")
        blocks.append(paragraph(words.say(note, tests=_few(first.left_out))))
    return blocks


def _few(names: list[str]) -> str:
    return several([*(shorten(it, 80) for it in names[:MAX_NAMES]), *"…"[: len(names) > MAX_NAMES]])


def _catch_line(number: int, run: LaterRun | None, words: Words) -> list[Span]:
    if run is None:
        return [("text", "✗ "), *words.say("Wrong program {number}: not caught.", number=number)]
    template = _CAUGHT.get(run.ending) if run.test else None
    template = template or message("Wrong program {number}: caught.")
    return [("text", "✓ "), *words.say(template, number=number, test=run.test)]
