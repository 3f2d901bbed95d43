"""Changes the solution in small ways, and finds which of those the site's cases let through."""

from dataclasses import astuple, dataclass

from ..compiling.examiner import Examiner
from ..compiling.exercise import CompiledExercise, behaviour_digest
from .findings import proved
from .trials import Counterexample, Trials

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


def mutation_of(compiled: CompiledExercise, examiner: Examiner) -> Mutation:
    parts = ["mutation", behaviour_digest(compiled.exercise, examiner.sandbox)]
    data = proved(parts, lambda: astuple(_mutate(Trials(compiled, examiner))))
    possible, tried, rows = data
    survivors = [Survivor(line, change, c and Counterexample(*c), p) for line, change, c, p in rows]
    return Mutation(possible, tried, survivors)


def _mutate(trials: Trials) -> Mutation:
    every = trials.mutants()
    count = min(len(every), MAX_MUTANTS)
    mutants = [every[at * len(every) // count] for at in range(count)]
    passes = trials.passing([mutant["code"] for mutant in mutants])
    alive = [mutant for mutant, passed in zip(mutants, passes, strict=True) if passed]
    codes = [mutant["code"] for mutant in alive]
    rows = zip(alive, trials.counterexamples(codes), trials.private_differences(codes), strict=True)
    return Mutation(len(every), count, [Survivor(m["line"], m["change"], c, p) for m, c, p in rows])
