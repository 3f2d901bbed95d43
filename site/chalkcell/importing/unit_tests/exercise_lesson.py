"""The lesson that a test file becomes."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from chalkcell.course.attachments import Attachment
from chalkcell.course.course_spec import package_name
from chalkcell.course.data_files import files_reached, names_in_all
from chalkcell.decoding import read_text
from chalkcell.importing.cases.converting import convert_suite
from chalkcell.importing.cases.exercise_draft import ExerciseDraft, ProvenExercise
from chalkcell.importing.cases.original_suite import OriginalRun, OriginalSuite
from chalkcell.importing.cases.scratch_exercise import scratch_exercise
from chalkcell.importing.destination import Destination
from chalkcell.importing.imported_lesson import ImportedLesson, ImportRequest
from chalkcell.importing.needed_packages import packages_by_module, packages_needed
from chalkcell.importing.notes import Notes, SourcePlace
from chalkcell.problems import Problem, Refused
from chalkcell.sandbox.pool import Sandbox

from .linked_tests import LinkedTests, link_tests
from .nearby_files import data_named_in, key_of
from .prompt_text import prompt_from_code, read_prompt

_TELLS_NOTHING = {"", "all", "code", "core", "main", "public", "solution", "unit"}
_SHORTEST_SECRET = 20


def convert_test_file(request: ImportRequest, destination: Destination) -> list[ImportedLesson]:
    tests, solution, notes = request.path, _solution_of(request), destination.notes
    name = request.name or _name(tests)
    folder = destination.lesson_folder(tests, name)
    listed = (package_name(each).replace("-", "_") for each in destination.packages)
    available = {*packages_by_module(), *listed}
    linked = link_tests(tests, solution, request.starter, available, destination.sandbox())
    _note_missing(linked, notes)
    pictures: dict[str, bytes] = {}
    title, prompt = read_prompt(request.prompt, pictures, notes) if request.prompt else ("", "")
    title = (
        title
        or " ".join(re.findall(r"[^\W_]+", name)).capitalize()
        or destination.words.say("Exercise")
    )
    draft = ExerciseDraft(
        SourcePlace(tests), destination.new_id(name), title, prompt, linked.solution, linked.starter
    )
    draft = _with_files(draft, linked, solution)
    if request.prompt and _holds_the_solution(prompt, linked):
        raise Refused(Problem(request.prompt, 1, "this prompt holds the solution; take that out"))
    draft = replace(draft, prompt=prompt or prompt_from_code(linked, notes, destination.words))
    code = {
        SourcePlace(solution): linked.solution,
        SourcePlace(tests): _without_test_tools(linked.module),
    }
    code |= {SourcePlace(Path(key)): text for key, (_, text) in linked.modules.items()}
    packages = packages_needed(code, ["answer", *draft.files], destination)
    proven = _proven(draft, linked, request, destination.sandbox(packages), notes)
    files = {**_files_used(proven), **pictures}
    text = f"# {title}\n\n[Exercise]({draft.id}.yaml)\n"
    return [ImportedLesson(folder, text, {draft.id: proven.yaml}, files, packages)]


def _solution_of(request: ImportRequest) -> Path:
    if not request.solution:
        message = "a test file needs a right answer to take its results from; add `--solution FILE`"
        raise Refused(Problem(request.path, 1, message))
    if key_of(request.solution) == key_of(request.path):
        message = "this file is given as both the tests and the solution; split it in two"
        raise Refused(Problem(request.path, 1, message))
    for path, kind in ((request.path, "test file"), (request.solution, "solution")):
        if not read_text(path).strip():
            raise Refused(Problem(path, 1, f"this {kind} is empty"))
    return request.solution


def _name(tests: Path) -> str:
    names = [
        re.sub(r"(?i)^tests?[-_ ]*|[-_ ]*tests?$", "", each)
        for each in (tests.stem, *(it.name for it in tests.resolve().parents))
    ]
    return next(
        (each for each in names[:3] if each.lower() not in _TELLS_NOTHING), names[0] or "exercise"
    )


def _note_missing(linked: LinkedTests, notes: Notes) -> None:
    for _, line, module, name in linked.left_out:
        if module == "answer":
            cause, advice = f"the solution has no `{name}`", ""
        elif name in ("partial_credit", "leaderboard"):
            cause = f"it works out its own score, with `@{name}`"
            advice = "write its checks as cases, each with a `weight`"
        else:
            cause = f"it needs the module `{module.partition('.')[0] or module}`"
            advice = "put that beside the tests, or write the test without it"
        notes.add(SourcePlace(linked.path, line), f"a test was left out, since {cause}", advice)


def _without_test_tools(module: str) -> str:
    """The sandbox has its own, and no case needs them."""
    return re.sub(r"(?m)^(\s*)(?:from|import) (?:_?pytest|nose)\b.*", r"\1pass", module)


def _with_files(draft: ExerciseDraft, linked: LinkedTests, solution: Path) -> ExerciseDraft:
    modules = {f"{name}.py": text for name, text in linked.modules.values()}
    folders = [linked.path.parent, solution.parent, linked.path.resolve().parent.parent]
    is_apart = linked.path.resolve().parent.name.lower() in ("test", "tests")
    files = data_named_in(
        [linked.module, linked.solution, *modules.values()], folders[: 2 + is_apart]
    )
    files |= {name: text.encode() for name, text in modules.items()}
    own = {f"{name}.py" for key, (name, _) in linked.modules.items() if key == key_of(solution)}
    own |= {it for it in files if _holds_the_solution(files[it].decode(errors="replace"), linked)}
    secret = {name for name in files if own & _reached([name], files).keys()}
    # An answer can import only what the learner's own code names.
    given = (names_in_all([linked.solution]) & modules.keys()) - names_in_all([linked.starter])
    setup = "\n".join(f"import {name.removesuffix('.py')}" for name in sorted(given - secret))
    return replace(draft, setup=setup, files=files, secret_files=secret)


def _holds_the_solution(text: str, linked: LinkedTests) -> bool:
    """Whether it has all of the solution's lines that the starter lacks."""

    def lines(code: str) -> set[str]:
        code = re.sub(r"(?s)(\"\"\"|''').*?\1", "", code)
        return {"".join(line.partition("#")[0].split()) for line in code.split("\n")}

    secret = lines(linked.solution) - lines(linked.starter)
    secret = {line for line in secret if line and not line.startswith(("def", "import", "from"))}
    return sum(map(len, secret)) >= _SHORTEST_SECRET and secret <= lines(text)


