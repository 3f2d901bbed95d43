"""Turns an exercise's tests into its cases."""

from collections.abc import Sequence

from chalkcell.importing.notes import Notes
from chalkcell.items.exercise.exercise_spec import WRITTEN_GROUPS
from chalkcell.items.exercise.yaml_text import entry, indented
from chalkcell.problems import Refused
from chalkcell.sandbox.pool import Sandbox
from chalkcell.scaffolding.schemas import schema_hint

from .exercise_draft import ExerciseDraft, OriginalTest, ProvenExercise
from .scratch_exercise import scratch_exercise


def convert_tests(
    draft: ExerciseDraft, tests: Sequence[OriginalTest], sandbox: Sandbox, notes: Notes
) -> ProvenExercise:
    kept = []
    with scratch_exercise(draft, sandbox) as scratch:
        for test in tests:
            try:
                scratch.compiled(_yaml(draft, [OriginalTest(test.place, test.code)]))
            except Refused as refusal:
                notes.add(test.place, f"a test was left out: {refusal.problems[0].message}")
            else:
                kept.append(test)
    is_ready = any(test.group != "withheld" for test in kept)
    return ProvenExercise(draft, _yaml(draft, kept), kept, is_ready)


def _yaml(draft: ExerciseDraft, tests: Sequence[OriginalTest]) -> str:
    lines = [schema_hint("exercise"), entry("title", draft.title), entry("prompt", draft.prompt)]
    lines += [f"uses: [{', '.join(part.draft.id for part in draft.uses)}]"] if draft.uses else []
    programs = {"setup": draft.setup, "starter": draft.starter, "solution": draft.solution}
    lines += [entry(key, f"{code.rstrip()}\n") for key, code in programs.items() if code]
    for group in WRITTEN_GROUPS:
        calls = [f"{test.code}\nTrue" for test in tests if (test.group or "examples") == group]
        lines += [f"{group}:"] if calls else []
        lines += ["  - " + indented(entry("call", call), 4).lstrip() for call in calls]
    return "\n".join(lines) + "\n"
