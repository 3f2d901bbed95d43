"""Refuses an entry of `forbid` that would forbid nothing."""

from chalkcell.items.exercise.exercise_runner import ExerciseRunner
from chalkcell.packages import distribution
from chalkcell.problems import Refused


def require_usable_entries(runner: ExerciseRunner) -> None:
    exercise, packages = runner.exercise, runner.sandbox.packages
    installed = sorted(packages.by_module)
    others = {name for package in distribution().values() for name in package["imports"]}
    unusable = dict.fromkeys(exercise.spec.forbid, "")
    # Importing the course's packages is slow, so it is left to the entries that need it.
    imports = "".join(f"import {name}\n" for name in installed)
    for code, modules in [("", sorted(others.difference(installed))), (imports, installed)]:
        if unusable:
            request = {"entries": [*unusable], "setup": exercise.spec.setup, "packages": modules}
            reply = runner.call("forbid_entries.unusable", {"code": code, **request})
            unusable = reply.get("unusable", {})
    problems = [
        exercise.file.problem(
            ("forbid",), f"`{entry}` would forbid nothing that is known; {_advice(entry, close)}"
        )
        for entry, close in unusable.items()
    ]
    if problems:
        raise Refused(*problems)


def _advice(entry: str, close: str) -> str:
    if close:
        return f"did you mean `{close}`?"
    if "." in entry.lstrip("."):
        return "write a module's own name, as in `numpy.mean`, or a method alone, as in `.sort`"
    return (
        "an entry is a keyword such as `for`, a built-in such as `sorted`, a method, a module that "
        "an answer could import, or a name with its module, such as `math.sqrt`"
    )
