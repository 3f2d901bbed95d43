"""Changes the solution in small ways, and finds which of those the site's cases let through."""

from dataclasses import astuple, dataclass

from chalkcell.items.exercise.compiled_exercise import CompiledExercise, behaviour_digest
from chalkcell.items.exercise.exercise_runner import ExerciseRunner
from chalkcell.items.proof import proved

from .mutant_runner import Counterexample, MutantRunner

MAX_MUTANTS = 500


@dataclass(frozen=True)
class Survivor:
    """A mutant that passes the site's cases."""

    line: int
    change: str
    counterexample: Counterexample | None
    private_difference: str | None


@dataclass(frozen=True)
class Mutation:
    possible: int
    tried: int
    survivors: list[Survivor]


def mutation_of(
    compiled: CompiledExercise, runner: ExerciseRunner, mutator: type[MutantRunner] = MutantRunner
) -> Mutation:
    parts = ["mutation", behaviour_digest(compiled.item, runner.sandbox)]
    data = proved(parts, lambda: astuple(_mutate(mutator(compiled, runner))))
    possible, tried, rows = data
    survivors = [Survivor(line, change, c and Counterexample(*c), p) for line, change, c, p in rows]
    return Mutation(possible, tried, survivors)


def _mutate(mutant_runner: MutantRunner) -> Mutation:
    every = mutant_runner.mutants()
    count = min(len(every), MAX_MUTANTS)
    mutants = [every[at * len(every) // count] for at in range(count)]
    passes = mutant_runner.passing([mutant["code"] for mutant in mutants])
    alive = [mutant for mutant, passed in zip(mutants, passes, strict=True) if passed]
    codes = [mutant["code"] for mutant in alive]
    rows = zip(
        alive,
        mutant_runner.counterexamples(codes),
        mutant_runner.private_differences(codes),
        strict=True,
    )
    return Mutation(len(every), count, [Survivor(m["line"], m["change"], c, p) for m, c, p in rows])