def _reached(names: Iterable[str], files: dict[str, bytes]) -> dict[str, Attachment]:
    return files_reached(
        names, lambda name: Attachment(name, files[name]) if name in files else None
    )


def _files_used(proven: ProvenExercise) -> dict[str, bytes]:
    reached = _reached(proven.files_named, dict(proven.draft.files))
    return {name: file.content for name, file in reached.items()}


def _proven(
    draft: ExerciseDraft,
    linked: LinkedTests,
    request: ImportRequest,
    sandbox: Sandbox,
    notes: Notes,
) -> ProvenExercise:
    with scratch_exercise(draft, sandbox) as scratch:
        suite = OriginalSuite(scratch, {"module": linked.module})
        run = suite.run_all(draft.solution)
        _require_a_pass(run, request, notes)
        tests = {name: linked.test(name, run.verdicts) for name in run.verdicts}
        proven = convert_suite(suite, run, tests, notes)
    if not proven.kept:
        raise _with_causes(Problem(request.path, 1, "no test could be made a case"), notes)
    if not proven.is_ready:
        cause = "every case is withheld, so the page says nothing of marks, as in an exam"
        notes.add(draft.place, cause, "add a case under `examples`, and delete `feedback: none`")
        proven = replace(proven, yaml=f"{proven.yaml}feedback: none\n", is_ready=True)
    if proven.starter_passes and request.starter:
        message = "this starter passes every test, so it would give the answer away; take that out"
        raise Refused(Problem(request.starter, 1, message))
    if proven.starter_passes:
        cause = "code that does nothing passes these tests"
        notes.add(draft.place, cause, "add a case that looks at a result")
    return proven


def _require_a_pass(run: OriginalRun, request: ImportRequest, notes: Notes) -> None:
    failed = [each for each in run.verdicts.values() if each.fails]
    if run.failure and not run.verdicts:
        message = f"these tests and their solution cannot be loaded in the sandbox: {run.failure}"
        raise _with_causes(Problem(request.path, 1, message), notes)
    if not run.verdicts:
        message = "this file has no test that can run; give a file for pytest or unittest"
        raise _with_causes(Problem(request.path, 1, message), notes)
    if len(failed) == len(run.verdicts) and request.solution:
        message = (
            f"this solution fails every test, the first with {failed[0].error}; if it is the "
            "students' copy, give the finished one, and this one as `--starter`"
        )
        raise Refused(Problem(request.solution, 1, message))
    if run.failure:
        notes.add(SourcePlace(request.path), f"the later tests were left out, since {run.failure}")


def _with_causes(problem: Problem, notes: Notes) -> Refused:
    return Refused(problem, *(note for note in notes if "prompt" not in note.message))
