"""Signatures, on the cases that only grading has, of the mistakes that the site cannot name."""

from collections import Counter

from chalkcell_grader.judging.answer_key import Key, Signature
from chalkcell_grader.judging.author_mistakes import signatures
from chalkcell_grader.judging.behaviour import behaviour, fingerprint

from .exercise_runner import ExerciseRunner

PASSES = fingerprint({})


def withheld_signatures(
    runner: ExerciseRunner, site: Key, secret: Key
) -> dict[str, list[Signature]]:
    """By how each wrong program behaves on the site's cases. Most exercises need no run at all."""
    spec = runner.exercise.spec
    unsigned = Counter(id for id, *_ in spec.wrong_programs())
    unsigned.subtract(each.mistake for each in site.signatures)
    found: dict[str, list[Signature]] = {}
    for id, _, program in sorted(spec.wrong_programs(), key=lambda each: unsigned[each[0]] <= 0):
        # A mistake that the site shows may be why an answer fails a secret case too. So it has to
        # compete with those that only secret cases show, if there are any.
        if (unsigned[id] <= 0 and PASSES not in found) or site.catch_alls.get(id):
            continue
        code = program.applied_to(spec.solution)
        if wrong := behaviour(runner.marks(code, secret)):
            in_site = fingerprint(behaviour(runner.marks(code, site))) if site.cases else PASSES
            signed = signatures(id, wrong, any_field=spec.mistakes[id].any_field)
            found.setdefault(in_site, []).extend(signed)
    return found
