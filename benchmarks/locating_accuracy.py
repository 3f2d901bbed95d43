"""How often the search for faulty lines is right, on a set of wrong answers.

Each answer goes through the real sandbox, as it does under `chalkcell try --json`. A set is a
folder in `wrong_answers/`, or the path of one like it.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import yaml

from chalkcell.building import sandbox_for
from chalkcell.course.course_folder import read_course
from chalkcell.items.exercise.compiled_exercise import CompiledExercise, compile_exercise
from chalkcell.items.exercise.compiling.cases import draw, drawn_cases, solve
from chalkcell.items.exercise.exercise_spec import is_exercise
from chalkcell.items.exercise.fault_location import locate_fault
from chalkcell.sandbox.pool import Sandbox
from chalkcell_grader.judging.answer_key import Key

ANSWERS = Path(__file__).resolve().parent / "wrong_answers"
FRESH_CASES = 100
REWRITES = ("mistaken approach", "unfinished")


@dataclass(frozen=True)
class Searched:
    task: str
    number: int
    mended: str
    lines: list[int]
    labelled: list[int]
    needs_rewriting: bool
    passes_fresh_cases: bool
    seconds: float
    repair: str | None

    @property
    def is_whole(self) -> bool:
        return self.mended == "whole"

    @property
    def is_part(self) -> bool:
        return self.mended == "part"

    def meets_label(self, within: int = 0) -> bool:
        return any(abs(one - other) <= within for one in self.lines for other in self.labelled)


def fresh_key(compiled: CompiledExercise, sandbox: Sandbox) -> Key:
    """Cases from `generate` that the site does not have, and the withheld ones."""
    runner, key = compiled.runner(sandbox), compiled.key
    drawn = draw(runner, "fresh", FRESH_CASES)
    unsolved = drawn_cases(compiled.item, drawn, "drawn", key.cases, FRESH_CASES)
    return Key([*solve(runner, unsolved), *compiled.withheld], key.strictness, key.compare)


def search_wrong(
    compiled: CompiledExercise, sandbox: Sandbox, answers: list[tuple[int, dict[str, Any]]]
) -> Iterator[Searched]:
    runner, fresh = compiled.runner(sandbox), fresh_key(compiled, sandbox)

    def search(numbered: tuple[int, dict[str, Any]]) -> Searched:
        number, answer = numbered
        verdict, start = runner.verdict(answer["code"], compiled.key), time.perf_counter()
        found = locate_fault(compiled, sandbox, answer["code"], verdict=verdict, isolated=False)
        seconds = time.perf_counter() - start
        return Searched(
            compiled.item.id,
            number,
            found.mended,
            found.lines,
            answer["lines"],
            answer["faults"][0].startswith(REWRITES),
            bool(found.repair and runner.verdict(found.repair, fresh).passed),
            seconds,
            found.repair,
        )

    return sandbox.map(search, answers)


def share(results: list[Searched], counts: Callable[[Searched], bool]) -> str:
    count = sum(map(counts, results))
    return f"{count} of {len(results)} ({count / (len(results) or 1):.0%})"


def print_figures(results: list[Searched], pointed_at: int, right: int) -> None:
    whole = [each for each in results if each.is_whole]
    part = [each for each in results if each.is_part]
    small = [each for each in results if not each.needs_rewriting]
    figures = {
        "Located, with a repair that passes every case": share(results, lambda it: it.is_whole),
        "The same, of those labelled as needing small changes": share(
            small, lambda it: it.is_whole
        ),
        "Only part mended": share(results, lambda it: it.is_part),
        "Given lines either way": share(results, lambda it: bool(it.lines)),
        "Repairs that pass fresh cases": share(whole, lambda it: it.passes_fresh_cases),
        "Repairs with a labelled line": share(whole, Searched.meets_label),
        "The same, or the next line": share(whole, lambda it: it.meets_label(1)),
        "Repairs with only labelled lines": share(whole, lambda it: {*it.lines} <= {*it.labelled}),
        "Parts with a labelled line": share(part, Searched.meets_label),
        "Right answers pointed at": f"{pointed_at} of {right}",
        "Median search": f"{statistics.median(each.seconds for each in results):.2f} s",
        "Longest search": f"{max(each.seconds for each in results):.2f} s",
    }
    print("\n| Measure | Result |\n|---|---|")
    for name, figure in figures.items():
        print(f"| {name} | {figure} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", nargs="?", default="seen")
    parser.add_argument("--course", type=Path, help="by default, `course` beside the set")
    parser.add_argument("--tasks", nargs="*", help="only these")
    parser.add_argument("--every", type=int, default=1, help="take one wrong answer in so many")
    parser.add_argument("--cores", type=int)
    parser.add_argument("--details", type=Path, help="a JSON file to write each result to")
    options = parser.parse_args()
    folder = ANSWERS / options.set
    course = read_course(options.course or folder.parent / "course")
    results: list[Searched] = []
    right = pointed_at = 0
    print("| Task | Whole | Part |\n|---|---|---|")
    with sandbox_for(course, options.cores) as sandbox:
        for exercise in filter(is_exercise, course.items()):
            file = folder / f"{exercise.id}.yaml"
            if not file.exists() or exercise.id not in (options.tasks or [exercise.id]):
                continue
            answers, compiled = (
                yaml.safe_load(file.read_bytes()),
                compile_exercise(exercise, sandbox),
            )
            wrong = list(enumerate(answers["wrong"]))[:: options.every]
            results += (own := list(search_wrong(compiled, sandbox, wrong)))
            for code in answers.get("right", ()):
                right += 1
                pointed_at += bool(locate_fault(compiled, sandbox, code, isolated=False).lines)
            shares = share(own, lambda it: it.is_whole), share(own, lambda it: it.is_part)
            print(f"| {exercise.id} | {' | '.join(shares)} |", flush=True)
    print_figures(results, pointed_at, right)
    if options.details:
        options.details.write_text(json.dumps(list(map(asdict, results)), indent=1))


if __name__ == "__main__":
    main()
